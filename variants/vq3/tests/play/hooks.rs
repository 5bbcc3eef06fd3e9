use strafekit_core::stage::{Stage, Values};
use strafekit_core::{Flow, Hooks, NoHooks, Ruleset};
use strafekit_vq3::*;

use crate::game::*;

const VELOCITY: usize = 1;

fn skipping(stage: Stage) -> impl Hooks {
    hook(&[stage], |_, _| Flow::Skip)
}

fn changing(stage: Stage, mut change: impl FnMut(Values)) -> impl Hooks {
    hook(&[stage], move |values, _| {
        change(values);
        Flow::Run
    })
}

/// Plays a course that comes to every stage, and returns the player after each tick.
fn course(hooks: &mut dyn Hooks) -> Vec<Player> {
    let mut scene = Scene::new()
        .start(|start| (start.origin.z, start.weapon) = (300.0, Weapon::Rocket))
        .start(|start| start.velocity.z = -400.0)
        .start(|start| start.ammo = vec![(Weapon::Rocket, 9), (Weapon::Grenade, 9)])
        .brush(
            vec3(150.0, -99.0, 0.0),
            vec3(900.0, 99.0, 16.0),
            Contents::SOLID,
        )
        .brush(
            vec3(200.0, -99.0, 0.0),
            vec3(260.0, 99.0, 24.0),
            Contents::WATER,
        )
        .with("item_armor_shard", &[("origin", "100 0 30")])
        .with(
            "target_position",
            &[("targetname", "exit"), ("origin", "2000 0 150")],
        )
        .with_box(
            "trigger_teleport",
            vec3(300.0, -99.0, 0.0),
            vec3(340.0, 99.0, 99.0),
            &[("target", "exit")],
        );
    let shove = [("targetname", "go"), ("angle", "-2"), ("speed", "450")];
    let (top, once) = (vec3(0.0, 0.0, 300.0), [("target", "go"), ("wait", "-1")]);
    scene =
        scene
            .with("target_push", &shove)
            .with_box("trigger_multiple", top - 8.0, top + 8.0, &once);
    // Two walls that meet at a sharp angle beyond the exit.
    for side in [-0.96, 0.96] {
        let mut wall = Brush::cuboid(vec3(1900.0, -200.0, 0.0), vec3(2600.0, 200.0, 400.0));
        let normal = vec3(-0.28, side, 0.0);
        let distance = normal.x * 2200.0;
        wall.planes.push(Plane { normal, distance });
        scene.brushes.push(wall);
    }
    let mut game = scene.begin();
    let legs = [
        (320, command(|it| it.forward = 127.0)),
        (30, command(|it| it.duck = true)),
        (
            9,
            command(|it| (it.jump, it.attack, it.pitch) = (true, true, 80.0)),
        ),
        (300, command(|it| it.select = Weapon::Grenade)),
        (20, command(|it| (it.attack, it.pitch) = (true, 80.0))),
    ];
    let ticks = legs.into_iter().flat_map(|(ticks, leg)| vec![leg; ticks]);
    let mut players: Vec<_> = ticks.map(|leg| *game.play_with(1, leg, hooks)).collect();
    // A fall inside the floor jams.
    let buried = game.server.player_mut();
    (buried.origin.z, buried.velocity.z) = (-30.0, -100.0);
    players.push(*game.play_with(1, idle(), hooks));
    // The course ends with a death and, 1,704 ms later, the respawn.
    game.server.player_mut().health = 0;
    players.extend((0..214).map(|_| *game.play_with(1, attack(), hooks)));
    players
}

#[test]
fn every_stage_comes_up_and_hooks_that_change_nothing_change_nothing() {
    let mut unseen = ruleset().description().stages.clone();
    let watched = course(&mut hook(Stage::ALL, |values, site| {
        unseen.retain(|&stage| stage != values.stage());
        assert_eq!(site.dt(), 8.0 * 0.001);
        Flow::Run
    }));
    // The course has no button.
    assert_eq!(unseen, [Stage::Use]);
    assert!(watched == course(&mut NoHooks));
}

