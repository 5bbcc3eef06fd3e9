//! The modder's loop.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::project::Project;

#[test]
fn new_mods_of_any_name_pass_together_and_overwrite_nothing() {
    let project = Project::new();
    for name in ["air-jump", "2x", "mine/Süß"] {
        project.run(&format!("new mod {name}")).exits(0);
    }
    project
        .run("conform .")
        .exits(0)
        .ends_with("12 passed, 0 failed");
    project.run("conform 2x.yaml --mod air-jump.rhai").exits(0);
    project.write("2x.rhai", "// mine");
    project
        .run("new mod 2x")
        .exits(2)
        .complains("exists already");
    assert_eq!(project.read("2x.rhai"), "// mine");
}

#[test]
fn hooks_lists_a_rulesets_own_stages_in_the_order_of_its_tick() {
    let project = Project::new();
    let quake3 = project.run("hooks");
    quake3
        .exits(0)
        .prints("stage.launch")
        .prints("player.timer_ms");
    let place = |hook| quake3.stdout.find(hook).unwrap();
    assert!(place("on_jump ") < place("on_friction") && place("on_friction") < place("on_muzzle"));
    let goldsrc = project.run("hooks --variant goldsrc-kz --mod air-jump");
    goldsrc
        .prints("player.stamina")
        .prints("player.air_jumps_used");
    assert!(!goldsrc.stdout.contains("on_muzzle"));
    project
        .run("hooks on_firction")
        .exits(2)
        .complains("did you mean `on_friction`?");
}

#[test]
fn a_mod_for_one_game_skips_the_other_but_a_slip_is_an_error() {
    let project = Project::new();
    let cases = "conform vq3/movement/crouch goldsrc-kz/landing/fall-400 --mod mine.rhai";
    for uses in ["fn on_muzzle() { }", "fn on_jump() { player.armor += 0; }"] {
        project.write("mine.rhai", uses);
        project.run(cases).exits(0).prints("0 failed, 1 skipped");
    }
    for taken in [
        "variable(\"speed\", 0, \"\"); fn on_jump() { }",
        "fn on_jump() { emit(\"overbounce\"); }",
    ] {
        project.write("mine.rhai", taken);
        project
            .run(cases)
            .exits(2)
            .complains("has a meaning in cases already");
    }
    project.write("rules.rhai", "ruleset(\"mine\", \"vq3\");");
    project.write("mine.rhai", "fn on_jump() {\n player.armour += 0; }");
    let slip = "mine.rhai:2: unknown player field `armour`; did you mean `armor`?";
    project.run(cases).exits(2).complains(slip);
    project
        .run("conform --mod mine")
        .exits(2)
        .complains("did you mean `mine.rhai`?");
    project
        .run("conform --variant mine.rhai")
        .exits(2)
        .complains("this is no ruleset");
    project
        .run("conform --mod rules.rhai")
        .exits(2)
        .complains("this is a ruleset");
}

#[test]
fn a_runaway_script_ends_its_own_case_and_prints_stay_off_standard_output() {
    let project = Project::new();
    project.run("new mod good").exits(0);
    project.run("new mod bad").exits(0);
    project.edit("bad.rhai", "fn on_jump() {", "fn on_jump() { loop { }");
    let ran = project.run("conform .");
    ran.exits(2).ends_with("4 passed, 4 failed");
    assert!((ran.stdout.clone() + ran.stderr.as_str()).contains("bad.rhai:6: over the work limit"));

    project.edit(
        "good.rhai",
        "fn on_jump() {",
        "fn on_jump() { print(\"up\");",
    );
    let ran = project.run("run good.yaml --format csv");
    ran.exits(0).complains("good.rhai: tick 1: up");
    assert!(ran.stdout.starts_with("tick,") && !ran.stdout.contains("good.rhai"));
}

/// A command under `--watch`, which ends with the test.
pub struct Watcher(Child, mpsc::Receiver<String>);

