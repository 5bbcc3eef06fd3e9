//! Worlds that are built from brushes.

use fastrand::Rng;
use strafekit_goldsrc_kz::*;

use crate::game::*;

const STANDING: Bounds = Bounds::new(vec3(-16.0, -16.0, -36.0), vec3(16.0, 16.0, 36.0));

fn fits(world: &mut Collider, at: Vec3, shape: Bounds) -> bool {
    !world.sweep(&Sweep::new(at, at, shape)).start_solid
}

#[test]
fn a_player_rests_a_thirty_second_above_a_floor() {
    let mut game = Game::new(&[floor()], vec3(0.0, 0.0, 101.0));
    assert_eq!(game.play(idle(), 100).origin.z, REST);
    assert_eq!(game.play(duck(), 50).origin.z, REST - 18.0);
}

#[test]
fn a_step_of_18_is_walked_up_and_one_of_19_is_not() {
    let height_reached = |height| {
        let step = cuboid([64.0, -64.0, 0.0], [512.0, 64.0, height]);
        Game::new(&[floor(), step], SPAWN).play(run(), 100).origin.z - REST
    };
    assert_near(height_reached(18.0), 18.0);
    assert_near(height_reached(19.0), 0.0);
}

#[test]
fn a_fall_along_stacked_boxes_never_snags_on_a_seam() {
    let storey = |n: i32| {
        cuboid(
            [0.0, -512.0, n as f32 * 100.0],
            [64.0, 512.0, n as f32 * 100.0 + 100.0],
        )
    };
    let slanted = |n| cut(storey(n), [-1.0, 0.05, 0.0], [30.0, 0.0, 0.0]);
    let mut rng = Rng::with_seed(1);
    for wall in [
        (0..9).map(storey).collect::<Vec<_>>(),
        (0..9).map(slanted).collect(),
    ] {
        let mut game = Game::new(&wall, vec3(-16.03125, 0.0, 0.0));
        let start = *game.server.state();
        for _ in 0..200 {
            // Just above a seam, which is where a pixelwalk would begin.
            game.server.restore(&start).unwrap();
            game.server.player_mut().origin.z = 800.0;
            game.server.player_mut().gravity_scale = 1e-9;
            game.play(run(), 150);
            let player = game.server.player_mut();
            player.origin.z = 100.0 * rng.u8(4..8) as f32 + 36.0 + rng.f32() / 32.0;
            (player.velocity, player.gravity_scale) = (Vec3::ZERO, 1.0);
            game.events.clear();
            game.play(run(), 30);
            let contacts = game.all(EventKind::Contact);
            assert!(!contacts.is_empty() && contacts.iter().all(|event| event.vector.z == 0.0));
        }
    }
}

#[test]
fn a_run_over_tiles_and_a_ridge_meets_no_wall() {
    let tile = |n: i32| {
        cuboid(
            [n as f32 * 40.0 - 80.0, -99.0, -9.0],
            [n as f32 * 40.0 - 40.0, 99.0, 0.0],
        )
    };
    let up = cut(
        cuboid([200.0, -99.0, 0.0], [300.0, 99.0, 80.0]),
        [-0.8, 0.0, 1.0],
        [200.0, 0.0, 0.0],
    );
    let down = cut(
        cuboid([300.0, -99.0, 0.0], [400.0, 99.0, 80.0]),
        [0.8, 0.0, 1.0],
        [400.0, 0.0, 0.0],
    );
    let brushes: Vec<_> = (0..40).map(tile).chain([up, down]).collect();
    for offset in 0..50 {
        let mut game = Game::new(&brushes, SPAWN + Vec3::X * 0.05 * offset as f32);
        assert!(game.play(run(), 300).origin.x > 600.0);
        assert!(
            game.all(EventKind::Contact)
                .iter()
                .all(|event| event.vector.z > 0.7)
        );
    }
}

#[test]
fn a_slanted_wall_holds_the_box_off_by_its_corner() {
    let wall = cut(cuboid([-500.0; 3], [500.0; 3]), [1.0, 1.0, 0.0], [0.0; 3]);
    let mut world = Collider::new(Map::from_brushes(&[wall], &[]).unwrap());
    assert!(fits(&mut world, vec3(16.1, 16.1, 0.0), STANDING));
    assert!(!fits(&mut world, vec3(15.9, 15.9, 0.0), STANDING));
}

#[test]
fn a_sharp_edge_does_not_grow_into_a_spike() {
    // A blade whose edge runs along x + y = 0 at z = 0.
    let block = cuboid([-500.0; 3], [500.0; 3]);
    let blade = cut(
        cut(block, [1.0, 1.0, 8.0], [0.0; 3]),
        [1.0, 1.0, -8.0],
        [0.0; 3],
    );
    let mut world = Collider::new(Map::from_brushes(&[blade], &[]).unwrap());
    assert!(fits(&mut world, vec3(16.1, 16.1, 0.0), STANDING));
    assert!(!fits(&mut world, vec3(15.9, 15.9, 0.0), STANDING));
}

