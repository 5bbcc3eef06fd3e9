//! Telling a further column, which is harmless, from a misspelt one, which would go unchecked.

use strafekit_core::Engine;

use crate::format::profile;
use crate::source::{Error, Result};

/// With one letter swapped for another, a shorter name is too many honest words.
const SHORTEST: usize = 5;
const AXES: [char; 3] = ['x', 'y', 'z'];

/// Refuses a heading that is surely one of the `unrecorded` columns misspelt, and returns a
/// warning if it may be. `headings` are all that the recording has.
pub(super) fn check_heading(
    heading: &str,
    unrecorded: &[&str],
    headings: &[String],
) -> Result<Option<String>> {
    let edits = |name: &str| match name.len().abs_diff(heading.len()) {
        ..=2 => strsim::damerau_levenshtein(heading, name),
        more => more,
    };
    let first_word = heading.split(['(', '[']).next().unwrap_or_default();
    let is_surely = |name: &&&str| {
        let keeps_its_letters = name.len() > 1 && name.chars().all(|it| heading.contains(it));
        let is_telling = name.len() >= SHORTEST
            || keeps_its_letters
            || completes_a_vector(heading, name, headings);
        (edits(name) == 1 && is_telling) || first_word.trim_end_matches('_') == **name
    };
    if let Some(name) = unrecorded.iter().find(is_surely) {
        return Err(Error::new(format!(
            "unknown column `{heading}`; did you mean `{name}`?"
        )));
    }
    let is_perhaps = |name: &&&str| match usual_name(heading) {
        Some(usual) => usual == **name,
        // A projectile's columns are seldom recorded, and `dx` or `ax` is no slip for them.
        None => {
            edits(name) <= 1 + usize::from(name.len() >= SHORTEST)
                && !["px", "py", "pz"].contains(*name)
        }
    };
    let mut engines = Engine::ALL.iter().map(|&engine| profile(engine));
    let owner = engines.find(|engine| engine.buttons.contains(&heading));
    Ok(match (owner, unrecorded.iter().find(is_perhaps)) {
        (Some(owner), _) => Some(format!(
            "`{heading}` is an input of {} only, and is ignored",
            owner.name
        )),
        (None, Some(name)) => Some(format!(
            "`{heading}` is no column, so it is not compared; did you mean `{name}`?"
        )),
        (None, None) => None,
    })
}

/// Whether a column is the one axis of a vector that the recording lacks, and a heading stands
/// in its place.
fn completes_a_vector(heading: &str, name: &str, headings: &[String]) -> bool {
    name.strip_suffix(AXES).is_some_and(|stem| {
        let axes = AXES.map(|axis| format!("{stem}{axis}"));
        let written = axes
            .each_ref()
            .map(|axis| if axis == name { heading } else { axis });
        name.len() > 1 && headings.windows(AXES.len()).any(|three| three == written)
    })
}

/// Our name for an axis of the position or velocity, as other programs head it.
fn usual_name(heading: &str) -> Option<String> {
    let axis = heading.chars().last().filter(|it| AXES.contains(it))?;
    match heading.strip_suffix(axis)?.trim_end_matches(['_', '.']) {
        "pos" | "position" | "origin" | "org" => Some(axis.to_string()),
        "vel" | "velocity" => Some(format!("v{axis}")),
        _ => None,
    }
}
