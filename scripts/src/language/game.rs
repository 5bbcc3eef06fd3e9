//! A hook's access to the game: the player, the stage, the input, the cvars and the world.

use rhai::{Dynamic, FuncRegistration, INT, Module};
use strafekit_core::quake3::{self, Motion, SlideRules};
use strafekit_core::{Command, Event, EventKind, Field, Kind, Probe, Record, Surface, Trace};
use strafekit_core::{Value, Vec3};

use super::Builder;
use crate::call::{Call, spend};
use crate::limits::{OUTPUT_WORK, TRACE_WORK};
use crate::reserved::reserved_event;
use crate::value::{RhaiResult, bounded_vector, finite_vector, number, to_script};

/// One of the global objects through which a script reaches the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Handle {
    Player,
    Stage,
    Input,
    Cvars,
}

impl Handle {
    pub const ALL: [Self; 4] = [Self::Player, Self::Stage, Self::Input, Self::Cvars];

    pub fn name(self) -> &'static str {
        ["player", "stage", "input", "cvars"][self as usize]
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Player => "The player's fields and the scripts' variables, to read and change.",
            Self::Stage => {
                "The values of the stage that is hooked. Those not marked read-only can be changed."
            }
            Self::Input => "The tick's command, to read. Change it in `on_command`, as `stage`.",
            Self::Cvars => "The cvars of the script and of whatever is under it, to read.",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|handle| handle.name() == name)
    }
}

// Rhai finds a property by the type of its owner, so each handle has one. They hold nothing.
#[derive(Clone)]
struct PlayerHandle;
#[derive(Clone)]
struct StageHandle;
#[derive(Clone)]
pub(super) struct InputHandle;
#[derive(Clone)]
struct CvarsHandle;

/// The handles, with a property for each name that a script writes after them. A player's fields
/// and the cvars are looked up by their index in `names`.
pub(crate) fn accessors<'a>(names: impl Fn(Handle) -> Vec<&'a str>) -> Module {
    let mut module = Module::new();
    module.set_var(Handle::Player.name(), PlayerHandle);
    module.set_var(Handle::Stage.name(), StageHandle);
    module.set_var(Handle::Input.name(), InputHandle);
    module.set_var(Handle::Cvars.name(), CvarsHandle);
    for (slot, name) in names(Handle::Player).into_iter().enumerate() {
        let get = move |_: &mut PlayerHandle| Call::with(|call| call.player_field(slot));
        let set = move |_: &mut PlayerHandle, value: Dynamic| {
            Call::with(|mut call| call.set_player_field(slot, &value))
        };
        FuncRegistration::new_getter(name).set_into_module(&mut module, get);
        FuncRegistration::new_setter(name).set_into_module(&mut module, set);
    }
    for name in names(Handle::Stage) {
        let (read, written) = (name.to_owned(), name.to_owned());
        let get = move |_: &mut StageHandle| Call::with(|call| call.stage_value(&read));
        let set = move |_: &mut StageHandle, value: Dynamic| {
            Call::with(|mut call| call.set_stage_value(&written, &value))
        };
        FuncRegistration::new_getter(name).set_into_module(&mut module, get);
        FuncRegistration::new_setter(name).set_into_module(&mut module, set);
    }
    for (position, field) in Command::FIELDS.iter().enumerate() {
        let get =
            move |_: &mut InputHandle| Call::with(|call| Ok(to_script(call.input.get(position))));
        FuncRegistration::new_getter(&field.name).set_into_module(&mut module, get);
    }
    for (slot, name) in names(Handle::Cvars).into_iter().enumerate() {
        let get = move |_: &mut CvarsHandle| Call::with(|call| call.cvar(slot));
        FuncRegistration::new_getter(name).set_into_module(&mut module, get);
    }
    module
}

type TraceField = (Field, fn(&Trace) -> Value);

/// What a script can read of a trace.
#[rustfmt::skip]
pub(crate) static TRACE_FIELDS: [TraceField; 7] = [
    (Field::new("hit", Kind::Flag, "Something was in the way."), |t| Value::Flag(t.hit())),
    (Field::new("fraction", Kind::Float, "The share of the way that was covered."), |t| Value::Float(t.fraction)),
    (Field::new("end", Kind::Vector, "Where it stopped."), |t| Value::Vector(t.end)),
    (Field::new("normal", Kind::Vector, "The normal of what it hit, or zero."), |t| Value::Vector(t.normal)),
    (Field::new("slick", Kind::Flag, "What it hit has no friction."), |t| Value::Flag(t.surface.contains(Surface::SLICK))),
    (Field::new("start_solid", Kind::Flag, "It began inside something."), |t| Value::Flag(t.start_solid)),
    (Field::new("all_solid", Kind::Flag, "It never got out."), |t| Value::Flag(t.all_solid)),
];

