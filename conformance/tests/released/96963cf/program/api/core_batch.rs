//! The public items of `strafekit_core::batch`.

use strafekit_core::{Level, World};

fn run<J: Sync, T: Send>(
    level: &Level,
    jobs: &[J],
    simulate: impl Fn(&mut dyn World, &J) -> T + Send + Sync,
) -> Vec<T> {
    strafekit_core::batch::run::<J, T>(level, jobs, simulate)
}
