//! The page of notices, from the crates that the binary is built of.

use std::collections::{BTreeMap, BTreeSet};

use strafekit_conformance::Result;

/// The page up to the rows of its table.
const INTRODUCTION: &str = include_str!("notices.md.in");

pub fn page() -> Result<String> {
    let tree = crate::cargo::output(&[
        "tree",
        "--locked",
        "--package=strafekit",
        "--edges=normal,no-proc-macro",
        "--target=all",
        "--prefix=none",
        "--no-dedupe",
        "--color=never",
        "--format={l}|{p}",
    ])?;
    let tree = String::from_utf8_lossy(&tree);
    let mut by_licence = BTreeMap::<_, BTreeSet<_>>::new();
    for (licence, package) in tree.lines().filter_map(|line| line.split_once('|')) {
        let name = package.split(' ').next().unwrap_or_default();
        if !name.starts_with("strafekit") {
            let licence = licence.replace(" / ", "/").replace('/', " OR ");
            let licence = licence.replace("Apache-2.0 OR MIT", "MIT OR Apache-2.0");
            by_licence.entry(licence).or_default().insert(name);
        }
    }
    let row = |(licence, names): (String, BTreeSet<&str>)| {
        format!("| {licence} | {} |\n", Vec::from_iter(names).join(", "))
    };
    let rows: String = by_licence.into_iter().map(row).collect();
    Ok(INTRODUCTION.replace("\r\n", "\n") + rows.as_str())
}
