//! `gap`.

use std::collections::HashMap;

use crate::project::Project;

type Row = HashMap<String, String>;

fn rows_of(csv: &str) -> Vec<Row> {
    let rows = csv::Reader::from_reader(csv.as_bytes()).into_deserialize();
    rows.map(Result::unwrap).collect()
}

#[track_caller]
fn ask(question: &str) -> Vec<Row> {
    let ran = Project::new().run(&format!("gap {question} --format csv"));
    rows_of(&ran.exits(0).stdout)
}

#[track_caller]
fn number(row: &Row, column: &str) -> f32 {
    row[column].parse().unwrap()
}

#[track_caller]
fn widest(question: &str) -> f32 {
    number(&ask(question)[0], "widest")
}

/// Saves a question's jump, and plays that case. Returns its text and its ticks.
#[track_caller]
fn saved(question: &str) -> (String, Vec<Row>) {
    let project = Project::new();
    project
        .run(&format!("gap {question} --case jump.yaml"))
        .exits(0);
    project.run("conform jump.yaml").exits(0);
    let ticks = rows_of(&project.run("run jump.yaml --format csv").exits(0).stdout);
    (project.read("jump.yaml"), ticks)
}

#[test]
fn one_jump_from_rest_clears_what_the_descriptions_solver_did() {
    for (ruleset, technique, width, half_width) in [
        ("goldsrc-kz", "long", 274.0, 16.0),
        ("vq3", "circle", 425.0, 15.0),
        ("cpm", "circle", 489.0, 15.0),
    ] {
        let (case, ticks) = saved(&format!(
            "{width} --variant {ruleset} --technique {technique} --skill perfect"
        ));
        assert!(case.contains("strafekit's own output") && !case.contains("velocity"));
        assert!(
            case.contains("[0, 8192, 0]]") && case.contains(&format!("[[{width}, -8192, -64]"))
        );
        let mut grounded: Vec<_> = ticks.iter().map(|it| &it["on_ground"]).collect();
        grounded.dedup();
        assert_eq!(grounded, ["1", "0", "1"], "{ruleset}");
        let last = ticks.last().unwrap();
        assert!(number(&ticks[0], "x") < 0.0 && number(last, "x") > width - half_width);
        assert!(number(last, "z") > 18.0);
        for tick in &ticks {
            assert_eq!(
                (f64::from(number(tick, "yaw")) * 65536.0 / 360.0).fract(),
                0.0
            );
        }
    }
}

#[test]
fn the_human_is_near_the_records() {
    let rows = ask("--skill human --technique long,high,count,bhop");
    // The long jump's distance, which the model is fitted to, and the others' blocks.
    let records = [(258.027, 0.5), (245.0, 1.0), (270.0, 5.0), (248.0, 3.0)];
    assert_eq!(rows.len(), records.len());
    for (row, (record, margin)) in rows.iter().zip(records) {
        assert!((number(row, "widest") - record).abs() < margin, "{row:?}");
    }
}

#[test]
fn a_humans_jump_keeps_to_the_stated_limits_and_has_the_stated_strafes() {
    let fewest = number(
        &ask("250 --skill human --technique long")[0],
        "fewest_strafes",
    );
    let (case, ticks) = saved("250");
    assert!(case.contains("A long jump clears 250 units (human)"));
    let flight = ticks.iter().position(|it| it["jump"] == "1").unwrap();
    for pair in ticks[flight - 1..].windows(2) {
        assert!((number(&pair[1], "yaw") - number(&pair[0], "yaw")).abs() <= 3.4);
    }
    let mut sides: Vec<_> = ticks[flight..].iter().map(|it| &it["right"]).collect();
    sides.retain(|&it| it != "0");
    sides.dedup();
    assert_eq!(sides.len() as f32, fewest);
    assert!(fewest < 8.0);
}

/// A jump rises 45 units, and ducking pulls the feet up by 18. The player's box adds 32.
fn straight_jump(speed: f32, gravity: f32, height: f32) -> f32 {
    let up = f32::sqrt(2.0 * 800.0 * 45.0);
    let seconds = (up + f32::sqrt(up * up + 2.0 * gravity * (18.0 - height))) / gravity;
    speed * seconds + 32.0
}

#[test]
fn without_strafes_the_widest_gap_is_that_of_a_parabola() {
    for (options, wanted) in [
        ("", straight_jump(250.0, 800.0, 0.0)),
        ("--fps 250", straight_jump(250.0, 800.0, 0.0)),
        ("--height 40", straight_jump(250.0, 800.0, 40.0)),
        ("--height -30 --pit 30", straight_jump(250.0, 800.0, -30.0)),
        ("--set sv_gravity=200", straight_jump(250.0, 200.0, 0.0)),
        ("--variant half-life", straight_jump(320.0, 800.0, 0.0)),
    ] {
        let found = widest(&format!("--technique long --skill no-strafes {options}"));
        assert!((found - wanted).abs() < 0.2, "{options}: {found}, {wanted}");
    }
    let row = &ask("240 --technique long --skill no-strafes")[0];
    let needed = number(row, "speed_needed");
    assert!((straight_jump(needed, 800.0, 0.0) - 240.0).abs() < 0.2);
    assert_eq!(row["answer"], "not found");
}

