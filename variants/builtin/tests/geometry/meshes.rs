//! What a mesh takes, and what it stops.

use strafekit_core::{
    Bounds, Brush, Command, Engine, Level, Mesh, Model, Start, Surface, Sweep, Vec3, vec3,
};

use crate::game::{ENGINES, Game, legs, run};
use crate::shapes::{Soup, flat, terrain};

#[test]
fn a_bad_mesh_is_refused_with_its_triangle_and_vertex() {
    let refusal = |last: f32, indices: &[u32]| {
        let vertices = [[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [last; 3]];
        Mesh::new(&vertices, indices).unwrap_err().to_string()
    };
    let both = [0, 1, 2, 0, 1, 3];
    assert!(refusal(f32::NAN, &both).starts_with("triangle 1 of the mesh: vertex 3 is [NaN"));
    assert!(refusal(f32::INFINITY, &both).ends_with("not finite"));
    assert!(refusal(1e30, &both).ends_with("units from the origin"));
    assert!(refusal(1.0, &[0, 1, 4]).contains("there is no vertex 4, only 4"));
    assert!(refusal(1.0, &[0, 1, 2, 3]).contains("has 4 indices"));
    assert!(refusal(1.0, &[0, 1, 1]).contains("no triangle"));
    assert!(refusal(1.0, &[]).contains("no triangle"));
}

#[test]
fn a_flat_mesh_plays_as_a_brush_does() {
    let floor = [Brush::cuboid(
        vec3(-999.0, -999.0, -64.0),
        vec3(999.0, 999.0, 0.0),
    )];
    for ruleset in strafekit_builtin::all() {
        let engine = ruleset.description().engine;
        let brush = Level::from_brushes(engine, &floor, &[]).unwrap();
        let start = Start::at(Vec3::Z * 50.0);
        let mut games = [brush, flat(20).spoiled().level(engine)]
            .map(|level| Game::new(&*ruleset, &level, &start, &[]));
        for tick in 0..400 {
            let command = Command {
                jump: tick % 130 == 60,
                duck: tick > 300,
                ..run(engine, tick as f32)
            };
            games.iter_mut().for_each(|game| game.tick(command));
            let [expected, actual] = games.each_ref().map(Game::origin);
            assert!(
                expected.distance(actual) < 0.01,
                "{tick}: {expected}, {actual}"
            );
        }
    }
}

#[test]
fn a_shot_stops_on_every_seam_and_corner_from_either_side() {
    for engine in ENGINES {
        let mut world = flat(2).level(engine).world();
        for (x, y) in [(0.0, 0.0), (16.0, 16.0), (32.0, 5.0), (-7.0, 0.0)] {
            for side in [1.0, -1.0] {
                let (from, to) = (vec3(x, y, side * 100.0), vec3(x, y, side * -100.0));
                let trace = world.sweep(&Sweep::new(from, to, Bounds::POINT));
                assert_eq!(trace.normal, Vec3::Z * side);
                assert!((trace.end.z - side * engine.gap()).abs() < 1e-4);
            }
        }
    }
}

#[test]
fn the_nearer_of_a_brush_and_a_mesh_stops_a_sweep() {
    let block = [Brush::cuboid(vec3(0.0, -9.0, -9.0), vec3(9.0, 9.0, 9.0))];
    let Soup { vertices, indices } = flat(2);
    let ice = Mesh::new(&vertices, &indices)
        .unwrap()
        .with_surface(Surface::SLICK);
    for engine in ENGINES {
        let level = Level::from_brushes(engine, &block, &[]).unwrap();
        let mut world = level.with_mesh(Model::WORLD, ice.clone()).world();
        for (x, height, surface) in [(5.0, 9.0, Surface::empty()), (-5.0, 0.0, Surface::SLICK)] {
            let down = Sweep::new(vec3(x, 0.0, 50.0), vec3(x, 0.0, -50.0), Bounds::POINT);
            let trace = world.sweep(&down);
            assert!((trace.end.z - height - engine.gap()).abs() < 1e-4);
            assert_eq!(trace.surface, surface);
        }
    }
}

#[test]
fn no_player_gets_out_of_a_crumpled_ball_or_into_its_skin() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut ball = Soup::default();
    let corner = |point: Vec3| {
        let seed = point.dot(vec3(1.0, 17.0, 289.0)) as i64 as u64;
        point / point.length() * (130.0 + 70.0 * fastrand::Rng::with_seed(seed).f32())
    };
    for (axis, side) in (0..3).flat_map(|axis| [(axis, 3.0), (axis, -3.0)]) {
        let along = |offset: usize| Vec3::AXES[(axis + offset) % 3];
        let face = Soup::grid(3, |u, v| {
            corner(along(0) * side + along(1) * u + along(2) * v)
        });
        let triangles = face.vertices.as_chunks::<3>().0.iter();
        triangles.for_each(|it| ball.triangle(it.map(Vec3::from)));
    }
    for ruleset in strafekit_builtin::all() {
        let engine = ruleset.description().engine;
        let level = ball.spoiled().level(engine);
        for _ in 0..10 {
            let mut start = Start::at(Vec3::ZERO);
            start.velocity = Vec3::from([(); 3].map(|()| random.f32() * 4000.0 - 2000.0));
            start.god = true;
            let mut game = Game::new(&*ruleset, &level, &start, &[]);
            let yaw = random.f32() * 360.0;
            for tick in 0..100 {
                game.tick(Command {
                    jump: random.bool(),
                    ..run(engine, yaw + tick as f32)
                });
                let origin = game.origin();
                let shape = Bounds::new(vec3(-15.0, -15.0, -legs(engine)), vec3(15.0, 15.0, 32.0));
                let is_stuck = game
                    .world
                    .sweep(&Sweep::new(origin, origin, shape))
                    .start_solid;
                assert!(origin.length() < 200.0 && !is_stuck, "{origin}");
            }
        }
    }
}

#[test]
fn a_tick_on_100_000_triangles_allocates_nothing_and_plays_as_on_the_near_ones() {
    let [small, large] = [6, 112].map(|cells| {
        let Soup { vertices, indices } = terrain(Vec3::ZERO, cells);
        Mesh::new(&vertices, &indices).unwrap()
    });
    for ruleset in strafekit_builtin::all() {
        let engine = ruleset.description().engine;
        let [expected, actual] = [&small, &large].map(|mesh| {
            let level = Level::from_brushes(engine, &[], &[]).unwrap();
            let level = level.with_mesh(Model::WORLD, mesh.clone());
            let mut game = Game::new(&*ruleset, &level, &Start::at(Vec3::Z * 50.0), &[]);
            let play = || (0..100).for_each(|_| game.tick(run(engine, 20.0)));
            assert_eq!(allocation_counter::measure(play).count_total, 0);
            game.origin()
        });
        assert_eq!(expected, actual);
        assert!(actual.x > 100.0);
    }
}

#[test]
fn a_state_from_another_mesh_is_refused() {
    let (ruleset, start) = (strafekit_vq3::ruleset(), Start::at(Vec3::Z * 50.0));
    let game = |cells| Game::new(&ruleset, &flat(cells).level(Engine::Quake3), &start, &[]);
    let bytes = game(2).simulation.save().unwrap();
    game(2).simulation.load(&bytes).unwrap();
    let refusal = game(3).simulation.load(&bytes).unwrap_err();
    assert!(refusal.to_string().contains("another map"), "{refusal}");
}
