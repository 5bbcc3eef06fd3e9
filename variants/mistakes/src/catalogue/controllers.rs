//! The habits of an engine's character controller, and of the scripts that are written for one.

use strafekit_core::math::flat;
use strafekit_core::stage::{
    Accelerate, FollowGround, Friction, Gravity, GroundProbe, JumpInput, Medium, Moment, Moved,
    Slide, Steer, Timers,
};
use strafekit_core::{Command, Vec3, vec3};

use super::{COUNTER_STRIKE, EVERY_GAME, GOLDSRC, QUAKE3};
use crate::player::Player;
use crate::{Amount, Form};

pub fn accelerate_before_friction() -> Vec<Form> {
    let postponing = |rulesets| {
        let cause = "the keys act before friction; the original brakes first";
        Form::new(rulesets, cause)
            .at(|_: &mut Timers, player| {
                // GoldSrc offers no friction to a player at rest.
                (player.notes.number, player.notes.flag) = (player.friction(), false);
            })
            .at(|friction: &mut Friction, player| {
                if friction.medium == Medium::Ground {
                    player.notes.number = std::mem::take(&mut friction.rate) * friction.edge_factor;
                    friction.water_rate = 0.0;
                }
            })
    };
    let on_ground = |form: Form, walk: fn(&Accelerate, &mut Player)| {
        form.at(move |wish: &mut Accelerate, player| {
            if wish.medium == Medium::Ground {
                walk(wish, player);
            }
        })
    };
    let swapped = on_ground(postponing(EVERY_GAME), |wish, player| {
        player.accelerate(wish);
        brake(player);
    });
    let tired_last = postponing(COUNTER_STRIKE).detailed("and before stamina");
    let tired_last = on_ground(tired_last, |wish, player| {
        player.set_velocity(wish.prior_velocity);
        player.accelerate(wish);
        brake(player);
        player.set_velocity(player.velocity() * wish.stamina_factor);
    });
    let after_move = postponing(EVERY_GAME).detailed("friction comes after the move");
    let after_move = on_ground(after_move, |_, player| player.notes.flag = true);
    let after_move = after_move.at(|probe: &mut GroundProbe, player| {
        if probe.moment == Moment::AfterMove && player.notes.flag {
            brake(player);
        }
    });
    vec![swapped, tired_last, after_move]
}

/// Applies the friction that was put off: the ground's, and in Quake 3 that of shallow water.
fn brake(player: &mut Player) {
    let water_rate = player.optional_cvar("phys_water_friction").unwrap_or(0.0);
    let depth = player.get::<i32>("water_level") as f32;
    let in_water = flat(player.velocity()) * (water_rate * depth * player.dt());
    player.brake(player.notes.number);
    if flat(player.velocity()).length() > in_water.length() {
        player.set_velocity(player.velocity() - in_water);
    }
}

