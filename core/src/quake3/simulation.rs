//! The Quake 3 server as tools see it: a [`Ruleset`] and its [`Simulation`].

use std::marker::PhantomData;

use super::{Player, Quake3, Server};
use crate::stage::{Stage, StageSet};
use crate::{
    Command, Description, Engine, Error, Event, Field, Hooks, Record, Rules, Ruleset, Setup,
    Simulation, Tuning, Value, Weapon, World,
};

/// The ruleset that runs the Quake 3 mechanics under the rules `R`.
#[must_use]
pub fn ruleset<R: Rules<Quake3>>() -> impl Ruleset {
    let description = Description {
        name: R::NAME.to_owned(),
        engine: Engine::Quake3,
        cvars: [R::settings().cvars(), R::default().cvars()].concat(),
        stages: Stage::ALL.to_vec(),
        fields: [Player::FIELDS, R::Memory::default().fields()].concat(),
    };
    Described::<R>(description, PhantomData)
}

struct Described<R>(Description, PhantomData<R>);

impl<R: Rules<Quake3>> Ruleset for Described<R> {
    fn description(&self) -> &Description {
        &self.0
    }

    fn start(&self, world: &mut dyn World, setup: &Setup) -> Result<Box<dyn Simulation>, Error> {
        Ok(Box::new(Server::<R>::new(world, setup)?))
    }
}

impl<R: Rules<Quake3>> Simulation for Server<R> {
    fn tick(
        &mut self,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut dyn Hooks,
    ) -> Result<(), Error> {
        match hooks.stages() {
            StageSet::NONE => Self::tick(self, world, commands),
            _ => self.tick_with(world, commands, hooks),
        }
    }

    fn events(&self) -> &[Event] {
        Self::events(self)
    }

    fn columns(&self) -> &[Field] {
        &self.fixed.columns.fields
    }

    fn read(&self, column: usize) -> Value {
        (self.fixed.columns).read(column, &self.state, &self.fixed.layout)
    }

    fn write(&mut self, column: usize, value: Value) -> Result<(), Error> {
        (self.fixed.columns).write(column, value, &mut self.state, &self.fixed.layout)
    }

    fn selection(&self) -> Weapon {
        self.player().selection
    }

    fn fork(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error> {
        Self::restore(self, saved.downcast::<Self>()?.state())
    }
}
