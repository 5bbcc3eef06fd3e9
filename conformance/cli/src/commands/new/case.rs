//! `new case`.

use askama::Template;
use clap::Args;
use strafekit_conformance::Result;
use strafekit_core::Engine;

use super::schema::with_schema;
use super::{Name, write_all, write_snapshots};
use crate::Host;
use crate::options::quoted;

#[derive(Args)]
pub(super) struct NewCase {
    /// The case's name, or a path that ends in it
    #[arg(value_parser = Name::parse)]
    name: Name,
    /// Its ruleset
    #[arg(long, default_value = "vq3", value_parser = Vec::from_iter(strafekit_builtin::names()), ignore_case = true)]
    variant: String,
}

impl NewCase {
    pub fn run(&self, host: &mut Host) -> Result<()> {
        let ruleset = self.variant.to_lowercase();
        let original = strafekit_builtin::named(&ruleset);
        let height = match original
            .map(|it| it.description().engine)
            .unwrap_or_default()
        {
            Engine::Quake3 => "48.5",
            Engine::GoldSrc => "45",
        };
        let text = CaseText { ruleset, height }.to_string();
        let path = self.name.file("yaml");
        write_all(host, &with_schema(&path, &text))?;
        write_snapshots(host, &path)?;
        let path = quoted(&path.display().to_string());
        host.out.line(format!("next: {} run {path}", host.program));
        Ok(())
    }
}

#[derive(Template)]
#[template(path = "case.yaml", escape = "none")]
struct CaseText {
    ruleset: String,
    /// Of a jump, in units.
    height: &'static str,
}
