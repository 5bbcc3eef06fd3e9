//! `new adapter`.

use clap::{Args, ValueEnum};
use strafekit_conformance::{Error, Result};

use super::{Name, write_all};
use crate::Host;
use crate::options::quoted;

/// What starts Python, as its own installers name it.
const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

/// The file that holds the protocol, which every port in a folder imports.
const PROTOCOL_FILE: &str = "strafekit_adapter.py";

#[derive(Args)]
pub(super) struct NewAdapter {
    /// The port's name, or a path that ends in it
    #[arg(value_parser = Name::parse)]
    name: Name,
    /// The ruleset that it is a port of
    #[arg(long, value_enum, default_value_t = Starter::Vq3, ignore_case = true)]
    ruleset: Starter,
}

#[derive(Clone, Copy, ValueEnum)]
enum Starter {
    /// Quake 3, on a level floor
    Vq3,
    /// Counter-Strike 1.6, among boxes
    GoldsrcKz,
}

impl NewAdapter {
    pub fn run(&self, host: &mut Host) -> Result<()> {
        let path = self.name.file("py");
        let protocol = path.with_file_name(PROTOCOL_FILE);
        if path == protocol {
            return Err(Error::new(format!(
                "the protocol goes in {PROTOCOL_FILE}, so give the port another name"
            )));
        }
        let physics = match self.ruleset {
            Starter::Vq3 => include_str!("python/quake3.py"),
            Starter::GoldsrcKz => include_str!("python/goldsrc.py"),
        };
        let mut files = vec![(path.clone(), physics.to_owned())];
        let is_shared = protocol.exists();
        if !is_shared {
            let text = include_str!("python/strafekit_adapter.py");
            files.push((protocol.clone(), text.to_owned()));
        }
        write_all(host, &files)?;
        if is_shared {
            host.out.line(format!("kept {}", protocol.display()));
        }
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
