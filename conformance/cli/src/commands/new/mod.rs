//! `new`: write a working starting point.

mod adapter;
mod case;
mod language;
mod schema;
mod script;
mod variant;

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use strafekit_conformance::{Error, Existing, Result, Snapshots, Verdict, write_whole};

use crate::options::Changes;
use crate::{Host, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ new case high-jump
  $ new adapter my-port
  $ new adapter my-port --language csharp
  $ new adapter kz-port --ruleset goldsrc-kz
  $ new variant my-rules
  $ new mod double-jump")]
pub struct New {
    #[command(subcommand)]
    what: What,
}

#[derive(Subcommand)]
enum What {
    /// A Rhai mod, with a case and its snapshots
    Mod(script::NewMod),
    /// A small case, with its snapshot
    Case(case::NewCase),
    /// A small port in Python, JavaScript, C#, C++ or GDScript, to put your own behind
    Adapter(adapter::NewAdapter),
    /// A Rust crate that builds a ruleset as a library
    Variant(variant::NewVariant),
}

impl New {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        match &self.what {
            What::Mod(what) => what.run(host),
            What::Case(what) => what.run(host),
            What::Adapter(what) => what.run(host),
            What::Variant(what) => what.run(host),
        }?;
        Ok(Status::Success)
    }
}

/// The name of something new, and the folder that it goes in.
#[derive(Clone)]
struct Name {
    folder: PathBuf,
    word: String,
}

impl Name {
    /// Reads `NAME` or `FOLDER/NAME`, with or without an extension that `new` would add.
    fn parse(text: &str) -> Result<Self, &'static str> {
        let path = PathBuf::from(text.replace('\\', "/"));
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let extensions = [".yaml", ".rhai", ".py"].iter();
        let word = extensions.fold(&*file, |word, end| word.strip_suffix(end).unwrap_or(word));
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_ ".contains(letter);
        if !word.starts_with(char::is_alphanumeric) || !word.chars().all(is_plain) {
            return Err(
                "a name has letters, digits, `-` and `_`, and starts with a letter or digit",
            );
        }
        let folder = path.parent().map(Path::to_owned).unwrap_or_default();
        let word = word.to_owned();
        Ok(Self { folder, word })
    }

    /// The file of this name with that extension.
    fn file(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", self.word))
    }
}

/// Writes files, or none of them if one is there already.
fn write_all(host: &mut Host, files: &[(PathBuf, String)]) -> Result<()> {
    if let Some((path, _)) = files
        .iter()
        .find(|(path, _)| path.symlink_metadata().is_ok())
    {
        return Err(Error::new("exists already, so nothing was written").in_file(path.display()));
    }
    for (path, text) in files {
        write_whole(path, text.as_bytes(), Existing::Keep)?;
        host.out.line(format!("wrote {}", path.display()));
    }
    Ok(())
}

/// Runs a case that has just been written, and writes its snapshots.
fn write_snapshots(host: &mut Host, case: &Path) -> Result<()> {
    let runner = Changes::default().runner(host)?;
    let mut selection = host.suite.select(&[case.display().to_string()])?;
    if let Some((_, error)) = selection.unreadable.pop() {
        return Err(error);
    }
    for job in &selection.jobs {
        match runner.judge(job, Snapshots::Create).verdict {
            Verdict::Broken(error) => return Err(error),
            Verdict::Failed(failures) => return Err(Error::new(&failures[0])),
            _ => host.out.line(format!("wrote {}", job.snapshot())),
        }
    }
    Ok(())
}
