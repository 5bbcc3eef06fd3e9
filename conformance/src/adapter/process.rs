//! The port's process: asking it something, waiting not too long, and making sure that it ends.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};

use super::family::Family;
use super::reply::{Reply, excerpt};
use crate::{Error, Place, Result, limits};

/// How often a silent port is checked for being alive.
const GLANCE: Duration = Duration::from_millis(20);
/// How long a port may take to end by itself once its input or output has closed.
const GRACE: Duration = Duration::from_secs(1);
/// How many lines may wait to be read. Beyond that, the port waits.
const BACKLOG: usize = 16;

/// A running port. Dropping it kills the port and whatever that started.
pub(super) struct Process {
    child: Child,
    family: Family,
    requests: Option<Sender<String>>,
    lines: Receiver<Result<Vec<u8>>>,
    asked: u64,
}

impl Process {
    pub fn start(command_line: &str) -> Result<Self> {
        let words = split(command_line, cfg!(windows))?;
        let (program, arguments) = words
            .split_first()
            .ok_or_else(|| Error::new("the command is empty"))?;
        // Looking at the port's files makes `--watch` follow them.
        for file in words.iter().filter(|word| Path::new(word).is_file()) {
            _ = Place::on_disk(file).exists();
        }
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let family = Family::found(&mut command);
        let refusal = |error| Error::new(format!("cannot start `{program}`: {error}"));
        let mut child = command.spawn().map_err(refusal)?;

        // Either pipe can block for ever, so each has a thread, and the caller keeps the clock.
        let (requests, unsent) = mpsc::channel();
        let (heard, lines) = mpsc::sync_channel(BACKLOG);
        if let (Some(input), Some(output)) = (child.stdin.take(), child.stdout.take()) {
            thread::spawn(move || write_lines(input, unsent));
            thread::spawn(move || read_lines(output, &heard));
        }
        Ok(Self {
            child,
            family,
            requests: Some(requests),
            lines,
            asked: 0,
        })
    }

    /// Sends a request and waits for its reply, passing over whatever else is printed.
    pub fn ask(&mut self, request: &Json, patience: Duration) -> Result<Reply> {
        self.asked += 1;
        let mut numbered = json!({ "id": self.asked });
        for (key, value) in request.as_object().into_iter().flatten() {
            numbered[key] = value.clone();
        }
        if let Some(requests) = &self.requests {
            // If the port has gone, its silence will say so.
            _ = requests.send(format!("{numbered}\n"));
        }
        let began = Instant::now();
        let mut passed_over = Vec::new();
        let trouble = loop {
            match self.lines.recv_timeout(GLANCE) {
                Ok(line) => {
                    let line = line?;
                    match Reply::find(&line)? {
                        Some(reply) if reply.id == self.asked => return Ok(reply),
                        _ if line.trim_ascii().is_empty() => {}
                        _ => passed_over = line,
                    }
                }
                Err(RecvTimeoutError::Disconnected) => break self.ending(),
                Err(RecvTimeoutError::Timeout) if self.has_crashed() => break self.ending(),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if began.elapsed() > patience {
                let seconds = patience.as_secs_f32();
                break format!(
                    "timed out: the port gave no reply in {seconds} s (does it flush its output?)"
                );
            }
        };
        Err(Error::new(match passed_over.is_empty() {
            true => trouble,
            false => format!(
                "{trouble}; its last line was no reply to request {}: {}",
                self.asked,
                excerpt(&passed_over)
            ),
        }))
    }

    /// A launcher that ends well may have left the port itself running, so that is no crash.
    fn has_crashed(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(Some(status)) if !status.success())
    }

    /// Gives the port a moment to end, and says how it did.
    fn ending(&mut self) -> String {
        let began = Instant::now();
        while began.elapsed() < GRACE {
            if let Ok(Some(status)) = self.child.try_wait() {
                return format!("the port ended without a reply ({status})");
            }
            self.lines.try_iter().take(BACKLOG).for_each(drop);
            thread::sleep(GLANCE / 10);
        }
        "the port closed its output without a reply".to_owned()
    }

    /// Closes the port's input, which asks it to end.
    pub fn dismiss(mut self) {
        self.requests = None;
        self.ending();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.family.kill(&mut self.child);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn write_lines(mut input: ChildStdin, lines: Receiver<String>) -> io::Result<()> {
    lines
        .iter()
        .try_for_each(|line| input.write_all(line.as_bytes()))
}

fn read_lines(output: ChildStdout, heard: &SyncSender<Result<Vec<u8>>>) -> Option<()> {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let mut limited = output.by_ref().take(limits::LINE_BYTES + 1);
        match limited.read_until(b'\n', &mut line).ok()? as u64 {
            0 => return None,
            1..=limits::LINE_BYTES => heard.send(Ok(line)).ok()?,
            _ => {
                let most = format!("{} MB", limits::LINE_BYTES >> 20);
                let refusal = format!(
                    "the port printed a line {}",
                    Error::limit("line length", most)
                );
                return heard.send(Err(Error::new(refusal))).ok();
            }
        }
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
