//! From the user's choice of rules to a trial, by way of a case's text.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strafekit_core::{Description, Weapon};

use super::course::Course;
use super::head::{CaseHead, Pairs, Stance, put};
use super::opening::Venue;
use crate::format::{Case, Job, Suite, profile};
use crate::play::{Environment, Fit, Options, Plan, Trial};
use crate::ports::Adapter;
use crate::runner::Runner;
use crate::source::{Error, Result};

/// What a game's case is called while it is in no file.
pub(super) const CASE_FILE: &str = "play.yaml";
/// Stands in for the input, which is yet to come.
const ONE_TICK: &str = "input: [{ ticks: 1 }]\n";

/// A running port, if one plays. All runners share it, since its user may have to start it by hand.
pub(super) type Port = Option<Arc<Adapter>>;

pub(super) fn start_port(
    suite: &Suite,
    options: &Options,
    environment: &Environment,
) -> Result<Port> {
    Ok(Adapter::start(options, suite, environment)?.map(Arc::new))
}

/// What the user has chosen, on the command line or in the panel.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Rules {
    pub ruleset: String,
    pub mods: Vec<String>,
    /// Some may be another ruleset's or mod's. They wait until that is chosen again.
    pub cvars: Pairs,
}

/// It keeps each file as it was when it first read it, so it can serve a script's last good version.
pub(super) struct Loader {
    runner: Runner,
    /// Only reads the `.cfg` files, which go under the panel's cvars and not over them.
    configs: Runner,
}

pub(super) struct Loaded {
    pub head: CaseHead,
    pub trial: Trial,
    /// What a port lacks of the course.
    pub left_out: &'static str,
}

impl Loader {
    /// Of the options, it takes the `.cfg` files.
    pub fn new(
        suite: &Suite,
        options: &Options,
        environment: &Environment,
        port: &Port,
    ) -> Result<Self> {
        let runner =
            |options, port| Runner::with_port(suite.clone(), options, environment.clone(), port);
        let configs = Options {
            configs: options.configs.clone(),
            ..Options::default()
        };
        Ok(Self {
            runner: runner(Options::default(), port.clone())?,
            configs: runner(configs, None)?,
        })
    }

    /// A game at the venue's own start, or else in that stance.
    pub fn load(&self, venue: &Venue, rules: &Rules, stance: Option<&Stance>) -> Result<Loaded> {
        let mut head = CaseHead {
            ruleset: rules.ruleset.clone(),
            mods: rules.mods.clone(),
            ..CaseHead::default()
        };
        let ruleset = self.trial(&head)?.ruleset;
        let description = ruleset.description();
        let configured = self.configs.configured_cvars(&ruleset)?.into_iter();
        let configured = Vec::from_iter(configured.map(|(name, value)| (name, value.to_string())));
        for (name, value) in venue.cvars.iter().chain(&configured).chain(&rules.cvars) {
            let mut declared = description.cvars.iter();
            if let Some(cvar) = declared.find(|it| it.name.eq_ignore_ascii_case(name)) {
                put(&mut head.cvars, &cvar.name, cvar.parse(value)?);
            }
        }
        head.start = start(venue, description, stance);
        let worlds = match &venue.world {
            Some(world) => vec![(world.clone(), "")],
            None => Course::read()?.worlds(description.engine),
        };
        let mut refusal = String::new();
        for (world, left_out) in worlds {
            head.world = world;
            let trial = match self.plan(&head, ONE_TICK)? {
                Plan::Ready(mut trials) => trials.remove(0),
                Plan::Skipped(why) => {
                    refusal = why;
                    continue;
                }
            };
            match trial.start() {
                Err(declined) if declined.is_unsupported() => refusal = declined.message,
                _ => {
                    return Ok(Loaded {
                        head,
                        trial,
                        left_out,
                    });
                }
            }
        }
        Err(Error::new(refusal))
    }

    pub fn trial(&self, head: &CaseHead) -> Result<Trial> {
        self.trial_with(head, ONE_TICK)
    }

    /// `input` is the rest of the case.
    pub fn trial_with(&self, head: &CaseHead, input: &str) -> Result<Trial> {
        Ok(self.plan(head, input)?.into_trials()?.remove(0))
    }

    fn plan(&self, head: &CaseHead, input: &str) -> Result<Plan> {
        let place = self.runner.suite().typed(CASE_FILE);
        let case = Case::parse(&place, &format!("{head}{input}")).map_err(without_case_file)?;
        let plan = self
            .runner
            .plan(&Job::all_of("play", case)[0], Fit::SameGame);
        plan.map_err(without_case_file)
    }
}

/// A line of a file that is nowhere helps nobody.
pub(super) fn without_case_file(mut error: Error) -> Error {
    if error.file.as_deref() == Some(CASE_FILE) {
        (error.file, error.line) = (None, None);
    }
    error
}

fn start(venue: &Venue, ruleset: &Description, stance: Option<&Stance>) -> Pairs {
    let (mut start, engine) = (venue.start.clone(), ruleset.engine);
    // A ruleset that says what its players start with is left to it.
    if venue.is_equipped && ruleset.default_start.is_none() {
        let weapons = Weapon::ALL.iter().filter(|&&it| it != Weapon::None);
        let ammo = Vec::from_iter(weapons.map(|weapon| format!("{weapon}: -1")));
        put(&mut start, "god", true);
        put(&mut start, "weapon", Weapon::Rocket);
        put(&mut start, "ammo", format!("{{ {} }}", ammo.join(", ")));
    }
    if let Some(stance) = stance {
        stance.write_into(&mut start, engine);
    }
    start.retain(|(key, _)| profile(engine).foreign_owner(&key.to_lowercase()).is_none());
    start
}
