//! Names every public item by its path and with its signature. Compiling this is the test.
//!
//! A function is called from one of the same signature. A type has its traits, fields, variants
//! and methods named. A trait is called, and implemented with and without its provided methods.

#![allow(dead_code, unreachable_patterns, unused_imports, unused_variables)]

/// Compiles only if the type has all of these traits.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {{
        fn check<It: $($traits)+>() {}
        check::<$type>();
    }};
}

mod conformance;
mod core;
mod core_batch;
mod core_goldsrc;
mod core_math;
mod core_quake3;
mod core_stage;
mod cpm;
mod goldsrc_kz;
mod mistakes;
mod scripts;
mod sdk;
mod vq3;
