//! Rulesets and simulations as tools see them, whatever the game and wherever the code lives.

use std::any::Any;

use glam::Vec3;

use crate::save::{self, Identity, Reader, Writer};
use crate::stage::Stage;
use crate::{AnyServer, Control, CvarChange, EventLayout, ModInput};
use crate::{
    Command, Conventions, Cvar, Entity, Error, Event, Field, Hooks, Mechanics, Record, Rules,
    Start, Tuning, Value, Weapon, World, named,
};

named! {
    /// Whose mechanics, maps and commands a ruleset has.
    pub enum Engine {
        /// Quake 3 and DeFRaG.
        Quake3 = "quake3",
        /// Half-Life and Counter-Strike 1.6.
        GoldSrc = "goldsrc",
    }
}

/// What a ruleset declares about itself. Cases, scripts and the manual all follow from it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Description {
    /// The ruleset that it implements, such as `vq3`.
    pub name: String,
    /// Its engine.
    pub engine: Engine,
    /// Its cvars.
    pub cvars: Vec<Cvar>,
    /// Its stages, in the order of a tick.
    pub stages: Vec<Stage>,
    /// The fields of a player that a hook can reach. They begin with `origin`, `velocity`,
    /// `on_ground`, `ducked` and `health`.
    pub fields: Vec<Field>,
    /// The values that its stages lack, by name, as those of an older library may. A hook finds
    /// them zeroed, and must not change them.
    pub missing_values: Vec<(Stage, &'static str)>,
    /// What its players start with, and what its client sends.
    pub conventions: Conventions,
    /// It obeys the start's clock, and has all of its game's entity classes. A library without this
    /// is not given a game that [needs them](crate::quake3::needs_whole_level).
    pub has_whole_levels: bool,
    /// The buttons and commands that its scripts add.
    pub controls: Vec<Control>,
    /// Those of its scripts' events that have named fields.
    pub event_layouts: Vec<EventLayout>,
    /// The names of all its scripts' events.
    pub script_events: Vec<String>,
    /// The classes of entity that its scripts add.
    pub entity_classes: Vec<crate::EntityClass>,
    /// The kinds of projectile that its scripts fly.
    pub projectile_kinds: Vec<String>,
    /// One of its scripts may give a player another box.
    pub may_change_hull: bool,
    /// What its first player starts with, if a script has changed that. See [`start_at`](Self::start_at).
    pub default_start: Option<Start>,
}

impl Description {
    /// A ruleset's declarations, in the order of the fields above. No value is missing, and
    /// the conventions are the default ones.
    #[must_use]
    pub fn new(
        name: String,
        engine: Engine,
        cvars: Vec<Cvar>,
        stages: Vec<Stage>,
        fields: Vec<Field>,
    ) -> Self {
        Self {
            name,
            engine,
            cvars,
            stages,
            fields,
            missing_values: Vec::new(),
            conventions: Conventions::DEFAULT,
            has_whole_levels: false,
            controls: Vec::new(),
            event_layouts: Vec::new(),
            script_events: Vec::new(),
            entity_classes: Vec::new(),
            projectile_kinds: Vec::new(),
            may_change_hull: false,
            default_start: None,
        }
    }

    /// A player at rest there, with all that the ruleset starts one with.
    #[must_use]
    pub fn start_at(&self, origin: crate::Vec3) -> Start {
        match self.default_start.clone() {
            Some(start) => Start { origin, ..start },
            None => self.conventions.start_at(origin),
        }
    }
}

/// Everything but the geometry that a simulation starts from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Setup<'a> {
    /// The players.
    pub start: &'a Start,
    /// The entities to spawn, in order.
    pub entities: &'a [Entity],
    /// The cvars that differ from their defaults, under their declared names.
    pub cvars: &'a [(String, Value)],
    /// What to call the map when a saved state is refused. Without it, its `worldspawn` names it.
    pub map_name: Option<&'a str>,
}

impl<'a> Setup<'a> {
    /// That start, with no entities and the default cvars.
    #[must_use]
    pub fn new(start: &'a Start) -> Self {
        Self {
            start,
            entities: &[],
            cvars: &[],
            map_name: None,
        }
    }

    /// The setup with these entities.
    #[must_use]
    pub fn with_entities(self, entities: &'a [Entity]) -> Self {
        Self { entities, ..self }
    }

    /// The setup with these cvars.
    #[must_use]
    pub fn with_cvars(self, cvars: &'a [(String, Value)]) -> Self {
        Self { cvars, ..self }
    }
}

/// A way to simulate: built in, loaded from a library, scripted, or one of those with mods.
pub trait Ruleset: Send + Sync {
    /// What it declares.
    fn description(&self) -> &Description;

