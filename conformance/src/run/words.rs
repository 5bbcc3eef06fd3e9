//! A tick's events in words, for traces and snapshots.

use strafekit_core::{Event, EventKind, Vec3, Weapon};

use super::Tick;

impl Tick {
    /// Its events with their figures, and then its tricks in capitals.
    #[must_use]
    pub fn describe(&self) -> String {
        let mut words: Vec<_> = self.events.iter().map(describe).collect();
        words.dedup();
        words.extend(self.tricks.iter().map(|trick| trick.name().to_uppercase()));
        words.join(", ")
    }

    /// The names of its events and tricks.
    pub(crate) fn names(&self) -> Vec<&str> {
        let tricks = self.tricks.iter().map(|trick| trick.name());
        let mut names: Vec<_> = self.events.iter().map(Event::name).chain(tricks).collect();
        names.dedup();
        names
    }
}

fn describe(event: &Event) -> String {
    let mut words = vec![match event.player {
        0 => event.name().to_owned(),
        target => format!("t{target}_{}", event.name()),
    }];
    if event.weapon != Weapon::None {
        words.push(event.weapon.to_string());
    }
    // Most probes are the one after the move, and saying so each time would hide the others.
    if event.kind != EventKind::Custom && !["", "after_move"].contains(&event.label.as_str()) {
        words.push(event.label.as_str().to_owned());
    }
    if event.amount != 0.0 || event.kind == EventKind::Water {
        words.push(rounded(event.amount));
    }
    if event.vector != Vec3::ZERO && event.kind != EventKind::Jump {
        words.push(triple(event.vector));
    }
    words.join(" ")
}

/// To three decimals, which is as much as a reader can judge.
pub(crate) fn rounded(number: f32) -> String {
    let text = format!("{number:.3}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        short => short.to_owned(),
    }
}

pub(crate) fn triple(vector: Vec3) -> String {
    format!("({})", vector.to_array().map(rounded).join(" "))
}
