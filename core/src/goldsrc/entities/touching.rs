//! Which entities the player touches, and in what order.

use super::nearby::Body;
use super::prelude::*;
use super::pushing::Figure;
use super::triggers::Trigger;
use crate::goldsrc::scene::Scene;
use crate::stage::{NO_ENTITY, Stage, Touch};

impl Scene<'_> {
    /// Notes that the move has met a body, at a velocity. Only the first time counts.
    #[inline]
    pub fn note(&mut self, body: Option<Slot>, velocity: Vec3) {
        let noted = &mut self.nearby.noted;
        if let Some(slot) = body
            && noted.iter().all(|&(other, _)| other != slot)
        {
            noted.push((slot, velocity));
        }
    }

    /// The velocity at which a body carries whoever stands on it, if it is a conveyor that does.
    #[inline]
    pub fn conveyor_velocity(&self, slot: Slot) -> Option<Vec3> {
        match self.entities.roster[slot].class {
            Class::Conveyor(Some(velocity)) if self.entities[slot].is_reversed => Some(-velocity),
            Class::Conveyor(velocity) => velocity,
            _ => None,
        }
    }

    /// A body's velocity, if it is a train.
    pub fn train_velocity(&self, slot: Slot) -> Option<Vec3> {
        let is_train = matches!(self.entities.roster[slot].class, Class::Train(_));
        is_train.then(|| self.entities[slot].velocity)
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Touches the triggers where the move has ended, and then the bodies that it met.
    #[inline]
    pub(in crate::goldsrc) fn touch_after_move(&mut self) {
        if self.scene.entities.roster.is_lively || self.hooks.stages().contains(Stage::Touch) {
            self.touch_triggers(Figure::of(self.player));
            for index in 0..self.scene.nearby.noted.len() {
                let (slot, velocity) = self.scene.nearby.noted[index];
                self.touch_solid(slot, velocity);
            }
        }
        self.scene.nearby.noted.clear();
    }

    pub(super) fn touch_triggers_in_frame(&mut self) {
        if self.scene.entities.scratch.has_player {
            self.touch_triggers(self.figure_in_frame());
        }
    }

    /// Each test is from where the player is by then, so a teleporter changes what later ones see.
    fn touch_triggers(&mut self, figure: Figure) {
        let mut last = None;
        // A trigger that is switched goes to the back, so without a bound two could take turns forever.
        for _ in self.scene.entities.roster.slots() {
            let reach = figure.reach(self.player.origin);
            self.scene.gather(reach);
            let Some(body) = self.next_body(&self.scene.nearby.triggers, reach, last) else {
                return;
            };
            last = Some(body.slot);
            self.try_trigger(figure, &body);
        }
    }

    fn try_trigger(&mut self, figure: Figure, body: &Body) {
        let Class::Trigger(trigger) = &self.scene.entities.roster[body.slot].class else {
            return;
        };
        let is_box = matches!(trigger, Trigger::Plat(_));
        if is_box || figure.is_in(self.scene.world, Some(body), self.player.origin) {
            self.scene.entities.read_level_clock();
            if self.scene.entities[body.slot].is_present() && self.offer_touch(body.slot) {
                self.touch_trigger(body.slot, trigger);
            }
        }
    }

    /// Runs the `touch` stage, and returns whether the entity is to respond.
    #[inline(always)]
    fn offer_touch(&mut self, slot: Slot) -> bool {
        let entity = self.scene.entities.roster[slot].source;
        entity == NO_ENTITY || self.stage(Touch { entity }).is_some()
    }

    /// Touches a solid body that was met at a velocity.
    pub(super) fn touch_solid(&mut self, slot: Slot, velocity: Vec3) {
        self.scene.entities.read_level_clock();
        if !self.scene.entities[slot].is_present() || !self.offer_touch(slot) {
            return;
        }
        match &self.scene.entities.roster[slot].class {
            Class::Door(door) => self.touch_door(slot, door),
            Class::Button(button) => self.touch_button(slot, button),
            Class::Breakable(breakable) => self.touch_breakable(slot, breakable, velocity),
            _ => {}
        }
    }
}
