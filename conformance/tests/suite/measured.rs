//! The measurements that are not shipped cases: angle probes, and recordings on other people's maps.

use rayon::prelude::*;
use strafekit_conformance::{Snapshots, Verdict};
use strafekit_core::{Vec3, quake3};

use crate::harness::{RUNNER, folder, jobs, recording, whole_quake3_maps};

#[test]
fn quake3_view_axes_match_every_probe() {
    let text = std::fs::read_to_string(recording("probes/quake3-angles.csv")).unwrap();
    let rows: Vec<_> = text.lines().skip(1).collect();
    assert_eq!(rows.len(), 2000);
    for row in rows {
        let cells: Vec<f32> = row.split(',').map(|cell| cell.parse().unwrap()).collect();
        let axes = quake3::Axes::new(cells[0], cells[1], 0.0);
        let measured = [2, 5, 8].map(|at| Vec3::from_slice(&cells[at..]));
        assert_eq!([axes.forward, axes.right, axes.up], measured, "{row}");
    }
}

#[test]
#[ignore = "needs the OpenArena and community maps in ../shared"]
fn the_recordings_on_maps_that_do_not_ship_match_too() {
    let reference = folder().join("../../shared/reference");
    let of = |maps| jobs(&reference.join(maps).display().to_string());
    let folders = ["vq3/maps", "cpm/maps", "goldsrc-kz/real-maps"];
    let jobs = [folders.map(of).concat(), whole_quake3_maps()].concat();
    assert!(jobs.len() >= 47);
    jobs.par_iter().for_each(|job| {
        let outcome = RUNNER.judge(job, Snapshots::Ignore);
        assert_eq!(
            (outcome.verdict, outcome.looseness),
            (Verdict::Passed, vec![]),
            "{}",
            job.name
        );
    });
}
