//! Compiled Quake 3 maps.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| strafekit_fuzz::play_map("vq3", bytes));
