//! A case's `expect`.

use strafekit_core::{Kind, Value};

use super::bound::{Bound, shown};
use super::moment::Found;
use super::{Measure, Moment, Signal, Span, Subject};
use crate::files::yaml::{Content, Key, Node, Shape, Spot, key};
use crate::report::Sample;
use crate::{Comparison, Error, Result, Run, Written};

const ONE: Shape = Shape::Named("bound");
const EACH: Shape = Shape::Open(&[], &ONE);
const LISTS: Shape = Shape::Open(&[], &Shape::List(&ONE));
const EVENTS: Shape = Shape::List(&Shape::Text);

pub(crate) const EXPECTATION: Shape = Shape::Open(KEYS, &ONE);

#[rustfmt::skip]
const KEYS: &[Key] = &[
    key("at", Shape::Text, "One tick: 12, end, apex, or an event as in jump, shot 2, last land, land + 1."),
    key("from", Shape::Text, "The first tick of a range. A column must then hold on every tick of it."),
    key("to", Shape::Text, "The last tick of a range."),
    key("only", EVENTS, "The rulesets that this holds for, if not all of the case's."),
    key("happens", EVENTS, "Events or tricks that come at least once."),
    key("never", EVENTS, "Events or tricks that do not come."),
    key("count", EACH, "How often each event comes."),
    key("ticks", LISTS, "Every tick on which each event comes."),
    key("gaps", LISTS, "The ticks from each such event to the next: a list, or one value for all."),
    key("max", EACH, "The greatest value of each column."),
    key("min", EACH, "The least value of each column."),
    key("change", EACH, "How much each column changes."),
    key("origin", Shape::List(&ONE), "x, y and z."),
    key("velocity", Shape::List(&ONE), "vx, vy and vz."),
    key("projectile", Shape::List(&ONE), "px, py and pz: the oldest projectile."),
    key("vector", Shape::List(&ONE), "The vector of the event named by `at`."),
    key("amount", ONE, "The amount of the event named by `at`."),
    key("speed", ONE, "The horizontal speed."),
    key("apex", ONE, "How far the origin rises above where it was."),
    key("top_speed", ONE, "The greatest horizontal speed."),
    key("distance", ONE, "How far the player gets, measured level."),
    key("duration", ONE, "The number of ticks."),
];

/// Keys that stand for three measures at once.
const TRIPLES: [(&str, [&str; 3]); 4] = [
    ("origin", ["x", "y", "z"]),
    ("velocity", ["vx", "vy", "vz"]),
    ("projectile", ["px", "py", "pz"]),
    ("vector", ["vector_x", "vector_y", "vector_z"]),
];

/// One entry of `expect`: some checks over one span.
#[derive(Clone, Debug)]
pub(super) struct Expectation {
    span: Span,
    only: Vec<Written>,
    checks: Vec<(Spot, Check)>,
    spot: Spot,
}

/// Bounds stay as written until there is a run, since its columns say what type they have.
#[derive(Clone, Debug)]
enum Check {
    Value(Measure, Node),
    Happens(Measure),
    Never(Measure),
    Ticks(Signal, Node),
    Gaps(Signal, Node),
}

impl Expectation {
    pub fn read(node: &Node) -> Result<Self> {
        let moment = |name| {
            let read = |node: &Node| Moment::parse(node.text()?).map_err(|e| node.spot.blame(e));
            node.get(name).map(read).transpose()
        };
        let span = match (moment("at")?, moment("from")?, moment("to")?) {
            (None, None, None) => Span::Whole,
            (Some(at), None, None) => Span::At(at),
            (None, from, to) => Span::Between(from, to),
            _ => return Err(node.error("an expectation has either `at`, or `from` and `to`")),
        };
        let mut checks = Vec::new();
        for (name, value) in node.entries()? {
            read_checks(name, value, &mut checks)?;
        }
        if checks.is_empty() {
            return Err(node.error("this has nothing to check; for an event alone, use `happens`"));
        }
        Ok(Self {
            span,
            only: Written::read_all(node.get("only").map_or(&[], Node::items))?,
            checks,
            spot: node.spot.clone(),
        })
    }

    /// Refuses an `only` that names none of the case's rulesets, `all`.
    pub fn check_only(&self, all: &[&str]) -> Result<()> {
        let is_known =
            |only: &&Written| all.iter().any(|name| only.text.eq_ignore_ascii_case(name));
        match self.only.iter().find(|only| !is_known(only)) {
            Some(only) => Err(only.blame(Error::unknown("ruleset of this case", &only.text, all))),
            None => Ok(()),
        }
    }

    pub fn is_for(&self, ruleset: &str) -> bool {
        self.only.is_empty()
            || self
                .only
                .iter()
                .any(|only| only.text.eq_ignore_ascii_case(ruleset))
    }

