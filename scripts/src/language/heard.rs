//! What `on_event` can read of its event, besides the values in `stage`.

use rhai::{Dynamic, ImmutableString};
use strafekit_core::stage::Stage;
use strafekit_core::{Event, EventKind};

use super::Builder;
use crate::call::Call;
use crate::value::{RhaiResult, to_script};

pub(super) fn add(library: &mut Builder) {
    library.function(
        "event_is(name: String) -> bool",
        "Whether the event has that name: a built-in one such as `land`, or one that a loaded mod emits.",
        |name: &str| read(|event| event.name() == name),
    );
    library.function("event_name() -> String", "The event's name.", || {
        read(|event| ImmutableString::from(event.name()))
    });
    library.function(
        "event_detail() -> String",
        "The label of a built-in event, such as the cause of `damage`, or an empty string.",
        || {
            read(|event| match event.kind {
                EventKind::Custom => ImmutableString::new(),
                _ => event.label.as_str().into(),
            })
        },
    );
    library.function(
        "event_field(name: String) -> ?",
        "A named field of a mod's event.",
        |name: &str| -> RhaiResult<Dynamic> {
            Call::with(|call| {
                let event = current(&call)?;
                let (layout, position) = call.binding.catalogue.event_field(event.name(), name)?;
                let fields = layout
                    .read(&event)
                    .ok_or("a built-in event has no named fields")?;
                Ok(to_script(fields[position].1))
            })
        },
    );
}

fn read<T>(reader: impl FnOnce(&Event) -> T) -> RhaiResult<T> {
    Call::with(|call| Ok(reader(&current(&call)?)))
}

fn current(call: &Call) -> Result<Event, String> {
    if call.stage != Stage::Happening {
        return Err("this works only in `on_event`".to_owned());
    }
    let untold = || "a library tells mods only what is in `stage`, such as `stage.kind`".to_owned();
    call.site.event().ok_or_else(untold)
}
