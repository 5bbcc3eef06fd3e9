//! Ports that are no library: a program that speaks JSON lines.
//!
//! A trial is first made under the built-in ruleset that the port is a port of. That shows what
//! the case needs and which columns it has. If the port has enough, it takes the ruleset's place.

mod declaration;

mod connection;
mod differences;
mod launcher;
mod needs;
mod probing;
mod process;
mod reply;
mod restating;
mod scene;
mod simulation;
mod socket;
mod state;

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value as Json, json};
use strafekit_core::{Field, Kind};
use tempfile::TempDir;

pub(crate) use crate::format::PortSpace;
use connection::Connection;
use declaration::Declaration;
pub(crate) use differences::{Differences, KeptMistake};
use launcher::Launcher;
pub(crate) use needs::{Feature, Needs};
use reply::Reply;
pub(crate) use scene::plain;
use simulation::{Binding, Port};
use state::{Layout, field_of};

use crate::format::{Evidence, SceneWorld, Suite};
use crate::play::{Environment, Options, Row, Run, Trial, with_mods};
use crate::source::{Error, Existing, Place, Result, Warnings, limits, write_whole};

/// How long a reply may take, unless the options say.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// A running port, and what it has declared.
pub(crate) struct Adapter {
    connection: Arc<Connection>,
    /// How an error names it.
    name: String,
    declared: Declaration,
    /// Holds the maps that are not on disk, once the port has had to read them.
    unpacked: Option<TempDir>,
    warnings: Warnings,
}

impl Adapter {
    /// Starts the port that the options name, if they name one.
    pub fn start(
        options: &Options,
        suite: &Suite,
        environment: &Environment,
    ) -> Result<Option<Self>> {
        let Some(command) = &options.adapter else {
            return Ok(None);
        };
        if options.variant.is_some() || !options.mods.is_empty() {
            return Err(Error::new("an adapter takes no variant and no mods"));
        }
        let opened = Launcher::new(command, environment.print).and_then(|launcher| {
            // Looking at the port's files makes `--watch` follow them.
            for file in launcher
                .words
                .iter()
                .filter(|word| Path::new(word).is_file())
            {
                _ = suite.typed(file).exists();
            }
            Connection::open(launcher, options.timeout.unwrap_or(DEFAULT_TIMEOUT))
        });
        let name = format!("adapter `{command}`");
        let (connection, declared) = opened.map_err(|error| error.in_file(&name))?;
        let declared = declared.with_mods(&|base, mods| with_mods(suite, environment, base, mods));
        let declared = declared.map_err(|error| error.in_file(&name))?;
        let has_maps = declared.features.contains(&Feature::Maps);
        Ok(Some(Self {
            connection: connection.into(),
            name,
            declared,
            unpacked: has_maps.then(TempDir::new).transpose()?,
            warnings: environment.warnings.clone(),
        }))
    }

    /// The built-in ruleset that the port is a port of, and how it differs from that on purpose.
    pub fn differences(&self) -> &Differences {
        &self.declared.differences
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.declared.features.contains(&feature)
    }

    pub fn obeys(&self, cvar: &str) -> bool {
        self.declared.cvars.iter().any(|it| it == cvar)
    }

    /// Hands a trial to the port, unless it lacks something that the trial needs. The port is told
    /// the case's `name`, and `ruleset` is what the case calls the original.
    pub fn take_over(&self, row: Row, name: &str, ruleset: &str, suite: &Suite) -> Result<Row> {
        let Ok(mut trial) = row else {
            return Ok(row);
        };
        let run = trial.run()?;
        if let Some(why) = self.declared.lacks(&Needs::of(&trial, &run, ruleset)) {
            return Ok(Err(why));
        }
        if run.ticks.iter().any(|tick| !tick.mod_inputs.is_empty()) {
            return Ok(Err(
                "a port is given none of a mod's buttons and commands".to_owned()
            ));
        }
        if self.reports_nothing_recorded(&trial, &run)? {
            return Ok(Err(
                "the port reports none of the recorded columns".to_owned()
            ));
        }
        self.restate(&mut trial, &run)?;
        if let Evidence::Authored(authored) = &mut trial.scene.evidence {
            authored.original_commands = run.ticks.iter().map(|tick| tick.command).collect();
        }
        trial.ruleset = Arc::new(self.bind(self.space(), name, &trial, &run, suite)?);
        trial.original = matches!(trial.scene.evidence, Evidence::Authored(_)).then(|| run.into());
        Ok(Ok(trial))
    }

    fn reports(&self, column: &Field) -> bool {
        self.declared.reports(&field_of(&column.name).0)
    }

    fn reports_nothing_recorded(&self, trial: &Trial, run: &Run) -> Result<bool> {
        let Evidence::Recorded(place, _) = &trial.scene.evidence else {
            return Ok(false);
        };
        let recorded = trial.read_recording(place, &run.columns)?.columns;
        Ok(!recorded.is_empty() && !recorded.iter().any(|&at| self.reports(&run.columns[at])))
    }

    fn bind(
        &self,
        space: PortSpace,
        name: &str,
        trial: &Trial,
        run: &Run,
        suite: &Suite,
    ) -> Result<Port> {
        let map = match &trial.scene.world {
            SceneWorld::Map(map) => Some(self.on_disk(&map.locate(suite)?)?.display().to_string()),
            SceneWorld::Inline(_) => None,
        };
        let cvars = self.declared.cvars.iter();
        let cvars = cvars.filter_map(|name| Some((name, plain(trial.cvar(name)?))));
        let start = json!({
            "do": "start",
            "case": name,
            "cvars": cvars.collect::<Json>(),
            "world": space.world_json(trial, map.as_deref()),
            "start": space.start(trial),
        });
        let columns = run.columns.iter().filter(|column| self.reports(column));
        let mut description = trial.ruleset.description().clone();
        description.stages.clear();
        Ok(Port(Arc::new(Binding {
            connection: Arc::clone(&self.connection),
            name: self.name.clone(),
            description,
            space,
            layout: Layout::new(columns.cloned().collect(), space),
            events: self.declared.events.clone(),
            start,
            targets: trial.scene.start.targets.len(),
            warnings: self.warnings.clone(),
        })))
    }

    /// A path at which the port can read a map, whatever its own working folder.
    fn on_disk(&self, map: &Place) -> Result<PathBuf> {
        let (None, Some(folder)) = (map.disk_path(), &self.unpacked) else {
            return Ok(std::path::absolute(map.path())?);
        };
        let identity = map.identity();
        let is_name = |part: &Component| matches!(part, Component::Normal(_));
        let below = PathBuf::from_iter(identity.components().filter(is_name));
        let path = folder.path().join(below);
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
    let layout = Layout::new(columns.collect(), PortSpace::ORIGINAL);
    layout.read(state)?;
    layout.events(reply.body()).map(|_| true)
}
