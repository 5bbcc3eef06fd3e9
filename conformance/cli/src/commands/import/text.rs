//! An import for people: the run first, and then how well it is reproduced.

use strafekit_conformance::demo::{Agreement, Demo, Import as Imported};
use strafekit_conformance::{Given, Landing};

use super::summary::{Summary, seconds, splits};
use crate::jumps;
use crate::output::{Output, STRONG, counted};

/// How many times of a trick go on one line.
const TIMES_IN_A_LINE: usize = 10;

pub(super) fn print(out: &mut Output, summary: &Summary) {
    print_times(out, summary);
    print_jumps(out, summary);
    print_tricks(out, summary);
    print_setting(out, summary.demo);
    print_agreement(out, summary.imported);
}

fn print_times(out: &mut Output, summary: &Summary) {
    let Demo { map, ruleset, .. } = summary.demo;
    let runs = &summary.demo.timed_runs;
    let time = match summary.best.map(|run| run.finish_ms) {
        Some(Some(time)) => seconds(time.into()),
        Some(None) => "not finished".to_owned(),
        None => "the demo has no timed run".to_owned(),
    };
    out.styled(STRONG, format!("{map} ({ruleset}): {time}"));
    for (run, number) in runs.iter().zip(1_usize..) {
        if runs.len() > 1 {
            let time = run.finish_ms.map(|time| seconds(time.into()));
            let time = time.as_deref().unwrap_or("not finished");
            out.line(format!("attempt {number}: {time}"));
        }
        if run.checkpoints_ms.is_empty() {
            continue;
        }
        let mut rows = vec![["checkpoint", "time", "split"].map(str::to_owned).to_vec()];
        for split in splits(run) {
            let name = split
                .checkpoint
                .map_or("finish".to_owned(), |it| it.to_string());
            rows.push(vec![name, seconds(split.time_ms), seconds(split.length_ms)]);
        }
        out.table(2, &rows);
    }
    let feats = &summary.imported.feats;
    let (top, mean) = (feats.top_speed, feats.mean_speed);
    out.line(format!(
        "speed: {top:.1} at most, {mean:.1} on average while moving"
    ));
}

fn print_jumps(out: &mut Output, summary: &Summary) {
    let all = &summary.imported.feats.jump_stats;
    out.line(format!("\njumps: {}", all.len()));
    jumps::print_table(out, all, "time", |jump| seconds(summary.time_ms(jump.tick)));
    let finished = all
        .iter()
        .zip(1..)
        .filter(|it| it.0.landing != Landing::CutShort);
    if let Some((longest, number)) = finished.max_by(|a, b| a.0.distance.total_cmp(&b.0.distance)) {
        jumps::print_strafes(out, longest, &format!("the longest, jump {number}"));
    }
}

fn print_tricks(out: &mut Output, summary: &Summary) {
    let tricks = &summary.imported.feats.tricks;
    let none = if tricks.is_empty() { " none" } else { "" };
    out.line(format!("tricks:{none}"));
    for (trick, ticks) in tricks {
        let times = Vec::from_iter(ticks.iter().map(|&tick| seconds(summary.time_ms(tick))));
        let lines = Vec::from_iter(times.chunks(TIMES_IN_A_LINE).map(|line| line.join(", ")));
        let (count, times) = (ticks.len(), lines.join(",\n    "));
        out.line(format!("  {trick} x{count}: at {times}"));
    }
}

fn print_setting(out: &mut Output, demo: &Demo) {
    let (ticks, seconds) = (counted(demo.ticks(), "tick"), demo.seconds());
    let Demo { map, ruleset, .. } = demo;
    let msec = demo.tick_ms;
    let heading = format!("\n{map}: {ruleset}, {ticks} of {msec} ms, {seconds:.1} s");
    out.line(heading);
    let cvars = demo.cvars.iter().map(|(name, it)| format!("{name} {it}"));
    out.line(format!("cvars: {}", listed(cvars, "the defaults")));
}

fn print_agreement(out: &mut Output, imported: &Imported) {
    let it: &Agreement = &imported.agreement;
    let (position, velocity) = (imported.comparison.position, imported.comparison.velocity);
    let terms = match position + velocity {
        0.0 => "bit for bit".to_owned(),
        _ => format!("positions within {position}, velocities within {velocity}"),
    };
    if it.given.iter().any(|&(why, _)| why == Given::NoWorld) {
        let share = share(it.flight, it.ticks);
        out.line(format!("no world: {share} are free flight and need none"));
    }
    let (reproduced, tried) = (it.reproduced, it.tried);
    if tried > 0 {
        let share = share(reproduced, tried);
        out.styled(STRONG, format!("reproduced: {share}, {terms}"));
    }
    if it.inferred > 0 {
        let share = share(reproduced - it.inferred, tried);
        out.line(format!("  without searching for a key's strength: {share}"));
    }
    if it.flight != tried && it.flight > 0 {
        let share = share(it.flight_reproduced, it.flight);
        out.line(format!("  in free flight: {share}"));
    }
    if !it.longest.is_empty() {
        let (ticks, first, last) = (it.longest.len(), it.longest.start, it.longest.end - 1);
        out.line(format!("  most in a row: {ticks}, ticks {first} to {last}"));
    }
    if let Some(tick) = it.first_mismatch {
        out.line(format!("  first mismatch: tick {tick}"));
    }
    out.line(format!(
        "not compared: {}",
        share(it.ticks - it.reproduced, it.ticks)
    ));
    for (why, ticks) in &it.given {
        out.line(format!("  {ticks:>6} {why:<8}  {}", why.help()));
    }
}

/// Rounded down, so that only all of them are 100%.
fn share(part: usize, whole: usize) -> String {
    let tenths = part * 1000 / whole.max(1);
    let whole = counted(whole, "tick");
    format!("{part} of {whole} ({}.{}%)", tenths / 10, tenths % 10)
}

fn listed(items: impl Iterator<Item = String>, none: &str) -> String {
    let list = items.reduce(|list, item| format!("{list}, {item}"));
    list.unwrap_or_else(|| none.to_owned())
}
