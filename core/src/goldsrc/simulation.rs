//! The server as tools see it.

use std::sync::Arc;

use glam::Vec3;

use super::columns::Column;
use super::server::Fixed;
use super::{GoldSrc, Player, Server, State};
use crate::any_server::no_player;
use crate::ruleset::{Compiled, Starter};
use crate::save::{Identity, Reader, Writer};
use crate::stage::{Stage, StageSet};
use crate::{
    AnyServer, Command, CvarChange, Engine, Error, Event, Field, Hooks, Record, Rules, Ruleset,
    Simulation, Typed, Value, World,
};

/// GoldSrc's stages, in the order of a tick.
const STAGES: [Stage; 33] = [
    Stage::Spawn,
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
    Stage::SlideTry,
    Stage::Contact,
    Stage::Crease,
    Stage::Jam,
    Stage::StepDown,
    Stage::Moved,
    Stage::Touch,
    Stage::Teleport,
    Stage::Throw,
    Stage::Use,
    Stage::FallDamage,
    Stage::Splash,
    Stage::Knockback,
    Stage::Damage,
    Stage::FrameEnd,
    Stage::Happening,
];

/// The rules `R` over GoldSrc's mechanics, for tools.
#[must_use]
pub fn ruleset<R: Rules<GoldSrc>>() -> impl Ruleset {
    let start: Starter = |world, setup| Ok(Box::new(Server::<R>::new(world, setup)?));
    Compiled::new::<GoldSrc, R>(Engine::GoldSrc, &STAGES, Player::FIELDS, start)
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

    fn set_cvar(&mut self, change: &CvarChange) -> Result<(), Error> {
        self.cvars = Arc::new(self.cvars.after(change, 1)?);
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
        self.events()
    }

    fn columns(&self) -> &[Field] {
        let Fixed {
            roster,
            columns,
            fields,
            ..
        } = &*self.fixed;
        fields.get_or_init(|| columns.iter().map(|it| it.field::<R>(roster)).collect())
    }

    fn read(&self, column: usize) -> Value {
        let (player, roster) = (&self.state.player, &self.fixed.roster);
        match self.fixed.columns.get(column).copied() {
            Some(Column::Origin(axis)) => Value::Float(player.origin[axis]),
            Some(Column::Velocity(axis)) => Value::Float(player.velocity[axis]),
            Some(Column::Player(field)) => player.get(field),
            Some(Column::ExactHealth) => Value::Float(player.exact_health()),
            Some(Column::Memory(field)) => self.state.memory.get(field),
            Some(Column::Ground) if player.on_ground => Value::Int(
                player
                    .ground_body
                    .map_or(0, |slot| roster[slot].number() as i32),
            ),
            Some(Column::BaseVelocity(axis)) => Value::Float(player.base_velocity[axis]),
            Some(Column::Mover(slot, axis)) => {
                let status = self.scratch.status(roster, &self.state.entities, slot);
                Value::Float(status.position[axis])
            }
            Some(Column::Ground) | None => Value::Absent,
        }
    }

    fn write(&mut self, column: usize, value: Value) -> Result<(), Error> {
        let missing = || Error::Value(format!("there is no column {column}"));
        let column = *self.fixed.columns.get(column).ok_or_else(missing)?;
        let (player, roster) = (&mut self.state.player, &self.fixed.roster);
        let refusal = || column.field::<R>(roster).refuse(value);
        let number = || f32::from_value(value).ok_or_else(refusal);
        let posture = |player: &Player| (player.ducked, player.in_duck, player.duck_ms);
        let old_posture = posture(player);
        match column {
            Column::Origin(axis) => player.origin[axis] = number()?,
            Column::Velocity(axis) => player.velocity[axis] = number()?,
            Column::Player(field) => player.set(field, value)?,
            Column::ExactHealth => player.set_exact_health(number()?),
            Column::Memory(field) => self.state.memory.set(field, value)?,
            // In the air there is none, and `on_ground` says so.
            Column::Ground if value == Value::Absent => {}
            Column::Ground => {
                let model = i32::from_value(value).ok_or_else(refusal)?;
                player.ground_body = roster.solid_of_model(model as u32);
            }
            Column::BaseVelocity(axis) => player.base_velocity[axis] = number()?,
            Column::Mover(slot, axis) => {
                let number = number()?;
                return self.displace(slot, axis, number);
            }
        }
        // The eyes have no column, but the water level depends on them.
        if posture(player) != old_posture {
            player.place_eyes();
        }
        Ok(())
    }

    fn field(&self, player: usize, field: usize) -> Value {
        match (player, field.checked_sub(Player::FIELDS.len())) {
            (0, None) => self.state.player.get(field),
            (0, Some(remembered)) => self.state.memory.get(remembered),
            _ => Value::Absent,
        }
    }

    fn set_field(&mut self, player: usize, field: usize, value: Value) -> Result<(), Error> {
        match (player, field.checked_sub(Player::FIELDS.len())) {
            (0, None) => self.state.player.set(field, value),
            (0, Some(remembered)) => self.state.memory.set(remembered, value),
            _ => Err(no_player(player)),
        }
    }

    fn server(&self) -> Option<&dyn AnyServer> {
        Some(self)
    }

    fn server_mut(&mut self) -> Option<&mut dyn AnyServer> {
        Some(self)
    }

    fn state_without_columns(&self, values: &mut Vec<Value>) {
        let mut switched = Vec::from_iter(self.state.entities.switched_bodies(&self.fixed.roster));
        switched.sort_unstable();
        values.extend(switched.into_iter().map(|number| Value::Int(number as i32)));
    }

    fn fork(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error> {
        self.fixed.identity.check(saved.identity())?;
        let saved = saved.downcast::<Self>()?;
        Self::restore(self, saved.state())?;
        if self.cvars.go_back_to(&saved.cvars) {
            self.discard_scratch();
        }
        Ok(())
    }

    fn identity(&self) -> Option<&Identity> {
        Some(&self.fixed.identity)
    }

    fn write_state(&self, writer: &mut Writer) -> Result<(), Error> {
        writer.cvar_changes(&self.cvars.changes)?;
        self.state.write(writer)
    }

    fn read_state(&mut self, reader: &mut Reader) -> Result<(), Error> {
        self.cvars = Arc::new(self.cvars.read(reader, 1)?);
        let state = State::read(reader, &self.fixed.roster)?;
        Self::restore(self, &state)
    }
}
