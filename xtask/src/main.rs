//! `cargo xtask`: the `strafekit` commands over the checkout's suite, and those that need cargo.

mod bench;
mod bench_play;
mod cargo;
mod generate;
mod libraries;
mod mutants;
mod notices;
mod speed;

use std::path::Path;
use std::process::ExitCode;

use clap::Subcommand;
use strafekit::Host;
use strafekit_conformance::Suite;

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "a run has only one")]
enum Task {
    #[command(flatten)]
    Shared(strafekit::Command),
    /// Write the files that are generated from the code
    Generate(generate::Generate),
    /// Build the built-in rulesets as dynamic libraries, and print their paths
    Libraries(libraries::Libraries),
    /// Check that the suite catches and names every known porting mistake
    Mutants(mutants::Mutants),
    /// Time a tick against the first release, which is one part of `bench`
    Speed(speed::Speed),
}

fn main() -> ExitCode {
    let suite = Suite::in_folder(checkout().join("conformance"));
    Host::new("cargo xtask", suite).main(|task, host| match task {
        Task::Shared(strafekit::Command::Bench(bench)) if bench.case.is_none() => bench::run(host),
        Task::Shared(command) => command.run(host),
        Task::Generate(command) => command.run(host),
        Task::Libraries(command) => command.run(host),
        Task::Mutants(command) => command.run(host),
        Task::Speed(command) => command.run(host),
    })
}

/// The top folder of the checkout.
fn checkout() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.parent().expect("xtask is a folder of the checkout")
}
