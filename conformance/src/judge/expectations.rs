//! Holding a run against an authored case's `expect`.

use strafekit_core::{Kind, Value};

use crate::format::authored::{Authored, Bound, Check, EventPattern, Expectation};
use crate::format::hltas::Script;
use crate::format::{Comparison, Job, Measure, Miss, Span, Where, shown};
use crate::play::{Found, Run, Timeline};
use crate::source::yaml::{Content, Node};
use crate::source::{Error, Result};

/// A case stops looking once so many expectations are unmet. More would help nobody, and finding
/// each one's line reads the file again.
pub(crate) const MOST_UNMET: usize = 20;

/// What is not as expected: in words with its line, and as a baseline lists it.
pub(crate) type Unmet = (Error, Miss);

/// How much of its input a run has played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Played {
    All,
    /// It broke off, or a port declined to go on. Only what no later tick could put right is checked.
    Start,
}

/// The expectations of a job's case that a run does not meet, after what is wrong with the run as a
/// whole.
pub(crate) fn unmet(
    job: &Job,
    authored: &Authored,
    run: &Run,
    played: Played,
) -> Result<Vec<Unmet>> {
    let (ruleset, rulesets) = (&job.ruleset.text, job.case.ruleset_names());
    for expectation in &authored.expectations {
        expectation.check_only(&rulesets)?;
    }
    if authored.script.as_ref().is_some_and(|it| it.frames == 0) {
        return Err(authored.input.error("the script has no frames to check"));
    }
    // A script that is run by itself has its snapshot.
    if authored.expectations_for(ruleset).next().is_none() && !Script::is_at(&job.case.place) {
        let refusal = format!("the case has nothing to check under {ruleset}: add an `expect`");
        return Err(authored.input.error(refusal));
    }
    let not_finite = first_not_finite(run).map(|why| authored.input.error(why));
    let lost = not_finite.or(run.unfinished.clone());
    let played = if lost.is_some() {
        Played::Start
    } else {
        played
    };
    let checker = Checker {
        timeline: Timeline::of(run),
        tolerance: authored.tolerance,
        played,
    };
    let mut unmet = Vec::from_iter(lost.map(|why| (why, Miss::new(Where::Input, f64::NAN))));
    for (expectation, number) in authored.expectations.iter().zip(1..) {
        if expectation.is_for(ruleset) && unmet.len() < MOST_UNMET {
            unmet.extend(checker.unmet(expectation, number)?);
        }
    }
    Ok(unmet)
}

/// No physics is right that loses its numbers, whatever the case looks at.
fn first_not_finite(run: &Run) -> Option<String> {
    let is_lost = |value: &Value| matches!(value, Value::Float(number) if !number.is_finite());
    run.ticks.iter().zip(1..).find_map(|(tick, number)| {
        let column = tick.state.iter().position(is_lost)?;
        let (name, value) = (&run.columns[column].name, tick.state[column]);
        Some(format!(
            "tick {number}, {name}: expected a finite number, got {value}"
        ))
    })
}

struct Checker<'a> {
    timeline: Timeline<'a>,
    tolerance: Comparison,
    played: Played,
}

/// What a check found in place of what it expects, and how far off that is.
type Shortfall = (String, f64);

