//! `.hltas` scripts on the command line.

use crate::project::Project;

const CASE: &str = "ruleset: half-life
start: { origin: [5, 6, 36.03125] }
input:
  - { ticks: 40, hold: [forward, left], yaw: -45, set: { sv_gravity: 600 } }
  - { ticks: 90, hold: [jump, right], turn: -0.703125 }";

#[test]
fn a_written_script_plays_by_itself_however_it_was_saved() {
    let project = Project::new();
    project.write("a.yaml", CASE);
    let (script, trace) = ["hltas", "csv"]
        .map(|format| project.run(&format!("run a.yaml --format {format}")).stdout)
        .into();
    let windows = format!("\u{feff}{}", script.replace('\n', "\r\n"));
    let wide: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [script.into_bytes(), windows.into_bytes(), wide] {
        project.write("a.hltas", bytes);
        assert_eq!(project.run("run a.hltas --format csv").stdout, trace);
    }
    project
        .run("run a.hltas --jumps")
        .exits(0)
        .prints("strafes of jump 1");
}

#[test]
fn a_script_by_itself_is_judged_by_a_snapshot_of_its_own() {
    let project = Project::new();
    let script = "version 1\nframes\ns03lj-----|------|------|0.004|0|-|50\n";
    project.write("a.hltas", script);
    project.run("conform a.hltas").exits(1);
    project.run("review a.hltas --accept").exits(0);
    assert_eq!(project.list("snapshots"), ["a.hltas@goldsrc-kz.snap"]);
    project.run("conform a.hltas").exits(0);
    project.run("conform a.hltas --set sv_gravity=1").exits(2);
    project.edit("a.hltas", "|0|", "|9|");
    project.run("conform a.hltas").exits(1);
}

#[test]
fn quake_3_has_no_scripts() {
    let ran = Project::new().run("run vq3/movement/jump --format hltas");
    ran.exits(2).complains("only a GoldSrc run");
}
