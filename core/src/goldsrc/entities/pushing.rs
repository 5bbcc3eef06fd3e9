//! A mover's step, and how it shoves the player.
//!
//! The frame has a collision of its own, which differs from the move's in small ways.

use glam::vec3;

use super::nearby::Body;
use super::prelude::*;
use super::roster::Role;
use crate::aabb::Aabb;
use crate::goldsrc::contents::SHOVE_MASK;
use crate::goldsrc::player::{DUCK_DROP, DUCKED, STANDING};
use crate::goldsrc::{Axes, Player};
use crate::{Sweep, Trace, World};

/// The top of a ducked player's box during the frame, above the origin, in units.
const TALL_DUCK_TOP: f32 = 32.0;

/// How entities see the player's size.
#[derive(Clone, Copy)]
pub struct Figure {
    /// The box that the player's reach comes from.
    shape: Bounds,
    /// The box whose hulls are tested.
    hull: Bounds,
    /// How far that box's centre is above the origin, in units.
    rise: f32,
}

impl Figure {
    /// A ducked player who counts as standing, with the feet where they are.
    const TALL_DUCK: Self = Self {
        shape: Bounds::new(DUCKED.min, vec3(DUCKED.max.x, DUCKED.max.y, TALL_DUCK_TOP)),
        hull: STANDING,
        rise: DUCK_DROP,
    };

    /// The player's own box.
    #[inline]
    pub(super) fn of(player: &Player) -> Self {
        let shape = player.shape();
        Self {
            shape,
            hull: shape,
            rise: 0.0,
        }
    }

    #[inline]
    pub(super) fn reach(self, origin: Vec3) -> Aabb {
        Aabb::from(self.shape).shifted(origin).widened(1.0)
    }

    /// Sweeps the player through a body, or else through the world. The end point is not set.
    fn sweep(self, world: &mut dyn World, body: Option<&Body>, sweep: Sweep) -> Trace {
        let lowered = |origin: Vec3| origin.with_z(origin.z - self.rise);
        let Some(body) = body else {
            let (from, to) = (
                sweep.from - lowered(Vec3::ZERO),
                sweep.to - lowered(Vec3::ZERO),
            );
            return world.sweep(&Sweep { from, to, ..sweep });
        };
        let origin = lowered(body.origin);
        Body { origin, ..*body }.sweep(world, &sweep)
    }

    /// Whether the player at an origin is in the solid part of a body, or else of the world.
    pub(super) fn is_in(self, world: &mut dyn World, body: Option<&Body>, origin: Vec3) -> bool {
        let sweep = Sweep::new(origin, origin, self.hull);
        self.sweep(world, body, sweep).start_solid
    }

    fn shove(self, world: &mut dyn World, body: Option<&Body>, from: Vec3, to: Vec3) -> Trace {
        let sweep = Sweep {
            mask: SHOVE_MASK,
            ..Sweep::new(from, to, self.hull)
        };
        let mut trace = self.sweep(world, body, sweep);
        trace.end = if trace.hit() {
            trace.fraction * (to - from) + from
        } else {
            to
        };
        trace
    }
}

/// Whether two boxes overlap by more than a touch.
fn overlaps(first: Aabb, second: Aabb) -> bool {
    (first.min.cmplt(second.max) & second.min.cmplt(first.max)).all()
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// The player's size from the end of one command to the next.
    pub(super) fn figure_in_frame(&self) -> Figure {
        if self.player.ducked && R::GOLDSRC.ducks_tall_in_frame {
            Figure::TALL_DUCK
        } else {
            Figure::of(self.player)
        }
    }

    /// Moves a mover on by some seconds, with the player if they ride it or are in its way.
    pub(super) fn step(&mut self, slot: Slot, seconds: f32) {
        let entities = &mut self.scene.entities;
        let (spawned, old_reach) = (&entities.roster[slot], entities.reach(slot));
        let status = &mut entities[slot];
        let (before, change) = (status.position, status.velocity * seconds);
        status.position += change;
        self.scene.place(slot);

        let entities = &self.scene.entities;
        let is_solid = spawned.role == Some(Role::Solid) && entities[slot].has_body();
        if !is_solid || !entities.scratch.has_player {
            return;
        }
        let reach = if spawned.class.turns() {
            entities.reach(slot)
        } else {
            old_reach.shifted(change)
        };
        let is_near = overlaps(self.figure_in_frame().reach(self.player.origin), reach);
        let rides = self.player.standing_on() == Some(slot);
        if !(rides || (is_near && self.is_embedded())) {
            return;
        }

        let origin = self.player.origin;
        let shift = if spawned.class.turns() {
            let arm = origin - spawned.origin;
            let own = Axes::of_entity(before).world_to_local(arm);
            Axes::of_entity(self.scene.entities[slot].position).local_to_world(own) - arm
        } else {
            change
        };
        self.shove(shift, slot);
        if self.is_embedded() {
            self.player.origin = origin;
            self.touch_triggers_in_frame();
            let status = &mut self.scene.entities[slot];
            (status.position, status.clock) = (before, status.clock - seconds);
            self.scene.place(slot);
            self.block(slot);
            // Not even a teleporter that was touched just now frees the player.
            self.player.origin = origin;
        }
    }

    fn is_embedded(&mut self) -> bool {
        let (figure, origin) = (self.figure_in_frame(), self.player.origin);
        let reach = figure.reach(origin);
        self.scene.gather(reach);
        let world = &mut *self.scene.world;
        let mut bodies = self.scene.nearby.solids.iter();
        figure.is_in(world, None, origin)
            || bodies
                .any(|body| body.reach.meets(&reach) && figure.is_in(world, Some(body), origin))
    }

    /// Moves the player in one straight sweep, through everything but the mover. The velocity stays.
    fn shove(&mut self, shift: Vec3, mover: Slot) {
        let (figure, from) = (self.figure_in_frame(), self.player.origin);
        let mut result = figure.shove(self.scene.world, None, from, shift + from);
        let (meets_world, mut hit) = (result.hit() || result.start_solid, None);
        if result.fraction != 0.0 {
            let to = result.end;
            let path = figure.reach(from).union(figure.reach(to));
            self.scene.gather(path);
            result.fraction = 1.0;
            let mut last = None;
            while !result.all_solid
                && let Some(body) = self.next_body(&self.scene.nearby.solids, path, last)
            {
                last = Some(body.slot);
                if body.slot == mover {
                    continue;
                }
                let trace = figure.shove(self.scene.world, Some(&body), from, to);
                if trace.start_solid || trace.fraction < result.fraction {
                    (result, hit) = (trace, Some(body.slot));
                }
            }
        }
        if result.fraction != 0.0 {
            self.player.origin = result.end;
        }
        self.touch_triggers_in_frame();
        match hit {
            Some(slot) => self.touch_solid(slot, self.player.velocity),
            None if meets_world => self.scene.entities.read_level_clock(),
            None => {}
        }
    }

    /// Of the bodies whose reach meets a box, the one that follows `last` in the search order.
    pub(super) fn next_body(
        &self,
        bodies: &[Body],
        within: Aabb,
        last: Option<Slot>,
    ) -> Option<Body> {
        // Most often there is one at most, and then none is ranked.
        let is_later = |slot, other| self.scene.entities.comes_before(other, slot);
        let met = bodies
            .iter()
            .filter(|it| it.reach.meets(&within) && Some(it.slot) != last);
        let left = met.filter(|it| last.is_none_or(|last| is_later(it.slot, last)));
        let next = left.reduce(|best, it| {
            if is_later(best.slot, it.slot) {
                it
            } else {
                best
            }
        });
        next.copied()
    }
}
