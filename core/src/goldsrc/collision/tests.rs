//! The fast paths against the reference traversal.

use fastrand::Rng;
use glam::{Vec3, vec3};

use super::map::HullSize;
use super::{Collider, Map};
use crate::{Bounds, Brush, Contents, Model, Sweep, Trace, World};

fn load(name: &str) -> Map {
    let folder = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../conformance/recordings/maps"
    );
    Map::from_bsp(&std::fs::read(format!("{folder}/kz_{name}.bsp")).unwrap()).unwrap()
}

fn bits(trace: Trace) -> impl PartialEq + std::fmt::Debug {
    let vectors = [trace.end, trace.normal].map(|vector| vector.to_array().map(f32::to_bits));
    let flags = (trace.start_solid, trace.all_solid);
    (trace.fraction.to_bits(), vectors, flags)
}

fn point_in(bounds: Bounds, rng: &mut Rng) -> Vec3 {
    bounds.min + (bounds.max - bounds.min) * vec3(rng.f32(), rng.f32(), rng.f32())
}

/// Mostly a tick's kind of move, and often to whole units, where axial planes are.
fn next_end(from: Vec3, rng: &mut Rng) -> Vec3 {
    let reach = rng
        .choice([0.0, 0.05, 3.0, 3.0, 20.0, 60.0, 400.0])
        .unwrap();
    let to = from + point_in(Bounds::POINT.widened(reach), rng);
    match rng.u8(..8) {
        0 => to.round(),
        1 => from - Vec3::Z * 2.0,
        2 => to - Vec3::Z * reach,
        _ => to,
    }
}

/// How often each kind of result came up.
#[derive(Debug, Default)]
struct Tally {
    hits: u32,
    hits_at_once: u32,
    starts_in_solid: u32,
    starts_on_a_plane: u32,
}

/// Wanders through one hull, comparing every answer with the reference traversal's.
fn wander(collider: &mut Collider, map: &Map, rng: &mut Rng, tally: &mut Tally) {
    let entity = Model(rng.u32(1..map.models.len() as u32));
    let model = rng.choice([Model::WORLD, Model::WORLD, entity]).unwrap();
    let size = rng.choice(HullSize::ALL).unwrap();
    let bounds = map.models[model.0 as usize].bounds;
    let mut from = point_in(bounds.widened(40.0), rng);
    from.z = from.z.min(bounds.min.z + 300.0 * rng.f32());
    for _ in 0..100 {
        let mask = rng
            .choice([Contents::SOLID, Contents::SOLID, Contents::all()])
            .unwrap();
        let sweep = Sweep::new(from, next_end(from, rng), size.shape());
        let sweep = Sweep {
            model,
            mask,
            ..sweep
        };
        let plain = map.hull(model, size).sweep(&sweep);
        assert_eq!(bits(collider.sweep(&sweep)), bits(plain), "{sweep:?}");
        let contents = map.hull(model, HullSize::Point).contents(from);
        assert_eq!(collider.contents(model, from), contents, "{from}");

        let hit = plain.hit() && !plain.start_solid;
        tally.hits += u32::from(hit);
        tally.hits_at_once += u32::from(hit && plain.fraction == 0.0);
        tally.starts_in_solid += u32::from(plain.start_solid);
        from = if plain.start_solid {
            sweep.to
        } else {
            plain.end
        };
        if hit && rng.u8(..4) == 0 {
            from -= plain.normal / 32.0;
            tally.starts_on_a_plane += 1;
        }
    }
}

#[test]
fn the_collider_gives_the_bits_of_the_plain_walk() {
    let mut rng = Rng::with_seed(30);
    for name in ["lab", "blocks", "rocks", "ruins"] {
        let map = load(name);
        let mut collider = Collider::new(map.clone());
        let mut tally = Tally::default();
        for _ in 0..1000 {
            wander(&mut collider, &map, &mut rng, &mut tally);
        }
        let fewest = tally.hits.min(tally.hits_at_once);
        let fewest = fewest
            .min(tally.starts_in_solid)
            .min(tally.starts_on_a_plane);
        assert!(fewest > 200, "{name}: {tally:?}");
    }
}

#[test]
fn a_region_with_too_many_planes_falls_back_on_the_hull() {
    let comb = (0..100).map(|tooth| {
        let corner = vec3(tooth as f32 * 0.25, 0.0, 0.0);
        Brush::cuboid(corner, corner + vec3(0.125, 8.0, 8.0))
    });
    let map = Map::from_brushes(&comb.collect::<Vec<_>>(), &[]).unwrap();
    let sweep = Sweep::new(vec3(12.2, 4.0, 9.0), vec3(12.4, 4.0, 1.0), Bounds::POINT);
    let plain = map.hull(Model::WORLD, HullSize::Point).sweep(&sweep);
    assert!(plain.hit());
    assert_eq!(bits(Collider::new(map).sweep(&sweep)), bits(plain));
}

#[test]
fn paths_that_are_huge_or_not_finite_get_the_plain_walk_too() {
    let mut rng = Rng::with_seed(31);
    let map = load("ruins");
    let mut collider = Collider::new(map.clone());
    for _ in 0..20_000 {
        let model = Model(rng.u32(..map.models.len() as u32));
        let bounds = map.models[model.0 as usize].bounds.widened(64.0);
        let mut ends = [(); 2].map(|()| point_in(bounds, &mut rng));
        for _ in 0..2 {
            let odd = [f32::NAN, f32::INFINITY, f32::MAX, -f32::MAX, 1e9, -1e20];
            ends[rng.usize(..2)][rng.usize(..3)] = rng.choice(odd).unwrap();
        }
        let size = rng.choice(HullSize::ALL).unwrap();
        let sweep = Sweep {
            model,
            ..Sweep::new(ends[0], ends[1], size.shape())
        };
        // A NaN's bits are the processor's choice, so the end point is left out.
        let [fast, plain] =
            [collider.sweep(&sweep), map.hull(model, size).sweep(&sweep)].map(|trace| {
                bits(Trace {
                    end: Vec3::ZERO,
                    ..trace
                })
            });
        assert_eq!(fast, plain, "{sweep:?}");
    }
}

#[test]
fn a_wall_at_the_very_edge_of_a_region_is_still_met() {
    const WALL: f32 = 3000.0;
    let wall = Brush::cuboid(vec3(WALL, -99.0, -99.0), vec3(WALL + 99.0, 99.0, 99.0));
    let map = std::sync::Arc::new(Map::from_brushes(&[wall], &[]).unwrap());
    for eighths in 1..800 {
        let from = Vec3::X * (WALL - eighths as f32 / 8.0);
        let mut collider = Collider::new(map.clone());
        assert_eq!(collider.contents(Model::WORLD, from), Contents::empty());
        let sweep = Sweep::new(from, Vec3::X * WALL, Bounds::POINT);
        assert!(collider.sweep(&sweep).hit(), "from {from}");
    }
}
