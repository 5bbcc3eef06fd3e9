//! `heights` on ledges to get onto, Quake 3's falls, EdgeBugs, and landings above the take-off.

use crate::heights::cells;
use crate::project::Project;

#[track_caller]
fn assert_near(question: &str, column: &str, wanted: f32, margin: f32) {
    let found: f32 = cells(question, &[column])[0].parse().unwrap();
    assert!(
        (found - wanted).abs() <= margin,
        "{question}: {column} is {found}"
    );
}

/// The heights of the jumps are the claims register's. Ducking in the air adds 18, and a player
/// rests 1/32 above the ground.
#[test]
fn a_goldsrc_jump_gets_onto_a_ledge_as_high_as_it_rises() {
    assert_near("ledge --way walk", "highest", 18.0, 0.04);
    for (way, rise) in [
        ("jump", 45.0),
        ("double-duck", 18.0),
        ("bhop", 34.63),
        ("standup-bhop", 35.54),
    ] {
        let question = format!("ledge --way {way}");
        assert_near(&question, "highest", rise, 0.06);
        assert_near(&question, "ducking_in_the_air", rise + 18.0, 0.06);
    }
    assert_near(
        "ledge --way jump --set sv_gravity=400",
        "highest",
        90.0,
        0.06,
    );
    let columns = ["answer", "ducking_in_the_air"];
    assert_eq!(cells("ledge 44 --way jump", &columns), ["yes", ""]);
    assert_eq!(cells("ledge 62 --way jump", &columns), ["yes", "yes"]);
    assert_eq!(cells("ledge 64 --way jump", &columns), ["not found", ""]);
}

/// At 8 ms, rounding makes each tick take 6 off the upward speed and not 6.4, so a jump at v rises
/// about v² / 1500. In the air a player steps up 18 more. A rocket at the feet adds up to 500.
#[test]
fn a_quake_3_jump_gets_onto_a_ledge_a_step_higher_than_it_rises() {
    let ledge = |speed: f32| speed * speed / 1500.0 + 18.0;
    assert_near(
        "ledge --variant vq3 --way jump",
        "highest",
        ledge(270.0),
        0.3,
    );
    assert_near(
        "ledge --variant vq3 --way rocket-jump",
        "highest",
        ledge(765.0),
        8.0,
    );
}

/// A fall hurts by 5 from 632 units a second, and by 10 from 775. With a gravity of 750 in effect,
/// that is from 267 and 400 units.
#[test]
fn a_quake_3_fall_hurts_in_two_steps() {
    for (height, damage) in [(260, "0"), (275, "5"), (390, "5"), (410, "10")] {
        let question = format!("fall {height} --variant cpm --way walk");
        assert_eq!(cells(&question, &["damage", "landing_type"]), [damage, ""]);
    }
}

/// N ticks of a fall cover 0.04 N (N + 1), so 99 cover 396 and the next 8 more. From 400 it hits the
/// floor halfway through that tick, and has 5 ms left in which to leave it. From 397, it is pulled
/// onto the floor a tick before.
#[test]
fn an_edgebugs_window_is_the_way_that_is_left_after_the_floor_is_hit() {
    for (options, window) in [("400", 1.25), ("400 --speed 100", 0.5), ("399", 1.5625)] {
        assert_near(
            &format!("edgebug {options} --way walk"),
            "window",
            window,
            0.06,
        );
    }
    let columns = ["answer", "next_higher"];
    assert_eq!(
        cells("edgebug 397 --way walk", &columns),
        ["impossible", "398"]
    );
}

#[test]
fn a_landing_can_be_above_the_take_off() {
    // A jump rises 45, and so falls 25 onto a floor of 20, or 23 to where it is pulled down.
    assert_near(
        "fall -20 --way jump",
        "fall_speed",
        (1600.0_f32 * 23.0).sqrt(),
        10.0,
    );
    let note = cells("fall -70 --way jump", &["note"]);
    assert_eq!(
        note,
        ["this way does not lift the feet above the higher floor"]
    );
    // A JumpBug needs the 18 units in which to stand up, and these inputs are played.
    let project = Project::new();
    project
        .run("heights jumpbug -40..-1 --way jump --case up.yaml")
        .exits(0);
    assert!(project.read("up.yaml").contains("jumpbug from -"));
}

/// Resting higher on a ledge is the same fall as resting as usual on a higher ledge.
#[test]
fn an_overbounce_holds_for_a_higher_rest_if_it_works_from_a_ledge_that_much_higher() {
    let ran = Project::new().run("heights overbounce 200..300 --way walk --rest 0.1 --format csv");
    let mut lines = ran.exits(0).stdout.lines();
    assert_eq!(lines.next(), Some("height,walk,walk.if_higher"));
    let mut seen = [0; 2];
    for (height, holds) in lines.filter_map(|line| line.split_once(",1,")) {
        let answer = cells(&format!("overbounce {height}.1 --way walk"), &["answer"]);
        assert_eq!(answer == ["yes"], holds == "1", "{height}");
        seen[usize::from(holds == "1")] += 1;
    }
    assert!(seen[0] > 0 && seen[1] > 0, "{seen:?}");
}

#[test]
fn each_yes_can_be_saved_as_a_case_that_passes() {
    let project = Project::new();
    let questions = [
        "ledge",
        "ledge --variant cpm",
        "ledge 60 --variant vq3 --fps 100",
        "fall 500 --variant vq3",
        "edgebug 399 --variant half-life --way jump",
        "overbounce -45..-1",
    ];
    for (number, question) in questions.iter().enumerate() {
        project
            .run(&format!("heights {question} --case {number}.yaml"))
            .exits(0);
    }
    assert!(project.read("1.yaml").contains("by rocket-jump"));
    project
        .run("conform .")
        .exits(0)
        .ends_with("6 passed, 0 failed");
}

#[test]
fn a_question_says_when_the_rules_spoil_its_method() {
    let project = Project::new();
    project.write(
        "wide.rhai",
        "fn on_spawn() { set_hull(vec3(-30, -30, -24), vec3(30, 30, 32), 16); }",
    );
    for question in ["heights fall 400", "heights ledge", "gap"] {
        let ran = project.run(&format!("{question} --variant vq3 --mod wide.rhai"));
        ran.exits(2).complains("measures with the game's own box");
    }
    project.write(
        "frail.rhai",
        r#"ruleset("frail", "vq3"); set_start("health", 1);"#,
    );
    project
        .run("heights ledge --variant frail.rhai")
        .exits(0)
        .prints("this kills the player");
}
