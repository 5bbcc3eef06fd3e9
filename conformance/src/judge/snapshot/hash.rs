//! What each format of snapshot covers, and its hash of that.
//!
//! A stored snapshot must change only when the movement does. So what a released format covers
//! is fixed, and whatever is added to the physics later is left out of it.

use std::fmt::{self, Display, Write};

use strafekit_core::Event;

use crate::play::{Run, Tick, Trial};

#[rustfmt::skip]
const COLUMNS_1: [&str; 37] = [
    "x", "y", "z", "vx", "vy", "vz", "on_ground", "ducked", "health",
    "armor", "view_pitch", "view_yaw", "timer_ms", "knockback_flag", "landing_flag",
    "waterjump_flag", "jump_held", "grapple_pull", "water_level", "weapon", "weapon_state",
    "weapon_ms", "ammo", "projectiles", "px", "py", "pz", "jump_timer_ms", "double_jump_flag",
    "t1_x", "t1_y", "t1_z", "t1_health", "duck_ms", "stamina", "water_jump_ms", "on_ladder",
];

#[rustfmt::skip]
const EVENTS_1: [&str; 31] = [
    "custom", "jump", "land", "leave_ground", "contact", "crease", "jam", "step", "duck",
    "stand_up", "water", "water_jump", "ladder", "fall_damage", "weapon_drop", "weapon_raise",
    "weapon_ready", "shot", "empty", "autoswitch", "grenade_bounce", "explosion", "hook",
    "knockback", "damage", "death", "respawn", "pickup", "jump_pad", "teleport", "mover",
];

#[rustfmt::skip]
const TRICKS_1: [&str; 15] = [
    "type1_landing", "type2_landing", "type3_landing", "type4_landing", "bounce", "edgebug",
    "jumpbug", "duckbug", "slidebug", "junction_braking", "wallbug", "overbounce", "ceiling_bug",
    "groundboost", "double_jump",
];

/// FNV-1a, over values as a recording writes them.
pub(super) struct Fnv(pub u64);

impl Default for Fnv {
    fn default() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }
}

impl Fnv {
    /// The hash with one more value, and a comma after it.
    pub fn with(mut self, value: impl Display) -> Self {
        _ = write!(self, "{value},");
        self
    }
}

impl Write for Fnv {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        const PRIME: u64 = 0x100_0000_01B3;
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        self.0 = text.bytes().fold(self.0, mix);
        Ok(())
    }
}

pub(super) fn format_1(run: &Run) -> u64 {
    let position = |name| run.columns.iter().position(|column| column.name == name);
    let columns: Vec<_> = COLUMNS_1.into_iter().filter_map(position).collect();
    let values = run
        .ticks
        .iter()
        .flat_map(|tick| columns.iter().map(|&at| tick.state[at]));
    values.fold(Fnv::default(), Fnv::with).0
}

/// A tick's events and tricks, as far as format 1 knows them.
pub(super) fn events_of_format_1(tick: &Tick) -> Tick {
    let mut known = Tick {
        state: Vec::new(),
        ..tick.clone()
    };
    known.events.retain(|it| EVENTS_1.contains(&it.kind.name()));
    known.tricks.retain(|it| TRICKS_1.contains(&it.name()));
    known
}

/// The columns of mods and of further targets, to which format 1 is blind.
pub(super) fn left_out_of_format_1(trial: &Trial, run: &Run) -> Vec<String> {
    let variables = trial
        .variables()
        .into_iter()
        .flat_map(|it| run.columns_of(it));
    let variables = variables.map(|at| run.columns[at].name.to_string());
    let targets = (2..=trial.scene.start.targets.len()).map(|number| format!("t{number}_*"));
    variables
        .filter(|name| !COLUMNS_1.contains(&&**name))
        .chain(targets)
        .collect()
}

/// Each tick's changes of state, by name, with its events and the state that has no column. An
/// unchanged column is left out, since a map has hundreds of movers at rest.
pub(super) fn format_2(run: &Run) -> u64 {
    let mut hash = run.start.iter().fold(Fnv::default(), Fnv::with);
    for (tick, number) in run.ticks.iter().zip(1..) {
        hash = hash.with(number);
        let values = run
            .columns
            .iter()
            .zip(&tick.state)
            .zip(run.state(number - 1));
        for ((column, value), _) in values.filter(|((_, now), before)| now != before) {
            hash = hash.with(&column.name).with(value);
        }
        hash = tick.other_state.iter().fold(hash, Fnv::with);
        hash = tick.events.iter().fold(hash, with_event);
    }
    hash.0
}

fn with_event(hash: Fnv, event: &Event) -> Fnv {
    let words = [event.kind.name(), event.weapon.name(), event.label.as_str()];
    let numbers = event.vector.extend(event.amount).to_array();
    // Adding 0 turns -0 into 0, which is the same value.
    let numbers = numbers.into_iter().map(|number| number + 0.0);
    numbers
        .fold(words.iter().fold(hash, Fnv::with), Fnv::with)
        .with(event.player)
}
