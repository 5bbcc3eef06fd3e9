//! Weapons, ammo, armor, health and powerups that lie about.

use glam::vec3;

use super::Kind;
use super::keys::Keys;
use crate::quake3::game::Game;
use crate::quake3::player::ENDLESS;
use crate::quake3::vitals::{FULL_HEALTH, MOST_GATHERED};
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
pub enum Gift {
    Weapon(Weapon),
    Ammo(Weapon),
    Armor,
    Health {
        most: i32,
    },
    /// So many seconds of the powerup whose end time this finds.
    Powerup(fn(&mut Player) -> &mut i32),
}

const HEALING: Gift = Gift::Health { most: FULL_HEALTH };
const BONUS_HEALTH: Gift = Gift::Health {
    most: MOST_GATHERED,
};

/// Every class of item, with what it holds and how much.
pub const CLASSES: &[(&str, Gift, i32)] = &[
    ("weapon_gauntlet", Gift::Weapon(Weapon::Gauntlet), 0),
    ("weapon_machinegun", Gift::Weapon(Weapon::Machinegun), 40),
    ("weapon_shotgun", Gift::Weapon(Weapon::Shotgun), 10),
    ("weapon_grenadelauncher", Gift::Weapon(Weapon::Grenade), 10),
    ("weapon_rocketlauncher", Gift::Weapon(Weapon::Rocket), 10),
    ("weapon_lightning", Gift::Weapon(Weapon::Lightning), 100),
    ("weapon_railgun", Gift::Weapon(Weapon::Railgun), 10),
    ("weapon_plasmagun", Gift::Weapon(Weapon::Plasma), 50),
    ("weapon_bfg", Gift::Weapon(Weapon::Bfg), 20),
    ("weapon_grapplinghook", Gift::Weapon(Weapon::Grapple), 0),
    ("ammo_bullets", Gift::Ammo(Weapon::Machinegun), 50),
    ("ammo_shells", Gift::Ammo(Weapon::Shotgun), 10),
    ("ammo_grenades", Gift::Ammo(Weapon::Grenade), 5),
    ("ammo_rockets", Gift::Ammo(Weapon::Rocket), 5),
    ("ammo_lightning", Gift::Ammo(Weapon::Lightning), 60),
    ("ammo_slugs", Gift::Ammo(Weapon::Railgun), 10),
    ("ammo_cells", Gift::Ammo(Weapon::Plasma), 30),
    ("ammo_bfg", Gift::Ammo(Weapon::Bfg), 15),
    ("item_armor_shard", Gift::Armor, 5),
    ("item_armor_combat", Gift::Armor, 50),
    ("item_armor_body", Gift::Armor, 100),
    ("item_health_small", BONUS_HEALTH, 5),
    ("item_health", HEALING, 25),
    ("item_health_large", HEALING, 50),
    ("item_health_mega", BONUS_HEALTH, 100),
    ("item_quad", Gift::Powerup(|it| &mut it.quad_until), 30),
    ("item_haste", Gift::Powerup(|it| &mut it.haste_until), 30),
    ("item_enviro", Gift::Powerup(|it| &mut it.suit_until), 30),
    ("item_regen", Gift::Powerup(|it| &mut it.regen_until), 30),
    ("item_invis", Gift::Powerup(|it| &mut it.invis_until), 30),
    ("item_flight", Gift::Powerup(|it| &mut it.flight_until), 60),
];

#[derive(Debug)]
pub struct Item {
    class: &'static str,
    pub gift: Gift,
    amount: i32,
    /// The seconds until it is back. With 0 or less it stays away.
    return_s: i32,
    /// How far that may be off either way.
    random_s: f32,
}

impl Item {
    /// The item that an entity is, if it is one.
    pub fn new(keys: Keys, settings: &Settings) -> Option<Self> {
        let &(class, gift, usual) = CLASSES.iter().find(|item| item.0 == keys.0.class())?;
        let count = keys.whole("count").filter(|&count| count != 0);
        let usual_return_s = match gift {
            Gift::Weapon(_) => settings.weapon_respawn_s,
            Gift::Ammo(_) => 40,
            Gift::Armor => 25,
            Gift::Health { .. } => 35,
            Gift::Powerup(_) => 120,
        };
        Some(Self {
            class,
            gift,
            amount: count
                .filter(|_| !matches!(gift, Gift::Armor))
                .unwrap_or(usual),
            return_s: keys.number_or("wait", usual_return_s as f32) as i32,
            random_s: keys.number_or("random", 0.0),
        })
    }

