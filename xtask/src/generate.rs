//! `generate`: the files that follow from the code and the claims register.

use clap::Args;
use strafekit::{Host, Status};
use strafekit_conformance::{Existing, Register, Result, json_schema, write_whole};

#[derive(Args)]
pub struct Generate {
    /// Write nothing, and fail if a file is out of date
    #[arg(long)]
    check: bool,
}

/// Each generated file's path in the checkout, and its text.
fn files(host: &Host) -> Result<Vec<(&'static str, String)>> {
    Ok(vec![
        ("conformance/case.schema.json", json_schema()),
        ("docs/events.md", strafekit_conformance::events_page()),
        ("docs/errata.md", Register::read(&host.suite)?.errata_page()),
    ])
}

impl Generate {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let mut status = Status::Success;
        for (name, text) in files(host)? {
            let path = crate::checkout().join(name);
            let old = std::fs::read_to_string(&path).unwrap_or_default();
            if old.replace("\r\n", "\n") == text {
                continue;
            }
            if self.check {
                host.out
                    .line(format!("{name} is out of date: run `cargo xtask generate`"));
                status = Status::Failure;
            } else {
                write_whole(&path, text.as_bytes(), Existing::Replace)?;
                host.out.line(format!("wrote {name}"));
            }
        }
        Ok(status)
    }
}
