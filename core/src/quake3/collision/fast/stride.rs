//! The sweeps that have a fast path, and what one brush or facet does to such a sweep.

use glam::{Vec3A, Vec4};

use super::super::path::{Clearance, Overlap, Passage, SKIN, bury, finish};
use super::super::solid::Side;
use super::convex::{Convex, Quad, Shapes};
use super::vicinity::{Set, places};
use super::zone::Zone;
use crate::{Model, Sweep, Trace};

/// Three bits spread to every other place, which puts the walls in the order of their sides.
const ALTERNATE_BITS: [u8; 8] = [0, 0b1, 0b100, 0b101, 0b1_0000, 0b1_0001, 0b1_0100, 0b1_0101];

/// A box that moves through the world, has volume and, once centred, reaches equally far each way.
///
/// Any plane is then pushed out by `half · |normal|`, in the same bits as the plain algorithm
/// gets from a leading corner, for brushes and facets alike.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stride {
    pub start: Vec3A,
    pub end: Vec3A,
    pub half: Vec3A,
    /// Everything that the box passes through.
    pub zone: Zone,
}

/// What a brush or a facet does to a sweep, which does not depend on any other.
#[derive(Clone, Copy, Debug)]
pub(super) enum Contact {
    /// The box starts inside and gets out.
    Escape,
    /// It never gets out.
    Burial,
    /// `side` is a place among all the sides of the map's [`Shapes`].
    Hit { fraction: f32, side: u32 },
}

impl Contact {
    #[inline]
    pub fn apply(self, shapes: &Shapes, trace: &mut Trace) {
        match self {
            Self::Escape => trace.start_solid = true,
            Self::Burial => bury(trace),
            Self::Hit { fraction, side } => shapes.side(side).stop(fraction, trace),
        }
    }

    /// The trace of a sweep that meets nothing else.
    #[inline(always)]
    pub fn alone(self, shapes: &Shapes, sweep: &Sweep) -> Trace {
        let mut trace = Trace::clear(sweep.to);
        self.apply(shapes, &mut trace);
        finish(trace, sweep)
    }

    /// Whether both are hits that agree in every bit, as on two floors at one height.
    pub fn is_like(&self, other: &Self, shapes: &Shapes) -> bool {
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

impl Stride {
    #[inline]
    pub fn new(sweep: &Sweep) -> Option<Self> {
        let (from, to) = (Vec3A::from(sweep.from), Vec3A::from(sweep.to));
        let shape = Zone::from(sweep.shape);
        let centre = (shape.min + shape.max) * 0.5;
        let (start, end, half) = (from + centre, to + centre, shape.max - centre);
        let is_even = (centre - shape.min).cmpeq(half) & half.cmpgt(Vec3A::ZERO);
        let is_number = !(start - end).is_nan_mask();
        let is_stride = (is_even & is_number).bitmask() == 0b111 && from.cmpne(to).any();
        (is_stride && sweep.model == Model::WORLD).then(|| Self {
            start,
            end,
            half,
            zone: Zone::new(start.min(end) - half, start.max(end) + half),
        })
    }

    /// Whether one of a shape's walls separates.
    #[inline]
    pub fn is_outside(&self, walls: &Zone) -> bool {
        let separating = |[start, end]: [Vec3A; 2]| {
            start.cmpgt(Vec3A::ZERO) & end.cmpge(start.min(Vec3A::splat(SKIN)))
        };
        let [low, high] = self.wall_clearances(walls);
        (separating(low) | separating(high)).any()
    }

    /// The contact with a shape whose reach the stride meets and whose walls it is not outside.
    #[inline(always)]
    pub fn contact(&self, shapes: &Shapes, convex: &Convex) -> Option<Contact> {
        let mut overlap = Overlap::WHOLE;
        if convex.first_in_quads() != 0 {
            self.narrow_by_walls(&convex.walls, &mut overlap);
        }
        if convex.has_quads() && !self.narrow_by_quads(shapes, convex, &mut overlap) {
            return None;
        }
        match overlap.passage() {
            Passage::Enters { fraction, side } if fraction < 1.0 => convex
                .stopping_side(side)
                .map(|side| Contact::Hit { fraction, side }),
            Passage::Leaves if convex.has_inside() => Some(Contact::Escape),
            Passage::Stays if convex.has_inside() => Some(Contact::Burial),
            _ => None,
        }
    }

    /// The heights of the start and the end over the three low walls and the three high ones,
    /// whose dot products are single coordinates.
    #[inline]
    fn wall_clearances(&self, walls: &Zone) -> [[Vec3A; 2]; 2] {
        let (min, max) = (walls.min - self.half, walls.max + self.half);
        [
            [min - self.start, min - self.end],
            [self.start - max, self.end - max],
        ]
    }

    #[inline(always)]
    fn narrow_by_walls(&self, walls: &Zone, overlap: &mut Overlap) {
        let walls = self.wall_clearances(walls);
        let [low, high] = walls.map(|[start, end]| start.max(end).cmpgt(Vec3A::ZERO).bitmask());
        for side in places(Set::from(
            ALTERNATE_BITS[low as usize] | ALTERNATE_BITS[high as usize] << 1,
        )) {
            let [start, end] = walls[side % 2]
                .each_ref()
                .map(|heights| heights.as_ref()[side / 2]);
            overlap.narrow(side, Clearance { start, end });
        }
    }

    /// Fails if a side separates.
    #[inline(always)]
    fn narrow_by_quads(&self, shapes: &Shapes, convex: &Convex, overlap: &mut Overlap) -> bool {
        for (place, quad) in shapes.quads(convex).iter().enumerate() {
            let [start, end] = self.clearances(quad);
            if (start.cmpgt(Vec4::ZERO) & end.cmpge(start.min(Vec4::splat(SKIN)))).any() {
                return false;
            }
            for lane in places(start.max(end).cmpgt(Vec4::ZERO).bitmask().into()) {
                let [start, end] = [&start, &end].map(|heights| heights.as_ref()[lane % 4]);
                let side = convex.first_in_quads() + place * 4 + lane;
                overlap.narrow(side, Clearance { start, end });
            }
        }
        true
    }

    /// The heights of the start and the end over four planes.
    #[inline]
    fn clearances(&self, quad: &Quad) -> [Vec4; 2] {
        let dot = |[x, y, z]: [Vec4; 3], vector: Vec3A| x * vector.x + y * vector.y + z * vector.z;
        let distances = quad.distances + dot(quad.normals.map(Vec4::abs), self.half);
        [self.start, self.end].map(|point| dot(quad.normals, point) - distances)
    }
}
