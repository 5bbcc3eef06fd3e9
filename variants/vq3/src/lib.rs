//! Quake 3's original movement, as a strafekit ruleset.
