//! Playing, changing the rules, and saving an attempt.

use serde_json::json;

use super::page::{Playground, last_motion, says};
use crate::adapter::{PYTHON, with_port};
use crate::project::Project;

/// A mod under which a jump starts at that speed.
fn spring(speed: &str) -> String {
    format!("// Jumps higher.\nfn on_jump() {{\n    stage.launch.z = {speed};\n}}\n")
}

#[test]
fn an_attempt_is_saved_with_its_mods_and_cvars_and_replays_to_the_same_bits() {
    for ruleset in ["vq3", "cpm", "goldsrc-kz", "half-life"] {
        let project = Project::new();
        let arguments = [
            "--variant",
            ruleset,
            "--mod",
            "dash",
            "--set",
            "sv_dash=300",
        ];
        let playground = Playground::start(&project, &arguments);
        let mut page = playground.join();
        page.hold(40, &["forward"]);
        page.turn(30, &["forward", "left", "jump"], 0.37);
        page.ask(
            json!({ "do": "setCvar", "name": "sv_dash", "value": "450" }),
            "cvars",
        );
        says(&page.turn(20, &["dash"], -0.11)[0], "dash speed=450");
        page.save("trick", "saved");

        project
            .run("conform trick.yaml")
            .exits(0)
            .ends_with("1 passed, 0 failed");
        assert_eq!(last_motion(&project, "trick.yaml"), page.motion());
        assert_eq!(project.list("snapshots"), [format!("trick@{ruleset}.snap")]);
    }
}

#[test]
fn saving_replaces_nothing_and_stays_in_the_working_folder() {
    let project = Project::new();
    project
        .write("mine.yaml", "mine")
        .write("snapshots/old@vq3.snap", "old");
    let playground = Playground::start(&project, &[]);
    let mut page = playground.join();
    page.hold(10, &["forward"]);
    for name in ["mine", "old"] {
        says(&page.save(name, "notSaved"), "exists already");
    }
    for name in ["../out", "a/b", "a\\b", "/root", "", ".hidden", "-x"] {
        says(&page.save(name, "notSaved"), "letters, digits");
    }
    assert_eq!(project.list(""), ["mine.yaml", "snapshots"]);
    assert_eq!(project.read("mine.yaml"), "mine");
}

#[test]
fn a_return_is_exact_and_the_attempt_before_it_is_kept() {
    let project = Project::new();
    let playground = Playground::start(&project, &["--variant", "goldsrc-kz"]);
    let mut page = playground.join();
    page.hold(60, &["forward"]);
    page.hold(9, &["forward", "jump"]);
    page.ask(json!({ "do": "savePosition" }), "notice");
    let saved = page.motion();
    // The landing is slowed by stamina, which a new game would not have.
    page.turn(120, &["right"], -0.3);
    let first = page.motion();
    page.ask(json!({ "do": "returnToPosition" }), "game");
    assert_eq!(page.motion(), saved);
    page.turn(120, &["right"], -0.3);
    assert_eq!(page.motion(), first);

    page.ask(json!({ "do": "restart" }), "game");
    page.hold(20, &[]);
    page.save("again", "saved");
    assert_eq!(last_motion(&project, "again.yaml"), first);
}

#[test]
fn the_way_to_a_saved_position_is_left_out_of_a_case_that_does_not_need_it() {
    let project = Project::new();
    let playground = Playground::start(&project, &[]);
    let mut page = playground.join();
    page.hold(50, &["forward"]);
    page.hold(150, &[]);
    page.ask(json!({ "do": "savePosition" }), "notice");
    page.ask(json!({ "do": "returnToPosition" }), "game");
    page.hold(30, &["left"]);
    page.save("short", "saved");
    assert!(!project.read("short.yaml").contains("forward"));
    assert_eq!(last_motion(&project, "short.yaml"), page.motion());
}

#[test]
fn a_saved_script_is_reloaded_in_place_and_a_wrong_one_leaves_the_last_good() {
    let project = Project::new();
    project.write("spring.rhai", spring("300"));
    let playground = Playground::start(&project, &["--mod", "spring.rhai"]);
    let mut page = playground.join();
    page.hold(40, &["forward"]);
    let before = page.motion();

    project.write("spring.rhai", spring("400.0"));
    page.wait_for("game");
    assert_eq!(page.motion(), before);
    says(&page.hold(200, &["jump"])[0], "jump 400");

    project.write("spring.rhai", spring("500 +"));
    says(&page.wait_for("fault"), "spring.rhai:3");
    page.hold(1, &[]);
    says(&page.hold(200, &["jump"])[0], "jump 400");

    project.write("spring.rhai", spring("[1.0][player.health]"));
    page.wait_for("game");
    assert!(page.hold(1, &["jump"]).is_empty());
    says(&page.wait_for("fault"), "spring.rhai:3");
    page.wait_for("game");
    says(&page.hold(1, &["jump"])[0], "jump 400");
}

#[test]
fn the_panel_changes_the_ruleset_and_refuses_what_it_does_not_offer() {
    let project = Project::new();
    project.write("hidden/other.rhai", spring("1"));
    let playground = Playground::start(&project, &[]);
    let mut page = playground.join();
    page.hold(200, &["forward"]);
    let x = page.float("x");
    page.ask(
        json!({ "do": "choose", "ruleset": "goldsrc-kz", "mods": ["auto-hop"] }),
        "game",
    );
    assert_eq!((page.float("x"), page.float("z")), (x, 36.031_25));

    let refusal = page.ask(
        json!({ "do": "choose", "ruleset": "vq3", "mods": ["hidden/other.rhai"] }),
        "notice",
    );
    says(&refusal, "not on offer");
    let refusal = page.ask(
        json!({ "do": "setCvar", "name": "sv_gravity", "value": "much" }),
        "notice",
    );
    says(&refusal, "expected a finite number");
    says(
        &page.ask(json!({ "do": "fly" }), "notice"),
        "unknown variant `fly`",
    );
}

