//! Mistakes with acceleration and friction.

use strafekit_core::math::flat;
use strafekit_core::stage::{Accelerate, GroundProbe, Jump, JumpInput, Medium, Moment};
use strafekit_core::{Vec3, vec3};

use super::{COUNTER_STRIKE, EVERY_GAME, GOLDSRC, HALF_LIFE, QUAKE3};
use crate::Form;
use crate::player::Player;

pub fn diagonal_faster() -> Vec<Form> {
    const UNLIMITED: &str = "two keys ask for more speed than one; the original scales them down";
    let in_quake3 = Form::new(QUAKE3, UNLIMITED).at(|wish: &mut Accelerate, player| {
        let is_slowed = player.ducked() || player.get::<i32>("water_level") > 0;
        if wish.medium == Medium::Air || (wish.medium == Medium::Ground && !is_slowed) {
            wish.wish_speed *= surplus(flat(keys(player)));
        }
    });
    let in_goldsrc = Form::new(GOLDSRC, UNLIMITED).at(|wish: &mut Accelerate, player| {
        let (keys, cap) = (flat(keys(player)), speed_cap(player));
        let unlimited = surplus(keys) * keys.abs().max_element().min(cap);
        if unlimited > cap {
            wish.wish_speed *= unlimited / cap;
        }
    });
    let cause = "a held jump key leaves air control whole; the original counts it as a third key";
    let without_up = |is_ignored: fn(f32) -> bool| {
        Form::new(QUAKE3, cause).at(move |wish: &mut Accelerate, player| {
            let keys = keys(player);
            let cpm_limit = player.optional_cvar("cpm_strafe_speed");
            let limit = cpm_limit.filter(|_| keys.x == 0.0).unwrap_or(f32::MAX);
            if wish.medium == Medium::Air && is_ignored(keys.z) {
                let strength = flat(keys).abs().max_element() / keys.abs().max_element();
                let share = flat(keys).length() / keys.length();
                if share > 0.0 {
                    wish.wish_speed = (wish.wish_speed * (strength / share)).min(limit);
                }
            }
        })
    };
    let without_either = without_up(|up| up != 0.0).detailed("so does duck");
    vec![
        in_quake3,
        in_goldsrc,
        without_either,
        without_up(|up| up > 0.0),
    ]
}

fn keys(player: &Player) -> Vec3 {
    let command = player.command();
    vec3(command.forward, command.right, command.up)
}

/// How many times stronger the keys are together than the strongest alone.
fn surplus(keys: Vec3) -> f32 {
    match keys.abs().max_element() {
        0.0 => 1.0,
        strongest => keys.length() / strongest,
    }
}

/// The lower of GoldSrc's two caps on the wish speed, which use lowers further in Half-Life.
fn speed_cap(player: &Player) -> f32 {
    let is_slowed = player.command().using && player.on_ground();
    let scale = player.optional_cvar("hl_use_scale").filter(|_| is_slowed);
    let lower = match player.get::<f32>("max_speed") {
        0.0 => player.cvar("sv_maxspeed"),
        own => own.min(player.cvar("sv_maxspeed")),
    };
    lower * scale.unwrap_or(1.0)
}

pub fn air_cap_twice() -> Vec<Form> {
    let cause = "the air cap of 30 also scales the gain; the original scales it by the full wish";
    let capped = Form::new(GOLDSRC, cause).at(|wish: &mut Accelerate, _| {
        wish.wish_speed = wish.wish_speed.min(wish.cap);
    });
    vec![capped]
}

