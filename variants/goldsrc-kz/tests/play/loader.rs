//! Compiled maps, sound and damaged.

use fastrand::Rng;
use strafekit_goldsrc_kz::*;

use crate::game::{Game, run};
use crate::{map_file, workspace_file};

/// Places in the header.
const PLANES: usize = 1;
const CLIP_NODES: usize = 9;
const MODELS: usize = 14;

/// Where a lump is in a file.
fn lump(file: &[u8], place: usize) -> std::ops::Range<usize> {
    let number = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
    let offset = number(4 + 8 * place);
    offset..offset + number(8 + 8 * place)
}

fn refusal(file: &[u8]) -> String {
    match Map::from_bsp(file) {
        Err(Error::Map(reason)) => reason,
        other => panic!("not refused as a map: {:?}", other.err()),
    }
}

/// Why the lab is refused, with some bytes of one of its lumps replaced.
fn refusal_with(place: usize, at: usize, bytes: &[u8]) -> String {
    let mut file = map_file("kz_lab");
    let start = lump(&file, place).start + at;
    file[start..start + bytes.len()].copy_from_slice(bytes);
    refusal(&file)
}

#[test]
fn another_games_map_is_called_what_it_is() {
    assert!(refusal(&map_file("q3_lab")).contains("Quake 3"));
    assert!(refusal(&29_i32.to_le_bytes()).contains("version is 29"));
    assert!(refusal(&[]).contains("header"));
}

#[test]
fn each_kind_of_damage_is_named() {
    assert!(refusal(&map_file("kz_lab")[..20_000]).contains("outside the file"));
    assert!(refusal_with(CLIP_NODES, 0, &[0xff; 4]).contains("no plane -1"));
    assert!(refusal_with(CLIP_NODES, 4, &[0xff, 0x7f]).contains("no node 32767"));
    assert!(refusal_with(CLIP_NODES, 4, &[0, 0]).contains("back into itself"));
    assert!(refusal_with(PLANES, 0, &[0xff; 2000]).contains("not finite"));
    assert!(refusal_with(MODELS, 0, &[0xff; 4]).contains("not finite"));
}

/// The lab, with its clip nodes replaced by a chain. Each leads to the next on one side or both.
fn lab_with_chain(length: i16, both_sides: bool) -> Vec<u8> {
    let mut file = map_file("kz_lab");
    let offset = file.len() as u32;
    for node in 1..=length {
        let next = if node == length { -1 } else { node };
        file.extend(
            [0, 0, next, if both_sides { next } else { -2 }]
                .map(i16::to_le_bytes)
                .concat(),
        );
    }
    let header = [offset, length as u32 * 8].map(u32::to_le_bytes).concat();
    file[4 + 8 * CLIP_NODES..][..8].copy_from_slice(&header);
    file
}

#[test]
fn a_hull_that_would_take_too_long_to_walk_is_refused() {
    assert!(Map::from_bsp(&lab_with_chain(1024, false)).is_ok());
    assert!(refusal(&lab_with_chain(1025, false)).contains("deep"));
    assert!(refusal(&lab_with_chain(32_000, false)).contains("deep"));
    assert!(refusal(&lab_with_chain(60, true)).contains("nodes"));
}

#[test]
fn blue_shifts_order_of_lumps_is_read_too() {
    let mut file = map_file("kz_lab");
    let usual = Map::from_bsp(&file).unwrap();
    file[4..20].rotate_left(8);
    assert_eq!(Map::from_bsp(&file).unwrap().entities(), usual.entities());
}

#[test]
fn a_map_with_random_damage_is_refused_or_can_be_played() {
    let (sound, mut rng) = (map_file("kz_lab"), Rng::with_seed(5));
    let lumps = [0, PLANES, 5, CLIP_NODES, 10, MODELS].map(|place| lump(&sound, place));
    let (mut refused, mut played) = (0, 0);
    for _ in 0..1500 {
        let mut file = sound.clone();
        for _ in 0..rng.u8(1..4) {
            let range = lumps.get(rng.usize(..7)).cloned().unwrap_or(0..124);
            let bytes = [0, 0x7f, 0x80, 0xff, rng.u8(..)];
            file[rng.usize(range)] = rng.choice(bytes).unwrap();
        }
        let game = Map::from_bsp(&file).and_then(|map| {
            let entities = map.entities().to_vec();
            Game::on(
                map,
                &entities,
                vec3(rng.f32() * 8000.0 - 4000.0, 2400.0, 40.0),
            )
        });
        match game {
            Ok(mut game) => played += u32::from(game.play(run(), 10).origin.is_finite()),
            Err(_) => refused += 1,
        }
    }
    assert!(
        refused > 100 && played > 100 && refused + played == 1500,
        "{refused}, {played}"
    );
}

#[test]
#[ignore = "needs the sample maps in ../shared"]
fn other_peoples_maps_load_and_spawn() {
    let folder = std::fs::read_dir(workspace_file("../shared/samples/goldsrc/maps"));
    let files: Vec<_> = folder.expect("the sample maps").collect();
    assert!(!files.is_empty());
    for file in files {
        let map = Map::from_bsp(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
        let entities = map.entities().to_vec();
        assert_eq!(entities[0].class(), "worldspawn");
        for (origin, _) in strafekit_core::goldsrc::spawn_points(&entities) {
            let mut game = Game::on(map.clone(), &entities, origin).unwrap();
            assert_ne!(game.play(run(), 100).origin, origin);
        }
    }
}
