//! Rulesets as libraries: the C example, and every way in which a library can go wrong.
#![cfg(unix)]

use crate::modding::Watcher;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::project::{Project, Ran, checkout};

/// The second has the low gravity under which a test's own code runs.
const THREE_CASES: &str = "vq3/movement/jump vq3/movement/gravity-400 vq3/movement/walk";
const LOW_GRAVITY: &str = "vq3/movement/gravity-400";

/// Compiles a C file to `rules.so`.
fn compile(project: &Project, source: &Path, options: &[&str]) {
    let sdk = checkout().join("variants/sdk");
    let mut compiler = Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
    compiler.args(["-ffp-contract=off", "-shared", "-fPIC"]);
    compiler.arg("-I").arg(sdk.join("include"));
    compiler.arg("-I").arg(sdk.join("examples"));
    compiler.args(options).arg(source).args(["-lm", "-o"]);
    Ran::of(compiler.arg(project.path("rules.so")), "").exits(0);
}

fn library(entry: &str, at_load: &str, in_tick: &str) -> Project {
    let project = Project::new();
    let places =
        format!("#define ENTRY {entry}\n#define AT_LOAD {at_load}\n#define IN_TICK {in_tick}\n");
    project.write("rules.c", places + include_str!("library.c"));
    compile(&project, &project.path("rules.c"), &[]);
    project
}

fn at_load(code: &str) -> Project {
    library("strafekit_ruleset", code, "")
}

pub fn in_tick(code: &str) -> Project {
    library("strafekit_ruleset", "", code)
}

/// Runs a command on `rules.so`. Only a test of a hang is in a hurry.
fn run(project: &Project, line: &str, hangs: bool) -> Ran {
    let words: Vec<_> = line.split_whitespace().collect();
    let mut command = project.command(&words);
    command.args(["--variant", "rules.so"]);
    command.env("STRAFEKIT_LIBRARY_TIMEOUT", if hangs { "1" } else { "600" });
    // One child at a time, so that the case after a crash needs a new one.
    Ran::of(command.env("RAYON_NUM_THREADS", "1"), "")
}

fn conform(project: &Project) -> Ran {
    run(project, &format!("conform {THREE_CASES}"), false)
}

#[test]
fn the_c_example_matches_every_movement_recording_without_water_or_weapons() {
    let project = Project::new();
    let strict = ["-O2", "-std=c99", "-pedantic", "-Wall", "-Werror"];
    compile(
        &project,
        &checkout().join("variants/sdk/examples/vq3.c"),
        &strict,
    );
    let recordings = checkout().join("conformance/recordings/vq3/movement");
    let arguments = [
        "conform",
        recordings.to_str().unwrap(),
        "--variant",
        "rules.so",
    ];
    Ran::of(&mut project.command(&arguments), "")
        .exits(0)
        .prints("skipped 4 cases: library rules.so: it has no water")
        .prints("columns not compared: knockback_flag, waterjump_flag, grapple_pull, water_level")
        .ends_with("54 passed, 0 failed, 5 skipped");
    run(&project, "conform", false).exits(0);
    run(&project, "fuzz --scenarios 6000", false).exits(0);
    run(&project, "diagnose", false).exits(0);
}

#[test]
fn a_library_that_is_wrong_fails() {
    for slip in ["p->velocity.z += 1", "p->origin.x = NAN"] {
        let project = in_tick(slip);
        let line = format!("conform {THREE_CASES} --html site");
        let ran = run(&project, &line, false);
        ran.exits(1).prints("gravity-400: tick 1");
        ran.ends_with("2 passed, 1 failed");
    }
}

#[test]
fn fuzz_shrinks_a_crash_or_a_slip_of_a_library_to_a_case() {
    for (code, symptom, status) in [("abort()", "SIGABRT", 2), ("p->velocity.z += 1", "vz", 1)] {
        let project = in_tick(code);
        let ran = run(&project, "fuzz --scenarios 3000 --failures 1", false);
        ran.exits(1).prints(symptom).prints("another g_gravity");
        ran.prints("(1 tick,");
        run(&project, "conform fuzz-cases", false).exits(status);
    }
}

