//! `hooks`: list the stages that a mod can hook.

use clap::Args;
use strafekit_conformance::{Error, Result};
use strafekit_core::stage::Stage;
use strafekit_core::{Control, ControlKind, Description, Field, Kind};
use strafekit_scripts::type_name;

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
    /// Load a mod, to see its variables, buttons, commands and events; repeats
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
        if filter.is_empty() {
            additions(host, description);
        }
        Ok(Status::Success)
    }
}

/// Lists the mods' buttons and commands, and their events that have fields.
fn additions(host: &mut Host, description: &Description) {
    for control in &description.controls {
        section(host, &usage(control), &control.help, "", &[]);
    }
    for layout in &description.event_layouts {
        let name = format!("event {}", layout.name());
        section(host, &name, layout.help(), "event.", layout.fields());
    }
}

fn usage(control: &Control) -> String {
    let mut words = vec![match control.kind {
        ControlKind::Button => format!("button {}", control.name),
        _ => format!("command {}", control.name),
    }];
    words.extend(control.arguments.iter().map(|it| it.name.to_uppercase()));
    words.join(" ")
}

fn section(host: &mut Host, name: &str, help: &str, owner: &str, fields: &[Field]) {
    host.out
        .parts(&[(STRONG, name), (PLAIN, "  "), (PLAIN, help)]);
    let widest = fields.iter().map(|field| field.name.len()).max();
    // A list is a field for its length and then one for each item, but a script sees one array.
    let is_item = |field: &Field| {
        let suffix = field.name.split_once('.').map(|(_, suffix)| suffix);
        suffix.is_some_and(|index| index.parse::<usize>().is_ok())
    };
    for group in fields.chunk_by(|_, next| is_item(next)) {
        let (Field { name, kind, help }, width) = (&group[0], widest.unwrap_or(0));
        let (kind_name, more) = match &group[1..] {
            items @ [first, ..] => {
                let (most, item) = (items.len(), type_name(first.kind));
                ("Array", format!(" It holds up to {most} of type {item}."))
            }
            [] if matches!(kind, Kind::Name(_)) => (type_name(*kind), format!(" It is {kind}.")),
            [] => (type_name(*kind), String::new()),
        };
        let line = format!("    {owner}{name:width$}  {kind_name:6}  {help}{more}");
        host.out.line(line.trim_end());
    }
}
