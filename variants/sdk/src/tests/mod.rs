//! These are inside the crate because they look at the ABI's own types.

#[cfg(feature = "loader")]
mod conventions;
pub mod header;
mod round_trip;
#[cfg(all(feature = "loader", unix))]
mod versions;