#[test]
fn the_widest_gap_is_a_yes_and_a_little_more_is_not_found() {
    for row in ask("--skill human") {
        let (technique, widest) = (&row["technique"], number(&row, "widest"));
        let answer = |width: f32| {
            ask(&format!("{width} --technique {technique} --skill human"))[0]["answer"].clone()
        };
        assert_eq!(answer(widest), "yes", "{technique}");
        assert_eq!(answer(widest + 0.5), "not found", "{technique}");
    }
}

#[test]
fn every_technique_saves_a_case_that_does_it() {
    for (question, flights, shows) in [
        (
            "240 --technique high",
            1,
            "[[-16384, -8192, -128], [0, 8192, 0]]",
        ),
        ("280", 2, "A count jump"),
        ("245 --technique bhop", 2, "A bhop jump"),
        ("245 --technique standup-bhop --fps 125", 2, "msec: 8"),
        (
            "450 --variant vq3 --technique strafe --skill human",
            2,
            "ruleset: vq3",
        ),
        ("0 --height 60", 1, "8192, 60]]"),
    ] {
        let (case, ticks) = saved(question);
        assert!(case.contains(shows), "{question}");
        let take_offs = ticks
            .windows(2)
            .filter(|it| it[0]["on_ground"] > it[1]["on_ground"]);
        assert_eq!(take_offs.count(), flights, "{question}");
    }
    let (_, ticks) = saved("180 --technique ladder");
    assert!(
        ticks.iter().any(|it| it["on_ladder"] == "1") && ticks.iter().all(|it| it["jump"] == "0")
    );
}

#[test]
fn a_kz_server_would_name_each_technique_and_block_as_asked() {
    let project = Project::new();
    for technique in ["long", "high", "count", "bhop", "standup-bhop"] {
        let question =
            format!("gap 240 --technique {technique} --skill human --case {technique}.yaml");
        project.run(&question).exits(0);
        let jumps = project.run(&format!("run {technique}.yaml --jumps"));
        let name = format!(" {} ", technique.replace('-', "_"));
        let mut lines = jumps.exits(0).stdout.lines();
        assert!(
            lines.any(|it| it.contains(&name) && it.ends_with(" 240.00")),
            "{}",
            jumps.stdout
        );
    }
}

#[test]
fn a_mods_jump_in_the_air_is_used_and_saved() {
    const MOD: &str = "--mod air-jump --set sv_airjumps=1 --technique long --skill no-strafes";
    let (case, ticks) = saved(&format!("290 {MOD}"));
    assert!(case.contains("mods: [air-jump]\ncvars: { sv_airjumps: 1 }"));
    assert_eq!(ticks.iter().filter(|it| it["jump"] == "1").count(), 2);
}

#[test]
fn what_is_not_found_is_never_called_impossible_and_saves_nothing() {
    let project = Project::new();
    for (question, says) in [
        ("5000", "one that was not tried may"),
        (
            "100 --height 64 --technique long",
            "the far block is too high",
        ),
        ("100 --set sv_gravity=0", "not over in 30 s"),
        ("20 --technique ladder", "too narrow for this jump"),
        ("100 --height 64", "yes"),
    ] {
        let ran = project.run(&format!("gap {question} --skill human --case no.yaml"));
        ran.exits(1)
            .prints(says)
            .complains("no.yaml was not written");
        assert!(!ran.stdout.contains("impossible") && !project.path("no.yaml").exists());
    }
}

#[test]
fn a_plot_has_the_blocks_and_the_flight() {
    let project = Project::new();
    project
        .run("gap 200 --technique long --plot jump.svg")
        .exits(0);
    let plot = project.read("jump.svg");
    for label in [
        "long, no-strafes, over 200 units",
        "blocks",
        "far edge",
        "flight",
    ] {
        assert!(plot.contains(label), "{label}");
    }
}

#[test]
fn a_question_that_makes_no_sense_is_refused() {
    for (question, refusal) in [
        ("-5", "from 0 up"),
        ("wide", "from 0 up"),
        ("20000", "16384"),
        ("--pit 0", "from 1 to 4096"),
        ("--height nan", "higher or lower"),
        ("--technique circle", "a technique for vq3"),
        ("--technique long --pit 69", "`long` is `high`"),
        ("--fps 5000", "from 1 to 50 ms"),
        ("--set g_gravity=100", "unknown cvar"),
    ] {
        Project::new()
            .run(&format!("gap {question}"))
            .exits(2)
            .complains(refusal);
    }
}
