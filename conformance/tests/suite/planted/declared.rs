//! A port that differs on purpose is held to the original with those differences.

use strafekit_conformance::{Case, Job, Place, Runner, Snapshots, Verdict};

use super::{Plants, Port, has_constants, mistakes, runner};
use crate::harness::{RUNNER, assert_says, jobs};

pub fn verdict(runner: &Runner, case: &str) -> Verdict {
    let case = Case::parse(&Place::on_disk("case.yaml"), case).unwrap();
    runner
        .judge(&Job::all_of("case", case)[0], Snapshots::Ignore)
        .verdict
}

fn declaring(faults: &[&str], differences: &str) -> Port {
    let port = Plants::read("quake3").port(faults);
    let declared = format!("\"protocol\": 1, \"differences\": {differences},");
    port.edit("\"protocol\": 1,", &declared);
    port
}

/// How many of the movement cases pass, and how many fail.
fn tally(port: &Port) -> [usize; 2] {
    let mut options = port.options();
    (options.comparison.position, options.comparison.velocity) = (0.01, 0.01);
    let (runner, jobs) = (runner(options), jobs("vq3/movement"));
    let verdicts = Vec::from_iter(
        jobs.iter()
            .map(|job| runner.judge(job, Snapshots::Ignore).verdict),
    );
    ["passed", "failed"].map(|word| verdicts.iter().filter(|it| it.word() == word).count())
}

#[test]
fn a_port_passes_with_the_declaration_that_its_diagnosis_gives() {
    let faults = ["friction", "no-snap", "cap"];
    let undeclared = Plants::read("quake3").port(&faults);
    let [passed, failed] = tally(&undeclared);
    assert!(failed > 20);

    let declaration = undeclared.runner().diagnose().unwrap().declaration.unwrap();
    let port = declaring(&faults, &declaration);
    assert_eq!(tally(&port), [passed + failed, 0]);
    let findings = port.runner().diagnose().unwrap();
    assert!(findings.is_clean(), "{findings:#?}");
    assert!(findings.mean_percent_off() < 0.01);
}

#[test]
fn a_skin_can_be_declared_but_only_with_its_width() {
    let with_skin = |width: f32| {
        let skin = format!(r#"{{"name": "no-trace-gap", "form": 9, "amount": {width}}}"#);
        let port = declaring(&[], &format!(r#"{{"mistakes": [{skin}]}}"#));
        port.edit("GAP = 0.125", "GAP = 3");
        port
    };
    let (right, wrong) = (with_skin(3.0), with_skin(2.0));
    let [passed, failed] = tally(&right);
    assert!(passed > 20 && failed == 0);
    assert!(right.runner().diagnose().unwrap().is_clean());
    assert!(tally(&wrong)[1] > 0);
    let findings = wrong.runner().diagnose().unwrap();
    assert_eq!(findings.misdeclared, ["no-trace-gap"]);
}

#[test]
fn what_is_not_declared_is_still_found() {
    let declared = r#"{"cvars": {"phys_friction": 4}, "mistakes": [{"name": "auto-hop", "form": 2}, "no-velocity-snap"]}"#;
    let port = declaring(&["friction", "jump", "auto-hop", "diagonal"], declared);
    assert!(tally(&port)[1] > 0);
    let findings = port.runner().diagnose().unwrap();
    assert!(has_constants(&findings, &[("phys_jump_speed", 301.5)]));
    assert_eq!(mistakes(&findings), ["diagonal-faster"].into());
    assert_eq!(findings.misdeclared, ["no-velocity-snap"]);
}

#[test]
fn a_mistake_that_is_declared_in_another_form_is_told_once_with_the_right_one() {
    let port = declaring(&["auto-hop"], r#"{"mistakes": ["auto-hop"]}"#);
    let findings = port.runner().diagnose().unwrap();
    assert!(findings.mistakes.is_empty());
    assert_eq!(findings.misdeclared, ["auto-hop"]);
    assert_says(
        &findings.declaration.unwrap(),
        r#"{"name":"auto-hop","form":2}"#,
    );
}

#[test]
fn a_mod_is_the_specification_of_its_native_version() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("slow-back.rhai");
    std::fs::write(
        &script,
        "fn on_command() { if stage.forward < -90.0 { stage.forward = -90.0; } }",
    )
    .unwrap();
    let declared = serde_json::json!({ "mods": [script] }).to_string();
    let (native, plain) = (
        declaring(&["slow-back"], &declared),
        declaring(&[], &declared),
    );
    let findings = native.runner().diagnose().unwrap();
    assert!(findings.is_clean(), "{findings:#?}");
    assert!(plain.runner().diagnose().unwrap().unexplained.ticks > 0);

    let case = format!(
        "ruleset: vq3\nmods: {}\ninput: [{{ hold: back, ticks: 5 }}]\nexpect: [{{ vx: {{ below: 0 }} }}]",
        serde_json::json!(script)
    );
    assert_eq!(verdict(&native.runner(), &case), Verdict::Passed);
    assert_eq!(verdict(&plain.runner(), &case).word(), "failed");
}

#[test]
fn a_wrong_declaration_is_refused_by_name() {
    for (declared, refusal) in [
        (r#"{"cvar": {}}"#, "did you mean `cvars`?"),
        (
            r#"{"cvars": {"phys_fricton": 4}}"#,
            "did you mean `phys_friction`?",
        ),
        (r#"{"cvars": {"phys_friction": -4}}"#, "out of range"),
        (r#"{"mistakes": ["autohop"]}"#, "did you mean `auto-hop`?"),
        (
            r#"{"mistakes": ["air-cap-twice"]}"#,
            "cannot be made in vq3",
        ),
        (
            r#"{"mistakes": [{"name": "raw-angles", "form": 2}]}"#,
            "expected one of its forms in vq3: 1",
        ),
        (
            r#"{"mistakes": [{"name": "raw-angles", "amount": 2}]}"#,
            "has no amount",
        ),
        (r#"{"mods": ["missing.rhai"]}"#, "missing.rhai"),
    ] {
        let port = declaring(&[], declared);
        let error = Runner::new(RUNNER.suite().clone(), port.options())
            .err()
            .unwrap();
        assert_says(&error.to_string(), refusal);
    }
}
