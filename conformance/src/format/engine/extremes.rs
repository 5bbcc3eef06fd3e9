//! The numbers near which an engine's rules change, and the other things that `fuzz` aims at.

use strafekit_core::{Engine, Weapon};

pub(crate) struct Extremes {
    /// Level speeds at which a rule changes, in units a second.
    pub speeds: &'static [f32],
    /// The same for upward speeds.
    pub vertical_speeds: &'static [f32],
    /// How far below a resting player a floor still counts as ground, in units.
    pub ground_reach: f32,
    /// Depths of a liquid at which the water level changes, in units.
    pub liquid_depths: &'static [f32],
    /// Move values other than a whole key's. Each is also tried below 0.
    pub move_values: &'static [f32],
    /// The player's own speed caps, if the engine has them.
    pub speed_caps: &'static [f32],
    /// The furthest that a client looks up or down, in degrees.
    pub steepest_pitch: f32,
    /// The switch without which the server takes commands of any length, if it has one.
    pub fixed_tick_cvar: Option<&'static str>,
    /// Lengths of a command at which the server treats it otherwise, in milliseconds.
    pub tick_lengths: &'static [i32],
    /// The cvars by which a tick changes the velocity, and which keep their fractions.
    pub rates: &'static [&'static str],
    /// The weapons whose shots have no random spread.
    pub weapons: &'static [Weapon],
    pub objects: &'static [ObjectKind],
    /// How far short of a plane a sweep is cut, if results depend on the order of a tree's planes.
    pub hull_margin: Option<f32>,
    /// What a dead player does has been recorded.
    pub plays_dead: bool,
}

/// An entity that acts on a player who touches it.
#[derive(Debug, PartialEq)]
pub(crate) struct ObjectKind {
    /// Its class and keys, as a case writes them.
    pub keys: &'static str,
    /// The class of what it aims at, if it does.
    pub destination: Option<&'static str>,
    /// It lies flat against a wall.
    pub is_on_wall: bool,
}

const fn trigger(keys: &'static str, destination: Option<&'static str>) -> ObjectKind {
    ObjectKind {
        keys,
        destination,
        is_on_wall: false,
    }
}

pub(crate) fn extremes(engine: Engine) -> &'static Extremes {
    match engine {
        Engine::Quake3 => &QUAKE3,
        Engine::GoldSrc => &GOLDSRC,
    }
}

static QUAKE3: Extremes = Extremes {
    speeds: &[1.0, 5.0, 30.0, 80.0, 100.0, 160.0, 320.0],
    vertical_speeds: &[10.0, 270.0, 370.0, -100.0, -200.0, -632.0, -775.0],
    ground_reach: 0.25,
    liquid_depths: &[1.0, 18.0, 25.0, 36.0, 50.0],
    move_values: &[1.0, 9.0, 10.0, 20.0, 64.0, 126.0],
    speed_caps: &[],
    steepest_pitch: 90.0,
    fixed_tick_cvar: Some("pmove_fixed"),
    tick_lengths: &[1, 7, 33, 66, 67, 133, 200],
    rates: &[
        "phys_ground_accel",
        "phys_slick_accel",
        "phys_air_accel",
        "phys_water_accel",
        "phys_friction",
    ],
    weapons: &[
        Weapon::Rocket,
        Weapon::Plasma,
        Weapon::Grenade,
        Weapon::Bfg,
        Weapon::Grapple,
        Weapon::Lightning,
        Weapon::Railgun,
    ],
    objects: &[
        trigger("class: trigger_push", Some("target_position")),
        trigger("class: trigger_teleport", Some("misc_teleporter_dest")),
        trigger("class: trigger_hurt, dmg: 5", None),
    ],
    hull_margin: None,
    plays_dead: true,
};

static GOLDSRC: Extremes = Extremes {
    speeds: &[0.1, 1.0, 30.0, 75.0, 100.0, 250.0, 300.0, 544.0, 2000.0],
    vertical_speeds: &[180.0, 268.0, 2000.0, -180.0, -500.0, -580.0, -2000.0],
    ground_reach: 2.0 - 1.0 / 32.0,
    liquid_depths: &[1.0, 18.0, 30.0, 36.0, 53.0],
    move_values: &[1.0, 20.0, 30.0, 100.0, 176.0, 400.0, 2047.0],
    speed_caps: &[0.0, 100.0, 210.0, 240.0, 260.0, 400.0],
    steepest_pitch: 89.0,
    fixed_tick_cvar: None,
    tick_lengths: &[1, 2, 25, 49, 50, 51, 100, 101, 102, 203, 255],
    rates: &[
        "sv_accelerate",
        "sv_airaccelerate",
        "sv_friction",
        "sv_gravity",
    ],
    weapons: &[],
    objects: &[
        ObjectKind {
            is_on_wall: true,
            ..trigger("class: func_ladder", None)
        },
        trigger("class: trigger_push, speed: 600, angles: [0, 30, 0]", None),
        trigger(
            "class: trigger_push, speed: 1200, angles: [-90, 0, 0]",
            None,
        ),
        trigger("class: trigger_gravity, gravity: 0.5", None),
        trigger("class: trigger_teleport", Some("info_teleport_destination")),
    ],
    hull_margin: Some(1.0 / 32.0),
    plays_dead: false,
};
