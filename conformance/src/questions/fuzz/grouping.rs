//! Telling failures that are alike from those that are not.
//!
//! Whatever is left in a shrunk case is needed to show its fault. So a case that has all the
//! circumstances of another, and more, probably shows the same fault by a longer way.

use std::path::{Path, PathBuf};

use strafekit_core::{Description, Event, EventKind, Value};

use super::reference::Reference;
use super::scenario::{Block, is_tick_cvar};
use super::{CaseFiles, Fault};
use crate::format::{Case, Job, Suite, profile};
use crate::judge::{Snapshots, Verdict};
use crate::play::{MOTION, Options};
use crate::runner::Runner;
use crate::source::yaml::quoted;
use crate::source::{Place, Result};

/// Faster than ordinary play gets, in units a second.
const HIGH_SPEED: f32 = 1000.0;

/// One kind of failure, with the simplest case that shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// What the port does wrong on the case.
    pub fault: Fault,
    /// How many ticks the case has.
    pub ticks: usize,
    /// How many scenarios failed in this way.
    pub count: usize,
    /// The port failed the case once, and passed it when it was played again.
    pub is_erratic: bool,
    /// What goes wrong, in words. Failures with another symptom are never alike.
    symptom: String,
    circumstances: Vec<String>,
    files: CaseFiles,
    /// The seed, and the number of the scenario that it was shrunk from.
    source: (u64, u64),
}

impl Finding {
    pub(super) fn new(
        reference: Reference,
        fault: Fault,
        ruleset: &Description,
        source: (u64, u64),
    ) -> Self {
        let last = reference.run.ticks.len();
        let mut symptom = match &fault {
            Fault::Differs(it) if MOTION.contains(&&*it.field) => "The motion differs".to_owned(),
            Fault::Differs(it) => format!("`{}` differs", it.field),
            Fault::Misreports(it) => format!("The event `{}` differs", it.name),
            Fault::BreaksDown(_) => "The port breaks down".to_owned(),
        };
        if reference.run.velocity(last - 1).length() >= HIGH_SPEED {
            symptom += " at high speed";
        }
        Self {
            fault,
            ticks: last,
            count: 1,
            is_erratic: false,
            symptom,
            circumstances: [last_tick(&reference), setting(&reference, ruleset)].concat(),
            files: reference.files,
            source,
        }
    }

    /// The same, for a failure that did not come again. Its circumstances say nothing.
    pub(super) fn erratic(self) -> Self {
        Self {
            is_erratic: true,
            symptom: "The port plays one case in two ways".to_owned(),
            circumstances: Vec::new(),
            ..self
        }
    }

    /// What goes wrong and when, as a sentence.
    #[must_use]
    pub fn title(&self) -> String {
        match self.circumstances.is_empty() {
            true => self.symptom.clone(),
            false => format!("{}: {}", self.symptom, self.circumstances.join(", ")),
        }
    }

    /// Writes the case into a folder, and returns the case's path. It replaces
    /// no file.
    ///
    /// # Errors
    /// If they cannot be written.
    pub fn save(&self, folder: &Path, suite: &Suite) -> Result<PathBuf> {
        let (seed, scenario) = self.source;
        let mut files = self.files.clone();
        files.setting = format!(
            "# Found by `fuzz --seed {seed}`. What it expects is strafekit's own output, and no \
             measurement of the original game.\ntitle: {}\n{}",
            quoted(&self.title()),
            files.setting
        );
        let path = files.save(
            &self.fault,
            folder,
            &format!("seed-{seed}-scenario-{scenario}"),
        )?;
        if let Fault::Misreports(_) = self.fault {
            take_snapshot(&path, suite)?;
        }
        Ok(path)
    }

    fn covers(&self, other: &Self) -> bool {
        let mut own = self.circumstances.iter();
        self.symptom == other.symptom && own.all(|it| other.circumstances.contains(it))
    }

