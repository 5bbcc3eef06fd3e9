//! Meshes, brushes, platforms and a game's own collision, in its own units.

use strafekit_core::{Contents, Model, Sweep, Trace, Vec3, World};
use strafekit_embed::{Engine, Game, Level, Material, Space, Spawn};

use crate::harness::*;

const QUAD: [[f32; 3]; 4] = [
    [-50.0, 0.0, -50.0],
    [50.0, 0.0, -50.0],
    [-50.0, 0.0, 50.0],
    [50.0, 0.0, 50.0],
];
const QUAD_INDICES: [u32; 6] = [0, 1, 2, 1, 3, 2];

fn begin(name: &str, level: &Level, feet: [f32; 3]) -> Game {
    Game::new(&physics(name), level, &[Spawn::at(feet)]).unwrap()
}

#[test]
fn a_player_runs_from_a_mesh_up_a_brush_and_a_game_keeps_its_level() {
    let mut level = Level::new("yard", Space::UNITY);
    level
        .add_mesh(&QUAD, &QUAD_INDICES, Material::Solid)
        .unwrap();
    let mut flat = begin("vq3", &level, [0.0; 3]);
    // The slope starts 2 m ahead, and rises 7 in 24.
    let slope = [0.0, 0.96, -0.28, -0.56];
    level
        .add_brush(
            [-5.0, 0.0, 2.0],
            [5.0, 7.0, 26.0],
            &[slope],
            Material::Solid,
        )
        .unwrap();
    for name in RULESETS {
        let mut game = begin(name, &level, [0.0; 3]);
        hold(&mut game, 150, &[forward()]);
        let player = game.player(0).unwrap();
        let [_, height, ahead] = player.pose.feet;
        let under_toes = (ahead + player.width / 2.0 - 2.0) * 7.0 / 24.0;
        assert!(
            ahead > 8.0 && (height - under_toes).abs() < 0.02,
            "{name}: {player:?}"
        );
    }
    hold(&mut flat, 150, &[forward()]);
    assert!(flat.player(0).unwrap().pose.feet[1] < 0.01);
}

#[test]
fn a_landing_in_water_is_reported_in_the_games_units() {
    let mut level = floor(Space::GODOT);
    level
        .add_box([-9.0, 0.0, -9.0], [9.0, 0.25, 9.0], Material::Water)
        .unwrap();
    let mut game = begin("goldsrc-kz", &level, [0.0, 2.0, 0.0]);
    while !game.player(0).unwrap().on_ground {
        hold(&mut game, 1, &[]);
    }
    let landing = game.events().iter().find(|it| it.name() == "land").unwrap();
    assert_eq!(landing.vector, [0.0, 1.0, 0.0]);
    // A fall of 2 m under a gravity of 25 ends at 10 m/s.
    assert!((landing.amount - 10.0).abs() < 0.5, "{landing:?}");
    hold(&mut game, 1, &[]);
    assert_eq!(game.player(0).unwrap().water_level, 1);
}

#[test]
fn a_platform_carries_every_player_and_rolls_back() {
    let mut level = Level::new("lift", Space::GODOT);
    let lift = level
        .add_box_platform([0.0, 1.0, 0.0], [-4.0, -0.5, -4.0], [4.0, 0.0, 4.0])
        .unwrap();
    for name in RULESETS {
        let spawns = [-2.0, 2.0].map(|x| Spawn::at([x, 1.0, 0.0]));
        let mut game = Game::new(&physics(name), &level, &spawns).unwrap();
        hold(&mut game, 5, &[]);
        let (start, bytes) = (game.snapshot(), game.save().unwrap());
        for tick in 1..=64 {
            let way = tick as f32 / 32.0;
            game.move_platform(lift, [0.0, 1.0 + way, way]).unwrap();
            hold(&mut game, 1, &[]);
        }
        for (player, spawn) in spawns.iter().enumerate() {
            let feet = Vec3::from(game.player(player).unwrap().pose.feet);
            assert!(
                feet.distance(Vec3::new(spawn.feet[0], 3.0, 2.0)) < 0.02,
                "{name}: {feet}"
            );
        }
        let end = game.save().unwrap();
        game.restore(&start).unwrap();
        assert_eq!(
            (game.platform(1, lift), game.save().unwrap()),
            (Ok([0.0, 1.0, 0.0]), bytes)
        );
        game.load(&end).unwrap();
        assert_eq!(game.platform(1, lift), Ok([0.0, 3.0, 2.0]));
        for next in ["vq3", "cpm"]
            .map(physics)
            .iter()
            .filter(|it| it.engine() == physics(name).engine())
        {
            game.set_physics(next).unwrap();
            assert_eq!(game.platform(1, lift), Ok([0.0, 3.0, 2.0]));
        }
        assert_refused(game.move_platform(1, [0.0; 3]), "no platform 1");
    }
}