    fn is_of_use_to(&self, player: &Player) -> bool {
        match self.gift {
            Gift::Weapon(_) | Gift::Powerup(_) => true,
            Gift::Ammo(weapon) => player.ammo_for(weapon) < MOST_GATHERED,
            Gift::Armor => player.armor < MOST_GATHERED,
            Gift::Health { most } => player.health < most,
        }
    }

    fn hand_to(&self, player: &mut Player, now: i32) {
        let topped_up = |held: i32, most: i32| held.saturating_add(self.amount).min(most);
        match self.gift {
            Gift::Weapon(Weapon::Grapple) => player.give(Weapon::Grapple, ENDLESS),
            Gift::Weapon(weapon) => {
                let ammo = match player.ammo_for(weapon) {
                    held if self.amount < 0 => held,
                    held => held.saturating_add(1).max(self.amount),
                };
                player.give(weapon, ammo.min(MOST_GATHERED));
            }
            Gift::Ammo(weapon) => {
                player.set_ammo(weapon, topped_up(player.ammo_for(weapon), MOST_GATHERED));
            }
            Gift::Armor => player.armor = topped_up(player.armor, MOST_GATHERED),
            Gift::Health { most } => player.health = topped_up(player.health, most),
            Gift::Powerup(end_time) => {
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
        let Some(reach) = self.pawn(who).stage(REACH) else {
            return false;
        };
        let offset = self.player(who).origin - self.state.bodies[body].origin;
        offset.cmpge(reach.low).all() && offset.cmple(reach.high).all()
    }

    /// Lets a player take an item, if it is of any use.
    pub(super) fn offer(&mut self, thing: usize, item: &Item, who: usize, depth: usize) {
        let (now, settings) = (self.now(), self.settings);
        let player = self.player(who);
        if player.is_dead() || !item.is_of_use_to(player) {
            return;
        }
        let (weapon, switch) = match item.gift {
            Gift::Weapon(weapon) => (weapon, autoswitch::on_pickup(player, weapon, settings)),
            Gift::Ammo(weapon) => (weapon, None),
            _ => (Weapon::None, None),
        };
        item.hand_to(player, now);
        let event = Event::new(EventKind::Pickup).with_weapon(weapon);
        self.emit(who, event.with_label(item.class));
        if let Some(event) = switch {
            self.emit(who, event);
        }
        if matches!(item.gift, Gift::Powerup(_)) {
            self.show_effect();
        }
        self.fire_targets(thing, Some(who), depth);
        self.hide_item(thing, item);
    }

    /// Hands over those of the targets that are items. They do not come back by themselves.
    pub(super) fn give_items(&mut self, targets: &[usize], who: usize, depth: usize) {
        for &target in targets {
            if let Kind::Item(item) = &self.layout.things[target].kind
                && self.thing(target).is_some()
                && self.may_go_on(depth + 1)
            {
                self.offer(target, item, who, depth + 1);
                self.change_thing(target, |state| state.due = None);
                self.state.bodies[self.layout.body_of(target)].unlink();
            }
        }
    }

    fn hide_item(&mut self, thing: usize, item: &Item) {
        let body = self.layout.body_of(thing);
        self.state.bodies[body].contents = Contents::empty();
        let mut return_s = item.return_s;
        if item.random_s != 0.0 && return_s != -1 {
            let stray = self.state.random.spread() * item.random_s;
            return_s = ((return_s as f32 + stray) as i32).max(1);
        }
        let due = self.now().saturating_add(return_s.saturating_mul(1000));
        self.change_thing(thing, |state| state.due = (return_s > 0).then_some(due));
    }

    pub(super) fn show_item(&mut self, thing: usize) {
        let body = self.layout.body_of(thing);
        self.state.bodies[body].contents = Contents::TRIGGER;
        self.state.bodies.link(body);
        self.change_thing(thing, |state| state.due = None);
    }
}
