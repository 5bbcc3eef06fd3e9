//! The `strafekit` binary: the commands, with the suite inside it.

use std::process::ExitCode;

use strafekit::Host;
use strafekit_conformance::{EmbeddedFiles, Suite};

static SUITE: EmbeddedFiles = include!(concat!(env!("OUT_DIR"), "/suite.rs"));

fn main() -> ExitCode {
    let host = Host::new("strafekit", Suite::embedded(SUITE));
    host.main(|command: strafekit::Command, host| command.run(host))
}
