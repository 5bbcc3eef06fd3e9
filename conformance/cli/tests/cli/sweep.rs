//! `sweep`.

use crate::project::Project;

/// A folder with `hop.yaml`: a run, then a jump onto or against a low box.
fn project() -> Project {
    let project = Project::new();
    project.write(
        "hop.yaml",
        "\
ruleset: vq3
table:
  - { run: 20, key: jump }
  - { run: 20, key: duck }
world:
  brushes:
    - box: [[-2048, -2048, -64], [2048, 2048, 0]]
    - box: [[128, -64, 0], [1024, 64, 32]]
input:
  - { ticks: $run, hold: [forward] }
  - { hold: [forward, $key] }
  - { ticks: 100, hold: [forward] }
expect:
  - { x: { above: 128 } }
",
    );
    project
}

#[track_caller]
fn csv(arguments: &str) -> String {
    let ran = project().run(&format!("sweep {arguments} --format csv"));
    ran.exits(0).stdout.clone()
}

#[test]
fn a_range_has_both_ends_and_no_rounding_dust() {
    let values = |axis| {
        csv(&format!(
            "hop.yaml input.1.pitch={axis} --show input.1.pitch"
        ))
    };
    assert_eq!(values("0..0.3:0.1"), "input.1.pitch\n0\n0.1\n0.2\n0.3\n");
    assert_eq!(values("1..-1,7"), "input.1.pitch\n1\n0\n-1\n7\n");
    assert_eq!(values("0..25:10"), "input.1.pitch\n0\n10\n20\n");
}

#[test]
fn several_names_are_played_in_every_combination() {
    let table = csv("hop.yaml run=3,5 key=jump,duck --show jump,duck");
    let expected = "run,key,jump,duck\n3,jump,4,\n3,duck,,4\n5,jump,6,\n5,duck,,6\n";
    assert_eq!(table, expected);
}

#[test]
fn a_path_reaches_values_that_the_case_leaves_out() {
    let table = csv("hop.yaml start.origin.y=500 start.health=7 --show 'y,health,z at 1'");
    assert!(table.ends_with("\n500,7,500,7,24.125\n"), "{table}");
    let table = csv("hop.yaml input.1.yaw=0,180 --where 'x<0' --show count.jump");
    assert!(table.contains("\n180,1,-") && !table.contains("\n0,"));
}

#[test]
fn the_verdict_follows_the_expectations_or_the_recording() {
    let table = csv("hop.yaml world.brushes.2.box.2.z=32,128 --show verdict");
    assert!(table.ends_with("\n32,1\n128,0\n"), "{table}");
    let table = csv("vq3/movement/jump g_gravity=799..801 --show verdict");
    assert_eq!(table, "g_gravity,verdict\n799,0\n800,1\n801,0\n");
}

#[test]
fn the_other_values_of_a_table_come_from_the_chosen_row() {
    assert_eq!(csv("hop.yaml run=3 --show jump"), "run,jump\n3,4\n");
    assert_eq!(csv("hop.yaml run=3 --show jump --row 2"), "run,jump\n3,\n");
}

#[test]
fn the_variant_and_the_cvars_apply_to_every_run() {
    let speed = |options| csv(&format!("hop.yaml run=5 --show 'speed at 1' {options}"));
    assert!(speed("").ends_with("\n5,26\n"));
    assert!(speed("--variant cpm").ends_with("\n5,38\n"));
    assert!(speed("--set g_speed=100").ends_with("\n5,8\n"));
}

#[test]
fn the_best_run_is_the_first_of_those_that_have_the_figure() {
    let project = project();
    let best = |rest| project.run(&format!("sweep hop.yaml key=duck,jump {rest}"));
    best("run=3..5 --min jump").ends_with("best: key=jump run=3 (jump 4)");
    best("run=3..5 --max jump").ends_with("best: key=jump run=5 (jump 6)");
    best("run=3..5 --max run").ends_with("best: key=duck run=5, equalled by 1 other run");
    best("--max shot").ends_with("no best: no run that was kept has a number for shot");
}

#[test]
fn a_run_whose_until_never_comes_is_pointed_out() {
    let ran = project().run("sweep questions/rocket-jump g_gravity=0,800");
    ran.exits(0).complains("1 run, first with g_gravity=0");
}

#[test]
fn a_plot_has_a_series_for_each_later_value_or_maps_what_is_kept() {
    let project = project();
    let plot = |rest| project.run(&format!("sweep hop.yaml --plot p.svg {rest}"));
    plot("run=1..4 g_gravity=400,800 --show apex").exits(0);
    let svg = project.read("p.svg");
    assert!(svg.contains("g_gravity=400") && svg.contains("g_gravity=800"));
    plot("run=1..4 g_gravity=400..402 --where 'jump>=4'").exits(0);
    assert_eq!(project.read("p.svg").matches("<circle").count(), 6);
    let ran = plot("run=1..2 g_gravity=1..7");
    ran.exits(2).complains("plot series limit of 6");
    plot("key=jump,duck").exits(2).complains("no number");
}

#[test]
fn a_senseless_sweep_is_refused_with_the_reason() {
    let refusals = [
        ("run", "expected NAME=FROM..TO"),
        ("run=1..2:0", "a step is"),
        ("run=1..inf", "finite number"),
        ("run=1..1e30", "sweep runs limit of 1000000"),
        ("run=1..9999 g_speed=1..9999", "sweep runs limit of 1000000"),
        ("rnu=1", "did you mean `run`"),
        ("g_gravty=1", "did you mean `g_gravity`"),
        ("run=1 run=2", "given twice"),
        ("g_speed=1 --set g_speed=2", "given twice"),
        ("input.4.yaw=1", "from 1 to 3"),
        ("input.1.ticks=1", "vary `run`"),
        ("input.2.yow=1", "hop.yaml:11: unknown key `yow`"),
        ("run=1..2:0.5", "(with run=1.5)"),
        ("run=1 --row 3", "from 1 to 2"),
        ("run=1 --show apx", "did you mean `apex`"),
        ("run=1 --show 'vz at jmup'", "did you mean `jump`"),
        ("run=1 --where 'vz>fast'", "finite number"),
    ];
    let project = project();
    for (arguments, reason) in refusals {
        let ran = project.run(&format!("sweep hop.yaml {arguments}"));
        ran.exits(2).complains(reason);
    }
}
