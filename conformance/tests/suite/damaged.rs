//! A case that catches wrong physics still does, or says why not, after a slip of the pen.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_yaml::Value;
use strafekit_conformance::{Case, Job, Options, Place, Runner, Snapshots, Verdict};

use crate::harness::RUNNER;

/// Each makes the physics wrong in a way that some cases catch.
const WRONG_PHYSICS: [(&str, &str); 6] = [
    ("g_gravity", "790"),
    ("g_knockback", "990"),
    ("g_speed", "315"),
    ("sv_gravity", "790"),
    ("sv_friction", "4.2"),
    ("phys_ground_reach", "1"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Slip {
    Dropped,
    Indented,
    Outdented,
    Misspelt,
    Digit,
}

const SLIPS: [Slip; 5] = [
    Slip::Dropped,
    Slip::Indented,
    Slip::Outdented,
    Slip::Misspelt,
    Slip::Digit,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Came {
    Failed,
    Refused,
    Warned,
    Silent,
}

/// The text with a slip on one line, if the line allows that slip.
fn damage(text: &str, at: usize, slip: Slip, random: &mut Rng) -> Option<String> {
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    let line = &mut lines[at];
    let mut place = |is_it: fn(&u8) -> bool| {
        random.choice(Vec::from_iter(
            (0..line.len()).filter(|&at| is_it(&line.as_bytes()[at])),
        ))
    };
    match slip {
        Slip::Dropped => _ = lines.remove(at),
        Slip::Indented => line.insert_str(0, "  "),
        Slip::Outdented => *line = line.strip_prefix("  ")?.to_owned(),
        // No word of a case or a recording has a `q` in place of one of its letters.
        Slip::Misspelt => {
            let at = place(|byte| byte.is_ascii_lowercase() && *byte != b'q')?;
            line.replace_range(at..=at, "q");
        }
        Slip::Digit => {
            let at = place(u8::is_ascii_digit)?;
            let digit = (line.as_bytes()[at] - b'0' + 1) % 10;
            line.replace_range(at..=at, &digit.to_string());
        }
    }
    Some(lines.join("\n") + "\n")
}

/// What comes of `case.yaml` among these files. Only one of its rulesets need catch the physics.
fn judge(runner: &Runner, files: &[(&str, &str)]) -> Came {
    let Ok(case) = Case::read(&Place::in_memory(files.iter().copied()).join("case.yaml")) else {
        return Came::Refused;
    };
    let came = |job: &Job| {
        let outcome = runner.judge(job, Snapshots::Ignore);
        match outcome.verdict {
            Verdict::Failed(_) => Came::Failed,
            Verdict::Passed if outcome.warnings.is_empty() => Came::Silent,
            Verdict::Passed => Came::Warned,
            _ => Came::Refused,
        }
    };
    Job::all_of("case", case).iter().map(came).min().unwrap()
}

/// Whether a damaged case is whole YAML that differs from the original, by a reader that is not
/// ours. A slip that leaves a key without its value says nothing, and so does a misspelt word.
fn says_something_else(original: &str, damaged: &str, slip: Slip) -> bool {
    fn has_hole(value: &Value) -> bool {
        match value {
            Value::Sequence(items) => items.iter().any(has_hole),
            Value::Mapping(entries) => entries.values().any(has_hole),
            other => other.is_null(),
        }
    }
    let [original, damaged] =
        [original, damaged].map(|it| serde_yaml::from_str::<Value>(it).unwrap());
    slip != Slip::Misspelt && damaged != original && !has_hole(&damaged)
}

/// The same case with a key or an item on each line, where indentation has most to do.
fn in_block_style(text: &str) -> String {
    serde_yaml::to_string(&serde_yaml::from_str::<Value>(text).unwrap()).unwrap()
}

fn shipped(is_authored: bool, random: &mut Rng) -> Vec<Job> {
    let mut jobs = RUNNER.suite().select(&[]).unwrap().jobs;
    jobs.retain(|job| job.case.is_authored() == is_authored);
    jobs.dedup_by_key(|job| job.case.place.to_string());
    random.shuffle(&mut jobs);
    jobs
}

#[test]
fn no_slip_in_a_case_lets_wrong_physics_pass_in_silence() {
    const CASES: usize = 60;
    const SLIPS_EACH: usize = 40;
    let wrong = WRONG_PHYSICS.map(|(cvar, value)| {
        let mut options = Options::default();
        options.sets.push((cvar.to_owned(), value.to_owned()));
        Runner::new(RUNNER.suite().clone(), options).unwrap()
    });
    let mut random = Rng::with_seed(12);
    let caught = shipped(true, &mut random).into_iter().filter_map(|job| {
        let text = job.case.place.text(1 << 20).unwrap().into_owned();
        let catches = |runner: &&Runner| judge(runner, &[("case.yaml", &text)]) == Came::Failed;
        Some((wrong.iter().find(catches)?, job.name, text))
    });

    let mut counts = BTreeMap::new();
    for (runner, name, written) in caught.take(CASES) {
        let styles = [in_block_style(&written), written];
        for text in styles.iter().cycle().take(SLIPS_EACH) {
            // Only a slip among the expectations, which come last, is likely to hide the failure.
            let lines = text.lines().count();
            let (at, slip) = (
                random.usize(..lines).max(random.usize(..lines)),
                SLIPS[random.usize(..5)],
            );
            let Some(damaged) = damage(text, at, slip, &mut random) else {
                continue;
            };
            let came = judge(runner, &[("case.yaml", &damaged)]);
            assert!(
                came != Came::Silent || says_something_else(text, &damaged, slip),
                "{name} passes with line {} {slip:?}:\n{damaged}",
                at + 1
            );
            *counts.entry(came).or_insert(0) += 1;
        }
    }
    println!("{counts:?}");
    assert!(
        counts[&Came::Failed] > 300 && counts[&Came::Refused] > 300,
        "{counts:?}"
    );
}

/// The physics is wrong in one value of one tick, which is the hardest for a recording to keep
/// catching. Half of the slips are aimed at that value's heading and its row.
#[test]
fn no_slip_in_a_recording_lets_a_wrong_value_pass_in_silence() {
    const RECORDINGS: usize = 80;
    const TICKS: usize = 6;
    let mut random = Rng::with_seed(12);
    let mut counts = BTreeMap::new();
    let on_brushes = shipped(false, &mut random).into_iter().filter_map(|job| {
        let case = job.case.place.text(1 << 20).unwrap().into_owned();
        let file = case
            .lines()
            .find_map(|line| line.strip_prefix("recording: "))?
            .to_owned();
        let csv = job
            .case
            .place
            .folder()
            .join(&file)
            .text(1 << 26)
            .unwrap()
            .into_owned();
        let is_exact = !case.contains("map:") && !case.contains("compare:");
        is_exact.then_some((case, file, csv))
    });
    for (case, file, csv) in on_brushes.take(RECORDINGS) {
        let rows = csv
            .lines()
            .take(TICKS + 1)
            .map(|row| Vec::from_iter(row.split(',')));
        let mut rows: Vec<_> = rows.collect();
        let (tick, first) = (
            random.usize(1..rows.len()),
            rows[0].iter().position(|&it| it == "x").unwrap(),
        );
        let numbers = (first..rows[0].len()).filter(|&at| rows[tick][at].parse::<f32>().is_ok());
        let column = random.choice(Vec::from_iter(numbers)).unwrap();
        let right = rows[tick][column];
        rows[tick][column] = if right == "1" { "0" } else { "1" };
        let text =
            |rows: &[Vec<&str>]| String::from_iter(rows.iter().map(|row| row.join(",") + "\n"));
        let judge = |csv: &str| judge(&RUNNER, &[("case.yaml", &case), (&file, csv)]);
        assert_eq!(judge(&text(&rows)), Came::Failed, "{file}");

        let heading = rows[0][column];
        let misspelt = damage(heading, 0, Slip::Misspelt, &mut random).unwrap();
        let (clipped, doubled) = (&heading[1..], format!("{}{heading}", &heading[..1]));
        let cells = [
            (0, misspelt.trim()),
            (0, clipped),
            (0, &doubled),
            (0, ""),
            (tick, ""),
            (tick, "x"),
        ];
        let aimed = cells.map(|(row, cell)| {
            let mut rows = rows.clone();
            rows[row][column] = cell;
            (row, Slip::Misspelt, Some(text(&rows)))
        });
        let anywhere = SLIPS.map(|slip| {
            let row = [0, tick, random.usize(..rows.len())][random.usize(..3)];
            (row, slip, damage(&text(&rows), row, slip, &mut random))
        });
        for (row, slip, damaged) in aimed.into_iter().chain(anywhere) {
            let Some(damaged) = damaged else { continue };
            let came = judge(&damaged);
            // A recording can lose its last row, or have its wrong value put right.
            let cell = damaged
                .lines()
                .nth(tick)
                .and_then(|row| row.split(',').nth(column));
            let is_another =
                (slip == Slip::Dropped && row == tick && cell.is_none()) || cell == Some(right);
            assert!(
                came != Came::Silent || is_another,
                "{file} passes with row {row} {slip:?}:\n{damaged}"
            );
            *counts.entry(came).or_insert(0) += 1;
        }
    }
    println!("{counts:?}");
    assert!(
        counts[&Came::Failed] > 100 && counts[&Came::Refused] > 100,
        "{counts:?}"
    );
}
