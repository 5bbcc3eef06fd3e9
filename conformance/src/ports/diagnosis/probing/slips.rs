//! Slips in how a port is connected: its unit, its axes, the signs of its input, and its origin.
//!
//! Each would spoil every probe, so it is corrected on the way to the port and back.

use strafekit_core::{Engine, Value};

use super::Probe;
use crate::format::profile;
use crate::play::Run;
use crate::ports::diagnosis::findings::{Slip, SlipKind, short};
use crate::ports::{Adapter, PortSpace};

#[derive(Clone, Copy)]
pub(crate) struct Slips {
    pub(super) declared: PortSpace,
    /// How the port really measures space.
    pub space: PortSpace,
    pub(super) flips_strafe: bool,
    pub(super) flips_yaw: bool,
    pub(super) takes_radians: bool,
    pub(super) origin: Origin,
    /// How high its origin rests above a floor, in units, if that has been seen.
    pub rest_height: Option<f32>,
    /// How far its feet rest above a floor, in units, if that is not as in the original.
    pub gap: Option<f32>,
    /// How much of that is made up for by starting the player higher.
    pub skin: f32,
}

/// Where a port's origin is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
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
            gap: None,
            skin: 0.0,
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

    /// How much lower than the original's the port's origin rests.
    fn drop(&self, engine: Engine, ducked: bool) -> f32 {
        self.origin_drop(engine, ducked) - self.skin
    }

    /// How far the port's origin is below the original's, in the player's own body.
    pub(super) fn origin_drop(&self, engine: Engine, ducked: bool) -> f32 {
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
        let (axes, drop) = (
            self.space.axes_as_declared(),
            self.origin_drop(engine, false),
        );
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
