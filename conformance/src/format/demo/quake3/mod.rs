//! Quake 3's `.dm_68`: the messages that the server sent.
//!
//! They hold no commands. Those are rebuilt from the view, and from the keys that DeFRaG shows.

mod bits;
mod delta;
mod rebuild;
mod settings;
mod stream;

use strafekit_core::{Engine, Value};

use self::delta::{Field, List, Player};
use self::settings::{Physics, is_on};
use self::stream::{Snapshot, Stream};
use super::{Demo, FORMATS, Stop, commonest, plain_name};
use crate::source::{Error, Result};

const PROTOCOL: i32 = 68;
/// The `pmove_msec` of a server that names none.
const USUAL_TICK_MS: i32 = 8;
/// A longer step of the player's clock is a pause, and no tick.
const LONGEST_STEP_MS: i32 = 200;

/// What holds for most of a demo, and so for its case.
struct Norm {
    physics: Physics,
    gravity: i32,
    run_speed: i32,
    tick_ms: i32,
}

pub(super) fn read(bytes: &[u8]) -> Result<Demo> {
    let mut stream = Stream::default();
    let mut stop = stream.read(bytes).err();
    let (Some(settings), mut snapshots) = (stream.settings, stream.snapshots) else {
        return Err(Error::new(format!(
            "this is no demo, or is cut off at its start; {FORMATS}"
        )));
    };
    let is_absurd = |it: &Snapshot| !rebuild::state(&it.player).is_plausible();
    if let Some(damaged) = snapshots.iter().position(is_absurd) {
        snapshots.truncate(damaged);
        stop = Some(Stop::Damaged);
    }
    // While no command arrives, the server repeats the player. The last word on a tick stands.
    snapshots.dedup_by(|later, earlier| {
        let is_repeat = later.player.int(Field::Clock) == earlier.player.int(Field::Clock);
        if is_repeat {
            *earlier = *later;
        }
        is_repeat
    });
    let mut warnings = Stop::warnings(stop, snapshots.len())?;
    let norm = Norm::of(&snapshots);
    warnings.extend(norm.doubts());
    Ok(Demo {
        engine: Engine::Quake3,
        ruleset: norm.ruleset(&snapshots),
        map: settings.map.unwrap_or_else(|| plain_name(b"")),
        cvars: norm.cvars(&snapshots),
        tick_ms: norm.tick_ms,
        warnings,
        gravity: norm.gravity as f32,
        max_speed: 0.0,
        frames: rebuild::frames(&snapshots, &norm),
    })
}

/// How far the player's clock went from one snapshot to another, in milliseconds.
fn step_ms(before: &Player, after: &Player) -> i32 {
    (after.int(Field::Clock)).wrapping_sub(before.int(Field::Clock))
}

fn usual(snapshots: &[Snapshot], read: impl Fn(&Player) -> i32) -> i32 {
    commonest(snapshots.iter().map(|it| read(&it.player))).unwrap_or_default()
}

impl Norm {
    fn of(snapshots: &[Snapshot]) -> Self {
        let physics = commonest(snapshots.iter().map(|it| it.physics)).unwrap_or_default();
        let steps = snapshots.windows(2);
        let steps = steps.map(|pair| step_ms(&pair[0].player, &pair[1].player));
        let step = commonest(steps.filter(|step| (1..=LONGEST_STEP_MS).contains(step)));
        let fixed_ms = physics.tick_ms.filter(|_| is_on(physics.fixed_ticks));
        let fixed_ms = fixed_ms.map(|msec| msec.clamp(8, 33));
        // A map can change the run speed, so the setting counts only if the player ever has it.
        let speed_of = |player: &Player| player.int(Field::RunSpeed);
        let is_had = |&speed: &i32| snapshots.iter().any(|it| speed_of(&it.player) == speed);
        let run_speed = physics.speed.filter(is_had);
        Self {
            physics,
            gravity: usual(snapshots, |player| player.int(Field::Gravity)),
            run_speed: run_speed.unwrap_or_else(|| usual(snapshots, speed_of)),
            tick_ms: fixed_ms.or(step).unwrap_or(USUAL_TICK_MS),
        }
    }

    fn ruleset(&self, snapshots: &[Snapshot]) -> &'static str {
        const CPM: i32 = 32768;
        let is_flagged = usual(snapshots, |player| player.int(Field::Flags) & CPM) != 0;
        match self.physics.is_defrag() && (is_on(self.physics.promode) || is_flagged) {
            true => "cpm",
            false => "vq3",
        }
    }

    fn cvars(&self, snapshots: &[Snapshot]) -> Vec<(&'static str, Value)> {
        const OPTIONS: usize = 12;
        const NO_OVERBOUNCE: i32 = 512;
        let physics = self.physics;
        let option = |player: &Player| player.entry(List::Statistics, OPTIONS) & NO_OVERBOUNCE;
        let kills_overbounces = physics.overbounces == Some(0) || usual(snapshots, option) != 0;
        // The case's own default is fixed ticks of 8 ms, which would cut up any others.
        let is_fixed = is_on(physics.fixed_ticks) && (8..=33).contains(&self.tick_ms);
        let defrag = physics.is_defrag();
        let all = [
            ("g_defrag", Some(defrag.into())),
            ("df_ob_KillOBs", defrag.then_some(kills_overbounces.into())),
            ("g_speed", Some(self.run_speed)),
            ("g_gravity", Some(self.gravity)),
            ("g_knockback", physics.knockback),
            ("dmflags", physics.dm_flags),
            ("g_synchronousClients", physics.synchronous),
            ("pmove_fixed", Some(is_fixed.into())),
            ("pmove_msec", is_fixed.then_some(self.tick_ms)),
        ];
        let named = |(name, value): (_, Option<i32>)| Some((name, Value::Int(value?)));
        all.into_iter().filter_map(named).collect()
    }

    fn doubts(&self) -> Vec<String> {
        let mut doubts = Vec::new();
        if !self.physics.is_defrag() {
            doubts
                .push("the demo is not DeFRaG's, so it holds no keys; taking none as held".into());
        }
        if let Some(other) = self.physics.protocol.filter(|&it| it != PROTOCOL) {
            doubts.push(format!("the server's protocol is {other}, not {PROTOCOL}"));
        }
        doubts
    }
}
