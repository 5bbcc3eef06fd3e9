//! Finds and compiles Rhai mods and rulesets, and lays them over their bases.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use strafekit_core::{Description, Ruleset};
use strafekit_scripts::{MODS, RULESETS, Role, Script, Shipped};

use super::{Loaded, Source};
use crate::format::authored::key_names;
use crate::format::{Suite, Trick};
use crate::play::Environment;
use crate::play::deprecated::PRINTER;
use crate::source::{Error, Place, Result, Warnings, limits};

/// A base and the mods over it. Keeping the base keeps its address its own.
struct Stack {
    base: Arc<dyn Ruleset>,
    mods: Vec<PathBuf>,
    loaded: Result<Loaded>,
}

/// The scripts loaded so far.
#[derive(Default)]
pub(crate) struct Scripts {
    print: Option<fn(&str)>,
    warnings: Warnings,
    /// The folder above the suite. In a checkout the shipped scripts are there, to be edited.
    checkout: Option<Place>,
    mods: Mutex<HashMap<PathBuf, Result<Script>>>,
    stacks: Mutex<Vec<Stack>>,
}

impl Scripts {
    pub fn new(suite: &Suite, environment: &Environment) -> Self {
        let root = suite.root();
        Self {
            checkout: root.disk_path().map(|_| root.folder()),
            print: environment.print,
            warnings: environment.warnings.clone(),
            ..Self::default()
        }
    }

    /// A ruleset's script with those that it stands on or requires, the lowest first, and what that one stands
    /// on: a built-in ruleset or a library. For one of those, there are no scripts.
    pub fn down_to_base(&self, source: &Source) -> Result<(Vec<Script>, Source)> {
        let (mut scripts, mut seen) = (Vec::<Script>::new(), Vec::new());
        let mut source = source.clone();
        while source.is_script() {
            let blame = |error: Error| match scripts.first() {
                Some(above) => error.in_file(above.file()),
                None => error,
            };
            if seen.contains(&source) {
                return Err(blame(Error::new("this ruleset stands on itself")));
            }
            if scripts.len() == limits::RULESET_SCRIPTS {
                let limit = Error::limit("ruleset scripts", limits::RULESET_SCRIPTS);
                return Err(blame(limit));
            }
            let what = scripts.first().map_or("ruleset", |_| "base ruleset");
            let script = self.ruleset(&source, what).map_err(blame)?;
            let base = base_of(&script, &source)?;
            scripts.insert(0, script);
            seen.push(std::mem::replace(&mut source, base));
        }
        seen.reverse();
        Ok((self.with_required(&seen, &scripts)?, source))
    }

    /// A shipped ruleset by its name or its file's, or anyone's by its path.
    fn ruleset(&self, source: &Source, what: &str) -> Result<Script> {
        match source {
            Source::Named(name) => {
                let names = strafekit_builtin::names().chain(RULESETS.iter().map(|one| one.name));
                let shipped = RULESETS.iter().find(|one| one.name == name);
                self.shipped(shipped.ok_or_else(|| Error::unknown(what, name, names))?)
            }
            Source::File(place) => self.file_or_shipped(place, RULESETS),
        }
    }

    /// Lays scripts over a base, and warns of what they do there to no effect.
    pub fn lay(&self, scripts: &[Script], base: Arc<dyn Ruleset>) -> Result<Arc<dyn Ruleset>> {
        let laid = Script::all_over(scripts, Arc::clone(&base))?;
        for warning in Script::warnings_over(scripts, base.description()) {
            self.warnings.push(warning.into());
        }
        Ok(laid)
    }

    /// A shipped mod by its name, or anyone's by its path.
    pub fn load_mod(&self, source: &Source) -> Result<Script> {
        let load = || {
            let script = match source {
                Source::Named(name) => self.shipped(shipped_mod(name)?),
                Source::File(place) => self.file_or_shipped(place, MODS),
            }?;
            match script.role() {
                Role::Mod => Ok(script),
                _ => Err(Error::new("this is a ruleset and no mod").in_file(script.file())),
            }
        };
        let mut mods = self.mods.lock().unwrap_or_else(PoisonError::into_inner);
        mods.entry(source.identity()).or_insert_with(load).clone()
    }

    /// Loads mods, and refuses what is wrong with them over `base` and over every built-in
    /// ruleset alike. That is a typing error, where anything else is a mod for another game.
    pub fn load_mods(&self, sources: &[Source], base: Option<&dyn Ruleset>) -> Result<Vec<Script>> {
        if sources.is_empty() {
            return Ok(Vec::new());
        }
        let mods = sources.iter().map(|source| self.load_mod(source));
        let mods = mods.collect::<Result<Vec<_>>>()?;
        let mods = self.with_required(sources, &mods)?;
        describe_built_in(base, |rulesets| Script::check_together(&mods, rulesets))?;
        Ok(mods)
    }

