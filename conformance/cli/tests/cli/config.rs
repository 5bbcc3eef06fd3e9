//! `--exec`: a server's `.cfg` file.

use crate::modding::Watcher;
use crate::project::Project;

const QUAKE: &str = "run vq3/movement/jump";
const GOLDSRC: &str = "run goldsrc-kz/movement/jump";

fn with_config(text: impl AsRef<[u8]>) -> Project {
    let project = Project::new();
    project.write("server.cfg", text);
    project
}

/// The file changes the run, and just as those options do. Returns the warnings.
#[track_caller]
fn acts_as(project: &Project, run: &str, options: &str) -> String {
    let ran = project.run(&format!("{run} --exec server.cfg"));
    let wanted = project.run(&format!("{run} {options}"));
    assert_eq!(ran.exits(0).stdout, wanted.exits(0).stdout);
    assert_ne!(ran.stdout, project.run(run).stdout);
    ran.stderr
}

#[test]
fn each_engine_reads_the_file_in_its_own_way() {
    let project = with_config(
        "seta G_GRAVITY \"400\"// low; g_gravity 1\nset sv_gravity 100\n\
         sv_gravity 200 // lower; sv_gravity 300 units\n",
    );
    acts_as(&project, QUAKE, "--set g_gravity=400");
    let warnings = acts_as(&project, GOLDSRC, "--set sv_gravity=300");
    assert!(
        warnings.contains("set (line 2; this engine has no such command"),
        "{warnings}"
    );
    assert!(warnings.contains("server.cfg:3: `sv_gravity` takes one word"));
}

#[test]
fn what_is_passed_over_is_named_without_its_value() {
    let project = with_config(
        "rcon_password secret\ng_gravty 5\nsv_airjumps 1\ng_speed\nexec gone\ng_gravity 400",
    );
    let ran = project.run(&format!("{QUAKE} --exec server.cfg"));
    ran.exits(0)
        .complains("server.cfg: passed over what is no cvar of vq3: rcon_password (line 1), ")
        .complains("g_gravty (line 2; did you mean `g_gravity`?)")
        .complains("sv_airjumps (line 3; `--mod air-jump` has it)")
        .complains("server.cfg:4: `g_speed` is given no value")
        .complains("server.cfg:5: passed over this `exec`: there is no file gone.cfg");
    assert!(!ran.stderr.contains("secret"));
    with_config("// g_gravity 400")
        .run("cvars --exec server.cfg")
        .exits(0)
        .complains("server.cfg: there is no command in this file");
}

#[test]
fn exec_runs_a_file_of_the_first_files_folder_in_place() {
    let project = with_config("g_gravity 100; exec maps/a; exec ../up.cfg\nexec b.rc; exec c~.cfg");
    project
        .write("maps/a.cfg", "g_gravity 200; sv_gravity 200; exec maps/b")
        .write("maps/b.cfg", "g_gravity 300")
        .write("b.rc", "sv_gravity 400")
        .write("c~.cfg", "sv_gravity 500");
    let warnings = acts_as(&project, QUAKE, "--set g_gravity=300");
    assert!(warnings.contains("`../up.cfg` may lead out of the game's folder"));
    let warnings = acts_as(&project, GOLDSRC, "--set sv_gravity=400");
    assert!(warnings.contains("GoldSrc runs only .cfg and .rc files"));
}

#[test]
fn a_later_file_and_then_set_come_last() {
    let project = with_config("g_gravity 100; g_speed 200");
    project.write("map.cfg", "g_gravity 300; g_speed 250");
    project
        .run("cvars --variant vq3 --set g_speed=400 --exec server.cfg --exec map.cfg")
        .prints("300 (default 800)")
        .prints("400 (default 320)");
    let run = |options| project.run(&format!("{QUAKE} --set g_gravity=500 {options}"));
    assert_eq!(run("--exec server.cfg").exits(0).stdout, {
        run("--set g_speed=200").stdout
    });
}

#[test]
fn a_file_reads_the_same_however_it_is_saved() {
    let text = "\u{FEFF}g_gravity 400\r\n// Gr\u{FC}\u{DF}e\r\n";
    let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide, b"// Gr\xFC\xDFe\rg_gravity\t400"] {
        let warnings = acts_as(&with_config(bytes), QUAKE, "--set g_gravity=400");
        assert_eq!(warnings, "");
    }
}

#[test]
fn a_bad_file_is_one_error_with_its_line() {
    let many = "exec empty\n".repeat(257);
    for (text, error) in [
        ("\ng_gravity 4 00", "server.cfg:2: g_gravity: expected"),
        ("exec server", "server.cfg:1: over the `exec` nesting limit"),
        (&many, "server.cfg:257: over the `exec` limit of 256"),
        (&"a\n".repeat(100_001), ":100001: over the commands limit"),
    ] {
        let project = with_config(text);
        project.write("empty.cfg", "");
        let ran = project.run("conform vq3/movement/jump vq3/movement/walk --exec server.cfg");
        assert_eq!(ran.exits(2).stderr.matches(error).count(), 1, "{ran:?}");
    }
    let missing = Project::new().run("cvars --exec gone.cfg");
    missing.exits(2).complains("error: gone.cfg");
}

#[test]
fn a_rerun_line_has_the_file_and_a_sweep_refuses_what_it_would_override() {
    let project = with_config("g_gravity 750");
    project
        .run("conform vq3/movement/jump --exec server.cfg")
        .exits(1)
        .prints("conform vq3/movement/jump --exec server.cfg");
    project
        .run("sweep vq3/movement/jump g_gravity=400,800 --exec server.cfg")
        .exits(2)
        .complains("it is given twice");
}

#[test]
fn watch_follows_a_file_that_another_runs() {
    let project = with_config("exec map");
    let arguments = ["conform", "vq3/movement/jump", "--exec", "server.cfg"];
    let watcher = Watcher::start(&project, &arguments);
    watcher.says("1 passed, 0 failed");
    project.write("map.cfg", "g_gravity 750");
    watcher.says("0 passed, 1 failed");
}
