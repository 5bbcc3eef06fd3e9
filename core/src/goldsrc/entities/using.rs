//! The `use` key.

use super::prelude::*;
use crate::Bounds;
use crate::goldsrc::Axes;
use crate::stage::Use;

/// How far from the player's origin something can be used, in units.
const USE_RANGE: f32 = 64.0;
/// The cosine of the widest angle between the view and the way to something that is used.
const USE_CONE: f32 = 0.7;

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// On a fresh press, uses the button or door that is most nearly ahead. Walls do not matter.
    #[inline]
    pub(in crate::goldsrc) fn try_use(&mut self) {
        let was_held = std::mem::replace(&mut self.player.use_held, self.command.using);
        if self.command.using && !was_held && self.player.health > 0 {
            self.use_what_is_ahead();
        }
    }

    #[inline(never)]
    fn use_what_is_ahead(&mut self) {
        let Some(slot) = self.find_usable() else {
            return;
        };
        let entity = self.scene.entities.roster[slot].source;
        if self.stage(Use { entity }).is_none() {
            return;
        }
        let entities = &mut self.scene.entities;
        entities.scratch.now = entities.scratch.command_time as f32;
        if let Class::Button(button) = &entities.roster[slot].class {
            self.report_press(slot, button);
        }
        self.fire(slot, Firing::toggle(Activator::Player, None));
    }

    fn find_usable(&self) -> Option<Slot> {
        let (entities, origin) = (&self.scene.entities, self.player.origin);
        let eyes = origin.with_z(origin.z + self.player.eye_height);
        let forward = Axes::new(self.player.pitch, self.player.yaw).forward;
        let (mut best, mut best_aim) = (None, USE_CONE);
        for &slot in &entities.roster.usable {
            let reach = Bounds::from(entities.reach(slot));
            let gap = (reach.min - origin).max(origin - reach.max).max(Vec3::ZERO);
            if gap.length_squared() > USE_RANGE * USE_RANGE || !entities[slot].is_present() {
                continue;
            }
            let way = (reach.min + entities.roster[slot].size() * 0.5) - eyes;
            let aim = (way / way.length()).dot(forward);
            if aim > best_aim {
                (best, best_aim) = (Some(slot), aim);
            }
        }
        best
    }
}
