use strafekit_vq3::*;

use crate::game::*;

fn armed(weapon: Weapon) -> Scene {
    Scene::new().start(|start| start.weapon = weapon)
}

fn ahead(distance: f32) -> Vec3 {
    REST.with_x(distance)
}

fn flooded(liquid: Contents, depth: f32) -> Scene {
    Scene::new().brush(vec3(-512.0, -512.0, 0.0), vec3(512.0, 512.0, depth), liquid)
}

#[test]
fn a_slug_passes_through_four_players_and_no_more() {
    let scene = (1..=5).fold(armed(Weapon::Railgun), |it, n| {
        it.target(ahead(n as f32 * 64.0), 150)
    });
    let game = scene.after(1, attack());
    assert_eq!(
        [1, 2, 3, 4, 5].map(|who| game.player(who).health),
        [50, 50, 50, 50, 150]
    );
}

#[test]
fn the_spread_of_pellets_follows_the_seed() {
    let health = |seed, distance| {
        let scene = armed(Weapon::Shotgun).target(ahead(distance), 200);
        let aim = Command {
            pitch: 3.0,
            ..attack()
        };
        scene.set("g_seed", seed).after(1, aim).player(1).health
    };
    assert_eq!(health(1, 40.0), 200 - 110);
    assert_eq!(health(1, 400.0), health(1, 400.0));
    assert!((2..20).any(|seed| health(seed, 400.0) != health(1, 400.0)));
}

#[test]
fn a_body_at_minus_40_is_gibbed_and_cannot_be_hit_again() {
    let health = |start_health, blood| {
        let scene = armed(Weapon::Railgun).target(ahead(64.0), start_health);
        let at_the_feet = Command {
            pitch: 35.0,
            ..attack()
        };
        let game = scene
            .set("g_knockback", 0)
            .set("com_blood", blood)
            .after(200, at_the_feet);
        assert_eq!(game.count(EventKind::Shot), 2);
        game.player(1).health
    };
    assert_eq!(health(60, 1), -40);
    assert_eq!(health(61, 1), -139);
    assert_eq!(health(60, 0), -39);
}

#[test]
fn a_teleport_kills_whoever_stands_at_the_exit() {
    let health = |distance: f32| {
        let scene = (Scene::new()
            .with_starter()
            .target(ahead(500.0 + distance), 100))
        .with(
            "target_teleporter",
            &[("targetname", "go"), ("target", "exit")],
        )
        .with(
            "target_position",
            &[("targetname", "exit"), ("origin", "500 0 24")],
        );
        let game = scene.after(1, idle());
        assert_eq!(game.player(0).origin, vec3(500.0, 0.0, 25.0));
        game.player(1).health
    };
    assert_eq!(health(31.0), -999);
    assert_eq!(health(32.0), 100);
}

fn killed_at_once() -> Scene {
    let scene = Scene::new()
        .with_starter()
        .with("target_kill", &[("targetname", "go")]);
    scene.start(|start| (start.god, start.velocity.x) = (true, 300.0))
}

#[test]
fn attack_brings_a_dead_player_back_at_the_start_after_1700_ms() {
    let mut game = killed_at_once().after(213, attack());
    assert!(game.player(0).is_dead());
    assert_ne!(game.player(0).origin, REST);
    let player = game.play(1, attack());
    assert_eq!(
        (player.origin, player.health, player.timer_ms),
        (REST, 125, 100)
    );
    assert_eq!((player.weapon, player.ammo), (Weapon::Machinegun, 100));

    // The press that respawned does not fire.
    assert_eq!(game.play(20, attack()).ammo, 100);
    game.play(1, idle());
    assert_eq!(game.play(1, attack()).ammo, 99);
}

#[test]
fn a_dead_player_who_waits_is_respawned_unless_that_is_turned_off() {
    let respawns = |seconds| {
        let game = killed_at_once()
            .set("g_forcerespawn", seconds)
            .after(400, idle());
        game.count(EventKind::Respawn)
    };
    assert_eq!([0, 1, 2].map(respawns), [0, 1, 0]);
}

#[test]
fn air_lasts_12_seconds_and_drowning_ignores_armor() {
    let scene = flooded(Contents::WATER, 200.0).start(|start| start.armor = 50);
    let mut game = scene.after(1500, idle());
    assert_eq!(game.player(0).health, 100);
    assert_eq!(game.play(1, idle()).health, 96);
    assert_eq!(game.play(125, idle()).health, 90);
    assert_eq!(game.player(0).armor, 50);
}

#[test]
fn lava_and_slime_burn_every_700_ms_by_the_depth() {
    for defrag in [0, 1] {
        let health = |liquid, depth, ticks| {
            let scene = flooded(liquid, depth).set("g_defrag", defrag);
            scene.after(ticks, idle()).player(0).health
        };
        assert_eq!(health(Contents::LAVA, 8.0, 88), 70);
        assert_eq!(health(Contents::LAVA, 8.0, 89), 40);
        assert_eq!(health(Contents::SLIME, 30.0, 1), 80);
    }
}

fn holding(scene: Scene, powerup: &str) -> Scene {
    scene.with(powerup, &[("origin", "0 0 30")])
}

#[test]
fn a_battle_suit_stops_lava_and_splash_but_not_the_push() {
    let scene = flooded(Contents::LAVA, 8.0).start(|start| start.weapon = Weapon::Rocket);
    let game = holding(scene, "item_enviro").after(
        1,
        Command {
            pitch: 85.0,
            ..attack()
        },
    );
    assert_eq!(game.player(0).health, 100);
    assert!(game.player(0).velocity.z > 400.0);
}

#[test]
fn regeneration_adds_15_a_second_up_to_110_and_then_5() {
    let scene = holding(Scene::new().start(|start| start.health = 84), "item_regen");
    let mut game = scene.begin();
    assert_eq!(
        [(); 3].map(|()| game.play(125, idle()).health),
        [99, 110, 115]
    );
}

#[test]
fn flight_climbs_without_jumping_and_hovers() {
    let mut game = holding(Scene::new(), "item_flight").after(1, idle());
    game.play(60, command(|it| it.jump = true));
    assert!(game.play(250, idle()).origin.z > 150.0);
    assert_eq!(game.count(EventKind::Jump), 0);
}

#[test]
fn dmflags_8_turns_off_fall_damage() {
    let health = |flags| {
        let scene = Scene::new().set("dmflags", flags);
        scene
            .start(|start| start.origin.z = 500.0)
            .after(160, idle())
            .player(0)
            .health
    };
    assert_eq!([0, 8].map(health), [90, 100]);
}

#[test]
fn a_hook_in_a_player_catches_up_with_that_player_once() {
    let mut game = armed(Weapon::Grapple)
        .target(vec3(50.0, 0.0, 40.0), 100)
        .begin();
    let mut points: Vec<_> = (0..40)
        .map(|_| game.play(1, attack()).grapple_point)
        .collect();
    points.dedup();
    assert_eq!(points.len(), 2);
    assert!(points[1].z < points[0].z);
}

#[test]
fn defrag_can_forbid_overbounces() {
    let bounces = |kill| {
        let scene = Scene::new().set("g_defrag", 1).set("df_ob_KillOBs", kill);
        let scene = scene.start(|start| (start.origin.z, start.velocity.z) = (24.2, -300.0));
        scene.after(1, idle()).player(0).velocity.z
    };
    assert_eq!([0, 1].map(bounces), [300.0, 0.0]);
}
