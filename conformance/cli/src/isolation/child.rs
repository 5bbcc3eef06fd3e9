//! The life of a child: the only kind of process that loads a library.

use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use strafekit_conformance::fuzz::Scope;
use strafekit_conformance::{Error, Options, Replayer, Result, Runner, Suite};
use strafekit_sdk::process::{Watchdog, exit_at_once, stop_catching_segfaults};

use super::Role;
use super::playground::Local;
use super::protocol::{MARK, Reply, Request, Task};
use crate::commands::effect;
use crate::{Host, Output, Status};

/// Answers requests until one asks for a command, and returns that command's arguments.
pub(super) fn serve(host: &mut Host, timeout: Duration) -> Vec<OsString> {
    let watchdog = Watchdog::default();
    let root = host.suite.root().clone();
    host.suite = Suite::at(root.observed(|path| send(&Reply::Read(path.into()))));
    (host.role, host.out) = (Role::Child(watchdog.clone()), Output::to_parent());
    stop_catching_segfaults();
    let watching = watchdog.clone();
    thread::spawn(move || {
        watching.wait_for_a_hang(timeout);
        send(&Reply::Hung(timeout.as_secs_f32()));
    });

    // A child gets the same options every time.
    let mut runners = None;
    let new_runners = |options| Ok((host.runner(options)?, host.runner(Options::default())?));
    let mut playground = Local::default();
    let replayer = Replayer::default();
    for request in requests() {
        let answer = match request {
            Request::Command(arguments) => return arguments,
            Request::Load(path) => json(watchdog.load(path.as_ref()).map(drop).map_err(Error::new)),
            Request::OpenPlayground(opening, journal) => {
                json(playground.open(host, opening, journal))
            }
            Request::Play(message) => json(playground.exchange(&message)),
            Request::CheckOptions(options, task, jobs) => {
                let jobs: Vec<_> = jobs
                    .into_iter()
                    .flat_map(|id| id.job(&host.suite))
                    .collect();
                let runners = runners.get_or_insert_with(|| new_runners(options));
                with(runners, |changed, _| {
                    json(changed.check_sets(&jobs, task.fit()))
                })
            }
            Request::FuzzScope(options) => {
                let runners = runners.get_or_insert_with(|| new_runners(options));
                with(runners, |changed, _| json(Scope::of(changed)))
            }
            Request::FuzzCase(options, case) => {
                let runners = runners.get_or_insert_with(|| new_runners(options));
                with(runners, |changed, _| json(Ok(case.judge(changed))))
            }
            Request::Job(options, task, id) => {
                let runners = runners.get_or_insert_with(|| new_runners(options));
                with(runners, |changed, plain| {
                    match (task, id.job(&host.suite)?) {
                        (Task::Judge(snapshots), job) => json(Ok(changed.judge(&job, snapshots))),
                        (Task::JudgeAndReplay(snapshots), job) => {
                            json(Ok(replayer.judge(changed, &job, snapshots)))
                        }
                        (Task::Diff, job) => json(effect(&job, plain, changed, None)),
                        (Task::DiffAndReplay, job) => {
                            json(effect(&job, plain, changed, Some(&replayer)))
                        }
                    }
                })
            }
        };
        send_answer(host, &watchdog, answer);
    }
    exit_at_once(Status::Trouble as u8)
}

/// Reports how the command went, and waits for the parent to end this process.
pub(crate) fn finish(host: &Host, watchdog: &Watchdog, ran: Result<Status>) -> ! {
    send_answer(host, watchdog, json(ran));
    loop {
        thread::park();
    }
}

fn send_answer(host: &Host, watchdog: &Watchdog, answer: Result<serde_json::Value>) {
    watchdog.flush_c_output();
    for warning in host.warnings.take() {
        send(&Reply::Warning(warning));
    }
    send(&Reply::Answer(answer));
}

/// Works with the runner that has the user's options, and the one that has none.
fn with<T>(
    runners: &Result<(Runner, Runner)>,
    work: impl FnOnce(&Runner, &Runner) -> Result<T>,
) -> Result<T> {
    let (changed, plain) = runners.as_ref().map_err(Error::clone)?;
    work(changed, plain)
}

fn json(answer: Result<impl Serialize>) -> Result<serde_json::Value> {
    serde_json::to_value(answer?).map_err(Error::new)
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

pub(crate) fn send(reply: &Reply) {
    // The first line end finishes whatever a library has left unfinished.
    let line = serde_json::to_string(reply).map(|json| format!("\n{MARK}{json}\n"));
    if !line.is_ok_and(|line| io::stdout().write_all(line.as_bytes()).is_ok()) {
        exit_at_once(Status::Trouble as u8);
    }
}
