//! Gives each case its ruleset, mods, cvars and world, under the user's options.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use strafekit_core::{Description, Ruleset, Value};

use super::terrain::Maps;
use crate::adapter::Adapter;
use crate::rulesets::{Loaded, Rulesets, Source};
use crate::{Case, Comparison, Error, Job, Register, Result, Scene, Suite, Trial};

/// What the user changes about every case.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The implementation to use in place of each case's own: a name or a path.
    pub variant: Option<String>,
    /// The command that starts a port, which then takes the place of a variant.
    pub adapter: Option<String>,
    /// How long to wait for a port that may have hung. By default, 10 seconds.
    pub timeout: Option<Duration>,
    /// Mods to load after each case's own: names or paths.
    pub mods: Vec<String>,
    /// Cvars to set over each case's own: each name and value.
    pub sets: Vec<(String, String)>,
    /// Every outcome is to carry charts of its runs.
    pub charts: bool,
    /// How loosely to judge, where a case is not looser by itself.
    pub comparison: Comparison,
}

impl Options {
    /// Whether every case runs exactly as it is written.
    #[must_use]
    pub fn change_nothing(&self) -> bool {
        self.variant.is_none()
            && self.adapter.is_none()
            && self.mods.is_empty()
            && self.sets.is_empty()
    }
}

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

/// Prepares jobs. It keeps the maps and rulesets that it has loaded, and serves all threads.
pub struct Runner {
    suite: Suite,
    options: Options,
    variant: Option<Arc<dyn Ruleset>>,
    adapter: Option<Adapter>,
    rulesets: Rulesets,
    maps: Maps,
    register: OnceLock<Result<Register>>,
}

impl Runner {
    /// Loads what the options name.
    ///
    /// # Errors
    /// If the variant or a mod is unknown, or cannot be loaded.
    pub fn new(suite: Suite, options: Options) -> Result<Self> {
        let rulesets = Rulesets::new(&suite);
        let variant = options.variant.as_deref().map(Source::typed);
        let variant = variant.map(|source| rulesets.load(&source)).transpose()?;
        let adapter = Adapter::start(&options)?;
        let variant = adapter.as_ref().map(Adapter::original).or(variant);
        let mods: Vec<_> = options.mods.iter().map(|m| Source::typed(m)).collect();
        rulesets.check_mods(&mods, variant.as_deref())?;
        Ok(Self {
            suite,
            options,
            variant,
            adapter,
            rulesets,
            maps: Maps::default(),
            register: OnceLock::new(),
        })
    }

    /// The options that it runs under.
    #[must_use]
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The suite whose maps and claims its cases can name.
    #[must_use]
    pub fn suite(&self) -> &Suite {
        &self.suite
    }

    /// The variant, or else the named ruleset, with the options' mods over it.
    ///
    /// # Errors
    /// If there is no such ruleset, or a mod does not fit it.
    pub fn ruleset(&self, name: &str) -> Result<Arc<dyn Ruleset>> {
        let own = || self.rulesets.load(&Source::typed(name));
        let base = self.variant.clone().map_or_else(own, Ok)?;
        match self.rulesets.with_mods(base, &self.extra_mods())? {
            Loaded::Ready(ruleset) => Ok(ruleset),
            Loaded::Unfit(why) => Err(why),
        }
    }

    fn extra_mods(&self) -> Vec<Source> {
        self.options
            .mods
            .iter()
            .map(|name| Source::typed(name))
            .collect()
    }

    /// Refuses a case that names a claim which the suite's register lacks.
    pub(crate) fn check_claims(&self, case: &Case) -> Result<()> {
        if case.claims.is_empty() {
            return Ok(());
        }
        let register = self.register.get_or_init(|| Register::read(&self.suite));
        register.as_ref().map_err(Error::clone)?.check(case)
    }

    /// Prepares a job.
    ///
    /// # Errors
    /// If anything that the case names is unknown, missing or wrong.
    pub fn plan(&self, job: &Job, fit: Fit) -> Result<Plan> {
        let case = &job.case;
        let ruleset = match self.ruleset_for(job, fit)? {
            Loaded::Ready(ruleset) => ruleset,
            Loaded::Unfit(why) => return Ok(Plan::Skipped(why.to_string())),
        };
        let description = ruleset.description();
        let mut trials = Vec::new();
        for mut scene in case.scenes(description.engine)? {
            scene.evidence.loosen(self.options.comparison);
            let cvars = match self.cvars(&scene, description)? {
                Ok(cvars) => cvars,
                Err(lacking) => return Ok(Plan::Skipped(lacking.to_string())),
            };
            let built = self
                .maps
                .build(&scene.terrain, description.engine, &self.suite);
            let (level, entities) = built.map_err(|error| error.in_file(&case.place))?;
            trials.push(Trial {
                scene,
                ruleset: Arc::clone(&ruleset),
                level,
                entities,
                cvars,
            });
        }
        match &self.adapter {
            Some(adapter) => adapter.take_over(job, trials, &self.suite),
            None => Ok(Plan::Ready(trials)),
        }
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
            self.rulesets
                .check_mod(&source)
                .map_err(|error| written.blame(error))?;
            mods.push(source);
        }
        // A case's own mods must fit its own ruleset. Only an option can excuse it.
        let extra = self.extra_mods().into_iter();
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

    /// Refuses a `--set` that none of the jobs' rulesets has, or whose value is wrong, so that a
    /// slip is one error and not one for each case.
    ///
    /// # Errors
    /// With the nearest name among those rulesets' cvars.
    pub fn check_sets(&self, jobs: &[Job], fit: Fit) -> Result<()> {
        if self.options.sets.is_empty() {
            return Ok(());
        }
        let mut rulesets: Vec<Arc<dyn Ruleset>> = Vec::new();
        for job in jobs {
            if let Ok(Loaded::Ready(ruleset)) = self.ruleset_for(job, fit)
                && !rulesets.iter().any(|known| Arc::ptr_eq(known, &ruleset))
            {
                rulesets.push(ruleset);
            }
        }
        let all = || {
            rulesets
                .iter()
                .flat_map(|ruleset| &ruleset.description().cvars)
        };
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