#[test]
fn whatever_a_library_does_in_one_case_the_others_still_run() {
    for (code, error) in [
        ("raise(SIGSEGV)", "crashed with signal: 11 (SIGSEGV)"),
        ("*(volatile int *)8 = 1", "crashed with signal: 11"),
        ("abort()", "crashed with signal: 6 (SIGABRT)"),
        ("exit(0)", "called exit(0)"),
        ("_exit(1)", "called exit(1)"),
        ("for (;;) pause()", "hung, and was stopped after 1 s"),
        ("for (;;) host->contents(host, 0, &p->origin)", "hung"),
        ("close(1); for (;;) pause()", "closed the standard output"),
        ("host->fail(host, \"out of luck\")", "out of luck"),
        ("host->sweep(host, NULL)", "its sweep cannot be"),
        (
            "host->emit(host, &(sk_event){99})",
            "there is no event with the number 99",
        ),
        (
            "host->hook(host, 64, values, &site)",
            "there is no stage with the number 64",
        ),
    ] {
        let line = format!("conform {THREE_CASES}");
        run(&in_tick(code), &line, error.starts_with("hung"))
            .exits(2)
            .complains(&format!("library rules.so: {error}"))
            .ends_with("2 passed, 1 failed");
    }
}

#[test]
fn a_library_that_cannot_be_loaded_is_one_error() {
    for (code, error) in [
        ("raise(SIGSEGV)", "crashed with signal: 11 (SIGSEGV)"),
        ("exit(0)", "called exit(0) while loading"),
        (
            "for (;;) pause()",
            "hung, and was stopped after 1 s while loading",
        ),
        ("return NULL", "its entry returned no table"),
        ("table.abi_version = 2", "it is built for ABI version 2"),
        ("table.size = 16", "its table's size is 16"),
        ("table.engine = 0", "there is no engine with the number 0"),
        ("table.tick = NULL", "its table lacks the function `tick`"),
        ("table.cvars = NULL", "its 3 cvars cannot be"),
        (
            "table.field_count = 4",
            "it has stages, so its fields must begin with",
        ),
        #[cfg(target_os = "linux")]
        (
            "if (!table.size) imported_from_nowhere()",
            "cannot be loaded: undefined symbol",
        ),
    ] {
        let ran = run(&at_load(code), "conform", error.starts_with("hung"));
        ran.exits(2)
            .complains(&format!("library rules.so: {error}"));
        assert_eq!(ran.stdout, "");
    }
    conform(&library("another_name", "", ""))
        .exits(2)
        .complains("library rules.so: does not export the symbol `strafekit_ruleset`");
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_is_cut_off_anywhere_is_refused() {
    let project = at_load("");
    conform(&project).ends_with("3 passed, 0 failed");
    let whole = std::fs::read(project.path("rules.so")).unwrap();
    for length in [0, 40, whole.len() / 2, whole.len() - 1] {
        let ran = conform(project.write("rules.so", &whole[..length]));
        ran.exits(2).complains("library rules.so: ");
    }
}

#[test]
fn a_table_that_has_grown_is_still_read() {
    conform(&at_load("table.size += 64")).ends_with("3 passed, 0 failed");
}

#[test]
fn a_column_of_the_wrong_kind_is_an_error() {
    conform(&at_load("table.read = read_a_flag"))
        .exits(2)
        .complains("library rules.so: the value for `x` is not a finite number")
        .ends_with("0 passed, 3 failed");
}

#[test]
fn a_refusal_skips_a_case_but_not_all_of_them() {
    let project = in_tick("host->refuse(host, \"it has no moon\")");
    let ran = conform(&project);
    ran.exits(0).ends_with("2 passed, 0 failed, 1 skipped");
    let ran = run(&project, &format!("conform {LOW_GRAVITY}"), false);
    ran.exits(2).complains("it has no moon");
}

#[test]
fn never_does_not_pass_on_an_event_that_a_library_lacks() {
    let project = at_load("");
    for event in ["jump", "step"] {
        let case = format!("ruleset: vq3\ninput: [{{ ticks: 3 }}]\nexpect: [{{ never: {event} }}]");
        project.write(&format!("{event}.yaml"), case);
    }
    run(&project, "conform .", false)
        .prints("does not report the event `step`")
        .ends_with("1 passed, 0 failed, 1 skipped");
}

#[test]
fn a_cases_own_library_is_isolated_too() {
    let project = in_tick("exit(0)");
    for name in ["jump", "gravity-400", "walk"] {
        project.copy_recording(&format!("vq3/movement/{name}"));
        project.edit(&format!("{name}.yaml"), "ruleset: vq3", "ruleset: rules.so");
    }
    project.edit("walk.yaml", "rules.so", "broken.so");
    let ran = project.write("broken.so", "text").run("conform .");
    ran.exits(2).complains("rules.so: called exit(0)");
    ran.complains("walk.yaml:2: library ")
        .ends_with("1 passed, 2 failed");
    project.run("run jump.yaml").exits(0).prints("jump");
}

#[test]
fn the_other_commands_survive_a_library_too() {
    let (exits, hangs) = (in_tick("exit(0)"), in_tick("for (;;) pause()"));
    for command in ["run", "bench"] {
        let line = format!("{command} {LOW_GRAVITY}");
        run(&exits, &line, false)
            .exits(2)
            .complains("library rules.so: called exit(0)");
        run(&hangs, &line, true)
            .exits(2)
            .complains("library rules.so: hung");
    }
    run(&exits, &format!("diff {THREE_CASES}"), false)
        .exits(2)
        .complains("library rules.so: called exit(0)")
        .ends_with("0 moved, 2 unchanged");
    run(&exits, "cvars", false).exits(0).prints("g_gravity");
}

#[test]
fn what_a_library_prints_goes_to_stderr() {
    let project = library(
        "strafekit_ruleset",
        "puts(\"banner\")",
        "printf(\"no line end\")",
    );
    for command in ["run --format csv", "conform --format json"] {
        let ran = run(&project, &format!("{command} {LOW_GRAVITY}"), false);
        ran.exits(0).complains("banner").complains("no line end");
        assert!(ran.stdout.starts_with(['t', '{']), "{}", ran.stdout);
        assert!(!ran.stdout.contains("banner") && !ran.stdout.contains("line end"));
    }
}

#[test]
fn a_mod_works_over_a_c_library() {
    let project = at_load("");
    let script =
        "fn on_moved() { if stage.from.z > 60.0 { player.velocity.z = 0.0; emit(\"capped\"); } }";
    project.write("cap.rhai", script);
    let trace = |mods| run(&project, &format!("run vq3/movement/jump {mods}"), false);
    trace("--mod cap.rhai").exits(0).prints("capped");
    assert!(trace("").stdout.contains(" 72.") && !trace("--mod cap.rhai").stdout.contains(" 72."));
    trace("--mod air-jump").exits(2).complains("stage");
}

#[test]
fn a_mod_fits_a_library_unless_it_names_a_value_that_the_library_lacks() {
    let project = at_load(
        r#"static sk_stage one = {"moved", MOVED, 1}; table.stages = &one, table.stage_count = 1"#,
    );
    let trace = |value| {
        project.write(
            "look.rhai",
            format!("fn look() {{ print(stage.{value}); }}\nfn on_moved() {{ look(); }}"),
        );
        run(&project, "run vq3/movement/jump --mod look.rhai", false)
    };
    trace("old_velocity").exits(0);
    trace("from")
        .exits(2)
        .complains("look.rhai:1: vq3 has no `from` in its `moved` stage");
}

#[test]
fn a_child_that_hangs_ends_when_its_parent_is_killed() {
    let project = in_tick("fputs(\"stuck\\n\", stderr); for (;;) pause()");
    let mut command = project.command(&["conform", LOW_GRAVITY, "--variant", "rules.so"]);
    let command = command.args(["--timeout", "600"]).stderr(Stdio::piped());
    let mut parent = command.spawn().unwrap();
    let (mut stderr, mut text) = (BufReader::new(parent.stderr.take().unwrap()), String::new());
    stderr.read_line(&mut text).unwrap();
    parent.kill().unwrap();
    parent.wait().unwrap();
    // The child shares this pipe, which therefore ends only when the child does.
    stderr.read_to_string(&mut text).unwrap();
    assert_eq!(text, "stuck\n");
}

#[test]
fn a_new_variant_depends_on_the_checkout_that_it_is_given() {
    let project = Project::new();
    let sdk = checkout().join("variants/sdk").canonicalize().unwrap();
    let arguments = ["new", "variant", "my-rules", "--sdk", sdk.to_str().unwrap()];
    let new = || Ran::of(&mut project.command(&arguments), "");
    new().exits(0).prints("my_rules");
    let dependency = format!("strafekit-sdk = {{ path = {sdk:?} }}");
    assert!(project.read("my-rules/Cargo.toml").contains(&dependency));
    new().exits(2).complains("exists already");
    let ran = project.run("new variant other --sdk .");
    ran.exits(2).complains("no checkout");
}

#[test]
fn nothing_that_a_library_starts_outlives_the_run() {
    // The grandchild shares standard error, which `Ran` reads to its end.
    let project =
        in_tick("if (!fork()) { sleep(30); fopen(\"survived\", \"w\"); _exit(0); } exit(0)");
    conform(&project)
        .exits(2)
        .complains("called exit(0)")
        .ends_with("2 passed, 1 failed");
    assert!(!project.path("survived").exists());
}

#[test]
fn a_command_under_a_library_runs_once_and_its_options_are_checked_once() {
    let project = at_load("");
    let ran = run(&project, "bench vq3/movement/jump --repeat 1", false);
    let warnings = ran.exits(0).stderr.matches("debug build").count();
    assert_eq!(warnings, usize::from(cfg!(debug_assertions)));

    let ran = run(
        &project,
        &format!("conform {THREE_CASES} --set g_gravty=1"),
        false,
    );
    ran.exits(2).complains("did you mean `g_gravity`?");
    assert_eq!((&*ran.stdout, ran.stderr.lines().count()), ("", 1));
}

#[test]
fn watch_follows_the_files_that_a_child_reads() {
    let project = at_load("");
    project.copy_recording("vq3/movement/jump");
    let watcher = Watcher::start(&project, &["conform", "jump.yaml", "--variant", "rules.so"]);
    watcher.says("1 passed, 0 failed");
    project.edit("jump.csv", ",264,", ",2650,");
    watcher.says("0 passed, 1 failed");
}

#[test]
fn a_state_that_is_not_finite_fails_whatever_the_case_looks_at() {
    let project = in_tick("p->velocity.x = NAN");
    for check in [
        "top_speed: { below: 400 }",
        "min: { vx: { not: 1 } }",
        "vx: { not: 0 }",
        "on_ground: true",
    ] {
        let case = format!(
            "ruleset: vq3\ncvars: {{ g_gravity: 400 }}\ninput: [{{}}]\nexpect: [{{ {check} }}]"
        );
        let ran = run(project.write("case.yaml", case), "conform case.yaml", false);
        ran.exits(1)
            .prints("tick 1, vx: expected a finite number, got NaN");
    }
}

#[test]
fn a_childs_warnings_reach_the_user_once() {
    let project = at_load("");
    project.write(
        "case.yaml",
        "ruleset: vq3\nmods:\ninput: [{}]\nexpect: [{ x: 0 }]",
    );
    for command in ["run", "conform"] {
        let ran = run(&project, &format!("{command} case.yaml"), false);
        assert_eq!(
            ran.exits(0)
                .stderr
                .matches("case.yaml:2: `mods` is empty")
                .count(),
            1
        );
    }
}

#[test]
fn a_child_reads_the_config_and_says_once_what_it_passed_over() {
    let project = at_load("");
    project.write("server.cfg", "sv_hostname mine; g_gravity 750");
    for (command, status, result) in [("conform", 1, "1 failed"), ("diff", 0, "1 moved")] {
        let line = format!("{command} vq3/movement/jump --exec server.cfg");
        let ran = run(&project, &line, false);
        ran.exits(status).prints(result);
        assert_eq!(ran.stderr.matches("sv_hostname (line 1)").count(), 1);
    }
}

#[test]
fn diff_loads_an_old_library_beside_the_new_and_outlives_its_crash() {
    let project = at_load("");
    for (code, status, result) in [
        ("p->velocity.x += 1", 0, "1 moved"),
        ("*(volatile int *)0 = 0", 2, "crashed"),
    ] {
        std::fs::copy(in_tick(code).path("rules.so"), project.path("old.so")).unwrap();
        let line = format!("diff {LOW_GRAVITY} --against old.so");
        let ran = run(&project, &line, false);
        let said = format!("{}{}", ran.exits(status).stdout, ran.stderr);
        assert!(said.contains(result), "{said}");
    }
}

#[test]
fn a_script_stands_on_a_library_whose_crash_is_only_an_error() {
    let project = in_tick("*(volatile int *)0 = 0");
    let script = "ruleset(\"vq3\", \"../rules.so\"); set_default(\"g_gravity\", 850);";
    project.write("mine/top.rhai", script);
    project
        .run("conform vq3/movement/jump --variant mine/top.rhai")
        .exits(1)
        .prints("tick 4");
    for command in ["conform", "run"] {
        let ran = project.run(&format!("{command} {LOW_GRAVITY} --variant mine/top.rhai"));
        let said = format!("{}{}", ran.stdout, ran.stderr);
        assert!(ran.status != 0 && said.contains("crashed"), "{said}");
    }
}
