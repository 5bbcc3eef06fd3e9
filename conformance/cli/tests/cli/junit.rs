//! The report for CI servers, as an XML parser reads it.

use roxmltree::{Document, Node};

use crate::project::Project;
use crate::reports::{HOSTILE, with_a_failure};

/// The attributes of an element, in alphabetical order. All are in `junit-10.xsd`, the schema of
/// Jenkins' xUnit plugin, and they include all that it requires.
fn attributes_of(element: &str) -> &'static [&'static str] {
    match element {
        "testsuites" => &["errors", "failures", "name", "tests"],
        "testsuite" => &["errors", "failures", "name", "skipped", "tests"],
        "testcase" => &["classname", "name"],
        "failure" | "error" | "skipped" => &["message"],
        "system-out" => &[],
        other => panic!("an unexpected element `{other}`"),
    }
}

fn parse(xml: &str) -> Document<'_> {
    let report = Document::parse(xml).unwrap();
    for element in report.descendants().filter(Node::is_element) {
        let mut names: Vec<_> = element.attributes().map(|it| it.name()).collect();
        names.sort_unstable();
        assert_eq!(names, attributes_of(element.tag_name().name()), "{xml}");
    }
    report
}

/// The element that says how a case ended. One that passed has none.
fn ending<'a>(report: &'a Document, case: &str) -> Option<Node<'a, 'a>> {
    let mut nodes = report.descendants();
    let case = nodes.find(|node| node.attribute("name") == Some(case));
    case.unwrap().first_element_child()
}

fn kind_and_message<'a>(ending: Node<'a, 'a>) -> (&'a str, &'a str) {
    (
        ending.tag_name().name(),
        ending.attribute("message").unwrap(),
    )
}

#[test]
fn a_cases_words_stay_text() {
    let ran = with_a_failure().run("conform . --format junit");
    let report = parse(&ran.exits(1).stdout);
    let failure = ending(&report, "a&b.yaml").unwrap();
    assert!(failure.has_tag_name("failure"));
    let title = failure.text().unwrap().lines().next().unwrap();
    assert_eq!(title, HOSTILE.replace("\\e", "\u{FFFD}"));
}

#[test]
fn cases_are_counted_by_how_they_end_and_a_second_run_says_the_same() {
    let project = with_a_failure();
    project.write("typo.yaml", "titel: A case that cannot be read");
    let ran = project.run("conform . --format junit");
    let report = parse(&ran.stdout);
    let count = |name| report.root_element().attribute(name).unwrap();
    assert_eq!(["tests", "failures", "errors"].map(count), ["3", "1", "1"]);
    assert_eq!(ending(&report, "jump.yaml"), None);
    assert!(ending(&report, "typo.yaml").unwrap().has_tag_name("error"));
    assert_eq!(project.run("conform . --format junit").stdout, ran.stdout);
}

#[test]
fn under_a_baseline_a_known_failure_is_skipped_and_a_new_pass_fails() {
    let project = Project::new();
    project.copy_recording("vq3/movement/jump");
    let run = |options: &str| project.run(&format!("conform . --baseline known.yaml {options}"));
    run("--set g_gravity=900 --write-baseline").exits(0);

    let ran = run("--set g_gravity=900 --format junit");
    let report = parse(&ran.exits(0).stdout);
    assert_eq!(
        ending(&report, "jump.yaml").map(kind_and_message),
        Some(("skipped", "a known failure"))
    );
    let ran = run("--format junit");
    let report = parse(&ran.exits(1).stdout);
    assert_eq!(
        ending(&report, "jump.yaml").map(kind_and_message),
        Some(("failure", "the baseline lists it as failing"))
    );
}
