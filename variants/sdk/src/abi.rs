//! The types of `include/strafekit.h`, where each is documented. A test checks that the two agree.
//!
//! None has a `bool`, an enum or a reference in it, so any bits that a library sends are a valid
//! value. They are separate from core's types, which are free to change.

use std::ffi::{c_char, c_void};
use std::mem::offset_of;

use strafekit_core::{Engine, EventKind, Probe, Weapon};

/// The version of the ABI. A host loads only libraries of its own.
pub const ABI_VERSION: u32 = 1;

pub const ABSENT: u32 = 0;
pub const FLOAT: u32 = 1;
pub const INT: u32 = 2;
pub const FLAG: u32 = 3;
pub const VECTOR: u32 = 4;
pub const NAME: u32 = 5;

pub const ENGINES: [(u32, Engine); 2] = [(1, Engine::Quake3), (2, Engine::GoldSrc)];

// In each of these lists an item's position is its number in the ABI, so none may be reordered.

pub const PROBES: [Probe; 2] = [Probe::Player, Probe::Point];

#[rustfmt::skip]
pub const WEAPONS: [Weapon; 11] = {
    use Weapon::*;
    [None, Gauntlet, Machinegun, Shotgun, Grenade, Rocket, Lightning, Railgun, Plasma, Bfg, Grapple]
};

/// This list never grows, because a released library refuses a number that it does not know.
#[rustfmt::skip]
pub const EVENTS: [EventKind; 31] = {
    use EventKind::*;
    [
        Custom, Jump, Land, LeaveGround, Contact, Crease, Jam, Step, Duck, StandUp, Water,
        WaterJump, Ladder, FallDamage, WeaponDrop, WeaponRaise, WeaponReady, Shot, Empty,
        Autoswitch, GrenadeBounce, Explosion, Hook, Knockback, Damage, Death, Respawn, Pickup,
        JumpPad, Teleport, Mover,
    ]
};

/// The bit of a setup's `equipment` for the long jump module.
pub const EQUIPMENT_LONG_JUMP: u64 = 1;

/// In place of a player's number: all of them.
pub const EVERY_PLAYER: i32 = -1;

pub const LABEL_BYTES: usize = 24;

/// The bit of `hooked` for a library's stage. The last bit is shared by all stages from there on.
pub fn hooked_bit(stage: usize) -> u64 {
    1 << stage.min(u64::BITS as usize - 1)
}

pub type Text = *const c_char;
pub type State = *mut c_void;

/// A struct of the header.
pub trait Struct: Copy {
    /// Each member's name, and the offset at which it ends.
    const MEMBERS: &[(&str, usize)];
}

/// Declares C structs, and describes their members to the test of the header.
macro_rules! structs {
    ($(struct $name:ident { $($member:ident: $type:ty,)+ })+) => {
        $(
            #[derive(Clone, Copy)]
            #[repr(C)]
            pub struct $name { $(pub $member: $type,)+ }

            impl Struct for $name {
                const MEMBERS: &[(&str, usize)] =
                    &[$((stringify!($member), offset_of!($name, $member) + size_of::<$type>())),+];
            }
        )+
        #[cfg(test)]
        crate::tests::header::describe! { $($name { $($member: $type,)+ })+ }
    };
}

