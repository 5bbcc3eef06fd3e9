//! The sweeps that have a fast path, and what one brush or facet does to such a sweep.

use glam::{Vec3, Vec3A, Vec4};

use super::super::path::{Clearance, Overlap, SKIN, bury};
use super::super::solid::Side;
use super::convex::{Convex, Quad, Shapes};
use super::vicinity::{Set, places};
use super::zone::Zone;
use crate::{Model, Surface, Sweep, Trace};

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
    Hit {
        fraction: f32,
        normal: Vec3,
        surface: Surface,
    },
}

impl Contact {
    #[inline]
    pub fn apply(&self, trace: &mut Trace) {
        match *self {
            Self::Escape => trace.start_solid = true,
            Self::Burial => bury(trace),
            Self::Hit {
                fraction,
                normal,
                surface,
            } if fraction < trace.fraction => {
                (trace.fraction, trace.normal, trace.surface) = (fraction, normal, surface);
            }
            Self::Hit { .. } => {}
        }
    }

    /// Whether both are hits that agree in every bit, as on two floors at one height.
    #[inline]
    pub fn is_like(&self, other: &Self) -> bool {
        let bits = |contact: &Self| match *contact {
            Self::Hit {
                fraction,
                normal,
                surface,
            } => Some((
                normal.extend(fraction).to_array().map(f32::to_bits),
                surface,
            )),
            _ => None,
        };
        bits(self).is_some_and(|own| Some(own) == bits(other))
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

    /// Whether a shape is left untouched by its reach or by an axial side, as most are.
    #[inline]
    pub fn passes(&self, convex: &Convex) -> bool {
        let separating = |[start, end]: [Vec3A; 2]| {
            start.cmpgt(Vec3A::ZERO) & end.cmpge(start.min(Vec3A::splat(SKIN)))
        };
        !convex.reach.meets(&self.zone) || {
            let [low, high] = self.wall_clearances(convex);
            (separating(low) | separating(high)).any()
        }
    }

    /// The contact with a shape that the stride does not [pass](Self::passes), if there is one.
    #[inline]
    pub fn contact(&self, shapes: &Shapes, convex: &Convex) -> Option<Contact> {
        let mut overlap = Overlap::WHOLE;
        self.narrow_by_walls(convex, &mut overlap);
        if convex.has_quads() && !self.narrow_by_quads(shapes, convex, &mut overlap) {
            return None;
        }
        if !overlap.starts_outside {
            let contact = if overlap.ends_outside {
                Contact::Escape
            } else {
                Contact::Burial
            };
            return convex.has_inside().then_some(contact);
        }
        let (fraction, side) = overlap.entry_before(1.0)?;
        let Side { plane, surface } = *shapes.stopping_side(convex, side)?;
        Some(Contact::Hit {
            fraction,
            normal: plane.normal,
            surface,
        })
    }

    /// The heights of the start and the end over the three low walls and the three high ones,
    /// whose dot products are single coordinates.
    #[inline]
    fn wall_clearances(&self, convex: &Convex) -> [[Vec3A; 2]; 2] {
        let (min, max) = (convex.walls.min - self.half, convex.walls.max + self.half);
        [
            [min - self.start, min - self.end],
            [self.start - max, self.end - max],
        ]
    }

    #[inline]
    fn narrow_by_walls(&self, convex: &Convex, overlap: &mut Overlap) {
        let walls = self.wall_clearances(convex);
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
    #[inline(never)]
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
