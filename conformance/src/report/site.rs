//! The report for browsers: a folder of pages that need no server, script or network.

use crate::source::OUR_MARK;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use rayon::prelude::*;

use super::{Tally, escaped};
use crate::format::{Chart, Claim, Register};
use crate::judge::{Diagnosis, Failure, Outcome, Verdict};
use crate::source::{Existing, Result, write_whole};

/// An outcome, and the name of its page below `cases/`.
type Linked<'a> = (&'a Outcome, String);

/// Writes `index.html` and a page for each outcome into a folder.
///
/// # Errors
/// If a page cannot be written, or would replace a file that is not one of ours.
pub fn write_site(folder: &Path, outcomes: &[Outcome], register: &Register) -> Result<()> {
    let linked: Vec<Linked> = outcomes.iter().zip(page_names(outcomes)).collect();
    let write = |path: &Path, title: &str, body: &str| {
        write_whole(path, page(title, body).as_bytes(), Existing::ReplaceOurs)
    };
    write(
        &folder.join("index.html"),
        "strafekit conformance",
        &index(&linked, register),
    )?;
    linked.par_iter().try_for_each(|(outcome, name)| {
        write(
            &folder.join("cases").join(name),
            &outcome.name,
            &case(outcome, register)?,
        )
    })
}

/// Plain, distinct file names, whatever the cases are called.
fn page_names(outcomes: &[Outcome]) -> Vec<String> {
    const LONGEST: usize = 120;
    let mut uses = BTreeMap::<String, usize>::new();
    let name = |outcome: &Outcome| {
        let plain = outcome
            .name
            .replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        let plain = plain[plain.len().saturating_sub(LONGEST)..]
            .trim_matches('-')
            .to_lowercase();
        match *uses
            .entry(plain.clone())
            .and_modify(|uses| *uses += 1)
            .or_insert(1)
        {
            1 if !plain.is_empty() => format!("{plain}.html"),
            number => format!("{plain}_{number}.html"),
        }
    };
    outcomes.iter().map(name).collect()
}

fn page(title: &str, body: &str) -> String {
    let (title, style) = (escaped(title), include_str!("site.css"));
    format!(
        "<!DOCTYPE html>\n<!-- {OUR_MARK} -->\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
         <style>{style}</style>\n<body>\n{body}</body>\n</html>\n"
    )
}

fn tally<'a>(linked: impl IntoIterator<Item = &'a Linked<'a>>) -> String {
    let tally: Tally = linked.into_iter().map(|(outcome, _)| *outcome).collect();
    let class = if tally.failed > 0 { "failed" } else { "passed" };
    format!("<span class=\"{class}\">{tally}</span>")
}

fn index(linked: &[Linked], register: &Register) -> String {
    let mut html = format!("<h1>strafekit conformance</h1>\n<p>{}</p>\n", tally(linked));
    let failed = linked
        .iter()
        .filter(|(outcome, _)| matches!(outcome.verdict, Verdict::Failed(_) | Verdict::Broken(_)));
    let failed: Vec<_> = failed.collect();
    if !failed.is_empty() {
        _ = write!(html, "<h2>Failures</h2>\n{}", case_table(&failed));
    }
    html += "<h2>By ruleset</h2>\n";
    let mut rulesets = BTreeMap::<_, Vec<_>>::new();
    for one in linked {
        rulesets.entry(&one.0.ruleset).or_default().push(one);
    }
    for (ruleset, cases) in rulesets {
        let name = escaped(if ruleset.is_empty() {
            "unreadable"
        } else {
            ruleset
        });
        let (tally, table) = (tally(cases.iter().copied()), case_table(&cases));
        _ = writeln!(
            html,
            "<details><summary><b>{name}</b>: {tally}</summary>{table}</details>"
        );
    }
    html + by_claim(linked, register).as_str()
}

fn case_table(cases: &[&Linked]) -> String {
    let row = |(outcome, page): &&Linked| {
        let (word, name) = (outcome.verdict.word(), escaped(&outcome.name));
        let about = escaped(outcome.verdict.reasons().first().unwrap_or(&outcome.title));
        let likeliest = outcome.diagnosis.as_ref().and_then(Diagnosis::likeliest);
        let cause = likeliest.map(|it| format!("<br>likely cause: {}", escaped(&it.cause)));
        let cause = cause.unwrap_or_default();
        let loose = if outcome.looseness.is_empty() {
            ""
        } else {
            " <span class=\"loose\">(not exact)</span>"
        };
        format!(
            "<tr><td class=\"{word}\">{word}<td><a href=\"cases/{page}\">{name}</a><td>{about}{loose}{cause}\n"
        )
    };
    format!(
        "<table class=\"cases\">\n{}</table>\n",
        cases.iter().map(row).collect::<String>()
    )
}

