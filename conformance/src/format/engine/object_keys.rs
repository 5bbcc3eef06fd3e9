//! The keys and flags that each class of entity reads, so that a case can be warned of any other.

/// What some classes read, besides their place, angles and name.
pub(crate) struct ObjectKeys {
    /// A name that ends in `_` stands for every class that begins so.
    classes: &'static [&'static str],
    pub keys: &'static [&'static str],
    /// The bits of `spawnflags`.
    pub flags: i32,
    /// The same, with `g_defrag`.
    pub defrag_flags: i32,
}

impl ObjectKeys {
    pub fn is_for(&self, class: &str) -> bool {
        let fits = |name: &&str| *name == class || (name.ends_with('_') && class.starts_with(name));
        self.classes.is_empty() || self.classes.iter().any(fits)
    }

    const fn in_defrag(self, defrag_flags: i32) -> Self {
        Self {
            defrag_flags,
            ..self
        }
    }
}

/// With no class, it is for all of them.
const fn row(
    classes: &'static [&'static str],
    keys: &'static [&'static str],
    flags: i32,
) -> ObjectKeys {
    ObjectKeys {
        classes,
        keys,
        flags,
        defrag_flags: flags,
    }
}

const OF_ANY_ENGINE: &[&str] = &[
    "classname",
    "model",
    "origin",
    "angle",
    "angles",
    "targetname",
    "spawnflags",
];

#[rustfmt::skip]
pub(super) const QUAKE3: &[ObjectKeys] = &[
    row(&[], OF_ANY_ENGINE, 0),
    row(&[], &["notcpm", "notvq3", "notdefrag", "notdf", "notmp", "notfree", "notq3a", "gametype"], 0),
    row(&[], &["notsp", "nottm", "notfc", "notteam", "notsingle"], 0),
    row(&["func_"], &["team"], 0),
    row(&["func_door"], &["target", "speed", "wait", "lip", "dmg", "health"], 1 | 4),
    row(&["func_button"], &["target", "speed", "wait", "lip", "health"], 0),
    row(&["func_plat"], &["target", "height", "speed", "lip", "dmg"], 4),
    row(&["func_train"], &["target", "speed"], 0),
    row(&["path_corner"], &["target", "speed", "wait"], 0),
    row(&["func_bobbing"], &["height", "speed", "phase"], 1 | 2),
    row(&["func_rotating"], &["speed"], 4 | 8),
    row(&["func_pendulum"], &["speed", "phase"], 0),
    row(&["func_timer"], &["target", "wait", "random"], 1),
    row(&["trigger_multiple"], &["target", "wait", "random"], 1 | 2),
    row(&["trigger_push", "trigger_always", "target_give", "info_player_"], &["target"], 0),
    row(&["target_push"], &["target", "speed"], 0),
    row(&["trigger_teleport"], &["target"], 1).in_defrag(1 | 2),
    row(&["target_teleporter"], &["target"], 0).in_defrag(1),
    row(&["trigger_hurt"], &["dmg"], 1 | 8 | 16).in_defrag(2 | 8 | 16),
    row(&["target_relay"], &["target"], 1 | 2 | 4),
    row(&["target_delay"], &["target", "delay", "wait", "random"], 0),
    row(&["target_print", "target_smallprint"], &["message"], 0),
    row(&["shooter_"], &["target", "random", "speed", "count"], 0).in_defrag(1 | 2 | 4),
    row(&["weapon_", "ammo_", "item_", "holdable_"], &["target", "count", "wait", "random"], 1),
    row(&["target_init"], &["target"], 63),
    row(&["target_speed"], &["speed"], 511),
    row(&["trigger_push_velocity"], &["target", "speed", "count"], 127),
    row(&["target_score"], &["count"], 0),
    row(&["target_fragsFilter"], &["target", "frags"], 1 | 8 | 16),
    row(&["target_multimanager"], &["target##", "wait"], 4 | 8),
];

#[rustfmt::skip]
pub(super) const GOLDSRC: &[ObjectKeys] = &[
    row(&[], OF_ANY_ENGINE, 2048),
    row(
        &[
            "func_door", "func_water", "func_door_rotating", "func_button", "func_breakable", "trigger_hurt",
            "trigger_multiple", "trigger_once", "trigger_relay", "trigger_auto",
        ],
        &["target", "killtarget", "delay"], 0,
    ),
    row(&["func_illusionary"], &["skin"], 0),
    row(&["func_door", "func_water"], &["speed", "lip", "wait", "dmg", "netname", "skin", "master"], 1 | 8 | 32 | 256),
    row(&["func_door_rotating"], &["distance", "speed", "wait", "dmg", "netname", "master"], 1 | 2 | 8 | 16 | 32 | 64 | 128 | 256),
    row(&["func_button"], &["speed", "lip", "wait", "health", "master"], 1 | 32 | 256),
    row(&["func_plat"], &["height", "speed"], 1),
    row(&["func_train"], &["target", "speed", "dmg"], 8),
    row(&["path_corner"], &["target", "speed", "wait", "message"], 1 | 2 | 4),
    row(&["func_rotating"], &["speed", "fanfriction", "dmg"], 1 | 2 | 4 | 8 | 16 | 64),
    row(&["func_conveyor", "trigger_push"], &["speed"], 1 | 2),
    row(&["func_wall_toggle"], &[], 1),
    row(&["func_breakable"], &["health", "material"], 1 | 2),
    row(&["trigger_teleport"], &["target", "master"], 2),
    row(&["trigger_gravity"], &["gravity"], 0),
    row(&["func_friction"], &["modifier"], 0),
    row(&["trigger_hurt"], &["dmg", "damage"], 1 | 2 | 8),
    row(&["trigger_multiple"], &["wait", "master"], 2),
    row(&["trigger_once"], &["master"], 2),
    row(&["trigger_relay"], &["triggerstate"], 1),
    row(&["trigger_auto"], &["triggerstate", "globalstate"], 1),
    row(&["trigger_changetarget"], &["target", "m_isznewtarget"], 0),
    row(&["env_global"], &["globalstate", "triggermode", "initialstate"], 1),
    row(&["multisource"], &["target", "globalstate"], 0),
    row(&["game_counter"], &["target", "master", "frags", "health"], 1 | 2),
    row(&["game_counter_set"], &["target", "master", "frags"], 1),
];
