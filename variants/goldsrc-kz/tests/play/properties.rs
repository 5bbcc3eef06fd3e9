//! What holds for any input.

use fastrand::Rng;
use strafekit_core::Ruleset;
use strafekit_goldsrc_kz::*;

use crate::game::*;
use crate::map_file;

const ODD_NUMBERS: [f32; 10] = [
    f32::NAN,
    f32::INFINITY,
    f32::NEG_INFINITY,
    f32::MAX,
    f32::MIN,
    1e-40,
    0.0,
    -1.0,
    1e9,
    -1e5,
];

/// A small closed room with one of everything.
fn playground() -> (Map, Vec<Entity>) {
    let walls = (0..6).map(|side| {
        let (mut min, mut max) = ([-420.0, -420.0, -20.0], [420.0, 420.0, 320.0]);
        match side / 2 {
            axis if side % 2 == 0 => max[axis] = min[axis] + 20.0,
            axis => min[axis] = max[axis] - 20.0,
        }
        cuboid(min, max)
    });
    let ramp = cut(
        cuboid([200.0, -400.0, 0.0], [400.0, 0.0, 200.0]),
        [-1.0, 0.3, 1.0],
        [250.0, 0.0, 0.0],
    );
    let pool = filled(
        Contents::CURRENT_EAST,
        cuboid([-400.0, -400.0, 0.0], [-250.0, 0.0, 60.0]),
    );
    let entities = [
        Entity::new("func_wall"),
        Entity::new("func_ladder"),
        Entity::new("func_water").with("skin", "-3"),
        Entity::new("func_conveyor"),
        Entity::new("func_rotating")
            .with("angles", "10 20 30")
            .with("spawnflags", "1")
            .with("speed", "40"),
        Entity::new("func_door")
            .with("angle", "-1")
            .with("wait", "0.2")
            .with("target", "spot")
            .with("delay", "0.3"),
        Entity::new("func_plat"),
        Entity::new("func_friction").with("modifier", "50"),
        Entity::new("trigger_gravity").with("gravity", "0.7"),
        Entity::new("trigger_push").with("angles", "-45 200 0"),
        Entity::new("trigger_push").with("spawnflags", "1"),
        Entity::new("trigger_teleport").with("target", "spot"),
    ];
    let places = (0..entities.len()).map(|n| {
        format!(
            "{} {} 0",
            n as i32 % 4 * 180 - 300,
            n as i32 / 4 * 250 - 200
        )
    });
    let placed = entities.into_iter().zip(places);
    let placed = placed.map(|(entity, place)| entity.with("model", "*1").with("origin", &place));
    let spot = Entity::new("info_target").with("targetname", "spot");
    let model = vec![cuboid([-40.0, -40.0, 0.0], [40.0, 40.0, 40.0])];
    let map = Map::from_brushes(&walls.chain([ramp, pool]).collect::<Vec<_>>(), &[model]);
    (map.unwrap(), placed.chain([spot]).collect())
}

fn worlds() -> [(Map, Vec<Entity>); 2] {
    let blocks = Map::from_bsp(&map_file("kz_blocks")).unwrap();
    let entities = blocks.entities().to_vec();
    [playground(), (blocks, entities)]
}

fn any_place(rng: &mut Rng) -> Vec3 {
    vec3(rng.f32() - 0.5, rng.f32() - 0.5, rng.f32() * 0.3) * 800.0
}

/// Commands as a player gives them: each held for a while.
fn some_play(rng: &mut Rng) -> Vec<Command> {
    let spells = (0..20).flat_map(|_| {
        let mut key = || rng.choice([-250.0, 0.0, 250.0]).unwrap();
        let command = Command {
            forward: key(),
            right: key(),
            msec: rng.choice([1, 10, 10, 10, 33, 120]).unwrap(),
            pitch: rng.f32() * 178.0 - 89.0,
            yaw: rng.f32() * 360.0,
            jump: rng.u8(..4) == 0,
            duck: rng.u8(..4) == 0,
            ..idle()
        };
        vec![command; rng.usize(1..20)]
    });
    spells.collect()
}

/// The state and events, to the bit: the shortest decimal of an `f32` is its own.
fn portrait(server: &Server) -> String {
    format!("{:?} {:?}", server.state(), server.events())
}

#[test]
fn a_restored_state_replays_to_the_same_bits() {
    let mut rng = Rng::with_seed(6);
    for (map, entities) in worlds() {
        for _ in 0..40 {
            let mut game = Game::on(map.clone(), &entities, any_place(&mut rng)).unwrap();
            let replay = |game: &mut Game, commands: &[Command]| {
                commands
                    .iter()
                    .for_each(|&command| _ = game.play(command, 1));
                portrait(&game.server)
            };
            replay(&mut game, &some_play(&mut rng));
            let (saved, commands) = (*game.server.state(), some_play(&mut rng));
            let first = replay(&mut game, &commands);
            replay(&mut game, &some_play(&mut rng));
            game.server.restore(&saved).unwrap();
            assert_eq!(replay(&mut game, &commands), first);
        }
    }
}

