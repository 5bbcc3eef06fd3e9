//! How a port comes to be there: what `--adapter` says to start, and where to listen.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::process::{Channel, Process};
use super::socket::Listener;
use crate::ports::{Lifetime, Supervised};
use crate::source::{Error, Result, limits};

/// Tells a port that is started here which TCP port to connect to.
const TCP_VARIABLE: &str = "STRAFEKIT_TCP_PORT";
/// How many times longer than a reply a person may take to start a port in an editor.
const BY_HAND_FACTOR: u32 = 12;
/// How many times longer than any other reply the first may take. An engine loads before it.
pub(super) const START_UP_FACTOR: u32 = 3;

pub(super) struct Launcher {
    /// The command, if there is one.
    pub words: Vec<String>,
    listener: Option<Listener>,
    /// Takes what the user must be told while waiting.
    print: Option<fn(&str)>,
}

impl Launcher {
    /// Reads `COMMAND`, `tcp:PORT` or `tcp:PORT COMMAND`.
    pub fn new(text: &str, print: Option<fn(&str)>) -> Result<Self> {
        let (listener, command) = match text.trim_start().strip_prefix("tcp:") {
            Some(rest) => {
                let (number, command) = rest.split_once(' ').unwrap_or((rest, ""));
                let wrong = "write `tcp:` and a number up to 65535, as in tcp:7878; the address is always 127.0.0.1";
                let number = number.parse().map_err(|_| Error::new(wrong))?;
                (Some(Listener::bind(number)?), command.trim())
            }
            None => (None, text),
        };
        let words = split(command, cfg!(windows))?;
        Ok(Self {
            words,
            listener,
            print,
        })
    }

    /// `timeout` is that of one reply.
    pub fn start(&self, timeout: Duration) -> Result<Process> {
        let channel = match (&self.listener, self.command()) {
            (None, None) => return Err(Error::new("the command is empty")),
            (None, Some(command)) => {
                let child = Supervised::spawn(command, Lifetime::Launcher, limits::LINE_BYTES);
                Channel::Pipes(child.map_err(|why| self.cannot_start(&why))?)
            }
            (Some(listener), None) => {
                if let Some(print) = self.print {
                    print(&format!(
                        "waiting for a port to connect to 127.0.0.1:{}",
                        listener.number
                    ));
                }
                Channel::Tcp(listener.accept(timeout * BY_HAND_FACTOR, || Ok(()))?, None)
            }
            (Some(listener), Some(mut command)) => {
                command.env(TCP_VARIABLE, listener.number.to_string());
                let mut child =
                    Supervised::spawn_aside(command).map_err(|why| self.cannot_start(&why))?;
                // With status 0 it may be a launcher, which has left the real program running.
                let is_coming = || match child.status().filter(|status| !status.success()) {
                    Some(status) => Err(Error::new(format!(
                        "the port ended without connecting ({status})"
                    ))),
                    None => Ok(()),
                };
                Channel::Tcp(
                    listener.accept(timeout * START_UP_FACTOR, is_coming)?,
                    Some(child),
                )
            }
        };
        Ok(Process::new(channel))
    }

    fn command(&self) -> Option<Command> {
        let (program, arguments) = self.words.split_first()?;
        // Windows finds only `.exe` by itself, and `npx` and its like are `.cmd`.
        let mut command = Command::new(which::which(program).unwrap_or(program.into()));
        command.args(arguments);
        Some(command)
    }

    fn cannot_start(&self, why: &std::io::Error) -> Error {
        Error::new(format!("cannot start `{}`: {why}", self.words[0]))
    }
}

/// Splits a command as a shell does. On Windows a backslash belongs to a path, and escapes nothing.
fn split(command: &str, windows: bool) -> Result<Vec<String>> {
    /// Stands in for a backslash meanwhile. No command line can hold it.
    const STAND_IN: &str = "\0";
    if command.contains(['/', '\\']) && Path::new(command).is_file() {
        return Ok(vec![command.to_owned()]);
    }
    let hidden = command.replace('\\', if windows { STAND_IN } else { "\\" });
    let words = shell_words::split(&hidden).map_err(Error::new)?;
    Ok(words
        .iter()
        .map(|word| word.replace(STAND_IN, "\\"))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_backslash_escapes_a_space_except_on_windows() {
        assert_eq!(
            split(r#"py my\ port.py "a b""#, false).unwrap(),
            ["py", "my port.py", "a b"]
        );
        let words = split(r#""C:\My Game\port.exe" --path ..\game\"#, true).unwrap();
        assert_eq!(words, [r"C:\My Game\port.exe", "--path", r"..\game\"]);
        assert!(split("py 'port.py", false).is_err());
    }
}
