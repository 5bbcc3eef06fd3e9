//! Reads and checks what a library declares.

use std::ffi::c_void;
use std::mem::offset_of;
use std::sync::{Mutex, PoisonError};

use strafekit_core::stage::Stage;
use strafekit_core::{Cvar, Description, Error, EventKind, Field, Kind, Value};

use super::process::Watchdog;
use super::wrong;
use crate::abi::{self, ABI_VERSION};
use crate::convert::{kind_number, no_such};
use crate::memory::{self, item, list, text};

/// The fields that every mod may count on.
const FIRST_FIELDS: [(&str, Kind); 5] = [
    ("origin", Kind::Vector),
    ("velocity", Kind::Vector),
    ("on_ground", Kind::Flag),
    ("ducked", Kind::Flag),
    ("health", Kind::Int),
];

/// The columns without which there is no movement to judge.
const MOTION: [&str; 6] = ["x", "y", "z", "vx", "vy", "vz"];

pub struct Declaration {
    /// The library's name in errors.
    pub name: String,
    pub description: Description,
    pub kinds: Vec<EventKind>,
    pub custom_events: Vec<String>,
    /// One for each stage that the library declares: `None` if this host lacks it.
    pub stages: Vec<Option<KnownStage>>,
    pub functions: Functions,
    pub names: NameLists,
    pub watchdog: Watchdog,
}

pub struct KnownStage {
    pub stage: Stage,
    pub value_count: u32,
    /// The values that both sides have: the position among the stage's fields, the position among
    /// the library's values, and the library's declaration.
    pub shared: Vec<(usize, usize, Field)>,
    /// The positions of the stage's fields that the library lacks.
    pub missing: Vec<usize>,
}

/// A library's table, whose required functions are known to be there.
pub struct Functions {
    pub table: *const abi::Ruleset,
    pub create: unsafe extern "C" fn(
        *const abi::Ruleset,
        *const abi::Host,
        *const abi::Setup,
    ) -> abi::State,
    pub destroy: unsafe extern "C" fn(abi::State),
    pub tick: unsafe extern "C" fn(abi::State, *const abi::Host, *const abi::Command, u32),
    pub columns: unsafe extern "C" fn(abi::State, *mut u32) -> *const abi::Field,
    pub read: unsafe extern "C" fn(abi::State, u32) -> abi::Value,
    pub write: Option<unsafe extern "C" fn(abi::State, u32, abi::Value) -> u32>,
    pub copy: Option<unsafe extern "C" fn(abi::State) -> abi::State>,
    pub selection: Option<unsafe extern "C" fn(abi::State) -> u8>,
    pub set_cvar: Option<unsafe extern "C" fn(abi::State, u32, i32, abi::Value) -> abi::Text>,
    pub save: Option<unsafe extern "C" fn(abi::State, *mut c_void, u32) -> u32>,
    pub load: Option<unsafe extern "C" fn(abi::State, *const c_void, u32) -> abi::Text>,
}

// SAFETY: as the header asks, the table never changes and its functions serve any thread.
unsafe impl Send for Functions {}
// SAFETY: as for `Send`.
unsafe impl Sync for Functions {}

