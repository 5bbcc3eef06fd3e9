//! `target_init`, which puts a player's equipment back to a known state.

use crate::Weapon;
use crate::quake3::Player;
use crate::quake3::entities::keys::Keys;
use crate::quake3::player::INFINITE_AMMO;
use crate::quake3::respawn::{SPAWN_BULLETS, SPAWN_HEALTH};

// The bits of `spawnflags`.
const KEEPS_ARMOR: i32 = 1;
const KEEPS_HEALTH: i32 = 2;
const KEEPS_WEAPONS: i32 = 4;
const KEEPS_POWERUPS: i32 = 8;
const KEEPS_HOLDABLE: i32 = 16;
const NO_MACHINEGUN: i32 = 32;

#[derive(Debug)]
pub struct Init {
    flags: i32,
}

impl Init {
    pub fn new(keys: Keys) -> Self {
        let flags = keys.whole_or("spawnflags", 0);
        Self { flags }
    }

    /// The weapon in hand stays there, even if it is no longer owned.
    pub fn apply(&self, player: &mut Player) {
        let lacks = |flag| self.flags & flag == 0;
        if lacks(KEEPS_ARMOR) {
            player.armor = 0;
        }
        if lacks(KEEPS_HEALTH) {
            player.health = SPAWN_HEALTH;
        }
        if lacks(KEEPS_WEAPONS) {
            player.lose_weapons();
            player.give(Weapon::Gauntlet, INFINITE_AMMO);
            if lacks(NO_MACHINEGUN) {
                player.give(Weapon::Machinegun, SPAWN_BULLETS);
            }
        }
        if lacks(KEEPS_POWERUPS) {
            player.lose_powerups();
        }
        if lacks(KEEPS_HOLDABLE) {
            player.has_holdable = false;
        }
    }
}
