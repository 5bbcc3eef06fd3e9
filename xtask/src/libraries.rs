//! `libraries`: the built-in rulesets as dynamic libraries.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::PathBuf;

use clap::Args;
use strafekit::{Host, Status};
use strafekit_conformance::{Error, Result};

#[derive(Args)]
pub struct Libraries {
    /// Optimise them, as for a benchmark
    #[arg(long)]
    release: bool,
}

impl Libraries {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        for library in build(self.release)? {
            host.out.line(library.display());
        }
        Ok(Status::Success)
    }
}

/// Builds a library of each built-in ruleset, and returns their paths in the order of their names.
pub fn build(release: bool) -> Result<Vec<PathBuf>> {
    let examples = Vec::from_iter(strafekit_builtin::names().map(|name| name.replace('-', "_")));
    let mut arguments = Vec::from_iter(release.then(|| "--release".to_owned()));
    arguments.extend(strafekit_builtin::names().map(|name| format!("--package=strafekit-{name}")));
    arguments.extend(examples.iter().map(|name| format!("--example={name}")));
    let built = crate::cargo::build(&Vec::from_iter(arguments.iter().map(String::as_str)))?;
    let find = |example: &String| {
        let file = format!("{DLL_PREFIX}{example}{DLL_SUFFIX}");
        let path = built.iter().find(|path| path.ends_with(&file)).cloned();
        path.ok_or_else(|| Error::new(format!("cargo did not build {file}")))
    };
    examples.iter().map(find).collect()
}
