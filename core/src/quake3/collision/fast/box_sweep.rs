//! The sweeps that have a fast path, and what one brush or facet does to such a sweep.

use glam::{Vec3A, Vec4};

use super::super::path::{ClipInterval, ClipResult, PlaneDistances, SKIN, finish, mark_all_solid};
use super::super::solid::Side;
use super::convex::{Convex, Quad, Shapes};
use super::local_tree::{ShapeSet, set_bits};
use crate::aabb::Aabb;
use crate::math::{packed, piecewise};
use crate::{Bounds, Model, Sweep, Trace};

/// Spreads three bits to bits 0, 2 and 4, to interleave the masks of the low and high sides in
/// brush order.
const ALTERNATE_BITS: [u8; 8] = [0, 0b1, 0b100, 0b101, 0b1_0000, 0b1_0001, 0b1_0100, 0b1_0101];

/// A sweep that has a fast path: a box with volume that moves through the world model, and is
/// exactly symmetric once centred.
///
/// Any plane is then pushed out by `half · |normal|`, in the same bits as the reference traversal
/// gets from a leading corner, for brushes and facets alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoxSweep {
    pub start: Vec3A,
    pub end: Vec3A,
    pub half: Vec3A,
    /// Everything that the box passes through.
    pub bounds: Aabb,
}

/// A box with volume that is exactly symmetric about its centre. One sweep mostly has the box of
/// the one before, so the last is kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct CentredBox {
    bits: [u64; 3],
    centre: Vec3A,
    half: Vec3A,
}

impl CentredBox {
    /// Stands for a point, whose centre here lets no sweep qualify.
    pub const NONE: Self = Self {
        bits: [0; 3],
        centre: Vec3A::NAN,
        half: Vec3A::ZERO,
    };

    #[inline(always)]
    fn is(&self, shape: &Bounds) -> bool {
        let [first, second, third] = bits(shape);
        first == self.bits[0] && second == self.bits[1] && third == self.bits[2]
    }

    #[cold]
    fn new(shape: &Bounds) -> Option<Self> {
        let Aabb { min, max } = Aabb::from(*shape);
        let centre = (min + max) * 0.5;
        let half = max - centre;
        (centre - min == half && half.cmpgt(Vec3A::ZERO).all()).then_some(Self {
            bits: bits(shape),
            centre,
            half,
        })
    }
}

#[inline(always)]
fn bits(Bounds { min, max }: &Bounds) -> [u64; 3] {
    [
        packed(min.x, min.y),
        packed(min.z, max.x),
        packed(max.y, max.z),
    ]
}

/// What a brush or a facet does to a sweep, which does not depend on any other.
#[derive(Clone, Copy, Debug)]
pub(super) enum Contact {
    /// The box starts inside and gets out.
    StartSolid,
    /// It never gets out.
    AllSolid,
    /// `side` is a place among all the sides of the map's [`Shapes`].
    Hit { fraction: f32, side: u32 },
}

impl Contact {
    #[inline]
    pub fn apply(self, shapes: &Shapes, trace: &mut Trace) {
        match self {
            Self::StartSolid => trace.start_solid = true,
            Self::AllSolid => mark_all_solid(trace),
            Self::Hit { fraction, side } => shapes.side(side).stop(fraction, trace),
        }
    }

    /// The trace of a sweep that meets nothing else.
    #[inline(always)]
    pub fn alone(self, shapes: &Shapes, sweep: &Sweep) -> Trace {
        let mut trace = sweep.unobstructed();
        self.apply(shapes, &mut trace);
        finish(trace, sweep)
    }

    /// A hit's fraction. Being inside a solid comes before any hit.
    #[inline]
    pub fn order(self) -> f32 {
        match self {
            Self::StartSolid | Self::AllSolid => -1.0,
            Self::Hit { fraction, .. } => fraction,
        }
    }

    /// Whether both are hits that agree in every bit, as on two floors at one height.
    pub fn is_identical(&self, other: &Self, shapes: &Shapes) -> bool {
        let (
            Self::Hit { fraction, side },
            Self::Hit {
                fraction: other,
                side: other_side,
            },
        ) = (*self, *other)
        else {
            return false;
        };
        let [own, others] = [side, other_side].map(|side| shapes.side(side));
        let bits = |side: &Side| side.plane.normal.to_array().map(f32::to_bits);
        fraction == other && own.surface == others.surface && bits(own) == bits(others)
    }
}

