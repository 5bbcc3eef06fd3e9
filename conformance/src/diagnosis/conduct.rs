//! All that a diagnosis knows of a port: the commands that it was given, and what it reported.

use strafekit_core::{Command, Value};

use crate::{Comparison, Playback, Recording, Run};

/// For how many ticks, from the first wrong one, a mistake is compared with the port.
pub(super) const HORIZON: usize = 30;

/// What a port did in one trial.
pub(crate) struct Conduct {
    /// The names of the columns that were seen.
    pub columns: Vec<String>,
    pub ticks: Vec<Seen>,
    pub comparison: Comparison,
}

/// One tick of a [`Conduct`].
pub(crate) struct Seen {
    pub command: Command,
    /// The value of each column after the tick.
    pub state: Vec<Value>,
    /// What those columns were then set to, if every tick restarts from a recording.
    pub restart: Vec<Value>,
    /// The recording gives this state, so it says nothing about the port.
    pub is_given: bool,
}

impl Conduct {
    /// A run of an authored case.
    pub fn of_run(run: &Run, mut comparison: Comparison) -> Self {
        comparison.resync = false;
        let ticks = run.ticks.iter().map(|tick| Seen {
            command: tick.command,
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

    /// A recording that is itself the port's doing, and is first wrong on the tick `first`.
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
            Seen {
                command,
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
        let mut conduct = Self::of_log(recording, &port.run, first, comparison);
        for seen in conduct.ticks.iter().skip(port.run.ticks.len()) {
            // The failure stands whatever happens after it.
            if seen.is_given || port.step(seen.command).is_err() {
                break;
            }
        }
        conduct.ticks.truncate(port.run.ticks.len());
        for (seen, played) in conduct.ticks.iter_mut().zip(&port.run.ticks) {
            let columns = recording.columns.iter();
            seen.state = columns.map(|&column| played.state[column]).collect();
        }
        conduct
    }
}
