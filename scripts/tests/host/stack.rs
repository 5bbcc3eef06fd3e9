//! The deepest scripts load, run and are dropped on a stack the size of Windows' main thread's.

use strafekit_scripts::limits::{CALL_DEPTH, ITEMS, NESTING};

use crate::harness::*;

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    thread.spawn(test).unwrap().join().unwrap();
}

/// Recurses to the call limit, with the next call at the `@` of `body`.
fn recursion(body: &str) -> String {
    let body = body.replace('@', "f(n - 1)");
    format!(
        "fn f(n) {{ if n == 1 {{ return 1; }} {body} }} fn on_jump() {{ print(f({CALL_DEPTH})); }}"
    )
}

/// Puts `pattern` in place of the `@` of `body` as often as the script still loads.
fn nest(body: &str, pattern: &str) -> String {
    let bodies = std::iter::successors(Some(body.to_owned()), |body| {
        Some(body.replace('@', pattern))
    });
    let loading = bodies.take_while(|body| Game::new(&[&recursion(body)]).is_ok());
    let (depth, deepest) = loading.enumerate().last().unwrap();
    assert!(depth >= 5, "{pattern} nests {depth} deep");
    deepest
}

/// Rhai counts only the open parentheses against what is left of an operator or a dot. So each
/// pair can be followed by a chain nearly as long as the nesting limit.
fn chains_of_chains(link: &str) -> String {
    let lengths = (1..NESTING - 10).step_by(2);
    lengths.fold("@".to_owned(), |inner, length| {
        format!("({inner}){}", link.repeat(length))
    })
}

#[track_caller]
fn prints(text: &str, wanted: &str) {
    let mut game = Game::new(&[text]).unwrap();
    assert_eq!(game.tick(JUMP), Ok(()), "{text}");
    assert_eq!(game.printed(), [format!("0.rhai: tick 1: {wanted}")]);
}

#[test]
fn every_construct_nests_to_its_limit_in_the_deepest_recursion() {
    on_a_small_stack(|| {
        for pattern in [
            "{ @ }",
            "if true { @ } else { 0 }",
            "switch 1 { 1 => @ }",
            "loop { break @; }",
            "@ * 1",
            "+ @",
            "abs(@)",
            "@.abs()",
            "1.max(@)",
            "[@][0]",
            "[0, 1][@]",
            "#{ a: @ }.a",
            "`${@}`.len()",
        ] {
            prints(&recursion(&nest("@", pattern)), "1");
        }
    });
}

#[test]
fn chains_in_parentheses_go_far_deeper_than_the_nesting_limit() {
    on_a_small_stack(|| {
        for link in [" * 1", ".abs()"] {
            let body = chains_of_chains(link);
            assert!(body.matches(link).count() > 10 * NESTING);
            prints(&recursion(&body), "1");
        }
    });
}

#[test]
fn a_call_can_be_the_last_link_of_the_longest_chain() {
    on_a_small_stack(|| {
        let chain = chains_of_chains(".abs()").replace('@', "1");
        prints(&recursion(&format!("({chain}).max(@)")), "1");
    });
}

#[test]
fn the_deepest_values_are_copied_compared_printed_and_dropped() {
    // Arrays and maps are counted apart, so a value can nest as deep as both limits together.
    let deep = format!("fn deep() {{ let v = 0; for i in 0..{ITEMS} {{ v = [#{{ a: v }}]; }} v }}");
    on_a_small_stack(move || {
        let hook = "fn on_jump() { print(DEEP == deep()); }";
        prints(&format!("{deep} const DEEP = deep(); {hook}"), "true");
        let text = format!("{}0{}", "[#{\"a\": ".repeat(ITEMS), "}]".repeat(ITEMS));
        prints(&format!("{deep} fn on_jump() {{ print(deep()); }}"), &text);
        fails(&format!("{deep} fn on_jump() {{ throw deep(); }}"), &text);
        refused(&format!("{deep} set_default(\"g_speed\", deep());"), &text);
    });
}

#[test]
fn a_hundred_deep_mods_can_be_stacked() {
    on_a_small_stack(|| {
        let text = recursion(&nest("@", "@ * 1"));
        let mut game = Game::new(&[text.as_str(); 100]).unwrap();
        assert_eq!(game.tick(JUMP), Ok(()));
        assert_eq!(game.printed().len(), 100);
    });
}
