//! A case's `input`: keys held, looks and turns.

use strafekit_core::{Command, Engine, Weapon, named};

use super::{CvarSetting, EventPattern, Strafe, Subject, strafe};
use crate::format::{InputColumn, profile};
use crate::source::yaml::{Content, Key, Keys, Location, Node, Shape, key};
use crate::source::{Error, Result, limits};

/// How long a step waits for its `until` unless it says, in ticks.
const UNTIL_TICKS: i32 = 2000;

#[rustfmt::skip]
pub(crate) const STEP_KEYS: &[Key] = &[
    key("hold", Shape::List(&Shape::AnyOf(&[Shape::OneOf(Button::NAMES), Shape::Text])), "The keys and the mods' buttons held during this step. All others are up."),
    key("command", Shape::Text, "A mod's command with its arguments, such as `loadloc 3`, given on the step's first tick."),
    key("ticks", Shape::Whole, "How long it lasts: 1 by default. With `until`, the longest that it may."),
    key("until", Shape::AnyOf(&[Shape::Text, Shape::Open(&[], &Shape::Named("bound"))]), "Ends the step after the tick of this event, or on which these columns hold."),
    key("pitch", Shape::Number, "Looks this many degrees down, from now on."),
    key("yaw", Shape::Number, "Looks this many degrees anticlockwise from +x, from now on."),
    key("turn", Shape::Number, "Turns left by this many degrees on every tick of the step."),
    key("strafe", strafe::AIM, "Strafes with the most gain: toward a yaw, toward a point [x, y], or always `left` or `right`. It chooses the move keys and the yaw."),
    key("strafes", Shape::Whole, "With `strafe`: makes just this many strafes, in the step's `ticks` or `until: land`."),
    key("select", Shape::OneOf(Weapon::NAMES), "Quake 3: asks for this weapon."),
    key("msec", Shape::Whole, "The tick length in milliseconds, from now on."),
    key("forward", Shape::Number, "A raw move value, in place of a key."),
    key("right", Shape::Number, "A raw move value, in place of a key."),
    key("up", Shape::Number, "A raw move value, in place of a key."),
    key("set", Shape::Open(&[], &Shape::Anything), "Cvars with their new values, from the step's first tick on."),
    key("for_player", Shape::Whole, "`set` is for this player only: 0 is the one who gives the input, and 1 the first of the `targets`."),
    key("repeat", Shape::Whole, "Plays `steps` this many times."),
    key("steps", Shape::List(&Shape::Named("step")), "What `repeat` repeats."),
];

named! {
    pub(crate) enum Button {
        /// Move forward.
        Forward = "forward",
        /// Move back.
        Back = "back",
        /// Move left.
        Left = "left",
        /// Move right.
        Right = "right",
        /// Jump, or swim up.
        Jump = "jump",
        /// Duck, or in Quake 3 swim down.
        Duck = "duck",
        /// Quake 3: fire.
        Attack = "attack",
        /// GoldSrc: use.
        Use = "use",
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Hold(Box<Hold>),
    Repeat(i32, Vec<Step>, Location),
    /// One tick of a scene that is built in code.
    Command(Command),
}

/// Keys held for some ticks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hold {
    pub held: Vec<Button>,
    /// The other names under `hold`. Only the mods can tell whether they are right.
    pub mod_buttons: Vec<Node>,
    /// A mod's command, with its arguments.
    pub command: Option<Node>,
    /// The cvars that change before its first tick.
    pub cvars: Vec<CvarSetting>,
    pub ticks: i32,
    pub until: Option<Node>,
    pub pitch: Option<f32>,
    pub yaw: Option<f32>,
    pub turn: f32,
    pub strafe: Option<Strafe>,
    pub select: Weapon,
    pub msec: Option<i32>,
    /// Forward, right and up, where they are given as numbers.
    pub raw: [Option<f32>; 3],
    pub node: Node,
}

impl Step {
    /// How many ticks some steps are sure to take: those before the first that waits.
    pub fn least_ticks(steps: &[Self]) -> usize {
        let ticks = |step: &Self| match step {
            Self::Hold(hold) => hold.ticks as usize,
            Self::Repeat(times, steps, _) => {
                Self::least_ticks(steps).saturating_mul(*times as usize)
            }
            Self::Command(_) => 1,
        };
        let certain = steps.iter().take_while(|step| !step.waits());
        certain.map(ticks).fold(0, usize::saturating_add)
    }

