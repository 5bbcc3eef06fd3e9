//! The scripts that come with strafekit.

/// A script that is compiled into the program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Shipped {
    /// Its file's name, without `.rhai`.
    pub name: &'static str,
    /// Its path in a checkout.
    pub path: &'static str,
    /// Its text.
    pub text: &'static str,
}

macro_rules! shipped {
    ($folder:literal: $($name:literal),+) => {
        &[$(Shipped {
            name: $name,
            path: concat!("scripts/", $folder, "/", $name, ".rhai"),
            text: include_str!(concat!("../", $folder, "/", $name, ".rhai")),
        }),+]
    };
}

/// The shipped mods.
pub const MODS: &[Shipped] =
    shipped!("mods": "air-jump", "as-documented", "auto-hop", "crouch-slide", "wall-jump");

/// The shipped rulesets.
pub const RULESETS: &[Shipped] = shipped!("rulesets": "cpm", "hover");
