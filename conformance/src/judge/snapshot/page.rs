//! The page of a snapshot: few enough lines for a reviewer to judge.

use std::fmt::Write;

use strafekit_core::{Value, vec3};

use crate::format::{Job, rounded, triple};
use crate::play::{Run, Trial};
use crate::source::{Error, Result};

/// The version of the page's layout and of [`HASHED`].
const FORMAT: u32 = 1;
const FOOTER: &str = "snapshot format ";

/// The columns that the hash covers, where a run has them. A column added to a ruleset later
/// stays out of this list, so that it moves no snapshot.
#[rustfmt::skip]
const HASHED: [&str; 37] = [
    "x", "y", "z", "vx", "vy", "vz", "on_ground", "ducked", "health",
    "armor", "view_pitch", "view_yaw", "timer_ms", "knockback_flag", "landing_flag",
    "waterjump_flag", "jump_held", "grapple_pull", "water_level", "weapon", "weapon_state",
    "weapon_ms", "ammo", "projectiles", "px", "py", "pz", "jump_timer_ms", "double_jump_flag",
    "t1_x", "t1_y", "t1_z", "t1_health", "duck_ms", "stamina", "water_jump_ms", "on_ladder",
];

/// A longer list of events keeps this many lines at each end.
const KEPT_LINES: usize = 20;

pub(crate) struct Page(String);

impl Page {
    pub fn new(job: &Job) -> Self {
        let mut names = vec![job.ruleset_label()];
        names.extend(job.case.mods.iter().map(|name| name.text.clone()));
        let title = job.case.title.replace(char::is_control, " ");
        Self(
            format!("{title} ({})\n", names.join(" + "))
                .trim_start()
                .to_owned(),
        )
    }

    /// Adds the run of the case, or of one row of its table.
    pub fn add(&mut self, trial: &Trial, run: &Run) {
        let page = &mut self.0;
        page.push('\n');
        if let Some(row) = &trial.scene.row {
            _ = writeln!(page, "== {row}");
        }
        let last = run.ticks.len();
        _ = writeln!(page, "{:>9}  {}", "start", motion(run, 0));
        for line in shortened(event_lines(run)) {
            _ = writeln!(page, "{line}");
        }
        _ = writeln!(page, "{:>9}  {}", format!("end {last}"), motion(run, last));
        for other in others(run, last) {
            _ = writeln!(page, "{:>9}  {other}", "");
        }
        let figures = ["apex", "top_speed", "distance"]
            .map(|name| format!("{} {}", name.replace('_', " "), rounded(run.figure(name))));
        let (figures, hash) = (figures.join(", "), hash(run));
        _ = writeln!(page, "{:>9}  {figures}, hash {hash:016x}", "");
    }

    pub fn text(&self) -> String {
        format!("{}\n{FOOTER}{FORMAT}", self.0)
    }
}

pub(super) fn refuse_newer(page: &str) -> Result<()> {
    let footer = page.trim_end().lines().last().unwrap_or_default();
    match footer.strip_prefix(FOOTER).map(str::parse::<u32>) {
        Some(Ok(version)) if version > FORMAT => Err(Error::new(format!(
            "this is snapshot format {version}, and this strafekit reads up to {FORMAT}"
        ))),
        _ => Ok(()),
    }
}

fn motion(run: &Run, tick: usize) -> String {
    let mut words = vec![
        format!("at {}", triple(run.origin(tick))),
        format!("moving {}", triple(run.velocity(tick))),
        format!("health {}", run.value(tick, "health")),
    ];
    if run.on_ground(tick) {
        words.push("on the ground".to_owned());
    }
    if run.value(tick, "ducked") == Value::Flag(true) {
        words.push("ducked".to_owned());
    }
    words.join(", ")
}

/// Where the oldest projectile and the first target are, if there are any.
fn others(run: &Run, tick: usize) -> impl Iterator<Item = String> {
    let vector = |prefix: &str| {
        let part = |axis| run.value(tick, &format!("{prefix}{axis}")).number();
        Some(triple(vec3(
            part('x')? as f32,
            part('y')? as f32,
            part('z')? as f32,
        )))
    };
    let projectile = vector("p").map(|at| format!("projectile at {at}"));
    let target = vector("t1_").zip(vector("t1_v")).map(|(at, velocity)| {
        let health = run.value(tick, "t1_health");
        format!("target at {at}, moving {velocity}, health {health}")
    });
    projectile.into_iter().chain(target)
}

/// One line a tick. Neighbouring ticks with the same events share the line of the first.
fn event_lines(run: &Run) -> Vec<String> {
    let at = |&tick: &usize| &run.ticks[tick - 1];
    let eventful = (1..=run.ticks.len()).filter(|tick| !at(tick).is_quiet());
    let eventful: Vec<_> = eventful.collect();
    let line = |ticks: &[usize]| {
        let when = match ticks {
            [first, .., last] => format!("{first}-{last}"),
            _ => ticks[0].to_string(),
        };
        format!("{when:>9}  {}", at(&ticks[0]).describe())
    };
    let alike = |a: &usize, b: &usize| a + 1 == *b && at(a).is_like(at(b));
    eventful.chunk_by(alike).map(line).collect()
}

fn shortened(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > 2 * KEPT_LINES + 1 {
        let middle = KEPT_LINES..lines.len() - KEPT_LINES;
        let note = format!("{:>9}  {} more lines", "...", middle.len());
        lines.splice(middle, [note]);
    }
    lines
}

/// FNV-1a over the hashed columns of every tick, as a recording writes them.
fn hash(run: &Run) -> u64 {
    const BASIS: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x100_0000_01B3;
    let position = |name| run.columns.iter().position(|column| column.name == name);
    let columns: Vec<_> = HASHED.into_iter().filter_map(position).collect();
    let mut row = String::new();
    run.ticks.iter().fold(BASIS, |hash, tick| {
        row.clear();
        for &column in &columns {
            _ = write!(row, "{},", tick.state[column]);
        }
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        row.bytes().fold(hash, mix)
    })
}
