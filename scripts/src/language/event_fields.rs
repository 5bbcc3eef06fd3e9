//! Events whose figures have names.

use rhai::{Map, NativeCallContext as Caller};
use strafekit_core::Field;

use super::Builder;
use crate::call::{Call, spend};
use crate::declare::Declarations;
use crate::limits::OUTPUT_WORK;
use crate::value::from_script;

pub(super) fn add(library: &mut Builder) {
    library.function(
        "event(name: String, fields: Map, help: String)",
        "Declares the fields of an event by example, as in `#{ speed: 0, way: vec3(0, 0, 0) }`: \
         up to four numbers, or one number and one Vec3.",
        |caller: Caller, name: &str, fields: Map, help: &str| {
            Declarations::add(|all| all.event(name, &fields, help, caller.call_position()))
        },
    );
    library.function(
        "emit(name: String, fields: Map)",
        "Reports an event that the script has declared, with a value for each of its fields.",
        |name: &str, fields: Map| Call::with(|call| emit(call, name, &fields)),
    );
}

fn emit(call: Call, name: &str, given: &Map) -> Result<(), String> {
    spend(OUTPUT_WORK);
    let declared = &call.binding.script.0.declared;
    let layout = declared.layout(name, given.keys().map(|key| key.as_str()))?;
    let value = |field: &Field| from_script(&field.name, field.kind, &given[&*field.name]);
    let values: Result<Vec<_>, _> = layout.fields().iter().map(value).collect();
    let event = layout.event(&values?);
    call.emit(event);
    Ok(())
}
