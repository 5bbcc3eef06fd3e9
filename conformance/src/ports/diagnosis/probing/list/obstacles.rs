//! Walls, steps, edges and slopes.

use strafekit_core::math::unit;
use strafekit_core::{Brush, Engine, Plane, Vec3, vec3};

use crate::format::authored::Button::{Forward, Jump};
use crate::format::profile;
use crate::ports::diagnosis::constants::*;
use crate::ports::diagnosis::probing::probe::floor_up_to;
use crate::ports::diagnosis::probing::{Probe, Rig};

/// Higher than a player can get.
const WALL: f32 = 256.0;

pub(super) fn probes(rig: &Rig) -> Vec<Probe> {
    let own = match rig.engine {
        Engine::Quake3 => quake3(rig),
        Engine::GoldSrc => goldsrc(rig),
    };
    [walls(rig), slopes(rig), own].concat()
}

/// A block on the floor, whose face is `distance` ahead of a player at x 0.
pub(in super::super) fn block(rig: &Rig, distance: f32, height: f32) -> Brush {
    let face = rig.half_width() + distance;
    Brush::cuboid(vec3(face, -256.0, 0.0), vec3(face + 256.0, 256.0, height))
}

/// A solid below a plane through the point 0, 0, 0.
fn slope(normal: Vec3) -> Brush {
    let mut brush = Brush::cuboid(vec3(-200.0, -200.0, -900.0), vec3(200.0, 200.0, 900.0));
    let distance = 0.0;
    brush.planes.push(Plane { normal, distance });
    brush
}

/// The probe on a slope that rises toward +x, and whose normal has that z.
pub(in super::super) fn on_slope(rig: &Rig, probe: Probe, normal_z: f32) -> Probe {
    let normal = vec3(-(1.0 - normal_z * normal_z).sqrt(), 0.0, normal_z);
    let gap = profile(rig.engine).standing_height.fract();
    let lift = (rig.half_width() * -normal.x + gap) / normal_z - gap;
    probe.on(slope(normal)).raised(lift)
}

fn walls(rig: &Rig) -> Vec<Probe> {
    let width = rig.half_width();
    let series = |index: usize| {
        let step = index as f32;
        let probe = |title| rig.nth(index, title);
        let head = profile(rig.engine).player_box(false).max.z + rig.probe("").start.origin.z;
        let ceiling = Brush::cuboid(vec3(-256.0, -256.0, head + 7.0), vec3(256.0, 256.0, WALL));
        let past_corner = width * (0.85 + 0.05 * step);
        [
            (probe("running into a wall").with(block(rig, 9.0, WALL)))
                .moving(vec3(280.0, 120.0 * step, 0.0))
                .hold(&[Forward], 7),
            (probe("flying into a wall").with(block(rig, 9.0, WALL)))
                .measuring(&OVERCLIP)
                .raised(60.0)
                .moving(vec3(800.0 + 400.0 * step, 300.0, 50.0))
                .hold(&[], 3),
            (probe("walking up a step").with(block(rig, 9.0, 8.0 + 3.0 * step)))
                .moving(vec3(280.0, 30.0, 0.0))
                .hold(&[Forward], 7),
            (probe("falling against a low ledge").with(block(rig, 3.0, 40.0)))
                .raised(32.0)
                .moving(vec3(250.0, 0.0, -40.0 * step))
                .hold(&[Forward], 4),
            (probe("rising against a high ledge").with(block(rig, 3.0, 70.0)))
                .raised(56.0)
                .moving(vec3(250.0, 0.0, 100.0 + 20.0 * step))
                .hold(&[Forward], 4),
            (probe("a jump into a ceiling").with(ceiling).settled()).hold(&[Jump], 6),
            (probe("running off an edge").on(floor_up_to(10.0 - width, 256.0)))
                .moving(vec3(280.0, 40.0 * step, 0.0))
                .hold(&[Forward], 8)
                .hold(&[Jump], 1),
            (probe("standing on a corner").on(floor_up_to(-past_corner, -past_corner)))
                .hold(&[], 4),
        ]
    };
    (0..3).flat_map(series).collect()
}

