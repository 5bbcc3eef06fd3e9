//! A run's outcomes in the order in which a porter should meet them: by topic, simplest first, and
//! with the failures of one cause together.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::format::file_of;
use crate::judge::{Failure, Outcome, Verdict};
use crate::report::Tally;

/// The last words of the suite's topics. Each builds on those before it. Any other comes last.
#[rustfmt::skip]
const TOPIC_ORDER: [&str; 17] = [
    "movement", "ground", "air", "jumps", "steps", "landing", "water", "world", "junctions",
    "reports", "weapons", "rockets", "tricks", "objects", "defrag", "random", "lab",
];

/// One row of a scorecard.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The ruleset.
    pub ruleset: String,
    /// The folder of the cases, which is also a filter for them.
    pub topic: String,
    /// How they did.
    pub tally: Tally,
}

/// Failures that are best read as one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cluster<'a> {
    /// What they have in common.
    pub grouping: Grouping<'a>,
    /// The released name of [`grouping`](Self::grouping).
    #[deprecated = "use `grouping`"]
    pub kinship: Grouping<'a>,
    /// The failures, the simplest first.
    pub outcomes: Vec<&'a Outcome>,
}

/// What some failures have in common, from the most telling to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grouping<'a> {
    /// The name of their likeliest mistake.
    Cause(&'a str),
    /// No known mistake, but the column that goes wrong first.
    Field(&'a str),
    /// Nothing.
    Unrelated,
    /// Their only fault is that they have no snapshot yet.
    NoSnapshot,
}

/// A row for each topic of each ruleset. A ruleset whose every case was skipped has none.
#[must_use]
pub fn scorecard(outcomes: &[Outcome]) -> Vec<Score> {
    let was_judged = |outcome: &&Outcome| !matches!(outcome.verdict, Verdict::Skipped(_));
    let mut rulesets: Vec<_> = outcomes
        .iter()
        .filter(was_judged)
        .map(|it| &it.ruleset)
        .collect();
    rulesets.sort();
    rulesets.dedup();
    let mut topics = BTreeMap::<_, Vec<_>>::new();
    for outcome in outcomes.iter().filter(|it| rulesets.contains(&&it.ruleset)) {
        let position = strafekit_builtin::names().position(|name| name == outcome.ruleset);
        let ruleset = (position.unwrap_or(usize::MAX), &outcome.ruleset);
        topics
            .entry((ruleset, topic_rank(outcome)))
            .or_default()
            .push(outcome);
    }
    let score =
        |(((_, ruleset), (.., topic)), outcomes): (((_, &String), (_, _, &str)), Vec<_>)| Score {
            ruleset: ruleset.clone(),
            topic: topic.to_owned(),
            tally: outcomes.into_iter().collect(),
        };
    topics.into_iter().map(score).collect()
}

/// The failures among some outcomes. Known causes come first, and of those the commonest.
pub fn clusters<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) -> Vec<Cluster<'a>> {
    let mut by_grouping = BTreeMap::<_, Vec<_>>::new();
    for outcome in outcomes {
        if let Verdict::Failed(failures) = &outcome.verdict {
            by_grouping
                .entry(grouping(outcome, failures))
                .or_default()
                .push(outcome);
        }
    }
    let cluster = |(grouping, mut outcomes): (_, Vec<&'a Outcome>)| {
        outcomes.sort_by_key(|outcome| (topic_rank(outcome), first_wrong_tick(outcome)));
        #[allow(deprecated)]
        Cluster {
            grouping,
            kinship: grouping,
            outcomes,
        }
    };
    let mut clusters: Vec<_> = by_grouping.into_iter().map(cluster).collect();
    let same_sort = |a: &Cluster, b: &Cluster| {
        std::mem::discriminant(&a.grouping) == std::mem::discriminant(&b.grouping)
    };
    for sort in clusters.chunk_by_mut(same_sort) {
        sort.sort_by_key(|cluster| Reverse(cluster.outcomes.len()));
    }
    clusters
}

fn grouping<'a>(outcome: &'a Outcome, failures: &'a [Failure]) -> Grouping<'a> {
    let suspect = outcome.diagnosis.as_ref().and_then(|it| it.likeliest());
    match (suspect, failures) {
        (Some(suspect), _) => Grouping::Cause(&suspect.mistake),
        (None, [Failure::Diverged(divergence), ..]) => Grouping::Field(&divergence.field),
        (None, [Failure::Snapshot(change)]) if change.old.is_none() => Grouping::NoSnapshot,
        _ => Grouping::Unrelated,
    }
}

fn first_wrong_tick(outcome: &Outcome) -> usize {
    match &outcome.verdict {
        Verdict::Failed(failures) if let [Failure::Diverged(first), ..] = &failures[..] => {
            first.tick
        }
        _ => usize::MAX,
    }
}

/// An outcome's topic, after what sorts it: its place in [`TOPIC_ORDER`], and whether it is borrowed
/// from another ruleset's folder.
fn topic_rank(outcome: &Outcome) -> (usize, bool, &str) {
    let topic = topic(&outcome.name);
    let last_word = topic.rsplit(['/', '\\', '-']).next();
    let place = TOPIC_ORDER.iter().position(|&word| Some(word) == last_word);
    (
        place.unwrap_or(TOPIC_ORDER.len()),
        !topic.starts_with(&outcome.ruleset),
        topic,
    )
}

/// A user's case has its folder as its topic. A shipped one has its top folder, or the one below
/// if that only names a ruleset.
pub(crate) fn topic(name: &str) -> &str {
    if let Some(file) = file_of(name) {
        return file
            .rsplit_once(['/', '\\'])
            .map_or(".", |(folder, _)| folder);
    }
    let mut slashes = name.match_indices('/').map(|(at, _)| &name[..at]);
    match slashes.next() {
        Some(top) if strafekit_builtin::names().any(|name| name == top) => {
            slashes.next().unwrap_or(top)
        }
        top => top.unwrap_or("."),
    }
}
