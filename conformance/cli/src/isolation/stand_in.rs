//! What the user's process has in place of a library.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};

use serde::{Deserialize, Serialize};
use strafekit_conformance::{Error, Result};
use strafekit_core::stage::Stage;
use strafekit_core::{
    Cvar, Description, Engine, Error as CoreError, Field, Kind, Ruleset, Setup, Simulation, World,
};

use super::parent::Child;
use super::wire::Request;
use crate::Output;

/// The threads that have tried to start a stand-in, each with the library's name.
static WANTED: Mutex<Vec<(ThreadId, String)>> = Mutex::new(Vec::new());

fn wanted() -> MutexGuard<'static, Vec<(ThreadId, String)>> {
    WANTED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The library that this thread has tried to start since it last asked.
pub(super) fn wanted_by_this_thread() -> Option<String> {
    let (mut wanted, this) = (wanted(), thread::current().id());
    let position = wanted.iter().position(|&(thread, _)| thread == this)?;
    Some(wanted.swap_remove(position).1)
}

/// A library that some thread has tried to start, and that nobody has seen to.
pub(super) fn wanted_anywhere() -> Option<String> {
    wanted().drain(..).next().map(|(_, library)| library)
}

/// Has a child load a library, and makes a stand-in of what that child saw.
pub(super) fn load(path: &Path) -> Result<Arc<dyn Ruleset>> {
    let (library, request) = (path.display().to_string(), Request::Describe(path.into()));
    let mut outline: Outline = Child::spawn()?.ask(&request, &library, &mut Output::default())?;
    let events = std::mem::take(&mut outline.events);
    let blame = |error| Error::new(format!("library {library}: {error}"));
    Ok(Arc::new(StandIn {
        description: outline.description().map_err(blame)?,
        library,
        events,
    }))
}

struct StandIn {
    library: String,
    description: Description,
    events: Vec<String>,
}

impl Ruleset for StandIn {
    fn description(&self) -> &Description {
        &self.description
    }

    fn custom_events(&self) -> &[String] {
        &self.events
    }

    fn start(&self, _: &mut dyn World, _: &Setup) -> Result<Box<dyn Simulation>, CoreError> {
        _ = wanted_by_this_thread();
        wanted().push((thread::current().id(), self.library.clone()));
        let why = format!("library {}: it runs only in a child process", self.library);
        Err(CoreError::Ruleset(why))
    }
}

/// A ruleset's description, in a form that can be sent.
#[derive(Serialize, Deserialize)]
pub(super) struct Outline {
    name: String,
    engine: String,
    cvars: Vec<CvarOutline>,
    stages: Vec<String>,
    fields: Vec<FieldOutline>,
    events: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct CvarOutline {
    field: FieldOutline,
    default: String,
    /// As bits, because JSON has no infinity.
    range: Option<[u32; 2]>,
}

#[derive(Serialize, Deserialize)]
struct FieldOutline {
    name: String,
    kind: KindOutline,
    help: String,
}

#[derive(Serialize, Deserialize)]
enum KindOutline {
    Float,
    Int,
    Flag,
    Vector,
    Name(Vec<String>),
}

impl Outline {
    pub fn of(ruleset: &dyn Ruleset) -> Self {
        let description = ruleset.description();
        let field = |field: &Field| FieldOutline::new(&field.name, field.kind, &field.help);
        let cvar = |cvar: &Cvar| CvarOutline {
            field: FieldOutline::new(&cvar.name, cvar.kind, &cvar.help),
            default: cvar.default.to_string(),
            range: (cvar.range.as_ref())
                .map(|range| [*range.start(), *range.end()].map(f32::to_bits)),
        };
        let stages = description.stages.iter();
        Self {
            name: description.name.clone(),
            engine: description.engine.to_string(),
            cvars: description.cvars.iter().map(cvar).collect(),
            stages: stages.map(|stage| stage.name().to_owned()).collect(),
            fields: description.fields.iter().map(field).collect(),
            events: ruleset.custom_events().to_vec(),
        }
    }

    fn description(self) -> Result<Description> {
        let stage = |name: &String| Stage::ALL.iter().find(|stage| stage.name() == name);
        let cvars = self.cvars.into_iter().map(CvarOutline::cvar);
        Ok(Description::new(
            self.name,
            Engine::from_name(&self.engine).unwrap_or_default(),
            cvars.collect::<Result<_>>()?,
            self.stages.iter().filter_map(stage).copied().collect(),
            self.fields.into_iter().map(FieldOutline::field).collect(),
        ))
    }
}

impl CvarOutline {
    fn cvar(self) -> Result<Cvar> {
        let Field { name, kind, help } = self.field.field();
        let unfit = || Error::new(format!("the initial value of `{name}` is not {kind}"));
        let range = self.range.map(|ends| ends.map(f32::from_bits));
        Ok(Cvar::new(
            &name,
            kind,
            kind.parse(&self.default).ok_or_else(unfit)?,
            range.map(|[least, most]| least..=most),
            &help,
        ))
    }
}

impl FieldOutline {
    fn new(name: &str, kind: Kind, help: &str) -> Self {
        let kind = match kind {
            Kind::Float => KindOutline::Float,
            Kind::Int => KindOutline::Int,
            Kind::Flag => KindOutline::Flag,
            Kind::Vector => KindOutline::Vector,
            Kind::Name(names) => KindOutline::Name(names.iter().map(|&one| one.into()).collect()),
        };
        let (name, help) = (name.to_owned(), help.to_owned());
        Self { name, kind, help }
    }

    fn field(self) -> Field {
        let kind = match self.kind {
            KindOutline::Float => Kind::Float,
            KindOutline::Int => Kind::Int,
            KindOutline::Flag => Kind::Flag,
            KindOutline::Vector => Kind::Vector,
            // A kind's names last for ever.
            KindOutline::Name(names) => {
                Kind::Name(Vec::from_iter(names.into_iter().map(|name| &*name.leak())).leak())
            }
        };
        let (name, help) = (self.name.into(), self.help.into());
        Field { name, kind, help }
    }
}
