//! What a script does to no effect gets a warning with its line, and the script still runs.

use std::sync::Arc;

use strafekit_core::Ruleset;
use strafekit_scripts::{MODS, RULESETS, Script};

use crate::harness::*;

fn compile(texts: &[&str]) -> Vec<Script> {
    let one = |(index, text): (_, &&str)| Script::compile(&format!("{index}.rhai"), text, |_| ());
    texts
        .iter()
        .enumerate()
        .map(one)
        .map(Result::unwrap)
        .collect()
}

fn warnings_over(base: &dyn Ruleset, texts: &[&str]) -> Vec<String> {
    let warnings = Script::warnings_over(&compile(texts), base.description());
    warnings.iter().map(ToString::to_string).collect()
}

/// The scripts run, with one warning, on line 2 of one of them.
#[track_caller]
fn warns(texts: &[&str], wanted: &str) {
    assert_eq!(Game::new(texts).unwrap().tick(JUMP), Ok(()));
    let warnings = warnings_over(&strafekit_vq3::ruleset(), texts);
    let is_wanted = |one: &String| one.contains(".rhai:2: ") && one.contains(wanted);
    assert!(
        matches!(&warnings[..], [one] if is_wanted(one)),
        "{warnings:?}"
    );
}

#[track_caller]
fn line_warns(line: &str, wanted: &str) {
    warns(&[&format!("fn on_jump() {{\n{line}\n}}")], wanted);
}

#[track_caller]
fn is_quiet(texts: &[&str]) {
    assert_eq!(warnings_over(&strafekit_vq3::ruleset(), texts), [""; 0]);
}

#[test]
fn no_shipped_script_warns() {
    for shipped in MODS.iter().chain(RULESETS) {
        match shipped.name {
            "regamedll" | "kz-timer" => {
                let base = strafekit_goldsrc_kz::ruleset();
                assert_eq!(warnings_over(&base, &[shipped.text]), [""; 0]);
            }
            _ => is_quiet(&[shipped.text]),
        }
    }
}

#[test]
fn a_value_of_one_engine_warns_only_over_the_other() {
    let text = "fn on_command() {\n stage.attack = true; }";
    assert_eq!(compile(&[text])[0].warnings(), []);
    is_quiet(&[text]);
    let warnings = warnings_over(&strafekit_goldsrc_kz::ruleset(), &[text]);
    assert!(warnings[0].starts_with("0.rhai:2: `stage.attack` is read-only in GoldSrc"));
}

#[test]
fn a_write_in_a_shared_function_warns_unless_some_hook_can_use_it() {
    let text = "fn turn() {\n stage.direction.x = 1; } fn on_steer() { turn(); }";
    warns(&[text], "`stage.direction` is read-only in `on_steer`");
    is_quiet(&[&format!("{text} fn on_accelerate() {{ turn(); }}")]);
}

#[test]
fn a_write_that_the_stage_undoes_warns() {
    line_warns("player.velocity.z = 500;", "change `stage.launch.z`");
    is_quiet(&["fn on_jump() { player.velocity.x = 500; }"]);
    is_quiet(&["fn on_jump() { player.velocity.z = 500; skip(); }"]);
    line_warns("stage.launch.z = 500; skip();", "`on_jump` always skips");
    warns(
        &["fn on_tick() {\n stage.forward = 0; }"],
        "read-only in `on_tick`",
    );
    warns(&["fn on_tick() {\n skip(); }"], "nothing at `on_tick`");
}

#[test]
fn a_value_that_goes_nowhere_warns() {
    let copy = "let v = player.velocity; for i in 0..2 { v.z += i; }";
    line_warns(copy, "nothing reads `v`");
    line_warns(
        "for v in [player.velocity] { v.z = 1; }",
        "nothing reads `v`",
    );
    line_warns("let launch = stage.launch * 2;", "nothing reads `launch`");
    line_warns("switch player.health { 1 => false, _ => () }", "drops it");
    line_warns("player.ducked && player.on_ground", "drops it");
    line_warns("try { unit(stage.launch); } catch { }", "drops it");
    line_warns("return; skip();", "never runs");
    let twice = "fn twice(v) { v * 2 } fn on_jump() {\n twice(stage.launch) }";
    warns(&[twice], "drops it");
    is_quiet(&["fn twice() { stage.launch *= 2; true } fn on_jump() { twice(); }"]);
    is_quiet(&["fn on_jump() { player.ducked && { skip(); true }; }"]);
    warns(
        &["fn on_jump() { }\ncvar(\"a\", true, \"\");"],
        "never reads `cvars.a`",
    );
}

#[test]
fn the_value_of_a_break_is_checked_like_any_other() {
    for (value, wanted) in [
        ("player.helth", "did you mean `health`?"),
        ("cvars.g_gravty", "did you mean `g_gravity`?"),
        ("stage.lanch", "did you mean `launch`?"),
        ("input.forwrad", "did you mean `forward`?"),
        ("sqr(2)", "did you mean `sqrt`?"),
    ] {
        line_warns(&format!("while false {{ break {value}; }}"), wanted);
        line_fails(&format!("print(loop {{ break {value}; }});"), "");
    }
    assert_eq!(value_of("loop { break player.health; }"), "100");
}

#[test]
fn a_hook_that_another_script_keeps_from_running_warns() {
    let jump = "\nfn on_jump() { stage.launch.z = 1; }";
    warns(
        &["fn on_jump() { skip(); }", jump],
        "`on_jump` in 0.rhai always skips",
    );
    warns(
        &[jump, "fn on_command() { skip(); }"],
        "`on_command` in 1.rhai always skips",
    );
    warns(
        &[jump, "fn on_tick() { slide(0); }"],
        "`on_tick` in 1.rhai replaces the move",
    );
    is_quiet(&[jump, "fn on_jump() { skip(); }"]);
    is_quiet(&[
        "fn on_jump() { if player.ducked { return; } skip(); }",
        jump,
    ]);
}

#[test]
fn scripts_laid_all_at_once_play_as_they_do_one_over_another() {
    let texts = [
        "variable(\"a\", 1, \"\"); fn on_command() { player.a *= 2; stage.forward = 5; }",
        "variable(\"b\", vec3(0, 0, 0), \"\"); fn on_tick() { player.b.x = input.forward + player.a; }",
        "set_default(\"g_speed\", 7); fn on_command() { player.a += 1; stage.forward *= cvars.g_speed; }",
    ];
    let base = || Arc::new(strafekit_vq3::ruleset());
    let flat = Script::all_over(&compile(&texts), base()).unwrap();
    let mut games = [Game::over(flat, &[], &[], &[]), Game::new(&texts)].map(Result::unwrap);
    for game in &mut games {
        game.tick(IDLE).unwrap();
        assert_eq!([game.number("a"), game.number("b_x")], [3.0, 38.0]);
    }
    assert_eq!(
        games[0].ruleset.description(),
        games[1].ruleset.description()
    );
    assert_eq!(games[0].simulation.columns(), games[1].simulation.columns());
}
