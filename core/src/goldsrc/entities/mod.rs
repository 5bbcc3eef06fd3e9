//! Map entities.

#[allow(dead_code)]
mod keys;
mod survey;

pub use survey::{spawn_points, unsupported};
