//! What can change of one entity.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::firing::{Activator, Signal};
use super::names::Name;
use super::roster::{Roster, Slot};

/// What is in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Life {
    /// The entity that was spawned there.
    Present,
    /// That entity, removed. It responds to nothing, but its body stays until its next turn.
    Removed,
    Empty,
    /// A delay: it fires another entity's targets when its timer goes off.
    Delay,
}

/// What a mover is doing, and so what it does when its time is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// A door is shut, a button out, a plat at the bottom, or a train at its first corner.
    AtStart,
    Outbound,
    /// A door is open, a button in, a plat at the top, or a train at a later corner.
    AtEnd,
    Returning,
    /// A plat is at the top until it is fired, or a rotating brush keeps its spin.
    Idle,
    SpeedingUp,
    SlowingDown,
}

/// One shape serves every class, so that the state is a plain table. A class leaves alone the
/// fields that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub life: Life,
    /// Its body is there: a wall is not switched off or broken, a trigger not switched off.
    pub is_on: bool,
    /// Its origin, or the angles of a mover that turns.
    pub position: Vec3,
    /// How fast that changes, in units or degrees a second.
    pub velocity: Vec3,
    /// When it was last placed, as a count that only grows.
    pub placed: u64,
    /// It was solid and turned when it was last placed, so its reach is a cube.
    pub was_turned: bool,

    pub phase: Phase,
    /// A mover's own clock, in seconds. It runs only while something is due.
    pub clock: f32,
    /// When a mover's next action is due by that clock, or any other entity's timer by the level's.
    /// 0 if there is none.
    pub due: f32,
    /// The time on the level's clock that its class measures from, such as when a manager started
    /// or a slot was emptied.
    pub since: f32,

    pub target: Option<Name>,
    pub activator: Activator,
    /// The corner that a train is at or bound for, or the entity that a delay acts for.
    pub link: Option<Slot>,
    /// What a delay will send.
    pub signal: Signal,
    /// A counter's count, a manager's firings so far, a bit for each input of a multisource that is
    /// on, or a global's state.
    pub count: i32,
    /// A train's speed, in units a second.
    pub speed: f32,
    /// A train waits to be fired.
    pub is_halted: bool,
    /// A rotating door opens the other way, or a conveyor runs backward.
    pub is_reversed: bool,
    /// It has done what it does only once.
    pub is_spent: bool,
    /// A multisource has found its inputs.
    pub is_connected: bool,
}

impl Status {
    pub const AT_REST: Self = Self {
        life: Life::Present,
        is_on: true,
        position: Vec3::ZERO,
        velocity: Vec3::ZERO,
        placed: 0,
        was_turned: false,
        phase: Phase::AtStart,
        clock: 0.0,
        due: 0.0,
        since: 0.0,
        target: None,
        activator: Activator::Nobody,
        link: None,
        signal: Signal::Toggle,
        count: 0,
        speed: 0.0,
        is_halted: false,
        is_reversed: false,
        is_spent: false,
        is_connected: false,
    };

    #[inline]
    pub fn is_present(&self) -> bool {
        self.life == Life::Present
    }

    /// Whether its body takes part in anything.
    #[inline]
    pub fn has_body(&self) -> bool {
        self.is_on && matches!(self.life, Life::Present | Life::Removed)
    }

    /// Whether all that it refers to is in that roster.
    pub fn is_valid(&self, roster: &Roster) -> bool {
        self.target
            .is_none_or(|name| name.index() < roster.named.len())
            && self.link.is_none_or(|slot| roster.has(slot))
            && !matches!(self.activator, Activator::Entity(slot) if !roster.has(slot))
    }
}
