//! `diff --against`: an old version against the new.

use std::process::Command;

use crate::modding::Watcher;
use crate::project::{Project, Ran};

const CASE: &str = "ruleset: vq3\nmods: [up.rhai]\ninput: [{ hold: [jump], until: land }]\n\
                    expect: [{ health: { above: 0 } }]";

fn boost(speed: u32) -> String {
    format!("fn on_jump() {{ stage.launch.z += {speed}; }}")
}

/// A case whose mod adds 100 to a jump, and one without a mod.
fn project() -> Project {
    let project = Project::new();
    project
        .write("mine/up.rhai", boost(100))
        .write("mine/up.yaml", CASE)
        .write("mine/plain.yaml", CASE.replace("mods: [up.rhai]\n", ""));
    project
}

fn git(project: &Project, line: &str) -> String {
    let mut git = Command::new("git");
    git.current_dir(project.path(""));
    git.env("GIT_CONFIG_GLOBAL", project.path("none"));
    git.args(["-c", "user.name=test", "-c", "user.email=test@example.org"]);
    Ran::of(git.args(line.split(' ')), "")
        .exits(0)
        .stdout
        .clone()
}

/// A boost of nothing leaves the plain jump, which rises 48.5 units.
#[track_caller]
fn rises_from_a_plain_jump(ran: &Ran, tally: &str) {
    ran.exits(0).prints("apex 48.5 → ").ends_with(tally);
}

#[test]
fn an_old_file_stands_for_the_mod_ruleset_config_or_case_that_is_named() {
    let project = project();
    let ruleset =
        |gravity| format!("ruleset(\"vq3\", \"vq3\"); set_default(\"g_gravity\", {gravity});");
    project
        .write("was.rhai", boost(0))
        .write("was/rules.rhai", ruleset(800))
        .write("rules.rhai", ruleset(400))
        .write("was.cfg", "g_gravity 800")
        .write("now.cfg", "g_gravity 400")
        .write("was/up.yaml", CASE)
        .write("was/up.rhai", boost(0));
    for line in [
        "mine/up.yaml --against was.rhai",
        "vq3/movement/jump --mod mine/up.rhai --against was.rhai",
        "mine/plain.yaml --variant rules.rhai --against was/rules.rhai",
        "mine/plain.yaml --exec now.cfg --against was.cfg",
        "mine/up.yaml --against was/up.yaml",
    ] {
        let ran = project.run(&format!("diff {line}"));
        rises_from_a_plain_jump(&ran, "1 moved, 0 unchanged");
    }
}

#[test]
fn an_old_folder_stands_for_the_folder_of_cases_or_the_current_one() {
    let project = project();
    project.write("was/mine/up.rhai", boost(0));
    for old in ["was", "was/mine"] {
        let ran = project.run(&format!("diff mine --against {old}"));
        rises_from_a_plain_jump(&ran, "1 moved, 1 unchanged");
        ran.complains("changed: mine");
    }
}

#[test]
fn what_cannot_be_compared_is_said() {
    let project = project();
    project
        .write("same.rhai", boost(100))
        .write("broken.rhai", "fn on_jump( {")
        .write("was.yaml", CASE);
    let diff = |line| project.run(&format!("diff mine {line}"));
    diff("--against same.rhai")
        .exits(0)
        .complains("no file that these cases read differs");
    diff("--against broken.rhai")
        .exits(2)
        .complains("in the old version: ");
    diff("--against was.yaml")
        .exits(2)
        .complains("this could be the old ");
    diff("--against gone.rhai")
        .exits(2)
        .complains("`gone.rhai` is no file or folder, and git");
    diff("--against=--output=lost")
        .exits(2)
        .complains("a revision does not start with `-`");
}

#[test]
fn rows_are_paired_by_their_values_when_a_table_has_grown() {
    let (project, case) = (
        project(),
        CASE.replace("mods: [up.rhai]", "cvars: { g_gravity: $g }"),
    );
    project
        .write("was.yaml", format!("{case}\ntable: [{{ g: 800 }}]"))
        .write(
            "now.yaml",
            format!("{case}\ntable: [{{ g: 400 }}, {{ g: 800 }}]"),
        )
        .run("diff now.yaml --against was.yaml")
        .exits(0)
        .complains("only the rows that both have are compared")
        .ends_with("0 moved, 1 unchanged");
}

#[test]
fn the_page_has_the_runs_and_their_figures_and_keeps_text_as_text() {
    let project = project();
    project.write("a&b.rhai", boost(0));
    project
        .run("diff mine --against a&b.rhai --html site")
        .exits(0);
    let index = project.read("site/index.html");
    assert!(index.contains("cases/mine-up-yaml.html") && !index.contains("a&b"));
    assert_eq!(project.list("site/cases"), ["mine-up-yaml.html"]);
    let page = project.read("site/cases/mine-up-yaml.html");
    for part in ["data-packed", "shared/world-", "48.5 → "] {
        assert!(page.contains(part), "no `{part}` in:\n{page}");
    }
}

#[test]
fn watch_follows_both_versions() {
    let project = project();
    project.write("was.rhai", boost(0));
    let watcher = Watcher::start(&project, &["diff", "mine", "--against", "was.rhai"]);
    watcher.says("1 moved, 1 unchanged");
    project.write("was.rhai", boost(100));
    watcher.says("0 moved, 2 unchanged");
    project.write("mine/up.rhai", boost(50));
    watcher.says("1 moved, 1 unchanged");
}

#[test]
#[ignore = "needs git"]
fn a_revision_gives_each_file_as_it_was_and_leaves_the_repository_alone() {
    let project = project();
    project
        .write("mine/was ü.rhai", boost(0))
        .edit("mine/up.yaml", "up.rhai", "was ü.rhai");
    for line in ["init -q", "add .", "commit -qm first"] {
        git(&project, line);
    }
    std::fs::remove_file(project.path("mine/was ü.rhai")).unwrap();
    project
        .write("mine/up.yaml", CASE)
        .write("mine/new.yaml", CASE);
    git(&project, "add mine/new.yaml");
    let status = git(&project, "status --porcelain");

    let mut inside = project.command(&["diff", ".", "--against", "HEAD"]);
    let ran = Ran::of(inside.current_dir(project.path("mine")), "");
    rises_from_a_plain_jump(&ran, "1 moved, 2 unchanged");
    assert_eq!(git(&project, "status --porcelain"), status);
    for unknown in ["HEAD~1", "^HEAD", "HEAD;true"] {
        let ran = project.run(&format!("diff mine --against {unknown}"));
        ran.exits(2).complains("git knows no such revision");
    }
}

#[test]
fn a_change_to_a_mods_event_alone_moves_a_case() {
    let project = Project::new();
    project
        .write("old.rhai", "fn on_jump() { emit(\"boom\", 4); }")
        .write("new.rhai", "fn on_jump() { emit(\"boom\", 5); }")
        .run("diff vq3/movement/jump --mod new.rhai --against old.rhai")
        .exits(0)
        .prints("from tick 4 (events boom 4 → boom 5)");
}
