//! `fuzz`, on the ports that `new adapter` writes and on copies with a bug planted in their text.

use crate::adapter::PROTOCOL;
use crate::project::{Project, Ran, checkout};

const PORT: &str = match cfg!(windows) {
    true => "--adapter 'py port.py'",
    false => "--adapter 'python3 port.py'",
};
const QUAKE3: &str = "vq3";
const GOLDSRC: &str = "goldsrc-kz";

/// Some text of a starter, and what takes its place.
type Edit = [&'static str; 2];

const NO_CAP_WHEN_DUCKED: Edit = [
    "0 < limit < speed:",
    "0 < limit < speed and not self.ducked:",
];
const HURTS_A_GOD: Edit = [" and not self.god", ""];

fn starter(ruleset: &str, edits: &[Edit]) -> Project {
    let project = Project::new();
    project
        .run(&format!("new adapter port --ruleset {ruleset}"))
        .exits(0);
    for [old, new] in edits {
        project.edit("port.py", old, new);
    }
    project
}

fn in_metres_and_doubles(ruleset: &str, edits: &[Edit]) -> Project {
    let project = starter(ruleset, edits);
    project.edit("port.py", "UNIT = 1.0", "UNIT = 0.0254");
    project.edit(
        "port.py",
        r#"struct.unpack("f", struct.pack("f", number))[0]"#,
        "number",
    );
    project
}

fn fuzz(project: &Project, options: &str) -> Ran {
    project.run(&format!("fuzz {PORT} --out found {options}"))
}

/// Holds the first finding to all that is promised of one.
#[track_caller]
fn assert_is_found(project: &Project, options: &str) {
    fuzz(project, &format!("--scenarios 3000 --failures 1 {options}")).exits(1);
    let files = project.list("found");
    let [recording, case] = [0, 1].map(|at| project.read(&format!("found/{}", files[at])));
    assert!(recording.lines().count() <= 1 + 30, "{recording}");
    assert!(
        case.contains("strafekit's own output") && case.lines().count() < 20,
        "{case}"
    );
    let ran = project.run(&format!("conform found {PORT}"));
    ran.exits(1).ends_with("0 passed, 1 failed");
    let ran = project.run("conform found");
    ran.exits(0).ends_with("1 passed, 0 failed");
}

/// Each is a test that the suite passes a starter with this edit, and that `fuzz` does not.
macro_rules! plants {
    ($($name:ident: $ruleset:expr, $edit:expr;)*) => {$(
        #[test]
        fn $name() {
            let project = starter($ruleset, &[$edit]);
            project.run(&format!("conform {} {PORT}", $ruleset)).exits(0);
            assert_is_found(&project, "");
        }
    )*};
}

plants! {
    finds_a_cap_at_a_speed_beyond_the_recordings: QUAKE3,
        ["round(part / UNIT) * UNIT", "min(round(part / UNIT), 16383) * UNIT"];
    finds_a_gravity_that_keeps_its_fraction: QUAKE3,
        [r#"int(cvars["g_gravity"])"#, r#"cvars["g_gravity"]"#];
    finds_a_player_who_leaves_the_ground_at_the_limit_itself: QUAKE3,
        ["height(self.velocity) <= 10", "height(self.velocity) < 10"];
    finds_a_ground_probe_that_is_a_thousandth_too_long: QUAKE3,
        ["GROUND_REACH = 0.25", "GROUND_REACH = 0.251"];
    finds_friction_that_is_wrong_only_ducked_and_in_a_narrow_band: QUAKE3,
        ["max(speed, STOP_SPEED)", "max(speed, 80 if self.ducked and speed > 90 else STOP_SPEED)"];
    finds_a_floor_that_is_put_at_a_whole_height: QUAKE3,
        ["real(self.floor + FEET", "real(int(self.floor) + FEET"];
    finds_a_hop_that_escapes_the_cap_when_ducked: GOLDSRC, NO_CAP_WHEN_DUCKED;
    finds_a_hop_cap_that_ignores_the_weapon: GOLDSRC,
        ["OVERSPEED_THRESHOLD * self.speed_cap", "OVERSPEED_THRESHOLD * 250"];
    finds_fall_damage_in_god_mode: GOLDSRC, HURTS_A_GOD;
    finds_a_step_that_is_lower_when_ducked: GOLDSRC,
        ["start.raised(self.step_height)", "start.raised(self.step_height - self.ducked)"];
    finds_a_step_height_that_ignores_its_cvar: GOLDSRC, [r#"cvars["sv_stepsize"]"#, "18"];
    finds_a_rise_with_no_limit: GOLDSRC,
        ["for part in self.velocity)\n\n", "for part in self.velocity).with_z(max(self.velocity.z, -limit))\n\n"];
}

#[test]
fn finds_an_event_that_is_missing_or_wrong_where_the_motion_is_right() {
    const REPORT: &str = "self.events.append(";
    let unreported = [REPORT, "self.ducked or self.events.append("];
    let too_high = [
        r#""amount": JUMP_SPEED"#,
        r#""amount": JUMP_SPEED + max(height(self.velocity), 0) // 4"#,
    ];
    for (ruleset, edit, complaint) in [
        (GOLDSRC, unreported, "count.jump: expected 1, got 0"),
        (QUAKE3, too_high, "amount: expected 270"),
    ] {
        let project = starter(ruleset, &[edit]);
        let ran = fuzz(&project, "--scenarios 3000 --failures 1");
        ran.exits(1).prints("The event `jump` differs");
        let ran = project.run(&format!("conform found {PORT}"));
        ran.exits(1).prints(complaint);
        let ran = project.run("conform found");
        ran.exits(0).ends_with("1 passed, 0 failed");
    }
}

#[test]
fn an_events_numbers_are_not_compared_if_the_port_leaves_them_out() {
    let bare = [r#", "amount": JUMP_SPEED, "vector": self.velocity"#, ""];
    fuzz(&starter(QUAKE3, &[bare]), "--scenarios 200").exits(0);
}

#[test]
fn finds_nothing_in_the_starters_nor_in_cpm_as_a_script() {
    for ruleset in [QUAKE3, GOLDSRC] {
        let project = starter(ruleset, &[]);
        let ran = fuzz(&project, "--scenarios 400");
        ran.exits(0).prints("no difference in 3");
        assert!(!project.path("found").exists());
    }
    let project = Project::new();
    let script = checkout().join("scripts/rulesets/cpm.rhai");
    let mut command = project.command(&["fuzz", "--scenarios", "300", "--variant"]);
    Ran::of(command.arg(script), "")
        .exits(0)
        .complains("comparing with cpm");
}

/// A variant is given every kind of scenario, so each of those must make a sound case.
#[test]
fn each_built_in_ruleset_agrees_with_itself() {
    for ruleset in strafekit_builtin::names() {
        let line = format!("fuzz --variant {ruleset} --scenarios 500");
        Project::new()
            .run(&line)
            .exits(0)
            .prints("no difference in ");
    }
}

#[test]
fn a_tolerance_passes_a_faithful_port_in_doubles_and_still_finds_a_bug() {
    for ruleset in [QUAKE3, GOLDSRC] {
        let project = in_metres_and_doubles(ruleset, &[]);
        fuzz(&project, "--scenarios 400 --tolerance 0.01")
            .exits(0)
            .prints("rounding alone can explain");
        fuzz(&project, "--scenarios 400 --failures 3")
            .exits(1)
            .prints("needs --tolerance");
    }
    let project = in_metres_and_doubles(GOLDSRC, &[NO_CAP_WHEN_DUCKED]);
    assert_is_found(&project, "--tolerance 0.01");
}

#[test]
fn a_port_may_sort_its_hulls_another_way() {
    let backward = ["= boxes[0][0]", "= boxes[-1][-1]"];
    fuzz(&starter(GOLDSRC, &[backward]), "--scenarios 400").exits(0);
}

#[test]
fn two_bugs_are_two_kinds_however_often_each_shows() {
    let project = starter(GOLDSRC, &[NO_CAP_WHEN_DUCKED, HURTS_A_GOD]);
    let ran = fuzz(&project, "--scenarios 3000 --failures 8");
    ran.exits(1).prints("8 failures of 2 kinds");
    ran.prints("`health` differs").prints("ducking, on `jump`");
    assert_eq!(project.list("found").len(), 4);
}

#[test]
fn a_seed_gives_the_same_files_again_and_a_changed_one_is_kept() {
    const ONCE: &str = "--scenarios 100 --failures 1 --seed 7";
    let project = starter(QUAKE3, &[["FRICTION = 6", "FRICTION = 5"]]);
    let first = fuzz(&project, ONCE);
    assert_eq!(first.exits(1).stdout, fuzz(&project, ONCE).stdout);
    let files = project.list("found");
    assert_eq!(files.len(), 2);

    let case = format!("found/{}", files[1]);
    project.write(&case, "# Mine.");
    fuzz(&project, ONCE).exits(1).prints("-2.yaml");
    assert_eq!(project.read(&case), "# Mine.");
    let ran = project.run(&format!("fuzz {PORT} --out port.py/found"));
    ran.exits(2).complains("port.py: is no folder");
}

#[test]
fn a_port_that_crashes_or_hangs_is_a_finding() {
    const DUCKS: &str = "self.ducked = up < 0";
    let crash = "self.ducked = up < 0; assert not (self.ducked and forward < 0)";
    let project = starter(QUAKE3, &[[DUCKS, crash]]);
    let ran = fuzz(&project, "--scenarios 500 --failures 1");
    ran.exits(1).prints("breaks down").prints("(1 tick,");
    let ran = project.run(&format!("conform found {PORT}"));
    ran.exits(2).complains("AssertionError");

    let hang = "while True: __import__('time').sleep(1)";
    let ran = fuzz(&starter(QUAKE3, &[[DUCKS, hang]]), "--time 1 --timeout 2");
    ran.exits(1).prints("timed out");
}

#[test]
fn a_failure_that_does_not_come_again_is_reported_as_that() {
    let project = starter(QUAKE3, &[]);
    let slip = "request = json.loads(line)
        if request['id'] == 3: player.origin += player.origin";
    project.edit(PROTOCOL, "request = json.loads(line)", slip);
    fuzz(&project, "--scenarios 5")
        .exits(1)
        .prints("one case in two ways");
}

#[test]
fn a_port_that_plays_nothing_has_not_passed() {
    let project = starter(QUAKE3, &[]);
    project.edit(
        PROTOCOL,
        r#"{"state": player.state()}"#,
        r#"{"skip": "not yet"}"#,
    );
    let ran = fuzz(&project, "--scenarios 5");
    ran.exits(2)
        .complains("nothing was checked")
        .complains("not yet");
    project.run("fuzz").exits(2).complains("--adapter");
}
