//! A mover's travel through one frame, and the players that it carries, pushes or is blocked by.

use glam::Vec3;

use super::movers::{Mover, Travel};
use crate::quake3::bodies::Found;
use crate::quake3::damage::DamageInfo;
use crate::quake3::game::Game;
use crate::quake3::{MAX_PLAYERS, Quake3};
use crate::stage::Cause;
use crate::{Bounds, Contents, Hooks, Rules};

/// Where each player that a team has pushed in this frame was before.
type Pushed = [Option<Vec3>; MAX_PLAYERS];

/// The player who has nowhere to go.
struct Blocker(usize);

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    pub(super) fn move_team(&mut self, entity: usize, leader: &Mover) {
        if !self.entity(entity).is_some_and(|it| it.is_travelling()) {
            return;
        }
        let mut pushed = [None; MAX_PLAYERS];
        let parts = || leader.team.iter().copied();
        match parts().try_for_each(|part| self.advance(part, &mut pushed)) {
            Ok(()) => parts().for_each(|part| self.check_arrival(part)),
            Err(Blocker(who)) => {
                self.undo_move(leader, &pushed);
                if leader.damage != 0 {
                    self.hurt(who, &mut DamageInfo::new(Cause::Crush, leader.damage));
                }
                if leader.reverses_if_blocked {
                    self.use_mover(entity, Some(who));
                }
            }
        }
    }

    fn advance(&mut self, entity: usize, pushed: &mut Pushed) -> Result<(), Blocker> {
        let (layout, id) = (self.layout, self.layout.body_of(entity));
        let Some(mover) = layout.mover(entity) else {
            return Ok(());
        };
        let before = self.state.bodies[id];
        let shift = mover.position(self.travel_of(entity), self.now()) - before.origin;
        let arrival = before.linked.shifted(shift);
        let (players, mut found) = (&layout.solids[..layout.players], Found::new());
        (self.state.bodies).search(players, arrival.union(before.linked), &mut found);
        self.state.bodies.move_to(id, before.origin + shift);
        for who in found.iter().copied().map(usize::from) {
            let rides = self.player(who).ground_body == Some(id as u16);
            if rides || (overlap(self.state.bodies[who].linked, arrival) && self.is_stuck(who)) {
                pushed[who].get_or_insert(self.player(who).origin);
                self.push_player(who, shift)?;
            }
        }
        Ok(())
    }

    /// Moves a player with a mover, or else leaves it behind if there is still room there.
    fn push_player(&mut self, who: usize, shift: Vec3) -> Result<(), Blocker> {
        let origin = self.player(who).origin;
        self.player(who).origin += shift;
        if !self.is_stuck(who) {
            self.state.link_player(who);
            return Ok(());
        }
        self.player(who).origin = origin;
        match self.is_stuck(who) {
            true => Err(Blocker(who)),
            false => Ok(()),
        }
    }

    fn is_stuck(&mut self, who: usize) -> bool {
        let player = self.player(who);
        let (origin, hull) = (player.origin, player.shape());
        let obstacles = player.obstacles() | Contents::BODY;
        let hit = self.space(who).sweep(origin, origin, hull, obstacles);
        hit.trace.start_solid
    }

    /// Undoes a frame's travel. The team goes on as if the frame had not passed.
    fn undo_move(&mut self, leader: &Mover, pushed: &Pushed) {
        for (who, origin) in pushed.iter().enumerate() {
            if let Some(origin) = *origin {
                self.player(who).origin = origin;
                self.state.link_player(who);
            }
        }
        for &part in &leader.team {
            let mut travel = self.travel_of(part);
            if let Travel::Opening { since } | Travel::Closing { since } = &mut travel {
                *since = since.saturating_add(self.msec);
            }
            self.place(part, travel);
        }
    }
}

/// Whether two boxes share more than a face.
fn overlap(one: Bounds, other: Bounds) -> bool {
    one.min.cmplt(other.max).all() && other.min.cmplt(one.max).all()
}
