//! These are inside the crate because they look at the ABI's own types.

pub mod header;
#[cfg(feature = "loader")]
mod round_trip;
#[cfg(all(feature = "loader", unix))]
mod versions;
