//! Neither a skip nor a baseline hides a failure.

use crate::adapter::{PROTOCOL, THREE, conform, with_fault, with_port};
use crate::project::Project;

const BASELINE: &str = "--baseline known.txt";
const WRITE: &str = "--baseline known.txt --write-baseline";
const DECLINE: &str =
    "print(json.dumps({'reply': request['id'], 'skip': 'not yet'}), flush=True); continue";

/// Makes the port decline a request for which some Python holds.
fn declining(project: &Project, when: &str) {
    let check = format!("request = json.loads(line)\n        if {when}: {DECLINE}");
    project.edit(PROTOCOL, "request = json.loads(line)", &check);
}

#[test]
fn a_failing_row_stands_though_another_row_is_skipped() {
    let project = with_port();
    let case = |z| {
        format!(
            "ruleset: vq3\ntable: [{{ friction: 6 }}, {{ friction: 5 }}]\ncvars: {{ phys_friction: $friction }}\n\
             input: [{{ ticks: 3 }}]\nexpect: [{{ z: {z} }}]"
        )
    };
    conform(project.write("case.yaml", case("99")), ".")
        .exits(1)
        .prints("expected 99");
    conform(project.write("case.yaml", case("24.125")), ".")
        .exits(2)
        .complains("every case was skipped");
}

#[test]
fn a_failure_stands_though_the_port_declines_a_later_tick() {
    let project = with_port();
    declining(&project, "request.get('command', {}).get('up', 0) > 0");
    let judge = |expectation| {
        let case = format!(
            "ruleset: vq3\ninput: [{{ ticks: 3, hold: forward }}, {{ hold: jump }}]\nexpect: [{expectation}]"
        );
        conform(project.write("case.yaml", case), "case.yaml").status
    };
    assert_eq!(
        ["{ at: 2, vx: 0 }", "{ from: 1, vx: 0 }"].map(judge),
        [1, 1]
    );
    // These could still have come true.
    assert_eq!(
        ["{ vz: 264 }", "{ happens: jump }", "{ at: apex, z: 99 }"].map(judge),
        [2, 2, 2]
    );

    project
        .copy_recording("vq3/movement/jump")
        .edit("jump.csv", "24.125", "25");
    conform(&project, "jump.yaml --resync")
        .exits(1)
        .prints("tick 1, z");
}

#[test]
fn a_misspelt_cvar_is_an_error_under_a_port_or_a_variant() {
    let project = with_port();
    project.write(
        "case.yaml",
        "ruleset: vq3\ncvars: { g_gravty: 400 }\ninput: [{}]\nexpect: [{ x: 0 }]",
    );
    let cases = "case.yaml vq3/movement/jump";
    for ran in [
        conform(&project, cases),
        project.run(&format!("conform {cases} --variant vq3")),
    ] {
        ran.exits(2)
            .complains("case.yaml:2: unknown vq3 cvar `g_gravty`");
    }
}

