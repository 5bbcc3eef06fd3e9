//! A case's `input`: keys held, looks and turns, made into commands.

use strafekit_core::{Command, Engine, Value, Weapon, named};

use super::bound::Bound;
use super::{Measure, Signal, Span, Subject};
use crate::files::yaml::{Content, Key, Keys, Node, Shape, key};
use crate::{Error, InputColumn, Playback, Result, Run, limits};

/// How long a step waits for its `until` unless it says, in ticks.
const PATIENCE: i32 = 2000;

/// A held key's move value in Quake 3.
const QUAKE3_KEY: f32 = 127.0;

#[rustfmt::skip]
pub(crate) const STEP_KEYS: &[Key] = &[
    key("hold", Shape::List(&Shape::OneOf(Button::NAMES)), "The keys held during this step. All others are up."),
    key("ticks", Shape::Whole, "How long it lasts: 1 by default. With `until`, the longest that it may."),
    key("until", Shape::AnyOf(&[Shape::Text, Shape::Open(&[], &Shape::Named("bound"))]), "Ends the step after the tick of this event, or on which these columns hold."),
    key("pitch", Shape::Number, "Looks this many degrees down, from now on."),
    key("yaw", Shape::Number, "Looks this many degrees anticlockwise from +x, from now on."),
    key("turn", Shape::Number, "Turns left by this many degrees on every tick of the step."),
    key("select", Shape::OneOf(Weapon::NAMES), "Quake 3: asks for this weapon."),
    key("msec", Shape::Whole, "The tick length in milliseconds, from now on."),
    key("forward", Shape::Number, "A raw move value, in place of a key."),
    key("right", Shape::Number, "A raw move value, in place of a key."),
    key("up", Shape::Number, "A raw move value, in place of a key."),
    key("repeat", Shape::Whole, "Plays `steps` this many times."),
    key("steps", Shape::List(&Shape::Named("step")), "What `repeat` repeats."),
];

named! {
    enum Button {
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
pub(super) enum Step {
    Act(Box<Act>),
    Repeat(i32, Vec<Step>),
}

#[derive(Clone, Debug)]
pub(super) struct Act {
    held: Vec<Button>,
    ticks: i32,
    until: Option<Node>,
    pitch: Option<f32>,
    yaw: Option<f32>,
    turn: f32,
    select: Weapon,
    msec: Option<i32>,
    /// Forward, right and up, where they are given as numbers.
    raw: [Option<f32>; 3],
    node: Node,
}

impl Step {
    /// What it waits for.
    pub fn subjects(&self) -> Vec<Subject> {
        let until = match self {
            Self::Repeat(_, steps) => return steps.iter().flat_map(Self::subjects).collect(),
            Self::Act(act) => act.until.as_ref().map(|until| &until.content),
        };
        let column = |(name, _): &(Node, Node)| Subject::Column(name.to_string());
        match until {
            Some(Content::Text(name)) => vec![Signal::parse(name).subject()],
            Some(Content::Map(conditions)) => conditions.iter().map(column).collect(),
            _ => Vec::new(),
        }
    }
}

pub(super) fn read_steps(list: &Node, engine: Engine) -> Result<Vec<Step>> {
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
        return Ok(Step::Repeat(count(times)?, read_steps(steps, engine)?));
    }
    let until = keys.get("until").cloned();
    let usual_ticks = if until.is_some() { PATIENCE } else { 1 };
    let raw = |name| input_value(keys, name, engine);
    if let (Engine::GoldSrc, Some(select)) = (engine, keys.get("select")) {
        return Err(select.error("`select` is for Quake 3 rulesets only"));
    }
    let held = keys.items("hold").iter().map(|name| button(name, engine));
    Ok(Step::Act(Box::new(Act {
        held: held.collect::<Result<_>>()?,
        ticks: keys.get("ticks").map_or(Ok(usual_ticks), count)?,
        until,
        pitch: keys.value("pitch")?,
        yaw: keys.value("yaw")?,
        turn: keys.value("turn")?.unwrap_or(0.0),
        select: keys.value("select")?.unwrap_or_default(),
        msec: input_value(keys, "msec", engine)?,
        raw: [raw("forward")?, raw("right")?, raw("up")?],
        node: node.clone(),
    })))
}

fn count(node: &Node) -> Result<i32> {
    match node.whole(0..=i32::MAX)? {
        count if count as usize <= limits::TICKS => Ok(count),
        _ => Err(node.spot.blame(Error::limit("ticks", limits::TICKS))),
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
        fits.map_err(|error| node.spot.blame(error))?;
    }
    Ok(Some(value))
}

fn button(name: &Node, engine: Engine) -> Result<Button> {
    match (name.value()?, engine) {
        (Button::Attack, Engine::GoldSrc) => Err(name.error("`attack` is for Quake 3 only")),
        (Button::Use, Engine::Quake3) => Err(name.error("`use` is for GoldSrc only")),
        (button, _) => Ok(button),
    }
}

/// The player at the keyboard: what lasts from one step to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hands {
    engine: Engine,
    /// GoldSrc: the speed cap, to which a client scales its keys.
    key_speed: f32,
    msec: i32,
    pitch: f32,
    yaw: f32,
}

