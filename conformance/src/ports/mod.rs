//! Other people's implementations: running them as child processes, and finding what they do wrong.

mod adapter;
mod diagnosis;
mod supervisor;

pub use adapter::check_adapter_line;
pub(crate) use adapter::{Adapter, Feature, Needs, PortSpace, plain};
pub(crate) use diagnosis::diagnose;
pub use supervisor::{Lifetime, Silence, Supervised};
