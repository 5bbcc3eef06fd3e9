//! The playground without its server and page: a [`Session`] takes the page's messages, and gives
//! those that go back.
//!
//! A game is played as a case. Its setting is a case's text, and each tick is a step of that
//! case, read and played as `conform` would. So a saved attempt replays to the same bits.

mod attempt;
mod course;
mod game;
mod head;
mod loader;
mod messages;
mod offers;
mod opening;
mod saving;
mod session;
mod stopwatch;
mod watching;

pub use attempt::{Journal, JournalEntry};
pub use opening::Opening;
pub use session::Session;
