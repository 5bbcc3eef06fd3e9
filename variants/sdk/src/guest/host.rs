//! The host's table as a [`World`] and as [`Hooks`], and the site that is passed to a hook.

use std::ptr;

use strafekit_core::stage::{StageSet, Values};
use strafekit_core::{
    Bounds, Contents, Error, Event, Field, Flow, Hooks, Model, Ruleset, Site, Sweep, Trace, Vec3,
    World,
};

use crate::convert::no_such;
use crate::fault::Fault;
use crate::memory::{Arena, list, text};
use crate::{abi, action};

/// The host, during one of its calls.
///
/// This keeps a raw pointer, because the host may use it to reach its own data behind the table.
#[derive(Clone, Copy)]
pub struct Host(*const abi::Host);

impl Host {
    /// # Safety
    /// `table` is a whole table from a call by the host, and the result does not outlive that call.
    pub unsafe fn new(table: *const abi::Host) -> Self {
        Self(table)
    }

    #[inline]
    fn table(&self) -> &abi::Host {
        // SAFETY: the promise made to `new`.
        unsafe { &*self.0 }
    }

    pub fn emit(self, event: &Event) {
        // SAFETY: the host's function gets the host, and an event that outlives the call.
        unsafe { (self.table().emit)(self.0, &event.into()) }
    }

    #[cold]
    pub fn report(self, error: &Error) {
        let report = match error {
            Error::Unsupported(_) => self.table().refuse,
            _ => self.table().fail,
        };
        let mut arena = Arena::default();
        // SAFETY: the host's function gets the host, and a text that outlives the call.
        unsafe { report(self.0, arena.text(&error.to_string())) }
    }
}

impl World for Host {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        // SAFETY: the host's function gets the host, and a sweep that outlives the call. The
        // host's flags are 0 or 1.
        unsafe { (self.table().sweep)(self.0, abi::Sweep::of(sweep)).trusted() }
    }

    fn contents(&mut self, model: Model, point: Vec3) -> Contents {
        // SAFETY: the host's function gets the host, and a point that outlives the call.
        let bits = unsafe { (self.table().contents)(self.0, model.0, &point.into()) };
        Contents::from_bits_retain(bits)
    }

    fn model_bounds(&self, model: Model) -> Option<Bounds> {
        let mut bounds = Bounds::POINT.into();
        // SAFETY: the host's function gets the host, and a place for the bounds.
        let found = unsafe { (self.table().model_bounds)(self.0, model.0, &mut bounds) };
        (found != 0).then(|| bounds.into())
    }
}

/// The host's mods.
pub struct HostHooks {
    host: Host,
    ruleset: &'static dyn Ruleset,
    stages: StageSet,
    pub fault: Fault,
}

impl HostHooks {
    #[inline]
    pub fn new(host: Host, ruleset: &'static dyn Ruleset) -> Self {
        let stages = match host.table().hooked {
            0 => StageSet::NONE,
            hooked => {
                let declared = ruleset.description().stages.iter().enumerate();
                let wanted = declared.filter(|&(number, _)| hooked & abi::hooked_bit(number) != 0);
                wanted.map(|(_, &stage)| stage).collect()
            }
        };
        Self {
            host,
            ruleset,
            stages,
            fault: Fault::default(),
        }
    }

    fn call(&self, mut values: Values<'_>, site: &mut dyn Site) -> Result<Flow, Error> {
        let (description, stage) = (self.ruleset.description(), values.stage());
        let Some(number) = description.stages.iter().position(|&known| known == stage) else {
            return Ok(Flow::Run);
        };
        let (record, fields) = (values.record(), stage.fields().iter().enumerate());
        let convert = |(at, field)| abi::Value::for_field(record.get(at), field);
        let mut raw = fields.clone().map(convert).collect::<Result<Vec<_>, _>>()?;
        let mut context = SiteContext {
            site,
            fields: &description.fields,
            fault: &self.fault,
            refusals: Arena::default(),
        };
        let (hook, table) = (self.host.table().hook, context.table());
        // SAFETY: the host's function gets the host, the values that this stage declares, and a
        // site whose context outlives the call.
        let runs = unsafe { hook(self.host.0, number as u32, raw.as_mut_ptr(), &table) };
        for ((at, field), value) in fields.zip(raw) {
            record.set(at, value.read(&field.name, field.kind)?)?;
        }
        Ok(if runs == 0 { Flow::Skip } else { Flow::Run })
    }
}

