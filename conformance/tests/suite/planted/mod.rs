//! `diagnose` on ports with planted faults. The faults are edits to the text of the starter ports,
//! and share nothing with `variants/mistakes`.

mod controller;
mod declared;
mod logs;
mod look_alikes;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Deserialize;
use strafekit_conformance::{Findings, Options, Runner};
use tempfile::TempDir;

use crate::harness::{RUNNER, folder};

const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

/// The faults for one starter port, and the ports that are made with them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plants {
    starter: String,
    faults: BTreeMap<String, Fault>,
    ports: Vec<Vec<String>>,
}

/// One that is neither a constant, a mistake nor a slip is unknown to the catalogue.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fault {
    constant: Option<(String, f32)>,
    mistake: Option<String>,
    slip: Option<String>,
    /// Mistakes and cvars that describe it truly too. They need not be reported.
    #[serde(default)]
    also: Vec<String>,
    edits: Vec<(String, String)>,
}

/// An edited starter port in a folder of its own.
struct Port(TempDir);

/// How the diagnoses of some ports compare with what was planted.
#[derive(Default)]
struct Score {
    ports: usize,
    constants: usize,
    mistakes: usize,
    unnamed: Vec<String>,
    /// Anything else that is missed, and anything that is reported and not there.
    wrong: Vec<String>,
}

impl Plants {
    fn read(name: &str) -> Self {
        let file = folder().join(format!("tests/suite/planted/{name}.yaml"));
        serde_yaml::from_str(&std::fs::read_to_string(file).unwrap()).unwrap()
    }

    fn port<S: AsRef<str>>(&self, faults: &[S]) -> Port {
        let starters = folder().join("cli/src/commands/new/python");
        let port = Port(tempfile::tempdir().unwrap());
        for (from, to) in [
            (&*self.starter, "port.py"),
            ("strafekit_adapter.py", "strafekit_adapter.py"),
        ] {
            let text = std::fs::read_to_string(starters.join(from)).unwrap();
            std::fs::write(port.0.path().join(to), text.replace("\r\n", "\n")).unwrap();
        }
        for name in faults {
            for (old, new) in &self.faults[name.as_ref()].edits {
                port.edit(old, new);
            }
        }
        port
    }

    fn score(&self, ports: &[Vec<String>], score: &mut Score) {
        // Much of a diagnosis takes only one core.
        for pair in ports.chunks(2) {
            std::thread::scope(|scope| {
                let diagnose = |names| scope.spawn(move || self.port(names).runner().diagnose());
                let running = Vec::from_iter(pair.iter().map(Vec::as_slice).map(diagnose));
                for (names, thread) in pair.iter().zip(running) {
                    let faults = Vec::from_iter(names.iter().map(|name| &self.faults[name]));
                    let findings = thread.join().unwrap().unwrap();
                    score.add(&names.join(" + "), &faults, &findings);
                }
            });
        }
    }
}

impl Port {
    fn edit(&self, old: &str, new: &str) {
        let file = self.0.path().join("port.py");
        let text = std::fs::read_to_string(&file).unwrap();
        assert_eq!(
            text.matches(old).count(),
            1,
            "the port must have `{old}` once"
        );
        std::fs::write(file, text.replace(old, new)).unwrap();
    }

    fn options(&self) -> Options {
        options(&self.0.path().join("port.py"), &[])
    }

    fn runner(&self) -> Runner {
        runner(self.options())
    }
}

fn options(script: &Path, arguments: &[&str]) -> Options {
    let mut options = Options::default();
    options.adapter = Some(format!(
        "{PYTHON} \"{}\" {}",
        script.display(),
        arguments.join(" ")
    ));
    options
}

fn runner(options: Options) -> Runner {
    Runner::new(RUNNER.suite().clone(), options).unwrap()
}

fn mistakes(findings: &Findings) -> BTreeSet<&str> {
    findings.mistakes.iter().map(|it| it.name).collect()
}

fn slips(findings: &Findings) -> BTreeSet<String> {
    let name = |kind| serde_json::json!(kind).as_str().unwrap().to_owned();
    findings.slips.iter().map(|it| name(it.kind)).collect()
}

/// Whether just these constants are reported, each within 1%.
fn has_constants(findings: &Findings, planted: &[(&str, f32)]) -> bool {
    let is_measured = |&(cvar, value): &(&str, f32)| {
        let mut found = findings.constants.iter();
        found.any(|it| it.cvar == cvar && (it.port - value).abs() <= value * 0.01)
    };
    findings.constants.len() == planted.len() && planted.iter().all(is_measured)
}

