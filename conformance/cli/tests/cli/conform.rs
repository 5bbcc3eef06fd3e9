//! `conform`, `run` and `cvars` on recordings.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::project::{Project, Ran};

/// Replaces one cell of a recording by what `change` makes of it.
fn change_cell(
    project: &Project,
    file: &str,
    tick: usize,
    column: &str,
    change: fn(&str) -> String,
) {
    let text = project.read(file);
    let mut rows: Vec<Vec<String>> = text
        .lines()
        .map(|row| row.split(',').map(String::from).collect())
        .collect();
    let at = rows[0].iter().position(|name| name == column).unwrap();
    rows[tick][at] = change(&rows[tick][at]);
    let rows: Vec<_> = rows.iter().map(|row| row.join(",")).collect();
    project.write(file, rows.join("\n"));
}

fn flip_last_bit(cell: &str) -> String {
    f32::from_bits(cell.parse::<f32>().unwrap().to_bits() ^ 1).to_string()
}

#[test]
fn the_binary_carries_the_whole_suite_and_passes_it_in_an_empty_folder() {
    let project = Project::new();
    let ran = project.run("conform");
    ran.exits(0);
    assert_eq!(ran.stderr, "", "no snapshot is stray");
    let passed = ran
        .stdout
        .trim_end()
        .strip_suffix(" passed, 0 failed")
        .unwrap();
    assert!(passed.lines().last().unwrap().parse::<usize>().unwrap() > 539 + 200);
    assert_eq!(project.list("."), [""; 0]);
}

#[test]
fn one_flipped_bit_fails_its_case_at_that_tick() {
    let project = Project::new();
    project.copy_recording("vq3/movement/jump");
    project
        .run("conform jump.yaml")
        .exits(0)
        .ends_with("1 passed, 0 failed");

    change_cell(&project, "jump.csv", 20, "z", flip_last_bit);
    let ran = project.run("conform jump.yaml");
    ran.exits(1).prints("FAIL jump.yaml: tick 20, z: expected ");
    ran.prints("rerun: strafekit conform jump.yaml")
        .ends_with("0 passed, 1 failed");
    let first_words: Vec<_> = ran
        .stdout
        .lines()
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert_eq!(
        first_words[1..7],
        ["tick", "17", "18", "19", "20", "expected"]
    );
}

#[test]
fn an_empty_cell_is_a_value_too() {
    let project = Project::new();
    project.copy_recording("vq3/weapons/flight-rocket");
    change_cell(&project, "flight-rocket.csv", 5, "px", |_| String::new());
    project
        .run("conform .")
        .exits(1)
        .prints("tick 5, px: expected none, got ");
}

#[test]
fn a_run_writes_its_recording_back_from_the_input_columns_alone() {
    let project = Project::new();
    project.copy_recording("cpm/weapons/rocket-other-player");
    let whole = project.read("rocket-other-player.csv");
    let inputs = whole
        .lines()
        .map(|row| row.split(',').take(9).collect::<Vec<_>>().join(",") + "\n");
    project.write("rocket-other-player.csv", inputs.collect::<String>());

    let ran = project.run("run rocket-other-player.yaml --format csv");
    assert_eq!(ran.exits(0).stdout, whole);
    project
        .run("conform .")
        .exits(2)
        .complains("nothing to check");
}

#[test]
fn a_last_digit_that_could_go_either_way_is_written_as_recordings_have_it() {
    let project = Project::new();
    project.copy_recording("vq3/weapons/grenade-bounces");
    let ran = project.run("run grenade-bounces.yaml --format csv");
    assert_eq!(
        ran.prints("171.07812,").stdout,
        project.read("grenade-bounces.csv")
    );
}

#[test]
fn a_path_or_filter_that_finds_no_case_is_an_error() {
    let project = Project::new();
    project
        .run("conform vq3/movement/jmup")
        .exits(2)
        .complains("did you mean `vq3/movement/jump`?");
    project
        .run("conform missing.yaml")
        .exits(2)
        .complains("missing.yaml: there is no such file");
    project
        .run("conform .")
        .exits(2)
        .complains("there is no case");
    project
        .run("conform vq3/movement/jump nothing-like-it")
        .exits(2);
}

