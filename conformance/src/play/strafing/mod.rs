//! Strafing, with keys and angles that are chosen by trying them.
//!
//! Nothing here knows how a ruleset accelerates, so it holds under any mod or cvar. To pick one
//! tick's best strafe, make a [`Rehearsal`] of the game and ask [`Strafer::toward`].

mod advice;
pub(crate) mod angles;
mod peak;
mod rehearsal;
mod step;
mod strafer;
mod zigzag;

pub(crate) use rehearsal::{Motion, Rehearsal};
pub(super) use step::Strafing;
pub(crate) use strafer::{KeyStrength, MoveKeys, Strafer, side_toward};
pub(crate) use zigzag::{Pattern, SWINGS, Zigzag};
