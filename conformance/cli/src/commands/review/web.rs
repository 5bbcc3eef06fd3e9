//! `review --web`: the site whose page shows each change beside its run, and decides on it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::{Value as Json, json};
use strafekit_conformance::{Outcome, Result, RowReplay};
use strafekit_playground::{REVIEW_PAGE, Request, Response, Site};

use super::{Change, Decided};
use crate::serving::Serving;
use crate::{Host, output};

/// Serves until every change is decided, or the page ends the review.
pub(super) fn review(host: &mut Host, serving: &Serving, changes: Vec<Change>) -> Result<Decided> {
    let progress = Arc::new(Mutex::new(Progress {
        states: vec![State::Waiting; changes.len()],
        decided: Decided::default(),
    }));
    let site = WebReview {
        changes,
        progress: Arc::clone(&progress),
    };
    serving.serve(host, site)?;
    let decided = lock(&progress).decided;
    Ok(decided)
}

struct WebReview {
    changes: Vec<Change>,
    progress: Arc<Mutex<Progress>>,
}

struct Progress {
    /// Of each change.
    states: Vec<State>,
    decided: Decided,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Waiting,
    Accepted,
    Rejected,
}

fn lock(progress: &Mutex<Progress>) -> MutexGuard<'_, Progress> {
    progress.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Site for WebReview {
    fn respond(&self, request: &Request) -> Option<Response> {
        let (what, which) = request
            .path
            .split_once('/')
            .unwrap_or((request.path.as_str(), ""));
        let index = || {
            which
                .parse()
                .ok()
                .filter(|&it: &usize| it < self.changes.len())
        };
        // Only a POST has had its origin checked, so nothing else may decide.
        match (request.method.as_str(), what) {
            ("GET", "") => Some(Response::file("index.html", REVIEW_PAGE)),
            ("GET", "changes") => Some(answer(&self.list())),
            ("GET", "change") => Some(answer(&details(&self.changes[index()?]))),
            ("GET", "scenery") => self.scenery(which),
            ("POST", "accept") => Some(self.decide(index()?, State::Accepted)),
            ("POST", "reject") => Some(self.decide(index()?, State::Rejected)),
            ("POST", "finish") => Some(answer(&self.list()).and_stop()),
            _ => None,
        }
    }
}

impl WebReview {
    fn list(&self) -> Json {
        let names = self.changes.iter().map(|it| &it.outcome.name);
        json!({ "names": Vec::from_iter(names), "states": lock(&self.progress).states })
    }

    fn scenery(&self, name: &str) -> Option<Response> {
        let all = self.changes.iter().map(|it| &it.outcome.replays);
        let found = all
            .flat_map(|replays| &replays.sceneries)
            .find(|it| it.name == name)?;
        Some(answer(&json!(found.packed)))
    }

    fn decide(&self, index: usize, wanted: State) -> Response {
        let Change {
            proposal, outcome, ..
        } = &self.changes[index];
        let mut progress = lock(&self.progress);
        let mut refusal = None;
        if progress.states[index] == State::Waiting {
            let (done, word) = match wanted {
                State::Accepted => (progress.decided.accept(proposal), "accepted"),
                _ => (progress.decided.reject(proposal), "rejected"),
            };
            match done {
                Ok(()) => {
                    progress.states[index] = wanted;
                    output::remark(format!("{word} {}", outcome.name));
                }
                Err(error) => {
                    output::error(&error);
                    refusal = Some(error.to_string());
                }
            }
        } else if progress.states[index] != wanted {
            refusal = Some("This change has been decided already, in another tab.".to_owned());
        }
        let response = answer(&json!({ "states": progress.states, "refusal": refusal }));
        match progress.states.contains(&State::Waiting) {
            true => response,
            false => response.and_stop(),
        }
    }
}

fn details(change: &Change) -> Json {
    let snapshot = &change.proposal.change;
    let Outcome { title, replays, .. } = &change.outcome;
    let run = |it: &RowReplay| {
        json!({
            "row": it.row,
            "hasFailed": it.has_failed,
            "scenery": it.replay.scenery,
            "packed": it.replay.packed,
        })
    };
    json!({
        "title": title,
        "summary": snapshot.to_string(),
        "lines": snapshot.whole_diff(),
        "doubts": change.doubts,
        "runs": Vec::from_iter(replays.runs.iter().map(run)),
        "notes": replays.notes,
    })
}

fn answer(body: &Json) -> Response {
    Response::file("answer.json", body.to_string())
}
