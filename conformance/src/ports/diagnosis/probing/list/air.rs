//! Falling, steering in the air, and landing.

use strafekit_core::{Description, Engine, Vec3, vec3};

use super::YAWS;
use crate::format::authored::Button::{Back, Duck, Forward, Jump, Left, Right};
use crate::ports::diagnosis::constants::*;
use crate::ports::diagnosis::probing::probe::{LANDING_SPEED, heading};
use crate::ports::diagnosis::probing::{Grain, Probe, Rig};

/// Clear of the floor for the length of a probe, and low enough for fine positions, in units.
const ALOFT: f32 = 80.0;

pub(super) fn probes(rig: &Rig, ruleset: &Description) -> Vec<Probe> {
    let own = match rig.engine {
        Engine::Quake3 if AIR_CONTROL.cvar(ruleset).is_some() => [cpm(rig), rounding(rig)].concat(),
        Engine::Quake3 => [vq3(rig), rounding(rig)].concat(),
        Engine::GoldSrc => goldsrc(rig),
    };
    [falls(rig), own, steering(rig), landings(rig)].concat()
}

/// Their speeds have every sixteenth as a fraction, so that gravity shows through any rounding.
fn falls(rig: &Rig) -> Vec<Probe> {
    let fall = |index: usize| {
        let step = index as f32;
        let level = heading(YAWS[index % 4], 40.0 + 7.3 * step);
        let probe = rig.nth(index, "a fall").measuring(&GRAVITY).raised(ALOFT);
        (probe.moving(level.with_z(90.03 - 13.0625 * step))).hold(&[], 2)
    };
    let flight = |index: usize, speed: f32, rise: f32| {
        let probe = rig.nth(index, "a fast flight").raised(ALOFT);
        (probe.moving(heading(YAWS[index], speed).with_z(rise))).hold(&[], 3)
    };
    let flights = [
        flight(0, 710.3, 0.0),
        flight(1, 1100.7, -500.2),
        flight(2, 1900.1, 300.4),
        flight(3, 1500.6, 0.0),
    ];
    (0..16).map(fall).chain(flights).collect()
}

fn vq3(rig: &Rig) -> Vec<Probe> {
    let keys = [Forward, Right, Back, Left].into_iter().enumerate();
    let push = keys.map(|(index, key)| {
        let probe = rig.nth(index, "one key in the air").raised(ALOFT);
        (probe.measuring(&AIR_ACCELERATION).facing(YAWS[index])).hold(&[key], 4)
    });
    push.collect()
}

fn cpm(rig: &Rig) -> Vec<Probe> {
    let series = |index: usize| {
        let aloft = |title| rig.nth(index, title).raised(ALOFT).facing(YAWS[index]);
        let toward = |turn: f32, speed| heading(YAWS[index] + turn, speed);
        [
            (aloft("forward in the air").measuring(&AIR_ACCELERATION))
                .moving(toward(0.0, 20.0))
                .hold(&[Forward], 4),
            (aloft("braking in the air").measuring(&AIR_BRAKING))
                .moving(toward(0.0, [200.0, 60.0, 700.0][index]))
                .hold(&[Back], 4),
            (aloft("a side key in the air").measuring(&STRAFE_ACCELERATION))
                .moving(toward(90.0, [250.0, 900.0, 120.0][index]))
                .hold(&[Right], 3),
            (aloft("a side key in the air").measuring(&STRAFE_SPEED)).hold(&[Right], 7),
            (aloft("a side key at speed").measuring(&STRAFE_SPEED))
                .moving(toward(-90.0, [150.0, 300.0, 330.0][index]))
                .hold(&[Right], 7),
            (aloft("steering with forward").measuring(&AIR_CONTROL))
                .moving(toward(
                    [40.0, -25.0, 55.0][index],
                    [230.0, 500.0, 340.0][index],
                ))
                .hold(&[Forward], 4),
        ]
    };
    (0..3).flat_map(series).collect()
}

fn goldsrc(rig: &Rig) -> Vec<Probe> {
    let series = |index: usize| {
        let aloft = |title| rig.nth(index, title).raised(ALOFT).facing(YAWS[index]);
        let against = heading(YAWS[index], [-240.0, -900.0, -600.0][index]);
        let mut slowed = aloft("a key in the air, under a lower speed cap").moving(against);
        slowed.start.max_speed *= 0.5;
        // Gravity acts on the upward speed too, before the limit or after it.
        let too_fast = [
            vec3(5000.0, -7000.0, 0.0),
            vec3(-21_000.0, 1300.0, 0.0),
            vec3(900.0, 10_000.0, 0.0),
        ][index];
        [
            (aloft("braking in the air").measuring(&AIR_ACCELERATION))
                .moving(against)
                .hold(&[Forward], 3),
            slowed.hold(&[Forward], 2),
            (aloft("one key in the air").measuring(&AIR_CAP))
                .hold(&[[Right, Forward, Left][index]], 8),
            (aloft("a flight past the limit").measuring(&VELOCITY_LIMIT))
                .moving(too_fast)
                .hold(&[], 3),
        ]
    };
    let rise = rig.probe("a rise past the limit").raised(ALOFT);
    let rise = rise.moving(vec3(900.0, 600.0, 21_000.0)).hold(&[], 2);
    (0..3).flat_map(series).chain([rise]).collect()
}

