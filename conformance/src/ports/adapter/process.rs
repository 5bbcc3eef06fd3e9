//! The port's process: starting it, and asking it something.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};

use super::reply::{Reply, excerpt};
use crate::ports::{Lifetime, Silence, Supervised};
use crate::source::{Error, Result, limits};

/// How long a port may take to end by itself once its input has closed.
const GRACE: Duration = Duration::from_secs(1);

/// A running port. Dropping it kills the port and whatever that started.
pub(super) struct Process {
    child: Supervised,
    asked: u64,
}

impl Process {
    pub fn start(words: &[String]) -> Result<Self> {
        let empty = || Error::new("the command is empty");
        let (program, arguments) = words.split_first().ok_or_else(empty)?;
        // Windows finds only `.exe` by itself, and `npx` and its like are `.cmd`.
        let mut command = Command::new(which::which(program).unwrap_or(program.into()));
        command.args(arguments);
        let child = Supervised::spawn(command, Lifetime::Launcher, limits::LINE_BYTES);
        let child = child.map_err(|why| Error::new(format!("cannot start `{program}`: {why}")))?;
        Ok(Self { child, asked: 0 })
    }

    /// Sends a request and waits for its reply, passing over whatever else is printed.
    pub fn ask(&mut self, request: &Json, timeout: Duration) -> Result<Reply> {
        self.asked += 1;
        let mut numbered = json!({ "id": self.asked });
        for (key, value) in request.as_object().into_iter().flatten() {
            numbered[key] = value.clone();
        }
        self.child.send(&in_ascii(&numbered));

        let deadline = Instant::now().checked_add(timeout);
        let mut passed_over = Vec::new();
        let silence = loop {
            match self.child.receive(deadline) {
                Ok(line) if line.len() as u64 > limits::LINE_BYTES => {
                    let limit =
                        Error::limit("line length", format!("{} MB", limits::LINE_BYTES >> 20));
                    return Err(Error::new(format!("the port printed a line {limit}")));
                }
                Ok(line) => match Reply::find(&line)? {
                    Some(reply) if reply.id == self.asked => return Ok(reply),
                    _ if line.trim_ascii().is_empty() => {}
                    _ => passed_over = line,
                },
                Err(silence) => break silence,
            }
        };
        let seconds = timeout.as_secs_f32();
        let mut message = match silence {
            Silence::TimedOut => format!(
                "timed out: the port gave no reply in {seconds} s (does it flush its output?)"
            ),
            Silence::Ended(status) => format!("the port ended without a reply ({status})"),
            Silence::Closed => "the port closed its output without a reply".to_owned(),
        };
        if !passed_over.is_empty() {
            let (id, line) = (self.asked, excerpt(&passed_over));
            message += &format!("; its last line was no reply to request {id}: {line}");
        }
        Err(Error::new(message))
    }

    pub fn dismiss(mut self) {
        self.child.dismiss(GRACE);
    }
}

/// JSON that reads the same in UTF-8 and in the code page that a port on Windows may assume.
fn in_ascii(json: &Json) -> String {
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(ascii @ ..=0x7F) => char::from(ascii).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    let text = json.to_string();
    if text.is_ascii() {
        text
    } else {
        text.encode_utf16().map(escaped).collect()
    }
}

/// Splits a command as a shell does. On Windows a backslash belongs to a path, and escapes nothing.
pub(super) fn split(command: &str, windows: bool) -> Result<Vec<String>> {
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