impl Hands {
    pub fn new(engine: Engine, msec: i32, key_speed: f32) -> Self {
        let (pitch, yaw) = (0.0, 0.0);
        Self {
            engine,
            key_speed,
            msec,
            pitch,
            yaw,
        }
    }

    pub(super) fn play(&mut self, steps: &[Step], playback: &mut Playback) -> Result<()> {
        for step in steps {
            match step {
                _ if playback.run.unfinished.is_some() => break,
                Step::Act(act) => self
                    .act(act, playback)
                    .map_err(|e| act.node.spot.blame(e))?,
                Step::Repeat(times, steps) => {
                    for _ in 0..*times {
                        let played = playback.run.ticks.len();
                        self.play(steps, playback)?;
                        // Steps that take no tick would take none the next time either.
                        if playback.run.ticks.len() == played {
                            break;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn act(&mut self, act: &Act, playback: &mut Playback) -> Result<()> {
        self.pitch = act.pitch.unwrap_or(self.pitch);
        self.yaw = act.yaw.unwrap_or(self.yaw);
        self.msec = act.msec.unwrap_or(self.msec);
        let until = act.until.as_ref();
        let goal = until
            .map(|node| Goal::read(node, &playback.run))
            .transpose()?;
        for tick in 0..act.ticks {
            if act.turn != 0.0 {
                self.yaw = (self.yaw + act.turn + 180.0).rem_euclid(360.0) - 180.0;
            }
            // A weapon key is pressed once; the client then repeats the choice.
            let select = match act.select {
                Weapon::None => playback.selection(),
                _ if tick > 0 => playback.selection(),
                chosen => chosen,
            };
            playback.step(Command {
                select,
                ..self.command(act)
            })?;
            if let Some(goal) = &goal
                && goal.is_reached(&playback.run)?
            {
                return Ok(());
            }
        }
        if let Some(until) = until {
            let never = format!(
                "{until} never comes in the {} ticks of this step",
                act.ticks
            );
            playback.run.unfinished = Some(until.error(never));
        }
        Ok(())
    }

    fn command(&self, act: &Act) -> Command {
        let holds = |button| act.held.contains(&button);
        let axis = |plus, minus| f32::from(i8::from(holds(plus)) - i8::from(holds(minus)));
        let (forward, right) = (
            axis(Button::Forward, Button::Back),
            axis(Button::Right, Button::Left),
        );
        let mut command = Command {
            msec: self.msec,
            pitch: self.pitch,
            yaw: self.yaw,
            attack: holds(Button::Attack),
            using: holds(Button::Use),
            ..Command::default()
        };
        let key = match self.engine {
            Engine::Quake3 => {
                command.up = axis(Button::Jump, Button::Duck) * QUAKE3_KEY;
                QUAKE3_KEY
            }
            Engine::GoldSrc => {
                (command.jump, command.duck) = (holds(Button::Jump), holds(Button::Duck));
                let keys_down = (forward.abs() + right.abs()).max(1.0);
                (self.key_speed / keys_down.sqrt()).trunc()
            }
        };
        command.forward = act.raw[0].unwrap_or(forward * key);
        command.right = act.raw[1].unwrap_or(right * key);
        command.up = act.raw[2].unwrap_or(command.up);
        command
    }
}

/// What a step waits for.
enum Goal {
    Event(Signal),
    State(Vec<(Measure, Bound)>),
}

impl Goal {
    fn read(node: &Node, run: &Run) -> Result<Self> {
        if let Content::Text(name) = &node.content {
            let signal = Signal::parse(name);
            signal.check(run).map_err(|error| node.spot.blame(error))?;
            return Ok(Self::Event(signal));
        }
        let condition = |(name, bound): &(Node, Node)| {
            let gauge = run
                .gauge(name.text()?, &[])
                .map_err(|e| name.spot.blame(e))?;
            Ok((
                Measure::parse(name.text()?),
                Bound::read(bound, gauge.kind(run))?,
            ))
        };
        match node.entries()? {
            [] => Err(node.expected("an event, or a column as in { vz: { below: 0 } }")),
            entries => Ok(Self::State(
                entries.iter().map(condition).collect::<Result<_>>()?,
            )),
        }
    }

    fn is_reached(&self, run: &Run) -> Result<bool> {
        match self {
            Self::Event(signal) => Ok(run.ticks.last().and_then(|t| signal.find(t)).is_some()),
            Self::State(conditions) => conditions.iter().try_fold(true, |all, (column, bound)| {
                let value: Value = column.take(run, &Span::Whole)?;
                Ok(all && bound.admits(value))
            }),
        }
    }
}
