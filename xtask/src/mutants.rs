//! `mutants`: puts every deliberately wrong ruleset to the suite.

use clap::Args;
use rayon::prelude::*;
use strafekit::{Host, Status};
use strafekit_conformance::{
    Error, MutationTest, Options, Outcome, Result, Runner, Verdict, built_in, rank_causes,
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
struct MutantResult {
    form: &'static Form,
    ruleset: &'static str,
    failed: usize,
    /// The commonest likely cause of its failures.
    suggestion: Option<String>,
}

impl Mutants {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let chosen = self.chosen()?;
        let test = prepare(host)?;
        let (mut caught, mut named) = (0, 0);
        let is_thorough = !self.names.is_empty();
        let results = chosen
            .par_iter()
            .map(|it| test_mistake(&test, it, is_thorough));
        for (mistake, results) in chosen.iter().zip(results.collect::<Vec<_>>()) {
            let is_named = |it: &MutantResult| it.suggestion.as_deref() == Some(mistake.name);
            caught += usize::from(results.iter().all(|it| it.failed > 0));
            named += usize::from(results.iter().all(is_named));
            host.out.line(summary(mistake, &results));
            for result in &results {
                if is_thorough || !is_named(result) {
                    host.out.line(format!("    {result}"));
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
fn prepare(host: &Host) -> Result<MutationTest> {
    let selection = host.suite.select(&[])?;
    if let Some((_, error)) = selection.unreadable.first() {
        return Err(error.clone());
    }
    let runner = Runner::new(host.suite.clone(), Options::default())?;
    let test = MutationTest::new(&runner, &selection.jobs)?;
    let real = Vec::from_iter(strafekit_builtin::all()).into_par_iter();
    let outcomes = real.flat_map_iter(|real| test.outcomes(real));
    match outcomes.find_first(|outcome| outcome.verdict != Verdict::Passed) {
        Some(Outcome { name, .. }) => Err(Error::new(format!("{name} fails without a mistake"))),
        None => Ok(test),
    }
}

/// Puts each form of a mistake to the suite, in each of its rulesets.
fn test_mistake(
    test: &MutationTest,
    mistake: &'static Mistake,
    is_thorough: bool,
) -> Vec<MutantResult> {
    let forms = mistake.forms.iter();
    let pairs = forms.flat_map(|form| form.rulesets.iter().map(move |&ruleset| (form, ruleset)));
    let pairs = Vec::from_iter(pairs).into_par_iter().enumerate();
    let results = pairs.map(|(index, (form, ruleset))| {
        let port = built_in(ruleset).and_then(|real| form.over(real));
        let outcomes = port.into_iter().flat_map(|port| test.outcomes(port));
        let failures = outcomes.filter(|it| matches!(it.verdict, Verdict::Failed(_)));
        let mut failures: Vec<_> = match is_thorough || index == 0 {
            true => failures.collect(),
            false => failures.take(ENOUGH_FAILURES).collect(),
        };
        let commonest = rank_causes(&mut failures).into_iter().next();
        MutantResult {
            form,
            ruleset,
            failed: failures.len(),
            suggestion: commonest.map(|(name, _)| name),
        }
    });
    results.collect()
}

/// A mistake's line, which is about the mutant that was put to the whole suite.
fn summary(mistake: &Mistake, results: &[MutantResult]) -> String {
    let (name, first) = (mistake.name, &results[0]);
    let (failed, ruleset, suggested) = (first.failed, first.ruleset, first.suggested());
    format!("{name:<25}{failed:>4} failed in {ruleset:<11} first suggestion: {suggested}")
}

impl MutantResult {
    fn suggested(&self) -> &str {
        self.suggestion.as_deref().unwrap_or("none")
    }
}

impl std::fmt::Display for MutantResult {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}, {}: ", self.ruleset, self.form.cause)?;
        match self.failed {
            0 => write!(f, "SURVIVED"),
            failed => write!(f, "{failed} failed, told {}", self.suggested()),
        }
    }
}
