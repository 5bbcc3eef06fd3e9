//! What can be told of a map's entities without playing.

use strafekit_core::quake3::{needs_whole_level, spawn_points, unsupported};
use strafekit_vq3::*;

use crate::game::*;

#[test]
fn a_player_is_placed_9_above_each_spawn_point_of_free_for_all() {
    let entities = [
        entity("info_player_start", &[("origin", "1 2 3"), ("angle", "90")]),
        entity("info_player_deathmatch", &[("notfree", "1")]),
        entity("team_CTF_redspawn", &[]),
        entity("info_player_deathmatch", &[("angles", "10 20 0")]),
    ];
    let points = [(vec3(1.0, 2.0, 12.0), 90.0), (vec3(0.0, 0.0, 9.0), 20.0)];
    assert_eq!(spawn_points(&entities), points);
}

#[test]
fn what_is_not_simulated_is_named_and_decoration_is_not() {
    let lack = |class, keys: &[_]| unsupported(&entity(class, keys)).unwrap_or_default();
    for class in [
        "light",
        "func_group",
        "target_speaker",
        "item_botroam",
        "func_train",
    ] {
        assert_eq!(lack(class, &[]), "", "{class}");
    }
    for class in ["target_laser", "weapon_nailgun", "target_starttimer"] {
        assert_eq!(lack(class, &[]), "the class", "{class}");
    }
    assert_eq!(
        lack("func_train", &[("targetname", "a")]),
        "the key `targetname`"
    );
    assert_eq!(lack("item_quad", &[("team", "a")]), "the key `team`");
    assert_eq!(lack("shooter_bfg", &[("spawnflags", "1")]), "");
    assert_eq!(
        lack("shooter_bfg", &[("spawnflags", "3")]),
        "the flags 2 and 4"
    );
}

#[test]
fn a_clock_a_whole_map_or_a_further_class_needs_a_whole_level() {
    let needs = |clock_ms, classes: &[&str]| {
        let mut start = Start::at(REST);
        start.clock_ms = clock_ms;
        let entities: Vec<_> = classes.iter().map(|class| Entity::new(class)).collect();
        needs_whole_level(&Setup::new(&start).with_entities(&entities))
    };
    assert!(!needs(0, &["func_door", "item_quad"]));
    assert!(!needs(
        0,
        &["worldspawn", "trigger_multiple", "target_startTimer"]
    ));
    assert!(needs(1000, &[]));
    assert!(needs(0, &["target_startTimer"]));
    assert!(needs(0, &["worldspawn", "func_plat"]));
    assert!(needs(0, &["worldspawn", "info_player_start"]));
}
