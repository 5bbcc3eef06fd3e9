//! The host's table of callbacks, for one call into a library.
//!
//! Each `extern "C"` function here relies on the library to pass back the table that it was
//! given, during that call and on its thread. All else is checked, and an error ends the game.

use std::cell::{RefCell, UnsafeCell};
use std::ptr;

use strafekit_core::stage::{StageSet, Values};
use strafekit_core::{Error, Event, Flow, Hooks, Model, World};

use super::declaration::{Declaration, KnownStage};
use super::site::LibrarySite;
use super::wrong;
use crate::abi;
use crate::convert::no_such;
use crate::fault::Fault;
use crate::memory::{item, list, text};

/// The most events in one tick, so that a library that loops cannot use up the memory.
const MOST_EVENTS: usize = 1 << 16;

/// The table comes first, so that a pointer to it is a pointer to the whole struct.
#[repr(C)]
pub struct Services<'a> {
    table: abi::Host,
    wanted: StageSet,
    world: UnsafeCell<&'a mut dyn World>,
    hooks: RefCell<&'a mut dyn Hooks>,
    events: RefCell<&'a mut Vec<Event>>,
    pub library: &'a Declaration,
    pub fault: &'a Fault,
}

impl<'a> Services<'a> {
    #[inline]
    pub fn new(
        library: &'a Declaration,
        world: &'a mut dyn World,
        hooks: &'a mut dyn Hooks,
        events: &'a mut Vec<Event>,
        fault: &'a Fault,
    ) -> Self {
        let wanted = hooks.stages();
        let hooked = match wanted {
            StageSet::NONE => 0,
            _ => hooked(&library.stages, wanted),
        };
        Self {
            table: abi::Host {
                size: size_of::<abi::Host>() as u32,
                hooked,
                sweep,
                contents,
                model_bounds,
                hook,
                emit,
                fail,
                refuse,
            },
            wanted,
            world: world.into(),
            hooks: hooks.into(),
            events: events.into(),
            library,
            fault,
        }
    }

    pub fn table(&self) -> *const abi::Host {
        ptr::from_ref(self).cast()
    }

    /// Runs `work` on a table's services, and keeps its error or panic.
    ///
    /// # Safety
    /// `table` came from [`table`](Self::table), for a call that is running on this thread.
    #[inline(always)]
    unsafe fn with<T>(
        table: *const abi::Host,
        work: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Option<T> {
        // SAFETY: the caller's promise.
        let services = unsafe { &*table.cast::<Self>() };
        services.fault.guard(|| work(services))
    }

    pub fn emit(&self, event: Event) -> Result<(), Error> {
        let mut events = self.events.borrow_mut();
        if events.len() == MOST_EVENTS {
            let (what, most) = ("events in a tick", MOST_EVENTS);
            return Err(Error::Limit { what, most });
        }
        events.push(event);
        Ok(())
    }

    /// The stage of that number, if a mod hooks it.
    fn hooked_stage(&self, number: u32) -> Result<Option<&KnownStage>, Error> {
        let declared = self.library.stages.get(number as usize);
        let known = declared.ok_or_else(|| no_such("stage", number))?.as_ref();
        Ok(known.filter(|known| self.wanted.contains(known.stage)))
    }

    fn run_hooks(
        &self,
        known: &KnownStage,
        raw: &mut [abi::Value],
        site: &mut LibrarySite,
    ) -> Result<Flow, Error> {
        let nested = |_| wrong("it called `hook` from inside a hook");
        let mut hooks = self.hooks.try_borrow_mut().map_err(nested)?;
        let stage = known.stage;
        let run = |mut values: Values<'_>| {
            for (in_host, in_library, field) in &known.shared {
                let value = raw[*in_library].read(&field.name, field.kind)?;
                values.record().set(*in_host, value)?;
            }
            let flow = hooks.run(values.reborrow(), site);
            for (in_host, in_library, field) in &known.shared {
                raw[*in_library] = abi::Value::for_field(values.record().get(*in_host), field)?;
            }
            for &at in &known.missing {
                let blank = stage.with_blank_values(|mut all| all.record().get(at));
                if values.record().get(at) != blank {
                    let (stage, name) = (stage.name(), &stage.fields()[at].name);
                    let text = format!("a hook changed `{name}`, which its `{stage}` stage lacks");
                    return Err(Error::Unsupported(text));
                }
            }
            Ok(flow)
        };
        stage.with_blank_values(run)
    }
}

