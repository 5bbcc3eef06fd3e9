//! Values as people read them.

use strafekit_core::{Value, Vec3};

/// A value as a case writes it.
pub(crate) fn shown(value: Value) -> String {
    match value {
        Value::Absent => "none".to_owned(),
        value => value.to_string(),
    }
}

/// To three decimals, which is as much as a reader can judge.
pub(crate) fn rounded(number: f32) -> String {
    let text = format!("{number:.3}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        short => short.to_owned(),
    }
}

pub(crate) fn triple(vector: Vec3) -> String {
    format!("({})", vector.to_array().map(rounded).join(" "))
}
