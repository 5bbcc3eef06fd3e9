//! Blasts and projectiles, in both engines.

use strafekit_core::{Entity, Event, vec3};

use crate::harness::{Game, IDLE, JUMP, bases, both, count, once, refused};

/// A mod that fires a `dart` with these figures on the second tick, from 100 above the floor.
fn dart(figures: &str, direction: &str) -> String {
    let fire = format!(r#"fire_projectile("dart", vec3(100, 0, 100), vec3({direction}));"#);
    format!(
        r#"projectile("dart", #{{ {figures} }}, ""); {}"#,
        once("moved", &fire)
    )
}

fn named<'a>(events: &'a [Event], name: &str) -> Vec<&'a Event> {
    events.iter().filter(|it| it.name() == name).collect()
}

#[test]
fn a_blast_pushes_and_hurts_alike_in_both_engines_through_other_mods() {
    let asker = once("moved", "explode(player.origin, 100, 120);");
    let hooks = "fn on_splash() { stage.amount = 40; } fn on_knockback() { stage.strength += 1; }";
    for mut game in both(&[&asker, hooks]) {
        game.tick(IDLE).unwrap();
        // Each point pushes by 5, and one's own blast costs half.
        assert_eq!(["vz", "health"].map(|it| game.number(it)), [201.0, 80.0]);
        game.tick(IDLE).unwrap();
        assert_eq!(game.number("on_ground"), 0.0);
    }
}

#[test]
fn a_blast_does_nothing_out_of_reach_or_through_the_floor() {
    for centre in ["vec3(140, 0, 20)", "vec3(0, 0, -70)"] {
        for mut game in both(&[&once("moved", &format!("explode({centre}, 100, 120);"))]) {
            game.tick(IDLE).unwrap();
            assert_eq!(
                (count(&game, "explosion"), game.number("health")),
                (1, 100.0)
            );
        }
    }
}

#[test]
fn a_declared_projectile_follows_its_figures_and_tools_can_find_it() {
    for mut game in both(&[&dart(
        "speed: 500, gravity: 100, fuse_ms: 208, radius: 7",
        "2, 0, 0",
    )]) {
        let events = game.play(IDLE, 25);
        assert_eq!(named(&events, "shot")[0].label.as_str(), "dart");
        // After 0.2 seconds it has flown 100 units and fallen 2.
        let [found] = game.simulation.projectiles()[..] else {
            panic!("no one projectile")
        };
        assert!(
            found.position.abs_diff_eq(vec3(200.0, 0.0, 98.0), 0.001),
            "{found:?}"
        );
        assert_eq!(
            (found.kind.as_str(), game.number("dart_count")),
            ("dart", 1.0)
        );
        assert_eq!(game.number("dart_at_z"), f64::from(found.position.z));
        assert_eq!(named(&game.play(IDLE, 1), "explosion")[0].amount, 7.0);
        assert_eq!(game.number("dart_count"), 0.0);
    }
}

#[test]
fn one_that_bounces_keeps_that_share_of_its_speed_and_others_explode() {
    let watch = r#"fn on_bounce() { if projectile_is("dart") { print(to_int(stage.launch.z)); } }"#;
    for (figures, bounces) in [("speed: 1000, bounce: 0.25", 1), ("speed: 1000", 0)] {
        for mut game in both(&[&format!("{} {watch}", dart(figures, "0, 0, -1"))]) {
            let events = game.play(IDLE, 20);
            assert_eq!(named(&events, "explosion").len(), 1 - bounces);
            assert_eq!(game.printed(), ["0.rhai: tick 14: 250"][..bounces]);
        }
    }
}

#[test]
fn a_weapons_projectile_meets_an_entity_far_from_the_player_in_both_engines() {
    let asker = once(
        "moved",
        r#"fire_projectile("plasma", vec3(0, 0, 99), vec3(1, 0, 0));"#,
    );
    for (base, class) in bases().into_iter().zip(["func_static", "func_wall"]) {
        let wall = (
            Entity::new(class),
            [[1500.0, -99.0, 0.0], [1600.0, 99.0, 200.0]],
        );
        let mut game = Game::among(base, &[&asker], &[wall]);
        game.play(IDLE, 9);
        assert_eq!(game.simulation.projectiles()[0].kind.as_str(), "plasma");
        let events = game.play(IDLE, 99);
        assert!((1498.0..1500.0).contains(&named(&events, "explosion")[0].vector.x));
    }
}

#[test]
fn a_projectile_in_flight_is_saved() {
    let text = dart("gravity: 800, bounce: 0.5, fuse_ms: 600", "0, 1, -2");
    for (mut game, mut other) in both(&[&text]).into_iter().zip(both(&[&text])) {
        game.play(IDLE, 5);
        other
            .simulation
            .load(&game.simulation.save().unwrap())
            .unwrap();
        let events = game.play(IDLE, 80);
        assert_eq!(named(&events, "explosion").len(), 1);
        assert_eq!(other.play(IDLE, 80), events);
    }
}

#[test]
fn mistakes_in_a_projectile_are_errors() {
    refused(
        r#"projectile("dart", #{ sped: 1 }, "");"#,
        "did you mean `speed`?",
    );
    refused(
        r#"projectile("dart", #{ bounce: 2 }, "");"#,
        "bounce is from 0 to 1",
    );
    refused(r#"projectile("rocket", #{}, "");"#, "is a weapon already");
    refused(
        &dart("", "1, 0, 0").replacen("dart", "darts", 1),
        "did you mean `darts`?",
    );
    let many = r#"projectile("dart", #{}, "");
        fn on_jump() { for _i in 0..129 { fire_projectile("dart", player.origin, vec3(1, 0, 0)); } }"#;
    let error = Game::new(&[many]).unwrap().tick(JUMP).unwrap_err();
    assert!(
        error.contains("0.rhai:2: ") && error.contains("128"),
        "{error}"
    );
}
