//! What jump statistics need to know of the world: its blocks, pits and ladders.

use std::fmt;

use strafekit_core::{Bounds, Engine, Level, Model, Sweep, Trace, Vec3, World};

use crate::format::profile;
use crate::play::Trial;

/// How far below a floor its block's faces are looked for, in units.
const PROBE_DEPTH: f32 = 1.0;
/// How far apart the points are that are tried for a gap, in units.
const PROBE_STEP: f32 = 8.0;
/// A jump is tried at no more points than this.
const MOST_PROBES: usize = 512;
/// How far past the end of a jump the far block is looked for, and how far down a pit, in units.
const PROBE_REACH: f32 = 128.0;
/// Faces are taken to lie on this grid, which removes a sweep's rounding, in units.
const GRID: f32 = 1.0 / 128.0;

/// Where jumps are made. By default nothing is known of it.
#[derive(Clone, Default)]
pub(crate) struct JumpSite {
    level: Option<Level>,
    /// The brush entities that are as fixed and solid as the world.
    walls: Vec<Model>,
    ladders: Vec<Model>,
    /// In units a second.
    pub speed_cap: Option<f32>,
}

/// A gap in the floor, measured along x or y, whichever the jump mostly follows.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    /// From the back of the player's box to the near edge.
    pub edge: f32,
    /// From face to face, if there is a far block.
    pub width: Option<f32>,
    /// Down to the first floor past the near edge, up to [`PROBE_REACH`].
    pub depth: f32,
}

impl fmt::Debug for JumpSite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("JumpSite").finish_non_exhaustive()
    }
}

impl JumpSite {
    pub fn of(trial: &Trial) -> Self {
        let models = |classes: &[&str]| {
            let entities = trial.entities.iter();
            let entities = entities.filter(|it| classes.contains(&it.class()));
            let numbers =
                entities.filter_map(|it| it.get("model")?.strip_prefix('*')?.parse().ok());
            numbers.map(Model).collect()
        };
        Self {
            level: Some(trial.level.clone()),
            walls: models(&["func_wall", "func_static"]),
            ladders: models(&["func_ladder"]),
            speed_cap: Some(trial.keyboard().speed_cap()),
        }
    }

    /// The first gap under a jump, given where the feet leave and where they come down.
    pub(super) fn gap(&self, [from, to]: [Vec3; 2], engine: Engine) -> Option<Gap> {
        let world = &mut *self.level.as_ref()?.world();
        let game = profile(engine);
        // A sweep stops this far short of a face.
        let clearance = game.standing_height.fract();
        let way = to - from;
        let ahead = match way.x.abs() >= way.y.abs() {
            true => Vec3::X * way.x.signum(),
            false => Vec3::Y * way.y.signum(),
        };
        let below = Vec3::Z * PROBE_DEPTH;
        let back = from - below - ahead * game.half_width;
        let length = way.dot(ahead) + 2.0 * game.half_width;
        let steps = (1..=MOST_PROBES).map(|step| step as f32 * PROBE_STEP);
        let mut points = steps
            .take_while(|&it| it < length)
            .map(|it| back + ahead * it);
        // A little further on, since a sweep that starts right at a face does not place it.
        let open = points.find(|&it| !self.sweep(world, it, it).start_solid)? + ahead;
        let snapped = |place: f32| (place / GRID).round_ties_even() * GRID;

        let near = Some(self.sweep(world, open, back - ahead)).filter(Trace::hit)?;
        let near_face = snapped(near.end.dot(ahead) - clearance);
        let past_edge = near.end + ahead;
        let down = self.sweep(world, past_edge, past_edge - Vec3::Z * PROBE_REACH);
        let in_line = to - below + ahead * (past_edge - to).dot(ahead);
        let far = self.sweep(world, in_line, to - below + ahead * PROBE_REACH);
        let far_face = snapped(far.end.dot(ahead) + clearance);
        Some(Gap {
            edge: near_face - back.dot(ahead),
            width: (far.hit() && !far.start_solid).then_some(far_face - near_face),
            depth: snapped(from.z - down.end.z + clearance),
        })
    }

    /// The thickness of the ladder that a player has just left, or 0 if it is not known.
    pub(super) fn ladder_thickness(&self, origin: Vec3, engine: Engine) -> f32 {
        let Some(world) = self.level.as_ref().map(Level::world) else {
            return 0.0;
        };
        let ladders = self.ladders.iter().filter_map(|&it| world.model_bounds(it));
        let reach = profile(engine).player_box(false).shifted(origin);
        let touched = ladders.filter(|it| it.meets(reach.widened(PROBE_STEP)));
        // A model's bounds are 1 wider each way than its brushes.
        let sizes = touched.map(|it| (it.max - it.min - 2.0).truncate().min_element());
        sizes.reduce(f32::min).unwrap_or(0.0)
    }

    /// A point's sweep through all that is fixed.
    fn sweep(&self, world: &mut dyn World, from: Vec3, to: Vec3) -> Trace {
        let mut sweep = Sweep::new(from, to, Bounds::POINT);
        let mut first = world.sweep(&sweep);
        for &model in &self.walls {
            sweep.model = model;
            let trace = world.sweep(&sweep);
            if !first.start_solid && (trace.start_solid || trace.fraction < first.fraction) {
                first = trace;
            }
        }
        first
    }
}
