//! Compiled maps, sound and damaged.

use fastrand::Rng;
use strafekit_core::quake3::{Collider, Map};
use strafekit_core::{Bounds, Error, Model, Sweep, Vec3, World, vec3};

use crate::read;

const PLAYER: Bounds = Bounds::new(vec3(-15.0, -15.0, -24.0), vec3(15.0, 15.0, 32.0));

const PLANES: usize = 2;
const NODES: usize = 3;
const LEAF_BRUSHES: usize = 6;
const VERTICES: usize = 10;
const SURFACES: usize = 13;

/// The bytes of a map, to be tampered with.
#[derive(Clone)]
struct File(Vec<u8>);

impl File {
    fn lab() -> Self {
        Self(read("conformance/recordings/maps/q3_lab.bsp"))
    }

    fn get(&self, offset: usize) -> usize {
        u32::from_le_bytes(self.0[offset..offset + 4].try_into().unwrap()) as usize
    }

    fn with(mut self, offset: usize, value: u32) -> Self {
        self.0[offset..offset + 4].copy_from_slice(&value.to_le_bytes());
        self
    }

    fn lump(&self, number: usize) -> std::ops::Range<usize> {
        let start = self.get(8 + number * 8);
        start..start + self.get(12 + number * 8)
    }

    /// The map with another tree. Each node is given as its two children.
    fn with_nodes(mut self, nodes: impl Iterator<Item = [i32; 2]>) -> Self {
        let start = self.0.len();
        let words = nodes.flat_map(|[front, back]| [0, front, back, 0, 0, 0, 0, 0, 0]);
        self.0.extend(words.flat_map(i32::to_le_bytes));
        let length = self.0.len() - start;
        self.with(8 + NODES * 8, start as u32)
            .with(12 + NODES * 8, length as u32)
    }

    fn first_patch(&self) -> usize {
        let mut surfaces = self.lump(SURFACES).step_by(104);
        surfaces.find(|surface| self.get(surface + 8) == 2).unwrap()
    }

    #[track_caller]
    fn is_refused_for(&self, reason: &str) {
        match Map::from_bsp(&self.0) {
            Err(Error::Map(message)) => assert!(message.contains(reason), "{message}"),
            other => panic!("expected a refusal, got {:?}", other.err()),
        }
    }
}

#[test]
fn a_map_lists_its_entities_with_the_world_first() {
    let lab = File::lab();
    let map = Map::from_bsp(&lab.0).unwrap();
    assert_eq!(map.entities()[0].class(), "worldspawn");
    let mut entities = map.entities().iter();
    let pad = entities.find(|entity| entity.class() == "trigger_push");
    let model = pad.unwrap().model().unwrap();
    assert!(Collider::new(map).model_bounds(model).is_some());
}

#[test]
fn a_quake_live_map_loads_as_a_quake_3_one_does() {
    let [live, plain] = [47, 46].map(|version| Map::from_bsp(&File::lab().with(4, version).0));
    // The checksum comes last. It is of the file's bytes, and so of its version too.
    let [live, plain] = [live, plain].map(|map| format!("{:?}", map.unwrap()));
    let [live, plain] = [&live, &plain].map(|it| it.rsplit_once("checksum").unwrap().0);
    assert_eq!(live, plain);
    File::lab().with(4, 48).is_refused_for("IBSP 48");
}

#[test]
fn other_kinds_of_file_are_refused_by_name() {
    let lab = File::lab();
    lab.clone().with(0, 30).is_refused_for("GoldSrc");
    lab.clone().with(4, 38).is_refused_for("IBSP 38");
    File(b"IBSP".to_vec()).is_refused_for("cut short");
    File(Vec::new()).is_refused_for("not a Quake 3 map");
    File(lab.0[..1000].to_vec()).is_refused_for("outside the file");
}

