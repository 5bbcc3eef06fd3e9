//! A library's state as a [`Simulation`].

use std::ptr;
use std::sync::Arc;

use strafekit_core::save::{self, Identity, Reader, Writer};
use strafekit_core::{
    Command, Cvar, CvarChange, Description, Engine, Error, Event, Field, Hooks, NoHooks, Setup,
    Simulation, Value, Weapon, World, quake3,
};

use super::declaration::{self, Declaration};
use super::services::Services;
use super::{blame, wrong};
use crate::abi;
use crate::convert::{equipment, weapon, weapon_number};
use crate::fault::Fault;
use crate::memory::{Arena, list, text};

/// The room that `save` is offered first.
const USUAL_STATE_BYTES: usize = 1 << 12;
/// A greater length is most likely uninitialised.
const MAX_STATE_BYTES: usize = 1 << 26;

pub struct Game {
    library: Arc<Declaration>,
    /// Null only if there is a fault.
    state: abi::State,
    columns: Arc<[Field]>,
    identity: Arc<Identity>,
    players: usize,
    events: Vec<Event>,
    cvar_changes: Vec<CvarChange>,
    /// Kept so that a tick of several players allocates nothing.
    commands: Vec<abi::Command>,
    /// The error that ended this game. After it, the library is only called to destroy the state.
    fault: Fault,
}

// SAFETY: as the header asks, a state can be used by any one thread at a time.
unsafe impl Send for Game {}

impl Game {
    pub fn create(
        library: Arc<Declaration>,
        world: &mut dyn World,
        setup: &Setup,
    ) -> Result<Self, Error> {
        check_level(&library.description, setup)?;
        let identity = Arc::new(identify(&library.description, world, setup));
        let players = 1 + setup.start.targets.len();
        let mut arena = Arena::default();
        let setup = export_setup(setup, &library.description.cvars, &mut arena)?;
        let mut game = Self::without_state(library, identity, players);
        let (functions, hooks) = (&game.library.functions, &mut NoHooks);
        let watchdog = &game.library.watchdog;
        let services = Services::new(&game.library, world, hooks, &mut game.events, &game.fault);
        // SAFETY: the library gets its own table, and ours and a setup that outlive the call.
        let create = || unsafe { (functions.create)(functions.table, services.table(), &setup) };
        game.state = watchdog.call(create);
        game.fault.check()?;
        if game.state.is_null() {
            return Err(wrong("`create` returned no state, and gave no reason"));
        }
        let mut count = 0;
        // SAFETY: the library gets its own state, and its list is read before the next call.
        let columns = unsafe {
            let first = watchdog.call(|| (functions.columns)(game.state, &mut count));
            declaration::columns(list("columns", first, count)?, &game.library.names)?
        };
        game.columns = columns.into();
        game.events.clear();
        Ok(game)
    }

    fn without_state(library: Arc<Declaration>, identity: Arc<Identity>, players: usize) -> Self {
        Self {
            library,
            state: ptr::null_mut(),
            columns: Arc::default(),
            identity,
            players,
            events: Vec::new(),
            cvar_changes: Vec::new(),
            commands: Vec::new(),
            fault: Fault::default(),
        }
    }

    #[inline(always)]
    fn check(&self) -> Result<(), Error> {
        match self.fault.get() {
            None => Ok(()),
            Some(error) => Err(blame(&self.library.name, error)),
        }
    }

    /// Calls the library with its state, unless the game has ended. An error ends it.
    fn ask<T>(&self, ask: impl FnOnce(abi::State) -> Result<T, Error>) -> Option<T> {
        self.fault.check().ok()?;
        let answer = self.library.watchdog.call(|| ask(self.state));
        answer.map_err(|error| self.fault.keep(error)).ok()
    }

    fn copy(&self) -> Self {
        let mut copy = Self::without_state(
            Arc::clone(&self.library),
            Arc::clone(&self.identity),
            self.players,
        );
        copy.columns = Arc::clone(&self.columns);
        let state = copy.fault.guard(|| {
            self.fault.check()?;
            let lack = || Error::Unsupported("it has no `copy` function".to_owned());
            let copy = self.library.functions.copy.ok_or_else(lack)?;
            // SAFETY: the library gets its own state, which is not null without a fault.
            let state = self.library.watchdog.call(|| unsafe { copy(self.state) });
            ptr::NonNull::new(state).ok_or_else(|| wrong("`copy` returned no state"))
        });
        copy.cvar_changes.clone_from(&self.cvar_changes);
        copy.state = state.map_or(ptr::null_mut(), ptr::NonNull::as_ptr);
        copy
    }

    /// The refusal of a library that is older than saved states, or has chosen to do without.
    fn lacks(&self, function: &str) -> Error {
        let lack = format!("it has no `{function}` function, so its state cannot be kept as bytes");
        blame(&self.library.name, &Error::Unsupported(lack))
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if !self.state.is_null() {
            let (watchdog, destroy) = (&self.library.watchdog, self.library.functions.destroy);
            // SAFETY: the library gets its own state, for the last time.
            watchdog.call(|| unsafe { destroy(self.state) });
        }
    }
}

