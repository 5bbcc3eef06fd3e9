//! Values as tools see them: in a column, a cvar or a script.

use std::fmt;

use glam::Vec3;

/// The type of a field or cvar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An `f32`.
    Float,
    /// An `i32`.
    Int,
    /// On or off.
    Flag,
    /// Three `f32`s.
    Vector,
    /// One of these names.
    Name(&'static [&'static str]),
}

/// The value of a field or cvar. Floats compare as `f32`, so `-0` equals `0`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// There is no such value just now, like the position of a projectile when none flies.
    Absent,
    /// A number.
    Float(f32),
    /// A whole number.
    Int(i32),
    /// On or off.
    Flag(bool),
    /// A position, velocity or direction.
    Vector(Vec3),
    /// One of its kind's names.
    Name(&'static str),
}

impl Kind {
    /// Reads a value as people write it: `1`, `1.0` and `TRUE` are all on, and names ignore case.
    /// Returns `None` for anything else, numbers that are not finite included.
    #[must_use]
    pub fn parse(self, text: &str) -> Option<Value> {
        let is_any = |words: [&str; 3]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        let whole = || {
            let spelt_as_float = || {
                let number = text.parse::<f64>().ok()?;
                (f64::from(number as i32) == number).then_some(number as i32)
            };
            text.parse().ok().or_else(spelt_as_float).or_else(|| {
                let on = is_any(["true", "yes", "on"]);
                (on || is_any(["false", "no", "off"])).then_some(on.into())
            })
        };
        match self {
            Self::Float => {
                let number = text.parse::<f32>().ok()?;
                number.is_finite().then_some(Value::Float(number))
            }
            Self::Int => whole().map(Value::Int),
            Self::Flag => match whole()? {
                0 => Some(Value::Flag(false)),
                1 => Some(Value::Flag(true)),
                _ => None,
            },
            Self::Vector => {
                let parts = text.split_whitespace().map(|part| part.parse().ok());
                let parts: [f32; 3] = parts.collect::<Option<Vec<_>>>()?.try_into().ok()?;
                let vector = Vec3::from(parts);
                vector.is_finite().then_some(Value::Vector(vector))
            }
            Self::Name(names) => {
                let name = names.iter().find(|name| name.eq_ignore_ascii_case(text))?;
                Some(Value::Name(name))
            }
        }
    }
}

impl fmt::Display for Kind {
    /// Says what is wanted, to finish the sentence "expected ...".
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Float => f.write_str("a finite number"),
            Self::Int => f.write_str("a whole number"),
            Self::Flag => f.write_str("0 or 1"),
            Self::Vector => f.write_str("a vector"),
            Self::Name(names) => write!(f, "one of {}", names.join(", ")),
        }
    }
}

impl Value {
    /// The value as a number, if it is one. A flag counts as 0 or 1.
    #[must_use]
    pub fn number(self) -> Option<f64> {
        match self {
            Self::Float(number) => Some(number.into()),
            Self::Int(number) => Some(number.into()),
            Self::Flag(on) => Some(u8::from(on).into()),
            Self::Absent | Self::Vector(_) | Self::Name(_) => None,
        }
    }
}

impl fmt::Display for Value {
    /// Writes the value as a recording does: the shortest decimal that reads back the same.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Absent => f.pad(""),
            // Adding 0 turns -0 into 0.
            Self::Float(number) => (number + 0.0).fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::Flag(on) => u8::from(on).fmt(f),
            Self::Vector(v) => write!(f, "{} {} {}", v.x + 0.0, v.y + 0.0, v.z + 0.0),
            Self::Name(name) => f.pad(name),
        }
    }
}

/// A Rust type that a field or cvar can have.
pub trait Typed: Copy {
    /// Its type, to tools.
    const KIND: Kind;

    /// The same value, for tools.
    fn to_value(self) -> Value;

    /// The same value in Rust, or `None` if it has another type.
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! plain_types {
    ($($rust:ty => $kind:ident),*) => {$(
        impl Typed for $rust {
            const KIND: Kind = Kind::$kind;

            #[inline]
            fn to_value(self) -> Value {
                Value::$kind(self)
            }

            #[inline]
            fn from_value(value: Value) -> Option<Self> {
                match value {
                    Value::$kind(inner) => Some(inner),
                    _ => None,
                }
            }
        }
    )*};
}
plain_types!(f32 => Float, i32 => Int, bool => Flag, Vec3 => Vector);

/// Declares an enum whose variants tools know by name. The first is its default.
#[macro_export]
macro_rules! named {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident { $($(#[doc = $help:literal])+ $variant:ident = $text:literal,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        $vis enum $name { $($(#[doc = $help])+ $variant,)+ }

        impl $name {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            /// Every variant's name, in order.
            pub const NAMES: &[&str] = &[$($text),+];

            /// Its name in cases, scripts and reports.
            #[must_use]
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// What it means.
            #[must_use]
            pub const fn help(self) -> &'static str {
                [$(concat!($($help),+)),+][self as usize].trim_ascii()
            }

            /// The variant of that name, in any letter case.
            #[must_use]
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|one| one.name().eq_ignore_ascii_case(name))
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl $crate::Typed for $name {
            const KIND: $crate::Kind = $crate::Kind::Name(Self::NAMES);

            fn to_value(self) -> $crate::Value {
                $crate::Value::Name(self.name())
            }

            fn from_value(value: $crate::Value) -> Option<Self> {
                match value {
                    $crate::Value::Name(name) => Self::from_name(name),
                    _ => None,
                }
            }
        }
    };
}
