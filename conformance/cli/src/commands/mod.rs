//! One module for each command.

mod answer;
mod bench;
mod claims;
mod completions;
mod conform;
mod cvars;
mod diagnose;
mod diff;
mod export;
mod fuzz;
mod gap;
mod heights;
mod hooks;
mod import;
mod map;
mod new;
mod play;
mod review;
mod run;
mod sweep;
mod tick_length;

use clap::Subcommand;
use strafekit_conformance::Result;

use crate::{Host, Status};
pub(crate) use diff::effect;

/// The commands that need no cargo.
#[derive(Subcommand)]
pub enum Command {
    /// Run cases: the shipped suite, or the files and folders given
    Conform(conform::Conform),
    /// Say what is wrong with a port: its set-up, its constants and its known mistakes
    Diagnose(diagnose::Diagnose),
    /// Look for differences between a port and the original that no recording reaches
    Fuzz(fuzz::Fuzz),
    /// Play in the browser, or watch a case or a demo there
    Play(play::Play),
    /// Write a working starting point
    New(new::New),
    /// Show changed snapshots, and accept or reject them
    Review(review::Review),
    /// Print one case's trace
    Run(run::Run),
    /// Show what a mod, a cvar or another ruleset changes
    Diff(diff::Diff),
    /// Find out from which heights a trick works
    Heights(heights::Heights),
    /// Find out whether a gap can be cleared, and how
    Gap(gap::Gap),
    /// Play a case over ranges of values, and find the best
    Sweep(Box<sweep::Sweep>),
    /// Turn a player's demo into a case and a recording
    Import(import::Import),
    /// List a map's spawn points, timer and entities, and what of them is ignored
    Map(map::Map),
    /// Look up the documents' claims, with their cases and results
    Claims(claims::Claims),
    /// List a ruleset's cvars
    Cvars(cvars::Cvars),
    /// List the stages that a mod can hook, with their values
    Hooks(hooks::Hooks),
    /// Write the suite as plain JSON and CSV
    Export(export::Export),
    /// Replay a case's inputs many times, and print ticks a second
    Bench(bench::Bench),
    /// Print a completion script for a shell
    Completions(completions::Completions),
}

impl Command {
    /// Carries the command out.
    ///
    /// # Errors
    /// If it could not run at all.
    pub fn run(self, host: &mut Host) -> Result<Status> {
        match self {
            Self::Conform(command) => command.run(host),
            Self::Diagnose(command) => command.run(host),
            Self::Fuzz(command) => command.run(host),
            Self::Play(command) => command.run(host),
            Self::New(command) => command.run(host),
            Self::Review(command) => command.run(host),
            Self::Run(command) => command.run(host),
            Self::Diff(command) => command.run(host),
            Self::Heights(command) => command.run(host),
            Self::Gap(command) => command.run(host),
            Self::Sweep(command) => command.run(host),
            Self::Import(command) => command.run(host),
            Self::Map(command) => command.run(host),
            Self::Claims(command) => command.run(host),
            Self::Cvars(command) => command.run(host),
            Self::Hooks(command) => command.run(host),
            Self::Export(command) => command.run(host),
            Self::Bench(command) => command.run(host),
            Self::Completions(command) => command.run(host),
        }
    }
}
