//! What the options' `.cfg` files set in each ruleset, and what of them is passed over.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use strafekit_core::{Description, Ruleset, Value};
use strafekit_scripts::MODS;

use super::planner::find_cvar;
use crate::format::{Config, ConfigCommand, Suite};
use crate::source::{Error, Place, Result, Warnings, limits, printable_line};

/// The names that are listed for one file. A real server's has fewer.
const MOST_LISTED: usize = 200;
/// The letters of a name that are shown.
const LONGEST_NAME: usize = 40;

/// A cvar, with the last value that the files give it.
pub(crate) struct Setting {
    /// As the ruleset spells it.
    pub name: String,
    pub value: Value,
    pub command: ConfigCommand,
}

type Settings = Result<Arc<[Setting]>>;

/// The files, and what they have come to in each ruleset so far.
pub(crate) struct Configs {
    files: Vec<Place>,
    warnings: Warnings,
    known: Mutex<Vec<(Arc<dyn Ruleset>, Settings)>>,
}

impl Configs {
    /// Refuses a file that cannot be read, whether or not a case comes to need it.
    pub fn new(paths: &[String], suite: &Suite, warnings: &Warnings) -> Result<Self> {
        let files: Vec<_> = paths.iter().map(|path| suite.typed(path)).collect();
        for file in &files {
            file.bytes(limits::SCRIPT_BYTES)?;
        }
        Ok(Self {
            files,
            warnings: warnings.clone(),
            known: Mutex::default(),
        })
    }

    pub fn settings(&self, ruleset: &Arc<dyn Ruleset>) -> Settings {
        if self.files.is_empty() {
            return Ok(Arc::default());
        }
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, settings)) = known.iter().find(|(it, _)| Arc::ptr_eq(it, ruleset)) {
            return settings.clone();
        }
        let settings = self.read(ruleset.description());
        known.push((Arc::clone(ruleset), settings.clone()));
        settings
    }

    fn read(&self, ruleset: &Description) -> Settings {
        let (mut last, mut passed_over) = (BTreeMap::new(), Vec::new());
        for file in &self.files {
            let config = Config::read(file, ruleset.engine)?;
            for warning in config.warnings {
                self.warnings.push(warning);
            }
            for command in config.commands {
                match (find_cvar(ruleset, &command.name), command.value.clone()) {
                    (Some(cvar), Some(text)) => _ = last.insert(&cvar.name, (cvar, text, command)),
                    (Some(cvar), None) => {
                        self.warn(&command, format!("`{}` is given no value", cvar.name));
                    }
                    (None, _) => passed_over.push(command),
                }
            }
        }
        self.report(&passed_over, ruleset);
        let mut settings = Vec::new();
        for (name, (cvar, text, command)) in last {
            let value = cvar.parse(text.trim());
            let value = value.map_err(|error| command.blame(error.into()))?;
            if command.has_spare_words {
                let message = format!("`{name}` takes one word, so it is set to {value}");
                self.warn(&command, message);
            }
            settings.push(Setting {
                name: name.clone(),
                value,
                command,
            });
        }
        Ok(settings.into())
    }

    fn warn(&self, command: &ConfigCommand, message: String) {
        self.warnings.push(command.blame(Error::new(message)));
    }

    /// One warning for each file. It gives no values, since one may be a password.
    fn report(&self, passed_over: &[ConfigCommand], ruleset: &Description) {
        let (mut by_file, mut seen) = (BTreeMap::<_, Vec<_>>::new(), HashSet::new());
        for command in passed_over {
            if seen.insert((&command.file, command.name.to_lowercase())) {
                by_file.entry(&command.file).or_default().push(command);
            }
        }
        for (file, commands) in by_file {
            let listed = &commands[..commands.len().min(MOST_LISTED)];
            let mut names: Vec<_> = listed.iter().map(|it| label(it, ruleset)).collect();
            if commands.len() > listed.len() {
                names.push(format!("and {} more", commands.len() - listed.len()));
            }
            let message = format!(
                "passed over what is no cvar of {}: {}",
                ruleset.name,
                names.join(", ")
            );
            self.warnings.push(Error::new(message).in_file(file));
        }
    }
}

/// A name and its line, with the mod that has such a cvar, or the cvar that is one slip away.
fn label(command: &ConfigCommand, ruleset: &Description) -> String {
    let name: String = command.name.chars().take(LONGEST_NAME).collect();
    let plain = name.to_lowercase();
    // Asking a mod compiles it, so only those that have the name in quotes are asked.
    let quoted = format!("\"{plain}\"");
    let mut mentioning = MODS.iter().filter(|one| one.text.contains(&quoted));
    let owner = mentioning.find(|one| one.declares_cvar(&plain));
    let mut cvars = ruleset.cvars.iter().map(|cvar| &cvar.name);
    let close = cvars.find(|cvar| strsim::osa_distance(&cvar.to_lowercase(), &plain) == 1);
    let first_word = command.value.iter().flat_map(|it| it.split(' ')).next();
    let names_a_cvar = || first_word.is_some_and(|it| find_cvar(ruleset, it).is_some());
    let hint = match (owner, close) {
        (Some(owner), _) => format!("; `--mod {}` has it", owner.name),
        (None, Some(cvar)) => format!("; did you mean `{cvar}`?"),
        (None, None) if plain.starts_with("set") && names_a_cvar() => {
            "; this engine has no such command, so write the cvar's name first".to_owned()
        }
        (None, None) => String::new(),
    };
    format!("{} (line {}{hint})", printable_line(&name), command.line)
}
