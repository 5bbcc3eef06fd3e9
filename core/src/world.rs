//! The one trait through which the physics queries geometry.

use bitflags::bitflags;
use glam::Vec3;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Engine;
use crate::math::piecewise;

impl Engine {
    /// How far short of a surface a [`World`] stops a sweep, in map units along the normal.
    #[must_use]
    pub const fn gap(self) -> f32 {
        match self {
            Self::Quake3 => 1.0 / 8.0,
            Self::GoldSrc => 1.0 / 32.0,
        }
    }
}

/// Geometry that never changes shape: the world itself, and the models of doors, ladders and
/// triggers. The server adds what moves.
///
/// A [`Level`](crate::Level) makes one from brushes, triangles or a compiled map.
///
/// # The contract
///
/// [`check_world`](crate::check_world) tests a world of your own against these rules.
///
/// 1. **A sweep stops a gap short.** The box ends [`Engine::gap`] from the surface, measured along
///    the normal. A physics library's shape cast ends on the surface, and the player then sticks.
///    If the box would come from `start` to `end` units in front of the surface, the fraction is
///    `(start - gap) / (start - end)`, and at least 0. Quake 3 stops every move that would end
///    within the gap, and GoldSrc only one that would cross the surface.
/// 2. **Only a move that draws nearer is stopped,** even from within the gap. A box slides along a
///    surface, and over the seams in it, without a hit.
/// 3. **A hit** has a fraction from 0 to below 1, and a normal of length 1 that points out of the
///    surface and against the move. Its `end` is that share of the way, give or take the gap.
///    Anything else is [`Trace::clear`].
/// 4. **A box that overlaps something** at its start has `start_solid`, and `all_solid` too if it
///    never gets out. One that is only within the gap has neither. `from` may equal `to`.
/// 5. **The whole box is swept.** It lies about the origin, need not be centred, and can be a point.
/// 6. **Only contents in the mask stop it,** and only those of the model that is asked for, in that
///    model's own coordinates and within its [bounds](Self::model_bounds).
/// 7. **Open air has no solid [contents](Self::contents).**
/// 8. **The same question gets the same answer.** Methods take `&mut self` so that a world can keep
///    caches, which must change no answer. If the geometry does change between ticks, call
///    [`Simulation::discard_caches`](crate::Simulation::discard_caches). Whatever is to carry or
///    push a player must be a [platform](crate::Entity::platform) instead.
pub trait World {
    /// Moves a box through one model and reports what stops it.
    ///
    /// A sweep that goes nowhere asks whether the box is inside something.
    fn sweep(&mut self, sweep: &Sweep) -> Trace;

    /// What fills one model at a point.
    fn contents(&mut self, model: Model, point: Vec3) -> Contents;

    /// A model's bounds, already widened by 1 each way as both engines keep them.
    /// `None` if there is no such model, or if the world has no known extent.
    fn model_bounds(&self, _model: Model) -> Option<Bounds> {
        None
    }

    /// GoldSrc: a box that the origin of a shape must enter to meet a model. It only saves sweeps
    /// that would miss, so `None` is always a right answer.
    fn model_extent(&self, _model: Model, _shape: Bounds) -> Option<Bounds> {
        None
    }

    /// A number that tells this geometry from any other, and is the same on every platform. With
    /// it, a state that was saved on another map is refused.
    fn checksum(&self) -> Option<u64> {
        None
    }
}

/// A piece of geometry in a [`World`]. An entity names its own as `*1`, `*2` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[repr(transparent)]
pub struct Model(pub u32);

impl Model {
    /// Everything that belongs to no entity.
    pub const WORLD: Self = Self(0);
}

/// An axis-aligned box, in map units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C)]
pub struct Bounds {
    /// The low corner.
    pub min: Vec3,
    /// The high corner.
    pub max: Vec3,
}

impl Bounds {
    /// No extent at all: the shape of a shot.
    pub const POINT: Self = Self::new(Vec3::ZERO, Vec3::ZERO);

    /// The box between two corners.
    #[must_use]
    pub const fn new(min: Vec3, max: Vec3) -> Self {
        Self { min, max }
    }

    /// The same box, moved.
    #[inline]
    #[must_use]
    pub fn shifted(self, by: Vec3) -> Self {
        Self::new(self.min + by, self.max + by)
    }

    /// The same box with every face moved out by `margin`.
    #[inline]
    #[must_use]
    pub fn widened(self, margin: f32) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }

    /// The smallest box round both.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    /// Whether the boxes overlap or touch.
    #[inline]
    #[must_use]
    pub fn meets(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// The middle of the box.
    #[inline]
    #[must_use]
    pub fn centre(self) -> Vec3 {
        (self.min + self.max) * 0.5
    }
}

