//! Mistakes in firing Quake 3's weapons.

use strafekit_core::quake3::WeaponState;
use strafekit_core::stage::{
    Impact, Launch, Muzzle, ProjectileMove, Timers, WeaponAction, WeaponTiming,
};
use strafekit_core::{Vec3, Weapon};

use super::{Mistake, QUAKE3, VQ3};
use crate::Form;

pub fn all() -> Vec<Mistake> {
    vec![
        cooldown_reset(),
        early_switch(),
        muzzle_unsnapped(),
        missile_timing(),
    ]
}

fn cooldown_reset() -> Mistake {
    let cause = "a shot sets the cooldown; the original adds it to what is left";
    let reset = Form::new(QUAKE3, cause).at(|timing: &mut WeaponTiming, player| {
        if timing.action == WeaponAction::Shot {
            player.set("weapon_ms", 0);
        }
    });
    Mistake {
        name: "cooldown-reset",
        symptom: "Plasma is 4% slow, so a climb gains too little.",
        rule: "The weapon's timer can end below 0, and the next cooldown is added to that.",
        claims: &["q3.cooldown.plasma-cadence"],
        forms: vec![reset],
    }
}

fn early_switch() -> Mistake {
    let cause = "a switch cuts a cooldown short; the original waits for its end";
    let in_cooldown = Form::new(QUAKE3, cause).at(|timers: &mut Timers, player| {
        let is_firing = player.get::<WeaponState>("weapon_state") == WeaponState::Firing;
        let is_cooling = is_firing && player.get::<i32>("weapon_ms") > timers.msec;
        if is_cooling && player.command().select != player.get::<Weapon>("weapon") {
            player.set("weapon_ms", 0);
        }
    });
    let cause = "a change of weapons takes no time; the original takes 200 and then 250 ms";
    let instant = Form::new(VQ3, cause)
        .with("weapon_drop_ms", 0.0)
        .with("weapon_raise_ms", 0.0);
    let cause = "a new weapon is up at once; the original takes 250 ms to raise it";
    let unraised = Form::new(VQ3, cause).with("weapon_raise_ms", 0.0);
    let cause = "a click on empty takes no time; the original waits 500 ms";
    let dry = Form::new(QUAKE3, cause).with("weapon_empty_ms", 0.0);
    Mistake {
        name: "early-switch",
        symptom: "A combination of two weapons comes out too fast.",
        rule: "A switch waits for the cooldown, which is 500 ms after a click on empty. \
               In VQ3 it then takes 200 ms down and 250 ms up.",
        claims: &[
            "q3.switch.blocked",
            "q3.deploy.total",
            "q3.cooldown.no-ammo",
        ],
        forms: vec![in_cooldown, instant, unraised, dry],
    }
}

fn muzzle_unsnapped() -> Mistake {
    /// How far ahead of the eye a shot starts, in units.
    const AHEAD: f32 = 14.0;
    let muzzle = |cause, snap: fn(f32) -> f32| {
        Form::new(QUAKE3, cause).at(move |muzzle: &mut Muzzle, player| {
            let eye = player.origin().map(snap) + Vec3::Z * player.get::<f32>("eye_height");
            muzzle.position = (eye + muzzle.forward * AHEAD).map(snap);
        })
    };
    let impact = |cause, snap: fn(f32) -> f32| {
        Form::new(QUAKE3, cause)
            .at(move |impact: &mut Impact, _| impact.centre = impact.position.map(snap))
    };
    let keep = std::convert::identity;
    Mistake {
        name: "muzzle-unsnapped",
        symptom: "Rocket jumps are about as strong as they should be, but a little off course.",
        rule: "The origin and then the muzzle are cut toward zero. \
               A point of impact moves to whole units on the side that the shot came from.",
        claims: &["q3.muzzle.truncate", "q3.projectile.impact-snap"],
        forms: vec![
            muzzle(
                "the muzzle keeps its fractions; the original cuts them off",
                keep,
            ),
            muzzle(
                "the muzzle is rounded; the original cuts it toward zero",
                f32::round,
            ),
            impact(
                "a blast is exactly where the shot hit; the original moves it to whole units",
                keep,
            ),
            impact(
                "a blast's centre is rounded; the original moves it toward the shot's start",
                f32::round,
            ),
        ],
    }
}

fn missile_timing() -> Mistake {
    let cause = "a projectile starts from the muzzle; the original gives it 50 ms of head start";
    let no_head_start = Form::new(QUAKE3, cause).with("weapon_head_start_ms", 0.0);
    let cause = "a projectile waits a tick; the original moves it in the tick that fires it";
    let waits = Form::new(QUAKE3, cause).at(|flight: &mut ProjectileMove, player| {
        player.skip_if(flight.age_ms == 0);
    });
    let shifted = |cause, ticks: i32| {
        Form::new(QUAKE3, cause).at(move |launch: &mut Launch, player| {
            launch.head_start_ms += ticks * player.command().msec;
        })
    };
    Mistake {
        name: "missile-timing",
        symptom: "A point-blank shot goes off at the wrong time. At speed, it pushes from \
                  the wrong side.",
        rule: "In the tick that fires it, a projectile flies as far as it would in 50 ms.",
        claims: &["q3.projectile.prestep", "q3.projectile.first-move"],
        forms: vec![
            no_head_start,
            waits,
            shifted("a projectile is a tick ahead of the original's", 1),
            shifted("a projectile is a tick behind the original's", -1),
        ],
    }
}
