//! What the top level of a script declares.

mod controls;
mod events;
mod world;

use std::ops::RangeInclusive;

use rhai::{Dynamic, INT, Position};
use scoped_tls_hkt::scoped_thread_local;
use strafekit_core::{Control, Cvar, EntityClass, EventLayout, Field, Kind, Start, Value, Vec3};

use crate::check::Analysis;
use crate::error::{Diagnostic, index_of, over_limit};
use crate::limits;
use crate::list::{ITEM_TYPES, place_name};
use crate::projectiles::ProjectileKind;
use crate::value::{RhaiResult, described, from_script, kind_of, type_name};

// Set only while a top level runs, for the reason that `call.rs` gives.
scoped_thread_local!(static mut DECLARED: Declarations);

/// What a script is for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It changes whatever ruleset it is laid over.
    #[default]
    Mod,
    /// It is a ruleset of its own.
    Ruleset {
        /// The ruleset that it implements.
        name: String,
        /// The ruleset that it is to be laid over: a name in lower case, or a path as written.
        base: String,
    },
}

/// A field that a script adds to each player.
pub(crate) struct Variable {
    pub field: Field,
    pub initial: Value,
}

/// A script's declarations, each with its position in the text.
#[derive(Default)]
pub(crate) struct Declarations {
    pub role: Role,
    pub cvars: Vec<(Cvar, Position)>,
    pub variables: Vec<(Variable, Position)>,
    /// New defaults for cvars of the base.
    pub defaults: Vec<((String, Dynamic), Position)>,
    pub controls: Vec<(Control, Position)>,
    /// Its events that have named fields.
    pub events: Vec<(EventLayout, Position)>,
    pub classes: Vec<(EntityClass, Position)>,
    pub projectiles: Vec<(ProjectileKind, Position)>,
    /// New defaults for the start.
    pub start: Vec<((String, Dynamic), Position)>,
}

impl Declarations {
    /// Collects what `top_level` declares.
    pub fn collect(top_level: impl FnOnce() -> RhaiResult<()>) -> RhaiResult<Self> {
        let mut declarations = Self::default();
        DECLARED.set(&mut declarations, top_level)?;
        Ok(declarations)
    }

    /// Adds to the declarations of the script that is loading.
    pub fn add(declare: impl FnOnce(&mut Self) -> Result<(), String>) -> RhaiResult<()> {
        match DECLARED.is_set() {
            true => Ok(DECLARED.with(declare)?),
            false => Err("this belongs at the top of the script, outside any hook".into()),
        }
    }

    pub fn ruleset(&mut self, name: &str, base: &str) -> Result<(), String> {
        if self.role != Role::Mod {
            return Err("a script can be one ruleset only".to_owned());
        }
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        if name.is_empty() || !name.chars().all(is_plain) {
            return Err("a ruleset's name has only letters, digits, `-` and `_`".to_owned());
        }
        let base = match base.contains(['.', '/', '\\']) {
            true => base.to_owned(),
            false => base.to_lowercase(),
        };
        let name = name.to_lowercase();
        self.role = Role::Ruleset { name, base };
        Ok(())
    }

    pub fn cvar(
        &mut self,
        name: &str,
        default: &Dynamic,
        range: Option<&Dynamic>,
        help: &str,
        position: Position,
    ) -> Result<(), String> {
        check_name("cvar", name, self.cvars.iter().map(|(cvar, _)| &*cvar.name))?;
        let (kind, range) = match (kind_of(default), range) {
            (Some(kind @ (Kind::Float | Kind::Int)), Some(range)) => {
                (kind, Some(inclusive_range(range)?))
            }
            (Some(Kind::Flag), None) => (Kind::Flag, None),
            (None, Some(names)) if default.is_string() && names.is_array() => {
                (choices(names)?, None)
            }
            _ => {
                let forms = "a number with a range such as `0..=10`, or a bool without one";
                let choice = "or else a name with an array of the names that it may be";
                return Err(format!("{name}: a cvar is {forms}, {choice}"));
            }
        };
        let cvar = Cvar::new(name, kind, from_script(name, kind, default)?, range, help);
        in_range(&cvar, cvar.default)?;
        self.cvars.push((cvar, position));
        Ok(())
    }

    pub fn variable(
        &mut self,
        name: &str,
        initial: &Dynamic,
        help: &str,
        position: Position,
    ) -> Result<(), String> {
        let earlier = self.variables.iter().map(|(known, _)| &*known.field.name);
        check_name("variable", name, earlier)?;
        let kind = kind_of(initial).ok_or_else(|| {
            let got = described(initial);
            format!("{name}: a variable is an int, a float, a bool or a Vec3, not {got}")
        })?;
        let variable = Variable {
            initial: from_script(name, kind, initial)?,
            field: Field {
                name: name.to_owned().into(),
                kind,
                help: help.to_owned().into(),
            },
        };
        self.variables.push((variable, position));
        Ok(())
    }

