//! `new adapter`.

use clap::Args;
use strafekit_conformance::Result;

use super::{Name, write_all};
use crate::Host;
use crate::options::quoted;

/// What starts Python, as its own installers name it.
const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

#[derive(Args)]
pub(super) struct NewAdapter {
    /// The port's name, or a path that ends in it
    #[arg(value_parser = Name::parse)]
    name: Name,
}

impl NewAdapter {
    pub fn run(&self, host: &mut Host) -> Result<()> {
        let path = self.name.file("py");
        write_all(
            host,
            &[(path.clone(), include_str!("adapter.py").to_owned())],
        )?;
        let path = path.display().to_string().replace('\\', "/");
        // The shell takes off the outer quotes, and `--adapter` the inner ones.
        let command = match quoted(&path) == path {
            true => format!("\"{PYTHON} {path}\""),
            false => format!("\"{PYTHON} '{path}'\""),
        };
        host.out.line(format!(
            "next: {} conform --adapter {command}",
            host.program
        ));
        Ok(())
    }
}
