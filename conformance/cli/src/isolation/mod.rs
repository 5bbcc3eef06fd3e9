//! Keeps libraries out of the user's process, so that whatever one does is only an error.
//!
//! The options and a case say beforehand whether a library is needed. The work then goes to a
//! child, which is a copy of this program: one job at a time for [`each_job`], so that a crash
//! costs only that job, and the whole command for [`command`].

mod child;
mod fuzz_target;
mod parent;
mod playground;
mod protocol;

use std::collections::HashMap;
use std::ffi::OsString;

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use strafekit_conformance::{Job, Options, Place, Result, Runner};
use strafekit_sdk::process::Watchdog;

pub(crate) use child::{finish, send};
pub(crate) use fuzz_target::FuzzTarget;
pub(crate) use playground::open_playground;
pub(crate) use protocol::{Reply, Task};

use crate::{Host, Output, Status, output};
use parent::Children;
use protocol::{CHILD_FLAG, JobId, Request};

/// If this is set, libraries are loaded into the user's process, where a debugger can see them.
const IN_PROCESS: &str = "STRAFEKIT_IN_PROCESS";

/// What this process does about a library.
pub(crate) enum Role {
    /// It leaves it to a child.
    Parent,
    /// It loads it, and tells its parent if it hangs.
    Child(Watchdog),
    /// It loads it, as the user has asked.
    InProcess,
}

/// Gives the host its role, and returns the arguments of the command that this process is to run.
/// A child that is asked for anything but a command never returns from here.
pub(crate) fn enter(host: &mut Host) -> Vec<OsString> {
    let arguments: Vec<_> = std::env::args_os().collect();
    if let [_, flag, seconds] = arguments.as_slice()
        && flag == CHILD_FLAG
        && let Some(timeout) = parent::parse_timeout(seconds)
    {
        return child::serve(host, timeout);
    }
    if std::env::var_os(IN_PROCESS).is_some_and(|value| !value.is_empty() && value != "0") {
        host.role = Role::InProcess;
    }
    arguments
}

/// Runs a command `here`, unless its variant or one of its `jobs` is a library. Then a child runs
/// this process's whole command line.
pub(crate) fn command(
    host: &mut Host,
    options: &Options,
    jobs: impl FnOnce(&Host) -> Vec<Job>,
    here: impl FnOnce(&mut Host) -> Result<Status>,
) -> Result<Status> {
    let own = |host: &Host| jobs(host).iter().find_map(Job::library);
    command_with(host, options, own, here)
}

/// The same, where `other` finds any library that the command needs besides its variant.
pub(crate) fn command_with(
    host: &mut Host,
    options: &Options,
    other: impl FnOnce(&Host) -> Option<Place>,
    here: impl FnOnce(&mut Host) -> Result<Status>,
) -> Result<Status> {
    let variant = options.library_in(&host.suite);
    let any = || variant.clone().or_else(|| other(host));
    let Some(library) = matches!(host.role, Role::Parent).then(any).flatten() else {
        return here(host);
    };
    let children = Children::new(host, options);
    variant
        .iter()
        .try_for_each(|variant| children.try_loading(variant))?;
    let request = Request::Command(std::env::args_os().collect());
    children.ask(&request, &library, &mut host.out)
}

/// Does a task for each job, on all cores, and gives the results in order. `here` does it in this
/// process, for a job that needs no library.
pub(crate) fn each_job<T: DeserializeOwned + Send>(
    host: &Host,
    options: &Options,
    jobs: &[Job],
    task: Task,
    here: impl Fn(&Runner, &Job) -> Result<T> + Sync,
) -> Result<Vec<Result<T>>> {
    let children = Children::new(host, options);
    let for_a_child =
        |library: Option<Place>| library.filter(|_| matches!(host.role, Role::Parent));
    let variant = for_a_child(options.library_in(&host.suite));
    let runner = match &variant {
        Some(library) => children.try_loading(library).map(|()| None)?,
        None => Some(host.runner(options.clone())?),
    };

    let mut tried = HashMap::new();
    let library_of = |job: &Job| {
        let own = for_a_child(job.library());
        if let Some(own) = &own {
            let loaded = tried
                .entry(own.to_string())
                .or_insert_with(|| children.try_loading(own));
            loaded.clone().map_err(|error| job.ruleset.blame(error))?;
        }
        Ok(variant.clone().or(own))
    };
    let libraries: Vec<Result<_>> = jobs.iter().map(library_of).collect();

    let loadable = jobs
        .iter()
        .zip(&libraries)
        .filter(|(_, library)| library.is_ok());
    let loadable = loadable.map(|(job, _)| job);
    match (libraries.iter().flatten().flatten().next(), &runner) {
        (Some(library), _) => {
            let sets_cvars = !options.sets.is_empty() || !options.configs.is_empty();
            let jobs = loadable.filter(|_| sets_cvars).map(JobId::of);
            let request = Request::CheckOptions(options.clone(), task, jobs.collect());
            children.ask(&request, library, &mut Output::default())?
        }
        (None, Some(runner)) => {
            runner.check_sets(&Vec::from_iter(loadable.cloned()), task.fit())?
        }
        (None, None) => {}
    }

    let one = |(job, library): (&Job, Result<Option<Place>>)| match (library?, &runner) {
        (None, Some(runner)) => here(runner, job),
        (None, None) => unreachable!("only a variant that is a library leaves no runner"),
        (Some(library), _) => {
            let request = Request::Job(options.clone(), task, JobId::of(job));
            let done = children.ask(&request, &library, &mut Output::default());
            done.map_err(|error| error.in_file(&job.case.place))
        }
    };
    let bar = output::progress(jobs.len());
    // A port plays one game at a time.
    let per_thread = options.adapter.as_ref().map_or(1, |_| jobs.len());
    let jobs = jobs.par_iter().zip(libraries).with_min_len(per_thread);
    Ok(jobs.map(one).inspect(|_| bar.inc(1)).collect())
}