/// The wanted stages, as the bits of `hooked`.
fn hooked(declared: &[Option<KnownStage>], wanted: StageSet) -> u64 {
    let bits = declared.iter().enumerate().map(|(number, known)| {
        let is_wanted = known.as_ref().is_some_and(|one| wanted.contains(one.stage));
        u64::from(is_wanted) * abi::hooked_bit(number)
    });
    bits.fold(0, |all, bit| all | bit)
}

// The world never calls into a library, so the next three functions cannot nest, and each has the
// only borrow of the world.

unsafe extern "C" fn sweep(table: *const abi::Host, sweep: *const abi::Sweep) -> abi::Trace {
    // SAFETY: the table is ours, the sweep is as the header asks, and the world is not in use.
    let trace = unsafe {
        Services::with(table, |services| {
            Ok(item("sweep", sweep)?.through(*services.world.get()))
        })
    };
    trace.unwrap_or_else(abi::Trace::nothing)
}

unsafe extern "C" fn contents(table: *const abi::Host, model: u32, at: *const abi::Vec3) -> u32 {
    // SAFETY: the table is ours, the point is as the header asks, and the world is not in use.
    let contents = unsafe {
        Services::with(table, |services| {
            let point = (*item("point", at)?).into();
            Ok((*services.world.get()).contents(Model(model), point))
        })
    };
    contents.unwrap_or_default().bits()
}

unsafe extern "C" fn model_bounds(
    table: *const abi::Host,
    model: u32,
    place: *mut abi::Bounds,
) -> u32 {
    // SAFETY: the table is ours, `place` is as the header asks, and the world is not in use.
    let found = unsafe {
        Services::with(table, |services| {
            if place.is_null() {
                return Err(wrong("it gave `model_bounds` no place for them"));
            }
            let bounds = (*services.world.get()).model_bounds(Model(model));
            Ok(bounds.map(|bounds| place.write_unaligned(bounds.into())))
        })
    };
    found.flatten().is_some().into()
}

unsafe extern "C" fn hook(
    table: *const abi::Host,
    stage: u32,
    values: *mut abi::Value,
    site: *const abi::Site,
) -> u32 {
    // SAFETY: the table is ours, and the values and the site are as the header asks. The values
    // are worked on in a copy, because a site's functions may look at the library's own.
    let flow = unsafe {
        Services::with(table, |services| {
            let Some(known) = services.hooked_stage(stage)? else {
                return Ok(Flow::Run);
            };
            let mut copy = list("values", values, known.value_count)?.to_vec();
            let flow = services.run_hooks(known, &mut copy, &mut LibrarySite::new(site, services)?);
            values.copy_from(copy.as_ptr(), copy.len());
            flow
        })
    };
    (flow != Some(Flow::Skip)).into()
}

unsafe extern "C" fn emit(table: *const abi::Host, event: *const abi::Event) {
    // SAFETY: the table is ours, and the event is as the header asks.
    unsafe {
        Services::with(table, |services| {
            services.emit(item("event", event)?.try_into()?)
        });
    }
}

unsafe extern "C" fn fail(table: *const abi::Host, why: abi::Text) {
    // SAFETY: the table is ours, and the text is as the header asks.
    unsafe { Services::with::<()>(table, |_| Err(Error::Ruleset(text(why)))) };
}

unsafe extern "C" fn refuse(table: *const abi::Host, why: abi::Text) {
    // SAFETY: the table is ours, and the text is as the header asks.
    unsafe { Services::with::<()>(table, |_| Err(Error::Unsupported(text(why)))) };
}
