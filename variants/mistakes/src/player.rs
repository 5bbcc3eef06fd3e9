//! The player as a mistake's hooks see it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use strafekit_core::{Command, Description, Flow, Site, Typed, Value, Vec3};

/// What a mistake remembers of a player from one stage to another.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Notes {
    pub flag: bool,
    pub number: f32,
}

/// Where a ruleset keeps each field, and each cvar's default.
pub struct Names {
    fields: HashMap<String, usize>,
    defaults: HashMap<String, Value>,
}

impl Names {
    pub fn of(ruleset: &Description) -> Self {
        let (fields, cvars) = (ruleset.fields.iter(), ruleset.cvars.iter());
        Self {
            fields: fields.map(|it| it.name.to_string()).zip(0..).collect(),
            defaults: cvars.map(|it| (it.name.clone(), it.default)).collect(),
        }
    }
}

/// The player concerned in a stage, with the game's cvars.
pub struct Player<'a> {
    pub notes: &'a mut Notes,
    pub site: &'a mut dyn Site,
    /// The size of the mistake, if it comes in any size.
    pub amount: f32,
    pub names: &'a Names,
    /// The cvars that the game has set. The last setting counts.
    pub cvars: &'a [(String, Value)],
    pub flow: Flow,
}

impl Player<'_> {
    /// Leaves this stage out.
    pub fn skip(&mut self) {
        self.flow = Flow::Skip;
    }

    /// Leaves this stage out on a condition.
    pub fn skip_if(&mut self, condition: bool) {
        if condition {
            self.skip();
        }
    }

    /// A field, or its type's zero if this game has no such field.
    pub fn get<T: Typed + Default>(&self, field: &str) -> T {
        let position = self.names.fields.get(field);
        let value = position.map(|&position| self.site.get(position));
        value.and_then(T::from_value).unwrap_or_default()
    }

    /// # Panics
    /// If the field is unknown or has another type, which is a bug in the catalogue.
    pub fn set(&mut self, field: &str, value: impl Typed) {
        let done = self.site.set(self.names.fields[field], value.to_value());
        done.expect("a mistake sets a field to its own type");
    }

    /// A cvar, or `None` if this game has no such cvar.
    pub fn optional_cvar(&self, name: &str) -> Option<f32> {
        let set = self.cvars.iter().rfind(|(set, _)| set == name);
        let value = set.map(|(_, value)| value);
        Some(value.or(self.names.defaults.get(name))?.number()? as f32)
    }

    /// # Panics
    /// If the cvar is unknown, which is a bug in the catalogue.
    pub fn cvar(&self, name: &str) -> f32 {
        let value = self.optional_cvar(name);
        value.expect("a mistake reads its own game's cvars")
    }

    pub fn origin(&self) -> Vec3 {
        self.get("origin")
    }

    pub fn velocity(&self) -> Vec3 {
        self.get("velocity")
    }

    pub fn set_velocity(&mut self, velocity: Vec3) {
        self.set("velocity", velocity);
    }

    pub fn on_ground(&self) -> bool {
        self.get("on_ground")
    }

    pub fn ducked(&self) -> bool {
        self.get("ducked")
    }

    pub fn command(&self) -> Command {
        self.site.command()
    }

    /// The tick's length, in seconds.
    pub fn dt(&self) -> f32 {
        self.site.dt()
    }
}
