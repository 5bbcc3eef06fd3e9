//! The rules of movers and respawning that no recording reaches.

use strafekit_core::stage::Stage;
use strafekit_core::{Flow, Probe};
use strafekit_vq3::*;

use crate::game::*;

const SLAB: [Vec3; 2] = [vec3(-32.0, -32.0, -8.0), vec3(32.0, 32.0, 0.0)];

fn number(game: &Game, name: &str) -> f64 {
    column(game, name).and_then(Value::number).unwrap()
}

fn second() -> Command {
    command(|it| it.msec = 1000)
}

/// A train that starts at the corner `a`. Each corner is a name, the next one's and an origin.
fn train(corners: &[[&str; 3]]) -> Scene {
    let scene = Scene::new().with_box("func_train", SLAB[0], SLAB[1], &[("target", "a")]);
    corners.iter().fold(scene, |scene, &[name, next, origin]| {
        let keys = [("targetname", name), ("target", next), ("origin", origin)];
        scene.with("path_corner", &keys)
    })
}

#[test]
fn a_train_sets_off_100_ms_into_the_level_or_at_once_in_one_that_is_ready() {
    let corners = [["a", "b", "500 0 0"], ["b", "a", "1500 0 0"]];
    let x = |clock_ms| {
        let scene = train(&corners).start(|start| start.clock_ms = clock_ms);
        number(&scene.after(1, second()), "m1_x").round()
    };
    assert_eq!([0, 1000].map(x), [600.0, 690.0]);
}

#[test]
fn a_train_whose_route_breaks_off_stays_at_the_worlds_origin() {
    let scene = train(&[["a", "b", "500 0 0"], ["b", "c", "600 0 0"]]);
    assert_eq!(number(&scene.after(3, second()), "m1_x"), 0.0);
}

#[test]
fn a_train_stays_in_a_loop_that_leaves_out_its_first_corner() {
    let corners = [
        ["a", "b", "500 0 0"],
        ["b", "c", "600 0 0"],
        ["c", "b", "700 0 0"],
    ];
    let x = |seconds| number(&train(&corners).after(seconds, second()), "m1_x");
    assert_eq!([1, 2, 3, 4].map(x), [600.0, 700.0, 600.0, 700.0]);
}

#[test]
fn a_leg_of_no_length_takes_1_ms_but_loses_the_train_in_defrag() {
    let corners = [["a", "b", "500 0 0"], ["b", "a", "500 0 0"]];
    let x = |defrag| {
        number(
            &train(&corners).set("g_defrag", defrag).after(3, idle()),
            "m1_x",
        )
    };
    assert_eq!(x(0), 500.0);
    assert!(x(1).is_nan());
}

#[test]
fn a_team_is_held_up_by_any_of_its_parts() {
    let fall = |team| {
        let keys = |team| {
            [
                ("targetname", "go"),
                ("angle", "-2"),
                ("spawnflags", "4"),
                ("dmg", "0"),
                ("team", team),
            ]
        };
        let (min, max) = (vec3(-64.0, -64.0, 57.0), vec3(64.0, 64.0, 120.0));
        let aside = Vec3::X * 500.0;
        let scene = (Scene::new().with_starter())
            .with_box("func_door", min + aside, max + aside, &keys("gate"))
            .with_box("func_door", min, max, &keys(team));
        -number(&scene.after(40, idle()), "m1_z")
    };
    assert_eq!(fall("other"), 57.0);
    assert!(fall("gate") < 1.0);
}

#[test]
fn a_press_of_a_button_and_the_block_of_its_door_are_events() {
    let door = [("targetname", "gate"), ("angle", "-2")];
    let scene = Scene::new()
        .with_box(
            "func_door",
            vec3(-64.0, -64.0, 60.0),
            vec3(64.0, 64.0, 120.0),
            &door,
        )
        .with_box(
            "func_button",
            vec3(20.0, -9.0, 0.0),
            vec3(28.0, 9.0, 50.0),
            &[("target", "gate")],
        );
    let game = scene.after(60, command(|it| it.forward = 127.0));
    let told = |kind| {
        let events = game.log.iter().filter(|event| event.kind == kind);
        Vec::from_iter(events.map(|event| (event.amount, event.label.as_str())))
    };
    assert_eq!(told(EventKind::Button), [(2.0, "gate")]);
    assert_eq!(told(EventKind::Blocked), [(1.0, "")]);
}

