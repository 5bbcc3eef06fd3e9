//! The weapon in hand: its wait, switching, and the pull of the trigger.

use super::stats;
use crate::quake3::autoswitch::can_be_raised;
use crate::quake3::game::PlayerContext;
use crate::quake3::movement::{Move, PendingEvent};
use crate::quake3::player::INFINITE_AMMO;
use crate::quake3::{HASTE_FACTOR, Quake3, WeaponState};
use crate::stage::{WeaponAction, WeaponTiming};
use crate::{Event, EventKind, Hooks, Rules, Weapon};

impl<R: Rules<Quake3>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    #[inline]
    pub fn handle_weapon(&mut self, msec: i32, this_move: &mut Move) {
        let player = &mut *self.player;
        if player.just_spawned {
            return;
        }
        if player.is_dead() {
            player.weapon = Weapon::None;
            return player.load_weapon();
        }
        player.load_weapon();
        if player.weapon_ms > 0 {
            player.weapon_ms = player.weapon_ms.saturating_sub(msec);
        }
        if self.wants_another_weapon() {
            self.drop_weapon(this_move);
        }
        if self.player.weapon_ms > 0 {
            return;
        }
        let misses = self.player.weapon == Weapon::Gauntlet && !this_move.gauntlet_struck;
        match self.player.weapon_state {
            WeaponState::Dropping => self.raise_weapon(),
            WeaponState::Raising => {
                self.player.weapon_state = WeaponState::Ready;
                self.report_weapon(EventKind::WeaponReady);
            }
            _ if self.command.attack && !misses => self.pull_trigger(this_move),
            _ => (self.player.weapon_state, self.player.weapon_ms) = (WeaponState::Ready, 0),
        }
    }

    #[inline]
    fn wants_another_weapon(&self) -> bool {
        let (player, wanted) = (&*self.player, self.command.select);
        let is_busy = match player.weapon_state {
            WeaponState::Dropping => true,
            WeaponState::Firing => player.weapon_ms > 0,
            WeaponState::Ready | WeaponState::Raising => false,
        };
        wanted != player.weapon
            && player.owns(wanted)
            && !is_busy
            && can_be_raised(wanted, self.settings)
    }

    fn drop_weapon(&mut self, this_move: &mut Move) {
        self.player.weapon_state = WeaponState::Dropping;
        this_move.queue(PendingEvent::Cosmetic);
        self.report_weapon(EventKind::WeaponDrop);
        self.wait(WeaponAction::Drop, self.settings.drop_ms);
    }

    /// Brings up the weapon that is wanted by now, which need not be the one that began the switch.
    fn raise_weapon(&mut self) {
        let (player, wanted) = (&mut *self.player, self.command.select);
        player.weapon = if player.owns(wanted) {
            wanted
        } else {
            Weapon::None
        };
        player.load_weapon();
        player.weapon_state = WeaponState::Raising;
        self.report_weapon(EventKind::WeaponRaise);
        self.wait(WeaponAction::Raise, self.settings.raise_ms);
    }

    fn pull_trigger(&mut self, this_move: &mut Move) {
        let player = &mut *self.player;
        player.weapon_state = WeaponState::Firing;
        if player.ammo == 0 {
            this_move.queue(PendingEvent::Empty);
            self.report_weapon(EventKind::Empty);
            return self.wait(WeaponAction::Empty, self.settings.empty_ms);
        }
        if player.ammo != INFINITE_AMMO {
            player.ammo = player.ammo.saturating_sub(1);
        }
        this_move.queue(PendingEvent::Shot);
        let cooldown_ms = match (stats(player.weapon).cooldown_ms, player.haste_until) {
            (cooldown_ms, 0) => cooldown_ms,
            (cooldown_ms, _) => (cooldown_ms as f32 / HASTE_FACTOR) as i32,
        };
        self.wait(WeaponAction::Shot, cooldown_ms);
    }

    /// Adds to what is left of the last wait, so held plasma fires every 13 and 12 ticks in turn.
    fn wait(&mut self, action: WeaponAction, wait_ms: i32) {
        if let Some(timing) = self.stage(WeaponTiming { action, wait_ms }) {
            self.player.weapon_ms = self.player.weapon_ms.saturating_add(timing.wait_ms);
        }
    }

    fn report_weapon(&mut self, kind: EventKind) {
        self.emit(Event::new(kind).with_weapon(self.player.weapon));
    }
}