fn slopes(rig: &Rig) -> Vec<Probe> {
    let series = |index: usize| {
        let step = index as f32;
        let on = |title, normal_z| on_slope(rig, rig.nth(index, title), normal_z);
        let side = |sign: f32| slope(unit(vec3(-0.25, 0.85 * sign, 0.45)));
        [
            (on("running up a slope", 0.9 - 0.08 * step).settled()).hold(&[Forward], 6),
            (on("a jump up a slope", 0.9 - 0.08 * step)
                .measuring(&RAMP_JUMP)
                .settled())
            .hold(&[Forward], 6)
            .hold(&[Jump], 1),
            (on("running down a slope", 0.9).facing(160.0).settled()).hold(&[Forward], 6),
            (on("running onto a slope", 0.85).moving(vec3(300.0, 50.0, 0.0))).hold(&[], 4),
            (on("falling onto a slope", 0.85).raised(5.0 + 1.3 * step))
                .moving(vec3(60.0, 0.0, -300.0))
                .hold(&[], 5),
            (on("sliding on a steep slope", 0.5).raised(2.0))
                .moving(vec3(200.0, 150.0, -100.0))
                .hold(&[], 5),
            (rig.nth(index, "sliding into a crease").on(side(1.0)))
                .with(side(-1.0))
                .raised(rig.half_width() * 2.45 + 4.0)
                .moving(vec3(-100.0, 20.0 * step, -400.0))
                .hold(&[], 5),
        ]
    };
    (0..2).flat_map(series).collect()
}

/// Jumps under a ceiling so low that the player is soon down, and again so many milliseconds later.
pub(in super::super) fn two_jumps(rig: &Rig, index: usize, pause_ms: i32) -> Probe {
    let top = rig.probe("").start.origin.z + profile(rig.engine).box_top[0];
    let ceiling = Brush::cuboid(vec3(-256.0, -256.0, top + 8.0), vec3(256.0, 256.0, WALL));
    let probe = rig
        .nth(index, "two jumps under a low ceiling")
        .with(ceiling);
    // Without a level speed, an overbounce would send the player straight back up.
    let probe = probe.moving(vec3(150.0, 0.0, 0.0));
    let landed = probe.settled().hold(&[Jump], 1).hold_for(&[], pause_ms);
    landed.hold(&[Jump], 1)
}

fn quake3(rig: &Rig) -> Vec<Probe> {
    let series = |index: usize| {
        [
            (rig.nth(index, "a wall just after a hard landing"))
                .with(block(rig, 14.0, WALL))
                .raised(3.0)
                .moving(vec3(350.0, 200.0, -300.0))
                .hold(&[], 8),
            (rig.nth(index, "a wall just after a hard landing"))
                .with(block(rig, 22.0, WALL))
                .raised(1.0)
                .moving(vec3(600.0, -150.0, -450.0))
                .hold(&[], 8),
            two_jumps(rig, index, 200).measuring(&DOUBLE_JUMP_SPEED),
        ]
    };
    (0..2).flat_map(series).collect()
}

fn goldsrc(rig: &Rig) -> Vec<Probe> {
    let width = rig.half_width();
    let series = |index: usize| {
        let step = index as f32;
        [
            (rig.nth(index, "coasting toward a drop")
                .measuring(&EDGE_FRICTION))
            .on(floor_up_to(-1.0, 256.0))
            .moving(vec3(130.0 + 20.0 * step, 0.0, 0.0))
            .hold(&[], 5),
            // The second tick touches the floor, and then slides off its end.
            (rig.probe("an edgebug").on(floor_up_to(5.2 - width, 256.0)))
                .raised(9.0 + 0.7 * step)
                .moving(vec3(300.0, 0.0, -700.0 - 50.0 * step))
                .hold(&[], 3),
        ]
    };
    (0..3).flat_map(series).collect()
}
