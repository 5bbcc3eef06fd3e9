//! Demos that are large or long.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use strafekit_conformance::demo::{Demo, Surroundings};
use strafekit_conformance::{Case, Existing, Place, limits};
use tempfile::TempDir;

use super::write::{self, NICKNAME, play};
use crate::harness::{RUNNER, assert_says, judge_case};

/// Writes a GoldSrc demo of a player who stands for ticks of 4 ms, each with so many bytes of the
/// server's messages. It has no directory, as when the game ends before the recording does.
fn write_standing(path: &Path, ticks: usize, message_bytes: usize) {
    const FIRST_FRAME: usize = 544 + 9;
    const NETWORK_FRAME: usize = FIRST_FRAME + 9 + 64;
    let run = play("ruleset: goldsrc-kz\ninput: [{ msec: 4 }]");
    let mut demo = write::goldsrc(&run, "lab", |_, _| {});
    demo[540..544].fill(0);
    let mut frame = demo[NETWORK_FRAME..][..9 + 468].to_vec();
    frame[9 + 464..].copy_from_slice(&(message_bytes as u32).to_le_bytes());
    frame.extend(NICKNAME.bytes().cycle().take(message_bytes));
    let mut file = BufWriter::new(File::create(path).unwrap());
    file.write_all(&demo[..FIRST_FRAME]).unwrap();
    (0..ticks).for_each(|_| file.write_all(&frame).unwrap());
    file.flush().unwrap();
}

#[test]
fn a_demo_takes_memory_by_its_ticks_and_not_by_its_size() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.dem");
    write_standing(&path, 1100, 64_000);
    assert!(path.metadata().unwrap().len() > 64 << 20);
    let counted = allocation_counter::measure(|| {
        assert_eq!(Demo::open(&Place::on_disk(&path)).unwrap().ticks(), 1100);
    });
    assert!(counted.bytes_max < 1 << 20, "{counted:?}");
}

#[test]
#[ignore = "plays a million ticks three times"]
fn a_demo_is_imported_up_to_the_limit_on_ticks_and_its_case_passes() {
    const HOUR_AT_250_FPS: usize = 3600 * 250;
    let folder = TempDir::new().unwrap();
    let [path, world, name] = ["a.dem", "world.yaml", "a"].map(|it| folder.path().join(it));
    write_standing(&path, limits::TICKS + 1, 120);
    std::fs::write(&world, "ruleset: goldsrc-kz").unwrap();
    let demo = Demo::open(&Place::on_disk(path)).unwrap();
    assert_says(&demo.warnings[0], "over the ticks limit");
    let world = Surroundings::Case(Place::on_disk(world));
    let import = demo.import(RUNNER.suite(), &world, &name).unwrap();
    assert_eq!(import.agreement.ticks, limits::TICKS);
    assert!(import.agreement.reproduced > HOUR_AT_250_FPS);
    import.save(Existing::Keep).unwrap();
    let judge = || judge_case(Case::read(&Place::on_disk(&import.case_path)));
    assert_eq!(judge(), "passed");

    let mut recording = std::fs::read_to_string(&import.recording_path).unwrap();
    let (_, last_cells) = recording.lines().last().unwrap().split_once(',').unwrap();
    recording += &format!("{},{last_cells}\n", limits::TICKS + 1);
    std::fs::write(&import.recording_path, recording).unwrap();
    assert_says(&judge(), "over the ticks limit");
}
