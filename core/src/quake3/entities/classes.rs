//! The classes of entity that the game knows, by name.

use super::items::{self, ItemClass};
use crate::Weapon;

/// What an entity's `classname` makes of it.
#[derive(Clone, Copy, Debug)]
pub enum Class {
    /// Does nothing to a player, but holds a slot and can be aimed at.
    Marker,
    /// The same, and it can be used: it shows a text or plays a sound.
    Message,
    SpawnPoint,
    Corner,
    Item(&'static ItemClass),

    Bobbing,
    Button,
    Door,
    /// A platform that the game moves itself.
    Driven,
    Pendulum,
    Platform,
    Rotating,
    Static,
    Train,

    Hurt,
    JumpPad,
    Multiple,
    Teleporter,
    VelocityPad,

    Always,
    Timer,
    Shooter(Weapon),
    Delay,
    Give,
    Kill,
    Push,
    Relay,
    RemovePowerups,
    Score,
    TargetTeleporter,

    Checkpoint,
    FragsFilter,
    Init,
    MultiManager,
    Speed,
    StartTimer,
    StopTimer,
}

/// The base game's classes, apart from its items.
const BASE: &[(&str, Class)] = &[
    ("func_bobbing", Class::Bobbing),
    ("func_button", Class::Button),
    ("func_door", Class::Door),
    ("func_pendulum", Class::Pendulum),
    ("func_plat", Class::Platform),
    ("func_rotating", Class::Rotating),
    ("func_static", Class::Static),
    ("func_timer", Class::Timer),
    ("func_train", Class::Train),
    ("info_notnull", Class::Marker),
    ("info_player_deathmatch", Class::SpawnPoint),
    ("info_player_start", Class::SpawnPoint),
    ("misc_teleporter_dest", Class::Marker),
    ("path_corner", Class::Corner),
    ("shooter_grenade", Class::Shooter(Weapon::Grenade)),
    ("shooter_plasma", Class::Shooter(Weapon::Plasma)),
    ("shooter_rocket", Class::Shooter(Weapon::Rocket)),
    ("target_delay", Class::Delay),
    ("target_give", Class::Give),
    ("target_kill", Class::Kill),
    ("target_location", Class::Marker),
    ("target_position", Class::Marker),
    ("target_print", Class::Message),
    ("target_push", Class::Push),
    ("target_relay", Class::Relay),
    ("target_remove_powerups", Class::RemovePowerups),
    ("target_score", Class::Score),
    ("target_speaker", Class::Message),
    ("target_teleporter", Class::TargetTeleporter),
    ("trigger_always", Class::Always),
    ("trigger_hurt", Class::Hurt),
    ("trigger_multiple", Class::Multiple),
    ("trigger_push", Class::JumpPad),
    ("trigger_teleport", Class::Teleporter),
];

/// The classes that only DeFRaG has.
#[rustfmt::skip]
const DEFRAG: &[(&str, Class)] = &[
    ("shooter_bfg", Class::Shooter(Weapon::Bfg)),
    ("shooter_grenade_targetplayer", Class::Shooter(Weapon::Grenade)),
    ("shooter_plasma_targetplayer", Class::Shooter(Weapon::Plasma)),
    ("shooter_rocket_targetplayer", Class::Shooter(Weapon::Rocket)),
    ("target_checkpoint", Class::Checkpoint),
    ("target_fragsFilter", Class::FragsFilter),
    ("target_init", Class::Init),
    ("target_multimanager", Class::MultiManager),
    ("target_smallprint", Class::Message),
    ("target_speed", Class::Speed),
    ("target_startTimer", Class::StartTimer),
    ("target_stopTimer", Class::StopTimer),
    ("trigger_push_velocity", Class::VelocityPad),
];

/// Classes that the game keeps for bots, cameras and team play, and the laser, which is not
/// simulated. Here they only hold a slot and mark a place.
const PLACEHOLDERS: &[&str] = &[
    "info_camp",
    "info_player_intermission",
    "item_botroam",
    "misc_portal_camera",
    "misc_portal_surface",
    "target_laser",
    "team_CTF_blueplayer",
    "team_CTF_bluespawn",
    "team_CTF_redplayer",
    "team_CTF_redspawn",
];

/// The classes that are for the map compiler. The game removes them, so nothing can aim at one.
const COMPILER_ONLY: [&str; 5] = [
    "light",
    "misc_model",
    "func_group",
    "info_null",
    "worldspawn",
];

/// The classes of entity that the server simulates. DeFRaG's own need `g_defrag`.
pub fn entity_classes() -> impl Iterator<Item = &'static str> {
    let classes = BASE.iter().chain(DEFRAG).map(|&(name, _)| name);
    classes.chain(items::CLASSES.iter().map(|item| item.name))
}

pub fn is_compiler_only(name: &str) -> bool {
    COMPILER_ONLY.contains(&name)
}

pub fn is_defrag_only(name: &str) -> bool {
    find(DEFRAG, name).is_some()
}

fn find(classes: &[(&str, Class)], name: &str) -> Option<Class> {
    let (_, class) = classes.iter().find(|(known, _)| *known == name)?;
    Some(*class)
}

impl Class {
    /// The class of that name, in the base game or in DeFRaG. Letter case matters.
    pub fn named(name: &str) -> Option<Self> {
        let item = || items::CLASSES.iter().find(|item| item.name == name);
        find(BASE, name)
            .or_else(|| find(DEFRAG, name))
            .or_else(|| item().map(Self::Item))
            .or_else(|| (name == crate::platform::CLASS).then_some(Self::Driven))
            .or_else(|| PLACEHOLDERS.contains(&name).then_some(Self::Marker))
    }

    /// Whether a ruleset that has doors, buttons, items and triggers may still lack it.
    pub fn is_beyond_basics(self) -> bool {
        use Class::*;
        let moves = matches!(
            self,
            Bobbing | Driven | Pendulum | Platform | Rotating | Train | Corner
        );
        let acts = matches!(self, SpawnPoint | Always | Timer | Shooter(_) | Score);
        let times = matches!(self, StartTimer | Checkpoint | StopTimer);
        let is_defrags = matches!(
            self,
            FragsFilter | Init | MultiManager | Speed | VelocityPad
        );
        moves || acts || times || is_defrags
    }

    /// Whether it is made of brushes that stop a player.
    pub fn is_solid(self) -> bool {
        use Class::*;
        matches!(
            self,
            Bobbing | Button | Door | Driven | Pendulum | Platform | Rotating | Static | Train
        )
    }

    /// Whether it is made of brushes that act on contact.
    pub fn is_trigger(self) -> bool {
        use Class::*;
        matches!(self, Hurt | JumpPad | Multiple | Teleporter | VelocityPad)
    }
}
