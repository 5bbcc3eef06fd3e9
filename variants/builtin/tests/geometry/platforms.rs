//! Platforms that the game moves, and worlds that change.

use std::sync::Arc;

use strafekit_core::{
    Brush, Entity, EventKind, Level, Mesh, Model, NoHooks, Ruleset, Setup, Start, Vec3, vec3,
};
use strafekit_scripts::Script;

use crate::game::{Game, idle, legs, run};
use crate::shapes::{Soup, flat, terrain};

/// A slab whose top is at its origin, as a brush and as a mesh.
const SLABS: [Model; 2] = [Model(1), Model(2)];

/// Every ruleset, alone and under a mod.
fn rulesets() -> impl Iterator<Item = Arc<dyn Ruleset>> {
    strafekit_builtin::all().flat_map(|plain| {
        let script = Script::compile("mod.rhai", "fn on_timers() {}", |_: &str| {});
        [script.unwrap().over(Arc::clone(&plain)).unwrap(), plain]
    })
}

/// The slabs, and a floor at height 0 with a wall at x = 200.
fn level(ruleset: &dyn Ruleset) -> Level {
    let world = [
        Brush::cuboid(vec3(-999.0, -999.0, -64.0), vec3(999.0, 999.0, 0.0)),
        Brush::cuboid(vec3(200.0, -999.0, 0.0), vec3(300.0, 999.0, 99.0)),
    ];
    let slab = Brush::cuboid(vec3(-64.0, -64.0, -8.0), vec3(64.0, 64.0, 0.0));
    let level = Level::from_brushes(ruleset.description().engine, &world, &[vec![slab]]);
    let Soup { vertices, indices } = flat(2);
    level
        .unwrap()
        .with_mesh(SLABS[1], Mesh::new(&vertices, &indices).unwrap())
}

/// A player at rest above the origin, with the feet at a height.
fn standing(ruleset: &dyn Ruleset, height: f32, entities: &[Entity]) -> Game {
    let start = Start::at(Vec3::Z * (height + legs(ruleset.description().engine) + 0.2));
    let mut game = Game::new(ruleset, &level(ruleset), &start, entities);
    game.wait(10);
    game
}

/// Moves platform 0 by a step in each of some ticks.
fn drive(game: &mut Game, step: Vec3, ticks: usize) {
    for _ in 0..ticks {
        let goal = game.simulation.platform_origin(0).unwrap() + step;
        game.simulation.move_platform(0, goal).unwrap();
        game.tick(idle());
    }
}

#[test]
fn a_platform_carries_its_rider_every_way_and_then_rests() {
    for (ruleset, slab) in rulesets().flat_map(|it| SLABS.map(|slab| (Arc::clone(&it), slab))) {
        let home = Vec3::Z * 300.0;
        let mut game = standing(&*ruleset, home.z, &[Entity::platform(slab, home)]);
        let (start, mut way) = (game.origin(), Vec3::ZERO);
        for step in [
            vec3(1.5, -0.25, 0.0),
            vec3(0.0, 0.0, 5.0),
            vec3(-3.0, 2.0, -4.0),
        ] {
            drive(&mut game, step, 50);
            game.wait(5);
            way += step * 50.0;
            assert_eq!(game.simulation.platform_origin(0), Some(home + way));
            assert!(
                game.origin().distance(start + way) < 0.01,
                "{}",
                game.origin()
            );
        }
    }
}

#[test]
fn a_platform_pushes_a_player_to_a_wall_and_waits_there_for_room() {
    for (ruleset, slab) in rulesets().flat_map(|it| SLABS.map(|slab| (Arc::clone(&it), slab))) {
        let platform = Entity::platform(slab, vec3(-100.0, 0.0, 40.0));
        let mut game = standing(&*ruleset, 0.0, &[platform]);
        drive(&mut game, Vec3::X * 2.0, 200);
        // The wall, less a player's width of 30 or 32 and half the slab, less at most one step.
        let stop = game.simulation.platform_origin(0).unwrap().x;
        assert!((101.0..=106.0).contains(&stop), "{stop}");
        assert!(
            (181.0..185.0).contains(&game.origin().x),
            "{}",
            game.origin()
        );
        game.tick(idle());
        let mut events = game.simulation.events().iter();
        assert!(events.any(|event| event.kind == EventKind::Blocked));

        game.simulation
            .write(1, strafekit_core::Value::Float(500.0))
            .unwrap();
        game.wait(2);
        assert_eq!(game.simulation.platform_origin(0).unwrap().x, stop + 2.0);
    }
}

