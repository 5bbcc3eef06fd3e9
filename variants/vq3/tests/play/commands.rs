use strafekit_core::quake3::{Motion, SlideRules, accelerate, slide};
use strafekit_vq3::*;

use crate::game::*;

fn run(msec: i32) -> Command {
    command(|it| (it.msec, it.forward, it.jump) = (msec, 127.0, true))
}

fn sprint(msec: i32) -> Command {
    command(|it| (it.msec, it.forward) = (msec, 127.0))
}

fn motion(game: &Game) -> (Vec3, Vec3) {
    (game.player(0).origin, game.player(0).velocity)
}

#[test]
fn a_long_command_is_cut_into_ticks_of_pmove_msec_or_else_of_66() {
    let (fixed, free) = (Scene::new(), Scene::new().set("pmove_fixed", 0));
    let after = |scene: &Scene, ticks, msec| motion(&scene.after(ticks, sprint(msec)));
    assert_eq!(after(&fixed, 1, 80), after(&fixed, 10, 8));
    assert_eq!(after(&free, 1, 132), after(&free, 2, 66));
    assert_ne!(after(&free, 1, 80), after(&free, 10, 8));
}

#[test]
fn only_the_last_second_of_a_command_is_played() {
    let after = |msec| motion(&Scene::new().after(1, sprint(msec)));
    assert_eq!(after(5000), after(1000));
    assert_ne!(after(992), after(1000));
}

#[test]
fn a_fixed_tick_runs_ahead_of_a_short_command_and_the_next_is_ignored() {
    let after = |ticks, msec| motion(&Scene::new().after(ticks, sprint(msec)));
    assert_eq!(after(1, 4), after(1, 8));
    assert_eq!(after(2, 4), after(1, 8));
    assert_eq!(after(3, 4), after(2, 8));
}

#[test]
fn a_jump_held_through_a_long_command_weakens_air_control_less() {
    let speed = |ticks, msec| Scene::new().after(ticks, run(msec)).player(0).velocity.x;
    assert!(speed(1, 400) > speed(50, 8));
}

#[test]
fn a_shot_is_lost_behind_two_later_events_of_its_command() {
    let shots = |msec| {
        let scene = Scene::new().start(|start| {
            (start.weapon, start.ammo) = (Weapon::Rocket, vec![(Weapon::Rocket, 5)]);
        });
        let game = scene.after(
            1,
            Command {
                attack: true,
                ..sprint(msec)
            },
        );
        assert_eq!(game.player(0).ammo, 4);
        game.count(EventKind::Shot)
    };
    // Footsteps come after 176 and 520 ms.
    assert_eq!(shots(400), 1);
    assert_eq!(shots(600), 0);
}

#[test]
fn the_buttons_are_another_way_to_say_up() {
    let after = |command| Scene::new().after(5, command).player(0);
    assert_eq!(
        after(command(|it| it.jump = true)),
        after(command(|it| it.up = 127.0))
    );
    assert!(after(command(|it| it.duck = true)).ducked);
    assert!(after(command(|it| it.up = 9.0)).on_ground);
}

#[test]
fn the_public_parts_make_the_same_flight_as_the_server() {
    let scene = Scene::new()
        .brush(
            vec3(16.0, -64.0, 0.0),
            vec3(64.0, 64.0, 512.0),
            Contents::SOLID,
        )
        .start(|start| (start.origin.z, start.velocity) = (200.0, vec3(300.0, 90.0, 50.0)));
    let mut game = scene.after(1, sprint(8));
    let (dt, hull) = (8.0 * 0.001, game.player(0).shape());
    let mut own = Motion {
        origin: scene.start.origin,
        velocity: accelerate(scene.start.velocity, Vec3::X, 320.0, 1.0, dt),
    };
    let mut rules = SlideRules::new(dt);
    rules.gravity = Some(800.0);
    let sweep = |from, to| game.world.sweep(&Sweep::new(from, to, hull));
    assert!(slide(&mut own, &rules, sweep));
    assert_eq!((own.origin, own.velocity.round()), motion(&game));
}

#[test]
fn a_bad_cvar_or_start_is_refused() {
    let refusal = |scene: Scene| scene.try_begin().err().unwrap().to_string();
    assert!(refusal(Scene::new().set("g_gravty", 1)).contains("g_gravty"));
    assert!(refusal(Scene::new().set("pmove_msec", 0)).contains("out of range"));
    assert!(refusal(Scene::new().start(|it| it.origin.x = f32::NAN)).contains("finite"));
    let crowd = |targets| (0..targets).fold(Scene::new(), |scene, _| scene.target(REST, 100));
    assert!(crowd(63).try_begin().is_ok());
    assert!(refusal(crowd(64)).contains("64 players"));
}
