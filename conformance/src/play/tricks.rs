//! Detects tricks. The physics knows none of them: each is read from a tick's events.

use strafekit_core::stage::Moment;
use strafekit_core::{Event, EventKind, Value};

use crate::format::{Trick, profile};
use crate::play::Run;

/// The least z of a normal that can be stood on.
const WALKABLE: f32 = 0.7;
/// The z of a normal that is about 25 degrees from upright.
const GENTLE: f32 = 0.9;
/// A Quake 3 landing from this speed up is a hard one, in units a second.
const HARD_FALL: f32 = 200.0;
/// A player who is this slow is hardly falling, in units a second: a few ticks of gravity.
const SLOW_FALL: f32 = 50.0;
/// Below this share of the speed, a crease has cost more than rounding.
const BRAKING: f32 = 0.999;
/// The top of Quake 3's ducked box, above the origin.
const DUCKED_TOP: f32 = 16.0;

/// The tricks that the first player completes on a tick of a run, from 1.
pub(crate) fn detect(run: &Run, tick: usize) -> Vec<Trick> {
    let now = TickView { run, tick };
    let tricks = profile(run.engine).tricks.iter().copied();
    tricks.filter(|&trick| now.completes(trick)).collect()
}

/// One tick of a run, and the way back to those before it.
#[derive(Clone, Copy)]
struct TickView<'a> {
    run: &'a Run,
    tick: usize,
}

impl<'a> TickView<'a> {
    fn completes(self, trick: Trick) -> bool {
        match trick {
            Trick::Type1Landing => self.landing() == Some(1),
            Trick::Type2Landing => self.landing() == Some(2),
            Trick::Type3Landing => self.landing() == Some(3),
            Trick::Type4Landing => self.landing() == Some(4),
            Trick::Bounce => self.bounces(),
            Trick::EdgeBug => self.grazes_edge(),
            Trick::SlideBug => self.grazes_foot_of_slide(),
            Trick::JumpBug => self.stands_up_onto_ground() && self.has(EventKind::Jump),
            Trick::DuckBug => self.stands_up_onto_ground() && self.walks_off(),
            Trick::JunctionBraking => self.brakes_in_crease(),
            Trick::WallBug => self.sticks_to_plane(),
            Trick::Overbounce => self.overbounces(),
            Trick::CeilingBug => self.is_lifted_from_above(),
            Trick::Groundboost => self.lands_under_knockback(),
            Trick::DoubleJump => self.jumps_again(),
        }
    }

    fn before(self) -> Self {
        let tick = self.tick.saturating_sub(1);
        Self { tick, ..self }
    }