#[test]
fn a_player_runs_over_a_rough_platform_that_is_under_way() {
    let Soup { vertices, indices } = terrain(Vec3::ZERO, 8).spoiled();
    let deck = Mesh::new(&vertices, &indices).unwrap();
    let (home, step) = (vec3(3000.3, -5000.7, 700.1), vec3(0.73, -0.31, 0.47));
    for ruleset in strafekit_builtin::all() {
        let engine = ruleset.description().engine;
        let level = level(&*ruleset).with_mesh(Model(3), deck.clone());
        let start = Start::at(home + Vec3::Z * (legs(engine) + 11.0));
        for yaw in (0..360).step_by(30) {
            let mut game = Game::new(
                &*ruleset,
                &level,
                &start,
                &[Entity::platform(Model(3), home)],
            );
            game.wait(30);
            let mut last_stride = 0.0;
            for tick in 1..=100 {
                let (before, goal) = (game.origin(), home + step * tick as f32);
                game.simulation.move_platform(0, goal).unwrap();
                game.tick(run(engine, yaw as f32));
                assert!(game.simulation.platform_origin(0).unwrap().distance(goal) < 0.01);
                let stride = (game.origin() - before - step).with_z(0.0).length();
                assert!(
                    stride > last_stride / 2.0,
                    "{engine:?} at {yaw}, tick {tick}"
                );
                last_stride = stride;
            }
        }
    }
}

#[test]
fn a_platform_and_its_goal_roll_back_and_are_saved() {
    for ruleset in rulesets() {
        let home = Vec3::Z * 300.0;
        let mut game = standing(&*ruleset, home.z, &[Entity::platform(SLABS[0], home)]);
        game.simulation.move_platform(0, home + 3.0).unwrap();
        let (fork, bytes) = (game.simulation.fork(), game.simulation.save().unwrap());
        let play = |game: &mut Game| {
            assert_eq!(game.simulation.platform_origin(0), Some(home));
            game.wait(1);
            drive(game, Vec3::ONE, 20);
            assert_eq!(game.simulation.platform_origin(0), Some(home + 23.0));
            game.simulation.state_hash().unwrap()
        };
        let first = play(&mut game);
        game.simulation.restore(&*fork).unwrap();
        assert_eq!(play(&mut game), first);
        game.simulation.load(&bytes).unwrap();
        assert_eq!(play(&mut game), first);
    }
}

#[test]
fn moving_a_platform_allocates_nothing() {
    for ruleset in strafekit_builtin::all() {
        let platform = Entity::platform(SLABS[1], Vec3::Z * 300.0);
        let mut game = standing(&*ruleset, 300.0, &[platform]);
        let counts = allocation_counter::measure(|| drive(&mut game, Vec3::ONE, 20));
        assert_eq!(counts.count_total, 0);
    }
}

#[test]
fn a_missing_platform_or_model_and_a_bad_place_are_refused() {
    for ruleset in rulesets() {
        let mut game = standing(
            &*ruleset,
            0.0,
            &[Entity::platform(SLABS[0], Vec3::Z * 300.0)],
        );
        let mut refusal =
            |platform, goal| game.simulation.move_platform(platform, goal).unwrap_err();
        assert!(refusal(1, Vec3::ZERO).to_string().contains("no platform 1"));
        assert!(refusal(0, Vec3::NAN).to_string().contains("cannot go to"));
        assert_eq!(game.simulation.platform_origin(1), None);

        let start = Start::at(Vec3::Z * 50.0);
        for (model, origin) in [
            (Model(3), Vec3::ZERO),
            (Model::WORLD, Vec3::ZERO),
            (SLABS[0], Vec3::NAN),
        ] {
            let entities = [Entity::new("worldspawn"), Entity::platform(model, origin)];
            let setup = Setup::new(&start).with_entities(&entities);
            assert!(
                ruleset.start(&mut *game.world, &setup).is_err(),
                "{model:?} at {origin}"
            );
        }
    }
}

#[test]
fn once_the_floor_is_gone_and_the_caches_are_discarded_a_player_falls_as_its_fork_does() {
    for ruleset in rulesets() {
        let mut game = standing(&*ruleset, 0.0, &[]);
        let mut fork = game.simulation.fork();
        let empty = Level::from_brushes(ruleset.description().engine, &[], &[]);
        game.world = empty.unwrap().world();
        game.simulation.discard_caches().unwrap();
        for _ in 0..60 {
            game.tick(idle());
            fork.tick(&mut *game.world, &[idle()], &mut NoHooks)
                .unwrap();
            assert_eq!(game.simulation.state_hash(), fork.state_hash());
        }
        assert!(game.origin().z < -40.0);
    }
}
