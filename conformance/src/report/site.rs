//! The report for browsers: a folder of pages that need no server or network.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fmt, slice};

use askama::Template;
use askama::filters::{Escaper, Html};
use rayon::prelude::*;

use super::Tally;
use crate::format::{Chart, Claim, Register};
use crate::judge::{Failure, Outcome, Standing, Verdict};
use crate::play::view::Replays;
use crate::questions::Difference;
use crate::source::{Error, Existing, OUR_MARK, Result, printable, write_whole};

const STYLE: &str = include_str!("templates/site.css");

/// What makes a report's pages show runs, and its index search.
pub struct ViewerFiles {
    /// A classic script.
    pub script: String,
    /// The viewer's style sheet.
    pub style: String,
}

/// Writes `index.html` and a page for each outcome, with any charts that it has, into a folder.
///
/// # Errors
/// If a page cannot be written, or would replace a file that is not one of ours.
pub fn write_site(folder: &Path, outcomes: &[Outcome], register: &Register) -> Result<()> {
    write_outcomes(folder, outcomes, register, None)
}

/// The same, where each page shows its outcome's replays and the index can be searched.
///
/// # Errors
/// As for [`write_site`].
pub fn write_site_with_viewer(
    folder: &Path,
    outcomes: &[Outcome],
    register: &Register,
    viewer: &ViewerFiles,
) -> Result<()> {
    write_outcomes(folder, outcomes, register, Some(viewer))
}

fn write_outcomes(
    folder: &Path,
    outcomes: &[Outcome],
    register: &Register,
    viewer: Option<&ViewerFiles>,
) -> Result<()> {
    let names = page_names(outcomes.iter().map(|outcome| &*outcome.name));
    let mut links = Vec::from_iter(outcomes.iter().zip(names.iter().map(String::as_str)));
    // What a baseline does not excuse comes before what it knows of.
    links.sort_by_key(|(it, _)| (!is_failure(it), it.standing == Some(Standing::KnownFailure)));
    let has_script = viewer.is_some();
    let index = IndexPage {
        all: Links(links),
        register,
        has_script,
    };
    write_page(&folder.join("index.html"), &index)?;
    write_shared(folder, viewer, outcomes.iter().map(|it| &it.replays))?;
    index.all.0.par_iter().try_for_each(|&(outcome, name)| {
        let page = CasePage {
            outcome,
            register,
            has_script,
        };
        write_page(&folder.join("cases").join(name), &page)
    })
}

/// What `diff` has found.
pub struct Differences<'a> {
    /// What was compared, as it was typed.
    pub options: &'a str,
    /// How many cases moved and how many did not, in words.
    pub tally: &'a str,
    /// Why some could not run.
    pub errors: &'a [Error],
    /// Those that moved.
    pub moved: &'a [MovedCase],
}

/// A case that `diff` has found to move.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct MovedCase {
    /// Its job's name.
    pub name: String,
    /// Its title.
    pub title: String,
    /// How it moves.
    pub difference: Difference,
    /// One run beside the other, if that was asked for.
    pub replays: Replays,
}

/// Writes `index.html` and a page for each case that moved into a folder.
///
/// # Errors
/// As for [`write_site`].
pub fn write_differences(folder: &Path, found: &Differences, viewer: &ViewerFiles) -> Result<()> {
    let names = page_names(found.moved.iter().map(|case| &*case.name));
    let index = DifferencesPage {
        found,
        cases: found.moved.iter().zip(names).collect(),
    };
    write_page(&folder.join("index.html"), &index)?;
    let replays = found.moved.iter().map(|it| &it.replays);
    write_shared(folder, Some(viewer), replays)?;
    index.cases.par_iter().try_for_each(|(case, name)| {
        write_page(&folder.join("cases").join(name), &DifferencePage { case })
    })
}

#[derive(Template)]
#[template(path = "differences.html")]
struct DifferencesPage<'a> {
    found: &'a Differences<'a>,
    /// Each with the name of its page below `cases/`.
    cases: Vec<(&'a MovedCase, String)>,
}

#[derive(Template)]
#[template(path = "difference.html")]
struct DifferencePage<'a> {
    case: &'a MovedCase,
}

/// Writes `shared/`: the style, the script, and each world once.
fn write_shared<'a>(
    folder: &Path,
    viewer: Option<&ViewerFiles>,
    replays: impl Iterator<Item = &'a Replays>,
) -> Result<()> {
    let write = |name: &str, text: &str| {
        let (path, marked) = (folder.join("shared"), format!("/* {OUR_MARK} */\n{text}"));
        write_whole(&path.join(name), marked.as_bytes(), Existing::ReplaceOurs)
    };
    let Some(viewer) = viewer else {
        return write("report.css", STYLE);
    };
    write("report.css", &format!("{STYLE}\n{}", viewer.style))?;
    write("report.js", &viewer.script)?;
    let sceneries = replays.flat_map(|it| &it.sceneries);
    let sceneries = BTreeMap::from_iter(sceneries.map(|it| (&it.name, it)));
    sceneries
        .par_iter()
        .try_for_each(|(name, scenery)| write(&format!("{name}.js"), &scenery.script()))
}

impl Replays {
    /// The names of the worlds that its page must load.
    fn scenery_names(&self) -> BTreeSet<&str> {
        self.runs.iter().map(|run| &*run.replay.scenery).collect()
    }
}

fn is_failure(outcome: &Outcome) -> bool {
    outcome.regression.is_some()
        || matches!(outcome.verdict, Verdict::Failed(_) | Verdict::Broken(_))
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
    has_script: bool,
}

#[derive(Template)]
#[template(path = "case.html")]
struct CasePage<'a> {
    outcome: &'a Outcome,
    register: &'a Register,
    has_script: bool,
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
        self.filter(is_failure)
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
