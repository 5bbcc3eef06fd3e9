//! The run timer.

use serde::{Deserialize, Serialize};

use crate::quake3::Quake3;
use crate::quake3::game::Game;
use crate::{Event, EventKind, Hooks, Rules, record};

/// The start line ignores a run that is younger than this, so a thick one starts it once.
const RESTART_MS: i32 = 750;

/// A line that a player has crossed since the timer last ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Crossing {
    Start,
    Checkpoint,
    Finish,
}

record! {
    /// A player's run in DeFRaG. A respawn clears it.
    #[derive(Default, Serialize, Deserialize)]
    pub struct Run {
        /// The points from `target_score`.
        pub score: i32,
        /// The run's time in milliseconds: 0 on the tick that starts it. It stays after the finish.
        pub run_ms: i32,
        /// The run has started and not finished.
        pub running: bool,
        /// How many different checkpoints this run has passed.
        pub checkpoints: i32,
    }
    unlisted {
        /// A bit for each of them. The 33rd shares the first one's.
        passed: u32,
        /// There is room for one, so a checkpoint just after the finish cancels that finish.
        pending: Option<Crossing>,
    }
}

impl Run {
    pub(crate) fn cross_start(&mut self) {
        if !self.running || self.run_ms >= RESTART_MS {
            self.pending = Some(Crossing::Start);
        }
    }

    pub(crate) fn cross_checkpoint(&mut self, number: u32) {
        let bit = 1 << (number % u32::BITS);
        if self.running && self.passed & bit == 0 {
            self.passed |= bit;
            self.checkpoints = self.passed.count_ones() as i32;
            self.pending = Some(Crossing::Checkpoint);
        }
    }

    pub(crate) fn cross_finish(&mut self) {
        if self.running {
            self.pending = Some(Crossing::Finish);
        }
    }

    fn complete(&mut self, crossing: Crossing) -> Event {
        let kind = match crossing {
            Crossing::Start => {
                (self.running, self.run_ms) = (true, 0);
                (self.passed, self.checkpoints) = (0, 0);
                EventKind::TimerStart
            }
            Crossing::Checkpoint => EventKind::TimerCheckpoint,
            Crossing::Finish => {
                self.running = false;
                EventKind::TimerFinish
            }
        };
        Event::new(kind).with_amount(self.run_ms as f32)
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Counts a turn toward a player's run. A dead player's time stands still.
    #[inline]
    pub fn time_run(&mut self, who: usize, elapsed_ms: i32) {
        let client = &mut self.state.clients[who];
        let (run, is_alive) = (&mut client.run, !client.player.is_dead());
        if run.running && is_alive {
            run.run_ms = run.run_ms.saturating_add(elapsed_ms);
        }
        if let Some(crossing) = run.pending.take().filter(|_| is_alive) {
            let event = run.complete(crossing);
            self.emit(who, event);
        }
    }
}
