//! The player that a library passes to a hook, as a [`Site`].

use std::mem::offset_of;

use strafekit_core::{Action, Command, Error, Event, Field, Probe, Site, Trace, Value, Vec3};

use super::services::Services;
use super::wrong;
use crate::{abi, action, memory};

type Act = unsafe extern "C" fn(*const abi::Site, abi::Text, *const abi::Value, u32) -> abi::Text;

pub struct LibrarySite<'a, 'call> {
    /// The first argument of each of the library's functions below.
    pointer: *const abi::Site,
    player: u8,
    dt: f32,
    command: Command,
    get: unsafe extern "C" fn(*const abi::Site, u32) -> abi::Value,
    set: unsafe extern "C" fn(*const abi::Site, u32, abi::Value) -> u32,
    sweep: unsafe extern "C" fn(*const abi::Site, abi::Vec3, abi::Vec3, u32) -> abi::Trace,
    emit: Option<unsafe extern "C" fn(*const abi::Site, *const abi::Event)>,
    act: Option<Act>,
    clock_ms: Option<unsafe extern "C" fn(*const abi::Site) -> i64>,
    services: &'a Services<'call>,
}

impl<'a, 'call> LibrarySite<'a, 'call> {
    /// # Safety
    /// `pointer` is null or as the header asks, and the result does not outlive the hook.
    pub unsafe fn new(
        pointer: *const abi::Site,
        services: &'a Services<'call>,
    ) -> Result<Self, Error> {
        // SAFETY: the caller's promise, and the members from `emit` on may be null.
        let table = unsafe { memory::table("site", pointer, offset_of!(abi::Site, emit)) }?;
        let (Some(get), Some(set), Some(sweep)) = (table.get, table.set, table.sweep) else {
            return Err(wrong("its site lacks `get`, `set` or `sweep`"));
        };
        let no_player = |_| crate::convert::no_such("player", table.player);
        Ok(Self {
            pointer,
            player: table.player.try_into().map_err(no_player)?,
            dt: table.dt,
            command: (&table.command).try_into()?,
            get,
            set,
            sweep,
            emit: table.emit,
            act: table.act,
            clock_ms: table.clock_ms,
            services,
        })
    }

    fn field(&self, position: usize) -> Option<&Field> {
        self.services.library.description.fields.get(position)
    }
}

impl Site for LibrarySite<'_, '_> {
    fn player_index(&self) -> usize {
        self.player.into()
    }

    fn get(&self, position: usize) -> Value {
        let value = self.field(position).and_then(|field| {
            // SAFETY: the library gets its own site, and one of its own fields.
            let value = unsafe { (self.get)(self.pointer, position as u32) };
            let read = || value.read(&field.name, field.kind);
            self.services.fault.guard(read)
        });
        value.unwrap_or(Value::Absent)
    }

    fn set(&mut self, position: usize, value: Value) -> Result<(), Error> {
        let no_field = || Error::Value("there is no such field".to_owned());
        let field = self.field(position).ok_or_else(no_field)?;
        let raw = abi::Value::new(value, field.kind).filter(|_| value != Value::Absent);
        let raw = raw.ok_or_else(|| field.refuse(value))?;
        // SAFETY: the library gets its own site and field, and a value of that field's kind.
        if unsafe { (self.set)(self.pointer, position as u32, raw) } == 0 {
            let refusal = format!("the library does not take `{value}` for `{}`", field.name);
            return Err(Error::Value(refusal));
        }
        Ok(())
    }

    fn command(&self) -> Command {
        self.command
    }

    fn dt(&self) -> f32 {
        self.dt
    }

    fn sweep(&mut self, from: Vec3, to: Vec3, probe: Probe) -> Trace {
        let number = abi::PROBES.iter().position(|&known| known == probe);
        let number = number.unwrap_or_default() as u32;
        // SAFETY: the library gets its own site.
        unsafe { (self.sweep)(self.pointer, from.into(), to.into(), number) }.into()
    }

    fn emit(&mut self, event: Event) {
        let event = event.with_player(self.player);
        match self.emit {
            // SAFETY: the library gets its own site, and an event that outlives the call.
            Some(emit) => unsafe { emit(self.pointer, &(&event).into()) },
            None => _ = self.services.fault.guard(|| self.services.emit(event)),
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Error> {
        let (Some(act), Some((name, arguments))) = (self.act, action::write(action)) else {
            let message = "the library does not take this action from mods";
            return Err(Error::Unsupported(message.to_owned()));
        };
        let count = arguments.len() as u32;
        // SAFETY: the library gets its own site, and a name and arguments that outlive the call.
        let refusal = unsafe { act(self.pointer, name.as_ptr(), arguments.as_ptr(), count) };
        if refusal.is_null() {
            return Ok(());
        }
        // SAFETY: the header asks for a text that lasts until the hook returns.
        Err(Error::Ruleset(unsafe { memory::text(refusal) }))
    }

    fn clock_ms(&self) -> Option<i64> {
        // SAFETY: the library gets its own site.
        let clock = unsafe { self.clock_ms?(self.pointer) };
        (clock >= 0).then_some(clock)
    }
}
