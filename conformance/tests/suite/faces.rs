//! What is drawn of a map is what stops a shot in it.

use strafekit_core::outline::Face;
use strafekit_core::{Bounds, Contents, Engine, Level, Model, Sweep, Vec3};

use crate::harness::folder;

/// A sweep stops up to an eighth of a unit short of a surface.
const GAP: f32 = 0.2;

/// How far a ray goes before it meets the front of a face, if it does.
fn distance_to(face: &Face, from: Vec3, way: Vec3) -> Option<f32> {
    let closing = -face.normal.dot(way);
    let distance = face.normal.dot(from - face.corners[0]) / closing;
    let point = from + way * distance;
    let mut edges = face.corners.iter().zip(face.corners.iter().cycle().skip(1));
    let is_within = edges.all(|(&a, &b)| (b - a).cross(point - a).dot(face.normal) >= 0.0);
    (closing > 0.0 && distance > 0.0 && is_within).then_some(distance)
}

#[test]
fn a_ray_meets_the_faces_of_a_map_where_a_sweep_does() {
    for (engine, name) in [(Engine::Quake3, "q3_lab"), (Engine::GoldSrc, "kz_rocks")] {
        let bytes = std::fs::read(folder().join(format!("recordings/maps/{name}.bsp"))).unwrap();
        let level = Level::from_bsp(engine, &bytes).unwrap();
        let mut faces = level.faces(Model::WORLD).unwrap();
        faces.retain(|face| face.contents.contains(Contents::SOLID));
        let (mut world, mut random) = (level.world(), fastrand::Rng::with_seed(1));
        let mut in_box =
            |it: Bounds| it.min + (it.max - it.min) * Vec3::from([(); 3].map(|()| random.f32()));
        let bounds = world.model_bounds(Model::WORLD).unwrap();
        let (mut rays, mut agreeing) = (0, 0);
        while rays < 300 {
            let (from, way) = (
                in_box(bounds),
                in_box(Bounds::POINT.widened(1.0)).normalize(),
            );
            let mut sweep = Sweep::new(from, from + way * 4096.0, Bounds::POINT);
            sweep.mask = Contents::SOLID;
            let trace = world.sweep(&sweep);
            if trace.start_solid || !trace.hit() {
                continue;
            }
            let distances = faces.iter().filter_map(|face| distance_to(face, from, way));
            let drawn = from + way * distances.fold(f32::MAX, f32::min);
            rays += 1;
            agreeing += usize::from((drawn - trace.end).dot(trace.normal).abs() < GAP);
        }
        assert_eq!(agreeing, rays, "{name}");
    }
}