impl Hooks for HostHooks {
    #[inline]
    fn stages(&self) -> StageSet {
        self.stages
    }

    fn run(&mut self, values: Values<'_>, site: &mut dyn Site) -> Flow {
        let flow = self.fault.guard(|| self.call(values, site));
        flow.unwrap_or(Flow::Run)
    }
}

/// The context of an [`abi::Site`].
struct SiteContext<'a> {
    site: &'a mut dyn Site,
    fields: &'a [Field],
    fault: &'a Fault,
    /// The texts that `act` has returned.
    refusals: Arena,
}

impl<'a> SiteContext<'a> {
    fn table(&mut self) -> abi::Site {
        abi::Site {
            size: size_of::<abi::Site>() as u32,
            player: self.site.player_index() as u32,
            dt: self.site.dt(),
            command: (&self.site.command()).into(),
            get: Some(get),
            set: Some(set),
            sweep: Some(sweep),
            emit: Some(emit),
            act: Some(act),
            clock_ms: Some(clock_ms),
            context: ptr::from_mut(self).cast(),
        }
    }

    fn field(&self, number: u32) -> Result<&'a Field, Error> {
        let field = self.fields.get(number as usize);
        field.ok_or_else(|| no_such("field", number))
    }

    /// Runs `work` on a table's context, and keeps its error or panic for the end of the tick.
    ///
    /// # Safety
    /// `table` came from [`table`](Self::table), for a hook that is still running.
    unsafe fn with<T>(
        table: *const abi::Site,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Option<T> {
        // SAFETY: the caller's promise. Nothing else uses the context while the hook runs.
        let context = unsafe { &mut *(*table).context.cast::<Self>() };
        context.fault.guard(|| work(context))
    }
}

unsafe extern "C" fn get(table: *const abi::Site, number: u32) -> abi::Value {
    let get = |context: &mut SiteContext| {
        abi::Value::for_field(context.site.get(number as usize), context.field(number)?)
    };
    // SAFETY: the host passes back the site that its hook was given.
    unsafe { SiteContext::with(table, get) }.unwrap_or(abi::Value::INVALID)
}

unsafe extern "C" fn set(table: *const abi::Site, number: u32, value: abi::Value) -> u32 {
    let set = |context: &mut SiteContext| {
        let field = context.field(number)?;
        let value = value.read(&field.name, field.kind)?;
        Ok(context.site.set(number as usize, value).is_ok())
    };
    // SAFETY: the host passes back the site that its hook was given.
    unsafe { SiteContext::with(table, set) }.map_or(0, u32::from)
}

unsafe extern "C" fn sweep(
    table: *const abi::Site,
    from: abi::Vec3,
    to: abi::Vec3,
    number: u32,
) -> abi::Trace {
    let sweep = |context: &mut SiteContext| {
        let probe = abi::PROBES.get(number as usize);
        let probe = *probe.ok_or_else(|| no_such("probe", number))?;
        Ok(context.site.sweep(from.into(), to.into(), probe).into())
    };
    // SAFETY: the host passes back the site that its hook was given.
    unsafe { SiteContext::with(table, sweep) }.unwrap_or_else(abi::Trace::nothing)
}

unsafe extern "C" fn emit(table: *const abi::Site, event: *const abi::Event) {
    // SAFETY: the host passes back the site that its hook was given, with a valid event.
    unsafe {
        let event = Event::try_from(&*event);
        SiteContext::with(table, |context| event.map(|event| context.site.emit(event)));
    }
}

unsafe extern "C" fn act(
    table: *const abi::Site,
    name: abi::Text,
    arguments: *const abi::Value,
    count: u32,
) -> abi::Text {
    let act = |context: &mut SiteContext| {
        // SAFETY: the host passes a text, and a list of that many values.
        let (name, arguments) = unsafe { (text(name), list("arguments", arguments, count)?) };
        let asked = action::read(&name, arguments).and_then(|action| context.site.act(action));
        Ok(match asked {
            Ok(()) => ptr::null(),
            Err(refusal) => context.refusals.text(&refusal.to_string()),
        })
    };
    // SAFETY: the host passes back the site that its hook was given.
    unsafe { SiteContext::with(table, act) }.unwrap_or(c"the library has failed".as_ptr())
}

unsafe extern "C" fn clock_ms(table: *const abi::Site) -> i64 {
    // SAFETY: the host passes back the site that its hook was given.
    let clock = unsafe { SiteContext::with(table, |context| Ok(context.site.clock_ms())) };
    clock.flatten().unwrap_or(-1)
}
