//! Converts values between the physics and a script.

use rhai::{Dynamic, EvalAltResult, INT};
use strafekit_core::{Error, Field, Kind, Value, Vec3};

use crate::error::{index_of, over_limit};
use crate::limits::MAGNITUDE;
use crate::list::is_place;

/// What a function that scripts can call returns.
pub(crate) type RhaiResult<T> = Result<T, Box<EvalAltResult>>;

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

/// Converts a script's value to `kind`. Errors name the field or cvar `name`.
pub(crate) fn from_script(name: &str, kind: Kind, value: &Dynamic) -> Result<Value, String> {
    let converted = match kind {
        Kind::Float => as_number(value).map(|number| finite(number).map(Value::Float)),
        Kind::Int => value.as_int().ok().map(bounded_int),
        Kind::Flag => value.as_bool().ok().map(|on| Ok(Value::Flag(on))),
        Kind::Vector => (value.read_lock::<Vec3>()).map(|v| bounded_vector(*v).map(Value::Vector)),
        Kind::Name(names) => value.as_immutable_string_ref().ok().map(|text| {
            index_of("value", &text, names.iter().copied()).map(|at| Value::Name(names[at]))
        }),
    };
    let mismatch = || {
        let hint = match kind {
            Kind::Int if value.is_float() => "; `to_int` drops a fraction, or declare it as `0.0`",
            _ => "",
        };
        let (wanted, got) = (type_name(kind), described(value));
        Err(format!("expected type {wanted}, got {got}{hint}"))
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
    let message = || format!("expected a number, got {}", described(value));
    finite(as_number(value).ok_or_else(message)?)
}

#[inline]
pub(crate) fn finite(number: f32) -> Result<f32, String> {
    (number.is_finite().then_some(number)).ok_or_else(|| not_finite(number))
}

#[inline]
pub(crate) fn finite_vector(vector: Vec3) -> Result<Vec3, String> {
    (vector.is_finite().then_some(vector)).ok_or_else(|| not_finite(vector))
}

fn not_finite(result: impl std::fmt::Display) -> String {
    format!("the result is {result}, which is not finite")
}

/// Refuses a vector so long that its squared length could overflow in the physics.
pub(crate) fn bounded_vector(vector: Vec3) -> Result<Vec3, String> {
    match finite_vector(vector)?.abs().max_element() <= MAGNITUDE as f32 {
        true => Ok(vector),
        false => Err(format!("{vector} is {}", over_limit("size", MAGNITUDE))),
    }
}

fn bounded_int(whole: INT) -> Result<Value, String> {
    match i32::try_from(whole) {
        Ok(whole @ ..=MAGNITUDE) if whole >= -MAGNITUDE => Ok(Value::Int(whole)),
        _ => Err(format!("{whole} is {}", over_limit("size", MAGNITUDE))),
    }
}

/// Sets a script's variable. A place of a list may also be emptied, or filled.
pub(crate) fn set_variable(slot: &mut Value, value: Value, field: &Field) -> Result<(), Error> {
    let is_item = || kind_of(&to_script(value)) == Some(field.kind);
    if (value == Value::Absent && is_place(field)) || (*slot == Value::Absent && is_item()) {
        *slot = value;
        return Ok(());
    }
    overwrite(slot, value, field)
}

/// Overwrites a value with another of its type.
pub(crate) fn overwrite(slot: &mut Value, value: Value, field: &Field) -> Result<(), Error> {
    if std::mem::discriminant(slot) != std::mem::discriminant(&value) {
        return Err(field.refuse(value));
    }
    *slot = value;
    Ok(())
}