#[test]
fn a_variant_takes_its_own_cases_and_skipping_all_is_an_error() {
    let project = Project::new();
    let ran = project.run("conform vq3/movement/jump cpm/jumps/jump --variant cpm");
    ran.exits(0).ends_with("1 passed, 0 failed, 1 skipped");
    project
        .run("conform vq3/movement/jump --variant cpm")
        .exits(2)
        .complains("every case was skipped");
    project
        .run("run vq3/movement/jump --variant cpm")
        .exits(0)
        .prints("(cpm)");
    project
        .run("conform --variant vq4")
        .exits(2)
        .complains("did you mean `vq3`?");
}

#[test]
fn a_set_cvar_reaches_the_physics_and_the_rerun_line() {
    let project = Project::new();
    let ran = project.run("conform vq3/movement/jump --set g_gravity=400");
    ran.exits(1)
        .prints("rerun: strafekit conform vq3/movement/jump --set g_gravity=400");
    project
        .run("conform vq3/movement/jump --set G_GRAVITY=800")
        .exits(0);
    project
        .run("conform --set g_gravty=1")
        .exits(2)
        .complains("did you mean `g_gravity`?");
    project
        .run("conform --set g_gravity=up")
        .exits(2)
        .complains("got `up`");
    project
        .run("cvars --variant goldsrc-kz")
        .exits(0)
        .prints("sv_airaccelerate");
}

#[test]
fn one_bad_case_does_not_stop_the_others() {
    let project = Project::new();
    project
        .copy_recording("vq3/movement/jump")
        .write("bad.yaml", "ruleset: [vq3\n");
    let ran = project.run("conform .");
    ran.exits(2)
        .complains("bad.yaml:2: ")
        .ends_with("1 passed, 1 failed");
}

#[test]
fn a_reader_that_goes_away_is_no_panic() {
    let project = Project::new();
    let mut command = project.command(&["run", "vq3/random/move-04", "--format", "csv"]);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
}

#[test]
fn paths_may_have_spaces_accents_and_backslashes() {
    let project = Project::new();
    project.copy_recording("vq3/movement/jump");
    let case = project
        .read("jump.yaml")
        .replace("jump.csv", r"..\données\saut.csv");
    project
        .write("mes cas/saut é.YML", case)
        .write("données/saut.csv", project.read("jump.csv"));
    for path in ["mes cas", r"mes cas\saut é.YML"] {
        Ran::of(&mut project.command(&["conform", path]), "")
            .exits(0)
            .ends_with("1 passed, 0 failed");
    }
}

#[test]
fn bench_replays_a_case_and_checks_how_it_ends() {
    let project = Project::new();
    project.copy_recording("vq3/movement/jump");
    project
        .run("bench jump.yaml --repeat 3")
        .exits(0)
        .prints("3 replays")
        .prints("ticks a second");
    let last = project.read("jump.csv").lines().count() - 1;
    change_cell(&project, "jump.csv", last, "z", flip_last_bit);
    project
        .run("bench jump.yaml --repeat 3")
        .exits(1)
        .complains("z ends at");
}

#[test]
fn completions_know_the_commands_and_their_options() {
    let ran = Project::new().run("completions bash");
    ran.exits(0).prints("heights").prints("--variant");
}

#[cfg(unix)]
#[test]
fn a_search_follows_links_once_and_reports_a_broken_one() {
    use std::os::unix::fs::symlink;

    let project = Project::new();
    project.run("new case mine/hop").exits(0);
    for (target, link) in [
        ("..", "mine/up"),
        ("mine", "again"),
        ("nowhere", "mine/.#hop.yaml"),
    ] {
        symlink(target, project.path(link)).unwrap();
    }
    let ran = project.run("conform .");
    assert_eq!(ran.exits(0).ends_with("1 passed, 0 failed").stderr, "");
    symlink("nowhere", project.path("gone.yaml")).unwrap();
    project
        .run("conform .")
        .exits(2)
        .complains("gone.yaml: ")
        .ends_with("1 passed, 1 failed");
}

#[test]
fn an_option_that_has_no_effect_says_so() {
    let project = Project::new();
    for (line, warning) in [
        (
            "conform vq3/movement/jump --set df_ob_KillOBs=1",
            "--set: `df_ob_KillOBs` has no effect",
        ),
        (
            "run vq3/movement/jump --set g_speed=1 --set g_speed=2",
            "`g_speed=1` has no effect",
        ),
        (
            "conform vq3/movement/jump --timeout 3",
            "--timeout has no effect",
        ),
        (
            "conform questions/rocket-jump --resync",
            "--resync has no effect",
        ),
        ("heights fall 300 --way walk --fog 2", "--fog has no effect"),
    ] {
        project.run(line).exits(0).complains(warning);
    }
}
