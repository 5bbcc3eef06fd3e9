//! The claims register: what three community documents say, and what the engines really do.

use strafekit_core::named;

use crate::format::{Case, Suite};
use crate::source::yaml::{Key, Node, Shape, key};
use crate::source::{Error, Result};

#[rustfmt::skip]
const ARTICLE: &[Key] = &[
    key("article", Shape::Text, "The article's title, and its author if known."),
    key("sections", Shape::List(&Shape::Keys(SECTION)), "Its sections, in order."),
];

const SECTION: &[Key] = &[
    key("section", Shape::Text, "The section's subject."),
    key("claims", Shape::List(&Shape::Keys(CLAIM)), "Its claims."),
];

#[rustfmt::skip]
const CLAIM: &[Key] = &[
    key("id", Shape::Text, "The name by which cases cite it."),
    key("says", Shape::Text, "The claim, in our own words."),
    key("verdict", Shape::OneOf(ClaimVerdict::NAMES), "Whether it is true: it holds by default."),
    key("engine", Shape::Text, "What the engine does, where that differs or adds something."),
    key("no_case", Shape::Text, "Why no case can show it."),
];

named! {
    /// Whether a claim is true of the original engine.
    #[non_exhaustive]
    pub enum ClaimVerdict {
        /// It is.
        Holds = "holds",
        /// It is not.
        Erratum = "erratum",
        /// It is on one reading only, or under a condition that the text leaves out.
        Ambiguous = "ambiguous",
        /// It could not be measured.
        Unmeasured = "unmeasured",
    }
}

/// One statement about an engine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Claim {
    /// The name by which cases cite it, such as `q3.knockback.cap`.
    pub id: String,
    /// The article that makes it.
    pub article: String,
    /// The part of that article.
    pub section: String,
    /// The claim, in our own words.
    pub says: String,
    /// Whether it is true.
    pub verdict: ClaimVerdict,
    /// What the engine does. Every erratum and ambiguous claim has this.
    pub engine: Option<String>,
    /// Why no case can show it, if none can.
    pub no_case: Option<String>,
}

/// Every claim that the suite knows.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Register {
    /// The claims, by article and section.
    pub claims: Vec<Claim>,
}

impl Register {
    /// Reads a suite's `claims/` folder.
    ///
    /// # Errors
    /// If a file is wrong, an id is repeated, or a false claim does not say what is true.
    pub fn read(suite: &Suite) -> Result<Self> {
        let mut register = Self::default();
        let folder = suite.root().join("claims");
        let files = if folder.exists() {
            folder.files_below()?
        } else {
            Vec::new()
        };
        for file in files
            .iter()
            .filter(|file| file.to_string().ends_with(".claims.yaml"))
        {
            let tree = Node::read(file)?;
            let article = tree.keys(ARTICLE)?;
            for section in article.items("sections") {
                let section = section.keys(SECTION)?;
                let source = (
                    article.need("article")?.text()?,
                    section.need("section")?.text()?,
                );
                for claim in section.items("claims") {
                    register.add(claim, source)?;
                }
            }
        }
        Ok(register)
    }

    fn add(&mut self, node: &Node, (article, section): (&str, &str)) -> Result<()> {
        let keys = node.keys(CLAIM)?;
        let words = |node: &Node| node.text().map(|text| text.trim().to_owned());
        let claim = Claim {
            id: words(keys.need("id")?)?,
            article: article.to_owned(),
            section: section.to_owned(),
            says: words(keys.need("says")?)?,
            verdict: keys.value("verdict")?.unwrap_or_default(),
            engine: keys.get("engine").map(words).transpose()?,
            no_case: keys.get("no_case").map(words).transpose()?,
        };
        if self.get(&claim.id).is_some() {
            return Err(node.error(format!("the id `{}` is repeated", claim.id)));
        }
        if claim.misleads() {
            keys.need("engine")?;
        }
        self.claims.push(claim);
        Ok(())
    }

    /// The claim with that id.
    #[must_use]
    pub fn get(&self, id: &str) -> Option<&Claim> {
        self.claims
            .iter()
            .find(|claim| claim.id.eq_ignore_ascii_case(id))
    }

    /// Refuses a case that names an unknown claim.
    pub(crate) fn check(&self, case: &Case) -> Result<()> {
        let ids = self.claims.iter().map(|claim| &claim.id);
        match case.claims.iter().find(|id| self.get(&id.text).is_none()) {
            Some(id) => Err(id.blame(Error::unknown("claim", &id.text, ids))),
            None => Ok(()),
        }
    }
}

impl Claim {
    /// Whether a port that follows it to the letter would be wrong.
    #[must_use]
    pub fn misleads(&self) -> bool {
        matches!(
            self.verdict,
            ClaimVerdict::Erratum | ClaimVerdict::Ambiguous
        )
    }
}
