//! A runaway script is stopped, by a limit that the error names.

use strafekit_scripts::limits;

use crate::harness::*;

/// A limit is reported at the hook that was running.
#[track_caller]
fn stopped(body: &str, wanted: &str) {
    let text = format!("\nfn on_jump() {{ {body} }}");
    fails(&text, wanted);
    fails(&text, "0.rhai:2: ");
}

#[test]
fn an_endless_loop_is_stopped_wherever_it_is() {
    stopped("loop { }", "over the work limit");
    stopped("loop { try { loop { } } catch { } }", "over the work limit");
    stopped("loop { emit(\"again\"); }", "over the work limit");
    refused(
        "fn on_jump() { }\nloop { }",
        "0.rhai:2: over the work limit",
    );
}

#[test]
fn padding_with_nothing_is_refused_since_it_would_never_end() {
    fails(
        "fn on_jump() { let s = \"a\"; s.pad(20, \"\"); print(s); }",
        "pad with one character",
    );
}

#[test]
fn endless_printing_is_cut_short() {
    let mut game = Game::new(&["fn on_jump() { loop { print(1); } }"]).unwrap();
    assert!(game.tick(JUMP).is_err());
    assert!(game.printed().len() as u32 <= limits::WORK_SAVED / limits::OUTPUT_WORK);
}

#[test]
fn heavy_work_is_allowed_once_but_not_on_every_tick() {
    let heavy = "{ for i in 0..50_000 { } }";
    let mut rarely = Game::new(&[&format!("fn on_jump() {heavy}")]).unwrap();
    assert_eq!((0..20).try_for_each(|_| rarely.tick(JUMP)), Ok(()));
    let mut always = Game::new(&[&format!("fn on_timers() {heavy}")]).unwrap();
    let error = (0..20).try_for_each(|_| always.tick(JUMP)).unwrap_err();
    assert!(error.contains("over the work limit"), "{error}");
}

#[test]
fn recursion_stops_at_the_same_depth_in_every_build() {
    let text =
        |depth| format!("fn f(n) {{ if n > 1 {{ f(n - 1); }} }} fn on_jump() {{ f({depth}); }}");
    let mut game = Game::new(&[&text(limits::CALL_DEPTH)]).unwrap();
    assert_eq!(game.tick(JUMP), Ok(()));
    fails(&text(limits::CALL_DEPTH + 1), "over the call depth limit");
}

#[test]
fn nesting_is_limited_on_loading_and_recursion_on_running() {
    let text = |depth| {
        let (open, close) = ("if true { ".repeat(depth), "}".repeat(depth));
        format!("fn f() {{ {open} f(); {close} }} fn on_jump() {{ f(); }}")
    };
    let deepest = (1..)
        .take_while(|&depth| Game::new(&[&text(depth)]).is_ok())
        .last()
        .unwrap();
    assert!(deepest >= 10, "{deepest}");
    fails(&text(deepest), "over the call depth limit");
    refused(&text(deepest + 1), "over the nesting limit");
}

#[test]
fn runaway_memory_is_stopped() {
    stopped("let s = \"x\"; loop { s += s; }", "string memory limit");
    stopped(
        "let s = \"\"; s.pad(2_000_000_000, 'x');",
        "string memory limit",
    );
    stopped(
        "let a = [1]; loop { a += a; }",
        "array and map memory limit",
    );
    stopped(
        "let a = []; loop { a.push(1); }",
        "array and map memory limit",
    );
    stopped(
        "let a = []; a.pad(2_000_000_000, 0);",
        "array and map memory limit",
    );
    stopped(
        "let a = [1]; loop { a = [a]; }",
        "array and map memory limit",
    );
    stopped("let a = [1, 1]; loop { a[0] = a; a[1] = a; }", "limit");
    stopped(
        "let m = #{}; let i = 0; loop { m[`${i}`] = i; i += 1; }",
        "limit",
    );
}
