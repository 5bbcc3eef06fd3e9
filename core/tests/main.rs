//! Tests of the core through its public interface.

mod quake3;

use std::io::Write;
use std::path::{Path, PathBuf};

/// A file named from the root of the workspace.
fn workspace_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)
}

/// The bytes of a file outside the crate, or `None` and a message if it is not there.
fn read_or_skip(name: &str) -> Option<Vec<u8>> {
    let bytes = std::fs::read(workspace_file(name)).ok();
    if bytes.is_none() {
        // The harness would swallow `eprintln!`.
        _ = writeln!(std::io::stderr(), "skipped: {name} is absent");
    }
    bytes
}
