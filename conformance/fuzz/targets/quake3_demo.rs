//! Quake 3 demos.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| strafekit_fuzz::import_demo(bytes));
