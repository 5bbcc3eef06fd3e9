//! What every format says of an import, and the clock that it says it by.

use strafekit_conformance::demo::{Demo, Import, TimedRun};

pub(super) struct Summary<'a> {
    pub demo: &'a Demo,
    pub imported: &'a Import,
    /// The fastest finished run, or else the last that was started.
    pub best: Option<&'a TimedRun>,
    elapsed_ms: Vec<i64>,
}

/// A checkpoint or the finish.
pub(super) struct Split {
    /// Its number from 1, unless it is the finish.
    pub checkpoint: Option<usize>,
    pub time_ms: i64,
    /// Since the one before.
    pub length_ms: i64,
}

impl<'a> Summary<'a> {
    pub fn new(demo: &'a Demo, imported: &'a Import) -> Self {
        let finished = demo.timed_runs.iter().filter(|run| run.finish_ms.is_some());
        Self {
            demo,
            imported,
            best: (finished.min_by_key(|run| run.finish_ms)).or(demo.timed_runs.last()),
            elapsed_ms: demo.elapsed_ms(),
        }
    }

    /// When a tick ends, from the start of the best run, or without one from the demo's.
    pub fn time_ms(&self, tick: usize) -> i64 {
        self.elapsed_ms[tick] - self.elapsed_ms[self.best.map_or(0, |run| run.start_tick)]
    }
}

pub(super) fn splits(run: &TimedRun) -> Vec<Split> {
    let checkpoints = (1..).map(Some).zip(run.checkpoints_ms.iter().copied());
    let mut before = 0;
    let split = |(checkpoint, time): (Option<usize>, u32)| {
        let time_ms = i64::from(time);
        Split {
            checkpoint,
            time_ms,
            length_ms: time_ms - std::mem::replace(&mut before, time_ms),
        }
    };
    let finish = run.finish_ms.map(|time| (None, time));
    checkpoints.chain(finish).map(split).collect()
}

pub(super) fn seconds(msec: i64) -> String {
    format!("{:.3}", msec as f64 / 1000.0)
}