pub fn speed_cap() -> Vec<Form> {
    const USUAL_CAP: Amount = Amount::speed("the cap", 320.0);
    const LEVEL: &str = "level speed is capped; the original limits only the speed along the wish";
    const WHOLE: &str = "speed is capped; the original limits only the speed along the wish";
    let forms = [(LEVEL, vec3(1.0, 1.0, 0.0)), (WHOLE, Vec3::ONE)].map(|(cause, axes)| {
        let limit = move |player: &mut Player, applies: bool| {
            let capped = player.velocity() * axes;
            if applies && capped.length() > player.amount {
                let kept = player.amount / capped.length();
                player.set_velocity(player.velocity() - capped + capped * kept);
            }
        };
        let form = |rulesets, detail| {
            let form = Form::new(rulesets, cause).detailed(detail);
            form.measuring(USUAL_CAP)
        };
        [
            form(EVERY_GAME, "before the move").at(move |_: &mut Slide, it| limit(it, true)),
            form(EVERY_GAME, "after the tick").at(move |_: &mut Moved, it| limit(it, true)),
            form(EVERY_GAME, "before the tick").at(move |_: &mut Timers, it| limit(it, true)),
            form(EVERY_GAME, "before a move in the air")
                .at(move |_: &mut Slide, it| limit(it, !it.on_ground())),
            form(EVERY_GAME, "before a move on the ground")
                .at(move |_: &mut Slide, it| limit(it, it.on_ground())),
            form(QUAKE3, "after the move, before rounding").at(
                move |probe: &mut GroundProbe, it| {
                    limit(it, probe.moment == Moment::AfterMove);
                },
            ),
            form(QUAKE3, "just after the keys")
                .at(move |_: &mut FollowGround, it| limit(it, true))
                .at(move |_: &mut Steer, it| limit(it, true)),
            form(EVERY_GAME, "when the keys add speed")
                .at(|wish: &mut Accelerate, it| {
                    let reached = it.velocity().dot(wish.direction);
                    it.notes.flag = reached < wish.wish_speed.min(wish.cap);
                })
                .at(move |_: &mut Slide, it| limit(it, it.notes.flag)),
            form(GOLDSRC, "wherever the original limits each axis")
                .at(move |probe: &mut GroundProbe, it| limit(it, probe.moment == Moment::AfterMove))
                .at(move |half: &mut Gravity, it| {
                    let fall = std::mem::take(&mut half.pull) * 0.5 * it.dt();
                    it.set_vertical_speed(it.velocity().z - fall);
                    limit(it, true);
                }),
        ]
    });
    forms.into_iter().flatten().collect()
}

pub fn auto_hop() -> Vec<Form> {
    let hopping = |rulesets| {
        let cause = "a held jump key jumps again on landing; the original needs a new press";
        Form::new(rulesets, cause)
            .acting_first()
            .at(|input: &mut JumpInput, player| {
                input.jumps = input.held && player.on_ground() && player.get::<i32>("health") > 0;
            })
    };
    let forgetful = hopping(QUAKE3).detailed("`jump_held` is never set");
    let forgetful = forgetful.at(|_: &mut Moved, player| player.set("jump_held", false));
    let rearmed = hopping(QUAKE3).detailed("the ground clears `jump_held`");
    let rearmed = rearmed.at(|_: &mut Moved, player| {
        if player.on_ground() {
            player.set("jump_held", false);
        }
    });
    let in_the_fall = hopping(QUAKE3).detailed("the fall clears `jump_held`");
    let in_the_fall = in_the_fall.at(|_: &mut Timers, player| {
        if player.velocity().z <= 0.0 {
            player.set("jump_held", false);
        }
    });
    vec![hopping(EVERY_GAME), forgetful, rearmed, in_the_fall]
}

pub fn settling_tick() -> Vec<Form> {
    let counting = |cause| {
        Form::new(EVERY_GAME, cause).at(|_: &mut Command, player| {
            player.notes.number = (player.notes.number + 1.0).min(2.0);
        })
    };
    let is_first = |player: &Player| player.notes.number == 1.0;
    let deaf = |cause| {
        counting(cause).at(move |command: &mut Command, player| {
            if is_first(player) {
                (command.forward, command.right, command.up) = (0.0, 0.0, 0.0);
                (command.jump, command.duck) = (false, false);
            }
        })
    };
    let cause = "the first tick moves nothing; the original moves the player at once";
    let frozen = counting(cause).at(move |_: &mut Command, it| it.skip_if(is_first(it)));
    let looking = deaf(cause)
        .detailed("it only looks for the ground")
        .at(move |_: &mut Command, it| it.notes.velocity = it.velocity())
        .at(move |_: &mut Slide, it| it.skip_if(is_first(it)))
        .at(move |probe: &mut GroundProbe, it| {
            it.skip_if(is_first(it) && probe.moment == Moment::AfterMove);
        })
        .at(move |_: &mut Moved, player| {
            if is_first(player) {
                player.set_velocity(player.notes.velocity);
            }
        });
    let cause = "the first tick's keys do nothing; the original takes them at once";
    vec![deaf(cause), frozen, looking]
}
