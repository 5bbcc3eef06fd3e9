//! Quake 3's `.dm_68`: the messages that the server sent.
//!
//! They hold no commands. Those are rebuilt from the view, and from the keys that DeFRaG shows.

mod bits;
mod delta;
mod rebuild;
mod settings;
mod snapshot;
mod stream;
mod timer;

use std::io::Read;
use std::ops::RangeInclusive;

use strafekit_core::{Engine, Value};

use self::settings::{Physics, is_on};
use self::snapshot::Snapshot;
use self::stream::Stream;
use super::{Demo, FORMATS, Stop, commonest, plain_name};
use crate::source::{Error, Result};

const PROTOCOL: i32 = 68;
/// The protocols next to it, whose demos may well be laid out alike.
const NEAR_PROTOCOLS: RangeInclusive<i32> = 66..=71;
const QUAKE_LIVE_PROTOCOLS: [i32; 3] = [73, 90, 91];
/// The values of `gamename` whose movement the rulesets have.
const KNOWN_GAMES: [&str; 2] = ["baseq3", "defrag"];
const HASTE_FACTOR: f64 = 1.3;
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

/// `named_protocol` is the one in the file's name, if it has one.
pub(super) fn read(file: &mut dyn Read, named_protocol: Option<i32>) -> Result<Demo> {
    let mut stream = Stream::default();
    let stop = stream.read(file).err();
    let protocols = stream.protocol.into_iter().chain(named_protocol);
    let foreign = protocols.filter_map(foreign_protocol).next();
    let snapshots = stream.snapshots;
    if let (Some(foreign), 0 | 1) = (&foreign, snapshots.len()) {
        return Err(Error::new(format!("this is {foreign}; {FORMATS}")));
    }
    let Some(settings) = stream.settings else {
        return Err(Error::new(match stop {
            Some(stop @ Stop::Unreadable(_)) => stop.cause(),
            _ => format!("this is no demo, or is cut off at its start; {FORMATS}"),
        }));
    };
    // Read as Quake 3's, a sound demo of another protocol seems damaged.
    let stop = stop.filter(|&stop| foreign.is_none() || stop != Stop::Damaged);
    let mut warnings = Stop::warnings(stop, snapshots.len())?;
    let norm = Norm::of(&snapshots);
    let ruleset = norm.ruleset(&snapshots);
    warnings.extend(norm.doubts(foreign, snapshots.len()));
    if let Some(game) = settings.game.filter(|it| !KNOWN_GAMES.contains(&&**it)) {
        warnings.push(format!(
            "the demo is from the mod `{game}`, whose movement may differ; using {ruleset}"
        ));
    }
    Ok(Demo {
        engine: Engine::Quake3,
        ruleset,
        map: settings.map.unwrap_or_else(|| plain_name(b"")),
        cvars: norm.cvars(&snapshots),
        tick_ms: norm.tick_ms,
        warnings,
        timed_runs: timer::timed_runs(&snapshots),
        gravity: norm.gravity as f32,
        max_speed: 0.0,
        has_long_jump: false,
        frames: rebuild::frames(&snapshots, &norm),
    })
}

/// What a demo of a protocol is, if it is not one that can be read.
fn foreign_protocol(protocol: i32) -> Option<String> {
    if QUAKE_LIVE_PROTOCOLS.contains(&protocol) {
        return Some(format!("a Quake Live demo (protocol {protocol})"));
    }
    (!NEAR_PROTOCOLS.contains(&protocol)).then(|| format!("a demo of protocol {protocol}"))
}

/// A run speed with haste.
fn hasted(speed: i32) -> i32 {
    (f64::from(speed) * HASTE_FACTOR) as i32
}

/// The run speed that a player would have without haste.
fn plain_speed(snapshot: &Snapshot) -> i32 {
    let speed = snapshot.run_speed;
    let near = (f64::from(speed) / HASTE_FACTOR) as i32;
    let plain = (near..=near + 1).find(|&plain| snapshot.has_haste && hasted(plain) == speed);
    plain.unwrap_or(speed)
}

fn usual<T: Ord + Default>(snapshots: &[Snapshot], read: impl Fn(&Snapshot) -> T) -> T {
    commonest(snapshots.iter().map(read)).unwrap_or_default()
}

impl Norm {
    fn of(snapshots: &[Snapshot]) -> Self {
        let physics = usual(snapshots, |it| *it.physics);
        let steps = snapshots.windows(2).map(|pair| pair[1].ms_since(&pair[0]));
        let step = commonest(steps.filter(|step| (1..=LONGEST_STEP_MS).contains(step)));
        let fixed_ms = physics.tick_ms.filter(|_| is_on(physics.fixed_ticks));
        let fixed_ms = fixed_ms.map(|msec| msec.clamp(8, 33));
        // A map can change the run speed, so the setting counts only if the player ever has it.
        let is_had = |&speed: &i32| {
            let has_it = |it: &Snapshot| it.run_speed == speed || plain_speed(it) == speed;
            snapshots.iter().any(has_it)
        };
        let run_speed = physics.speed.filter(is_had);
        Self {
            physics,
            gravity: usual(snapshots, |it| it.gravity),
            run_speed: run_speed.unwrap_or_else(|| usual(snapshots, plain_speed)),
            tick_ms: fixed_ms.or(step).unwrap_or(USUAL_TICK_MS),
        }
    }

    fn ruleset(&self, snapshots: &[Snapshot]) -> &'static str {
        let is_flagged = usual(snapshots, |it| it.is_cpm);
        match self.physics.is_defrag() && (is_on(self.physics.promode) || is_flagged) {
            true => "cpm",
            false => "vq3",
        }
    }

    fn cvars(&self, snapshots: &[Snapshot]) -> Vec<(&'static str, Value)> {
        let physics = self.physics;
        let kills_overbounces =
            physics.overbounces == Some(0) || usual(snapshots, |it| it.kills_overbounces);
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

    fn doubts(&self, foreign: Option<String>, frames: usize) -> Vec<String> {
        let mut doubts = Vec::new();
        if !self.physics.is_defrag() {
            doubts
                .push("the demo is not DeFRaG's, so it holds no keys; taking none as held".into());
        }
        if let Some(foreign) = foreign {
            doubts.push(format!(
                "this is {foreign}; using the {frames} frames that read as Quake 3's, which may be wrong"
            ));
        } else if let Some(other) = self.physics.protocol.filter(|&it| it != PROTOCOL) {
            doubts.push(format!("the server's protocol is {other}, not {PROTOCOL}"));
        }
        doubts
    }
}
