use strafekit_core::Simulation;
use strafekit_vq3::*;

use crate::game::*;

fn on_a_map() -> Scene {
    Scene::new().with("worldspawn", &[("gravity", "400")])
}

#[test]
fn a_relay_passes_a_use_on_to_a_push() {
    let scene = (Scene::new().with_starter())
        .with("target_relay", &[("targetname", "GO"), ("target", "up")])
        .with("target_push", &[("targetname", "up"), ("angle", "-1")]);
    assert_eq!(
        scene.after(1, idle()).player(0).velocity,
        vec3(0.0, 0.0, 1000.0)
    );
}

#[test]
fn a_loop_of_targets_is_an_error_unless_a_delay_is_in_it() {
    let tick = |class| {
        let link = [("targetname", "go"), ("target", "go")];
        let mut game = Scene::new()
            .with_starter()
            .with(class, &link)
            .with(class, &link)
            .begin();
        (0..300).try_for_each(|_| game.server.tick(&mut game.world, &[idle()]))
    };
    assert!(matches!(tick("target_relay"), Err(Error::Limit { .. })));
    assert_eq!(tick("target_delay"), Ok(()));
}

#[test]
fn a_hurt_trigger_that_starts_off_hurts_once_it_is_used() {
    let health = |name| {
        let keys = [("targetname", name), ("spawnflags", "1")];
        let scene = Scene::new().with_starter();
        let scene = scene.with_box("trigger_hurt", REST - 8.0, REST + 8.0, &keys);
        scene.after(2, idle()).player(0).health
    };
    assert_eq!(["go", "other"].map(health), [95, 100]);
}

#[test]
fn doors_of_one_team_and_name_open_together() {
    let door = |scene: Scene, y: f32, angle| {
        let keys = [("targetname", "go"), ("team", "gate"), ("angle", angle)];
        scene.with_box(
            "func_door",
            vec3(200.0, y, 0.0),
            vec3(216.0, y + 64.0, 96.0),
            &keys,
        )
    };
    let scene = door(door(Scene::new().with_starter(), 0.0, "-1"), -64.0, "-2");
    let game = scene.after(60, idle());
    assert_eq!(column(&game, "m1_z"), Some(Value::Float(90.0)));
    assert_eq!(column(&game, "m2_z"), Some(Value::Float(-90.0)));
    assert_eq!(game.count(EventKind::Mover), 2);
}

#[test]
fn a_closing_door_backs_off_from_a_player_unless_it_crushes() {
    let health = |flags| {
        let keys = [("targetname", "go"), ("angle", "-2"), ("spawnflags", flags)];
        let (min, max) = (vec3(-64.0, -64.0, 60.0), vec3(64.0, 64.0, 120.0));
        let scene = Scene::new()
            .with_starter()
            .with_box("func_door", min, max, &keys);
        scene.after(40, idle()).player(0).health
    };
    assert_eq!(health("0"), 98);
    assert!(health("4") < 50);
}

#[test]
fn a_pad_with_no_way_up_is_an_error_among_objects_and_left_out_of_a_map() {
    let pad = |scene: Scene, apex| {
        let scene = scene.with(
            "target_position",
            &[("targetname", "apex"), ("origin", apex)],
        );
        scene.with_box(
            "trigger_push",
            REST - 8.0,
            REST + 8.0,
            &[("target", "apex")],
        )
    };
    let refusal = pad(Scene::new(), "0 0 0").try_begin().err();
    assert!(matches!(refusal, Some(Error::Entity { index: 1, .. })));
    let pushes = |apex| {
        pad(on_a_map(), apex)
            .after(1, idle())
            .count(EventKind::JumpPad)
    };
    assert_eq!(["0 0 0", "0 0 99"].map(pushes), [0, 1]);
}

#[test]
fn a_door_without_a_model_or_an_unknown_class_is_an_error_among_objects_only() {
    for class in ["func_door", "func_dor"] {
        let keys = [("model", "*7")];
        assert!(Scene::new().with(class, &keys).try_begin().is_err());
        assert!(on_a_map().with(class, &keys).try_begin().is_ok());
    }
}

#[test]
fn the_gravity_of_a_map_applies_unless_it_is_set_or_the_game_is_defrag() {
    let gravity = |scene: Scene| scene.begin().server.settings().gravity;
    assert_eq!(gravity(on_a_map()), 400.0);
    assert_eq!(gravity(on_a_map().set("g_gravity", 800)), 800.0);
    assert_eq!(gravity(on_a_map().set("g_defrag", 1)), 800.0);
}

#[test]
fn an_entity_for_other_physics_is_dropped_by_defrag_only() {
    let pickups = |key, defrag, cpm| {
        let scene = Scene::new()
            .set("g_defrag", defrag)
            .set("df_cpm_entities", cpm);
        let scene = scene.with("item_armor_body", &[("origin", "0 0 30"), (key, "1")]);
        scene.after(1, idle()).count(EventKind::Pickup)
    };
    assert_eq!([pickups("notvq3", 0, 0), pickups("notfree", 0, 0)], [1, 0]);
    assert_eq!([pickups("notvq3", 1, 0), pickups("notvq3", 1, 1)], [0, 1]);
    assert_eq!([pickups("notcpm", 1, 0), pickups("notcpm", 1, 1)], [1, 0]);
}

#[test]
fn the_powerups_of_a_map_appear_after_30_to_60_seconds() {
    let mut game = on_a_map()
        .with("item_quad", &[("origin", "0 0 30")])
        .begin();
    let second = command(|it| it.msec = 1000);
    assert_eq!(game.play(30, second).quad_until, 0);
    game.play(31, second);
    assert_eq!(game.count(EventKind::Pickup), 1);
    assert_eq!(column(&game, "items"), None);
}

#[test]
fn written_columns_take_effect() {
    let mut game = Scene::new().after(1, idle());
    let mut write = |name: &str, value| {
        let column = game.server.columns().iter().position(|it| it.name == name);
        game.server.write(column.unwrap(), value)
    };
    write("view_yaw", Value::Float(90.0)).unwrap();
    write("x", Value::Float(100.0)).unwrap();
    write("weapon", Value::Name("rocket")).unwrap();
    write("ammo", Value::Int(3)).unwrap();
    write("projectiles", Value::Int(7)).unwrap();
    assert!(write("x", Value::Flag(true)).is_err());
    let player = game.play(
        1,
        Command {
            select: Weapon::Rocket,
            ..attack()
        },
    );
    assert_eq!((player.view_yaw, player.ammo), (90.0, 2));
    assert_eq!(column(&game, "px"), Some(Value::Float(100.0)));
    assert_eq!(column(&game, "projectiles"), Some(Value::Int(1)));
}

#[test]
fn the_columns_are_those_of_a_recording() {
    let game = on_a_map().after(0, idle());
    let columns = game.server.columns().iter();
    let names: Vec<_> = columns.map(|column| &*column.name).collect();
    // The state part of the header of every VQ3 recording of one player on a compiled map.
    let header = "x,y,z,vx,vy,vz,on_ground,ducked,health,armor,view_pitch,view_yaw,timer_ms,\
        knockback_flag,landing_flag,waterjump_flag,jump_held,grapple_pull,water_level,weapon,\
        weapon_state,weapon_ms,ammo,projectiles,px,py,pz";
    assert_eq!(names.join(","), header);
}
