//! Checks what C passes in, and writes what it gets back.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use super::error::{Code, Failure};
use crate::Weapon;

/// A place for a result, which may hold anything beforehand.
pub type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;
/// Three floats.
pub type Vector<'a> = Option<&'a [f32; 3]>;
/// A short text inside a struct, with its closing zero.
pub type Name = [u8; 32];

fn wrong(message: &str) -> Failure {
    Failure::new(Code::Argument, message)
}

pub fn given<T>(name: &str, pointer: Option<T>) -> Result<T, Failure> {
    pointer.ok_or_else(|| wrong(&format!("`{name}` is NULL")))
}

/// The item that a constant of the header stands for.
pub fn numbered<T: Copy>(what: &str, all: &[T], number: u32) -> Result<T, Failure> {
    let missing = || wrong(&format!("there is no {what} {number}"));
    all.get(number as usize).copied().ok_or_else(missing)
}

pub fn weapon(number: impl Into<u32>) -> Result<Weapon, Failure> {
    numbered("weapon", Weapon::ALL, number.into())
}

/// As much of a text as fits.
pub fn name(text: &str) -> Name {
    let mut bytes = Name::default();
    let length = text.floor_char_boundary(bytes.len() - 1);
    bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
    bytes
}

/// # Safety
/// Unless it is null, `text` leads to bytes that end in a zero and last for `'a`.
pub unsafe fn text<'a>(name: &str, text: *const c_char) -> Result<&'a str, Failure> {
    given(name, (!text.is_null()).then_some(()))?;
    // SAFETY: the caller's promise.
    let text = unsafe { CStr::from_ptr(text) };
    text.to_str()
        .map_err(|_| wrong(&format!("`{name}` is not UTF-8")))
}

fn check_list<T>(name: &str, first: *const T, count: usize) -> Result<(), Failure> {
    given(name, (!first.is_null()).then_some(()))?;
    match first.is_aligned() && count <= isize::MAX as usize / size_of::<T>() {
        true => Ok(()),
        false => Err(wrong(&format!(
            "`{name}` is not aligned, or cannot have {count} items"
        ))),
    }
}

/// # Safety
/// Unless it is null, `first` leads to `count` items that last for `'a`.
pub unsafe fn list<'a, T>(name: &str, first: *const T, count: usize) -> Result<&'a [T], Failure> {
    if count == 0 {
        return Ok(&[]);
    }
    check_list(name, first, count)?;
    // SAFETY: the caller's promise.
    Ok(unsafe { std::slice::from_raw_parts(first, count) })
}

/// Writes a list by the header's rule.
///
/// # Safety
/// Unless it is null, `first` leads to room for `capacity` items.
pub unsafe fn fill<T>(
    items: impl ExactSizeIterator<Item = T>,
    first: *mut T,
    capacity: usize,
    count: Out<usize>,
) -> Result<(), Failure> {
    let needed = *given("count", count)?.write(items.len());
    if capacity == 0 {
        return Ok(());
    }
    check_list("the list", first, capacity)?;
    if needed > capacity {
        let message = format!("the list has room for {capacity}, and there are {needed}");
        return Err(Failure::new(Code::Capacity, &message));
    }
    for (position, item) in (0..capacity).zip(items) {
        // SAFETY: the caller's promise.
        unsafe { first.add(position).write(item) };
    }
    Ok(())
}

/// Gives C a new handle. After an error it is null, so that freeing it is harmless.
pub fn hand_over<T>(
    name: &str,
    place: Out<Option<Box<T>>>,
    make: impl FnOnce() -> Result<T, Failure>,
) -> Result<(), Failure> {
    let place = given(name, place)?.write(None);
    *place = Some(Box::new(make()?));
    Ok(())
}