fn by_claim(linked: &[Linked], register: &Register) -> String {
    let shows = |(outcome, _): &Linked, claim: &Claim| {
        outcome
            .claims
            .iter()
            .any(|id| id.eq_ignore_ascii_case(&claim.id))
    };
    let showing = |claims: &[Claim]| -> Vec<&Linked> {
        linked
            .iter()
            .filter(|one| claims.iter().any(|claim| shows(one, claim)))
            .collect()
    };
    let mut html = String::new();
    for article in register.claims.chunk_by(|a, b| a.article == b.article) {
        let cases = showing(article);
        if cases.is_empty() {
            continue;
        }
        _ = writeln!(
            html,
            "<h2>{}</h2>\n<p>{}</p>",
            escaped(&article[0].article),
            tally(cases)
        );
        for section in article.chunk_by(|a, b| a.section == b.section) {
            let (name, tally) = (escaped(&section[0].section), tally(showing(section)));
            _ = writeln!(
                html,
                "<details><summary><b>{name}</b>: {tally}</summary><table class=\"claims\">"
            );
            for claim in section {
                let link = |(outcome, page): &Linked| {
                    let (word, name) = (outcome.verdict.word(), escaped(&outcome.name));
                    format!(
                        "<a class=\"{word}\" title=\"{word}\" href=\"cases/{page}\">{name}</a><br>"
                    )
                };
                let links: String = showing(std::slice::from_ref(claim))
                    .into_iter()
                    .map(link)
                    .collect();
                let why_none = escaped(claim.no_case.as_deref().unwrap_or_default());
                _ = writeln!(
                    html,
                    "{}<td>{links}<span class=\"faint\">{why_none}</span>",
                    claim_cells(claim)
                );
            }
            html += "</table></details>\n";
        }
    }
    html
}

fn claim_cells(claim: &Claim) -> String {
    let (id, verdict, says) = (escaped(&claim.id), claim.verdict, escaped(&claim.says));
    let engine = escaped(claim.engine.as_deref().unwrap_or_default());
    format!(
        "<tr><td><code>{id}</code><br><span class=\"{verdict}\">{verdict}</span>\
         <td>{says}<br><span class=\"faint\">{engine}</span>"
    )
}

fn case(outcome: &Outcome, register: &Register) -> Result<String> {
    let (word, name, title) = (
        outcome.verdict.word(),
        escaped(&outcome.name),
        escaped(&outcome.title),
    );
    let mut html = format!(
        "<p><a href=\"../index.html\">All results</a></p>\n<h1>{title}</h1>\n\
         <p><span class=\"{word}\">{word}</span> <code>{name}</code> under {}</p>\n",
        escaped(&outcome.ruleset),
    );
    for note in &outcome.looseness {
        _ = writeln!(html, "<p class=\"loose\">Not exact: {}</p>", escaped(note));
    }
    match &outcome.verdict {
        Verdict::Failed(failures) => html.extend(failures.iter().map(failure)),
        other => html.extend(
            other
                .reasons()
                .iter()
                .map(|why| format!("<pre>{}</pre>\n", escaped(why))),
        ),
    }
    if let Some(diagnosis) = &outcome.diagnosis {
        let lines: Vec<_> = diagnosis.lines().iter().map(|line| escaped(line)).collect();
        _ = writeln!(html, "<p>{}</p>", lines.join("<br>"));
    }
    let claims: String = outcome
        .claims
        .iter()
        .filter_map(|id| register.get(id))
        .map(claim_cells)
        .collect();
    if !claims.is_empty() {
        _ = writeln!(html, "<table>{claims}</table>");
    }
    if !outcome.charts.is_empty() {
        html += &Chart::svg(&outcome.charts)?;
    }
    Ok(html)
}

fn failure(failure: &Failure) -> String {
    let details = match failure {
        Failure::Diverged(divergence) => {
            let row = |row: &Vec<String>| {
                row.iter().fold("<tr>".to_owned(), |row, cell| {
                    format!("{row}<td>{}", escaped(cell))
                })
            };
            let rows: String = divergence.lead_up.iter().map(row).collect();
            format!("<div class=\"scroll\"><table class=\"ticks\">{rows}</table></div>")
        }
        Failure::Snapshot(change) => {
            let line = |(mark, line): (char, String)| format!("{mark} {}\n", escaped(&line));
            format!(
                "<pre>{}</pre>",
                change.diff().into_iter().map(line).collect::<String>()
            )
        }
        Failure::Unmet(_) => String::new(),
    };
    format!(
        "<p class=\"failed\">{}</p>\n{details}\n",
        escaped(&failure.to_string())
    )
}
