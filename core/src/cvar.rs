//! Settings that a case or a command line can change.

use std::ops::RangeInclusive;

use crate::{Error, Kind, Value};

/// A setting, as its ruleset or mod declares it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cvar {
    /// Its name: the original's, where there is one.
    pub name: String,
    /// Its type.
    pub kind: Kind,
    /// Its value unless it is set.
    pub default: Value,
    /// The numbers that it may take, if it is a number.
    pub range: Option<RangeInclusive<f32>>,
    /// What it does.
    pub help: String,
}

impl Cvar {
    /// A cvar, in the order of the fields above.
    #[must_use]
    pub fn new(
        name: &str,
        kind: Kind,
        default: Value,
        range: Option<RangeInclusive<f32>>,
        help: &str,
    ) -> Self {
        let (name, help) = (name.to_owned(), help.trim().to_owned());
        Self {
            name,
            kind,
            default,
            range,
            help,
        }
    }

    /// Reads a value for this cvar.
    ///
    /// # Errors
    /// If the text is of another type, or out of range.
    pub fn parse(&self, text: &str) -> Result<Value, Error> {
        let refusal = || format!("{}: expected {}, got `{text}`", self.name, self.kind);
        let value = self.kind.parse(text);
        let value = value.ok_or_else(|| Error::Value(refusal()))?;
        match (&self.range, value.number()) {
            (Some(range), Some(number)) if !range.contains(&(number as f32)) => {
                let (name, least, most) = (&self.name, range.start(), range.end());
                let refusal = format!("{name}: {value} is out of range ({least} to {most})");
                Err(Error::Value(refusal))
            }
            _ => Ok(value),
        }
    }
}

/// A struct of cvars, which a tick reads as plain fields. [`cvars!`](crate::cvars) makes one.
pub trait Tuning: Clone + Default + Send + Sync + 'static {
    /// The names of its cvars, in order.
    const NAMES: &[&str];

    /// The cvar of that name, with the present value as its default.
    fn cvar(&self, name: &str) -> Option<Cvar>;

    /// All of its cvars.
    fn cvars(&self) -> Vec<Cvar> {
        let all = Self::NAMES.iter().filter_map(|name| self.cvar(name));
        all.collect()
    }

    /// Sets a cvar by name. Returns false if it has none of that name and type.
    fn set(&mut self, name: &str, value: Value) -> bool;
}

/// Declares a struct of cvars with its `Default` and [`Tuning`]. Each doc comment is the help.
///
/// ```
/// use strafekit_core::{Tuning, Value, cvars};
///
/// cvars! {
///     /// Jumping on the moon.
///     pub struct Moon {
///         /// Scales every jump.
///         pub lift: f32 = 2.0, "moon_lift", 0.0..=10.0;
///         /// Whether falls hurt.
///         pub hurts: bool = false, "moon_hurts";
///     }
/// }
/// let mut moon = Moon::default();
/// assert!(moon.set("moon_lift", Value::Float(3.0)));
/// assert_eq!(moon.lift, 3.0);
/// ```
#[macro_export]
macro_rules! cvars {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident {$(
            $(#[doc = $help:literal])+
            pub $field:ident: $type:ty = $default:expr, $cvar:literal $(, $range:expr)?;
        )*}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        $vis struct $name {$(
            $(#[doc = $help])+
            #[doc = concat!("\n\nThe cvar `", $cvar, "`.")]
            pub $field: $type,
        )*}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default),* }
            }
        }

        impl $crate::Tuning for $name {
            const NAMES: &[&str] = &[$($cvar),*];

            fn cvar(&self, _name: &str) -> Option<$crate::Cvar> {
                $(if _name == $cvar {
                    return Some($crate::Cvar::new(
                        $cvar,
                        <$type as $crate::Typed>::KIND,
                        $crate::Typed::to_value(self.$field),
                        None$(.or(Some($range)))?,
                        concat!($($help),+),
                    ));
                })*
                None
            }

            fn set(&mut self, _name: &str, _value: $crate::Value) -> bool {
                $(if let ($cvar, Some(typed)) = (_name, $crate::Typed::from_value(_value)) {
                    self.$field = typed;
                    return true;
                })*
                false
            }
        }
    };
}
