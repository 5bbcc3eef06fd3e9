//! Quake 3: movement, weapons, map entities and collision.

mod collision;
