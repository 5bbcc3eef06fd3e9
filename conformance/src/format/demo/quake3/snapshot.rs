//! What is kept of a snapshot, which is a quarter of its player's state.

use std::rc::Rc;

use strafekit_core::quake3::WeaponState;
use strafekit_core::{Command, Weapon};

use super::delta::{Field, List, Player};
use super::settings::Physics;
use super::stream::NO_ENTITY;
use crate::format::demo::Frame;
use crate::format::demo::frame::Quake3State;

const JUMP_EVENT: i32 = 14;
/// The entity flag that changes at each teleport.
const TELEPORT_TOGGLE: i32 = 4;
/// DeFRaG's option that turns overbounces off.
const NO_OVERBOUNCE: i32 = 512;
/// The places of two powerups in a player's list.
const QUAD: usize = 1;
const HASTE: usize = 3;

/// The movement flags.
mod flag {
    pub const DUCKED: i32 = 1;
    pub const JUMP_HELD: i32 = 2;
    pub const LANDING: i32 = 32;
    pub const KNOCKBACK: i32 = 64;
    pub const WATER_JUMP: i32 = 256;
    pub const GRAPPLE_PULL: i32 = 2048;
    pub const CPM: i32 = 32768;
}

/// DeFRaG's statistics.
mod statistic {
    pub const TIME_HIGH: usize = 7;
    pub const TIME_LOW: usize = 8;
    pub const JUMP_TIMER: usize = 10;
    pub const DOUBLE_JUMP: usize = 11;
    pub const OPTIONS: usize = 12;
    pub const KEYS: usize = 13;
}

/// The player at one moment, and the settings then.
pub(super) struct Snapshot {
    pub frame: Frame,
    pub physics: Rc<Physics>,
    /// The player's, in milliseconds.
    pub clock: i32,
    /// Which of the server's players it is.
    pub number: i32,
    pub gravity: i32,
    /// With haste, if the tick began with it.
    pub run_speed: i32,
    /// DeFRaG's bits for the keys that are down.
    pub keys: i32,
    /// DeFRaG's bits for its options and its timer.
    pub options: i32,
    /// The run's time, if the server shows it.
    pub timer_ms: Option<u32>,
    pub weapon: Option<Weapon>,
    pub has_haste: bool,
    pub is_grappling: bool,
    pub is_cpm: bool,
    pub kills_overbounces: bool,
    /// Whether each weapon has ammo.
    is_loaded: [bool; Weapon::ALL.len()],
    /// How many events there have been.
    event_count: i32,
    /// Whether the latest event with an even number is a jump, and the latest with an odd one.
    is_jump: [bool; 2],
}

impl Snapshot {
    pub fn new(player: &Player, physics: Rc<Physics>) -> Self {
        let has = |flag| player.int(Field::Flags) & flag != 0;
        let options = statistic(player, &physics, statistic::OPTIONS);
        let half = |place| u32::from(statistic(player, &physics, place) as u16);
        let time = (half(statistic::TIME_HIGH) << 16) + half(statistic::TIME_LOW);
        Self {
            options,
            timer_ms: physics.shows_time().then_some(time),
            frame: state(player, &physics),
            clock: player.int(Field::Clock),
            number: player.int(Field::Number),
            gravity: player.int(Field::Gravity),
            run_speed: player.int(Field::RunSpeed),
            keys: statistic(player, &physics, statistic::KEYS),
            weapon: weapon(player),
            has_haste: player.entry(List::Powerups, HASTE) != 0,
            is_grappling: has(flag::GRAPPLE_PULL),
            is_cpm: has(flag::CPM),
            kills_overbounces: options & NO_OVERBOUNCE != 0,
            is_loaded: std::array::from_fn(|weapon| player.entry(List::Ammo, weapon) != 0),
            event_count: player.int(Field::EventCount),
            is_jump: [Field::EvenEvent, Field::OddEvent].map(|it| player.int(it) == JUMP_EVENT),
            physics,
        }
    }

    /// How far the player's clock has gone since another snapshot, in milliseconds.
    pub fn ms_since(&self, before: &Self) -> i32 {
        self.clock.wrapping_sub(before.clock)
    }

    pub fn has_ammo(&self, weapon: Weapon) -> bool {
        self.is_loaded[weapon as usize]
    }

    /// A snapshot holds only the last two events.
    pub fn has_jumped_since(&self, before: &Self) -> bool {
        let count = self.event_count;
        let fresh = (count - before.event_count).clamp(0, 2);
        (count - fresh..count).any(|number| self.is_jump[(number & 1) as usize])
    }
}

/// One of DeFRaG's statistics. Other mods use those places for other things.
fn statistic(player: &Player, physics: &Physics, place: usize) -> i32 {
    match physics.is_defrag() {
        true => player.entry(List::Statistics, place),
        false => 0,
    }
}

/// A frame as far as one snapshot tells it.
fn state(player: &Player, physics: &Physics) -> Frame {
    let has = |flag| player.int(Field::Flags) & flag != 0;
    let statistic = |place| statistic(player, physics, place);
    let phase = WeaponState::ALL.get(player.int(Field::WeaponPhase) as usize);
    Frame {
        command: Command {
            pitch: player.float(Field::Pitch),
            yaw: player.float(Field::Yaw),
            ..Command::default()
        },
        origin: player.vector([Field::X, Field::Y, Field::Z]),
        velocity: player.vector([Field::Vx, Field::Vy, Field::Vz]),
        on_ground: player.int(Field::Ground) != NO_ENTITY,
        ducked: has(flag::DUCKED),
        is_out_of_play: player.int(Field::MovementType) != 0,
        quake3: Quake3State {
            timer_ms: player.int(Field::Timer),
            knockback: has(flag::KNOCKBACK),
            landing: has(flag::LANDING),
            water_jump: has(flag::WATER_JUMP),
            jump_held: has(flag::JUMP_HELD),
            jump_timer_ms: statistic(statistic::JUMP_TIMER),
            double_jump: statistic(statistic::DOUBLE_JUMP) != 0,
            weapon: weapon(player).unwrap_or(Weapon::Gauntlet),
            weapon_state: phase.copied().unwrap_or_default(),
            weapon_ms: player.int(Field::WeaponWait),
            haste: false,
            quad: player.entry(List::Powerups, QUAD) != 0,
            teleport_toggle: player.int(Field::EntityFlags) & TELEPORT_TOGGLE != 0,
        },
        ..Frame::default()
    }
}

fn weapon(player: &Player) -> Option<Weapon> {
    let weapon = Weapon::ALL.get(player.int(Field::Weapon) as usize);
    weapon.copied().filter(|&weapon| weapon != Weapon::None)
}
