//! What the fuzz targets share. `docs/files.md` says how to run them.

use strafekit_conformance::demo::{Demo, Surroundings};
use strafekit_conformance::{Suite, built_in};
use strafekit_core::{Command, Level, NoHooks, Setup, Start, vec3};

/// Loads a map. One that is accepted must also be safe to play on, entities and all.
pub fn play_map(ruleset: &str, bytes: &[u8]) {
    let ruleset = built_in(ruleset).expect("a built-in ruleset");
    let Ok(level) = Level::from_bsp(ruleset.description().engine, bytes) else {
        return;
    };
    let mut world = level.world();
    let mut start = Start::at(vec3(0.0, 0.0, 40.0));
    start.weapon = strafekit_core::Weapon::Plasma;
    start.velocity = vec3(1500.0, 900.0, 0.0);
    let setup = Setup::new(&start).with_entities(level.entities());
    let Ok(mut simulation) = ruleset.start(&mut *world, &setup) else {
        return;
    };
    for tick in 0..24_u8 {
        let command = Command {
            msec: 32,
            forward: 127.0,
            yaw: f32::from(tick) * 40.0,
            duck: tick > 16,
            attack: true,
            ..Command::default()
        };
        _ = simulation.tick(&mut *world, &[command], &mut NoHooks);
    }
}

/// Reads a demo. One that is accepted must also make a case, whatever its numbers and names.
pub fn import_demo(bytes: &[u8]) {
    if let Ok(demo) = Demo::read(bytes) {
        let (suite, name) = (Suite::embedded(&[]), std::path::Path::new(&demo.map));
        let import = demo.import(&suite, &Surroundings::Unknown, name);
        assert!(import.expect("a case").agreement.reproduced < demo.ticks());
    }
}
