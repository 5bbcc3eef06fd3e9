//! A short run from a set state, and the means to write one for either engine.

use strafekit_core::math::sin_cos;
use strafekit_core::{Brush, Command, Description, Engine, Start, Value, Vec3, Weapon, vec3};

use crate::format::authored::Button;
use crate::format::{Scene, profile};
use crate::ports::diagnosis::constants::{Constant, RUN_SPEED};

/// How long a player who is put on the floor is left alone. A port may take that long to find it.
pub(super) const SETTLING_TICKS: usize = 4;
/// The speed of an ordinary landing, in units a second.
pub(super) const LANDING_SPEED: f32 = 300.0;
/// About as long as the original's jump lasts, in milliseconds.
const USUAL_FLIGHT_MS: i32 = 700;
/// Quake 3 keeps this much of an angle, in degrees.
const ANGLE_STEP: f32 = 360.0 / 65536.0;
/// How far the floor reaches from the middle, in units.
const FLOOR_REACH: f32 = 4096.0;

/// How a ruleset's players are set going.
#[derive(Clone, Copy)]
pub(crate) struct Rig {
    pub engine: Engine,
    /// The speed that a held key asks for, in units a second.
    pub run_speed: f32,
    /// A held key's move value.
    pub key: f32,
    /// The player's own speed cap.
    pub max_speed: f32,
    /// The usual tick, and a longer one if the port plays any, in milliseconds.
    pub ticks_ms: [i32; 2],
    /// How far two usual ticks take a player who falls at [`LANDING_SPEED`], in units.
    pub landing_drop: f32,
    /// How long commands last until a jump is over, in milliseconds.
    pub flight_ms: i32,
}

/// How finely a probe's outcome is compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grain {
    /// It is about rounding itself.
    Exact,
    /// To within the rounding of a tick's arithmetic.
    Fine,
    /// To within the rounding of a collision, which each port works out in its own way.
    Coarse,
}

#[derive(Clone)]
pub(crate) struct Probe {
    /// What the player does, as in "a fall".
    pub title: &'static str,
    /// The constants that it isolates.
    pub measures: Vec<&'static Constant>,
    pub grain: Grain,
    pub brushes: Vec<Brush>,
    pub start: Start,
    pub cvars: Vec<(String, Value)>,
    pub commands: Vec<Command>,
    rig: Rig,
    /// The tick length and the view of the commands to come.
    idle: Command,
}

impl Rig {
    /// As the ruleset's own client and server have it.
    pub fn usual(ruleset: &Description) -> Self {
        let engine = profile(ruleset.engine);
        let cvar = RUN_SPEED.cvar(ruleset);
        let server_cap = cvar.and_then(|it| it.default.number()).unwrap_or(0.0) as f32;
        let max_speed = ruleset.conventions.max_speed;
        let run_speed = match ruleset.engine {
            Engine::GoldSrc if max_speed > 0.0 => max_speed.min(server_cap),
            _ => server_cap,
        };
        let key = (engine.key_strength)(run_speed, 1.0);
        Self {
            engine: ruleset.engine,
            run_speed,
            key: ruleset.conventions.held_key.unwrap_or(key),
            max_speed,
            ticks_ms: [engine.tick_ms; 2],
            flight_ms: USUAL_FLIGHT_MS,
            landing_drop: LANDING_SPEED * 2.0 * engine.tick_ms as f32 / 1000.0,
        }
    }

    /// A player at rest on a floor whose top is at z 0.
    pub fn probe(&self, title: &'static str) -> Probe {
        let mut start = Start::at(Vec3::Z * profile(self.engine).standing_height);
        start.max_speed = self.max_speed;
        Probe {
            title,
            measures: Vec::new(),
            grain: Grain::Fine,
            brushes: vec![floor_up_to(FLOOR_REACH, FLOOR_REACH)],
            start,
            cvars: Vec::new(),
            commands: Vec::new(),
            rig: *self,
            idle: Command {
                msec: self.ticks_ms[0],
                select: match self.engine {
                    Engine::Quake3 => Weapon::Gauntlet,
                    Engine::GoldSrc => Weapon::None,
                },
                ..Command::default()
            },
        }
    }

    /// A probe with each tick length in turn, by its place in a series.
    pub fn nth(&self, index: usize, title: &'static str) -> Probe {
        self.probe(title).ticking(self.ticks_ms[index % 2])
    }

    pub fn half_width(&self) -> f32 {
        profile(self.engine).half_width
    }
}

/// A floor that ends at that x and y.
pub(super) fn floor_up_to(x: f32, y: f32) -> Brush {
    Brush::cuboid(vec3(-FLOOR_REACH, -FLOOR_REACH, -64.0), vec3(x, y, 0.0))
}

