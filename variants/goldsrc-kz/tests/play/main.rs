//! What the recordings do not show: single traces, inline brushes, entities, hooks and bad input.

mod brushes;
mod entities;
mod events;
mod game;
mod hooks;
mod loader;
mod logic;
mod movers;
mod probes;
mod properties;

use std::path::{Path, PathBuf};

/// A file named from the root of the workspace.
fn workspace_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(name)
}

/// One of the project's own compiled maps.
fn map_file(name: &str) -> Vec<u8> {
    let path = format!("conformance/recordings/maps/{name}.bsp");
    std::fs::read(workspace_file(&path)).unwrap()
}
