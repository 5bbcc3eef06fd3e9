//! DeFRaG's CPM movement, as a strafekit ruleset.
