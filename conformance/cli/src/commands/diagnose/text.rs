//! The findings for people, numbered in the order in which to mend them.

use strafekit_conformance::{Feel, Findings, Unexplained};

use crate::Output;
use crate::output::{BAD, FAINT, GOOD, NOTE, PLAIN, STRONG, counted};

/// How many of the unexplained situations are named.
const MOST_SITUATIONS: usize = 6;

/// One thing to mend: what is wrong, its name, and a line of advice.
type Item = (String, String, Option<String>);

pub(super) fn report(out: &mut Output, findings: &Findings) {
    let ticks = counted(findings.unexplained.of_ticks, "tick");
    out.line(format!("Compared with {} on {ticks}.", findings.ruleset));
    if !findings.declared.is_empty() {
        out.line(format!(
            "Declared on purpose: {}.",
            findings.declared.join(", ")
        ));
    }
    for remark in &findings.remarks {
        out.styled(FAINT, format!("note: {remark}"));
    }
    let mut number = 0;
    for (heading, items) in sections(findings) {
        if !items.is_empty() {
            out.line("");
            out.styled(STRONG, heading);
        }
        for (what, name, advice) in items {
            number += 1;
            let (number, name) = (format!("{number:>3}. "), format!(" ({name})"));
            out.parts(&[(BAD, &number), (PLAIN, &what), (FAINT, &name)]);
            advice
                .into_iter()
                .for_each(|it| out.styled(FAINT, format!("     {it}")));
        }
    }
    if let Some(declaration) = &findings.declaration {
        let add = if findings.declared.is_empty() {
            "declare it"
        } else {
            "add it"
        };
        out.line("");
        out.styled(
            FAINT,
            format!("To keep any of that on purpose, {add} under \"differences\": {declaration}"),
        );
    }
    feel(out, findings);
    out.line("");
    unexplained(out, &findings.unexplained);
    if findings.needs_tolerance {
        out.styled(
            NOTE,
            "The last digits differ, as they must in other units: give conform --tolerance 0.01.",
        );
    }
    if findings.is_clean() {
        out.styled(GOOD, "Nothing is wrong in these ticks.");
    }
}

fn sections(findings: &Findings) -> [(&'static str, Vec<Item>); 5] {
    let slips = findings.slips.iter().map(|it| {
        let kind = serde_json::json!(it.kind);
        let kind = kind.as_str().unwrap_or_default().to_owned();
        (it.what.clone(), kind, Some(it.mend.clone()))
    });
    let constants = findings
        .constants
        .iter()
        .map(|it| (it.sentence(), it.cvar.clone(), None));
    let mistakes = findings.mistakes.iter();
    let mistakes = mistakes.map(|it| {
        (
            it.cause.clone(),
            it.name.to_owned(),
            Some(it.rule.to_owned()),
        )
    });
    let ignored = findings.ignored_cvars.iter().map(|cvar| {
        let what = "a cvar that the port declares has no effect on it";
        (what.to_owned(), cvar.clone(), None)
    });
    let misdeclared = findings.misdeclared.iter().map(|&name| {
        let what = "the port does not make this mistake in the form and size that it declares";
        let advice = "the declaration below has what it does";
        (what.to_owned(), name.to_owned(), Some(advice.to_owned()))
    });
    [
        ("Set-up", slips.collect()),
        ("Constants, in the port's units", constants.collect()),
        ("Known mistakes", mistakes.collect()),
        ("Declared differences", misdeclared.collect()),
        (
            "Cvars to obey, or to take out of the declaration",
            ignored.collect(),
        ),
    ]
}

fn feel(out: &mut Output, findings: &Findings) {
    let heading = match findings.feel_is_inferred {
        true => "Feel, as it follows from the findings",
        false => "Feel",
    };
    let row = |it: &Feel| {
        vec![
            format!("{} ({})", it.name, it.unit),
            format!("{:.1}", it.original),
            format!("{:.1}", it.port),
            // Rounding first keeps a sign off 0.
            format!("{:+.1}%", (it.percent_off * 10.0).round() / 10.0 + 0.0),
        ]
    };
    let header = ["", "original", "port", "off"].map(String::from).to_vec();
    let rows = Vec::from_iter([header].into_iter().chain(findings.feel.iter().map(row)));
    out.line("");
    let mean = format!(": {:.1}% off on average", findings.mean_percent_off());
    out.parts(&[(STRONG, heading), (PLAIN, &mean)]);
    out.table(2, &rows);
}

fn unexplained(out: &mut Output, left: &Unexplained) {
    let differing = counted(left.differing_ticks, "tick");
    match (left.differing_ticks, left.ticks) {
        (0, 0) => {}
        (_, 0) => out.line(format!(
            "The findings explain all of the {differing} that differed."
        )),
        (_, ticks) => {
            let share = 100.0 * ticks as f32 / left.of_ticks as f32;
            let count = format!(": {ticks} of {} ticks ({share:.1}%)", left.of_ticks);
            out.parts(&[(STRONG, "Unexplained"), (PLAIN, &count)]);
        }
    }
    for situation in left.situations.iter().take(MOST_SITUATIONS) {
        out.line(format!("  in {situation}"));
    }
    if let Some(more @ 1..) = left.situations.len().checked_sub(MOST_SITUATIONS) {
        out.line(format!("  and in {more} more"));
    }
    if let Some(shortest) = &left.shortest {
        out.styled(NOTE, format!("The shortest, in the original's units and with the findings allowed for, is {shortest}"));
    }
    for line in left.case.iter().flat_map(|case| case.lines()) {
        out.styled(FAINT, format!("    {line}"));
    }
    for breakdown in &left.breakdowns {
        out.styled(BAD, format!("The port broke down in {breakdown}"));
    }
}
