//! Compares the fast paths with the reference traversal, bit for bit, along seeded random walks.

use std::path::Path;

use fastrand::Rng;
use glam::{Vec3, vec3};

use super::super::map::Leaf;
use super::super::traversal::{self, Visited};
use super::super::tree::{Node, NodeRef, SLANTED_EXTENT};
use super::super::{Collider, Map};
use super::Tables;
use crate::{Bounds, Brush, Contents, Model, Plane, Surface, Sweep, Trace, World};

/// Standing, ducked and dead.
const HEIGHTS: [f32; 3] = [32.0, 16.0, -8.0];

fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.f32()
}

fn within(rng: &mut Rng, Bounds { min, max }: Bounds) -> Vec3 {
    Vec3::from([0, 1, 2].map(|axis| between(rng, min[axis], max[axis])))
}

fn offset(rng: &mut Rng, size: f32) -> Vec3 {
    within(rng, Bounds::POINT.widened(size))
}

fn snapped(point: Vec3, step: f32) -> Vec3 {
    (point / step).round() * step
}

/// Brushes on a coarse grid, so that many faces coincide and tie.
fn arena(rng: &mut Rng, brushes: usize, size: f32) -> Map {
    let brush = |_| {
        let min = snapped(offset(rng, size), 32.0);
        let max = min + snapped(offset(rng, 96.0).abs(), 32.0) + 32.0;
        let mut brush = Brush::cuboid(min, max);
        for _ in 0..rng.choice([0, 0, 0, 1, 3, 9]).unwrap() {
            let normal = offset(rng, 1.0).normalize();
            let distance = normal.dot((min + max) * 0.5) + between(rng, 0.0, 24.0);
            brush.planes.push(Plane { normal, distance });
        }
        brush.surface = Surface::from_bits_truncate(rng.u32(..4));
        let contents = [
            Contents::SOLID,
            Contents::SOLID,
            Contents::PLAYER_CLIP,
            Contents::WATER,
        ];
        brush.contents = rng.choice(contents).unwrap();
        brush
    };
    let brushes: Vec<_> = (0..brushes).map(brush).collect();
    Map::from_brushes(&brushes[2..], &[brushes[..2].to_vec()]).unwrap()
}

/// The same brushes under a tree that no compiler would make: its leaves list them in any order,
/// and leave many out. What a sweep meets then depends on every step of the traversal.
fn with_careless_tree(rng: &mut Rng, mut map: Map, size: f32) -> Map {
    fn grow(rng: &mut Rng, map: &mut Map, size: f32, depth: u32) -> NodeRef {
        if depth == 0 {
            let mut brushes: Vec<_> = (0..map.brushes.len() as u32).collect();
            rng.shuffle(&mut brushes);
            brushes.truncate(brushes.len() / 4);
            return map.add_leaf(Leaf {
                brushes: brushes.into(),
                ..Leaf::default()
            });
        }
        let on_grid = snapped(offset(rng, size), 32.0);
        let (normal, further) = match rng.usize(..8) {
            0 => (offset(rng, 1.0).normalize(), 0.0),
            1 => (
                offset(rng, 1.0).normalize(),
                SLANTED_EXTENT.copysign(rng.f32() - 0.5),
            ),
            axis => (Vec3::AXES[axis % 3], 0.0),
        };
        let distance = normal.dot(on_grid) + further;
        let [front, back] = [(); 2].map(|()| grow(rng, map, size, depth - 1));
        map.nodes
            .push(Node::new(Plane { normal, distance }, front, back));
        NodeRef::Node(map.nodes.len() as u32 - 1)
    }
    map.models[0].root = grow(rng, &mut map, size, 6);
    map.tables = Tables::new(&map);
    map
}

/// A sweep such as a player makes, and now and then one that no fast path takes.
fn next_sweep(rng: &mut Rng, from: Vec3, curves: bool) -> Sweep {
    let to = match rng.u32(..16) {
        0..4 => from - vec3(0.0, 0.0, 0.25),
        4..7 => from + offset(rng, 12.0).with_z(0.0),
        7..10 => from + offset(rng, 12.0) - vec3(0.0, 0.0, 6.0),
        10 => from + snapped(offset(rng, 1.0), 1.0) * 0.125,
        11 => from + snapped(offset(rng, 1.0), 1.0) * 18.0,
        12 => snapped(from + offset(rng, 8.0), 0.125),
        13 => from + offset(rng, 100.0),
        14 => from + offset(rng, 0.001),
        _ => from,
    };
    let height = if rng.u32(..8) == 0 {
        rng.choice(HEIGHTS).unwrap()
    } else {
        HEIGHTS[0]
    };
    let player = Bounds::new(vec3(-15.0, -15.0, -24.0), vec3(15.0, 15.0, height));
    let mut sweep = Sweep {
        curves,
        ..Sweep::new(from, to, player)
    };
    match rng.u32(..64) {
        0 | 1 => sweep.shape = Bounds::POINT,
        2 | 3 => sweep.shape = Bounds::POINT.widened(between(rng, 0.0, 40.0)),
        4 => sweep.shape = Bounds::new(offset(rng, 20.0), offset(rng, 20.0)),
        5 => sweep.mask = Contents::SOLID,
        6 => sweep.mask = Contents::all(),
        7 => sweep.model = Model(1),
        8 => sweep.curves = !curves,
        9 => sweep.to = from + offset(rng, 3000.0),
        _ => {}
    }
    sweep
}

