//! The events, classes of entity and kinds of projectile that the scripts of a layer can name.

use rhai::Position;
use strafekit_core::{Description, Engine, EntityClass, EventKind, EventLayout};

use crate::check::Declarer;
use crate::error::{Diagnostic, index_of};
use crate::projectiles::{ProjectileKind, WEAPONS};
use crate::script::Compiled;
use crate::suggest::unknown;
use crate::{Result, Script, entities};

/// What the base has, and what all the scripts add. A script can name what a later one declares.
#[derive(Default)]
pub(crate) struct Catalogue {
    pub events: Vec<String>,
    pub layouts: Vec<EventLayout>,
    pub classes: Vec<EntityClass>,
    /// The kinds that the layer itself flies.
    pub projectiles: Vec<Listed>,
}

/// A kind of projectile, with the script and the place that declare or first fire it.
pub(crate) struct Listed {
    pub kind: ProjectileKind,
    pub script: usize,
    pub position: Position,
}

impl Catalogue {
    /// Collects what `scripts` declare, and checks what they name against that and the `bases`.
    pub fn new(scripts: &[Script], bases: &[&Description]) -> Result<Self> {
        let mut all = Self::default();
        for base in bases {
            all.events.extend_from_slice(&base.script_events);
            all.layouts.extend_from_slice(&base.event_layouts);
            all.classes.extend_from_slice(&base.entity_classes);
        }
        for (index, Script(script)) in scripts.iter().enumerate() {
            script.on_stack(|| refuse_repeats(script, &scripts[..index]))?;
            all.add(index, script);
        }
        let has_weapons = bases.iter().all(|base| base.engine == Engine::Quake3);
        for (index, Script(script)) in scripts.iter().enumerate() {
            if !has_weapons {
                all.add_weapons(index, script);
            }
            script.on_stack(|| all.check(script))?;
        }
        all.events.sort();
        all.events.dedup();
        Ok(all)
    }

    fn add(&mut self, index: usize, script: &Compiled) {
        let declared = &script.declared;
        self.events
            .extend(script.analysis.events.iter().map(|(name, _)| name.clone()));
        self.layouts
            .extend(declared.events.iter().map(|(it, _)| it.clone()));
        self.classes
            .extend(declared.classes.iter().map(|(it, _)| it.clone()));
        for (kind, position) in declared.projectiles.iter().cloned() {
            self.projectiles.push(Listed {
                kind,
                script: index,
                position,
            });
        }
    }

    /// Adds Quake 3's projectiles that a script fires, for an engine that has none.
    fn add_weapons(&mut self, index: usize, script: &Compiled) {
        for (name, position) in script.analysis.named(Declarer::Projectile) {
            if let (Some(kind), None) = (ProjectileKind::of_weapon(name), self.projectile(name)) {
                self.projectiles.push(Listed {
                    kind,
                    script: index,
                    position,
                });
            }
        }
    }

    /// The position of the kind of that name.
    pub fn projectile(&self, name: &str) -> Option<usize> {
        self.projectiles.iter().position(|it| it.kind.name == name)
    }

    fn check(&self, script: &Compiled) -> Result<(), Diagnostic> {
        let events = self
            .events
            .iter()
            .map(String::as_str)
            .chain(EventKind::NAMES.iter().copied());
        let fields = self
            .layouts
            .iter()
            .flat_map(EventLayout::fields)
            .map(|it| &*it.name);
        let kinds = self.projectiles.iter().map(|it| &*it.kind.name);
        let classes = self.classes.iter().map(|it| &*it.name);
        let engines_classes = Engine::ALL
            .iter()
            .flat_map(|&engine| entities::engine_classes(engine));
        let known: [(Declarer, &str, Vec<&str>); 4] = [
            (Declarer::EventIs, "event", events.collect()),
            (Declarer::EventField, "field of an event", fields.collect()),
            (
                Declarer::Projectile,
                "projectile",
                kinds.chain(WEAPONS.map(|it| it.name())).collect(),
            ),
            (
                Declarer::EntityIs,
                "class",
                classes
                    .chain(engines_classes.map(|it| -> &str { it }))
                    .collect(),
            ),
        ];
        for (by, what, names) in known {
            for (name, position) in script.analysis.named(by) {
                if !names.contains(&name) {
                    return Err(Diagnostic::at(position, unknown(what, name, &names)));
                }
            }
        }
        Ok(())
    }

    /// The position of a field among those of an event's layout, and that layout.
    pub fn event_field(&self, event: &str, field: &str) -> Result<(&EventLayout, usize), String> {
        let layout = self.layouts.iter().find(|it| it.name() == event);
        let layout = layout.ok_or_else(|| format!("the event `{event}` has no named fields"))?;
        let names = layout.fields().iter().map(|it| &*it.name);
        Ok((
            layout,
            index_of(format_args!("field of {event}"), field, names)?,
        ))
    }
}

/// What a script declares that only one may: what it is, its name and its place.
fn unique_names(script: &Compiled) -> Vec<(&'static str, &str, Position)> {
    let declared = &script.declared;
    let mut names = Vec::new();
    names.extend(
        declared
            .controls
            .iter()
            .map(|(it, at)| ("button or command", &*it.name, *at)),
    );
    names.extend(
        declared
            .events
            .iter()
            .map(|(it, at)| ("event", it.name(), *at)),
    );
    names.extend(
        declared
            .classes
            .iter()
            .map(|(it, at)| ("class", &*it.name, *at)),
    );
    names.extend(
        declared
            .projectiles
            .iter()
            .map(|(it, at)| ("projectile", &*it.name, *at)),
    );
    names
}

fn refuse_repeats(script: &Compiled, earlier: &[Script]) -> Result<(), Diagnostic> {
    let own = unique_names(script);
    if own.is_empty() {
        return Ok(());
    }
    for Script(other) in earlier {
        for (what, name, first) in unique_names(other) {
            let is_same =
                |it: &&(&str, &str, Position)| it.0 == what && it.1.eq_ignore_ascii_case(name);
            if let Some(&(.., position)) = own.iter().find(is_same) {
                let (file, line) = (&other.file, first.line().unwrap_or_default());
                let message =
                    format!("the {what} `{name}` is declared twice; the first is at {file}:{line}");
                return Err(Diagnostic::at(position, message));
            }
        }
    }
    Ok(())
}
