//! Meshes as a modelling tool might export them.

use strafekit_core::{Engine, Level, Vec3, vec3};

#[derive(Default)]
pub struct Soup {
    pub vertices: Vec<[f32; 3]>,
    pub indices: Vec<u32>,
}

impl Soup {
    pub fn triangle(&mut self, corners: [Vec3; 3]) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.map(<[f32; 3]>::from));
        self.indices.extend(first..first + 3);
    }

    pub fn quad(&mut self, [a, b, c, d]: [Vec3; 4]) {
        self.triangle([a, b, c]);
        self.triangle([a, c, d]);
    }

    /// A surface of `2 * cells` squares each way, whose corners `place` gives.
    pub fn grid(cells: i32, place: impl Fn(f32, f32) -> Vec3) -> Self {
        let mut soup = Self::default();
        for (u, v) in (-cells..cells).flat_map(|u| (-cells..cells).map(move |v| (u, v))) {
            let corners = [(u, v), (u + 1, v), (u + 1, v + 1), (u, v + 1)];
            soup.quad(corners.map(|(u, v)| place(u as f32, v as f32)));
        }
        soup
    }

    /// The same surface with mixed winding, duplicates, T-junctions, slivers and degenerate triangles.
    pub fn spoiled(&self) -> Self {
        let (mut soup, mut random) = (Self::default(), fastrand::Rng::with_seed(1));
        for corners in self.vertices.as_chunks::<3>().0 {
            let mut corners = corners.map(Vec3::from);
            random.shuffle(&mut corners);
            let [a, b, c] = corners;
            let share = if random.bool() { random.f32() } else { 1e-4 };
            let on_edge = a + (b - a) * share;
            let parts: &[_] = match random.u8(..5) {
                0 => &[[a, b, c]],
                1 => &[[a, b, c], [c, b, a]],
                2 => &[[a, b, c], [a, a, b], [c, c, c]],
                3 => &[[a, on_edge, c], [on_edge, b, c]],
                _ => &[[a, on_edge, c], [on_edge, b, c], [a, on_edge, b]],
            };
            parts.iter().for_each(|&part| soup.triangle(part));
        }
        soup
    }

    pub fn level(&self, engine: Engine) -> Level {
        Level::from_mesh(engine, &self.vertices, &self.indices).unwrap()
    }
}

/// Rough ground with slopes of up to 30 degrees, no higher than `centre` by 10 units.
pub fn terrain(centre: Vec3, cells: i32) -> Soup {
    Soup::grid(cells, |u, v| {
        let seed = (u as i64 * 7919 + v as i64) as u64;
        let height = fastrand::Rng::with_seed(seed).f32() * 20.0 - 10.0;
        centre + vec3(u * 48.0, v * 48.0, height)
    })
}

pub fn flat(cells: i32) -> Soup {
    Soup::grid(cells, |u, v| vec3(u * 32.0, v * 32.0, 0.0))
}
