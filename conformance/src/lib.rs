//! The strafekit conformance suite: its case format, its runner and its verdicts.
//!
//! Data flows one way. A [`Suite`] finds [`Case`]s. A [`Runner`] gives each its ruleset, world and
//! cvars, which makes a [`Trial`]. Playing a trial gives a [`Run`], and judging that against a
//! [`Recording`], the case's expectations or its snapshot gives an [`Outcome`].
//!
//! The `strafekit` binary is the usual way in. This crate prints nothing.

mod adapter;
mod authored;
mod baseline;
mod benchmark;
mod case;
mod claims;
pub mod demo;
mod diagnosis;
mod difference;
mod error;
mod export;
mod files;
pub mod heights;
mod judge;
pub mod limits;
mod manual;
mod plot;
mod recording;
mod report;
mod rulesets;
mod run;
mod scorecard;
mod snapshot;
mod suite;
pub mod sweep;
mod tricks;

pub use adapter::check_adapter_line;
pub use authored::{Measure, Moment, Span};
pub(crate) use authored::{Program, Signal};
pub use baseline::{Baseline, Standing};
pub use benchmark::Benchmark;
pub use case::json_schema;
pub use case::{Case, Scene, Written};
pub(crate) use case::{Evidence, MapTerrain, Terrain, rest_height};
pub use claims::{Claim, ClaimVerdict, Register};
pub use diagnosis::{Diagnosis, Exam, Suspect, mistakes_page, rank_causes};
pub use difference::{Difference, Shift};
pub use error::{Error, Result};
pub use export::Export;
pub use files::{EmbeddedFiles, Existing, Place, Watched, write_whole};
pub use judge::{Comparison, Divergence, Failure, Outcome, Verdict};
pub use manual::events_page;
pub use plot::{Chart, Mark};
pub(crate) use recording::InputColumn;
pub use recording::{Given, Recording, to_csv};
pub use report::{Tally, json_report, junit_report, write_site};
pub use rulesets::{
    BUILT_IN, built_in, load_libraries_with, on_script_print, script_api_page, script_definitions,
};
pub use run::{Fit, Options, Plan, Playback, Run, Runner, Tick, Trial};
pub use scorecard::{Cluster, Kinship, Score, clusters, scorecard};
pub use snapshot::{Pending, SnapshotChange, Snapshots};
pub use suite::{Job, Selection, Suite};
pub use tricks::Trick;
