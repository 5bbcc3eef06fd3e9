//! Strings, lists and tables that cross the ABI: passing ours, and reading those of the other side.

use std::any::Any;
use std::ffi::{CStr, CString};
use std::fmt::Display;
use std::mem::MaybeUninit;

use strafekit_core::{Error, Field, Kind};

use crate::abi;
use crate::convert::kind_number;

/// The longest list that is accepted. A greater count is most likely uninitialised.
const MOST_ITEMS: u32 = 1 << 16;

/// Owns what the other side is given pointers to. They are valid until this is dropped.
#[derive(Default)]
pub struct Arena {
    texts: Vec<CString>,
    lists: Vec<Box<dyn Any>>,
}

impl Arena {
    /// The text as C has it, which ends at the first zero byte.
    pub fn text(&mut self, text: &str) -> abi::Text {
        let before_zero = text.split('\0').next().unwrap_or_default();
        let text = CString::new(before_zero).unwrap_or_default();
        self.texts.push_mut(text).as_ptr()
    }

    /// A C array of the converted items, and its length.
    pub fn list<T, U: 'static>(
        &mut self,
        items: &[T],
        mut convert: impl FnMut(&mut Self, &T) -> U,
    ) -> (*const U, u32) {
        if items.is_empty() {
            return (std::ptr::null(), 0);
        }
        let list: Vec<U> = items.iter().map(|item| convert(self, item)).collect();
        let array = (list.as_ptr(), list.len() as u32);
        self.lists.push(Box::new(list));
        array
    }

    pub fn field(&mut self, name: &str, kind: Kind, help: &str) -> abi::Field {
        let names = match kind {
            Kind::Name(names) => names,
            _ => &[],
        };
        let (names, name_count) = self.list(names, |arena, name| arena.text(name));
        abi::Field {
            name: self.text(name),
            kind: kind_number(kind),
            help: self.text(help),
            names,
            name_count,
        }
    }

    pub fn fields(&mut self, fields: &[Field]) -> (*const abi::Field, u32) {
        self.list(fields, |arena, field| {
            arena.field(&field.name, field.kind, &field.help)
        })
    }
}

/// A copy of the other side's text. Null is the empty text.
///
/// # Safety
/// Unless it is null, `text` leads to bytes that end in a zero.
pub unsafe fn text(text: abi::Text) -> String {
    if text.is_null() {
        return String::new();
    }
    // SAFETY: the caller's promise.
    let text = unsafe { CStr::from_ptr(text) };
    text.to_string_lossy().into_owned()
}

/// The other side's list, unless its pointer is null or misaligned, or its count too great.
///
/// # Safety
/// Otherwise `first` leads to `count` items that stay valid and unchanged for `'a`.
#[inline]
pub unsafe fn list<'a, T>(what: &str, first: *const T, count: u32) -> Result<&'a [T], Error> {
    if count == 0 {
        return Ok(&[]);
    }
    if first.is_null() || !first.is_aligned() || count > MOST_ITEMS {
        return Err(bad_pointer(format_args!("{count} {what}"), first.cast()));
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { std::slice::from_raw_parts(first, count as usize) })
}

#[cold]
fn bad_pointer(what: impl Display, at: *const u8) -> Error {
    Error::Ruleset(format!("its {what} cannot be at {at:p}"))
}

/// The other side's struct, unless the pointer is null or misaligned.
///
/// # Safety
/// Otherwise the struct stays valid and unchanged for `'a`.
#[inline]
pub unsafe fn item<'a, T>(what: &str, item: *const T) -> Result<&'a T, Error> {
    if item.is_null() || !item.is_aligned() {
        return Err(bad_pointer(what, item.cast()));
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { &*item })
}

/// A copy of the other side's table, in which the members that its size leaves out are zero.
/// Those within the first `required` bytes must be there.
///
/// # Safety
/// As for [`item`], but only for as many bytes as the table's first member, its size, says. Zero
/// is a valid value of each member that is not required.
#[inline]
pub unsafe fn table<T: abi::Struct>(what: &str, at: *const T, required: usize) -> Result<T, Error> {
    // SAFETY: the caller's promise.
    let size = *unsafe { item(what, at.cast::<u32>()) }? as usize;
    if size >= size_of::<T>() {
        // SAFETY: the caller's promise, and the table is whole.
        return unsafe { item(what, at) }.copied();
    }
    let mut length = 0;
    for &(member, end) in T::MEMBERS {
        if end <= size {
            length = end;
        } else if end <= required {
            let text = format!("its {what}'s size is {size}, which leaves out `{member}`");
            return Err(Error::Ruleset(text));
        }
    }
    let mut copy = MaybeUninit::<T>::zeroed();
    // SAFETY: the caller's promise. Only whole members within the size are read.
    unsafe {
        copy.as_mut_ptr().cast::<u8>().copy_from(at.cast(), length);
        Ok(copy.assume_init())
    }
}