    /// The `mods` from those `sources`, with the ones that they require.
    fn with_required(&self, sources: &[Source], mods: &[Script]) -> Result<Vec<Script>> {
        let files = mods.iter().map(|script| script.file().to_owned());
        let mut known: HashMap<_, _> = files.zip(sources.iter().cloned()).collect();
        Ok(Script::with_required(mods, |by, name| {
            let source = match &known[by.file()] {
                Source::File(place) => Source::beside(&place.folder(), name),
                Source::Named(_) => Source::typed(name),
            };
            let script = self.load_mod(&source).map_err(|error| error.headline())?;
            known.insert(script.file().to_owned(), source);
            Ok(script)
        })?)
    }

    /// A base with mods over it. The same ones give the same ruleset.
    pub fn stack(&self, base: Arc<dyn Ruleset>, sources: &[Source]) -> Result<Loaded> {
        let mods: Vec<_> = sources.iter().map(Source::identity).collect();
        let mut stacks = self.stacks.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same = |stack: &&Stack| Arc::ptr_eq(&stack.base, &base) && stack.mods == mods;
        if let Some(stack) = stacks.iter().find(is_same) {
            return stack.loaded.clone();
        }
        let loaded = self.load_mods(sources, Some(&*base)).map(|scripts| {
            let laid = self.lay(&scripts, Arc::clone(&base));
            laid.map_or_else(Loaded::Unfit, Loaded::Ready)
        });
        stacks.push(Stack {
            base,
            mods,
            loaded: loaded.clone(),
        });
        loaded
    }

    /// An installed program has no `scripts` folder, but `cpm.rhai` and the paths in the manual
    /// still find what it carries.
    fn file_or_shipped(&self, place: &Place, shipped: &[Shipped]) -> Result<Script> {
        let is_named = |one: &&Shipped| Path::new(one.path).ends_with(place.path());
        match shipped.iter().find(is_named) {
            Some(shipped) if !place.exists() => self.shipped(shipped),
            _ => self.read(place),
        }
    }

    fn shipped(&self, shipped: &Shipped) -> Result<Script> {
        let edited = self
            .checkout
            .as_ref()
            .map(|folder| folder.join(shipped.path));
        match edited.filter(Place::exists) {
            Some(place) => self.read(&place),
            None => self.compile(shipped.path, shipped.text),
        }
    }

    fn read(&self, place: &Place) -> Result<Script> {
        if !place.exists() {
            // With no file of its own, so that the line which names it gets the blame.
            return Err(Error::new(format!("{place}: there is no such script")));
        }
        self.compile(&place.to_string(), &place.text(limits::SCRIPT_BYTES)?)
    }

    fn compile(&self, file: &str, text: &str) -> Result<Script> {
        let printer = self.print;
        let print = move |line: &str| {
            printer
                .or(PRINTER.get().copied())
                .inspect(|print| print(line));
        };
        let script = Script::compile(file, text, print)?;
        // An expectation could not tell a variable from one of its keys, or an event from a trick.
        script.check_reserved(&key_names().collect::<Vec<_>>(), Trick::NAMES)?;
        Ok(script)
    }
}

/// What a ruleset's script stands on. A path starts from its own file, so a shipped one has none.
fn base_of(script: &Script, source: &Source) -> Result<Source> {
    let Role::Ruleset { base, .. } = script.role() else {
        let cure = "load it as a mod, or begin it with `ruleset(\"NAME\", \"vq3\");`";
        return Err(Error::new(format!("this is no ruleset: {cure}")).in_file(script.file()));
    };
    Ok(match source {
        Source::File(place) if place.exists() => Source::beside(&place.folder(), base),
        _ => Source::Named(base.clone()),
    })
}

fn shipped_mod(name: &str) -> Result<&'static Shipped> {
    let found = MODS.iter().find(|one| one.name == name);
    found.ok_or_else(|| match format!("{name}.rhai") {
        file if Place::typed(&file).exists() => Error::misspelt("mod", name, &file),
        _ => Error::unknown("mod", name, MODS.iter().map(|one| one.name)),
    })
}

/// The error for a cvar that is none of `known`. It names the shipped mod that has it, if one does.
pub(crate) fn unknown_cvar<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a String>,
) -> Error {
    match MODS.iter().find(|one| one.declares_cvar(name)) {
        Some(Shipped { name: owner, .. }) => Error::new(format!(
            "unknown {what} `{name}`; the mod `{owner}` has it: add `--mod {owner}`, \
             or `mods: [{owner}]` to the case"
        )),
        None => Error::unknown(what, name, known),
    }
}

/// Lends the descriptions of `first` and then of the built-in rulesets.
pub(crate) fn describe_built_in<T>(
    first: Option<&dyn Ruleset>,
    read: impl FnOnce(&[&Description]) -> T,
) -> T {
    let built_in: Vec<_> = strafekit_builtin::all().collect();
    let rulesets = first.into_iter().chain(built_in.iter().map(|one| &**one));
    read(&rulesets.map(Ruleset::description).collect::<Vec<_>>())
}
