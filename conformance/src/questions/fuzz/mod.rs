//! Looking for the differences that no recording reaches.
//!
//! A [`Search`] makes up short scenarios within a port's [`Scope`], and plays each under the
//! original ruleset. That gives a case with a recording, which the caller has the port judged on,
//! by [`CaseFiles::judge`], in this process or in another. A case that fails is shrunk, and the
//! shortest of each kind is kept.

mod case_files;
mod events;
mod generate;
mod grouping;
mod hull_order;
mod reference;
mod rounding;
mod scenario;
mod scope;
mod search;
mod shrink;

pub use case_files::{CaseFiles, Fault, Judgement};
pub use events::WrongEvent;
pub use grouping::Finding;
pub use scope::Scope;
pub use search::{Report, Search};
