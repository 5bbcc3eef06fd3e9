//! Weapons, ammo, armor, health and powerups that lie about.

use glam::{Vec3, vec3};

use super::defrag::NEVER;
use super::keys::Keys;
use super::kind::Kind;
use super::{Activator, Delay};
use crate::quake3::game::Game;
use crate::quake3::health::{FULL_HEALTH, PICKUP_LIMIT};
use crate::quake3::player::INFINITE_AMMO;
use crate::quake3::{Player, Quake3, Settings, autoswitch};
use crate::stage::ItemReach;
use crate::{Bounds, Contents, Event, EventKind, Hooks, Rules, Weapon};

/// Where a player's origin must be, from an item's, to take it. It is lopsided in x.
const REACH: ItemReach = ItemReach {
    low: vec3(-50.0, -36.0, -36.0),
    high: vec3(44.0, 36.0, 36.0),
};

/// An item's box, about its origin.
pub const SHAPE: Bounds = Bounds::new(Vec3::splat(-15.0), Vec3::splat(15.0));

/// When the base game's powerups first appear.
const FIRST_POWERUP: Delay = Delay {
    wait: 45.0,
    random: 15.0,
};

/// The `wait` of an item that is gone once it is taken.
const NO_RETURN: i32 = -1;

/// The bit of `spawnflags` for an item that hangs in the air.
const SUSPENDED: i32 = 1;

/// What an item holds.
#[derive(Clone, Copy, Debug)]
enum Loot {
    Weapon(Weapon),
    Ammo(Weapon),
    Armor,
    Health {
        most: i32,
    },
    /// So many seconds of the powerup whose end time this finds.
    Powerup(fn(&mut Player) -> &mut i32),
    /// A player carries one at most. Using it is not simulated.
    Holdable,
    /// In free-for-all, nobody can take one.
    Flag,
}

const HEALING: Loot = Loot::Health { most: FULL_HEALTH };
const BONUS_HEALTH: Loot = Loot::Health { most: PICKUP_LIMIT };

#[derive(Debug)]
pub struct ItemClass {
    pub name: &'static str,
    loot: Loot,
    amount: i32,
}

const fn class(name: &'static str, loot: Loot, amount: i32) -> ItemClass {
    ItemClass { name, loot, amount }
}

/// Every class of item, with what it holds and how much.
#[rustfmt::skip]
pub const CLASSES: &[ItemClass] = &[
    class("weapon_gauntlet", Loot::Weapon(Weapon::Gauntlet), 0),
    class("weapon_machinegun", Loot::Weapon(Weapon::Machinegun), 40),
    class("weapon_shotgun", Loot::Weapon(Weapon::Shotgun), 10),
    class("weapon_grenadelauncher", Loot::Weapon(Weapon::Grenade), 10),
    class("weapon_rocketlauncher", Loot::Weapon(Weapon::Rocket), 10),
    class("weapon_lightning", Loot::Weapon(Weapon::Lightning), 100),
    class("weapon_railgun", Loot::Weapon(Weapon::Railgun), 10),
    class("weapon_plasmagun", Loot::Weapon(Weapon::Plasma), 50),
    class("weapon_bfg", Loot::Weapon(Weapon::Bfg), 20),
    class("weapon_grapplinghook", Loot::Weapon(Weapon::Grapple), 0),
    class("ammo_bullets", Loot::Ammo(Weapon::Machinegun), 50),
    class("ammo_shells", Loot::Ammo(Weapon::Shotgun), 10),
    class("ammo_grenades", Loot::Ammo(Weapon::Grenade), 5),
    class("ammo_rockets", Loot::Ammo(Weapon::Rocket), 5),
    class("ammo_lightning", Loot::Ammo(Weapon::Lightning), 60),
    class("ammo_slugs", Loot::Ammo(Weapon::Railgun), 10),
    class("ammo_cells", Loot::Ammo(Weapon::Plasma), 30),
    class("ammo_bfg", Loot::Ammo(Weapon::Bfg), 15),
    class("item_armor_shard", Loot::Armor, 5),
    class("item_armor_combat", Loot::Armor, 50),
    class("item_armor_body", Loot::Armor, 100),
    class("item_health_small", BONUS_HEALTH, 5),
    class("item_health", HEALING, 25),
    class("item_health_large", HEALING, 50),
    class("item_health_mega", BONUS_HEALTH, 100),
    class("item_quad", Loot::Powerup(|it| &mut it.quad_until), 30),
    class("item_haste", Loot::Powerup(|it| &mut it.haste_until), 30),
    class("item_enviro", Loot::Powerup(|it| &mut it.suit_until), 30),
    class("item_regen", Loot::Powerup(|it| &mut it.regen_until), 30),
    class("item_invis", Loot::Powerup(|it| &mut it.invis_until), 30),
    class("item_flight", Loot::Powerup(|it| &mut it.flight_until), 60),
    class("holdable_medkit", Loot::Holdable, 0),
    class("holdable_teleporter", Loot::Holdable, 0),
    class("team_CTF_blueflag", Loot::Flag, 0),
    class("team_CTF_redflag", Loot::Flag, 0),
];

