//! The port that is being diagnosed, behind an adapter or as a variant.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use strafekit_core::{Engine, Ruleset, Vec3};

use super::probe::{LANDING_SPEED, SETTLING_TICKS};
use super::{Probe, Rig, Slips};
use crate::format::authored::Button::{Forward, Jump};
use crate::format::profile;
use crate::play::{Planner, Run, Trial};
use crate::ports::Adapter;
use crate::source::{Error, Result};

/// After this many probes on which a port has crashed or hung, there is no point in going on.
const MOST_BREAKDOWNS: usize = 5;
/// Well clear of the floor, in units.
const ALOFT: f32 = 300.0;

pub(crate) struct Subject<'a> {
    planner: &'a Planner,
    pub adapter: Option<&'a Adapter>,
    /// What plays the probes, unless the adapter does.
    variant: Arc<dyn Ruleset>,
    /// What it is meant to be, but for any mistakes that it declares.
    pub original: Arc<dyn Ruleset>,
    /// What is corrected on the way to the port and back.
    pub slips: Slips,
    /// It plays any command as one tick, though it does not declare the cvar for that.
    takes_any_tick: Cell<bool>,
    /// Each probe on which it broke down, and how.
    pub breakdowns: RefCell<Vec<(&'static str, Error)>>,
}

impl<'a> Subject<'a> {
    pub fn new(planner: &'a Planner, adapter: Option<&'a Adapter>) -> Result<Self> {
        let Some(variant) = planner
            .options
            .variant
            .as_ref()
            .or(planner.options.adapter.as_ref())
        else {
            return Err(Error::new("name an adapter or a variant to diagnose"));
        };
        let variant = planner.ruleset(variant)?;
        let name = &variant.description().name;
        let original = match adapter {
            Some(adapter) => Arc::clone(&adapter.differences().intended),
            None => strafekit_builtin::named(name).ok_or_else(|| {
                Error::new(format!(
                    "the variant is `{name}`, and only a port of a built-in ruleset can be diagnosed"
                ))
            })?,
        };
        Ok(Self {
            planner,
            adapter,
            variant,
            original,
            slips: Slips::none(adapter),
            takes_any_tick: Cell::new(false),
            breakdowns: RefCell::default(),
        })
    }

    pub fn original_trial(&self, probe: &Probe) -> Result<Trial> {
        let row = (self.planner).row(&self.original, &*self.original, probe.scene())?;
        row.map_err(Error::new)
    }

    /// What the port does, unless it lacks something that the probe needs, declines it or breaks down.
    pub fn play(&self, probe: &Probe) -> Result<Option<Run>> {
        let tick_cvar = profile(self.original.description().engine).tick_cvar;
        let needless = tick_cvar.filter(|_| self.takes_any_tick.get());
        match self.adapter {
            Some(adapter) if !adapter.can_play(&self.original_trial(probe)?, needless)? => Ok(None),
            _ => self.play_anyway(probe),
        }
    }

    /// The same, whatever it has declared.
    pub fn play_anyway(&self, probe: &Probe) -> Result<Option<Run>> {
        let engine = self.original.description().engine;
        let scene = self.slips.for_port(probe, engine).scene();
        let Ok(mut trial) = self.planner.row(&self.variant, &*self.original, scene)? else {
            return Ok(None);
        };
        if let Some(adapter) = self.adapter {
            adapter.take_over_in(self.slips.space, &mut trial, &self.planner.suite)?;
        }
        match trial.run().and_then(finite) {
            Ok(run) => Ok(Some(self.slips.in_our_terms(run, probe))),
            Err(error) if error.is_unsupported() => Ok(None),
            Err(error) => {
                let mut breakdowns = self.breakdowns.borrow_mut();
                breakdowns.push((probe.title, error.clone()));
                match breakdowns.len() < MOST_BREAKDOWNS {
                    true => Ok(None),
                    false => Err(Error::new(format!("in {}: {error}", probe.title))),
                }
            }
        }
    }

