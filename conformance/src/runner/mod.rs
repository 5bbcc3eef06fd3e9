//! The way in: one object that plans a job, hands it to a port, judges it and diagnoses it.

mod diagnosis;
mod generated;
mod logs;
mod mutation;
mod one_case;

use std::sync::{Arc, OnceLock};

use strafekit_core::{Ruleset, Value};

pub use mutation::MutationTest;

use crate::format::{Case, Job, Register, Scene, Suite};
use crate::judge::{Judge, MOST_UNMET, Outcome, Snapshots, Verdict};
use crate::play::Row;
use crate::play::{Environment, Fit, Options, Plan, Planner};
use crate::ports::{Adapter, Differences, diagnose};
use crate::source::{Error, Result};
use crate::source::{JobWarnings, Warnings};

/// Prepares and judges jobs. It keeps the maps and rulesets that it has loaded, and serves all
/// threads. A dynamic library is loaded into this process, and takes it along if it crashes.
pub struct Runner {
    planner: Planner,
    environment: Environment,
    adapter: Option<Arc<Adapter>>,
    register: OnceLock<Result<Register>>,
}

impl Runner {
    /// Loads what the options name.
    ///
    /// # Errors
    /// If the variant or a mod is unknown, or cannot be loaded.
    pub fn new(suite: Suite, options: Options) -> Result<Self> {
        Self::in_environment(suite, options, Environment::default())
    }

