//! Bad cases and recordings get an error with a file and a line, and never a panic.

use strafekit_conformance::{Case, Recording, limits};
use strafekit_core::Engine;

use crate::harness::{assert_says, jobs, judge, judge_case, recording, trial};

const PLAYS: &str = "input: [{ ticks: 1 }]\nexpect: [{ x: 0 }]\n";

#[test]
fn a_slip_gets_its_line_and_the_nearest_name() {
    for (text, line, refusal) in [
        ("ruleset: vq4", 1, "did you mean `vq3`?"),
        ("ruleset: vq3\nstrat: {}", 2, "did you mean `start`?"),
        (
            "ruleset: vq3\nstart:\n  health: 1\n  orign: [0, 0, 0]",
            4,
            "did you mean `origin`?",
        ),
        (
            "ruleset: vq3\ncvars:\n  g_speed: 1\n  g_gravty: 1",
            4,
            "did you mean `g_gravity`?",
        ),
        (
            "ruleset: vq3\nstart:\n  weapon: rockt",
            3,
            "did you mean `rocket`?",
        ),
        (
            "ruleset: vq3\nworld:\n  objects:\n  - { class: item_qaud }",
            4,
            "did you mean `item_quad`?",
        ),
        (
            "ruleset: vq3\nworld:\n  map: q3_lab\n  entities: [trigger_psh]",
            4,
            "did you mean `trigger_push`?",
        ),
        (
            "ruleset: vq3\ncvars:\n  pmove_msec: 7",
            3,
            "out of range (8 to 33)",
        ),
        (
            "ruleset: vq3\nstart:\n  origin: [0, .nan, 0]",
            3,
            "expected a finite number",
        ),
        (
            "ruleset: vq3\nstart:\n  origin: [0, 1e39, 0]",
            3,
            "expected a finite number",
        ),
        (
            "ruleset: vq3\nstart:\n  health: 1.5",
            3,
            "expected a whole number",
        ),
        (
            "ruleset: vq3\nstart:\n  god: 1\n  God: 0",
            4,
            "the key `God` is repeated",
        ),
        (
            "ruleset: vq3\nstart:\n\tgod: 1",
            3,
            "a tab is used as an indent",
        ),
        (
            "ruleset: goldsrc-kz\nstart:\n  armor: 1",
            3,
            "for Quake 3 rulesets only",
        ),
        (
            "ruleset: vq3\nworld:\n  brushes:\n  - box: [[1, 1, 1], [0, 0, 0]]",
            4,
            "inside out",
        ),
        (
            "ruleset: vq3\nworld:\n  map: nowhere.bsp",
            3,
            "there is no map",
        ),
        ("ruleset: vq3\nworld:\n  map: kz_lab", 3, "GoldSrc"),
        ("ruleset: goldsrc-kz\nworld:\n  map: q3_lab", 3, "Quake 3"),
        ("ruleset: vq3\nversion: 2\nnovelty: 1", 2, "case format 2"),
    ] {
        let verdict = judge(&format!("{text}\n{PLAYS}"));
        assert_says(&verdict, &format!("error: case.yaml:{line}: "));
        assert_says(&verdict, refusal);
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    let many = |item: &str, count| vec![item; count].join(", ");
    let doubling = (1..40).map(|n| format!("a{n}: &a{n} [*a{}, *a{}]\n", n - 1, n - 1));
    let wide = format!("a: &a [{}]\nb: [{}]", many("1", 2000), many("*a", 2000));
    let brush = "&b { box: [[0, 0, 0], [1, 1, 1]] }";
    for (text, limit) in [
        (format!("title: {}", "[".repeat(100_000)), "nesting"),
        (
            format!("title: {}{}", "[".repeat(40), "]".repeat(40)),
            "nesting",
        ),
        (
            format!("a0: &a0 [1]\n{}", doubling.take(25).collect::<String>()),
            "alias expansion",
        ),
        (wide, "alias expansion"),
        (
            format!(
                "world: {{ brushes: [{brush}, {}] }}",
                many("*b", limits::BRUSHES)
            ),
            "brushes",
        ),
        (
            format!(
                "start: {{ targets: [{}] }}",
                many("{ origin: [0, 0, 0] }", 64)
            ),
            "players",
        ),
    ] {
        let verdict = judge(&format!("ruleset: vq3\n{PLAYS}{text}\n"));
        assert_says(&verdict, &format!("over the {limit} limit"));
    }
    for input in [
        "{ ticks: 1000001 }",
        "{ repeat: 9999, steps: [{ repeat: 9999, steps: [{}] }] }",
    ] {
        let verdict = judge(&format!(
            "ruleset: vq3\nexpect: [{{ x: 0 }}]\ninput: [{input}]"
        ));
        assert_says(&verdict, "over the ticks limit");
    }
}

#[cfg(unix)]
#[test]
fn an_endless_device_is_refused() {
    use strafekit_conformance::Place;

    assert_says(
        &judge_case(Case::read(&Place::on_disk("/dev/zero"))),
        "file size limit",
    );
    assert_says(
        &judge("ruleset: vq3\nrecording: /dev/zero"),
        "file size limit",
    );
    assert_says(
        &judge(&format!(
            "ruleset: vq3\nworld: {{ map: /dev/zero }}\n{PLAYS}"
        )),
        "file size limit",
    );
}

/// Damages a few bytes, with a taste for those that mean something.
fn damaged(text: &str, random: &mut fastrand::Rng) -> String {
    const PIECES: [&str; 16] = [
        "",
        "\n",
        "-",
        "9999999999",
        "1e38",
        "[",
        "]",
        "{",
        ",",
        "\"",
        "*a",
        "&a ",
        "$x",
        ": ",
        "é",
        ";",
    ];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..bytes.len());
        let end = (at + random.usize(..6)).min(bytes.len());
        bytes.splice(at..end, PIECES[random.usize(..PIECES.len())].bytes());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn no_damaged_case_panics_and_each_error_names_a_file() {
    let mut random = fastrand::Rng::with_seed(1);
    let jobs = [
        jobs("quake3-weapons/"),
        jobs("vq3/objects/"),
        jobs("goldsrc-landing/"),
    ]
    .concat();
    let mut errors = 0;
    for _ in 0..600 {
        let place = &jobs[random.usize(..jobs.len())].case.place;
        let text = damaged(&place.text(limits::TEXT_BYTES).unwrap(), &mut random);
        if let Some(error) = judge_case(Case::parse(place, &text)).strip_prefix("error: ") {
            assert!(
                error.contains(".yaml:") || error.contains(".csv:"),
                "{error}\n{text}"
            );
            errors += 1;
        }
    }
    assert!((200..600).contains(&errors), "{errors} errors");
}

#[test]
fn no_damaged_recording_panics_and_each_error_has_a_line() {
    let mut random = fastrand::Rng::with_seed(2);
    let columns = trial(&jobs("vq3/movement/jump")[0])
        .begin()
        .unwrap()
        .run
        .columns;
    let text = std::fs::read_to_string(recording("vq3/movement/jump.csv")).unwrap();
    let text = text.split_inclusive('\n').take(6).collect::<String>();
    for _ in 0..3000 {
        let text = damaged(&text, &mut random);
        if let Err(error) = Recording::parse(&text, Engine::Quake3, &columns) {
            assert!(error.line.is_some(), "{error}\n{text}");
        }
    }
}

#[test]
fn a_missing_script_and_a_second_document_are_blamed_on_their_lines() {
    let case = "ruleset: vq3\ninput: [{}]\nexpect: [{ x: 0 }]\n";
    assert_says(
        &judge(&format!("{case}mods: nowhere.rhai")),
        "case.yaml:4: nowhere.rhai: there is no such script",
    );
    assert_says(
        &judge(&format!("{case}---\ntitle: More")),
        "case.yaml:4: `---` begins a second",
    );
}
