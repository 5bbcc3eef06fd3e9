//! A name never picks something else without a word.

use crate::project::{Project, Ran};

const FAILING: &str = "ruleset: vq3\ninput: [{}]\nexpect: [{ health: 1 }]";

#[test]
fn a_name_without_its_extension_runs_the_users_own_case_too() {
    let project = Project::new();
    project
        .run("conform boost")
        .exits(0)
        .prints("from the shipped suite: ")
        .prints(" for `boost`");

    let ran = project.write("boost.yaml", FAILING).run("conform boost");
    ran.exits(1)
        .prints("FAIL boost.yaml")
        .complains("warning: boost.yaml: `boost` names both");
    project.run("run boost").exits(0).prints("health 100");
    project
        .write("unlike-any.yml", FAILING)
        .run("conform unlike-any")
        .exits(1)
        .ends_with("0 passed, 1 failed");
}

#[test]
fn a_folder_that_is_not_there_says_that_it_selects_shipped_cases() {
    let project = Project::new();
    for format in ["text", "json"] {
        let ran = project.run(&format!("conform mods/ --format {format}"));
        ran.exits(0)
            .complains("warning: mods/: there is no such folder");
    }
    project
        .run("diff movement/held-jump --set g_gravity=400")
        .complains("of the shipped suite");
    assert_eq!(project.run("run vq3/movement/jump").exits(0).stderr, "");
}

#[test]
fn the_whole_suite_says_that_it_leaves_the_users_cases_out() {
    let project = Project::new();
    let ran = project
        .write("mine.yaml", FAILING)
        .run("conform --variant hover");
    ran.exits(0)
        .complains("the cases in this folder are not run");
}

#[test]
fn a_shipped_script_or_map_does_not_hide_the_users_own() {
    let project = Project::new();
    project
        .write("air-jump.rhai", "")
        .write("kz_lab.bsp", "")
        .write(
            "case.yaml",
            "ruleset: goldsrc-kz\nmods: [air-jump]\nworld: { map: kz_lab, entities: [] }\n\
         start: { origin: [0, 0, 300] }\ninput: [{}]\nexpect: [{ health: 100 }]",
        );
    project
        .run("run case.yaml")
        .complains("case.yaml:2: `air-jump` is the one that ships; write `air-jump.rhai`")
        .complains("case.yaml:3: `kz_lab` is the shipped map; write `kz_lab.bsp`");
    let run = |name| project.run(&format!("run vq3/movement/jump --mod {name}"));
    run("air-jump")
        .exits(0)
        .complains("`air-jump` is the one that ships");
    run("auto-hop.rhai")
        .exits(0)
        .complains("there is no auto-hop.rhai, so the shipped script");
}

#[test]
fn a_case_that_notepad_has_renamed_is_not_passed_over() {
    let project = Project::new();
    project
        .write("mine.yaml.txt", FAILING)
        .run("conform .")
        .exits(2)
        .complains("mine.yaml.txt: this is not run");
    project.run("new case other").exits(0);
    project
        .run("conform .")
        .exits(0)
        .complains("mine.yaml.txt: this is not run")
        .prints("1 warning, above");
}

#[test]
fn the_users_own_case_is_found_in_any_letter_case() {
    let project = Project::new();
    project
        .write("Boost.YAML", FAILING)
        .run("conform boost")
        .exits(1)
        .prints("FAIL Boost.YAML");
    assert!(
        !project
            .run("run boost")
            .exits(0)
            .stderr
            .contains("of the shipped suite")
    );
}

#[test]
fn an_empty_argument_and_an_option_without_effect_are_warned_of() {
    let project = Project::new();
    Ran::of(
        &mut project.command(&["conform", "", "--variant", "half-life"]),
        "",
    )
    .exits(0)
    .complains("an argument is empty");
    project
        .run("run vq3/movement/jump --format csv --show x")
        .exits(0)
        .complains("--show: this has no effect on CSV");
}
