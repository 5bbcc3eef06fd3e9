//! The ruleset as a dynamic library, which `cargo xtask libraries` builds.

strafekit_sdk::export!(strafekit_half_life::ruleset());
