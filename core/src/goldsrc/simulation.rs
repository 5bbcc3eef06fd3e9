//! The server as tools see it.

use std::marker::PhantomData;

use super::{GoldSrc, Player, Server};
use crate::stage::{Stage, StageSet};
use crate::{
    Command, Description, Engine, Error, Event, Field, Hooks, Kind, Record, Rules, Ruleset, Setup,
    Simulation, Tuning, Typed, Value, World,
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

/// The first columns: the parts of the player's first two fields.
const MOTION: [Field; 6] = [
    Field::new("x", Kind::Float, "The origin's x."),
    Field::new("y", Kind::Float, "The origin's y."),
    Field::new("z", Kind::Float, "The origin's z."),
    Field::new("vx", Kind::Float, "The velocity's x, in units a second."),
    Field::new("vy", Kind::Float, "The velocity's y, in units a second."),
    Field::new("vz", Kind::Float, "The velocity's z, in units a second."),
];
/// The player's fields whose columns come before those of the rules, and after them.
const EARLY_FIELDS: std::ops::Range<usize> = 2..7;
const LATE_FIELDS: std::ops::Range<usize> = 7..11;

/// The rules `R` over GoldSrc's mechanics, for tools.
#[must_use]
pub fn ruleset<R: Rules<GoldSrc>>() -> impl Ruleset {
    let remembered = R::Memory::default().fields();
    BuiltIn::<R> {
        description: Description {
            name: R::NAME.to_owned(),
            engine: Engine::GoldSrc,
            cvars: [R::settings().cvars(), R::default().cvars()].concat(),
            stages: STAGES.to_vec(),
            fields: [Player::FIELDS, remembered].concat(),
        },
        rules: PhantomData,
    }
}

struct BuiltIn<R> {
    description: Description,
    rules: PhantomData<R>,
}

impl<R: Rules<GoldSrc>> Ruleset for BuiltIn<R> {
    fn description(&self) -> &Description {
        &self.description
    }

    fn start(&self, world: &mut dyn World, setup: &Setup) -> Result<Box<dyn Simulation>, Error> {
        Ok(Box::new(Server::<R>::new(world, setup)?))
    }
}

/// The state columns of a recording, with those of the rules' memory in their place.
pub(super) fn columns(remembered: &[Field]) -> Vec<Field> {
    let [early, late] = [EARLY_FIELDS, LATE_FIELDS].map(|range| &Player::FIELDS[range]);
    [&MOTION, early, remembered, late].concat()
}

/// Where a column's value is kept.
enum Source {
    Origin(usize),
    Velocity(usize),
    Player(usize),
    Memory(usize),
}

impl Source {
    fn of(column: usize, memory: &impl Record) -> Option<Self> {
        let sources = (0..3).map(Self::Origin).chain((0..3).map(Self::Velocity));
        let sources = sources.chain(EARLY_FIELDS.map(Self::Player));
        let sources = sources.chain((0..memory.fields().len()).map(Self::Memory));
        sources.chain(LATE_FIELDS.map(Self::Player)).nth(column)
    }
}

impl<R: Rules<GoldSrc>> Simulation for Server<R> {
    fn tick(
        &mut self,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut dyn Hooks,
    ) -> Result<(), Error> {
        if hooks.stages() == StageSet::NONE {
            self.tick(world, commands)
        } else {
            self.tick_with(world, commands, hooks)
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
        match Source::of(column, memory) {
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
        match Source::of(column, memory) {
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
