//! A ruleset with its mods and cvars, chosen at run time.

use std::fmt;
use std::sync::Arc;

use strafekit_core::{Cvar, Description, Ruleset, Value};
use strafekit_scripts::{MODS, RULESETS, Role, Script, Shipped, unknown};

use crate::{Engine, Error, Result};

/// How players move. Any number of games can share one, and a clone is cheap.
#[derive(Clone)]
pub struct Physics(Arc<Parts>);

#[derive(Clone)]
struct Parts {
    base: Arc<dyn Ruleset>,
    /// Any ruleset's script, and then the mods that were asked for.
    scripts: Vec<Script>,
    /// The base under those, and under the shipped mods that they require.
    ruleset: Arc<dyn Ruleset>,
    cvars: Vec<(String, Value)>,
}

impl Physics {
    /// A ruleset that comes with strafekit: `vq3`, `cpm`, `goldsrc-kz`, `half-life` or `hover`.
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn named(name: &str) -> Result<Self> {
        if let Some(ruleset) = strafekit_builtin::named(name) {
            return Ok(Self::from_ruleset(ruleset));
        }
        let known = || strafekit_builtin::names().chain(RULESETS.iter().map(|it| it.name));
        let shipped =
            find(RULESETS, name).ok_or_else(|| Error::Value(unknown("ruleset", name, known())))?;
        Self::from_script(shipped.path, shipped.text)
    }

    /// A ruleset that is a Rhai script over a built-in one. Errors call it `file`.
    ///
    /// # Errors
    /// If the script has a mistake, is a mod, or stands on anything else.
    pub fn from_script(file: &str, text: &str) -> Result<Self> {
        let script = compile(file, text)?;
        let Role::Ruleset { base, .. } = script.role() else {
            return Err(Error::Ruleset(format!(
                "{file}: this is a mod, and no ruleset"
            )));
        };
        let missing = || {
            Error::Ruleset(format!(
                "{file}: {}",
                unknown("ruleset", base, strafekit_builtin::names())
            ))
        };
        let base = strafekit_builtin::named(base).ok_or_else(missing)?;
        Self::from_ruleset(base).under(script)
    }

    /// A ruleset of your own, such as [`quake3::ruleset`](strafekit_core::quake3::ruleset) makes.
    #[must_use]
    pub fn from_ruleset(ruleset: Arc<dyn Ruleset>) -> Self {
        Self(Arc::new(Parts {
            base: Arc::clone(&ruleset),
            scripts: Vec::new(),
            ruleset,
            cvars: Vec::new(),
        }))
    }

    /// The same with one of the shipped mods, such as `air-jump`. Most do nothing until one of
    /// their cvars is set.
    ///
    /// # Errors
    /// If there is no such mod, or it does not fit.
    pub fn with_mod(&self, name: &str) -> Result<Self> {
        self.under(shipped_mod(name)?)
    }

    /// The same with a mod of your own. Errors call it `file`, and what it prints goes to stderr.
    ///
    /// # Errors
    /// If the script has a mistake, is a ruleset, or does not fit.
    pub fn with_script(&self, file: &str, text: &str) -> Result<Self> {
        let script = compile(file, text)?;
        if *script.role() != Role::Mod {
            return Err(Error::Ruleset(format!(
                "{file}: this is a ruleset, and no mod"
            )));
        }
        self.under(script)
    }

    fn under(&self, script: Script) -> Result<Self> {
        let mut parts = Parts::clone(&self.0);
        parts.scripts.push(script);
        let required = |_: &Script, name: &str| shipped_mod(name).map_err(|why| why.to_string());
        let all = Script::with_required(&parts.scripts, required)?;
        parts.ruleset = Script::all_over(&all, Arc::clone(&parts.base))?;
        Ok(Self(Arc::new(parts)))
    }

    /// The same with a cvar set, as at a console. Its lengths and speeds are in map units.
    ///
    /// # Errors
    /// If neither the ruleset nor a mod so far has that cvar, or the value does not fit it.
    pub fn with_cvar(&self, name: &str, value: &str) -> Result<Self> {
        let (cvar, mut parts) = (self.cvar(name)?, Parts::clone(&self.0));
        parts.cvars.retain(|(set, _)| *set != cvar.name);
        parts.cvars.push((cvar.name.clone(), cvar.parse(value)?));
        Ok(Self(Arc::new(parts)))
    }

    /// Whose mechanics and maps it has.
    #[must_use]
    pub fn engine(&self) -> Engine {
        self.description().engine
    }

    /// The length of a tick at which its game is usually played, in milliseconds. Jumps and air
    /// control depend on it, as they do in the originals.
    #[must_use]
    pub fn usual_tick_ms(&self) -> u8 {
        match self.engine() {
            Engine::Quake3 => 8,
            Engine::GoldSrc => 10,
        }
    }

    /// Its cvars, its players' fields and its mods' buttons and commands, each with its help.
    #[must_use]
    pub fn description(&self) -> &Description {
        self.0.ruleset.description()
    }

    pub(crate) fn ruleset(&self) -> &dyn Ruleset {
        &*self.0.ruleset
    }

    pub(crate) fn cvars(&self) -> &[(String, Value)] {
        &self.0.cvars
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn cvar(&self, name: &str) -> Result<&Cvar> {
        let cvars = &self.description().cvars;
        Ok(&cvars[position("cvar", name, cvars.iter().map(|it| &*it.name))?])
    }

    pub(crate) fn field(&self, name: &str) -> Result<usize> {
        position(
            "field",
            name,
            self.description().fields.iter().map(|it| &*it.name),
        )
    }
}

impl fmt::Debug for Physics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Physics")
            .field("ruleset", &self.description().name)
            .field(
                "scripts",
                &Vec::from_iter(self.0.scripts.iter().map(Script::file)),
            )
            .field("cvars", &self.0.cvars)
            .finish()
    }
}

/// Where a name is among some, in any letter case. The error suggests the nearest.
pub(crate) fn position<'a>(
    what: &str,
    name: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize> {
    let found = names.clone().position(|it| it.eq_ignore_ascii_case(name));
    found.ok_or_else(|| Error::Value(unknown(what, name, names)))
}

fn find(shipped: &'static [Shipped], name: &str) -> Option<&'static Shipped> {
    shipped.iter().find(|it| it.name.eq_ignore_ascii_case(name))
}

fn shipped_mod(name: &str) -> Result<Script> {
    let missing = || Error::Value(unknown("mod", name, MODS.iter().map(|it| it.name)));
    let shipped = find(MODS, name).ok_or_else(missing)?;
    compile(shipped.path, shipped.text)
}

fn compile(file: &str, text: &str) -> Result<Script> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    Ok(Script::compile(file, text, |line| eprintln!("{line}"))?)
}
