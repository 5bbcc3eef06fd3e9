//! Deciding how the frames of a running game's log become Quake 3's ticks.
//!
//! The original cuts every command into ticks of `pmove_msec` unless it is told not to. A game that
//! logs frames of 16 ms has nearly always moved once in each.

use strafekit_core::Value;

use super::Runner;
use crate::format::{Evidence, Job, profile};
use crate::play::Trial;
use crate::source::{JobWarnings, Result};

const FIXED_TICKS: &str = "pmove_fixed";

impl Runner {
    /// Has each frame played as one tick, unless the case decides that or the recording shows otherwise.
    pub(super) fn fit_ticks(&self, job: &Job, trial: &mut Trial, warnings: &mut JobWarnings) {
        let engine = profile(trial.engine());
        let (Evidence::Recorded(place, _), Some(tick_cvar)) =
            (&trial.scene.evidence, engine.tick_cvar)
        else {
            return;
        };
        let is_decided =
            (trial.cvars.iter()).any(|(name, _)| name == FIXED_TICKS || name == tick_cvar);
        if is_decided || trial.cvar(FIXED_TICKS).is_none() || self.suite().holds(&job.case.place) {
            return;
        }
        // Whoever plays the trial reports what is wrong with it.
        let Ok(inputs) = trial.read_recording(place, &[]) else {
            return;
        };
        let has_usual_ticks = inputs.commands.iter().all(|it| it.msec == engine.tick_ms);
        if has_usual_ticks && !inputs.has_fractional_frames() {
            return;
        }
        let mut by_frame = trial.clone();
        by_frame
            .cvars
            .push((FIXED_TICKS.to_owned(), Value::Flag(false)));
        by_frame.scene = by_frame.scene.with_cvar(FIXED_TICKS, 0);
        if trial.scene.log.is_declared || inputs.has_fractional_frames() {
            *trial = by_frame;
        } else if self.options().change_nothing() && is_followed_better(&by_frame, trial) {
            let remark = format!(
                "its frames are not all {} ms, and each is played as one tick; \
                 `cvars: {{ {FIXED_TICKS}: 0 }}` says so, and 1 has them cut into ticks",
                engine.tick_ms
            );
            warnings.at(&job.ruleset.location, remark);
            *trial = by_frame;
        }
    }
}

/// Whether the one follows its recording at least as far as the other, which does not follow it all.
fn is_followed_better(one: &Trial, other: &Trial) -> bool {
    let first_wrong = |trial: &Trial| -> Result<usize> {
        let Evidence::Recorded(place, comparison) = &trial.scene.evidence else {
            return Ok(0);
        };
        let mut playback = trial.begin()?;
        let recording = trial.read_recording(place, &playback.run.columns)?;
        playback.keep_recent(recording.columns.iter().copied());
        let divergence = comparison.follow(&recording, &mut playback)?;
        Ok(divergence.map_or(usize::MAX, |it| it.tick))
    };
    matches!((first_wrong(one), first_wrong(other)), (Ok(one), Ok(other)) if other < usize::MAX && one >= other)
}
