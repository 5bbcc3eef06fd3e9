//! Ports that are no library: a child process that speaks JSON lines.
//!
//! A trial is first made under the built-in ruleset that the port is a port of. That shows what
//! the case needs and which columns it has. If the port has enough, it takes the ruleset's place.

mod declaration;
mod family;
mod frame;
mod link;
mod needs;
mod process;
mod reply;
mod scene;
mod simulation;
mod state;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value as Json, json};
use strafekit_core::{Field, Kind, Ruleset};
use tempfile::TempDir;

use declaration::Declaration;
pub(crate) use frame::Frame;
use link::Link;
pub(crate) use needs::Needs;
use reply::Reply;
pub(crate) use scene::plain;
use simulation::{Binding, Port};
use state::{Layout, field_of};

use crate::{
    Error, Evidence, Existing, Job, Options, Place, Plan, Recording, Result, Run, Suite, Terrain,
    Trial,
};
use crate::{limits, write_whole};

/// How long a reply may take, unless the options say.
const PATIENCE: Duration = Duration::from_secs(10);

/// A running port, and what it has declared.
pub(crate) struct Adapter {
    link: Arc<Link>,
    declared: Declaration,
    /// Holds the maps that are inside the binary, once the port has had to read them.
    unpacked: Option<TempDir>,
}

impl Adapter {
    /// Starts the port that the options name, if they name one.
    pub fn start(options: &Options) -> Result<Option<Self>> {
        let Some(command) = &options.adapter else {
            return Ok(None);
        };
        if options.variant.is_some() || !options.mods.is_empty() {
            return Err(Error::new("an adapter takes no variant and no mods"));
        }
        let opened = Link::open(command, options.timeout.unwrap_or(PATIENCE));
        let (link, declared) =
            opened.map_err(|error| error.in_file(format!("adapter `{command}`")))?;
        let has_maps = declared.features.contains(&needs::Feature::Maps);
        Ok(Some(Self {
            link: link.into(),
            declared,
            unpacked: has_maps.then(TempDir::new).transpose()?,
        }))
    }

    /// The built-in ruleset that the port is a port of.
    pub fn original(&self) -> Arc<dyn Ruleset> {
        Arc::clone(&self.declared.original)
    }

    /// Hands a job's trials to the port, unless it lacks something that one of them needs.
    pub fn take_over(&self, job: &Job, mut trials: Vec<Trial>, suite: &Suite) -> Result<Plan> {
        if !job.case.mods.is_empty() {
            return Ok(Plan::Skipped("a port takes no mods".to_owned()));
        }
        for trial in &mut trials {
            let run = trial.run()?;
            let needs = Needs::of(trial, &run, &job.ruleset.text);
            if let Some(why) = self.declared.lacks(&needs) {
                return Ok(Plan::Skipped(why));
            }
            if self.reports_nothing_recorded(trial, &run)? {
                return Ok(Plan::Skipped(
                    "the port reports none of the recorded columns".to_owned(),
                ));
            }
            trial.ruleset = Arc::new(self.bind(job, trial, &run, suite)?);
        }
        Ok(Plan::Ready(trials))
    }

    fn reports(&self, column: &Field) -> bool {
        self.declared.reports(&field_of(&column.name).0)
    }

    fn reports_nothing_recorded(&self, trial: &Trial, run: &Run) -> Result<bool> {
        let Evidence::Recorded(place, _) = &trial.scene.evidence else {
            return Ok(false);
        };
        let recorded = Recording::read(place, run.engine, &run.columns)?.columns;
        Ok(!recorded.is_empty() && !recorded.iter().any(|&at| self.reports(&run.columns[at])))
    }

    fn bind(&self, job: &Job, trial: &Trial, run: &Run, suite: &Suite) -> Result<Port> {
        let frame = self.declared.frame;
        let map = match &trial.scene.terrain {
            Terrain::Map(map) => Some(self.on_disk(&map.locate(suite)?)?.display().to_string()),
            Terrain::Inline(_) => None,
        };
        let cvars = self.declared.cvars.iter();
        let cvars = cvars.filter_map(|name| Some((name, plain(trial.cvar(name)?))));
        let start = json!({
            "do": "start",
            "case": job.name,
            "cvars": cvars.collect::<Json>(),
            "world": frame.world(trial, map.as_deref()),
            "start": frame.start(trial),
        });
        let columns = run.columns.iter().filter(|column| self.reports(column));
        let mut description = trial.ruleset.description().clone();
        description.stages.clear();
        Ok(Port(Arc::new(Binding {
            link: Arc::clone(&self.link),
            description,
            frame,
            layout: Layout::new(columns.cloned().collect(), frame),
            start,
        })))
    }

    /// A path at which the port can read a map, whatever its own working folder.
    fn on_disk(&self, map: &Place) -> Result<PathBuf> {
        let (None, Some(folder)) = (map.disk_path(), &self.unpacked) else {
            return Ok(std::path::absolute(map.path())?);
        };
        let path = folder.path().join(map.path());
        if !path.exists() {
            write_whole(&path, &map.bytes(limits::DATA_BYTES)?, Existing::Replace)?;
        }
        Ok(path)
    }
}

/// Reads one line of a port's output in every way that a run could, and says whether it holds a
/// reply. It is there for fuzzers: no line may make it panic.
///
/// # Errors
/// If the line is a reply, and neither a declaration nor a state.
#[doc(hidden)]
pub fn check_adapter_line(line: &[u8]) -> Result<bool> {
    let Some(reply) = Reply::find(line)? else {
        return Ok(false);
    };
    let Some(state) = reply.body().get("state") else {
        return Declaration::read(reply.body()).map(|_| true);
    };
    let floats = ["x", "y", "z", "px", "py", "pz", "view_yaw"].map(|name| (name, Kind::Float));
    let columns = floats
        .into_iter()
        .chain([("on_ground", Kind::Flag), ("health", Kind::Int)]);
    let columns = columns.map(|(name, kind)| Field::new(name, kind, ""));
    let layout = Layout::new(columns.collect(), Frame::ORIGINAL);
    layout.read(state)?;
    layout.events(reply.body()).map(|_| true)
}
