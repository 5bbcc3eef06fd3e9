//! The line to a port: one process at a time, started again after it fails.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde_json::{Value as Json, json};

use super::declaration::{Declaration, PROTOCOL};
use super::process::Process;
use super::reply::{Reply, excerpt};
use crate::{Error, Result};

/// How many times longer than any other reply the first may take. An engine loads before it.
const START_UP_FACTOR: u32 = 3;

pub(super) struct Link {
    command: String,
    patience: Duration,
    line: Mutex<Line>,
}

#[derive(Default)]
struct Line {
    process: Option<Process>,
    /// Why the port could not be started again. It is not tried once more for every case.
    lost: Option<Error>,
    /// Names the state that the port is in. Every request gives it a new one.
    state: u64,
}

/// The requests that lead to one state of a port. A port holds one game and cannot save it, so
/// any other is reached by playing its requests again.
#[derive(Clone, Default)]
pub(super) struct History {
    requests: Vec<Json>,
    state: u64,
}

impl Link {
    pub fn open(command: &str, patience: Duration) -> Result<(Self, Declaration)> {
        let (command, line) = (command.to_owned(), Mutex::default());
        let mut link = Self {
            command,
            patience,
            line,
        };
        let (process, declaration) = link.greet()?;
        link.line = Mutex::new(Line {
            process: Some(process),
            ..Line::default()
        });
        Ok((link, declaration))
    }

    fn greet(&self) -> Result<(Process, Declaration)> {
        let mut process = Process::start(&self.command)?;
        let hello = json!({ "do": "hello", "protocol": PROTOCOL });
        let reply = process.ask(&hello, self.patience * START_UP_FACTOR)?;
        refuse_an_error(&reply)?;
        Ok((process, Declaration::read(reply.body())?))
    }

    /// Asks something of the port in the state that `history` leads to, and adds it to that.
    pub fn ask(&self, history: &mut History, request: Json) -> Result<Reply> {
        let mut line = self.line.lock().unwrap_or_else(PoisonError::into_inner);
        let missed = if line.state == history.state {
            &[][..]
        } else {
            &history.requests
        };
        line.state += 1;
        // After any failure the process is not put back, and so is killed.
        let mut process = line
            .process
            .take()
            .map_or_else(|| self.restart(&mut line), Ok)?;
        for request in missed {
            refuse_an_error(&process.ask(request, self.patience)?)?;
        }
        let reply = process.ask(&request, self.patience)?;
        line.process = Some(process);
        refuse_an_error(&reply)?;
        history.requests.push(request);
        history.state = line.state;
        Ok(reply)
    }

    fn restart(&self, line: &mut Line) -> Result<Process> {
        if let Some(why) = &line.lost {
            return Err(why.clone());
        }
        self.greet().map(|(process, _)| process).map_err(|error| {
            let why = Error::new(format!("the port did not start again: {error}"));
            line.lost.insert(why).clone()
        })
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let line = self.line.get_mut().unwrap_or_else(PoisonError::into_inner);
        if let Some(process) = line.process.take() {
            process.dismiss();
        }
    }
}

fn refuse_an_error(reply: &Reply) -> Result<()> {
    match reply.body().get("error") {
        Some(why) => Err(Error::new(format!(
            "the port says: {}",
            excerpt(why.text()?.as_bytes())
        ))),
        None => Ok(()),
    }
}
