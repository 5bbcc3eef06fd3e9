//! What was written against a release, or stored with it, still works. None of it is ever edited.

mod files;
#[rustfmt::skip]
#[path = "../../../tests/released/96963cf/program/mod.rs"]
mod program;
#[allow(dead_code)]
#[path = "../cli/project.rs"]
mod project;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

fn suite_folder() -> PathBuf {
    project::checkout().join("conformance")
}

fn release() -> PathBuf {
    suite_folder().join("tests/released/96963cf")
}

/// Every file under a folder, by its path from there, with `/` between the parts.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().display().to_string();
        if path.is_dir() {
            let inner = contents(&path).into_iter();
            files.extend(inner.map(|(rest, bytes)| (format!("{name}/{rest}"), bytes)));
        } else {
            files.insert(name, fs::read(&path).unwrap());
        }
    }
    files
}

/// A copy of the stored files.
fn stored_files() -> TempDir {
    let copy = TempDir::new().unwrap();
    for (name, bytes) in contents(&release().join("files")) {
        let path = copy.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    copy
}

/// Compiles the C library, with the released header, into a folder.
#[cfg(unix)]
fn compile_library(folder: &Path) -> PathBuf {
    let library = folder.join("library.so");
    let mut compiler = std::process::Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
    compiler.args(["-ffp-contract=off", "-shared", "-fPIC"]);
    compiler.arg(release().join("library/library.c"));
    project::Ran::of(compiler.args(["-lm", "-o"]).arg(&library), "").exits(0);
    library
}

#[test]
fn nothing_of_the_release_is_edited() {
    // 64-bit FNV-1a, since the standard library's hashes may change.
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let files = contents(&release());
    let bytes = files
        .iter()
        .flat_map(|(name, bytes)| name.as_bytes().iter().chain(bytes));
    let checksum = bytes.fold(BASIS, |sum, &byte| {
        (sum ^ u64::from(byte)).wrapping_mul(PRIME)
    });
    assert_eq!(
        (files.len(), checksum),
        (66, 0xb881_74ee_5878_6ff1),
        "restore the files, and make today's code work with them"
    );
}
