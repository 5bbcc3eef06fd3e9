//! Water level and posture, and the footsteps and splashes that follow from a move.

use super::{Move, PendingEvent};
use crate::math::flat;
use crate::quake3::Quake3;
use crate::quake3::game::PlayerContext;
use crate::stage::{Duck, HullChange, Water};
use crate::{Event, EventKind, Hooks, Rules};

/// Below this speed, a player without input has the footstep cycle reset.
const IDLE_SPEED: f32 = 5.0;

impl<R: Rules<Quake3>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    #[inline(always)]
    pub(super) fn measure_water(&mut self) {
        let origin = self.player.origin;
        let feet = self.player.hulls.standing.min.z;
        let eye = self.player.eye_height - feet;
        let above_feet = |height: f32| origin.with_z((origin.z + feet) + height);
        let liquid = self.scene.liquid_at(0, above_feet(1.0));
        let level = if liquid.is_empty() {
            0
        } else if self.scene.liquid_at(1, above_feet(eye / 2.0)).is_empty() {
            1
        } else if self.scene.liquid_at(2, above_feet(eye)).is_empty() {
            2
        } else {
            3
        };
        let Some(water) = self.stage(Water { level }) else {
            return;
        };
        let level = water.level.clamp(0, 3);
        if level != self.player.water_level {
            self.emit(Event::new(EventKind::Water).with_amount(level as f32));
        }
        (self.player.water_level, self.player.liquid) = (level, liquid);
    }

    #[inline]
    pub(super) fn update_posture(&mut self) {
        let held = self.command.duck;
        if !self.player.is_dead()
            && let Some(Duck { held }) = self.stage(Duck { held })
            && held != self.player.ducked
            && (held || self.has_headroom())
        {
            self.change_hull(held);
        }
        self.player.place_eye();
    }

    fn has_headroom(&mut self) -> bool {
        let (origin, mask) = (self.player.origin, self.player.obstacles());
        let mut space = self.scene.space.reborrow();
        let hit = space.sweep(origin, origin, self.player.hulls.standing, mask);
        !hit.trace.all_solid
    }

    fn change_hull(&mut self, ducks: bool) {
        let Some(change) = self.stage(HullChange { ducks, lift: 0.0 }) else {
            return;
        };
        self.player.origin.z += change.lift;
        if std::mem::replace(&mut self.player.ducked, change.ducks) != change.ducks {
            self.emit(Event::new(match change.ducks {
                true => EventKind::Duck,
                false => EventKind::StandUp,
            }));
        }
    }

    #[inline]
    pub(super) fn count_footsteps(&mut self, this_move: &mut Move) {
        let player = &mut *self.player;
        if !player.on_ground {
            return;
        }
        if self.command.forward == 0.0 && self.command.right == 0.0 {
            if flat(player.velocity).length() < IDLE_SPEED {
                player.step_phase = 0;
            }
            return;
        }
        let pace = if player.ducked { 0.5 } else { 0.4 };
        let foot = |step_phase: u8| step_phase.wrapping_add(64) & 128;
        let old_foot = foot(player.step_phase);
        player.step_phase =
            (f32::from(player.step_phase) + pace * self.command.msec as f32) as i32 as u8;
        let is_heard = match player.water_level {
            0 => !player.ducked && self.settings.has_footsteps(),
            level => level < 3,
        };
        if foot(player.step_phase) != old_foot && is_heard {
            this_move.queue(PendingEvent::Cosmetic);
        }
    }

    /// Queues a splash when the feet, and then the head, enter or leave a liquid.
    #[inline]
    pub(super) fn queue_splashes(&self, old_level: i32, this_move: &mut Move) {
        for extreme in [0, 3] {
            if (old_level == extreme) != (self.player.water_level == extreme) {
                this_move.queue(PendingEvent::Cosmetic);
            }
        }
    }
}
