//! A mover's travel through one frame, and the players and items that it carries, pushes or is
//! blocked by.

use arrayvec::ArrayVec;
use glam::Vec3;

use super::falling::Support;
use super::movers::Mover;
use crate::quake3::bodies::{Body, Found};
use crate::quake3::damage::DamageInfo;
use crate::quake3::game::Game;
use crate::quake3::player::Life;
use crate::quake3::{Axes, MAX_ENTITIES, MAX_PLAYERS, Quake3};
use crate::stage::Cause;
use crate::{Bounds, Contents, EventKind, Hooks, Rules};

/// What a bobbing or swinging mover deals to a player who has nowhere to go.
const CRUSHING_DAMAGE: i32 = 99_999;

/// A player or an item before a team first pushed it in this frame.
#[derive(Clone, Copy)]
pub struct Before {
    body: u16,
    position: Vec3,
    yaw_offset: i32,
}

pub type Pushed = ArrayVec<Before, { MAX_PLAYERS + MAX_ENTITIES }>;

/// The body that has nowhere to go.
pub struct Blocker(pub usize);

/// One mover's move in one frame.
struct Push {
    mover: usize,
    shift: Vec3,
    /// The change of its angles.
    turn: Vec3,
    /// Its origin after the move.
    pivot: Vec3,
}

impl Push {
    /// Where the mover will be, and where to look for what it may move. It was at `before`.
    fn destination_and_search(&self, before: &Body) -> (Bounds, Bounds) {
        if before.angles == Vec3::ZERO && self.turn == Vec3::ZERO {
            let destination = before.linked.shifted(self.shift);
            return (destination, destination.union(before.linked));
        }
        let destination = before.turning_shape().shifted(self.pivot);
        (destination, destination.shifted(-self.shift))
    }

