//! `on_event` hears the engine and the other mods.

use crate::harness::{Game, IDLE, JUMP, both, count, fails, line_fails, once, refused};

#[test]
fn an_engines_event_comes_with_its_detail_and_can_be_acted_on_in_the_same_tick() {
    let listener = r#"fn on_event() {
        if event_is("damage") {
            print(`${stage.kind} ${event_detail()} ${to_int(stage.amount)}`);
            throw_player(vec3(0, 0, 333));
        }
    }"#;
    for mut game in both(&[&once("moved", "damage_player(7);"), listener]) {
        game.tick(IDLE).unwrap();
        assert_eq!(game.printed(), ["1.rhai: tick 2: damage mod 7"]);
        assert_eq!(game.number("vz"), 333.0);
    }
}

#[test]
fn another_mods_event_comes_with_its_name_and_fields() {
    let speaker = r#"event("hop", #{ high: 0, wide: 0 }, "A hop.");
        fn on_jump() { emit("hop", #{ high: 3, wide: 4 }); }"#;
    let listener = r#"fn on_event() {
        if event_is("hop") { print(`${event_name()} ${to_int(event_field("wide"))}`); emit("heard"); }
    }"#;
    for mut game in both(&[speaker, listener]) {
        game.tick(JUMP).unwrap();
        assert_eq!(game.printed(), ["1.rhai: tick 2: hop 4"]);
        assert_eq!(count(&game, "heard"), 1);
    }
}

#[test]
fn an_endless_chain_of_events_is_blamed_on_its_hook() {
    for deed in [r#"emit("echo");"#, "push_player(vec3(1, 0, 0));"] {
        let echo = format!("\nfn on_event() {{ if clock_ms() % 1000 == 16 {{ {deed} }} }}");
        for mut game in both(&[&echo]) {
            let error = game.tick(JUMP).unwrap_err();
            assert!(
                error.contains("0.rhai:2: more than 16 events in a chain"),
                "{error}"
            );
        }
    }
}

#[test]
fn a_misspelt_event_or_field_is_found_on_loading() {
    refused(
        r#"fn on_event() { if event_is("lnad") { jump(); } }"#,
        "did you mean `land`?",
    );
    refused(
        r#"fn on_event() { print(event_field("high")); }"#,
        "unknown field of an event `high`",
    );
    line_fails("print(event_name());", "only in `on_event`");
    let wrong_event =
        r#"event("hop", #{ high: 0 }, ""); fn on_event() { print(event_field("high")); }"#;
    fails(wrong_event, "has no named fields");
}

#[test]
fn the_last_hooks_go_with_one_that_replaces_the_move() {
    let text = r#"fn on_tick() { emit("moved"); }
        fn on_frame_end() { print(stage.msec); }
        fn on_event() { print(event_name()); }"#;
    let mut game = Game::new(&[text]).unwrap();
    game.tick(IDLE).unwrap();
    assert_eq!(
        game.printed(),
        ["0.rhai: tick 1: 8", "0.rhai: tick 1: moved"]
    );
}
