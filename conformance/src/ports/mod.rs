//! Other people's implementations: running them as child processes, and finding what they do wrong.

mod adapter;
mod diagnosis;
mod supervisor;

pub use adapter::check_adapter_line;
pub(crate) use adapter::{Adapter, Differences, Feature, KeptMistake, Needs, PortSpace, plain};
pub use diagnosis::{Feel, Findings, FoundMistake, Slip, SlipKind, Unexplained, WrongConstant};
pub(crate) use diagnosis::{diagnose, diagnose_log, diagnose_port};
pub use supervisor::{Lifetime, Silence, Supervised};
