//! The report for browsers: a folder of pages that need no server, script or network.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, slice};

use askama::Template;
use askama::filters::{Escaper, Html};
use rayon::prelude::*;

use super::Tally;
use crate::format::{Chart, Claim, Register};
use crate::judge::{Failure, Outcome, Verdict};
use crate::questions::Difference;
use crate::source::{Error, Existing, OUR_MARK, Result, printable, write_whole};

/// Writes `index.html` and a page for each outcome into a folder.
///
/// # Errors
/// If a page cannot be written, or would replace a file that is not one of ours.
pub fn write_site(folder: &Path, outcomes: &[Outcome], register: &Register) -> Result<()> {
    let names = page_names(outcomes.iter().map(|outcome| &*outcome.name));
    let links = outcomes.iter().zip(names.iter().map(String::as_str));
    let index = IndexPage {
        all: Links(links.collect()),
        register,
    };
    write_page(&folder.join("index.html"), &index)?;
    index.all.0.par_iter().try_for_each(|&(outcome, name)| {
        let page = CasePage { outcome, register };
        write_page(&folder.join("cases").join(name), &page)
    })
}

/// A case that `diff` has found to move.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct MovedCase {
    /// Its job's name.
    pub name: String,
    /// How it moves.
    pub difference: Difference,
    /// One run drawn over the other, if that was asked for.
    pub charts: Vec<Chart>,
}

/// Writes `index.html` and a page for each case into a folder. `options` say what was compared.
///
/// # Errors
/// As for [`write_site`].
pub fn write_differences(
    folder: &Path,
    options: &str,
    tally: &str,
    moved: &[MovedCase],
) -> Result<()> {
    let names = page_names(moved.iter().map(|case| &*case.name));
    let index = DifferencesPage {
        options,
        tally,
        cases: moved.iter().zip(names).collect(),
    };
    write_page(&folder.join("index.html"), &index)?;
    index.cases.par_iter().try_for_each(|(case, name)| {
        write_page(&folder.join("cases").join(name), &DifferencePage { case })
    })
}

#[derive(Template)]
#[template(path = "differences.html")]
struct DifferencesPage<'a> {
    options: &'a str,
    tally: &'a str,
    /// Each with the name of its page below `cases/`.
    cases: Vec<(&'a MovedCase, String)>,
}

#[derive(Template)]
#[template(path = "difference.html")]
struct DifferencePage<'a> {
    case: &'a MovedCase,
}

fn write_page(path: &Path, page: &impl Template) -> Result<()> {
    let html = page.render().map_err(Error::new)?;
    write_whole(path, html.as_bytes(), Existing::ReplaceOurs)
}

/// Plain, distinct file names, whatever the cases are called.
fn page_names<'a>(cases: impl Iterator<Item = &'a str>) -> Vec<String> {
    const LONGEST: usize = 120;
    let mut uses = BTreeMap::<String, usize>::new();
    let name = |case: &str| {
        let plain = case.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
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
    cases.map(name).collect()
}

#[derive(Template)]
#[template(path = "index.html")]
struct IndexPage<'a> {
    all: Links<'a>,
    register: &'a Register,
}

#[derive(Template)]
#[template(path = "case.html")]
struct CasePage<'a> {
    outcome: &'a Outcome,
    register: &'a Register,
}

impl CasePage<'_> {
    fn claims(&self) -> Vec<&Claim> {
        let ids = self.outcome.claims.iter();
        ids.filter_map(|id| self.register.get(id)).collect()
    }
}

/// Outcomes, each with the name of its page below `cases/`.
#[derive(Default)]
struct Links<'a>(Vec<(&'a Outcome, &'a str)>);

impl Links<'_> {
    fn tally(&self) -> Tally {
        self.0.iter().map(|&(outcome, _)| outcome).collect()
    }

    fn failures(&self) -> Self {
        self.filter(|it| {
            it.regression.is_some() || matches!(it.verdict, Verdict::Failed(_) | Verdict::Broken(_))
        })
    }

    /// Those whose case cites one of the claims.
    fn citing(&self, claims: &[Claim]) -> Self {
        let is_wanted = |id: &String| claims.iter().any(|claim| claim.id.eq_ignore_ascii_case(id));
        self.filter(|outcome| outcome.claims.iter().any(is_wanted))
    }

    fn filter(&self, keep: impl Fn(&Outcome) -> bool) -> Self {
        let links = self.0.iter().copied();
        Self(links.filter(|(outcome, _)| keep(outcome)).collect())
    }

    fn by_ruleset(&self) -> BTreeMap<&str, Self> {
        let mut rulesets = BTreeMap::<&str, Self>::new();
        for &(outcome, page) in &self.0 {
            let links = rulesets.entry(&outcome.ruleset).or_default();
            links.0.push((outcome, page));
        }
        rulesets
    }
}

fn articles(register: &Register) -> impl Iterator<Item = &[Claim]> {
    register.claims.chunk_by(|a, b| a.article == b.article)
}

fn sections(article: &[Claim]) -> impl Iterator<Item = &[Claim]> {
    article.chunk_by(|a, b| a.section == b.section)
}

/// Escapes every value in a template, and replaces its control characters. `askama.toml` names it.
#[derive(Clone, Copy)]
struct PrintableHtml;

impl Escaper for PrintableHtml {
    fn write_escaped_str<W: fmt::Write>(&self, html: W, text: &str) -> fmt::Result {
        Html.write_escaped_str(html, &printable(text))
    }
}
