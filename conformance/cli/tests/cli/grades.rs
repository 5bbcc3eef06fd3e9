//! Between wrong and exact: tolerances, logged recordings, baselines and the scorecard.

use crate::project::Project;

/// Under this, a case with a fall in it fails and one without passes.
const HEAVY: &str = "--set g_gravity=1000";

fn with_jump_and_walk() -> Project {
    let project = Project::new();
    project
        .copy_recording("vq3/movement/jump")
        .copy_recording("vq3/movement/walk");
    project
}

#[test]
fn a_logged_csv_with_a_few_rounded_columns_passes_within_a_tolerance_and_every_report_says_so() {
    let project = with_jump_and_walk();
    let logged = |(index, row): (usize, &str)| {
        let cells: Vec<_> = row.split(',').collect();
        let z = if index == 0 {
            "z".to_owned()
        } else {
            format!("{:.2}", cells[11].parse::<f32>().unwrap())
        };
        format!("{},{z},{}\n", cells[..9].join(","), cells[14])
    };
    project.write(
        "jump.csv",
        project
            .read("jump.csv")
            .lines()
            .enumerate()
            .map(logged)
            .collect::<String>(),
    );
    project.run("conform jump.yaml").exits(1);
    project
        .run("conform jump.yaml --tolerance velocity=1")
        .exits(1)
        .prints("rerun: strafekit conform jump.yaml --tolerance 0,1");
    project.run("conform jump.yaml --tolerance 0.001").exits(1);
    for format in ["text", "json", "junit"] {
        let ran = project.run(&format!(
            "conform jump.yaml --tolerance 0.01,0 --resync --format {format}"
        ));
        ran.exits(0)
            .prints("positions within 0.01")
            .prints("restarted from the recorded state");
        ran.prints("columns not recorded: x, y, vx, vy, on_ground");
    }
    for wrong in ["-1", "nan", "inf", "1,2,3", "speed=1"] {
        project
            .run(&format!("conform --tolerance {wrong}"))
            .exits(2)
            .complains("margins of 0 or more");
    }
}

#[test]
fn a_tolerance_widens_an_expected_value_but_not_a_strict_limit() {
    let project = Project::new();
    let judge = |expectation: &str, tolerance: &str| {
        project.write(
            "case.yaml",
            format!("ruleset: vq3\ninput: [{{ ticks: 2 }}]\nexpect: [{expectation}]"),
        );
        project
            .run(&format!(
                "conform case.yaml --variant vq3 --tolerance {tolerance}"
            ))
            .status
    };
    assert_eq!([judge("z: 24", "0.2,0"), judge("z: 24", "0.1,9")], [0, 1]);
    assert_eq!(
        [judge("speed: 2 ± 1", "0,1"), judge("speed: 2 ± 1", "9,0.5")],
        [0, 1]
    );
    assert_eq!(
        [
            judge("vz: { at_least: 1 }", "1"),
            judge("vz: { above: 0 }", "1")
        ],
        [0, 1]
    );
    assert_eq!(judge("health: 99", "5"), 1);
}

