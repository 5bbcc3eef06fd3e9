//! Gives each scene its ruleset, mods, cvars and world, under the user's options.

use std::sync::Arc;

use strafekit_core::{Description, Ruleset, Value};

use super::levels::Maps;
use super::rulesets::{Loaded, Rulesets, Source};
use crate::format::{Job, Scene, Suite};
use crate::play::{Environment, Options, Trial};
use crate::source::{Error, Result};

/// Which cases a variant takes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Those for the ruleset that it implements: it is to be judged.
    SameRuleset,
    /// Any of its game: it is to be looked at.
    SameGame,
}

/// What becomes of a job under some options.
pub enum Plan {
    /// It can be played: once, or once for each row of its table.
    Ready(Vec<Trial>),
    /// The options do not apply to it, for this reason.
    Skipped(String),
}

/// Makes trials. It keeps the maps and rulesets that it has loaded, and serves all threads.
pub(crate) struct Planner {
    pub suite: Suite,
    pub options: Options,
    variant: Option<Arc<dyn Ruleset>>,
    /// Those of the options.
    mods: Vec<Source>,
    rulesets: Rulesets,
    maps: Maps,
}

impl Planner {
    /// `ported` is the ruleset that a port implements, which takes the place of a variant.
    pub fn new(
        suite: Suite,
        options: Options,
        environment: &Environment,
        ported: Option<Arc<dyn Ruleset>>,
    ) -> Result<Self> {
        let rulesets = Rulesets::new(&suite, environment);
        let source = |text: &String| Source::typed_in(&suite, text);
        let variant = options
            .variant
            .as_ref()
            .map(|it| rulesets.load(&source(it)));
        let variant = ported.or(variant.transpose()?);
        let mods: Vec<_> = options.mods.iter().map(source).collect();
        rulesets.scripts.load_mods(&mods, variant.as_deref())?;
        Ok(Self {
            suite,
            options,
            variant,
            mods,
            rulesets,
            maps: Maps::default(),
        })
    }

    pub fn ruleset(&self, name: &str) -> Result<Arc<dyn Ruleset>> {
        let own = || self.rulesets.load(&Source::typed_in(&self.suite, name));
        let base = self.variant.clone().map_or_else(own, Ok)?;
        match self.rulesets.with_mods(base, &self.mods)? {
            Loaded::Ready(ruleset) => Ok(ruleset),
            Loaded::Unfit(why) => Err(why),
        }
    }

    pub fn plan(&self, job: &Job, fit: Fit) -> Result<Plan> {
        let ruleset = match self.ruleset_for(job, fit)? {
            Loaded::Ready(ruleset) => ruleset,
            Loaded::Unfit(why) => return Ok(Plan::Skipped(why.to_string())),
        };
        let scenes = job.case.scenes(ruleset.description().engine)?;
        let plan = self.trials(&ruleset, scenes);
        plan.map_err(|error| error.in_file(&job.case.place))
    }

    pub fn trials(&self, ruleset: &Arc<dyn Ruleset>, scenes: Vec<Scene>) -> Result<Plan> {
        let description = ruleset.description();
        let mut trials = Vec::new();
        for mut scene in scenes {
            scene.evidence.loosen(self.options.comparison);
            let cvars = match self.cvars(&scene, description)? {
                Ok(cvars) => cvars,
                Err(lacking) => return Ok(Plan::Skipped(lacking.to_string())),
            };
            let (level, entities) =
                self.maps
                    .build(&scene.world, description.engine, &self.suite)?;
            trials.push(Trial {
                scene,
                ruleset: Arc::clone(ruleset),
                level,
                entities,
                cvars,
                recording: None,
            });
        }
        Ok(Plan::Ready(trials))
    }