    /// The names of the [custom](crate::EventKind::Custom) events that it can emit.
    fn custom_events(&self) -> &[String] {
        &[]
    }

    /// Those of its cvars, fields and columns that scripts have declared. A further script cannot
    /// take these names.
    fn script_names(&self) -> &[String] {
        &[]
    }

    /// Whether it emits events of this kind when such things happen. A partial port may not.
    fn reports(&self, _kind: crate::EventKind) -> bool {
        true
    }

    /// Begins a simulation, which must then be given the same world on every tick.
    ///
    /// # Errors
    /// If a cvar is unknown, an entity cannot be spawned, or a limit is passed.
    fn start(&self, world: &mut dyn World, setup: &Setup) -> Result<Box<dyn Simulation>, Error>;
}

/// Begins a simulation, as [`Ruleset::start`] does.
pub(crate) type Starter = fn(&mut dyn World, &Setup) -> Result<Box<dyn Simulation>, Error>;

/// The ruleset of some compiled-in [`Rules`], over either engine.
pub(crate) struct Compiled(Description, Starter);

impl Compiled {
    pub fn new<M: Mechanics, R: Rules<M>>(
        engine: Engine,
        stages: &[Stage],
        player: &[Field],
        start: Starter,
    ) -> Self {
        let cvars = [R::settings().cvars(), R::default().cvars()].concat();
        let fields = [player, R::Memory::default().fields()].concat();
        let mut description =
            Description::new(R::NAME.into(), engine, cvars, stages.into(), fields);
        description.conventions = R::CONVENTIONS;
        description.has_whole_levels = true;
        Self(description, start)
    }
}

impl Ruleset for Compiled {
    fn description(&self) -> &Description {
        &self.0
    }

    fn start(&self, world: &mut dyn World, setup: &Setup) -> Result<Box<dyn Simulation>, Error> {
        self.1(world, setup)
    }
}

/// A game in progress.
pub trait Simulation: Any + Send {
    /// Advances one tick. A player without a command gives no input.
    ///
    /// # Errors
    /// If a capacity is used up, or a script or library fails.
    fn tick(
        &mut self,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut dyn Hooks,
    ) -> Result<(), Error>;

    /// Has a player hold a button or give a command in the next tick, and in that tick only. It is
    /// one of the ruleset's [`controls`](Description::controls). The first player is 0.
    ///
    /// # Errors
    /// If there is no such control or player, an argument is wrong, or it is given already.
    fn give(&mut self, _player: usize, input: &ModInput) -> Result<(), Error> {
        let refusal = format!("unknown button or command `{}`", input.name);
        Err(Error::Value(refusal))
    }

    /// Changes a cvar from the next tick on, for every player or for one. What was worked out when
    /// the level began stays, such as the aim of a jump pad. [`restore`](Self::restore) takes the
    /// change back.
    ///
    /// # Errors
    /// If there is no such cvar or player, the value is wrong, the cvar is one that only a new game
    /// or only a whole game can have, or the ruleset takes no changes. Then nothing has changed.
    fn set_cvar(&mut self, change: &CvarChange) -> Result<(), Error> {
        let name = &change.name;
        let lack = format!("it cannot change `{name}` during a game, or for one player");
        Err(Error::Unsupported(lack))
    }

    /// The latest change of each cvar since the start: first those for everyone, then each player's.
    fn cvar_changes(&self) -> &[CvarChange] {
        &[]
    }

    /// Sends a [platform](Entity::platform) to a place, which it reaches in the next tick, to within
    /// rounding. It carries and pushes players as the engine's own movers do. If one has nowhere to
    /// go, it stays where it is, emits [`Blocked`](crate::EventKind::Blocked), and tries again in
    /// each tick. Its place and its goal are part of the state.
    ///
    /// # Errors
    /// If there is no such platform, the place is not finite or is over a million units out, or the
    /// ruleset is a library or a port.
    fn move_platform(&mut self, _platform: usize, _goal: Vec3) -> Result<(), Error> {
        let refusal = "a library or a port cannot move a game's platforms";
        Err(Error::Unsupported(refusal.to_owned()))
    }

    /// Where a platform is, if there is such a one.
    fn platform_origin(&self, _platform: usize) -> Option<Vec3> {
        None
    }

    /// Forgets the world's answers that are kept from tick to tick. Call it after the world has
    /// changed, and the game goes on exactly as its [`fork`](Self::fork) would.
    ///
    /// # Errors
    /// If the ruleset is a library or a port. Go on with a fork then, which has no caches.
    fn discard_caches(&mut self) -> Result<(), Error> {
        let refusal = "a library or a port cannot discard its caches: go on with a fork of it";
        Err(Error::Unsupported(refusal.to_owned()))
    }

