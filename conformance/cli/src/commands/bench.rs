//! `bench`: how fast does it go?

use std::time::Instant;

use clap::Args;
use rayon::prelude::*;
use strafekit_conformance::{Benchmark, Error, Result};

use crate::options::Changes;
use crate::output::{self, counted};
use crate::{Host, Status};

/// How often the state is saved and restored to time it.
const ROLLBACKS: usize = 1_000_000;

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ bench vq3/random/move-04 --repeat 1000
  $ bench goldsrc-kz/random/lab-03 --repeat 1000 --threads 2
  $ bench vq3/random/move-04 --mod air-jump --set sv_airjumps=1")]
pub struct Bench {
    /// A case file, or a shipped case's name. Without one, `cargo xtask` measures its whole table
    pub case: Option<String>,
    /// How many times to replay it, each from the start with empty caches
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    repeat: u32,
    /// Share the replays among this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Also time saving and restoring the state
    #[arg(long)]
    rollback: bool,
    #[command(flatten)]
    changes: Changes,
}

impl Bench {
    /// Carries the command out.
    ///
    /// # Errors
    /// If there is no one such case, or it cannot be played.
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let cases = self.case.as_ref().map(std::slice::from_ref);
        self.changes
            .isolated(host, cases, |host| self.run_here(host))
    }

    fn run_here(&self, host: &mut Host) -> Result<Status> {
        let no_case = || Error::new("name a case to replay, such as vq3/random/move-04");
        let began = Instant::now();
        let (job, mut trials) = self
            .changes
            .one_case(host, self.case.as_ref().ok_or_else(no_case)?)?;
        let loading_ms = began.elapsed().as_secs_f64() * 1e3;
        if trials.len() > 1 {
            host.warnings.push(
                Error::new("only the first row of its table is replayed").in_file(&job.case.place),
            );
        }
        let as_written = self.changes.options().change_nothing();
        let benchmark = Benchmark::new(trials.swap_remove(0), as_written)?;
        if cfg!(debug_assertions) {
            output::warning("this is a debug build, and many times slower than a release");
        }

        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.into());
        let pool = pool.build().map_err(Error::new)?;
        let began = Instant::now();
        let replays = (0..self.repeat).into_par_iter();
        let first_fault =
            pool.install(|| replays.find_map_first(|_| benchmark.replay().transpose()));
        let seconds = began.elapsed().as_secs_f64();
        if let Some(wrong) = first_fault.transpose()? {
            output::error(format!("{}: {wrong}", job.name));
            return Ok(Status::Failure);
        }

        let ticks = (benchmark.ticks() * self.repeat as usize) as f64;
        host.out.line(format!(
            "{}: {loading_ms:.1} ms to load, {} of {} in {seconds:.3} s, {:.0} ns a tick, \
             {:.0} ticks a second",
            job.name,
            counted(self.repeat as usize, "replay"),
            counted(benchmark.ticks(), "tick"),
            seconds * 1e9 / ticks,
            ticks / seconds,
        ));
        if self.rollback {
            let mut rollbacks = benchmark.rollbacks()?;
            let began = Instant::now();
            rollbacks(ROLLBACKS)?;
            let nanoseconds = began.elapsed().as_secs_f64() * 1e9 / ROLLBACKS as f64;
            host.out.line(format!(
                "{}: {nanoseconds:.1} ns to save and restore",
                job.name
            ));
        }
        Ok(Status::Success)
    }
}
