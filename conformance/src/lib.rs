//! The strafekit conformance suite: its case format, its runner and its verdicts.
//!
//! Data flows one way. A [`Suite`] finds [`Case`]s. A [`Runner`] gives each its ruleset, world and
//! cvars, which makes a [`Trial`]. Playing a trial gives a [`Run`], and judging that against a
//! [`Recording`], the case's expectations or its snapshot gives an [`Outcome`].
//!
//! The `strafekit` binary is the usual way in. This crate prints nothing, and needs no file: a
//! [`Scene`] can be built in code, and [`Place::in_memory`] supplies files from memory.

// The layers. Each uses only those above it, and never the names that are exported below.
mod source;

mod format;

mod play;

mod judge;

mod ports;

mod runner;

mod questions;

mod report;

pub use format::{
    Baseline, Case, Chart, Claim, ClaimVerdict, Comparison, Given, Job, Mark, Measure, Moment,
    Recording, Register, Scene, Selection, Span, Suite, Trick, Written, json_schema,
};
pub use judge::{
    Diagnosis, Divergence, Failure, Outcome, Pending, SnapshotChange, Snapshots, Standing, Suspect,
    Verdict, rank_causes,
};
#[allow(deprecated)]
pub use play::{BUILT_IN, load_libraries_with, on_script_print};
pub use play::{Environment, Fit, Options, Plan, Playback, Run, Tick, Trial, to_csv};
pub use play::{JumpMeter, JumpSample, JumpStats, JumpType, Landing, StrafeStats};
pub use ports::check_adapter_line;
pub use ports::{Feel, Findings, FoundMistake, Slip, SlipKind, Unexplained, WrongConstant};
// For the `strafekit` binary, and the pages that it serves or writes.
#[doc(hidden)]
pub use {play::view::Replay, play::view::Scenery, questions::playground};
#[doc(hidden)]
pub use {play::view::Replays, play::view::RowReplay, questions::Replayer};
#[doc(hidden)]
pub use {report::ViewerFiles, report::write_site_with_viewer};
// For the `strafekit` binary, which runs libraries in children of its own.
#[doc(hidden)]
pub use ports::{Lifetime, Silence, Supervised};
pub use questions::fuzz;
pub use questions::{
    Benchmark, ClassSummary, Difference, MapSummary, Shift, TimerPart, gap, heights, sweep,
};
pub use report::{
    Cluster, Export, Grouping, Hltas, Score, Tally, clusters, events_page, json_report,
    junit_report, mistakes_page, scorecard, script_api_page, script_definitions, write_site,
};
// For the binary's `diff`.
pub use runner::{MutationTest, Runner};
pub use source::{
    EmbeddedFiles, Error, Existing, Place, Result, Warnings, Watched, limits, write_whole,
};
pub use strafekit_builtin::named as built_in;
#[doc(hidden)]
pub use {report::Differences, report::MovedCase, report::write_differences, source::Overlay};
// The released names of two types.
#[doc(hidden)]
pub use {report::Grouping as Kinship, runner::MutationTest as Exam};

pub mod demo {
    //! Players' demos, and the cases that can be made of them.
    //!
    //! [`Demo::read`] decodes either game's file. [`Demo::import`] replays it, and keeps as
    //! evidence the ticks that the ruleset reproduces.

    pub use crate::format::demo::{Demo, TimedRun};
    pub use crate::questions::import::{Agreement, Feats, Import, Jump, Surroundings};
}
