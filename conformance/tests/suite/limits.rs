//! Input at a limit is taken, and input just past it is refused by name.

use std::fs::File;

use strafekit_conformance::demo::Demo;
use strafekit_conformance::{Case, Place, Recording, limits};
use strafekit_core::Engine;

use crate::harness::{assert_says, judge, judge_case};

const PLAYS: &str = "input: [{ ticks: 1 }]\nexpect: [{ x: 0 }]\n";

#[track_caller]
fn assert_limit(name: &str, most: usize, verdict: impl Fn(usize) -> String) {
    assert_eq!(verdict(most), "passed");
    assert_says(&verdict(most + 1), &format!("over the {name} limit"));
}

#[test]
fn a_world_can_have_the_most_brushes_planes_and_objects() {
    for (ruleset, class) in [("vq3", "func_door"), ("goldsrc-kz", "func_ladder")] {
        let world = |keys: String| judge(&format!("ruleset: {ruleset}\n{PLAYS}world: {{{keys}}}"));
        let corners = |n: usize| {
            let (x, y) = (100 + n % 150 * 50, 100 + n / 150 * 50);
            format!("box: [[{x}, {y}, 0], [{}, {}, 8]]", x + 8, y + 8)
        };
        assert_limit("brushes", limits::BRUSHES, |count| {
            let brushes = (0..count).map(|n| format!("{{ {} }},", corners(n)));
            world(format!("brushes: [{}]", brushes.collect::<String>()))
        });
        assert_limit("objects", limits::OBJECTS, |count| {
            let objects = (0..count).map(|n| format!("{{ class: {class}, {} }},", corners(n)));
            world(format!("objects: [{}]", objects.collect::<String>()))
        });
        assert_limit("planes", limits::PLANES, |count| {
            // Points on a circle.
            let side = |t: f32| ((1.0 - t * t) / (1.0 + t * t), 2.0 * t / (1.0 + t * t));
            let sides = (0..count).map(|n| side(n as f32 / 32.0 - 2.0));
            let cuts: String = sides.map(|(x, y)| format!("[{x}, {y}, 0, 90],")).collect();
            let corners = "[[-99, -99, 200], [99, 99, 208]]";
            world(format!("brushes: [{{ box: {corners}, cut: [{cuts}] }}]"))
        });
    }
}

#[test]
fn a_case_can_have_the_most_players_bytes_and_brackets() {
    let with = |text: String| format!("ruleset: vq3\n{PLAYS}{text}");
    assert_limit("players", limits::PLAYERS, |count| {
        let targets = (1..count).map(|n| format!("{{ origin: [{}, 0, 25] }},", 50 * n));
        let targets: String = targets.collect();
        judge(&with(format!("start: {{ targets: [{targets}] }}")))
    });
    assert_limit("nesting", 256, |count| {
        judge(&with(format!("# {}", "[".repeat(count))))
    });
    assert_limit("file size", limits::TEXT_BYTES as usize, |bytes| {
        let mut text = with("#".into()).into_bytes();
        text.resize(bytes, b'-');
        let file = Place::in_memory([("a.yaml", text)]).join("a.yaml");
        judge_case(Case::read(&file))
    });
}

#[test]
fn a_table_can_be_written_out_to_the_most_values() {
    // Each row's case is 12 values, and one for each key that it holds.
    let scenes = |extra: usize| {
        let text = format!(
            "ruleset: vq3\nstart: {{ health: $h }}\ninput: [{{ hold: [{}] }}]\ntable: [{}]",
            "jump,".repeat(1000 - 12),
            "{ h: 1 },".repeat(limits::VALUES / 1000 + extra)
        );
        let case = Case::parse(&Place::on_disk("a.yaml"), &text).unwrap();
        case.scenes(Engine::Quake3).map(|scenes| scenes.len())
    };
    assert_eq!(scenes(0), Ok(1000));
    assert_says(&scenes(1).unwrap_err().message, "table expansion limit");
}

#[test]
fn too_many_ticks_or_cells_are_refused_before_any_is_played() {
    let door = "{ class: func_door, box: [[900, 900, 0], [901, 901, 1]] },";
    let doors = format!("world: {{ objects: [{}] }}", door.repeat(255));
    for (world, repeats, limit) in [("", 1001, "ticks"), (&*doors, 100, "cells")] {
        let input = format!("input: [{{ repeat: {repeats}, steps: [{{ ticks: 1000 }}] }}]");
        let case = format!("ruleset: vq3\nexpect: [{{ x: 0 }}]\n{input}\n{world}");
        let refuse = || assert_says(&judge(&case), &format!("yaml:3: over the {limit} limit"));
        // Each tick that is played takes an allocation.
        assert!(allocation_counter::measure(refuse).count_total < 80_000);
    }
}

#[test]
fn a_header_can_follow_the_most_title_lines() {
    let parse = |titles| {
        let table = "tick,msec,forward,right,up,pitch,yaw,attack,select\n1,8,0,0,0,0,0,0,none";
        Recording::parse(&("Title\n".repeat(titles) + table), Engine::Quake3, &[])
    };
    assert_eq!(parse(49).unwrap().commands.len(), 1);
    assert_says(&parse(50).unwrap_err().message, "limit of 50 lines");
}

#[test]
fn a_file_that_is_too_large_is_refused_unread() {
    let folder = tempfile::TempDir::new().unwrap();
    let zeros = |bytes| {
        let path = folder.path().join("zeros");
        File::create(&path).unwrap().set_len(bytes).unwrap();
        Place::on_disk(path)
    };
    let demo = |bytes| Demo::open(&zeros(bytes)).unwrap_err().message;
    assert_says(&demo(limits::DEMO_BYTES), "no demo");
    assert_says(&demo(limits::DEMO_BYTES + 1), "file size limit of 2048 MB");
    let recording = Recording::read(&zeros(limits::RECORDING_BYTES + 1), Engine::Quake3, &[]);
    assert_says(&recording.unwrap_err().message, "file size limit of 512 MB");
}
