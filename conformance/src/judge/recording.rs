//! Following a recording tick by tick.

use strafekit_core::{Field, Value};

use crate::format::{Comparison, Recording, is_near};
use crate::judge::Divergence;
use crate::play::Playback;
use crate::source::{Error, Result};

/// For how many ticks, from the first wrong one, a diagnosis looks at a run.
pub(crate) const HORIZON: usize = 30;

/// How many columns a note names.
const MOST_NAMED: usize = 40;

/// Whether a column is one like `m12_x`. A map can have hundreds of movers, and a recording holds
/// only those that matter to it.
fn is_of_a_mover(column: &str) -> bool {
    let number = column.strip_prefix('m').and_then(|it| it.split_once('_'));
    number.is_some_and(|(number, _)| number.parse::<u32>().is_ok())
}

impl Comparison {
    /// Every way in which following this recording proves less than an exact match of `columns`.
    pub(crate) fn looseness(&self, recording: &Recording, columns: &[Field]) -> Vec<String> {
        let mut notes = self.margins();
        if self.resync {
            notes.push("every tick restarted from the recorded state".to_owned());
        }
        notes.extend(recording.given_note());
        notes.extend(recording.log_notes());
        if !recording.ignored.is_empty() {
            notes.push(format!(
                "columns not compared: {}",
                recording.ignored.join(", ")
            ));
        }
        let unrecorded = (0..columns.len()).filter(|at| !recording.columns.contains(at));
        let mut unrecorded: Vec<_> = unrecorded.map(|at| columns[at].name.clone()).collect();
        unrecorded.retain(|name| !is_of_a_mover(name));
        if unrecorded.len() > MOST_NAMED {
            let more = unrecorded.drain(MOST_NAMED..).count();
            unrecorded.push(format!("and {more} more").into());
        }
        if !unrecorded.is_empty() {
            notes.push(format!("columns not recorded: {}", unrecorded.join(", ")));
        }
        notes
    }

    /// Plays a recording's inputs up to the first value that differs, if any does. With `resync`
    /// it plays them all, and notes the later ticks that are wrong too.
    ///
    /// # Errors
    /// If the recording has no state to compare, or the simulation fails.
    pub fn follow(
        &self,
        recording: &Recording,
        playback: &mut Playback,
    ) -> Result<Option<Divergence>> {
        if recording.columns.is_empty() {
            return Err(Error::new(
                "the recording has no state column, so nothing to check",
            ));
        }
        if recording.given_ticks() == recording.commands.len() {
            return Err(Error::new(
                "every tick of the recording is `given`, so there is nothing to check",
            ));
        }
        let columns = playback.run.columns.iter();
        let margins: Vec<_> = columns.map(|column| self.margin(&column.name)).collect();
        let mut first: Option<Divergence> = None;
        for tick in 1..=recording.commands.len() {
            match playback.replay(recording.input(tick)) {
                // A failure stands, though the port declines to go on.
                Err(error) if error.unsupported && first.is_some() => return Ok(first),
                stepped => stepped?,
            }
            if recording.given(tick).is_some() {
                playback.impose(recording.state(tick))?;
                continue;
            }
            let state = playback.state();
            let wrong = |&(column, expected): &(usize, Value)| {
                !is_near(expected, state[column], margins[column])
            };
            let wrong: Vec<_> = recording.state(tick).filter(wrong).collect();
            match &mut first {
                _ if wrong.is_empty() => {}
                Some(first) => first.later_ticks.get_or_insert_default().push(tick),
                None => {
                    first = Some(Divergence::new(recording, playback, &wrong));
                    playback.hold_recent(HORIZON);
                }
            }
            if self.resync {
                let known = recording
                    .state(tick)
                    .filter(|&(_, value)| value != Value::Absent);
                for (column, value) in known {
                    playback.overwrite(column, value)?;
                }
            } else if first.is_some() {
                return Ok(first);
            }
        }
        if let Some(first) = &mut first {
            first.later_ticks.get_or_insert_default();
        }
        Ok(first)
    }
}
