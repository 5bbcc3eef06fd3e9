//! Quake 3's maps and collision.

mod probes;
