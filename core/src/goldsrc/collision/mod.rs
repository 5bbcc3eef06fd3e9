//! GoldSrc's collision. No box is ever swept: a map holds its solids grown by each box beforehand,
//! as trees of planes called hulls, and the box's centre moves through one of those as a point.
//!
//! A result depends on the shape of the tree, and not only on the solid that it encloses.

mod brushes;
mod bsp;
mod collider;
mod hull;
mod map;

pub use collider::Collider;
pub use map::Map;
