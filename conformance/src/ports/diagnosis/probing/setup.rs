//! Slips in how a port is connected: its unit, its axes, the signs of its input, and its origin.
//!
//! Each would spoil every probe, so it is found first and then corrected on the way.

use std::ops::Range;

use strafekit_core::math::flat;
use strafekit_core::{Brush, Engine, Value, Vec3, vec3};

use super::probe::{SETTLING_TICKS, heading};
use super::{Probe, Rig, Subject};
use crate::format::authored::Button::{self, Forward, Right};
use crate::format::profile;
use crate::play::Run;
use crate::ports::diagnosis::findings::{Slip, SlipKind, short};
use crate::ports::{Adapter, PortSpace};
use crate::source::Result;

/// A port whose fall is this many times too fast or too slow has another unit, not another gravity.
const OTHER_UNIT: f32 = 3.0;
/// A map unit as an inch: in inches, metres, centimetres and feet.
const USUAL_UNITS: [f64; 4] = [1.0, 0.0254, 2.54, 1.0 / 12.0];
/// A gravity that was chosen by feel is so many times the original's.
const OTHER_GRAVITY: Range<f64> = 0.35..2.0;
/// A player who rests further above the floor than this has another origin, in units.
const WIDEST_GAP: f32 = 0.5;
/// Heights that are this near are the same, in units.
const SAME_HEIGHT: f32 = 0.01;

#[derive(Clone, Copy)]
pub(crate) struct Slips {
    declared: PortSpace,
    /// How the port really measures space.
    pub space: PortSpace,
    flips_strafe: bool,
    flips_yaw: bool,
    takes_radians: bool,
    origin: Origin,
    /// How high its origin rests above a floor, in units, if that has been seen.
    pub rest_height: Option<f32>,
}

/// Where a port's origin is.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    AtTheFeet,
    /// So many units below the original's.
    Lower(f32),
}

impl Slips {
    pub fn none(adapter: Option<&Adapter>) -> Self {
        let declared = adapter.map_or(PortSpace::ORIGINAL, Adapter::space);
        Self {
            declared,
            space: declared,
            flips_strafe: false,
            flips_yaw: false,
            takes_radians: false,
            origin: Origin::Lower(0.0),
            rest_height: None,
        }
    }

    pub fn has_other_unit(&self) -> bool {
        self.space.unit != self.declared.unit
    }

    /// The probe as the port must be given it to do what is meant.
    pub(super) fn for_port(&self, probe: &Probe, engine: Engine) -> Probe {
        let mut probe = (probe.clone()).raised(-self.drop(engine, probe.start.ducked));
        for command in &mut probe.commands {
            if self.flips_strafe {
                command.right = 0.0 - command.right;
            }
            if self.flips_yaw {
                command.yaw = 0.0 - command.yaw;
            }
            if self.takes_radians {
                (command.yaw, command.pitch) =
                    (command.yaw.to_radians(), command.pitch.to_radians());
            }
        }
        probe
    }

    /// What the port did with that, as a run of the probe itself.
    pub(super) fn in_our_terms(&self, mut run: Run, probe: &Probe) -> Run {
        let (engine, ducked) = (run.engine, run.column("ducked").ok());
        let (Ok(z), yaw) = (run.column("z"), run.column("view_yaw")) else {
            return run;
        };
        let states = run.ticks.iter_mut().map(|tick| &mut tick.state);
        for state in states.chain([&mut run.start]) {
            let is_ducked = ducked.is_some_and(|at| state[at] == Value::Flag(true));
            if let Value::Float(z) = &mut state[z] {
                *z += self.drop(engine, is_ducked);
            }
            if let (Ok(yaw), true) = (&yaw, self.flips_yaw || self.takes_radians) {
                state[*yaw] = Value::Absent;
            }
        }
        for (tick, &command) in run.ticks.iter_mut().zip(&probe.commands) {
            tick.command = command;
        }
        run
    }

    /// How far the port's origin is below the original's.
    fn drop(&self, engine: Engine, ducked: bool) -> f32 {
        match self.origin {
            Origin::AtTheFeet => profile(engine).rest_height(ducked).floor(),
            Origin::Lower(drop) => drop,
        }
    }