impl Simulation for Game {
    fn tick(
        &mut self,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut dyn Hooks,
    ) -> Result<(), Error> {
        self.check()?;
        self.events.clear();
        let single;
        let (first, count) = if let [command] = commands {
            single = abi::Command::from(command);
            (&raw const single, 1)
        } else {
            self.commands.clear();
            self.commands
                .extend(commands.iter().map(abi::Command::from));
            (self.commands.as_ptr(), self.commands.len() as u32)
        };
        let services = Services::new(&self.library, world, hooks, &mut self.events, &self.fault);
        let (watchdog, tick) = (&self.library.watchdog, self.library.functions.tick);
        // SAFETY: the library gets its own state, and our table and commands outlive the call.
        watchdog.call(|| unsafe { tick(self.state, services.table(), first, count) });
        self.check()
    }

    fn set_cvar(&mut self, change: &CvarChange) -> Result<(), Error> {
        let (name, cvars) = (&change.name, &self.library.description.cvars);
        let unknown = || Error::Value(format!("there is no cvar `{name}`"));
        let at = cvars
            .iter()
            .position(|it| it.name == *name)
            .ok_or_else(unknown)?;
        let mut change = change.clone();
        change.value = cvars[at].parse(&change.value.to_string())?;
        let raw = abi::Value::new(change.value, cvars[at].kind).ok_or_else(unknown)?;
        change.check_player(i32::MAX as usize)?;
        let player = change.player.map_or(abi::EVERY_PLAYER, |it| it as i32);
        let lack = || Error::Unsupported("it has no `set_cvar` function".to_owned());
        let set = self.library.functions.set_cvar.ok_or_else(lack)?;
        // SAFETY: the library gets its own state and cvar, and its text is read before the next call.
        let refusal = self.ask(|state| unsafe {
            let why = set(state, at as u32, player, raw);
            Ok((!why.is_null()).then(|| text(why)))
        });
        self.check()?;
        if let Some(why) = refusal.flatten() {
            return Err(Error::Value(why));
        }
        change.note_in(&mut self.cvar_changes);
        Ok(())
    }

