//! What a tick reports, which is all that a detector of tricks has to go by.

use strafekit_goldsrc_kz::*;

use crate::game::*;

/// The last tick's events, as `kind` or `kind:label`.
fn story(game: &Game) -> String {
    let words = game
        .server
        .events()
        .iter()
        .map(|event| match event.label.as_str() {
            "" => event.name().to_owned(),
            label => format!("{}:{label}", event.name()),
        });
    words.collect::<Vec<_>>().join(" ")
}

/// One tick of a fall at 600, which covers 6.04 units, from some height above the floor.
fn falling(brush: Brush, above: f32, sideways: f32) -> Game {
    Game::new(&[brush], SPAWN + Vec3::Z * above).moving(vec3(sideways, 0.0, -600.0))
}

#[test]
fn a_landing_has_a_contact_only_if_the_move_hits_the_floor() {
    let landing = |above| {
        let mut game = falling(floor(), above, 0.0);
        game.play(idle(), 1);
        story(&game)
    };
    assert_eq!(landing(7.0), "land:after_move fall_damage damage:fall");
    assert_eq!(
        landing(5.0),
        "contact land:after_move fall_damage damage:fall"
    );
}

#[test]
fn an_edgebug_is_a_contact_without_a_landing() {
    let mut game = falling(cuboid([-99.0, -99.0, -9.0], [-14.5, 99.0, 0.0]), 3.0, 200.0);
    assert_eq!(game.play(idle(), 1).health, 100);
    assert_eq!(story(&game), "contact");
    assert_eq!(game.events[0].amount, 604.0);
}

#[test]
fn a_jumpbug_lands_on_standing_up_and_jumps_in_the_same_tick() {
    let mut game = falling(floor(), 7.0, 0.0);
    game.play(duck(), 1);
    assert_eq!(game.play(jump(), 1).health, 100);
    assert_eq!(story(&game), "stand_up land:stand_up jump");
}

#[test]
fn a_step_leaves_no_contact_from_the_route_that_lost() {
    let kinds = |height| {
        let mut game = Game::new(
            &[floor(), cuboid([64.0, -64.0, 0.0], [512.0, 64.0, height])],
            SPAWN,
        );
        game.play(run(), 60);
        (
            game.all(EventKind::Step).len(),
            game.all(EventKind::Contact).is_empty(),
        )
    };
    assert_eq!([16.0, 64.0].map(kinds), [(1, true), (0, false)]);
}

#[test]
fn a_narrow_junction_reports_the_share_of_speed_that_it_keeps() {
    let block = || cuboid([-999.0, -200.0, -200.0], [999.0, 200.0, 200.0]);
    let sides =
        [1.0, -1.0].map(|side| cut(block(), [0.0, side * 3f32.sqrt(), 1.0], [0.0, 0.0, -150.0]));
    let mut game = Game::new(&sides, Vec3::Z * -80.0).moving(Vec3::X * 300.0);
    game.play(idle(), 20);
    assert_near(game.all(EventKind::Crease)[0].amount, 0.75);
}

#[test]
fn the_dead_give_no_input() {
    let mut game = Game::new(&[floor()], Vec3::Z * 1000.0);
    assert!(game.play(idle(), 200).health <= 0);
    assert_eq!(game.play(run(), 10).origin.x, 0.0);
    assert_eq!(game.all(EventKind::Death).len(), 1);
}
