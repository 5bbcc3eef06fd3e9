//! Sweeps through Quake 3 geometry.