    fn ruleset_for(&self, job: &Job, fit: Fit) -> Result<Loaded> {
        let folder = job.case.place.folder();
        let own = self
            .rulesets
            .load(&Source::beside(&folder, &job.ruleset.text));
        let own = own.map_err(|error| job.ruleset.blame(error))?;
        let base = match &self.variant {
            None => own,
            Some(variant) => {
                let (wanted, offered) = (own.description(), variant.description());
                let fits = offered.engine == wanted.engine
                    && (fit == Fit::SameGame || offered.name == wanted.name);
                if !fits {
                    let why = format!(
                        "it is for {}, and the variant is {}",
                        wanted.name, offered.name
                    );
                    return Ok(Loaded::Unfit(Error::new(why)));
                }
                Arc::clone(variant)
            }
        };
        let mut mods = Vec::new();
        for written in &job.case.mods {
            let source = Source::beside(&folder, &written.text);
            let script = self.rulesets.scripts.load_mod(&source);
            script.map_err(|error| written.blame(error))?;
            mods.push(source);
        }
        // A case's own mods must fit its own ruleset. Only an option can excuse it.
        let extra = self.mods.iter().cloned();
        let extra: Vec<_> = extra.filter(|source| !mods.contains(source)).collect();
        let may_skip = self.variant.is_some() || !extra.is_empty();
        mods.extend(extra);
        match self.rulesets.with_mods(base, &mods)? {
            Loaded::Unfit(why) if !may_skip => Err(job.ruleset.blame(why)),
            loaded => Ok(loaded),
        }
    }

    /// The scene's cvars and then the options', or one of them that only excuses the case.
    fn cvars(&self, scene: &Scene, ruleset: &Description) -> Result<Result<Vec<(String, Value)>>> {
        let declared = |name: &str| {
            let names = || ruleset.cvars.iter().map(|cvar| &cvar.name);
            let found = ruleset
                .cvars
                .iter()
                .find(|cvar| cvar.name.eq_ignore_ascii_case(name));
            found.ok_or_else(|| Error::unknown(&format!("{} cvar", ruleset.name), name, names()))
        };
        let mut cvars = Vec::new();
        for (name, value) in &scene.cvars {
            let cvar = match declared(&name.text) {
                Ok(cvar) => cvar,
                Err(lacking) if self.variant.is_some() => return Ok(Err(name.blame(lacking))),
                Err(unknown) => return Err(name.blame(unknown)),
            };
            let parsed = cvar
                .parse(&value.text)
                .map_err(|error| value.blame(error))?;
            cvars.push((cvar.name.clone(), parsed));
        }
        for (name, value) in &self.options.sets {
            let cvar = match declared(name) {
                Ok(cvar) => cvar,
                Err(_) => {
                    let lacking = format!("{} has no cvar `{name}`", ruleset.name);
                    return Ok(Err(Error::new(lacking)));
                }
            };
            let parsed = cvar
                .parse(value)
                .map_err(|error| Error::from(error).in_file("--set"))?;
            cvars.retain(|(earlier, _)| *earlier != cvar.name);
            cvars.push((cvar.name.clone(), parsed));
        }
        Ok(Ok(cvars))
    }

    /// The rulesets that some jobs would be played under, each once.
    pub fn rulesets_of(&self, jobs: &[Job], fit: Fit) -> Vec<Arc<dyn Ruleset>> {
        let mut rulesets: Vec<Arc<dyn Ruleset>> = Vec::new();
        for job in jobs {
            if let Ok(Loaded::Ready(ruleset)) = self.ruleset_for(job, fit)
                && !rulesets.iter().any(|known| Arc::ptr_eq(known, &ruleset))
            {
                rulesets.push(ruleset);
            }
        }
        rulesets
    }

    /// Refuses a `--set` that none of these rulesets has, or whose value is wrong.
    pub fn check_sets(&self, rulesets: &[Arc<dyn Ruleset>]) -> Result<()> {
        let all = || rulesets.iter().flat_map(|it| &it.description().cvars);
        for (name, value) in self.options.sets.iter().filter(|_| !rulesets.is_empty()) {
            let cvar = all().find(|cvar| cvar.name.eq_ignore_ascii_case(name));
            let unknown = || Error::unknown("cvar", name, all().map(|cvar| &cvar.name));
            let checked = cvar
                .ok_or_else(unknown)
                .and_then(|cvar| Ok(cvar.parse(value)?));
            checked.map_err(|error| error.in_file("--set"))?;
        }
        Ok(())
    }
}

impl Plan {
    /// Its trials, for a caller to whom a skip is an error.
    pub(crate) fn into_trials(self) -> Result<Vec<Trial>> {
        match self {
            Self::Ready(trials) => Ok(trials),
            Self::Skipped(why) => Err(Error::new(why)),
        }
    }
}
