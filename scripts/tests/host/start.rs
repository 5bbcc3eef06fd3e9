//! A ruleset changes the start's defaults.

use strafekit_core::{Vec3, Weapon};

use crate::harness::{Game, refused};

fn ruleset(rest: &str) -> String {
    format!("ruleset(\"mine\", \"vq3\");\n{rest}")
}

#[test]
fn a_later_ruleset_keeps_what_it_does_not_change() {
    let low = ruleset(r#"set_start("health", 150); set_start("ammo", #{ rocket: 3 });"#);
    let game = Game::new(&[&low, &ruleset(r#"set_start("health", 200);"#)]).unwrap();
    let start = game.ruleset.description().start_at(Vec3::Z);
    assert_eq!((start.origin, start.health), (Vec3::Z, 200));
    assert_eq!(start.ammo, [(Weapon::Rocket, 3)]);
}

#[test]
fn mistakes_in_the_start_are_found_on_loading() {
    refused(
        &ruleset(r#"set_start("helth", 1);"#),
        "did you mean `health`?",
    );
    refused(
        &ruleset(r#"set_start("health", 0);"#),
        "0.rhai:2: health is at least 1",
    );
    refused(
        &ruleset(r#"set_start("weapon", "roket");"#),
        "did you mean `rocket`?",
    );
    refused(
        &ruleset(r#"set_start("max_speed", 1);"#),
        "has no `max_speed` in its start",
    );
    refused(
        r#"set_start("health", 1);"#,
        "only a ruleset can change the start",
    );
}
