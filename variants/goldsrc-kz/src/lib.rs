//! Counter-Strike 1.6 movement, as a strafekit ruleset.
