//! `completions`: a shell's completion script.

use clap::Args;
use clap_complete::Shell;
use strafekit_conformance::Result;

use crate::{Command, Host, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ completions bash > ~/.local/share/bash-completion/completions/strafekit
  $ completions fish > ~/.config/fish/completions/strafekit.fish")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let mut script = Vec::new();
        let mut interface = host.interface::<Command>();
        clap_complete::generate(self.shell, &mut interface, "strafekit", &mut script);
        host.out.file(&String::from_utf8_lossy(&script));
        Ok(Status::Success)
    }
}
