//! Recordings, for both engines.

#![no_main]

use strafekit_conformance::Recording;
use strafekit_core::{Engine, Field, Kind, Weapon};

const COLUMNS: &[Field] = &[
    Field::new("x", Kind::Float, ""),
    Field::new("on_ground", Kind::Flag, ""),
    Field::new("health", Kind::Int, ""),
    Field::new("weapon", Kind::Name(Weapon::NAMES), ""),
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &engine in Engine::ALL {
        if let Ok(recording) = Recording::parse(text, engine, COLUMNS) {
            let last = recording.state(recording.commands.len());
            assert_eq!(last.count(), recording.columns.len());
        }
    }
});