#[derive(Debug)]
pub struct Item {
    class: &'static str,
    loot: Loot,
    amount: i32,
    /// The seconds until it is back. With 0 or less it stays away.
    return_s: i32,
    /// How far that may be off either way.
    random_s: f32,
    is_suspended: bool,
    /// It is absent until it is used.
    pub is_named: bool,
}

impl Item {
    pub fn new(class: &ItemClass, keys: Keys, settings: &Settings) -> Self {
        let loot = class.loot;
        let usual_return_s = match loot {
            Loot::Weapon(_) => settings.weapon_respawn_s,
            Loot::Ammo(_) => 40,
            Loot::Armor => 25,
            Loot::Health { .. } => 35,
            Loot::Holdable | Loot::Flag => 60,
            Loot::Powerup(_) => 120,
        };
        Self {
            class: class.name,
            loot,
            amount: match loot {
                Loot::Armor => class.amount,
                _ => keys.whole_or("count", class.amount),
            },
            return_s: keys.number_or("wait", usual_return_s as f32) as i32,
            random_s: keys.number_or("random", 0.0),
            is_suspended: keys.has_flag(SUSPENDED),
            is_named: keys.0.get("targetname").is_some(),
        }
    }

    fn can_be_taken_by(&self, player: &Player) -> bool {
        match self.loot {
            Loot::Weapon(_) | Loot::Powerup(_) => true,
            Loot::Ammo(weapon) => player.ammo_for(weapon) < PICKUP_LIMIT,
            Loot::Armor => player.armor < PICKUP_LIMIT,
            Loot::Health { most } => player.health < most,
            Loot::Holdable => !player.has_holdable,
            Loot::Flag => false,
        }
    }

