//! Turns a case's steps into commands, as a game's client would.

use strafekit_core::{Command, Engine, Value, Weapon};

use crate::format::authored::{Bound, Button, EventPattern, Hold, Step};
use crate::format::{Measure, Span, profile};
use crate::play::strafing::{KeyStrength, Strafing};
use crate::play::{Playback, Run, cvar_changes, mod_inputs};
use crate::source::Result;
use crate::source::yaml::{Content, Node};

/// The cvar that caps the speed of a GoldSrc client's keys.
pub(super) const SERVER_CAP: &str = "sv_maxspeed";

/// The player at the keyboard: what lasts from one step to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Keyboard {
    engine: Engine,
    /// The speed to which a client may scale its keys, in units a second.
    speed_cap: f32,
    /// The same as the server has it. The lower of the two applies.
    server_cap: f32,
    /// A held key's move value, if the ruleset has its own.
    held_key: Option<f32>,
    msec: i32,
    pitch: f32,
    yaw: f32,
}

impl Keyboard {
    pub fn new(engine: Engine, msec: i32, speed_cap: f32, held_key: Option<f32>) -> Self {
        Self {
            engine,
            speed_cap,
            server_cap: f32::MAX,
            held_key,
            msec,
            pitch: 0.0,
            yaw: 0.0,
        }
    }

    /// The same player, on a server with that cap.
    pub fn under_cap(self, server_cap: f32) -> Self {
        Self { server_cap, ..self }
    }

    /// The same player, who looks that way until a step says otherwise.
    pub fn facing(self, yaw: f32) -> Self {
        Self { yaw, ..self }
    }

    /// The lower of the player's own cap and the server's, in units a second.
    pub fn speed_cap(&self) -> f32 {
        self.speed_cap.min(self.server_cap)
    }

    /// The command of a held forward key.
    pub fn forward(&self) -> Command {
        self.command(&Hold {
            held: vec![Button::Forward],
            ..Hold::default()
        })
    }

    /// The move values of held keys.
    pub fn strength(&self) -> KeyStrength {
        let diagonal = self.command(&Hold {
            held: vec![Button::Forward, Button::Right],
            ..Hold::default()
        });
        KeyStrength {
            single: self.forward().forward,
            paired: diagonal.forward,
        }
    }

    pub fn play(&mut self, steps: &[Step], playback: &mut Playback) -> Result<()> {
        for step in steps {
            match step {
                _ if playback.run.unfinished.is_some() => break,
                Step::Hold(hold) => self
                    .hold(hold, playback)
                    .map_err(|e| hold.node.location.blame(e))?,
                Step::Command(command) => playback.step(*command)?,
                Step::Repeat(times, steps, _) => {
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

    /// Changes a step's cvars. The client learns of those that shape its commands.
    fn set_cvars(&mut self, hold: &Hold, playback: &mut Playback) -> Result<()> {
        for setting in &hold.cvars {
            let change = cvar_changes::read(setting, playback.cvars())?;
            (playback.set_cvar(&change)).map_err(|why| setting.name.location.blame(why))?;
            if Some(&*change.name) == profile(self.engine).tick_cvar {
                self.msec = change.value.number().map_or(self.msec, |it| it as i32);
            }
        }
        if let Some(cap) = playback.changed_cvar(SERVER_CAP).and_then(Value::number) {
            self.server_cap = cap as f32;
        }
        Ok(())
    }

    fn hold(&mut self, hold: &Hold, playback: &mut Playback) -> Result<()> {
        self.set_cvars(hold, playback)?;
        self.pitch = hold.pitch.unwrap_or(self.pitch);
        self.yaw = hold.yaw.unwrap_or(self.yaw);
        self.msec = hold.msec.unwrap_or(self.msec);
        let until = hold.until.as_ref();
        let goal = until
            .map(|node| Until::read(node, &playback.run))
            .transpose()?;
        let buttons = mod_inputs::buttons(hold, &playback.run.controls)?;
        let mut given = mod_inputs::command(hold, &playback.run.controls)?;
        let mut strafing = Strafing::of(hold, &buttons, self.engine, self.strength());
        for tick in 0..hold.ticks {
            if hold.turn != 0.0 {
                self.yaw = (self.yaw + hold.turn + 180.0).rem_euclid(360.0) - 180.0;
            }
            // A weapon key is pressed once; the client then repeats the choice.
            let select = match hold.select {
                Weapon::None => playback.selection(),
                _ if tick > 0 => playback.selection(),
                chosen => chosen,
            };
            let mut command = Command {
                select,
                ..self.command(hold)
            };
            let inputs: Vec<_> = buttons.iter().cloned().chain(given.take()).collect();
            if let Some(strafing) = &mut strafing {
                command = strafing.steer(command, &inputs, playback)?;
                self.yaw = command.yaw;
            }
            playback.step_with(command, &inputs)?;
            if let Some(goal) = &goal
                && goal.is_reached(&playback.run)?
            {
                return Ok(());
            }
        }
        if let Some(until) = until {
            let never = format!(
                "{until} never comes in the {} ticks of this step",
                hold.ticks
            );
            playback.run.unfinished = Some(until.error(never));
        }
        Ok(())
    }

    fn command(&self, hold: &Hold) -> Command {
        let holds = |button| hold.held.contains(&button);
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
        let engine = profile(self.engine);
        (engine.press)(&mut command, holds(Button::Jump), holds(Button::Duck));
        let keys_held = (forward.abs() + right.abs()).max(1.0);
        let usual = (engine.key_strength)(self.speed_cap.min(self.server_cap), keys_held);
        let key = self.held_key.unwrap_or(usual);
        command.forward = hold.raw[0].unwrap_or(forward * key);
        command.right = hold.raw[1].unwrap_or(right * key);
        command.up = hold.raw[2].unwrap_or(command.up);
        command
    }
}

/// What a step waits for.
enum Until {
    Event(EventPattern),
    State(Vec<(Measure, Bound)>),
}

impl Until {
    fn read(node: &Node, run: &Run) -> Result<Self> {
        if let Content::Text(name) = &node.content {
            let pattern = EventPattern::parse(name);
            pattern
                .check(run)
                .map_err(|error| node.location.blame(error))?;
            return Ok(Self::Event(pattern));
        }
        let condition = |(name, bound): &(Node, Node)| {
            let quantity = run
                .quantity(name.text()?, &[])
                .map_err(|e| name.location.blame(e))?;
            Ok((
                Measure::parse(name.text()?),
                Bound::read(bound, quantity.kind(run))?,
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
            Self::Event(pattern) => Ok(run.ticks.last().and_then(|t| pattern.find(t)).is_some()),
            Self::State(conditions) => conditions.iter().try_fold(true, |all, (column, bound)| {
                let value: Value = column.take(run, &Span::Whole)?;
                Ok(all && bound.admits(value))
            }),
        }
    }
}
