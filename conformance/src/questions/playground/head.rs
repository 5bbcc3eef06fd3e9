//! All of a played case but its input.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};
use strafekit_core::{Engine, Value, Vec3};

use crate::format::profile;
use crate::play::Run;
use crate::source::yaml::scalar;

/// Names, each with a value. A name comes once.
pub(super) type Pairs = Vec<(String, String)>;

/// Gives a name that value, in place of any that it had.
pub(super) fn put(pairs: &mut Pairs, name: &str, value: impl fmt::Display) {
    pairs.retain(|(earlier, _)| !earlier.eq_ignore_ascii_case(name));
    pairs.push((name.to_owned(), value.to_string()));
}

/// It prints as the top of a case file in the working folder.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct CaseHead {
    pub ruleset: String,
    pub mods: Vec<String>,
    pub cvars: Pairs,
    /// The key `world` with all below it, or nothing for the open floor.
    pub world: String,
    /// The keys of `start`, each with its value as YAML.
    pub start: Pairs,
}

/// Where a player is and looks, as far as a new game can begin with that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stance {
    /// The name of the engine whose box the origin is of.
    engine: String,
    pub origin: [f32; 3],
    pub velocity: [f32; 3],
    is_ducked: bool,
    /// How much higher the feet are than those of the usual box, which a game begins with.
    shortening: f32,
    weapon: Option<String>,
    /// The pitch and yaw of the view, in degrees.
    pub look: [f32; 2],
}

impl Stance {
    /// After a tick of a run, from 1. At tick 0 the player has that `look`.
    pub fn after(run: &Run, tick: usize, look: [f32; 2]) -> Self {
        let (mut look, mut shortening) = (look, 0.0);
        if let Some(index) = tick.checked_sub(1) {
            let command = run.ticks[index].command;
            if let Some((hull, _)) = run.ticks[index].changed_hull {
                shortening = hull.min.z - profile(run.engine).player_box(false).min.z;
            }
            let view = |name, given| run.value(tick, name).number().map_or(given, |it| it as f32);
            look = [
                view("view_pitch", command.pitch),
                view("view_yaw", command.yaw),
            ];
        }
        Self {
            engine: run.engine.name().to_owned(),
            origin: run.origin(tick).to_array(),
            velocity: run.velocity(tick).to_array(),
            is_ducked: run.value(tick, "ducked") == Value::Flag(true),
            weapon: match run.value(tick, "weapon") {
                Value::Name(name) => Some(name.to_owned()),
                _ => None,
            },
            shortening,
            look,
        }
    }

    pub fn is_finite(&self) -> bool {
        Vec3::from(self.origin).is_finite() && Vec3::from(self.velocity).is_finite()
    }

    /// Writes it over the keys of a `start`. In the other engine, the feet stay where they are.
    pub fn write_into(&self, start: &mut Pairs, engine: Engine) {
        let mut origin = self.origin;
        origin[2] += self.shortening;
        let own = Engine::from_name(&self.engine).unwrap_or(engine);
        if own != engine {
            let [old, new] = [own, engine].map(|it| profile(it).rest_height(self.is_ducked));
            origin[2] += new - old;
        }
        start.retain(|(key, _)| !["spawn", "velocity", "ducked"].contains(&&*key.to_lowercase()));
        put(start, "origin", vector(origin));
        if self.velocity != [0.0; 3] {
            put(start, "velocity", vector(self.velocity));
        }
        if self.is_ducked {
            put(start, "ducked", true);
        }
        if let Some(weapon) = self.weapon.as_ref().filter(|_| own == engine) {
            put(start, "weapon", weapon);
        }
    }
}

/// As a case writes it, to the bit.
pub(super) fn vector([x, y, z]: [f32; 3]) -> String {
    format!("[{x}, {y}, {z}]")
}

impl fmt::Display for CaseHead {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "ruleset: {}", scalar(&self.ruleset))?;
        if !self.mods.is_empty() {
            let mods = Vec::from_iter(self.mods.iter().map(|it| scalar(it)));
            writeln!(f, "mods: [{}]", mods.join(", "))?;
        }
        write_block(f, "cvars", &self.cvars, scalar)?;
        f.write_str(&self.world)?;
        write_block(f, "start", &self.start, str::to_owned)
    }
}

fn write_block(
    out: &mut impl Write,
    key: &str,
    pairs: &Pairs,
    written: fn(&str) -> String,
) -> fmt::Result {
    if !pairs.is_empty() {
        writeln!(out, "{key}:")?;
    }
    let line =
        |(name, value): &(String, String)| format!("  {}: {}\n", scalar(name), written(value));
    pairs.iter().try_for_each(|pair| out.write_str(&line(pair)))
}
