//! Holding a run against an authored case's `expect`.

use strafekit_core::{Kind, Value};

use crate::format::authored::{Authored, Bound, Check, EventPattern, Expectation};
use crate::format::{Comparison, Job, Measure, Span, shown};
use crate::play::{Found, Run};
use crate::source::yaml::{Content, Node};
use crate::source::{Error, Result};

/// A case stops looking once so many expectations are unmet. More would help nobody, and finding
/// each one's line reads the file again.
pub(crate) const MOST_UNMET: usize = 20;

/// The expectations of a job's case that a run does not meet, each with its line.
pub(crate) fn unmet(job: &Job, authored: &Authored, run: &Run) -> Result<Vec<Error>> {
    let ruleset = &job.ruleset.text;
    for expectation in &authored.expectations {
        expectation.check_only(&job.case.ruleset_names())?;
    }
    if authored.expectations_for(ruleset).next().is_none() {
        let refusal = format!("the case has nothing to check under {ruleset}: add an `expect`");
        return Err(authored.input.error(refusal));
    }
    let mut unmet = Vec::new();
    for expectation in authored.expectations_for(ruleset) {
        if unmet.len() < MOST_UNMET {
            unmet.extend(expectation.unmet(run, &authored.tolerance)?);
        }
    }
    // What follows a step that never ended would fail for that reason alone.
    Ok(run.unfinished.clone().map_or(unmet, |why| vec![why]))
}

impl Expectation {
    /// What is not as expected, each with its line.
    fn unmet(&self, run: &Run, tolerance: &Comparison) -> Result<Vec<Error>> {
        let found = match self.span.find(run).map_err(|e| self.location.blame(e))? {
            Ok(found) => found,
            Err(moment) => {
                let ticks = run.ticks.len();
                let within = match &self.span {
                    Span::Between(Some(from), Some(to)) if to == moment => {
                        format!(" from {from} on,")
                    }
                    _ => String::new(),
                };
                let never = format!("{moment} never comes{within} in the {ticks} ticks of the run");
                return Ok(vec![self.location.error(never)]);
            }
        };
        let mut unmet = Vec::new();
        for (location, check) in &self.checks {
            if unmet.len() == MOST_UNMET {
                break;
            }
            let miss = self.miss(check, run, &found, tolerance);
            let miss = miss.map_err(|error| location.blame(error))?;
            unmet.extend(miss.map(|miss| location.error(miss)));
        }
        Ok(unmet)
    }

    fn miss(
        &self,
        check: &Check,
        run: &Run,
        found: &Found,
        tolerance: &Comparison,
    ) -> Result<Option<String>> {
        let ticks_of = |pattern: &EventPattern| {
            pattern.check(run)?;
            let ticks = pattern.ticks(run).filter(|tick| found.ticks.contains(tick));
            Ok::<Vec<_>, Error>(ticks.collect())
        };
        match check {
            Check::Value(measure, bound) => {
                let bound = Bound::read(bound, measure.kind(run)?)?;
                let bound = bound.widened(measure.margin(tolerance));
                self.miss_bound(measure, &bound, run, found)
            }
            Check::Happens(count) => self.miss_bound(count, &Bound::at_least_one(), run, found),
            Check::Never(count) => self.miss_bound(count, &Bound::zero(), run, found),
            Check::Ticks(pattern, wanted) => {
                let ticks = ticks_of(pattern)?;
                let miss = || format!("ticks of {pattern}: expected {wanted}, got {ticks:?}");
                Ok((!admits_each(wanted.items(), &ticks)?).then(miss))
            }
            Check::Gaps(pattern, wanted) => {
                let ticks = ticks_of(pattern)?;
                let gaps: Vec<_> = ticks.windows(2).map(|pair| pair[1] - pair[0]).collect();
                let bounds = match &wanted.content {
                    Content::List(bounds) => bounds.clone(),
                    _ => vec![wanted.clone(); gaps.len().max(1)],
                };
                let miss = || format!("gaps of {pattern}: expected {wanted}, got {gaps:?}");
                Ok((!admits_each(&bounds, &gaps)?).then(miss))
            }
        }
    }

    fn miss_bound(
        &self,
        measure: &Measure,
        bound: &Bound,
        run: &Run,
        found: &Found,
    ) -> Result<Option<String>> {
        let (first, last) = (*found.ticks.start(), *found.ticks.end());
        let one_tick = |tick| Found {
            ticks: tick..=tick,
            event: None,
        };
        let parts = match (&self.span, measure.is_column()) {
            (Span::Between(..), true) => (first..=last).map(one_tick).collect(),
            (_, true) => vec![one_tick(last)],
            (_, false) => vec![found.clone()],
        };
        for part in parts {
            let value = measure.take_found(run, &part)?;
            if !bound.admits(value) {
                let when = match part.ticks.into_inner() {
                    (first, last) if first == last => format!("tick {last}"),
                    (first, last) => format!("ticks {first} to {last}"),
                };
                let (wanted, value) = (bound.describe(), shown(value));
                return Ok(Some(format!(
                    "{when}, {measure}: expected {wanted}, got {value}"
                )));
            }
        }
        Ok(None)
    }
}

fn admits_each(bounds: &[Node], numbers: &[usize]) -> Result<bool> {
    let bounds = bounds.iter().map(|bound| Bound::read(bound, Kind::Int));
    let bounds = bounds.collect::<Result<Vec<_>>>()?;
    let admits = |(bound, &number): (&Bound, _)| bound.admits(Value::Int(number as i32));
    Ok(bounds.len() == numbers.len() && bounds.iter().zip(numbers).all(admits))
}