#[test]
fn a_clip_brush_stops_players_but_not_points() {
    let clip = filled(Contents::PLAYER_CLIP, floor());
    let mut world = Collider::new(Map::from_brushes(&[clip], &[]).unwrap());
    assert!(!fits(&mut world, Vec3::NEG_Z, STANDING));
    assert!(fits(&mut world, Vec3::NEG_Z, Bounds::POINT));
}

#[test]
fn a_liquid_fills_only_what_solids_leave() {
    let pool = filled(Contents::WATER, cuboid([-99.0; 3], [99.0; 3]));
    let mut world = Collider::new(Map::from_brushes(&[pool, floor()], &[]).unwrap());
    let column = [-80.0, -1.0, 1.0, 100.0].map(|z| world.contents(Model::WORLD, Vec3::Z * z));
    assert_eq!(
        column,
        [
            Contents::WATER,
            Contents::SOLID,
            Contents::WATER,
            Contents::empty()
        ]
    );
}

/// Rough ground: two prisms to a square, each with a sloping top.
fn terrain(squares: usize, rng: &mut Rng) -> Vec<Brush> {
    let heights: Vec<f32> = (0..(squares + 1).pow(2))
        .map(|_| rng.u8(8..40).into())
        .collect();
    let corner = |x: usize, y: usize| {
        vec3(
            x as f32 * 64.0,
            y as f32 * 64.0,
            heights[x * (squares + 1) + y],
        )
    };
    let mut brushes = Vec::new();
    for (x, y) in (0..squares.pow(2)).map(|n| (n / squares, n % squares)) {
        let (low, high) = (corner(x, y), corner(x + 1, y + 1));
        for (third, side) in [(corner(x + 1, y), 1.0), (corner(x, y + 1), -1.0)] {
            let block = Brush::cuboid(low.with_z(-64.0), high.with_z(64.0));
            let prism = cut(block, [-side, side, 0.0], low.into());
            let top = (third - low).cross(high - low) * side;
            brushes.push(cut(prism, top.into(), low.into()));
        }
    }
    brushes
}

#[test]
fn the_hulls_of_a_thousand_prisms_hold_what_the_prisms_do() {
    let mut rng = Rng::with_seed(2);
    let brushes = terrain(23, &mut rng);
    let mut world = Collider::new(Map::from_brushes(&brushes, &[]).unwrap());
    let mut inside = 0;
    for _ in 0..300 {
        let at = vec3(rng.f32() * 1500.0, rng.f32() * 1500.0, rng.f32() * 50.0);
        let holds = |brush: &Brush| {
            brush
                .planes
                .iter()
                .all(|plane| plane.normal.dot(at) <= plane.distance)
        };
        let is_solid = brushes.iter().any(holds);
        assert_eq!(!fits(&mut world, at, Bounds::POINT), is_solid, "{at}");
        let corner_down = at + vec3(15.9, -15.9, 35.9);
        assert!(
            !is_solid || !fits(&mut world, corner_down, STANDING),
            "{at}"
        );
        assert!(fits(&mut world, at.with_z(76.0), STANDING), "{at}");
        inside += u32::from(is_solid);
    }
    assert!((50..250).contains(&inside));
}

#[test]
fn play_on_rough_ground_neither_sticks_nor_leaks() {
    let mut rng = Rng::with_seed(3);
    let mut game = Game::new(&terrain(10, &mut rng), vec3(320.0, 320.0, 90.0));
    for _ in 0..1000 {
        let home = vec3(320.0, 320.0, 0.0) - game.server.player().origin;
        let homeward = home.y.atan2(home.x).to_degrees();
        let yaw = homeward + 160.0 * (rng.f32() - 0.5);
        let player = game.play(
            Command {
                yaw,
                jump: rng.u8(..9) == 0,
                duck: rng.u8(..4) == 0,
                ..run()
            },
            15,
        );
        assert!(player.origin.z > 25.0 && fits(&mut game.world, player.origin, player.shape()));
    }
}

#[test]
fn a_bad_brush_is_named_by_its_place_through_world_and_models() {
    let place = |brush: Brush| match Map::from_brushes(&[floor()], &[vec![floor()], vec![brush]]) {
        Err(Error::Brush { index, .. }) => Some(index),
        _ => None,
    };
    assert_eq!(place(cuboid([1.0; 3], [0.0; 3])), Some(2));
    assert_eq!(place(cuboid([0.0; 3], [1e30; 3])), Some(2));
    assert_eq!(place(cut(floor(), [1.0; 3], [-9000.0; 3])), Some(2));
    assert_eq!(place(floor()), None);
}

#[test]
fn a_tangle_of_brushes_is_refused_as_too_much() {
    let mut rng = Rng::with_seed(4);
    let mut any = || [(); 3].map(|()| rng.f32() * 2.0 - 1.0);
    let sheets = (0..2000).map(|_| {
        let (normal, point) = (Vec3::from(any()), Vec3::from(any()) * 3000.0);
        let half = cut(
            cuboid([-4000.0; 3], [4000.0; 3]),
            normal.into(),
            point.into(),
        );
        cut(half, (-normal).into(), (point - normal.normalize()).into())
    });
    let outcome = Map::from_brushes(&sheets.collect::<Vec<_>>(), &[]);
    assert!(matches!(outcome, Err(Error::Limit { .. })));
}
