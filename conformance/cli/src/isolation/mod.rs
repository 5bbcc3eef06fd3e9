//! Keeps libraries out of the user's process, so that whatever one does is only an error.
//!
//! In place of a library this process gets a stand-in, which has the library's description and
//! cannot start. Whatever tried to start one is then done again in a child, a copy of this program
//! that loads the real thing: one job if it came through [`each_job`], or else the whole command.

mod child;
mod parent;
mod stand_in;
mod wire;

use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use strafekit_conformance::{Job, Result, Runner, load_libraries_with};

pub(crate) use child::{is_child, relay};
pub(crate) use parent::set_patience;
pub(crate) use wire::{Piece, Task};

use crate::{Host, Status, output};
use parent::Child;
use wire::{Request, Ticket};

/// If this is set, libraries are loaded into the user's process, where a debugger can see them.
const IN_PROCESS: &str = "STRAFEKIT_IN_PROCESS";

/// The arguments of the command that this process is to run. A child that is asked for anything
/// but a command never returns from here.
pub(crate) fn enter(host: &Host) -> Vec<OsString> {
    let arguments: Vec<_> = std::env::args_os().collect();
    if let [_, flag, seconds] = arguments.as_slice()
        && flag == wire::CHILD_FLAG
        && let Some(patience) = parent::patience_in(seconds)
    {
        return child::serve(&host.suite, patience);
    }
    if std::env::var_os(IN_PROCESS).is_none_or(|value| value.is_empty() || value == "0") {
        load_libraries_with(stand_in::load);
    }
    arguments
}

/// How the command ends, given how it went in this process.
pub(crate) fn leave(host: &mut Host, ran: Result<Status>) -> Result<Status> {
    if is_child() {
        child::finish(ran);
    }
    match stand_in::wanted_anywhere() {
        Some(library) => {
            let request = Request::Command(std::env::args_os().collect());
            Child::spawn()?.ask(&request, &library, &mut host.out)
        }
        None => ran,
    }
}

/// Does a task for each job, on all cores, and gives the results in order. `here` does it in this
/// process. A job that turns out to need a library goes to a child, which a crash replaces.
pub(crate) fn each_job<T: DeserializeOwned + Send>(
    runner: &Runner,
    jobs: &[Job],
    task: Task,
    here: impl Fn(&Job) -> Result<T> + Sync,
) -> Vec<Result<T>> {
    let idle = Mutex::new(Vec::new());
    let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
    let one = |job: &Job| {
        let result = here(job);
        let Some(library) = stand_in::wanted_by_this_thread() else {
            return result;
        };
        let request = Request::Job(runner.options().clone(), task, Ticket::of(job));
        let waiting = idle().pop();
        let mut child = waiting.map_or_else(Child::spawn, Ok)?;
        let result = child.ask(&request, &library, &mut output::Output::default());
        if child.is_alive() {
            idle().push(child);
        }
        result.map_err(|error| error.in_file(&job.case.place))
    };
    let bar = output::progress(jobs.len());
    // A port plays one game at a time.
    let at_a_stretch = runner.options().adapter.as_ref().map_or(1, |_| jobs.len());
    let jobs = jobs.par_iter().with_min_len(at_a_stretch);
    jobs.map(one).inspect(|_| bar.inc(1)).collect()
}
