//! `mutants`: puts every deliberately wrong ruleset to the suite.

use clap::Args;
use rayon::prelude::*;
use strafekit::{Host, Status};
use strafekit_conformance::{
    BUILT_IN, Error, Exam, Options, Outcome, Result, Runner, Verdict, built_in, rank_causes,
};
use strafekit_mistakes::{Form, Mistake, mistakes, named};

/// How many of all the mistakes must be their own mutants' first suggestion.
const LEAST_NAMED: usize = 30;
/// After this many failures, any mutant but a mistake's first has shown enough.
const ENOUGH_FAILURES: usize = 5;

#[derive(Args)]
pub struct Mutants {
    /// Only these mistakes, with every form and ruleset put to the whole suite
    #[arg(value_name = "MISTAKE")]
    names: Vec<String>,
}

/// How one form of a mistake fared in one ruleset.
struct Sitting {
    form: &'static Form,
    ruleset: &'static str,
    failed: usize,
    /// The commonest likely cause of its failures.
    suggestion: Option<String>,
}

impl Mutants {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let chosen = self.chosen()?;
        let exam = prepare(host)?;
        let (mut caught, mut named) = (0, 0);
        let is_thorough = !self.names.is_empty();
        let results = chosen.par_iter().map(|it| sit(&exam, it, is_thorough));
        for (mistake, sittings) in chosen.iter().zip(results.collect::<Vec<_>>()) {
            let is_named = |it: &Sitting| it.suggestion.as_deref() == Some(mistake.name);
            caught += usize::from(sittings.iter().all(|it| it.failed > 0));
            named += usize::from(sittings.iter().all(is_named));
            host.out.line(summary(mistake, &sittings));
            for sitting in &sittings {
                if is_thorough || !is_named(sitting) {
                    host.out.line(format!("    {sitting}"));
                }
            }
        }
        let all = chosen.len();
        host.out
            .line(format!("{caught} of {all} caught, {named} named"));
        let may_go_unnamed = mistakes().count() - LEAST_NAMED;
        Ok(match caught == all && named + may_go_unnamed >= all {
            true => Status::Success,
            false => Status::Failure,
        })
    }

    fn chosen(&self) -> Result<Vec<&'static Mistake>> {
        let find = |name: &String| {
            named(name).ok_or_else(|| Error::unknown("mistake", name, mistakes().map(|it| it.name)))
        };
        match self.names.is_empty() {
            true => Ok(mistakes().collect()),
            false => self.names.iter().map(find).collect(),
        }
    }
}

/// Reads the suite. A case that fails without any mistake would catch every mutant.
fn prepare(host: &Host) -> Result<Exam> {
    let selection = host.suite.select(&[])?;
    if let Some((_, error)) = selection.unreadable.first() {
        return Err(error.clone());
    }
    let runner = Runner::new(host.suite.clone(), Options::default())?;
    let exam = Exam::new(&runner, &selection.jobs)?;
    let real = BUILT_IN.into_par_iter().filter_map(built_in);
    let outcomes = real.flat_map_iter(|real| exam.sit(real));
    match outcomes.find_first(|outcome| outcome.verdict != Verdict::Passed) {
        Some(Outcome { name, .. }) => Err(Error::new(format!("{name} fails without a mistake"))),
        None => Ok(exam),
    }
}

/// Puts each form of a mistake to the suite, in each of its rulesets.
fn sit(exam: &Exam, mistake: &'static Mistake, is_thorough: bool) -> Vec<Sitting> {
    let forms = mistake.forms.iter();
    let pairs = forms.flat_map(|form| form.rulesets.iter().map(move |&ruleset| (form, ruleset)));
    let pairs = Vec::from_iter(pairs).into_par_iter().enumerate();
    let sittings = pairs.map(|(index, (form, ruleset))| {
        let port = built_in(ruleset).and_then(|real| form.over(real));
        let outcomes = port.into_iter().flat_map(|port| exam.sit(port));
        let failures = outcomes.filter(|it| matches!(it.verdict, Verdict::Failed(_)));
        let mut failures: Vec<_> = match is_thorough || index == 0 {
            true => failures.collect(),
            false => failures.take(ENOUGH_FAILURES).collect(),
        };
        let commonest = rank_causes(&mut failures).into_iter().next();
        Sitting {
            form,
            ruleset,
            failed: failures.len(),
            suggestion: commonest.map(|(name, _)| name),
        }
    });
    sittings.collect()
}

/// A mistake's line, which is about the mutant that has sat the whole suite.
fn summary(mistake: &Mistake, sittings: &[Sitting]) -> String {
    let (name, first) = (mistake.name, &sittings[0]);
    let (failed, ruleset, told) = (first.failed, first.ruleset, first.told());
    format!("{name:<25}{failed:>4} failed in {ruleset:<11} first suggestion: {told}")
}

impl Sitting {
    fn told(&self) -> &str {
        self.suggestion.as_deref().unwrap_or("none")
    }
}

impl std::fmt::Display for Sitting {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}, {}: ", self.ruleset, self.form.cause)?;
        match self.failed {
            0 => write!(f, "SURVIVED"),
            failed => write!(f, "{failed} failed, told {}", self.told()),
        }
    }
}
