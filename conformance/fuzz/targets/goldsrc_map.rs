//! Compiled GoldSrc maps.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| strafekit_fuzz::play_map("goldsrc-kz", bytes));
