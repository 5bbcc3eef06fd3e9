//! `new adapter --language`: each port, built and started as the printed commands say.

use std::process::Command;
use std::sync::LazyLock;

use crate::project::{Project, Ran, words};

/// A space and a folder, which the printed commands must get right.
const NAME: &str = "'ports/my port'";

const SHELL: [&str; 2] = match cfg!(windows) {
    true => ["powershell", "-Command"],
    false => ["sh", "-c"],
};

/// A port that is ready to run.
struct Port {
    project: Project,
    adapter: String,
}

impl Port {
    fn new(language: &str) -> Self {
        let project = Project::new();
        let ran = project.run(&format!("new adapter {NAME} --language {language}"));
        let lines = ran.exits(0).stdout.lines();
        let steps = lines.filter(|line| line.starts_with("next: ") || line.starts_with("then: "));
        let mut commands = Vec::from_iter(steps.map(|line| &line["next: ".len()..]));
        let (_, adapter) = commands.pop().unwrap().split_once("--adapter ").unwrap();
        for build in commands {
            let [shell, flag] = SHELL;
            let mut compiler = Command::new(shell);
            compiler.args([flag, build]).current_dir(project.path(""));
            Ran::of(&mut compiler, "").exits(0);
        }
        let adapter = adapter.trim_matches('"').to_owned();
        Self { project, adapter }
    }

    fn run(&self, line: &str) -> Ran {
        let mut command = self.project.command(&words(line));
        command.args(["--adapter", &self.adapter, "--timeout", "60"]);
        // A number must not be written with this language's decimal comma.
        Ran::of(command.env("LANG", "de_DE.UTF-8"), "")
    }

    /// Each case that passes, and on how many columns. None may fail.
    fn passes(&self) -> String {
        let ran = self.run("conform --baseline passes.txt --write-baseline");
        ran.exits(0).prints(" passed, 0 failed");
        self.project.read("passes.txt")
    }
}

fn assert_is_as_exact_as_python(language: &str) {
    static PYTHON_PASSES: LazyLock<String> = LazyLock::new(|| Port::new("python").passes());
    assert!(PYTHON_PASSES.matches(": passes").count() >= 50);

    let mut port = Port::new(language);
    assert_eq!(port.passes(), *PYTHON_PASSES);
    port.run("fuzz --seed 1 --scenarios 300").exits(0);

    if !port.adapter.starts_with("tcp:") {
        port.adapter.insert_str(0, "tcp:0 ");
    }
    let ran = port.run("conform vq3/movement/held-jump vq3/movement/stop --resync");
    ran.exits(0).ends_with("2 passed, 0 failed");
}

#[test]
#[ignore = "needs Node"]
fn the_javascript_port_is_as_exact_as_the_python_one() {
    assert_is_as_exact_as_python("javascript");
}

#[test]
#[ignore = "needs Mono's mcs and mono"]
fn the_csharp_port_is_as_exact_as_the_python_one() {
    assert_is_as_exact_as_python("csharp");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_cpp_port_is_as_exact_as_the_python_one() {
    assert_is_as_exact_as_python("cpp");
}

#[test]
#[ignore = "needs godot3-server"]
fn the_gdscript_port_is_as_exact_as_the_python_one() {
    assert_is_as_exact_as_python("gdscript");
}

#[test]
fn a_language_is_known_by_its_usual_spellings() {
    for (spellings, files) in [
        ("python py", ["port.py", "strafekit_adapter.py"]),
        ("JavaScript js node", ["port.mjs", "strafekit_adapter.mjs"]),
        ("csharp C# cs", ["StrafekitAdapter.cs", "port.cs"]),
        ("cpp C++", ["port.cpp", "strafekit_adapter.hpp"]),
        ("GDScript godot gd", ["port.gd", "strafekit_adapter.gd"]),
    ] {
        for spelling in spellings.split(' ') {
            let project = Project::new();
            let ran = project.run(&format!("new adapter port --language {spelling}"));
            ran.exits(0);
            assert_eq!(project.list(""), files);
        }
    }
}

#[test]
fn only_python_has_the_goldsrc_starter() {
    let project = Project::new();
    let ran = project.run("new adapter port --ruleset goldsrc-kz --language js");
    ran.exits(2).complains("only Python has");
    assert!(project.list("").is_empty());
    let ran = project.run("new adapter port --ruleset goldsrc-kz --language python");
    ran.exits(0).prints("wrote port.py");
}