    /// As [`new`](Self::new), with somewhere for warnings and printed lines to go, or a watchdog.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn in_environment(
        suite: Suite,
        options: Options,
        environment: Environment,
    ) -> Result<Self> {
        let adapter = Adapter::start(&options, &suite, &environment)?;
        Self::with_port(suite, options, environment, adapter.map(Arc::new))
    }

    /// The same with the options' port, which is running already.
    pub(crate) fn with_port(
        suite: Suite,
        options: Options,
        environment: Environment,
        adapter: Option<Arc<Adapter>>,
    ) -> Result<Self> {
        let differences = adapter.as_deref().map(Adapter::differences);
        let ported = differences.map(Differences::reference);
        let mut planner = Planner::new(suite, options, &environment, ported)?;
        planner
            .ported_mods
            .extend(differences.iter().flat_map(|it| it.mods.clone()));
        Ok(Self {
            planner,
            environment,
            adapter,
            register: OnceLock::new(),
        })
    }

    /// A runner for the same suite, which plays every case as it is written.
    pub(crate) fn without_options(&self) -> Result<Self> {
        Self::in_environment(
            self.suite().clone(),
            Options::default(),
            self.environment.clone(),
        )
    }

    /// The options that it runs under.
    #[must_use]
    pub fn options(&self) -> &Options {
        &self.planner.options
    }

    /// The suite whose maps and claims its cases can name.
    #[must_use]
    pub fn suite(&self) -> &Suite {
        &self.planner.suite
    }

    /// The variant, or else the named ruleset, with the options' mods over it.
    ///
    /// # Errors
    /// If there is no such ruleset, or a mod does not fit it.
    pub fn ruleset(&self, name: &str) -> Result<Arc<dyn Ruleset>> {
        self.planner.ruleset(name)
    }

    /// The cvars of a ruleset that the options' `.cfg` files set, each with its last value.
    ///
    /// # Errors
    /// If a file cannot be read, or such a value is wrong.
    pub fn configured_cvars(&self, ruleset: &Arc<dyn Ruleset>) -> Result<Vec<(String, Value)>> {
        let settings = self.planner.configs.settings(ruleset)?;
        Ok(Vec::from_iter(
            settings.iter().map(|it| (it.name.clone(), it.value)),
        ))
    }

    /// The names of the cvars that the options set in a ruleset, whatever a case says.
    pub(crate) fn fixed_cvars(&self, ruleset: &Arc<dyn Ruleset>) -> Result<Vec<String>> {
        let sets = self.options().sets.iter().map(|(name, _)| name.clone());
        let configured = self.configured_cvars(ruleset)?.into_iter();
        Ok(sets.chain(configured.map(|(name, _)| name)).collect())
    }

    /// Refuses a `--set` that none of the jobs' rulesets has, and a wrong value there or in a `.cfg`
    /// file, so that it is one error and not one for each case.
    ///
    /// # Errors
    /// With the nearest name among those rulesets' cvars.
    pub fn check_sets(&self, jobs: &[Job], fit: Fit) -> Result<()> {
        match self.options().sets.is_empty() && self.options().configs.is_empty() {
            true => Ok(()),
            false => self
                .planner
                .check_sets(&self.planner.rulesets_of(jobs, fit)),
        }
    }

    /// Prepares a job.
    ///
    /// # Errors
    /// If anything that the case names is unknown, missing or wrong.
    pub fn plan(&self, job: &Job, fit: Fit) -> Result<Plan> {
        let mut warnings = JobWarnings::default();
        let rows = self.rows(job, fit, &mut warnings);
        self.warn(warnings.0);
        rows.map(Plan::of)
    }

    pub(crate) fn rows(&self, job: &Job, fit: Fit, warnings: &mut JobWarnings) -> Result<Vec<Row>> {
        let bind = |row: Row| match &self.adapter {
            Some(_) if self.planner.needs_other_mods(job) => {
                Ok(row.and(Err("a port takes no mods".to_owned())))
            }
            Some(port) => port.take_over(row, &job.name, &job.ruleset.text, self.suite()),
            None => Ok(row),
        };
        let mut rows = self.planner.rows(job, fit, warnings)?;
        for trial in rows.iter_mut().flatten() {
            self.fit_ticks(job, trial, warnings);
        }
        rows.into_iter().map(bind).collect()
    }

    /// The warnings about all that it has loaded, planned and judged.
    #[must_use]
    pub fn warnings(&self) -> &Warnings {
        &self.environment.warnings
    }

    fn warn(&self, warnings: Vec<Error>) {
        warnings.into_iter().for_each(|it| self.warnings().push(it));
    }

    /// Prepares a scene that has no case file, under [that ruleset](Self::ruleset). If the options
    /// name a port, the trial is the port's.
    ///
    /// # Errors
    /// If the ruleset, a cvar or the world is unknown or wrong.
    pub fn plan_scene(&self, ruleset: &str, scene: Scene) -> Result<Plan> {
        let loaded = self.ruleset(ruleset)?;
        self.planner.check_sets(std::slice::from_ref(&loaded))?;
        let own = strafekit_builtin::named(ruleset).unwrap_or_else(|| Arc::clone(&loaded));
        let mut row = self.planner.row(&loaded, &*own, scene)?;
        let mut warnings = JobWarnings::default();
        row.iter()
            .for_each(|trial| self.planner.check(trial, false, &mut warnings));
        self.warn(warnings.0);
        if let Some(port) = &self.adapter {
            row = port.take_over(row, "scene", ruleset, self.suite())?;
        }
        Ok(Plan::of(vec![row]))
    }

    /// Runs a job and judges it. Its snapshot counts only if the options change nothing.
    #[must_use]
    pub fn judge(&self, job: &Job, snapshots: Snapshots) -> Outcome {
        let declared = self.adapter.as_deref().map(Adapter::differences);
        let declared = declared.filter(|it| !it.is_empty());
        let judge = Judge {
            job,
            options: self.options(),
            snapshots,
            most_failures: MOST_UNMET,
            // The mutants of a quick look know nothing of declared differences.
            diagnose: &|trial, failed| match declared {
                Some(_) => None,
                None => diagnose(job, self.options(), trial, failed),
            },
        };
        let claims = self.check_claims(&job.case);
        let mut warnings = JobWarnings::default();
        let rows = claims.and_then(|()| self.rows(job, Fit::SameRuleset, &mut warnings));
        let mut outcome = judge.outcome(rows, warnings);
        if let Some(declared) = declared.filter(|_| !matches!(outcome.verdict, Verdict::Skipped(_)))
        {
            let names = declared.names.join(", ");
            outcome.note(vec![format!(
                "held to the original with the declared differences: {names}"
            )]);
        }
        self.warn(outcome.warnings.clone());
        outcome
    }

    /// Refuses a case that names a claim which the suite's register lacks.
    fn check_claims(&self, case: &Case) -> Result<()> {
        if case.claims.is_empty() {
            return Ok(());
        }
        let register = self.register.get_or_init(|| Register::read(self.suite()));
        register.as_ref().map_err(Error::clone)?.check(case)
    }
}
