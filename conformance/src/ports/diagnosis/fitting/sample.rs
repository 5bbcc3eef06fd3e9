//! What a port did in one run, and how far a model is from each value of it.

use std::ops::Range;

use strafekit_core::stage::{Stage, StageSet, Values};
use strafekit_core::{
    Command, Flow, Hooks, Kind, Setup, Simulation, Site, Sweep, Value, Vec3, World, vec3,
};

use super::margins::{Margins, Quantity};
use super::model::Built;
use crate::format::profile;
use crate::play::{Stretch, Trial};
use crate::ports::diagnosis::constants::Constant;
use crate::ports::diagnosis::observation::Observation;
use crate::ports::diagnosis::probing::Grain;
use crate::source::Result;

/// The error of a wrong flag or name, and of every value of a tick that a model cannot play.
const PLAINLY_WRONG: f32 = 100.0;
/// How far a model's player is moved out of a surface that the port's is exactly on, in units.
const CLEARANCE: f32 = 1.0 / 4096.0;

/// A trial of the original, and what the port reported in it.
pub(crate) struct Sample {
    pub title: &'static str,
    pub measures: Vec<&'static Constant>,
    pub trial: Trial,
    pub grain: Grain,
    columns: Vec<Column>,
    pub commands: Vec<Command>,
    stretches: Vec<Stretch>,
    /// For each tick, a value for each column.
    values: Vec<Value>,
    /// For each of those values. It is infinite if the value says nothing of the port.
    margins: Vec<f32>,
    /// Where the original's simulation has `ducked`.
    ducked: usize,
}

struct Column {
    name: String,
    /// Its position in the original's simulation.
    ours: usize,
    quantity: Quantity,
}

/// How far one of the port's values is above a model's, in margins.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reading {
    pub error: f32,
    /// The same before the model has rounded its velocity, which changes smoothly with a constant.
    pub smooth: f32,
    /// The model's value.
    pub predicted: f32,
}

impl Reading {
    pub fn agrees(self) -> bool {
        self.error.abs() <= 1.0
    }

    pub fn differs_from(self, other: Self) -> bool {
        self.agrees() != other.agrees() || (self.error - other.error).abs() > 1.0
    }

    /// Nearly all of a miss costs the same however wide it is, so that a model gains by being
    /// right and hardly by being less wrong.
    pub fn loss(self) -> f32 {
        match self.error.abs() {
            within @ ..=1.0 => 0.02 * within,
            beyond => 1.0 + 0.15 * libm::logf(beyond.min(1e7)),
        }
    }
}

/// A value that a model does not reproduce.
pub(crate) struct Miss {
    /// From 1.
    pub tick: usize,
    pub column: String,
    pub port: Value,
    /// The model's value, if it is a number.
    pub predicted: f32,
    pub margin: f32,
}

impl Sample {
    pub fn new(
        title: &'static str,
        trial: Trial,
        seen: &Observation,
        grain: Grain,
    ) -> Result<Self> {
        let original = trial.begin()?.run;
        let shared = seen
            .columns
            .iter()
            .enumerate()
            .filter_map(|(theirs, name)| {
                let column = Column {
                    name: name.clone(),
                    ours: original.column(name).ok()?,
                    quantity: Quantity::of(name),
                };
                Some((theirs, column))
            });
        let (theirs, columns): (Vec<_>, Vec<_>) = shared.unzip();
        let on_ground = columns.iter().position(|it| it.name == "on_ground");
        let mut before: Vec<_> = columns.iter().map(|it| original.start[it.ours]).collect();
        let (mut values, mut margins) = (Vec::new(), Vec::new());
        for tick in &seen.ticks {
            let after: Vec<_> = theirs.iter().map(|&at| tick.state[at]).collect();
            let is_aloft =
                |state: &[Value]| on_ground.is_some_and(|at| state[at] == Value::Flag(false));
            let tick_margins = Margins {
                grain,
                asked: seen.comparison,
                // A start is never on the ground, wherever it is.
                is_aloft: is_aloft(&before) && is_aloft(&after) && !values.is_empty(),
                speed: speed(&columns, &before).max(speed(&columns, &after)),
                seconds: tick.command.msec as f32 / 1000.0,
            };
            margins.extend(columns.iter().zip(&after).map(|(column, &value)| {
                match (tick.is_given, value, original.columns[column.ours].kind) {
                    (true, ..) | (_, Value::Absent, _) => f32::INFINITY,
                    (_, Value::Float(number), Kind::Float) => tick_margins.of(&column.name, number),
                    _ => 0.5,
                }
            }));
            values.extend(&after);
            before = after;
        }
        Ok(Self {
            title,
            measures: Vec::new(),
            grain,
            ducked: original.column("ducked")?,
            trial,
            columns,
            commands: seen.ticks.iter().map(|tick| tick.command).collect(),
            stretches: seen.ticks.iter().map(|tick| tick.stretch).collect(),
            values,
            margins,
        })
    }

