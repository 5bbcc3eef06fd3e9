//! The player at the start, at x 0 and y 0 and over a floor at z 0.

use strafekit_core::{Start, Target, Vec3};

use super::Generator;
use super::dice::direction;
use crate::ports::Feature;

/// In units a second. It crosses half of a floor in 30 ticks of the usual length.
const TOP_SPEED: f32 = 30_000.0;

impl Generator<'_> {
    /// A player who moves toward `heading`, and whose first tick lasts `msec`.
    pub(super) fn start(&mut self, heading: f32, msec: i32) -> Start {
        let ducked = self.uses(Feature::Ducking, 0.25);
        let is_airborne = self.dice.chance(0.45);
        let rise = match self.dice.chance(if is_airborne { 0.85 } else { 0.15 }) {
            true => self.vertical_speed(),
            false => 0.0,
        };
        let height = match is_airborne {
            true => self.height(-rise * msec as f32 / 1000.0),
            false => 0.0,
        };
        let origin = Vec3::Z * (self.profile.rest_height(ducked) + height);
        let mut start = self.ruleset.conventions.start_at(origin);
        start.ducked = ducked;
        start.velocity = (direction(heading) * self.level_speed()).with_z(rise);
        // Quake 3 rounds every velocity, so a whole one is what its ticks usually begin with.
        if self.profile.rounds_velocity && self.dice.chance(0.6) {
            start.velocity = start.velocity.round();
        }
        self.equip(&mut start, heading);
        start
    }

    fn level_speed(&mut self) -> f32 {
        match self.dice.whole(0..=9) {
            0 | 1 => 0.0,
            2 => self.dice.magnitude(0.01, 20.0),
            3 | 4 => self.dice.near(self.extremes.speeds),
            5..=7 => self.dice.between(0.0, 800.0),
            8 => self.dice.between(800.0, 3000.0),
            _ => self.dice.magnitude(2000.0, TOP_SPEED),
        }
    }

    fn vertical_speed(&mut self) -> f32 {
        let sign = self.dice.pick(&[-1.0, -1.0, 1.0]);
        match self.dice.whole(0..=9) {
            0 => sign * self.dice.magnitude(0.01, 20.0),
            1..=3 => self.dice.near(self.extremes.vertical_speeds),
            4..=7 => sign * self.dice.between(0.0, 900.0),
            _ => sign * self.dice.magnitude(900.0, TOP_SPEED),
        }
    }

    /// How far above a resting place to start, given how far the first tick falls.
    fn height(&mut self, fall: f32) -> f32 {
        let reach = self.extremes.ground_reach;
        let boundary = self.dice.near(&[reach]);
        let standing_up = self.profile.standing_height - self.profile.ducked_height;
        match self.dice.whole(0..=9) {
            0 => boundary,
            // The first tick ends with the floor just in reach, which leaves the fall unbroken.
            1 => fall.max(0.0) + self.dice.between(0.0, reach),
            2 => standing_up + self.dice.between(0.0, 1.5 * reach),
            3..=7 => self.dice.between(0.0, 8.0) * fall.max(1.0),
            _ => self.dice.magnitude(16.0, 4000.0).round(),
        }
    }

    fn equip(&mut self, start: &mut Start, heading: f32) {
        let (caps, weapons) = (self.extremes.speed_caps, self.extremes.weapons);
        start.god = self.dice.chance(0.1);
        if self.dice.chance(0.2) {
            start.health = self.dice.pick(&[1, 11, 50, 200]);
        }
        if !caps.is_empty() && self.dice.chance(0.3) {
            start.max_speed = self.dice.pick(caps);
        }
        start.long_jump =
            self.ruleset.conventions.has_long_jump && self.uses(Feature::LongJump, 0.3);
        if weapons.is_empty() {
            return;
        }
        start.armor = self.dice.pick(&[0, 0, 0, 3, 100]);
        if self.uses(Feature::Powerups, 0.15) {
            start.haste_ms = self.dice.pick(&[0, 100, 30_000]);
            start.quad_ms = self.dice.pick(&[0, 100, 30_000]);
        }
        if self.uses(Feature::Weapons, 0.3) {
            start.weapon = self.dice.pick(weapons);
            let other = self.dice.pick(weapons);
            start.ammo = vec![(start.weapon, self.dice.pick(&[-1, 0, 1, 10]))];
            start
                .ammo
                .extend((other != start.weapon).then_some((other, 10)));
        }
        if self.uses(Feature::Targets, 0.1) {
            let place = (direction(heading) * self.dice.between(48.0, 150.0)).round();
            let origin = place.with_z(self.profile.standing_height);
            start.targets.push(Target::new(origin, 100));
        }
    }
}