    pub fn list(
        &mut self,
        name: &str,
        item: &str,
        most: INT,
        help: &str,
        position: Position,
    ) -> Result<(), String> {
        let types = ITEM_TYPES.iter().map(|&(kind, _)| type_name(kind));
        let (kind, _) = ITEM_TYPES[index_of("type of item", item, types)?];
        self.variable(name, &Dynamic::from_int(0), help, position)?;
        if most < 1 {
            return Err(format!("{name}: a list holds at least 1 item"));
        } else if most > (limits::NAMES - self.variables.len()) as INT {
            let limit = over_limit("variables", limits::NAMES);
            return Err(format!(
                "{name}: {limit}, in which each item of a list counts"
            ));
        }
        for index in 0..most as usize {
            let field = Field {
                name: place_name(name, index).into(),
                kind,
                help: help.to_owned().into(),
            };
            let initial = Value::Absent;
            self.variables.push((Variable { field, initial }, position));
        }
        Ok(())
    }

    /// Joins the declarations to what the script's text shows, and refuses what does not agree.
    pub fn complete(&mut self, analysis: &Analysis) -> Result<(), Diagnostic> {
        self.name_arguments(&analysis.hooks)?;
        for emission in &analysis.emissions {
            let layout = self.layout(&emission.event, emission.fields.iter().map(String::as_str));
            layout.map_err(|message| Diagnostic::at(emission.position, message))?;
        }
        match self.start.first() {
            Some(&(_, position)) if self.role == Role::Mod => {
                let message = "only a ruleset can change the start; a mod uses `on_spawn`";
                Err(Diagnostic::at(position, message))
            }
            _ => Ok(()),
        }
    }

    pub fn start_value(&mut self, name: &str, value: Dynamic, at: Position) -> Result<(), String> {
        let earlier = self.start.iter().map(|((name, _), at)| (&**name, *at));
        refuse_repeat("start value", name, earlier)?;
        crate::start::set(&mut Start::at(Vec3::ZERO), name, &value)?;
        self.start.push(((name.to_owned(), value), at));
        Ok(())
    }

    pub fn default_of(&mut self, name: &str, value: Dynamic, at: Position) -> Result<(), String> {
        let earlier = self.defaults.iter().map(|((name, _), _)| &**name);
        check_name("default", name, earlier)?;
        self.defaults.push(((name.to_owned(), value), at));
        Ok(())
    }
}

/// Refuses a value that is not of a cvar's kind or range.
pub(crate) fn in_range(cvar: &Cvar, value: Value) -> Result<Value, String> {
    (cvar.parse(&value.to_string())).map_err(|error| error.to_string())
}

/// Refuses a name that is among the `earlier` ones, and says where that is.
fn refuse_repeat<'a>(
    what: &str,
    name: &str,
    mut earlier: impl Iterator<Item = (&'a str, Position)>,
) -> Result<(), String> {
    let first = earlier.find(|(earlier, _)| earlier.eq_ignore_ascii_case(name));
    first.map_or(Ok(()), |(_, position)| {
        let line = position.line().unwrap_or_default();
        Err(format!(
            "the {what} `{name}` is declared twice; the first is on line {line}"
        ))
    })
}

/// Refuses a name that a script could not write after a dot, or one too many.
fn check_name<'a>(
    what: &str,
    name: &str,
    mut earlier: impl ExactSizeIterator<Item = &'a str>,
) -> Result<(), String> {
    if earlier.len() >= limits::NAMES {
        Err(over_limit(&format!("{what}s"), limits::NAMES))
    } else if !rhai::is_valid_function_name(name) {
        let rule = "it has letters, digits and `_`, starts with a letter and is no word of Rhai's";
        Err(format!("`{name}` cannot name a {what}: {rule}"))
    } else if earlier.any(|earlier| earlier.eq_ignore_ascii_case(name)) {
        Err(format!("the {what} `{name}` is declared twice"))
    } else {
        Ok(())
    }
}

/// The kind of a value that is one of an array's names.
fn choices(array: &Dynamic) -> Result<Kind, String> {
    let mut names: Vec<String> = Vec::new();
    for choice in array.clone().into_array().unwrap_or_default() {
        let is_plain = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '_';
        let name = choice.clone().into_string().unwrap_or_default();
        if !name.starts_with(char::is_alphabetic) || !name.chars().all(is_plain) {
            let rule = "a name in quotes, of small letters, digits and `_`";
            return Err(format!("a choice is {rule}, not {}", described(&choice)));
        } else if names.contains(&name) {
            return Err(format!("the choice `{name}` is listed twice"));
        }
        names.push(name);
    }
    if names.is_empty() {
        return Err("the array of choices is empty".to_owned());
    }
    // A `Kind` borrows its names for good, since values outlive their script. It costs a few
    // bytes each time that a script is compiled.
    let names = names.into_iter().map(|name| &*name.leak());
    Ok(Kind::Name(Vec::from_iter(names).leak()))
}

fn inclusive_range(range: &Dynamic) -> Result<RangeInclusive<f32>, String> {
    let whole = range.clone().try_cast::<RangeInclusive<INT>>();
    let whole = whole.map(|range| *range.start() as f32..=*range.end() as f32);
    let either = whole.or_else(|| range.clone().try_cast());
    either.ok_or_else(|| "a cvar's range includes both its ends, as in `0..=10`".to_owned())
}