    fn all(self, kind: EventKind) -> impl Iterator<Item = &'a Event> {
        let tick = self.tick.checked_sub(1).map(|index| &self.run.ticks[index]);
        let events = tick.into_iter().flat_map(|tick| &tick.events);
        events.filter(move |event| event.kind == kind && event.player == 0)
    }

    fn has(self, kind: EventKind) -> bool {
        self.all(kind).next().is_some()
    }

    fn is(self, flag: &str) -> bool {
        self.run.value(self.tick, flag) == Value::Flag(true)
    }

    fn grounded(self) -> bool {
        self.is("on_ground")
    }

    fn lands(self, moment: Moment) -> Option<&'a Event> {
        let mut landings = self.all(EventKind::Land);
        landings.find(|land| land.label.as_str() == moment.name())
    }

    fn floor_contacts(self) -> impl Iterator<Item = &'a Event> {
        let contacts = self.all(EventKind::Contact);
        contacts.filter(|contact| contact.vector.z >= WALKABLE)
    }

    /// The landing's type, as the GoldSrc article numbers them.
    fn landing(self) -> Option<u8> {
        let land = self
            .all(EventKind::Land)
            .last()
            .filter(|_| self.grounded())?;
        let after_move = land.label.as_str() == Moment::AfterMove.name();
        let hit = after_move && self.floor_contacts().next().is_some();
        let sloped = land.vector.z < 1.0;
        Some(1 + u8::from(hit) + 2 * u8::from(sloped))
    }

    fn bounces(self) -> bool {
        self.has(EventKind::LeaveGround) && self.before().landing() == Some(4) && self.walks_off()
    }

    fn walks_off(self) -> bool {
        !self.grounded() && !self.has(EventKind::Jump)
    }

    /// Falls onto a floor in the middle of a tick that begins and ends in the air.
    fn grazes_floor(self) -> bool {
        self.floor_contacts()
            .any(|contact| contact.amount > SLOW_FALL)
            && self.run.velocity(self.tick - 1).z < -SLOW_FALL
            && !self.has(EventKind::Land)
            && !self.before().grounded()
            && !self.grounded()
    }

    /// With a wall in the same tick it is a seam in that wall, and no edge, that stopped the fall.
    fn grazes_edge(self) -> bool {
        self.grazes_floor()
            && self
                .all(EventKind::Contact)
                .all(|hit| hit.vector.z >= WALKABLE)
    }

    /// A floor that itself slopes steeply makes a groove with the slide, and has no foot.
    fn grazes_foot_of_slide(self) -> bool {
        let is_slide = |hit: &Event| hit.vector.z > 0.0 && hit.vector.z < WALKABLE;
        self.grazes_floor()
            && self.floor_contacts().any(|hit| hit.vector.z > GENTLE)
            && self.all(EventKind::Contact).any(is_slide)
    }

    fn stands_up_onto_ground(self) -> bool {
        self.lands(Moment::StandUp)
            .is_some_and(|land| land.amount > 0.0)
    }

    fn brakes_in_crease(self) -> bool {
        let mut creases = self.all(EventKind::Crease);
        creases.any(|crease| crease.amount > 0.0 && crease.amount < BRAKING)
    }

    fn sticks_to_plane(self) -> bool {
        if !self.has(EventKind::Jam) || self.grounded() || self.before().grounded() {
            return false;
        }
        let normals: Vec<_> = self.all(EventKind::Contact).map(|hit| hit.vector).collect();
        matches!(*normals, [first, _, ..] if first.abs().max_element() < 1.0
            && normals.iter().all(|&normal| normal == first))
    }

    /// The tick began on the ground with a fall's speed unspent, and turned it elsewhere. A gentle
    /// fall counts only if it comes straight back up, since a run hides so small a gain.
    fn overbounces(self) -> bool {
        if !self.before().has(EventKind::Land) || self.has(EventKind::Jump) {
            return false;
        }
        let [before, after] = [self.tick - 1, self.tick].map(|tick| self.run.velocity(tick));
        self.before().all(EventKind::Land).any(|land| {
            let (unspent, rebound) = (-before.dot(land.vector), after.dot(land.vector));
            let is_thrown_back =
                !self.grounded() && unspent > 1.0 && (rebound - unspent).abs() <= 1.0;
            is_thrown_back || (unspent > HARD_FALL && after.length() > HARD_FALL)
        })
    }

    fn is_lifted_from_above(self) -> bool {
        let overhead =
            |blast: &Event| blast.vector.z > self.run.origin(self.tick).z + DUCKED_TOP - 1.0;
        self.all(EventKind::Knockback)
            .any(|push| push.vector.z > 0.0)
            && self.is("ducked")
            && self.all(EventKind::Explosion).any(overhead)
    }

    fn lands_under_knockback(self) -> bool {
        self.has(EventKind::Land) && self.is("knockback_flag") && self.is("landing_flag")
    }

    fn jumps_again(self) -> bool {
        let msec = f64::from(self.run.ticks[self.tick - 1].command.msec);
        let window = || self.run.value(self.tick - 1, "jump_timer_ms").number();
        self.has(EventKind::Jump) && window().is_some_and(|left| left > msec)
    }
}
