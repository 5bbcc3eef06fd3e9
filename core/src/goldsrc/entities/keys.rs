//! An entity's keys, read as the game reads them.

use glam::{Vec3, vec3};

use crate::Entity;
use crate::goldsrc::Axes;

/// The flag of an entity that a multiplayer game leaves out.
const NOT_IN_MULTIPLAYER: i32 = 2048;

/// The values of an entity's keys. A number that is missing, or is no number, counts as 0.
#[derive(Clone, Copy)]
pub struct Keys<'a> {
    pub entity: &'a Entity,
    flags: i32,
}

impl<'a> Keys<'a> {
    pub fn new(entity: &'a Entity) -> Self {
        let flags = entity.get("spawnflags").map_or(0, whole);
        Self { entity, flags }
    }

    /// Whether the game spawns the entity at all.
    pub fn is_spawned(self) -> bool {
        !self.has_flag(NOT_IN_MULTIPLAYER)
    }

    /// Whether `spawnflags` has any of these bits.
    pub fn has_flag(self, bits: i32) -> bool {
        self.flags & bits != 0
    }

    /// A key's value, unless that is empty.
    pub fn text(self, key: &str) -> Option<&'a str> {
        self.entity.get(key).filter(|text| !text.is_empty())
    }

    pub fn number(self, key: &str) -> f32 {
        self.entity.get(key).map_or(0.0, number)
    }

    /// A number for which 0 stands for the default.
    pub fn number_or(self, key: &str, default: f32) -> f32 {
        let given = self.number(key);
        if given == 0.0 { default } else { given }
    }

    /// A percentage as a share of 1, rounded once.
    pub fn percentage(self, key: &str) -> f32 {
        (self.entity.get(key).map_or(0.0, decimal) / 100.0) as f32
    }

    pub fn whole(self, key: &str) -> i32 {
        self.entity.get(key).map_or(0, whole)
    }

    pub fn vector(self, key: &str) -> Vec3 {
        self.entity.get(key).map_or(Vec3::ZERO, vector)
    }

    /// Pitch, yaw and roll, with each `angles` and `angle` applied in the order written.
    pub fn angles(self) -> Vec3 {
        let apply = |angles: Vec3, (key, value): &(String, String)| match key.as_str() {
            key if key.eq_ignore_ascii_case("angles") => vector(value),
            key if key.eq_ignore_ascii_case("angle") => match number(value) {
                yaw @ 0.0.. => angles.with_y(yaw),
                -1.0 => vec3(-90.0, 0.0, 0.0),
                _ => vec3(90.0, 0.0, 0.0),
            },
            _ => angles,
        };
        self.entity.keys.iter().fold(Vec3::ZERO, apply)
    }
}

/// Where a door, a conveyor or a push with these angles goes. The yaws -1 and -2 stand for up and
/// down.
pub fn direction(angles: Vec3) -> Vec3 {
    match angles.to_array() {
        [0.0, -1.0, 0.0] => Vec3::Z,
        [0.0, -2.0, 0.0] => Vec3::NEG_Z,
        _ => Axes::of_entity(angles).forward,
    }
}

/// The number that a text begins with, so that `12,5` is 12.
pub fn number(text: &str) -> f32 {
    decimal(text) as f32
}

/// As [`number`], before rounding. One that is too large for an `f32` counts as no number.
fn decimal(text: &str) -> f64 {
    let text = text.trim_ascii_start();
    let mut end = after_digits(text, after_sign(text, 0));
    if text[end..].starts_with('.') {
        end = after_digits(text, end + 1);
    }
    if text[end..].starts_with(['e', 'E']) {
        let exponent = after_sign(text, end + 1);
        if after_digits(text, exponent) > exponent {
            end = after_digits(text, exponent);
        }
    }
    let read = text[..end].parse().ok();
    read.filter(|&wide| (wide as f32).is_finite())
        .unwrap_or(0.0)
}

fn whole(text: &str) -> i32 {
    let text = text.trim_ascii_start();
    let end = after_digits(text, after_sign(text, 0));
    text[..end].parse().unwrap_or(0)
}

fn vector(text: &str) -> Vec3 {
    let mut parts = text.split_ascii_whitespace().map(number);
    Vec3::from(std::array::from_fn(|_| parts.next().unwrap_or(0.0)))
}

fn after_sign(text: &str, start: usize) -> usize {
    start + usize::from(text[start..].starts_with(['-', '+']))
}

fn after_digits(text: &str, start: usize) -> usize {
    start + text[start..].bytes().take_while(u8::is_ascii_digit).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_ends_at_the_first_letter_that_cannot_continue_it() {
        let texts = [
            "12,5", " -.5x", "1e2", "3e", "4.e+1m", "-", "é", "nan", "1e99",
        ];
        let numbers = [12.0, -0.5, 100.0, 3.0, 40.0, 0.0, 0.0, 0.0, 0.0];
        assert_eq!(texts.map(number), numbers);
        assert_eq!(["3.9", "-16 ", "1e2"].map(whole), [3, -16, 1]);
    }

    #[test]
    fn a_later_angle_replaces_the_yaw_or_else_points_up_or_down() {
        let angles = |angle| {
            let entity = Entity::default().with("angles", "10 20 30");
            Keys::new(&entity.with("angle", angle)).angles().to_array()
        };
        assert_eq!(angles("45"), [10.0, 45.0, 30.0]);
        assert_eq!(angles("-1"), [-90.0, 0.0, 0.0]);
        assert_eq!(angles("-45"), [90.0, 0.0, 0.0]);
    }
}
