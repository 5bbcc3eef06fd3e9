//! The public items of `strafekit_goldsrc_kz`.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use strafekit_core::goldsrc::{GoldSrc, Server, State};
use strafekit_core::{Field, Record, Rules, Ruleset, Tuning, Vec3};
use strafekit_goldsrc_kz::{GoldSrcKz, Memory};

fn server_alias(it: strafekit_goldsrc_kz::Server) -> Server<GoldSrcKz> { it }

fn state_alias(it: strafekit_goldsrc_kz::State) -> State<Memory> { it }

fn ruleset() -> impl Ruleset { strafekit_goldsrc_kz::ruleset() }

fn struct_gold_src_kz() {
    implements! {
        GoldSrcKz:
            Clone + Copy + Debug + Default + PartialEq + RefUnwindSafe
            + Rules<GoldSrc, Memory = Memory> + Send + Sync + Tuning + Unpin + UnwindSafe
    }
    fn public_fields(it: GoldSrcKz) {
        let _: f32 = it.stamina_ms;
        let _: f32 = it.stamina_penalty;
        let _: f32 = it.overspeed_threshold;
        let _: f32 = it.overspeed_factor;
    }
}

fn struct_memory() {
    implements! {
        Memory:
            Clone + Copy + Debug + Default + PartialEq + Record + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    fn public_fields(it: Memory) { let _: f32 = it.stamina; }
    const FIELDS: &[Field] = Memory::FIELDS;
}

fn reexported_axes(it: strafekit_goldsrc_kz::Axes) -> strafekit_core::goldsrc::Axes { it }

fn reexported_collider(it: strafekit_goldsrc_kz::Collider) -> strafekit_core::goldsrc::Collider {
    it
}

fn reexported_liquid(it: strafekit_goldsrc_kz::Liquid) -> strafekit_core::goldsrc::Liquid { it }

fn reexported_map(it: strafekit_goldsrc_kz::Map) -> strafekit_core::goldsrc::Map { it }

fn reexported_player(it: strafekit_goldsrc_kz::Player) -> strafekit_core::goldsrc::Player { it }

fn reexported_settings(it: strafekit_goldsrc_kz::Settings) -> strafekit_core::goldsrc::Settings {
    it
}

fn reexported_bounds(it: strafekit_goldsrc_kz::Bounds) -> strafekit_core::Bounds { it }

fn reexported_brush(it: strafekit_goldsrc_kz::Brush) -> strafekit_core::Brush { it }

fn reexported_command(it: strafekit_goldsrc_kz::Command) -> strafekit_core::Command { it }

fn reexported_contents(it: strafekit_goldsrc_kz::Contents) -> strafekit_core::Contents { it }

fn reexported_entity(it: strafekit_goldsrc_kz::Entity) -> strafekit_core::Entity { it }

fn reexported_error(it: strafekit_goldsrc_kz::Error) -> strafekit_core::Error { it }

fn reexported_event(it: strafekit_goldsrc_kz::Event) -> strafekit_core::Event { it }

fn reexported_event_kind(it: strafekit_goldsrc_kz::EventKind) -> strafekit_core::EventKind { it }

fn reexported_model(it: strafekit_goldsrc_kz::Model) -> strafekit_core::Model { it }

fn reexported_plane(it: strafekit_goldsrc_kz::Plane) -> strafekit_core::Plane { it }

fn reexported_setup(it: strafekit_goldsrc_kz::Setup<'_>) -> strafekit_core::Setup<'_> { it }

fn reexported_start(it: strafekit_goldsrc_kz::Start) -> strafekit_core::Start { it }

fn reexported_surface(it: strafekit_goldsrc_kz::Surface) -> strafekit_core::Surface { it }

fn reexported_sweep(it: strafekit_goldsrc_kz::Sweep) -> strafekit_core::Sweep { it }

fn reexported_trace(it: strafekit_goldsrc_kz::Trace) -> strafekit_core::Trace { it }

fn reexported_value(it: strafekit_goldsrc_kz::Value) -> strafekit_core::Value { it }

fn reexported_vec3(it: strafekit_goldsrc_kz::Vec3) -> strafekit_core::Vec3 { it }

fn reexported_world(it: &dyn strafekit_goldsrc_kz::World) -> &dyn strafekit_core::World { it }

const _: fn(f32, f32, f32) -> Vec3 = strafekit_goldsrc_kz::vec3;
