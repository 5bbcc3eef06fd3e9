//! Finds where jumps begin and end, and what led up to them.

use strafekit_core::Engine;

use super::flight::{End, Flight};
use super::{JumpSample, JumpSite, JumpStats, JumpType};
use crate::format::profile;
use crate::play::Trial;

/// So long on the ground forgets what came before, in milliseconds.
const MEMORY_MS: i32 = 400;
/// How far letting go of a duck at once lifts a GoldSrc player, in units.
const DOUBLE_DUCK_LIFT: std::ops::Range<f32> = 17.0..19.0;
/// No run-up reaches this share of the speed cap.
const RUN_UP_LIMIT: f32 = 1.112;
/// A bunny hop that rises this fast after its first tick is a stand-up, in units a second.
const STANDUP_RISE: f32 = 229.0;

/// Measures jumps a tick at a time. Of a whole run, [`Run::jumps`](crate::play::Run::jumps) does.
#[derive(Clone, Debug)]
pub struct JumpMeter {
    engine: Engine,
    site: JumpSite,
    /// How many samples it has had, which is the number of the next one's tick.
    tick: usize,
    latest: Option<JumpSample>,
    lead_up: LeadUp,
    ground_ms: i32,
    flight: Option<Flight>,
}

/// How the player last left the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
enum LeadUp {
    Nothing,
    Jump,
    DoubleDucks(usize),
    Fall,
}

impl JumpMeter {
    /// A meter for a trial's first player. Edges and blocks are those of its world.
    #[must_use]
    pub fn new(trial: &Trial) -> Self {
        Self::at(trial.engine(), JumpSite::of(trial))
    }

    pub(crate) fn at(engine: Engine, site: JumpSite) -> Self {
        Self {
            engine,
            site,
            tick: 0,
            latest: None,
            lead_up: LeadUp::Nothing,
            ground_ms: 0,
            flight: None,
        }
    }

    /// Takes the start, and then each tick in turn. Returns the jump that this one ends.
    pub fn feed(&mut self, now: JumpSample) -> Option<JumpStats> {
        let before = self.latest.replace(now);
        let ended = before.and_then(|before| self.advance(&before, &now));
        self.tick += 1;
        ended
    }

    /// Forgets the jump under way and what led up to it, as after a restored state. The next
    /// sample is taken as a start.
    pub fn interrupt(&mut self) {
        (self.latest, self.flight, self.lead_up) = (None, None, LeadUp::Nothing);
    }

    /// The jump that is under way, as far as it has come.
    #[must_use]
    pub fn unfinished(&self) -> Option<JumpStats> {
        let flight = self.flight.as_ref()?;
        Some(flight.stats(End::Interrupted, self.engine, &self.site))
    }

    pub(crate) fn measure(mut self, samples: impl Iterator<Item = JumpSample>) -> Vec<JumpStats> {
        let mut jumps: Vec<_> = samples.filter_map(|sample| self.feed(sample)).collect();
        jumps.extend(self.unfinished());
        jumps
    }

    fn advance(&mut self, before: &JumpSample, now: &JumpSample) -> Option<JumpStats> {
        if now.is_displaced {
            self.lead_up = LeadUp::Nothing;
            return self.end(End::Interrupted);
        }
        if before.on_ground {
            self.ground_ms = self.ground_ms.saturating_add(now.command.msec);
        }
        if self.ground_ms > MEMORY_MS {
            self.lead_up = LeadUp::Nothing;
        }
        let climbs_off = before.on_ladder
            && !(now.on_ladder || now.on_ground || before.command.jump)
            && now.velocity.z > 0.0;
        if now.jumped || climbs_off {
            let ended = self.end(End::JumpedAgain);
            let kind = match now.jumped {
                true => self.kind(before, now),
                false => JumpType::Ladder,
            };
            self.flight = Some(Flight::new(kind, self.tick, *before, *now));
            (self.lead_up, self.ground_ms) = (LeadUp::Jump, 0);
            // A jump into a step can be over within its own tick.
            return ended.or_else(|| now.on_ground.then(|| self.end(End::Landed))?);
        }
        if before.on_ground && !now.on_ground {
            (self.lead_up, self.ground_ms) = (self.way_off_the_ground(before, now), 0);
        }
        if now.on_ladder || now.swims {
            return self.end(End::Interrupted);
        }
        self.flight.as_mut()?.push(*now);
        now.on_ground.then(|| self.end(End::Landed))?
    }

    fn end(&mut self, end: End) -> Option<JumpStats> {
        Some(self.flight.take()?.stats(end, self.engine, &self.site))
    }

    fn way_off_the_ground(&self, before: &JumpSample, now: &JumpSample) -> LeadUp {
        let lift = now.origin.z - before.origin.z;
        let double_ducks = profile(self.engine).has_duck_jumps
            && !before.ducked
            && DOUBLE_DUCK_LIFT.contains(&lift);
        match (double_ducks, self.lead_up) {
            (true, LeadUp::DoubleDucks(count)) => LeadUp::DoubleDucks(count + 1),
            (true, _) => LeadUp::DoubleDucks(1),
            (false, _) => LeadUp::Fall,
        }
    }

    fn kind(&self, before: &JumpSample, now: &JumpSample) -> JumpType {
        if !profile(self.engine).has_kz_statistics {
            let turns = before.speed() > 0.0 && now.command.yaw != before.command.yaw;
            return match self.lead_up {
                LeadUp::Nothing if turns => JumpType::Circle,
                LeadUp::Nothing => JumpType::Long,
                _ => JumpType::Strafe,
            };
        }
        let is_too_fast = |cap| before.speed() >= RUN_UP_LIMIT * cap;
        match self.lead_up {
            LeadUp::Nothing if self.site.speed_cap.is_some_and(is_too_fast) => JumpType::Weird,
            LeadUp::Nothing => JumpType::Long,
            LeadUp::Fall => JumpType::Weird,
            LeadUp::Jump if now.velocity.z >= STANDUP_RISE => JumpType::StandupBhop,
            LeadUp::Jump => JumpType::Bhop,
            LeadUp::DoubleDucks(1) => JumpType::Count,
            LeadUp::DoubleDucks(2) => JumpType::DoubleCount,
            LeadUp::DoubleDucks(_) => JumpType::MultiCount,
        }
    }
}