impl Declaration {
    /// # Safety
    /// `pointer` is null, or leads to a table of another version or one as the header asks.
    pub unsafe fn read(
        name: &str,
        pointer: *const abi::Ruleset,
        watchdog: &Watchdog,
    ) -> Result<Self, Error> {
        let names = NameLists::default();
        // SAFETY: the caller's promise.
        unsafe {
            let table = read_table(pointer)?;
            let stages = list("stages", table.stages, table.stage_count)?.iter();
            let stages = stages.map(|declared| stage(declared, &names));
            let stages = stages.collect::<Result<Vec<_>, _>>()?;
            let cvars = list("cvars", table.cvars, table.cvar_count)?.iter();
            let cvars = cvars.map(|one| cvar(one, &names));
            let player = list("fields", table.fields, table.field_count)?;
            let engine = abi::ENGINES.iter().find(|known| known.0 == table.engine);
            let mut description = Description::new(
                text(table.name).to_lowercase(),
                engine.ok_or_else(|| no_such("engine", table.engine))?.1,
                cvars.collect::<Result<_, _>>()?,
                stages.iter().flatten().map(|known| known.stage).collect(),
                fields("fields", player, &names)?,
            );
            for KnownStage { stage, missing, .. } in stages.iter().flatten() {
                let name = |&at: &usize| (*stage, &*stage.fields()[at].name);
                description.missing_values.extend(missing.iter().map(name));
            }
            if !table.conventions.is_null() {
                description.conventions = (*item("conventions", table.conventions)?).try_into()?;
            }
            description.has_whole_levels = table.whole_levels != 0;
            check(&description, stages.len())?;
            let events = list("events", table.events, table.event_count)?.iter();
            let mut events: Vec<_> = events.map(|&name| text(name)).collect();
            let kinds = events.iter().filter_map(|name| EventKind::from_name(name));
            let kinds = kinds.collect();
            events.retain(|name| EventKind::from_name(name).is_none());
            Ok(Self {
                name: name.to_owned(),
                description,
                kinds,
                custom_events: events,
                stages,
                functions: Functions::of(&table, pointer)?,
                names,
                watchdog: watchdog.clone(),
            })
        }
    }
}

/// # Safety
/// As for [`Declaration::read`].
unsafe fn read_table(table: *const abi::Ruleset) -> Result<abi::Ruleset, Error> {
    if table.is_null() {
        return Err(wrong("its entry returned no table"));
    }
    // SAFETY: every version's table begins with its size and its version.
    unsafe {
        if *item("table", table.cast::<u32>())? as usize >= size_of::<[u32; 2]>()
            && let version = table.cast::<u32>().add(1).read()
            && version != ABI_VERSION
        {
            return Err(wrong(format!(
                "it is built for ABI version {version}, and this strafekit has version {ABI_VERSION}"
            )));
        }
        memory::table("table", table, offset_of!(abi::Ruleset, write))
    }
}

impl Functions {
    fn of(table: &abi::Ruleset, pointer: *const abi::Ruleset) -> Result<Self, Error> {
        let missing = |name| wrong(format!("its table lacks the function `{name}`"));
        Ok(Self {
            table: pointer,
            create: table.create.ok_or_else(|| missing("create"))?,
            destroy: table.destroy.ok_or_else(|| missing("destroy"))?,
            tick: table.tick.ok_or_else(|| missing("tick"))?,
            columns: table.columns.ok_or_else(|| missing("columns"))?,
            read: table.read.ok_or_else(|| missing("read"))?,
            write: table.write,
            copy: table.copy,
            selection: table.selection,
            set_cvar: table.set_cvar,
            save: table.save,
            load: table.load,
        })
    }
}

fn check(description: &Description, stage_count: usize) -> Result<(), Error> {
    if description.name.is_empty() {
        return Err(wrong(
            "its table does not name the ruleset that it implements",
        ));
    }
    let fields = description.fields.iter();
    let first = fields.map(|field| (&*field.name, field.kind));
    if stage_count > 0 && first.take(FIRST_FIELDS.len()).ne(FIRST_FIELDS) {
        let wanted = FIRST_FIELDS.map(|(name, kind)| format!("{name} ({kind})"));
        return Err(wrong(format!(
            "it has stages, so its fields must begin with {}",
            wanted.join(", ")
        )));
    }
    refuse_repeats("cvars", description.cvars.iter().map(|cvar| &*cvar.name))?;
    refuse_repeats("stages", description.stages.iter().map(|one| one.name()))
}

fn refuse_repeats<'a>(what: &str, names: impl Iterator<Item = &'a str>) -> Result<(), Error> {
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    match names.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(wrong(format!("two of its {what} are `{}`", pair[0]))),
        None => Ok(()),
    }
}

/// # Safety
/// All that the list points to is as the header asks.
pub unsafe fn columns(declared: &[abi::Field], names: &NameLists) -> Result<Vec<Field>, Error> {
    // SAFETY: the caller's promise.
    let columns = unsafe { fields("columns", declared, names) }?;
    if let Some(vector) = columns.iter().find(|column| column.kind == Kind::Vector) {
        return Err(wrong(format!("the column `{}` is a vector", vector.name)));
    }
    for name in MOTION {
        let is_it = |column: &Field| column.name == name && column.kind == Kind::Float;
        if !columns.iter().any(is_it) {
            return Err(wrong(format!("it has no column `{name}` that is a float")));
        }
    }
    Ok(columns)
}