    /// A reading for each value, tick by tick.
    pub fn read(&self, model: &Built) -> Vec<Reading> {
        let mut readings = Vec::with_capacity(self.values.len());
        _ = self.follow(model, &mut readings);
        let wrong = Reading {
            error: PLAINLY_WRONG,
            smooth: PLAINLY_WRONG,
            predicted: f32::NAN,
        };
        readings.resize(self.values.len(), wrong);
        readings
    }

    /// How far a model is from it, in a port's own units, of which a map unit is `unit`. Unlike a
    /// fit's loss, this falls as the model comes nearer.
    pub fn distance(&self, model: &Built, unit: f32) -> f32 {
        let readings = self.read(model).into_iter().zip(&self.margins).enumerate();
        let motion =
            readings.filter(|&(place, (_, margin))| self.is_motion(place) && margin.is_finite());
        motion
            .map(|(_, (it, margin))| libm::log1pf((it.error * margin).abs() * unit * 100.0))
            .sum()
    }

    fn follow(&self, model: &Built, readings: &mut Vec<Reading>) -> Result<()> {
        let (trial, cvars) = (&self.trial, model.cvars_in(&self.trial));
        let mut world = trial.level.world();
        let setup = Setup::new(&trial.scene.start).with_entities(&trial.entities);
        let mut game = model
            .ruleset
            .start(&mut *world, &setup.with_cvars(&cvars))?;
        let width = self.columns.len();
        let ticks = self.values.chunks(width).zip(self.margins.chunks(width));
        let inputs = self.commands.iter().zip(&self.stretches);
        for ((&command, &stretch), (values, margins)) in inputs.zip(ticks) {
            let mut unrounded = Unrounded(None, stretch);
            game.tick(&mut *world, &[command], &mut unrounded)?;
            let mut has_moved = false;
            for (at, column) in self.columns.iter().enumerate() {
                let (port, ours) = (values[at], game.read(column.ours));
                let exact = match (column.quantity, unrounded.0) {
                    (Quantity::Velocity(axis), Some(velocity)) => Some(velocity[axis]),
                    _ => None,
                };
                readings.push(self.compare(port, ours, exact, margins[at]));
                if port != ours && port != Value::Absent {
                    game.write(column.ours, port)?;
                    has_moved |= matches!(column.quantity, Quantity::Position(_));
                }
            }
            if has_moved {
                self.free_player(&mut *game, &mut *world)?;
            }
        }
        Ok(())
    }

    fn compare(&self, port: Value, ours: Value, unrounded: Option<f32>, margin: f32) -> Reading {
        let (port, predicted) = match (port, ours) {
            (Value::Float(port), Value::Float(ours)) => (port, ours),
            (Value::Int(port), Value::Int(ours)) => (port as f32, ours as f32),
            _ if port == ours || margin.is_infinite() => return Reading::default(),
            _ => (PLAINLY_WRONG * margin, 0.0),
        };
        // A speed that is within its margin of a tie may be rounded either way.
        let near = margin.min(0.1);
        let unrounded = unrounded.filter(|it| (it - predicted).abs() <= 1.0 + near);
        let is_toss_up = unrounded.is_some_and(|speed| {
            let is_tied = (speed * 2.0 - (speed * 2.0).round()).abs() < near * 2.0;
            let is_other_way =
                ((port - predicted).abs() - 1.0).abs() < near && (port - speed).abs() <= 1.0 + near;
            is_tied && is_other_way && self.grain != Grain::Exact
        });
        let in_margins = |ours: f32| match (port - ours) / margin {
            error if error.is_finite() => error,
            _ => PLAINLY_WRONG,
        };
        Reading {
            error: if is_toss_up {
                0.0
            } else {
                in_margins(predicted)
            },
            smooth: in_margins(unrounded.unwrap_or(predicted)),
            predicted,
        }
    }

