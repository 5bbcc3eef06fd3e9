//! Baselines.

#![no_main]

use strafekit_conformance::{Baseline, Place};

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = Baseline::parse(&Place::on_disk("known.txt"), text);
});
