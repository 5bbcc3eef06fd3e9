//! The rulesets and mods that the panel offers.

use std::collections::BTreeSet;

use serde::Serialize;
use strafekit_core::Engine;
use strafekit_scripts::{MODS, RULESETS, Role, Script};

use super::loader::Rules;
use crate::source::{Place, limits};

/// How many scripts of the working folder are looked at.
const MOST_OWN: usize = 100;

/// The page can choose these and no others, so it can make the process read no other file.
#[derive(Default, Serialize)]
pub(super) struct Offers {
    rulesets: Vec<Offer>,
    mods: Vec<Offer>,
}

#[derive(Serialize)]
struct Offer {
    name: String,
    /// The comment at the top of its script.
    help: String,
}

impl Offers {
    /// Those that were `opened` with, the scripts in the working folder, and the shipped ones.
    /// With an `engine`, no ruleset of the other.
    pub fn find(opened: &Rules, engine: Option<Engine>) -> Self {
        let mut offers = Self::default();
        let fits = |base: &str| {
            let own = strafekit_builtin::named(base).map(|it| it.description().engine);
            own.zip(engine).is_none_or(|(own, wanted)| own == wanted)
        };
        for name in strafekit_builtin::names().filter(|name| fits(name)) {
            add(&mut offers.rulesets, name, "");
        }
        let read = |name: String| {
            (
                Place::on_disk(&name)
                    .text(limits::SCRIPT_BYTES)
                    .unwrap_or_default(),
                name,
            )
        };
        let shipped = RULESETS
            .iter()
            .map(|it| (it.text.into(), it.name.to_owned()));
        for (text, name) in own_scripts().map(read).chain(shipped) {
            let script = Script::compile(&name, &text, |_| ());
            match script.as_ref().map(Script::role) {
                Ok(Role::Ruleset { base, .. }) if fits(base) => {
                    add(&mut offers.rulesets, &name, &text)
                }
                Ok(Role::Mod) | Err(_) if name != opened.ruleset => {
                    add(&mut offers.mods, &name, &text)
                }
                _ => {}
            }
        }
        MODS.iter()
            .for_each(|it| add(&mut offers.mods, it.name, it.text));
        add(&mut offers.rulesets, &opened.ruleset, "");
        opened
            .mods
            .iter()
            .for_each(|name| add(&mut offers.mods, name, ""));
        offers
    }

    pub fn includes(&self, ruleset: &str, mods: &[String]) -> bool {
        has(&self.rulesets, ruleset) && mods.iter().all(|name| has(&self.mods, name))
    }
}

fn has(offers: &[Offer], name: &str) -> bool {
    offers.iter().any(|offer| offer.name == name)
}

fn add(offers: &mut Vec<Offer>, name: &str, script: &str) {
    let comment = script.lines().map_while(|line| line.strip_prefix("//"));
    let help = Vec::from_iter(comment.map(str::trim)).join(" ");
    if !has(offers, name) {
        let name = name.to_owned();
        offers.push(Offer { name, help });
    }
}

fn own_scripts() -> impl Iterator<Item = String> {
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let is_script = |name: &String| {
        name.ends_with(".rhai") && !name.ends_with(".d.rhai") && !name.starts_with('.')
    };
    BTreeSet::from_iter(names.filter(is_script))
        .into_iter()
        .take(MOST_OWN)
}
