//! `mutants`: puts every deliberately wrong ruleset to the suite.

use clap::Args;
use strafekit::{Host, Status};
use strafekit_conformance::{
    Error, Exam, Options, Outcome, Result, Runner, Verdict, built_in, rank_causes,
};
use strafekit_mistakes::{Form, Mistake, mistakes, named};

/// How many of all the mistakes must be their own mutants' first suggestion.
const LEAST_NAMED: usize = 30;

#[derive(Args)]
pub struct Mutants {
    /// Only these mistakes, each with a line for every form and ruleset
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
        for mistake in &chosen {
            let sittings = sit(&exam, mistake);
            let is_named = |it: &Sitting| it.suggestion.as_deref() == Some(mistake.name);
            caught += usize::from(sittings.iter().all(|it| it.failed > 0));
            named += usize::from(sittings.iter().all(is_named));
            host.out.line(summary(mistake, &sittings));
            for sitting in &sittings {
                if !self.names.is_empty() || !is_named(sitting) {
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
    let real = strafekit_conformance::BUILT_IN.into_iter();
    let mut outcomes = real.filter_map(built_in).flat_map(|real| exam.sit(&real));
    match outcomes.find(|outcome| outcome.verdict != Verdict::Passed) {
        Some(Outcome { name, .. }) => Err(Error::new(format!("{name} fails without a mistake"))),
        None => Ok(exam),
    }
}

fn sit(exam: &Exam, mistake: &'static Mistake) -> Vec<Sitting> {
    let forms = mistake.forms.iter();
    let pairs = forms.flat_map(|form| form.rulesets.iter().map(move |&ruleset| (form, ruleset)));
    let sittings = pairs.map(|(form, ruleset)| {
        let port = built_in(ruleset).and_then(|real| form.over(real));
        let mut outcomes = port.map(|port| exam.sit(&port)).unwrap_or_default();
        let is_failure = |it: &&Outcome| matches!(it.verdict, Verdict::Failed(_));
        Sitting {
            form,
            ruleset,
            failed: outcomes.iter().filter(is_failure).count(),
            suggestion: (rank_causes(&mut outcomes).into_iter().next()).map(|(name, _)| name),
        }
    });
    sittings.collect()
}

/// A mistake's line: the range of its mutants' failures, and what they were told.
fn summary(mistake: &Mistake, sittings: &[Sitting]) -> String {
    let counts = || sittings.iter().map(|it| it.failed);
    let failed = match (counts().min(), counts().max()) {
        (Some(least), Some(most)) if least < most => format!("{least} to {most}"),
        (least, _) => least.unwrap_or(0).to_string(),
    };
    let mut told: Vec<_> = sittings.iter().map(Sitting::told).collect();
    told.sort_unstable();
    told.dedup();
    let (name, told) = (mistake.name, told.join(", "));
    format!("{name:<25}{failed:>10} failed   first suggestion: {told}")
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
