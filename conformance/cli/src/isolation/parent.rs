//! The children, as their parent sees them.

use std::ffi::OsStr;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde::de::DeserializeOwned;
use strafekit_conformance::{
    Error, Lifetime, Options, Place, Result, Silence, Suite, Supervised, Warnings,
};

use super::protocol::{CHILD_FLAG, MARK, Reply, Request};
use crate::{Host, Output, output};

/// The longest line that is read in one piece, in bytes.
const LINE_BYTES: u64 = 64 << 20;
/// How much of what a child's libraries print is passed on, in bytes.
const PRINTED_BYTES: usize = 16 << 20;
/// How long a child may take to end. A profiler that follows it needs time to report.
const GRACE: Duration = Duration::from_secs(20);
/// How long one call into a library may take, unless an option or the variable says.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);
const TIMEOUT_VARIABLE: &str = "STRAFEKIT_LIBRARY_TIMEOUT";

pub(super) fn parse_timeout(seconds: &OsStr) -> Option<Duration> {
    let timeout = Duration::try_from_secs_f64(seconds.to_str()?.trim().parse().ok()?);
    timeout.ok().filter(|timeout| !timeout.is_zero())
}

/// Copies of this program, started as they are needed. One that fails is not used again.
pub(super) struct Children {
    /// Its observer is told of the files that the children read.
    suite: Suite,
    warnings: Warnings,
    timeout: Option<Duration>,
    idle: Mutex<Vec<Child>>,
}

struct Child {
    process: Supervised,
    /// The bytes that its libraries have printed.
    printed: usize,
}

impl Children {
    pub fn new(host: &Host, options: &Options) -> Self {
        Self {
            suite: host.suite.clone(),
            warnings: host.warnings.clone(),
            timeout: options.timeout,
            idle: Mutex::default(),
        }
    }

    /// Refuses a library that cannot be loaded, whatever it does in the attempt. A file that is
    /// missing is left for the runner to report.
    pub fn try_loading(&self, library: &Place) -> Result<()> {
        let watched = library.clone().observed_like(self.suite.root());
        let Some(path) = library.disk_path().filter(|_| watched.exists()) else {
            return Ok(());
        };
        let request = Request::Load(path.into());
        self.ask_one(
            &mut self.spawn()?,
            &request,
            library,
            &mut Output::default(),
        )?
    }

    /// The answer to a request. If the child gives none it is ended, and `library` is blamed.
    pub fn ask<T: DeserializeOwned>(
        &self,
        request: &Request,
        library: &Place,
        out: &mut Output,
    ) -> Result<T> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let mut child = waiting.map_or_else(|| self.spawn(), Ok)?;
        let answer = self.ask_one(&mut child, request, library, out)?;
        idle().push(child);
        answer
    }

    /// Ends those that wait, so that the next request goes to a new one.
    pub fn forget(&mut self) {
        self.idle = Mutex::default();
    }

    fn spawn(&self) -> Result<Child> {
        let wrong = || Error::new("expected a number of seconds above 0").in_file(TIMEOUT_VARIABLE);
        let timeout = match (self.timeout, std::env::var_os(TIMEOUT_VARIABLE)) {
            (Some(chosen), _) => chosen,
            (None, Some(seconds)) => parse_timeout(&seconds).ok_or_else(wrong)?,
            (None, None) => DEFAULT_TIMEOUT,
        };
        let spawned = std::env::current_exe().and_then(|program| {
            let mut command = Command::new(program);
            command.args([CHILD_FLAG, &timeout.as_secs_f64().to_string()]);
            Supervised::spawn(command, Lifetime::Own, LINE_BYTES)
        });
        let failed = |error| Error::new(format!("cannot start a process for a library: {error}"));
        Ok(Child {
            process: spawned.map_err(failed)?,
            printed: 0,
        })
    }

    /// The outer error is the child's own failure, and the inner one is its answer.
    fn ask_one<T: DeserializeOwned>(
        &self,
        child: &mut Child,
        request: &Request,
        library: &Place,
        out: &mut Output,
    ) -> Result<Result<T>> {
        let blame = |what: String| match request {
            Request::Load(_) => Error::new(format!("library {library}: {what} while loading")),
            _ => strafekit_core::Error::Ruleset(format!("library {library}: {what}")).into(),
        };
        let garbled = |error| blame(format!("its results make no sense: {error}"));
        child
            .process
            .send(&serde_json::to_string(request).map_err(Error::new)?);
        loop {
            let line = child
                .process
                .receive(None)
                .map_err(|why| blame(describe(why)))?;
            let Some(json) = line.strip_prefix(MARK.as_bytes()) else {
                child.pass_on(&line);
                continue;
            };
            match serde_json::from_slice(json).map_err(garbled)? {
                Reply::Print(text) => out.print(text),
                Reply::Warning(warning) => self.warnings.push(warning),
                Reply::Read(path) => {
                    _ = Place::on_disk(path)
                        .observed_like(self.suite.root())
                        .exists()
                }
                Reply::Hung(seconds) => {
                    return Err(blame(format!("hung, and was stopped after {seconds} s")));
                }
                Reply::Answer(answer) => {
                    return Ok(answer.and_then(|it| serde_json::from_value(it).map_err(garbled)));
                }
            }
        }
    }
}

impl Drop for Children {
    fn drop(&mut self) {
        let idle = self.idle.get_mut().unwrap_or_else(PoisonError::into_inner);
        idle.iter_mut()
            .for_each(|child| child.process.dismiss(GRACE));
    }
}

impl Child {
    /// What a library prints goes to stderr.
    fn pass_on(&mut self, line: &[u8]) {
        if line == b"\n" || self.printed > PRINTED_BYTES {
            return;
        }
        self.printed += line.len();
        match self.printed {
            ..=PRINTED_BYTES => output::remark(String::from_utf8_lossy(line.trim_ascii_end())),
            _ => output::warning("a library prints too much; the rest is dropped"),
        }
    }
}

fn describe(silence: Silence) -> String {
    match silence {
        // Windows reports a crash as a code with the highest bit set.
        Silence::Ended(status) if let Some(code @ 0..) = status.code() => {
            format!("called exit({code})")
        }
        Silence::Ended(status) => format!("crashed with {status}"),
        _ => "closed the standard output of its process".to_owned(),
    }
}