    /// A port may rest exactly on a surface, which for the original is inside it.
    fn free_player(&self, game: &mut dyn Simulation, world: &mut dyn World) -> Result<()> {
        // Every simulation's columns begin with the origin.
        let origin = Vec3::from([0, 1, 2].map(|at| game.read(at).number().unwrap_or(0.0) as f32));
        let ducked = game.read(self.ducked) == Value::Flag(true);
        let body = profile(self.trial.engine()).player_box(ducked);
        let ways = [Vec3::ZERO, Vec3::Z, vec3(-1.0, 0.0, 1.0), Vec3::NEG_Z];
        let mut places = ways.into_iter().map(|way| origin + way * CLEARANCE);
        let free = places.find(|&place| !world.sweep(&Sweep::new(place, place, body)).start_solid);
        if let Some(place) = free.filter(|&place| place != origin) {
            for axis in 0..3 {
                game.write(axis, Value::Float(place[axis]))?;
            }
        }
        Ok(())
    }

    /// Whether the reading at that place is of the player's position or velocity.
    pub fn is_motion(&self, place: usize) -> bool {
        self.columns[place % self.columns.len()].quantity != Quantity::Other
    }

    /// Whether two readings of a tick are the level parts of one position or velocity.
    pub fn is_same_vector(&self, one: usize, other: usize) -> bool {
        use Quantity::{Position, Velocity};
        let quantities = [one, other].map(|it| self.columns[it % self.columns.len()].quantity);
        matches!(
            quantities,
            [Position(0), Position(1)] | [Velocity(0), Velocity(1)]
        )
    }

    /// The places of each tick's readings.
    pub fn ticks(&self) -> impl Iterator<Item = Range<usize>> {
        let width = self.columns.len();
        (0..self.commands.len()).map(move |tick| tick * width..(tick + 1) * width)
    }

    /// The port's number for the reading at that place.
    pub fn number(&self, place: usize) -> Option<f32> {
        let number = self.values[place].number().map(|it| it as f32);
        number.filter(|_| self.margins[place].is_finite())
    }

    /// The port's greatest speed along any axis.
    pub fn fastest_axis(&self) -> f32 {
        let states = self.values.chunks(self.columns.len());
        states
            .map(|it| speed(&self.columns, it))
            .fold(0.0, f32::max)
    }

    /// The port's level speed after each tick.
    pub fn level_speeds(&self) -> impl Iterator<Item = f32> {
        let is_level = |column: &Column| matches!(column.quantity, Quantity::Velocity(0 | 1));
        self.values.chunks(self.columns.len()).map(move |state| {
            let level = self.columns.iter().zip(state).filter(|it| is_level(it.0));
            let parts = level.filter_map(|(_, value)| value.number());
            parts.map(|it| it * it).sum::<f64>().sqrt() as f32
        })
    }

    pub fn misses_level_velocity(&self, readings: &[Reading]) -> bool {
        let mut columns = self.columns.iter().cycle().zip(readings);
        columns.any(|(column, it)| {
            matches!(column.quantity, Quantity::Velocity(0 | 1)) && !it.agrees()
        })
    }

    /// The values that these readings miss, for each tick that has any.
    pub fn misses(&self, readings: &[Reading]) -> Vec<Vec<Miss>> {
        let width = self.columns.len();
        let missed = (0..readings.len()).filter(|&place| !readings[place].agrees());
        let missed = Vec::from_iter(missed);
        let miss = |&place: &usize| Miss {
            tick: place / width + 1,
            column: self.columns[place % width].name.clone(),
            port: self.values[place],
            predicted: readings[place].predicted,
            margin: self.margins[place],
        };
        let ticks = missed.chunk_by(|a, b| a / width == b / width);
        ticks.map(|tick| tick.iter().map(miss).collect()).collect()
    }
}

fn speed(columns: &[Column], state: &[Value]) -> f32 {
    let parts = columns.iter().zip(state);
    let parts = parts.filter(|(column, _)| matches!(column.quantity, Quantity::Velocity(_)));
    let parts = parts.filter_map(|(_, value)| value.number());
    parts.map(f64::abs).fold(0.0, f64::max) as f32
}

/// Notes the velocity that Quake 3 is about to round, in a frame of that length.
struct Unrounded(Option<Vec3>, Stretch);

impl Hooks for Unrounded {
    fn stages(&self) -> StageSet {
        StageSet::from_iter([Stage::Snap]).union(self.1.stages())
    }

    fn run(&mut self, values: Values<'_>, site: &mut dyn Site) -> Flow {
        /// Every ruleset's fields begin with the origin and the velocity.
        const VELOCITY: usize = 1;
        if let (Stage::Snap, 0, Value::Vector(velocity)) =
            (values.stage(), site.player_index(), site.get(VELOCITY))
        {
            self.0 = Some(velocity);
        }
        self.1.run(values, site)
    }
}
