//! What a port must have to be judged on a case. No case declares it: it follows from the case's
//! world, its inputs and its expectations, and from what the original does with those.

use std::collections::BTreeSet;

use strafekit_core::{Brush, Contents, Engine, EventKind, Setup, Value, named, quake3};

use super::state::field_of;
use crate::format::authored::Subject;
use crate::format::{Evidence, SceneWorld, profile};
use crate::play::{Run, Trial};

named! {
    /// Something beyond running and jumping on one level floor, simplest first.
    pub(crate) enum Feature {
        /// The player ducks.
        Ducking = "ducking",
        /// There is more to hit than the top of one box: a wall, a step, a ceiling, an edge.
        Walls = "walls",
        /// A plane is not square to the axes.
        Slopes = "slopes",
        /// A brush is slick, or has another special surface.
        Surfaces = "surfaces",
        /// There is water, slime or lava.
        Water = "water",
        /// The player is dead for a part of the case.
        Death = "death",
        /// The player starts with haste or quad damage.
        Powerups = "powerups",
        /// The player starts with the long jump module.
        LongJump = "long_jump",
        /// The player fires or changes weapon.
        Weapons = "weapons",
        /// The client chooses a weapon by itself.
        Autoswitch = "autoswitch",
        /// There are further players.
        Targets = "targets",
        /// There are triggers, doors, items or ladders.
        Objects = "objects",
        /// The world is a compiled map.
        Maps = "maps",
        /// Quake 3: the level has a clock, or entity classes beyond those of `objects`.
        WholeLevels = "whole_levels",
    }
}

const LIQUIDS: Contents = Contents::WATER.union(Contents::SLIME).union(Contents::LAVA);

/// The planes of a brush that is a plain box.
const BOX_PLANES: usize = 6;

/// All that one trial asks of a port.
#[derive(Default)]
pub(crate) struct Needs {
    pub features: BTreeSet<Feature>,
    /// The cvars that it moves off their defaults.
    pub cvars: BTreeSet<String>,
    /// The fields that its steps and expectations read.
    pub fields: BTreeSet<String>,
    /// The events that its steps and expectations look for.
    pub events: BTreeSet<String>,
}

impl Needs {
    /// `run` is the trial as the original plays it, and `ruleset` the case's name for that.
    pub fn of(trial: &Trial, run: &Run, ruleset: &str) -> Self {
        let declared = &trial.ruleset.description().cvars;
        let changed = declared
            .iter()
            .filter(|cvar| trial.cvar(&cvar.name) != Some(cvar.default));
        let mut needs = Self {
            features: Feature::ALL
                .iter()
                .copied()
                .filter(|one| one.is_in(trial, run))
                .collect(),
            cvars: changed.map(|cvar| cvar.name.clone()).collect(),
            ..Self::default()
        };
        if let Evidence::Authored(authored) = &trial.scene.evidence {
            for subject in authored.reads(ruleset) {
                match subject {
                    Subject::Event(kind) => _ = needs.events.insert(kind.to_string()),
                    // A name that the original lacks too is a misspelling, for the judge to refuse.
                    Subject::Column(name) if run.column(&name).is_err() => {}
                    Subject::Column(name) => {
                        _ = needs.fields.insert(field_of(&name.to_lowercase()).0)
                    }
                }
            }
        }
        needs
    }
}

impl Feature {
    fn is_in(self, trial: &Trial, run: &Run) -> bool {
        let start = &trial.scene.start;
        let brushes = match &trial.scene.world {
            SceneWorld::Inline(inline) => inline.brushes.as_slice(),
            SceneWorld::Map(_) => &[],
        };
        let is_map = matches!(trial.scene.world, SceneWorld::Map(_));
        let ever = |column, holds: fn(f64) -> bool| {
            let values = (0..=run.ticks.len()).map(|tick| run.value(tick, column));
            values.filter_map(Value::number).any(holds)
        };
        let mut commands = run.ticks.iter().map(|tick| tick.command);
        let mut events = run.ticks.iter().flat_map(|tick| &tick.events);
        match self {
            Self::Ducking => ever("ducked", |on| on > 0.0) || commands.any(|command| command.duck),
            Self::Walls => !stays_over_one_floor(brushes, run),
            Self::Slopes => is_map || brushes.iter().any(|brush| brush.planes.len() > BOX_PLANES),
            Self::Surfaces => brushes.iter().any(|brush| !brush.surface.is_empty()),
            Self::Water => {
                brushes
                    .iter()
                    .any(|brush| brush.contents.intersects(LIQUIDS))
                    || ever("water_level", |level| level > 0.0)
            }
            // A case that ends on the fatal tick shows nothing of being dead.
            Self::Death => (0..run.ticks.len())
                .any(|tick| matches!(run.value(tick, "health"), Value::Int(..=0))),
            Self::Powerups => start.quad_ms != 0 || start.haste_ms != 0,
            Self::LongJump => start.long_jump,
            Self::Weapons => {
                commands.any(|command| command.attack) || ever("weapon_ms", |wait| wait > 0.0)
            }
            Self::Autoswitch => {
                matches!(trial.scene.evidence, Evidence::Authored(_))
                    && events.any(|event| event.kind == EventKind::Autoswitch)
            }
            Self::Targets => !start.targets.is_empty(),
            Self::Objects => trial
                .entities
                .iter()
                .any(|entity| entity.class() != "worldspawn"),
            Self::Maps => is_map,
            Self::WholeLevels => {
                let setup = Setup::new(start).with_entities(&trial.entities);
                trial.engine() == Engine::Quake3 && quake3::needs_whole_level(&setup)
            }
        }
    }
}

/// Whether an endless level plane would do for the world's solids.
fn stays_over_one_floor(brushes: &[Brush], run: &Run) -> bool {
    /// Further than a hull or a probe for an edge reaches from the origin, in units.
    const REACH: f32 = 40.0;
    let solids: Vec<_> = brushes
        .iter()
        .filter(|brush| !brush.contents.intersects(LIQUIDS))
        .collect();
    let [floor] = *solids else {
        return false;
    };
    let Ok(bounds) = floor.checked_bounds(0) else {
        return false;
    };
    let is_over = |tick| {
        let origin = run.origin(tick);
        let lowest =
            profile(run.engine).rest_height(run.value(tick, "ducked") == Value::Flag(true));
        let within = bounds.widened(-REACH);
        origin.z > bounds.max.z + lowest.floor()
            && (0..2).all(|axis| (within.min[axis]..within.max[axis]).contains(&origin[axis]))
    };
    floor.planes.len() == BOX_PLANES && (0..=run.ticks.len()).all(is_over)
}
