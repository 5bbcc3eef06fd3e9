//! What `new` gives an editor.

use crate::project::Project;

#[test]
fn a_new_case_names_the_nearest_schema_and_writes_one_only_if_there_is_none() {
    let project = Project::new();
    for (line, case, schema) in [
        ("case a/one", "a/one.yaml", "./"),
        ("mod a/two", "a/two.yaml", "./"),
        ("case a/b/c/three", "a/b/c/three.yaml", "../../"),
        ("case a/../d/four", "d/four.yaml", "./"),
    ] {
        project.run(&format!("new {line}")).exits(0);
        let first = format!("# yaml-language-server: $schema={schema}case.schema.json\n");
        assert!(project.read(case).starts_with(&first), "{line}");
        let named = project.path(case).with_file_name(schema);
        assert!(named.join("case.schema.json").is_file(), "{line}");
    }
    assert_eq!(project.list("a/b/c"), ["snapshots", "three.yaml"]);

    let schema = project.read("a/case.schema.json");
    let schema: serde_json::Value = serde_json::from_str(&schema).unwrap();
    assert!(schema["definitions"]["step"]["patternProperties"]["^\\$"].is_object());
}

#[test]
fn the_definitions_give_each_handle_an_object_type_with_its_fields() {
    let project = Project::new();
    project.run("new mod boost").exits(0);
    let definitions = project.read("strafekit.d.rhai");
    for (handle, field) in [
        ("player", "velocity: Vec3"),
        ("stage", "launch: Vec3"),
        ("input", "yaw: float"),
        ("cvars", "sv_gravity: float"),
    ] {
        let (_, rest) = definitions
            .split_once(&format!("let {handle}: #{{"))
            .unwrap();
        let (fields, _) = rest.split_once("\n};").unwrap();
        assert!(fields.contains(&format!("\n    {field},")), "{handle}");
    }
}