/// A level velocity toward a yaw.
pub(super) fn heading(yaw: f32, speed: f32) -> Vec3 {
    let (sine, cosine) = sin_cos(whole_angle(yaw).to_radians());
    vec3(cosine, sine, 0.0) * speed
}

fn whole_angle(degrees: f32) -> f32 {
    (degrees / ANGLE_STEP).round() * ANGLE_STEP
}

impl Probe {
    pub fn measuring(mut self, constant: &'static Constant) -> Self {
        self.measures.push(constant);
        self
    }

    pub fn compared(self, grain: Grain) -> Self {
        Self { grain, ..self }
    }

    /// Adds to the world. A collision is compared coarsely.
    pub fn with(mut self, brush: Brush) -> Self {
        self.brushes.push(brush);
        self.compared(Grain::Coarse)
    }

    /// Replaces the floor.
    pub fn on(mut self, ground: Brush) -> Self {
        self.brushes.clear();
        self.with(ground)
    }

    pub fn shifted(mut self, by: Vec3) -> Self {
        self.start.origin += by;
        self
    }

    pub fn raised(self, height: f32) -> Self {
        self.shifted(Vec3::Z * height)
    }

    pub fn moving(mut self, velocity: Vec3) -> Self {
        self.start.velocity = velocity;
        self
    }

    pub fn ducked(mut self) -> Self {
        let engine = profile(self.rig.engine);
        self.start.ducked = true;
        self.raised(engine.ducked_height - engine.standing_height)
    }

    pub fn with_health(mut self, health: i32) -> Self {
        self.start.health = health;
        self
    }

    pub fn armed(mut self, weapon: Weapon) -> Self {
        (self.start.weapon, self.start.god) = (weapon, true);
        self.selecting(weapon)
    }

    pub fn selecting(mut self, weapon: Weapon) -> Self {
        self.idle.select = weapon;
        self
    }

    pub fn ticking(mut self, msec: i32) -> Self {
        let engine = profile(self.rig.engine);
        if let Some(cvar) = engine.tick_cvar.filter(|_| msec != engine.tick_ms) {
            self.cvars.push((cvar.to_owned(), Value::Int(msec)));
        }
        self.idle.msec = msec;
        self
    }

    /// Looks toward the nearest yaw that every engine holds exactly.
    pub fn facing(self, yaw: f32) -> Self {
        self.facing_exactly(whole_angle(yaw))
    }

    pub fn facing_exactly(mut self, yaw: f32) -> Self {
        self.idle.yaw = yaw;
        self
    }

    pub fn looking_down(mut self, pitch: f32) -> Self {
        self.idle.pitch = whole_angle(pitch);
        self
    }

    /// Makes the keys to come ask for a share of the run speed.
    pub fn pressing(mut self, strength: f32) -> Self {
        self.rig.key = (self.rig.key.min(self.rig.run_speed) * strength).round();
        self
    }

    pub fn settled(self) -> Self {
        self.hold(&[], SETTLING_TICKS)
    }

    pub fn hold(self, keys: &[Button], ticks: usize) -> Self {
        self.turn(keys, ticks, 0.0)
    }

    pub fn hold_for(self, keys: &[Button], msec: i32) -> Self {
        let ticks = msec / self.idle.msec;
        self.hold(keys, ticks as usize)
    }

    /// Holds keys, and turns left by so many degrees on each tick.
    pub fn turn(mut self, keys: &[Button], ticks: usize, degrees: f32) -> Self {
        let holds = |key| keys.contains(&key);
        let axis = |plus, minus| f32::from(i8::from(holds(plus)) - i8::from(holds(minus)));
        for _ in 0..ticks {
            self.idle.yaw += whole_angle(degrees);
            let mut command = Command {
                forward: axis(Button::Forward, Button::Back) * self.rig.key,
                right: axis(Button::Right, Button::Left) * self.rig.key,
                attack: holds(Button::Attack),
                using: holds(Button::Use),
                ..self.idle
            };
            let press = profile(self.rig.engine).press;
            press(&mut command, holds(Button::Jump), holds(Button::Duck));
            self.commands.push(command);
        }
        self
    }

    pub fn scene(&self) -> Scene {
        let scene = Scene::new(self.start.clone(), self.commands.clone());
        let scene = scene.with_brushes(self.brushes.clone(), Vec::new(), Vec::new());
        let cvars = self.cvars.iter();
        cvars.fold(scene, |scene, (name, value)| scene.with_cvar(name, value))
    }
}
