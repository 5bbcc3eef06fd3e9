//! The habits of an engine's character controller, and of the scripts that are written for one.

use strafekit_core::math::flat;
use strafekit_core::stage::{
    Accelerate, Friction, GroundProbe, JumpInput, Medium, Moment, Moved, Slide, Timers,
};
use strafekit_core::{Command, Vec3, vec3};

use super::{EVERY_GAME, GOLDSRC, QUAKE3};
use crate::player::Player;
use crate::{Amount, Form};

pub fn accelerate_before_friction() -> Vec<Form> {
    let swapped = |rulesets, rate: &'static str, stop_speed: &'static str| {
        let cause = "the keys act before friction; the original brakes first";
        Form::new(rulesets, cause)
            // GoldSrc offers no friction to a player at rest.
            .at(move |_: &mut Timers, player| player.notes.number = player.cvar(rate))
            .at(|friction: &mut Friction, player| {
                if friction.medium == Medium::Ground {
                    player.notes.number = std::mem::take(&mut friction.rate) * friction.edge_factor;
                }
            })
            .at(move |wish: &mut Accelerate, player| {
                if wish.medium == Medium::Ground {
                    let velocity = accelerated(player, wish);
                    let speed = flat(velocity).length();
                    let braking = speed.max(player.cvar(stop_speed)) * player.notes.number;
                    let left = (speed - braking * player.dt()).max(0.0);
                    player.set_velocity(velocity * if speed > 0.0 { left / speed } else { 1.0 });
                    player.skip();
                }
            })
    };
    vec![
        swapped(QUAKE3, "phys_friction", "phys_stop_speed"),
        swapped(GOLDSRC, "sv_friction", "sv_stopspeed"),
    ]
}

fn accelerated(player: &Player, wish: &Accelerate) -> Vec3 {
    let room = wish.wish_speed - player.velocity().dot(wish.direction);
    let gain = (wish.rate * player.dt() * wish.wish_speed).min(room.max(0.0));
    player.velocity() + wish.direction * gain
}

pub fn speed_cap() -> Vec<Form> {
    const USUAL_CAP: Amount = Amount::speed("the cap", 320.0);
    const LEVEL: &str = "level speed is capped; the original limits only the speed along the wish";
    const WHOLE: &str = "speed is capped; the original limits only the speed along the wish";
    let forms = [(LEVEL, vec3(1.0, 1.0, 0.0)), (WHOLE, Vec3::ONE)].map(|(cause, axes)| {
        let limit = move |player: &mut Player| {
            let capped = player.velocity() * axes;
            if capped.length() > player.amount {
                let kept = player.amount / capped.length();
                player.set_velocity(player.velocity() - capped + capped * kept);
            }
        };
        let form = |rulesets| Form::new(rulesets, cause).measuring(USUAL_CAP);
        [
            form(EVERY_GAME).at(move |_: &mut Slide, player| limit(player)),
            form(EVERY_GAME).at(move |_: &mut Moved, player| limit(player)),
            form(EVERY_GAME).at(move |_: &mut Slide, player| {
                if !player.on_ground() {
                    limit(player);
                }
            }),
            // Before the velocity is rounded.
            form(QUAKE3).at(move |probe: &mut GroundProbe, player| {
                if probe.moment == Moment::AfterMove {
                    limit(player);
                }
            }),
        ]
    });
    forms.into_iter().flatten().collect()
}

pub fn auto_hop() -> Vec<Form> {
    let hopping = |rulesets| {
        let cause = "a held jump key jumps again on landing; the original needs a new press";
        Form::new(rulesets, cause).at(|input: &mut JumpInput, player| {
            input.jumps = input.held && player.on_ground() && player.get::<i32>("health") > 0;
        })
    };
    let forgetful = hopping(QUAKE3).at(|_: &mut Moved, player| player.set("jump_held", false));
    vec![hopping(EVERY_GAME), forgetful]
}

pub fn stick_velocity() -> Vec<Form> {
    const CAUSE: &str = "a player on the ground is given a downward speed; the original has none";
    const USUAL_SPEED: Amount = Amount::speed("the downward speed", 80.0);
    let fixed: fn(&Player) -> f32 = |player| player.amount;
    let from_gravity: fn(&Player) -> f32 = |player| {
        let pull = player.optional_cvar("g_gravity");
        pull.unwrap_or_else(|| player.cvar("sv_gravity")) * player.dt()
    };
    let pressing = |rulesets, speed: fn(&Player) -> f32, spares_landings: bool| {
        Form::new(rulesets, CAUSE)
            .at(|input: &mut JumpInput, player| {
                player.notes.flag = player.on_ground() && !input.jumps;
            })
            .at(move |_: &mut Moved, player| {
                if player.on_ground() && (player.notes.flag || !spares_landings) {
                    let down = speed(player);
                    player.set_velocity(player.velocity().with_z(-down));
                }
            })
    };
    // Quake 3's walk would turn that speed into an overbounce, which a controller's does not.
    let absorbed = |speed, spares_landings| {
        pressing(EVERY_GAME, speed, spares_landings).at(|_: &mut Timers, player| {
            if player.on_ground() && player.velocity().z < 0.0 {
                player.set_velocity(flat(player.velocity()));
            }
        })
    };
    vec![
        absorbed(fixed, false).measuring(USUAL_SPEED),
        absorbed(fixed, true).measuring(USUAL_SPEED),
        absorbed(from_gravity, false),
        absorbed(from_gravity, true),
        pressing(QUAKE3, fixed, false).measuring(USUAL_SPEED),
    ]
}

pub fn stale_ground() -> Vec<Form> {
    let cause = "a tick goes by the last one's ground flag; the original looks before it moves";
    let from_last_tick = Form::new(EVERY_GAME, cause).at(|probe: &mut GroundProbe, player| {
        player.skip_if(probe.moment == Moment::BeforeMove && !player.on_ground());
    });
    let cause = "the ground flag is from before the move; the original looks again after it";
    let from_before = Form::new(EVERY_GAME, cause).at(|probe: &mut GroundProbe, player| {
        player.skip_if(probe.moment == Moment::AfterMove);
    });
    let cause = "the tick after a landing is still spent in the air; the original walks at once";
    let late = Form::new(EVERY_GAME, cause).at(|probe: &mut GroundProbe, player| {
        if probe.moment == Moment::BeforeMove {
            let on_ground = player.on_ground();
            let was_on_ground = std::mem::replace(&mut player.notes.flag, on_ground);
            if !was_on_ground || !on_ground {
                player.set("on_ground", false);
                player.skip();
            }
        }
    });
    vec![from_last_tick, from_before, late]
}

pub fn settling_tick() -> Vec<Form> {
    let cause = "the first tick's keys do nothing; the original takes them at once";
    let deaf = Form::new(EVERY_GAME, cause).at(|command: &mut Command, player| {
        if !std::mem::replace(&mut player.notes.flag, true) {
            (command.forward, command.right, command.up) = (0.0, 0.0, 0.0);
            (command.jump, command.duck) = (false, false);
        }
    });
    let cause = "the first tick moves nothing; the original moves the player at once";
    let frozen = Form::new(EVERY_GAME, cause).at(|_: &mut Command, player| {
        let is_first = !std::mem::replace(&mut player.notes.flag, true);
        player.skip_if(is_first);
    });
    vec![deaf, frozen]
}
