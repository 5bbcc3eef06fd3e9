//! The cvars and player fields that a script can name: its base's, earlier scripts' and its own.

use std::collections::HashMap;

use strafekit_core::{Cvar, Description, Field, Kind};

use crate::check::{Access, Declarer};
use crate::declare::in_range;
use crate::error::{Diagnostic, index_of};
use crate::language::Handle;
use crate::list::List;
use crate::reserved::{displaced, is_among, is_reserved_cvar, is_reserved_variable};
use crate::script::Compiled;
use crate::value::from_script;

/// Names, indexed so that looking one up takes no longer among many mods than among few.
#[derive(Default)]
pub(crate) struct Scope {
    /// The ruleset that errors name. There is none in a scope of several.
    pub ruleset: Option<String>,
    pub cvars: Vec<Cvar>,
    pub fields: Vec<Field>,
    /// Each cvar and field by its name in lower case.
    index: HashMap<(Handle, String), Entry>,
}

struct Entry {
    position: usize,
    /// The file of the script that declared it, if one did.
    file: Option<String>,
}

/// The position of each name that a script writes after a handle, in the order of
/// `Analysis::names`. A name in the value of a `break` may have none.
pub(crate) struct Resolved {
    pub fields: Vec<Option<usize>>,
    pub cvars: Vec<Option<usize>>,
}

impl Scope {
    pub fn of(base: &Description) -> Self {
        Self {
            ruleset: Some(base.name.clone()),
            ..Self::of_all(&[base])
        }
    }

    /// The names of all these rulesets at once. Where two have a name, it is the first one's.
    pub fn of_all(rulesets: &[&Description]) -> Self {
        let mut scope = Self::default();
        for ruleset in rulesets.iter().rev() {
            scope.add(&ruleset.cvars, &ruleset.fields, None);
        }
        scope
    }

    pub fn declare(&mut self, script: &Compiled) {
        let cvars = script.declared.cvars.iter().map(|(cvar, _)| cvar);
        let fields = script.declared.variables.iter().map(|(one, _)| &one.field);
        self.add(cvars, fields, Some(&script.file));
    }