impl BoxSweep {
    #[inline(always)]
    pub fn new(sweep: &Sweep, last_shape: &mut CentredBox) -> Option<Self> {
        if sweep.model != Model::WORLD {
            return None;
        }
        if !last_shape.is(&sweep.shape) {
            *last_shape = CentredBox::new(&sweep.shape)?;
        }
        let CentredBox { centre, half, .. } = *last_shape;
        let [from, to] = [&sweep.from, &sweep.to].map(|end| Vec3A::from(piecewise(end)));
        let (start, end) = (from + centre, to + centre);
        let qualifies = !(start - end).is_nan() && from.cmpne(to).any();
        qualifies.then(|| Self {
            start,
            end,
            half,
            bounds: Aabb::new(start.min(end) - half, start.max(end) + half),
        })
    }

    /// Whether one of a shape's six axial sides separates it from the sweep.
    #[inline]
    pub fn is_outside(&self, axial_box: &Aabb) -> bool {
        let separating = |[start, end]: [Vec3A; 2]| {
            start.cmpgt(Vec3A::ZERO) & end.cmpge(start.min(Vec3A::splat(SKIN)))
        };
        let [low, high] = self.axial_distances(axial_box);
        (separating(low) | separating(high)).any()
    }

    /// Clips against a shape whose cull box the sweep touches, and whose axial sides do not
    /// separate it.
    #[inline(always)]
    pub fn contact(&self, shapes: &Shapes, convex: &Convex) -> Option<Contact> {
        let mut interval = ClipInterval::WHOLE;
        if convex.axial_sides != 0 {
            self.narrow_by_axial_sides(&convex.axial_box, &mut interval);
        }
        if convex.has_quads() && !self.narrow_by_quads(shapes, convex, &mut interval) {
            return None;
        }
        match interval.result() {
            ClipResult::Enters { fraction, side } if fraction < 1.0 => convex
                .stopping_side(side)
                .map(|side| Contact::Hit { fraction, side }),
            ClipResult::Leaves if convex.has_inside() => Some(Contact::StartSolid),
            ClipResult::Stays if convex.has_inside() => Some(Contact::AllSolid),
            _ => None,
        }
    }

    /// The distances of the start and the end from the three low axial sides and the three high
    /// ones. Each dot product is a single coordinate.
    #[inline]
    fn axial_distances(&self, axial_box: &Aabb) -> [[Vec3A; 2]; 2] {
        let (min, max) = (axial_box.min - self.half, axial_box.max + self.half);
        [
            [min - self.start, min - self.end],
            [self.start - max, self.end - max],
        ]
    }

    #[inline(always)]
    fn narrow_by_axial_sides(&self, axial_box: &Aabb, interval: &mut ClipInterval) {
        let axial_box = self.axial_distances(axial_box);
        let [low, high] = axial_box.map(|[start, end]| start.max(end).cmpgt(Vec3A::ZERO).bitmask());
        for side in set_bits(ShapeSet::from(
            ALTERNATE_BITS[low as usize] | ALTERNATE_BITS[high as usize] << 1,
        )) {
            let [start, end] = axial_box[side % 2]
                .each_ref()
                .map(|lanes| lanes.as_ref()[side / 2]);
            interval.narrow(side, PlaneDistances { start, end });
        }
    }

    /// Returns false if a side separates the sweep from the shape.
    #[inline(always)]
    fn narrow_by_quads(
        &self,
        shapes: &Shapes,
        convex: &Convex,
        interval: &mut ClipInterval,
    ) -> bool {
        for (slot, quad) in shapes.quads(convex).iter().enumerate() {
            let [start, end] = self.plane_distances(quad);
            if (start.cmpgt(Vec4::ZERO) & end.cmpge(start.min(Vec4::splat(SKIN)))).any() {
                return false;
            }
            for lane in set_bits(start.max(end).cmpgt(Vec4::ZERO).bitmask().into()) {
                let [start, end] = [&start, &end].map(|lanes| lanes.as_ref()[lane % 4]);
                let side = convex.axial_sides + slot * 4 + lane;
                interval.narrow(side, PlaneDistances { start, end });
            }
        }
        true
    }

    /// The distances of the start and the end from four planes.
    #[inline]
    fn plane_distances(&self, quad: &Quad) -> [Vec4; 2] {
        let dot = |[x, y, z]: [Vec4; 3], vector: Vec3A| x * vector.x + y * vector.y + z * vector.z;
        let distances = quad.distances + dot(quad.normals.map(Vec4::abs), self.half);
        [self.start, self.end].map(|point| dot(quad.normals, point) - distances)
    }
}
