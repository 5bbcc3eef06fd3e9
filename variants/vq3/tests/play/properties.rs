//! Seeded play in generated scenes.

use fastrand::Rng;
use strafekit_core::quake3::entity_classes;
use strafekit_core::stage::Stage;
use strafekit_core::{Flow, Kind, Ruleset, Simulation};
use strafekit_vq3::*;

use crate::game::*;

const EXTREMES: [f32; 7] = [
    f32::NAN,
    f32::INFINITY,
    f32::MAX,
    f32::MIN,
    1e-40,
    0.0,
    -1.0,
];

const NUMBER_KEYS: &str =
    "wait random speed lip dmg count health angle spawnflags origin height phase frags";

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

fn point(random: &mut Rng) -> Vec3 {
    let [x, y] = [(); 2].map(|()| random.i32(-200..200) as f32);
    vec3(x, y, random.i32(0..80) as f32)
}

/// A crowded map of every class of entity, whose keys take their values from `numbers`.
fn scene(random: &mut Rng, numbers: &[&str]) -> Scene {
    let mut scene = Scene::new().with("worldspawn", &[]).start(|start| {
        start.ammo = Weapon::ALL.iter().map(|&weapon| (weapon, 30)).collect();
        start.god = random.bool();
        start.clock_ms = pick(random, &[0, 1000]);
    });
    for cvar in ["g_defrag", "g_synchronousClients", "pmove_fixed"] {
        scene = scene.set(cvar, random.i32(0..=1));
    }
    for contents in [
        Contents::SOLID,
        Contents::SOLID,
        Contents::WATER,
        Contents::LAVA,
    ] {
        let corner = point(random);
        scene = scene.brush(corner - 50.0, corner + 50.0, contents);
        scene = scene.target(point(random), 100);
    }
    let classes: Vec<_> = entity_classes().collect();
    let has_model = |class: &&str| class.starts_with("func_") || class.starts_with("trigger_");
    let with_models: Vec<_> = classes.iter().copied().filter(has_model).collect();
    let names = ["a", "b", "c", "d", "e", "f", "g", "h"];
    for index in 0..30 {
        let class = pick(random, if index < 12 { &with_models } else { &classes });
        let mut keys = vec![];
        for key in ["targetname", "target", "target01", "team"] {
            keys.push((key, pick(random, &names)));
        }
        for key in NUMBER_KEYS.split(' ') {
            keys.push((key, pick(random, numbers)));
        }
        keys.retain(|_| random.bool());
        let corner = point(random);
        scene = scene.with_box(class, corner - 30.0, corner + 30.0, &keys);
    }
    with_train(scene, random, numbers)
}

/// Adds a train that passes under the start. Chance alone would seldom close a route.
fn with_train(scene: Scene, random: &mut Rng, numbers: &[&str]) -> Scene {
    let mut corner = |scene: Scene, name, next, origin| {
        let (wait, speed) = (pick(random, numbers), pick(random, numbers));
        let keys = [
            ("targetname", name),
            ("target", next),
            ("origin", origin),
            ("wait", wait),
            ("speed", speed),
        ];
        scene.with("path_corner", &keys)
    };
    let scene = corner(scene, "low", "high", "0 0 -20");
    let scene = corner(scene, "high", "low", "40 0 60");
    let (min, max) = (vec3(-60.0, -60.0, -8.0), vec3(60.0, 60.0, 0.0));
    scene.with_box("func_train", min, max, &[("target", "low")])
}

const TAME_NUMBERS: [&str; 6] = ["0", "1", "-1", "4", "0.3", "90 0 40"];

/// Commands that are each held for some ticks.
fn commands(random: &mut Rng, ticks: usize) -> Vec<Command> {
    let mut commands = Vec::new();
    while commands.len() < ticks {
        let [forward, right, up] = [(); 3].map(|()| pick(random, &[-127.0, 0.0, 0.0, 127.0]));
        let command = Command {
            msec: pick(random, &[8, 8, 8, 3, 50]),
            forward,
            right,
            up,
            pitch: random.f32() * 180.0 - 90.0,
            yaw: random.f32() * 360.0,
            attack: random.bool(),
            select: pick(random, Weapon::ALL),
            ..Command::default()
        };
        commands.extend(vec![command; random.usize(1..40)]);
    }
    commands
}

fn tame_game(seed: u64) -> (Scene, Vec<Command>) {
    let mut random = Rng::with_seed(seed);
    (
        scene(&mut random, &TAME_NUMBERS),
        commands(&mut random, 500),
    )
}

/// Plays on, and returns every bit of the outcome: `Debug` tells -0 from 0.
fn outcome(game: &mut Game, commands: &[Command], mut between: impl FnMut(&mut Game)) -> String {
    let mut log = Vec::new();
    for &command in commands {
        between(game);
        let result = game.server.tick(&mut game.world, &[command, command]);
        log.push((result, game.server.events().to_vec()));
    }
    format!("{log:?} {:?}", game.server.state())
}

