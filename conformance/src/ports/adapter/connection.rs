//! The connection to a port: one process at a time, started again after it fails.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde_json::{Value as Json, json};

use super::declaration::{Declaration, PROTOCOL};
use super::launcher::{Launcher, START_UP_FACTOR};
use super::process::Process;
use super::reply::{Reply, excerpt};
use crate::source::{Error, Result};

pub(super) struct Connection {
    launcher: Launcher,
    timeout: Duration,
    session: Mutex<Session>,
}

#[derive(Default)]
struct Session {
    process: Option<Process>,
    /// Why the port could not be started again. It is not tried once more for every case.
    restart_error: Option<Error>,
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

impl Connection {
    pub fn open(launcher: Launcher, timeout: Duration) -> Result<(Self, Declaration)> {
        let (process, declaration) = greet(&launcher, timeout)?;
        let session = Mutex::new(Session {
            process: Some(process),
            ..Session::default()
        });
        Ok((
            Self {
                launcher,
                timeout,
                session,
            },
            declaration,
        ))
    }

    /// Asks something of the port in the state that `history` leads to, and adds it to that.
    pub fn ask(&self, history: &mut History, request: Json) -> Result<Reply> {
        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        let missed = if session.state == history.state {
            &[][..]
        } else {
            &history.requests
        };
        session.state += 1;
        // After any failure the process is not put back, and so is killed.
        let mut process = session
            .process
            .take()
            .map_or_else(|| self.restart(&mut session), Ok)?;
        for request in missed {
            refuse_an_error(&process.ask(request, self.timeout)?)?;
        }
        let reply = process.ask(&request, self.timeout)?;
        session.process = Some(process);
        refuse_an_error(&reply)?;
        history.requests.push(request);
        history.state = session.state;
        Ok(reply)
    }

    fn restart(&self, session: &mut Session) -> Result<Process> {
        if let Some(why) = &session.restart_error {
            return Err(why.clone());
        }
        greet(&self.launcher, self.timeout)
            .map(|(process, _)| process)
            .map_err(|error| {
                let why = Error::new(format!("the port did not start again: {error}"));
                session.restart_error.insert(why).clone()
            })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let session = self
            .session
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(process) = session.process.take() {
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

fn greet(launcher: &Launcher, timeout: Duration) -> Result<(Process, Declaration)> {
    let mut process = launcher.start(timeout)?;
    let hello = json!({ "do": "hello", "protocol": PROTOCOL });
    let reply = process.ask(&hello, timeout * START_UP_FACTOR)?;
    refuse_an_error(&reply)?;
    Ok((process, Declaration::read(reply.body())?))
}