#[test]
fn the_course_times_a_run_and_the_best_strafe_follows_the_rules() {
    let project = Project::new();
    let playground = Playground::start(&project, &["--variant", "goldsrc-kz"]);
    let mut page = playground.join();
    // 3840 units between the gates, at 250 a second.
    let frames = page.hold(1750, &["forward"]);
    let stopwatch = &frames[1749]["stopwatch"];
    assert_eq!(stopwatch["isRunning"], false);
    assert!((15_350..=15_370).contains(&stopwatch["ms"].as_i64().unwrap()));

    page.hold(5, &["jump"]);
    page.hold(1, &["left"]);
    // The best wish is at acos((30 - 25) / speed) to the velocity, and the view 90 degrees right of it.
    let angle = page.ask(json!({ "do": "advise" }), "advice")["angle"]
        .as_f64()
        .unwrap();
    let speed = f64::from(page.float("vx").hypot(page.float("vy")));
    assert!(
        (angle - ((5.0 / speed).acos().to_degrees() - 90.0)).abs() < 0.1,
        "{angle}"
    );
}

#[test]
fn a_jump_is_measured_as_it_lands() {
    let playground = Playground::start(&Project::new(), &["--variant", "goldsrc-kz"]);
    let mut page = playground.join();
    page.hold(2, &[]);
    let frames = page.hold(100, &["jump"]);
    let jumps = Vec::from_iter(
        frames
            .iter()
            .map(|it| &it["jump"])
            .filter(|it| !it.is_null()),
    );
    // Straight up is as far as the player is wide.
    assert_eq!(
        (jumps.len(), jumps[0]["distance"].as_f64()),
        (1, Some(32.0))
    );
    says(jumps[0], r#"["height","45.0"]"#);
}

#[test]
fn the_jump_pad_of_the_course_leads_onto_its_tower_under_every_ruleset() {
    for ruleset in ["vq3", "cpm", "goldsrc-kz", "half-life"] {
        let playground = Playground::start(&Project::new(), &["--variant", ruleset]);
        let mut page = playground.join();
        while page.float("x") < 1220.0 {
            page.hold(4, &["forward"]);
        }
        while page.float("y") > -660.0 {
            page.hold(4, &["right"]);
        }
        page.hold(60, &[]);
        while page.float("x") < 1380.0 {
            page.hold(4, &["forward"]);
        }
        page.hold(25, &["forward"]);
        let is_on_top = (0..40).any(|_| {
            page.hold(10, &[]);
            page.float("x") > 1776.0 && page.float("vz") == 0.0 && page.float("z") > 448.0
        });
        assert!(is_on_top, "{ruleset}: {:?}", page.motion());
    }
}

#[test]
fn what_a_mod_adds_is_seen() {
    let project = Project::new();
    let tiny = "fn on_spawn() { set_hull(vec3(-8, -8, -12), vec3(8, 8, 16), 8); }\n";
    project.write("tiny.rhai", tiny);
    let arguments = ["--mod=tiny.rhai", "--mod=sticky", "--set=g_sticky_ms=500"];
    let playground = Playground::start(&project, &arguments);
    let mut page = playground.join();
    let seen = page.hold(10, &["sticky"]).remove(9)["happenings"].take();
    assert_eq!(seen["projectiles"].as_array().map(Vec::len), Some(1));
    assert_eq!(
        seen["hull"][0],
        json!([[-8.0, -8.0, -12.0], [8.0, 8.0, 16.0]])
    );

    // The feet stay on the floor, though a new game begins with the usual box.
    project.write("tiny.rhai", format!("{tiny}// Saved again.\n"));
    page.wait_for("game");
    page.hold(10, &[]);
    assert_eq!(page.float("z"), 12.125);
}

#[test]
fn a_port_plays_what_it_can_of_the_course_and_its_crash_loses_nothing() {
    let project = with_port();
    let tick = "def tick(self, command: Json) -> None:";
    project.edit(
        "port.py",
        tick,
        &format!("{tick}\n        assert command['yaw'] < 20"),
    );
    let playground = Playground::start(&project, &["--adapter", &format!("{PYTHON} port.py")]);
    let mut page = playground.connect();
    says(&page.wait_for("notice"), "cannot play the whole course");
    page.wait_for("game");
    assert_eq!(page.turn(30, &["forward"], 1.0).len(), 20);
    let reached = page.motion();
    says(&page.wait_for("halt"), "port.py");
    page.save("ported", "saved");
    page.ask(json!({ "do": "play" }), "game");
    assert_eq!(last_motion(&project, "ported.yaml"), reached);
    assert_eq!(page.hold(5, &["forward"]).len(), 5);
}

#[cfg(unix)]
#[test]
fn a_library_that_crashes_loses_nothing() {
    let project = crate::library::in_tick("if (p->origin.x > 50) raise(SIGSEGV)");
    let playground = Playground::start(
        &project,
        &["--variant", "rules.so", "--set", "g_gravity=400"],
    );
    let mut page = playground.join();
    page.hold(10, &["forward"]);
    let reached = page.motion();
    let inputs = vec![json!({ "msec": 8, "hold": ["forward"] }); 100];
    page.send(json!({ "do": "ticks", "epoch": page.game["epoch"], "inputs": inputs }));
    page.wait_for("game");
    says(&page.wait_for("halt"), "crashed with signal: 11");
    assert_eq!(page.motion(), reached);
    page.save("kept", "saved");
    assert_eq!(last_motion(&project, "kept.yaml"), reached);
}