#[test]
fn a_port_that_skips_what_it_passed_is_worse() {
    let project = with_port();
    conform(&project, &format!("{THREE} {WRITE}")).exits(0);
    conform(&project, &format!("{THREE} {BASELINE}")).exits(0);
    declining(
        &project,
        "not request.get('case', 'stand').endswith('stand')",
    );
    let run = |options| conform(&project, &format!("{THREE} {BASELINE} {options}"));
    run("")
        .exits(1)
        .prints("WORSE vq3/movement/jump: the baseline says that it passes")
        .prints("2 new failures");
    run("--format junit").exits(1).prints(r#"failures="2""#);
    run("--write-baseline").exits(0);
    assert_eq!(project.read("known.txt").lines().count(), 2);
}

#[test]
fn a_port_that_reports_fewer_columns_is_worse() {
    let project = with_port();
    conform(&project, &format!("{THREE} {WRITE}")).exits(0);
    project.edit("port.py", r#""on_ground", "#, "");
    conform(&project, &format!("{THREE} {BASELINE}"))
        .exits(1)
        .prints("3 new failures");
}

#[test]
fn a_known_failure_may_shrink_or_come_later_but_not_grow_or_come_sooner() {
    let project = Project::new();
    let run =
        |options: &str| project.run(&format!("conform vq3/movement/jump {BASELINE} {options}"));
    run("--set phys_jump_speed=268 --write-baseline").exits(0);
    // The jump is on tick 4. It is 2 too slow, which in 8 ms is 0.016 too low.
    assert!(
        project
            .read("known.txt")
            .ends_with("\nvq3/movement/jump: fails at tick 4 by 2.016\n")
    );
    run("--set phys_jump_speed=268").exits(0);
    run("--set phys_jump_speed=269").exits(0);
    run("--set phys_landing_ms=1")
        .exits(0)
        .prints("1 known failure");
    run("--set phys_jump_speed=900")
        .exits(1)
        .prints("it fails at tick 4 by 635")
        .prints("1 new failure");
    run("--set phys_walkable_normal=1 --set g_gravity=0 --set pmove_msec=9").exits(1);
}

#[test]
fn a_known_failure_of_one_expectation_does_not_cover_another() {
    let project = Project::new();
    project.write(
        "case.yaml",
        "ruleset: vq3\ninput: [{ ticks: 60, hold: forward }, { hold: jump }]\n\
         expect:\n- { at: 60, speed: 320 }\n- { at: jump, amount: 270 }",
    );
    let run = |options: &str| project.run(&format!("conform case.yaml {BASELINE} {options}"));
    run("--set g_speed=300 --write-baseline").exits(0);
    assert!(
        project
            .read("known.txt")
            .ends_with("case.yaml: fails at expectation 1.1 by 20\n")
    );
    assert_eq!(
        ["310", "300", "290"].map(|it| run(&format!("--set g_speed={it}")).status),
        [0, 0, 1]
    );
    run("--set g_speed=300 --set phys_jump_speed=271")
        .exits(1)
        .prints("expectation 2.1 by 1");
}

#[test]
fn a_listed_case_that_cannot_run_is_no_known_failure() {
    let project = Project::new();
    project
        .copy_recording("vq3/movement/jump")
        .write("jump.csv", "");
    for listed in [
        "1\njump.yaml",
        "2\njump.yaml: fails",
        "2\njump.yaml: crashes",
    ] {
        project.write("known.txt", format!("strafekit baseline {listed}\n"));
        project
            .run(&format!("conform . {BASELINE}"))
            .exits(2)
            .prints("0 known failures");
        project.run(&format!("conform . {WRITE}")).exits(2);
    }
}

#[test]
fn a_crash_is_known_only_once_it_is_written_down_as_one() {
    let project = with_fault("os._exit(3)");
    project.write("known.txt", "strafekit baseline 1\nvq3/movement/jump\n");
    let ran = conform(&project, &format!("{THREE} {BASELINE}"));
    ran.exits(2)
        .complains("error: adapter `")
        .complains("--write-baseline upgrades it");
    conform(&project, &format!("{THREE} {WRITE}")).exits(0);
    assert!(
        project
            .read("known.txt")
            .starts_with("strafekit baseline 2")
    );
    assert!(
        project
            .read("known.txt")
            .contains("\nvq3/movement/jump: crashes\n")
    );
    assert_eq!(
        conform(&project, &format!("{THREE} {BASELINE}"))
            .exits(0)
            .stderr,
        ""
    );
}

#[test]
fn a_mistyped_entry_is_named_with_its_line() {
    let project = Project::new();
    let run = |entry: &str| {
        project.write(
            "known.txt",
            format!("strafekit baseline 2\n# Why.\n{entry}\n"),
        );
        project.run(&format!("conform vq3/movement/walk {BASELINE}"))
    };
    run("vq3/movement/jumb: fails")
        .exits(0)
        .complains("known.txt:3: there is no case vq3/movement/jumb");
    run("vq3/movement/jump: fials")
        .exits(2)
        .complains("known.txt:3: expected `: passes`");
    run("a.yaml: fails\na.yaml: passes")
        .exits(2)
        .complains("known.txt:4: line 3 says otherwise");
}

#[test]
fn writers_at_once_lose_none_of_each_others_entries() {
    let project = Project::new();
    let cases = [
        "stand",
        "jump",
        "stop",
        "walk",
        "held-jump",
        "haste",
        "fall-far",
        "gravity-400",
    ];
    std::thread::scope(|scope| {
        for case in cases {
            let project = &project;
            scope.spawn(move || {
                _ = project
                    .run(&format!("conform vq3/movement/{case} {WRITE}"))
                    .exits(0)
            });
        }
    });
    assert_eq!(project.read("known.txt").lines().count(), 1 + cases.len());
    assert_eq!(project.list(""), ["known.txt"]);
}

#[cfg(unix)]
#[test]
fn a_rewritten_file_keeps_its_mode_and_its_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let project = Project::new();
    project.write("shared/known.txt", "strafekit baseline 1\n");
    let private = std::fs::Permissions::from_mode(0o600);
    std::fs::set_permissions(project.path("shared/known.txt"), private).unwrap();
    symlink("shared/known.txt", project.path("known.txt")).unwrap();
    project
        .run(&format!("conform vq3/movement/jump {WRITE}"))
        .exits(0);
    assert!(project.path("known.txt").is_symlink());
    assert!(
        project
            .read("shared/known.txt")
            .contains("vq3/movement/jump: passes")
    );
    assert_eq!(
        project
            .path("known.txt")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );
}

#[test]
fn a_known_failure_does_not_cover_a_row_that_is_now_skipped() {
    let project = with_port();
    project.write("case.yaml", "ruleset: vq3\ntable: [{ key: back }, { key: jump }]\ninput: [{ ticks: 3, hold: $key }]\nexpect: [{ x: 0 }]");
    conform(&project, &format!("case.yaml {WRITE}")).exits(0);
    declining(&project, "request.get('command', {}).get('up', 0) > 0");
    conform(&project, &format!("case.yaml {BASELINE}"))
        .exits(1)
        .prints("row 2 skip")
        .prints("skipped in part");
}

#[test]
fn a_step_that_never_ends_does_not_cover_an_earlier_expectation() {
    let project = Project::new();
    project.write("case.yaml", "ruleset: vq3\ninput: [{ ticks: 60, hold: forward }, { until: jump, ticks: 5 }]\nexpect: [{ at: 60, speed: 320 }]");
    let run = |options: &str| project.run(&format!("conform case.yaml {BASELINE} {options}"));
    run("--write-baseline").exits(0);
    run("").exits(0);
    run("--set g_speed=300")
        .exits(1)
        .prints("fails at input, expectation 1.1 by 20");
}

#[test]
fn an_entry_that_excuses_anything_or_names_a_lost_ruleset_is_warned_of() {
    let project = Project::new();
    project
        .write("case.yaml", "ruleset: [vq3, cpm]\ninput: [{}]\nexpect: [{ health: 1 }]")
        .write("known.txt", "strafekit baseline 2\ncase.yaml@vq3: crashes\ncase.yaml@cpm: fails\ncase.yaml@goldsrc-kz: passes\n");
    project
        .run(&format!("conform . {BASELINE}"))
        .exits(0)
        .complains("known.txt:2: case.yaml@vq3 and 1 more may fail in any way")
        .complains("known.txt:4: there is no case case.yaml@goldsrc-kz");
    project.run(&format!("conform .@vq3 {WRITE}")).exits(0);
    assert!(project.read("known.txt").contains("case.yaml@cpm: fails\n"));
}

#[test]
fn a_crash_after_the_first_wrong_tick_is_warned_of() {
    let project = with_fault("os._exit(3)");
    project
        .copy_recording("vq3/movement/jump")
        .edit("jump.csv", "24.125", "25");
    project.edit(PROTOCOL, "endswith('/jump')", "endswith('jump.yaml')");
    conform(&project, "jump.yaml")
        .exits(1)
        .complains("after its first wrong tick: adapter");
}

#[test]
fn a_misspelt_key_of_a_reply_is_warned_of() {
    let project = with_fault(
        "print(json.dumps({'reply': request['id'], 'eror': 'no', 'state': player.state()}, default=list), flush=True); continue",
    );
    conform(&project, THREE).complains("unknown key `eror`; did you mean `error`?");
}
