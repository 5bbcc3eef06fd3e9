//! `func_breakable`. There are no weapons, so one breaks only when it is fired or run into.

use super::classes::Draft;
use super::prelude::*;
use super::pushing::Figure;
use super::roster::Role;

/// The `material` that never breaks.
const UNBREAKABLE: i32 = 7;
/// The damage of a touch for each unit a second of speed, and the player's share of it.
const DAMAGE_PER_SPEED: f32 = 0.01;
const PLAYER_SHARE: f32 = 0.25;
/// A player within this height above it loses the ground when it breaks, in units.
const FOOTING: f32 = 8.0;

/// Flags.
const ONLY_WHEN_FIRED: i32 = 1;
const ON_TOUCH: i32 = 2;

#[derive(Clone, Debug)]
pub struct Breakable {
    health: f32,
    can_break: bool,
    breaks_on_touch: bool,
}

impl Breakable {
    pub fn read(draft: &mut Draft) -> Class {
        draft.read_firing();
        let keys = draft.keys;
        draft.entity.role = Some(Role::Solid);
        draft.entity.angles = keys.angles().with_y(0.0);
        let can_break = keys.whole("material") != UNBREAKABLE;
        Class::Breakable(Self {
            health: keys.number("health"),
            can_break,
            breaks_on_touch: keys.has_flag(ON_TOUCH) && !keys.has_flag(ONLY_WHEN_FIRED),
        })
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    pub(super) fn touch_breakable(&mut self, slot: Slot, breakable: &Breakable, velocity: Vec3) {
        let damage = velocity.length() * DAMAGE_PER_SPEED;
        let is_whole = breakable.can_break && self.scene.entities[slot].is_on;
        if is_whole && breakable.breaks_on_touch && damage >= breakable.health {
            self.shatter(slot, breakable);
            self.hurt(damage * PLAYER_SHARE, Cause::Crush);
        }
    }

    /// Whoever has just landed on it loses the ground, and so takes no fall damage.
    pub(super) fn shatter(&mut self, slot: Slot, breakable: &Breakable) {
        let entities = &mut self.scene.entities;
        if !breakable.can_break || !entities[slot].is_on {
            return;
        }
        entities[slot].is_on = false;
        let Bounds { min, max } = entities.reach(slot).into();
        let above = Bounds::new(min.with_z(max.z), max.with_z(max.z + FOOTING));
        let figure = match entities.scratch.is_in_frame {
            true => self.figure_in_frame(),
            false => Figure::of(self.player),
        };
        if figure.reach(self.player.origin).meets(&above.into()) {
            self.player.on_ground = false;
        }
        self.scene.refresh(slot);
        self.fire_targets(slot, Activator::Nobody);
    }
}
