//! The shape of the source: imports point one way, and nothing is kept in a mutable global.

use std::collections::HashMap;
use std::path::Path;

use walkdir::WalkDir;

use crate::harness::folder;

/// Each may use only those before it.
const LAYERS: [&str; 8] = [
    "source",
    "format",
    "play",
    "judge",
    "ports",
    "runner",
    "questions",
    "report",
];

/// A file's path below some folder, and its code without comments or spaces at line starts.
type File = (String, String);

fn sources(folder: &Path) -> Vec<File> {
    let paths = WalkDir::new(folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let read = |path: &Path| {
        let name = path.strip_prefix(folder).unwrap().display().to_string();
        let text = std::fs::read_to_string(path).unwrap();
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        (name.replace('\\', "/"), Vec::from_iter(code).join("\n"))
    };
    let rust = paths.filter(|path| path.extension().is_some_and(|it| it == "rs"));
    rust.map(|path| read(&path)).collect()
}

/// The word that follows each `prefix` in some code.
fn words_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let starts = code.match_indices(prefix).map(|(at, _)| at);
    let starts = starts.filter(move |&at| !code[..at].ends_with(is_in_word));
    starts.map(move |at| {
        code[at + prefix.len()..]
            .split(|it| !is_in_word(it))
            .next()
            .unwrap()
    })
}

/// Every way in which some files break the order of the layers.
fn violations(files: &[File]) -> Vec<String> {
    let rank = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    let mut found = Vec::new();
    let mut layered = Vec::new();
    for (path, code) in files.iter().filter(|(path, _)| path != "lib.rs") {
        match rank(path.split('/').next().unwrap()) {
            Some(own) => layered.push((own, path, code)),
            None => found.push(format!("{path} is in no layer")),
        }
    }

    // A method needs no import, so one that a higher layer adds to a lower type could hide a cycle.
    let mut lowest = HashMap::new();
    for &(own, _, code) in &layered {
        for method in words_after(code, "fn ") {
            let layer = lowest.entry(method).or_insert(own);
            *layer = own.min(*layer);
        }
    }
    let defines = |below: usize, name: &str| {
        let lower = layered.iter().filter(|&&(layer, ..)| layer < below);
        let mut types = lower.flat_map(|(.., code)| {
            words_after(code, "pub struct ")
                .chain(words_after(code, "pub(crate) struct "))
                .chain(words_after(code, "enum "))
        });
        types.any(|it| it == name)
    };
    let mut added = Vec::new();
    for &(own, _, code) in &layered {
        for block in code.split("\nimpl ").skip(1) {
            let block = block.split("\n}").next().unwrap();
            if defines(own, block.split(" {").next().unwrap()) {
                added.extend(
                    words_after(block, "fn ")
                        .filter(|it| lowest[it] == own)
                        .map(|it| (own, it)),
                );
            }
        }
    }

    for &(own, path, code) in &layered {
        let code = code.split("#[cfg(test)]").next().unwrap();
        for name in words_after(code, "crate::") {
            if rank(name).is_none_or(|used| used > own) {
                found.push(format!("{path} uses crate::{name}"));
            }
        }
        let depth = path.matches('/').count() - usize::from(path.ends_with("/mod.rs"));
        if code.contains(&"super::".repeat(depth + 1)) {
            found.push(format!("{path} leaves its layer by super::"));
        }
        // The standard library has methods of these names too.
        let is_ours = |method: &str| !["find", "kind", "take"].contains(&method);
        for &(layer, method) in added
            .iter()
            .filter(|&&(layer, it)| layer > own && is_ours(it))
        {
            if code.contains(&format!(".{method}(")) {
                found.push(format!("{path} calls {method} of {}", LAYERS[layer]));
            }
        }
    }
    found
}

#[test]
fn imports_point_one_way() {
    let files = sources(&folder().join("src"));
    assert!(files.len() > 100);
    assert_eq!(violations(&files), [""; 0]);
}

#[test]
fn each_way_of_reaching_upward_is_noticed() {
    let with = |path: &str, code: &str| {
        let files = [
            ("format/case.rs", "pub struct Case;"),
            (
                "judge/mod.rs",
                "use crate::format::Case;\nimpl Case {\n    fn verdict(&self) {}\n}",
            ),
            (path, code),
        ];
        violations(&files.map(|(path, code)| (path.to_owned(), code.to_owned())))
    };
    assert_eq!(
        with("play/run.rs", "use crate::format::Case; use super::Tick;"),
        [""; 0]
    );
    for (path, code, violation) in [
        (
            "play/run.rs",
            "use crate::judge::Outcome;",
            "uses crate::judge",
        ),
        ("play/run.rs", "use crate::Outcome;", "uses crate::Outcome"),
        ("play/run.rs", "use crate::{Outcome, Run};", "uses crate::"),
        (
            "play/run.rs",
            "use super::super::Outcome;",
            "leaves its layer by super::",
        ),
        (
            "play/mod.rs",
            "use super::Outcome;",
            "leaves its layer by super::",
        ),
        ("play/run.rs", "case.verdict()", "calls verdict of judge"),
        ("misc.rs", "", "is in no layer"),
    ] {
        assert_eq!(with(path, code), [format!("{path} {violation}")]);
    }
}

#[test]
fn only_deprecated_functions_have_a_mutable_global() {
    let crates = [
        "core",
        "variants",
        "scripts",
        "conformance/src",
        "conformance/cli/src",
        "xtask",
    ];
    let files = crates
        .map(|name| sources(&folder().join("..").join(name)))
        .concat();
    let is_mutable = |line: &str| {
        let line = line
            .trim_start_matches("pub(super) ")
            .trim_start_matches("pub(crate) ");
        let kinds = [
            "static mut",
            "Mutex",
            "RwLock",
            "Atomic",
            "OnceLock",
            "Cell",
        ];
        line.starts_with("static ") && kinds.iter().any(|kind| line.contains(kind))
    };
    let product = files.iter().filter(|(path, _)| !path.contains("tests/"));
    let holders = product.filter(|(_, code)| code.lines().map(str::trim).any(is_mutable));
    let mut holders: Vec<_> = holders.map(|(path, _)| path).collect();
    holders.sort();
    assert_eq!(holders, ["play/deprecated.rs", "source/deprecated.rs"]);
}
