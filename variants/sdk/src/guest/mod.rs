//! The library's side: a Rust ruleset behind the ABI's table.
//!
//! Each `extern "C"` function here relies on the host to keep the header's contract, and lets no
//! panic out.

mod host;
mod setup;

use std::ffi::c_void;
use std::ptr;
use std::sync::OnceLock;

use strafekit_core::{Command, Cvar, CvarChange, Error, EventKind, Ruleset, Setup, Simulation};

use crate::abi::{self, ABI_VERSION};
use crate::convert::{no_such, weapon_number};
use crate::fault::contain;
use crate::memory::{self, Arena};
use host::{Host, HostHooks};

/// The table that [`export!`](crate::export) returns, which is made on the first call.
#[derive(Default)]
pub struct Entry(OnceLock<Option<&'static Exported>>);

impl Entry {
    /// No table yet.
    #[must_use]
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    /// The ruleset's table, or null if making it panics.
    pub fn table(&self, ruleset: fn() -> Box<dyn Ruleset>) -> *const c_void {
        let export = || contain(|| Ok(&*Box::leak(Box::new(Exported::new(ruleset()))))).ok();
        let exported = *self.0.get_or_init(export);
        exported.map_or(ptr::null(), |exported| ptr::from_ref(exported).cast())
    }
}

/// The table comes first, so that a pointer to it is a pointer to the whole struct.
#[repr(C)]
struct Exported {
    table: abi::Ruleset,
    ruleset: Box<dyn Ruleset>,
    _arena: Arena,
}

// SAFETY: the table and its arena never change, and a ruleset is `Sync`.
unsafe impl Sync for Exported {}

impl Exported {
    fn new(ruleset: Box<dyn Ruleset>) -> Self {
        let (mut arena, description) = (Arena::default(), ruleset.description());
        let (cvars, cvar_count) = arena.list(&description.cvars, export_cvar);
        let (stages, stage_count) = arena.list(&description.stages, |arena, stage| {
            let (values, value_count) = arena.fields(stage.fields());
            abi::Stage {
                name: arena.text(stage.name()),
                values,
                value_count,
            }
        });
        let (fields, field_count) = arena.fields(&description.fields);
        let kinds = EventKind::ALL.iter().filter(|&&kind| ruleset.reports(kind));
        let mut events = Vec::from_iter(kinds.map(|kind| kind.name()));
        events.extend(ruleset.custom_events().iter().map(String::as_str));
        let (events, event_count) = arena.list(&events, |arena, name| arena.text(name));
        let (conventions, _) = arena.list(&[description.conventions], |_, &own| own.into());
        let mut engines = abi::ENGINES.into_iter();
        let engine = engines.find(|&(_, engine)| engine == description.engine);
        let table = abi::Ruleset {
            size: size_of::<abi::Ruleset>() as u32,
            abi_version: ABI_VERSION,
            name: arena.text(&description.name),
            engine: engine.map_or(0, |(number, _)| number),
            cvars,
            cvar_count,
            stages,
            stage_count,
            fields,
            field_count,
            events,
            event_count,
            create: Some(create),
            destroy: Some(destroy),
            tick: Some(tick),
            columns: Some(columns),
            read: Some(read),
            write: Some(write),
            copy: Some(copy),
            selection: Some(selection),
            conventions,
            whole_levels: description.has_whole_levels.into(),
            set_cvar: Some(set_cvar),
            save: Some(save),
            load: Some(load),
        };
        Self {
            table,
            ruleset,
            _arena: arena,
        }
    }
}

fn export_cvar(arena: &mut Arena, cvar: &Cvar) -> abi::Cvar {
    let (least, most) = cvar.range.clone().unwrap_or(0.0..=0.0).into_inner();
    abi::Cvar {
        field: arena.field(&cvar.name, cvar.kind, &cvar.help),
        initial: abi::Value::new(cvar.default, cvar.kind).unwrap_or(abi::Value::INVALID),
        least,
        most,
    }
}

/// What a state pointer points to.
struct Game {
    ruleset: &'static dyn Ruleset,
    simulation: Box<dyn Simulation>,
    /// Kept so that a tick of several players allocates nothing.
    commands: Vec<Command>,
    /// Holds the columns and refusals that were given to the host.
    arena: Arena,
}

impl Game {
    fn state(ruleset: &'static dyn Ruleset, simulation: Box<dyn Simulation>) -> abi::State {
        let game = Self {
            ruleset,
            simulation,
            commands: Vec::new(),
            arena: Arena::default(),
        };
        Box::into_raw(Box::new(game)).cast()
    }

    /// Runs `work` on a state's game.
    ///
    /// # Safety
    /// `state` came from [`Game::state`], is not destroyed, and is in no other use.
    #[inline(always)]
    unsafe fn with<T>(
        state: abi::State,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        // SAFETY: the caller's promise.
        contain(|| work(unsafe { &mut *state.cast::<Self>() }))
    }

    #[inline]
    fn tick(&mut self, mut host: Host, commands: &[abi::Command]) -> Result<(), Error> {
        let single;
        let commands = if let [command] = commands {
            single = [command.try_into()?];
            single.as_slice()
        } else {
            self.commands.clear();
            for command in commands {
                self.commands.push(command.try_into()?);
            }
            &self.commands
        };
        let mut hooks = HostHooks::new(host, self.ruleset);
        self.simulation.tick(&mut host, commands, &mut hooks)?;
        for event in self.simulation.events() {
            host.emit(event);
        }
        hooks.fault.check()
    }
}

unsafe extern "C" fn create(
    table: *const abi::Ruleset,
    host: *const abi::Host,
    setup: *const abi::Setup,
) -> abi::State {
    // SAFETY: the host passes its table for this call. All of its members are required.
    if let Err(error) = unsafe { memory::table("host", host, size_of::<abi::Host>()) } {
        // Such a table may lack `fail`, so it cannot be told.
        eprintln!("{error}");
        return ptr::null_mut();
    }
    // SAFETY: the host passes back the table that `Entry` gave it, which is never freed.
    let (exported, mut host) = unsafe { (&*table.cast::<Exported>(), Host::new(host)) };
    let started = contain(|| {
        let ruleset = &*exported.ruleset;
        // SAFETY: the setup and all that it points to are valid for this call.
        let owned = unsafe { setup::read(setup, &ruleset.description().cvars) }?;
        let setup = Setup::new(&owned.start)
            .with_entities(&owned.entities)
            .with_cvars(&owned.cvars);
        Ok(Game::state(ruleset, ruleset.start(&mut host, &setup)?))
    });
    started.unwrap_or_else(|error| {
        host.report(&error);
        ptr::null_mut()
    })
}

unsafe extern "C" fn destroy(state: abi::State) {
    _ = contain(|| {
        // SAFETY: the state is a boxed game, which the host gives up.
        drop(unsafe { Box::from_raw(state.cast::<Game>()) });
        Ok(())
    });
}

unsafe extern "C" fn tick(
    state: abi::State,
    host: *const abi::Host,
    commands: *const abi::Command,
    count: u32,
) {
    // SAFETY: the host passes a state of ours, its table and the commands for this call.
    unsafe {
        let host = Host::new(host);
        let commands = memory::list("commands", commands, count);
        if let Err(error) = Game::with(state, |game| game.tick(host, commands?)) {
            host.report(&error);
        }
    }
}

unsafe extern "C" fn columns(state: abi::State, count: *mut u32) -> *const abi::Field {
    let list = |game: &mut Game| Ok(game.arena.fields(game.simulation.columns()));
    // SAFETY: the host passes a state of ours, and a place for the count.
    unsafe {
        let (columns, length) = Game::with(state, list).unwrap_or((ptr::null(), 0));
        count.write(length);
        columns
    }
}

unsafe extern "C" fn read(state: abi::State, column: u32) -> abi::Value {
    let read = |Game { simulation, .. }: &mut Game| {
        let field = simulation.columns().get(column as usize);
        let field = field.ok_or_else(|| no_such("column", column))?;
        abi::Value::for_field(simulation.read(column as usize), field)
    };
    // SAFETY: the host passes a state of ours.
    unsafe { Game::with(state, read) }.unwrap_or(abi::Value::INVALID)
}

unsafe extern "C" fn write(state: abi::State, column: u32, value: abi::Value) -> u32 {
    let write = |Game { simulation, .. }: &mut Game| {
        let field = simulation.columns().get(column as usize);
        let field = field.ok_or_else(|| no_such("column", column))?;
        let value = value.read(&field.name, field.kind)?;
        simulation.write(column as usize, value)
    };
    // SAFETY: the host passes a state of ours.
    unsafe { Game::with(state, write) }.is_ok().into()
}

unsafe extern "C" fn copy(state: abi::State) -> abi::State {
    let copy = |game: &mut Game| Ok(Game::state(game.ruleset, game.simulation.fork()));
    // SAFETY: the host passes a state of ours.
    unsafe { Game::with(state, copy) }.unwrap_or(ptr::null_mut())
}

unsafe extern "C" fn selection(state: abi::State) -> u8 {
    // SAFETY: the host passes a state of ours.
    let weapon = unsafe { Game::with(state, |game| Ok(game.simulation.selection())) };
    weapon.map_or(u8::MAX, weapon_number)
}

unsafe extern "C" fn set_cvar(
    state: abi::State,
    cvar: u32,
    player: i32,
    value: abi::Value,
) -> abi::Text {
    let set = |game: &mut Game| {
        let declared = game.ruleset.description().cvars.get(cvar as usize);
        let Cvar { name, kind, .. } = declared.ok_or_else(|| no_such("cvar", cvar))?;
        let mut change = CvarChange::new(name, value.read(name, *kind)?);
        change.player = (player != abi::EVERY_PLAYER).then_some(player as usize);
        let refusal = game.simulation.set_cvar(&change).err();
        Ok(refusal.map_or(ptr::null(), |why| game.arena.text(&why.to_string())))
    };
    // SAFETY: the host passes a state of ours.
    unsafe { Game::with(state, set) }.unwrap_or(c"the cvar or its value is wrong".as_ptr())
}

unsafe extern "C" fn save(state: abi::State, bytes: *mut c_void, capacity: u32) -> u32 {
    // SAFETY: the host passes a state of ours.
    let saved = unsafe { Game::with(state, |game| game.simulation.save()) }.unwrap_or_default();
    let length = u32::try_from(saved.len()).unwrap_or(0);
    if (1..=capacity).contains(&length) {
        // SAFETY: the host has room for `capacity` bytes.
        unsafe { ptr::copy_nonoverlapping(saved.as_ptr(), bytes.cast(), saved.len()) };
    }
    length
}

unsafe extern "C" fn load(state: abi::State, bytes: *const c_void, length: u32) -> abi::Text {
    let bytes = match length {
        0 => &[],
        // SAFETY: the host passes so many bytes for this call.
        _ => unsafe { std::slice::from_raw_parts(bytes.cast::<u8>(), length as usize) },
    };
    let load = |game: &mut Game| {
        let refusal = game.simulation.load(bytes).err();
        Ok(refusal.map_or(ptr::null(), |why| game.arena.text(&why.to_string())))
    };
    // SAFETY: the host passes a state of ours.
    unsafe { Game::with(state, load) }.unwrap_or(c"loading the state has failed".as_ptr())
}
