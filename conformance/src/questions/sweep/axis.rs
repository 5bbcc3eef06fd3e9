//! What a sweep varies, as it is typed.

use std::str::FromStr;

use strafekit_core::{Kind, Value};

use crate::source::{Error, Result, limits};

/// A range's values are rounded to this many decimals, so that three steps of 0.1 make 0.3.
const DECIMALS: usize = 9;
/// The share of a step by which rounding may leave a range short of its end.
const STEP_SLACK: f64 = 1e-6;

/// A name and its values: `pitch=60..90`, `pitch=60..90:0.5`, `weapon=rocket,bfg` or
/// `g_gravity=0,400..800:100`. A range includes both ends, and its step is 1 unless given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axis {
    name: String,
    values: Vec<String>,
}

impl Axis {
    /// What it varies: a `$name` of the case's table, a cvar, or a path such as `input.2.pitch`.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its values, as a case would write them. There is at least one.
    #[must_use]
    pub fn values(&self) -> &[String] {
        &self.values
    }
}

impl FromStr for Axis {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let wrong = || Error::new("expected NAME=FROM..TO, NAME=FROM..TO:STEP or NAME=A,B,C");
        let (name, items) = text.split_once('=').ok_or_else(wrong)?;
        let name = name.trim().trim_start_matches('$').to_owned();
        let mut values = Vec::new();
        for item in items.split(',').map(str::trim) {
            match item.split_once("..") {
                _ if item.is_empty() || name.is_empty() => return Err(wrong()),
                Some((from, rest)) => push_range(from, rest, &mut values)?,
                None => values.push(item.to_owned()),
            }
        }
        Ok(Self { name, values })
    }
}

fn push_range(from: &str, rest: &str, values: &mut Vec<String>) -> Result<()> {
    let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let (from, to, step) = (finite(from)?, finite(to)?, finite(step)?.abs());
    if step < 0.1_f64.powi(DECIMALS as i32) / 2.0 {
        return Err(Error::new("a step is 0.000000001 or more"));
    }
    let steps = ((to - from).abs() / step + STEP_SLACK).floor();
    if steps + values.len() as f64 >= limits::SWEEP_RUNS as f64 {
        return Err(super::too_many_runs());
    }
    let step = step.copysign(to - from);
    values.extend((0..=steps as u32).map(|count| {
        let text = format!("{:.DECIMALS$}", from + f64::from(count) * step);
        match text.trim_end_matches('0').trim_end_matches('.') {
            "-0" => "0".to_owned(),
            short => short.to_owned(),
        }
    }));
    Ok(())
}

/// A number that a case can hold.
pub(super) fn finite(text: &str) -> Result<f64> {
    let number = text.trim().parse().ok();
    let number = number.filter(|&number: &f64| (number as f32).is_finite());
    number.ok_or_else(|| Error::new(format!("expected a finite number, got `{text}`")))
}

/// An axis's value as a figure. A name is no number.
pub(super) fn number(text: &str) -> Value {
    Kind::Float.parse(text).unwrap_or(Value::Absent)
}
