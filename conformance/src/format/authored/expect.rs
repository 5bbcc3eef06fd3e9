//! A case's `expect`.

use super::{EventPattern, Measure, Moment, Span, Subject};
use crate::format::Written;
use crate::source::yaml::{Key, Location, Node, Shape, key};
use crate::source::{Error, Result};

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
pub(crate) struct Expectation {
    pub span: Span,
    only: Vec<Written>,
    pub checks: Vec<(Location, Check)>,
    pub location: Location,
}

/// Bounds stay as written until there is a run, since its columns say what type they have.
#[derive(Clone, Debug)]
pub(crate) enum Check {
    Value(Measure, Node),
    Happens(Measure),
    Never(Measure),
    Ticks(EventPattern, Node),
    Gaps(EventPattern, Node),
}

impl Expectation {
    pub fn read(node: &Node) -> Result<Self> {
        let moment = |name| {
            let read =
                |node: &Node| Moment::parse(node.text()?).map_err(|e| node.location.blame(e));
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
            location: node.location.clone(),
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
        let is_it = |only: &Written| only.text.eq_ignore_ascii_case(ruleset);
        self.only.is_empty() || self.only.iter().any(is_it)
    }

    pub fn subjects(&self) -> impl Iterator<Item = Subject> {
        let checked = self.checks.iter().flat_map(|(_, check)| match check {
            Check::Value(measure, _) | Check::Happens(measure) | Check::Never(measure) => {
                measure.subjects()
            }
            Check::Ticks(pattern, _) | Check::Gaps(pattern, _) => pattern.subjects(),
        });
        self.span
            .patterns()
            .flat_map(EventPattern::subjects)
            .chain(checked)
    }
}

fn read_checks(name: &Node, value: &Node, checks: &mut Vec<(Location, Check)>) -> Result<()> {
    let word = name.text()?.to_lowercase();
    // Most likely its contents are indented too little, and are then checks of another kind.
    let holds_checks = [
        "happens", "never", "ticks", "gaps", "count", "max", "min", "change",
    ];
    if holds_checks.contains(&&*word) && value.is_blank() {
        return Err(name.error(format!(
            "`{word}` is empty, so it checks nothing; indent what belongs to it"
        )));
    }
    let mut push = |node: &Node, check| checks.push((node.location.clone(), check));
    match word.as_str() {
        "at" | "from" | "to" | "only" => {}
        "happens" | "never" => {
            let check = if word == "never" {
                Check::Never
            } else {
                Check::Happens
            };
            for event in value.items() {
                push(
                    event,
                    check(Measure::parse(&format!("count.{}", event.text()?))),
                );
            }
        }
        "ticks" | "gaps" => {
            let check = if word == "gaps" {
                Check::Gaps
            } else {
                Check::Ticks
            };
            for (event, wanted) in value.entries()? {
                if wanted.is_blank() {
                    return Err(wanted.expected("a list of numbers, or [] for none"));
                }
                push(
                    event,
                    check(EventPattern::parse(event.text()?), wanted.clone()),
                );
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
