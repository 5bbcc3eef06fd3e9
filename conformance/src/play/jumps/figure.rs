//! A jump's figures by name, as `jump.NAME` in a case or a sweep.

use strafekit_core::{Kind, Value};

use super::{JumpStats, JumpType, Landing, StrafeStats};
use crate::source::{Error, Result};

/// A name, a type, and how to read it.
type Figure<T> = (&'static str, Kind, fn(&T) -> Value);

#[rustfmt::skip]
const OF_JUMP: &[Figure<JumpStats>] = &[
    ("type", Kind::Name(JumpType::NAMES), |it| Value::Name(it.kind.name())),
    ("landing", Kind::Name(Landing::NAMES), |it| Value::Name(it.landing.name())),
    ("distance", Kind::Float, |it| length((it.landing != Landing::CutShort).then_some(it.distance))),
    ("prestrafe", Kind::Float, |it| Value::Float(it.prestrafe)),
    ("top_speed", Kind::Float, |it| Value::Float(it.top_speed)),
    ("strafes", Kind::Int, |it| Value::Int(it.strafes.len() as i32)),
    ("sync", Kind::Int, |it| Value::Int(it.sync.into())),
    ("gain", Kind::Float, |it| Value::Float(it.top_speed - it.prestrafe)),
    ("loss", Kind::Float, |it| Value::Float(it.strafes.iter().fold(0.0, |sum, it| sum + it.loss))),
    ("edge", Kind::Float, |it| length(it.edge)),
    ("block", Kind::Float, |it| length(it.block)),
    ("height", Kind::Float, |it| Value::Float(it.height)),
    ("rise", Kind::Float, |it| Value::Float(it.rise)),
    ("ticks", Kind::Int, |it| Value::Int(it.ticks as i32)),
];

const OF_STRAFE: &[Figure<StrafeStats>] = &[
    ("gain", Kind::Float, |it| Value::Float(it.gain)),
    ("loss", Kind::Float, |it| Value::Float(it.loss)),
    ("sync", Kind::Int, |it| Value::Int(it.sync.into())),
    ("ticks", Kind::Int, |it| Value::Int(it.ticks as i32)),
];

fn length(units: Option<f32>) -> Value {
    units.map_or(Value::Absent, Value::Float)
}

fn find<T>(figures: &'static [Figure<T>], of: &str, name: &str) -> Result<&'static Figure<T>> {
    let names = figures.iter().map(|figure| figure.0);
    let found = figures.iter().find(|figure| figure.0 == name);
    found.ok_or_else(|| Error::unknown(&format!("figure of a {of}"), name, names))
}

impl JumpStats {
    /// The type of a figure such as `sync`, or `gain.3` for the third strafe's, and its value in
    /// a jump, if there is one.
    pub(crate) fn figure(jump: Option<&Self>, name: &str) -> Result<(Kind, Value)> {
        let Some((name, number)) = name.split_once('.') else {
            let &(_, kind, read) = find(OF_JUMP, "jump", name)?;
            return Ok((kind, jump.map_or(Value::Absent, read)));
        };
        let &(_, kind, read) = find(OF_STRAFE, "strafe", name)?;
        let Ok(number @ 1..) = number.parse::<usize>() else {
            let refusal = format!("expected a strafe's number from 1, as in `jump.{name}.2`");
            return Err(Error::new(refusal));
        };
        let strafe = jump.and_then(|jump| jump.strafes.get(number - 1));
        Ok((kind, strafe.map_or(Value::Absent, read)))
    }
}