/// In the yard of `kz_works`, which has one of nearly every mover and trigger.
#[test]
fn rolling_back_among_movers_replays_to_the_same_bits() {
    let mut rng = Rng::with_seed(13);
    let map = Map::from_bsp(&map_file("kz_works")).unwrap();
    let (mut movements, mut rides) = (0, 0);
    for _ in 0..12 {
        let start = vec3(-2880.0, 2880.0, 150.0) + any_place(&mut rng) * 0.8;
        let mut game = Game::on(map.clone(), map.entities(), start).unwrap();
        game.server.player_mut().god = true;
        let saves = [(); 3].map(|()| {
            let (saved, commands) = (*game.server.state(), some_play(&mut rng));
            let mut clone = game.server.clone();
            for &command in &commands {
                let before = *game.server.player();
                let after = game.play(command, 1);
                rides += usize::from(after.velocity == Vec3::ZERO && after.origin != before.origin);
                clone.discard_scratch();
                clone.tick(&mut game.world, &[command]).unwrap();
            }
            assert_eq!(portrait(&clone), portrait(&game.server));
            (saved, commands, portrait(&game.server))
        });
        for (saved, commands, end) in saves.iter().rev() {
            game.server.restore(saved).unwrap();
            assert_eq!(game.server.state(), saved);
            commands.iter().for_each(|&it| _ = game.play(it, 1));
            assert_eq!(&portrait(&game.server), end);
        }
        movements += game.all(EventKind::Mover).len();
    }
    assert!(movements > 100 && rides > 10, "{movements}, {rides}");
}

#[test]
fn discarding_the_scratch_and_the_collider_changes_no_bit() {
    let mut rng = Rng::with_seed(7);
    for (map, entities) in worlds() {
        for _ in 0..40 {
            let mut game = Game::on(map.clone(), &entities, any_place(&mut rng)).unwrap();
            let mut forgetful = game.server.clone();
            for command in some_play(&mut rng) {
                game.play(command, 1);
                forgetful.discard_scratch();
                forgetful
                    .tick(&mut Collider::new(game.world.map().clone()), &[command])
                    .unwrap();
                assert_eq!(portrait(&forgetful), portrait(&game.server));
            }
        }
    }
}

/// Now and then replaces a number with one that no game would have.
fn spoil(number: &mut f32, rng: &mut Rng) {
    if rng.u8(..12) == 0 {
        *number = rng.choice(ODD_NUMBERS).unwrap();
    }
}

fn spoil_command(command: &mut Command, rng: &mut Rng) {
    let Command {
        msec,
        forward,
        right,
        up,
        pitch,
        yaw,
        ..
    } = command;
    *msec = rng
        .choice([*msec, *msec, 0, -1, 255, i32::MIN, i32::MAX])
        .unwrap();
    for number in [forward, right, up, pitch, yaw] {
        spoil(number, rng);
    }
}

#[test]
fn no_command_takes_a_player_out_of_the_finite() {
    let mut rng = Rng::with_seed(8);
    for (map, entities) in worlds() {
        for _ in 0..40 {
            let mut game = Game::on(map.clone(), &entities, any_place(&mut rng)).unwrap();
            for mut command in some_play(&mut rng) {
                spoil_command(&mut command, &mut rng);
                let player = game.play(command, 1);
                assert!(
                    player.origin.is_finite() && player.velocity.is_finite(),
                    "{command:?}"
                );
            }
        }
    }
}

#[test]
fn no_start_or_cvar_makes_a_tick_panic_or_hang() {
    let (mut rng, declared) = (Rng::with_seed(9), ruleset().description().cvars.clone());
    for (map, entities) in worlds() {
        let mut world = Collider::new(map);
        for _ in 0..300 {
            let mut start = Start::at(any_place(&mut rng));
            start.health = rng.choice([100, 100, 1, 0, i32::MIN, i32::MAX]).unwrap();
            let vectors = start
                .origin
                .as_mut()
                .iter_mut()
                .chain(start.velocity.as_mut());
            vectors
                .chain([&mut start.max_speed])
                .for_each(|number| spoil(number, &mut rng));
            let cvars = declared.iter().map(|cvar| {
                let mut number = cvar.default.number().unwrap() as f32;
                spoil(&mut number, &mut rng);
                // Anything further out is refused, as the next test shows.
                let range = cvar.range.clone().unwrap();
                let number = number.max(*range.start()).min(*range.end());
                (cvar.name.clone(), Value::Float(number))
            });
            let cvars: Vec<_> = cvars.collect();
            let setup = Setup::new(&start)
                .with_entities(&entities)
                .with_cvars(&cvars);
            let is_finite = start.origin.is_finite() && start.velocity.is_finite();
            let server = Server::new(&mut world, &setup);
            assert_eq!(server.is_ok(), is_finite);
            let Ok(mut server) = server else { continue };
            for mut command in some_play(&mut rng).into_iter().step_by(3) {
                spoil_command(&mut command, &mut rng);
                server.tick(&mut world, &[command]).unwrap();
                assert!(server.player().health <= start.health);
            }
        }
    }
}

#[test]
fn a_cvar_out_of_its_range_is_refused() {
    let (map, _) = worlds().into_iter().next().unwrap();
    let (mut world, start) = (Collider::new(map), Start::at(Vec3::ZERO));
    for (gravity, fits) in [(400.0, true), (1e30, false), (f32::NAN, false)] {
        let cvars = &[("sv_gravity".to_owned(), Value::Float(gravity))];
        let setup = Setup::new(&start).with_cvars(cvars);
        assert_eq!(Server::new(&mut world, &setup).is_ok(), fits, "{gravity}");
    }
}

#[test]
fn a_second_player_is_refused() {
    let Game {
        mut world,
        mut server,
        ..
    } = Game::new(&[], SPAWN);
    assert_eq!(server.tick(&mut world, &[]), Ok(()));
    assert!(server.tick(&mut world, &[idle(), idle()]).is_err());
}
