//! Rulesets as dynamic libraries, behind a small C ABI.
//!
//! - In Rust, [`export!`] makes any [`Ruleset`](strafekit_core::Ruleset) a `cdylib`.
//! - In another language, implement `include/strafekit.h`, which is the contract.
//!   `examples/vq3.c` does so in plain C.
//! - A host turns on the feature `loader`, and gets a `Library`, which is a `Ruleset` again.
//!
//! All of strafekit's `unsafe` is in this crate.

#![allow(unsafe_code)]
#![warn(clippy::undocumented_unsafe_blocks)]

mod abi;
mod action;
mod convert;
mod fault;
mod guest;
#[cfg(feature = "loader")]
mod loader;
mod memory;
#[cfg(test)]
mod tests;

pub use abi::ABI_VERSION;
#[doc(hidden)]
pub use guest::Entry;
#[cfg(feature = "loader")]
pub use loader::{Library, process};

/// Exports a ruleset from a `cdylib`, so that `--variant PATH` can load it.
///
/// This defines the ABI's one symbol, so a library can use it once. A panic in the ruleset
/// becomes an error of the host's.
///
/// ```ignore
/// strafekit_sdk::export!(strafekit_vq3::ruleset());
/// ```
#[macro_export]
macro_rules! export {
    ($ruleset:expr) => {
        /// The entry point of strafekit's ABI.
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        pub extern "C" fn strafekit_ruleset() -> *const ::std::ffi::c_void {
            static ENTRY: $crate::Entry = $crate::Entry::new();
            ENTRY.table(|| ::std::boxed::Box::new($ruleset))
        }
    };
}
