//! The Quake 3 server as tools see it: a [`Ruleset`] and its [`Simulation`].

use std::sync::Arc;

use glam::Vec3;

use super::columns::write_player_field;
use super::{Player, Quake3, Server, State};
use crate::any_server::no_player;
use crate::ruleset::{Compiled, Starter};
use crate::save::{Identity, Reader, Writer, require};
use crate::stage::{Stage, StageSet};
use crate::{
    AnyServer, Command, CvarChange, Engine, Error, Event, Field, Hooks, Record, Rules, Ruleset,
    Simulation, Value, Weapon, World,
};

/// The ruleset that runs the Quake 3 mechanics under the rules `R`.
#[must_use]
pub fn ruleset<R: Rules<Quake3>>() -> impl Ruleset {
    let start: Starter = |world, setup| Ok(Box::new(Server::<R>::new(world, setup)?));
    Compiled::new::<Quake3, R>(Engine::Quake3, Stage::ALL, Player::FIELDS, start)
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

    fn set_cvar(&mut self, change: &CvarChange) -> Result<(), Error> {
        self.settings().check_change(change)?;
        self.cvars = Arc::new(self.cvars.after(change, self.shared.layout.players)?);
        self.discard_scratch();
        Ok(())
    }

    fn cvar_changes(&self) -> &[CvarChange] {
        &self.cvars.changes
    }

    fn move_platform(&mut self, platform: usize, goal: Vec3) -> Result<(), Error> {
        Self::move_platform(self, platform, goal)
    }

    fn platform_origin(&self, platform: usize) -> Option<Vec3> {
        Self::platform_origin(self, platform)
    }

    fn discard_caches(&mut self) -> Result<(), Error> {
        self.discard_scratch();
        Ok(())
    }

    fn events(&self) -> &[Event] {
        Self::events(self)
    }

    fn projectiles(&self) -> Vec<crate::ProjectileInfo> {
        let all = self.state.projectiles();
        all.map(|it| crate::ProjectileInfo::new(it.weapon.name(), it.owner.into(), it.position))
            .collect()
    }

    fn changed_hull(&self) -> Option<(crate::Bounds, f32)> {
        let player = self.player();
        (player.hulls.is_changed).then(|| (player.shape(), player.eye_height))
    }

    fn columns(&self) -> &[Field] {
        &self.shared.columns.fields
    }

    fn read(&self, column: usize) -> Value {
        (self.shared.columns).read(column, &self.state, &self.shared.layout)
    }

    fn write(&mut self, column: usize, value: Value) -> Result<(), Error> {
        (self.shared.columns).write(column, value, &mut self.state, &self.shared.layout)
    }

    fn field(&self, player: usize, field: usize) -> Value {
        let client = self.state.clients.get(player);
        client.map_or(Value::Absent, |it| {
            match field.checked_sub(Player::FIELDS.len()) {
                None => it.player.get(field),
                Some(remembered) => it.memory.get(remembered),
            }
        })
    }

    fn set_field(&mut self, player: usize, field: usize, value: Value) -> Result<(), Error> {
        let client = self
            .state
            .clients
            .get_mut(player)
            .ok_or_else(|| no_player(player))?;
        match field.checked_sub(Player::FIELDS.len()) {
            None => write_player_field(&mut self.state, player, field, value),
            Some(remembered) => client.memory.set(remembered, value),
        }
    }

    fn server(&self) -> Option<&dyn AnyServer> {
        Some(self)
    }

    fn server_mut(&mut self) -> Option<&mut dyn AnyServer> {
        Some(self)
    }

    fn state_without_columns(&self, values: &mut Vec<Value>) {
        values.extend(
            self.state
                .projectiles()
                .map(|it| Value::Vector(it.position)),
        );
    }

    fn selection(&self) -> Weapon {
        self.player().selection
    }

    fn fork(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error> {
        self.shared.identity.check(saved.identity())?;
        let saved = saved.downcast::<Self>()?;
        Self::restore(self, saved.state())?;
        if self.cvars.go_back_to(&saved.cvars) {
            self.discard_scratch();
        }
        Ok(())
    }

    fn identity(&self) -> Option<&Identity> {
        Some(&self.shared.identity)
    }

    fn write_state(&self, writer: &mut Writer) -> Result<(), Error> {
        writer.cvar_changes(&self.cvars.changes)?;
        self.state.write(writer)
    }

    fn read_state(&mut self, reader: &mut Reader) -> Result<(), Error> {
        let cvars = self.cvars.read(reader, self.shared.layout.players)?;
        let is_allowed = |change| self.settings().check_change(change).is_ok();
        require(cvars.changes.iter().all(is_allowed), "a changed cvar")?;
        self.cvars = Arc::new(cvars);
        let state = State::read(reader, &self.state, &self.shared.layout)?;
        Self::restore(self, &state)
    }
}
