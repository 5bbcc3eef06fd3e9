//! GoldSrc's collision. No box is ever swept: a map holds its solids grown by each box beforehand,
//! as trees of planes called hulls, and the box's centre moves through one of those as a point.
//!
//! A result depends on the shape of the tree, and not only on the solid that it encloses. `hull`
//! has the reference traversal that defines it. `pruned` and `hull_bounds` are shortcuts to the
//! same bits.

mod brushes;
mod bsp;
mod collider;
mod faces;
mod hull;
mod hull_bounds;
mod map;
mod pruned;
#[cfg(test)]
mod tests;

pub use collider::Collider;
pub use map::Map;
