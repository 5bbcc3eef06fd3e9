//! What a player does in a tick, as a game has it.

use crate::{Command, Engine, Error, Result, Weapon};

/// Quake 3's steepest pitch, in degrees. The engine would add any more to every later view.
const QUAKE3_PITCH_LIMIT: f32 = 87.890_625;
/// The steepest pitch that a GoldSrc client sends, in degrees.
const GOLDSRC_PITCH_LIMIT: f32 = 89.0;

/// One player's input for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Input {
    /// To the right, and forward, each from -1 to 1. Keys give 0 and 1, and a stick's rim is full
    /// speed in any direction.
    pub stick: [f32; 2],
    /// Degrees to the left of forward, as the mouse has added up.
    pub yaw: f32,
    /// Degrees below the horizon. It is cut to what the engine allows.
    pub pitch: f32,
    /// Jump is held.
    pub jump: bool,
    /// Duck is held.
    pub duck: bool,
    /// Quake 3: fire is held.
    pub attack: bool,
    /// GoldSrc: use is held.
    pub using: bool,
    /// Quake 3: the weapon asked for. With none, the last choice stays.
    pub weapon: Weapon,
}

/// How the client of a player's game turns keys into move values.
#[derive(Clone, Copy)]
pub(crate) struct Client {
    pub engine: Engine,
    /// The move value of one held key.
    pub held_key: f32,
    /// Two keys together are scaled to the length of one, as in Counter-Strike.
    pub shares_speed: bool,
}

impl Input {
    /// That stick and view, with no button held.
    #[must_use]
    pub fn new(stick: [f32; 2], yaw: f32, pitch: f32) -> Self {
        Self {
            stick,
            yaw,
            pitch,
            ..Self::default()
        }
    }

    /// The command that the game's own client would send. `turn` is added to the pitch and yaw.
    pub(crate) fn command(&self, client: Client, turn: [f32; 2]) -> Result<Command> {
        let Self {
            stick, yaw, pitch, ..
        } = *self;
        if ![stick[0], stick[1], yaw, pitch]
            .iter()
            .all(|it| it.is_finite())
        {
            return Err(Error::Value(format!(
                "an input must be finite, and has the stick {stick:?}, yaw {yaw} and pitch {pitch}"
            )));
        }
        let stick = stick.map(|it| it.clamp(-1.0, 1.0));
        let ([right, forward], limit) = match client.engine {
            Engine::Quake3 => (by_greater_part(stick, client.held_key), QUAKE3_PITCH_LIMIT),
            Engine::GoldSrc => (by_length(stick, client), GOLDSRC_PITCH_LIMIT),
        };
        Ok(Command {
            forward,
            right,
            pitch: (pitch + turn[0]).clamp(-limit, limit),
            yaw: yaw + turn[1],
            jump: self.jump,
            duck: self.duck,
            attack: self.attack,
            using: self.using,
            select: self.weapon,
            ..Command::default()
        })
    }
}

fn length([right, forward]: [f32; 2]) -> f32 {
    (right * right + forward * forward).sqrt()
}

/// Quake 3's speed goes by the greater move value, so a stick's circle is stretched to a square.
fn by_greater_part(stick: [f32; 2], held_key: f32) -> [f32; 2] {
    let greater = stick[0].abs().max(stick[1].abs());
    let stretch = if greater > 0.0 {
        length(stick).min(1.0) / greater
    } else {
        0.0
    };
    stick.map(|part| (part * stretch * held_key).round() + 0.0)
}

/// GoldSrc's speed goes by the length of the move values, which are whole numbers.
fn by_length(stick: [f32; 2], client: Client) -> [f32; 2] {
    let length = length(stick);
    stick.map(|part| match client.shares_speed && length > 1.0 {
        true => (part * client.held_key / length).trunc() + 0.0,
        false => (part * client.held_key).round() + 0.0,
    })
}
