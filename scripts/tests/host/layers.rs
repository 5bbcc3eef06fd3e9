//! Scripts over rulesets, and over each other.

use std::sync::Arc;

use strafekit_core::stage::Stage;
use strafekit_core::{Command, EventKind, Ruleset, Target, Value, vec3};

use crate::harness::*;

const COUNTER: &str = r#"
    cvar("step", 1, 0..=9, "What a tick adds.");
    variable("count", 10, "Grows.");
    variable("place", vec3(1, 2, 3), "Follows the player.");
    fn on_timers() { player.count += cvars.step + player_index(); player.place = player.origin; }
"#;

fn rulesets() -> [Arc<dyn Ruleset>; 4] {
    [
        Arc::new(strafekit_vq3::ruleset()),
        Arc::new(strafekit_cpm::ruleset()),
        Arc::new(strafekit_goldsrc_kz::ruleset()),
        Arc::new(strafekit_half_life::ruleset()),
    ]
}

#[test]
fn one_file_works_over_every_ruleset_with_its_cvars_set() {
    for ruleset in rulesets() {
        let mut game =
            Game::over(ruleset, &[COUNTER], &[("step".into(), Value::Int(5))], &[]).unwrap();
        assert_eq!((game.number("count"), game.number("place_y")), (10.0, 2.0));
        game.tick(IDLE).unwrap();
        assert_eq!(
            (game.number("count"), game.number("place_z")),
            (15.0, game.number("z"))
        );
    }
}

#[test]
fn a_cvar_that_is_unknown_or_out_of_range_is_refused_at_the_start() {
    for (name, value, wanted) in [
        ("stpe", 1, "did you mean `step`?"),
        ("step", 10, "out of range"),
    ] {
        let [vq3, ..] = rulesets();
        let game = Game::over(vq3, &[COUNTER], &[(name.into(), Value::Int(value))], &[]);
        assert!(game.err().unwrap().contains(wanted));
    }
}

#[test]
fn a_jump_keeps_a_change_to_the_players_velocity_and_one_to_its_launch_in_every_game() {
    for ruleset in rulesets() {
        let text = "fn on_jump() { player.velocity.x = 50; stage.launch.y = 60; }";
        let mut game = Game::over(ruleset, &[text], &[], &[]).unwrap();
        game.tick(JUMP).unwrap();
        assert_eq!((game.number("vx"), game.number("vy")), (50.0, 60.0));
    }
}

/// It has names that Half-Life has too, for other things.
const OWN_LONG_JUMP: &str = r#"
    cvar("deathmatch", 3, 0..=9, "What a jump scores.");
    variable("long_jump", 10, "The score.");
    variable("punch", vec3(1, 2, 3), "Where the last blow fell.");
    variable("punch_pitch", 40.0, "Its angle.");
    fn punch(amount) { amount * 2 }
    fn on_jump() { player.long_jump += punch(cvars.deathmatch); emit("long_jump"); }
"#;

#[test]
fn a_scripts_own_names_win_over_those_that_are_not_reserved() {
    for ruleset in rulesets() {
        let cvars = [("deathmatch".into(), Value::Int(4))];
        let mut game = Game::over(ruleset, &[OWN_LONG_JUMP], &cvars, &[]).unwrap();
        game.tick(JUMP).unwrap();
        let own = ["long_jump", "punch_y", "punch_pitch"].map(|name| game.number(name));
        assert_eq!(own, [18.0, 2.0, 40.0]);
        let mut events = game.simulation.events().iter();
        assert!(events.any(|it| it.kind == EventKind::Custom && it.name() == "long_jump"));
    }
}

#[test]
fn a_name_that_gave_way_is_reached_after_base() {
    let [.., half_life] = rulesets();
    let cvars = [("base.deathmatch".into(), Value::Flag(false))];
    let slippery = "variable(\"grip\", 0.0, \"\");
        fn on_timers() { player.friction_scale = 0.5; }
        fn on_moved() { player.grip = player.friction_scale; }";
    let mut game = Game::over(half_life, &[OWN_LONG_JUMP, slippery], &cvars, &[]).unwrap();
    game.tick(JUMP).unwrap();
    // Single player restores the friction after each move.
    assert_eq!(
        (game.number("grip"), game.number("base.punch_pitch")),
        (1.0, 0.0)
    );
}

#[test]
fn no_script_takes_the_name_of_another() {
    for (text, wanted) in [
        ("cvar(\"deathmatch\", true, \"\");", "cvar `deathmatch` too"),
        ("variable(\"punch\", 0, \"\");", "field `punch` too"),
        (
            "variable(\"punch_x\", 0, \"\");",
            "column `punch_x` already",
        ),
    ] {
        let [.., half_life] = rulesets();
        let text = format!("{text} fn on_jump() {{ }}");
        let error = Game::over(half_life, &[OWN_LONG_JUMP, &text], &[], &[]).err();
        assert!(error.unwrap().contains(wanted), "{wanted}");
    }
}

#[test]
fn a_mod_needs_its_stages() {
    let [vq3, _, goldsrc, _] = rulesets();
    assert!(Game::over(vq3, &["fn on_muzzle() { }"], &[], &[]).is_ok());
    let error = Game::over(goldsrc, &["fn on_muzzle() { }"], &[], &[]).err();
    assert_eq!(
        error.unwrap(),
        "0.rhai:1: goldsrc-kz has no `muzzle` stage to hook"
    );
}