    /// How to set this port's players going, so that one cvar alone decides their speed.
    pub fn rig(&self) -> Result<Rig> {
        let ruleset = self.original.description();
        let mut rig = Rig::usual(ruleset);
        let longer = profile(rig.engine).tick_ms * 2;
        let probe = rig.probe("a long tick").ticking(longer).hold(&[], 1);
        if self.play(&probe)?.is_some() || self.tries_any_tick(&rig, longer)? {
            rig.ticks_ms[1] = longer;
        }
        rig.landing_drop = self.landing_drop(&rig)?.unwrap_or(rig.landing_drop);
        rig.flight_ms = self.flight_ms(&rig)?.unwrap_or(rig.flight_ms);
        if rig.engine == Engine::Quake3 {
            return Ok(rig);
        }
        let gain = |max_speed: f32, key: f32| -> Result<Option<f32>> {
            let probe = Rig {
                max_speed,
                key,
                ..rig
            }
            .probe("setting off");
            let run = self.play(&probe.settled().hold(&[Forward], 1))?;
            Ok(run.map(|run| run.speed(SETTLING_TICKS + 1)))
        };
        let (usual, strong) = (rig.run_speed, rig.run_speed * 4.0);
        let with_strong_key = gain(usual, strong)?;
        let has_its_own_cap = with_strong_key != Some(0.0)
            && with_strong_key == gain(usual / 4.0, strong)?
            && with_strong_key == gain(usual, strong * 2.0)?;
        if has_its_own_cap {
            (rig.max_speed, rig.key) = (0.0, strong);
        } else {
            let mut uncapped = ruleset.clone();
            uncapped.conventions.max_speed = 0.0;
            let server_cap = Rig::usual(&uncapped).run_speed;
            (rig.run_speed, rig.max_speed, rig.key) = (server_cap, server_cap, server_cap);
        }
        Ok(rig)
    }

    /// How long a tick moves the player for, in milliseconds, if that is not the command's time.
    pub fn own_tick_ms(&self, rig: &Rig) -> Result<Option<f32>> {
        /// Rounding alone makes no greater difference, as a share of the tick.
        const SAME: f32 = 0.002;
        let flight = rig.probe("a fall").raised(ALOFT).moving(Vec3::X * 100.0);
        let Some(run) = self.play(&flight.hold(&[], 3))? else {
            return Ok(None);
        };
        let tick_ms = 1000.0 * (run.origin(3).x - run.origin(2).x) / run.velocity(3).x;
        let is_steady = run.velocity(2).x == run.velocity(3).x && tick_ms.is_normal();
        let differs = (tick_ms / rig.ticks_ms[0] as f32 - 1.0).abs() > SAME;
        Ok((is_steady && differs).then_some(tick_ms))
    }

    fn landing_drop(&self, rig: &Rig) -> Result<Option<f32>> {
        let falling = rig
            .probe("a fall")
            .raised(ALOFT)
            .moving(Vec3::NEG_Z * LANDING_SPEED);
        let run = self.play(&falling.hold(&[], 2))?;
        Ok(run.map(|run| run.origin(0).z - run.origin(2).z))
    }

    fn flight_ms(&self, rig: &Rig) -> Result<Option<i32>> {
        const LONGEST_MS: i32 = 2400;
        /// A ground probe may end a fall anywhere below this, in units.
        const NEARLY_DOWN: f32 = 2.5;
        let jump = rig
            .probe("a jump")
            .with_health(2000)
            .settled()
            .hold(&[Jump], 1);
        let Some(run) = self.play(&jump.hold_for(&[], LONGEST_MS))? else {
            return Ok(None);
        };
        let is_up = |&tick: &usize| run.origin(tick).z > run.origin(SETTLING_TICKS).z + NEARLY_DOWN;
        let mut ticks = (SETTLING_TICKS..run.ticks.len()).skip_while(|it| !is_up(it));
        let down = ticks.find(|it| !is_up(it));
        Ok(down.map(|tick| (tick - SETTLING_TICKS) as i32 * rig.ticks_ms[0]))
    }

    /// Whether a longer command is one longer tick, and neither a usual one nor two. A second tick
    /// length tells a speed from an acceleration.
    fn tries_any_tick(&self, rig: &Rig, longer: i32) -> Result<bool> {
        let coasting = || {
            rig.probe("coasting")
                .moving(Vec3::X * rig.run_speed)
                .settled()
        };
        let end = |probe: Probe| {
            let run = self.play_anyway(&probe)?;
            Ok::<_, Error>(run.map(|run| run.origin(run.ticks.len())))
        };
        let usual = [end(coasting().hold(&[], 1))?, end(coasting().hold(&[], 2))?];
        // The port has not promised to play it.
        let earlier = self.breakdowns.take();
        let long = end(coasting().ticking(longer).hold(&[], 1))?;
        self.breakdowns.replace(earlier);
        self.takes_any_tick
            .set(long.is_some() && !usual.contains(&long));
        Ok(self.takes_any_tick.get())
    }
}

/// Nothing can be measured on a player who is nowhere.
fn finite(run: Run) -> Result<Run> {
    let is_lost = |&tick: &usize| !(run.origin(tick) + run.velocity(tick)).is_finite();
    match (0..=run.ticks.len()).find(is_lost) {
        Some(tick) => Err(Error::new(format!(
            "on tick {tick}, the port's origin or velocity is not a finite number"
        ))),
        None => Ok(run),
    }
}
