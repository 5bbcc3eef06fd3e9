//! Many independent simulations over one shared level, on all cores. Needs the `batch` feature.

use rayon::prelude::*;

use crate::{Level, World};

/// Calls `simulate` once for each job, with a world of its own to tick a server in, and returns the
/// results in the jobs' order.
///
/// The worlds share the level's geometry. Their caches change no answer, so the results do not
/// depend on how many threads there are, or on which job follows which. It runs on the current
/// rayon pool.
pub fn run<J: Sync, T: Send>(
    level: &Level,
    jobs: &[J],
    simulate: impl Fn(&mut dyn World, &J) -> T + Send + Sync,
) -> Vec<T> {
    let jobs = jobs.par_iter();
    jobs.map_init(|| level.world(), |world, job| simulate(&mut **world, job))
        .collect()
}
