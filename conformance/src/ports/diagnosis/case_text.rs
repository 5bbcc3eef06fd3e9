//! The beginning of a probe as a case that a person can read and run.

use std::fmt::Write;

use strafekit_core::{Brush, Contents, Engine, Start, Value, Vec3};

use super::explanation::Shortest;
use super::probing::Probe;
use crate::format::authored::input_text;
use crate::format::{CONTENTS, SURFACES};
use crate::source::Result;

/// The planes of a brush that is a plain box.
const BOX_PLANES: usize = 6;

/// The probe up to its first wrong tick, with the original's values as what is expected.
pub(super) fn case_text(probe: &Probe, shortest: &Shortest) -> Result<String> {
    let (trial, tick) = (&shortest.sample.trial, shortest.tick());
    let mut text =
        "# The expected values are strafekit's own output for the original, so mend any findings first.\n".to_owned();
    _ = writeln!(text, "title: The original's values in {}", probe.title);
    _ = writeln!(text, "ruleset: {}", trial.ruleset.description().name);
    if !probe.cvars.is_empty() {
        let cvars = probe
            .cvars
            .iter()
            .map(|(name, value)| format!("{name}: {value}"));
        _ = writeln!(text, "cvars: {}", braced(cvars));
    }
    text += "world:\n  brushes:\n";
    for one in &probe.brushes {
        _ = writeln!(text, "    - {}", brush(one)?);
    }
    _ = writeln!(text, "start: {}", start(&probe.start, trial.engine()));
    text += &input_text(&probe.commands[..tick], probe.start.weapon, trial.engine());
    let original = trial.run()?;
    let expected = shortest
        .misses
        .iter()
        .map(|miss| match original.value(tick, &miss.column) {
            Value::Float(number) => format!("{}: {number} ± {:.1e}", miss.column, miss.margin),
            Value::Absent => format!("{}: none", miss.column),
            value => format!("{}: {value}", miss.column),
        });
    _ = writeln!(text, "expect:\n  - {}", braced(expected));
    Ok(text)
}

fn braced(entries: impl IntoIterator<Item = String>) -> String {
    format!("{{ {} }}", Vec::from_iter(entries).join(", "))
}

fn triple(Vec3 { x, y, z }: Vec3) -> String {
    format!("[{}, {}, {}]", x + 0.0, y + 0.0, z + 0.0)
}

fn brush(brush: &Brush) -> Result<String> {
    let bounds = brush.checked_bounds(0)?;
    let mut entries = vec![format!(
        "box: [{}, {}]",
        triple(bounds.min),
        triple(bounds.max)
    )];
    for plane in &brush.planes[BOX_PLANES..] {
        let Vec3 { x, y, z } = plane.normal;
        entries.push(format!("cut: [[{x}, {y}, {z}, {}]]", plane.distance));
    }
    let contents = CONTENTS
        .iter()
        .filter(|it| it.1 == brush.contents && it.1 != Contents::SOLID);
    entries.extend(contents.map(|(name, _)| format!("contents: {name}")));
    let surfaces = SURFACES.iter().filter(|it| brush.surface.contains(it.1));
    entries.extend(surfaces.map(|(name, _)| format!("surface: {name}")));
    Ok(braced(entries))
}

fn start(start: &Start, engine: Engine) -> String {
    let usual = Start::at(start.origin);
    let ammo = start
        .ammo
        .iter()
        .map(|(weapon, count)| format!("{weapon}: {count}"));
    let entries = [
        (true, format!("origin: {}", triple(start.origin))),
        (
            start.velocity != Vec3::ZERO,
            format!("velocity: {}", triple(start.velocity)),
        ),
        (start.ducked, "ducked: true".to_owned()),
        (start.god, "god: true".to_owned()),
        (
            start.health != usual.health,
            format!("health: {}", start.health),
        ),
        (
            start.weapon != usual.weapon,
            format!("weapon: {}", start.weapon),
        ),
        (!start.ammo.is_empty(), format!("ammo: {}", braced(ammo))),
        (
            start.quad_ms != 0,
            format!("powerups: {{ quad: {} }}", start.quad_ms),
        ),
        (
            engine == Engine::GoldSrc,
            format!("max_speed: {}", start.max_speed),
        ),
    ];
    braced(
        entries
            .into_iter()
            .filter_map(|(is_said, entry)| is_said.then_some(entry)),
    )
}
