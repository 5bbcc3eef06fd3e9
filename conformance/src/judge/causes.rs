//! What a diagnosis says, of one failure and of a whole run.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::judge::Outcome;

/// A fit of fewer ticks than this can be chance.
const CONVINCING_TICKS: usize = 3;

/// The known mistakes that would explain a failure.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Those that fit, likeliest first. There may be none.
    pub suspects: Vec<Suspect>,
    /// Every mutant that fits, with its mistake's name.
    #[serde(default)]
    pub(crate) fitting: Vec<(String, MutantId)>,
    /// The mutants that go wrong while the port is still right.
    #[serde(default)]
    pub(crate) ruled_out: Vec<MutantId>,
}

/// A ruleset's name, and a mutant's place among that ruleset's.
type MutantId = (String, usize);

/// A known mistake that fits a failure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Suspect {
    /// The mistake's name, such as `snap-truncates`.
    pub mistake: String,
    /// What the port seems to do, and what the original does instead.
    pub cause: String,
    /// The original's rule.
    pub rule: String,
    /// The claims that state the rule, if any do.
    pub claims: Vec<String>,
    /// For how many ticks, from the first wrong one, the mistake does what the port did.
    /// It is 0 for a difference of rounding that is none of the known forms.
    pub ticks: usize,
}

impl Diagnosis {
    /// The mistake that fits best, if any fits.
    #[must_use]
    pub fn likeliest(&self) -> Option<&Suspect> {
        self.suspects.first()
    }

    /// What to tell a person, line by line.
    #[must_use]
    pub fn lines(&self) -> Vec<String> {
        let Some((first, others)) = self.suspects.split_first() else {
            return vec!["cause unknown: no known mistake gives these values by itself".to_owned()];
        };
        let mut lines = vec![
            format!("likely cause: {} ({})", first.cause, first.mistake),
            format!("rule: {}", first.rule),
        ];
        if !first.claims.is_empty() {
            lines.push(format!("claim: {}", first.claims.join(", ")));
        }
        if !others.is_empty() {
            let names: Vec<_> = others.iter().map(|other| &*other.mistake).collect();
            lines.push(format!("also fits: {}", names.join(", ")));
        }
        lines
    }
}

/// Weighs each failure's suspects by the whole run. Of those that fit equally well, the one that
/// fits the most failures goes first. A short fit is dropped unless other failures bear it out, and
/// any fit if another failure shows that the port does not make that mistake.
///
/// Returns each likeliest mistake with the number of failures that it is given, commonest first.
pub fn rank_causes(outcomes: &mut [Outcome]) -> Vec<(String, usize)> {
    let diagnoses = outcomes.iter_mut().filter_map(|it| it.diagnosis.as_mut());
    let mut diagnoses: Vec<_> = diagnoses.collect();
    let ruled_out: HashSet<_> = diagnoses
        .iter()
        .flat_map(|it| it.ruled_out.clone())
        .collect();
    for Diagnosis {
        suspects, fitting, ..
    } in diagnoses.iter_mut().map(|it| &mut **it)
    {
        suspects.retain(|suspect| {
            let mut mutants = fitting.iter().filter(|(name, _)| *name == suspect.mistake);
            suspect.ticks == 0 || mutants.any(|(_, id)| !ruled_out.contains(id))
        });
    }
    let fitted = count(diagnoses.iter().flat_map(|it| &it.suspects));
    let suspects = diagnoses.iter().flat_map(|it| &it.suspects);
    let fitted_long = count(suspects.filter(|it| it.ticks >= CONVINCING_TICKS));
    let half = diagnoses.len().div_ceil(2);
    for diagnosis in &mut diagnoses {
        let suspects = &mut diagnosis.suspects;
        suspects.retain(|it| fitted_long.contains_key(&it.mistake) || fitted[&it.mistake] >= half);
        suspects.sort_by_key(|it| Reverse((it.ticks, fitted[&it.mistake])));
    }
    let mut causes = Vec::from_iter(count(diagnoses.iter().filter_map(|it| it.likeliest())));
    causes.sort_by_key(|&(_, failures)| Reverse(failures));
    causes
}

fn count<'a>(suspects: impl Iterator<Item = &'a Suspect>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for suspect in suspects {
        *counts.entry(suspect.mistake.clone()).or_default() += 1;
    }
    counts
}
