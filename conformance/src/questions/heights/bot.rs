//! A player who can try a tick before playing it, and who remembers the keys but not the states.

use strafekit_core::{Command, Engine, Event, EventKind, NoHooks, Simulation, World};

use crate::format::{Trick, profile};
use crate::play::{Playback, Trial};
use crate::source::{Error, Result};

/// How long anything is waited for, in milliseconds of the game.
const TIMEOUT_MS: i32 = 60_000;

/// Nearly as far down as Quake 3 lets a player look, in degrees.
pub(super) const STEEPEST_PITCH: f32 = 87.8;

/// The keys of one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Keys {
    /// The move value, in the game's own scale.
    pub forward: f32,
    pub jump: bool,
    pub duck: bool,
    /// The player looks at the ground, and fires.
    pub fires: bool,
}

impl Keys {
    pub const NONE: Self = Self {
        forward: 0.0,
        jump: false,
        duck: false,
        fires: false,
    };
    pub const JUMP: Self = Self::NONE.and_jump();
    pub const DUCK: Self = Self {
        duck: true,
        ..Self::NONE
    };

    pub const fn and_jump(self) -> Self {
        Self { jump: true, ..self }
    }

    pub const fn and_fire(self) -> Self {
        Self {
            fires: true,
            ..self
        }
    }

    pub const fn pushing(self, forward: f32) -> Self {
        Self { forward, ..self }
    }

    /// The command that a case makes of these keys. `full` is that of a held forward key.
    pub fn command(self, full: Command, engine: Engine) -> Command {
        let mut command = full;
        command.forward = self.forward;
        if self.fires {
            (command.attack, command.pitch) = (true, STEEPEST_PITCH);
        }
        (profile(engine).press)(&mut command, self.jump, self.duck);
        command
    }
}

/// Some ticks with the same keys.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub keys: Keys,
    pub ticks: u32,
    /// What the player is doing, for the reader of a saved case.
    pub purpose: &'static str,
}

/// Why a fall is not played to its end.
pub(super) enum Stop {
    NoFall,
    OutOfReach,
    GaveUp(&'static str),
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// The columns that a bot steers by.
#[derive(Clone, Copy)]
pub(super) enum Column {
    X,
    Z,
    Vx,
    Vz,
    OnGround,
    Ducked,
}

/// The name of each [`Column`]'s column.
const COLUMN_NAMES: [&str; 6] = ["x", "z", "vx", "vz", "on_ground", "ducked"];

/// A view of the player between two ticks.
#[derive(Clone, Copy)]
pub(super) struct PlayerView<'a> {
    simulation: &'a dyn Simulation,
    columns: [usize; COLUMN_NAMES.len()],
}

impl<'a> PlayerView<'a> {
    pub fn read(self, column: Column) -> f32 {
        let value = self.simulation.read(self.columns[column as usize]);
        value.number().unwrap_or(0.0) as f32
    }

    pub fn is(self, column: Column) -> bool {
        self.read(column) != 0.0
    }

    /// The last tick's events of one kind.
    pub fn events(self, kind: EventKind) -> impl Iterator<Item = &'a Event> {
        let events = self.simulation.events().iter();
        events.filter(move |event| event.kind == kind)
    }
}

pub(super) struct Bot<'a> {
    trial: &'a Trial,
    /// The command of a held forward key.
    full: Command,
    columns: [usize; COLUMN_NAMES.len()],
    world: Box<dyn World + Send>,
    now: Box<dyn Simulation>,
    /// Where tries are played. Just after a step, it is the state before that step.
    spare: Box<dyn Simulation>,
    steps: Vec<Step>,
    /// The whole ticks since the player was last on the ground.
    pub air_ticks: u32,
}

impl<'a> Bot<'a> {
    pub fn new(trial: &'a Trial, full: Command) -> Result<Self> {
        let (now, world) = trial.start()?;
        let mut columns = [0; COLUMN_NAMES.len()];
        for (column, name) in columns.iter_mut().zip(COLUMN_NAMES) {
            let found = now.columns().iter().position(|field| field.name == name);
            let lacking = || Error::new(format!("the ruleset has no column `{name}`"));
            *column = found.ok_or_else(lacking)?;
        }
        Ok(Self {
            trial,
            full,
            columns,
            world,
            spare: now.fork(),
            now,
            steps: Vec::new(),
            air_ticks: 0,
        })
    }

    /// A second bot, who goes on from here.
    pub fn fork(&self) -> Self {
        Self {
            world: self.trial.level.world(),
            now: self.now.fork(),
            spare: self.spare.fork(),
            steps: self.steps.clone(),
            ..*self
        }
    }

    pub fn engine(&self) -> Engine {
        self.trial.engine()
    }

    /// The move value of a held key.
    pub fn key(&self) -> f32 {
        self.full.forward
    }

    /// The most ticks to wait for anything.
    pub fn timeout_ticks(&self) -> i32 {
        TIMEOUT_MS / self.full.msec.max(1)
    }

    pub fn player(&self) -> PlayerView<'_> {
        let (simulation, columns) = (&*self.now, self.columns);
        PlayerView {
            simulation,
            columns,
        }
    }

    /// What a tick of these keys would lead to.
    pub fn attempt(&mut self, keys: Keys) -> Result<PlayerView<'_>> {
        let command = keys.command(self.full, self.engine());
        self.spare.restore(&*self.now)?;
        self.spare
            .tick(&mut *self.world, &[command], &mut NoHooks)?;
        let (simulation, columns) = (&*self.spare, self.columns);
        Ok(PlayerView {
            simulation,
            columns,
        })
    }

    /// Plays a tick.
    pub fn step(&mut self, keys: Keys, purpose: &'static str) -> Result<()> {
        // The player starts at rest on the ledge, though only the first tick finds that out.
        let grounded = self.steps.is_empty() || self.player().is(Column::OnGround);
        self.air_ticks = if grounded { 0 } else { self.air_ticks + 1 };
        self.attempt(keys)?;
        std::mem::swap(&mut self.now, &mut self.spare);
        match self.steps.last_mut() {
            Some(last) if last.keys == keys && last.purpose == purpose => last.ticks += 1,
            _ => self.steps.push(Step {
                keys,
                ticks: 1,
                purpose,
            }),
        }
        Ok(())
    }

    /// Holds keys for a tick or more, until something is so.
    pub fn hold(
        &mut self,
        keys: Keys,
        purpose: &'static str,
        until: impl Fn(PlayerView) -> bool,
    ) -> Result<(), Stop> {
        for _ in 0..self.timeout_ticks() {
            self.step(keys, purpose)?;
            if until(self.player()) {
                return Ok(());
            }
        }
        Err(Stop::GaveUp("a move is not over in a minute"))
    }

    pub fn land(&mut self, keys: Keys, purpose: &'static str) -> Result<(), Stop> {
        self.hold(keys, purpose, |player| player.is(Column::OnGround))
    }

    /// The tricks that the detectors see on the last step, or on the last of `further` ticks after
    /// it. It must follow that step at once. Recording is slow, so only these ticks are recorded.
    pub fn tricks_after(&self, further: &[Keys]) -> Result<Vec<Trick>> {
        let (engine, world) = (self.engine(), self.trial.level.world());
        let mut playback = Playback::new(engine, self.spare.fork(), world);
        let last = self.steps.last().map(|step| &step.keys);
        for keys in last.into_iter().chain(further) {
            playback.step(keys.command(self.full, engine))?;
        }
        let last = playback.run.ticks.pop();
        Ok(last.map(|tick| tick.tricks).unwrap_or_default())
    }

    /// The inputs so far.
    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
