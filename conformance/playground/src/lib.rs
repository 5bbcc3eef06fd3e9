//! strafekit's local server, and the page in which movement is played and watched.
//!
//! A [`Server`] guards a [`Site`], and serves the files of `page/` beside it. The [`Playground`] is
//! the site of `strafekit play`. For pages that have no server, [`viewer_script`] is the viewer as
//! one classic script.
//!
//! This crate exists for the `strafekit` binary, and is no interface for other programs.

#![doc(hidden)]

mod guard;
mod http;
mod page;
mod playground;
mod server;

pub use http::{Request, Response};
pub use page::{REVIEW_PAGE, VIEWER_STYLE, report_script, viewer_script};
pub use playground::{Backend, POLL, Playground};
pub use server::{Server, Site, Socket};
