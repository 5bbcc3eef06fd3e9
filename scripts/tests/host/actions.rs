//! Actions go through the engine and the other mods, and hooks can read the level.

use std::sync::Arc;

use strafekit_core::{Command, Target, vec3};

use crate::harness::{
    Game, IDLE, JUMP, bases, both, count, fails, line_fails, line_refused, once, value_of,
};

#[test]
fn a_teleport_from_any_hook_passes_through_other_mods_in_the_same_tick() {
    let shift = "fn on_teleport() { stage.destination.y += 7; print(stage.entity); }";
    for hook in ["command", "timers", "ground_probe", "moved"] {
        let asker = once(
            hook,
            "if player.origin.x == 0 { teleport(vec3(100, 0, 200)); }",
        );
        for mut game in both(&[shift, &asker]) {
            game.tick(IDLE).unwrap();
            assert_eq!([game.number("x"), game.number("y")], [100.0, 7.0], "{hook}");
            assert!(count(&game, "teleport") > 0);
            assert_eq!(game.printed()[0], "0.rhai: tick 2: -1");
        }
    }
}

#[test]
fn an_action_from_on_command_comes_before_the_move_and_a_later_one_after_it() {
    for (hook, x) in [("command", 101.0), ("timers", 100.0)] {
        let asker = once(hook, "teleport(vec3(100, 0, 200), vec3(125, 0, 0));");
        for mut game in both(&[&asker]) {
            game.tick(IDLE).unwrap();
            assert_eq!(game.number("x"), x, "{hook}");
        }
    }
}

#[test]
fn another_mod_can_refuse_an_action() {
    let asker = once(
        "moved",
        "teleport(vec3(9, 9, 99)); throw_player(vec3(9, 9, 999));",
    );
    for mut game in both(&[
        &asker,
        "fn on_teleport() { skip(); } fn on_throw() { skip(); }",
    ]) {
        game.tick(IDLE).unwrap();
        assert_eq!([game.number("x"), game.number("vx")], [0.0, 0.0]);
        assert_eq!(count(&game, "teleport") + count(&game, "jump_pad"), 0);
    }
}

#[test]
fn a_teleport_turns_the_view_only_if_it_is_given_one() {
    let report = |field| format!("fn on_command() {{ print(player.{field}); }}");
    for (view, yaw) in [("", "0.0"), (", 0, 90", "90.0")] {
        let asker = once(
            "moved",
            &format!("teleport(vec3(0, 0, 99), vec3(0, 0, 0){view});"),
        );
        for (base, field) in bases().into_iter().zip(["view_yaw", "yaw"]) {
            let mut game = Game::over(base, &[&asker, &report(field)], &[], &[]).unwrap();
            (0..3).for_each(|_| game.tick(IDLE).unwrap());
            assert_eq!(game.printed()[2], format!("1.rhai: tick 3: {yaw}"));
        }
    }
}

#[test]
fn a_teleport_onto_another_quake_3_player_is_a_telefrag() {
    let asker = "fn on_jump() { teleport(vec3(200, 0, 25)); }";
    let victim = [Target::new(vec3(200.0, 0.0, 24.125), 100)];
    let mut game = Game::over(Arc::new(strafekit_vq3::ruleset()), &[asker], &[], &victim).unwrap();
    game.tick(JUMP).unwrap();
    assert_eq!(count(&game, "death"), 1);
}

/// GoldSrc snaps a player who rises at up to 180 back onto the ground.
#[test]
fn a_throw_at_any_upward_speed_takes_a_player_off_the_ground() {
    for hook in ["command", "moved"] {
        for speed in [60, 179, 181, 186, 190, 400] {
            for mut game in both(&[&once(hook, &format!("throw_player(vec3(50, 0, {speed}));"))]) {
                let floor = game.number("z");
                (0..5).for_each(|_| game.tick(IDLE).unwrap());
                assert_eq!(game.number("on_ground"), 0.0, "{hook} {speed}");
                assert_eq!(game.number("vx"), 50.0, "{hook} {speed}");
                assert!(game.number("z") > floor + 1.0, "{hook} {speed}");
            }
        }
    }
}

#[test]
fn actions_keep_their_order_and_a_push_adds() {
    let asker = once(
        "moved",
        "throw_player(vec3(50, 0, 300)); push_player(vec3(5, 0, 0));",
    );
    for mut game in both(&[&asker]) {
        game.tick(IDLE).unwrap();
        assert_eq!([game.number("vx"), game.number("vz")], [55.0, 300.0]);
        assert_eq!(count(&game, "jump_pad"), 2);
    }
}

#[test]
fn damage_passes_through_other_mods() {
    let double = "fn on_damage() { if stage.cause == \"mod\" { stage.amount *= 2; } }";
    for mut game in both(&[&once("moved", "damage_player(15);"), double]) {
        let health = game.number("health");
        game.tick(IDLE).unwrap();
        assert_eq!(game.number("health"), health - 30.0);
        assert_eq!(count(&game, "damage"), 1);
    }
    line_fails("damage_player(0); damage_player(-1);", "not -1");
    line_fails("damage_player(1 / 2);", "`to_int`");
}

