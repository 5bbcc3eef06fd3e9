//! `review --web`, and the reports that have the viewer.

use serde_json::{Value as Json, json};

use super::browser::drive;
use super::guard::ask;
use super::page::{Playground, says};
use crate::project::Project;
use crate::review::with_two_changes;

const PROPOSAL: &str = "snapshots/first@vq3.snap.new";

fn reviewing_two_changes() -> (Project, Playground) {
    let project = with_two_changes();
    project.run("conform .").exits(1);
    let server = Playground::serving(&project, "review", &["--web"]);
    (project, server)
}

/// The answer to a request of the page's own.
fn request(server: &Playground, method: &str, path: &str) -> Json {
    let head = format!("{method} /TOKEN/{path} HTTP/1.1\nHost: HOST\nOrigin: http://HOST");
    let answer = ask(server, &head);
    serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
}

#[test]
fn only_a_post_of_the_pages_own_decides() {
    let (project, server) = reviewing_two_changes();
    let files = project.list("snapshots");
    for (head, status) in [
        ("GET /TOKEN/accept/0 HTTP/1.1", 404),
        ("POST /TOKEN/accept/0 HTTP/1.1", 403),
        ("POST /TOKEN/reject/0 HTTP/1.1\nOrigin: null", 403),
        ("POST /TOKEN/accept/2 HTTP/1.1\nOrigin: http://HOST", 404),
    ] {
        let answer = ask(&server, &format!("{head}\nHost: HOST"));
        assert!(answer.starts_with(&format!("HTTP/1.1 {status}")), "{head}");
    }
    assert_eq!(project.list("snapshots"), files);

    let proposed = project.read(PROPOSAL);
    let answer = request(&server, "POST", "accept/0");
    assert_eq!(answer["states"], json!(["accepted", "waiting"]));
    says(&request(&server, "POST", "reject/0"), "decided already");
    assert_eq!(project.read("snapshots/first@vq3.snap"), proposed);
}

#[test]
fn a_page_that_was_not_shown_is_not_accepted() {
    let (project, server) = reviewing_two_changes();
    let accepted = project.read("snapshots/first@vq3.snap");
    says(&request(&server, "GET", "change/0"), "top speed 400");
    project.edit(PROPOSAL, "top speed 400", "top speed 500");
    let answer = request(&server, "POST", "accept/0");
    says(&answer["refusal"], "has changed since it was shown");
    assert_eq!(answer["states"], json!(["waiting", "waiting"]));
    assert_eq!(project.read("snapshots/first@vq3.snap"), accepted);
}

#[test]
fn nothing_is_served_without_a_change_or_without_the_flag() {
    let project = Project::new();
    let ran = project.run("review --web --no-open");
    ran.exits(0).ends_with("no snapshot is waiting for review");
    for line in [
        "review --no-open",
        "review --port 0",
        "review --web --accept",
    ] {
        project.run(line).exits(2).complains("--web");
    }
}

#[test]
#[ignore = "needs Node, npm and Chromium"]
fn reports_and_the_review_work_in_chromium() {
    let project = Project::new();
    project.copy_recording("vq3/movement/jump");
    drive("review.cjs", &project);
}
