//! What mods declare beyond cvars and plain variables, as cases use it.

use strafekit_conformance::{Case, Job, Place, to_csv};

use crate::harness::{assert_says, judge_case, trial};

const MOD: &str = r#"
    cvar("sv_order", "back", ["front", "back"], "");
    button("tap", "");
    command("add", [-9..=9], "");
    command("mark", [0.0..=1.0, ["low", "high"]], "");
    command("forget", "");
    variable("presses", 0, "");
    variable("held_ticks", 0, "");
    variable("home", vec3(0, 0, 0), "");
    list("numbers", "int", 2, "");
    list("marks", "Vec3", 2, "");
    event("added", #{ number: 0, length: 0, twice: 0 }, "");
    event("marked", #{ share: 0, place: vec3(0, 0, 0) }, "");
    fn on_command() {
        if pressed("tap") { player.presses += 1; }
        if input.tap { player.held_ticks += 1; }
    }
    fn add(number) {
        if cvars.sv_order == "back" { player.numbers.push(number); }
        else { player.numbers.insert(0, number); }
        emit("added", #{ number: number, length: player.numbers.len(), twice: 2 * number });
    }
    fn mark(share, height) {
        player.marks.push(player.home);
        if height == "high" { player.marks[-1].z = 100 * share; }
        emit("marked", #{ share: share, place: player.marks[-1] });
    }
    fn forget() { player.numbers.clear(); }
"#;

/// A case under VQ3 and `a.rhai`, whose own text starts on line 3.
fn case(text: &str, files: &[(&str, &str)]) -> strafekit_conformance::Result<Case> {
    let text = format!("ruleset: vq3\nmods: [a.rhai]\n{text}");
    let files = files.iter().copied().chain([("case.yaml", &*text)]);
    let folder = Place::in_memory(files.map(|(name, text)| (name, text.as_bytes().to_vec())));
    Case::parse(&folder.join("case.yaml"), &text)
}

fn judge(text: &str) -> String {
    judge_case(case(text, &[("a.rhai", MOD)]))
}

/// Judges a jump under these scripts.
fn judge_scripts(files: &[(&str, &str)], expectation: &str) -> String {
    let text = format!("input: [{{ hold: jump }}]\nexpect: [{expectation}]");
    judge_case(case(&text, files))
}

#[test]
fn a_button_is_pressed_once_however_many_steps_hold_it() {
    let steps = "input: [{ ticks: 2, hold: tap }, { hold: [tap, jump] }, {}, { hold: tap }]";
    let expect = "expect: [{ at: 4, presses: 1 }, { presses: 2, held_ticks: 4 }]";
    assert_eq!(judge(&format!("{steps}\n{expect}")), "passed");
}

#[test]
fn commands_fill_lists_and_report_fields() {
    let text = "cvars: { sv_order: front }
start: { variables: { home: [1, 2, 3], numbers: [4] } }
input: [{ ticks: 3, command: add -2 }, { command: mark 0.5 high }, { command: forget }]
expect:
- { at: 3, numbers: 2, numbers.0: -2, numbers.1: 4, marks.0_x: none }
- { at: added, event.number: -2, event.length: 2, event.twice: -4 }
- { at: marked, event.share: 0.5, event.place_y: 2, marks.0_z: 50 }
- { numbers: 0, numbers.0: none, count: { added: 1 } }";
    assert_eq!(judge(text), "passed");
    let wrong = judge(&text.replace("twice: -4", "twice: 4"));
    assert_says(&wrong, "event.twice: expected 4, got -4");
}

#[test]
fn a_recording_carries_buttons_and_commands() {
    let steps = "input: [{ hold: tap }, { command: mark 0.25 high }, { command: add 3 }, { command: forget }]";
    let authored = case(
        &format!("{steps}\nexpect: [{{ x: 0 }}]"),
        &[("a.rhai", MOD)],
    );
    let job = Job::all_of("case", authored.unwrap()).remove(0);
    let run = trial(&job).run().unwrap();
    assert_says(&run.ticks[1].describe(), "marked place=(0 0 25) share=0.25");
    let csv = to_csv(&run);
    assert_says(&csv, ",select,tap,add,mark,forget,x,");
    assert_says(&csv, ",0,,0.25 high,0,");
    let replay =
        |text: &str, csv: &str| judge_case(case(text, &[("a.rhai", MOD), ("run.csv", csv)]));
    let recorded = "recording: run.csv";
    assert_eq!(replay(recorded, &csv), "passed");
    let resynced = "recording: run.csv\ncompare: { resync: true }";
    assert_eq!(replay(resynced, &csv), "passed");
    assert_says(&replay(recorded, &csv.replace("high", "low")), "marks.0_z");
    let short = replay(recorded, &csv.replace("0.25 high", "0.25"));
    assert_says(&short, "run.csv:3: mark: the argument `height` is missing");
    let misspelt = replay(recorded, &csv.replace("forget", "forgt"));
    assert_says(&misspelt, "did you mean `forget`?");
}

#[test]
fn a_slip_in_a_case_names_its_line() {
    #[rustfmt::skip]
    let slips = [
        ("input: [{ hold: tapp }]", "unknown name `tapp`; did you mean `tap`?"),
        ("input: [{ hold: forget }]", "`forget` is a command; write `command: forget`"),
        ("input: [{ command: tap }]", "`tap` is a button"),
        ("input: [{ command: forgt }]", "unknown command `forgt`; did you mean `forget`?"),
        ("input: [{ command: add }]", "add: the argument `number` is missing; it is written `add NUMBER`"),
        ("input: [{ command: add 1 2 }]", "add: too many arguments"),
        ("input: [{ command: add 10 }]", "add: number: 10 is out of range (-9 to 9)"),
        ("input: [{ command: mark 1 hihg }]", "mark: height: expected one of low, high"),
        ("cvars: { sv_order: frnot }\ninput: [{}]", "sv_order: expected one of front, back"),
        ("start: { variables: { hoem: 1 } }\ninput: [{}]", "unknown variable `hoem`; did you mean `home`?"),
        ("start: { variables: { presses: 0.5 } }\ninput: [{}]", "expected a whole number"),
        ("start: { variables: { numbers: [1, 2, 3] } }\ninput: [{}]", "numbers: the list holds at most 2 items"),
    ];
    for (text, wanted) in slips {
        let verdict = judge(&format!("{text}\nexpect: [{{ x: 0 }}]"));
        assert_says(&verdict, &format!("case.yaml:3: {wanted}"));
    }
    let field = judge("expect: [{ at: added, event.numbr: 1 }]\ninput: [{ command: add 1 }]");
    assert_says(&field, "case.yaml:3: unknown field of added `numbr`");
}

#[test]
fn a_slip_in_a_script_names_its_line() {
    let declared = r#"button("tap", ""); list("few", "int", 1, ""); event("hop", #{ n: 0 }, ""); cvar("mode", "a", ["a", "b"], "");"#;
    #[rustfmt::skip]
    let slips = [
        ("fn on_view() { print(input.tapp); }", "did you mean `tap`?"),
        ("fn on_view() { print(pressed(\"tapp\")); }", "unknown button `tapp`"),
        ("fn on_view() { print(cvars.mode == \"c\"); }", "unknown value `c`"),
        ("fn on_view() { player.few.push(1); player.few.push(2); }", "few: the list holds at most 1 items"),
        ("fn on_view() { player.few.push(0.5); }", "few: expected type int"),
        ("fn on_view() { player.few[0] = 1; }", "out of bounds"),
        ("fn on_respawn() { emit(\"hop\", #{}); }", "the field `n` is missing"),
        ("fn on_respawn() { emit(\"hop\", #{ m: 1 }); }", "unknown field of hop `m`"),
        ("fn on_respawn() { emit(\"skip\", #{ n: 1 }); }", "declare them with `event("),
        ("command(\"warp\", \"\");", "needs one function of that name"),
        ("command(\"warp\", [1..=2], \"\"); fn warp() {}", "has 1 arguments here, and its function takes 0"),
        ("button(\"jump\", \"\");", "`jump` is an input already"),
        ("button(\"vx\", \"\");", "there is a column `vx` already"),
        ("list(\"many\", \"int\", 1000, \"\");", "variables limit"),
        ("event(\"big\", #{ a: 0, b: 0, c: vec3(0, 0, 0) }, \"\");", "an event holds up to four numbers"),
        ("provide(\"nothing\");", "unknown function `nothing`"),
    ];
    for (line, wanted) in slips {
        let text = format!("{declared}\n{line}\nfn on_jump() {{}}");
        let verdict = judge_scripts(&[("a.rhai", &text)], "{ x: 0 }");
        assert_says(&verdict, "a.rhai:2: ");
        assert_says(&verdict, wanted);
    }
}

const BANK: &str = r#"variable("saved", 0, ""); provide("pay"); const FEE = 1;
    fn pay(amount) { player.saved += amount - FEE; player.saved }"#;

#[test]
fn a_required_mod_is_loaded_once_and_keeps_its_own_names() {
    let shop = r#"require("piggy-bank.rhai"); provide("buy"); fn buy() { piggy_bank::pay(3); }"#;
    let user = r#"require("lib/shop.rhai"); require("lib/piggy-bank.rhai"); const FEE = 50;
        fn on_jump() { shop::buy(); player.armor = piggy_bank::pay(10) + FEE; }"#;
    let files = [
        ("a.rhai", user),
        ("lib/shop.rhai", shop),
        ("lib/piggy-bank.rhai", BANK),
    ];
    assert_eq!(judge_scripts(&files, "{ saved: 11, armor: 61 }"), "passed");
}

#[test]
fn a_slip_between_mods_names_its_line() {
    #[rustfmt::skip]
    let slips = [
        ("require(\"air-jmup\");", "did you mean `air-jump`?"),
        ("require(\"lost.rhai\");", "there is no such script"),
        ("require(\"a.rhai\");", "mods cannot require each other"),
        ("require(\"other/bank.rhai\");", "bank.rhai has that name too"),
        ("fn on_view() { bank::pya(1); }", "did you mean `pay`?"),
        ("fn on_view() { bank::pay(); }", "`pay` takes 1 arguments"),
        ("fn on_view() { bank::pay(0.5); }", "bank.rhai:2: saved: expected type int"),
        ("fn on_view() { air_jump::spend(); }", "`require` the mod"),
    ];
    for (line, wanted) in slips {
        let text = format!("require(\"bank.rhai\");\n{line}\nfn on_jump() {{}}");
        let files = [
            ("a.rhai", &*text),
            ("bank.rhai", BANK),
            ("other/bank.rhai", "fn on_jump() {}"),
        ];
        let verdict = judge_scripts(&files, "{ x: 0 }");
        assert_says(&verdict, "a.rhai:2: ");
        assert_says(&verdict, wanted);
    }
    let circle = [
        ("a.rhai", "require(\"b.rhai\"); fn on_jump() {}"),
        ("b.rhai", "require(\"a.rhai\"); fn on_jump() {}"),
    ];
    let verdict = judge_scripts(&circle, "{ x: 0 }");
    assert_says(&verdict, "a.rhai:1: mods cannot require each other");
    assert_says(&verdict, "b.rhai, which requires ");
}

#[test]
fn a_case_names_a_mods_projectile_and_a_compared_events_name_is_checked() {
    let script = r#"projectile("frost", #{ speed: 200, fuse_ms: 300, damage: 10, radius: 30 }, "");
        fn on_jump() { fire_projectile("frost", player.origin, vec3(1, 0, 0)); }"#;
    let judge = |script, expectation| judge_scripts(&[("a.rhai", script)], expectation);
    assert_eq!(
        judge(script, "{ happens: shot.frost, never: shot.rocket }"),
        "passed"
    );
    assert_says(
        &judge(script, "{ happens: shot.frots }"),
        "did you mean `frost`",
    );
    let misspelt = r#"fn on_event() { if event_name() == "jmup" { emit("seen"); } }"#;
    assert_says(&judge(misspelt, "{ never: seen }"), "did you mean `jump`");
}
