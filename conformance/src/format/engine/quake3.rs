//! Quake 3's profile.

use strafekit_core::EventKind::*;
use strafekit_core::quake3;

use super::{ClassListAdds, Comments, Console, Idle, Profile, Resolution, TimerRole};
use crate::format::Trick::*;
use crate::format::demo;

/// A held key's move value.
const KEY: f32 = 127.0;
/// The least upward move that is a jump.
const JUMP: f32 = 10.0;

pub(super) static PROFILE: Profile = Profile {
    name: "Quake 3",
    ruleset: "vq3",
    tick_ms: 8,
    console: Console {
        comments: Comments::Anywhere,
        setters: &["set", "seta", "sets", "setu"],
        joins_words: true,
        exec_file: |name, extension| match extension {
            Some(_) => Ok(name.to_owned()),
            None => Ok(format!("{name}.cfg")),
        },
    },
    tick_cvar: Some("pmove_msec"),
    standing_height: 24.125,
    ducked_height: 24.125,
    box_top: [32.0, 16.0],
    eyes: [26.0, 12.0],
    half_width: 15.0,
    jump_allowance: 0.0,
    has_kz_statistics: false,
    has_duck_jumps: false,
    air_step_cvar: Some("phys_step_height"),
    rounds_velocity: true,
    air_strafes_hold_forward: true,
    tricks: &[Overbounce, CeilingBug, Groundboost, DoubleJump],
    #[rustfmt::skip]
    own_events: &[
        WeaponDrop, WeaponRaise, WeaponReady, Shot, Empty, Autoswitch, GrenadeBounce, Explosion,
        Hook, Knockback, Respawn, Pickup, TimerStart, TimerCheckpoint, TimerFinish,
    ],
    idle_cvars: &[
        ("df_ob_KillOBs", Idle::While("g_defrag", false)),
        ("df_cpm_entities", Idle::While("g_defrag", false)),
        ("g_killWallbug", Idle::While("g_defrag", false)),
        ("g_quadfactor", Idle::While("g_defrag", true)),
        ("cm_noCurves", Idle::WithoutMap),
    ],
    classes: || quake3::entity_classes().collect(),
    lethal_classes: &["trigger_hurt", "target_kill"],
    class_list_adds: ClassListAdds::Targets,
    object_keys: super::object_keys::QUAKE3,
    is_same_name: str::eq_ignore_ascii_case,
    map_mark: b"IBSP",
    spawn_points: quake3::spawn_points,
    unsupported: quake3::unsupported,
    timer_role: |entity| match entity.class() {
        "target_startTimer" => Some(TimerRole::Start),
        "target_checkpoint" => Some(TimerRole::Checkpoint),
        "target_stopTimer" => Some(TimerRole::Finish),
        _ => None,
    },
    own_keys: &[
        "armor", "weapon", "ammo", "powerups", "targets", "clock", "surface", "select", "attack",
    ],

    buttons: &["attack", "select"],
    whole_inputs: &[
        ("msec", 0.0..=60_000.0),
        ("forward", -128.0..=127.0),
        ("right", -128.0..=127.0),
        ("up", -128.0..=127.0),
    ],
    key_strength: |_, _| KEY,
    press: |command, jump, duck| command.up = f32::from(i8::from(jump) - i8::from(duck)) * KEY,
    pressed: |it| (it.jump || it.up >= JUMP, it.duck || it.up < 0.0),

    // An `f32` far from the map's middle, and the rounding that ends each tick.
    demo_resolution: Resolution {
        position: 1.0 / 1024.0,
        velocity: 1.0 / 2.0,
    },
    demo_drift: None,
    has_partial_keys: true,
    demo_columns: demo::QUAKE3,
};