#[test]
fn a_restored_state_replays_to_the_same_bits() {
    for seed in 0..20 {
        let (scene, commands) = tame_game(seed);
        let (before, after) = commands.split_at(200);
        let mut game = scene.begin();
        outcome(&mut game, before, |_| {});
        let saved = game.server.state().clone();
        let first = outcome(&mut game, after, |_| {});
        assert!(*game.server.state() != saved);
        game.server.restore(&saved).unwrap();
        assert!(outcome(&mut game, after, |_| {}) == first, "seed {seed}");
    }
}

#[test]
fn a_state_of_another_game_is_refused() {
    let other = Scene::new().target(REST, 100).begin();
    assert!(
        Scene::new()
            .begin()
            .server
            .restore(other.server.state())
            .is_err()
    );
}

#[test]
fn discarding_the_scratch_and_the_collider_changes_no_bit() {
    for seed in 20..40 {
        let (scene, commands) = tame_game(seed);
        let forgetful = outcome(&mut scene.begin(), &commands, |game| {
            game.server.discard_scratch();
            game.world = Collider::new(game.world.map().clone());
        });
        assert!(
            forgetful == outcome(&mut scene.begin(), &commands, |_| {}),
            "seed {seed}"
        );
    }
}

fn wild_value(random: &mut Rng, kind: Kind) -> Value {
    let mut number = || pick(random, &EXTREMES);
    match kind {
        Kind::Float => Value::Float(number()),
        Kind::Vector => Value::Vector(vec3(number(), number(), number())),
        Kind::Int => Value::Int(pick(random, &[i32::MIN, -1, 0, 1, 999, i32::MAX])),
        Kind::Flag => Value::Flag(random.bool()),
        Kind::Name(names) => Value::Name(pick(random, names)),
    }
}

fn wild_game(random: &mut Rng) -> Game {
    let huge = "9".repeat(50);
    let mut scene = scene(
        random,
        &[&huge, "-99999999999", "2147483647", "0.000001", "0", "x"],
    );
    for cvar in &ruleset().description().cvars {
        if let Some(range) = cvar.range.clone().filter(|_| random.u8(..4) == 0) {
            let limit = pick(random, &[*range.start(), *range.end()]);
            scene.cvars.push((cvar.name.clone(), Value::Float(limit)));
        }
    }
    let start = &mut scene.start;
    start.origin = pick(random, &[REST, REST, Vec3::NEG_Z * 30.0, Vec3::MAX]);
    start.velocity = pick(random, &[Vec3::ZERO, Vec3::splat(1e20), Vec3::MIN]);
    [start.health, start.armor, start.quad_ms, start.haste_ms] =
        [(); 4].map(|()| pick(random, &[i32::MIN, 0, 100, 100, i32::MAX]));
    scene.begin()
}

fn assert_ran_or_hit_a_limit(result: Result<(), Error>) {
    assert!(
        matches!(result, Ok(()) | Err(Error::Limit { .. })),
        "{result:?}"
    );
}

#[test]
fn no_command_cvar_start_or_entity_panics_or_hangs() {
    for seed in 0..80 {
        let random = &mut Rng::with_seed(seed);
        let mut game = wild_game(random);
        for mut command in commands(random, 150) {
            if random.u8(..16) == 0 {
                command.msec = pick(random, &[i32::MIN, 0, 1, 1001, 1 << 29, i32::MAX]);
                [command.forward, command.up, command.pitch, command.yaw] =
                    [(); 4].map(|()| pick(random, &EXTREMES));
            }
            assert_ran_or_hit_a_limit(game.server.tick(&mut game.world, &[command; 2]));
        }
    }
}

#[test]
fn nothing_that_a_hook_or_a_written_column_does_panics_or_hangs() {
    for seed in 0..80 {
        let (scene, commands) = tame_game(seed);
        let (mut game, mut random) = (scene.begin(), Rng::with_seed(seed));
        let column = random.usize(..game.server.columns().len());
        let value = wild_value(&mut random, game.server.columns()[column].kind);
        game.server.write(column, value).unwrap();
        let stages = [(); 6].map(|()| pick(&mut random, Stage::ALL));
        let mut hooks = hook(&stages, |mut values, site| {
            let record = values.record();
            let [own, players] = [record.fields(), Player::FIELDS].map(|fields| {
                let field = random.usize(..fields.len());
                (field, wild_value(&mut random, fields[field].kind))
            });
            match random.u8(..8) {
                0 => return Flow::Skip,
                1 => site.set(players.0, players.1).unwrap(),
                2 | 3 => record.set(own.0, own.1).unwrap(),
                _ => {}
            }
            Flow::Run
        });
        for &command in &commands[..200] {
            let result = game
                .server
                .tick_with(&mut game.world, &[command; 2], &mut hooks);
            assert_ran_or_hit_a_limit(result);
        }
    }
}

#[test]
fn ticks_and_rollbacks_allocate_nothing() {
    for seed in 40..60 {
        let (scene, commands) = tame_game(seed);
        let Game {
            mut world, server, ..
        } = scene.begin();
        let (mut server, mut saved) = (server.clone(), server.state().clone());
        let allocations = allocation_counter::measure(|| {
            for &command in &commands {
                saved.clone_from(server.state());
                assert_ran_or_hit_a_limit(server.tick(&mut world, &[command; 5]));
            }
            server.restore(&saved).unwrap();
        });
        assert_eq!(allocations.count_total, 0, "seed {seed}");
    }
}
