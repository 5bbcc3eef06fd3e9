//! Buttons and commands, as a game gives them.

use std::sync::Arc;

use strafekit_core::{Command, ModInput, Target, Value, vec3};

use crate::harness::{Game, IDLE, JUMP};

const COUNTER: &str = r#"
    button("tap", "");
    command("add", [1..=9], "");
    variable("presses", 0, "");
    variable("sum", 0, "");
    fn on_command() { if pressed("tap") { player.presses += 1; } }
    fn add(number) { player.sum += number; }
"#;

fn give(game: &mut Game, player: usize, name: &str, arguments: &[Value]) -> Result<(), String> {
    let given = (game.simulation).give(player, &ModInput::new(name, arguments.to_vec()));
    given.map_err(|error| error.to_string())
}

fn tap(game: &mut Game) {
    give(game, 0, "tap", &[]).unwrap();
    game.tick(IDLE).unwrap();
}

#[test]
fn whether_a_press_is_fresh_rolls_back() {
    let mut game = Game::new(&[COUNTER]).unwrap();
    let released = game.simulation.fork();
    tap(&mut game);
    let held = game.simulation.fork();
    game.simulation.restore(&*released).unwrap();
    tap(&mut game);
    assert_eq!(game.number("presses"), 1.0);
    game.tick(IDLE).unwrap();
    game.simulation.restore(&*held).unwrap();
    tap(&mut game);
    assert_eq!(game.number("presses"), 1.0);
}

#[test]
fn a_tick_that_goldsrc_splits_has_one_press_and_one_command() {
    let goldsrc = Arc::new(strafekit_goldsrc_kz::ruleset());
    let mut game = Game::over(goldsrc, &[COUNTER], &[], &[]).unwrap();
    give(&mut game, 0, "tap", &[]).unwrap();
    give(&mut game, 0, "add", &[Value::Int(3)]).unwrap();
    game.tick(Command { msec: 80, ..IDLE }).unwrap();
    assert_eq!([game.number("presses"), game.number("sum")], [1.0, 3.0]);
}

#[test]
fn an_input_reaches_its_own_player_and_its_own_layer() {
    let upper = r#"command("double", ""); fn double() { player.sum *= 2; }"#;
    let vq3 = Arc::new(strafekit_vq3::ruleset());
    let target = Target::new(vec3(100.0, 0.0, 24.125), 100);
    let mut game = Game::over(vq3, &[COUNTER, upper], &[], &[target]).unwrap();
    give(&mut game, 0, "double", &[]).unwrap();
    give(&mut game, 0, "add", &[Value::Int(3)]).unwrap();
    give(&mut game, 1, "add", &[Value::Int(5)]).unwrap();
    game.tick(IDLE).unwrap();
    assert_eq!(game.number("sum"), 6.0);
    let mut targets = Vec::new();
    game.simulation.state_without_columns(&mut targets);
    assert!(targets.ends_with(&[Value::Int(5)]), "{targets:?}");
}

#[test]
fn a_wrong_input_is_refused() {
    let mut game = Game::new(&[COUNTER]).unwrap();
    give(&mut game, 0, "tap", &[]).unwrap();
    for (player, name, arguments, wanted) in [
        (0, "tapp", &[][..], "did you mean `tap`?"),
        (0, "tap", &[], "given twice"),
        (1, "tap", &[], "no player 1"),
        (0, "add", &[], "`number` is missing"),
        (0, "add", &[Value::Int(10)], "out of range (1 to 9)"),
    ] {
        let error = give(&mut game, player, name, arguments).unwrap_err();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn a_scripts_own_function_wins_over_these() {
    let parameters = ["n", "b", "c", "d"];
    for (function, count) in [
        ("pressed", 1),
        ("require", 1),
        ("provide", 1),
        ("button", 2),
        ("command", 2),
        ("event", 3),
        ("list", 4),
    ] {
        let (parameters, sevens) = (parameters[..count].join(", "), vec!["7"; count].join(", "));
        let text = format!(
            "fn {function}({parameters}) {{ player.armor = n; }}
             fn on_jump() {{ {function}({sevens}); }}"
        );
        let mut game = Game::new(&[&text]).unwrap();
        game.tick(JUMP).unwrap();
        assert_eq!(game.number("armor"), 7.0, "{function}");
    }
}
