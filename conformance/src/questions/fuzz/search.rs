//! The search: make up a scenario, have the port judged on it, and shrink it if the port fails.

use std::collections::{BTreeMap, HashSet};
use std::mem::discriminant;
use std::time::{Duration, Instant};

use strafekit_core::Vec3;

use super::generate::{self, Dice};
use super::reference::{Original, Reference, is_loose};
use super::rounding::is_within_rounding;
use super::scenario::Scenario;
use super::{CaseFiles, Fault, Finding, Judgement, Scope, shrink};
use crate::format::{Comparison, Suite};
use crate::source::Result;

/// How long past the time limit the shrinking of a failure may go on.
const OVERTIME: Duration = Duration::from_secs(5);
/// How many scenarios close by a difference is looked for in, where bits need not match.
const NEIGHBOURS: u64 = 4;
/// How close by: in units, and as a share of the velocity. That is far more than any rounding.
const NEIGHBOURHOOD: (f32, f32) = (0.002, 0.0002);

/// Where to begin, what counts as a difference, and when to stop.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Search {
    /// With the same seed, the same port gets the same scenarios.
    pub seed: u64,
    /// The margins within which a port agrees.
    pub tolerance: Comparison,
    /// It stops after this long.
    pub time: Duration,
    /// It stops after so many scenarios.
    pub most_scenarios: u64,
    /// It stops when the port has failed so many.
    pub most_failures: usize,
}

/// What a search has done so far.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// How many scenarios it has made up.
    pub scenarios: u64,
    /// How many of those the port has played.
    pub played: u64,
    /// How many ticks were compared in them.
    pub ticks: usize,
    /// How many of them differed by no more than rounding can explain.
    pub inconclusive: u64,
    /// Each reason for which the port has declined some, and how many.
    pub declined: BTreeMap<String, u64>,
    /// The kinds of failure, the simplest first.
    pub findings: Vec<Finding>,
}

impl Report {
    /// How many scenarios the port has failed.
    #[must_use]
    pub fn failures(&self) -> usize {
        self.findings.iter().map(|it| it.count).sum()
    }
}

impl Default for Search {
    fn default() -> Self {
        Self {
            seed: 1,
            tolerance: Comparison::default(),
            time: Duration::from_secs(40),
            most_scenarios: u64::MAX,
            most_failures: 50,
        }
    }
}

impl Search {
    /// Searches within a scope. `judge` says how the port fares on a case, and `progress` is told
    /// after each scenario.
    ///
    /// # Errors
    /// If `judge` returns one.
    pub fn run(
        &self,
        suite: &Suite,
        scope: &Scope,
        judge: &dyn Fn(&CaseFiles) -> Result<Judgement>,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Report> {
        let began = Instant::now();
        let pair = Pair {
            original: Original::new(suite.clone(), scope.clone(), self.tolerance)?,
            judge,
            is_late: &|| began.elapsed().saturating_sub(OVERTIME) > self.time,
        };
        let mut report = Report::default();
        while began.elapsed() < self.time
            && report.scenarios < self.most_scenarios
            && report.failures() < self.most_failures
        {
            report.scenarios += 1;
            pair.try_scenario(self.seed, &mut report)?;
            progress(&report);
        }
        Ok(report)
    }
}

/// The original and the port.
struct Pair<'a> {
    original: Original,
    judge: &'a dyn Fn(&CaseFiles) -> Result<Judgement>,
    is_late: &'a dyn Fn() -> bool,
}

/// A scenario that the port fails, and how.
struct Failure {
    reference: Reference,
    fault: Fault,
}

