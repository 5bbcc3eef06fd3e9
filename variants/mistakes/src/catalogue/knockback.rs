//! Mistakes with Quake 3's splash and knockback.

use strafekit_core::stage::{Cause, Knockback, Landing, Splash, Timers};
use strafekit_core::{Vec3, Weapon, vec3};

use super::{CPM, QUAKE3};
use crate::Form;
use crate::player::Player;

/// Damage beyond this pushes no harder.
const CAP: f32 = 200.0;

pub fn splash_box() -> Vec<Form> {
    // `nearest` takes the blast's place relative to the origin, and gives the player's.
    let measured = |cause, nearest: fn(Vec3, &Player) -> Vec3| {
        Form::new(QUAKE3, cause).at(move |splash: &mut Splash, player| {
            let blast = splash.centre - player.origin();
            let share = 1.0 - blast.distance(nearest(blast, player)) / splash.splash_radius;
            splash.amount = (splash.splash_damage as f32 * share) as i32;
            player.skip_if(share <= 0.0);
        })
    };
    let cause = "splash is measured to the player's origin; the original measures to a box";
    let to_origin = measured(cause, |_, _| Vec3::ZERO);
    let cause = "splash is measured to the true hull; the original snaps it and adds 1 all round";
    let to_hull = measured(cause, |blast, player| {
        let top = if player.ducked() { 16.0 } else { 32.0 };
        blast.clamp(vec3(-15.0, -15.0, -24.0), vec3(15.0, 15.0, top))
    });
    vec![to_origin, to_hull]
}

pub fn no_lift() -> Vec<Form> {
    let cause = "a blast pushes toward the origin; the original aims 24 units higher";
    let unlifted = Form::new(QUAKE3, cause).at(|splash: &mut Splash, player| {
        splash.direction = player.origin() - splash.centre;
    });
    vec![unlifted]
}

pub fn push_from_health_loss() -> Vec<Form> {
    let cause = "one's own shot pushes by the halved damage; the original pushes by all of it";
    let halved = Form::new(QUAKE3, cause).at(|push: &mut Knockback, player| {
        if push.own {
            let points = (push.amount / 2).min(CAP as i32);
            push.strength = player.cvar("g_knockback") * points as f32 / CAP;
            push.slick_ms = (points * 2).clamp(50, 200);
        }
    });
    let cause = "knockback grows without limit; the original stops at 200 points";
    let uncapped = Form::new(QUAKE3, cause).at(|push: &mut Knockback, player| {
        push.strength = player.cvar("g_knockback") * push.amount as f32 / CAP;
    });
    vec![halved, uncapped]
}

pub fn timer_blocks_push() -> Vec<Form> {
    let cause = "a hit does not push while the timer runs; the original always pushes";
    let blocked = Form::new(QUAKE3, cause).at(|_: &mut Knockback, player| {
        player.skip_if(player.get::<i32>("timer_ms") != 0);
    });
    vec![blocked]
}

pub fn landing_clears_knockback() -> Vec<Form> {
    let cause = "a landing ends the knockback; the original leaves its flag set";
    let cleared = Form::new(QUAKE3, cause).at(|_: &mut Landing, player| {
        player.set("knockback_flag", false);
    });
    let cause = "knockback has a timer of its own; the original shares one with landings";
    let separate = Form::new(QUAKE3, cause)
        .at(|push: &mut Knockback, player| {
            if player.get::<i32>("timer_ms") == 0 {
                player.notes.number = push.slick_ms as f32;
            }
        })
        .at(|timers: &mut Timers, player| {
            let was_running = player.notes.number > 0.0;
            player.notes.number -= timers.msec as f32;
            if was_running && player.notes.number <= 0.0 {
                player.set("knockback_flag", false);
            }
        });
    vec![cleared, separate]
}

pub fn cpm_boost_misplaced() -> Vec<Form> {
    const BOOST: f32 = 1.2;
    // The rules' own boost is turned off, and `factor` decides instead.
    let boosting = |cause, factor: fn(&Knockback) -> Option<f32>| {
        let form = Form::new(CPM, cause).with("cpm_rocket_boost", 1.0);
        form.at(move |push: &mut Knockback, _| {
            if let (Cause::Splash, Some(factor)) = (push.cause, factor(push)) {
                push.direction *= vec3(factor, factor, 1.0);
            }
        })
    };
    fn is_own_rocket(push: &Knockback) -> bool {
        push.own && push.fired_by == Weapon::Rocket
    }
    let cause = "the 1.2 comes before the cap of 200; the original applies it after";
    let before_cap = boosting(cause, |push| {
        is_own_rocket(push).then(|| (CAP / push.amount as f32).clamp(1.0, BOOST))
    });
    let cause = "every weapon has the 1.2; in the original only the rocket has";
    let any_weapon = boosting(cause, |push| push.own.then_some(BOOST));
    let cause = "a rocket pushes others by the 1.2; in the original only its owner";
    let anyone = boosting(cause, |push| {
        (push.fired_by == Weapon::Rocket).then_some(BOOST)
    });
    let cause = "only a push within 45 degrees of level has the 1.2; in the original all have";
    let cone = boosting(cause, |push| {
        let is_level = push.direction.z.abs() <= push.direction.truncate().length();
        (is_own_rocket(push) && is_level).then_some(BOOST)
    });
    vec![before_cap, any_weapon, anyone, cone]
}
