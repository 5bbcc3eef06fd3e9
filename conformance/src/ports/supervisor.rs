//! Child processes that speak in lines: writing to one, waiting not too long for it, and making
//! sure that it ends, together with whatever it has started.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::source::Result;

/// How often a silent child is checked for life. Its pipe does not tell, since a process that it
/// has started may hold that open.
const POLL: Duration = Duration::from_millis(20);
/// How long a child may take to get an exit status, once its output has closed.
const GRACE: Duration = Duration::from_secs(2);
/// How many lines may wait to be read. Beyond that, the child waits.
const BACKLOG: usize = 16;

/// A child process. Dropping it kills the child and whatever that started, and so does the end
/// of this process, however it comes.
pub struct Supervised {
    child: Box<dyn ChildWrapper>,
    /// On Unix, the member of the child's process group that kills the group if this process dies.
    reaper: Option<Child>,
    lifetime: Lifetime,
    input: Option<Sender<String>>,
    lines: Receiver<Vec<u8>>,
}

/// What it means when a child exits with status 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lifetime {
    /// It has ended.
    Own,
    /// It may be a launcher, which has left the real program running.
    Launcher,
}

/// Why a child gave no line.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Silence {
    /// The deadline has passed.
    TimedOut,
    /// It has ended.
    Ended(ExitStatus),
    /// It runs on, with its standard output closed.
    Closed,
}

impl Supervised {
    /// Starts a command. A line of over `line_bytes` comes in pieces, of one byte more than that.
    ///
    /// # Errors
    /// If it cannot be started.
    pub fn spawn(mut command: Command, lifetime: Lifetime, line_bytes: u64) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut child, reaper) = spawn_group(command.into())?;
        // Either pipe can block for ever, so each has a thread, and the caller keeps the clock.
        let (input, unsent) = mpsc::channel::<String>();
        let (read, lines) = mpsc::sync_channel(BACKLOG);
        if let (Some(mut stdin), Some(stdout)) = (child.stdin().take(), child.stdout().take()) {
            thread::spawn(move || {
                unsent
                    .iter()
                    .try_for_each(|it| stdin.write_all(it.as_bytes()))
            });
            thread::spawn(move || read_lines(stdout, line_bytes, &read));
        }
        Ok(Self {
            child,
            reaper,
            lifetime,
            input: Some(input),
            lines,
        })
    }

    /// Starts a command that speaks some other way. All that it prints goes to standard error.
    pub(crate) fn spawn_aside(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::null()).stdout(io::stderr());
        let (child, reaper) = spawn_group(command.into())?;
        Ok(Self {
            child,
            reaper,
            lifetime: Lifetime::Launcher,
            input: None,
            lines: mpsc::channel().1,
        })
    }

    /// Writes a line. If the child has gone, [`receive`](Self::receive) will say so.
    pub fn send(&self, line: &str) {
        _ = self
            .input
            .as_ref()
            .map(|input| input.send(format!("{line}\n")));
    }

    /// The next line that the child prints.
    ///
    /// # Errors
    /// If there will be none, or none before the deadline.
    pub fn receive(&mut self, deadline: Option<Instant>) -> Result<Vec<u8>, Silence> {
        let mut ended = None;
        while deadline.is_none_or(|deadline| Instant::now() < deadline) {
            match (self.lines.recv_timeout(POLL), ended) {
                (Ok(line), _) => return Ok(line),
                (Err(RecvTimeoutError::Disconnected), _) => {
                    return Err(self.wait(GRACE).map_or(Silence::Closed, Silence::Ended));
                }
                // It had ended before this wait began, so its last lines have come through.
                (_, Some(status)) => return Err(Silence::Ended(status)),
                (_, None) => ended = self.status(),
            }
            ended = ended.filter(|status| self.lifetime == Lifetime::Own || !status.success());
        }
        Err(Silence::TimedOut)
    }

    /// Closes the child's input, which asks it to end, and gives it that long to do so.
    pub fn dismiss(&mut self, grace: Duration) {
        self.input = None;
        self.wait(grace);
    }

    /// Of the child alone, and not of its group.
    pub(crate) fn status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok().flatten()
    }

    fn wait(&mut self, grace: Duration) -> Option<ExitStatus> {
        let began = Instant::now();
        while self.status().is_none() && began.elapsed() < grace {
            self.lines.try_iter().take(BACKLOG).for_each(drop);
            thread::sleep(Duration::from_millis(1));
        }
        self.status()
    }
}

impl Drop for Supervised {
    fn drop(&mut self) {
        _ = self.child.start_kill();
        // A child can leave its group.
        _ = self.child.inner_mut().kill();
        _ = self.reaper.as_mut().map(Child::wait);
    }
}

/// The reaper waits on a pipe from this process, which closes even if this process is killed.
#[cfg(unix)]
fn spawn_group(mut command: CommandWrap) -> io::Result<(Box<dyn ChildWrapper>, Option<Child>)> {
    use std::os::unix::process::CommandExt;

    let child = command
        .wrap(process_wrap::std::ProcessGroup::leader())
        .spawn()?;
    let reaper = Command::new("/bin/sh")
        .args(["-c", "read -r line; kill -s KILL 0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(child.id().cast_signed())
        .spawn();
    Ok((child, reaper.ok()))
}

/// Windows ends a job's processes when the last handle to the job closes.
#[cfg(windows)]
fn spawn_group(mut command: CommandWrap) -> io::Result<(Box<dyn ChildWrapper>, Option<Child>)> {
    use process_wrap::std::{JobObject, KillOnDrop};

    Ok((command.wrap(KillOnDrop).wrap(JobObject).spawn()?, None))
}

fn read_lines(stdout: ChildStdout, line_bytes: u64, lines: &SyncSender<Vec<u8>>) -> Option<()> {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let length = stdout
            .by_ref()
            .take(line_bytes + 1)
            .read_until(b'\n', &mut line);
        length.ok().filter(|&length| length > 0)?;
        lines.send(line).ok()?;
    }
}
