//! Where text and bytes come from and go to, the same way for every format, and what an error is.

mod archive;
mod deprecated;
mod disk;
mod error;
pub mod limits;
mod lock;
mod memory;
mod overlay;
mod place;
mod text;
mod warnings;
mod watch;
mod write;
pub(crate) mod yaml;

pub(crate) use disk::Seekable;
pub use error::{Error, Result};
pub(crate) use lock::Lock;
pub use overlay::Overlay;
pub(crate) use place::relative;
pub use place::{EmbeddedFiles, Place};
pub(crate) use text::{printable, printable_line};
pub(crate) use warnings::JobWarnings;
pub use warnings::Warnings;
pub use watch::Watched;
pub(crate) use write::OUR_MARK;
pub use write::{Existing, write_whole};
