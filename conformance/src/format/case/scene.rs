//! Everything that one run needs but its ruleset, read from a case or built in code.

use std::sync::Arc;

use crate::source::yaml::Location;
use strafekit_core::{Brush, Command, Engine, Entity, Start};

use super::start::Pending;
use super::world::{InlineWorld, MapWorld, SceneWorld, open_floor};
use super::{Comparison, Written};
use crate::format::LogFormat;
use crate::format::authored::Authored;
use crate::source::{Place, Result};

/// A world, a start and inputs: a case or one row of its table, or the same built in code.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The row's values, such as `weapon rocket`, if the case has a table.
    pub row: Option<String>,
    /// The cvars that it sets: each name and value.
    pub cvars: Vec<(Written, Written)>,
    /// Its world.
    pub(crate) world: SceneWorld,
    /// Its players. What a case leaves to its ruleset or map is filled in when it is planned.
    pub start: Start,
    /// The `origin` of each player, or as near to it as the case writes anything.
    pub(crate) origins: Vec<Location>,
    /// The case says that the player starts inside a solid.
    pub(crate) starts_stuck: bool,
    pub(crate) pending: Pending,
    /// Where the player looks until the input says otherwise, in degrees.
    pub(crate) yaw: f32,
    /// Its inputs, and what they must lead to.
    pub(crate) evidence: Evidence,
    /// The terms in which its recording is written.
    pub(crate) log: LogFormat,
}

/// Where a case's inputs and expected results come from.
#[derive(Clone, Debug)]
pub(crate) enum Evidence {
    /// From a recording, to be matched on those terms.
    Recorded(Place, Comparison),
    /// From the case itself.
    Authored(Authored),
}

impl Scene {
    /// A player who starts so and gives these commands, on a wide floor with its top at z 0.
    #[must_use]
    pub fn new(start: Start, commands: Vec<Command>) -> Self {
        Self {
            row: None,
            cvars: Vec::new(),
            world: SceneWorld::Inline(open_floor().into()),
            start,
            origins: Vec::new(),
            starts_stuck: false,
            pending: Pending::default(),
            yaw: 0.0,
            log: LogFormat::ORIGINAL,
            evidence: Evidence::Authored(Authored::of_commands(commands)),
        }
    }

    /// The scene among these brushes and entities. `models` are the brushes of the entities whose
    /// `model` is `*1`, `*2` and so on.
    #[must_use]
    pub fn with_brushes(
        mut self,
        brushes: Vec<Brush>,
        objects: Vec<Entity>,
        models: Vec<Vec<Brush>>,
    ) -> Self {
        self.world = SceneWorld::Inline(Arc::new(InlineWorld {
            brushes,
            objects,
            models,
            ..InlineWorld::default()
        }));
        self
    }

    /// The scene on a compiled map, with its entities of those classes and all that they target.
    #[must_use]
    pub fn with_map(mut self, map: Place, classes: &[&str]) -> Self {
        self.world = SceneWorld::Map(MapWorld {
            name: Written::in_code(&map),
            classes: classes.iter().map(Written::in_code).collect(),
            except: Vec::new(),
            lists_entities: true,
            beside_case: map,
        });
        self
    }

    /// The scene with a cvar set. The name and value are checked when it is planned.
    #[must_use]
    pub fn with_cvar(mut self, name: &str, value: impl std::fmt::Display) -> Self {
        self.cvars
            .push((Written::in_code(name), Written::in_code(value)));
        self
    }

    /// Puts the player on the spawn point that the case names, if any. A compiled map's are among
    /// `of_map`, whichever of those are spawned.
    pub(crate) fn go_to_spawn_point(&mut self, of_map: &[Entity], engine: Engine) -> Result<()> {
        let entities = match &self.world {
            SceneWorld::Map(_) => of_map,
            SceneWorld::Inline(inline) => &inline.objects,
        };
        if let Some(point) = self.pending.spawn_point(entities, engine)? {
            (self.start.origin, self.yaw) = point;
        }
        Ok(())
    }
}

impl Evidence {
    /// Adds the looseness that the user asks for to the case's own.
    pub(crate) fn loosen(&mut self, asked: Comparison) {
        match self {
            Self::Recorded(_, own) => *own = own.or(asked),
            Self::Authored(authored) => authored.tolerance = asked,
        }
    }
}