    fn waits(&self) -> bool {
        match self {
            Self::Hold(hold) => hold.until.is_some(),
            Self::Repeat(_, steps, _) => steps.iter().any(Self::waits),
            Self::Command(_) => false,
        }
    }

    /// What it waits for.
    pub fn subjects(&self) -> Vec<Subject> {
        let until = match self {
            Self::Repeat(_, steps, _) => return steps.iter().flat_map(Self::subjects).collect(),
            Self::Command(_) => None,
            Self::Hold(hold) => hold.until.as_ref().map(|until| &until.content),
        };
        let column = |(name, _): &(Node, Node)| Subject::Column(name.to_string());
        match until {
            Some(Content::Text(name)) => EventPattern::parse(name).subjects(),
            Some(Content::Map(conditions)) => conditions.iter().map(column).collect(),
            _ => Vec::new(),
        }
    }
}

pub(crate) fn read_steps(list: &Node, engine: Engine) -> Result<Vec<Step>> {
    if list.items().is_empty() {
        return Err(list.expected("at least one step"));
    }
    let steps = list.items().iter().map(|step| read_step(step, engine));
    steps.collect()
}

fn read_step(node: &Node, engine: Engine) -> Result<Step> {
    let keys = node.keys(STEP_KEYS)?;
    if keys.get("repeat").or(keys.get("steps")).is_some() {
        let (times, steps) = (keys.need("repeat")?, keys.need("steps")?);
        if node.entries()?.len() > 2 {
            return Err(node.error("a step with `repeat` has only `steps` beside it"));
        }
        return Ok(Step::Repeat(
            count(times)?,
            read_steps(steps, engine)?,
            times.location.clone(),
        ));
    }
    let until = keys.get("until").cloned();
    let usual_ticks = if until.is_some() { UNTIL_TICKS } else { 1 };
    let ticks = keys.get("ticks").map_or(Ok(usual_ticks), count)?;
    let raw = |name| input_value(keys, name, engine);
    if let Some(select) = keys.get("select") {
        profile(engine).check_key("select", select)?;
    }
    let is_key = |name: &&Node| name.value::<Button>().is_ok();
    let (held, mod_buttons): (Vec<_>, Vec<_>) = keys.items("hold").iter().partition(is_key);
    let held = held.into_iter().map(|name| button(name, engine));
    Ok(Step::Hold(Box::new(Hold {
        held: held.collect::<Result<_>>()?,
        mod_buttons: mod_buttons.into_iter().cloned().collect(),
        command: keys.get("command").cloned(),
        cvars: cvar_settings(keys)?,
        ticks,
        until,
        pitch: keys.value("pitch")?,
        yaw: keys.value("yaw")?,
        turn: keys.value("turn")?.unwrap_or(0.0),
        strafe: Strafe::read(keys, ticks)?,
        select: keys.value("select")?.unwrap_or_default(),
        msec: input_value(keys, "msec", engine)?,
        raw: [raw("forward")?, raw("right")?, raw("up")?],
        node: node.clone(),
    })))
}

fn cvar_settings(keys: Keys) -> Result<Vec<CvarSetting>> {
    let player = match keys.get("for_player") {
        Some(player) if keys.get("set").is_none() => {
            return Err(
                player.error("`for_player` says whom a `set` is for, and this step has none")
            );
        }
        Some(player) => Some(player.whole(0..=limits::PLAYERS as i32 - 1)? as usize),
        None => None,
    };
    CvarSetting::read_all(keys, "set", player)
}

fn count(node: &Node) -> Result<i32> {
    match node.whole(0..=i32::MAX)? {
        count if count as usize <= limits::TICKS => Ok(count),
        _ => Err(node.location.blame(Error::limit("ticks", limits::TICKS))),
    }
}

/// A value that goes into a command as it is, held to the same range as in a recording.
fn input_value<T: strafekit_core::Typed>(
    keys: Keys,
    name: &str,
    engine: Engine,
) -> Result<Option<T>> {
    let Some(node) = keys.get(name) else {
        return Ok(None);
    };
    let value: T = node.value()?;
    let columns = InputColumn::all(engine).into_iter();
    for column in columns.filter(|column| column.name == name) {
        let fits = column.set(&mut Command::default(), value.to_value());
        fits.map_err(|error| node.location.blame(error))?;
    }
    Ok(Some(value))
}

fn button(name: &Node, engine: Engine) -> Result<Button> {
    let button: Button = name.value()?;
    profile(engine).check_key(button.name(), name)?;
    Ok(button)
}
