//! What jump statistics read of one tick.

use strafekit_core::{Command, Event, EventKind, Simulation, Value, Vec3};

use crate::format::demo::Frame;
use crate::play::Run;

/// The water level from which a player swims.
const WAIST_DEEP: i32 = 2;

/// A tick's command and the first player's state after it, for a [`JumpMeter`](super::JumpMeter).
#[derive(Clone, Copy, Debug)]
pub struct JumpSample {
    pub(super) command: Command,
    pub(super) origin: Vec3,
    pub(super) velocity: Vec3,
    pub(super) on_ground: bool,
    pub(super) on_ladder: bool,
    pub(super) ducked: bool,
    pub(super) swims: bool,
    pub(super) jumped: bool,
    pub(super) is_pushed: bool,
    /// The player did not get here by moving: a teleport, a death or a respawn.
    pub(super) is_displaced: bool,
}

impl JumpSample {
    /// A tick of a run, from 1. Tick 0 is the start.
    #[must_use]
    pub fn of(run: &Run, tick: usize) -> Self {
        let value = |name: &str| run.value(tick, name);
        match tick.checked_sub(1).map(|index| &run.ticks[index]) {
            Some(played) => Self::new(played.command, value, &played.events),
            None => Self::new(Command::default(), value, &[]),
        }
    }

    /// The tick that a simulation has just played with `command`, or else its start.
    #[must_use]
    pub fn read(simulation: &dyn Simulation, command: Command) -> Self {
        let value = |name: &str| {
            let column = simulation.columns().iter().position(|it| it.name == name);
            column.map_or(Value::Absent, |column| simulation.read(column))
        };
        Self::new(command, value, simulation.events())
    }

    pub(crate) fn of_frame(now: &Frame, before: &Frame) -> Self {
        Self {
            command: now.command,
            origin: now.origin,
            velocity: now.velocity,
            on_ground: now.on_ground,
            on_ladder: false,
            ducked: now.ducked,
            swims: now.water_level >= WAIST_DEEP,
            jumped: now.jumped,
            is_pushed: now.is_knocked_from(before),
            is_displaced: before.is_out_of_play
                || now.is_out_of_play
                || now.is_teleported_from(before),
        }
    }

    fn new(command: Command, value: impl Fn(&str) -> Value, events: &[Event]) -> Self {
        use EventKind::{Death, Jump, JumpPad, Knockback, Respawn, Teleport};
        let number = |name| value(name).number().unwrap_or(0.0) as f32;
        let is = |name| value(name) == Value::Flag(true);
        let has = |kinds: &[EventKind]| {
            let mut own = events.iter().filter(|event| event.player == 0);
            own.any(|event| kinds.contains(&event.kind))
        };
        Self {
            command,
            origin: Vec3::from(["x", "y", "z"].map(number)),
            velocity: Vec3::from(["vx", "vy", "vz"].map(number)),
            on_ground: is("on_ground"),
            on_ladder: is("on_ladder"),
            ducked: is("ducked"),
            swims: number("water_level") >= WAIST_DEEP as f32,
            jumped: has(&[Jump]),
            is_pushed: has(&[Knockback, JumpPad]),
            is_displaced: has(&[Teleport, Death, Respawn]),
        }
    }

    pub(super) fn speed(&self) -> f32 {
        self.velocity.truncate().length()
    }

    pub(super) fn seconds(&self) -> f32 {
        self.command.msec as f32 / 1000.0
    }
}
