//! How [`record!`](crate::record) saves an unlisted field without a bound on its type.
//!
//! The macro calls a method on `&&&Unlisted<T>`. Rust takes the first trait that applies as it
//! removes the references: serde if the type has it, then [`Typed`], and otherwise a refusal.

#![allow(missing_docs, clippy::missing_errors_doc)]

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Reader, Writer, damaged};
use crate::{Error, Typed};

/// A field of type `T`, and its name.
pub struct Unlisted<T>(&'static str, PhantomData<T>);

impl<T> Unlisted<T> {
    #[must_use]
    pub fn named(name: &'static str) -> Self {
        Self(name, PhantomData)
    }
}

pub trait BySerde<T> {
    fn write_field(&self, value: &T, writer: &mut Writer) -> Result<(), Error>;
    fn read_field(&self, reader: &mut Reader) -> Result<T, Error>;
}

impl<T: Serialize + DeserializeOwned> BySerde<T> for &&Unlisted<T> {
    fn write_field(&self, value: &T, writer: &mut Writer) -> Result<(), Error> {
        writer.put(value)
    }

    fn read_field(&self, reader: &mut Reader) -> Result<T, Error> {
        reader.take()
    }
}

pub trait ByValue<T> {
    fn write_field(&self, value: &T, writer: &mut Writer) -> Result<(), Error>;
    fn read_field(&self, reader: &mut Reader) -> Result<T, Error>;
}

impl<T: Typed> ByValue<T> for &Unlisted<T> {
    fn write_field(&self, value: &T, writer: &mut Writer) -> Result<(), Error> {
        writer.value(value.to_value())
    }

    fn read_field(&self, reader: &mut Reader) -> Result<T, Error> {
        T::from_value(reader.value(T::KIND)?).ok_or_else(|| damaged(self.0))
    }
}

pub trait Refused<T> {
    fn write_field(&self, value: &T, writer: &mut Writer) -> Result<(), Error>;
    fn read_field(&self, reader: &mut Reader) -> Result<T, Error>;
}

impl<T> Refused<T> for Unlisted<T> {
    fn write_field(&self, _: &T, _: &mut Writer) -> Result<(), Error> {
        Err(wrong_type(self.0))
    }

    fn read_field(&self, _: &mut Reader) -> Result<T, Error> {
        Err(wrong_type(self.0))
    }
}

fn wrong_type(field: &str) -> Error {
    Error::Unsupported(format!(
        "the unlisted field `{field}` cannot be saved: its type needs serde's traits or `named!`"
    ))
}

#[must_use]
pub fn wrong_attribute() -> Error {
    let reason = "an unlisted field with an attribute other than `allow` cannot be saved";
    Error::Unsupported(reason.to_owned())
}

/// The methods of [`Record`](crate::Record) that save the fields of an `unlisted` block.
#[doc(hidden)]
#[macro_export]
macro_rules! save_unlisted {
    () => {};
    ($($(#[doc = $help:literal])* $(#[allow $lints:tt])* $vis:vis $field:ident: $type:ty),+ $(,)?) => {
        fn write_unlisted(
            &self,
            writer: &mut $crate::save::Writer,
        ) -> ::core::result::Result<(), $crate::Error> {
            use $crate::save::unlisted::*;
            $((&&&Unlisted::<$type>::named(stringify!($field))).write_field(&self.$field, writer)?;)+
            ::core::result::Result::Ok(())
        }

        fn read_unlisted(
            &mut self,
            reader: &mut $crate::save::Reader,
        ) -> ::core::result::Result<(), $crate::Error> {
            use $crate::save::unlisted::*;
            $(self.$field = (&&&Unlisted::<$type>::named(stringify!($field))).read_field(reader)?;)+
            ::core::result::Result::Ok(())
        }
    };
    // With `cfg`, a field may not be there at all.
    ($($other:tt)+) => {
        fn write_unlisted(
            &self,
            _: &mut $crate::save::Writer,
        ) -> ::core::result::Result<(), $crate::Error> {
            ::core::result::Result::Err($crate::save::unlisted::wrong_attribute())
        }
    };
}
