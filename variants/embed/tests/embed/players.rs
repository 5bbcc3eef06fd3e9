//! Input, what a game sees of its players, and what it changes while they play.

use strafekit_core::{Start, Target, Vec3};
use strafekit_embed::{Axis, Command, Error, Event, Game, Input, Level, Physics, Player, Snapshot};
use strafekit_embed::{Space, Spawn, Value, Weapon};

use crate::harness::*;

fn speed(game: &Game, player: usize) -> f32 {
    let [x, y, _] = game.player(player).unwrap().pose.velocity;
    x.hypot(y)
}

#[test]
fn its_types_are_send_and_sync() {
    fn shared<T: Send + Sync>() {}
    shared::<(Game, Snapshot, Level, Physics, Input, Player, Event, Error)>();
}

#[test]
fn a_space_changes_the_numbers_that_a_game_sees_and_no_bit_of_the_state() {
    let odd = Space::new(Axis::MinusY, Axis::Z, Axis::MinusX, 4.0).unwrap();
    let input = [Some(Input::new([1.0, 0.0], 0.0, 0.0))];
    let played = [Space::MAP, Space::GODOT, Space::UNITY, odd].map(|space| {
        let mut game = Game::new(&physics("vq3"), &floor(space), &[Spawn::at([0.0; 3])]).unwrap();
        hold(&mut game, 125, &input);
        game
    });
    let poses = played.each_ref().map(|it| it.player(0).unwrap().pose);
    // 320 map units a second to the right, looking forward, with the eyes 50.125 up.
    assert_eq!(
        poses.map(|it| it.velocity),
        [
            [0.0, -320.0, 0.0],
            [10.0, 0.0, 0.0],
            [10.0, 0.0, 0.0],
            [0.0, 0.0, 80.0]
        ]
    );
    assert_eq!(
        poses.map(|it| it.look),
        [
            [1.0, 0.0, 0.0],
            [0.0, 0.0, -1.0],
            [0.0, 0.0, 1.0],
            [0.0, -1.0, 0.0]
        ]
    );
    assert!((poses[1].eyes[1] - 50.125 / 32.0).abs() < 1e-3);
    assert!(
        played
            .iter()
            .all(|it| it.state_hash() == played[0].state_hash())
    );
    assert_refused(
        Space::new(Axis::X, Axis::MinusX, Axis::Z, 1.0),
        "different axes",
    );
    assert_refused(Space::new(Axis::X, Axis::Y, Axis::Z, 0.0), "above 0");
}

#[test]
fn a_sticks_tilt_is_the_share_of_the_top_speed_in_any_direction() {
    let diagonal = 0.5_f32.sqrt();
    for (name, top) in [("vq3", 320.0), ("goldsrc-kz", 250.0)] {
        for (stick, share) in [
            ([0.0, 1.0], 1.0),
            ([1.0, 1.0], 1.0),
            ([diagonal; 2], 1.0),
            ([0.45, -0.6], 0.75),
            ([0.0, 9.0], 1.0),
        ] {
            let mut game = on_floor(&physics(name), 1);
            hold(&mut game, 200, &[Some(Input::new(stick, 0.0, 0.0))]);
            assert!(
                (speed(&game, 0) - top * share).abs() < 3.0,
                "{name} {stick:?}: {}",
                speed(&game, 0)
            );
        }
    }
}

#[test]
fn keys_on_a_stick_replay_a_recording() {
    for (name, level, recording, feet) in [
        (
            "vq3",
            "q3_lab",
            "vq3/lab/stairs-teleporter.csv",
            [-720.5, 760.25, 0.0],
        ),
        (
            "goldsrc-kz",
            "kz_lab",
            "goldsrc-kz/movement/prestrafe.csv",
            [0.0; 3],
        ),
    ] {
        let mut game = Game::new(&physics(name), &map(level), &[Spawn::at(feet)]).unwrap();
        for Row {
            command, origin, ..
        } in rows(recording)
        {
            let key = |it: f32| if it == 0.0 { 0.0 } else { it.signum() };
            let mut input = Input::new(
                [command.right, command.forward].map(key),
                command.yaw,
                command.pitch,
            );
            (input.jump, input.duck) = (
                command.jump || command.up > 0.0,
                command.duck || command.up < 0.0,
            );
            game.step(command.msec as u8, &[Some(input)]).unwrap();
            assert_eq!(game.player(0).unwrap().origin, origin, "{recording}");
        }
    }
}

