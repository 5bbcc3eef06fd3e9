//! `hooks`: list the stages that a mod can hook.

use clap::Args;
use strafekit_conformance::{Error, Result};
use strafekit_core::stage::Stage;
use strafekit_core::{Description, Field, Kind};

use crate::options::Changes;
use crate::output::{FAINT, PLAIN, STRONG};
use crate::{Host, Status};

/// What asks for the player's fields alone.
const PLAYER: &str = "player";

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ hooks                         VQ3's, in the order of a tick, and then the player's fields
  $ hooks --variant goldsrc-kz
  $ hooks jump                    Those whose name holds this
  $ hooks player --mod air-jump   The player's fields, with a mod's variables")]
pub struct Hooks {
    /// A part of a hook's name, or `player`
    filter: Option<String>,
    /// The ruleset: vq3, cpm, goldsrc-kz, half-life, a library or a .rhai ruleset
    #[arg(long, value_name = "NAME|FILE", default_value = "vq3")]
    variant: String,
    /// Load a mod, to see its variables; repeats
    #[arg(long = "mod", value_name = "NAME|FILE")]
    mods: Vec<String>,
}

impl Hooks {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let changes = Changes {
            variant: Some(self.variant.clone()),
            mods: self.mods.clone(),
            ..Changes::default()
        };
        changes.isolated(host, None, |host| {
            let ruleset = changes.runner(host)?.ruleset(&self.variant)?;
            self.print(host, ruleset.description())
        })
    }

    fn print(&self, host: &mut Host, description: &Description) -> Result<Status> {
        let filter = self.filter.as_deref().unwrap_or_default().to_lowercase();
        let hook = |stage: &Stage| format!("on_{}", stage.name());
        let wanted = description
            .stages
            .iter()
            .filter(|stage| hook(stage).contains(&filter));
        let wanted: Vec<_> = wanted.collect();
        if wanted.is_empty() && !PLAYER.contains(&filter) {
            let what = format!("{} hook", description.name);
            return Err(Error::unknown(
                &what,
                &filter,
                description.stages.iter().map(hook),
            ));
        }
        if filter.is_empty() {
            let heading = format!("The stages of {}, in the order of a tick", description.name);
            host.out.styled(FAINT, heading);
        }
        for stage in wanted {
            let marked = |value: &Field| Field {
                help: strafekit_scripts::value_help(*stage, value, &[description.engine]).into(),
                ..value.clone()
            };
            let values: Vec<_> = stage.fields().iter().map(marked).collect();
            section(host, &hook(stage), stage.help(), "stage.", &values);
        }
        if PLAYER.contains(&filter) {
            let help = "Every hook can read and change these.";
            section(host, PLAYER, help, "player.", &description.fields);
        }
        Ok(Status::Success)
    }
}

fn section(host: &mut Host, name: &str, help: &str, owner: &str, fields: &[Field]) {
    host.out
        .parts(&[(STRONG, name), (PLAIN, "  "), (PLAIN, help)]);
    let widest = fields.iter().map(|field| field.name.len()).max();
    for Field { name, kind, help } in fields {
        let (width, kind_name) = (widest.unwrap_or(0), strafekit_scripts::type_name(*kind));
        let choices = match kind {
            Kind::Name(_) => format!(" It is {kind}."),
            _ => String::new(),
        };
        host.out.line(format!(
            "    {owner}{name:width$}  {kind_name:6}  {help}{choices}"
        ));
    }
}
