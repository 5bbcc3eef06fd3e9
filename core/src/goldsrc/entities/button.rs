//! `func_button`.

use super::classes::Draft;
use super::prelude::*;
use super::roster::Role;
use crate::Label;

/// The defaults, in units a second, seconds and units.
const DEFAULT_SPEED: f32 = 40.0;
const DEFAULT_WAIT: f32 = 1.0;
const DEFAULT_LIP: f32 = 4.0;
/// The `wait` of a button that stays in for good.
const STAYS_IN: f32 = -1.0;
/// A button that would move less than this does not move at all, in units.
const MIN_TRAVEL: f32 = 1.0;

/// Flags.
const STAYS_PUT: i32 = 1;
const TOGGLES: i32 = 32;
const TOUCH_ONLY: i32 = 256;

#[derive(Clone, Debug)]
pub struct Button {
    /// Its origin when it is in.
    pressed: Vec3,
    speed: f32,
    /// How long it stays in, in seconds.
    wait: f32,
    /// Its `target` as the map spells it. A kz timer knows its buttons by that.
    label: Label,
    /// It stays in until it is pressed again.
    toggles: bool,
    is_touch_only: bool,
    pub is_usable: bool,
}

impl Button {
    pub fn read(draft: &mut Draft) -> Class {
        draft.entity.role = Some(Role::Solid);
        draft.read_firing();
        draft.read_master();
        let (keys, out) = (draft.keys, draft.entity.origin);
        let pressed = draft.slid_origin(keys.number_or("lip", DEFAULT_LIP));
        let stays_put = keys.has_flag(STAYS_PUT) || (pressed - out).length() < MIN_TRAVEL;
        Class::Button(Self {
            pressed: if stays_put { out } else { pressed },
            speed: keys.number_or("speed", DEFAULT_SPEED),
            wait: keys.number_or("wait", DEFAULT_WAIT),
            label: Label::new(keys.text("target").unwrap_or_default()),
            toggles: keys.has_flag(TOGGLES),
            is_touch_only: keys.has_flag(TOUCH_ONLY),
            is_usable: keys.number("health") <= 0.0,
        })
    }

    fn comes_out_when_pressed(&self) -> bool {
        self.toggles && self.wait != STAYS_IN
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    pub(super) fn touch_button(&mut self, slot: Slot, button: &Button) {
        if !button.is_touch_only || self.scene.entities.is_locked(slot) {
            return;
        }
        match self.scene.entities[slot].phase {
            Phase::AtStart => {
                self.report_press(slot, button);
                self.push_button_in(slot, button, Activator::Player);
            }
            Phase::AtEnd if button.comes_out_when_pressed() => {
                self.report_press(slot, button);
                self.scene.entities[slot].activator = Activator::Player;
                self.fire_targets(slot, Activator::Player);
                self.let_button_out(slot, button);
            }
            _ => {}
        }
    }

    pub(super) fn fire_button(&mut self, slot: Slot, button: &Button, activator: Activator) {
        if button.is_touch_only {
            return;
        }
        match self.scene.entities[slot].phase {
            Phase::AtStart if !self.scene.entities.is_locked(slot) => {
                self.push_button_in(slot, button, activator);
            }
            Phase::AtEnd => {
                self.scene.entities[slot].activator = activator;
                if button.comes_out_when_pressed() {
                    self.let_button_out(slot, button);
                }
            }
            _ => {}
        }
    }

    pub(super) fn report_press(&mut self, slot: Slot, button: &Button) {
        let event = self.event_of(slot, EventKind::Button);
        self.emit(event.with_label(button.label.as_str()));
    }

    fn push_button_in(&mut self, slot: Slot, button: &Button, activator: Activator) {
        self.scene.entities[slot].activator = activator;
        self.set_out(slot, Phase::Outbound, button.pressed, button.speed);
    }

    fn let_button_out(&mut self, slot: Slot, button: &Button) {
        let out = self.scene.entities.roster[slot].origin;
        self.set_out(slot, Phase::Returning, out, button.speed);
    }

    pub(super) fn run_button(&mut self, slot: Slot, button: &Button) {
        let (roster, status) = (self.scene.entities.roster, self.scene.entities[slot]);
        match status.phase {
            // It never counts as in, so nothing brings it out again.
            Phase::Outbound if self.scene.entities.is_locked(slot) => {
                self.arrive(slot, Phase::Outbound, button.pressed);
            }
            Phase::Outbound => {
                self.arrive(slot, Phase::AtEnd, button.pressed);
                if !button.toggles {
                    self.scene.entities.set_due_in(slot, button.wait);
                }
                self.fire_targets(slot, status.activator);
            }
            Phase::Returning => {
                self.arrive(slot, Phase::AtStart, roster[slot].origin);
                if button.toggles {
                    self.fire_targets(slot, status.activator);
                }
                for target in roster.all_named(self.scene.entities[slot].target) {
                    if matches!(roster[target].class, Class::Multisource(_)) {
                        self.fire(target, Firing::toggle(status.activator, Some(slot)));
                    }
                }
            }
            _ => self.let_button_out(slot, button),
        }
    }
}
