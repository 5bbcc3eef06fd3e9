//! A script changes the player's box.

use strafekit_core::{Command, Entity};

use crate::harness::{Game, IDLE, bases, line_fails, once};

const SHRINK: &str = "set_hull(vec3(-4, -4, -8), vec3(4, 4, 8), 0);";
const RUN: Command = Command {
    forward: 127.0,
    ..IDLE
};

/// A game with a beam ahead, whose underside is at that height.
fn under_beam(height: f32, text: &str) -> Game {
    let [quake3, _] = bases();
    let beam = [[40.0, -99.0, height], [60.0, 99.0, 99.0]];
    Game::among(quake3, &[text], &[(Entity::new("func_static"), beam)])
}

#[test]
fn a_small_player_keeps_its_feet_and_passes_under_what_its_posture_clears() {
    let text = format!("fn on_spawn() {{ {SHRINK} }}");
    for (height, duck, passes) in [(17.0, false, true), (15.0, false, false), (9.0, true, true)] {
        let mut game = under_beam(height, &text);
        game.play(Command { duck, ..RUN }, 120);
        assert_eq!([game.number("z"), game.number("on_ground")], [8.125, 1.0]);
        match passes {
            true => assert!(game.number("x") > 64.0),
            false => assert!((35.8..36.0).contains(&game.number("x"))),
        }
    }
}

#[test]
fn the_hull_is_saved_and_rolled_back() {
    let text = format!("fn on_command() {{ if input.attack {{ {SHRINK} }} }}");
    let [mut game, mut other] = [(); 2].map(|()| under_beam(17.0, &text));
    game.tick(IDLE).unwrap();
    let tall = game.simulation.fork();
    game.tick(Command {
        attack: true,
        ..IDLE
    })
    .unwrap();
    other
        .simulation
        .load(&game.simulation.save().unwrap())
        .unwrap();
    game.simulation.restore(&*tall).unwrap();
    game.play(RUN, 120);
    other.play(RUN, 120);
    assert!(game.number("x") < 25.0 && other.number("x") > 64.0);
}

#[test]
fn a_hull_that_is_no_box_or_is_for_goldsrc_is_refused() {
    line_fails(
        "set_hull(vec3(4, 4, 8), vec3(-4, -4, -8), 0);",
        "a hull holds its origin",
    );
    let [_, goldsrc] = bases();
    let error = Game::over(goldsrc, &[&once("spawn", SHRINK)], &[], &[])
        .err()
        .unwrap();
    assert!(error.contains("0.rhai:1: GoldSrc cannot change the player's box: a map holds hulls"));
}
