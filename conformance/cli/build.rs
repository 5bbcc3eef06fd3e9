//! Lists the suite's files for the binary to embed.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDERS: [&str; 3] = ["cases", "claims", "recordings"];
const NEEDED: [&str; 6] = ["yaml", "csv", "snap", "bsp", "rhai", "yml"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_SUITE").is_none() {
        return Ok(());
    }
    let variable = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let root = variable("DEP_STRAFEKIT_SUITE_FOLDER");
    let mut list = String::from("&[\n");
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={}", root.join(folder).display());
        add(&root.join(folder), folder, &mut list)?;
    }
    fs::write(variable("OUT_DIR").join("suite.rs"), list + "]")
}

fn add(path: &Path, name: &str, list: &mut String) -> io::Result<()> {
    if path.is_dir() {
        let mut entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let name = format!("{name}/{}", entry.file_name().display());
            add(&entry.path(), &name, list)?;
        }
    } else if path
        .extension()
        .is_some_and(|kind| NEEDED.iter().any(|&needed| kind == needed))
    {
        _ = writeln!(list, "({name:?}, include_bytes!({path:?})),");
    }
    Ok(())
}