/// A box on a straight path, in the coordinates of the model that it meets.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Sweep {
    /// Where the box's origin starts.
    pub from: Vec3,
    /// Where it would end if nothing stopped it.
    pub to: Vec3,
    /// The box, about its origin. A GoldSrc map has hulls for a point and for the two player
    /// sizes only, and takes the one whose height is nearest.
    pub shape: Bounds,
    /// The contents that stop it.
    pub mask: Contents,
    /// What it moves through.
    pub model: Model,
    /// Whether Quake 3's curved patches are solid to it.
    pub curves: bool,
}

impl Sweep {
    /// A sweep through the world that stops at whatever stops a player.
    #[inline]
    #[must_use]
    pub fn new(from: Vec3, to: Vec3, shape: Bounds) -> Self {
        Self {
            from,
            to,
            shape,
            mask: Contents::SOLID | Contents::PLAYER_CLIP,
            model: Model::WORLD,
            curves: true,
        }
    }

    /// How it ends if nothing is in the way.
    #[inline(always)]
    pub(crate) fn unobstructed(&self) -> Trace {
        Trace::clear(piecewise(&self.to))
    }
}

/// How a [`Sweep`] ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Trace {
    /// The share of the path that was covered, from 0 to 1.
    pub fraction: f32,
    /// Where the box's origin stopped.
    pub end: Vec3,
    /// The normal of what it hit, or zero.
    pub normal: Vec3,
    /// The kind of surface that it hit.
    pub surface: Surface,
    /// It began inside something.
    pub start_solid: bool,
    /// It began inside something and never got out.
    pub all_solid: bool,
}

impl Trace {
    /// A sweep that reached `end` and met nothing.
    #[inline]
    #[must_use]
    pub const fn clear(end: Vec3) -> Self {
        Self {
            fraction: 1.0,
            end,
            normal: Vec3::ZERO,
            surface: Surface::empty(),
            start_solid: false,
            all_solid: false,
        }
    }

    /// Whether the sweep was cut short.
    #[inline]
    #[must_use]
    pub fn hit(&self) -> bool {
        self.fraction < 1.0
    }

    /// A copy of a trace that has only just been written. See [`piecewise`].
    #[inline(always)]
    pub(crate) fn piecewise(&self) -> Self {
        Self {
            end: piecewise(&self.end),
            normal: piecewise(&self.normal),
            all_solid: std::hint::black_box(self).all_solid,
            ..*self
        }
    }
}

bitflags! {
    /// What a volume is filled with. The values are those of Quake 3's map files.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[repr(transparent)]
    pub struct Contents: u32 {
        /// Stops everything.
        const SOLID = 0x1;
        /// A liquid that burns.
        const LAVA = 0x8;
        /// A liquid that burns less.
        const SLIME = 0x10;
        /// A harmless liquid.
        const WATER = 0x20;
        /// GoldSrc: sky and the compiler's leftovers, which the engine takes for a liquid.
        const OTHER_LIQUID = 0x80;
        /// GoldSrc: water that flows toward +x.
        const CURRENT_EAST = 0x100;
        /// GoldSrc: water that flows toward +y.
        const CURRENT_NORTH = 0x200;
        /// GoldSrc: water that flows toward -x.
        const CURRENT_WEST = 0x400;
        /// GoldSrc: water that flows toward -y.
        const CURRENT_SOUTH = 0x800;
        /// GoldSrc: water that flows up.
        const CURRENT_UP = 0x1000;
        /// GoldSrc: water that flows down.
        const CURRENT_DOWN = 0x2000;
        /// Stops players only.
        const PLAYER_CLIP = 0x1_0000;
        /// A living player.
        const BODY = 0x200_0000;
        /// A dead one.
        const CORPSE = 0x400_0000;
        /// GoldSrc: not empty, but neither solid nor wet.
        const TRANSLUCENT = 0x2000_0000;
        /// Acts when it is touched.
        const TRIGGER = 0x4000_0000;
        /// A pit, in which nobody is gibbed.
        const NO_DROP = 0x8000_0000;
        // A map's other bits have no name, but a mask of `all()` must see them.
        const _ = !0;
    }
}

impl Serialize for Contents {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bits().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Contents {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u32::deserialize(deserializer).map(Self::from_bits_retain)
    }
}

bitflags! {
    /// What a Quake 3 surface does to whatever meets it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[repr(transparent)]
    pub struct Surface: u32 {
        /// A fall onto it does not hurt.
        const NO_DAMAGE = 0x1;
        /// It has no friction.
        const SLICK = 0x2;
        /// Shots vanish into it, as into the sky.
        const NO_IMPACT = 0x10;
        /// DeFRaG allows no overbounce on it.
        const NO_OVERBOUNCE = 0x8_0000;
    }
}