#[test]
fn the_feet_rest_on_the_floor_standing_or_ducked() {
    let mut duck = Input::default();
    duck.duck = true;
    for (name, heights) in [("vq3", [56.0, 40.0]), ("half-life", [72.0, 36.0])] {
        let mut game = on_floor(&physics(name), 1);
        for (input, height) in [None, Some(duck)].into_iter().zip(heights) {
            hold(&mut game, 100, &[input]);
            let player = game.player(0).unwrap();
            assert!(
                player.on_ground && player.pose.feet[2].abs() < 0.01,
                "{player:?}"
            );
            assert_eq!(player.height, height);
        }
    }
}

#[test]
fn a_pose_between_ticks_is_on_the_way_and_turns_the_short_way_round() {
    let mut game = on_floor(&physics("goldsrc-kz"), 1);
    hold(&mut game, 50, &[Some(Input::new([0.0, 1.0], 350.0, 0.0))]);
    let before = game.player(0).unwrap().pose;
    hold(&mut game, 1, &[Some(Input::new([0.0, 1.0], 10.0, 20.0))]);
    let (after, middle) = (game.player(0).unwrap().pose, game.between(0, 0.5).unwrap());
    assert_eq!(game.between(0, 1.0).unwrap(), after);
    assert!(after.feet[0] - before.feet[0] > 2.0);
    assert!((middle.feet[0] - (before.feet[0] + after.feet[0]) / 2.0).abs() < 1e-3);
    assert_eq!((middle.yaw, middle.pitch), (0.0, 10.0));

    game.set_feet(0, [500.0, 0.0, 0.0]).unwrap();
    assert_eq!(game.between(0, 0.0).unwrap().feet, [500.0, 0.0, 0.0]);
    assert_refused(game.between(0, 1.5), "from 0 to 1");
}

#[test]
fn under_both_engines_a_teleport_cuts_and_turns_the_view_for_good() {
    const TURNS: &str = "fn on_jump() { teleport(vec3(900, 0, 100), vec3(0, 0, 0), 0, 90); }";
    for name in ["vq3", "goldsrc-kz"] {
        let mut game = on_floor(&physics(name).with_script("turns.rhai", TURNS).unwrap(), 1);
        hold(&mut game, 2, &[]);
        assert!(hold(&mut game, 1, &[jump()]).contains(&"teleport".to_owned()));
        assert_eq!(game.between(0, 0.0).unwrap().feet[0], 900.0);
        hold(&mut game, 1, &[Some(Input::new([0.0; 2], 45.0, 0.0))]);
        assert_eq!(game.player(0).unwrap().pose.yaw, 135.0, "{name}");
    }
}

#[test]
fn a_player_without_input_keeps_its_view_falls_and_holds_nobody_up() {
    for name in RULESETS {
        let spawns = [Spawn::at([0.0, 0.0, 100.0]), Spawn::at([0.0, 64.0, 0.0])];
        let mut game = Game::new(&physics(name), &floor(Space::MAP), &spawns).unwrap();
        hold(&mut game, 1, &[Some(Input::new([0.0; 2], 90.0, 0.0))]);
        hold(&mut game, 125, &[None, forward()]);
        let idle = game.player(0).unwrap();
        assert_eq!((idle.on_ground, idle.pose.yaw), (true, 90.0), "{name}");
        assert!(speed(&game, 1) >= 250.0, "{name}");
    }
}

