//! The options that several commands share.

use clap::Args;
use strafekit_conformance::{Job, Options, Place, Result, Runner, Suite, Trial};

use crate::{Host, Status, isolation};

/// What to change about every case.
#[derive(Args, Clone, Debug, Default)]
pub(crate) struct Changes {
    /// Use this implementation: vq3, cpm, goldsrc-kz, half-life, a library or a .rhai ruleset
    #[arg(long, value_name = "NAME|FILE")]
    pub variant: Option<String>,
    /// Load a mod, shipped or your own; repeats, and they run in that order
    #[arg(long = "mod", value_name = "NAME|FILE")]
    pub mods: Vec<String>,
    /// Set the cvars of a server's .cfg file; repeats, and --set overrides them
    #[arg(long = "exec", value_name = "FILE.cfg")]
    pub configs: Vec<String>,
    /// Set a cvar; repeats
    #[arg(long = "set", value_name = "CVAR=VALUE", value_parser = assignment)]
    pub sets: Vec<(String, String)>,
    /// For the commands that have a [`PortChoice`](crate::port_choice::PortChoice).
    #[arg(skip)]
    pub adapter: Option<String>,
    #[arg(skip)]
    pub timeout: Option<std::time::Duration>,
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected CVAR=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

impl Changes {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.variant.clone_from(&self.variant);
        options.mods.clone_from(&self.mods);
        options.configs.clone_from(&self.configs);
        options.sets.clone_from(&self.sets);
        options.adapter.clone_from(&self.adapter);
        options.timeout = self.timeout;
        options
    }

    pub fn runner(&self, host: &Host) -> Result<Runner> {
        host.runner(self.options())
    }

    /// Runs a command that plays these `cases`, or none, in a child if it involves a library.
    pub fn isolated(
        &self,
        host: &mut Host,
        cases: Option<&[String]>,
        command: impl FnOnce(&mut Host) -> Result<Status>,
    ) -> Result<Status> {
        // The command itself reports what cannot be selected.
        let selected = |host: &Host| Some(host.suite.select(cases?).ok()?.jobs);
        isolation::command(
            host,
            &self.options(),
            |host| selected(host).unwrap_or_default(),
            command,
        )
    }

    /// The same options as they would be typed, each word after a space.
    pub fn as_typed(&self) -> String {
        let variant = self.variant.iter().map(|name| ("variant", name.clone()));
        let mods = self.mods.iter().map(|name| ("mod", name.clone()));
        let configs = self.configs.iter().map(|file| ("exec", file.clone()));
        let sets = self
            .sets
            .iter()
            .map(|(name, value)| ("set", format!("{name}={value}")));
        let adapter = self.adapter.iter().map(|it| ("adapter", it.clone()));
        let all = variant
            .chain(adapter)
            .chain(mods)
            .chain(configs)
            .chain(sets);
        all.map(|(flag, value)| format!(" --{flag} {}", quoted(&value)))
            .collect()
    }

    /// The one case that an argument names, ready to play: a trial for each row of its table.
    /// Of several rulesets it takes the variant's, or else the first.
    pub fn one_case(&self, host: &Host, argument: &str) -> Result<(Job, Vec<Trial>)> {
        let selection = host.select_quietly(&[argument.to_owned()])?;
        if selection.own_jobs() == 0 {
            Host::remark_on_shipped(&selection);
        }
        let jobs = selection.into_one_case(argument)?;
        self.runner(host)?.plan_one_of(&jobs, argument)
    }
}

/// A word as a shell needs it.
pub(crate) fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_./@=:,+".contains(letter);
    match word {
        _ if word.chars().all(is_plain) => word.to_owned(),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// A map as it was typed: a file, or else a shipped map's bare name.
pub(crate) fn typed_map(map: &str, suite: &Suite) -> Place {
    let file = Place::typed(map);
    suite.map(map).filter(|_| !file.exists()).unwrap_or(file)
}
