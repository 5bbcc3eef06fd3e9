//! Reading and writing files, the same way for every format.

mod place;
mod text;
mod watch;
mod write;
pub(crate) mod yaml;

pub(crate) use place::relative;
pub use place::{EmbeddedFiles, Place};
pub use watch::Watched;
pub(crate) use write::OUR_MARK;
pub use write::{Existing, write_whole};
