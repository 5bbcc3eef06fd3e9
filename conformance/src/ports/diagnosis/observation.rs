//! All that a diagnosis knows of a port: the commands that it was given, and what it reported.

use strafekit_core::{Command, Value};

use crate::format::{Comparison, Recording};
use crate::judge::HORIZON;
use crate::play::{Playback, Run, Stretch};

/// What a port did in one trial.
pub(crate) struct Observation {
    /// The names of the columns that were observed.
    pub columns: Vec<String>,
    pub ticks: Vec<ObservedTick>,
    pub comparison: Comparison,
}

/// One tick of an [`Observation`].
pub(crate) struct ObservedTick {
    pub command: Command,
    pub stretch: Stretch,
    /// The value of each column after the tick.
    pub state: Vec<Value>,
    /// What those columns were then set to, if every tick restarts from a recording.
    pub restart: Vec<Value>,
    /// The recording gives this state, so it says nothing about the port.
    pub is_given: bool,
}

impl Observation {
    /// A run of an authored case.
    pub fn of_run(run: &Run, mut comparison: Comparison) -> Self {
        comparison.resync = false;
        let ticks = run.ticks.iter().map(|tick| ObservedTick {
            command: tick.command,
            stretch: Stretch(1.0),
            state: tick.state.clone(),
            restart: Vec::new(),
            is_given: false,
        });
        Self {
            columns: run.columns.iter().map(|it| it.name.to_string()).collect(),
            ticks: ticks.collect(),
            comparison,
        }
    }

    /// A recording that is a log of the port, and is first wrong on the tick `first`.
    pub fn of_log(log: &Recording, run: &Run, first: usize, comparison: Comparison) -> Self {
        let name = |&column: &usize| run.columns[column].name.to_string();
        let commands = log.commands.iter().take(first - 1 + HORIZON);
        let ticks = commands.zip(1..).map(|(&command, tick)| {
            let state = || log.state(tick).map(|(_, value)| value).collect();
            let is_given = log.given(tick).is_some();
            let restart = (comparison.resync || is_given)
                .then(state)
                .unwrap_or_default();
            let state = state();
            ObservedTick {
                command,
                stretch: Stretch(log.input(tick).stretch),
                state,
                restart,
                is_given,
            }
        });
        Self {
            columns: log.columns.iter().map(name).collect(),
            ticks: ticks.collect(),
            comparison,
        }
    }

    /// A port that has left a recording on the tick `first`, and is now played a little further.
    pub fn of_port(
        port: &mut Playback,
        recording: &Recording,
        first: usize,
        comparison: Comparison,
    ) -> Self {
        let mut observation = Self::of_log(recording, &port.run, first, comparison);
        for observed in observation.ticks.iter().skip(port.played()) {
            // The failure stands whatever happens after it.
            if observed.is_given || port.step(observed.command).is_err() {
                break;
            }
        }
        observation.ticks.truncate(port.played());
        // On the ticks that its run has forgotten, the port did as recorded.
        let kept = observation.ticks.iter_mut().skip(port.forgotten());
        for (observed, played) in kept.zip(&port.run.ticks) {
            let columns = recording.columns.iter();
            observed.state = columns.map(|&column| played.state[column]).collect();
        }
        observation
    }
}
