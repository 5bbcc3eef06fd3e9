//! The public items of `strafekit_cpm`.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use strafekit_core::quake3::{Quake3, Server, State};
use strafekit_core::{Field, Record, Rules, Ruleset, Tuning, Vec3};
use strafekit_cpm::{Cpm, Memory};

fn server_alias(it: strafekit_cpm::Server) -> Server<Cpm> { it }

fn state_alias(it: strafekit_cpm::State) -> State<Memory> { it }

fn ruleset() -> impl Ruleset { strafekit_cpm::ruleset() }

fn struct_cpm() {
    implements! {
        Cpm:
            Clone + Copy + Debug + Default + PartialEq + RefUnwindSafe
            + Rules<Quake3, Memory = Memory> + Send + Sync + Tuning + Unpin + UnwindSafe
    }
    fn public_fields(it: Cpm) {
        let _: f32 = it.air_stop_accel;
        let _: f32 = it.strafe_accel;
        let _: f32 = it.strafe_speed;
        let _: f32 = it.air_control;
        let _: bool = it.ramp_jump;
        let _: i32 = it.double_jump_ms;
        let _: f32 = it.double_jump_speed;
        let _: f32 = it.step_rise_speed;
        let _: f32 = it.rocket_boost;
        let _: f32 = it.item_reach;
    }
}

fn struct_memory() {
    implements! {
        Memory:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Memory) {
        let _: i32 = it.jump_timer_ms;
        let _: bool = it.double_jump_flag;
    }
    const FIELDS: &[Field] = Memory::FIELDS;
}

fn reexported_axes(it: strafekit_cpm::Axes) -> strafekit_core::quake3::Axes { it }

fn reexported_collider(it: strafekit_cpm::Collider) -> strafekit_core::quake3::Collider { it }

fn reexported_map(it: strafekit_cpm::Map) -> strafekit_core::quake3::Map { it }

fn reexported_player(it: strafekit_cpm::Player) -> strafekit_core::quake3::Player { it }

fn reexported_projectile(it: strafekit_cpm::Projectile) -> strafekit_core::quake3::Projectile { it }

fn reexported_settings(it: strafekit_cpm::Settings) -> strafekit_core::quake3::Settings { it }

fn reexported_weapon_state(it: strafekit_cpm::WeaponState) -> strafekit_core::quake3::WeaponState {
    it
}

fn reexported_bounds(it: strafekit_cpm::Bounds) -> strafekit_core::Bounds { it }

fn reexported_brush(it: strafekit_cpm::Brush) -> strafekit_core::Brush { it }

fn reexported_command(it: strafekit_cpm::Command) -> strafekit_core::Command { it }

fn reexported_contents(it: strafekit_cpm::Contents) -> strafekit_core::Contents { it }

fn reexported_entity(it: strafekit_cpm::Entity) -> strafekit_core::Entity { it }

fn reexported_error(it: strafekit_cpm::Error) -> strafekit_core::Error { it }

fn reexported_event(it: strafekit_cpm::Event) -> strafekit_core::Event { it }

fn reexported_event_kind(it: strafekit_cpm::EventKind) -> strafekit_core::EventKind { it }

fn reexported_model(it: strafekit_cpm::Model) -> strafekit_core::Model { it }

fn reexported_plane(it: strafekit_cpm::Plane) -> strafekit_core::Plane { it }

fn reexported_setup(it: strafekit_cpm::Setup<'_>) -> strafekit_core::Setup<'_> { it }

fn reexported_start(it: strafekit_cpm::Start) -> strafekit_core::Start { it }

fn reexported_surface(it: strafekit_cpm::Surface) -> strafekit_core::Surface { it }

fn reexported_sweep(it: strafekit_cpm::Sweep) -> strafekit_core::Sweep { it }

fn reexported_target(it: strafekit_cpm::Target) -> strafekit_core::Target { it }

fn reexported_trace(it: strafekit_cpm::Trace) -> strafekit_core::Trace { it }

fn reexported_value(it: strafekit_cpm::Value) -> strafekit_core::Value { it }

fn reexported_vec3(it: strafekit_cpm::Vec3) -> strafekit_core::Vec3 { it }

fn reexported_weapon(it: strafekit_cpm::Weapon) -> strafekit_core::Weapon { it }

fn reexported_world(it: &dyn strafekit_cpm::World) -> &dyn strafekit_core::World { it }

const _: fn(f32, f32, f32) -> Vec3 = strafekit_cpm::vec3;
