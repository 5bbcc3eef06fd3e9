//! Running, stopping, ducking and jumping on a level floor.

use strafekit_core::{Engine, Surface};

use super::YAWS;
use crate::format::authored::Button::{Back, Duck, Forward, Jump, Left, Right, Use};
use crate::ports::diagnosis::constants::*;
use crate::ports::diagnosis::probing::probe::heading;
use crate::ports::diagnosis::probing::{Probe, Rig};

pub(super) fn probes(rig: &Rig) -> Vec<Probe> {
    let own = match rig.engine {
        Engine::Quake3 => [slick(rig), barely_ducking(rig)].concat(),
        Engine::GoldSrc => goldsrc(rig),
    };
    [running(rig), keys(rig), jumps(rig), own].concat()
}

fn running(rig: &Rig) -> Vec<Probe> {
    let series = |index: usize| {
        let probe = |title| rig.nth(index, title).facing(YAWS[index]);
        let toward = |speeds: [f32; 4]| heading(YAWS[index], speeds[index]);
        let key = [Forward, Right, Back, Left][index];
        [
            (probe("coasting").measuring(&FRICTION))
                .moving(toward([310.0, 620.0, 450.0, 800.0]))
                .hold(&[], 7),
            (probe("coming to a stop").measuring(&STOP_SPEED))
                .moving(toward([65.0, 90.0, 45.0, 60.0]))
                .hold(&[], 10),
            (probe("setting off").measuring(&GROUND_ACCELERATION))
                .settled()
                .hold(&[key], 3),
        ]
    };
    // With much friction, only a tick that begins near the run speed shows it.
    let shares = [1.1, 1.9, 0.6, 0.83, 1.0, 1.27, 1.43];
    let top_speeds = shares.into_iter().enumerate().map(|(index, share)| {
        let probe = rig
            .nth(index, "running at full speed")
            .facing(YAWS[index % 4]);
        let probe = probe.moving(heading(YAWS[index % 4], rig.run_speed * share));
        probe
            .measuring(&RUN_SPEED)
            .hold(&[Forward], if index < 3 { 24 } else { 8 })
    });
    // A low stop speed shows only below itself.
    let creeping = [23.7, 11.3, 6.4].into_iter().enumerate();
    let creeping = creeping.map(|(index, speed)| {
        let probe = rig
            .nth(index + 1, "coming to a stop")
            .measuring(&STOP_SPEED);
        probe.moving(heading(YAWS[index], speed)).hold(&[], 3)
    });
    let series = (0..4).flat_map(series);
    series.chain(top_speeds).chain(creeping).collect()
}

fn keys(rig: &Rig) -> Vec<Probe> {
    let series = |index: usize| {
        let probe = |title| rig.nth(index, title).facing(YAWS[index]);
        let running = |title| probe(title).moving(heading(YAWS[index], rig.run_speed));
        [
            probe("running from the first tick").hold(&[Forward], 2),
            probe("setting off on two keys")
                .settled()
                .hold(&[Forward, Right], 5),
            running("turning on two keys").turn(&[Forward, Left], 10, 3.0),
            running("reversing").hold(&[Back], 6),
            (probe("a key half pressed").pressing(0.5).settled()).hold(&[Forward], 4),
            (probe("running and looking down").looking_down(50.0))
                .settled()
                .hold(&[Forward], 3),
            (probe("walking ducked").measuring(&DUCK_FACTOR).ducked())
                .hold(&[Duck], 4)
                .hold(&[Duck, Forward], 6),
            // From rest, friction that follows the keys takes all that so slow a walk gains.
            (probe("walking ducked").measuring(&DUCK_FACTOR).ducked())
                .moving(heading(YAWS[index], rig.run_speed * 0.11))
                .hold(&[Duck, Forward], 3),
            (probe("ducking at speed").ducked())
                .moving(heading(YAWS[index], rig.run_speed * [0.6, 1.1][index]))
                .hold(&[Duck, Forward], 8),
            (probe("walking ducked on two keys").ducked())
                .hold(&[Duck], 4)
                .hold(&[Duck, Forward, Right], 4),
            probe("a tap of duck")
                .settled()
                .hold(&[Duck], 2)
                .hold(&[], 3),
        ]
    };
    (0..2).flat_map(series).collect()
}