    /// A powerup that is not held yet counts from `start_ms`.
    fn give_to(&self, player: &mut Player, start_ms: i32) {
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
                let from = if *until == 0 { start_ms } else { *until };
                *until = from.saturating_add(self.amount.saturating_mul(1000));
            }
            Loot::Holdable => player.has_holdable = true,
            Loot::Flag => {}
        }
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Puts an item into the level. One that starts in solid is removed.
    pub(super) fn place_item(&mut self, entity: usize, item: &Item) {
        if !self.drop_item(entity, item.is_suspended) {
            return self.remove_entity(entity);
        }
        match item.loot {
            // In DeFRaG an item is always there, and each player has a time at which to take it.
            _ if self.settings.defrag => self.show_item(entity),
            _ if item.is_named => self.hide_item(entity),
            Loot::Powerup(_) if self.layout.holds_powerups_back => {
                self.hide_item(entity);
                self.schedule_delay(entity, FIRST_POWERUP);
            }
            _ => self.show_item(entity),
        }
    }

    pub(super) fn touch_item(&mut self, entity: usize, item: &Item, who: usize) {
        let now = self.now();
        if self.settings.defrag && !self.state.times.is_ready(who, entity, now) {
            return;
        }
        let Some(reach) = self.context(who).stage(REACH) else {
            return;
        };
        let offset = self.player(who).origin - self.item_state(entity).position(now);
        if offset.cmpge(reach.low).all()
            && offset.cmple(reach.high).all()
            && self.offer_touch(entity, who)
        {
            self.try_pickup(entity, item, who, 0);
        }
    }

    /// Lets a player take an item, if it is of any use.
    fn try_pickup(&mut self, entity: usize, item: &Item, who: usize, depth: usize) {
        let (now, settings) = (self.now(), self.settings_of(who));
        let player = self.player(who);
        if player.is_dead() || !item.can_be_taken_by(player) {
            return;
        }
        let (weapon, switch) = match item.loot {
            Loot::Weapon(weapon) => (weapon, autoswitch::on_pickup(player, weapon, settings)),
            Loot::Ammo(weapon) => (weapon, None),
            _ => (Weapon::None, None),
        };
        let whole_second = now - now % 1000;
        item.give_to(player, if settings.defrag { now } else { whole_second });
        let event = Event::new(EventKind::Pickup).with_weapon(weapon);
        self.emit(who, event.with_label(item.class));
        if let Some(event) = switch {
            self.emit(who, event);
        }
        if matches!(item.loot, Loot::Powerup(_)) {
            self.spawn_effect();
        }
        self.fire_targets(entity, Some(who), depth);
        self.await_return(entity, item, who);
    }

    /// Keeps an item that was taken away for its time: from everyone, or in DeFRaG from the taker.
    fn await_return(&mut self, entity: usize, item: &Item, taker: usize) {
        let now = self.now();
        let after =
            |wait_s: i32| (wait_s > 0).then(|| now.saturating_add(wait_s.saturating_mul(1000)));
        if self.settings.defrag {
            let ready_at = after(item.return_s).unwrap_or(NEVER);
            return self.state.times.set_ready_at(taker, entity, ready_at);
        }
        let mut return_s = item.return_s;
        if item.random_s != 0.0 && return_s != NO_RETURN {
            let stray = self.state.random.spread() * item.random_s;
            return_s = ((return_s as f32 + stray) as i32).max(1);
        }
        self.hide_item(entity);
        self.set_due(entity, after(return_s));
        // Any other stays linked, so movers go on pushing it.
        if return_s == NO_RETURN {
            self.state.bodies[self.layout.body_of(entity)].unlink();
        }
    }

    /// Hands over those of an entity's targets that are items. They do not come back by themselves.
    pub(super) fn give_items(&mut self, giver: usize, who: usize, depth: usize) {
        for &target in &self.layout.entities[giver].targets {
            if let Kind::Item(item) = self.layout.kind(target)
                && self.entity(target).is_some()
                && self.check_chain_limit(depth + 1)
            {
                self.try_pickup(target, item, who, depth + 1);
                if self.settings.defrag {
                    self.state.times.set_ready_at(who, target, NEVER);
                } else {
                    self.set_due(target, None);
                    self.state.bodies[self.layout.body_of(target)].unlink();
                }
            }
        }
    }

    /// Makes a named item appear: in DeFRaG, only for the player who set it off.
    pub(super) fn use_item(&mut self, entity: usize, activator: Activator) {
        let is_placed = self.entity(entity).is_some_and(|state| !state.is_starting);
        match (self.settings.defrag, activator) {
            (true, Some(who)) => self.state.times.set_ready_at(who, entity, 0),
            (false, _) if is_placed => self.show_item(entity),
            _ => {}
        }
    }

    fn hide_item(&mut self, entity: usize) {
        self.state.bodies[self.layout.body_of(entity)].contents = Contents::empty();
    }

    pub(super) fn show_item(&mut self, entity: usize) {
        let body = self.layout.body_of(entity);
        self.state.bodies[body].contents = Contents::TRIGGER;
        self.state.bodies.link(body);
        self.set_due(entity, None);
    }
}
