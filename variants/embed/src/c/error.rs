//! Errors as values, and the guard that keeps a panic from reaching C.

use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Argument = 1,
    Capacity,
    Level,
    Script,
    State,
    Limit,
    Unsupported,
    Internal,
}

#[derive(Debug)]
pub struct Failure {
    code: Code,
    message: CString,
}

/// What a function returns to C, where `None` is a null pointer.
pub type Outcome = Option<Box<Failure>>;

impl Failure {
    pub fn new(code: Code, message: &str) -> Self {
        let message = CString::new(message.replace('\0', "\\0")).unwrap_or_default();
        Self { code, message }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::Map(_) | Error::Brush { .. } | Error::Entity { .. } => Code::Level,
            Error::Ruleset(_) => Code::Script,
            Error::State(_) => Code::State,
            Error::Limit { .. } => Code::Limit,
            Error::Unsupported(_) => Code::Unsupported,
            _ => Code::Argument,
        };
        Self::new(code, &error.to_string())
    }
}

/// Runs the body of a function. A panic that left it would abort the process.
pub fn guard(body: impl FnOnce() -> Result<(), Failure>) -> Outcome {
    let outcome = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let reason = formatted.or(panic.downcast_ref::<&str>().copied());
        let message = format!(
            "a bug in strafekit: {}",
            reason.unwrap_or("no reason given")
        );
        Err(Failure::new(Code::Internal, &message))
    });
    outcome.err().map(Box::new)
}

/// Frees a handle.
pub fn free<T>(handle: Option<Box<T>>) {
    _ = catch_unwind(AssertUnwindSafe(|| drop(handle)));
}

#[unsafe(no_mangle)]
extern "C" fn skg_error_code(error: Option<&Failure>) -> u32 {
    error.map_or(0, |it| it.code as u32)
}

#[unsafe(no_mangle)]
extern "C" fn skg_error_message(error: Option<&Failure>) -> *const c_char {
    error.map_or(c"", |it| &it.message).as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn skg_error_free(error: Option<Box<Failure>>) {
    free(error);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_with_its_message() {
        let failure = guard(|| panic!("index {} is out", 3)).unwrap();
        assert_eq!(failure.code, Code::Internal);
        assert_eq!(failure.message, c"a bug in strafekit: index 3 is out");
    }
}