impl Checker<'_> {
    fn unmet(&self, expectation: &Expectation, number: usize) -> Result<Vec<Unmet>> {
        let (span, location) = (&expectation.span, &expectation.location);
        let found = match span.find(&self.timeline).map_err(|e| location.blame(e))? {
            Ok(found) => found,
            Err(_) if self.played == Played::Start => return Ok(Vec::new()),
            Err(moment) => {
                let ticks = self.timeline.run.ticks.len();
                let within = match span {
                    Span::Between(Some(from), Some(to)) if to == moment => {
                        format!(" from {from} on,")
                    }
                    _ => String::new(),
                };
                let never = format!("{moment} never comes{within} in the {ticks} ticks of the run");
                let miss = Miss::new(Where::Expectation(number), f64::NAN);
                return Ok(vec![(location.error(never), miss)]);
            }
        };
        let mut unmet = Vec::new();
        for ((location, check), index) in expectation.checks.iter().zip(1..) {
            if unmet.len() == MOST_UNMET {
                break;
            }
            if self.played == Played::All || is_settled(check, span) {
                let shortfall = self
                    .shortfall(check, span, &found)
                    .map_err(|e| location.blame(e))?;
                let at = Where::Check(number, index);
                unmet.extend(shortfall.map(|(why, by)| (location.error(why), Miss::new(at, by))));
            }
        }
        Ok(unmet)
    }

    fn shortfall(&self, check: &Check, span: &Span, found: &Found) -> Result<Option<Shortfall>> {
        let ticks_of = |pattern: &EventPattern| {
            pattern.check(self.timeline.run)?;
            Ok::<_, Error>(self.timeline.ticks(pattern, &found.ticks))
        };
        match check {
            Check::Value(measure, bound) => {
                let bound = Bound::read(bound, measure.kind(self.timeline.run)?)?;
                self.outside(
                    measure,
                    &bound.widened(measure.margin(&self.tolerance)),
                    span,
                    found,
                )
            }
            Check::Happens(count) => self.outside(count, &Bound::at_least_one(), span, found),
            Check::Never(count) => self.outside(count, &Bound::zero(), span, found),
            Check::Ticks(pattern, wanted) => {
                let ticks = ticks_of(pattern)?;
                let words = |by| {
                    (
                        format!("ticks of {pattern}: expected {wanted}, got {ticks:?}"),
                        by,
                    )
                };
                Ok(distance_of_each(wanted.items(), &ticks)?.map(words))
            }
            Check::Gaps(pattern, wanted) => {
                let ticks = ticks_of(pattern)?;
                let gaps: Vec<_> = ticks.windows(2).map(|pair| pair[1] - pair[0]).collect();
                let bounds = match &wanted.content {
                    Content::List(bounds) => bounds.clone(),
                    _ => vec![wanted.clone(); gaps.len().max(1)],
                };
                let words = |by| {
                    (
                        format!("gaps of {pattern}: expected {wanted}, got {gaps:?}"),
                        by,
                    )
                };
                Ok(distance_of_each(&bounds, &gaps)?.map(words))
            }
        }
    }

    /// The first part of a span on which a measure is outside a bound, and the farthest that it is.
    fn outside(
        &self,
        measure: &Measure,
        bound: &Bound,
        span: &Span,
        found: &Found,
    ) -> Result<Option<Shortfall>> {
        let (first, last) = (*found.ticks.start(), *found.ticks.end());
        let one_tick = |tick| Found {
            ticks: tick..=tick,
            event: None,
        };
        let parts = match (span, measure.is_column()) {
            (Span::Between(..), true) => (first..=last).map(one_tick).collect(),
            (_, true) => vec![one_tick(last)],
            (_, false) => vec![found.clone()],
        };
        let mut shortfall: Option<Shortfall> = None;
        for part in parts {
            let value = measure.take_found(&self.timeline, &part)?;
            if bound.admits(value) {
                continue;
            }
            let by = bound.distance(value);
            let words = || {
                let when = match part.ticks.into_inner() {
                    (first, last) if first == last => format!("tick {last}"),
                    (first, last) => format!("ticks {first} to {last}"),
                };
                format!(
                    "{when}, {measure}: expected {}, got {}",
                    bound.describe(),
                    shown(value)
                )
            };
            let (_, farthest) = shortfall.get_or_insert_with(|| (words(), by));
            *farthest = farthest.max(by);
        }
        Ok(shortfall)
    }
}

/// Whether a check that fails on the start of a run would fail on the whole of it.
fn is_settled(check: &Check, span: &Span) -> bool {
    let is_on_every_tick = match check {
        Check::Never(_) => true,
        Check::Value(measure, _) => measure.is_column() && matches!(span, Span::Between(..)),
        Check::Happens(_) | Check::Ticks(..) | Check::Gaps(..) => false,
    };
    let has_ended = matches!(span, Span::At(_) | Span::Between(_, Some(_)));
    let mut moments = span.moments().into_iter().flatten();
    moments.all(|it| it.is_known_early()) && (has_ended || is_on_every_tick)
}

/// How far some numbers are from their bounds in all, unless each is within its own.
fn distance_of_each(bounds: &[Node], numbers: &[usize]) -> Result<Option<f64>> {
    let bounds = bounds.iter().map(|bound| Bound::read(bound, Kind::Int));
    let bounds = bounds.collect::<Result<Vec<_>>>()?;
    let pairs = bounds
        .iter()
        .zip(numbers.iter().map(|&number| Value::Int(number as i32)));
    if bounds.len() != numbers.len() {
        return Ok(Some(f64::INFINITY));
    }
    let is_met = pairs.clone().all(|(bound, value)| bound.admits(value));
    Ok((!is_met).then(|| pairs.map(|(bound, value)| bound.distance(value)).sum()))
}
