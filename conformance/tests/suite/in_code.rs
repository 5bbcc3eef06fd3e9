//! The crate without files: scenes built in code, and cases supplied from memory.

use std::sync::{Arc, Mutex};

use strafekit_conformance::{
    Case, Environment, Job, Options, Place, Plan, Run, Runner, Scene, Snapshots, Suite,
};
use strafekit_core::{Brush, Command, Entity, EventKind, Start, vec3};

use crate::harness::{RUNNER, assert_says, folder, judge_case, recording};

/// A Quake 3 player who stands on z 0 and holds these keys for so many ticks.
fn scene(up: f32, ticks: usize) -> Scene {
    let command = Command {
        msec: 8,
        up,
        ..Command::default()
    };
    Scene::new(Start::at(vec3(0.0, 0.0, 24.125)), vec![command; ticks])
}

fn play(runner: &Runner, scene: Scene) -> Result<Run, String> {
    match runner
        .plan_scene("vq3", scene)
        .map_err(|error| error.to_string())?
    {
        Plan::Ready(trials) => Ok(trials[0].run().unwrap()),
        Plan::Skipped(why) => Err(format!("skipped: {why}")),
    }
}

#[test]
fn a_scene_has_its_commands_cvars_and_world() {
    // A jump is 270, less 8 ms of gravity, rounded.
    let rise = |scene| play(&RUNNER, scene).unwrap().velocity(1).z;
    assert_eq!(rise(scene(127.0, 1)), 264.0);
    assert_eq!(rise(scene(127.0, 1).with_cvar("g_gravity", 250)), 268.0);

    let lower = Brush::cuboid(vec3(-64.0, -64.0, -200.0), vec3(64.0, 64.0, -100.0));
    let item = Entity::new("item_quad").with("origin", "0 0 -80");
    let run = play(
        &RUNNER,
        scene(0.0, 100).with_brushes(vec![lower], vec![item], vec![]),
    )
    .unwrap();
    assert!(run.on_ground(100) && (run.origin(100).z + 76.0).abs() < 0.5);
    let mut events = run.ticks.iter().flat_map(|tick| &tick.events);
    assert!(events.any(|event| event.kind == EventKind::Pickup));
}

#[test]
fn what_is_wrong_in_a_scene_is_an_error() {
    let refusal = |scene| play(&RUNNER, scene).unwrap_err();
    assert_says(
        &refusal(scene(0.0, 1).with_cvar("g_gravty", 1)),
        "did you mean `g_gravity`?",
    );
    let junk = Place::in_memory([("junk.bsp", "IBSP")]).join("junk.bsp");
    assert_says(&refusal(scene(0.0, 1).with_map(junk, &[])), "junk.bsp: ");
}

#[test]
fn a_port_plays_a_scene_unless_it_lacks_something() {
    let python = if cfg!(windows) { "py" } else { "python3" };
    let port = folder().join("cli/src/commands/new/python/quake3.py");
    let mut options = Options::default();
    options.adapter = Some(format!("{python} \"{}\"", port.display()));
    let runner = Runner::new(RUNNER.suite().clone(), options).unwrap();

    let run = play(&runner, scene(127.0, 1)).unwrap();
    assert_eq!(run.velocity(1).z, 264.0);
    assert!(
        run.column("health").is_err(),
        "only the original has this column"
    );
    let walled = scene(0.0, 1).with_brushes(vec![], vec![], vec![]);
    assert_eq!(
        play(&runner, walled).unwrap_err(),
        "skipped: the port has no walls"
    );
}

#[test]
fn a_case_in_memory_finds_its_recording_there() {
    let file =
        |extension| std::fs::read_to_string(recording(&format!("vq3/movement/jump.{extension}")));
    let (case, csv) = (file("yaml").unwrap(), file("csv").unwrap());
    let judge = |csv: &str| {
        let files = Place::in_memory([("./mine/jump.yaml", &*case), ("mine/jump.csv", csv)]);
        judge_case(Case::read(&files.join("mine/jump.yaml")))
    };
    assert_eq!(judge(&csv), "passed");
    assert_says(
        &judge(&csv.replacen(",264,", ",265,", 1)),
        "vz: expected 265, got 264",
    );
}

#[test]
fn two_folders_in_memory_do_not_share_a_script_of_one_name() {
    let judge = |launch: u32| {
        let script = format!("fn on_jump() {{ stage.launch.z = {launch}.0; }}");
        let case = "ruleset: vq3\nmods: up.rhai\ninput: [{ hold: jump }]\nexpect: [{ vz: 494 }]";
        let files = Place::in_memory([("up.rhai", &*script), ("up.yaml", case)]);
        judge_case(Case::read(&files.join("up.yaml")))
    };
    assert_eq!(judge(500), "passed");
    assert_says(&judge(400), "expected 494, got 394");
}

#[test]
fn an_observer_hears_of_what_its_own_suite_reads_and_of_nothing_else() {
    let read = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&read);
    let root =
        Place::on_disk(folder()).observed(move |path| heard.lock().unwrap().push(path.to_owned()));
    let runner =
        Runner::in_environment(Suite::at(root), Options::default(), Environment::default());
    let judge = |runner: &Runner, name: &str| {
        let path = recording(name).display().to_string();
        let jobs: Vec<Job> = runner.suite().select(&[path]).unwrap().jobs;
        assert_eq!(
            runner.judge(&jobs[0], Snapshots::Ignore).verdict.word(),
            "passed"
        );
    };
    judge(&runner.unwrap(), "vq3/movement/jump.yaml");
    judge(&RUNNER, "vq3/movement/walk.yaml");
    let has = |name| read.lock().unwrap().iter().any(|path| path.ends_with(name));
    assert!(has("jump.yaml") && has("jump.csv") && !has("walk.csv"));
}
