//! `claims`: what the documents say, and the cases that show it.

use clap::Args;
use strafekit_conformance::{
    Claim, ClaimVerdict, Error, Job, Outcome, Register, Result, Snapshots, Verdict,
};

use super::conform;
use crate::options::Changes;
use crate::output::{self, BAD, FAINT, GOOD, NOTE, PLAIN, STRONG, counted};
use crate::{Host, Output, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ claims                  Every claim
  $ claims q3.knockback     Those whose id, section or words hold this
  $ claims erratum          Those that are wrong as written")]
pub struct Claims {
    /// A part of a claim's id, section or words, or a verdict
    filter: Option<String>,
    #[command(flatten)]
    changes: Changes,
}

impl Claims {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let register = Register::read(&host.suite)?;
        let claims = self.matching(&register)?;
        let mut selection = host.suite.select(&[])?;
        if let Some((_, error)) = selection.unreadable.pop() {
            return Err(error);
        }
        selection
            .jobs
            .retain(|job| claims.iter().any(|claim| shows(job, claim)));
        let options = self.changes.options();
        let outcomes = conform::judge_all(host, &options, &selection.jobs, Snapshots::Ignore)?;

        let mut status = outcomes
            .iter()
            .map(conform::status)
            .max()
            .unwrap_or(Status::Success);
        let mut authored = 0;
        for section in claims.chunk_by(|a, b| (&a.article, &a.section) == (&b.article, &b.section))
        {
            let heading = format!("{}: {}\n", section[0].article, section[0].section);
            host.out.styled(FAINT, heading);
            for claim in section {
                let cases = selection.jobs.iter().zip(&outcomes);
                let cases = cases.filter(|(job, _)| shows(job, claim));
                let has_case = cases.clone().any(|(job, _)| job.case.is_authored());
                print(&mut host.out, claim, cases.map(|(_, outcome)| outcome));
                authored += usize::from(has_case);
                if !has_case && claim.no_case.is_none() {
                    output::error(format!("{} has neither a case nor a reason", claim.id));
                    status = status.max(Status::Failure);
                }
            }
        }
        let verdicts = ClaimVerdict::ALL.iter().map(|&verdict| {
            let count = claims
                .iter()
                .filter(|claim| claim.verdict == verdict)
                .count();
            format!("{count} {verdict}")
        });
        let verdicts = verdicts.collect::<Vec<_>>().join(", ");
        host.out.line(format!(
            "{} ({verdicts}), {authored} with an authored case",
            counted(claims.len(), "claim")
        ));
        Ok(status)
    }

    fn matching<'a>(&self, register: &'a Register) -> Result<Vec<&'a Claim>> {
        let filter = self.filter.as_deref().unwrap_or_default().to_lowercase();
        if let Some(exact) = register.get(&filter) {
            return Ok(vec![exact]);
        }
        let is_id = register
            .claims
            .iter()
            .any(|claim| claim.id.starts_with(&filter));
        let matches = |claim: &&Claim| {
            if is_id {
                return claim.id.starts_with(&filter);
            }
            let texts = [&claim.id, &claim.section, &claim.says];
            claim.verdict.name() == filter
                || texts
                    .iter()
                    .any(|text| text.to_lowercase().contains(&filter))
        };
        let ids = register.claims.iter().map(|claim| &claim.id);
        match register.claims.iter().filter(matches).collect::<Vec<_>>() {
            none if none.is_empty() => Err(Error::unknown("claim", &filter, ids)),
            claims => Ok(claims),
        }
    }
}

fn shows(job: &Job, claim: &Claim) -> bool {
    let mut ids = job.case.claims.iter();
    ids.any(|id| id.text.eq_ignore_ascii_case(&claim.id))
}

fn print<'a>(out: &mut Output, claim: &Claim, cases: impl Iterator<Item = &'a Outcome>) {
    let style = if claim.misleads() { NOTE } else { PLAIN };
    out.parts(&[
        (STRONG, &claim.id),
        (style, &format!("  {}", claim.verdict)),
    ]);
    out.line(format!("  {}", claim.says));
    if let Some(engine) = &claim.engine {
        out.line(format!("  The engine: {engine}"));
    }
    if let Some(why) = &claim.no_case {
        out.line(format!("  No case: {why}"));
    }
    for outcome in cases {
        let result = match outcome.verdict {
            Verdict::Passed => (GOOD, "  pass  "),
            Verdict::Skipped(_) => (FAINT, "  skip  "),
            _ => (BAD, "  FAIL  "),
        };
        out.parts(&[result, (PLAIN, &outcome.name)]);
    }
    out.line("");
}
