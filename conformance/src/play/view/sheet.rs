//! What the viewer is told of each tick: a row of values, and what happened.

use serde::Serialize;
use serde_json::{Value as Json, json};
use strafekit_core::{Bounds, Command, Engine, Event, Kind, Value, Vec3};

use crate::format::profile;
use crate::play::{Run, Trial};

/// The keys of the column `input_keys`, from its lowest bit.
const KEYS: [&str; 8] = [
    "forward", "back", "left", "right", "jump", "duck", "attack", "use",
];
/// The columns that follow a run's own.
const INPUTS: [(&str, Kind); 4] = [
    ("input_msec", Kind::Int),
    ("input_keys", Kind::Int),
    ("input_pitch", Kind::Float),
    ("input_yaw", Kind::Float),
];
/// Stands for an absent value of any kind. It is a NaN that arithmetic does not make.
const ABSENT: u32 = 0x7fc0_0abc;
/// Half-Life's eyes are higher than its engine's other games', in units.
const HALF_LIFE_EYES: f32 = 28.0;

/// The columns of a run, as the viewer has them.
pub(crate) struct Sheet<'a>(pub &'a Run);

/// What happened in one tick.
#[derive(Debug, Default, PartialEq, Serialize)]
pub(crate) struct Happenings {
    /// All of it in words, as in a trace.
    #[serde(skip_serializing_if = "String::is_empty")]
    text: String,
    /// The first player's events: each one's name, amount and vector.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    events: Vec<(String, f32, [f32; 3])>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tricks: Vec<&'static str>,
    /// The mods' buttons and commands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    controls: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    projectiles: Vec<[f32; 3]>,
    /// The player's corners and the height of the eyes, if a mod has changed them.
    #[serde(skip_serializing_if = "Option::is_none")]
    hull: Option<([[f32; 3]; 2], f32)>,
    /// The models of the bodies that are on where they began off, or the reverse.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    switched: Vec<i32>,
}

impl Sheet<'_> {
    /// The player's shape, and each column's name and kind.
    pub fn describe(&self, trial: &Trial) -> Json {
        let engine = profile(self.0.engine);
        let hull = |ducked| {
            let hull = engine.player_box(ducked);
            [hull.min.to_array(), hull.max.to_array()]
        };
        let mut eyes = engine.eyes;
        if trial.ruleset.description().name == "half-life" {
            eyes[0] = HALF_LIFE_EYES;
        }
        let own = self.0.columns.iter().map(|it| (&*it.name, it.kind));
        let column = |(name, kind)| match kind {
            Kind::Name(names) => json!({ "name": name, "kind": "name", "names": names }),
            Kind::Float => json!({ "name": name, "kind": "float" }),
            _ => json!({ "name": name, "kind": "int" }),
        };
        json!({
            "engine": self.0.engine.name(),
            "hulls": [hull(false), hull(true)],
            "eyes": eyes,
            "keys": KEYS,
            "absent": ABSENT,
            "columns": Vec::from_iter(own.chain(INPUTS).map(column)),
        })
    }

    /// The bits of each column after a tick. Tick 0 has the view of the first, and no keys.
    pub fn row(&self, tick: usize) -> Vec<u32> {
        let run = self.0;
        let given = run.ticks.get(tick.saturating_sub(1));
        let command = given.map_or(Command::default(), |it| it.command);
        let mut held = Vec::new();
        if tick > 0 {
            held = run.held_keys(tick);
            held.extend(command.using.then_some("use"));
        }
        let bit = |(at, key)| u32::from(held.contains(key)) << at;
        let states = run.state(tick).iter().zip(&run.columns);
        let mut row = Vec::from_iter(states.map(|(&value, column)| bits(value, column.kind)));
        row.extend([
            if tick > 0 { command.msec as u32 } else { 0 },
            KEYS.iter().enumerate().map(bit).sum(),
            command.pitch.to_bits(),
            command.yaw.to_bits(),
        ]);
        row
    }

    pub fn happenings(&self, tick: usize) -> Happenings {
        let Some(given) = tick.checked_sub(1).map(|index| &self.0.ticks[index]) else {
            return Happenings::default();
        };
        let event = |it: &Event| (it.name().to_owned(), coarse(it.amount), short(it.vector));
        let own = given.events.iter().filter(|it| it.player == 0);
        let hull = |(hull, eyes): (Bounds, f32)| ([hull.min.to_array(), hull.max.to_array()], eyes);
        // GoldSrc's state without columns begins with these, and has no other whole numbers.
        let switched = given
            .other_state
            .iter()
            .map_while(|value| match (self.0.engine, value) {
                (Engine::GoldSrc, &Value::Int(model)) => Some(model),
                _ => None,
            });
        Happenings {
            text: given.describe(),
            events: own.map(event).collect(),
            tricks: given.tricks.iter().map(|it| it.name()).collect(),
            controls: given.mod_inputs.iter().map(ToString::to_string).collect(),
            projectiles: given
                .projectiles
                .iter()
                .map(|it| it.round().to_array())
                .collect(),
            hull: given.changed_hull.map(hull),
            switched: switched.collect(),
        }
    }
}

fn bits(value: Value, kind: Kind) -> u32 {
    match (value, kind) {
        (Value::Name(name), Kind::Name(names)) => {
            let position = names.iter().position(|it| *it == name);
            position.map_or(ABSENT, |at| at as u32)
        }
        (_, Kind::Float) => value.number().map_or(ABSENT, |it| (it as f32).to_bits()),
        _ => (value.number()).map_or(ABSENT, |it| (it as i32).cast_unsigned()),
    }
}

/// To 256ths, which is enough to draw by.
fn coarse(number: f32) -> f32 {
    (number * 256.0).round() / 256.0
}

fn short(vector: Vec3) -> [f32; 3] {
    vector.to_array().map(coarse)
}
