//! A user's folder, and the binary run in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// The top folder of the checkout.
pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// An empty folder that is removed afterwards.
pub struct Project(TempDir);

/// What a command printed, and its exit status.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Project {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Replaces text that must be there.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = self.read(name);
        assert!(text.contains(old), "no `{old}` in {name}:\n{text}");
        self.write(name, text.replacen(old, new, 1))
    }

    /// Copies a shipped case and its recording here, such as `vq3/movement/jump`.
    pub fn copy_recording(&self, name: &str) -> &Self {
        for extension in ["yaml", "csv"] {
            let from = checkout().join(format!("conformance/recordings/{name}.{extension}"));
            fs::copy(&from, self.0.path().join(from.file_name().unwrap())).unwrap();
        }
        self
    }

    /// The names in a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// The binary, ready to run here as on a user's machine, which is not CI.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_strafekit"));
        command
            .args(arguments)
            .current_dir(&self.0)
            .env_remove("CI");
        command
    }

    /// Runs the binary with the words of `line` as its arguments.
    pub fn run(&self, line: &str) -> Ran {
        self.answer(line, "")
    }

    /// As [`run`](Self::run), with something typed at it.
    pub fn answer(&self, line: &str, typed: &str) -> Ran {
        Ran::of(&mut self.command(&words(line)), typed)
    }
}

/// A line as a shell splits it, where either quote keeps words together.
pub fn words(line: &str) -> Vec<&str> {
    let parts = line.split(['\'', '"']).enumerate();
    let split = parts.flat_map(|(index, part)| match index % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    });
    split.collect()
}

impl Ran {
    pub fn of(command: &mut Command, typed: &str) -> Self {
        let piped = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        // A command that asks nothing may be gone already.
        _ = child.stdin.take().unwrap().write_all(typed.as_bytes());
        let output = child.wait_with_output().unwrap();
        Self {
            status: output.status.code().expect("killed by a signal"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(&self, status: i32) -> &Self {
        assert_eq!(self.status, status, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Standard output holds this.
    #[track_caller]
    pub fn prints(&self, text: &str) -> &Self {
        assert!(
            self.stdout.contains(text),
            "no `{text}` in:\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }

    /// Standard error holds this.
    #[track_caller]
    pub fn complains(&self, text: &str) -> &Self {
        assert!(
            self.stderr.contains(text),
            "no `{text}` in:\n{}\n{}",
            self.stderr,
            self.stdout
        );
        self
    }

    /// Standard output ends with this line.
    #[track_caller]
    pub fn ends_with(&self, line: &str) -> &Self {
        assert_eq!(
            self.stdout.lines().last(),
            Some(line),
            "\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }
}
