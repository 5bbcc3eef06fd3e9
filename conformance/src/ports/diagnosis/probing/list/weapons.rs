//! Quake 3's projectiles, and what they do to the player who fires them.

use strafekit_core::{Weapon, vec3};

use super::{YAWS, block};
use crate::format::authored::Button::Attack;
use crate::ports::diagnosis::constants::*;
use crate::ports::diagnosis::probing::{Grain, Probe, Rig};

pub(super) fn probes(rig: &Rig) -> Vec<Probe> {
    let series = |index: usize| {
        let step = index as f32;
        let armed = |title, weapon| {
            let probe = rig.probe(title).armed(weapon).compared(Grain::Coarse);
            probe.shifted(vec3(0.6, -0.7, 0.0) * (1.0 + step))
        };
        let shot = |weapon, speed| {
            let probe = armed("a shot into the open", weapon).measuring(speed);
            let probe = probe.facing(YAWS[index]).looking_down(-20.0);
            probe.settled().hold(&[Attack], 4)
        };
        let at_the_floor = |title, pitch| {
            let probe = armed(title, Weapon::Rocket).facing(YAWS[index]);
            probe.looking_down(pitch)
        };
        let mut with_quad = at_the_floor("a rocket jump with quad", 60.0);
        with_quad.start.quad_ms = 30_000;
        let at_a_wall = |title, weapon| armed(title, weapon).with(block(rig, 3.0, 256.0));
        [
            shot(Weapon::Rocket, &ROCKET_SPEED),
            shot(Weapon::Plasma, &PLASMA_SPEED),
            shot(Weapon::Grenade, &GRENADE_SPEED),
            (at_the_floor("a rocket jump", 85.0).measuring(&KNOCKBACK))
                .settled()
                .hold(&[Attack], 5),
            (at_the_floor("a slanting rocket jump", 50.0).measuring(&ROCKET_BOOST))
                .settled()
                .hold(&[Attack], 8),
            with_quad.settled().hold(&[Attack], 6),
            (at_the_floor("a rocket just after a hard landing", 70.0).raised(2.0))
                .moving(vec3(0.0, 0.0, -300.0))
                .settled()
                .hold(&[Attack], 6),
            (at_a_wall("plasma at a wall", Weapon::Plasma).looking_down(30.0 * step))
                .settled()
                .hold(&[Attack], 42),
            (at_a_wall("a hard landing under knockback", Weapon::Rocket).raised(16.0))
                .moving(vec3(0.0, 0.0, -500.0))
                .looking_down(-10.0)
                .hold(&[], 1)
                .hold(&[Attack], 10),
        ]
    };
    let mut switching = rig.probe("a change of weapon").armed(Weapon::Plasma);
    switching.start.ammo = vec![(Weapon::Plasma, 50), (Weapon::Rocket, 0)];
    let switching = (switching.settled().hold(&[Attack], 1))
        .selecting(Weapon::Rocket)
        .hold_for(&[Attack], 700);
    // The second weapon's push shows when it was ready, even in a port that reports no timer.
    let combinations = [
        (Weapon::Rocket, Weapon::Plasma, 1400),
        (Weapon::Plasma, Weapon::Rocket, 640),
    ];
    let combinations = combinations.map(|(first, second, msec)| {
        let probe = rig
            .probe("a shot, and one with another weapon")
            .armed(first);
        let mut probe = probe.compared(Grain::Coarse).looking_down(-60.0).settled();
        probe.start.ammo = vec![(first, 50), (second, 50)];
        let switched = probe
            .hold(&[Attack], 1)
            .selecting(second)
            .looking_down(80.0);
        switched.hold_for(&[Attack], msec)
    });
    (0..2)
        .flat_map(series)
        .chain([switching])
        .chain(combinations)
        .collect()
}
