//! Tests of the core through its public interface.

mod quake3;

use std::path::Path;

/// The bytes of a file named from the root of the workspace.
fn read(name: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name);
    std::fs::read(path).unwrap_or_else(|error| panic!("{name}: {error}"))
}