/// What Quake 3 rounds: halves of a speed, and an angle too small for 16 bits.
fn rounding(rig: &Rig) -> Vec<Probe> {
    let halves = [(2.5, -4.5), (-16.5, 8.5), (3.5, 100.5), (-7.5, -64.5)].map(|(x, y)| {
        let probe = rig.probe("a speed that ends in a half").raised(ALOFT);
        (probe.compared(Grain::Exact).moving(vec3(x, y, 0.0))).hold(&[], 2)
    });
    let angles = [0.0025, -0.002].map(|yaw| {
        let probe = rig.probe("a very small yaw").compared(Grain::Exact);
        probe.facing_exactly(yaw).settled().hold(&[Forward], 3)
    });
    halves.into_iter().chain(angles).collect()
}

fn steering(rig: &Rig) -> Vec<Probe> {
    let series = |index: usize| {
        let aloft = |title| rig.nth(index, title).raised(ALOFT).facing(YAWS[index]);
        let toward = |speed| heading(YAWS[index], speed);
        let backward = match rig.engine {
            Engine::Quake3 => Vec3::ZERO,
            Engine::GoldSrc => toward(-240.0),
        };
        let pushing = |title| aloft(title).moving(backward);
        [
            pushing("two keys in the air").hold(&[Forward, Right], 4),
            (pushing("a key half pressed in the air").pressing(0.5)).hold(&[Forward], 3),
            // Below the air cap, this tells keys that are only on or off from a cap that scales the gain.
            (pushing("a key barely pressed in the air").pressing(0.07)).hold(&[Forward], 4),
            pushing("jump held in the air").hold(&[Forward, Jump], 4),
            pushing("duck held in the air").hold(&[Forward, Duck], 4),
            (pushing("a key in the air, looking down").looking_down(50.0)).hold(&[Forward], 3),
            (aloft("a strafe").moving(toward(rig.run_speed * 1.25))).turn(&[Left], 6, 2.0),
            (aloft("a strafe on two keys").moving(toward(rig.run_speed * 1.25))).turn(
                &[Forward, Right],
                6,
                -1.5,
            ),
            aloft("ducking and standing up in the air")
                .hold(&[], 1)
                .hold(&[Duck], 2)
                .hold(&[], 2),
        ]
    };
    (0..2).flat_map(series).collect()
}

fn landings(rig: &Rig) -> Vec<Probe> {
    // The second tick of each ends this far above the floor, or would end below it.
    let shortfalls = [-1.5, -0.6, 0.03, 0.07, 0.11, 0.7, 1.6];
    let landing = |(index, shortfall): (usize, f32)| {
        [0.0, 170.0].map(|speed| {
            let velocity = heading(YAWS[index % 4], speed).with_z(-LANDING_SPEED);
            let probe = rig.probe("a landing").raised(rig.landing_drop + shortfall);
            probe.moving(velocity).hold(&[], 5)
        })
    };
    // With a round speed, the damage would be just on the edge between two whole numbers.
    let hard = (0..6).map(|index| {
        let step = index as f32;
        let velocity = heading(YAWS[index % 4], 400.0).with_z(-610.37 - 233.19 * step);
        let probe = rig.probe("a hard landing").raised(12.0 + 3.3 * step);
        let probe = match rig.engine {
            Engine::Quake3 => probe.measuring(&OVERCLIP),
            Engine::GoldSrc => {
                (probe.with_health(2000).measuring(&FALL_DAMAGE)).measuring(&SAFE_FALL_SPEED)
            }
        };
        probe.moving(velocity).hold(&[], 5)
    });
    let landings = shortfalls.into_iter().enumerate().flat_map(landing);
    // These begin within the ground probe's reach.
    let found_at_once = (0..6).map(|index| {
        let velocity = heading(YAWS[index % 4], [190.0, 0.0][index / 4]);
        let probe = rig.probe("the last moment of a fall").raised(0.06);
        let probe = probe.moving(velocity.with_z(-180.0 - 370.41 * (index % 4) as f32));
        probe.with_health(2000).hold(&[], 2)
    });
    let mut probes: Vec<_> = landings.chain(hard).chain(found_at_once).collect();
    if rig.engine == Engine::GoldSrc {
        // Standing up brings the feet to within a unit of the floor.
        let jumpbug = |speed, keys| {
            let probe = rig.probe("standing up just above the floor");
            let mut probe = probe.raised(rig.landing_drop + 1.0);
            probe.start.ducked = true;
            let probe = probe.moving(vec3(speed, 0.0, -LANDING_SPEED));
            probe.hold(&[Duck], 2).hold(keys, 2)
        };
        probes.extend([
            jumpbug(200.0, &[Jump]),
            jumpbug(200.0, &[]),
            jumpbug(200.0, &[Jump, Forward]),
            jumpbug(520.0, &[Jump]),
            jumpbug(800.0, &[Jump]),
        ]);
    }
    probes
}
