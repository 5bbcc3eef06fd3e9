//! A ruleset's script that stands on another.

use crate::project::Project;

fn ruleset(base: &str, rest: &str) -> String {
    format!("ruleset(\"mine\", \"{base}\");\n{rest}")
}

#[test]
fn the_base_is_found_from_the_script_and_its_hooks_run_first() {
    let project = Project::new();
    let low = "cvar(\"sv_lift\", 1.0, 0..=99, \"Lift.\");\n\
               fn on_jump() { stage.launch.z += cvars.sv_lift; }";
    let top = "set_default(\"sv_lift\", 30.0); fn on_jump() { stage.launch.z *= 2.0; }";
    project
        .write("rules/Lib/Low.rhai", ruleset("VQ3", low))
        .write("rules/top.rhai", ruleset("Lib/Low.rhai", top))
        .write("craft.rhai", ruleset("hover", ""));
    // (270 + 30) * 2, where the other order would give 570.
    project
        .run("run vq3/movement/jump --variant rules/top.rhai")
        .exits(0)
        .prints("jump 600");
    let trace = |variant| {
        project.run(&format!(
            "run vq3/movement/jump --format csv --variant {variant}"
        ))
    };
    assert_eq!(trace("craft.rhai").exits(0).stdout, trace("hover").stdout);
}

#[test]
fn a_bad_base_is_blamed_on_the_script_that_names_it() {
    let project = Project::new();
    project
        .write("back.rhai", ruleset("top.rhai", ""))
        .write("mod.rhai", "fn on_jump() { skip(); }");
    for level in 0..16 {
        let next = ruleset(&format!("{}.rhai", level + 1), "");
        project.write(&format!("{level}.rhai"), next);
    }
    for (base, error) in [
        ("vq4", "top.rhai: unknown base ruleset `vq4`"),
        ("gone.rhai", "top.rhai: gone.rhai: there is no such script"),
        ("gone.so", "top.rhai: there is no library at gone.so"),
        ("back.rhai", "back.rhai: this ruleset stands on itself"),
        ("mod.rhai", "mod.rhai: this is no ruleset"),
        ("0.rhai", "14.rhai: over the ruleset scripts limit of 16"),
    ] {
        project.write("top.rhai", ruleset(base, ""));
        let ran = project.run("run vq3/movement/jump --variant top.rhai");
        ran.exits(2).complains(error);
    }
}
