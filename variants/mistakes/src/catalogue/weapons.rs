//! Mistakes in firing Quake 3's weapons.

use strafekit_core::quake3::WeaponState;
use strafekit_core::stage::{
    Impact, Launch, Muzzle, ProjectileMove, Timers, WeaponAction, WeaponTiming,
};
use strafekit_core::{Vec3, Weapon};

use super::{QUAKE3, VQ3};
use crate::Form;

pub fn cooldown_reset() -> Vec<Form> {
    let cause = "a shot sets the cooldown; the original adds it to what is left";
    let reset = Form::new(QUAKE3, cause).at(|timing: &mut WeaponTiming, player| {
        if timing.action == WeaponAction::Shot {
            player.set("weapon_ms", 0);
        }
    });
    vec![reset]
}

pub fn early_switch() -> Vec<Form> {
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
    vec![in_cooldown, instant, unraised, dry]
}

pub fn muzzle_unsnapped() -> Vec<Form> {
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
    let cause = "the muzzle keeps its fractions; the original cuts them off";
    let exact_muzzle = muzzle(cause, keep);
    let cause = "the muzzle is rounded; the original cuts it toward zero";
    let rounded_muzzle = muzzle(cause, f32::round);
    let cause = "a blast is exactly where the shot hit; the original moves it to whole units";
    let exact_impact = impact(cause, keep);
    let cause = "a blast's centre is rounded; the original moves it toward the shot's start";
    let rounded_impact = impact(cause, f32::round);
    vec![exact_muzzle, rounded_muzzle, exact_impact, rounded_impact]
}

pub fn missile_timing() -> Vec<Form> {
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
    vec![
        no_head_start,
        waits,
        shifted("a projectile is a tick ahead of the original's", 1),
        shifted("a projectile is a tick behind the original's", -1),
    ]
}
