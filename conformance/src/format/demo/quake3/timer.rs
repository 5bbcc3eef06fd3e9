//! DeFRaG's run timer, as a player's statistics show it.

use super::snapshot::Snapshot;
use crate::format::demo::TimedRun;

/// The bits of DeFRaG's options. All but the first change when that happens, and at a respawn too.
mod bit {
    pub const RUNNING: i32 = 2;
    pub const START: i32 = 4;
    pub const FINISH: i32 = 8;
    pub const CHECKPOINT: i32 = 16;
}

pub(super) fn timed_runs(snapshots: &[Snapshot]) -> Vec<TimedRun> {
    let mut runs: Vec<TimedRun> = Vec::new();
    // The snapshot that started the run under way.
    let mut start: Option<&Snapshot> = None;
    for (pair, tick) in snapshots.windows(2).zip(2..) {
        let (before, now) = (&pair[0], &pair[1]);
        if now.number != before.number {
            start = None;
            continue;
        }
        let flips = |bit| (before.options ^ now.options) & bit != 0;
        let is_running = |it: &Snapshot| it.options & bit::RUNNING != 0;
        if flips(bit::START) && is_running(now) {
            start = Some(now);
            runs.push(TimedRun {
                start_tick: tick,
                checkpoints_ms: Vec::new(),
                finish_ms: None,
            });
            continue;
        }
        let Some((run, first)) = runs.last_mut().zip(start) else {
            continue;
        };
        let offline = u32::try_from(now.ms_since(first)).ok();
        let time = now.timer_ms.or(offline);
        if flips(bit::CHECKPOINT) && is_running(now) {
            run.checkpoints_ms.extend(time);
        }
        if flips(bit::FINISH) && is_running(before) {
            (run.finish_ms, start) = (time, None);
        }
    }
    runs
}
