//! An import for programs and spreadsheets. No text of the demo's own is in a table.

use serde_json::{Value, json};
use strafekit_conformance::demo::TimedRun;
use strafekit_conformance::{Error, JumpStats, Result, StrafeStats};

use super::summary::{Summary, splits};

/// The version of the JSON's layout.
const VERSION: u32 = 1;

/// Each is the key of that name in the JSON, where a row has it.
#[rustfmt::skip]
const COLUMNS: [&str; 21] = [
    "what", "number", "strafe", "time", "split", "tick", "type", "distance", "prestrafe", "top_speed",
    "strafes", "sync", "gain", "loss", "edge", "block", "height", "rise", "ticks", "landing", "boosted",
];

pub(super) fn json(summary: &Summary) -> Value {
    let (demo, feats) = (summary.demo, &summary.imported.feats);
    let (agreement, comparison) = (&summary.imported.agreement, summary.imported.comparison);
    let cvars = demo
        .cvars
        .iter()
        .map(|&(name, it)| (name, it.number().map(short)));
    let given = agreement
        .given
        .iter()
        .map(|&(why, ticks)| (why.name(), ticks));
    json!({
        "version": VERSION,
        "map": demo.map,
        "ruleset": demo.ruleset,
        "time": summary.best.and_then(|run| run.finish_ms).map(seconds),
        "checkpoints": summary.best.map_or(Vec::new(), checkpoints),
        "runs": Value::from_iter(demo.timed_runs.iter().map(|run| json!({
            "start_tick": run.start_tick,
            "checkpoints": checkpoints(run),
            "time": run.finish_ms.map(seconds),
        }))),
        "top_speed": short(feats.top_speed),
        "mean_speed": short(feats.mean_speed),
        "jumps": Value::from_iter(feats.jump_stats.iter().map(|it| jump(it, summary))),
        "tricks": tricks(summary),
        "tick_ms": demo.tick_ms,
        "cvars": Value::from_iter(cvars),
        "reproduction": {
            "ticks": agreement.ticks,
            "tried": agreement.tried,
            "reproduced": agreement.reproduced,
            "most_in_a_row": agreement.longest.len(),
            "first_mismatch": agreement.first_mismatch,
            "position_margin": short(comparison.position),
            "velocity_margin": short(comparison.velocity),
            "not_compared": Value::from_iter(given),
        },
    })
}

pub(super) fn csv(summary: &Summary) -> Result<String> {
    let mut rows = Vec::new();
    for (run, number) in summary.demo.timed_runs.iter().zip(1_usize..) {
        rows.push(("start", json!({ "number": number, "tick": run.start_tick })));
        for split in splits(run) {
            let what = split.checkpoint.map_or("finish", |_| "checkpoint");
            let (time, length) = (seconds(split.time_ms), seconds(split.length_ms));
            let number = split.checkpoint.unwrap_or(number);
            rows.push((
                what,
                json!({ "number": number, "time": time, "split": length }),
            ));
        }
    }
    for (stats, number) in summary.imported.feats.jump_stats.iter().zip(1_usize..) {
        let mut row = jump(stats, summary);
        row["number"] = number.into();
        rows.push(("jump", row));
        for (stats, strafe_number) in stats.strafes.iter().zip(1_usize..) {
            let mut row = strafe(stats);
            (row["number"], row["strafe"]) = (number.into(), strafe_number.into());
            rows.push(("strafe", row));
        }
    }
    rows.extend(tricks(summary).into_iter().map(|row| ("trick", row)));

    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(COLUMNS).map_err(Error::new)?;
    for (what, mut row) in rows {
        row["what"] = what.into();
        (table.write_record(COLUMNS.map(|column| cell(&row[column])))).map_err(Error::new)?;
    }
    String::from_utf8(table.into_inner().map_err(Error::new)?).map_err(Error::new)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(is_so) => u8::from(*is_so).to_string(),
        Value::String(word) => word.clone(),
        number => number.to_string(),
    }
}

fn checkpoints(run: &TimedRun) -> Vec<f64> {
    run.checkpoints_ms.iter().copied().map(seconds).collect()
}

fn jump(it: &JumpStats, summary: &Summary) -> Value {
    json!({
        "time": seconds(summary.time_ms(it.tick)),
        "tick": it.tick,
        "type": it.kind.name(),
        "distance": short(it.distance),
        "prestrafe": short(it.prestrafe),
        "top_speed": short(it.top_speed),
        "strafes": it.strafes.len(),
        "sync": it.sync,
        "edge": it.edge.map(short),
        "block": it.block.map(short),
        "height": short(it.height),
        "rise": short(it.rise),
        "ticks": it.ticks,
        "landing": it.landing.name(),
        "boosted": it.is_boosted,
        "each_strafe": Value::from_iter(it.strafes.iter().map(strafe)),
    })
}

fn strafe(it: &StrafeStats) -> Value {
    json!({ "ticks": it.ticks, "gain": short(it.gain), "loss": short(it.loss), "sync": it.sync })
}

/// In the order in which they were done.
fn tricks(summary: &Summary) -> Vec<Value> {
    let by_name = summary.imported.feats.tricks.iter();
    let each = by_name.flat_map(|(name, ticks)| ticks.iter().map(move |&tick| (tick, name)));
    let mut all: Vec<_> = each.collect();
    all.sort_unstable();
    let trick = |(tick, name)| json!({ "time": seconds(summary.time_ms(tick)), "tick": tick, "type": name });
    all.into_iter().map(trick).collect()
}

fn seconds(msec: impl Into<i64>) -> f64 {
    msec.into() as f64 / 1000.0
}

/// The number that prints as its `f32` does: 274.7, and not 274.70001220703125.
fn short(number: impl Into<f64>) -> f64 {
    let number = number.into();
    (number as f32).to_string().parse().unwrap_or(number)
}
