//! From a demo to a case and its recording.

mod agreement;
mod text;
mod world;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use strafekit_core::{Command, Engine, Value, Weapon};

pub use self::agreement::Agreement;
pub use self::world::Surroundings;
use super::frame::{self, Column, Frame, Resolution};
use super::{Demo, Feats};
use crate::recording::GIVEN;
use crate::{
    Case, Comparison, Error, Existing, Fit, Given, InputColumn, Job, Options, Place, Plan, Result,
    Run, Runner, Suite, Trial, limits, write_whole,
};

/// The weapons whose shots move the player who fires them.
const PUSHING: [Weapon; 4] = [Weapon::Grenade, Weapon::Rocket, Weapon::Plasma, Weapon::Bfg];

/// A demo as a case, ready to be saved.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// Where the case goes.
    pub case_path: PathBuf,
    /// Where its recording goes.
    pub recording_path: PathBuf,
    /// How closely the compared ticks match.
    pub comparison: Comparison,
    /// How much of the demo the ruleset reproduces.
    pub agreement: Agreement,
    /// What the player did.
    pub feats: Feats,
    case: String,
    recording: String,
}

/// A demo in a world, with the columns that both have.
struct Replay<'a> {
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
struct Pass {
    comparison: Comparison,
    /// For each tick, why it is not compared.
    given: Vec<Option<Given>>,
    run: Run,
}

impl Demo {
    /// Replays the demo, to make a case that is to be saved as `name` with `.yaml` and `.csv`.
    ///
    /// # Errors
    /// If the world cannot be read, or is the other game's.
    pub fn import(&self, suite: &Suite, world: &Surroundings, name: &Path) -> Result<Import> {
        let [case_path, recording_path] = ["yaml", "csv"].map(|it| name.with_added_extension(it));
        let has_world = !matches!(world, Surroundings::Unknown);
        let pushes = |it: &Frame| it.command.attack && PUSHING.contains(&it.quake3.weapon);
        let fires = has_world && self.frames.iter().any(pushes);
        let world = world.text(self, suite, &case_path)?;
        let setting = text::setting(self, &world, fires);
        let replay = Replay::new(self, trial(suite, &case_path, &setting)?, has_world, fires)?;

        let pass = replay.best_pass()?;
        let agreement = Agreement::of(&replay, &pass.given);
        let mut feats = Feats::of(self);
        for (played, tick) in pass.run.ticks.iter().zip(1..) {
            for trick in &played.tricks {
                feats.note(trick.name(), tick);
            }
        }
        Ok(Import {
            case: text::case(&setting, &agreement, pass.comparison, &recording_path),
            recording: replay.recording(&pass.given),
            case_path,
            recording_path,
            comparison: pass.comparison,
            agreement,
            feats,
        })
    }
}

impl Import {
    /// Writes the case and its recording.
    ///
    /// # Errors
    /// If no tick is reproduced, or a file cannot be written, or exists and is to be kept.
    pub fn save(&self, existing: Existing) -> Result<()> {
        if self.agreement.reproduced == 0 {
            return Err(Error::new(
                "no tick is reproduced, so a case would check nothing, and none is written",
            ));
        }
        let paths = [&self.case_path, &self.recording_path];
        let is_in_the_way = |path: &&PathBuf| match existing {
            Existing::Replace => path.is_dir(),
            _ => path.symlink_metadata().is_ok(),
        };
        if let Some(path) = paths.into_iter().find(is_in_the_way) {
            let refusal = Error::new("exists already, so nothing was written");
            return Err(refusal.in_file(path.display()));
        }
        write_whole(&self.recording_path, self.recording.as_bytes(), existing)?;
        write_whole(&self.case_path, self.case.as_bytes(), existing)
    }
}

/// The case as `conform` will build it, before it has a recording.
fn trial(suite: &Suite, path: &Path, setting: &str) -> Result<Trial> {
    let text = format!("{setting}input: [{{ ticks: 1 }}]\n");
    let case = Case::parse(&Place::on_disk(path), &text)?;
    let runner = Runner::new(suite.clone(), Options::default())?;
    match runner.plan(&Job::all_of("import", case)[0], Fit::SameRuleset)? {
        Plan::Ready(mut trials) => Ok(trials.remove(0)),
        Plan::Skipped(why) => Err(Error::new(why)),
    }
}

