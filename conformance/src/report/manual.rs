//! The pages of the manual that follow from the code.

use askama::Template;
use strafekit_core::EventKind;
use strafekit_mistakes::Mistake;

use crate::format::{Claim, ClaimVerdict, Register, Trick};
use crate::play::describe_built_in;

/// The reference page of the script API.
#[must_use]
pub fn script_api_page() -> String {
    describe_built_in(None, strafekit_scripts::reference_page)
}

/// The script API as a `.d.rhai` file, for editors.
#[must_use]
pub fn script_definitions() -> String {
    describe_built_in(None, strafekit_scripts::definitions)
}

/// The manual's page of events and tricks, in Markdown.
#[must_use]
pub fn events_page() -> String {
    #[derive(Template)]
    #[template(path = "events.md", whitespace = "preserve")]
    struct Page;
    Page.to_string()
}

/// The manual's page of porting mistakes, in Markdown.
#[must_use]
pub fn mistakes_page() -> String {
    #[derive(Template)]
    #[template(path = "mistakes.md", whitespace = "preserve")]
    struct Page;
    Page.to_string()
}

/// A row for each way of making a mistake: what the port does, and in which rulesets.
fn forms(mistake: &Mistake) -> Vec<(String, String)> {
    let mut last_cause = "";
    let rows = mistake.forms.iter().map(|form| {
        let is_same = std::mem::replace(&mut last_cause, form.cause) == form.cause;
        let mut text = if is_same { "the same" } else { form.cause }.to_owned();
        if !form.details().is_empty() {
            text += &format!(" ({})", form.details().join("; "));
        }
        if let Some(amount) = form.amount {
            text += &format!(". `amount` is {}", amount.name);
        }
        (text, form.rulesets.join(", "))
    });
    rows.collect()
}

impl Register {
    /// The manual's page of errata, in Markdown.
    #[must_use]
    pub fn errata_page(&self) -> String {
        let claims = &self.claims;
        Errata { claims }.to_string()
    }
}

#[derive(Template)]
#[template(path = "errata.md", whitespace = "preserve")]
struct Errata<'a> {
    claims: &'a [Claim],
}

impl Errata<'_> {
    fn count(&self, verdict: ClaimVerdict) -> usize {
        let claims = self.claims.iter();
        claims.filter(|claim| claim.verdict == verdict).count()
    }

    fn articles(&self) -> impl Iterator<Item = &[Claim]> {
        let articles = self.claims.chunk_by(|a, b| a.article == b.article);
        articles.filter(|claims| claims.iter().any(Claim::misleads))
    }
}

fn cell(text: &str) -> String {
    text.replace('|', "\\|").replace('\n', " ")
}
