//! What a value is expected to be: exactly so, within a margin, or on one side of a limit.

use strafekit_core::{Kind, Value};

use crate::format::shown;
use crate::source::yaml::{Content, Key, Node, Shape, key};
use crate::source::{Error, Result};

pub(crate) const BOUND: Shape = Shape::AnyOf(&[Shape::Text, Shape::Switch, Shape::Keys(KEYS)]);

#[rustfmt::skip]
const KEYS: &[Key] = &[
    key("above", Shape::Number, "More than this."),
    key("below", Shape::Number, "Less than this."),
    key("at_least", Shape::Number, "This or more."),
    key("at_most", Shape::Number, "This or less."),
    key("about", Shape::Number, "This, give or take `within`. Also written 48.5 ± 0.1, or with +-."),
    key("within", Shape::Number, "The margin of `about`."),
    key("not", Shape::Anything, "Anything but this."),
];

/// One or more conditions on a value, all of which must hold.
pub(crate) struct Bound(Vec<Condition>);

enum Condition {
    Is(Value),
    IsNot(Value),
    About { middle: f64, margin: f64 },
    Above(f32),
    Below(f32),
    AtLeast(f32),
    AtMost(f32),
}

impl Bound {
    /// Reads a bound on a value of that kind.
    pub fn read(node: &Node, kind: Kind) -> Result<Self> {
        if let Content::Text(text) = &node.content {
            let condition = match text.split_once('±').or_else(|| text.split_once("+-")) {
                Some((middle, margin)) => about(node, middle, margin)?,
                None => Condition::Is(exact(node, kind)?),
            };
            return Ok(Self(vec![condition]));
        }
        let keys = node.keys(KEYS)?;
        let mut conditions = Vec::new();
        conditions.extend(keys.value("above")?.map(Condition::Above));
        conditions.extend(keys.value("below")?.map(Condition::Below));
        conditions.extend(keys.value("at_least")?.map(Condition::AtLeast));
        conditions.extend(keys.value("at_most")?.map(Condition::AtMost));
        if keys.get("about").or(keys.get("within")).is_some() {
            let (middle, margin) = (keys.need("about")?, keys.need("within")?);
            conditions.push(about(node, middle.text()?, margin.text()?)?);
        }
        if let Some(other) = keys.get("not") {
            conditions.push(Condition::IsNot(exact(other, kind)?));
        }
        if conditions.is_empty() {
            return Err(node.expected("a value, or a limit such as { above: 0 }"));
        }
        Ok(Self(conditions))
    }

    pub fn at_least_one() -> Self {
        Self(vec![Condition::AtLeast(1.0)])
    }

    pub fn zero() -> Self {
        Self(vec![Condition::Is(Value::Int(0))])
    }

    /// The bound with a margin more on each side. `above`, `below` and `not` stay as they are:
    /// `vz: { above: 0 }` must never come to hold for a player who stands still.
    pub fn widened(mut self, by: f32) -> Self {
        for condition in self.0.iter_mut().filter(|_| by > 0.0) {
            match condition {
                Condition::Is(Value::Float(number)) => {
                    let (middle, margin) = (as_written(*number), as_written(by));
                    *condition = Condition::About { middle, margin };
                }
                Condition::About { margin, .. } => *margin = as_written(*margin as f32 + by),
                Condition::AtLeast(limit) => *limit -= by,
                Condition::AtMost(limit) => *limit += by,
                _ => {}
            }
        }
        self
    }

    pub fn admits(&self, value: Value) -> bool {
        if matches!(value, Value::Float(number) if !number.is_finite()) {
            return false;
        }
        // With no number, every comparison is false.
        let number = value.number().unwrap_or(f64::NAN);
        self.0.iter().all(|condition| match *condition {
            Condition::Is(expected) => value == expected,
            Condition::IsNot(other) => value != other,
            Condition::About { middle, margin } => {
                (number - middle).abs() <= margin || value == Value::Float(middle as f32)
            }
            Condition::Above(limit) => number > limit.into(),
            Condition::Below(limit) => number < limit.into(),
            Condition::AtLeast(limit) => number >= limit.into(),
            Condition::AtMost(limit) => number <= limit.into(),
        })
    }

    /// How far a value is from being admitted. It is not finite for one that is no number.
    pub fn distance(&self, value: Value) -> f64 {
        let number = value.number().unwrap_or(f64::NAN);
        let beyond = |condition: &Condition| match *condition {
            Condition::Is(wanted) => (number - wanted.number().unwrap_or(f64::NAN)).abs(),
            Condition::IsNot(_) => 0.0,
            Condition::About { middle, margin } => (number - middle).abs() - margin,
            Condition::Above(limit) | Condition::AtLeast(limit) => f64::from(limit) - number,
            Condition::Below(limit) | Condition::AtMost(limit) => number - f64::from(limit),
        };
        let distances = self.0.iter().map(beyond);
        distances.map(|it| if it < 0.0 { 0.0 } else { it }).sum()
    }

    /// Whether it admits every number from 0 up.
    pub fn admits_all_from_zero(&self) -> bool {
        self.0.iter().all(|condition| match *condition {
            Condition::Above(limit) => limit < 0.0,
            Condition::AtLeast(limit) => limit <= 0.0,
            Condition::IsNot(other) => other.number().is_some_and(|number| number < 0.0),
            _ => false,
        })
    }

    /// The number that it asks for, if it asks for one and not for a side of a limit.
    pub fn middle(&self) -> Option<f64> {
        self.0.iter().find_map(|condition| match *condition {
            Condition::Is(value) => value.number(),
            Condition::About { middle, .. } => Some(middle),
            _ => None,
        })
    }

    /// Says what is wanted, to finish the sentence "expected ...".
    pub fn describe(&self) -> String {
        let words = self.0.iter().map(|condition| match condition {
            Condition::Is(value) => shown(*value),
            Condition::IsNot(value) => format!("anything but {}", shown(*value)),
            Condition::About { middle, margin } => format!("{middle} ± {margin}"),
            Condition::Above(limit) => format!("above {limit}"),
            Condition::Below(limit) => format!("below {limit}"),
            Condition::AtLeast(limit) => format!("at least {limit}"),
            Condition::AtMost(limit) => format!("at most {limit}"),
        });
        words.collect::<Vec<_>>().join(" and ")
    }
}

/// The `f64` that prints as an `f32` does: 0.1, and not 0.10000000149011612.
fn as_written(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}

fn exact(node: &Node, kind: Kind) -> Result<Value> {
    let text = node.text()?.trim();
    let absent = || node.is("none").then_some(Value::Absent);
    kind.parse(text).or_else(absent).ok_or_else(|| match kind {
        Kind::Name(names) => node.location.blame(Error::unknown("name", text, names)),
        kind => node.expected(kind),
    })
}

fn about(node: &Node, middle: &str, margin: &str) -> Result<Condition> {
    let number = |text: &str| text.trim().parse().ok().filter(|n: &f64| n.is_finite());
    match (number(middle), number(margin)) {
        (Some(middle), Some(margin @ 0.0..)) => Ok(Condition::About { middle, margin }),
        _ => Err(node.expected("a number and a margin of 0 or more, as in 48.5 ± 0.1")),
    }
}
