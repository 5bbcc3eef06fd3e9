//! What the page and a session say to each other, as JSON. `messages.js` has the same types.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use strafekit_core::{Control, ControlKind, Cvar, Kind};

use super::attempt::{Attempt, Input};
use super::game::Game;
use crate::play::{JumpStats, Landing};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub(super) enum Request {
    /// A page has connected, and knows nothing yet.
    Hello,
    /// From the server itself: look for saved files.
    Poll,
    Ticks {
        epoch: u32,
        inputs: Vec<Input>,
    },
    /// Find the best strafe angle. That takes some twenty tries, for which no tick should wait.
    Advise,
    Restart,
    SavePosition,
    ReturnToPosition,
    Choose {
        ruleset: String,
        mods: Vec<String>,
    },
    SetCvar {
        name: String,
        value: String,
    },
    /// List the attempts, and what the panel offers.
    Pause,
    /// The attempts count from the newest, which is 0.
    SaveCase {
        attempt: usize,
        name: String,
    },
    WatchAttempt {
        attempt: usize,
    },
    /// Watch what was opened, in that row of its table, from 1.
    WatchCase {
        row: Option<usize>,
    },
    /// Play on from that tick of what is being watched.
    TakeOver {
        tick: usize,
    },
    /// Go back from watching to the game as it was left.
    Play,
}

/// How a notice is shown.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Tone {
    Plain,
    Warning,
    Error,
}

/// Every cvar of a game, with its present value.
pub(super) fn cvars(game: &Game) -> Json {
    let ruleset = &game.trial.ruleset;
    let describe = |cvar: &Cvar| {
        let mut described = declaration(cvar);
        described["value"] = json!(game.cvar(&cvar.name).map(|it| it.to_string()));
        described["isOfScript"] = json!(ruleset.script_names().contains(&cvar.name));
        described
    };
    ruleset.description().cvars.iter().map(describe).collect()
}

pub(super) fn control(control: &Control) -> Json {
    json!({
        "name": control.name,
        "help": control.help,
        "isButton": control.kind == ControlKind::Button,
        "arguments": Vec::from_iter(control.arguments.iter().map(declaration)),
    })
}

fn declaration(cvar: &Cvar) -> Json {
    let (kind, names): (_, &[&str]) = match cvar.kind {
        Kind::Float => ("float", &[]),
        Kind::Int => ("int", &[]),
        Kind::Flag => ("flag", &[]),
        Kind::Vector => ("vector", &[]),
        Kind::Name(names) => ("name", names),
    };
    json!({
        "name": cvar.name,
        "help": cvar.help,
        "kind": kind,
        "names": names,
        "default": cvar.default.to_string(),
        "range": cvar.range.as_ref().map(|it| [it.start().to_string(), it.end().to_string()]),
    })
}

/// The figures of a jump, unless something has cut it short.
pub(super) fn jump(jump: &JumpStats) -> Option<Json> {
    let tenths = |number: f32| format!("{number:.1}");
    let is_level = jump.landing == Landing::Level;
    let figures = [
        ("prestrafe", Some(tenths(jump.prestrafe))),
        ("top speed", Some(tenths(jump.top_speed))),
        ("strafes", Some(jump.strafes.len().to_string())),
        ("sync", Some(format!("{}%", jump.sync))),
        ("height", Some(tenths(jump.height))),
        ("block", jump.block.map(|width| format!("{width:.0}"))),
        ("edge", jump.edge.map(tenths)),
        ("landing", (!is_level).then(|| jump.landing.to_string())),
    ];
    let known = figures.into_iter().filter(|(_, value)| value.is_some());
    (jump.landing != Landing::CutShort).then(|| {
        json!({
            "title": jump.kind.name().replace('_', " "),
            "distance": jump.distance,
            "figures": Vec::from_iter(known),
        })
    })
}

pub(super) fn attempt((number, attempt): (usize, &Attempt)) -> Json {
    let msec = attempt.own_inputs().iter().map(|it| i64::from(it.msec));
    json!({
        "number": number,
        "ms": msec.sum::<i64>(),
        "topSpeed": attempt.result.top_speed,
        "tricks": attempt.result.tricks,
        "ruleset": attempt.head.ruleset,
    })
}