impl Score {
    fn add(&mut self, port: &str, faults: &[&Fault], findings: &Findings) {
        let constants = faults.iter().filter_map(|it| it.constant.as_ref());
        let constants = Vec::from_iter(constants.map(|(cvar, value)| (&**cvar, *value)));
        let planted = BTreeSet::from_iter(faults.iter().filter_map(|it| it.mistake.as_deref()));
        let named = mistakes(findings);
        self.ports += 1;
        self.constants += constants.len();
        self.mistakes += planted.len();
        self.unnamed
            .extend(planted.difference(&named).map(|it| format!("{port}: {it}")));
        let is_also_true = |name: &str| faults.iter().flat_map(|it| &it.also).any(|it| it == name);
        let unfounded = named.difference(&planted).filter(|it| !is_also_true(it));
        self.wrong
            .extend(unfounded.map(|it| format!("{port}: {it}")));
        let mut findings = findings.clone();
        findings.constants.retain(|it| {
            !is_also_true(&it.cvar) || constants.iter().any(|(cvar, _)| *cvar == it.cvar)
        });
        let findings = &findings;
        if !has_constants(findings, &constants) {
            self.wrong.push(format!("{port}: {:?}", findings.constants));
        }
        if slips(findings) != faults.iter().filter_map(|it| it.slip.clone()).collect() {
            self.wrong.push(format!("{port}: {:?}", findings.slips));
        }
        let is_unknown =
            |it: &&Fault| it.constant.is_none() && it.mistake.is_none() && it.slip.is_none();
        if faults.iter().any(is_unknown) && findings.unexplained.case.is_none() {
            self.wrong
                .push(format!("{port}: nothing is left unexplained"));
        }
    }

    #[track_caller]
    fn check(&self) {
        let Self {
            ports,
            constants,
            mistakes,
            unnamed,
            wrong,
        } = self;
        let named = mistakes - unnamed.len();
        println!("{ports} ports: {constants} constants, {named} of {mistakes} mistakes named");
        assert!(wrong.is_empty(), "{wrong:#?}");
        assert!(named * 10 >= mistakes * 9, "{unnamed:#?}");
    }
}

#[test]
fn nothing_is_wrong_with_a_starter_port() {
    for name in ["quake3", "goldsrc"] {
        let findings = Plants::read(name)
            .port::<&str>(&[])
            .runner()
            .diagnose()
            .unwrap();
        assert!(
            findings.is_clean() && !findings.needs_tolerance,
            "{findings:#?}"
        );
        assert_eq!(findings.mean_percent_off(), 0.0);
    }
}

#[test]
fn six_faults_are_told_at_once() {
    let mut score = Score::default();
    for plants in ["quake3", "goldsrc"].map(Plants::read) {
        plants.score(&plants.ports[plants.ports.len() - 1..], &mut score);
    }
    assert_eq!(score.unnamed, [""; 0]);
    score.check();
}

#[test]
fn a_fault_that_the_catalogue_lacks_is_left_with_a_case_that_shows_it() {
    let port = Plants::read("quake3").port(&["slow-back"]);
    let findings = port.runner().diagnose().unwrap();
    assert!(findings.constants.is_empty() && findings.mistakes.is_empty());
    let text = findings.unexplained.case.unwrap();
    assert!(text.contains("forward: -127"), "{text}");
    assert_eq!(crate::harness::judge(&text), "passed");
    assert_eq!(declared::verdict(&port.runner(), &text).word(), "failed");
}

#[test]
fn a_declared_cvar_that_is_hard_coded_is_told() {
    let port = Plants::read("quake3").port::<&str>(&[]);
    port.edit("int(cvars[\"g_gravity\"])", "800");
    let findings = port.runner().diagnose().unwrap();
    assert_eq!(findings.ignored_cvars, ["g_gravity"]);
    assert!(findings.constants.is_empty() && !findings.is_clean());
}

#[test]
#[ignore = "diagnoses every planted port, which takes minutes"]
fn every_constant_is_measured_and_nine_in_ten_mistakes_are_named() {
    let mut score = Score::default();
    for engine in ["quake3", "goldsrc"] {
        for set in ["", "-more", "-blind"] {
            let plants = Plants::read(&format!("{engine}{set}"));
            plants.score(&plants.ports, &mut score);
        }
    }
    assert!(score.ports >= 40);
    score.check();
}