    /// What happened in the last tick, in order.
    fn events(&self) -> &[Event];

    /// The projectiles in flight or at rest: the engine's, and then the mods'. A library tells none
    /// of its own.
    fn projectiles(&self) -> Vec<crate::ProjectileInfo> {
        Vec::new()
    }

    /// The first player's box and the height of the eyes, if a hook has changed them.
    #[doc(hidden)]
    fn changed_hull(&self) -> Option<(crate::Bounds, f32)> {
        None
    }

    /// The state columns of a recording of this simulation, in order. None is a vector.
    fn columns(&self) -> &[Field];

    /// The present value of a column.
    fn read(&self, column: usize) -> Value;

    /// Overwrites a column. One that only summarises other state, like a count of projectiles,
    /// stays as it is.
    ///
    /// # Errors
    /// If there is no such column, or the value has another type.
    fn write(&mut self, column: usize, value: Value) -> Result<(), Error>;

    /// A field of any player, by its position in [`Description::fields`]. It is absent if there is
    /// no such player or field, or if the ruleset shows its fields only to hooks, as a library does.
    fn field(&self, _player: usize, _field: usize) -> Value {
        Value::Absent
    }

    /// Overwrites a field of any player.
    ///
    /// # Errors
    /// If [`field`](Self::field) cannot reach it, or the value has another type.
    fn set_field(&mut self, _player: usize, _field: usize, _value: Value) -> Result<(), Error> {
        let lack = "this ruleset shows its players' fields only to hooks";
        Err(Error::Unsupported(lack.to_owned()))
    }

    /// The server under any mods, if it is one of the core's.
    fn server(&self) -> Option<&dyn AnyServer> {
        None
    }

    /// That server, to change between ticks.
    fn server_mut(&mut self) -> Option<&mut dyn AnyServer> {
        None
    }

    /// Adds the state that has no column, and that a change could otherwise hide in: the further
    /// projectiles, and the mods' variables of further players. Snapshots hash it, so a release
    /// may not add to it.
    fn state_without_columns(&self, _values: &mut Vec<Value>) {}

    /// The weapon that the first player's next command asks for if it names none.
    fn selection(&self) -> Weapon {
        Weapon::None
    }

    /// A copy of the state that can go its own way, or be gone back to. It has no caches.
    fn fork(&self) -> Box<dyn Simulation>;

    /// Goes back to the state of a [`fork`](Self::fork).
    ///
    /// # Errors
    /// If `saved` has another ruleset, other mods, another map or another number of players.
    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error>;

    /// The state as [bytes](crate::save), which are the same on every platform. The last tick's
    /// events are no part of it.
    ///
    /// # Errors
    /// If the ruleset cannot save, as an adapter or an older library cannot.
    fn save(&self) -> Result<Vec<u8>, Error> {
        save::save(self)
    }

    /// Takes on a state that [`save`](Self::save) gave, in this process or any other. Bytes that it
    /// accepts are safe to play on, whoever made them.
    ///
    /// # Errors
    /// If the bytes are damaged, are of a game that [`restore`](Self::restore) would refuse, or are
    /// of one that began with other cvars. The simulation is then as it was.
    fn load(&mut self, bytes: &[u8]) -> Result<(), Error> {
        save::load(self, bytes)
    }

    /// A hash of the state that [`save`](Self::save) stores, the same on every platform. Two
    /// machines can compare theirs to learn that they have drifted apart.
    ///
    /// # Errors
    /// As for [`save`](Self::save).
    fn state_hash(&self) -> Result<u64, Error> {
        save::hash(self)
    }

    /// Which game this is. A simulation that can be saved implements this and the next two.
    fn identity(&self) -> Option<&Identity> {
        None
    }

    /// Writes all that lasts from tick to tick, and that of any simulation that it wraps.
    ///
    /// # Errors
    /// If it cannot be saved.
    fn write_state(&self, _writer: &mut Writer) -> Result<(), Error> {
        Err(save::unsupported())
    }

    /// Reads and checks what [`write_state`](Self::write_state) wrote. It is called on a fork, which
    /// is thrown away after an error.
    ///
    /// # Errors
    /// If no game of this identity could be in that state.
    fn read_state(&mut self, _reader: &mut Reader) -> Result<(), Error> {
        Err(save::unsupported())
    }
}

impl dyn Simulation {
    /// The simulation as its own type, which is how [`Simulation::restore`] begins.
    ///
    /// # Errors
    /// If it has another type.
    pub fn downcast<T: Simulation>(&self) -> Result<&T, Error> {
        let refusal = || Error::Value("the saved state is another ruleset's".to_owned());
        (self as &dyn Any).downcast_ref().ok_or_else(refusal)
    }
}
