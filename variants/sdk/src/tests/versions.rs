//! C libraries whose tables and stages are not today's, as those of another version would be.

use std::path::Path;
use std::time::Duration;

use strafekit_core::stage::{Landing, Stage, StageSet, Values};
use strafekit_core::{
    Command, Engine, Error, Event, EventKind, Flow, Hooks, Level, Ruleset, Setup, Simulation, Site,
    Start, Value, Vec3, Weapon,
};

use crate::Library;
use crate::process::Watchdog;

/// Compiles `versions.c` with these macros, and loads it.
fn watched(macros: &[&str], watchdog: &Watchdog) -> Result<Library, Error> {
    let sdk = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("versions.so");
    let mut compiler = std::process::Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
    compiler
        .args(["-shared", "-fPIC", "-I"])
        .arg(sdk.join("include"));
    compiler.args(macros.iter().map(|text| format!("-D{text}")));
    compiler
        .arg(sdk.join("src/tests/versions.c"))
        .arg("-o")
        .arg(&library);
    assert!(compiler.status().expect("no C compiler; set CC").success());
    watchdog.load(&library)
}

fn library(macros: &[&str]) -> Result<Library, Error> {
    watched(macros, &Watchdog::default())
}

/// Changes a landing, and reports an event.
struct OnLanding(fn(&mut Landing));

const SCALE_BOTH: OnLanding = OnLanding(|landing| {
    landing.fall_speed *= 10.0;
    landing.normal *= 100.0;
});

impl Hooks for OnLanding {
    fn stages(&self) -> StageSet {
        [Stage::Landing].into_iter().collect()
    }

    fn run(&mut self, values: Values<'_>, site: &mut dyn Site) -> Flow {
        let Values::Landing(landing) = values else {
            panic!("only `landing` is hooked");
        };
        self.0(landing);
        site.emit(Event::new(EventKind::Land));
        Flow::Run
    }
}

fn tick(library: &Library, mut hooks: OnLanding) -> Result<Box<dyn Simulation>, Error> {
    let mut world = Level::from_brushes(Engine::Quake3, &[], &[])?.world();
    let mut game = library.start(&mut *world, &Setup::new(&Start::at(Vec3::ZERO)))?;
    game.tick(&mut *world, &[Command::default()], &mut hooks)?;
    Ok(game)
}

/// The library's first three values after a tick.
fn values_after(macros: &[&str], hooks: OnLanding) -> [f64; 3] {
    let game = tick(&library(macros).unwrap(), hooks).unwrap();
    [0, 1, 2].map(|column| game.read(column).number().unwrap())
}

#[track_caller]
fn assert_refused<T>(result: Result<T, Error>, ending: &str) {
    let error = result.err().expect("it is accepted").to_string();
    assert!(error.ends_with(ending), "{error}");
}

#[test]
fn values_are_matched_by_name() {
    for (values, expected) in [
        ("VALUES=FALL_SPEED, NORMAL", [10.0, 200.0, 0.0]),
        ("VALUES=NORMAL, FALL_SPEED", [100.0, 20.0, 0.0]),
        ("VALUES=LATER, FALL_SPEED, NORMAL", [1.0, 20.0, 300.0]),
        ("VALUES=NORMAL, LATER, FALL_SPEED", [100.0, 2.0, 30.0]),
        ("VALUES=FALL_SPEED", [10.0, 0.0, 0.0]),
        ("VALUES=NORMAL", [100.0, 0.0, 0.0]),
        ("VALUES=LATER", [1.0, 0.0, 0.0]),
    ] {
        assert_eq!(values_after(&[values], SCALE_BOTH), expected, "{values}");
    }
}

#[test]
fn a_missing_value_is_declared_and_cannot_be_changed() {
    let library = library(&["VALUES=NORMAL"]).unwrap();
    let missing = &library.description().missing_values;
    assert!(missing.contains(&(Stage::Landing, "fall_speed")));
    assert!(!missing.contains(&(Stage::Landing, "normal")));
    assert_refused(
        tick(&library, OnLanding(|landing| landing.fall_speed = 5.0)),
        "a hook changed `fall_speed`, which its `landing` stage lacks",
    );
}

