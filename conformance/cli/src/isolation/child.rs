//! The life of a child: the only kind of process that loads a library.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use strafekit_conformance::{Error, Job, Options, Result, Runner, Suite};
use strafekit_sdk::Library;
use strafekit_sdk::process::{
    exit_at_once, flush_c_output, stop_catching_segfaults, wait_for_a_hang,
};

use super::stand_in::Outline;
use super::wire::{MARK, Piece, Reply, Request, Task};
use crate::Status;
use crate::commands::effect;

static IS_CHILD: AtomicBool = AtomicBool::new(false);

/// Answers requests until one asks for a command, and returns that command's arguments.
pub(super) fn serve(suite: &Suite, patience: Duration) -> Vec<OsString> {
    IS_CHILD.store(true, Relaxed);
    stop_catching_segfaults();
    thread::spawn(move || {
        wait_for_a_hang(patience);
        send(&Reply::Hung(patience.as_secs_f32()));
    });
    let mut runners = None;
    for request in requests() {
        match request {
            Request::Command(arguments) => return arguments,
            Request::Describe(path) => {
                let library = Library::load(Path::new(&path)).map_err(Error::from);
                answer(library.map(|library| Outline::of(&library)));
            }
            Request::Job(options, task, ticket) => {
                let runners = runners.get_or_insert_with(|| Runners::new(suite, options));
                match (runners, ticket.job(suite)) {
                    (Ok(runners), Ok(job)) => runners.answer(task, &job),
                    (Err(error), _) => answer::<()>(Err(error.clone())),
                    (_, Err(error)) => answer::<()>(Err(error)),
                }
            }
        }
    }
    exit_at_once(Status::Trouble as u8)
}

pub(crate) fn is_child() -> bool {
    IS_CHILD.load(Relaxed)
}

/// Reports how the command went, and waits for the parent to end this process.
pub(super) fn finish(ran: Result<Status>) -> ! {
    answer(ran);
    loop {
        thread::park();
    }
}

/// In a child, sends a piece of the results to the parent. In any other process it comes back.
pub(crate) fn relay(piece: Piece) -> Option<Piece> {
    match piece {
        _ if !is_child() => return Some(piece),
        Piece::Line(_) => send(&Reply::Print(piece)),
        Piece::Exact(text) => {
            for line in text.split_inclusive('\n') {
                send(&Reply::Print(Piece::Exact(line.to_owned())));
            }
        }
    }
    None
}

struct Runners {
    plain: Runner,
    changed: Runner,
}

impl Runners {
    fn new(suite: &Suite, options: Options) -> Result<Self> {
        Ok(Self {
            plain: Runner::new(suite.clone(), Options::default())?,
            changed: Runner::new(suite.clone(), options)?,
        })
    }

    fn answer(&self, task: Task, job: &Job) {
        match task {
            Task::Judge(snapshots) => answer(Ok(self.changed.judge(job, snapshots))),
            Task::Diff => answer(effect(job, &self.plain, &self.changed)),
        }
    }
}

/// They are read on a thread of their own, which ends the process as soon as the parent is gone,
/// whatever a library is doing.
fn requests() -> Receiver<Request> {
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let lines = io::stdin().lines().map_while(io::Result::ok);
        for request in lines.map_while(|line| serde_json::from_str(&line).ok()) {
            _ = sender.send(request);
        }
        exit_at_once(Status::Trouble as u8)
    });
    requests
}

fn answer<T: Serialize>(answer: Result<T>) {
    flush_c_output();
    let answer = answer.and_then(|answer| serde_json::to_value(answer).map_err(Error::new));
    send(&Reply::Answer(answer));
}

fn send(reply: &Reply) {
    // The first line end finishes whatever a library has left unfinished.
    let line = serde_json::to_string(reply).map(|json| format!("\n{MARK}{json}\n"));
    if !line.is_ok_and(|line| io::stdout().write_all(line.as_bytes()).is_ok()) {
        exit_at_once(Status::Trouble as u8);
    }
}
