//! The page itself, in Chromium.

use std::path::Path;
use std::process::Command;

use strafekit_conformance::{Options, Plan, Replay, Runner, Scene, Scenery, Suite};
use strafekit_core::{Start, Vec3};

use crate::project::{Project, Ran, checkout};

const PLAYWRIGHT: &str = "playwright-core@1.64.1";

/// Runs a test of `conformance/playground/tests` in a project, with the binary to hand.
pub fn drive(script: &str, project: &Project) {
    let tools = Path::new(env!("CARGO_TARGET_TMPDIR")).join(script);
    let mut install = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    install.args([
        "install",
        "--silent",
        "--no-save",
        "--no-audit",
        "--no-fund",
        PLAYWRIGHT,
    ]);
    Ran::of(install.arg("--prefix").arg(&tools), "").exits(0);
    let mut node = Command::new("node");
    node.arg(checkout().join("conformance/playground/tests").join(script));
    node.env("NODE_PATH", tools.join("node_modules"));
    node.env("STRAFEKIT", env!("CARGO_BIN_EXE_strafekit"));
    Ran::of(node.current_dir(project.path("")).env_remove("CI"), "").exits(0);
}

#[test]
#[ignore = "needs Node, npm and Chromium"]
fn the_playground_works_in_chromium() {
    let project = Project::new();
    write_report_page(&project);
    drive("play.cjs", &project);
}

/// A page with a viewer and no server, as a report has them.
fn write_report_page(project: &Project) {
    let tick = strafekit_core::Command {
        msec: 8,
        ..Default::default()
    };
    let scene = Scene::new(Start::at(Vec3::Z * 100.0), vec![tick; 12]);
    let runner = Runner::new(Suite::embedded(&[]), Options::default()).unwrap();
    let Ok(Plan::Ready(trials)) = runner.plan_scene("vq3", scene) else {
        panic!("the scene cannot be played");
    };
    let (scenery, replay) = (
        Scenery::of(&trials[0]).unwrap(),
        Replay::of_trial(&trials[0]).unwrap(),
    );
    let page = format!(
        "<!doctype html><meta charset=utf-8><link rel=stylesheet href=viewer.css>\
         <div data-scenery={} data-replay={}></div>\
         <script src=data.js></script><script src=viewer.js></script>",
        replay.scenery, replay.name
    );
    project
        .write("report/index.html", page)
        .write(
            "report/data.js",
            [scenery.script(), replay.script()].concat(),
        )
        .write("report/viewer.js", strafekit_playground::viewer_script())
        .write("report/viewer.css", strafekit_playground::VIEWER_STYLE);
}
