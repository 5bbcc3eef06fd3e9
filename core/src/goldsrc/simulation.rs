//! The server as tools see it.

use super::{GoldSrc, Player, Server};
use crate::record::positions;
use crate::ruleset::{Compiled, Starter};
use crate::stage::{Stage, StageSet};
use crate::{
    Command, Engine, Error, Event, Field, Hooks, Kind, Record, Rules, Ruleset, Simulation, Typed,
    Value, World,
};

/// GoldSrc's stages, in the order of a tick.
const STAGES: [Stage; 22] = [
    Stage::Command,
    Stage::Timers,
    Stage::View,
    Stage::Water,
    Stage::GroundProbe,
    Stage::Landing,
    Stage::Duck,
    Stage::HullChange,
    Stage::Gravity,
    Stage::JumpInput,
    Stage::Jump,
    Stage::Friction,
    Stage::Accelerate,
    Stage::Steer,
    Stage::Slide,
    Stage::Step,
    Stage::Contact,
    Stage::Crease,
    Stage::StepDown,
    Stage::Moved,
    Stage::Teleport,
    Stage::FallDamage,
];

/// The first columns: the components of the player's origin and velocity.
const MOTION: &[Field] = &[
    Field::new("x", Kind::Float, "The origin's x."),
    Field::new("y", Kind::Float, "The origin's y."),
    Field::new("z", Kind::Float, "The origin's z."),
    Field::new("vx", Kind::Float, "The velocity's x, in units a second."),
    Field::new("vy", Kind::Float, "The velocity's y, in units a second."),
    Field::new("vz", Kind::Float, "The velocity's z, in units a second."),
];
/// The player's fields that are columns before those of the rules' memory, in order.
const EARLY_COLUMNS: &[usize] = &positions(
    Player::FIELDS,
    ["on_ground", "ducked", "health", "in_duck", "duck_ms"],
);
/// Those that are columns after it.
const LATE_COLUMNS: &[usize] = &positions(
    Player::FIELDS,
    ["fall_speed", "water_level", "water_jump_ms", "on_ladder"],
);

/// The rules `R` over GoldSrc's mechanics, for tools.
#[must_use]
pub fn ruleset<R: Rules<GoldSrc>>() -> impl Ruleset {
    let start: Starter = |world, setup| Ok(Box::new(Server::<R>::new(world, setup)?));
    Compiled::new::<GoldSrc, R>(Engine::GoldSrc, &STAGES, Player::FIELDS, start)
}

/// The state columns of a recording, with those of the rules' memory in their place.
pub(super) fn columns<R: Rules<GoldSrc>>() -> Vec<Field> {
    let remembered = R::Memory::default().fields();
    let sources = Source::all::<R>();
    let fields = sources.map(|source| match source {
        Source::Origin(axis) => &MOTION[axis],
        Source::Velocity(axis) => &MOTION[3 + axis],
        Source::Player(field) => &Player::FIELDS[field],
        Source::Memory(field) => &remembered[field],
    });
    fields.cloned().collect()
}

/// Where a column's value is kept.
enum Source {
    Origin(usize),
    Velocity(usize),
    Player(usize),
    Memory(usize),
}

impl Source {
    /// The source of every column, in order.
    fn all<R: Rules<GoldSrc>>() -> impl Iterator<Item = Self> {
        let player = |fields: &'static [usize]| fields.iter().copied().map(Self::Player);
        let motion = (0..3).map(Self::Origin).chain((0..3).map(Self::Velocity));
        let remembered = R::Memory::default().fields();
        let (between, last) = match R::GOLDSRC.last_columns {
            None => (0..remembered.len(), &[][..]),
            Some(names) => (0..0, names),
        };
        let position = |name: &&str| remembered.iter().position(|field| field.name == *name);
        let early = motion.chain(player(EARLY_COLUMNS));
        let late = player(LATE_COLUMNS).chain(last.iter().filter_map(position).map(Self::Memory));
        early.chain(between.map(Self::Memory)).chain(late)
    }
}

impl<R: Rules<GoldSrc>> Simulation for Server<R> {
    fn tick(
        &mut self,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut dyn Hooks,
    ) -> Result<(), Error> {
        match hooks.stages() {
            StageSet::NONE => self.tick(world, commands),
            _ => self.tick_with(world, commands, hooks),
        }
    }

    fn events(&self) -> &[Event] {
        self.events()
    }

    fn columns(&self) -> &[Field] {
        &self.columns
    }

    fn read(&self, column: usize) -> Value {
        let (player, memory) = (&self.state.player, &self.state.memory);
        match Source::all::<R>().nth(column) {
            Some(Source::Origin(axis)) => Value::Float(player.origin[axis]),
            Some(Source::Velocity(axis)) => Value::Float(player.velocity[axis]),
            Some(Source::Player(field)) => player.get(field),
            Some(Source::Memory(field)) => memory.get(field),
            None => Value::Absent,
        }
    }

    fn write(&mut self, column: usize, value: Value) -> Result<(), Error> {
        let (player, memory) = (&mut self.state.player, &mut self.state.memory);
        let number = || f32::from_value(value).ok_or_else(|| MOTION[column].refuse(value));
        let posture = |player: &Player| (player.ducked, player.in_duck, player.duck_ms);
        let old_posture = posture(player);
        match Source::all::<R>().nth(column) {
            Some(Source::Origin(axis)) => player.origin[axis] = number()?,
            Some(Source::Velocity(axis)) => player.velocity[axis] = number()?,
            Some(Source::Player(field)) => player.set(field, value)?,
            Some(Source::Memory(field)) => memory.set(field, value)?,
            None => return Err(Error::Value(format!("there is no column {column}"))),
        }
        // The eyes have no column, but the water level depends on them.
        if posture(player) != old_posture {
            player.place_eyes();
        }
        Ok(())
    }

    fn fork(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error> {
        self.restore(saved.downcast::<Self>()?.state())
    }
}