fn bits(trace: &Trace) -> impl PartialEq + use<> {
    let vectors = [trace.end, trace.normal, Vec3::splat(trace.fraction)];
    let numbers = vectors.map(|vector| vector.to_array().map(f32::to_bits));
    (numbers, trace.surface, trace.start_solid, trace.all_solid)
}

/// How often each kind of outcome came up, so that a test cannot pass on clear sweeps alone.
#[derive(Debug, Default)]
struct Tally {
    hits: usize,
    hits_at_rest: usize,
    start_solid: usize,
    all_solid: usize,
    filled_points: usize,
}

struct Comparison {
    fast: Collider,
    visited: Visited,
    tally: Tally,
}

impl Comparison {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        let plain = traversal::sweep(self.fast.map(), &mut self.visited, sweep);
        let fast = self.fast.sweep(sweep);
        assert!(
            bits(&fast) == bits(&plain),
            "{sweep:?}\nfast {fast:?}\nplain {plain:?}"
        );
        self.tally.hits += usize::from(plain.hit() && !plain.start_solid);
        self.tally.hits_at_rest += usize::from(plain.fraction == 0.0 && !plain.start_solid);
        self.tally.start_solid += usize::from(plain.start_solid && !plain.all_solid);
        self.tally.all_solid += usize::from(plain.all_solid);
        plain
    }

    fn contents(&mut self, point: Vec3) {
        let plain = self.fast.map().contents(Model::WORLD, point);
        assert_eq!(self.fast.contents(Model::WORLD, point), plain, "{point}");
        self.tally.filled_points += usize::from(!plain.is_empty());
    }

    /// Moves as far as each sweep gets, and so comes to rest on faces and in corners.
    fn wander(&mut self, rng: &mut Rng, mut place: Vec3, curves: bool) {
        for _ in 0..60 {
            let sweep = next_sweep(rng, place, curves);
            let trace = self.sweep(&sweep);
            if rng.u32(..8) == 0 {
                self.sweep(&sweep);
            }
            self.contents(snapped(place + offset(rng, 28.0), 8.0));
            place = if trace.all_solid {
                place + offset(rng, 24.0)
            } else {
                trace.end
            };
        }
    }
}

fn compare(map: Map, seed: u64, walks: usize) {
    let mut rng = Rng::with_seed(seed);
    let brushes = map.brushes.iter().map(|brush| brush.bounds);
    let brushes: Vec<_> = brushes.collect();
    let patches: Vec<_> = map.patches.iter().map(|patch| patch.bounds).collect();
    let mut comparison = Comparison {
        visited: Visited::new(&map),
        fast: Collider::new(map),
        tally: Tally::default(),
    };
    for _ in 0..walks {
        let targets = if patches.is_empty() || rng.bool() {
            &brushes
        } else {
            &patches
        };
        let target = rng.choice(targets).unwrap().widened(40.0);
        let (start, curves) = (snapped(within(&mut rng, target), 0.125), rng.u32(..4) != 0);
        comparison.wander(&mut rng, start, curves);
    }
    let Tally {
        hits,
        hits_at_rest,
        start_solid,
        all_solid,
        filled_points,
    } = comparison.tally;
    let counts = [hits, hits_at_rest, start_solid, all_solid, filled_points];
    assert!(counts.iter().all(|&count| count > walks / 10), "{counts:?}");
}

fn compare_file(name: &str, walks: usize) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name);
    let bytes = std::fs::read(path).unwrap_or_else(|error| panic!("{name}: {error}"));
    compare(Map::from_bsp(&bytes).unwrap(), 7, walks);
}

#[test]
fn written_out_brushes_give_the_plain_answers() {
    for seed in 0..4 {
        compare(arena(&mut Rng::with_seed(seed), 120, 400.0), seed, 400);
    }
}

#[test]
fn brushes_too_crowded_for_a_local_tree_give_the_plain_answers() {
    compare(arena(&mut Rng::with_seed(1), 400, 160.0), 1, 400);
}

#[test]
fn a_tree_whose_leaves_leave_brushes_out_gives_the_plain_answers() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let map = arena(&mut rng, 40, 128.0);
        compare(with_careless_tree(&mut rng, map, 128.0), seed, 200);
    }
}

#[test]
fn the_lab_map_gives_the_plain_answers() {
    compare_file("conformance/recordings/maps/q3_lab.bsp", 2000);
}

#[test]
#[ignore = "needs the OpenArena maps in ../shared"]
fn played_maps_give_the_plain_answers() {
    for name in ["oa_ctf2", "oa_dm5", "slimefac"] {
        compare_file(&format!("../shared/reference/maps/{name}.bsp"), 2000);
    }
}