#[test]
fn a_value_of_another_kind_is_refused() {
    let library = library(&[r#"VALUES={"normal", SK_FLOAT}"#]);
    assert_refused(library, "`landing.normal` must be a vector");
}

#[test]
fn a_stage_is_hooked_wherever_it_comes_among_unknown_ones() {
    for count in [1, 62, 63, 64, 200] {
        let stages = format!("LATER_STAGES={count}");
        assert_eq!(values_after(&[&stages], SCALE_BOTH), [10.0, 200.0, 0.0]);
    }
}

#[test]
fn what_a_tables_size_leaves_out_is_absent() {
    for (size, writes, selection) in [
        ("offsetof(sk_ruleset, write)", false, Weapon::None),
        ("offsetof(sk_ruleset, write) + 3", false, Weapon::None),
        ("offsetof(sk_ruleset, copy)", true, Weapon::None),
        ("offsetof(sk_ruleset, conventions) - 1", true, Weapon::None),
        ("offsetof(sk_ruleset, conventions)", true, Weapon::Rocket),
        ("sizeof(sk_ruleset)", true, Weapon::Rocket),
        ("sizeof(sk_ruleset) + 64", true, Weapon::Rocket),
    ] {
        let library = library(&[&format!("TABLE_SIZE={size}")]).unwrap();
        let mut game = tick(&library, SCALE_BOTH).unwrap();
        let found = (game.write(0, Value::Float(1.0)).is_ok(), game.selection());
        assert_eq!(found, (writes, selection), "{size}");
    }
}

#[test]
fn a_library_that_does_not_declare_whole_levels_is_given_no_clock() {
    let library = library(&[]).unwrap();
    let mut world = Level::from_brushes(Engine::Quake3, &[], &[])
        .unwrap()
        .world();
    let mut start = Start::at(Vec3::ZERO);
    start.clock_ms = 1000;
    let refusal = library.start(&mut *world, &Setup::new(&start)).err();
    assert!(matches!(refusal, Some(Error::Unsupported(_))));
}

#[test]
fn a_site_without_emit_leaves_events_to_the_host() {
    for (size, events) in [
        ("offsetof(sk_site, emit)", 1),
        ("offsetof(sk_site, act) - 1", 1),
        ("sizeof(sk_site)", 0),
        ("sizeof(sk_site) + 64", 0),
    ] {
        let library = library(&[&format!("SITE_SIZE={size}")]).unwrap();
        let game = tick(&library, SCALE_BOTH).unwrap();
        assert_eq!(game.events().len(), events, "{size}");
    }
}

#[test]
fn a_table_without_a_required_member_is_refused_by_its_name() {
    for (size, member) in [
        ("TABLE_SIZE=4", "abi_version"),
        ("TABLE_SIZE=offsetof(sk_ruleset, stages)", "stages"),
        ("TABLE_SIZE=offsetof(sk_ruleset, write) - 1", "read"),
        ("SITE_SIZE=8", "dt"),
        ("SITE_SIZE=offsetof(sk_site, sweep)", "sweep"),
    ] {
        let game = library(&[size]).and_then(|library| tick(&library, SCALE_BOTH));
        assert_refused(game, &format!("which leaves out `{member}`"));
    }
}

#[test]
fn a_watchdog_sees_its_library_hang() {
    let watchdog = Watchdog::default();
    let library = watched(&["IN_TICK=for (;;) pause()"], &watchdog).unwrap();
    let stuck = std::thread::spawn(move || tick(&library, SCALE_BOTH).is_ok());
    watchdog.clone().wait_for_a_hang(Duration::from_millis(20));
    assert!(!stuck.is_finished());
}

#[test]
fn a_library_from_before_saved_states_says_what_it_lacks() {
    let library = library(&["TABLE_SIZE=offsetof(sk_ruleset, save)"]).unwrap();
    let game = tick(&library, SCALE_BOTH).unwrap();
    assert_refused(
        game.save(),
        "no `save` function, so its state cannot be kept as bytes",
    );
}
