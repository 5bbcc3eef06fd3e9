//! A trial that is played a tick at a time, and what the page is told of each tick.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde_json::{Value as Json, json};
use strafekit_core::{Bounds, CvarChange, Engine, EventKind, Value, Vec3};

use super::attempt::{Input, Reached};
use super::head::{Pairs, Stance, put};
use super::messages;
use super::stopwatch::Stopwatch;
use crate::format::authored::read_steps;
use crate::play::strafing::Strafer;
use crate::play::view::Sheet;
use crate::play::{Bookmark, JumpMeter, JumpSample, JumpStats, Keyboard, Playback, Trial};
use crate::source::yaml::Node;
use crate::source::{Error, Place, Result};

pub(super) struct Game {
    pub trial: Trial,
    playback: Playback,
    progress: Progress,
    /// The boxes that start and end a timed run.
    gates: Option<[Bounds; 2]>,
    /// The row that the page has.
    shown: Vec<u32>,
    strafer: Strafer,
    /// The jump that has ended since the last frame.
    jump: Option<JumpStats>,
}

/// What a game remembers beside its simulation.
#[derive(Clone)]
struct Progress {
    keyboard: Keyboard,
    stopwatch: Stopwatch,
    jumps: JumpMeter,
    reached: Reached,
    /// The cvars that have changed since the last tick.
    changes: Pairs,
}

/// A moment of a game, to which it can go back exactly.
pub(super) struct Moment(Bookmark, Progress);

impl Game {
    pub fn begin(trial: Trial, look: [f32; 2], gates: Option<[Bounds; 2]>) -> Result<Self> {
        let mut playback = trial.begin()?;
        playback.keep_recent(0..playback.run.columns.len());
        let reached = Reached {
            stance: Stance::after(&playback.run, 0, look),
            path: 0,
            top_speed: 0.0,
            tricks: Vec::new(),
        };
        let mut jumps = JumpMeter::new(&trial);
        jumps.feed(JumpSample::of(&playback.run, 0));
        let progress = Progress {
            jumps,
            keyboard: trial.keyboard(),
            stopwatch: Stopwatch::default(),
            reached,
            changes: Vec::new(),
        };
        Ok(Self {
            strafer: Strafer::new(trial.engine(), trial.keyboard().strength()),
            jump: None,
            trial,
            playback,
            progress,
            gates,
            shown: Vec::new(),
        })
    }

    /// Plays a tick, and returns its input with the cvars that have changed before it.
    pub fn play(&mut self, mut input: Input) -> Result<Input> {
        input.set.append(&mut self.progress.changes);
        let place = Place::on_disk("the page's input");
        let step = Node::parse(&place, &input.step(None, 1))?;
        let played = read_steps(&step, self.trial.engine())
            .and_then(|steps| self.progress.keyboard.play(&steps, &mut self.playback));
        played.map_err(|error| self.playback.refusal.take().unwrap_or(error))?;

        let (run, progress) = (&self.playback.run, &mut self.progress);
        let (latest, reached) = (run.ticks.len(), &mut progress.reached);
        let stance = Stance::after(run, latest, reached.stance.look);
        if !stance.is_finite() {
            return Err(Error::new(
                "the player's origin or velocity is no longer a number",
            ));
        }
        let motion = [stance.origin, stance.velocity].map(|it| it.map(f32::to_bits));
        reached.path = BuildHasherDefault::<DefaultHasher>::new().hash_one((reached.path, motion));
        reached.stance = stance;
        reached.top_speed = reached.top_speed.max(run.speed(latest));
        let tick = &run.ticks[latest - 1];
        for trick in tick.tricks.iter().map(ToString::to_string) {
            if !reached.tricks.contains(&trick) {
                reached.tricks.push(trick);
            }
        }
        (progress.stopwatch).follow(tick, run.origin(latest), run.engine, self.gates);
        self.jump = progress.jumps.feed(JumpSample::of(run, latest));
        Ok(input)
    }

    /// The best angle from the velocity to the view, with the keys of the latest tick.
    pub fn best_strafe(&mut self) -> Option<f32> {
        let command = self.playback.run.ticks.last()?.command;
        // A script that fails on a try is told of when it fails on a tick.
        let mut rehearsal = self.playback.rehearse().ok()?;
        self.strafer.advise(&mut rehearsal, command).ok()?
    }

    pub fn reached(&self) -> &Reached {
        &self.progress.reached
    }

    /// Forgets the top speed and the tricks, which belong to an attempt.
    pub fn begin_attempt(&mut self) {
        self.progress.reached.top_speed = 0.0;
        self.progress.reached.tricks.clear();
    }

    /// Whether the player stands still.
    pub fn is_at_rest(&self) -> bool {
        let run = &self.playback.run;
        run.on_ground(run.ticks.len()) && run.velocity(run.ticks.len()) == Vec3::ZERO
    }

    /// A cvar's present value.
    pub fn cvar(&self, name: &str) -> Option<Value> {
        self.playback.changed_cvar(name).or(self.trial.cvar(name))
    }

    pub fn set_cvar(&mut self, name: &str, value: Value) -> Result<()> {
        self.playback.set_cvar(&CvarChange::new(name, value))?;
        put(&mut self.progress.changes, name, value);
        Ok(())
    }

    pub fn moment(&self) -> Moment {
        Moment(self.playback.bookmark(), self.progress.clone())
    }

    pub fn go_back(&mut self, moment: &Moment) -> Result<()> {
        self.playback.go_back(&moment.0)?;
        self.progress = moment.1.clone();
        Ok(())
    }

    /// The columns and the player's shape. The next frame has every column.
    pub fn sheet(&mut self) -> Json {
        self.shown.clear();
        Sheet(&self.playback.run).describe(&self.trial)
    }

    /// The latest tick, with only those columns that differ from the frame before.
    pub fn frame(&mut self) -> Json {
        let sheet = Sheet(&self.playback.run);
        let latest = self.playback.run.ticks.len();
        let row = sheet.row(latest);
        let is_new = |&(column, bits): &(usize, &u32)| self.shown.get(column) != Some(bits);
        let frame = json!({
            "changed": Vec::from_iter(row.iter().enumerate().filter(is_new)),
            "happenings": sheet.happenings(latest),
            "stopwatch": self.progress.stopwatch,
            "jump": self.jump.take().as_ref().and_then(messages::jump),
            "turnTo": self.forced_view(),
        });
        self.shown = row;
        frame
    }

    /// The pitch and yaw that a GoldSrc teleporter has just given the player. That game's client
    /// is told to turn, where Quake 3 turns the view without the client.
    fn forced_view(&self) -> Option<[f32; 2]> {
        let run = &self.playback.run;
        let events = &run
            .ticks
            .last()
            .filter(|_| run.engine == Engine::GoldSrc)?
            .events;
        let arrival = events.iter().rfind(|it| it.kind == EventKind::Teleport)?;
        let mut marks = self
            .trial
            .entities
            .iter()
            .filter(|it| it.get("targetname").is_some());
        let mark = marks
            .find(|it| it.vector("origin", run.engine).truncate() == arrival.vector.truncate())?;
        Some(match mark.get("angles") {
            Some(_) => mark.vector("angles", run.engine).truncate().to_array(),
            None => [0.0, mark.number("angle", run.engine)],
        })
    }
}
