//! Checks Quake 3 and Counter-Strike 1.6 movement against the original engines.
