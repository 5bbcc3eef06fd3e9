//! Jump statistics, for people.

use strafekit_conformance::{JumpStats, Landing};

use crate::Output;

/// Every jump, and then the strafes of each.
pub(crate) fn print(out: &mut Output, jumps: &[JumpStats]) {
    out.line(format!("jumps: {}", jumps.len()));
    print_table(out, jumps, "tick", |jump| jump.tick.to_string());
    for (jump, number) in jumps.iter().zip(1..) {
        print_strafes(out, jump, &format!("jump {number}"));
    }
}

/// A row for each jump. `when` fills the column of that `heading`.
pub(crate) fn print_table(
    out: &mut Output,
    jumps: &[JumpStats],
    heading: &str,
    when: impl Fn(&JumpStats) -> String,
) {
    if jumps.is_empty() {
        return;
    }
    let has_edges = jumps.iter().any(|jump| jump.edge.is_some());
    let mut header = vec!["jump", heading, "type", "distance", "prestrafe"];
    header.extend(["top speed", "strafes", "sync", "height"]);
    header.extend(["edge", "block"].iter().filter(|_| has_edges));
    header.push("");
    let mut rows = vec![header.into_iter().map(str::to_owned).collect()];
    for (jump, number) in jumps.iter().zip(1_usize..) {
        let units = |figure: f32| format!("{figure:.2}");
        let mut row = vec![number.to_string(), when(jump), jump.kind.to_string()];
        row.push(format!("{:.3}", jump.distance));
        row.extend([jump.prestrafe, jump.top_speed].map(units));
        row.extend([jump.strafes.len().to_string(), jump.sync.to_string()]);
        row.push(units(jump.height));
        if has_edges {
            row.extend([jump.edge, jump.block].map(|it| it.map(units).unwrap_or_default()));
        }
        row.push(remarks(jump));
        rows.push(row);
    }
    out.table(2, &rows);
}

pub(crate) fn print_strafes(out: &mut Output, jump: &JumpStats, name: &str) {
    if jump.strafes.is_empty() {
        return;
    }
    out.line(format!("strafes of {name}:"));
    let header = ["strafe", "ticks", "gain", "loss", "sync"];
    let mut rows = vec![header.map(str::to_owned).to_vec()];
    for (strafe, number) in jump.strafes.iter().zip(1_usize..) {
        let counts = [number, strafe.ticks].map(|count| count.to_string());
        let speeds = [strafe.gain, strafe.loss].map(|speed| format!("{speed:.3}"));
        rows.push([&counts[..], &speeds, &[strafe.sync.to_string()]].concat());
    }
    out.table(2, &rows);
}

fn remarks(jump: &JumpStats) -> String {
    let landing = match jump.landing {
        Landing::Above => Some(format!("ends {:.0} higher", jump.rise)),
        Landing::Below => Some(format!("ends {:.0} lower", -jump.rise)),
        Landing::CutShort => Some("cut short".to_owned()),
        _ => None,
    };
    let boosted = jump.is_boosted.then(|| "boosted".to_owned());
    Vec::from_iter(boosted.into_iter().chain(landing)).join(", ")
}
