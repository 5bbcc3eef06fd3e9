//! A player with nothing in the way keeps moving over a mesh.
//!
//! A stall is a tick that covers less than half as much ground as the one before. For a player who
//! jumps it is a quarter, since a landing on a slope costs up to half.

use strafekit_core::math::sin_cos;
use strafekit_core::{Command, Engine, Start, Vec3, vec3};

use crate::game::{Game, legs, run};
use crate::shapes::{Soup, flat, terrain};

/// Far enough out for `f32` to round by a thousandth of a unit.
const FAR: Vec3 = vec3(9000.3, -7000.7, 3000.1);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gait {
    Running,
    Ducked,
    Jumping,
}

const GAITS: [Gait; 3] = [Gait::Running, Gait::Ducked, Gait::Jumping];

struct Course {
    /// Where the feet start.
    feet: Vec3,
    /// The direction in which the player starts, and is to keep going, in degrees.
    heading: f32,
    /// How far to the left of that the keys push, in degrees.
    lean: f32,
    gait: Gait,
    ticks: usize,
    /// A player who ends with the feet below this has fallen through.
    lowest: f32,
}

fn toward(degrees: f32) -> Vec3 {
    let (sine, cosine) = sin_cos(degrees.to_radians());
    vec3(cosine, sine, 0.0)
}

impl Course {
    fn new(feet: Vec3, heading: f32, gait: Gait) -> Self {
        Self {
            feet,
            heading,
            lean: 0.0,
            gait,
            ticks: 100,
            lowest: feet.z - 25.0,
        }
    }

    fn stall(&self, game: &mut Game, engine: Engine) -> Option<String> {
        let share = if self.gait == Gait::Jumping {
            0.25
        } else {
            0.5
        };
        let mut last_stride = 0.1;
        for tick in 0..self.ticks {
            let before = game.origin();
            game.tick(Command {
                duck: self.gait == Gait::Ducked,
                jump: self.gait == Gait::Jumping && tick % 2 == 0,
                ..run(engine, self.heading + self.lean)
            });
            let stride = (game.origin() - before).dot(toward(self.heading));
            if stride < share * last_stride {
                return Some(format!(
                    "tick {tick}: {stride} after {last_stride}, at {before}"
                ));
            }
            last_stride = stride.max(0.1);
        }
        let end = game.origin();
        (end.z < self.lowest).then(|| format!("fell through, to {end}"))
    }
}

#[track_caller]
fn assert_no_stall(soup: &Soup, courses: &[Course]) {
    let mut stalls = Vec::new();
    for ruleset in strafekit_builtin::all() {
        let (name, engine) = (&ruleset.description().name, ruleset.description().engine);
        let level = soup.level(engine);
        for course in courses {
            let Course { heading, gait, .. } = *course;
            let mut start = Start::at(course.feet + Vec3::Z * legs(engine));
            start.velocity = toward(heading) * 200.0;
            let stall = course.stall(&mut Game::new(&*ruleset, &level, &start, &[]), engine);
            stalls.extend(stall.map(|it| format!("{name}, {gait:?} at {heading}: {it}")));
        }
    }
    assert!(
        stalls.is_empty(),
        "{} stalls:\n{}",
        stalls.len(),
        stalls.join("\n")
    );
}

fn headings(step: usize) -> impl Iterator<Item = f32> {
    (0..360).step_by(step).map(|degrees| degrees as f32)
}

fn every_way(feet: Vec3, step: usize, gait: Gait) -> Vec<Course> {
    Vec::from_iter(headings(step).map(|heading| Course::new(feet, heading, gait)))
}

#[test]
fn a_player_runs_over_slopes_and_seams_in_360_directions() {
    let courses = every_way(FAR + Vec3::Z * 10.5, 1, Gait::Running);
    assert_no_stall(&terrain(FAR, 10).spoiled(), &courses);
}

#[test]
fn a_player_crosses_terrain_ducked_and_jumping() {
    for gait in [Gait::Ducked, Gait::Jumping] {
        let mut courses = every_way(FAR + Vec3::Z * 10.5, 15, gait);
        courses.iter_mut().for_each(|course| course.ticks = 150);
        assert_no_stall(&terrain(FAR, 12).spoiled(), &courses);
    }
}

