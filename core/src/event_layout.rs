//! The named fields of a mod's event.

use crate::{Error, Event, EventKind, Field, Kind, Value};

/// Names the figures of a [custom](EventKind::Custom) event. An [`Event`] is plain data, so its
/// fields are kept in its amount and its vector: a vector in the vector, the first number in the
/// amount, and further numbers in the vector's x, y and z.
#[derive(Clone, Debug, PartialEq)]
pub struct EventLayout {
    name: String,
    fields: Vec<Field>,
    help: String,
}

impl EventLayout {
    /// The layout of the event of that name.
    ///
    /// # Errors
    /// Unless the fields are up to four floats, or a vector and up to one float.
    pub fn new(name: &str, fields: Vec<Field>, help: &str) -> Result<Self, Error> {
        let count = |kind| fields.iter().filter(|it| it.kind == kind).count();
        let (numbers, vectors) = (count(Kind::Float), count(Kind::Vector));
        if numbers + vectors < fields.len() || numbers + 3 * vectors > 4 {
            let room = "up to four numbers, or one number and one vector";
            return Err(Error::Value(format!("{name}: an event holds {room}")));
        }
        let (name, help) = (name.to_owned(), help.trim().to_owned());
        Ok(Self { name, fields, help })
    }

    /// The event's name.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its fields, in order.
    #[must_use]
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// What it reports.
    #[must_use]
    pub fn help(&self) -> &str {
        &self.help
    }

    /// The event with these values, which are those of its fields in order.
    #[must_use]
    pub fn event(&self, values: &[Value]) -> Event {
        let mut event = Event::new(EventKind::Custom).with_label(&self.name);
        let mut numbers = 0;
        for &value in values.iter().take(self.fields.len()) {
            match (value, numbers) {
                (Value::Vector(vector), _) => event.vector = vector,
                (Value::Float(number), 0) => event.amount = number,
                (Value::Float(number), _) => event.vector[numbers - 1] = number,
                _ => {}
            }
            numbers += usize::from(matches!(value, Value::Float(_)));
        }
        event
    }

    /// Each field with its value in an event, or `None` if that is another event.
    #[must_use]
    pub fn read(&self, event: &Event) -> Option<Vec<(&Field, Value)>> {
        let mut numbers = [event.amount].into_iter().chain(event.vector.to_array());
        let mut value = |field: &Field| match field.kind {
            Kind::Vector => Value::Vector(event.vector),
            _ => numbers.next().map_or(Value::Absent, Value::Float),
        };
        let is_it = event.kind == EventKind::Custom && event.name() == self.name;
        is_it.then(|| self.fields.iter().map(|it| (it, value(it))).collect())
    }
}
