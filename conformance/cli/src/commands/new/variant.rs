//! `new variant`.

use askama::Template;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

use clap::Args;
use strafekit_conformance::{Error, Result};

use super::{Name, write_all};
use crate::Host;
use crate::options::quoted;

/// Where the crates that a variant needs are in a checkout.
const CRATES: [(&str, &str); 2] = [
    ("strafekit-core", "core"),
    ("strafekit-sdk", "variants/sdk"),
];

#[derive(Args)]
pub(super) struct NewVariant {
    /// The crate's name, or a path that ends in it
    #[arg(value_parser = Name::parse)]
    name: Name,
    /// Depend on this checkout of strafekit, or its variants/sdk, and not on the released crates
    #[arg(long, value_name = "PATH")]
    sdk: Option<PathBuf>,
}

impl NewVariant {
    pub fn run(&self, host: &mut Host) -> Result<()> {
        let package = self.name.word.to_lowercase().replace(' ', "-");
        if !package.is_ascii() || package.starts_with(|first: char| first.is_ascii_digit()) {
            return Err(Error::new(
                "a crate's name is ASCII, and starts with a letter",
            ));
        }
        // `cargo xtask` runs in a checkout, which is then the obvious one.
        let checkout = match &self.sdk {
            Some(path) => Some(checkout(path)?),
            None => (host.suite.root().disk_path()).and_then(|suite| checkout(suite).ok()),
        };
        let folder = self.name.folder.join(&self.name.word);
        let manifest = folder.join("Cargo.toml");
        let library = format!("{DLL_PREFIX}{}{DLL_SUFFIX}", package.replace('-', "_"));
        let files = [
            (manifest.clone(), Manifest { package, checkout }.to_string()),
            (
                folder.join("src/lib.rs"),
                include_str!("templates/lib.rs.txt").to_owned(),
            ),
            (folder.join(".gitignore"), "/target\n".to_owned()),
        ];
        write_all(host, &files)?;
        let [manifest, library] = [manifest, folder.join("target/debug").join(library)]
            .map(|path| quoted(&path.display().to_string()));
        let next = format!("next: cargo build --manifest-path {manifest}");
        host.out.line(next);
        let then = format!("then: {} conform --variant {library}", host.program);
        host.out.line(then);
        Ok(())
    }
}

/// The checkout that `path` is, or is in.
fn checkout(path: &Path) -> Result<PathBuf> {
    let blame = |error: Error| error.in_file(path.display());
    // Cargo cannot work with the form that canonical paths have on Windows.
    let resolve = if cfg!(windows) {
        std::path::absolute
    } else {
        Path::canonicalize
    };
    let absolute = resolve(path).map_err(|error| blame(error.into()))?;
    let has = |top: &Path, folder| top.join(folder).join("Cargo.toml").is_file();
    let is_checkout = |top: &&Path| CRATES.iter().all(|(_, folder)| has(top, folder));
    let top = absolute.ancestors().find(is_checkout).map(Path::to_owned);
    top.ok_or_else(|| blame(Error::new("this is no checkout of strafekit")))
}

#[derive(Template)]
#[template(path = "manifest.txt")]
struct Manifest {
    package: String,
    checkout: Option<PathBuf>,
}
