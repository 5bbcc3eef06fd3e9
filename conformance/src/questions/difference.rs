//! What an option changes about a case.

use strafekit_core::{Event, EventKind, Value, Vec3};

use crate::format::{rounded, shown};
use crate::play::Run;

/// The figures that are compared, with the words for them.
const FIGURES: [(&str, &str); 6] = [
    ("apex", "apex"),
    ("top_speed", "top speed"),
    ("distance", "distance"),
    ("speed", "end speed"),
    ("health", "end health"),
    ("duration", "ticks"),
];

/// How two runs of one case differ.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Difference {
    /// The first tick that differs, from 1.
    pub tick: usize,
    /// The first column that differs on that tick, or else the mods' events.
    pub first: Shift,
    /// The greatest distance between the two players on any tick, in units.
    pub drift: f32,
    /// The figures that differ.
    pub figures: Vec<Shift>,
}

/// One value, before and after.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Shift {
    /// What it is.
    pub name: String,
    /// Its value in the first run.
    pub before: String,
    /// Its value in the second.
    pub after: String,
}

impl std::fmt::Display for Shift {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {} → {}", self.name, self.before, self.after)
    }
}

impl Shift {
    fn of(name: &str, before: String, after: String) -> Option<Self> {
        let name = name.to_owned();
        (before != after).then_some(Self {
            name,
            before,
            after,
        })
    }
}

impl Difference {
    /// Compares the columns that both runs have, and the mods' events. `None` if those are the same on every tick.
    #[must_use]
    pub fn between(before: &Run, after: &Run) -> Option<Self> {
        let common = before.ticks.len().min(after.ticks.len());
        let (tick, first) = first_shift(before, after, common).or_else(|| {
            let [old, new] = [before, after].map(|run| run.ticks.len().to_string());
            Some((common + 1, Shift::of("ticks", old, new)?))
        })?;
        let apart = |tick| before.origin(tick).distance(after.origin(tick));
        let figure = |(measure, name): (&str, &str)| {
            // A port need not report health.
            if before.column(measure).is_ok() != after.column(measure).is_ok() {
                return None;
            }
            let [old, new] = [before, after].map(|run| run.figure(measure));
            // One decimal is enough to tell most changes, and three the rest.
            let coarse = |number: f32| rounded((number * 10.0).round() / 10.0);
            Shift::of(name, coarse(old), coarse(new))
                .or_else(|| Shift::of(name, rounded(old), rounded(new)))
        };
        Some(Self {
            tick,
            first,
            drift: (1..=common).map(apart).fold(0.0, f32::max),
            figures: FIGURES.into_iter().filter_map(figure).collect(),
        })
    }
}

fn first_shift(before: &Run, after: &Run, ticks: usize) -> Option<(usize, Shift)> {
    let names = before.columns.iter().map(|column| &column.name).enumerate();
    let shared = names.filter_map(|(old, name)| Some((name, old, after.column(name).ok()?)));
    let shared: Vec<_> = shared.collect();
    (1..=ticks).find_map(|tick| {
        let (was, is) = (before.state(tick), after.state(tick));
        let shift = match shared.iter().find(|&&(_, old, new)| was[old] != is[new]) {
            Some(&(name, old, new)) => Shift::of(name, shown(was[old]), shown(is[new])),
            None => Shift::of(
                "events",
                mods_events(before, tick),
                mods_events(after, tick),
            ),
        };
        Some((tick, shift?))
    })
}

/// A mod's result may be an event alone. The game's own events follow from the state.
fn mods_events(run: &Run, tick: usize) -> String {
    let events = run.ticks[tick - 1].events.iter();
    let events = events.filter(|event| event.kind == EventKind::Custom);
    let exactly = |event: &Event| match event.vector {
        Vec3::ZERO => format!("{} {}", event.name(), event.amount),
        vector => format!(
            "{} {} ({})",
            event.name(),
            event.amount,
            Value::Vector(vector)
        ),
    };
    match Vec::from_iter(events.map(exactly)) {
        none if none.is_empty() => "none".to_owned(),
        all => all.join(", "),
    }
}
