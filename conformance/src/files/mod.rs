//! Reading and writing files, the same way for every format.

mod place;
mod text;
mod write;
pub(crate) mod yaml;

pub use place::{EmbeddedFiles, Place};
pub(crate) use write::OUR_MARK;
pub use write::{Existing, write_whole};