#[test]
fn skipping_a_stage_changes_the_run_unless_the_stage_only_informs() {
    let plain = course(&mut NoHooks);
    let mut harmless = ruleset().description().stages.clone();
    harmless.retain(|&stage| course(&mut skipping(stage)) == plain);
    assert_eq!(
        harmless,
        [
            Stage::View,
            Stage::Steer,
            Stage::Moved,
            Stage::Use,
            Stage::Spawn,
            Stage::FrameEnd,
            Stage::Happening
        ]
    );
}

#[test]
fn a_player_whose_command_is_skipped_stays_put_but_touches_triggers() {
    let scene = Scene::new().with("item_armor_body", &[("origin", "0 0 30")]);
    let mut game = scene.start(|start| start.velocity.x = 300.0).begin();
    let player = game.play_with(3, idle(), &mut skipping(Stage::Command));
    assert_eq!((player.origin, player.armor), (REST, 100));
    assert!(game.play(1, idle()).origin.x < 3.0);
}

#[test]
fn a_hook_can_press_or_release_jump_by_the_button_or_by_up() {
    let jumps = |up: f32, change: fn(&mut Command)| {
        let mut hooks = changing(Stage::Command, |values| {
            if let Values::Command(command) = values {
                change(command);
            }
        });
        let given = command(|it| it.up = up);
        !Scene::new()
            .begin()
            .play_with(1, given, &mut hooks)
            .on_ground
    };
    assert!(jumps(0.0, |it| it.jump = true));
    assert!(jumps(-127.0, |it| it.jump = true));
    assert!(jumps(127.0, |it| it.forward = 50.0));
    assert!(!jumps(127.0, |it| it.jump = false));
    assert!(!jumps(127.0, |it| it.up = 0.0));
}

#[test]
fn a_fresh_press_can_be_made_to_jump_in_the_air() {
    let mut hooks = changing(Stage::JumpInput, |values| {
        if let Values::JumpInput(input) = values {
            input.jumps = input.fresh;
        }
    });
    let mut game = Scene::new().begin();
    for jump in [true, false, true] {
        game.play_with(10, command(|it| it.jump = jump), &mut hooks);
    }
    assert_eq!(game.count(EventKind::Jump), 2);
    assert!(game.player(0).velocity.z > 200.0);
}

#[test]
fn a_velocity_that_a_hook_gives_the_player_outlasts_the_stage() {
    for stage in [Stage::Jump, Stage::Contact, Stage::Snap] {
        let mut hooks = hook(&[stage], |_, site| {
            let velocity = Value::Vector(vec3(0.0, 500.0, 270.0));
            site.set(VELOCITY, velocity).unwrap();
            Flow::Run
        });
        let ceiling = (vec3(-99.0, -99.0, 57.0), vec3(99.0, 99.0, 99.0));
        let mut game = Scene::new()
            .brush(ceiling.0, ceiling.1, Contents::SOLID)
            .begin();
        let player = game.play_with(1, command(|it| it.jump = true), &mut hooks);
        assert!(player.velocity.y > 490.0, "{stage:?}");
    }
}

#[test]
fn a_step_reports_no_contact_with_the_stair() {
    let events = |height| {
        let (min, max) = (vec3(64.0, -99.0, 0.0), vec3(900.0, 99.0, height));
        let scene = Scene::new().brush(min, max, Contents::SOLID);
        let game = scene.after(60, command(|it| it.forward = 127.0));
        [EventKind::Step, EventKind::Contact].map(|kind| game.count(kind) > 0)
    };
    assert_eq!(events(18.0), [true, false]);
    assert_eq!(events(19.0), [false, true]);
}

#[test]
fn too_many_projectiles_are_an_error() {
    let mut game = Scene::new()
        .set("pmove_fixed", 0)
        .start(|it| it.weapon = Weapon::Bfg)
        .begin();
    let (mut hooks, shot) = (
        skipping(Stage::WeaponTiming),
        Command {
            msec: 1,
            ..attack()
        },
    );
    let mut tick = |_| game.server.tick_with(&mut game.world, &[shot], &mut hooks);
    assert_eq!((0..2000).try_for_each(&mut tick), Ok(()));
    assert!(matches!(
        (0..500).try_for_each(tick),
        Err(Error::Limit { .. })
    ));
}
