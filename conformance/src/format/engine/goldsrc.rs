//! GoldSrc's profile.

use strafekit_core::{Entity, EventKind, goldsrc};

use super::{ClassListAdds, Comments, Console, Idle, Profile, Resolution, TimerRole};
use crate::format::Trick::*;
use crate::format::demo;

/// Entities that only mark a place, for a teleporter.
const MARKS: [&str; 2] = ["info_teleport_destination", "info_target"];

/// The targets by which the timer plugins of kz servers know a map's buttons.
#[rustfmt::skip]
const START_TARGETS: [&str; 10] = [
    "counter_start", "clockstartbutton", "firsttimerelay", "but_start", "counter_start_button",
    "multi_start", "timer_startbutton", "start_timer_emi", "gogogo", "hlkz_start",
];
#[rustfmt::skip]
const FINISH_TARGETS: [&str; 9] = [
    "counter_off", "clockstopbutton", "clockstop", "but_stop", "counter_stop_button", "multi_stop",
    "stop_counter", "m_counter_end_emi", "hlkz_finish",
];

pub(super) static PROFILE: Profile = Profile {
    name: "GoldSrc",
    ruleset: "goldsrc-kz",
    tick_ms: 10,
    console: Console {
        comments: Comments::AtWordStart,
        setters: &[],
        joins_words: false,
        exec_file: |name, extension| match extension.map(str::to_ascii_lowercase).as_deref() {
            _ if name.contains(['~', '\\']) => Err("GoldSrc refuses a name with `~` or `\\`"),
            Some("cfg" | "rc") => Ok(name.to_owned()),
            _ => Err("GoldSrc runs only .cfg and .rc files"),
        },
    },
    tick_cvar: None,
    standing_height: 36.031_25,
    ducked_height: 18.031_25,
    box_top: [36.0, 18.0],
    eyes: [17.0, 12.0],
    half_width: 16.0,
    jump_allowance: 32.0,
    has_kz_statistics: true,
    has_duck_jumps: true,
    air_step_cvar: None,
    rounds_velocity: false,
    air_strafes_hold_forward: false,
    #[rustfmt::skip]
    tricks: &[
        Type1Landing, Type2Landing, Type3Landing, Type4Landing, Bounce, EdgeBug, SlideBug,
        JumpBug, DuckBug, JunctionBraking, WallBug,
    ],
    own_events: &[EventKind::Ladder],
    idle_cvars: &[
        ("sv_wateraccelerate", Idle::Always),
        ("sv_waterfriction", Idle::Always),
    ],
    classes: || goldsrc::entity_classes().chain(MARKS).collect(),
    lethal_classes: &[],
    class_list_adds: ClassListAdds::PointEntities,
    object_keys: super::object_keys::GOLDSRC,
    is_same_name: str::eq,
    map_mark: &30_i32.to_le_bytes(),
    spawn_points: goldsrc::spawn_points,
    unsupported: goldsrc::unsupported,
    timer_role,
    own_keys: &["max_speed", "long_jump", "use", "hltas"],

    buttons: &["jump", "duck", "use"],
    whole_inputs: &[("msec", 0.0..=255.0)],
    key_strength: |speed_cap, keys_held| (speed_cap / keys_held.sqrt()).trunc(),
    press: |command, jump, duck| (command.jump, command.duck) = (jump, duck),
    pressed: |command| (command.jump, command.duck),

    // The network's steps.
    demo_resolution: Resolution {
        position: 1.0 / 128.0,
        velocity: 1.0 / 8.0,
    },
    demo_drift: Some(Resolution {
        position: 0.25,
        velocity: 0.375,
    }),
    has_partial_keys: false,
    demo_columns: demo::GOLDSRC,
};

fn timer_role(entity: &Entity) -> Option<TimerRole> {
    match (entity.class(), entity.get("target")?) {
        ("func_button", target) if START_TARGETS.contains(&target) => Some(TimerRole::Start),
        ("func_button", target) if FINISH_TARGETS.contains(&target) => Some(TimerRole::Finish),
        _ => None,
    }
}
