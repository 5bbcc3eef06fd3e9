//! The client's choice of weapon. It only fills in later commands that name none.

use super::{Player, Settings};
use crate::{Event, EventKind, Weapon};

/// The weapon that a command asks the server for. One that it names is never overridden.
#[inline]
pub fn resolve(player: &mut Player, named: Weapon) -> Weapon {
    if named == Weapon::None {
        return player.selection;
    }
    if player.owns(named) {
        player.selection = named;
    }
    named
}

/// Selects a weapon that is about to be picked up, if `cg_autoswitch` says so.
pub fn on_pickup(player: &mut Player, weapon: Weapon, settings: &Settings) -> Option<Event> {
    let wanted = match settings.autoswitch {
        0 => false,
        2 if settings.defrag => !player.owns(weapon),
        _ => true,
    };
    if !wanted || weapon == Weapon::Machinegun {
        return None;
    }
    select(player, weapon, settings, "pickup")
}

/// Selects the highest weapon that has ammo, after a click on empty.
pub fn on_empty(player: &mut Player, settings: &Settings) -> Option<Event> {
    let best = Weapon::ALL.iter().copied().rfind(|&weapon| {
        player.owns(weapon) && player.ammo_for(weapon) != 0 && can_be_raised(weapon, settings)
    })?;
    select(player, best, settings, "empty")
}

/// DeFRaG gives the grapple a button of its own, and never switches to it.
#[inline]
pub fn can_be_raised(weapon: Weapon, settings: &Settings) -> bool {
    !(settings.defrag && weapon == Weapon::Grapple)
}

fn select(player: &mut Player, weapon: Weapon, settings: &Settings, why: &str) -> Option<Event> {
    if player.selection == weapon || !can_be_raised(weapon, settings) {
        return None;
    }
    player.selection = weapon;
    let event = Event::new(EventKind::Autoswitch);
    Some(event.with_weapon(weapon).with_label(why))
}
