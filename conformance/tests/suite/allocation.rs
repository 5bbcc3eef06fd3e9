//! A tick without scripts allocates nothing, and neither does rolling back.

use strafekit_conformance::Job;
use strafekit_core::NoHooks;

use crate::harness::{jobs, trial, whole_quake3_maps};

#[test]
fn no_recorded_tick_or_rollback_allocates() {
    let recordings = ["vq3/", "cpm/", "goldsrc-kz/", "half-life/"]
        .map(jobs)
        .concat();
    assert_no_allocation(&recordings);
}

#[test]
#[ignore = "needs the Quake 3 maps in ../shared"]
fn nor_does_one_on_a_whole_quake3_map() {
    assert_no_allocation(&whole_quake3_maps());
}

fn assert_no_allocation(recordings: &[Job]) {
    for job in recordings.iter().filter(|job| !job.case.is_authored()) {
        let trial = trial(job);
        let commands = trial.commands().unwrap();
        let (mut simulation, mut world) = trial.start().unwrap();
        let mut saved = simulation.fork();
        let counted = allocation_counter::measure(|| {
            for command in commands.chunks(1) {
                simulation.tick(&mut *world, command, &mut NoHooks).unwrap();
                saved.restore(&*simulation).unwrap();
            }
        });
        assert_eq!(counted.count_total, 0, "{}", job.name);
    }
}

#[test]
fn the_counter_does_count() {
    let trial = trial(&jobs("vq3/movement/jump")[0]);
    assert!(allocation_counter::measure(|| drop(trial.start())).count_total > 0);
}
