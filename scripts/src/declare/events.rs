//! Declaring the fields of events.

use rhai::{Map, Position};
use strafekit_core::{EventLayout, Field, Kind};

use super::{Declarations, check_name};
use crate::error::index_of;
use crate::reserved::reserved_event;
use crate::value::{described, kind_of};

impl Declarations {
    pub fn event(
        &mut self,
        name: &str,
        examples: &Map,
        help: &str,
        position: Position,
    ) -> Result<(), String> {
        check_name("event", name, self.events.iter().map(|(it, _)| it.name()))?;
        if reserved_event(name).is_some() {
            return Err(format!("`{name}` is a built-in event; choose another name"));
        }
        let mut fields: Vec<Field> = Vec::new();
        for (field, example) in examples {
            check_name("field", field, fields.iter().map(|it| &*it.name))?;
            let kind = match kind_of(example) {
                Some(Kind::Float | Kind::Int) => Kind::Float,
                Some(Kind::Vector) => Kind::Vector,
                _ => {
                    let got = described(example);
                    return Err(format!(
                        "{field}: an event's field is a number or a Vec3, not {got}"
                    ));
                }
            };
            let (name, help) = (field.to_string().into(), "".into());
            fields.push(Field { name, kind, help });
        }
        let layout = EventLayout::new(name, fields, help).map_err(|error| error.to_string())?;
        self.events.push((layout, position));
        Ok(())
    }

    /// The layout of an event, once the `given` names are found to be just those of its fields.
    pub fn layout<'a>(
        &self,
        event: &str,
        given: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<&EventLayout, String> {
        let mut layouts = self.events.iter().map(|(layout, _)| layout);
        let layout = layouts.find(|it| it.name() == event).ok_or_else(|| {
            format!("to give `{event}` fields, declare them with `event(\"{event}\", ...)`")
        })?;
        let mut fields = layout.fields().iter().map(|field| &*field.name);
        for name in given.clone() {
            index_of(format_args!("field of {event}"), name, fields.clone())?;
        }
        match fields.find(|field| given.clone().all(|name| name != *field)) {
            Some(missing) => Err(format!("{event}: the field `{missing}` is missing")),
            None => Ok(layout),
        }
    }
}