fn jumps(rig: &Rig) -> Vec<Probe> {
    let series = |index: usize| {
        let probe = |title| rig.nth(index, title).facing(YAWS[index]);
        let running = |title| probe(title).moving(heading(YAWS[index], rig.run_speed * 0.9));
        [
            (probe("a jump").measuring(&JUMP_SPEED).settled()).hold(&[Jump], 2),
            probe("a jump on the first tick").hold(&[Jump], 2),
            running("a running jump").settled().hold(&[Jump], 2),
            (running("a running jump with forward held").settled()).hold(&[Jump, Forward], 2),
        ]
    };
    // Rounding makes a jump last otherwise with another tick length.
    let flight_ms = rig.flight_ms * 9 / 8 + 50;
    let held = |index: usize| {
        let probe = rig.nth(index, "jump held through a landing").settled();
        let probe = probe.hold_for(&[Jump], flight_ms);
        probe.hold(&[Jump, Forward], 4)
    };
    let second = rig.nth(1, "a second jump").settled().hold(&[Jump], 1);
    let second = second.hold_for(&[], flight_ms).hold(&[Jump], 2);
    let in_the_air = rig
        .probe("jump pressed again in the air")
        .settled()
        .hold(&[Jump], 1);
    let rising = in_the_air.hold(&[], 3).hold(&[Jump], 2);
    let in_the_air = rising.hold_for(&[], rig.flight_ms * 2 / 3).hold(&[Jump], 2);
    let longer = (0..3).map(held).chain([second, in_the_air]);
    (0..4).flat_map(series).chain(longer).collect()
}

/// A whole duck key takes its share of the speed, and would hide a factor above 0.71.
fn barely_ducking(rig: &Rig) -> Vec<Probe> {
    const WEAK_KEY: f32 = -11.0;
    let walking = |index: usize| {
        let probe = rig.nth(index, "walking with duck barely pressed").ducked();
        let mut probe = probe
            .measuring(&DUCK_FACTOR)
            .hold(&[Duck], 4)
            .hold(&[Duck, Forward], 3);
        probe.commands.iter_mut().for_each(|it| it.up = WEAK_KEY);
        probe
    };
    (0..2).map(walking).collect()
}

fn slick(rig: &Rig) -> Vec<Probe> {
    let sliding = |index: usize| {
        let mut probe = rig.nth(index, "running on slick ground");
        probe.brushes[0].surface = Surface::SLICK;
        let probe = probe.measuring(&SLICK_ACCELERATION).facing(YAWS[index]);
        probe.settled().hold(&[Forward], 5)
    };
    (0..2).map(sliding).collect()
}

fn goldsrc(rig: &Rig) -> Vec<Probe> {
    let tired = |index: usize| {
        let probe = rig.nth(index, "running and jumping after a jump");
        let probe = probe.measuring(&STAMINA_TIME).measuring(&STAMINA_PENALTY);
        let landed = probe
            .settled()
            .hold(&[Jump], 1)
            .hold_for(&[], rig.flight_ms - 20);
        let running = landed.hold_for(&[Forward], [300, 900][index]);
        running.hold(&[Jump], 2)
    };
    let hop = |index: usize| {
        let speed = rig.run_speed * [2.9, 4.5, 3.6, 5.3][index];
        let probe = rig.nth(index, "a very fast hop").measuring(&HOP_CAP_FACTOR);
        let probe = probe
            .measuring(&HOP_CAP)
            .moving(heading(YAWS[index], speed));
        probe.settled().hold(&[Jump], 1)
    };
    // A cap on the whole speed can hide the hop cap, unless it has not yet acted or is the higher.
    let at_once = |index: usize| {
        let probe = rig.nth(index, "a very fast hop on the first tick");
        let probe = probe.moving(heading(YAWS[index], rig.run_speed * [3.1, 4.7][index]));
        (probe.measuring(&HOP_CAP_FACTOR).measuring(&HOP_CAP)).hold(&[Jump], 1)
    };
    let slowed = |index: usize| {
        let mut probe = rig.nth(index, "a hop under a lower speed cap");
        probe.start.max_speed *= 0.4;
        let probe = probe.moving(heading(YAWS[index], rig.run_speed * [0.97, 1.3][index]));
        (probe
            .measuring(&HOP_CAP_FACTOR)
            .measuring(&HOP_CAP)
            .settled())
        .hold(&[Jump], 1)
    };
    let others = [
        (rig.nth(1, "ducking on the ground").settled())
            .hold_for(&[Duck, Forward], 480)
            .hold(&[Forward], 3),
        (rig.probe("running with use held").measuring(&USE_FACTOR))
            .settled()
            .hold(&[Use, Forward], 5),
    ];
    let series = (0..2).map(tired).chain((0..4).map(hop));
    let hidden = (0..2).flat_map(|index| [at_once(index), slowed(index)]);
    series.chain(hidden).chain(others).collect()
}
