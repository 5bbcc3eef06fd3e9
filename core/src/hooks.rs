//! How a mod changes a tick, at run time.

use glam::Vec3;

use crate::stage::{StageSet, Values};
use crate::{Action, Command, Error, Event, Trace, Value};

/// Whether a stage is carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Carry it out, with its values as they now are.
    Run,
    /// Leave it out.
    Skip,
}

/// Code that runs at [stages](crate::stage) of a tick, after the ruleset's own rules.
///
/// Hooks belong to the caller, so the same ones work over any ruleset that has their stages.
pub trait Hooks {
    /// The stages to be called at. It must not change during a tick.
    fn stages(&self) -> StageSet;

    /// Changes a stage's values or its player. It is not called for a stage that the rules skip.
    fn run(&mut self, values: Values<'_>, site: &mut dyn Site) -> Flow;
}

/// No hooks. A tick that is compiled for this type has no hook calls left in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoHooks;

impl Hooks for NoHooks {
    #[inline(always)]
    fn stages(&self) -> StageSet {
        StageSet::NONE
    }

    fn run(&mut self, _: Values<'_>, _: &mut dyn Site) -> Flow {
        Flow::Run
    }
}

/// What a hook sweeps through the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Probe {
    /// The player's present box, stopped by whatever stops the player.
    Player,
    /// A point, stopped by whatever stops a shot.
    Point,
}

/// What a hook can reach during a stage: the player concerned, the command and the world.
pub trait Site {
    /// Which player this is. The first is 0.
    fn player_index(&self) -> usize;

    /// A field of the player, by its position in [`Description::fields`](crate::Description).
    fn get(&self, field: usize) -> Value;

    /// Changes a field of the player.
    ///
    /// # Errors
    /// If there is no such field, or the value has another type.
    fn set(&mut self, field: usize, value: Value) -> Result<(), Error>;

    /// The player's input for this tick.
    fn command(&self) -> Command;

    /// The tick's length, in seconds.
    fn dt(&self) -> f32;

    /// Sweeps through the world, doors and other players included.
    fn sweep(&mut self, from: Vec3, to: Vec3, probe: Probe) -> Trace;

    /// Adds an event of this player's to the tick's.
    fn emit(&mut self, event: Event);

    /// Asks the engine to act on this player.
    ///
    /// # Errors
    /// Past [`Action::LIMIT`], if the engine cannot do this, or if the ruleset takes no actions.
    fn act(&mut self, _action: Action) -> Result<(), Error> {
        let message = "this ruleset takes no actions from mods";
        Err(Error::Unsupported(message.to_owned()))
    }

    /// The level's clock at the end of this tick, in milliseconds. A library may not tell it.
    fn clock_ms(&self) -> Option<i64> {
        None
    }

    /// During the `event` stage, the whole event. A library does not tell it.
    fn event(&self) -> Option<Event> {
        None
    }
}
