//! `new mod`.

use askama::Template;
use clap::Args;
use strafekit_conformance::{Result, script_definitions};

use super::schema::with_schema;
use super::{Name, write_all, write_snapshots};
use crate::Host;
use crate::options::quoted;

/// Editors look for definitions in files that end like this.
const DEFINITIONS: &str = "strafekit.d.rhai";

#[derive(Args)]
pub(super) struct NewMod {
    /// The mod's name, or a path that ends in it
    #[arg(value_parser = Name::parse)]
    name: Name,
}

impl NewMod {
    pub fn run(&self, host: &mut Host) -> Result<()> {
        let (word, program) = (&self.name.word, host.program);
        let stem = &identifier(word);
        let script = ScriptText { program, stem }.to_string();

        let case = CaseText { word, stem }.to_string();
        let case_path = self.name.file("yaml");
        let mut files = vec![(self.name.file("rhai"), script)];
        files.extend(with_schema(&case_path, &case));
        let definitions = self.name.folder.join(DEFINITIONS);
        if definitions.symlink_metadata().is_err() {
            files.push((definitions, script_definitions()));
        }
        write_all(host, &files)?;
        write_snapshots(host, &case_path)?;
        let path = quoted(&case_path.display().to_string());
        host.out
            .line(format!("next: {program} conform {path} --watch"));
        Ok(())
    }
}

/// A mod's name as the start of a name in a script.
fn identifier(word: &str) -> String {
    let plain = |letter: char| match letter.is_ascii_alphanumeric() {
        true => letter.to_ascii_lowercase(),
        false => '_',
    };
    let word: String = word.chars().map(plain).collect();
    match word.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        true => word,
        false => format!("mod_{word}"),
    }
}

#[derive(Template)]
#[template(path = "mod.rhai.txt")]
struct ScriptText<'a> {
    program: &'a str,
    stem: &'a str,
}

#[derive(Template)]
#[template(path = "mod.yaml", escape = "none")]
struct CaseText<'a> {
    word: &'a str,
    stem: &'a str,
}
