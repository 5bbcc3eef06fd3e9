//! The scripts that come with strafekit.

use crate::Script;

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

impl Shipped {
    /// Whether it declares a button or a command of this name.
    #[must_use]
    pub fn declares_control(&self, name: &str) -> bool {
        // Most names are ruled out without compiling.
        self.text.contains(&format!("(\"{name}\""))
            && Script::compile(self.path, self.text, |_| ()).is_ok_and(|script| {
                script
                    .0
                    .declared
                    .controls
                    .iter()
                    .any(|(it, _)| it.name == name)
            })
    }

    /// Whether it declares a cvar of this name, in any letter case.
    #[must_use]
    pub fn declares_cvar(&self, name: &str) -> bool {
        Script::compile(self.path, self.text, |_| ()).is_ok_and(|script| {
            let mut cvars = script.0.declared.cvars.iter();
            cvars.any(|(cvar, _)| cvar.name.eq_ignore_ascii_case(name))
        })
    }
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
pub const MODS: &[Shipped] = shipped!("mods": "air-jump", "as-documented", "auto-hop", "checkpoints", "crouch-slide", "dash", "kz-timer", "ramp-fix", "regamedll", "sticky", "wall-jump");

/// The shipped rulesets.
pub const RULESETS: &[Shipped] = shipped!("rulesets": "cpm", "hover");