#[test]
fn mods_run_in_order_and_a_skip_ends_the_stage() {
    let (add, double) = (
        "fn on_jump() { stage.launch.z += 30; }",
        "fn on_jump() { stage.launch *= 2; }",
    );
    let speed_after = |mods: &[&str]| {
        let mut game = Game::new(mods).unwrap();
        game.tick(JUMP).unwrap();
        (game.number("vz"), game.printed().len())
    };
    assert_eq!(speed_after(&[add, double]), (594.0, 0));
    assert_eq!(speed_after(&[double, add]), (564.0, 0));
    let (skip, print) = ("fn on_jump() { skip(); }", "fn on_jump() { print(1); }");
    assert_eq!(speed_after(&[skip, print]), (0.0, 0));
    assert_eq!(speed_after(&[print, skip]), (0.0, 1));
}

#[test]
fn a_later_mod_has_an_earlier_ones_variables_and_cvars() {
    let later = "variable(\"seen\", 0, \"\"); fn on_jump() { player.seen = player.count; player.count = cvars.step; }";
    let mut game = Game::new(&[COUNTER, later]).unwrap();
    game.tick(JUMP).unwrap();
    assert_eq!((game.number("seen"), game.number("count")), (11.0, 1.0));
}

#[test]
fn each_player_has_variables_of_its_own_and_the_targets_columns_stay_last() {
    let ([vq3, ..], origin) = (rulesets(), vec3(100.0, 0.0, 24.125));
    let reporter = "fn on_moved() { print(player.count); }";
    let mut game = Game::over(vq3, &[COUNTER, reporter], &[], &[Target::new(origin, 70)]).unwrap();
    game.tick(IDLE).unwrap();
    assert_eq!(game.printed(), ["1.rhai: tick 1: 11", "1.rhai: tick 1: 12"]);
    assert_eq!(game.column("count"), game.column("pz") + 1);
    assert_eq!(
        (game.number("t1_x"), game.number("t1_health")),
        (100.0, 70.0)
    );
}

#[test]
fn variables_are_saved_restored_and_overwritten_with_the_state() {
    let mut game = Game::new(&[COUNTER]).unwrap();
    let saved = game.simulation.fork();
    game.tick(JUMP).unwrap();
    game.simulation.restore(&*saved).unwrap();
    assert_eq!((game.number("count"), game.number("vz")), (10.0, 0.0));

    let (count, place_y) = (game.column("count"), game.column("place_y"));
    game.simulation.write(count, Value::Int(3)).unwrap();
    game.simulation.write(place_y, Value::Float(7.0)).unwrap();
    assert_eq!((game.number("count"), game.number("place_y")), (3.0, 7.0));
    assert!(game.simulation.write(count, Value::Flag(true)).is_err());

    let other = Game::new(&["fn on_jump() { }"]).unwrap();
    assert!(game.simulation.restore(&*other.simulation).is_err());
}

#[test]
fn a_trace_meets_the_floor_with_the_players_box_or_with_a_point() {
    let down = "player.origin, player.origin - vec3(0, 0, 100)";
    assert_eq!(value_of(&format!("trace({down}).end.z")), "24.125");
    assert_eq!(
        value_of(&format!("round(trace_point({down}).end.z * 8)")),
        "1.0"
    );
    assert_eq!(
        value_of("trace(player.origin, player.origin + vec3(0, 0, 9)).hit"),
        "false"
    );
}

#[test]
fn a_mods_own_events_are_declared_and_built_in_ones_are_not() {
    let text = "fn on_jump() { emit(\"hop\", 2, player.origin); emit(\"step\"); }";
    let mut game = Game::new(&[text, "fn on_teleport() { emit(\"away\"); }"]).unwrap();
    assert_eq!(game.ruleset.custom_events(), ["away", "hop"]);
    game.tick(JUMP).unwrap();
    let events = game.simulation.events();
    let hop = events.iter().find(|event| event.name() == "hop").unwrap();
    assert_eq!((hop.amount, hop.vector), (2.0, vec3(0.0, 0.0, 24.125)));
    assert!(events.iter().any(|event| event.kind == EventKind::Step));
}

#[test]
fn a_rulesets_default_reaches_its_base_unless_the_cvar_is_set() {
    let moon = "ruleset(\"moon\", \"vq3\"); set_default(\"g_gravity\", 125);";
    for (set, speed) in [
        (vec![], 269.0),
        (vec![("g_gravity".into(), Value::Float(800.0))], 264.0),
    ] {
        let [vq3, ..] = rulesets();
        let mut game = Game::over(vq3, &[moon], &set, &[]).unwrap();
        game.tick(JUMP).unwrap();
        assert_eq!(
            (&*game.ruleset.description().name, game.number("vz")),
            ("moon", speed)
        );
    }
}

#[test]
fn a_script_that_owns_the_tick_takes_only_mods_of_its_command() {
    let rail =
        "ruleset(\"rail\", \"vq3\"); fn on_tick() { player.velocity.x = input.forward; slide(0); }";
    let mut game = Game::new(&[rail, "fn on_command() { stage.forward *= 10; }"]).unwrap();
    assert_eq!(
        game.ruleset.description().stages,
        [Stage::Command, Stage::FrameEnd, Stage::Happening]
    );
    game.tick(Command {
        forward: 100.0,
        ..JUMP
    })
    .unwrap();
    assert_eq!((game.number("x"), game.number("z")), (8.0, 24.125));
    let error = Game::new(&[rail, "fn on_jump() { }"]).err().unwrap();
    assert!(error.contains("rail has no `jump` stage"), "{error}");
    refused(
        "fn on_tick() { } fn on_jump() { }",
        "cannot go with `on_tick`",
    );
}

#[test]
fn every_file_in_the_shipped_folders_is_shipped() {
    use strafekit_scripts::{MODS, RULESETS};
    for (folder, shipped) in [("mods", MODS), ("rulesets", RULESETS)] {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        assert_eq!(folder.read_dir().unwrap().count(), shipped.len());
    }
}