impl Pair<'_> {
    fn try_scenario(&self, seed: u64, report: &mut Report) -> Result<()> {
        let (number, ruleset) = (report.scenarios, self.original.description());
        let scenario = generate::scenario(Dice::new(seed, number), &self.original.scope, ruleset);
        let Some(reference) = self.original.play(scenario)? else {
            return Ok(());
        };
        let fault = match (self.judge)(&reference.files)? {
            Judgement::Declines(why) => {
                *report.declined.entry(why).or_default() += 1;
                return Ok(());
            }
            Judgement::Agrees => None,
            Judgement::Fails(fault) => Some(fault),
        };
        report.played += 1;
        let wrong_tick = fault.as_ref().and_then(wrong_tick);
        report.ticks += wrong_tick.unwrap_or(reference.run.ticks.len());
        let Some(fault) = fault else {
            return Ok(());
        };
        let failure = self.ending_at_fault(reference, fault)?;
        let finding = |it: Failure| Finding::new(it.reference, it.fault, ruleset, (seed, number));
        if is_within_rounding(&failure.reference, &failure.fault)? {
            report.inconclusive += 1;
        } else if !(self.is_late)() && self.fails(failure.reference.scenario.clone())?.is_none() {
            finding(failure).erratic().join(&mut report.findings);
        } else if self.is_isolated(&failure)? {
            report.inconclusive += 1;
        } else {
            finding(self.shrink(failure)?).join(&mut report.findings);
        }
        Ok(())
    }

    fn fails(&self, scenario: Scenario) -> Result<Option<Failure>> {
        let Some(reference) = self.original.play(scenario)? else {
            return Ok(None);
        };
        match (self.judge)(&reference.files)? {
            Judgement::Fails(fault) => self.ending_at_fault(reference, fault).map(Some),
            _ => Ok(None),
        }
    }

    /// A failure without the ticks after the wrong one.
    fn ending_at_fault(&self, mut reference: Reference, fault: Fault) -> Result<Failure> {
        if let Some(tick) = wrong_tick(&fault).filter(|&it| it < reference.run.ticks.len()) {
            let mut scenario = reference.scenario.clone();
            scenario.commands.truncate(tick);
            reference = self.original.play(scenario)?.unwrap_or(reference);
        }
        Ok(Failure { reference, fault })
    }

    /// Whether a difference is gone from most scenarios close by. Then it is the port's own
    /// rounding that has met a threshold, where the original's happens not to.
    fn is_isolated(&self, failure: &Failure) -> Result<bool> {
        if !is_loose(failure.reference.comparison) || wrong_tick(&failure.fault).is_none() {
            return Ok(false);
        }
        let (distance, share) = NEIGHBOURHOOD;
        let mut agreeing = 0;
        for number in 0..NEIGHBOURS {
            let (mut scenario, mut dice) =
                (failure.reference.scenario.clone(), Dice::new(0, number));
            scenario.start.origin += dice.scatter() * distance;
            scenario.start.velocity *= Vec3::ONE + dice.scatter() * share;
            agreeing += u64::from(self.fails(scenario)?.is_none());
        }
        Ok(2 * agreeing >= NEIGHBOURS)
    }

    /// Takes each simplification after which the port still fails in the same way, until none is left.
    fn shrink(&self, mut best: Failure) -> Result<Failure> {
        let identity = |scenario: &Scenario| format!("{scenario:?}");
        let mut tried = HashSet::new();
        'simpler: loop {
            tried.insert(identity(&best.reference.scenario));
            for scenario in shrink::simpler(&best.reference, self.original.description()) {
                if (self.is_late)() {
                    break;
                }
                if scenario != best.reference.scenario
                    && tried.insert(identity(&scenario))
                    && let Some(failure) = self.fails(scenario)?
                    && discriminant(&failure.fault) == discriminant(&best.fault)
                    && !is_within_rounding(&failure.reference, &failure.fault)?
                {
                    best = failure;
                    continue 'simpler;
                }
            }
            return Ok(best);
        }
    }
}

fn wrong_tick(fault: &Fault) -> Option<usize> {
    match fault {
        Fault::Differs(divergence) => Some(divergence.tick),
        Fault::Misreports(event) => Some(event.tick),
        Fault::BreaksDown(_) => None,
    }
}