#[test]
fn a_hooks_sweep_meets_a_turned_mover() {
    // After a second at 90 degrees a second, the arm lies along +y from its pivot.
    let keys = [("origin", "200 -100 0"), ("speed", "90")];
    let (min, max) = (vec3(0.0, -8.0, 0.0), vec3(150.0, 8.0, 64.0));
    let reach = |clock_ms| {
        let scene = Scene::new().with_box("func_rotating", min, max, &keys);
        let scene = scene.start(|start| start.clock_ms = clock_ms);
        let mut end = Vec3::NAN;
        let mut hooks = hook(&[Stage::Timers], |_, site| {
            end = site.sweep(REST, REST.with_x(400.0), Probe::Point).end;
            Flow::Run
        });
        scene.begin().play_with(1, idle(), &mut hooks);
        end.x.round()
    };
    assert_eq!([1000, 2000].map(reach), [192.0, 400.0]);
}

#[test]
fn a_dislodged_item_is_lost_in_a_pit() {
    let items = |contents| {
        let keys = [("targetname", "go"), ("angle", "0"), ("wait", "9")];
        let (min, max) = (vec3(200.0, -32.0, 80.0), vec3(264.0, 32.0, 120.0));
        let scene = (Scene::new().with_starter())
            .brush(vec3(250.0, -99.0, 0.0), vec3(600.0, 99.0, 40.0), contents)
            .with_box("func_door", min, max, &keys)
            .with(
                "item_health",
                &[("origin", "290 0 100"), ("spawnflags", "1")],
            );
        number(&scene.after(200, idle()), "items")
    };
    assert_eq!([Contents::WATER, Contents::NO_DROP].map(items), [1.0, 0.0]);
}

/// The x at which a player who dies at the start comes back, with spawn points at these.
fn respawn_x(scene: Scene, points: &[&str]) -> f32 {
    let scene = scene
        .with_starter()
        .with("target_kill", &[("targetname", "go")]);
    let scene = points.iter().fold(scene, |scene, x| {
        scene.with(
            "info_player_deathmatch",
            &[("origin", &format!("{x} 0 24"))],
        )
    });
    scene.after(214, attack()).player(0).origin.x
}

#[test]
fn of_three_spawn_points_the_furthest_is_taken_that_nobody_is_at() {
    let points = ["100", "-900", "500"];
    assert_eq!(respawn_x(Scene::new(), &points), -900.0);
    let crowded = Scene::new().target(REST.with_x(-900.0), 100);
    assert_eq!(respawn_x(crowded, &points), 500.0);
}

#[test]
fn of_more_spawn_points_any_of_the_further_half_is_taken() {
    let points = ["100", "200", "300", "400"];
    let mut taken: Vec<_> = (0..40)
        .map(|seed| respawn_x(Scene::new().set("g_seed", seed), &points) as i32)
        .collect();
    taken.sort_unstable();
    taken.dedup();
    assert_eq!(taken, [300, 400]);
}

#[test]
fn an_unsynchronised_player_makes_the_long_move_on_the_tick_that_it_respawns() {
    let timer_ms = |synchronous| {
        let scene = (Scene::new().set("g_synchronousClients", synchronous))
            .with_starter()
            .with("target_kill", &[("targetname", "go")]);
        let game = scene.after(214, attack());
        assert_eq!(game.count(EventKind::Respawn), 1);
        game.player(0).timer_ms
    };
    assert_eq!([0, 1].map(timer_ms), [0, 100]);
}

#[test]
fn a_clock_before_the_level_is_refused() {
    let scene = Scene::new().start(|start| start.clock_ms = -1);
    assert!(matches!(scene.try_begin(), Err(Error::Value(_))));
}
