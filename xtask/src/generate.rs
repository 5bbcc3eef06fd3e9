//! `generate`: the files that follow from the code and the claims register.

use clap::Args;
use strafekit::{Host, Status};
use strafekit_conformance::{Existing, Register, Result, json_schema, write_whole};
use strafekit_conformance::{script_api_page, script_definitions};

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
        ("docs/script-api.md", script_api_page()),
        ("scripts/strafekit.d.rhai", script_definitions()),
        ("docs/mistakes.md", strafekit_conformance::mistakes_page()),
        ("docs/events.md", strafekit_conformance::events_page()),
        ("docs/notices.md", crate::notices::page()?),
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
