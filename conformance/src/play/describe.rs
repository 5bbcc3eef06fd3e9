//! A tick's events in words, for traces and snapshots.

use strafekit_core::{Event, EventKind, EventLayout, Value, Vec3, Weapon};

use super::Tick;
use crate::format::{rounded, triple};

impl Tick {
    /// Its events with their figures, and then its tricks in capitals.
    #[must_use]
    pub fn describe(&self) -> String {
        let each: Vec<_> = self
            .events
            .iter()
            .map(|it| describe(it, &self.event_layouts))
            .collect();
        let repeated = |same: &[String]| match same.len() {
            1 => same[0].clone(),
            times => format!("{} x{times}", same[0]),
        };
        let mut words: Vec<_> = each.chunk_by(|a, b| a == b).map(repeated).collect();
        words.extend(self.tricks.iter().map(|trick| trick.name().to_uppercase()));
        words.join(", ")
    }

    /// Whether nothing happened in it.
    pub(crate) fn is_quiet(&self) -> bool {
        self.events.is_empty() && self.tricks.is_empty()
    }

    /// Whether the same things happened in both, on the same surfaces, whatever their size.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.tricks == other.tricks && self.outline() == other.outline()
    }

    fn outline(&self) -> Vec<(&str, Option<Vec3>)> {
        let surface = |event: &Event| (event.kind == EventKind::Contact).then_some(event.vector);
        let mut outline = Vec::new();
        for entry in self
            .events
            .iter()
            .map(|event| (event.name(), surface(event)))
        {
            if !outline.contains(&entry) {
                outline.push(entry);
            }
        }
        outline
    }
}

fn describe(event: &Event, layouts: &[EventLayout]) -> String {
    let mut words = vec![match event.player {
        0 => event.name().to_owned(),
        target => format!("t{target}_{}", event.name()),
    }];
    if let Some(fields) = layouts.iter().find_map(|layout| layout.read(event)) {
        words.extend(fields.into_iter().map(|(field, value)| match value {
            Value::Vector(vector) => format!("{}={}", field.name, triple(vector)),
            Value::Float(number) => format!("{}={}", field.name, rounded(number)),
            other => format!("{}={other}", field.name),
        }));
        return words.join(" ");
    }
    if event.weapon != Weapon::None {
        words.push(event.weapon.to_string());
    }
    // Most probes are the one after the move, and saying so each time would hide the others.
    if event.kind != EventKind::Custom && !["", "after_move"].contains(&event.label.as_str()) {
        words.push(event.label.as_str().to_owned());
    }
    if event.amount != 0.0 || matches!(event.kind, EventKind::Water | EventKind::Contact) {
        words.push(rounded(event.amount));
    }
    if event.vector != Vec3::ZERO && event.kind != EventKind::Jump {
        words.push(triple(event.vector));
    }
    words.join(" ")
}
