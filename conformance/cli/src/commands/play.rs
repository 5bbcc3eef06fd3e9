//! `play`: feel the movement in the browser, or watch a case there.

use clap::Args;
use strafekit_conformance::Result;
use strafekit_conformance::playground::Opening;
use strafekit_playground::Playground;

use crate::options::Changes;
use crate::port_choice::PortChoice;
use crate::serving::Serving;
use crate::{Host, Status, isolation};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ play                                The course, under vq3
  $ play --variant goldsrc-kz
  $ play --mod dash --set sv_dash=400   Saving a script reloads it
  $ play kz_longjumps2.bsp              A map, with all its entities
  $ play vq3/movement/jump --variant cpm  Watch a case, beside the original
  $ play run.dm_68 --map st1.pk3")]
pub struct Play {
    /// A case or a demo to watch, or a map to play [default: the course]
    #[arg(value_name = "CASE|MAP|DEMO")]
    target: Option<String>,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    port: PortChoice,
    /// The map of a demo [default: the one of its name beside the demo, in maps/ or here]
    #[arg(long, value_name = "FILE")]
    map: Option<String>,
    /// Begin with this row of the case's table, from 1
    #[arg(long, value_name = "N")]
    row: Option<usize>,
    #[command(flatten)]
    serving: Serving,
}

impl Play {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let mut opening = Opening::default();
        opening.options = self.port.with(&self.changes).options();
        opening.target.clone_from(&self.target);
        opening.map.clone_from(&self.map);
        opening.row = self.row;
        let backend = isolation::open_playground(host, opening)?;
        self.serving.serve(host, Playground::new(backend))?;
        Ok(Status::Success)
    }
}
