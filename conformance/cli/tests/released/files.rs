//! Today's binary on the release's files. The counts are those of the release.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::project::{Project, Ran};
use crate::{contents, release};

/// Runs `conform` in a copy of the stored files, none of which it may change.
fn conform(arguments: &str) -> Ran {
    let (project, stored) = (Project::new(), contents(&release().join("files")));
    for (name, bytes) in &stored {
        project.write(name, bytes);
    }
    #[cfg(unix)]
    if arguments.contains("library.so") {
        crate::compile_library(&project.path(""));
    }
    let ran = project.run(&format!("conform {arguments}"));
    let mut after = contents(&project.path(""));
    for (name, bytes) in stored {
        assert!(after.remove(&name) == Some(bytes), "{name} has changed");
    }
    after.retain(|name, _| name != "library.so" && !name.starts_with("failing/"));
    assert!(after.is_empty(), "new files: {:?}", after.keys());
    ran
}

#[test]
fn authored_cases_pass_with_their_scripts_and_snapshots() {
    let ran = conform("authored");
    ran.exits(0).ends_with("11 passed, 0 failed");
}

#[test]
fn recorded_and_imported_cases_pass() {
    conform("recorded imported")
        .exits(0)
        .prints("88 of 176 ticks")
        .ends_with("8 passed, 0 failed");
}

#[test]
fn scripts_work_from_the_command_line() {
    let ran = conform("recorded --mod scripts/scoring.rhai");
    ran.exits(0).ends_with("7 passed, 0 failed");
    let ran = conform("recorded --variant scripts/cpm.rhai");
    ran.exits(0).ends_with("1 passed, 0 failed, 6 skipped");
}

#[test]
#[cfg(unix)]
fn the_c_library_plays_and_takes_a_mod() {
    for option in ["", "--resync"] {
        let cases = "recorded authored/low-ceiling.yaml";
        let ran = conform(&format!("{cases} --variant library.so {option}"));
        ran.exits(0).ends_with("4 passed, 0 failed, 4 skipped");
    }
}

#[test]
fn the_adapter_plays() {
    for options in ["", "--resync --tolerance 0.01"] {
        let ran = conform(&format!(
            "recorded --adapter 'python3 port/port.py' {options}"
        ));
        ran.exits(0).ends_with("3 passed, 0 failed, 4 skipped");
    }
}

#[test]
fn the_baseline_accepts_its_known_failures() {
    let heavy = "recorded vq3/movement/jump --variant vq3 --set g_gravity=700";
    conform(heavy).exits(1);
    conform(&format!("{heavy} --baseline known.txt"))
        .exits(0)
        .ends_with("2 passed, 3 failed, 3 skipped");
}

/// The path and type of each value in a report, and the words that a program would match on.
fn shape(path: &str, value: &Value) -> BTreeSet<String> {
    let is_fixed_word = [".status", ".kind", ".baseline", ".version"]
        .iter()
        .any(|key| path.ends_with(key));
    let kind = match value {
        Value::Object(members) => {
            let inner = |(key, value)| shape(&format!("{path}.{key}"), value);
            return members.iter().flat_map(inner).collect();
        }
        Value::Array(items) => {
            let inner = items
                .iter()
                .flat_map(|item| shape(&format!("{path}[]"), item));
            return inner.chain([format!("{path}: array")]).collect();
        }
        _ if is_fixed_word => &value.to_string(),
        Value::Null => "null",
        Value::Bool(_) => "bool",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    [format!("{path}: {kind}")].into()
}

#[test]
fn a_json_report_has_all_that_it_had() {
    let variant = "recorded --variant failing/truncates.rhai --baseline known.txt";
    for (report, arguments) in [("failing", "failing"), ("variant", variant)] {
        let stored = release().join(format!("files/reports/{report}.json"));
        let stored = std::fs::read_to_string(stored).unwrap();
        let ran = conform(&format!("{arguments} --format json"));
        let [then, now] = [&stored, &ran.exits(1).stdout]
            .map(|text| shape("", &serde_json::from_str(text).unwrap()));
        let lost = Vec::from_iter(then.difference(&now));
        assert!(lost.is_empty(), "{report}.json had {lost:#?}");
    }
}
