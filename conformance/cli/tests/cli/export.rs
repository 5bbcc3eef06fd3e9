//! `export`.

use serde_json::{Value, json};

use crate::project::{Project, checkout};

const HOP: &str = "
title: '=1+1'
ruleset: vq3
table: [{ run: 2 }, { run: 3 }]
input: [{ ticks: $run, hold: [forward] }, { hold: [jump], until: jump }]
expect: [{ at: jump, vz: { above: 0 }, on_ground: false }]";

#[test]
fn a_recording_is_exported_to_the_byte_and_replaced_only_on_request() {
    let project = Project::new();
    project
        .run("export out vq3/movement/jump")
        .exits(0)
        .prints("wrote 1 case");
    let shipped = checkout().join("conformance/recordings/vq3/movement/jump.csv");
    assert_eq!(
        project.read("out/cases/vq3/movement/jump.csv"),
        std::fs::read_to_string(shipped).unwrap()
    );

    project.write("out/index.csv", "mine");
    project
        .run("export out vq3/movement/walk")
        .exits(2)
        .complains("nothing was written");
    assert_eq!(
        project.list("out/cases/vq3/movement"),
        ["jump.csv", "jump.json"]
    );
    assert_eq!(project.read("out/index.csv"), "mine");
    project.run("export out vq3/movement/walk --force").exits(0);
    assert!(project.read("out/index.csv").contains("vq3/movement/walk"));
}

#[test]
fn an_authored_case_is_exported_row_by_row_with_its_commands_played_out() {
    let project = Project::new();
    project
        .write("hop.yaml", HOP)
        .run("export out hop.yaml")
        .exits(0);
    let case: Value = serde_json::from_str(&project.read("out/cases/hop-2.json")).unwrap();
    assert_eq!(
        case["expect"],
        json!([{ "at": "jump", "vz": { "above": 0 }, "on_ground": false }])
    );
    assert_eq!(
        (&case["row"], &case["title"]),
        (&json!("run 3"), &json!("=1+1"))
    );
    assert!(
        project
            .read("out/cases/hop-2.csv")
            .ends_with("\n3,8,127,0,0,0,0,0,gauntlet\n4,8,0,0,127,0,0,0,gauntlet\n")
    );
    assert!(project.read("out/index.csv").contains(",'=1+1,"));
}

#[test]
fn no_name_leads_out_of_the_folder_or_onto_another_file() {
    let project = Project::new();
    project
        .write("a b.yaml", HOP)
        .write("A_B.yml", HOP)
        .write("nul.yaml", HOP)
        .write("bad.yaml", "[");
    std::fs::create_dir_all(project.path("in/deep")).unwrap();
    let mut export = project.command(&["export", "out", "../.."]);
    let ran = crate::project::Ran::of(export.current_dir(project.path("in/deep")), "");
    ran.exits(2).complains("bad.yaml").prints("wrote 6 cases");
    assert_eq!(
        (project.list("in"), project.list("in/deep")),
        (vec!["deep".into()], vec!["out".into()])
    );
    let files = project.list("in/deep/out/cases");
    assert!(
        files.len() == 12 && files.contains(&"nul_.json".into()),
        "{files:?}"
    );
}

#[cfg(unix)]
#[test]
fn a_link_inside_the_folder_is_not_followed() {
    let project = Project::new();
    project.write("elsewhere/mine", "").write("out/mine", "");
    std::os::unix::fs::symlink("../elsewhere", project.path("out/cases")).unwrap();
    project
        .run("export out vq3/movement/jump --force")
        .exits(2)
        .complains("is a link");
    assert_eq!(project.list("elsewhere"), ["mine"]);
}
