//! Structs whose fields are declared once, for Rust and for tools alike.

use std::borrow::Cow;

use crate::save::{Reader, Writer};
use crate::{Error, Kind, Value};

/// A named value: a field of a player or a stage, or a column of a recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its name in cases, scripts and recordings.
    pub name: Cow<'static, str>,
    /// Its type.
    pub kind: Kind,
    /// What it means.
    pub help: Cow<'static, str>,
}

impl Field {
    /// A field whose name and meaning are known at compile time.
    #[must_use]
    pub const fn new(name: &'static str, kind: Kind, help: &'static str) -> Self {
        Self {
            name: Cow::Borrowed(name),
            kind,
            help: Cow::Borrowed(help.trim_ascii()),
        }
    }

    /// The error for giving this field a value of another type.
    #[must_use]
    pub fn refuse(&self, value: Value) -> Error {
        Error::Value(format!(
            "{}: expected {}, got `{value}`",
            self.name, self.kind
        ))
    }
}

/// The position in `fields` of each name. In a constant, an unknown name is a compile error.
pub(crate) const fn positions<const N: usize>(fields: &[Field], names: [&str; N]) -> [usize; N] {
    let mut found = [0; N];
    let (mut name, mut field) = (0, 0);
    while name < N {
        assert!(field < fields.len(), "a column names no field");
        match &fields[field].name {
            Cow::Borrowed(known) if known.eq_ignore_ascii_case(names[name]) => {
                found[name] = field;
                (name, field) = (name + 1, 0);
            }
            _ => field += 1,
        }
    }
    found
}

/// A struct whose fields can be read and written by position. [`record!`](crate::record) makes one.
pub trait Record {
    /// Its fields, in order.
    fn fields(&self) -> &'static [Field];

    /// The value of a field, or [`Value::Absent`] past the last.
    fn get(&self, field: usize) -> Value;

    /// Changes a field.
    ///
    /// # Errors
    /// If there is no such field, or the value has another type.
    fn set(&mut self, field: usize, value: Value) -> Result<(), Error>;

    /// Saves whatever it holds besides its fields.
    ///
    /// # Errors
    /// If that cannot be saved.
    fn write_unlisted(&self, _writer: &mut Writer) -> Result<(), Error> {
        Ok(())
    }

    /// Loads what [`write_unlisted`](Self::write_unlisted) saved.
    ///
    /// # Errors
    /// If the bytes are damaged.
    fn read_unlisted(&mut self, _reader: &mut Reader) -> Result<(), Error> {
        Ok(())
    }
}

impl Record for () {
    fn fields(&self) -> &'static [Field] {
        &[]
    }

    fn get(&self, _: usize) -> Value {
        Value::Absent
    }

    fn set(&mut self, _: usize, _: Value) -> Result<(), Error> {
        Err(Error::Value("there is no such field".to_owned()))
    }
}

/// Declares a `repr(C)` struct and its [`Record`]. Each field's doc comment is its help.
///
/// Fields in a closing `unlisted { .. }` block are part of the struct, but hidden from tools. They
/// are [saved](crate::Simulation::save) too, if their types are plain data (numbers, flags, vectors,
/// and options and arrays of those), come from [`named!`](crate::named), or have serde's traits.
///
/// ```
/// use strafekit_core::{Record, Value, record};
///
/// record! {
///     /// What a ruleset remembers of each player.
///     #[derive(Default)]
///     pub struct Memory {
///         /// Jumps left before landing.
///         pub air_jumps: i32,
///     }
/// }
/// assert_eq!(Memory::FIELDS[0].name, "air_jumps");
/// assert_eq!(Memory { air_jumps: 2 }.get(0), Value::Int(2));
/// ```
#[macro_export]
macro_rules! record {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident { $($(#[doc = $help:literal])+ pub $field:ident: $type:ty,)+ }
        $(unlisted { $($unlisted:tt)* })?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[repr(C)]
        $vis struct $name {
            $($(#[doc = $help])+ pub $field: $type,)+
            $($($unlisted)*)?
        }

        impl $name {
            /// The fields that tools can see, in order.
            pub const FIELDS: &[$crate::Field] = &[$($crate::Field::new(
                stringify!($field),
                <$type as $crate::Typed>::KIND,
                concat!($($help),+),
            )),+];
        }

        const _: () = {
            #[allow(non_camel_case_types)]
            enum Position { $($field),+ }

            impl $crate::Record for $name {
                fn fields(&self) -> &'static [$crate::Field] {
                    Self::FIELDS
                }

                fn get(&self, field: usize) -> $crate::Value {
                    $(if field == Position::$field as usize {
                        return $crate::Typed::to_value(self.$field);
                    })+
                    $crate::Value::Absent
                }

                fn set(
                    &mut self,
                    field: usize,
                    value: $crate::Value,
                ) -> ::core::result::Result<(), $crate::Error> {
                    $(if field == Position::$field as usize {
                        let typed = $crate::Typed::from_value(value);
                        self.$field = typed.ok_or_else(|| Self::FIELDS[field].refuse(value))?;
                        return ::core::result::Result::Ok(());
                    })+
                    $crate::Record::set(&mut (), field, value)
                }

                $($crate::save_unlisted! { $($unlisted)* })?
            }
        };
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIELDS: &[Field] = &[
        Field::new("ammo", Kind::Int, ""),
        Field::new("ammo_max", Kind::Int, ""),
        Field::new("health", Kind::Int, ""),
    ];

    #[test]
    fn fields_are_found_by_their_whole_names_in_any_order() {
        assert_eq!(positions(FIELDS, ["health", "ammo_max", "ammo"]), [2, 1, 0]);
    }

    #[test]
    #[should_panic(expected = "a column names no field")]
    fn an_unknown_name_is_refused() {
        positions(FIELDS, ["helth"]);
    }
}