#[test]
fn hooks_that_ask_for_each_others_actions_end_in_an_error() {
    let circle = "fn on_jump() { push_player(vec3(0, 0, 1)); }\n\
        fn on_throw() { push_player(vec3(0, 0, 1)); }";
    fails(
        circle,
        "0.rhai:2: more than 256 actions on one player in one tick",
    );
}

#[test]
fn the_clock_is_part_of_the_state() {
    let games = both(&["fn on_timers() { print(clock_ms()); }"]);
    for (mut game, line) in games
        .into_iter()
        .zip(["0.rhai: tick 2: 16", "0.rhai: tick 2: 1016"])
    {
        let saved = game.simulation.fork();
        game.tick(IDLE).unwrap();
        game.simulation.restore(&*saved).unwrap();
        game.tick(IDLE).unwrap();
        assert_eq!(game.printed()[1..], [line; 2]);
    }
}

#[test]
fn no_entity_has_no_keys_and_any_other_number_must_be_an_entity() {
    assert_eq!(
        value_of("entity_number(find_entity(\"gone\"), \"speed\")"),
        "0.0"
    );
    line_fails("print(entity_class(3));", "there is no entity 3");
}

#[test]
fn a_scripts_own_function_hides_one_of_these() {
    let own = "fn teleport(to) { player.origin = to; }\n\
        fn clock_ms() { print(\"own\"); }\n\
        fn on_moved() { teleport(vec3(5, 0, 99)); clock_ms(); }";
    for game in both(&[own]) {
        assert_eq!((game.number("x"), count(&game, "teleport")), (5.0, 0));
        assert_eq!(game.printed(), ["0.rhai: tick 1: own"]);
    }
}

#[test]
fn a_jump_from_on_command_is_the_jump_of_the_key() {
    let asked = both(&[
        &once("command", "jump();"),
        "fn on_jump() { stage.launch.z += 30; }",
    ]);
    let pressed = both(&["fn on_jump() { stage.launch.z += 30; }"]);
    for (mut asked, mut pressed) in asked.into_iter().zip(pressed) {
        asked.tick(IDLE).unwrap();
        pressed.tick(JUMP).unwrap();
        assert_eq!(count(&asked, "jump"), 1);
        for column in ["z", "vz"] {
            assert_eq!(asked.number(column), pressed.number(column));
        }
    }
}

#[test]
fn a_blast_pushes_and_hurts_through_other_mods() {
    let asker = "fn on_moved() { explode(player.origin, 100, 120); }";
    let mut game = Game::new(&[asker, "fn on_splash() { stage.amount = 40; }"]).unwrap();
    let health = game.number("health");
    game.tick(IDLE).unwrap();
    assert_eq!(count(&game, "explosion"), 1);
    // Each point pushes by 5, and one's own blast costs half.
    assert_eq!(game.number("vz"), 200.0);
    assert_eq!(game.number("health"), health - 20.0);
}

#[test]
fn a_fired_projectile_passes_through_on_launch_and_ends_by_its_fuse() {
    let asker = once(
        "moved",
        "fire_projectile(\"rocket\", vec3(0, 0, 500), vec3(0, 0, 9));",
    );
    let fuse = "fn on_launch() { print(stage.fired_by); stage.fuse_ms = 80; }";
    let mut game = Game::new(&[&asker, fuse]).unwrap();
    let explodes = |_: &i32| {
        game.tick(IDLE).unwrap();
        count(&game, "explosion") == 1
    };
    // It is fired at 16 ms, so the fuse runs out at 96.
    assert_eq!((1..99).find(explodes), Some(12));
    assert_eq!(game.printed(), ["1.rhai: tick 2: rocket"]);
    line_refused(
        "fire_projectile(\"railgun\", player.origin, vec3(1, 0, 0));",
        "unknown projectile `railgun`",
    );
    line_fails(
        "fire_projectile(\"rocket\", player.origin, vec3(0, 0, 0));",
        "needs a direction",
    );
}

#[test]
fn a_player_spawns_once_a_life() {
    let watch = "fn on_spawn() { print(stage.first); }";
    let [mut quake3, mut goldsrc] = both(&[watch, &once("moved", "damage_player(130);")]);
    let attack = Command {
        attack: true,
        ..IDLE
    };
    for _ in 0..250 {
        quake3.tick(attack).unwrap();
        goldsrc.tick(attack).unwrap();
    }
    assert_eq!(goldsrc.printed(), ["0.rhai: tick 1: true"]);
    let [first, second] = &quake3.printed()[..] else {
        panic!("{:?}", quake3.printed());
    };
    assert!(first.ends_with("tick 1: true") && second.ends_with("false"));
}
