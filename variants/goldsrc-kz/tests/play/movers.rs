//! Doors, buttons, trains and the like: the rules that no recording reaches.

use strafekit_core::stage::{Stage, StageSet, Values};
use strafekit_core::{Flow, Hooks, Probe, Site};
use strafekit_goldsrc_kz::*;

use crate::game::*;

/// Fires `go` once, on the first tick.
const GO: &str = "trigger_once model=*1 target=go";

fn press() -> Command {
    Command {
        using: true,
        ..idle()
    }
}

#[test]
fn a_door_fires_its_netname_where_it_was_drawn() {
    let ticks_to_fire = |flags| {
        let door = format!(
            "func_door model=*2 origin=500,0,0 angle=-1 lip=5.5 wait=0.205 targetname=go \
             netname=post spawnflags={flags}"
        );
        let mut game = Game::among(&[
            GO,
            &door,
            "func_door model=*3 origin=900,0,0 targetname=post",
        ]);
        (1..99).find(|_| {
            game.play(idle(), 1);
            game.column("m3_x") != 900.0
        })
    };
    // Each trip of 10.5 units takes 11 frames, and the wait 21.
    assert_eq!([0, 1].map(ticks_to_fire), [Some(43), Some(11)]);
}

#[test]
fn a_blocked_door_turns_its_namesakes_round() {
    let press = "func_door model=*2 origin=0,0,80 angle=-2 wait=9 targetname=go";
    let height = |wait| {
        let other = format!("func_door model=*3 origin=500,0,0 angle=-1 targetname=go wait={wait}");
        let mut game = Game::among(&[GO, press, &other]);
        game.play(idle(), 150);
        assert_eq!(game.all(EventKind::Blocked).len(), 1);
        game.column("m3_z")
    };
    assert_eq!([9, -1].map(height), [0.0, 100.0]);
}

#[test]
fn a_rotating_door_swings_away_from_its_activator_if_it_has_one() {
    let yaw = |x: i32, between: &str| {
        let door =
            format!("func_door_rotating model=*4 origin={x},-32,0 distance=90 targetname=door");
        let mut game = Game::among(&[GO, between, &door]);
        game.play(idle(), 100);
        game.column("m4_yaw")
    };
    let manager = "multi_manager targetname=go door=0";
    assert_eq!([200, -200].map(|x| yaw(x, manager)), [-90.0, 90.0]);
    assert_eq!(yaw(200, "multisource targetname=go target=door"), 90.0);
}

#[test]
fn a_toggling_button_stays_in_and_fires_at_both_ends() {
    let mut game = Game::among(&[
        "func_button model=*3 origin=40,0,0 spawnflags=32 target=door",
        "func_door model=*2 origin=500,0,0 angles=0,-1,0 spawnflags=32 targetname=door",
    ]);
    let mut positions = || {
        game.play(press(), 300);
        game.play(idle(), 1);
        [game.column("m3_x"), game.column("m2_z")]
    };
    assert_eq!([positions(), positions()], [[44.0, 16.0], [40.0, 0.0]]);
    let presses = game.all(EventKind::Button);
    assert_eq!(presses.len(), 2);
    assert_eq!(
        (presses[0].amount, presses[0].label.as_str()),
        (3.0, "door")
    );
}

#[test]
fn a_train_that_is_fired_on_its_way_halts_and_later_goes_on() {
    let mut game = Game::among(&[
        GO,
        "multi_manager targetname=go train=0 train#1=0.205 train#2=0.505",
        "func_train model=*2 targetname=train target=a",
        "path_corner targetname=a target=b origin=500,0,8",
        "path_corner targetname=b target=a origin=600,0,8 spawnflags=1",
    ]);
    game.play(idle(), 50);
    assert_near(game.column("m2_x"), 520.0);
    game.play(idle(), 200);
    assert_eq!(game.column("m2_x"), 600.0);
}

#[test]
fn a_named_plat_waits_at_the_top_until_it_is_fired() {
    let mut game = Game::among(&[
        "trigger_multiple model=*1 target=lift",
        "func_plat model=*2 origin=500,0,0 height=30 targetname=lift",
    ]);
    game.play(idle(), 100);
    assert_eq!(game.column("m2_z"), -30.0);
    assert_eq!(game.all(EventKind::Mover).len(), 1);
}

#[test]
fn a_spinning_brush_loses_ten_turns_at_a_time() {
    // It waits for two of the 16 opening frames, and loses half of the one that ends its tenth second.
    let game = Game::among(&["func_rotating model=*3 origin=500,0,0 spawnflags=1 speed=900"]);
    assert_near(game.column("m3_yaw"), 900.0 * 10.8 % 3600.0);
}

#[test]
fn a_breakable_gives_way_to_enough_speed_and_then_gives_no_fall_damage() {
    let after_landing = |keys: &str| {
        let glass = format!("func_breakable model=*2 origin=0,0,500 spawnflags=2 {keys}");
        let mut game = Game::among(&[&glass]).moving(Vec3::Z * -900.0);
        game.server.player_mut().origin.z += 520.0;
        let player = game.play(idle(), 1);
        (player.on_ground, player.health)
    };
    assert_eq!(after_landing("health=9"), (false, 98));
    assert_eq!(after_landing("health=10"), (true, 17));
    assert_eq!(after_landing("health=9 material=7"), (true, 17));
}

#[test]
fn a_hook_sweeps_against_a_mover_where_it_is() {
    struct Look(f32);
    impl Hooks for Look {
        fn stages(&self) -> StageSet {
            StageSet::from_iter([Stage::Moved])
        }

        fn run(&mut self, _: Values, site: &mut dyn Site) -> Flow {
            self.0 = site
                .sweep(SPAWN, SPAWN + Vec3::X * 250.0, Probe::Point)
                .end
                .x;
            Flow::Run
        }
    }
    let mut game = Game::among(&[
        GO,
        "func_door model=*3 origin=100,0,0 lip=-92 targetname=go",
    ]);
    let mut look = Look(0.0);
    for wall in [96.0, 97.0, 98.0] {
        game.server
            .tick_with(&mut game.world, &[idle()], &mut look)
            .unwrap();
        assert_near(look.0, wall - 1.0 / 32.0);
    }
}
