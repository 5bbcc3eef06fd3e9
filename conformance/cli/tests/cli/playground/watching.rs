//! Watching a case, and taking over from it.

use serde_json::json;

use super::page::{Playground, last_motion, says};
use crate::project::Project;

const RUN: &str = "
ruleset: goldsrc-kz
table: [{ height: 20 }, { height: 40 }]
world:
  brushes: [{ box: [[-512, -512, -64], [512, 512, $height]] }]
start: { origin: [0, 0, 100] }
input:
  - { ticks: 80, hold: [forward] }
  - { ticks: 20, hold: [jump, left], turn: 0.7 }
expect: [{ health: 1 }]
";

#[test]
fn a_watcher_takes_over_a_row_with_its_world_and_its_past() {
    let project = Project::new();
    project.write("run.yaml", RUN);
    let playground = Playground::start(&project, &["run.yaml", "--row", "2"]);
    let mut page = playground.connect();
    let replay = page.wait_for("replay");
    assert_eq!(replay["verdict"], "failed");
    assert_eq!(replay["rows"], json!(["height 20", "height 40"]));
    says(&replay["reasons"], "run.yaml:10");

    page.ask(json!({ "do": "takeOver", "tick": 100 }), "game");
    assert_eq!(page.motion(), last_motion(&project, "run.yaml --row 2"));
    page.hold(150, &[]);
    assert!((76.0..76.1).contains(&page.float("z")));
    page.save("on", "saved");
    project
        .run("conform on.yaml")
        .exits(0)
        .ends_with("1 passed, 0 failed");
    project.run("run on.yaml").prints("\n 250 ");
}

#[test]
fn a_recording_on_a_map_is_taken_over_with_its_movers_where_they_were() {
    let project = Project::new();
    let case = "goldsrc-kz/entities/plat-ride";
    let ticks = project
        .run(&format!("run {case} --format csv"))
        .exits(0)
        .stdout
        .lines()
        .count()
        - 1;
    let playground = Playground::start(&project, &[case]);
    let mut page = playground.connect();
    assert_eq!(page.wait_for("replay")["verdict"], "passed");
    page.ask(json!({ "do": "takeOver", "tick": ticks }), "game");
    assert_eq!(page.motion(), last_motion(&project, case));
    page.save("on", "saved");
    assert_eq!(last_motion(&project, "on.yaml"), page.motion());
}

#[test]
fn a_world_with_a_class_of_a_mods_is_drawn() {
    let project = Project::new();
    let case = "
ruleset: vq3
mods: [zone.rhai]
world: { objects: [{ class: trigger_zone, box: [[64, 0, 0], [96, 32, 32]] }] }
input: [{ ticks: 2 }]
expect: [{ x: 0 }]
";
    project.write("zone.yaml", case);
    project.write(
        "zone.rhai",
        r#"entity("trigger_zone", "trigger", #{ power: 1 }, "Does nothing.");"#,
    );
    let playground = Playground::start(&project, &["zone.yaml"]);
    let mut page = playground.connect();
    assert!(page.wait_for("scenery")["packed"].is_string());
}