    /// What to tell the port's author.
    pub fn list(&self, engine: Engine) -> Vec<Slip> {
        let in_port = |units: f32| short(f64::from(units) * self.space.unit);
        let feet = profile(engine).standing_height.floor();
        let (unit, declared) = (short(self.space.unit), short(self.declared.unit));
        let (axes, drop) = (self.space.axes_as_declared(), self.drop(engine, false));
        let all = [
            (self.has_other_unit()).then(|| {
                let what = format!("a map unit is {unit} in the port, which declares {declared}");
                Slip::new(SlipKind::Unit, what, format!("declare \"unit\": {unit}"))
            }),
            (axes != self.declared.axes_as_declared()).then(|| {
                let what = "the port's axes are not those that it declares";
                Slip::new(SlipKind::Axes, what, format!("declare \"axes\": {axes}"))
            }),
            self.takes_radians.then(|| {
                let what = "the port reads angles as radians";
                Slip::new(SlipKind::Radians, what, "a command's are in degrees")
            }),
            self.flips_yaw.then(|| {
                let other = if self.declared.yaw_sign > 0.0 {
                    "right"
                } else {
                    "left"
                };
                let mend =
                    format!("negate the yaw, or have an adapter declare \"yaw\": \"{other}\"");
                Slip::new(SlipKind::YawSign, "the port turns the wrong way", mend)
            }),
            self.flips_strafe.then(|| {
                let what = "the right key moves the player left";
                Slip::new(SlipKind::StrafeSign, what, "negate the command's `right`")
            }),
            (drop != 0.0).then(|| {
                let what = match self.origin {
                    Origin::AtTheFeet => "the origin is at the feet".to_owned(),
                    _ => format!("the origin is {} above the feet", in_port(feet - drop)),
                };
                let mend = format!("a standing player's is {} above them", in_port(feet));
                Slip::new(SlipKind::Origin, what, mend)
            }),
        ];
        all.into_iter().flatten().collect()
    }
}