    fn cvar_changes(&self) -> &[CvarChange] {
        &self.cvar_changes
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn columns(&self) -> &[Field] {
        &self.columns
    }

    fn read(&self, column: usize) -> Value {
        let Some(field) = self.columns.get(column) else {
            return Value::Absent;
        };
        let value = self.ask(|state| {
            // SAFETY: the library gets its own state, and one of its own columns.
            let value = unsafe { (self.library.functions.read)(state, column as u32) };
            value.read(&field.name, field.kind)
        });
        // NaN equals no recorded value, so an error cannot pass for a match.
        value.unwrap_or(Value::Float(f32::NAN))
    }

    fn write(&mut self, column: usize, value: Value) -> Result<(), Error> {
        let no_column = || Error::Value(format!("there is no column {column}"));
        let field = self.columns.get(column).ok_or_else(no_column)?;
        let raw = abi::Value::for_field(value, field)?;
        let write = self.library.functions.write;
        // SAFETY: the library gets its own state and column, and a value of that column's kind.
        let taken = self.ask(|state| Ok(write.map(|f| unsafe { f(state, column as u32, raw) })));
        let refusal = match taken.flatten() {
            Some(0) => format!("it does not take `{value}` for `{}`", field.name),
            Some(_) => return Ok(()),
            None => "it has no `write` function".to_owned(),
        };
        self.check()?;
        Err(blame(&self.library.name, &wrong(refusal)))
    }

    fn selection(&self) -> Weapon {
        let selection = self.library.functions.selection;
        // SAFETY: the library gets its own state.
        let asked = selection.and_then(|ask| self.ask(|state| weapon(unsafe { ask(state) })));
        asked.unwrap_or(Weapon::None)
    }

    fn fork(&self) -> Box<dyn Simulation> {
        Box::new(self.copy())
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error> {
        self.identity.check(saved.identity())?;
        let saved = saved.downcast::<Self>()?;
        if saved.library.functions.table != self.library.functions.table {
            let refusal = "the saved state is another library's";
            return Err(Error::Value(refusal.to_owned()));
        }
        let copy = saved.copy();
        copy.check()?;
        *self = copy;
        Ok(())
    }

    fn identity(&self) -> Option<&Identity> {
        Some(&self.identity)
    }

    fn write_state(&self, writer: &mut Writer) -> Result<(), Error> {
        let save = self
            .library
            .functions
            .save
            .ok_or_else(|| self.lacks("save"))?;
        let mut bytes = vec![0; USUAL_STATE_BYTES];
        let fill = |bytes: &mut [u8]| {
            let (room, capacity) = (bytes.as_mut_ptr().cast(), bytes.len() as u32);
            // SAFETY: the library gets its own state, and room for as many bytes as it is told.
            let length = self.ask(|state| Ok(unsafe { save(state, room, capacity) }));
            length.unwrap_or(0) as usize
        };
        let mut length = fill(&mut bytes);
        if (bytes.len() + 1..=MAX_STATE_BYTES).contains(&length) {
            bytes.resize(length, 0);
            length = fill(&mut bytes);
        }
        self.check()?;
        let refusal = || {
            blame(
                &self.library.name,
                &wrong(format!(
                    "`save` gave no state of 1 to {MAX_STATE_BYTES} bytes"
                )),
            )
        };
        writer.cvar_changes(&self.cvar_changes)?;
        writer.put(
            bytes
                .get(..length)
                .filter(|_| length > 0)
                .ok_or_else(refusal)?,
        )
    }

    fn read_state(&mut self, reader: &mut Reader) -> Result<(), Error> {
        let load = self
            .library
            .functions
            .load
            .ok_or_else(|| self.lacks("load"))?;
        let cvars = &self.library.description.cvars;
        self.cvar_changes =
            reader.cvar_changes(|name| cvars.iter().find(|it| it.name == name).cloned())?;
        let has_player = |it: &CvarChange| it.check_player(self.players).is_ok();
        save::require(self.cvar_changes.iter().all(has_player), "a changed cvar")?;
        let bytes: Vec<u8> = reader.take()?;
        save::require(bytes.len() <= MAX_STATE_BYTES, "its length")?;
        // SAFETY: the library gets its own state and our bytes, and its text is read before the next call.
        let refusal = self.ask(|state| unsafe {
            let why = load(state, bytes.as_ptr().cast(), bytes.len() as u32);
            Ok((!why.is_null()).then(|| text(why)))
        });
        self.check()?;
        let name = &self.library.name;
        refusal.flatten().map_or(Ok(()), |why| {
            Err(Error::State(format!("library {name}: {why}")))
        })
    }
}

/// A library's bytes are its own, so it is not the built-in ruleset of the same name.
fn identify(library: &Description, world: &dyn World, setup: &Setup) -> Identity {
    let mut identity = Identity::new(&format!("{} (a library)", library.name), world, setup);
    for (name, value) in setup.cvars {
        if let Some(cvar) = library.cvars.iter().find(|it| it.name == *name) {
            identity.note_cvar(cvar, *value);
        }
    }
    identity
}

/// A library that knows nothing of the clock or of some classes would pass over them in silence.
fn check_level(library: &Description, setup: &Setup) -> Result<(), Error> {
    let lacks_them = library.engine == Engine::Quake3 && !library.has_whole_levels;
    if lacks_them && quake3::needs_whole_level(setup) {
        let lack = "it has no level clock, and only the basic entity classes";
        return Err(Error::Unsupported(lack.to_owned()));
    }
    Ok(())
}

fn export_setup(setup: &Setup, declared: &[Cvar], arena: &mut Arena) -> Result<abi::Setup, Error> {
    let start = setup.start;
    let (ammo, ammo_count) = arena.list(&start.ammo, |_, &(weapon, count)| abi::Ammo {
        weapon: weapon_number(weapon),
        count,
    });
    let (targets, target_count) = arena.list(&start.targets, |_, target| abi::Target {
        origin: target.origin.into(),
        health: target.health,
    });
    let (entities, entity_count) = arena.list(setup.entities, |arena, entity| {
        let (pairs, pair_count) = arena.list(&entity.keys, |arena, (key, value)| abi::Pair {
            key: arena.text(key),
            value: arena.text(value),
        });
        abi::Entity { pairs, pair_count }
    });
    let (cvars, cvar_count) = arena.list(&settings(declared, setup.cvars)?, |_, &one| one);
    Ok(abi::Setup {
        size: size_of::<abi::Setup>() as u32,
        origin: start.origin.into(),
        velocity: start.velocity.into(),
        health: start.health,
        armor: start.armor,
        quad_ms: start.quad_ms,
        haste_ms: start.haste_ms,
        max_speed: start.max_speed,
        god: start.god.into(),
        ducked: start.ducked.into(),
        weapon: weapon_number(start.weapon),
        ammo,
        ammo_count,
        targets,
        target_count,
        entities,
        entity_count,
        cvars,
        cvar_count,
        equipment: equipment(start.long_jump),
        clock_ms: start.clock_ms,
    })
}

/// A value for each declared cvar: the last one set, or else its default.
fn settings(declared: &[Cvar], set: &[(String, Value)]) -> Result<Vec<abi::Setting>, Error> {
    let is_declared = |name: &str| declared.iter().any(|cvar| cvar.name == name);
    if let Some((name, _)) = set.iter().find(|(name, _)| !is_declared(name)) {
        return Err(Error::Value(format!("there is no cvar `{name}`")));
    }
    let setting = |cvar: &Cvar| {
        let chosen = set.iter().rfind(|(name, _)| *name == cvar.name);
        let value = chosen.map_or(cvar.default, |&(_, value)| value);
        let raw = abi::Value::new(value, cvar.kind).filter(|_| value != Value::Absent);
        let refusal = || format!("{}: expected {}, got `{value}`", cvar.name, cvar.kind);
        Ok(abi::Setting {
            value: raw.ok_or_else(|| Error::Value(refusal()))?,
            is_set: chosen.is_some().into(),
        })
    };
    declared.iter().map(setting).collect()
}
