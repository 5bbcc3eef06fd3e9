//! Asking cargo to build something, and where it put it.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use strafekit_conformance::{Error, Result};

/// Runs `cargo build` in the checkout, and returns the programs and dynamic libraries that it made.
pub fn build(arguments: &[&str]) -> Result<Vec<PathBuf>> {
    let build = ["build", "--message-format=json-render-diagnostics"];
    let stdout = output(&[&build, arguments].concat())?;
    let messages = serde_json::Deserializer::from_slice(&stdout).into_iter::<Value>();
    Ok(messages.flatten().filter_map(product).collect())
}

/// Runs cargo in the checkout, and returns what it prints. Its progress and errors pass through.
pub fn output(arguments: &[&str]) -> Result<Vec<u8>> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments).current_dir(crate::checkout());
    let output = cargo.stderr(Stdio::inherit()).output()?;
    let failure = || Error::new(format!("`cargo {}` failed", arguments.join(" ")));
    let stdout = output.status.success().then_some(output.stdout);
    stdout.ok_or_else(failure)
}

fn product(message: Value) -> Option<PathBuf> {
    let path = match message["target"]["crate_types"][0].as_str()? {
        "cdylib" => {
            let files = message["filenames"].as_array()?;
            let mut files = files.iter().filter_map(Value::as_str);
            files.find(|file| file.ends_with(std::env::consts::DLL_SUFFIX))?
        }
        _ => message["executable"].as_str()?,
    };
    Some(path.into())
}