    /// Adds it to the findings that are known, as a new kind or as one more of a kind.
    pub(super) fn join(mut self, known: &mut Vec<Self>) {
        let size = |it: &Self| (it.circumstances.len(), it.ticks, it.files.setting.len());
        let simplest = known.iter_mut().find(|it| it.covers(&self));
        if let Some(alike) = simplest.filter(|it| size(it) <= size(&self)) {
            alike.count += 1;
            return;
        }
        let covered = Vec::from_iter(known.extract_if(.., |it| self.covers(it)));
        self.count += covered.iter().map(|it| it.count).sum::<usize>();
        known.push(self);
        known.sort_by_key(size);
    }
}

/// An authored case fails under a built-in ruleset until it has one.
fn take_snapshot(case: &Path, suite: &Suite) -> Result<()> {
    let jobs = Job::all_of(
        &case.display().to_string(),
        Case::read(&Place::on_disk(case))?,
    );
    let runner = Runner::new(suite.clone(), Options::default())?;
    match runner.judge(&jobs[0], Snapshots::Create).verdict {
        Verdict::Broken(error) => Err(error),
        _ => Ok(()),
    }
}

/// What the player is and does on the tick that goes wrong.
fn last_tick(reference: &Reference) -> Vec<String> {
    let (run, last) = (&reference.run, reference.run.ticks.len());
    let (command, events) = (run.ticks[last - 1].command, &run.ticks[last - 1].events);
    let is_ducked = |tick| run.value(tick, "ducked") == Value::Flag(true);
    let touches = |it: &Event| matches!(it.kind, EventKind::Jump | EventKind::Land);
    let is_grounded = run.on_ground(last - 1) || run.on_ground(last) || events.iter().any(touches);
    let (_, holds_duck) = (profile(run.engine).pressed)(&command);
    let facts = [
        (is_grounded, "on the ground"),
        (!is_grounded, "in the air"),
        (holds_duck || is_ducked(last - 1), "ducking"),
        (
            command.forward != 0.0 || command.right != 0.0,
            "with a move key",
        ),
        (command.pitch != 0.0, "looking up or down"),
    ];
    let facts = facts.into_iter().filter(|&(holds, _)| holds);
    let mut words = Vec::from_iter(facts.map(|(_, words)| words.to_owned()));
    // These three only say again what the facts do.
    let is_told = |kind| {
        matches!(
            kind,
            EventKind::Duck | EventKind::Land | EventKind::LeaveGround
        )
    };
    for event in events.iter().filter(|it| !is_told(it.kind)) {
        let event = format!("on `{}`", event.kind.name());
        if !words.contains(&event) {
            words.push(event);
        }
    }
    words
}

/// What is unusual about the scenario as a whole.
fn setting(reference: &Reference, ruleset: &Description) -> Vec<String> {
    let scenario = &reference.scenario;
    let (start, blocks) = (&scenario.start, &scenario.blocks);
    let usual_ms = profile(ruleset.engine).tick_ms;
    let is_box = |it: &Block| it.is_solid() && it.cut.is_none();
    let facts = [
        (blocks.iter().skip(1).any(is_box), "by a box"),
        (blocks.iter().any(|it| it.cut.is_some()), "by a slope"),
        (blocks.iter().any(|it| !it.is_solid()), "by a liquid"),
        (
            blocks.iter().any(|it| !it.surface.is_empty()),
            "on a special surface",
        ),
        (scenario.object.is_some(), "by an object"),
        (!start.ammo.is_empty(), "with a weapon"),
        (start.haste_ms != 0 || start.quad_ms != 0, "with a powerup"),
        (!start.targets.is_empty(), "by another player"),
        (
            start.max_speed != ruleset.conventions.max_speed,
            "with another speed cap",
        ),
        (
            scenario.commands.iter().any(|it| it.msec != usual_ms),
            "with another tick length",
        ),
    ];
    let facts = facts.into_iter().filter(|&(holds, _)| holds);
    let cvars = scenario.cvars.iter().map(|(name, _)| name);
    let cvars = cvars.filter(|name| !is_tick_cvar(name, ruleset));
    let cvars = cvars.map(|name| format!("with another {name}"));
    facts
        .map(|(_, words)| words.to_owned())
        .chain(cvars)
        .collect()
}
