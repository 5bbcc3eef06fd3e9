//! The header and the library, as programs in C, C++ and C# use them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::harness::{example, in_crate, recorded, rows};

const WARNINGS: [&str; 4] = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"];

/// Cargo builds the library beside this test.
fn library_folder() -> PathBuf {
    std::env::current_exe()
        .unwrap()
        .parent()
        .unwrap()
        .to_owned()
}

/// A program's exit status, and what it prints.
fn run(command: &mut Command) -> (Option<i32>, String) {
    let output = command
        .output()
        .unwrap_or_else(|why| panic!("{command:?}: {why}"));
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    (output.status.code(), text.trim_end().to_owned())
}

#[track_caller]
fn succeed(command: &mut Command) -> String {
    let (status, text) = run(command);
    assert_eq!(status, Some(0), "{command:?}: {text}");
    text
}

fn compile(source: &str, folder: &TempDir) -> PathBuf {
    let (program, library) = (folder.path().join("program"), library_folder());
    let mut compiler = Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
    compiler
        .arg("-std=c99")
        .args(WARNINGS)
        .arg("-I")
        .arg(in_crate("include"));
    compiler.arg(in_crate(source)).arg("-o").arg(&program);
    compiler.arg("-L").arg(&library).arg("-lstrafekit_embed");
    succeed(compiler.arg(format!("-Wl,-rpath,{}", library.display())));
    program
}

/// A replay matches recordings of both engines, and notices a start that is off by a hair.
fn assert_replays(program: impl Fn() -> Command) {
    let replay = |ruleset: &str, map: &str, recording: &str, feet: [&str; 3]| {
        run(program()
            .arg(ruleset)
            .arg(recorded(map))
            .arg(recorded(recording))
            .args(feet))
    };
    for (ruleset, map, recording, feet) in [
        (
            "vq3",
            "maps/q3_lab.bsp",
            "vq3/lab/stairs-teleporter.csv",
            ["-720.5", "760.25", "0"],
        ),
        (
            "goldsrc-kz",
            "maps/kz_ruins.bsp",
            "goldsrc-kz/random/ruins-01.csv",
            ["3164", "-2185", "1052.96875"],
        ),
    ] {
        let all_ticks = format!("{} ticks match", rows(recording).len());
        assert_eq!(replay(ruleset, map, recording, feet), (Some(0), all_ticks));
        let nudged = feet[0].parse::<f32>().unwrap().next_up().to_string();
        let (status, text) = replay(ruleset, map, recording, [&nudged, feet[1], feet[2]]);
        assert!(
            status == Some(1) && text.starts_with("tick 1, x: "),
            "{text}"
        );
    }
}

#[test]
fn a_c_program_replays_recordings_to_the_bit() {
    let folder = TempDir::new().unwrap();
    let program = compile("examples/replay.c", &folder);
    assert_replays(|| Command::new(&program));
}

#[test]
#[ignore = "needs Mono's mcs and mono"]
fn a_c_sharp_program_replays_recordings_to_the_bit() {
    let folder = TempDir::new().unwrap();
    let program = folder.path().join("Replay.exe");
    let mut compiler = Command::new("mcs");
    compiler.args([
        "-warn:4",
        "-warnaserror",
        &format!("-out:{}", program.display()),
    ]);
    succeed(compiler.arg(in_crate("examples/Replay.cs")));
    assert_replays(|| {
        let mut mono = Command::new("mono");
        mono.env("LD_LIBRARY_PATH", library_folder())
            .env("DYLD_LIBRARY_PATH", library_folder());
        mono.arg(&program);
        mono
    });
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_header_is_c_plus_plus_too_and_gets_on_with_that_of_rulesets() {
    let mut compiler = Command::new("c++");
    compiler.args(["-fsyntax-only", "-x", "c++"]).args(WARNINGS);
    compiler
        .arg("-include")
        .arg(in_crate("../sdk/include/strafekit.h"));
    succeed(compiler.arg(in_crate("include/strafekit_game.h")));
}

#[test]
fn the_manuals_c_program_ends_in_the_state_of_its_rust_one() {
    let folder = TempDir::new().unwrap();
    let said = succeed(&mut Command::new(compile("examples/rollback.c", &folder)));
    assert_eq!(said, example::play().unwrap());
}

#[test]
fn every_function_works_and_refuses_what_is_wrong() {
    let folder = TempDir::new().unwrap();
    let program = compile("tests/embed/interface.c", &folder);
    assert_eq!(
        succeed(Command::new(program).arg(recorded("maps/kz_works.bsp"))),
        "all hold"
    );
}

/// The functions that a file declares or calls.
fn functions(file: &Path) -> BTreeSet<String> {
    let text = std::fs::read_to_string(file).unwrap();
    let names = text.split("skg_").skip(1).filter_map(|rest| {
        let end = rest.find(|it: char| !it.is_ascii_lowercase() && it != '_')?;
        rest[end..].starts_with('(').then(|| rest[..end].to_owned())
    });
    names.collect()
}

#[test]
fn the_header_has_every_function_and_that_test_calls_each() {
    let sources = std::fs::read_dir(in_crate("src/c")).unwrap();
    let exported: BTreeSet<_> = sources
        .flat_map(|it| functions(&it.unwrap().path()))
        .collect();
    assert_eq!(functions(&in_crate("include/strafekit_game.h")), exported);
    assert_eq!(functions(&in_crate("tests/embed/interface.c")), exported);
}
