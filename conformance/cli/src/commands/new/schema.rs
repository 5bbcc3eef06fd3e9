//! Leads an editor from a new case to the schema of cases.

use std::path::{Path, PathBuf};

use strafekit_conformance::json_schema;

const SCHEMA: &str = "case.schema.json";

/// The files to write for a case: itself, with a first line that the YAML language server reads,
/// and the schema beside it, unless its folder or one above has that already.
pub(super) fn with_schema(case: &Path, text: &str) -> Vec<(PathBuf, String)> {
    let beside = case.with_file_name(SCHEMA);
    let found = levels_to_schema(&beside);
    let up = found.filter(|&levels| levels > 0);
    let folder = up.map_or("./".to_owned(), |levels| "../".repeat(levels));
    let text = format!("# yaml-language-server: $schema={folder}{SCHEMA}\n{text}");
    let mut files = vec![(case.to_owned(), text)];
    if found.is_none() {
        files.push((beside, json_schema()));
    }
    files
}

/// How many folders above `beside` the nearest schema is.
fn levels_to_schema(beside: &Path) -> Option<usize> {
    let beside = std::path::absolute(beside).ok()?;
    // Past a `..`, the folders in a path are not those above it.
    let mut is_above = true;
    let mut folders = beside
        .ancestors()
        .skip(1)
        .take_while(|folder| std::mem::replace(&mut is_above, folder.file_name().is_some()));
    folders.position(|folder| folder.join(SCHEMA).symlink_metadata().is_ok())
}
