//! Firing, delays, masters and counters: the rules that no recording reaches.

use strafekit_core::goldsrc::{spawn_points, unsupported};
use strafekit_goldsrc_kz::*;

use crate::game::*;

/// Fires `go` once, on the first tick.
const GO: &str = "trigger_once model=*1 target=go";
/// A door out of the player's way, which rises 1 unit a tick once `gate` is fired.
const GATE: &str = "func_door model=*3 origin=500,0,0 angle=-1 targetname=gate";

/// Whether `gate` is fired within a second.
fn opens(entities: &[&str]) -> bool {
    let mut game = Game::among(&[entities, &[GATE]].concat());
    game.play(idle(), 100);
    game.column("m3_z") > 0.0
}

/// The tick on which a mover first moves.
fn first_movement(entities: &[&str]) -> Option<usize> {
    let mut game = Game::among(entities);
    (1..200).find(|_| {
        game.play(idle(), 1);
        game.column("m3_z") > 0.0
    })
}

#[test]
fn a_delay_comes_after_every_entity_unless_an_earlier_slot_is_empty() {
    let late = "trigger_once model=*1 target=gate delay=0.105";
    // Flag 1 removes the trigger_auto in the first opening frame.
    assert_eq!(first_movement(&["trigger_auto", late, GATE]), Some(12));
    assert_eq!(
        first_movement(&["trigger_auto spawnflags=1", late, GATE]),
        Some(11)
    );
}

#[test]
fn a_killtarget_takes_a_floor_away_and_silences_a_name() {
    let kill = "trigger_relay targetname=go killtarget=victim target=victim";
    assert!(!opens(&[
        GO,
        kill,
        "trigger_relay targetname=victim target=gate"
    ]));
    let mut game = Game::among(&[GO, kill, "func_wall model=*2 targetname=victim"]);
    game.server.player_mut().origin.z += 16.0;
    assert_eq!(game.play(idle(), 1).origin.z, REST + 16.0);
    assert_near(game.play(idle(), 50).origin.z, REST);
}

#[test]
fn a_wall_heeds_on_and_off_but_a_door_opens_to_either() {
    let blocks = |state: i32, flags: i32| {
        let relay = format!("trigger_relay targetname=go target=wall triggerstate={state}");
        let wall =
            format!("func_wall_toggle model=*3 origin=99,0,0 targetname=wall spawnflags={flags}");
        Game::among(&[GO, &relay, &wall]).play(run(), 100).origin.x < 99.0
    };
    assert_eq!(
        [0, 1, 2].map(|state| blocks(state, 0)),
        [false, true, false]
    );
    assert_eq!([0, 1, 2].map(|state| blocks(state, 1)), [false, true, true]);
    assert!(opens(&[
        GO,
        "trigger_relay targetname=go target=gate triggerstate=0"
    ]));
}

#[test]
fn a_trigger_auto_waits_for_its_global() {
    let auto = "trigger_auto target=gate globalstate=power";
    assert!(!opens(&[auto]));
    assert!(opens(&[
        auto,
        "env_global globalstate=power initialstate=1 spawnflags=1"
    ]));
    assert!(!opens(&[
        auto,
        "env_global globalstate=power initialstate=1"
    ]));
}

#[test]
fn a_multisource_fires_only_when_all_its_inputs_are_on() {
    let both = "multisource targetname=both target=gate";
    let first = "trigger_relay targetname=go target=both";
    assert!(opens(&[
        GO,
        both,
        first,
        "multi_manager targetname=go both=0.2"
    ]));
    assert!(!opens(&[
        GO,
        both,
        first,
        "multi_manager targetname=never both=0.2"
    ]));
}

#[test]
fn a_master_locks_a_trigger_until_its_global_is_on() {
    let locked = "trigger_multiple model=*1 target=gate master=lock";
    let lock = "multisource targetname=lock globalstate=power";
    let switch = |mode| format!("env_global targetname=go globalstate=power triggermode={mode}");
    let opens_with = |mode| opens(&[GO, locked, lock, &switch(mode)]);
    assert_eq!([0, 1, 2, 3].map(opens_with), [false, true, false, true]);
    assert!(opens(&[locked]));
}

