//! What each entity is, with the values of its keys.

use glam::Vec3;

use super::Delay;
use super::classes::Class;
use super::defrag::{FragsFilter, Init, MultiManager, SpeedChange, VelocityPad};
use super::items::Item;
use super::keys::Keys;
use super::movers::{Motion, Mover};
use super::shooters::Shooter;
use super::triggers::{Hurt, Multiple};
use crate::Bounds;
use crate::quake3::Settings;

// The bits of `spawnflags`.
pub const TEAMS_ONLY: i32 = 1 | 2;
const RELAY_PICKS_ONE: i32 = 4;
const SPECTATORS_ONLY: i32 = 1;
const TRIGGER_KEEPS_SPEED: i32 = 2;
const TARGET_KEEPS_SPEED: i32 = 1;

/// In units a second.
const PUSH_SPEED: f32 = 1000.0;
/// What a timer's random part is below its wait, if the map has it too large. The game means
/// milliseconds, and takes seconds.
const TIMER_MARGIN_S: f32 = 100.0;

#[derive(Debug)]
pub enum Kind {
    /// The slot of an entity that was removed while the level was set up.
    Vacant,
    /// Only marks a place, or a name.
    Marker,
    /// Can be used, to no effect on play.
    Message,
    SpawnPoint,
    /// A point on a train's route.
    Corner,
    /// A solid that never moves.
    Wall,
    Mover(Mover),
    Item(Item),

    DoorTrigger {
        door: usize,
    },
    PlatformTrigger {
        platform: usize,
    },
    Hurt(Hurt),
    JumpPad {
        velocity: Vec3,
    },
    Multiple(Multiple),
    Teleporter {
        keeps_speed: bool,
    },

    Always,
    Timer(Delay),
    Delay(Delay),
    Give,
    Kill,
    Relay {
        picks_one: bool,
        teams_only: bool,
    },
    RemovePowerups,
    Shooter(Shooter),
    TargetPush {
        velocity: Vec3,
    },
    TargetTeleporter {
        keeps_speed: bool,
    },

    Checkpoint {
        number: u32,
    },
    FragsFilter(FragsFilter),
    Init(Init),
    MultiManager(MultiManager),
    Score {
        points: i32,
    },
    Speed(SpeedChange),
    StartTimer,
    StopTimer,
    VelocityPad(VelocityPad),
}

/// What an entity's kind follows from, besides its class and keys.
#[derive(Clone, Copy)]
pub struct Circumstances<'a> {
    /// The entity's index.
    pub entity: usize,
    /// Its model's bounds.
    pub bounds: Bounds,
    pub settings: &'a Settings,
    /// `g_gravity` before the map's own key is read.
    pub server_gravity: f32,
}

impl Kind {
    /// Whatever depends on other entities is left for [`links`](super::links) to fill in.
    pub(super) fn new(class: Class, keys: Keys, given: Circumstances) -> Self {
        let (entity, bounds, defrag) = (given.entity, given.bounds, given.settings.defrag);
        match class {
            Class::Marker => Self::Marker,
            Class::Message => Self::Message,
            Class::SpawnPoint => Self::SpawnPoint,
            Class::Corner => Self::Corner,
            Class::Item(class) => Self::Item(Item::new(class, keys, given.settings)),

            Class::Bobbing => Self::Mover(Mover::bobbing(entity, keys)),
            Class::Button => Self::Mover(Mover::button(entity, keys, bounds)),
            Class::Door => Self::Mover(Mover::door(entity, keys, bounds)),
            Class::Driven => Self::Mover(Mover::new(entity, keys.origin(), Motion::Driven)),
            Class::Pendulum => {
                Self::Mover(Mover::pendulum(entity, keys, bounds, given.server_gravity))
            }
            Class::Platform => Self::Mover(Mover::platform(entity, keys, bounds)),
            Class::Rotating => Self::Mover(Mover::rotating(entity, keys)),
            Class::Static => Self::Wall,
            Class::Train => Self::Mover(Mover::train(entity)),

            Class::Hurt => Self::Hurt(Hurt::new(keys, defrag)),
            Class::JumpPad => Self::JumpPad {
                velocity: Vec3::ZERO,
            },
            Class::Multiple => Self::Multiple(Multiple::new(keys)),
            Class::Teleporter if keys.has_flag(SPECTATORS_ONLY) => Self::Marker,
            Class::Teleporter => Self::Teleporter {
                keeps_speed: defrag && keys.has_flag(TRIGGER_KEEPS_SPEED),
            },
            Class::VelocityPad => Self::VelocityPad(VelocityPad::new(keys)),

            Class::Always => Self::Always,
            Class::Timer => Self::Timer(timer_period(keys)),
            Class::Shooter(weapon) => Self::Shooter(Shooter::new(weapon, keys, defrag)),
            Class::Delay => Self::Delay(Delay {
                wait: keys.number_or(keys.0.get("delay").map_or("wait", |_| "delay"), 1.0),
                random: keys.number_or("random", 0.0),
            }),
            Class::Give => Self::Give,
            Class::Kill => Self::Kill,
            Class::Push => Self::TargetPush {
                velocity: keys.move_direction() * keys.number_or("speed", PUSH_SPEED),
            },
            Class::Relay => Self::Relay {
                picks_one: keys.has_flag(RELAY_PICKS_ONE),
                teams_only: keys.has_flag(TEAMS_ONLY),
            },
            Class::RemovePowerups => Self::RemovePowerups,
            Class::Score => Self::Score {
                points: keys.whole_or("count", 1),
            },
            Class::TargetTeleporter => Self::TargetTeleporter {
                keeps_speed: defrag && keys.has_flag(TARGET_KEEPS_SPEED),
            },

            Class::Checkpoint => Self::Checkpoint { number: 0 },
            Class::FragsFilter => Self::FragsFilter(FragsFilter::new(keys)),
            Class::Init => Self::Init(Init::new(keys)),
            Class::MultiManager => Self::MultiManager(MultiManager::new(keys)),
            Class::Speed => Self::Speed(SpeedChange::new(keys)),
            Class::StartTimer => Self::StartTimer,
            Class::StopTimer => Self::StopTimer,
        }
    }

    pub(super) fn acts_on_contact(&self) -> bool {
        match self {
            Self::Mover(mover) => mover.acts_on_contact(),
            Self::Item(_)
            | Self::DoorTrigger { .. }
            | Self::PlatformTrigger { .. }
            | Self::Hurt(_)
            | Self::JumpPad { .. }
            | Self::Multiple(_)
            | Self::Teleporter { .. }
            | Self::VelocityPad(_) => true,
            _ => false,
        }
    }

    pub(super) fn can_be_used(&self) -> bool {
        match self {
            Self::Hurt(hurt) => hurt.toggles,
            Self::Marker
            | Self::SpawnPoint
            | Self::Corner
            | Self::JumpPad { .. }
            | Self::Teleporter { .. }
            | Self::VelocityPad(_)
            | Self::Always => false,
            _ => true,
        }
    }

    pub(super) fn watches_score(&self) -> bool {
        matches!(self, Self::FragsFilter(filter) if filter.is_automatic)
    }
}

fn timer_period(keys: Keys) -> Delay {
    let wait = keys.number("wait").unwrap_or(1.0);
    let random = match keys.number("random").unwrap_or(1.0) {
        random if random >= wait => wait - TIMER_MARGIN_S,
        random => random,
    };
    Delay { wait, random }
}