#[test]
fn a_player_who_starts_right_on_a_flat_mesh_crosses_it() {
    for gait in GAITS {
        assert_no_stall(&flat(12).spoiled(), &every_way(Vec3::ZERO, 45, gait));
    }
}

#[test]
fn a_player_climbs_stairs_at_any_angle() {
    for turn in [0.0, 31.0] {
        let (ahead, left) = (toward(turn), toward(turn + 90.0));
        // Rows of the grid are treads and risers by turns.
        let stairs = Soup::grid(20, |u, v| {
            let (treads, risers) = ((u / 2.0).ceil(), (u / 2.0).floor());
            FAR + ahead * treads * 40.0 + left * v * 40.0 + Vec3::Z * risers * 16.0
        });
        let course =
            |angle: f32, gait| Course::new(FAR + ahead * 17.0 + Vec3::Z * 0.5, turn + angle, gait);
        let angles = [-70.0, -45.0, -20.0, 0.0, 10.0, 60.0];
        let courses = angles.map(|it| [course(it, Gait::Running), course(it, Gait::Ducked)]);
        assert_no_stall(&stairs.spoiled(), courses.as_flattened());
    }
}

#[test]
fn a_player_slides_along_a_wall() {
    for heading in headings(37) {
        let (ahead, left) = (toward(heading), toward(heading + 90.0));
        let mut soup = Soup::grid(12, |u, v| {
            FAR + left * 24.0 + (ahead * u + Vec3::Z * v) * 40.0
        });
        soup.quad([0.0, 90.0, 180.0, 270.0].map(|it| FAR + toward(it) * 900.0));
        let courses = GAITS.map(|gait| Course {
            lean: 30.0,
            ..Course::new(FAR + Vec3::Z, heading, gait)
        });
        assert_no_stall(&soup.spoiled(), &courses);
    }
}

#[test]
fn rounding_never_draws_a_player_into_a_long_wall() {
    // GoldSrc zeroes the small part of a velocity that would follow a wall so near to an axis.
    for heading in [-0.01, 0.01, 17.0] {
        let (ahead, left) = (toward(heading), toward(heading + 90.0));
        let mut soup = Soup::grid(6, |u, v| {
            FAR + left * 24.0 + (ahead * u + Vec3::Z * v) * 300.0
        });
        soup.quad([0.0, 90.0, 180.0, 270.0].map(|it| FAR + toward(it) * 2000.0));
        let course = Course {
            lean: 20.0,
            ticks: 500,
            ..Course::new(FAR + Vec3::Z, heading, Gait::Running)
        };
        assert_no_stall(&soup.spoiled(), &[course]);
    }
}

#[test]
fn a_player_surfs_along_a_ramp() {
    for heading in headings(37) {
        let (ahead, left) = (toward(heading), toward(heading + 90.0));
        let uphill = left * 0.6 + Vec3::Z * 0.8;
        let ramp = Soup::grid(16, |u, v| FAR + (ahead * u + uphill * v) * 50.0);
        let courses = [Gait::Running, Gait::Ducked].map(|gait| Course {
            lean: 90.0,
            ticks: 150,
            // A free fall would end 576 units lower.
            lowest: FAR.z - 300.0,
            ..Course::new(FAR + Vec3::Z * 32.0, heading, gait)
        });
        assert_no_stall(&ramp.spoiled(), &courses);
    }
}

#[test]
fn a_wall_across_the_way_counts_as_a_stall() {
    let mut soup = flat(12);
    let corners = [(-99.0, 0.0), (99.0, 0.0), (99.0, 99.0), (-99.0, 99.0)];
    soup.quad(corners.map(|(y, z)| vec3(100.0, y, z)));
    for ruleset in strafekit_builtin::all() {
        let engine = ruleset.description().engine;
        let mut start = Start::at(Vec3::Z * legs(engine));
        start.velocity = Vec3::X * 200.0;
        let mut game = Game::new(&*ruleset, &soup.level(engine), &start, &[]);
        let course = Course::new(Vec3::ZERO, 0.0, Gait::Running);
        assert!(course.stall(&mut game, engine).is_some());
        assert!((83.0..85.0).contains(&game.origin().x));
    }
}
