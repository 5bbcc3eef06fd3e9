//! A server's `.cfg` file, read as its engine reads it.

mod words;

use std::path::Path;

use strafekit_core::Engine;

use super::engine::{Console, profile};
use crate::source::{Error, Place, Result, limits};
pub(super) use words::Commands;
use words::Words;

/// The commands of a file, with those of each file that it runs in the place of the `exec`.
#[derive(Default)]
pub(crate) struct Config {
    pub commands: Vec<ConfigCommand>,
    /// Each `exec` that the engine would not carry out, or that the file is empty.
    pub warnings: Vec<Error>,
}

/// A command, which sets a cvar if the ruleset has one of its name.
#[derive(Clone)]
pub(crate) struct ConfigCommand {
    pub name: String,
    pub value: Option<String>,
    /// More words follow the value, which the engine drops.
    pub has_spare_words: bool,
    pub file: String,
    pub line: usize,
}

impl ConfigCommand {
    fn new(words: &Words, file: &Place, console: &Console) -> Self {
        let is_setter = |setter: &&str| setter.eq_ignore_ascii_case(words.name);
        let (name, values) = match words.arguments.split_first() {
            Some((&name, values)) if console.setters.iter().any(is_setter) => (name, values),
            _ => (words.name, &*words.arguments),
        };
        let first = values.first();
        Self {
            name: name.to_owned(),
            value: first.map(|&first| match console.joins_words {
                true => values.join(" "),
                false => first.to_owned(),
            }),
            has_spare_words: !console.joins_words && values.len() > 1,
            file: file.to_string(),
            line: words.line,
        }
    }

    /// Gives an error this command's file and line.
    pub fn blame(&self, error: Error) -> Error {
        error.on_line(self.line).in_file(&self.file)
    }
}

impl Config {
    /// The file's folder stands for the game's, in which every `exec` looks.
    pub fn read(file: &Place, engine: Engine) -> Result<Self> {
        let mut reader = Reader {
            console: &profile(engine).console,
            folder: file.folder(),
            execs: 0,
            config: Self::default(),
        };
        reader.read(file, 0)?;
        if reader.execs == 0 && reader.config.commands.is_empty() {
            let warning = Error::new("there is no command in this file").in_file(file);
            reader.config.warnings.push(warning);
        }
        Ok(reader.config)
    }
}

struct Reader {
    console: &'static Console,
    folder: Place,
    execs: usize,
    config: Config,
}

impl Reader {
    /// `depth` is the number of `exec`s that have led to the file.
    fn read(&mut self, file: &Place, depth: usize) -> Result<()> {
        let text = file.text(limits::SCRIPT_BYTES)?;
        for words in Commands::new(&text, self.console.comments) {
            let blame = |error: Error| error.on_line(words.line).in_file(file);
            if words.name.eq_ignore_ascii_case("exec") {
                self.count_exec(depth).map_err(blame)?;
                match self.find(&words.arguments) {
                    Ok(inner) => self.read(&inner, depth + 1)?,
                    Err(why) => {
                        let warning = Error::new(format!("passed over this `exec`: {why}"));
                        self.config.warnings.push(blame(warning));
                    }
                }
            } else if self.config.commands.len() < limits::CONFIG_COMMANDS {
                let command = ConfigCommand::new(&words, file, self.console);
                self.config.commands.push(command);
            } else {
                return Err(blame(Error::limit("commands", limits::CONFIG_COMMANDS)));
            }
        }
        Ok(())
    }

    fn count_exec(&mut self, depth: usize) -> Result<()> {
        self.execs += 1;
        if depth == limits::EXEC_NESTING {
            let limit = Error::limit("`exec` nesting", limits::EXEC_NESTING);
            return Err(Error::new(format!("{limit}; does a file run itself?")));
        }
        match self.execs > limits::EXECS {
            true => Err(Error::limit("`exec`", limits::EXECS)),
            false => Ok(()),
        }
    }

    /// The file that an `exec` runs, or why it runs none.
    fn find(&self, arguments: &[&str]) -> Result<Place, String> {
        let &[name] = arguments else {
            return Err("it takes one file's name".to_owned());
        };
        if name.starts_with(['/', '\\']) || name.contains("..") || name.contains(':') {
            return Err(format!("`{name}` may lead out of the game's folder"));
        }
        let extension = Path::new(name).extension().and_then(|it| it.to_str());
        let file = self
            .folder
            .join(&(self.console.exec_file)(name, extension)?);
        match file.exists() && !file.path().is_dir() {
            true => Ok(file),
            false => Err(format!("there is no file {file}")),
        }
    }
}
