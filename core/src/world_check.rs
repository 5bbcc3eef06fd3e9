//! Tests a [`World`] against its contract.

use glam::{Vec3, vec3};

use crate::{Bounds, Contents, Engine, Error, Model, Sweep, Trace, World};

/// How far each sweep goes from its place, in units.
const REACH: f32 = 1024.0;
/// How far behind a surface a box is surely in it, in units.
const DEEP: f32 = 2.0;
/// How far from 1 a normal's length may be.
const NORMAL_TOLERANCE: f32 = 0.02;
/// A rule about surfaces is broken if it fails at one in so many hits. At an edge or in a corner,
/// even the originals fail them.
const RARE: usize = 4;
/// How many of the models `*1`, `*2` and so on are tried.
const MODELS: u32 = 64;

/// Tests a world against the [contract](World#the-contract), by sweeping a standing player in 26
/// directions from each of some `places`. Give origins where a player fits, near floors, slopes and
/// walls.
///
/// It samples, so it finds a world that breaks a rule as a habit, and not one bad spot.
///
/// # Errors
/// With the first rule that is broken, a sweep that shows it, and what to mend. Also if a place is
/// in solid, or no sweep meets anything.
pub fn check_world(world: &mut dyn World, engine: Engine, places: &[Vec3]) -> Result<(), Error> {
    let shape = match engine {
        Engine::Quake3 => Bounds::new(vec3(-15.0, -15.0, -24.0), vec3(15.0, 15.0, 32.0)),
        Engine::GoldSrc => Bounds::new(vec3(-16.0, -16.0, -36.0), vec3(16.0, 16.0, 36.0)),
    };
    let mut checker = Checker {
        world,
        shape,
        engine,
    };
    let mut answers = Vec::new();
    for &place in places {
        checker.check_place(place)?;
        for direction in directions() {
            let sweep = Sweep::new(place, place + direction * REACH, shape);
            let trace = checker.world.sweep(&sweep);
            checker.check_trace(&sweep, &trace)?;
            answers.push((sweep, trace));
        }
    }
    for (sweep, trace) in answers.iter().rev() {
        if checker.world.sweep(sweep) != *trace {
            let advice = "gave another answer when it was repeated. A cache must change no answer";
            return Err(broken(sweep, advice));
        }
    }
    answers.retain(|(_, trace)| trace.hit());
    checker.check_surfaces(&answers)?;
    checker.check_models(&answers)
}

/// Toward a cube's faces, edges and corners.
fn directions() -> impl Iterator<Item = Vec3> {
    let all = (0..27).map(|n| vec3((n / 9) as f32, (n / 3 % 3) as f32, (n % 3) as f32) - 1.0);
    all.filter(|&it| it != Vec3::ZERO)
        .map(|it| it / it.length())
}

fn broken(sweep: &Sweep, advice: &str) -> Error {
    let Sweep { from, to, .. } = sweep;
    Error::Map(format!("the sweep from {from} to {to} {advice}"))
}

struct Checker<'a> {
    world: &'a mut dyn World,
    shape: Bounds,
    engine: Engine,
}

