//! Playing a demo's commands, and sorting its ticks into those that match and the rest.

use strafekit_core::{Command, Value, Vec3, Weapon};

use super::keys::KeySearch;
use crate::format::demo::{Column, Demo, Frame};
use crate::format::{Comparison, GIVEN, Given, Resolution, Trick, csv_table, demo, profile};
use crate::play::{JumpMeter, JumpSample, JumpStats, Trial};
use crate::source::Result;

/// A demo in a world, with the columns that both have.
pub(super) struct Replay<'a> {
    demo: &'a Demo,
    trial: Trial,
    has_world: bool,
    /// Shots are replayed. With nothing to hit or none that push, they are left out.
    fires: bool,
    /// Each column, and its position in the simulation.
    columns: Vec<(Column, usize)>,
    frames: &'a [Frame],
}

/// One pass through a demo.
pub(super) struct Pass {
    pub comparison: Comparison,
    /// For each tick, why it is not compared.
    pub given: Vec<Option<Given>>,
    /// How many ticks match only with a key at a partial strength.
    pub inferred: usize,
    /// The command that was played on each tick.
    commands: Vec<Command>,
    /// The origin and the velocity after each.
    motion: Vec<[Vec3; 2]>,
    /// The tricks of the ticks that match, each with its tick from 1.
    pub tricks: Vec<(Trick, usize)>,
}

impl<'a> Replay<'a> {
    pub fn new(demo: &'a Demo, trial: Trial, has_world: bool, fires: bool) -> Result<Self> {
        let weapons = if fires { demo::WEAPONS } else { &[] };
        let offered = [demo::MOTION, profile(demo.engine).demo_columns, weapons].concat();
        let run = trial.begin()?.run;
        let placed = |column: Column| Some((column, run.column(column.0).ok()?));
        Ok(Self {
            demo,
            trial,
            has_world,
            fires,
            columns: offered.into_iter().filter_map(placed).collect(),
            frames: &demo.frames,
        })
    }

    /// Quake 3's demos hold the state exactly. GoldSrc's are matched to their own resolution if
    /// the run can start from rest. A start in motion is itself that coarse, and drifts.
    pub fn best_pass(&self) -> Result<Pass> {
        let engine = profile(self.demo.engine);
        let Some(drift) = engine.demo_drift else {
            return self.pass(Comparison::default());
        };
        let within = |margins: Resolution| {
            self.pass(Comparison {
                position: margins.position,
                velocity: margins.velocity,
                ..Comparison::default()
            })
        };
        let misses = |pass: &Pass| pass.given.iter().flatten().count();
        let tight = within(engine.demo_resolution)?;
        let loose = within(drift)?;
        let hundredth = (self.frames.len() - misses(&tight)) / 100;
        let drifts = misses(&loose) + hundredth < misses(&tight);
        Ok(if drifts { loose } else { tight })
    }

    /// Plays freely, and takes the demo's state only after a tick that cannot be compared or
    /// does not match. That is just what `conform` will do with the recording.
    fn pass(&self, comparison: Comparison) -> Result<Pass> {
        let mut playback = self.trial.begin()?;
        playback.keep_recent(self.columns.iter().map(|&(_, at)| at));
        let (mut given, mut inferred) = (Vec::new(), 0);
        let (mut commands, mut tricks) = (Vec::new(), Vec::new());
        let mut motion = Vec::new();
        let mut keys = KeySearch::default();
        for (index, frame) in self.frames.iter().enumerate() {
            let matches = |state: &[Value]| {
                let is_near = |&((name, read), at): &(Column, usize)| {
                    comparison.accepts(name, read(frame), state[at])
                };
                self.columns.iter().all(is_near)
            };
            let untried = self.untried(index);
            let mut command = self.command(frame);
            if untried.is_none() && profile(self.demo.engine).has_partial_keys {
                let next = self.frames.get(index + 1).unwrap_or(frame);
                let neighbours = [&self.frames[index - 1], next];
                if let Some(weaker) = keys.weakened(&mut playback, command, neighbours, matches)? {
                    command = weaker;
                    inferred += 1;
                }
            }
            playback.step(command)?;
            let why = match untried {
                Some(why) => Some(why),
                None if matches(playback.state()) => None,
                None if frame.is_teleported_from(&self.frames[index - 1]) => Some(Given::Outside),
                None => Some(Given::Mismatch),
            };
            if why.is_some() {
                playback.impose(self.state(frame))?;
            }
            given.push(why);
            commands.push(command);
            let (run, kept) = (&playback.run, playback.run.ticks.len());
            motion.push([run.origin(kept), run.velocity(kept)]);
            let latest = playback.run.ticks.last().into_iter();
            tricks.extend(latest.flat_map(|it| &it.tricks).map(|&it| (it, index + 1)));
        }
        Ok(Pass {
            comparison,
            given,
            inferred,
            commands,
            motion,
            tricks,
        })
    }

    /// A replay that stays within the demo's own steps knows the state more finely than the demo.
    pub fn jumps(&self, pass: &Pass) -> Vec<JumpStats> {
        let resolution = profile(self.demo.engine).demo_resolution;
        let is_finer = self.has_world && pass.comparison.position <= resolution.position;
        let frame = |index: usize| match (is_finer, pass.motion[index]) {
            (true, [origin, velocity]) => Frame {
                origin,
                velocity,
                ..self.frames[index]
            },
            (false, _) => self.frames[index],
        };
        let sample = |at: usize| JumpSample::of_frame(&frame(at), &frame(at.saturating_sub(1)));
        let mut jumps = JumpMeter::new(&self.trial).measure((0..self.frames.len()).map(sample));
        // The meter takes the first frame as its start, and here that is tick 1.
        jumps.iter_mut().for_each(|jump| jump.tick += 1);
        jumps
    }

    /// Why a frame cannot be compared, whatever the ruleset would make of it.
    fn untried(&self, index: usize) -> Option<Given> {
        let needs_world = !self.has_world && !self.is_flight(index);
        (self.frames[index].given).or(needs_world.then_some(Given::NoWorld))
    }

    /// Whether a frame is free flight with a known input, by the demo alone.
    pub fn is_flight(&self, index: usize) -> bool {
        let (frame, demo) = (&self.frames[index], self.demo);
        frame.given.is_none()
            && frame.flies_from(&self.frames[index - 1], demo.engine, demo.gravity)
    }

    fn command(&self, frame: &Frame) -> Command {
        match self.fires {
            true => frame.command,
            false => Command {
                attack: false,
                select: Weapon::None,
                ..frame.command
            },
        }
    }

    fn state(&self, frame: &Frame) -> impl Iterator<Item = (usize, Value)> {
        self.columns
            .iter()
            .map(|&((_, read), at)| (at, read(frame)))
    }

    pub fn recording(&self, pass: &Pass) -> String {
        let names = self.columns.iter().map(|&((name, _), _)| name);
        let rows = self.frames.iter().zip(&pass.given).zip(&pass.commands);
        let ticks = rows.map(|((frame, why), &command)| {
            let why = why.map_or(Value::Absent, |why| Value::Name(why.name()));
            let state = self.state(frame).map(|(_, value)| value);
            (command.into(), state.chain([why]))
        });
        csv_table(self.demo.engine, &[], names.chain([GIVEN]), ticks)
    }
}
