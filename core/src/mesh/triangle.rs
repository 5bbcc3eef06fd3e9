//! A moving box against one triangle, by separating axes.
//!
//! The places where the box would overlap the triangle form a convex solid, and the box's centre
//! moves through that as a point. The sums are in `f64` and the solid is not widened by the gap,
//! so neighbours meet without a lip on which a box could catch.

use arrayvec::ArrayVec;
use glam::{DVec3, Vec3};

use crate::aabb::Aabb;
use crate::{Engine, Model, Sweep};

/// A point counts as a box of this half size, so that it cannot slip between two triangles.
const MIN_HALF_SIZE: f64 = 1e-6;
/// More than the rounding of a distance, in units.
const ROUNDING: f64 = 1e-8;
/// The triangle's normal, the box's three, and one for each pair of their edges.
const AXES: usize = 13;

/// A move that draws nearer by no more than this share of the gap is a slide along the surface.
/// Rounding keeps those from being quite parallel, and GoldSrc stops dead if it meets a plane twice.
pub(super) const DRIFT: f64 = 0.25;
/// The share of the gap that a slide along the world must keep.
const LEAST_GAP: f64 = 0.5;
/// A box that meets an edge within this share of the gap below the face meets the face instead.
/// Triangles at a T-junction are seldom quite level.
const LIP: f64 = 0.25;

/// A sweep, as the path of its box's centre.
pub(super) struct Path {
    pub start: DVec3,
    pub travel: DVec3,
    pub half_size: DVec3,
    pub gap: f64,
    /// How near to a surface a move toward it may end without a hit, in units.
    nearest_move: f64,
    /// The same for a slide along it.
    nearest_slide: f64,
}

impl Path {
    pub fn new(sweep: &Sweep, engine: Engine) -> Self {
        let gap = f64::from(engine.gap());
        let (min, max) = (sweep.shape.min.as_dvec3(), sweep.shape.max.as_dvec3());
        Self {
            start: sweep.from.as_dvec3() + (min + max) * 0.5,
            travel: sweep.to.as_dvec3() - sweep.from.as_dvec3(),
            half_size: ((max - min) * 0.5).max(DVec3::splat(MIN_HALF_SIZE)),
            gap,
            nearest_move: match engine {
                Engine::Quake3 => gap,
                // A step that was stopped any sooner would not reach the tread above.
                Engine::GoldSrc => 0.0,
            },
            // A hit on another model cannot restore the gap, since servers do not read its end.
            nearest_slide: match sweep.model {
                Model::WORLD => LEAST_GAP * gap,
                _ => 0.0,
            },
        }
    }
}

/// One plane of the solid, as a path meets it.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub normal: DVec3,
    /// How far in front of it the path starts.
    pub distance: f64,
    /// How much nearer the path ends.
    pub approach: f64,
}

impl Side {
    fn distance_at(&self, fraction: f64) -> f64 {
        self.distance - self.approach * fraction
    }

    /// The fraction at which the path crosses it, which can be past the path's end.
    fn crossing(&self) -> f64 {
        self.distance / self.approach
    }

    /// Whether the path stays far enough in front of it.
    fn separates(&self, path: &Path) -> bool {
        let nearest = match self.approach > DRIFT * path.gap {
            true => path.nearest_move,
            false => path.nearest_slide,
        };
        self.distance >= 0.0 && (self.approach <= 0.0 || self.distance_at(1.0) >= nearest)
    }
}

/// What a triangle does to a path that does not miss it.
pub(super) enum Meeting {
    /// It stops the box, which would otherwise touch it at that fraction.
    Stops { touch: f64, side: Side },
    /// It cuts the box at the start.
    Cuts { at_end_too: bool },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Triangle {
    corners: [Vec3; 3],
    normal: DVec3,
    /// Its least height, in units.
    width: f64,
}

impl Triangle {
    /// `None` if it has no area.
    pub fn new(corners: [Vec3; 3]) -> Option<Self> {
        let [a, b, c] = corners.map(|corner| corner.as_dvec3());
        let across = (b - a).cross(c - a);
        let twice_area = across.length();
        let longest = a.distance(b).max(b.distance(c)).max(c.distance(a));
        (twice_area > 0.0).then(|| Self {
            corners,
            normal: across / twice_area,
            width: twice_area / longest,
        })
    }

    pub fn coordinates(&self) -> impl Iterator<Item = f32> {
        self.corners.iter().flat_map(Vec3::to_array)
    }

    pub fn bounds(&self) -> Aabb {
        let [a, b, c] = self.corners.map(Aabb::at);
        a.union(b).union(c)
    }

    pub fn meet(&self, path: &Path) -> Option<Meeting> {
        let sides = self.sides(path)?;
        let ahead = sides.iter().filter(|side| side.distance >= 0.0);
        let Some(entry) = ahead.max_by(|a, b| a.crossing().total_cmp(&b.crossing())) else {
            let at_end_too = sides.iter().all(|side| side.distance_at(1.0) < 0.0);
            return Some(Meeting::Cuts { at_end_too });
        };
        // Either the path enters by that side, or it ends too close in front of it.
        let touch = entry.crossing();
        let fraction = touch.min(1.0);
        let rest = entry.normal * entry.distance_at(fraction);
        let holds = |side: &Side| side.distance_at(fraction) - side.normal.dot(rest) <= ROUNDING;
        if !sides.iter().all(holds) {
            return None;
        }
        // A sliver's normal says nothing of the surface that it is part of.
        let is_just_below = |face: &&Side| {
            face.distance >= 0.0
                && face.distance_at(fraction) > -LIP * path.gap
                && self.width > path.gap
        };
        let side = *sides[..2].iter().find(is_just_below).unwrap_or(entry);
        Some(Meeting::Stops { touch, side })
    }

    /// The solid's planes, beginning with the two faces. `None` if one keeps the path clear of it.
    fn sides(&self, path: &Path) -> Option<ArrayVec<Side, { 2 * AXES }>> {
        let [a, b, c] = self.corners.map(|corner| corner.as_dvec3() - path.start);
        let mut sides = ArrayVec::new();
        let mut add = |axis: DVec3| {
            let reach = axis.abs().dot(path.half_size);
            let (a, b, c, along) = (axis.dot(a), axis.dot(b), axis.dot(c), axis.dot(path.travel));
            let front = Side {
                normal: axis,
                distance: -a.max(b).max(c) - reach,
                approach: -along,
            };
            let back = Side {
                normal: -axis,
                distance: a.min(b).min(c) - reach,
                approach: along,
            };
            sides.push(front);
            sides.push(back);
            (!front.separates(path) && !back.separates(path)).then_some(())
        };
        add(self.normal)?;
        for axis in DVec3::AXES {
            add(axis)?;
            for edge in [b - a, c - b, a - c] {
                let across = edge.cross(axis);
                let length = across.length();
                if length > 0.0 {
                    add(across / length)?;
                }
            }
        }
        Some(sides)
    }
}
