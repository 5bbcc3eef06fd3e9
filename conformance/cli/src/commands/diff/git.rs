//! The files of a git revision. git runs without a shell, and the repository is left as it is.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use strafekit_conformance::{Error, Result};

/// A revision of the repository that holds the current folder.
pub(super) struct Revision {
    /// The top folder of the working tree.
    pub top: PathBuf,
    /// Its hash, so that git never sees the user's text again.
    hash: String,
}

impl Revision {
    pub fn find(name: &str) -> Result<Self> {
        if name.starts_with('-') {
            return Err(Error::new("a revision does not start with `-`"));
        }
        let top = line(git(Path::new(".")).args(["rev-parse", "--show-toplevel"]))?;
        let mut verify = git(Path::new("."));
        verify.args(["rev-parse", "--verify", "--quiet", "--end-of-options"]);
        let hash = line(verify.arg(format!("{name}^{{commit}}"))).ok();
        let hash = hash.filter(|hash| hash.chars().all(|digit| digit.is_ascii_hexdigit()));
        Ok(Self {
            top: top.into(),
            hash: hash.ok_or_else(|| Error::new("git knows no such revision"))?,
        })
    }

    /// Writes those of its files that the working tree has changed or lost, and returns the folder
    /// below `scratch` that holds them. The rest of a repository may be gigabytes.
    pub fn write_changed(&self, scratch: &Path) -> Result<PathBuf> {
        let [files, index, list] = ["files", "index", "list"].map(|name| scratch.join(name));
        fs::create_dir(&files)?;
        let mut changed = git(&self.top);
        changed.args(["diff-index", "--name-only", "-z", "--diff-filter=DMT"]);
        fs::write(&list, run(changed.args([&self.hash, "--"]))?)?;

        let with_own_index = || {
            let mut command = git(&self.top);
            command.env("GIT_INDEX_FILE", &index);
            command.args(["-c", "core.splitIndex=false"]);
            command
        };
        run(with_own_index().args(["read-tree", &self.hash]))?;
        let mut write = with_own_index();
        write.arg("--work-tree").arg(&files);
        write.args(["checkout-index", "-z", "--stdin"]);
        run(write.stdin(File::open(list)?))?;
        Ok(files)
    }
}

fn git(folder: &Path) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder).stdin(Stdio::null());
    command
}

/// Runs git, and returns what it printed.
fn run(command: &mut Command) -> Result<Vec<u8>> {
    let ran = command.output();
    let ran = ran.map_err(|error| Error::new(format!("git cannot be started: {error}")))?;
    let complaint = String::from_utf8_lossy(&ran.stderr);
    match ran.status.success() {
        true => Ok(ran.stdout),
        false => Err(Error::new(format!("git says: {}", complaint.trim()))),
    }
}

fn line(command: &mut Command) -> Result<String> {
    let printed = String::from_utf8(run(command)?).map_err(Error::new)?;
    Ok(printed.trim_end_matches(['\r', '\n']).to_owned())
}