impl<'a> Replay<'a> {
    fn new(demo: &'a Demo, trial: Trial, has_world: bool, fires: bool) -> Result<Self> {
        let offered = match (demo.engine, fires) {
            (Engine::GoldSrc, _) => [frame::MOTION, frame::GOLDSRC].concat(),
            (Engine::Quake3, false) => [frame::MOTION, frame::QUAKE3].concat(),
            (Engine::Quake3, true) => [frame::MOTION, frame::QUAKE3, frame::WEAPONS].concat(),
        };
        let run = trial.begin()?.run;
        let placed = |column: Column| Some((column, run.column(column.0).ok()?));
        let most_ticks = limits::CELLS / run.columns.len().max(1);
        Ok(Self {
            demo,
            trial,
            has_world,
            fires,
            columns: offered.into_iter().filter_map(placed).collect(),
            frames: &demo.frames[..demo.ticks().min(most_ticks)],
        })
    }

    /// Quake 3's demos hold the state exactly. GoldSrc's are matched to their own resolution if
    /// the run can start from rest. A start in motion is itself that coarse, and drifts.
    fn best_pass(&self) -> Result<Pass> {
        /// Enough for the drift of a second's flight.
        const DRIFT: Resolution = Resolution {
            position: 0.25,
            velocity: 0.375,
        };
        if self.demo.engine == Engine::Quake3 {
            return self.pass(Comparison::default());
        }
        let within = |margins: Resolution| {
            self.pass(Comparison {
                position: margins.position,
                velocity: margins.velocity,
                ..Comparison::default()
            })
        };
        let misses = |pass: &Pass| pass.given.iter().flatten().count();
        let tight = within(Resolution::of(Engine::GoldSrc))?;
        let loose = within(DRIFT)?;
        let hundredth = (self.frames.len() - misses(&tight)) / 100;
        let drifts = misses(&loose) + hundredth < misses(&tight);
        Ok(if drifts { loose } else { tight })
    }

    /// Plays freely, and takes the demo's state only after a tick that cannot be compared or
    /// does not match. That is just what `conform` will do with the recording.
    fn pass(&self, comparison: Comparison) -> Result<Pass> {
        let mut playback = self.trial.begin()?;
        let mut given = Vec::new();
        for (index, frame) in self.frames.iter().enumerate() {
            playback.step(self.command(frame))?;
            let matches = |&((name, read), at): &(Column, usize)| {
                comparison.accepts(name, read(frame), playback.run.state(index + 1)[at])
            };
            let why = match frame.given {
                Some(why) => Some(why),
                None if !self.has_world && !self.is_flight(index) => Some(Given::NoWorld),
                None if self.columns.iter().all(matches) => None,
                None if frame.is_teleported_from(&self.frames[index - 1]) => Some(Given::Outside),
                None => Some(Given::Mismatch),
            };
            if why.is_some() {
                playback.impose(self.state(frame))?;
            }
            given.push(why);
        }
        Ok(Pass {
            comparison,
            given,
            run: playback.run,
        })
    }

    /// Whether a frame is free flight with a known input, by the demo alone.
    fn is_flight(&self, index: usize) -> bool {
        let (frame, resolution) = (&self.frames[index], Resolution::of(self.demo.engine));
        frame.given.is_none()
            && frame.flies_from(&self.frames[index - 1], self.demo.gravity, resolution)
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

    fn recording(&self, given: &[Option<Given>]) -> String {
        let inputs = InputColumn::all(self.demo.engine);
        let names = inputs.iter().map(|input| input.name);
        let names = names.chain(self.columns.iter().map(|&((name, _), _)| name));
        let mut csv = format!("tick,{},{GIVEN}\n", names.collect::<Vec<_>>().join(","));
        for ((frame, why), tick) in self.frames.iter().zip(given).zip(1..) {
            let command = self.command(frame);
            let input = inputs.iter().map(|input| input.get(&command));
            _ = write!(csv, "{tick}");
            for value in input.chain(self.state(frame).map(|(_, value)| value)) {
                _ = write!(csv, ",{value}");
            }
            _ = writeln!(csv, ",{}", why.map_or("", Given::name));
        }
        csv
    }
}