#[test]
fn in_the_core_too_a_first_player_without_a_command_holds_nobody_up() {
    let mut start = Start::at(Vec3::ZERO);
    start.targets.push(Target::new(Vec3::X * 100.0, 100));
    let engine = strafekit_embed::Engine::Quake3;
    let mut world = strafekit_core::Level::from_brushes(engine, &[], &[])
        .unwrap()
        .world();
    let setup = strafekit_core::Setup::new(&start);
    let mut game = strafekit_builtin::named("vq3")
        .unwrap()
        .start(&mut *world, &setup)
        .unwrap();
    let commands = [
        Command::default(),
        Command {
            msec: 8,
            ..Command::default()
        },
    ];
    game.tick(&mut *world, &commands, &mut strafekit_core::NoHooks)
        .unwrap();
    assert_eq!(game.server().unwrap().outline(1).unwrap().velocity.z, -6.0);
}

#[test]
fn a_further_player_replays_a_rocket_recording_as_the_first_does() {
    let mut rocketeer = Spawn::at([-140.5, 215.75, 0.0]);
    (rocketeer.weapon, rocketeer.god) = (Weapon::Rocket, true);
    let spawns = [Spawn::at([-720.5, 760.25, 0.0]), rocketeer];
    let mut game = Game::new(&physics("vq3"), &map("q3_lab"), &spawns).unwrap();
    game.give_weapon(1, Weapon::Rocket, 10).unwrap();
    let mut shots = 0;
    for row in rows("vq3/lab/arch-pipe-rockets.csv") {
        game.step_commands(&[Command::default(), row.command])
            .unwrap();
        let player = game.player(1).unwrap();
        assert_eq!(
            (player.origin, player.pose.velocity),
            (row.origin, row.velocity)
        );
        shots += game
            .events()
            .iter()
            .filter(|it| it.name() == "shot" && it.player == 1)
            .count();
        assert!(game.projectiles().iter().all(|it| it.player == 1));
    }
    assert!(shots > 0);
    assert_eq!(game.ammo(1, Weapon::Rocket), Ok(Some(10 - shots as i32)));
    assert_eq!(game.ammo(0, Weapon::Rocket), Ok(None));
}

#[test]
fn each_player_has_its_own_fields_variables_cvars_and_buttons() {
    for name in RULESETS {
        let dashing = with_air_jump(name).with_mod("dash").unwrap();
        let mut game = on_floor(&dashing, 3);
        game.set_cvar(Some(2), "sv_dash", "500").unwrap();
        game.set_field(1, "health", "42").unwrap();
        for input in [None, None, jump(), None, None, jump()] {
            hold(&mut game, 1, &[None, input]);
        }
        assert!(
            game.events()
                .iter()
                .any(|it| (it.name(), it.player) == ("air_jump", 1)),
            "{name}"
        );
        let of_all = |field| [0, 1, 2].map(|player| game.field(player, field).unwrap());
        assert_eq!(of_all("air_jumps_used"), [0.0, 1.0, 0.0].map(Value::Number));
        assert_eq!(of_all("health"), [100.0, 42.0, 100.0].map(Value::Number));

        [0, 2]
            .into_iter()
            .for_each(|player| game.give(player, "dash").unwrap());
        hold(&mut game, 1, &[]);
        assert!(speed(&game, 0) == 0.0 && speed(&game, 2) > 400.0, "{name}");
    }
}

#[test]
fn a_respawn_is_a_new_life_for_one_player() {
    for name in RULESETS {
        let mut game = on_floor(&physics(name), 2);
        game.set_field(1, "health", "0").unwrap();
        hold(&mut game, 50, &[forward(), forward()]);
        game.respawn(1, &Spawn::at([0.0, -500.0, 0.0])).unwrap();
        hold(&mut game, 100, &[None, forward()]);
        let player = game.player(1).unwrap();
        assert_eq!((player.health, player.pose.feet[1]), (100, -500.0));
        assert!(speed(&game, 1) >= 250.0);
    }
}

