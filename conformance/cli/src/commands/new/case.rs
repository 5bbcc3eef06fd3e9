//! `new case`.

use clap::Args;
use strafekit_conformance::{BUILT_IN, Result};

use super::{Name, write_all, write_snapshots};
use crate::Host;
use crate::options::quoted;

#[derive(Args)]
pub(super) struct NewCase {
    /// The case's name, or a path that ends in it
    #[arg(value_parser = Name::parse)]
    name: Name,
    /// Its ruleset
    #[arg(long, default_value = "vq3", value_parser = BUILT_IN, ignore_case = true)]
    variant: String,
}

impl NewCase {
    pub fn run(&self, host: &mut Host) -> Result<()> {
        let ruleset = self.variant.to_lowercase();
        let height = if ruleset == "goldsrc-kz" {
            "45"
        } else {
            "48.5"
        };
        let text = format!(
            "\
title: A running jump rises about {height} units
ruleset: {ruleset}
world:
  brushes:
    - box: [[-1024, -1024, -64], [1024, 1024, 0]]
input:
  - {{ ticks: 50, hold: [forward] }}
  - {{ hold: [forward, jump] }}
  - {{ hold: [forward], until: land }}
expect:
  - {{ at: jump, on_ground: false, vz: {{ above: 0 }} }}
  - {{ from: jump, to: land, apex: {height} ± 0.1 }}
"
        );
        let path = self.name.file("yaml");
        write_all(host, &[(path.clone(), text)])?;
        write_snapshots(host, &path)?;
        let path = quoted(&path.display().to_string());
        host.out.line(format!("next: {} run {path}", host.program));
        Ok(())
    }
}