    /// Where the move takes a point.
    fn carry(&self, point: Vec3) -> Vec3 {
        if self.turn == Vec3::ZERO {
            return point + self.shift;
        }
        let arm = point - self.pivot;
        let turned = Axes::new(self.turn.x, self.turn.y, self.turn.z).to_world(arm);
        (point + self.shift) + (turned - arm)
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Moves a mover to where its paths have it now. It passes through the world and other movers.
    pub(super) fn advance(&mut self, mover: &Mover, pushed: &mut Pushed) -> Result<(), Blocker> {
        let pose = mover.pose(self.mover_state(mover), self.now());
        self.advance_to(mover, pose, pushed)
    }

    #[inline(always)]
    pub(super) fn advance_to(
        &mut self,
        mover: &Mover,
        (origin, angles): (Vec3, Vec3),
        pushed: &mut Pushed,
    ) -> Result<(), Blocker> {
        let id = self.layout.body_of(mover.entity);
        let before = &self.state.bodies[id];
        let (shift, turn) = (origin - before.origin, angles - before.angles);
        // These sums can differ from the paths in the last bit.
        let (pivot, angles) = (before.origin + shift, before.angles + turn);
        let push = Push {
            mover: id,
            shift,
            turn,
            pivot,
        };
        let (destination, search) = push.destination_and_search(before);
        let mut found = Found::new();
        (self.state.bodies).search(&self.layout.pushable, search, &mut found);
        self.state.bodies.move_to(id, pivot, angles);
        // A key too large for an `f32` must not throw a rider out of the world.
        if found.is_empty() || !(pivot.is_finite() && angles.is_finite()) {
            return Ok(());
        }
        for body in found.iter().copied().map(usize::from) {
            if !self.is_moved_by(id, body, destination) || self.try_push(body, &push, pushed) {
                continue;
            }
            match (mover.is_unstoppable(), self.layout.entity_of(body)) {
                (false, None) => {
                    self.emit(body, mover.event(EventKind::Blocked));
                    return Err(Blocker(body));
                }
                (false, Some(_)) => return Err(Blocker(body)),
                (true, None) => {
                    self.hurt(body, &mut DamageInfo::new(Cause::Crush, CRUSHING_DAMAGE));
                }
                (true, Some(_)) => {}
            }
        }
        Ok(())
    }

    /// Whether a player or item rides a mover, or is in its way.
    fn is_moved_by(&mut self, mover: usize, body: usize, destination: Bounds) -> bool {
        if body < self.layout.players && self.player(body).life == Life::Gibbed {
            return false;
        }
        self.rides(body, mover)
            || (overlap(self.state.bodies[body].linked, destination) && self.is_stuck(body))
    }

    /// Moves a player or item with a mover, or else leaves it behind if there is still room there.
    /// Returns whether either worked. A player's view turns in any case.
    fn try_push(&mut self, body: usize, push: &Push, pushed: &mut Pushed) -> bool {
        let before = self.before(body);
        if body < self.layout.players {
            self.player(body).turn_with_floor(push.turn.y);
        }
        if !self.rides(body, push.mover) {
            self.lose_support(body);
        }
        let place = push.carry(before.position);
        self.set_position(body, place);
        let has_moved = !self.is_stuck(body);
        if has_moved {
            self.state.bodies.move_to(body, place, Vec3::ZERO);
        } else {
            self.set_position(body, before.position);
            if !self.is_stuck(body) {
                self.lose_support(body);
                return true;
            }
        }
        if pushed.iter().all(|earlier| earlier.body != before.body) {
            pushed.push(before);
        }
        has_moved
    }

    /// Undoes a blocked team's pushes. The bodies stay where they were pushed to, so sweeps meet
    /// them there until they next move.
    pub(super) fn put_back(&mut self, pushed: &Pushed) {
        for before in pushed.iter().rev() {
            let body = usize::from(before.body);
            self.set_position(body, before.position);
            if body < self.layout.players {
                // The game keeps this in a float, which shows after 256 frames of turning right.
                *self.player(body).yaw_offset() = before.yaw_offset as f32 as i32;
            }
            self.state.bodies.link(body);
        }
    }

    fn before(&mut self, body: usize) -> Before {
        let is_player = body < self.layout.players;
        Before {
            body: body as u16,
            position: self.position(body),
            yaw_offset: match is_player {
                true => *self.player(body).yaw_offset(),
                false => 0,
            },
        }
    }

    fn position(&self, body: usize) -> Vec3 {
        match self.layout.entity_of(body) {
            Some(item) => self.item_state(item).base,
            None => self.state.clients[body].player.origin,
        }
    }

    fn set_position(&mut self, body: usize, position: Vec3) {
        match self.layout.entity_of(body) {
            Some(item) => self.change_entity(item, |state| state.item.base = position),
            None => self.player(body).origin = position,
        }
    }

    fn rides(&self, body: usize, mover: usize) -> bool {
        let mover = mover as u16;
        match self.layout.entity_of(body) {
            Some(item) => self.item_state(item).support == Support::Body(mover),
            None => {
                let stands_on_it = self.state.clients[body].player.ground_body == Some(mover);
                stands_on_it && self.unseated & (1 << body) == 0
            }
        }
    }

    /// An item then falls. A player keeps its ground, but rides nothing for the rest of the frame.
    fn lose_support(&mut self, body: usize) {
        match self.layout.entity_of(body) {
            Some(item) => self.change_entity(item, |state| state.item.support = Support::None),
            None => self.unseated |= 1 << body,
        }
    }

    /// Whether a player or item is inside anything solid, be it the mover or not.
    fn is_stuck(&mut self, body: usize) -> bool {
        let (shape, obstacles) = match self.layout.entity_of(body) {
            Some(_) => (self.state.bodies[body].shape, Contents::SOLID),
            None => {
                let player = self.player(body);
                (player.shape(), player.obstacles() | Contents::BODY)
            }
        };
        let position = self.position(body);
        let mut space = self.space_ignoring(Some(body).filter(|&it| it < self.layout.players));
        let hit = space.sweep(position, position, shape, obstacles);
        hit.trace.start_solid
    }
}

/// Whether two boxes share more than a face.
fn overlap(one: Bounds, other: Bounds) -> bool {
    one.min.cmplt(other.max).all() && other.min.cmplt(one.max).all()
}
