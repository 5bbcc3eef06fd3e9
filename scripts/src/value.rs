//! Values on their way between the physics and a script.

use rhai::{Dynamic, EvalAltResult, INT};
use strafekit_core::{Error, Field, Kind, Value, Vec3};

use crate::error::{over, unknown};
use crate::limits::MAGNITUDE;

/// What a function that scripts can call returns.
pub(crate) type Answer<T> = Result<T, Box<EvalAltResult>>;

pub(crate) fn to_script(value: Value) -> Dynamic {
    match value {
        Value::Absent => Dynamic::UNIT,
        Value::Float(number) => number.into(),
        Value::Int(number) => INT::from(number).into(),
        Value::Flag(on) => on.into(),
        Value::Vector(vector) => Dynamic::from(vector),
        Value::Name(name) => name.into(),
    }
}

/// A script's value as the field or cvar `name`, which is of that kind.
pub(crate) fn from_script(name: &str, kind: Kind, value: &Dynamic) -> Result<Value, String> {
    let converted = match kind {
        Kind::Float => as_number(value).map(|number| finite(number).map(Value::Float)),
        Kind::Int => value
            .as_int()
            .ok()
            .map(|whole| small(whole).map(Value::Int)),
        Kind::Flag => value.as_bool().ok().map(|on| Ok(Value::Flag(on))),
        Kind::Vector => (value.read_lock::<Vec3>()).map(|v| within_reach(*v).map(Value::Vector)),
        Kind::Name(names) => value.as_immutable_string_ref().ok().map(|text| {
            let found = names.iter().find(|&&name| name == text.as_str());
            let refusal = || unknown("value", &text, names.iter().copied());
            found.map(|name| Value::Name(name)).ok_or_else(refusal)
        }),
    };
    let mismatch = || {
        let cure = match kind {
            Kind::Int if value.is_float() => "; `to_int` drops a fraction, or declare it as `0.0`",
            _ => "",
        };
        let (wanted, got) = (type_name(kind), described(value));
        Err(format!("expected type {wanted}, got {got}{cure}"))
    };
    let converted = converted.unwrap_or_else(mismatch);
    converted.map_err(|why| format!("{name}: {why}"))
}

/// The kind of a cvar or variable that starts as `value`.
pub(crate) fn kind_of(value: &Dynamic) -> Option<Kind> {
    match value {
        _ if value.is_float() => Some(Kind::Float),
        _ if value.is_int() => Some(Kind::Int),
        _ if value.is_bool() => Some(Kind::Flag),
        _ => value.is::<Vec3>().then_some(Kind::Vector),
    }
}

/// What scripts call a kind.
#[must_use]
#[doc(hidden)]
pub fn type_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Float => "float",
        Kind::Int => "int",
        Kind::Flag => "bool",
        Kind::Vector => "Vec3",
        Kind::Name(_) => "String",
    }
}

/// A value with its type, for an error.
pub(crate) fn described(value: &Dynamic) -> String {
    match kind_of(value) {
        Some(Kind::Vector) => "a Vec3".to_owned(),
        Some(kind) => format!("the {} {value}", type_name(kind)),
        None if value.is_unit() => "nothing".to_owned(),
        None => format!("{value:?}"),
    }
}

fn as_number(value: &Dynamic) -> Option<f32> {
    let whole = || value.as_int().ok().map(|whole| whole as f32);
    value.as_float().ok().or_else(whole)
}

/// An argument that may be written with or without a decimal point.
pub(crate) fn number(value: &Dynamic) -> Result<f32, String> {
    let refusal = || format!("expected a number, got {}", described(value));
    finite(as_number(value).ok_or_else(refusal)?)
}

#[inline]
pub(crate) fn finite(number: f32) -> Result<f32, String> {
    match number.is_finite() {
        true => Ok(number),
        false => Err(format!("the result is {number}, which is not finite")),
    }
}

#[inline]
pub(crate) fn finite_vector(vector: Vec3) -> Result<Vec3, String> {
    match vector.is_finite() {
        true => Ok(vector),
        false => Err(format!("the result is {vector}, which is not finite")),
    }
}

/// Refuses a vector whose square the physics could not take.
pub(crate) fn within_reach(vector: Vec3) -> Result<Vec3, String> {
    match finite_vector(vector)?.abs().max_element() <= MAGNITUDE as f32 {
        true => Ok(vector),
        false => Err(format!("{vector} is {}", over("size", MAGNITUDE))),
    }
}

fn small(whole: INT) -> Result<i32, String> {
    match i32::try_from(whole) {
        Ok(whole @ ..=MAGNITUDE) if whole >= -MAGNITUDE => Ok(whole),
        _ => Err(format!("{whole} is {}", over("size", MAGNITUDE))),
    }
}

/// Overwrites a value with another of its type.
pub(crate) fn overwrite(slot: &mut Value, value: Value, field: &Field) -> Result<(), Error> {
    if std::mem::discriminant(slot) != std::mem::discriminant(&value) {
        return Err(field.refuse(value));
    }
    *slot = value;
    Ok(())
}