#[test]
fn under_a_baseline_only_a_new_failure_or_a_new_pass_fails_the_run() {
    let project = with_jump_and_walk();
    let run = |options: &str| project.run(&format!("conform . --baseline known.yaml {options}"));
    run("").exits(2).complains("--write-baseline makes one");
    run(&format!("{HEAVY} --write-baseline")).exits(0);
    let written = project.read("known.yaml");
    let lines: Vec<_> = written.lines().collect();
    assert!(lines[0].starts_with("strafekit baseline 2: "));
    assert!(lines[1].starts_with("jump.yaml: fails at tick 4 by "));
    // Of the recording's 36 columns, 9 are the tick and its input.
    assert_eq!(lines[2..], ["walk.yaml: passes on 27 columns"]);
    run(HEAVY)
        .exits(0)
        .prints("1 known failure, 0 new")
        .ends_with("1 passed, 1 failed");
    run(&format!("{HEAVY} --format junit"))
        .exits(0)
        .prints(r#"failures="0""#);
    run(&format!("{HEAVY} --set g_speed=300"))
        .exits(1)
        .prints("FAIL walk.yaml");
    run("")
        .exits(1)
        .prints("NEW PASS jump.yaml")
        .ends_with("2 passed, 0 failed");
    run("--format junit").exits(1).prints(r#"failures="1""#);
    run("--format json")
        .exits(1)
        .prints(r#""baseline": "new_pass""#);
    project
        .run("conform .")
        .exits(0)
        .ends_with("2 passed, 0 failed");
}

#[test]
fn a_filtered_run_leaves_the_other_entries_of_a_baseline_alone() {
    const KNOWN: &str = "strafekit baseline 1\n# Not begun.\ncpm/jumps/jump\ngone.yaml\njump.yaml\nvq3/movement/jump\n";
    let project = with_jump_and_walk();
    project.write("known.txt", KNOWN);
    let ran = project.run("conform walk.yaml --baseline known.txt");
    assert!(!ran.exits(0).stderr.contains("no case"));
    project.run("conform vq3/movement/jump cpm/jumps/jump --variant vq3 --baseline known.txt --write-baseline").exits(0);
    assert!(
        project
            .read("known.txt")
            .contains("\n# Not begun.\ncpm/jumps/jump: fails\ngone.yaml: fails\njump.yaml: fails\nvq3/movement/jump: passes")
    );

    project
        .run(&format!("conform . {HEAVY} --baseline known.txt"))
        .exits(0)
        .complains("no case gone.yaml");
    project
        .run(&format!(
            "conform . {HEAVY} --baseline known.txt --write-baseline"
        ))
        .exits(0);
    assert!(
        project
            .read("known.txt")
            .contains("\ncpm/jumps/jump: fails\njump.yaml: fails at tick 4")
    );
}

#[test]
fn a_baseline_is_read_however_it_was_saved_and_wherever_it_lies() {
    let project = with_jump_and_walk();
    let text = "\u{FEFF}STRAFEKIT BASELINE 1\r\n\r\n  ..\\JUMP.YAML \r\n";
    project.write(
        "ci/known.txt",
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    project
        .run(&format!("conform . {HEAVY} --baseline ci/known.txt"))
        .exits(0);
    project.run("conform . --baseline ci/known.txt").exits(1);
}

#[test]
fn a_newer_baseline_or_another_file_is_refused_and_never_replaced() {
    let project = with_jump_and_walk();
    for (text, complaint) in [
        (
            "strafekit baseline 3\n",
            "known.txt:1: this is baseline format 3",
        ),
        ("my notes\n", "this is no baseline"),
    ] {
        project.write("known.txt", text);
        project
            .run("conform . --baseline known.txt --write-baseline")
            .exits(2)
            .complains(complaint);
        assert_eq!(project.read("known.txt"), text);
    }
}

#[test]
fn the_scorecard_begins_with_the_simplest_topic_and_many_like_failures_are_shown_once() {
    let ran = Project::new().run(&format!(
        "conform vq3/lab/ vq3/tricks/rocket-jump vq3/movement/fall {HEAVY}"
    ));
    let rows = ran
        .exits(1)
        .stdout
        .lines()
        .filter(|line| line.starts_with("vq3 "));
    let topics: Vec<_> = rows
        .filter_map(|row| row.split_whitespace().nth(1))
        .collect();
    assert_eq!(topics, ["vq3/movement", "vq3/tricks", "vq3/lab"]);
    assert!(
        ran.stdout.starts_with("FAIL vq3/movement/fall"),
        "{}",
        ran.stdout
    );
    let [failed, in_full] = ["FAIL ", "rerun: "].map(|word| ran.stdout.matches(word).count());
    assert!(in_full * 2 < failed, "{}", ran.stdout);
    ran.ends_with(&format!("0 passed, {failed} failed"));
}

#[test]
fn a_comment_after_a_baselines_entry_is_no_part_of_its_name() {
    let project = Project::new();
    project.write(
        "known.txt",
        "strafekit baseline 1\nvq3/movement/jump  # why\n",
    );
    let line = "conform vq3/movement/jump --baseline known.txt";
    project.run(line).exits(1);
    project.run(&format!("{line} --set g_gravity=700")).exits(0);
}