structs! {
    struct Vec3 { x: f32, y: f32, z: f32, }
    struct Value { kind: u32, integer: i32, number: f32, vector: Vec3, }
    struct Field { name: Text, kind: u32, help: Text, names: *const Text, name_count: u32, }
    struct Cvar { field: Field, initial: Value, least: f32, most: f32, }

    struct Bounds { min: Vec3, max: Vec3, }
    struct Sweep { from: Vec3, to: Vec3, shape: Bounds, mask: u32, model: u32, curves: u8, }
    struct Trace {
        fraction: f32, end: Vec3, normal: Vec3, surface: u32, start_solid: u8, all_solid: u8,
    }

    struct Command {
        msec: i32, forward: f32, right: f32, up: f32, pitch: f32, yaw: f32,
        jump: u8, duck: u8, attack: u8, r#use: u8, select: u8,
    }
    struct Event {
        kind: u32, player: u8, weapon: u8, amount: f32, vector: Vec3, label: [c_char; LABEL_BYTES],
    }

    struct Setting { value: Value, is_set: u8, }
    struct Ammo { weapon: u8, count: i32, }
    struct Target { origin: Vec3, health: i32, }
    struct Pair { key: Text, value: Text, }
    struct Entity { pairs: *const Pair, pair_count: u32, }
    struct Setup {
        size: u32,
        origin: Vec3, velocity: Vec3,
        health: i32, armor: i32,
        quad_ms: i32, haste_ms: i32,
        max_speed: f32,
        god: u8, ducked: u8, weapon: u8,
        ammo: *const Ammo, ammo_count: u32,
        targets: *const Target, target_count: u32,
        entities: *const Entity, entity_count: u32,
        cvars: *const Setting, cvar_count: u32,
        equipment: u64,
        clock_ms: i32,
    }

    struct Stage { name: Text, values: *const Field, value_count: u32, }
    struct Site {
        size: u32,
        player: u32,
        dt: f32,
        command: Command,
        context: *mut c_void,
        get: Option<unsafe extern "C" fn(*const Site, u32) -> Value>,
        set: Option<unsafe extern "C" fn(*const Site, u32, Value) -> u32>,
        sweep: Option<unsafe extern "C" fn(*const Site, Vec3, Vec3, u32) -> Trace>,
        emit: Option<unsafe extern "C" fn(*const Site, *const Event)>,
        act: Option<unsafe extern "C" fn(*const Site, Text, *const Value, u32) -> Text>,
        clock_ms: Option<unsafe extern "C" fn(*const Site) -> i64>,
    }

    struct Host {
        size: u32,
        hooked: u64,
        sweep: unsafe extern "C" fn(*const Host, *const Sweep) -> Trace,
        contents: unsafe extern "C" fn(*const Host, u32, *const Vec3) -> u32,
        model_bounds: unsafe extern "C" fn(*const Host, u32, *mut Bounds) -> u32,
        hook: unsafe extern "C" fn(*const Host, u32, *mut Value, *const Site) -> u32,
        emit: unsafe extern "C" fn(*const Host, *const Event),
        fail: unsafe extern "C" fn(*const Host, Text),
        refuse: unsafe extern "C" fn(*const Host, Text),
    }

    struct Conventions { max_speed: f32, held_key: f32, equipment: u64, }
    struct Ruleset {
        size: u32,
        abi_version: u32,
        name: Text,
        engine: u32,
        cvars: *const Cvar, cvar_count: u32,
        stages: *const Stage, stage_count: u32,
        fields: *const Field, field_count: u32,
        events: *const Text, event_count: u32,
        create: Option<unsafe extern "C" fn(*const Ruleset, *const Host, *const Setup) -> State>,
        destroy: Option<unsafe extern "C" fn(State)>,
        tick: Option<unsafe extern "C" fn(State, *const Host, *const Command, u32)>,
        columns: Option<unsafe extern "C" fn(State, *mut u32) -> *const Field>,
        read: Option<unsafe extern "C" fn(State, u32) -> Value>,
        write: Option<unsafe extern "C" fn(State, u32, Value) -> u32>,
        copy: Option<unsafe extern "C" fn(State) -> State>,
        selection: Option<unsafe extern "C" fn(State) -> u8>,
        conventions: *const Conventions,
        whole_levels: u32,
        set_cvar: Option<unsafe extern "C" fn(State, u32, i32, Value) -> Text>,
        save: Option<unsafe extern "C" fn(State, *mut c_void, u32) -> u32>,
        load: Option<unsafe extern "C" fn(State, *const c_void, u32) -> Text>,
    }
}