/// # Safety
/// All that the list points to is as the header asks.
unsafe fn fields(what: &str, list: &[abi::Field], names: &NameLists) -> Result<Vec<Field>, Error> {
    // SAFETY: the caller's promise.
    let fields = list.iter().map(|one| unsafe { field(one, names) });
    let fields = fields.collect::<Result<Vec<_>, _>>()?;
    refuse_repeats(what, fields.iter().map(|field| &*field.name))?;
    Ok(fields)
}

/// # Safety
/// All that it points to is as the header asks.
unsafe fn field(declared: &abi::Field, names: &NameLists) -> Result<Field, Error> {
    // SAFETY: the caller's promise.
    let (name, help) = unsafe { (text(declared.name), text(declared.help)) };
    let kind = match declared.kind {
        _ if name.is_empty() => return Err(wrong("a cvar, column or field has no name")),
        abi::FLOAT => Kind::Float,
        abi::INT => Kind::Int,
        abi::FLAG => Kind::Flag,
        abi::VECTOR => Kind::Vector,
        // SAFETY: the caller's promise.
        abi::NAME => Kind::Name(names.intern(unsafe {
            let names = list("names", declared.names, declared.name_count)?.iter();
            names.map(|&name| text(name)).collect()
        })),
        other => return Err(wrong(format!("{name}: {}", no_such("kind", other)))),
    };
    let (name, help) = (name.into(), help.into());
    Ok(Field { name, kind, help })
}

/// A library's lists of names. A [`Kind`] needs them to be `'static`, so each is leaked, and kept
/// here so that every new game's columns do not leak it again.
#[derive(Default)]
pub struct NameLists(Mutex<Vec<&'static [&'static str]>>);

impl NameLists {
    fn intern(&self, names: Vec<String>) -> &'static [&'static str] {
        let mut lists = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = lists.iter().find(|known| ***known == *names) {
            return known;
        }
        let leaked: Vec<_> = names.into_iter().map(|name| &*name.leak()).collect();
        lists.push_mut(leaked.leak())
    }
}

/// # Safety
/// All that it points to is as the header asks.
unsafe fn cvar(declared: &abi::Cvar, names: &NameLists) -> Result<Cvar, Error> {
    // SAFETY: the caller's promise.
    let Field { name, kind, help } = unsafe { field(&declared.field, names) }?;
    let default = declared.initial.read(&name, kind)?;
    if default == Value::Absent {
        return Err(wrong(format!("the cvar `{name}` has no initial value")));
    }
    let range = declared.least..=declared.most;
    let range = (range != (0.0..=0.0)).then_some(range);
    Ok(Cvar::new(&name, kind, default, range, &help))
}

/// # Safety
/// All that it points to is as the header asks.
unsafe fn stage(declared: &abi::Stage, names: &NameLists) -> Result<Option<KnownStage>, Error> {
    let value_count = declared.value_count;
    // SAFETY: the caller's promise.
    let (name, values) = unsafe {
        let values = list("values", declared.values, value_count)?;
        (text(declared.name), fields("values", values, names)?)
    };
    let Some(&stage) = Stage::ALL.iter().find(|stage| stage.name() == name) else {
        return Ok(None);
    };
    let (mut shared, mut missing) = (Vec::new(), Vec::new());
    for (in_host, Field { name, kind, .. }) in stage.fields().iter().enumerate() {
        match values.iter().position(|value| value.name == *name) {
            Some(at) if kind_number(values[at].kind) == kind_number(*kind) => {
                shared.push((in_host, at, values[at].clone()));
            }
            Some(_) => return Err(wrong(format!("`{}.{name}` must be {kind}", stage.name()))),
            None => missing.push(in_host),
        }
    }
    Ok(Some(KnownStage {
        stage,
        value_count,
        shared,
        missing,
    }))
}
