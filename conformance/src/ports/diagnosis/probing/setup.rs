//! Finding a port's [slips](super::Slips), before any of its constants is known.

use std::ops::Range;

use strafekit_core::math::flat;
use strafekit_core::{Brush, Vec3, vec3};

use super::probe::{SETTLING_TICKS, heading};
use super::slips::Origin;
use super::{Rig, Subject};
use crate::format::authored::Button::{self, Forward, Right};
use crate::format::profile;
use crate::play::Run;
use crate::source::Result;

/// A port whose fall is this many times too fast or too slow has another unit, not another gravity.
const OTHER_UNIT: f32 = 3.0;
/// A map unit as an inch: in inches, metres, centimetres and feet.
const USUAL_UNITS: [f64; 4] = [1.0, 0.0254, 2.54, 1.0 / 12.0];
/// A gravity that was chosen by feel is so many times the original's.
const OTHER_GRAVITY: Range<f64> = 0.35..2.0;

impl Subject<'_> {
    /// Finds every slip that can be seen without the port's constants, and corrects it from now on.
    pub fn find_slips(&mut self) -> Result<()> {
        let rig = Rig::usual(self.original.description());
        let fall_ratio = self.find_up(&rig)?;
        self.find_origin(&rig)?;
        if let Some(ratio) =
            (self.size_ratio(&rig, fall_ratio)).or_else(|| self.rough_ratio(fall_ratio))
        {
            self.rescale(ratio)?;
        }
        self.find_directions(&rig)
    }

    /// Takes the port's lengths as so many times those that it has been taken to have.
    pub fn rescale(&mut self, ratio: f32) -> Result<()> {
        self.slips.space.unit = simplest_unit(self.slips.space.unit * f64::from(ratio));
        self.find_origin(&Rig::usual(self.original.description()))
    }

    /// How many times taller the player is than the original's, if its fall is about as much faster.
    fn size_ratio(&self, rig: &Rig, fall_ratio: f32) -> Option<f32> {
        let rest = profile(rig.engine).standing_height;
        let lowest = self.slips.rest_height.filter(|_| self.adapter.is_some())?;
        // It may keep no gap above the floor.
        let ratios = [lowest / rest.floor(), lowest / rest];
        let is_usual =
            |it: &f32| USUAL_UNITS.contains(&simplest_unit(self.slips.space.unit * f64::from(*it)));
        let ratio = ratios.into_iter().find(is_usual).unwrap_or(ratios[1]);
        let is_far = |ratio: f32| !(0.7..1.4).contains(&ratio);
        (is_far(ratio)
            && is_far(fall_ratio)
            && OTHER_GRAVITY.contains(&f64::from(fall_ratio / ratio)))
        .then_some(ratio)
    }

    /// The same from the fall alone, if no gravity would be so far off and the player's height is not right.
    fn rough_ratio(&self, fall_ratio: f32) -> Option<f32> {
        let has_right_height =
            self.slips.rest_height.is_some() && self.slips.origin == Origin::Lower(0.0);
        if has_right_height || (1.0 / OTHER_UNIT..OTHER_UNIT).contains(&fall_ratio) {
            return None;
        }
        let rough = self.slips.space.unit * f64::from(fall_ratio);
        let is_near = |usual: &f64| OTHER_GRAVITY.contains(&(rough / usual));
        let unit = USUAL_UNITS.into_iter().find(is_near).unwrap_or(rough);
        Some((unit / self.slips.space.unit) as f32)
    }

    /// From a fall, far from any floor whichever way is up. Returns the port's gravity as a multiple
    /// of the original's.
    fn find_up(&mut self, rig: &Rig) -> Result<f32> {
        const TICKS: usize = 12;
        let far_out = |distance: f32| {
            let probe = rig.probe("a fall").shifted(Vec3::splat(distance));
            let probe = probe.on(Brush::cuboid(Vec3::splat(-64.0), Vec3::ZERO));
            probe.hold(&[], TICKS)
        };
        // The last velocity, and the distance over it, which goes by the tick's length alone.
        let fall_of = |run: Run| {
            let (velocity, way) = (run.velocity(TICKS), run.origin(TICKS) - run.origin(0));
            (velocity != Vec3::ZERO).then(|| (velocity, way.length() / velocity.length()))
        };
        let probe = far_out(2000.0);
        let fall = match self.play_anyway(&probe)?.and_then(fall_of) {
            // In a much smaller unit, the player is so tall as to reach the floor from there.
            None => self.play_anyway(&far_out(200_000.0))?.and_then(fall_of),
            fall => fall,
        };
        let expected = fall_of(self.original_trial(&probe)?.run()?);
        let (Some((fall, time)), Some(expected), Some(_)) = (fall, expected, self.adapter) else {
            return Ok(1.0);
        };
        let space = &mut self.slips.space;
        let up = nearest_axis(-fall);
        if up != Vec3::Z {
            let forward = if up.x == 0.0 { Vec3::X } else { Vec3::Y };
            *space = space.turned(forward, forward.cross(up), up)?;
        }
        let slowness = (time / expected.1).clamp(0.25, 8.0);
        Ok(fall.length() / expected.0.length() / slowness)
    }

    fn find_directions(&mut self, rig: &Rig) -> Result<()> {
        const TURN: f32 = 30.0;
        let (Some(ahead), Some(aside)) =
            (self.walk(rig, Forward, 0.0)?, self.walk(rig, Right, 0.0)?)
        else {
            return Ok(());
        };
        let (forward, right) = (nearest_axis(ahead), nearest_axis(aside));
        let (Some(turned), 0.0) = (self.walk(rig, Forward, TURN)?, forward.dot(right)) else {
            return Ok(());
        };
        // As the player sees it: x is ahead, and y is the way that the left key goes.
        let turned = vec3(turned.dot(forward), -turned.dot(right), 0.0);
        let is_toward = |yaw: f32| turned.dot(heading(yaw % 360.0, 1.0)) > 0.99;
        let as_radians = TURN.to_degrees();
        let slips = &mut self.slips;
        slips.takes_radians = is_toward(as_radians) || is_toward(-as_radians);
        slips.flips_yaw = is_toward(-TURN) || is_toward(-as_radians);
        let is_level_as_declared =
            slips.space.axes_as_declared() == slips.declared.axes_as_declared();
        // A wrong sign of the strafe alone leaves the turn as it should be in the world.
        let only_strafes_wrongly = is_level_as_declared && slips.flips_yaw;
        if (forward, right) == (Vec3::X, Vec3::Y)
            && (only_strafes_wrongly || self.adapter.is_none())
        {
            (slips.flips_strafe, slips.flips_yaw) = (true, !slips.flips_yaw);
        } else if self.adapter.is_some() {
            slips.space = slips.space.turned(forward, right, Vec3::Z)?;
        }
        Ok(())
    }

    /// The direction in which a key takes a player who looks toward a yaw.
    fn walk(&self, rig: &Rig, key: Button, yaw: f32) -> Result<Option<Vec3>> {
        const TICKS: usize = 12;
        let probe = rig.probe("setting off").facing(yaw).settled();
        let run = self.play_anyway(&probe.hold(&[key], TICKS))?;
        let way = run.map(|run| flat(run.origin(SETTLING_TICKS + TICKS) - run.origin(0)));
        Ok(way.and_then(Vec3::try_normalize))
    }
}

fn nearest_axis(vector: Vec3) -> Vec3 {
    let axis = vector.abs().max_position();
    Vec3::AXES[axis] * vector[axis].signum() + Vec3::ZERO
}

/// The unit that a port's author would have written: a short decimal, or one over a whole number.
fn simplest_unit(measured: f64) -> f64 {
    let decimal = |digits: usize| format!("{measured:.digits$e}").parse().unwrap_or(measured);
    let written = [
        decimal(1),
        1.0 / (1.0 / measured).round(),
        decimal(2),
        decimal(3),
    ];
    let within = |share: f64| move |unit: &f64| (unit / measured - 1.0).abs() < share;
    let usual = USUAL_UNITS.into_iter().find(within(3e-3));
    usual
        .or(written.into_iter().find(within(2e-4)))
        .unwrap_or(measured)
}
