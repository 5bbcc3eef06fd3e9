//! The public items of `strafekit_vq3`.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use strafekit_core::quake3::{Quake3, Server, State};
use strafekit_core::{Rules, Ruleset, Tuning, Vec3};
use strafekit_vq3::Vq3;

fn server_alias(it: strafekit_vq3::Server) -> Server<Vq3> { it }

fn state_alias(it: strafekit_vq3::State) -> State<()> { it }

fn ruleset() -> impl Ruleset { strafekit_vq3::ruleset() }

fn struct_vq3() {
    implements! {
        Vq3:
            Clone + Copy + Debug + Default + PartialEq + RefUnwindSafe
            + Rules<Quake3, Memory = ()> + Send + Sync + Tuning + Unpin + UnwindSafe
    }
}

fn reexported_axes(it: strafekit_vq3::Axes) -> strafekit_core::quake3::Axes { it }

fn reexported_collider(it: strafekit_vq3::Collider) -> strafekit_core::quake3::Collider { it }

fn reexported_map(it: strafekit_vq3::Map) -> strafekit_core::quake3::Map { it }

fn reexported_player(it: strafekit_vq3::Player) -> strafekit_core::quake3::Player { it }

fn reexported_projectile(it: strafekit_vq3::Projectile) -> strafekit_core::quake3::Projectile { it }

fn reexported_settings(it: strafekit_vq3::Settings) -> strafekit_core::quake3::Settings { it }

fn reexported_weapon_state(it: strafekit_vq3::WeaponState) -> strafekit_core::quake3::WeaponState {
    it
}

fn reexported_bounds(it: strafekit_vq3::Bounds) -> strafekit_core::Bounds { it }

fn reexported_brush(it: strafekit_vq3::Brush) -> strafekit_core::Brush { it }

fn reexported_command(it: strafekit_vq3::Command) -> strafekit_core::Command { it }

fn reexported_contents(it: strafekit_vq3::Contents) -> strafekit_core::Contents { it }

fn reexported_entity(it: strafekit_vq3::Entity) -> strafekit_core::Entity { it }

fn reexported_error(it: strafekit_vq3::Error) -> strafekit_core::Error { it }

fn reexported_event(it: strafekit_vq3::Event) -> strafekit_core::Event { it }

fn reexported_event_kind(it: strafekit_vq3::EventKind) -> strafekit_core::EventKind { it }

fn reexported_model(it: strafekit_vq3::Model) -> strafekit_core::Model { it }

fn reexported_plane(it: strafekit_vq3::Plane) -> strafekit_core::Plane { it }

fn reexported_setup(it: strafekit_vq3::Setup<'_>) -> strafekit_core::Setup<'_> { it }

fn reexported_start(it: strafekit_vq3::Start) -> strafekit_core::Start { it }

fn reexported_surface(it: strafekit_vq3::Surface) -> strafekit_core::Surface { it }

fn reexported_sweep(it: strafekit_vq3::Sweep) -> strafekit_core::Sweep { it }

fn reexported_target(it: strafekit_vq3::Target) -> strafekit_core::Target { it }

fn reexported_trace(it: strafekit_vq3::Trace) -> strafekit_core::Trace { it }

fn reexported_value(it: strafekit_vq3::Value) -> strafekit_core::Value { it }

fn reexported_vec3(it: strafekit_vq3::Vec3) -> strafekit_core::Vec3 { it }

fn reexported_weapon(it: strafekit_vq3::Weapon) -> strafekit_core::Weapon { it }

fn reexported_world(it: &dyn strafekit_vq3::World) -> &dyn strafekit_core::World { it }

const _: fn(f32, f32, f32) -> Vec3 = strafekit_vq3::vec3;
