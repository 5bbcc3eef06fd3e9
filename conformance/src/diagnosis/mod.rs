//! From a failure to its likely cause: the known mistakes that do what the port did.

mod findings;

pub use findings::{Diagnosis, Suspect, rank_causes};
