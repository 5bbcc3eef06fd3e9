//! What scripts add to cases and maps: classes of entity, start values and columns.

use crate::project::{Project, checkout};

const BOOST: &str = r#"entity("trigger_boost", "trigger", #{ power: 400 }, "Throws.");
fn on_touch() {
    if entity_is(stage.entity, "trigger_boost") { emit("boost", entity_number(stage.entity, "power")); }
}"#;

#[test]
fn an_object_of_a_mods_class_has_its_keys_checked() {
    let project = Project::new();
    project.write("boost.rhai", BOOST);
    let run = |object: &str| {
        let world =
            format!("world:\n  objects:\n    - {{ {object}, box: [[-9, -9, 0], [9, 9, 9]] }}");
        project.write(
            "a.yaml",
            format!("ruleset: vq3\nmods: [boost.rhai]\n{world}\ninput: [{{ ticks: 1 }}]\n"),
        );
        project.run("run a.yaml")
    };
    run("class: trigger_boost, power: 77").prints("boost 77");
    run("class: trigger_boost, keys: { power: 78 }").prints("boost 78");
    run("class: trigger_boost, powr: 1")
        .complains("a.yaml:5: unknown key of a trigger_boost `powr`; did you mean `power`?");
    run("class: trigger_boost, power: high").complains("a.yaml:5: ");
    run("class: trigger_bost, power: 1").complains("did you mean `trigger_boost`?");
}

#[test]
fn a_ruleset_changes_the_start_unless_the_case_does_and_can_require_a_mod() {
    let project = Project::new();
    let rules = r#"ruleset("tough", "goldsrc-kz"); require("air-jump");
        set_default("sv_airjumps", 1); set_start("health", 250); set_start("max_speed", 100);"#;
    project.write("tough.rhai", rules);
    for (start, health) in [("{}", 250), ("{ health: 100 }", 100)] {
        let steps =
            "[{ ticks: 99, hold: [forward] }, { hold: [jump] }, { ticks: 9 }, { hold: [jump] }]";
        let expect =
            format!("[{{ at: 99, vx: 100 ± 0.01, health: {health} }}, {{ count: {{ jump: 2 }} }}]");
        project.write(
            "a.yaml",
            format!("ruleset: tough.rhai\nstart: {start}\ninput: {steps}\nexpect: {expect}\n"),
        );
        project.run("run a.yaml").exits(0);
    }
}

#[test]
fn a_button_that_two_mods_declare_is_refused_with_both_places() {
    let project = Project::new();
    let text = "button(\"hop\", \"\");\nfn on_command() { if input.hop { jump(); } }";
    project
        .write("a.rhai", format!("\n\n{text}"))
        .write("b.rhai", text);
    project
        .run("run vq3/movement/jump --mod a.rhai --mod b.rhai")
        .complains(
            "b.rhai:1: the button or command `hop` is declared twice; the first is at a.rhai:3",
        );
}

#[test]
fn a_column_for_a_button_that_no_mod_declares_is_named() {
    let project = Project::new();
    project.write(
        "a.yaml",
        "ruleset: vq3\nmods: [dash]\ninput: [{ ticks: 2 }]\n",
    );
    let trace = project.run("run a.yaml --format csv").stdout;
    for (heading, mods, hint) in [
        ("dash", "[]", "the mod `dash` has it: add `mods: [dash]`"),
        (
            "sprint",
            "[dash]",
            "no loaded mod has a button or command `sprint`, so its column is ignored; did you mean `dash`?",
        ),
    ] {
        project.write(
            "b.csv",
            trace.replacen(",dash,", &format!(",{heading},"), 1),
        );
        project.write(
            "b.yaml",
            format!("ruleset: vq3\nmods: {mods}\nrecording: b.csv\n"),
        );
        project.run("conform b.yaml").complains(hint);
    }
}

fn overwrite<const N: usize>(bytes: &mut [u8], old: &[u8; N], new: &[u8; N]) {
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(old) {
            bytes[at..][..N].copy_from_slice(new);
        }
    }
}

/// A shipped map whose teleporters are given a class that no engine has, of the same length.
#[test]
fn a_compiled_maps_entities_of_a_mods_class_are_touched_and_their_keys_checked() {
    for (ruleset, map) in [("vq3", "q3_lab.bsp"), ("goldsrc-kz", "kz_works.bsp")] {
        let mut bytes =
            std::fs::read(checkout().join("conformance/recordings/maps").join(map)).unwrap();
        overwrite(&mut bytes, b"trigger_teleport", b"trigger_waypoint");
        let script = r#"entity("trigger_waypoint", "trigger", #{}, "");
            fn on_spawn() {
                let entity = 0;
                while !entity_is(entity, "trigger_waypoint") { entity += 1; }
                teleport((entity_low(entity) + entity_high(entity)) / 2);
            }
            fn on_touch() { if entity_is(stage.entity, "trigger_waypoint") { emit("reached"); } }"#;
        let world = "{ map: own.bsp, entities: [trigger_waypoint] }";
        let case = format!(
            "ruleset: {ruleset}\nmods: [way.rhai]\nworld: {world}\ninput: [{{ ticks: 1 }}]\n"
        );
        let project = Project::new();
        project
            .write("own.bsp", &bytes)
            .write("way.rhai", script)
            .write("a.yaml", case);
        let ran = project.run("run a.yaml");
        ran.prints("reached");
        assert!(!ran.stderr.contains("not simulated"), "{}", ran.stderr);

        overwrite(&mut bytes, b"\"target\"", b"\"tagret\"");
        project.write("own.bsp", &bytes);
        project
            .run("run a.yaml")
            .complains("unknown key `tagret`; did you mean `target`?");
    }
}
