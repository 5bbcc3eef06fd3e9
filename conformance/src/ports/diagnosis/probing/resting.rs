//! How high a port's player rests, and whether that is by its origin or by a gap above the floor.

use strafekit_core::vec3;

use super::slips::Origin;
use super::{Rig, Subject};
use crate::format::authored::Button;
use crate::format::profile;
use crate::ports::Feature;
use crate::ports::diagnosis::digits::{FEW_DIGITS, MOST_DIGITS, digits, rounded};
use crate::source::Result;

/// A sweep's margin is no wider than this, in units.
const WIDEST_GAP: f32 = 0.5;
/// A character controller's skin is no wider than this, in units. Unity's is 3.15 if they are inches.
const WIDEST_SKIN: f32 = 4.5;
/// Heights that are this near are the same, in units.
pub(crate) const SAME_HEIGHT: f32 = 0.01;

fn is_whole(height: f32) -> bool {
    (height - height.round()).abs() < SAME_HEIGHT
}

impl Subject<'_> {
    pub(super) fn find_origin(&mut self, rig: &Rig) -> Result<()> {
        (self.slips.origin, self.slips.skin, self.slips.gap) = (Origin::Lower(0.0), 0.0, None);
        let heights = self.landing_heights(rig)?;
        // A ground probe can end a landing early.
        self.slips.rest_height = heights.iter().copied().reduce(f32::min);
        let Some(lowest) = self.slips.rest_height else {
            return Ok(());
        };
        let rest = profile(rig.engine).standing_height;
        let (feet, usual_gap) = (rest.floor(), rest.fract());
        let is_just_above = |height: f32| self.is_gap(lowest - height, lowest, usual_gap);
        let drops = [rest - lowest, feet - lowest];
        self.slips.origin = match drops.into_iter().find(|&it| is_whole(it)) {
            _ if is_just_above(0.0) && self.sinks_when_ducked(rig)? => Origin::Lower(feet),
            _ if is_just_above(0.0) => Origin::AtTheFeet,
            _ if is_just_above(feet) => Origin::Lower(0.0),
            whole => Origin::Lower(whole.map_or(drops[0], f32::round)),
        };

        let gap = lowest + self.slips.origin_drop(rig.engine, false) - feet;
        let at_lowest = heights
            .iter()
            .filter(|&it| it - lowest < SAME_HEIGHT / 10.0);
        if (at_lowest.count() > 1 || gap >= WIDEST_GAP) && (gap - usual_gap).abs() > SAME_HEIGHT {
            self.slips.gap = Some(gap.max(0.0));
            // Lifting the probes makes up for a gap above the floor, but not for one at the walls.
            let has_walls = self.adapter.is_none_or(|it| it.has(Feature::Walls));
            if gap > usual_gap && (gap >= WIDEST_GAP || !has_walls) {
                self.slips.skin = gap - usual_gap;
            }
        }
        Ok(())
    }

    /// Where the origin ends in each of several landings.
    fn landing_heights(&self, rig: &Rig) -> Result<Vec<f32>> {
        const TICKS: usize = 64;
        let mut heights = Vec::new();
        for height in [90.0, 91.3, 92.9, 94.4] {
            let probe = rig.probe("a landing").raised(height).with_health(2000);
            let probe = probe.moving(vec3(0.0, 0.0, -450.0)).hold(&[], TICKS);
            let Some(run) = self.play_anyway(&probe)? else {
                continue;
            };
            let z = (1..TICKS)
                .map(|tick| run.origin(tick).z)
                .fold(f32::MAX, f32::min);
            if run.origin(TICKS).z > z - SAME_HEIGHT && z < run.origin(0).z {
                heights.push(z);
            }
        }
        Ok(heights)
    }

    /// Whether a part of the origin's height is a gap below the feet. A wide one looks just like a
    /// higher origin, so it must be a round number, and the rounder of the two.
    fn is_gap(&self, gap: f32, height: f32, usual_gap: f32) -> bool {
        let unit = self.slips.space.unit;
        let digits = |number| digits(rounded(number, MOST_DIGITS, unit), unit);
        (-SAME_HEIGHT..WIDEST_GAP).contains(&gap)
            || ((WIDEST_GAP..WIDEST_SKIN).contains(&gap)
                && !is_whole(gap - usual_gap)
                && digits(gap) <= digits(height).min(FEW_DIGITS))
    }

    /// Whether a ducked player's origin goes below the floor, as one does that is only shifted.
    fn sinks_when_ducked(&self, rig: &Rig) -> Result<bool> {
        const TICKS: usize = 16;
        let probe = rig
            .probe("a ducked landing")
            .ducked()
            .moving(vec3(0.0, 0.0, -400.0));
        let run = self.play(&probe.hold(&[Button::Duck], TICKS))?;
        Ok(run.is_some_and(|run| run.origin(TICKS).z < -WIDEST_GAP))
    }
}
