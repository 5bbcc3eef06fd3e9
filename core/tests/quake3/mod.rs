//! Quake 3's maps and collision.

mod brushes;
mod loader;
mod probes;
