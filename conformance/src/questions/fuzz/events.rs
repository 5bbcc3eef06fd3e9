//! Holding a port's events to the original's. A recording has none, so a wrong one is shown by an
//! authored case.

use std::fmt;

use serde::{Deserialize, Serialize};
use strafekit_core::{Event, EventKind, Vec3, Weapon};

use crate::format::authored::EventPattern;
use crate::play::Run;

/// How far an event's number may be off, and what share of it besides. No description fixes its last bits.
const MARGIN: (f32, f32) = (0.01, 0.0001);

/// An event that is missing, extra or wrong, in a run whose every state is right.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WrongEvent {
    /// The tick, from 1.
    pub tick: usize,
    /// The event's name.
    pub name: String,
    /// How the port fails the case's expectation.
    pub message: String,
    /// The `input` and `expect` of that case.
    pub(super) evidence: String,
}

impl fmt::Display for WrongEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Something that the original's events meet, and a port's do not.
pub(super) struct Unmet {
    pub tick: usize,
    pub kind: EventKind,
    /// As an entry of a case's `expect`.
    pub expectation: String,
}

/// The first difference between the events of two runs, among the kinds that the port reports.
pub(super) fn first_unmet(
    original: &Run,
    port: &Run,
    reports: impl Fn(EventKind) -> bool,
) -> Option<Unmet> {
    (1..=port.ticks.len().min(original.ticks.len())).find_map(|tick| {
        let both = [original, port].map(|run| &run.ticks[tick - 1].events);
        let mut events = both.into_iter().flatten().filter(|it| reports(it.kind));
        events.find_map(|event| {
            let pattern = EventPattern {
                player: event.player,
                name: event.name().to_owned(),
                detail: None,
            };
            Some(Unmet {
                tick,
                kind: event.kind,
                expectation: unmet_of(&pattern, tick, original, port)?,
            })
        })
    })
}

fn unmet_of(pattern: &EventPattern, tick: usize, original: &Run, port: &Run) -> Option<String> {
    let on_tick =
        |pattern: &EventPattern, run: &Run| Vec::from_iter(pattern.each(&run.ticks[tick - 1]));
    let miscounted = |pattern: &EventPattern| {
        let count = on_tick(pattern, original).len();
        (count != on_tick(pattern, port).len())
            .then(|| format!("{{ at: {tick}, count: {{ {pattern}: {count} }} }}"))
    };
    let earlier = original.ticks[..tick - 1].iter();
    let earlier = earlier.flat_map(|it| pattern.each(it)).count();
    let pairs = on_tick(pattern, original)
        .into_iter()
        .zip(on_tick(pattern, port));
    miscounted(pattern).or_else(|| {
        pairs
            .zip(earlier + 1..)
            .find_map(|((right, given), number)| {
                let narrowed = |detail| EventPattern {
                    detail: Some(detail),
                    ..pattern.clone()
                };
                let mut details = details(&right, &given).map(narrowed);
                details.find_map(|it| miscounted(&it)).or_else(|| {
                    let check = wrong_number(&right, &given)?;
                    Some(format!("{{ at: {pattern} {number}, {check} }}"))
                })
            })
    })
}

/// The original's label and weapon, each if the port gives one too.
fn details(right: &Event, given: &Event) -> impl Iterator<Item = String> {
    let labels = [right, given].map(|it| it.label.as_str());
    let label = (!labels.contains(&"")).then(|| labels[0].to_owned());
    let has_weapons = ![right.weapon, given.weapon].contains(&Weapon::None);
    let weapon = has_weapons.then(|| right.weapon.name().to_owned());
    label.into_iter().chain(weapon)
}

/// A check of the amount or the vector. One that either side leaves out is not compared.
fn wrong_number(right: &Event, given: &Event) -> Option<String> {
    let mut numbers = Vec::new();
    if right.amount != 0.0 && given.amount != 0.0 {
        numbers.push(("amount", right.amount, given.amount));
    }
    if right.vector != Vec3::ZERO && given.vector != Vec3::ZERO {
        let axes = ["vector_x", "vector_y", "vector_z"].into_iter().enumerate();
        numbers.extend(axes.map(|(axis, name)| (name, right.vector[axis], given.vector[axis])));
    }
    numbers.into_iter().find_map(|(name, right, given)| {
        let margin = MARGIN.0 + MARGIN.1 * right.abs();
        ((right - given).abs() > margin).then(|| format!("{name}: {right} ± {margin:.3}"))
    })
}
