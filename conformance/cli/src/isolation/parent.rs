//! A child, as its parent sees it.

use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use strafekit_conformance::{Error, Result};

use super::wire::{CHILD_FLAG, MARK, Reply, Request};
use crate::{Output, output};

/// How often a silent child is checked for life. Its pipe alone does not tell, since a process
/// that its library has started may hold that open.
const GLANCE: Duration = Duration::from_millis(250);
/// The longest line that is read in one piece, in bytes.
const LINE_BYTES: u64 = 64 << 20;
/// How much of what a child's libraries print is passed on, in bytes.
const CHATTER_BYTES: usize = 16 << 20;
/// How many replies may wait before the child has to.
const BACKLOG: usize = 256;

/// How long one call into a library may take, unless an option or the variable says.
const USUAL_PATIENCE: Duration = Duration::from_secs(5);
const PATIENCE_VARIABLE: &str = "STRAFEKIT_LIBRARY_TIMEOUT";

static CHOSEN_PATIENCE: OnceLock<Duration> = OnceLock::new();

/// Says how long one call into a library may take.
pub(crate) fn set_patience(patience: Duration) {
    _ = CHOSEN_PATIENCE.set(patience);
}

pub(super) fn patience_in(seconds: &OsStr) -> Option<Duration> {
    let patience = Duration::try_from_secs_f64(seconds.to_str()?.trim().parse().ok()?);
    patience.ok().filter(|patience| !patience.is_zero())
}

fn patience() -> Result<Duration> {
    let slip = || Error::new("expected a number of seconds above 0").in_file(PATIENCE_VARIABLE);
    match (CHOSEN_PATIENCE.get(), std::env::var_os(PATIENCE_VARIABLE)) {
        (Some(&chosen), _) => Ok(chosen),
        (None, Some(seconds)) => patience_in(&seconds).ok_or_else(slip),
        (None, None) => Ok(USUAL_PATIENCE),
    }
}

/// A copy of this program. It ends when this is dropped, or when this process dies.
pub(super) struct Child {
    process: process::Child,
    replies: Receiver<Reply>,
}

impl Child {
    pub fn spawn() -> Result<Self> {
        let seconds = patience()?.as_secs_f64().to_string();
        let spawn = || {
            let mut command = Command::new(std::env::current_exe()?);
            let command = command.args([CHILD_FLAG, &seconds]).stdin(Stdio::piped());
            command.stdout(Stdio::piped()).spawn()
        };
        let failed = |error| Error::new(format!("cannot start a process for a library: {error}"));
        let mut process = spawn().map_err(failed)?;
        let (sender, replies) = mpsc::sync_channel(BACKLOG);
        let stdout = process.stdout.take();
        thread::spawn(move || stdout.map(|stdout| listen(stdout, &sender)));
        Ok(Self { process, replies })
    }

    pub fn is_alive(&mut self) -> bool {
        matches!(self.process.try_wait(), Ok(None))
    }

    /// The answer to a request. If the child gives none it is ended, and `library` is blamed.
    pub fn ask<T: DeserializeOwned>(
        &mut self,
        request: &Request,
        library: &str,
        out: &mut Output,
    ) -> Result<T> {
        let line = serde_json::to_string(request).map_err(Error::new)? + "\n";
        if let Some(stdin) = &mut self.process.stdin {
            // A child that is gone is noticed below.
            _ = stdin.write_all(line.as_bytes());
        }
        let blame = |what: String| match request {
            Request::Describe(_) => Error::new(format!("library {library}: {what} while loading")),
            _ => Error::new(format!("library {library}: {what}")),
        };
        loop {
            match self.next_reply() {
                Some(Reply::Print(piece)) => out.print(piece),
                Some(Reply::Answer(answer)) => {
                    let unreadable = |error| blame(format!("its results make no sense: {error}"));
                    return serde_json::from_value(answer?).map_err(unreadable);
                }
                Some(Reply::Hung(seconds)) => {
                    self.end_within(Duration::ZERO);
                    return Err(blame(format!("hung, and was stopped after {seconds} s")));
                }
                None => return Err(blame(self.cause_of_death())),
            }
        }
    }

    fn next_reply(&mut self) -> Option<Reply> {
        loop {
            let was_alive = self.is_alive();
            match self.replies.recv_timeout(GLANCE) {
                Err(RecvTimeoutError::Timeout) if was_alive => {}
                reply => return reply.ok(),
            }
        }
    }

    /// A process closes its pipe a moment before it has a status.
    fn cause_of_death(&mut self) -> String {
        let status = self.end_within(Duration::from_secs(2));
        status.map_or_else(
            || "closed the standard output of its process".into(),
            describe,
        )
    }

    /// Its status if it ends by itself in time. Otherwise it is killed.
    fn end_within(&mut self, grace: Duration) -> Option<ExitStatus> {
        let began = Instant::now();
        while self.is_alive() && began.elapsed() < grace {
            thread::sleep(Duration::from_millis(1));
        }
        let status = self.process.try_wait().ok().flatten();
        _ = self.process.kill();
        _ = self.process.wait();
        status
    }
}

impl Drop for Child {
    /// A child ends when its input does. A profiler that follows it then needs time to report.
    fn drop(&mut self) {
        self.process.stdin = None;
        self.end_within(Duration::from_secs(20));
    }
}

fn describe(status: ExitStatus) -> String {
    match status.code() {
        // Windows reports a crash as a code with the highest bit set.
        Some(code @ 0..) => format!("called exit({code})"),
        _ => format!("crashed with {status}"),
    }
}

/// Sorts a child's standard output into replies and what its libraries print, which goes to stderr.
fn listen(stdout: ChildStdout, replies: &SyncSender<Reply>) -> io::Result<()> {
    let (mut stdout, mut line, mut chatter) = (BufReader::new(stdout), Vec::new(), 0);
    while (&mut stdout)
        .take(LINE_BYTES)
        .read_until(b'\n', &mut line)?
        > 0
    {
        if let Some(json) = line.strip_prefix(MARK.as_bytes()) {
            let reply = serde_json::from_slice(json)?;
            replies.send(reply).map_err(io::Error::other)?;
        } else if line != b"\n" && chatter <= CHATTER_BYTES {
            chatter += line.len();
            match chatter {
                ..=CHATTER_BYTES => output::remark(String::from_utf8_lossy(line.trim_ascii_end())),
                _ => output::complain("warning", "a library prints too much; the rest is dropped"),
            }
        }
        line.clear();
    }
    Ok(())
}
