//! The rules of DeFRaG's entities that no recording reaches.

use strafekit_vq3::*;

use crate::game::*;

const GO: (&str, &str) = ("targetname", "go");

fn defrag() -> Scene {
    Scene::new().set("g_defrag", 1)
}

/// A level in which the start fires the name `go` on every tick.
fn fired_every_tick() -> Scene {
    let keys = [("target", "go"), ("wait", "0.001")];
    defrag().with_box("trigger_multiple", REST - 8.0, REST + 8.0, &keys)
}

fn score(game: &Game, who: usize) -> i32 {
    game.server.state().runs().nth(who).unwrap().score
}

#[test]
fn its_classes_are_an_error_among_the_base_games_objects_and_left_out_of_its_maps() {
    let refusal = Scene::new().with("target_init", &[]).try_begin().err();
    assert!(refusal.unwrap().to_string().contains("g_defrag"));
    let map = Scene::new().with("worldspawn", &[]).with_starter();
    let game = map.with("target_init", &[GO]).after(1, idle());
    assert_eq!(game.player(0).health, 100);
}

#[test]
fn a_loop_of_targets_goes_round_once_a_frame() {
    let scene = (fired_every_tick())
        .with("target_relay", &[GO, ("target", "back")])
        .with("target_relay", &[("targetname", "back"), ("target", "go")])
        .with("target_score", &[("targetname", "back")]);
    assert_eq!(score(&scene.after(3, idle()), 0), 3);
}

#[test]
fn each_player_has_its_own_turn_at_a_trigger_and_an_item() {
    let scene = defrag()
        .target(REST.with_x(32.0), 100)
        .with_box(
            "trigger_multiple",
            REST - 64.0,
            REST + 64.0,
            &[("target", "go"), ("wait", "-1")],
        )
        .with("target_score", &[GO])
        .with("item_armor_combat", &[("origin", "16 0 30")]);
    let game = scene.after(5, idle());
    let outcome = |who| (score(&game, who), game.player(who).armor);
    assert_eq!([0, 1].map(outcome), [(1, 50); 2]);
}

#[test]
fn a_manager_that_names_nothing_usable_works_once() {
    let points = |class| {
        let entries = [GO, ("target01", "0:point"), ("target07", "0:other")];
        let scene = fired_every_tick()
            .with("target_multimanager", &entries)
            .with("target_score", &[("targetname", "point")])
            .with(class, &[("targetname", "other")]);
        score(&scene.after(4, idle()), 0)
    };
    assert_eq!(["target_print", "target_position"].map(points), [4, 1]);
}

#[test]
fn a_managers_flags_add_its_wait_to_each_entry_or_space_them_by_it() {
    let ticks = |flags| {
        let entries = [("target03", "point"), ("target09", "0.5:point")];
        let keys = [
            GO,
            ("wait", "2"),
            ("spawnflags", flags),
            entries[0],
            entries[1],
        ];
        let scene = (defrag().with_starter())
            .with("target_multimanager", &keys)
            .with("target_score", &[("targetname", "point")]);
        let (mut game, tenth) = (scene.after(1, idle()), command(|it| it.msec = 100));
        let scoring = (1..50).filter(|_| {
            let before = score(&game, 0);
            game.play(1, tenth);
            score(&game, 0) > before
        });
        scoring.collect::<Vec<_>>()
    };
    assert_eq!(["0", "4", "8"].map(ticks), [[5, 20], [20, 25], [20, 45]]);
}

#[test]
fn a_respawn_cancels_the_delays_and_shots_that_the_player_set_off() {
    let outcome = |press: Command| {
        let shooter = [GO, ("origin", "0 0 900"), ("angle", "-1")];
        let scene = (defrag().with_starter())
            .with("target_kill", &[GO])
            .with("target_delay", &[GO, ("target", "point")])
            .with("target_multimanager", &[GO, ("target01", "point")])
            .with("target_score", &[("targetname", "point")])
            .with("shooter_rocket", &shooter)
            .with("info_player_deathmatch", &[("origin", "500 0 24")]);
        let mut game = scene.after(40, idle());
        game.play(1, press);
        game.play(100, idle());
        (score(&game, 0), game.server.state().projectiles().count())
    };
    assert_eq!([idle(), attack()].map(outcome), [(2, 1), (0, 0)]);
}

#[test]
fn the_33rd_checkpoint_counts_as_the_first() {
    let passed = |checkpoints| {
        let scene = fired_every_tick().with("target_startTimer", &[GO]);
        let scene = (0..checkpoints).fold(scene, |it, _| it.with("target_checkpoint", &[GO]));
        column(&scene.after(2, idle()), "checkpoints")
    };
    assert_eq!(
        [31, 33].map(passed),
        [31, 32].map(|count| Some(Value::Int(count)))
    );
}

#[test]
fn a_mover_marked_notdefrag_only_marks_its_place() {
    let keys = [
        ("targetname", "exit"),
        ("origin", "300 0 50"),
        ("notdefrag", "1"),
    ];
    let scene = (defrag().with_starter())
        .with("target_teleporter", &[GO, ("target", "exit")])
        .with_box("func_door", Vec3::splat(-99.0), Vec3::splat(99.0), &keys);
    let mut game = scene.after(1, idle());
    assert_eq!(game.player(0).origin, vec3(300.0, 0.0, 51.0));
    assert!(game.play(1, idle()).origin.x > 300.0);
    assert_eq!(column(&game, "m1_x"), None);
}
