//! Gives each scene its ruleset, mods, cvars and world, under the user's options.

use std::sync::Arc;

use strafekit_core::{Cvar, Description, Ruleset, Value};

use super::configs::Configs;
use super::levels::Maps;
use super::rulesets::{Loaded, Rulesets, Source, unknown_cvar};
use super::{cvar_changes, unused};
use crate::format::{Job, Scene, Suite};
use crate::play::{Environment, Options, Trial};
use crate::source::JobWarnings;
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

/// One row of a case's table, or the whole of a case without one: a trial, or why it is skipped.
pub(crate) type Row = Result<Trial, String>;

/// Makes trials. It keeps the maps and rulesets that it has loaded, and serves all threads.
pub(crate) struct Planner {
    pub suite: Suite,
    pub options: Options,
    pub configs: Configs,
    variant: Option<Arc<dyn Ruleset>>,
    /// Those of the options.
    mods: Vec<Source>,
    /// Those that a port declares, which its ruleset has already.
    pub ported_mods: Vec<Source>,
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
        for text in options.variant.iter().chain(&options.mods) {
            let doubt = source(text).doubt(&suite.typed(""));
            doubt
                .into_iter()
                .for_each(|it| environment.warnings.push(Error::new(it)));
        }
        for (at, (name, value)) in options.sets.iter().enumerate() {
            let is_other = |(other, later): &&(String, String)| {
                other.eq_ignore_ascii_case(name) && later != value
            };
            if let Some((_, later)) = options.sets[at..].iter().rfind(is_other) {
                let twice =
                    format!("`{name}={value}` has no effect, since it is then set to {later}");
                environment
                    .warnings
                    .push(Error::new(twice).in_file("--set"));
            }
        }
        Ok(Self {
            configs: Configs::new(&options.configs, &suite, &environment.warnings)?,
            suite,
            options,
            variant,
            mods,
            ported_mods: Vec::new(),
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

    pub fn rows(&self, job: &Job, fit: Fit, warnings: &mut JobWarnings) -> Result<Vec<Row>> {
        let (case, folder) = (&job.case, job.case.place.folder());
        let ruleset = match self.ruleset_for(job, fit)? {
            Loaded::Ready(ruleset) => ruleset,
            Loaded::Unfit(why) => return Ok(vec![Err(why.headline())]),
        };
        let scenes = case.scenes_with(
            ruleset.description().engine,
            &ruleset.description().entity_classes,
        )?;
        let own = self
            .rulesets
            .load(&Source::beside(&folder, &job.ruleset.text))?;
        let rows = scenes
            .into_iter()
            .map(|scene| self.row(&ruleset, &*own, scene));
        let rows = rows.collect::<Result<Vec<_>>>();
        let rows = rows.map_err(|error| error.in_file(&case.place))?;

        for written in case.mods.iter().chain([&job.ruleset]) {
            let doubt = Source::beside(&folder, &written.text).doubt(&folder);
            doubt
                .into_iter()
                .for_each(|it| warnings.at(&written.location, it));
        }
        unused::check_case(case, warnings);
        // What a shipped recording leaves unused was unused in the original too, on purpose.
        let is_measured = !case.is_authored() && self.suite.holds(&case.place);
        for trial in rows.iter().flatten() {
            self.check(trial, is_measured, warnings);
            if !is_measured && case.mods.is_empty() && self.mods.is_empty() {
                unused::check_objects(trial, warnings);
            }
        }
        Ok(rows)
    }

    /// Whether a job needs a mod that the port does not declare.
    pub fn needs_other_mods(&self, job: &Job) -> bool {
        let folder = job.case.place.folder();
        let mut mods = job.case.mods.iter();
        mods.any(|it| {
            !self
                .ported_mods
                .contains(&Source::beside(&folder, &it.text))
        })
    }

    /// Warns of what a trial and the options leave unused.
    pub fn check(&self, trial: &Trial, is_measured: bool, warnings: &mut JobWarnings) {
        let sets = self.options.sets.iter();
        sets.filter_map(|(name, _)| unused::check_set(trial, name))
            .for_each(|it| warnings.push(it.in_file("--set")));
        let settings = self.configs.settings(&trial.ruleset).unwrap_or_default();
        for setting in settings.iter() {
            let is_in_force = trial.cvar(&setting.name) == Some(setting.value);
            if let Some(idle) = unused::check_set(trial, &setting.name).filter(|_| is_in_force) {
                warnings.push(setting.command.blame(idle));
            }
        }
        if !is_measured {
            unused::check_trial(trial, &self.suite, warnings);
        }
    }

    /// `own` is the ruleset that the scene is written for, which a variant has replaced.
    pub fn row(
        &self,
        ruleset: &Arc<dyn Ruleset>,
        own: &dyn Ruleset,
        mut scene: Scene,
    ) -> Result<Row> {
        let description = ruleset.description();
        scene.evidence.loosen(self.options.comparison);
        let cvars = match self.cvars(&scene, ruleset, own.description())? {
            Ok(cvars) => cvars,
            Err(lacking) => return Ok(Err(lacking.to_string())),
        };
        match scene.pending.apply(&mut scene.start, description) {
            Err(lacking) if own.description().conventions.has_long_jump => {
                return Ok(Err(lacking.to_string()));
            }
            applied => applied?,
        }
        let (level, entities) = self.maps.build(&scene.world, description, &self.suite)?;
        scene.go_to_spawn_point(level.entities(), description.engine)?;
        Ok(Ok(Trial {
            scene,
            ruleset: Arc::clone(ruleset),
            level,
            entities,
            cvars,
            recording: None,
            original: None,
        }))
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
            if !self.ported_mods.contains(&source) {
                mods.push(source);
            }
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

    /// The scene's cvars and then the options', or one of them that only excuses the case: a
    /// variant may lack a cvar of the scene's `own` ruleset, and any ruleset one of the options'.
    fn cvars(
        &self,
        scene: &Scene,
        ruleset: &Arc<dyn Ruleset>,
        own: &Description,
    ) -> Result<Result<Vec<(String, Value)>>> {
        let (settings, ruleset) = (self.configs.settings(ruleset)?, ruleset.description());
        let (mut cvars, mut lacking) = (Vec::new(), None);
        for (name, value) in &scene.cvars {
            let names = ruleset
                .cvars
                .iter()
                .chain(&own.cvars)
                .map(|cvar| &cvar.name);
            let unknown = || {
                name.blame(unknown_cvar(
                    &format!("{} cvar", own.name),
                    &name.text,
                    names,
                ))
            };
            let offered = find_cvar(ruleset, &name.text);
            let cvar = offered.or(find_cvar(own, &name.text)).ok_or_else(unknown)?;
            let parsed = cvar
                .parse(&value.text)
                .map_err(|error| value.blame(error))?;
            match offered {
                Some(_) => cvars.push((cvar.name.clone(), parsed)),
                None => {
                    lacking = lacking.or(Some(format!("the variant has no cvar `{}`", cvar.name)))
                }
            }
        }
        for setting in cvar_changes::all(scene) {
            if let Err(unfit) = cvar_changes::read(setting, &ruleset.cvars) {
                let own = cvar_changes::read(setting, &own.cvars).map_err(|_| unfit)?;
                lacking = lacking.or(Some(format!("the variant does not take `{own}`")));
            }
        }
        for setting in settings.iter() {
            cvars.retain(|(earlier, _)| *earlier != setting.name);
            cvars.push((setting.name.clone(), setting.value));
        }
        for (name, value) in &self.options.sets {
            let Some(cvar) = find_cvar(ruleset, name) else {
                return Ok(Err(Error::new(format!(
                    "{} has no cvar `{name}`",
                    ruleset.name
                ))));
            };
            let parsed = cvar
                .parse(value)
                .map_err(|error| Error::from(error).in_file("--set"))?;
            cvars.retain(|(earlier, _)| *earlier != cvar.name);
            cvars.push((cvar.name.clone(), parsed));
        }
        Ok(lacking.map_or(Ok(cvars), |why| Err(Error::new(why))))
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

    /// Refuses a `--set` that none of these rulesets has, or whose value is wrong, and a `.cfg`
    /// file that is wrong for one of them.
    pub fn check_sets(&self, rulesets: &[Arc<dyn Ruleset>]) -> Result<()> {
        for ruleset in rulesets {
            self.configs.settings(ruleset)?;
        }
        let all = || rulesets.iter().flat_map(|it| &it.description().cvars);
        for (name, value) in self.options.sets.iter().filter(|_| !rulesets.is_empty()) {
            let cvar = all().find(|cvar| cvar.name.eq_ignore_ascii_case(name));
            let unknown = || unknown_cvar("cvar", name, all().map(|cvar| &cvar.name));
            let checked = cvar
                .ok_or_else(unknown)
                .and_then(|cvar| Ok(cvar.parse(value)?));
            checked.map_err(|error| error.in_file("--set"))?;
        }
        Ok(())
    }
}

pub(super) fn find_cvar<'a>(ruleset: &'a Description, name: &str) -> Option<&'a Cvar> {
    let mut cvars = ruleset.cvars.iter();
    cvars.find(|cvar| cvar.name.eq_ignore_ascii_case(name))
}

impl Plan {
    /// A job can be played only if every row can.
    pub(crate) fn of(rows: Vec<Row>) -> Self {
        let trials: Result<_, _> = rows.into_iter().collect();
        trials.map_or_else(Self::Skipped, Self::Ready)
    }

    /// Its trials, for a caller to whom a skip is an error.
    pub(crate) fn into_trials(self) -> Result<Vec<Trial>> {
        match self {
            Self::Ready(trials) => Ok(trials),
            Self::Skipped(why) => Err(Error::new(why)),
        }
    }
}
