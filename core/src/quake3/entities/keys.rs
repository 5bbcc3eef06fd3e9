//! An entity's keys, read as the game reads them.

use glam::{Vec3, vec3};

use super::movers::FALLBACK_SPEED;
use crate::Entity;
use crate::quake3::Axes;

/// The values of an entity's keys. Text that is no number counts as 0.
#[derive(Clone, Copy)]
pub struct Keys<'a>(pub &'a Entity);

impl Keys<'_> {
    pub fn number(self, key: &str) -> Option<f32> {
        self.0.get(key).map(decimal)
    }

    /// A number for which 0 stands for the default.
    pub fn number_or(self, key: &str, default: f32) -> f32 {
        let given = self.number(key).filter(|&number| number != 0.0);
        given.unwrap_or(default)
    }

    pub fn whole(self, key: &str) -> Option<i32> {
        let (is_negative, text) = signed(self.0.get(key)?);
        let size = digits(text).fold(0_i32, |size, digit| {
            size.saturating_mul(10).saturating_add(digit.into())
        });
        Some(if is_negative { -size } else { size })
    }

    /// A whole number for which 0 stands for the default.
    pub fn whole_or(self, key: &str, default: i32) -> i32 {
        let given = self.whole(key).filter(|&number| number != 0);
        given.unwrap_or(default)
    }

    /// A mover's `speed`. Leaving it out and giving 0 are not the same.
    pub fn speed(self, default: f32) -> f32 {
        match self.0.get("speed") {
            Some(_) => self.number_or("speed", FALLBACK_SPEED),
            None => default,
        }
    }

    pub fn excludes_free_for_all(self) -> bool {
        self.is_set("notfree") || self.0.get("gametype").is_some_and(|it| !it.contains("ffa"))
    }

    pub fn is_set(self, key: &str) -> bool {
        self.whole(key).is_some_and(|number| number != 0)
    }

    /// Whether `spawnflags` has any of these bits.
    pub fn has_flag(self, bits: i32) -> bool {
        self.whole("spawnflags").unwrap_or(0) & bits != 0
    }

    pub fn origin(self) -> Vec3 {
        self.vector("origin")
    }

    pub fn vector(self, key: &str) -> Vec3 {
        self.0.get(key).map_or(Vec3::ZERO, vector)
    }

    /// Pitch, yaw and roll, from whichever of `angle` and `angles` comes last.
    pub fn angles(self) -> Vec3 {
        let read = |(key, value): &(String, String)| match key.to_ascii_lowercase().as_str() {
            "angle" => Some(vec3(0.0, decimal(value), 0.0)),
            "angles" => Some(vector(value)),
            _ => None,
        };
        self.0.keys.iter().rev().find_map(read).unwrap_or_default()
    }

    /// Where a door or a push goes. The yaws -1 and -2 stand for up and down.
    pub fn move_direction(self) -> Vec3 {
        match self.angles().to_array() {
            [0.0, -1.0, 0.0] => Vec3::Z,
            [0.0, -2.0, 0.0] => Vec3::NEG_Z,
            [pitch, yaw, roll] => Axes::new(pitch, yaw, roll).forward,
        }
    }
}

fn signed(text: &str) -> (bool, &str) {
    let text = text.trim_start();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    (text.starts_with('-'), unsigned)
}

fn digits(text: &str) -> impl Iterator<Item = u8> {
    let digits = text.bytes().take_while(u8::is_ascii_digit);
    digits.map(|digit| digit - b'0')
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|letter: char| letter.is_ascii_digit())
}

/// Reads a decimal digit by digit in `f32`, which does not always give the nearest value.
pub fn decimal(text: &str) -> f32 {
    leading_decimal(text).0
}

/// The decimal that a text begins with, and the rest of the text.
fn leading_decimal(text: &str) -> (f32, &str) {
    let (is_negative, text) = signed(text);
    let mut size = digits(text).fold(0.0, |size, digit| size * 10.0 + f32::from(digit));
    let rest = after_digits(text);
    let fraction = rest.strip_prefix('.');
    let mut place = 0.1;
    for digit in digits(fraction.unwrap_or_default()) {
        size += f32::from(digit) * place;
        place *= 0.1;
    }
    let number = if is_negative { -size } else { size };
    (number, fraction.map_or(rest, after_digits))
}

/// Reads three decimals. Each ends at the first letter that is no part of it, and takes that letter
/// with it, so a comma parts two numbers.
fn vector(mut text: &str) -> Vec3 {
    Vec3::from(std::array::from_fn(|_| {
        let (number, rest) = leading_decimal(text);
        let mut letters = rest.chars();
        letters.next();
        text = letters.as_str();
        number
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_are_summed_digit_by_digit_and_end_at_the_first_other_letter() {
        assert_eq!(decimal(" -12.5e3"), -12.5);
        assert_eq!(decimal("0.9"), 9.0 * 0.1);
        assert_ne!(decimal("0.9"), 0.9);
        assert_eq!(decimal("far"), 0.0);
    }

    #[test]
    fn any_letter_parts_the_numbers_of_a_vector_and_missing_ones_are_zero() {
        assert_eq!(vector(" 1.5  -2 3 4"), vec3(1.5, -2.0, 3.0));
        assert_eq!(vector("12,5 7"), vec3(12.0, 5.0, 7.0));
        assert_eq!(vector("8é"), vec3(8.0, 0.0, 0.0));
    }
}
