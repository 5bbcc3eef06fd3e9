//! Reports for programs and browsers, and the claims.

use crate::project::Project;

pub const HOSTILE: &str = "</title><script>alert(1)</script> & \\e[31m =1+1";

/// A passing recording, and a failing case whose words would do harm as markup or escapes.
pub fn with_a_failure() -> Project {
    let project = Project::new();
    project.copy_recording("vq3/movement/jump").write(
        "a&b.yaml",
        format!(
            "title: \"{HOSTILE}\"\nruleset: vq3\nclaims: q3.box.standing\n\
             table: [{{ '<b>': 1 }}]\ninput: [{{ ticks: $<b> }}]\nexpect: [{{ z: 30 }}]\n"
        ),
    );
    project
}

#[test]
fn json_has_every_case_with_its_failures() {
    let ran = with_a_failure().run("conform . --format json");
    let report: serde_json::Value = serde_json::from_str(&ran.exits(1).stdout).unwrap();
    assert_eq!(
        (report["passed"].as_u64(), report["failed"].as_u64()),
        (Some(1), Some(1))
    );
    let case = &report["cases"][0];
    assert_eq!(case["title"], HOSTILE.replace("\\e", "\u{1b}"));
    assert_eq!(case["failures"][0]["line"], 6);
}

#[test]
fn a_cases_words_stay_text_on_a_terminal() {
    let project = with_a_failure();
    let text = project.run("conform .");
    assert!(
        !text
            .exits(1)
            .prints("\\u{1b}[31m")
            .stdout
            .contains('\u{1b}')
    );
}

#[test]
fn the_site_has_a_page_with_charts_for_each_case_and_no_markup_of_theirs() {
    let project = with_a_failure();
    project.run("conform . --html site").exits(1);
    assert_eq!(
        project.list("site/cases"),
        ["a-b-yaml.html", "jump-yaml.html"]
    );
    let index = project.read("site/index.html");
    assert!(index.contains("cases/jump-yaml.html") && index.contains("q3.box.standing"));
    assert!(
        project
            .read("site/cases/jump-yaml.html")
            .contains("recorded")
    );
    let page = project.read("site/cases/a-b-yaml.html");
    assert!(page.contains("<svg") && page.contains("<circle") && page.contains("&#60;script&#62;"));
    assert!(page.contains("\u{FFFD}[31m") && !page.contains('\u{1b}'));
    assert!(!page.contains("<script") && !page.contains("<b>") && !index.contains("<script"));
}

#[test]
fn a_report_replaces_an_earlier_one_but_nobody_elses_file() {
    let project = Project::new();
    for _ in 0..2 {
        project
            .run("run vq3/movement/jump --plot jump.svg")
            .exits(0);
        project
            .run("conform vq3/movement/jump --html site")
            .exits(0);
    }
    project
        .write("jump.svg", "precious")
        .write("site/index.html", "precious");
    project
        .run("run vq3/movement/jump --plot jump.svg")
        .exits(2)
        .complains("exists already");
    project
        .run("conform vq3/movement/jump --html site")
        .exits(2)
        .complains("exists already");
    assert_eq!(
        [project.read("jump.svg"), project.read("site/index.html")],
        ["precious"; 2]
    );
}

#[test]
fn every_claim_has_a_passing_case_or_a_reason() {
    let ran = Project::new().run("claims");
    let summary = ran.exits(0).stdout.lines().last().unwrap();
    let (_, shown) = summary
        .strip_suffix(" with an authored case")
        .unwrap()
        .rsplit_once(' ')
        .unwrap();
    assert!(shown.parse::<usize>().unwrap() >= 205, "{summary}");
}

#[test]
fn a_claim_shows_its_verdict_and_cases_and_an_unknown_one_is_refused() {
    let project = with_a_failure();
    project
        .run("claims q3.knockback.cap")
        .exits(0)
        .prints("erratum")
        .prints("pass  vq3/weapons/quad-rocket");
    project.edit("a&b.yaml", "q3.box.standing", "q3.box.standin");
    project
        .run("conform .")
        .exits(2)
        .complains("a&b.yaml:3: unknown claim `q3.box.standin`; did you mean `q3.box.standing`?");
}