#[test]
fn adding_a_mod_that_is_off_changes_no_bit_of_a_recording() {
    for (name, level, recording, feet) in [
        (
            "vq3",
            "q3_lab",
            "vq3/lab/arch-pipe-rockets.csv",
            [-140.5, 215.75, 0.0],
        ),
        (
            "goldsrc-kz",
            "kz_works",
            "goldsrc-kz/entities/random-04.csv",
            [-2882.9307, 2616.033, 113.96875],
        ),
    ] {
        let both = [physics(name), physics(name).with_mod("air-jump").unwrap()];
        let mut spawn = Spawn::at(feet);
        (spawn.weapon, spawn.god) = (Weapon::Rocket, true);
        let mut game = Game::new(&both[0], &map(level), &[spawn]).unwrap();
        for (tick, row) in rows(recording).into_iter().enumerate() {
            if tick % 23 == 0 {
                game.set_physics(&both[tick % 2]).unwrap();
            }
            game.step_commands(&[row.command]).unwrap();
            assert_eq!(
                game.player(0).unwrap().origin,
                row.origin,
                "{recording}, tick {tick}"
            );
        }
    }
}

#[test]
fn players_go_on_from_where_they_are_under_any_other_ruleset() {
    let tops = [320.0, 320.0, 250.0, 320.0];
    let running = [Some(Input::new([0.0, 1.0], 180.0, 0.0)); 2];
    for from in RULESETS {
        for (to, top) in RULESETS.into_iter().zip(tops) {
            let mut game = on_floor(&with_air_jump(from), 2);
            hold(&mut game, 50, &running);
            game.set_field(1, "air_jumps_used", "1").unwrap();
            let (before, keeps_engine) = (
                game.player(1).unwrap().pose,
                physics(from).engine() == physics(to).engine(),
            );
            game.set_physics(&with_air_jump(to)).unwrap();
            let after = game.player(1).unwrap().pose;
            assert_eq!(after.velocity, before.velocity);
            assert!(
                Vec3::from(after.feet).distance(before.feet.into()) < 1e-3,
                "{from} to {to}"
            );
            assert!(
                (after.yaw - before.yaw).abs() % 360.0 == 0.0,
                "{from} to {to}"
            );
            assert_eq!(
                game.field(1, "air_jumps_used"),
                Ok(Value::Number(keeps_engine.into()))
            );
            hold(&mut game, 150, &running);
            assert!(
                (game.player(1).unwrap().pose.velocity[0] + top).abs() < 1.0,
                "{from} to {to}"
            );
        }
    }
}

#[test]
fn a_map_spawns_again_for_cpm_and_refuses_the_other_engine() {
    let level = map("q3_lab");
    let mut game = Game::new(
        &physics("vq3"),
        &level,
        &[Spawn::at(level.spawn_points()[0].0)],
    )
    .unwrap();
    hold(&mut game, 20, &[forward()]);
    let before = game.player(0).unwrap();
    assert_refused(
        game.set_physics(&physics("half-life")),
        "q3_lab is a level for quake3",
    );
    game.set_physics(&physics("cpm")).unwrap();
    assert_eq!((game.player(0).unwrap(), game.time_ms()), (before, 160));
    hold(&mut game, 1, &[forward()]);
    assert_ne!(game.player(0).unwrap().origin, before.origin);
}

