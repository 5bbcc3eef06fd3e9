//! Worlds and runs as the viewer reads them, in the playground and in reports alike.

mod edges;
mod pack;
mod replay;
mod replays;
mod scenery;
mod sheet;

pub(crate) use replay::Parting;
pub use replay::Replay;
pub use replays::{Replays, RowReplay};
pub use scenery::Scenery;
pub(crate) use sheet::{Happenings, Sheet};
