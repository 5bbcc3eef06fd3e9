//! Each way in which plain Rhai would be inexact or surprising, closed.

use strafekit_core::math::sin_cos;

use crate::harness::*;

#[test]
fn floats_compare_exactly_with_floats_and_with_ints() {
    for truth in [
        "0.70000005 != 0.7",
        "0.70000005 > 0.7",
        "!(0.70000005 == 0.7)",
        "!(0.70000005 <= 0.7)",
        "0.7 < 0.70000005",
        "!(0.7 >= 0.70000005)",
        "1e-7 > 0.0",
        "1e-7 > 0",
        "0 < 1e-7",
        "1.0000001 != 1",
        "1 == 1.0",
        "1.0 < 3e38",
        "!(0.70000005 in [0.7])",
    ] {
        assert_eq!(value_of(truth), "true", "{truth}");
    }
}

#[test]
fn an_int_will_do_for_a_float_but_a_float_is_no_int() {
    assert_eq!(value_of("sqrt(4)"), "2.0");
    assert_eq!(value_of("2 * vec3(1, 2, 3) / 4"), "(0.5, 1, 1.5)");
    assert_eq!(
        value_of("{ player.velocity.z = 270; player.velocity }"),
        "(0, 0, 270)"
    );
    line_fails(
        "player.health = player.health * 0.5;",
        "`to_int` drops a fraction",
    );
    assert_eq!(
        value_of("{ player.health = to_int(7 / 2); player.health }"),
        "3"
    );
}

#[test]
fn one_divided_by_two_is_a_half() {
    assert_eq!(value_of("1 / 2"), "0.5");
    assert_eq!(value_of("{ let n = 1; n /= 2; n }"), "0.5");
    assert_eq!(value_of("{ let n = 1; n += 0.5; n }"), "1.5");
    assert_eq!(value_of("7 % 2 + 1"), "2");
}

#[test]
fn sines_have_the_bits_of_the_physics() {
    let mut random = fastrand::Rng::with_seed(1);
    let angles: Vec<_> = (0..200).map(|_| random.f32() * 6.0 + 0.1).collect();
    let each = format!("for a in {angles:?} {{ print(vec3(sin(a), cos(a), 0)); }}");
    let mut game = Game::new(&[&format!("fn on_jump() {{ {each} }}")]).unwrap();
    game.tick(JUMP).unwrap();
    let line = |(sine, cosine)| format!("0.rhai: tick 1: ({sine}, {cosine}, 0)");
    let expected: Vec<_> = angles.into_iter().map(sin_cos).map(line).collect();
    assert_eq!(game.printed(), expected);
}

#[test]
fn constants_reach_every_function_and_cannot_change() {
    let text = "const BASE = 200; const UP = vec3(0, 0, BASE + 106);
        fn launch() { UP }
        fn on_jump() { let BASE = 2; stage.launch = launch() * BASE; }";
    let mut game = Game::new(&[text]).unwrap();
    game.tick(JUMP).unwrap();
    assert_eq!(game.number("vz"), 606.0);
    for change in ["UP.z = 2;", "UP = 2;", "LIST.push(2);"] {
        let text =
            format!("const UP = vec3(0, 0, 1); const LIST = [1]; fn on_jump() {{ {change} }}");
        let error = Game::new(&[&text])
            .and_then(|mut game| game.tick(JUMP))
            .unwrap_err();
        assert!(error.contains("constant"), "{error}");
    }
}

#[test]
fn nothing_but_a_variable_can_outlast_a_call() {
    refused(
        "let count = 0; fn on_jump() { }",
        "`variable(\"count\", ...)`",
    );
    refused("fn on_jump() { let f = || 1; }", "0.rhai:1: ");
    line_refused("this = 5;", "there is no `this`");
    line_refused("print(global::K);", "write plain `K`");
}

#[test]
fn a_change_to_a_copy_is_refused_unless_it_is_used() {
    line_refused("let v = player.velocity; v.z = 5;", "`v` is a copy");
    line_refused("let v = player.velocity; v = v * 2;", "`v` is a copy");
    let helper = "fn lift(v) { v.z += 1; } fn on_jump() { lift(player.velocity); }";
    refused(helper, "`v` is a copy");
    let used = "{ let v = player.velocity; v.z = 5; player.velocity = v; player.velocity.z }";
    assert_eq!(value_of(used), "5.0");
    assert_eq!(value_of("{ let n = 0; while n < 3 { n += 1; } 1 }"), "1");
}

