//! Weapons, ammo, armor, health and powerups that lie about.

use glam::vec3;

use super::Kind;
use super::keys::Keys;
use crate::quake3::game::Game;
use crate::quake3::health::{FULL_HEALTH, PICKUP_LIMIT};
use crate::quake3::player::INFINITE_AMMO;
use crate::quake3::{Player, Quake3, Settings, autoswitch};
use crate::stage::ItemReach;
use crate::{Contents, Event, EventKind, Hooks, Rules, Weapon};

/// Where a player's origin must be, from an item's, to take it. It is lopsided in x.
const REACH: ItemReach = ItemReach {
    low: vec3(-50.0, -36.0, -36.0),
    high: vec3(44.0, 36.0, 36.0),
};

/// What an item holds.
#[derive(Clone, Copy, Debug)]
pub enum Loot {
    Weapon(Weapon),
    Ammo(Weapon),
    Armor,
    Health {
        most: i32,
    },
    /// So many seconds of the powerup whose end time this finds.
    Powerup(fn(&mut Player) -> &mut i32),
}

const HEALING: Loot = Loot::Health { most: FULL_HEALTH };
const BONUS_HEALTH: Loot = Loot::Health { most: PICKUP_LIMIT };

/// Every class of item, with what it holds and how much.
pub const CLASSES: &[(&str, Loot, i32)] = &[
    ("weapon_gauntlet", Loot::Weapon(Weapon::Gauntlet), 0),
    ("weapon_machinegun", Loot::Weapon(Weapon::Machinegun), 40),
    ("weapon_shotgun", Loot::Weapon(Weapon::Shotgun), 10),
    ("weapon_grenadelauncher", Loot::Weapon(Weapon::Grenade), 10),
    ("weapon_rocketlauncher", Loot::Weapon(Weapon::Rocket), 10),
    ("weapon_lightning", Loot::Weapon(Weapon::Lightning), 100),
    ("weapon_railgun", Loot::Weapon(Weapon::Railgun), 10),
    ("weapon_plasmagun", Loot::Weapon(Weapon::Plasma), 50),
    ("weapon_bfg", Loot::Weapon(Weapon::Bfg), 20),
    ("weapon_grapplinghook", Loot::Weapon(Weapon::Grapple), 0),
    ("ammo_bullets", Loot::Ammo(Weapon::Machinegun), 50),
    ("ammo_shells", Loot::Ammo(Weapon::Shotgun), 10),
    ("ammo_grenades", Loot::Ammo(Weapon::Grenade), 5),
    ("ammo_rockets", Loot::Ammo(Weapon::Rocket), 5),
    ("ammo_lightning", Loot::Ammo(Weapon::Lightning), 60),
    ("ammo_slugs", Loot::Ammo(Weapon::Railgun), 10),
    ("ammo_cells", Loot::Ammo(Weapon::Plasma), 30),
    ("ammo_bfg", Loot::Ammo(Weapon::Bfg), 15),
    ("item_armor_shard", Loot::Armor, 5),
    ("item_armor_combat", Loot::Armor, 50),
    ("item_armor_body", Loot::Armor, 100),
    ("item_health_small", BONUS_HEALTH, 5),
    ("item_health", HEALING, 25),
    ("item_health_large", HEALING, 50),
    ("item_health_mega", BONUS_HEALTH, 100),
    ("item_quad", Loot::Powerup(|it| &mut it.quad_until), 30),
    ("item_haste", Loot::Powerup(|it| &mut it.haste_until), 30),
    ("item_enviro", Loot::Powerup(|it| &mut it.suit_until), 30),
    ("item_regen", Loot::Powerup(|it| &mut it.regen_until), 30),
    ("item_invis", Loot::Powerup(|it| &mut it.invis_until), 30),
    ("item_flight", Loot::Powerup(|it| &mut it.flight_until), 60),
];

#[derive(Debug)]
pub struct Item {
    class: &'static str,
    pub loot: Loot,
    amount: i32,
    /// The seconds until it is back. With 0 or less it stays away.
    return_s: i32,
    /// How far that may be off either way.
    random_s: f32,
}

impl Item {
    /// The item that an entity is, if it is one.
    pub fn new(keys: Keys, settings: &Settings) -> Option<Self> {
        let &(class, loot, usual) = CLASSES.iter().find(|item| item.0 == keys.0.class())?;
        let count = keys.whole("count").filter(|&count| count != 0);
        let usual_return_s = match loot {
            Loot::Weapon(_) => settings.weapon_respawn_s,
            Loot::Ammo(_) => 40,
            Loot::Armor => 25,
            Loot::Health { .. } => 35,
            Loot::Powerup(_) => 120,
        };
        Some(Self {
            class,
            loot,
            amount: count
                .filter(|_| !matches!(loot, Loot::Armor))
                .unwrap_or(usual),
            return_s: keys.number_or("wait", usual_return_s as f32) as i32,
            random_s: keys.number_or("random", 0.0),
        })
    }

