//! Lists the suite's files for the binary to embed.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs, io};

use walkdir::WalkDir;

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
        for entry in WalkDir::new(root.join(folder)).sort_by_file_name() {
            let path = entry?.into_path();
            if NEEDED
                .iter()
                .any(|&kind| path.extension() == Some(kind.as_ref()))
            {
                let name = path.strip_prefix(&root).unwrap_or(&path).display();
                let name = name.to_string().replace('\\', "/");
                _ = writeln!(list, "({name:?}, include_bytes!({path:?})),");
            }
        }
    }
    fs::write(variable("OUT_DIR").join("suite.rs"), list + "]")
}
