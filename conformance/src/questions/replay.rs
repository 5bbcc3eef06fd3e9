//! A run beside what it is to be compared with: its recording, or another run.

use strafekit_core::Value;

use super::Difference;
use crate::format::{Evidence, Recording};
use crate::play::view::{Parting, Replay};
use crate::play::{Run, Trial};
use crate::source::{Error, Result};

/// A trial that has been played as far as it goes.
pub(super) struct Shown {
    pub run: Run,
    /// Its recording as a run, if it leaves that.
    recorded: Option<(Run, Parting)>,
    /// Why it ends early.
    pub error: Option<Error>,
}

impl Replay {
    /// Plays a trial as far as it goes. If it leaves its recording, that is the ghost.
    ///
    /// # Errors
    /// If the trial cannot start, or its recording cannot be read.
    pub fn of_trial(trial: &Trial) -> Result<Self> {
        Shown::play(trial)?.replay(trial)
    }

    /// A run of a trial with another as its ghost, each with what to call it, such as `after` and
    /// `before`.
    ///
    /// # Errors
    /// If they cannot be packed.
    pub fn of_pair(trial: &Trial, run: (&str, &Run), ghost: (&str, &Run)) -> Result<Self> {
        let parting = Difference::between(ghost.1, run.1).map(|difference| Parting {
            tick: difference.tick,
            text: difference.first.to_string(),
        });
        Self::new(trial, &[run, ghost], parting)
    }
}

impl Shown {
    pub fn play(trial: &Trial) -> Result<Self> {
        let mut playback = trial.begin()?;
        let Evidence::Recorded(place, comparison) = &trial.scene.evidence else {
            let error = trial.play(&mut playback).err();
            let error = error.or(playback.run.unfinished.clone());
            let (run, recorded) = (playback.run, None);
            return Ok(Self {
                run,
                recorded,
                error,
            });
        };
        let recording = trial.read_recording(place, &playback.run.columns)?;
        let divergence = comparison.follow(&recording, &mut playback).ok().flatten();
        let mut error = None;
        // Following stops at the first wrong tick, and a watcher wants the rest too.
        if playback.run.ticks.len() < recording.commands.len() {
            playback = trial.begin()?;
            error = trial.play(&mut playback).err();
        }
        let recorded = divergence.map(|it| {
            let text = format!("{} {} → {}", it.field, it.expected, it.actual);
            let parting = Parting {
                tick: it.tick,
                text,
            };
            (as_run(&recording, &playback.run, it.tick), parting)
        });
        let run = playback.run;
        Ok(Self {
            run,
            recorded,
            error,
        })
    }

    pub fn leaves_recording(&self) -> bool {
        self.recorded.is_some()
    }

    pub fn replay(&mut self, trial: &Trial) -> Result<Replay> {
        let Some((recorded, parting)) = self.recorded.take() else {
            return Replay::of_run(trial, &self.run);
        };
        let runs = [("this run", &self.run), ("the original", &recorded)];
        Replay::new(trial, &runs, Some(parting))
    }
}

/// A recording has no events, but up to the tick on which a run leaves it, they are the run's.
fn as_run(recording: &Recording, run: &Run, parting: usize) -> Run {
    let mut recorded = run.clone();
    for (tick, number) in recorded.ticks.iter_mut().zip(1..) {
        if number >= parting {
            tick.state.fill(Value::Absent);
            tick.events.clear();
            tick.tricks.clear();
            tick.projectiles.clear();
        }
        for (column, value) in recording.state(number) {
            tick.state[column] = value;
        }
    }
    recorded
}