impl Checker<'_> {
    fn sweep(&mut self, from: Vec3, to: Vec3) -> Trace {
        self.world.sweep(&Sweep::new(from, to, self.shape))
    }

    fn is_solid(&mut self, place: Vec3) -> bool {
        self.sweep(place, place).start_solid
    }

    fn check_place(&mut self, place: Vec3) -> Result<(), Error> {
        let advice = if !place.is_finite() || self.is_solid(place) {
            "is in solid. Give a place with room for a player, or set `start_solid` only for a box that overlaps something"
        } else if (self.world.contents(Model::WORLD, place)).contains(Contents::SOLID) {
            "has room for a player, but `contents` calls it solid. Return no contents for open air"
        } else {
            return Ok(());
        };
        Err(Error::Map(format!("the place {place} {advice}")))
    }

    /// The rules that hold for every sweep.
    fn check_trace(&mut self, sweep: &Sweep, trace: &Trace) -> Result<(), Error> {
        let Trace {
            fraction,
            end,
            normal,
            ..
        } = *trace;
        let travel = sweep.to - sweep.from;
        let due = sweep.from + travel * fraction;
        let unmasked = Sweep {
            mask: Contents::empty(),
            ..*sweep
        };
        let is_on_path = end.distance(due) <= 2.0 * self.engine.gap();
        let is_unit = (normal.length() - 1.0).abs() <= NORMAL_TOLERANCE;
        let advice = if !(0.0..=1.0).contains(&fraction) {
            format!("has the fraction {fraction}. Give the share of the path, from 0 to 1")
        } else if trace.start_solid || trace.all_solid {
            "starts in the open, so `start_solid` and `all_solid` must be false".to_owned()
        } else if !is_on_path {
            format!(
                "ends at {end}, but its fraction says {due}. Set `end` to where the origin stops"
            )
        } else if !trace.hit() && normal != Vec3::ZERO {
            format!("hit nothing, but has the normal {normal}. Return `Trace::clear`")
        } else if trace.hit() && !is_unit {
            format!("has the normal {normal}. Give a hit a normal of length 1")
        } else if trace.hit() && normal.dot(travel) >= 0.0 {
            format!("has the normal {normal}. Turn it out of the surface, against the move")
        } else if self.world.sweep(&unmasked).hit() {
            "is stopped even with an empty mask. Stop only at contents that are in `mask`"
                .to_owned()
        } else {
            return Ok(());
        };
        Err(broken(sweep, &advice))
    }

    fn check_surfaces(&mut self, hits: &[(Sweep, Trace)]) -> Result<(), Error> {
        let flaws = hits.iter().filter_map(|(sweep, trace)| {
            let advice = self.surface_flaw(trace.end, trace.normal)?;
            Some(broken(sweep, &advice))
        });
        let mut flaws: Vec<_> = flaws.collect();
        if hits.is_empty() {
            return Err(Error::Map(format!(
                "no sweep met anything. Give places within {REACH} units of a surface"
            )));
        }
        match flaws.len() * RARE >= hits.len() {
            true => Err(flaws.swap_remove(0)),
            false => Ok(()),
        }
    }

    /// What is wrong round the place where a surface has stopped the box.
    fn surface_flaw(&mut self, end: Vec3, normal: Vec3) -> Option<String> {
        let gap = self.engine.gap();
        let guards_gap = self.engine == Engine::Quake3;
        let behind = |depth: f32| end - normal * depth;
        let within_box = Sweep::new(end, behind(self.shape.max.x / 2.0), Bounds::POINT);
        let away = end + normal.any_orthonormal_vector() + normal * (gap / 4.0);
        let deep = self.sweep(behind(DEEP), behind(DEEP));
        Some(if self.world.sweep(&within_box).hit() {
            "stops with the surface inside the box. Sweep all of `shape`, which lies about the origin and can be a point".to_owned()
        } else if !deep.start_solid || !deep.all_solid {
            format!(
                "hit a surface, but a box {DEEP} units further in is not in solid. Set `start_solid` for a box that overlaps something, and `all_solid` if it never gets out, also when `from` equals `to`"
            )
        } else if self.is_solid(behind(gap / 2.0)) {
            format!(
                "stops on the surface or too near it, where a player sticks. Stop a gap of {gap} units short, measured along the normal"
            )
        } else if !self.is_solid(behind(gap * 1.5)) {
            format!("stops too far from the surface. Leave a gap of {gap} units, and no more")
        } else if self.sweep(end, away).hit() {
            "leaves a box that cannot slide away. Stop only a move that draws nearer to a surface"
                .to_owned()
        } else if !self.sweep(end, behind(DEEP)).hit() {
            "leaves a box that can then move into the surface. Stop a move from within the gap, with the fraction 0".to_owned()
        } else if self.sweep(behind(-gap), behind(gap / 2.0)).hit() != guards_gap {
            let advice = match self.engine {
                Engine::Quake3 => {
                    "lets a move end within the gap, which changes Quake 3's landings. Stop it at the gap"
                }
                Engine::GoldSrc => {
                    "stops a move that would end within the gap, so a GoldSrc player stalls at walls and steps. Stop only one that would cross the surface"
                }
            };
            advice.to_owned()
        } else {
            return None;
        })
    }

    /// A model must stop nothing far outside its bounds, as it would if it were taken for the world.
    fn check_models(&mut self, hits: &[(Sweep, Trace)]) -> Result<(), Error> {
        let reach = (self.shape.max - self.shape.min).length();
        for model in (1..=MODELS).map(Model) {
            let Some(bounds) = self.world.model_bounds(model) else {
                continue;
            };
            for &(sweep, in_world) in hits {
                let trace = self.world.sweep(&Sweep { model, ..sweep });
                let stop = Bounds::POINT.shifted(trace.end).widened(reach);
                if trace == in_world && !bounds.meets(stop) {
                    let advice = format!(
                        "meets model {} outside its `model_bounds`. Sweep only the model that is asked for, in its own coordinates",
                        model.0
                    );
                    return Err(broken(&sweep, &advice));
                }
            }
        }
        Ok(())
    }
}