impl Watcher {
    pub fn start(project: &Project, arguments: &[&str]) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let mut command = project.command(arguments);
        command.arg("--watch").stdin(Stdio::null());
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        let (sender, receiver) = mpsc::channel();
        let lines = BufReader::new(reader).lines().map_while(Result::ok);
        std::thread::spawn(move || lines.map(|line| sender.send(line)).all(|sent| sent.is_ok()));
        Self(command.spawn().unwrap(), receiver)
    }

    /// Waits for the next run to end, and asserts that it said this.
    #[track_caller]
    pub fn says(&self, text: &str) {
        let next = || self.1.recv_timeout(Duration::from_secs(120)).ok();
        let run = std::iter::from_fn(next).take_while(|line| !line.starts_with("watching"));
        let run = run.collect::<Vec<_>>().join("\n");
        assert!(run.contains(text), "no `{text}` in:\n{run}");
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn watch_runs_again_for_a_script_a_new_case_or_a_recording_and_outlives_errors() {
    let project = Project::new();
    project.run("new mod boost").exits(0);
    project.copy_recording("vq3/movement/jump");
    let watcher = Watcher::start(&project, &["conform", "."]);
    watcher.says("5 passed, 0 failed");
    project.edit("boost.rhai", "launch.z", "lunch.z");
    watcher.says("did you mean `launch`?");
    project.edit("boost.rhai", "lunch.z", "launch.z");
    watcher.says("5 passed, 0 failed");
    project.write("again.yaml", project.read("jump.yaml"));
    watcher.says("6 passed, 0 failed");
    project.edit("jump.csv", ",264,", ",2640,");
    watcher.says("4 passed, 2 failed");
}

#[test]
fn run_and_diff_watch_for_a_mod_that_is_not_there_yet() {
    for (command, result) in [("run", "jump 370"), ("diff", "vq3/movement/jump")] {
        let project = Project::new();
        let watcher = Watcher::start(
            &project,
            &[command, "vq3/movement/jump", "--mod", "up.rhai"],
        );
        watcher.says("error: up.rhai");
        project.write("up.rhai", "fn on_jump() { stage.launch.z += 100; }");
        watcher.says(result);
    }
}

#[test]
fn a_script_that_fails_is_blamed_first_and_its_line_is_shown() {
    let project = Project::new();
    project.write("mine.rhai", "fn on_jump() {\n  throw 7;\n}");
    let ran = project.run("run vq3/movement/jump --mod mine.rhai");
    ran.exits(2)
        .complains("error: mine.rhai:2: 7\n  2 |   throw 7;\n    |   ^");
}

#[test]
fn an_unknown_mod_or_cvar_leads_to_the_shipped_mods() {
    let project = Project::new();
    let far = project.run("run vq3/movement/jump --mod ql");
    far.exits(2).complains("`ql` (expected one of air-jump, ");
    let unloaded = project.run("run vq3/movement/jump --set sv_autohop=1");
    unloaded.exits(2).complains("add `--mod auto-hop`");
    let case = "title: Hops\nruleset: vq3\ncvars: { sv_walljump: 1 }\ninput: [{ ticks: 1 }]";
    project.write("hop.yaml", case);
    project
        .run("run hop.yaml")
        .exits(2)
        .complains("`mods: [wall-jump]`");
}

#[test]
fn hooks_marks_what_is_read_only_in_the_rulesets_engine() {
    let project = Project::new();
    let marked = |line: &str| project.run(line).stdout.matches("Read-only.").count();
    assert_eq!(marked("hooks step_down"), 1);
    assert_eq!(marked("hooks step_down --variant goldsrc-kz"), 2);
}

#[test]
fn a_write_to_no_effect_passes_with_one_warning_for_the_run() {
    let project = Project::new();
    project.write(
        "mine.rhai",
        "fn on_friction() {\n stage.medium = \"air\"; }",
    );
    let ran = project.run("conform vq3/movement/jump goldsrc-kz/landing/fall-400 --mod mine.rhai");
    let warning = "mine.rhai:2: `stage.medium` is read-only";
    ran.exits(0).complains(warning);
    assert_eq!(ran.stderr.matches(warning).count(), 1);
}

#[test]
fn a_mods_own_names_win_over_those_of_the_run_timer() {
    let project = Project::new();
    let script = r#"
        cvar("run_ms", 7, 0..=9, "What a tick scores.");
        variable("score", 0, "The points so far.");
        variable("running", 0.5, "A share.");
        fn on_timers() { player.score += cvars.run_ms; emit("timer_finish"); }
    "#;
    let case = "
ruleset: cpm
mods: [own.rhai]
cvars: { run_ms: 2 }
world:
  objects:
    - { class: trigger_multiple, box: [[-8, -8, 0], [8, 8, 64]], target: go }
    - { class: target_startTimer, targetname: go }
    - { class: target_score, targetname: go, count: 50 }
input: [{ ticks: 3 }]
expect:
  - { score: 6, running: 0.5, count: { timer_finish: 3 } }
  - { base.score: 50, base.running: true, run_ms: 16 }
";
    project.write("own.rhai", script).write("own.yaml", case);
    project.run("conform own.yaml");
    project.run("review --accept own.yaml").exits(0);
    let ran = project.run("conform own.yaml");
    ran.exits(0).ends_with("1 passed, 0 failed");
}

#[test]
fn a_trace_shows_the_variables_that_change_and_those_asked_for() {
    let project = Project::new();
    let script = r#"variable("jumps", 0, ""); variable("idle", 0, "");
        fn on_jump() { player.jumps += 1; }"#;
    project.write("count.rhai", script);
    let counts = |more: &str| {
        let trace = project.run(&format!("run vq3/movement/jump --mod count.rhai{more}"));
        trace.exits(0);
        let header = trace.stdout.lines().nth(1).unwrap_or_default();
        ["jumps", "idle"].map(|name| header.matches(name).count())
    };
    assert_eq!(counts(""), [1, 0]);
    assert_eq!(counts(" --show jumps --show idle"), [1, 1]);
}

#[test]
fn hooks_lists_the_mods_lists_buttons_commands_and_events() {
    let listing = Project::new().run("hooks --mod checkpoints --mod dash");
    listing
        .exits(0)
        .prints("It holds up to 8 of type Vec3.")
        .prints("button dash  Dashes")
        .prints("command loadloc NUMBER")
        .prints("event.way");
    assert!(!listing.stdout.contains("saved_origins.0"));
}