    fn can_be_taken_by(&self, player: &Player) -> bool {
        match self.loot {
            Loot::Weapon(_) | Loot::Powerup(_) => true,
            Loot::Ammo(weapon) => player.ammo_for(weapon) < PICKUP_LIMIT,
            Loot::Armor => player.armor < PICKUP_LIMIT,
            Loot::Health { most } => player.health < most,
        }
    }

    fn give_to(&self, player: &mut Player, now: i32) {
        let topped_up = |held: i32, most: i32| held.saturating_add(self.amount).min(most);
        match self.loot {
            Loot::Weapon(Weapon::Grapple) => player.give(Weapon::Grapple, INFINITE_AMMO),
            Loot::Weapon(weapon) => {
                let ammo = match player.ammo_for(weapon) {
                    held if self.amount < 0 => held,
                    held => held.saturating_add(1).max(self.amount),
                };
                player.give(weapon, ammo.min(PICKUP_LIMIT));
            }
            Loot::Ammo(weapon) => {
                player.set_ammo(weapon, topped_up(player.ammo_for(weapon), PICKUP_LIMIT));
            }
            Loot::Armor => player.armor = topped_up(player.armor, PICKUP_LIMIT),
            Loot::Health { most } => player.health = topped_up(player.health, most),
            Loot::Powerup(end_time) => {
                let until = end_time(player);
                let from = if *until == 0 {
                    now - now % 1000
                } else {
                    *until
                };
                *until = from.saturating_add(self.amount.saturating_mul(1000));
            }
        }
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    pub(super) fn reaches_item(&mut self, who: usize, body: usize) -> bool {
        let Some(reach) = self.context(who).stage(REACH) else {
            return false;
        };
        let offset = self.player(who).origin - self.state.bodies[body].origin;
        offset.cmpge(reach.low).all() && offset.cmple(reach.high).all()
    }

    /// Lets a player take an item, if it is of any use.
    pub(super) fn try_pickup(&mut self, entity: usize, item: &Item, who: usize, depth: usize) {
        let (now, settings) = (self.now(), self.settings);
        let player = self.player(who);
        if player.is_dead() || !item.can_be_taken_by(player) {
            return;
        }
        let (weapon, switch) = match item.loot {
            Loot::Weapon(weapon) => (weapon, autoswitch::on_pickup(player, weapon, settings)),
            Loot::Ammo(weapon) => (weapon, None),
            _ => (Weapon::None, None),
        };
        item.give_to(player, now);
        let event = Event::new(EventKind::Pickup).with_weapon(weapon);
        self.emit(who, event.with_label(item.class));
        if let Some(event) = switch {
            self.emit(who, event);
        }
        if matches!(item.loot, Loot::Powerup(_)) {
            self.spawn_effect();
        }
        self.fire_targets(entity, Some(who), depth);
        self.hide_item(entity, item);
    }

    /// Hands over those of the targets that are items. They do not come back by themselves.
    pub(super) fn give_items(&mut self, targets: &[usize], who: usize, depth: usize) {
        for &target in targets {
            if let Kind::Item(item) = &self.layout.entities[target].kind
                && self.entity(target).is_some()
                && self.check_chain_limit(depth + 1)
            {
                self.try_pickup(target, item, who, depth + 1);
                self.change_entity(target, |state| state.due = None);
                self.state.bodies[self.layout.body_of(target)].unlink();
            }
        }
    }

    fn hide_item(&mut self, entity: usize, item: &Item) {
        let body = self.layout.body_of(entity);
        self.state.bodies[body].contents = Contents::empty();
        let mut return_s = item.return_s;
        if item.random_s != 0.0 && return_s != -1 {
            let stray = self.state.random.spread() * item.random_s;
            return_s = ((return_s as f32 + stray) as i32).max(1);
        }
        let due = self.now().saturating_add(return_s.saturating_mul(1000));
        self.change_entity(entity, |state| state.due = (return_s > 0).then_some(due));
    }

    pub(super) fn show_item(&mut self, entity: usize) {
        let body = self.layout.body_of(entity);
        self.state.bodies[body].contents = Contents::TRIGGER;
        self.state.bodies.link(body);
        self.change_entity(entity, |state| state.due = None);
    }
}
