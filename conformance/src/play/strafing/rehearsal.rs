//! A copy of a game, in which a command can be tried before it is played.

use strafekit_core::{Command, ModInput, NoHooks, Simulation, Value, Vec3, World};

use crate::play::MOTION;
use crate::source::{Error, Result};

/// Where the first player is, and is going.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub origin: Vec3,
    pub velocity: Vec3,
    pub on_ground: bool,
}

/// A fork of a simulation. Nothing that is played in it reaches the original.
pub(crate) struct Rehearsal<'a> {
    world: &'a mut dyn World,
    now: Box<dyn Simulation>,
    /// Where commands are tried.
    spare: Box<dyn Simulation>,
    /// The positions of the [`MOTION`] columns.
    columns: [usize; MOTION.len()],
    /// The mods' buttons and commands that go with every tick.
    mod_inputs: &'a [ModInput],
}

impl<'a> Rehearsal<'a> {
    pub fn new(simulation: &dyn Simulation, world: &'a mut dyn World) -> Result<Self> {
        let mut columns = [0; MOTION.len()];
        for (column, name) in columns.iter_mut().zip(MOTION) {
            let found = simulation.columns().iter().position(|it| it.name == name);
            let lacking = || Error::new(format!("strafing needs the column `{name}`"));
            *column = found.ok_or_else(lacking)?;
        }
        Ok(Self {
            world,
            now: simulation.fork(),
            spare: simulation.fork(),
            columns,
            mod_inputs: &[],
        })
    }

    pub fn with_mod_inputs(self, mod_inputs: &'a [ModInput]) -> Self {
        Self { mod_inputs, ..self }
    }

    /// A rehearsal that goes on from here, and leaves this one as it is.
    pub fn branch(&mut self) -> Rehearsal<'_> {
        Rehearsal {
            world: &mut *self.world,
            now: self.now.fork(),
            spare: self.now.fork(),
            columns: self.columns,
            mod_inputs: self.mod_inputs,
        }
    }

    pub fn motion(&self) -> Motion {
        self.motion_in(&*self.now)
    }

    /// The game as it is.
    pub fn simulation(&self) -> &dyn Simulation {
        &*self.now
    }

    /// Takes up the state of another fork of the same game.
    pub fn go_to(&mut self, state: &dyn Simulation) -> Result<()> {
        Ok(self.now.restore(state)?)
    }

    /// Puts the player elsewhere, or gives the player another velocity.
    pub fn place(&mut self, origin: Vec3, velocity: Vec3) -> Result<()> {
        let parts = origin.to_array().into_iter().chain(velocity.to_array());
        for (column, part) in self.columns.into_iter().zip(parts) {
            self.now.write(column, Value::Float(part))?;
        }
        Ok(())
    }

    /// What a command would lead to.
    pub fn motion_after(&mut self, command: Command) -> Result<Motion> {
        self.try_out(command)?;
        Ok(self.motion_in(&*self.spare))
    }

    /// The horizontal velocity that a command would lead to.
    pub fn velocity_after(&mut self, command: Command) -> Result<Vec3> {
        self.try_out(command)?;
        let [_, _, _, vx, vy, ..] = self.columns;
        let spare = &*self.spare;
        Ok(Vec3::new(number(spare, vx), number(spare, vy), 0.0))
    }

    pub fn play(&mut self, command: Command) -> Result<Motion> {
        tick(&mut *self.now, self.world, command, self.mod_inputs)?;
        Ok(self.motion())
    }

    fn try_out(&mut self, command: Command) -> Result<()> {
        self.spare.restore(&*self.now)?;
        tick(&mut *self.spare, self.world, command, self.mod_inputs)
    }

    fn motion_in(&self, simulation: &dyn Simulation) -> Motion {
        let [x, y, z, vx, vy, vz, on_ground] = self.columns;
        let read = |column| number(simulation, column);
        Motion {
            origin: Vec3::new(read(x), read(y), read(z)),
            velocity: Vec3::new(read(vx), read(vy), read(vz)),
            on_ground: simulation.read(on_ground) == Value::Flag(true),
        }
    }
}

fn tick(
    simulation: &mut dyn Simulation,
    world: &mut dyn World,
    command: Command,
    mod_inputs: &[ModInput],
) -> Result<()> {
    for input in mod_inputs {
        simulation.give(0, input)?;
    }
    Ok(simulation.tick(world, &[command], &mut NoHooks)?)
}

fn number(simulation: &dyn Simulation, column: usize) -> f32 {
    simulation.read(column).number().unwrap_or(0.0) as f32
}