#[test]
fn slips_are_named_and_change_nothing() {
    assert_refused(Physics::named("vq4"), "vq3");
    assert_refused(physics("vq3").with_mod("airjump"), "air-jump");
    assert_refused(physics("vq3").with_cvar("g_gravity", "-1"), "out of range");
    assert_refused(
        physics("vq3").with_script("mine.rhai", "\nfn on_jump( {"),
        "mine.rhai:2",
    );
    assert_refused(
        Physics::from_script("mine.rhai", "fn on_jump() {}"),
        "this is a mod",
    );
    assert_refused(
        Game::new(&physics("vq3"), &floor(Space::MAP), &[]),
        "needs a player",
    );

    let mut game = on_floor(&physics("goldsrc-kz"), 2);
    let before = game.state_hash();
    assert_refused(game.step(0, &[]), "at least 1 ms");
    assert_refused(game.step(10, &[None; 3]), "3 inputs for 2 players");
    assert_refused(
        game.step(
            10,
            &[forward(), Some(Input::new([f32::NAN, 0.0], 0.0, 0.0))],
        ),
        "finite",
    );
    assert_refused(game.player(2), "no player 2");
    assert_refused(game.set_field(0, "helth", "1"), "health");
    assert_refused(game.set_cvar(Some(2), "sv_gravity", "1"), "no player 2");
    assert_refused(game.give_weapon(0, Weapon::Rocket, 1), "only Quake 3");
    assert_refused(game.set_velocity(0, [f32::INFINITY; 3]), "finite");
    assert_eq!(game.state_hash(), before);
}

#[test]
fn a_rulesets_script_brings_its_start_and_the_mods_that_it_requires() {
    const ARENA: &str = r#"ruleset("arena", "vq3"); require("dash"); set_start("health", 150); set_start("weapon", "plasma");"#;
    let arena = Physics::from_script("arena.rhai", ARENA).unwrap();
    let mut game = on_floor(&arena.with_cvar("sv_dash", "500").unwrap(), 2);
    let second = game.player(1).unwrap();
    assert_eq!((second.health, second.weapon), (150, Weapon::Plasma));
    hold(&mut game, 2, &[]);
    game.give(1, "dash").unwrap();
    assert!(hold(&mut game, 1, &[]).contains(&"dash".to_owned()));
}

#[test]
fn a_mods_projectile_is_shown_and_saved_under_both_engines() {
    for name in ["vq3", "goldsrc-kz"] {
        let sticky = physics(name)
            .with_mod("sticky")
            .unwrap()
            .with_cvar("g_sticky_ms", "500")
            .unwrap();
        let [mut game, mut loaded] = [(); 2].map(|()| on_floor(&sticky, 2));
        game.give(1, "sticky").unwrap();
        hold(&mut game, 5, &[]);
        loaded.load(&game.save().unwrap()).unwrap();
        let [bomb] = loaded.projectiles()[..] else {
            panic!("{name}: {:?}", loaded.projectiles());
        };
        assert_eq!(
            (bomb.name(), bomb.player, bomb.position[1]),
            ("bomb", 1, 64.0)
        );
        assert!(hold(&mut loaded, 200, &[]).contains(&"explosion".to_owned()));
    }
}

#[test]
fn a_mod_that_gives_a_maps_entities_a_meaning_can_join_a_game() {
    for (name, level, class) in [
        ("vq3", "q3_lab", "info_player_deathmatch"),
        ("goldsrc-kz", "kz_works", "info_player_start"),
    ] {
        // The map's spawn point becomes an entity that only the mod knows.
        let own_class = class.replace("player", "marker");
        let mut bytes = std::fs::read(recorded(&format!("maps/{level}.bsp"))).unwrap();
        let place = bytes
            .windows(class.len())
            .position(|it| it == class.as_bytes())
            .unwrap();
        bytes[place..][..class.len()].copy_from_slice(own_class.as_bytes());
        let marked = Level::from_bsp(level, Space::MAP, &bytes).unwrap();
        let text = format!(r#"entity("{own_class}", "point", #{{}}, "A mark.");"#);

        let spawn = Spawn::at(map(level).spawn_points()[0].0);
        let mut game = Game::new(&physics(name), &marked, &[spawn]).unwrap();
        hold(&mut game, 20, &[forward()]);
        let before = game.player(0).unwrap();
        game.set_physics(&physics(name).with_script("marks.rhai", &text).unwrap())
            .unwrap();
        assert_eq!(game.player(0).unwrap(), before);
        hold(&mut game, 20, &[forward()]);
        assert_ne!(game.player(0).unwrap().origin, before.origin);
    }
}
