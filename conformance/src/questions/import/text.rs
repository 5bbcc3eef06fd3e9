//! The case file of an imported demo.

use std::fmt::Write;
use std::path::Path;

use strafekit_core::Weapon;

use super::Agreement;
use crate::format::demo::Demo;
use crate::format::{Comparison, profile};

/// All of the case but its evidence. The player is a god, because health is not replayed.
pub(super) fn setting(demo: &Demo, world: &str, fires: bool) -> String {
    let Demo { map, ruleset, .. } = demo;
    let mut text = format!("title: A player's demo on {map}\nruleset: {ruleset}\n");
    if !demo.cvars.is_empty() {
        text += "cvars:\n";
    }
    for (name, value) in &demo.cvars {
        _ = writeln!(text, "  {name}: {value}");
    }
    let first = &demo.frames[0];
    let [x, y, z] = first.origin.to_array();
    _ = writeln!(
        text,
        "{world}start:\n  origin: [{x}, {y}, {z}]\n  god: true"
    );
    if profile(demo.engine).foreign_owner("max_speed").is_none() {
        _ = writeln!(text, "  max_speed: {}", demo.max_speed);
    }
    if fires {
        let is_held = |weapon: &&Weapon| demo.frames.iter().any(|it| it.quake3.weapon == **weapon);
        let held = Weapon::ALL.iter().filter(is_held);
        let ammo: Vec<_> = held.map(|weapon| format!("{weapon}: -1")).collect();
        _ = writeln!(text, "  weapon: {}", first.quake3.weapon);
        _ = writeln!(text, "  ammo: {{ {} }}", ammo.join(", "));
    }
    text
}

pub(super) fn case(
    setting: &str,
    agreement: &Agreement,
    comparison: Comparison,
    recording: &Path,
) -> String {
    let (reproduced, ticks) = (agreement.reproduced, agreement.ticks);
    let mut text = format!(
        "# Imported from a demo, and not exact: {reproduced} of its {ticks} ticks are compared.\n\
         # The recording's `given` column marks the rest, on which the state is set from it.\n"
    );
    for (why, ticks) in &agreement.given {
        _ = writeln!(text, "#   {ticks} {why}: {}", why.help());
    }
    if agreement.inferred > 0 {
        let ticks = agreement.inferred;
        _ = writeln!(
            text,
            "# On {ticks}, a key's strength is not the demo's but the one that fits."
        );
    }
    let file = recording.file_name().unwrap_or_default().to_string_lossy();
    _ = writeln!(text, "{setting}recording: {}", scalar(&file));
    let (position, velocity) = (comparison.position, comparison.velocity);
    format!("{text}compare: {{ position: {position}, velocity: {velocity} }}\n")
}

/// Any text as one YAML value.
pub(super) fn scalar(text: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "_-+./".contains(letter);
    let is_word = text.contains(|letter: char| letter.is_ascii_alphanumeric());
    if is_word && text.chars().all(is_plain) && !text.eq_ignore_ascii_case("null") {
        return text.to_owned();
    }
    // JSON's quoting is valid YAML.
    serde_json::Value::from(text).to_string()
}
