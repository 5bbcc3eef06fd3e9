//! What all movers share: a clock of their own, and trips at a steady speed.

use super::prelude::*;
use super::state::MAX_ANGLE;

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// A mover's turn. It moves no farther than to its next action, so the rest of a frame in which
    /// one falls is lost.
    pub(super) fn run_mover(&mut self, slot: Slot, length: f64) {
        let status = &mut self.scene.entities[slot];
        let (before, due) = (status.clock, status.due);
        let seconds = if f64::from(due) < f64::from(before) + length {
            (due - before).max(0.0)
        } else {
            length as f32
        };
        status.clock += seconds;
        if seconds != 0.0 && status.velocity != Vec3::ZERO {
            self.step(slot, seconds);
        }
        self.unwind(slot);
        let status = &mut self.scene.entities[slot];
        if due > before && due <= status.clock && status.is_present() {
            status.due = 0.0;
            self.scene.entities.read_level_clock();
            self.act(slot);
        }
    }

    /// Takes whole tens of turns out of a turning mover's angles.
    fn unwind(&mut self, slot: Slot) {
        if !self.scene.entities.roster[slot].class.turns() {
            return;
        }
        let angles = &mut self.scene.entities[slot].position;
        if angles.abs().max_element() > MAX_ANGLE {
            let is_beyond = angles.abs().cmpgt(Vec3::splat(MAX_ANGLE));
            *angles = Vec3::select(is_beyond, angles.map(|it| it % MAX_ANGLE), *angles);
            self.scene.refresh(slot);
        }
    }

    /// Does what comes next in a mover's phase.
    pub(super) fn act(&mut self, slot: Slot) {
        self.nested(|this| match &this.scene.entities.roster[slot].class {
            Class::Door(door) => this.run_door(slot, door),
            Class::Button(button) => this.run_button(slot, button),
            Class::Plat(plat) => this.run_plat(slot, plat),
            Class::Train(_) => this.run_train(slot),
            Class::Rotating(rotating) => this.run_rotating(slot, rotating),
            _ => {}
        });
    }

    /// Starts a trip to a position, and acts on arriving. That is at once if it is there already.
    pub(super) fn set_out(&mut self, slot: Slot, phase: Phase, goal: Vec3, speed: f32) {
        let entities = &mut self.scene.entities;
        entities[slot].phase = phase;
        if goal == entities[slot].position {
            return self.act(slot);
        }
        let way = goal - entities[slot].position;
        let seconds = way.length() / speed;
        entities[slot].velocity = if entities.roster[slot].class.turns() {
            way / seconds
        } else {
            way * (1.0 / seconds)
        };
        entities.set_due_in(slot, seconds);
        self.report_movement(slot);
    }

    /// Ends a trip exactly at its goal, without shifting the player.
    pub(super) fn arrive(&mut self, slot: Slot, phase: Phase, goal: Vec3) {
        let status = &mut self.scene.entities[slot];
        (status.position, status.velocity) = (goal, Vec3::ZERO);
        (status.phase, status.due) = (phase, 0.0);
        if self.scene.entities.roster[slot].class.turns() {
            self.scene.refresh(slot);
        } else {
            self.scene.place(slot);
        }
    }

    /// A mover's response to a player whom it cannot shove.
    pub(super) fn block(&mut self, slot: Slot) {
        self.emit(self.event_of(slot, EventKind::Blocked));
        match &self.scene.entities.roster[slot].class {
            Class::Door(door) => self.block_door(slot, door),
            Class::Plat(plat) => self.block_plat(slot, plat),
            Class::Train(train) => self.block_train(slot, train),
            Class::Rotating(rotating) => self.hurt(rotating.damage, Cause::Crush),
            _ => {}
        }
    }

    pub(super) fn report_movement(&mut self, slot: Slot) {
        let velocity = self.scene.entities[slot].velocity;
        self.emit(self.event_of(slot, EventKind::Mover).with_vector(velocity));
    }

    /// An event whose amount is a mover's number.
    pub(super) fn event_of(&self, slot: Slot, kind: EventKind) -> Event {
        Event::new(kind).with_amount(self.scene.entities.roster[slot].number() as f32)
    }
}