#[test]
fn a_compiled_map_shows_its_movers_and_takes_a_platform() {
    let mut level = map("kz_works");
    let (feet, _) = level.spawn_points()[0];
    let above = [feet[0], feet[1], feet[2] + 16.0];
    level
        .add_box_platform(above, [-32.0, -32.0, -4.0], [32.0, 32.0, 0.0])
        .unwrap();
    let mut game = begin("goldsrc-kz", &level, above);
    let before = game.movers(0).unwrap();
    hold(&mut game, 50, &[]);
    assert_ne!(game.movers(0).unwrap(), before);
    assert_eq!(game.player(0).unwrap().pose.feet, above);
    assert_refused(
        level.add_box([0.0; 3], [1.0; 3], Material::Solid),
        "no boxes",
    );
}

/// A game's own collision: an endless floor, which keeps some gap.
struct Ground(f32);

impl World for Ground {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        let [from, to] = [sweep.from, sweep.to].map(|it| it.z + sweep.shape.min.z);
        let mut trace = Trace::clear(sweep.to);
        if !sweep.mask.contains(Contents::SOLID) {
            return trace;
        }
        (trace.start_solid, trace.all_solid) = (from <= 0.0, from <= 0.0 && to <= 0.0);
        if trace.all_solid {
            (trace.fraction, trace.end) = (0.0, sweep.from);
        } else if to < from && to < self.0 {
            trace.fraction = ((from - self.0) / (from - to)).max(0.0);
            trace.end = sweep.from + (sweep.to - sweep.from) * trace.fraction;
            trace.normal = Vec3::Z;
        }
        trace
    }

    fn contents(&mut self, _: Model, point: Vec3) -> Contents {
        if point.z <= 0.0 {
            Contents::SOLID
        } else {
            Contents::empty()
        }
    }
}

#[test]
fn a_games_own_world_is_checked_and_played_on() {
    let with_gap =
        |gap| Level::from_world("own", Space::GODOT, Engine::Quake3, move || Ground(gap));
    assert_refused(
        with_gap(0.0).check(Engine::Quake3, &[[0.0, 1.0, 0.0]]),
        "sweep",
    );
    with_gap(0.125)
        .check(Engine::Quake3, &[[0.0, 1.0, 0.0]])
        .unwrap();
    let mut game = begin("vq3", &with_gap(0.125), [0.0; 3]);
    hold(&mut game, 125, &[forward()]);
    assert_eq!(game.player(0).unwrap().pose.velocity, [0.0, 0.0, -10.0]);
}

#[test]
fn a_state_of_another_mesh_is_refused_by_name() {
    let [ours, theirs] = [("cellar", 6), ("attic", 3)].map(|(name, indices)| {
        let mut level = Level::new(name, Space::GODOT);
        level
            .add_mesh(&QUAD, &QUAD_INDICES[..indices], Material::Solid)
            .unwrap();
        level
    });
    let (mut game, other) = (
        begin("vq3", &ours, [0.0; 3]),
        begin("vq3", &theirs, [0.0; 3]),
    );
    assert_refused(
        game.load(&other.save().unwrap()),
        "another map: it has `attic`",
    );
    assert_refused(game.restore(&other.snapshot()), "this game has `cellar`");
}

#[test]
fn geometry_that_is_not_valid_is_refused() {
    let mut level = Level::new("bad", Space::GODOT);
    assert_refused(
        level.add_mesh(&QUAD, &[0, 1, 4], Material::Solid),
        "no vertex 4",
    );
    assert_refused(
        level.add_mesh(&QUAD, &QUAD_INDICES, Material::Water),
        "no inside",
    );
    assert_refused(
        level.add_box([0.0; 3], [f32::NAN; 3], Material::Solid),
        "finite",
    );
    assert_refused(
        level.add_brush([0.0; 3], [1.0; 3], &[[0.0, 2.0, 0.0, 1.0]], Material::Solid),
        "length 1",
    );
    assert_refused(Level::from_bsp("cut.bsp", Space::MAP, b"IBSP"), "cut.bsp: ");
}
