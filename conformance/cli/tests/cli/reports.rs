//! Reports for programs and browsers, and the claims.

use crate::adapter;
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
fn the_site_has_a_page_for_each_case_and_no_markup_of_theirs() {
    let project = with_a_failure();
    project.run("conform . --html site").exits(1);
    assert_eq!(
        project.list("site/cases"),
        ["a-b-yaml.html", "jump-yaml.html"]
    );
    let index = project.read("site/index.html");
    assert!(index.contains("cases/jump-yaml.html") && index.contains("q3.box.standing"));
    let passing = project.read("site/cases/jump-yaml.html");
    assert!(passing.contains("data-packed") && !passing.contains("<svg"));
    let page = project.read("site/cases/a-b-yaml.html");
    assert!(page.contains("<svg") && page.contains("<circle") && page.contains("&#60;script&#62;"));
    assert!(page.contains("\u{FFFD}[31m") && !page.contains('\u{1b}'));
    assert!(!page.contains("<script>") && !page.contains("<b>") && !index.contains("<script>"));
}

#[test]
fn the_index_has_failures_first_and_no_count_of_nothing() {
    let project = with_a_failure();
    project.write("z.yaml", project.read("a&b.yaml"));
    project.run("conform jump.yaml z.yaml --html site").exits(1);
    let index = project.read("site/index.html");
    let by_ruleset = index.split_once("By ruleset").unwrap().1;
    let place = |page| by_ruleset.find(page).unwrap();
    assert!(place("z-yaml.html") < place("jump-yaml.html"));

    project.run("conform z.yaml --html site").exits(1);
    let index = project.read("site/index.html");
    assert!(index.contains("1 failed") && !index.contains("passed"));
}

#[test]
fn a_ports_page_has_its_trace() {
    let project = adapter::with_port();
    let case = "ruleset: vq3\ninput: [{ hold: [jump] }]\nexpect: [{ vz: 1 }]";
    project.write("hop.yaml", case);
    adapter::conform(&project, "hop.yaml --html site").exits(1);
    let page = project.read("site/cases/hop-yaml.html");
    let trace = page.split_once("<h2>Trace</h2>").unwrap().1;
    assert!(
        trace.contains("<th>vz") && trace.contains("<td>264"),
        "{trace}"
    );
}

#[test]
fn a_long_tables_page_has_the_row_that_fails() {
    let project = Project::new();
    let rows = Vec::from_iter((1..=50).map(|ticks| format!("{{ n: {ticks} }}")));
    let case = "ruleset: vq3\nstart: { origin: [0, 0, 1000] }\ninput: [{ ticks: $n }]\n\
                expect: [{ vz: { above: -297 } }]";
    project.write("fall.yaml", format!("{case}\ntable: [{}]", rows.join(", ")));
    project.run("conform fall.yaml --html site").exits(1);
    let page = project.read("site/cases/fall-yaml.html");
    // A fall gains 6 on each tick, so only the last row is too fast.
    assert!(page.contains("50\" data-has-failed=\"true\""));
    assert_eq!(page.matches("data-has-failed=\"false\"").count(), 39);
    assert!(page.contains("Only 40 of the 50 rows"));
}

#[test]
fn the_whole_suites_report_has_every_run_and_world_in_31_megabytes() {
    let project = Project::new();
    project.run("conform --html site").exits(0);
    let size = |path: &str| project.path(path).metadata().unwrap().len();
    let shared = project.list("site/shared");
    let mut bytes = size("site/index.html");
    for name in &shared {
        bytes += size(&format!("site/shared/{name}"));
    }
    for name in project.list("site/cases") {
        let page = project.read(&format!("site/cases/{name}"));
        bytes += page.len() as u64;
        let worlds = Vec::from_iter(page.split("data-scenery=\"").skip(1));
        assert!(!worlds.is_empty(), "{name} has no run");
        for world in worlds {
            let file = format!("{}.js", world.split_once('"').unwrap().0);
            assert!(shared.contains(&file), "{name} lacks {file}");
        }
    }
    assert!(bytes <= 31_000_000, "{bytes} bytes");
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