/// The indices of the origin and the velocity among a player's fields, in every ruleset.
const ORIGIN: usize = 0;
const VELOCITY: usize = 1;

pub(super) fn add(library: &mut Builder) {
    library.function(
        "skip()",
        "Leaves the stage out, and later mods' hooks for it. The hook itself runs on.",
        || {
            Call::with(|call| {
                call.effects.skipped = true;
                Ok(())
            })
        },
    );
    library.function("dt() -> float", "The tick's length, in seconds.", || {
        Call::with(|call| Ok(call.site.dt()))
    });
    library.function(
        "player_index() -> int",
        "Which player the hook is called for. The first is 0; a case's targets follow.",
        || Call::with(|call| Ok(call.site.player_index() as INT)),
    );
    library.describe(
        "print(value: ?)",
        "Writes a line to standard error, after the script's name and the tick.",
    );
    events(library);
    traces(library);
}

fn events(library: &mut Builder) {
    fn emit(name: &str, amount: f32, vector: Vec3) -> RhaiResult<()> {
        spend(OUTPUT_WORK);
        let event = match reserved_event(name) {
            Some(kind) if kind != EventKind::Custom => Event::new(kind),
            _ => Event::new(EventKind::Custom).with_label(name),
        };
        Call::with(|call| {
            let event = event.with_amount(amount).with_vector(vector);
            call.emit(event);
            Ok(())
        })
    }
    library.function(
        "emit(name: String)",
        "Reports an event, for traces, snapshots and expectations. The name is written out in \
         quotes. That of a built-in event, such as `land`, reports one of those.",
        |name: &str| emit(name, 0.0, Vec3::ZERO),
    );
    library.function(
        "emit(name: String, amount: float)",
        "The same with an amount.",
        |name: &str, amount: Dynamic| emit(name, number(&amount)?, Vec3::ZERO),
    );
    library.function(
        "emit(name: String, amount: float, vector: Vec3)",
        "The same with an amount and a vector.",
        |name: &str, amount: Dynamic, vector: Vec3| {
            emit(name, number(&amount)?, finite_vector(vector)?)
        },
    );
}

fn traces(library: &mut Builder) {
    fn trace(from: Vec3, to: Vec3, probe: Probe) -> RhaiResult<Trace> {
        spend(TRACE_WORK);
        let (from, to) = (bounded_vector(from), bounded_vector(to));
        Call::with(|call| Ok(call.site.sweep(from?, to?, probe)))
    }
    library.module.set_custom_type::<Trace>("Trace");
    for (field, read) in &TRACE_FIELDS {
        let get = move |trace: &mut Trace| to_script(read(trace));
        // Without a setter, Rhai would let `trace.end.z = 0` do nothing.
        let set =
            |_: &mut Trace, _: Dynamic| -> RhaiResult<()> { Err("a trace is read-only".into()) };
        FuncRegistration::new_getter(&field.name).set_into_module(&mut library.module, get);
        FuncRegistration::new_setter(&field.name).set_into_module(&mut library.module, set);
    }
    for name in ["print", "debug", "to_string", "to_debug"] {
        library.unlisted(name, |trace: Trace| format!("{trace:?}"));
    }
    library.function(
        "trace(from: Vec3, to: Vec3) -> Trace",
        "Moves the player's present box through the world, doors and other players included.",
        |from: Vec3, to: Vec3| trace(from, to, Probe::Player),
    );
    library.function(
        "trace_point(from: Vec3, to: Vec3) -> Trace",
        "The same for a point, which whatever stops a shot stops.",
        |from: Vec3, to: Vec3| trace(from, to, Probe::Point),
    );
    library.function(
        "slide(gravity: float)",
        "Moves the player for `dt()` seconds under that pull, along whatever is in the way. It is \
         Quake 3's slide, without steps, hooks or events.",
        |gravity: Dynamic| Call::with(|call| slide(call, number(&gravity)?)),
    );
}

fn slide(call: Call, gravity: f32) -> Result<(), String> {
    let [Value::Vector(origin), Value::Vector(velocity)] =
        [ORIGIN, VELOCITY].map(|field| call.site.get(field))
    else {
        return Err("this ruleset's players have no origin and velocity".to_owned());
    };
    bounded_vector(velocity.with_z(velocity.z - gravity))?;
    let mut motion = Motion { origin, velocity };
    let mut rules = SlideRules::new(call.site.dt());
    rules.gravity = (gravity != 0.0).then_some(gravity);
    quake3::slide(&mut motion, &rules, |from, to| {
        spend(TRACE_WORK);
        call.site.sweep(from, to, Probe::Player)
    });
    for (field, vector) in [(ORIGIN, motion.origin), (VELOCITY, motion.velocity)] {
        let moved = call.site.set(field, Value::Vector(bounded_vector(vector)?));
        moved.map_err(|error| error.to_string())?;
    }
    Ok(())
}
