//! GoldSrc's collision. No box is ever swept: a map holds its solids grown by each box beforehand,
//! as trees of planes called hulls, and the box's centre moves through one of those as a point.
//!
//! A result depends on the shape of the tree, and not only on the solid that it encloses. `hull` has
//! the walk that defines it. `excerpt` and `envelope` only get the same bits sooner.

mod brushes;
mod bsp;
mod collider;
mod envelope;
mod excerpt;
mod hull;
mod map;
#[cfg(test)]
mod tests;

pub use collider::Collider;
pub use map::Map;