pub fn friction_before_jump() -> Vec<Form> {
    const BRAKES: &str = "the ground brakes on the tick of a jump; the original jumps first";
    const WALKS: &str =
        "the tick of a jump brakes and accelerates as a walk; the original jumps first";
    let braking = |rulesets, cause| {
        Form::new(rulesets, cause).at(|input: &mut JumpInput, player| {
            let is_slick = player.get::<bool>("on_slick") || player.get("knockback_flag");
            if input.jumps && !is_slick {
                player.brake(player.friction());
            }
        })
    };
    let walking = |rulesets| {
        let form = braking(rulesets, WALKS).noting_jumps();
        form.at(move |wish: &mut Accelerate, player| {
            if player.notes.jumps {
                (wish.rate, wish.cap) = (player.ground_acceleration(), f32::MAX);
            }
        })
    };
    let keys_first = Form::new(EVERY_GAME, WALKS)
        .detailed("the keys come first")
        .noting_jumps()
        .at(|wish: &mut Accelerate, player| {
            if player.notes.jumps {
                wish.rate = player.ground_acceleration();
                player.accelerate(wish);
                player.brake(player.friction());
            }
        });
    let after_the_cap = Form::new(GOLDSRC, WALKS)
        .detailed("after the hop cap")
        .noting_jumps()
        .at(|wish: &mut Accelerate, player| {
            if player.notes.jumps {
                player.brake(player.friction());
                (wish.rate, wish.cap) = (player.ground_acceleration(), f32::MAX);
            }
        });
    let after_the_move = Form::new(QUAKE3, WALKS)
        .detailed("the jump comes after the move")
        .noting_jumps()
        .at(|input: &mut JumpInput, _| input.jumps = false)
        .at(|probe: &mut GroundProbe, player| {
            if probe.moment == Moment::AfterMove && player.notes.jumps {
                player.set_vertical_speed(player.cvar("phys_jump_speed"));
                player.set("jump_held", true);
            }
        });
    // GoldSrc's friction comes with the end of a fall, which the hop cap then does not count.
    let ending_fall = |form: Form| {
        let form = form.detailed("it also ends the fall");
        form.at(|input: &mut JumpInput, player| {
            if input.jumps {
                player.set_vertical_speed(0.0);
            }
        })
    };
    vec![
        braking(EVERY_GAME, BRAKES),
        ending_fall(braking(GOLDSRC, BRAKES)),
        walking(EVERY_GAME),
        ending_fall(walking(GOLDSRC)),
        keys_first,
        after_the_cap,
        after_the_move,
    ]
}

pub fn no_edge_friction() -> Vec<Form> {
    let cause = "friction stays the same near a drop; the original doubles it";
    vec![Form::new(GOLDSRC, cause).with("edgefriction", 1.0)]
}

pub fn stamina_per_second() -> Vec<Form> {
    /// The tick at which a slowdown by time equals the real one, in milliseconds.
    const USUAL_MSEC: i32 = 10;
    let cause = "a jump does not tire the player; the original weakens what follows it";
    let absent = Form::new(COUNTER_STRIKE, cause).with("phys_stamina_ms", 0.0);
    let cause = "a jump soon after another has its full height; the original weakens it";
    let full_jumps = Form::new(COUNTER_STRIKE, cause).at(|jump: &mut Jump, player| {
        jump.launch.z = player.cvar("phys_jump_speed");
    });
    let cause = "stamina slows a walker by time; the original slows by the tick";
    // `over` gives the share of its speed that a walker keeps over so many usual ticks.
    let by_time = |over: fn(f32, f32) -> f32| {
        Form::new(COUNTER_STRIKE, cause).at(move |wish: &mut Accelerate, player| {
            if wish.medium == Medium::Ground {
                let ticks = player.dt() * 1000.0 / USUAL_MSEC as f32;
                let kept = over(wish.stamina_factor, ticks);
                player.set_velocity(wish.prior_velocity * vec3(kept, kept, 1.0));
            }
        })
    };
    let compounded = by_time(|share, ticks| f64::from(share).powf(ticks.into()) as f32);
    let in_proportion = by_time(|share, ticks| (1.0 - (1.0 - share) * ticks).max(0.0));
    vec![
        absent,
        full_jumps,
        compounded,
        in_proportion.detailed("in proportion to the tick's length"),
        by_time(|share, ticks| 1.0 - (1.0 - share) * ticks * USUAL_MSEC as f32 / 1000.0)
            .detailed("a tick's loss takes a second"),
    ]
}

pub fn flat_bhop_cap() -> Vec<Form> {
    let cause = "the hop cap looks at level speed only; the original counts the fall too";
    let level = Form::new(GOLDSRC, cause).at(|jump: &mut Jump, player| {
        // A long jump leaves at its own speed, whatever the cap has done.
        if player.optional_cvar("hl_long_jump_up_speed") == Some(jump.launch.z) {
            return;
        }
        let velocity = flat(player.velocity());
        let threshold = player.cvar("phys_overspeed_threshold") * speed_cap(player);
        let kept = match velocity.length() {
            speed if speed <= threshold => 1.0,
            speed => threshold / speed * player.cvar("phys_overspeed_factor"),
        };
        jump.launch = (velocity * kept).with_z(jump.launch.z);
    });
    let cause = "the hop cap has Half-Life's 1.7 and 0.65; Counter-Strike has 1.2 and 0.8";
    let half_life = Form::new(COUNTER_STRIKE, cause)
        .with("phys_overspeed_threshold", 1.7)
        .with("phys_overspeed_factor", 0.65);
    let cause = "the hop cap has Counter-Strike's 1.2 and 0.8; Half-Life has 1.7 and 0.65";
    let counter_strike = Form::new(HALF_LIFE, cause)
        .with("phys_overspeed_threshold", 1.2)
        .with("phys_overspeed_factor", 0.8);
    vec![level, half_life, counter_strike]
}