    fn add<'a>(
        &mut self,
        cvars: impl IntoIterator<Item = &'a Cvar>,
        fields: impl IntoIterator<Item = &'a Field>,
        file: Option<&str>,
    ) {
        let mut note = |handle, name: &str, position| {
            let file = file.map(str::to_owned);
            (self.index).insert(
                (handle, name.to_ascii_lowercase()),
                Entry { position, file },
            );
        };
        for cvar in cvars {
            note(Handle::Cvars, &cvar.name, self.cvars.len());
            self.cvars.push(cvar.clone());
        }
        for field in fields {
            note(Handle::Player, &field.name, self.fields.len());
            self.fields.push(field.clone());
        }
    }

    fn entry(&self, handle: Handle, name: &str) -> Option<&Entry> {
        self.index.get(&(handle, name.to_ascii_lowercase()))
    }

    /// What an error calls the names after a handle.
    fn what(&self, handle: Handle) -> String {
        match &self.ruleset {
            Some(ruleset) => format!("{ruleset} {}", noun(handle)),
            None => noun(handle).to_owned(),
        }
    }

    /// Renames the ruleset's cvars and fields that give way to a script's. `taken` are those that
    /// the ruleset has from other scripts, which do not.
    pub fn make_way(&mut self, script: &Compiled, taken: &[String]) {
        let cvars = script.declared.cvars.iter().map(|(one, _)| &*one.name);
        let cvars = cvars.filter(|name| !is_reserved_cvar(name));
        let variables = script
            .declared
            .variables
            .iter()
            .map(|(one, _)| &*one.field.name);
        let variables = variables.filter(|name| !is_reserved_variable(name));
        let cvars = cvars.map(|name| (Handle::Cvars, name));
        for (handle, name) in cvars.chain(variables.map(|name| (Handle::Player, name))) {
            let is_rulesets = self.entry(handle, name).is_some_and(|it| it.file.is_none());
            if is_rulesets && !is_among(name, taken.iter().map(String::as_str)) {
                self.displace(handle, name);
            }
        }
    }

    fn displace(&mut self, handle: Handle, name: &str) {
        let key = name.to_ascii_lowercase();
        let Some(entry) = self.index.remove(&(handle, key.clone())) else {
            return;
        };
        let at = entry.position;
        match handle {
            Handle::Cvars => self.cvars[at].name = displaced(&self.cvars[at].name),
            _ => self.fields[at].name = displaced(&self.fields[at].name).into(),
        }
        self.index.insert((handle, displaced(&key)), entry);
    }

    /// Refuses a cvar or variable that an earlier script or the one ruleset has already.
    pub fn refuse_repeats(&self, script: &Compiled) -> Result<(), Diagnostic> {
        let declared = &script.declared;
        let cvars = (declared.cvars.iter()).map(|(one, at)| (Handle::Cvars, &*one.name, at));
        let variables = declared.variables.iter();
        let variables = variables.map(|(one, at)| (Handle::Player, &*one.field.name, at));
        for (handle, name, &position) in cvars.chain(variables) {
            let entry = self.entry(handle, name);
            if let Some(owner) = entry.and_then(|it| self.ruleset.as_ref().or(it.file.as_ref())) {
                let message = format!("{owner} declares the {} `{name}` too", noun(handle));
                return Err(Diagnostic::at(position, message));
            }
        }
        Ok(())
    }

    /// The position of the cvar that has exactly this name.
    pub fn cvar(&self, what: &str, name: &str) -> Result<usize, String> {
        match self.entry(Handle::Cvars, name) {
            Some(entry) if self.cvars[entry.position].name == name => Ok(entry.position),
            _ => index_of(what, name, self.cvars.iter().map(|cvar| &*cvar.name)),
        }
    }

    pub fn change_defaults(&mut self, script: &Compiled) -> Result<(), Diagnostic> {
        for ((name, value), position) in &script.declared.defaults {
            let error = |message| Diagnostic::at(*position, message);
            let index = self.cvar(&self.what(Handle::Cvars), name).map_err(error)?;
            let cvar = &mut self.cvars[index];
            let value = from_script(name, cvar.kind, value).map_err(error)?;
            cvar.default = in_range(cvar, value).map_err(error)?;
        }
        Ok(())
    }

    /// The cvars that a script's hooks change.
    pub fn changed_cvars(&self, script: &Compiled) -> Result<Vec<Cvar>, Diagnostic> {
        let look_up = |(name, position)| match self.cvar(&self.what(Handle::Cvars), name) {
            Ok(index) => Ok(self.cvars[index].clone()),
            Err(message) => Err(Diagnostic::at(position, message)),
        };
        script
            .analysis
            .named(Declarer::SetCvar)
            .map(look_up)
            .collect()
    }

    /// Looks up every field and cvar that a script names.
    pub fn resolve(
        &self,
        script: &Compiled,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Resolved, Diagnostic> {
        let mut look_up = |handle| {
            let names = script.analysis.names(handle);
            let mut positions = vec![None; names.len()];
            for access in script.analysis.accesses_of(handle) {
                let slot = names.partition_point(|&name| name < &*access.name);
                match self.find(access) {
                    Ok(position) => positions[slot] = Some(position),
                    Err(error) => access.refuse(error, warnings)?,
                }
            }
            Ok::<_, Diagnostic>(positions)
        };
        Ok(Resolved {
            fields: look_up(Handle::Player)?,
            cvars: look_up(Handle::Cvars)?,
        })
    }

    fn find(&self, access: &Access) -> Result<usize, Diagnostic> {
        let handle = access.handle;
        if let Some(&Entry { position, .. }) = self.entry(handle, &access.name)
            && let Some((name, kind)) = self.declaration(handle, position)
            && name == access.name
        {
            if handle == Handle::Player && List::at(&self.fields, position).is_some() {
                return Ok(position);
            }
            return access.check_kind(kind).map(|()| position);
        }
        let all = (0..).map_while(|position| self.declaration(handle, position));
        access.find(&self.what(handle), all)
    }

    fn declaration(&self, handle: Handle, position: usize) -> Option<(&str, Kind)> {
        match handle {
            Handle::Cvars => self.cvars.get(position).map(|it| (&*it.name, it.kind)),
            _ => self.fields.get(position).map(|it| (&*it.name, it.kind)),
        }
    }
}

fn noun(handle: Handle) -> &'static str {
    match handle {
        Handle::Cvars => "cvar",
        _ => "player field",
    }
}
