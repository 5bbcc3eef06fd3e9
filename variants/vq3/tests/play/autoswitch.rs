use strafekit_vq3::*;

use crate::game::*;

/// The weapon in hand after a second of standing on a weapon, with a rocket launcher owned.
fn weapon_after_pickup(scene: Scene, class: &str, select: Weapon) -> Weapon {
    let scene = scene.start(|start| start.ammo.push((Weapon::Rocket, 5)));
    let scene = scene.with(class, &[("origin", "0 0 30")]);
    let game = scene.after(125, command(|it| it.select = select));
    assert_eq!(game.count(EventKind::Pickup), 1);
    game.player(0).weapon
}

fn picks(autoswitch: i32, defrag: i32, class: &str) -> Weapon {
    let scene = Scene::new().set("cg_autoswitch", autoswitch);
    weapon_after_pickup(scene.set("g_defrag", defrag), class, Weapon::None)
}

#[test]
fn a_pickup_is_selected_unless_autoswitch_is_off_or_it_is_the_machine_gun() {
    assert_eq!(picks(1, 0, "weapon_railgun"), Weapon::Railgun);
    assert_eq!(picks(0, 0, "weapon_railgun"), Weapon::Gauntlet);
    assert_eq!(picks(1, 0, "weapon_machinegun"), Weapon::Gauntlet);
}

#[test]
fn autoswitch_2_passes_over_an_owned_weapon_in_defrag_only() {
    assert_eq!(picks(2, 1, "weapon_rocketlauncher"), Weapon::Gauntlet);
    assert_eq!(picks(2, 1, "weapon_railgun"), Weapon::Railgun);
    assert_eq!(picks(1, 1, "weapon_rocketlauncher"), Weapon::Rocket);
    assert_eq!(picks(2, 0, "weapon_rocketlauncher"), Weapon::Rocket);
}

#[test]
fn a_command_that_names_a_weapon_is_never_overridden() {
    let weapon = weapon_after_pickup(Scene::new(), "weapon_railgun", Weapon::Gauntlet);
    assert_eq!(weapon, Weapon::Gauntlet);
}

#[test]
fn a_weapon_named_once_stays_selected_if_it_is_owned() {
    let weapon_after = |select| {
        let scene = Scene::new().start(|start| start.ammo.push((Weapon::Plasma, 5)));
        let mut game = scene.after(1, command(|it| it.select = select));
        game.play(100, idle()).weapon
    };
    assert_eq!(weapon_after(Weapon::Plasma), Weapon::Plasma);
    assert_eq!(weapon_after(Weapon::Bfg), Weapon::Gauntlet);
}

#[test]
fn a_click_on_empty_selects_the_highest_weapon_with_ammo_but_the_last_round_does_not() {
    let weapon_after = |cells| {
        let scene = Scene::new().set("cg_autoswitch", 0).start(|start| {
            start.weapon = Weapon::Plasma;
            start.ammo = vec![(Weapon::Plasma, cells), (Weapon::Railgun, 0)];
            start
                .ammo
                .extend([(Weapon::Lightning, 9), (Weapon::Rocket, 9)]);
        });
        scene.after(1, attack()).play(150, idle()).weapon
    };
    assert_eq!(weapon_after(0), Weapon::Lightning);
    assert_eq!(weapon_after(1), Weapon::Plasma);
}