#[test]
fn a_counter_fires_at_its_goal_and_can_be_set() {
    let counter = "game_counter targetname=count frags=1 health=4 target=gate";
    assert!(opens(&[
        GO,
        counter,
        "multi_manager targetname=go count=0 count#1=0.1 count#2=0.2"
    ]));
    assert!(!opens(&[
        GO,
        counter,
        "multi_manager targetname=go count=0 count#1=0.1"
    ]));
    assert!(opens(&[
        GO,
        counter,
        "game_counter_set targetname=go target=count frags=4"
    ]));
}

#[test]
fn a_manager_has_room_for_16_names() {
    let manager = |others: usize| {
        let others: String = (0..others).map(|n| format!("other{n}=0 ")).collect();
        format!("multi_manager targetname=go {others}gate=0")
    };
    assert_eq!([15, 16].map(|it| opens(&[GO, &manager(it)])), [true, false]);
}

#[test]
fn an_entity_that_is_not_for_multiplayer_is_not_there() {
    assert!(opens(&["trigger_once model=*1 target=gate"]));
    assert!(!opens(&[
        "trigger_once model=*1 target=gate spawnflags=2048"
    ]));
}

#[test]
fn a_push_that_is_switched_on_in_the_command_acts_in_that_frame() {
    // Solid bodies are touched after the triggers, so the command has passed the push by then.
    let push = "trigger_push model=*1 targetname=go spawnflags=2 angle=-1 speed=50";
    let glass = "func_breakable model=*2 origin=0,0,-15 spawnflags=2 target=go";
    let mut game = Game::among(&[push, glass]);
    game.server.player_mut().origin.z += 1.0;
    assert_eq!(game.play(idle(), 1).base_velocity.z, 50.0);
}

#[test]
fn healing_keeps_its_fraction_and_damage_does_not() {
    let health = |damage: &str| {
        let mut game = Game::among(&[&format!("trigger_hurt model=*1 dmg=99 damage={damage}")]);
        game.server.player_mut().health = 50;
        game.play(idle(), 1);
        game.column("health")
    };
    assert_eq!(["5", "-5", "-500"].map(health), [48.0, 52.5, 100.0]);
}

#[test]
fn entities_that_fire_each_other_forever_are_an_error() {
    let echo = "trigger_relay targetname=go target=go";
    let mut game = Game::among(&[GO, echo, echo]);
    let ticked = game.server.tick(&mut game.world, &[idle()]);
    assert!(
        matches!(ticked, Err(Error::Limit { most: 128, .. })),
        "{ticked:?}"
    );
    assert!(Game::try_among(&["trigger_auto target=go", echo]).is_err());
}

#[test]
fn more_changed_entities_than_the_state_holds_are_an_error() {
    let ticked = |doors| {
        let doors = vec![GATE; doors];
        let mut game = Game::among(&[&["trigger_multiple model=*1 target=gate"], &*doors].concat());
        game.server.tick(&mut game.world, &[idle()])
    };
    assert_eq!(ticked(511), Ok(()));
    assert!(matches!(ticked(512), Err(Error::Limit { most: 512, .. })));
}

#[test]
fn a_state_from_another_map_brings_only_its_player() {
    let mut busy = Game::among(&["trigger_once model=*1 target=gate", GATE]);
    let player = busy.play(run(), 10);
    let mut plain = Game::among(&[]);
    plain.server.restore(busy.server.state()).unwrap();
    assert_eq!(plain.server.player(), &player);
    assert_eq!(plain.play(run(), 1).origin, busy.play(run(), 1).origin);
}

#[test]
fn only_what_bears_on_movement_and_is_left_out_is_unsupported() {
    let is_unsupported = |text| unsupported(&entity(text)).is_some();
    let whole = [
        "light",
        "func_buyzone model=*1",
        "func_rotating model=*1",
        "trigger_relay",
    ];
    assert_eq!(whole.map(is_unsupported), [false; 4]);
    let lacking = [
        "func_pendulum model=*1",
        "func_tank model=*1",
        "func_rotating model=*1 spawnflags=32",
        "func_wall model=crate.mdl",
    ];
    assert_eq!(lacking.map(is_unsupported), [true; 4]);
}

#[test]
fn a_player_spawns_1_above_the_point() {
    let entities = [
        "info_player_deathmatch origin=1,2,3 angle=90",
        "info_target",
        "info_player_start angles=0,45,0",
    ];
    let points = [(vec3(1.0, 2.0, 4.0), 90.0), (Vec3::Z, 45.0)];
    assert_eq!(spawn_points(&entities.map(entity)), points);
}