    pub fn subjects(&self) -> impl Iterator<Item = Subject> {
        let checked = self.checks.iter().filter_map(|(_, check)| match check {
            Check::Value(measure, _) | Check::Happens(measure) | Check::Never(measure) => {
                measure.subject()
            }
            Check::Ticks(signal, _) | Check::Gaps(signal, _) => Some(signal.subject()),
        });
        self.span.signals().map(Signal::subject).chain(checked)
    }

    /// The positions and speeds that it gives as numbers, each on the tick that it is about.
    pub fn samples(&self, run: &Run) -> Vec<Sample> {
        let Ok(Ok(Found { ticks, .. })) = self.span.find(run) else {
            return Vec::new();
        };
        let wanted = |names: &[&str]| {
            self.checks.iter().find_map(|(_, check)| match check {
                Check::Value(measure, bound) if names.contains(&&*measure.to_string()) => {
                    Bound::read(bound, Kind::Float).ok()?.middle()
                }
                _ => None,
            })
        };
        let peak = |of: &dyn Fn(usize) -> f32| {
            let tick = ticks.clone().rev().max_by(|&a, &b| of(a).total_cmp(&of(b)));
            Sample {
                tick: tick.unwrap_or(0),
                ..Sample::default()
            }
        };
        let floor = f64::from(run.origin(ticks.start() - 1).z);
        let top = wanted(&["apex"])
            .map(|apex| floor + apex)
            .or(wanted(&["max.z"]));
        let [x, y, z, speed] = ["x", "y", "z", "speed"].map(|name| wanted(&[name]));
        vec![
            Sample {
                tick: *ticks.end(),
                x,
                y,
                z,
                speed,
            },
            Sample {
                z: top,
                ..peak(&|tick| run.origin(tick).z)
            },
            Sample {
                speed: wanted(&["top_speed", "max.speed"]),
                ..peak(&|tick| run.speed(tick))
            },
        ]
    }

    /// What is not as expected, each with its line.
    pub fn unmet(&self, run: &Run, tolerance: &Comparison) -> Result<Vec<Error>> {
        let found = match self.span.find(run).map_err(|e| self.spot.blame(e))? {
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
                return Ok(vec![self.spot.error(never)]);
            }
        };
        let mut unmet = Vec::new();
        for (spot, check) in &self.checks {
            if unmet.len() == super::MOST_UNMET {
                break;
            }
            let miss = self.miss(check, run, &found, tolerance);
            let miss = miss.map_err(|error| spot.blame(error))?;
            unmet.extend(miss.map(|miss| spot.error(miss)));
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
        let ticks_of = |signal: &Signal| {
            signal.check(run)?;
            let ticks = signal.ticks(run).filter(|tick| found.ticks.contains(tick));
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
            Check::Ticks(signal, wanted) => {
                let ticks = ticks_of(signal)?;
                let miss = || format!("ticks of {signal}: expected {wanted}, got {ticks:?}");
                Ok((!admits_each(wanted.items(), &ticks)?).then(miss))
            }
            Check::Gaps(signal, wanted) => {
                let ticks = ticks_of(signal)?;
                let gaps: Vec<_> = ticks.windows(2).map(|pair| pair[1] - pair[0]).collect();
                let bounds = match &wanted.content {
                    Content::List(bounds) => bounds.clone(),
                    _ => vec![wanted.clone(); gaps.len().max(1)],
                };
                let miss = || format!("gaps of {signal}: expected {wanted}, got {gaps:?}");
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

fn read_checks(name: &Node, value: &Node, checks: &mut Vec<(Spot, Check)>) -> Result<()> {
    let word = name.text()?.to_lowercase();
    let mut push = |node: &Node, check| checks.push((node.spot.clone(), check));
    match word.as_str() {
        "at" | "from" | "to" | "only" => {}
        "happens" | "never" => {
            for event in value.items() {
                let count = Measure::parse(&format!("count.{}", event.text()?));
                let check = if word == "never" {
                    Check::Never
                } else {
                    Check::Happens
                };
                push(event, check(count));
            }
        }
        "ticks" | "gaps" => {
            for (event, wanted) in value.entries()? {
                let check = if word == "gaps" {
                    Check::Gaps
                } else {
                    Check::Ticks
                };
                push(event, check(Signal::parse(event.text()?), wanted.clone()));
            }
        }
        "count" | "max" | "min" | "change" => {
            for (subject, bound) in value.entries()? {
                let measure = Measure::parse(&format!("{word}.{}", subject.text()?));
                push(subject, Check::Value(measure, bound.clone()));
            }
        }
        _ => match TRIPLES.iter().find(|(triple, _)| *triple == word) {
            Some((_, parts)) => {
                let bounds = value.exactly::<3>("three values, as in [0, 0, 24]")?;
                for (part, bound) in parts.iter().zip(bounds) {
                    push(bound, Check::Value(Measure::parse(part), bound.clone()));
                }
            }
            None => push(name, Check::Value(Measure::parse(&word), value.clone())),
        },
    }
    Ok(())
}

/// Every word that can be a key of an expectation, besides the columns.
pub(crate) fn key_names() -> impl Iterator<Item = &'static str> {
    KEYS.iter().map(|key| key.name)
}