#[test]
fn a_tree_may_not_loop_share_nodes_or_be_endlessly_deep() {
    let lab = File::lab();
    let chain = |length: i32| (1..length).map(|next| [next, -1]).chain([[-1, -1]]);
    lab.clone()
        .with_nodes([[0, -1]].into_iter())
        .is_refused_for("node 0 twice");
    lab.clone()
        .with_nodes([[1, 1], [-1, -1]].into_iter())
        .is_refused_for("node 1 twice");
    lab.clone().with_nodes(chain(1025)).is_refused_for("deep");
    let deepest = Map::from_bsp(&lab.with_nodes(chain(1024)).0).unwrap();
    sweep_wildly(deepest, &mut Rng::with_seed(1), 200);
}

#[test]
fn bad_indices_and_numbers_are_refused() {
    let lab = File::lab();
    let plane = lab.lump(PLANES).start + 16 * lab.get(lab.lump(NODES).start);
    lab.clone()
        .with(plane, f32::NAN.to_bits())
        .is_refused_for("NaN");
    lab.clone()
        .with(lab.lump(LEAF_BRUSHES).start, 99_999)
        .is_refused_for("brush 99999");
}

#[test]
fn oversized_patches_are_refused() {
    let lab = File::lab();
    let patch = lab.first_patch();
    lab.clone().with(patch + 96, 4).is_refused_for("odd width");
    let wide = lab.clone().with(patch + 96, 129).with(patch + 100, 9);
    wide.is_refused_for("1024 control points");
    let control_point = lab.lump(VERTICES).start + 44 * (lab.get(patch + 12) + 1);
    lab.with(control_point, 1e12_f32.to_bits())
        .is_refused_for("too large");
}

/// Sweeps from anywhere to anywhere, numbers or not.
fn sweep_wildly(map: Map, rng: &mut Rng, sweeps: usize) {
    const ODD: [f32; 6] = [f32::NAN, f32::INFINITY, f32::MIN, 1e20, 65536.0, 1e-42];
    let mut world = Collider::new(map);
    let mut vector = |size: f32| {
        Vec3::from([(); 3].map(|()| match rng.usize(..100) {
            odd @ 0..6 => ODD[odd],
            _ => (rng.f32() - 0.5) * size,
        }))
    };
    for count in 0..sweeps {
        let from = vector(1500.0);
        let to = from + vector([0.0, 10.0, 2000.0][count % 3]);
        let odd_shape = Bounds::new(vector(50.0), vector(50.0));
        let shape = [PLAYER, PLAYER, Bounds::POINT, odd_shape][count % 4];
        let model = Model(u32::from(count % 7 == 0));
        let trace = world.sweep(&Sweep {
            model,
            ..Sweep::new(from, to, shape)
        });
        assert!((0.0..=1.0).contains(&trace.fraction) || !(from + to).is_finite());
        world.contents(model, to);
    }
}

#[test]
fn no_sweep_is_too_wild() {
    let lab = File::lab();
    sweep_wildly(
        Map::from_bsp(&lab.0).unwrap(),
        &mut Rng::with_seed(2),
        20_000,
    );
}

#[test]
fn a_damaged_map_is_refused_or_can_be_swept() {
    const VALUES: [u32; 8] = [
        0,
        1,
        3,
        129,
        u32::MAX,
        i32::MAX as u32,
        0x8000_0000,
        0x7f7f_ffff,
    ];
    let lab = File::lab();
    let lumps = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13].map(|lump| lab.lump(lump));
    let places: Vec<_> = lumps.into_iter().chain(std::iter::once(0..144)).collect();
    let mut rng = Rng::with_seed(3);
    let (mut loaded, mut refused) = (0, 0);
    for _ in 0..600 {
        let mut file = lab.clone();
        for _ in 0..rng.usize(1..4) {
            let place = rng.choice(&places).unwrap().clone();
            let offset = rng.usize(place) / 4 * 4;
            let flipped = file.get(offset) as u32 ^ 1 << rng.u32(..32);
            let value = if rng.bool() {
                flipped
            } else {
                rng.choice(VALUES).unwrap()
            };
            file = file.with(offset, value);
        }
        match Map::from_bsp(&file.0) {
            Ok(map) => {
                loaded += 1;
                sweep_wildly(map, &mut rng, 50);
            }
            Err(_) => refused += 1,
        }
    }
    assert!(loaded > 100 && refused > 100, "{loaded} and {refused}");
}