impl Subject<'_> {
    /// Finds every slip that can be seen without the port's constants, and corrects it from now on.
    pub fn find_slips(&mut self) -> Result<()> {
        let rig = Rig::usual(self.original.description());
        let fall_ratio = self.find_up(&rig)?;
        self.find_origin(&rig)?;
        if let Some(ratio) =
            (self.size_ratio(&rig, fall_ratio)).or_else(|| self.rough_ratio(fall_ratio))
        {
            self.rescale(ratio)?;
        }
        self.find_directions(&rig)
    }

    /// Takes the port's lengths as so many times those that it has been taken to have.
    pub fn rescale(&mut self, ratio: f32) -> Result<()> {
        self.slips.space.unit = simplest_unit(self.slips.space.unit * f64::from(ratio));
        self.find_origin(&Rig::usual(self.original.description()))
    }

    /// How many times taller the player is than the original's, if its fall is about as much faster.
    fn size_ratio(&self, rig: &Rig, fall_ratio: f32) -> Option<f32> {
        let rest = profile(rig.engine).standing_height;
        let lowest = self.slips.rest_height.filter(|_| self.adapter.is_some())?;
        // It may keep no gap above the floor.
        let ratios = [lowest / rest.floor(), lowest / rest];
        let is_usual =
            |it: &f32| USUAL_UNITS.contains(&simplest_unit(self.slips.space.unit * f64::from(*it)));
        let ratio = ratios.into_iter().find(is_usual).unwrap_or(ratios[1]);
        let is_far = |ratio: f32| !(0.7..1.4).contains(&ratio);
        (is_far(ratio)
            && is_far(fall_ratio)
            && OTHER_GRAVITY.contains(&f64::from(fall_ratio / ratio)))
        .then_some(ratio)
    }

    /// The same from the fall alone, if no gravity would be so far off and the player's height is not right.
    fn rough_ratio(&self, fall_ratio: f32) -> Option<f32> {
        let has_right_height =
            self.slips.rest_height.is_some() && self.slips.origin == Origin::Lower(0.0);
        if has_right_height || (1.0 / OTHER_UNIT..OTHER_UNIT).contains(&fall_ratio) {
            return None;
        }
        let rough = self.slips.space.unit * f64::from(fall_ratio);
        let is_near = |usual: &f64| OTHER_GRAVITY.contains(&(rough / usual));
        let unit = USUAL_UNITS.into_iter().find(is_near).unwrap_or(rough);
        Some((unit / self.slips.space.unit) as f32)
    }

    /// From a fall, far from any floor whichever way is up. Returns the port's gravity as a multiple
    /// of the original's.
    fn find_up(&mut self, rig: &Rig) -> Result<f32> {
        const TICKS: usize = 12;
        let far_out = |distance: f32| {
            let probe = rig.probe("a fall").shifted(Vec3::splat(distance));
            let probe = probe.on(Brush::cuboid(Vec3::splat(-64.0), Vec3::ZERO));
            probe.hold(&[], TICKS)
        };
        // The last velocity, and the distance over it, which goes by the tick's length alone.
        let fall_of = |run: Run| {
            let (velocity, way) = (run.velocity(TICKS), run.origin(TICKS) - run.origin(0));
            (velocity != Vec3::ZERO).then(|| (velocity, way.length() / velocity.length()))
        };
        let probe = far_out(2000.0);
        let fall = match self.play_anyway(&probe)?.and_then(fall_of) {
            // In a much smaller unit, the player is so tall as to reach the floor from there.
            None => self.play_anyway(&far_out(200_000.0))?.and_then(fall_of),
            fall => fall,
        };
        let expected = fall_of(self.original_trial(&probe)?.run()?);
        let (Some((fall, time)), Some(expected), Some(_)) = (fall, expected, self.adapter) else {
            return Ok(1.0);
        };
        let space = &mut self.slips.space;
        let up = nearest_axis(-fall);
        if up != Vec3::Z {
            let forward = if up.x == 0.0 { Vec3::X } else { Vec3::Y };
            *space = space.turned(forward, forward.cross(up), up)?;
        }
        let slowness = (time / expected.1).clamp(0.25, 8.0);
        Ok(fall.length() / expected.0.length() / slowness)
    }

    /// From the lowest point of several landings, since a ground probe can end one early.
    fn find_origin(&mut self, rig: &Rig) -> Result<()> {
        const TICKS: usize = 64;
        self.slips.origin = Origin::Lower(0.0);
        let mut lowest = None::<f32>;
        for height in [90.0, 91.3, 92.9, 94.4] {
            let probe = rig.probe("a landing").raised(height).with_health(2000);
            let probe = probe.moving(vec3(0.0, 0.0, -450.0)).hold(&[], TICKS);
            let Some(run) = self.play_anyway(&probe)? else {
                continue;
            };
            let z = (1..TICKS)
                .map(|tick| run.origin(tick).z)
                .fold(f32::MAX, f32::min);
            if run.origin(TICKS).z > z - SAME_HEIGHT && z < run.origin(0).z {
                lowest = Some(lowest.map_or(z, |other| other.min(z)));
            }
        }
        self.slips.rest_height = lowest;
        let Some(lowest) = lowest else {
            return Ok(());
        };
        let rest = profile(rig.engine).standing_height;
        // Another gap above the floor is a mistake of its own.
        let is_just_above = |height: f32| (-SAME_HEIGHT..WIDEST_GAP).contains(&(lowest - height));
        let drops = [rest - lowest, rest.floor() - lowest];
        let whole = drops
            .iter()
            .find(|it| (*it - it.round()).abs() < SAME_HEIGHT);
        self.slips.origin = match whole {
            _ if is_just_above(0.0) => Origin::AtTheFeet,
            _ if is_just_above(rest.floor()) => Origin::Lower(0.0),
            whole => Origin::Lower(whole.map_or(drops[0], |it| it.round())),
        };
        Ok(())
    }

    fn find_directions(&mut self, rig: &Rig) -> Result<()> {
        const TURN: f32 = 30.0;
        let (Some(ahead), Some(aside)) =
            (self.walk(rig, Forward, 0.0)?, self.walk(rig, Right, 0.0)?)
        else {
            return Ok(());
        };
        let (forward, right) = (nearest_axis(ahead), nearest_axis(aside));
        let (Some(turned), 0.0) = (self.walk(rig, Forward, TURN)?, forward.dot(right)) else {
            return Ok(());
        };
        // As the player sees it: x is ahead, and y is the way that the left key goes.
        let turned = vec3(turned.dot(forward), -turned.dot(right), 0.0);
        let is_toward = |yaw: f32| turned.dot(heading(yaw % 360.0, 1.0)) > 0.99;
        let as_radians = TURN.to_degrees();
        let slips = &mut self.slips;
        slips.takes_radians = is_toward(as_radians) || is_toward(-as_radians);
        slips.flips_yaw = is_toward(-TURN) || is_toward(-as_radians);
        let is_level_as_declared =
            slips.space.axes_as_declared() == slips.declared.axes_as_declared();
        // A wrong sign of the strafe alone leaves the turn as it should be in the world.
        let only_strafes_wrongly = is_level_as_declared && slips.flips_yaw;
        if (forward, right) == (Vec3::X, Vec3::Y)
            && (only_strafes_wrongly || self.adapter.is_none())
        {
            (slips.flips_strafe, slips.flips_yaw) = (true, !slips.flips_yaw);
        } else if self.adapter.is_some() {
            slips.space = slips.space.turned(forward, right, Vec3::Z)?;
        }
        Ok(())
    }

    /// The direction in which a key takes a player who looks toward a yaw.
    fn walk(&self, rig: &Rig, key: Button, yaw: f32) -> Result<Option<Vec3>> {
        const TICKS: usize = 12;
        let probe = rig.probe("setting off").facing(yaw).settled();
        let run = self.play_anyway(&probe.hold(&[key], TICKS))?;
        let way = run.map(|run| flat(run.origin(SETTLING_TICKS + TICKS) - run.origin(0)));
        Ok(way.and_then(Vec3::try_normalize))
    }
}

fn nearest_axis(vector: Vec3) -> Vec3 {
    let axis = vector.abs().max_position();
    Vec3::AXES[axis] * vector[axis].signum() + Vec3::ZERO
}

/// The unit that a port's author would have written: a short decimal, or one over a whole number.
fn simplest_unit(measured: f64) -> f64 {
    let decimal = |digits: usize| format!("{measured:.digits$e}").parse().unwrap_or(measured);
    let written = [
        decimal(1),
        1.0 / (1.0 / measured).round(),
        decimal(2),
        decimal(3),
    ];
    let within = |share: f64| move |unit: &f64| (unit / measured - 1.0).abs() < share;
    let usual = USUAL_UNITS.into_iter().find(within(3e-3));
    usual
        .or(written.into_iter().find(within(2e-4)))
        .unwrap_or(measured)
}
