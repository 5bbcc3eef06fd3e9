//! Rhai mods and rulesets for strafekit.
