//! An error points at the right place, and offers a name only if one is close.

use strafekit_scripts::{Script, nearest};

use crate::harness::*;

#[test]
fn a_close_name_is_offered() {
    for (typed, meant) in [
        ("g_gravty", "g_gravity"),
        ("gravity", "g_gravity"),
        ("sv_gravity", "g_gravity"),
        ("on_jum", "on_jump"),
        ("on_land", "on_landing"),
        ("helth", "health"),
        ("VZ", "vz"),
        ("vq4", "vq3"),
        ("rnu", "run"),
        ("vq3/jumps/stairs", "vq3/movement/stairs"),
    ] {
        assert_eq!(nearest(typed, ["other", meant]), Some(meant), "{typed}");
    }
}

#[test]
fn a_far_name_is_not() {
    for (typed, known) in [
        ("pow", "pop"),
        ("ql", "wall-jump"),
        ("on_dive", "on_fire"),
        ("phys_water_xyz", "phys_water_accel"),
        ("vq3/movement/swim", "vq3/movement/jump"),
        ("", "x"),
    ] {
        assert_eq!(nearest(typed, [known]), None, "{typed}");
    }
    let error = Game::new(&["fn on_jump() { } fn helper() { }"])
        .err()
        .unwrap();
    assert!(error.ends_with("nothing calls it"), "{error}");
}

#[test]
fn a_few_names_are_listed_and_a_foreign_function_is_translated() {
    refused(
        "fn on_throw() { stage.height = 1; }",
        "`height` (expected launch)",
    );
    let text = "fn on_step() { stage.size = 1; }";
    refused(text, "`size` (expected one of steps, height)");
    line_refused("print(pow(2, 3));", "here it is written `a ** b`");
    assert_eq!(value_of("2 ** 3"), "8");
    assert_eq!(value_of("2.25 ** 0.5"), "1.5");
    assert_eq!(value_of("7.5 % 2"), "1.5");
}

#[test]
fn a_missing_semicolon_is_blamed_on_its_own_line() {
    let text = "fn on_jump() {\n\tlet a = 1 // é\n\n  /* more */ print(a);\n}";
    let error = Script::compile("a.rhai", text, |_| ()).err().unwrap();
    assert_eq!(error.line, Some(2));
    let excerpt = "  2 |  let a = 1 // é\n    |           ^";
    assert_eq!(error.excerpt.as_deref(), Some(excerpt));
}

#[test]
fn the_work_limit_blames_the_loop() {
    let spin = "fn on_jump() { for i in 0..2 { spin(); } }\nfn spin() {\n while true { } }";
    fails(spin, "0.rhai:3: over the work limit");
    let two = "fn on_jump() {\n while false { }\n loop { } }";
    fails(two, "is this loop endless, or one on line 3?");
}
