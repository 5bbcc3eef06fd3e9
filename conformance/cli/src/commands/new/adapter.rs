//! `new adapter`.

use clap::{Args, ValueEnum};
use strafekit_conformance::{Error, Result};

use super::language::Language;
use super::{Name, write_all};
use crate::Host;

#[derive(Args)]
pub(super) struct NewAdapter {
    /// The port's name, or a path that ends in it
    #[arg(value_parser = Name::parse)]
    name: Name,
    /// The ruleset that it is a port of
    #[arg(long, value_enum, default_value_t = Starter::Vq3, ignore_case = true)]
    ruleset: Starter,
    /// The language that it is written in
    #[arg(long, value_enum, default_value_t = Language::Python, ignore_case = true)]
    language: Language,
}

#[derive(Clone, Copy, ValueEnum)]
enum Starter {
    /// Quake 3, on a level floor
    Vq3,
    /// Counter-Strike 1.6, among boxes, in Python only
    GoldsrcKz,
}

impl NewAdapter {
    pub fn run(&self, host: &mut Host) -> Result<()> {
        let sources = self.language.sources();
        let physics = match (self.ruleset, self.language) {
            (Starter::Vq3, _) => sources.quake3,
            (Starter::GoldsrcKz, Language::Python) => include_str!("python/goldsrc.py"),
            (Starter::GoldsrcKz, _) => {
                return Err(Error::new(
                    "only Python has a goldsrc-kz starter: leave out --language to get it, or \
                     leave out --ruleset to get a protocol file that serves any ruleset",
                ));
            }
        };
        let path = self.name.file(sources.extension);
        let protocol = path.with_file_name(sources.protocol_file);
        if path == protocol {
            return Err(Error::new(format!(
                "the protocol goes in {}, so give the port another name",
                sources.protocol_file
            )));
        }
        let mut files = vec![(path.clone(), physics.to_owned())];
        let is_shared = protocol.exists();
        if !is_shared {
            files.push((protocol.clone(), sources.protocol.to_owned()));
        }
        write_all(host, &files)?;
        if is_shared {
            host.out.line(format!("kept {}", protocol.display()));
        }
        let commands = self.language.commands(&path, &protocol);
        let conform = format!(
            "{} conform --adapter \"{}\"",
            host.program, commands.adapter
        );
        let steps = commands.build.into_iter().chain([conform]);
        for (order, command) in ["next", "then"].into_iter().zip(steps) {
            host.out.line(format!("{order}: {command}"));
        }
        host.out
            .line("with your own movement in it, begin with `diagnose` in place of `conform`");
        if self.language == Language::Gdscript {
            host.out
                .line("for Godot 4, type `godot --headless` in place of `godot3-server`");
        }
        Ok(())
    }
}
