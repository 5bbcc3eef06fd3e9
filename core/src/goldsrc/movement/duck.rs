//! Ducking and standing up.

use super::PlayerContext;
use super::input::Input;
use crate::goldsrc::GoldSrc;
use crate::goldsrc::player::{DUCK_DROP, DUCK_TAKES_MS, DUCK_TIMER_MS, DUCKED, STANDING};
use crate::stage::{Duck, HullChange, Moment};
use crate::{Event, EventKind, Hooks, Rules};

/// How far a duck that ends in solid is raised to get out, a unit at a time.
const MAX_RAISES: usize = 36;

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    pub(super) fn duck(&mut self, input: &mut Input) {
        let held = self.command.duck;
        let wish = self.stage(Duck { held }).map(|duck| duck.held);
        let is_low = self.player.ducked || self.player.in_duck;
        if is_low || wish == Some(true) {
            let (scale, ducked) = (self.settings.duck_scale, self.player.ducked);
            input.keys = (R::GOLDSRC.duck_keys)(input.keys, scale, ducked);
        }
        if let Some(held) = wish {
            self.player.duck_held = held;
            if held {
                self.hold_duck(!input.duck_was_held);
            } else if is_low {
                // The lift comes even if the duck never lowered the origin: the double duck.
                self.change_hull(false, DUCK_DROP);
            }
        }
    }

    fn hold_duck(&mut self, fresh: bool) {
        if fresh && !self.player.ducked {
            self.player.duck_ms = DUCK_TIMER_MS;
            self.player.in_duck = true;
        }
        if !self.player.in_duck {
            return;
        }
        if self.player.duck_ms <= DUCK_TIMER_MS - DUCK_TAKES_MS || !self.player.on_ground {
            self.change_hull(true, -DUCK_DROP);
        } else {
            self.player.place_eyes();
        }
    }

    /// In the air the origin stays, so it is the feet that move.
    fn change_hull(&mut self, ducks: bool, lift_on_ground: f32) {
        let on_ground = self.player.on_ground;
        let lift = if on_ground { lift_on_ground } else { 0.0 };
        match self.stage(HullChange { ducks, lift }) {
            Some(change) if change.ducks => self.finish_duck(change.lift),
            Some(change) => self.stand_up(change.lift),
            None => {}
        }
    }

    fn finish_duck(&mut self, lift: f32) {
        if !self.player.ducked {
            self.emit(Event::new(EventKind::Duck));
        }
        (self.player.ducked, self.player.in_duck) = (true, false);
        self.player.place_eyes();
        self.player.origin.z += lift;
        if self.player.on_ground {
            self.rise_out_of_solid();
            self.classify_position(Moment::Duck);
        }
    }

    fn rise_out_of_solid(&mut self) {
        let mut origin = self.player.origin;
        for _ in 0..=MAX_RAISES {
            if self.scene.fits(origin, DUCKED) {
                self.player.origin = origin;
                return;
            }
            origin.z += 1.0;
        }
    }

    fn stand_up(&mut self, lift: f32) {
        let origin = self.player.origin.with_z(self.player.origin.z + lift);
        let is_blocked_ducked = self.player.ducked && !self.scene.fits(origin, DUCKED);
        if is_blocked_ducked || !self.scene.fits(origin, STANDING) {
            return;
        }
        self.player.origin = origin;
        (self.player.ducked, self.player.in_duck) = (false, false);
        self.player.duck_ms = 0;
        self.player.place_eyes();
        self.emit(Event::new(EventKind::StandUp));
        self.classify_position(Moment::StandUp);
    }
}
