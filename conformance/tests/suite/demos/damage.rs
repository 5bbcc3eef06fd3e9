//! Demos that are cut off, foreign, damaged or hostile.

use std::path::Path;

use strafekit_conformance::Place;
use strafekit_conformance::demo::{Demo, Surroundings};

use super::write::{self, LONG_JUMP, play};
use super::{CPM, FLOOR, Saved, cpm_jump, goldsrc_jump, goldsrc_jump_with};
use crate::harness::{RUNNER, assert_says};

fn refusal(demo: &[u8]) -> String {
    Demo::read(demo).map(|demo| demo.map).unwrap_err().message
}

fn warnings(demo: &[u8]) -> String {
    Demo::read(demo).unwrap().warnings.join("\n")
}

#[test]
fn a_demo_that_is_cut_off_gives_what_it_has_and_a_warning() {
    for whole in [goldsrc_jump(), cpm_jump(CPM)] {
        assert_eq!(warnings(&whole), "");
        let half = &whole[..whole.len() / 2];
        assert_says(&warnings(half), "cut off");
        let Saved(import, _) = Saved::new(half, FLOOR);
        assert!((80..96).contains(&import.agreement.reproduced));
        assert_says(&refusal(&whole[..40]), "cut off");
    }
}

#[test]
fn a_number_that_is_none_ends_the_demo() {
    let demo = goldsrc_jump_with(|tick, frame| {
        if tick == 100 {
            frame[9 + 104..][..4].copy_from_slice(&f32::NAN.to_le_bytes());
        }
    });
    assert_says(&warnings(&demo), "damaged; using its first 99 frames");
}

#[test]
fn a_demo_without_the_players_commands_is_refused() {
    let by_server = goldsrc_jump_with(|_, frame| frame[9 + 238] = 0);
    assert_says(&refusal(&by_server), "recorded by a server");
    let renumber = |tick, frame: &mut [u8]| {
        frame[5..9].copy_from_slice(&(3 * tick as u32).to_le_bytes());
    };
    assert_says(&refusal(&goldsrc_jump_with(renumber)), "remote server");
}

#[test]
fn other_games_get_a_warning_and_other_files_a_refusal() {
    let mut opposing_force = goldsrc_jump();
    opposing_force[276..283].copy_from_slice(b"gearbox");
    assert_says(&warnings(&opposing_force), "using half-life");
    assert_says(&warnings(&cpm_jump(r"\mapname\q3dm6")), "holds no keys");
    assert_says(&refusal(b"HL2DEMO\0"), "Source demo");
    assert_says(&refusal(b"title: A case\n"), "no demo");
    assert_says(&refusal(b""), "no demo");
}

#[test]
fn another_mod_or_game_is_named() {
    let played_under = |game| warnings(&cpm_jump(&format!(r"{CPM}\gamename\{game}")));
    assert_says(&played_under("CPMA"), "from the mod `cpma`");
    assert_says(&played_under("a\x1b[31m"), "`a__31m`");
    assert_eq!(["defrag", "baseq3"].map(played_under), ["", ""]);
    for game in ["ag", "czeror"] {
        let mut demo = goldsrc_jump();
        demo[276..283].copy_from_slice(format!("{game:\0<7}").as_bytes());
        assert_says(&warnings(&demo), &format!("from the game `{game}`"));
    }
}

#[test]
fn another_protocol_is_named_and_not_taken_for_damage() {
    for (protocol, what) in [
        (73, "a Quake Live demo (protocol 73)"),
        (90, "a Quake Live demo (protocol 90)"),
        (91, "a Quake Live demo (protocol 91)"),
        (43, "a demo of protocol 43"),
    ] {
        let name = format!("a.DM_{protocol}");
        let file = Place::in_memory([(&name, [7; 99])]).join(&name);
        assert_says(&Demo::open(&file).unwrap_err().message, what);

        // Its settings read as Quake 3's do, and what follows them does not.
        let mut demo = cpm_jump(&format!(r"\protocol\{protocol}"));
        assert_says(&warnings(&demo), what);
        let end = 8 + u32::from_le_bytes(*demo[4..].first_chunk().unwrap()) as usize;
        demo[end - 8..end].fill(0);
        assert_says(&refusal(&demo), what);
    }
}

#[test]
fn a_maps_name_is_no_path_yaml_or_escape() {
    let run = play(&format!("ruleset: goldsrc-kz{LONG_JUMP}"));
    for (raw, plain) in [
        ("maps/kz_lab.bsp", "kz_lab"),
        ("..\\..\\up", "up"),
        ("..", "unnamed"),
        ("--force", "force"),
        ("a\nmods: [x]\x1b", "a_mods___x"),
    ] {
        let demo = Demo::read(&write::goldsrc(&run, raw, |_, _| {})).unwrap();
        assert_eq!(demo.map, plain);
    }
}

#[test]
fn whatever_is_read_of_a_mutated_demo_can_be_imported() {
    let mut random = fastrand::Rng::with_seed(68);
    let steps = "\ninput: [{ ticks: 2 }, { ticks: 12, hold: [jump, left] }]";
    let run = |ruleset| play(&format!("ruleset: {ruleset}{steps}"));
    let goldsrc = write::goldsrc(&run("goldsrc-kz"), "lab", |_, _| {});
    for whole in [goldsrc, write::quake3(&run("cpm"), CPM, |_| true)] {
        let mut accepted = 0;
        for _ in 0..1000 {
            let mut bytes = whole.clone();
            for _ in 0..random.usize(1..8) {
                let at = random.usize(..bytes.len() - 4);
                match random.u8(..3) {
                    0 => bytes[at] = random.u8(..),
                    1 => bytes[at..at + 4].copy_from_slice(&i32::MAX.to_le_bytes()),
                    _ => bytes[at] ^= 1 << random.u8(..8),
                }
            }
            if let Ok(demo) = Demo::read(&bytes) {
                let import = demo.import(RUNNER.suite(), &Surroundings::Unknown, Path::new("x"));
                assert!(import.unwrap().agreement.reproduced < demo.ticks());
                accepted += 1;
            }
        }
        assert!((200..1000).contains(&accepted), "{accepted}");
    }
}