#[test]
fn what_is_read_only_says_so() {
    line_refused("input.jump = false;", "change `stage` in `on_command`");
    line_refused("cvars.g_gravity *= 2;", "`set_cvar` changes one");
    let change = "let t = trace(player.origin, player.origin); t.end.z = 1; print(t);";
    line_fails(change, "a trace is read-only");
}

#[test]
fn a_result_that_is_dropped_is_refused() {
    for line in [
        "clip(player.velocity, vec3(0, 0, 1));",
        "player.velocity.unit();",
        "if input.duck { player.ducked == true; }",
        "false",
    ] {
        line_refused(line, "changes nothing");
    }
    line_refused("return false;", "a hook returns nothing");
}

#[test]
fn unlike_things_do_not_compare() {
    line_refused("if player.on_ground == 1 { skip(); }", "expected type bool");
    line_fails(
        "let on = player.on_ground; if on == 1 { skip(); }",
        "cannot compare",
    );
    line_fails(
        "if player.velocity > player.health { skip(); }",
        "cannot compare",
    );
}

#[test]
fn a_result_that_is_not_finite_stops_at_its_own_line() {
    for line in [
        "let x = 1 / player.velocity.x;",
        "let x = 0.0 / 0.0;",
        "let x = sqrt(-1);",
        "let x = 3e38 * 10;",
        "stage.launch.z /= 0;",
        "stage.launch /= 0;",
    ] {
        line_fails(line, "not finite");
    }
    line_fails("player.velocity.x = 1e30;", "over the size limit");
    line_fails("player.health *= 100_000_000;", "over the size limit");
}

#[test]
fn finite_values_that_overflow_the_physics_are_blamed_on_their_hook() {
    let text = "\nfn on_friction() { player.velocity.x = 100; stage.rate = -3e38; }";
    fails(
        text,
        "0.rhai:2: the player's position or velocity is not finite",
    );
}

#[test]
fn a_script_cannot_reach_files_the_clock_or_other_code() {
    for line in [
        "sleep(1);",
        "sleep(1.0);",
        "Fn(\"sleep\").call(1);",
        "let t = timestamp();",
        "eval(\"1\");",
        "exit();",
        "import \"../secret\" as secret;",
    ] {
        line_refused(line, "cannot reach files, the clock, the network");
    }
    line_fails("let r = [1].map(\"sleep\");", "sleep");
}

#[test]
fn a_doc_comment_goes_only_before_a_function() {
    let documented = "//! A mod.\n/// Hops.\n// Plain.\n/** More. */\nfn on_jump() { }\n//// End.";
    assert!(Game::new(&[documented]).is_ok());
    line_refused("/// Hops.\nskip();", "write `//`");
    line_refused("print(`${ #{ a: 1 }.a }`); /** Hops. */", "write `//`");
    assert_eq!(
        value_of("`${ `${1}///` }/** ${ { 2 } } eval`"),
        "1////** 2 eval"
    );
}

#[test]
fn the_value_of_a_break_cannot_run_other_code() {
    line_refused("loop { break eval(\"1\"); }", "`eval` is not available");
}

#[test]
fn what_is_read_from_the_game_is_a_copy_that_can_be_changed_wherever_it_goes() {
    let text = "fn more(n) { n += 1; n }
        fn on_jump() {
            let kept = player.health;
            kept += 1;
            let all = [player.health];
            all += player.health;
            all.push(player.health);
            for at in 0..3 { all[at] += 1; }
            print(`${kept} ${more(player.health)} ${more(player.health + 0)} ${all}`);
        }";
    let mut game = Game::new(&[text]).unwrap();
    game.tick(JUMP).unwrap();
    assert_eq!(
        game.printed(),
        ["0.rhai: tick 1: 101 101 101 [101, 101, 101]"]
    );
}

#[test]
fn a_read_means_the_same_however_it_is_written_and_whatever_is_named_like_a_shortcut() {
    for (before, read) in [
        ("", "player . health"),
        ("", "player\r\n.health"),
        ("", "/* é \t*/ player.health"),
        ("", "(player.health)"),
        (
            "const _R0000_______ = 7;",
            "_R0000_______ - 7 + player.health",
        ),
    ] {
        let text = format!("{before}\r\nfn on_jump() {{ let n = {read} - 1; print(n); }}");
        let mut game = Game::new(&[&text]).unwrap();
        game.tick(JUMP).unwrap();
        assert_eq!(game.printed(), ["0.rhai: tick 1: 99"], "{read}");
    }
}
