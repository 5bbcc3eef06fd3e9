//! `cvars`: list a ruleset's settings.

use clap::Args;
use strafekit_conformance::{Error, Result};
use strafekit_core::{Cvar, Kind, Value};

use crate::options::Changes;
use crate::output::STRONG;
use crate::{Host, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ cvars                               Those of every ruleset
  $ cvars gravity                       Those whose name holds this
  $ cvars --variant cpm --mod air-jump")]
pub struct Cvars {
    /// A part of a cvar's name
    filter: Option<String>,
    #[command(flatten)]
    changes: Changes,
}

impl Cvars {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        self.changes
            .isolated(host, None, |host| self.run_here(host))
    }

    fn run_here(&self, host: &mut Host) -> Result<Status> {
        let runner = self.changes.runner(host)?;
        // A variant takes the place of every built-in ruleset alike.
        let wanted = self.changes.variant.as_ref().map_or(usize::MAX, |_| 1);
        let names = strafekit_builtin::names().take(wanted);
        let loaded: Vec<_> = names.map(|name| runner.ruleset(name)).collect();
        // A mod for one game leaves the other game's rulesets out.
        let rulesets: Vec<_> = loaded.iter().flatten().collect();
        if let ([], Some(Err(why))) = (rulesets.as_slice(), loaded.first()) {
            return Err(why.clone());
        }
        let all = || {
            rulesets
                .iter()
                .flat_map(|ruleset| &ruleset.description().cvars)
        };
        let filter = self.filter.as_deref().unwrap_or_default().to_lowercase();
        let matches = |cvar: &&Cvar| cvar.name.to_lowercase().contains(&filter);
        let unknown = |name: &str| Error::unknown("cvar", name, all().map(|cvar| &cvar.name));
        if !all().any(|cvar| matches(&cvar)) {
            return Err(unknown(&filter));
        }
        for (name, _) in &self.changes.sets {
            all()
                .find(|cvar| cvar.name.eq_ignore_ascii_case(name))
                .ok_or_else(|| unknown(name))?;
        }
        for ruleset in &rulesets {
            let (description, configured) =
                (ruleset.description(), runner.configured_cvars(ruleset)?);
            let mut rows = vec![
                ["cvar", "value", "takes", "meaning"]
                    .map(str::to_owned)
                    .into(),
            ];
            for cvar in description.cvars.iter().filter(matches) {
                rows.push(self.row(cvar, &configured)?);
            }
            if rows.len() > 1 {
                host.out.styled(STRONG, &description.name);
                host.out.table(2, &rows);
            }
        }
        Ok(Status::Success)
    }

    fn row(&self, cvar: &Cvar, configured: &[(String, Value)]) -> Result<Vec<String>> {
        let mut sets = self.changes.sets.iter();
        let set = sets.rfind(|(name, _)| name.eq_ignore_ascii_case(&cvar.name));
        let set = set.map(|(_, text)| cvar.parse(text)).transpose()?;
        let configured = configured.iter().find(|(name, _)| *name == cvar.name);
        let value = match set.or(configured.map(|&(_, value)| value)) {
            Some(value) => format!("{value} (default {})", cvar.default),
            None => cvar.default.to_string(),
        };
        let takes = match (&cvar.range, cvar.kind) {
            (Some(range), Kind::Int) => format!("{} to {}, whole", range.start(), range.end()),
            (Some(range), _) => format!("{} to {}", range.start(), range.end()),
            (None, kind) => kind.to_string(),
        };
        Ok(vec![cvar.name.clone(), value, takes, cvar.help.clone()])
    }
}
