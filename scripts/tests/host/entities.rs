//! Classes of entity that a script declares.

use strafekit_core::{Command, Entity};
use strafekit_scripts::Script;

use crate::harness::{Game, IDLE, bases, refused};

#[test]
fn a_trigger_is_touched_with_its_keys_their_defaults_and_its_box() {
    let text = r#"entity("trigger_boost", "trigger", #{ power: 400, side: 5 }, "Throws.");
        fn on_touch() {
            if !entity_is(stage.entity, "trigger_boost") { return; }
            throw_player(vec3(entity_number(stage.entity, "side"), 0, entity_number(stage.entity, "power")));
            print(entity_low(stage.entity) == vec3(-8, -8, 2) && entity_high(stage.entity) == vec3(8, 8, 10));
        }"#;
    let boost = Entity::new("trigger_boost")
        .with("side", "9")
        .with("origin", "0 0 2");
    for base in bases() {
        let mut game = Game::among(
            base,
            &[text],
            &[(boost.clone(), [[-8.0, -8.0, 0.0], [8.0, 8.0, 8.0]])],
        );
        game.tick(IDLE).unwrap();
        assert_eq!([game.number("vx"), game.number("vz")], [9.0, 400.0]);
        assert_eq!(game.printed()[0], "0.rhai: tick 1: true");
    }
}

#[test]
fn a_solid_and_a_button_stop_the_player_and_only_the_button_is_used() {
    let run = Command {
        forward: 127.0,
        ..IDLE
    };
    for (body, uses) in [("solid", 0), ("button", 1)] {
        let text = format!(
            r#"entity("func_bell", "{body}", #{{}}, "Rings.");
            fn on_use() {{ emit("ring"); }} fn on_touch() {{ emit("bump"); }}"#
        );
        for base in bases() {
            let bell = (
                Entity::new("func_bell"),
                [[30.0, -9.0, 0.0], [50.0, 9.0, 90.0]],
            );
            let mut game = Game::among(base, &[&text], &[bell]);
            let mut events = game.play(run, 60);
            events.extend(game.play(Command { using: true, ..run }, 20));
            let count = |name| events.iter().filter(|it| it.name() == name).count();
            assert_eq!(count("ring"), uses, "{body}");
            assert!(count("bump") > 0);
            // Half of the player's width short of 30, so it has not given way.
            assert!(
                (13.5..15.0).contains(&game.number("x")),
                "{body}: {}",
                game.number("x")
            );
        }
    }
}

#[test]
fn mistakes_in_a_class_are_found_on_loading() {
    let class = r#"entity("trigger_boost", "trigger", #{ power: 400 }, "");"#;
    refused(
        r#"entity("a", "triger", #{}, "");"#,
        "did you mean `trigger`?",
    );
    refused(
        r#"entity("func_door", "solid", #{}, "");"#,
        "vq3 has the class `func_door` already",
    );
    refused(
        r#"entity("a", "point", #{ origin: 0 }, "");"#,
        "has the key `origin` already",
    );
    refused(
        &format!("{class}\n{class}"),
        "0.rhai:2: the class `trigger_boost` is declared twice; the first is on line 1",
    );
    let test = r#"fn on_touch() { if entity_is(stage.entity, "trigger_bost") { skip(); } }"#;
    refused(&format!("{class} {test}"), "did you mean `trigger_boost`?");

    let read =
        format!(r#"{class} fn on_touch() {{ print(entity_number(stage.entity, "powr")); }}"#);
    let script = Script::compile("0.rhai", &read, |_| ()).unwrap();
    assert!(
        script.warnings()[0]
            .to_string()
            .contains("did you mean `power`?")
    );
}
