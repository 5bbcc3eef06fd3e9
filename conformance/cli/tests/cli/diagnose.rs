//! `diagnose`, as a porter meets it.

use crate::project::{Project, checkout};

const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

/// A project with the starter port, whose friction is 4 and which cuts its velocity.
fn sloppy_port() -> Project {
    let project = Project::new();
    project.run("new adapter port").exits(0);
    project.edit("port.py", "\nFRICTION = 6", "\nFRICTION = 4");
    project.edit("port.py", "round(part / UNIT)", "int(part / UNIT)");
    project
}

#[test]
fn a_failed_run_leads_to_the_diagnosis_and_that_to_a_pass() {
    let (project, port) = (sloppy_port(), format!("--adapter '{PYTHON} port.py'"));
    let conform = format!("conform vq3/movement/walk {port}");
    project
        .run(&conform)
        .exits(1)
        .prints("strafekit diagnose --adapter ");
    let ran = project.run(&format!("diagnose {port}"));
    ran.exits(1)
        .prints("1. friction is 4, and should be 6 (phys_friction)")
        .prints("2. velocity is cut toward zero; the original rounds (snap-truncates)")
        .prints("stopping distance")
        .prints("The findings explain all");

    project.edit("port.py", "\nFRICTION = 4", "\nFRICTION = 6");
    project.edit("port.py", "int(part / UNIT)", "round(part / UNIT)");
    let ran = project.run(&format!("diagnose {port}"));
    ran.exits(0).ends_with("Nothing is wrong in these ticks.");
    project.run(&conform).exits(0);
}

#[test]
fn json_has_the_constants_and_the_names_of_the_mistakes() {
    let ran = sloppy_port().run(&format!(
        "diagnose --adapter '{PYTHON} port.py' --format json"
    ));
    let json: serde_json::Value = serde_json::from_str(&ran.exits(1).stdout).unwrap();
    assert_eq!(
        json["constants"],
        serde_json::json!({ "phys_friction": 4.0 })
    );
    assert_eq!(json["mistakes"], serde_json::json!(["snap-truncates"]));
}

#[test]
fn fuzz_holds_a_port_to_what_it_declares() {
    let project = Project::new();
    project.run("new adapter port").exits(0);
    project.edit("port.py", "\nFRICTION = 6", "\nFRICTION = 4");
    let fuzz = format!("fuzz --adapter '{PYTHON} port.py' --scenarios 60 --failures 1");
    project.run(&fuzz).exits(1);
    let declared = r#""protocol": 1, "differences": {"cvars": {"phys_friction": 4}},"#;
    project.edit("port.py", r#""protocol": 1,"#, declared);
    project.run(&fuzz).exits(0);
}

#[test]
fn a_variant_is_diagnosed_with_water_slopes_and_weapons() {
    let ran = Project::new().run("diagnose --variant cpm");
    ran.exits(0).prints("Compared with cpm");

    let project = Project::new();
    let script = std::fs::read_to_string(checkout().join("scripts/rulesets/cpm.rhai")).unwrap();
    let more =
        "set_default(\"phys_water_jump_speed\", 310); set_default(\"phys_walkable_normal\", 0.65);";
    project.write("mine.rhai", script + more);
    for (old, new) in [
        ("water_accel\", 5", "water_accel\", 6.5"),
        ("rocket_speed\", 1000", "rocket_speed\", 930"),
        ("ramp_jump\", true", "ramp_jump\", false"),
        ("double_jump_ms\", 400", "double_jump_ms\", 500"),
    ] {
        project.edit("mine.rhai", old, new);
    }
    let ran = project.run("diagnose --variant mine.rhai --format json");
    let json: serde_json::Value = serde_json::from_str(&ran.exits(1).stdout).unwrap();
    let planted = serde_json::json!({
        "phys_water_accel": 6.5, "phys_water_jump_speed": 310.0, "phys_walkable_normal": 0.65,
        "weapon_rocket_speed": 930.0, "cpm_ramp_jump": 0.0, "cpm_double_jump_ms": 500.0,
    });
    assert_eq!(json["constants"], planted);
    assert_eq!(json["mistakes"], serde_json::json!([]));
}

#[test]
fn a_recording_of_the_original_is_a_log_with_nothing_wrong() {
    let project = Project::new();
    project.copy_recording("vq3/movement/jump");
    project.run("diagnose jump.yaml").exits(0);
    project
        .run("diagnose jump.csv")
        .exits(2)
        .complains("name a case");
    project.run("diagnose").exits(2).complains("--adapter");
}
