//! The world and the bodies near the player, met as one.

use glam::Vec3;

use super::bodies::{Bodies, Body, Ladder, Nearby, Solid, Spent};
use super::{GoldSrc, Player};
use crate::actor::Surroundings;
use crate::{Bounds, Contents, Model, Probe, Sweep, Trace, World};

/// Everything that a command can meet.
pub(super) struct Scene<'a> {
    pub world: &'a mut dyn World,
    pub bodies: &'a Bodies,
    pub nearby: &'a mut Nearby,
    pub spent: &'a mut Spent,
}

impl Scene<'_> {
    /// Decides which bodies take part from here on.
    #[inline]
    pub fn centre_on(&mut self, origin: Vec3) {
        self.nearby.gather(self.bodies, origin);
    }

    /// Sweeps a box through the world and the solid bodies.
    #[inline]
    pub fn sweep(&mut self, from: Vec3, to: Vec3, shape: Bounds) -> Trace {
        self.sweep_for_footing(&Sweep::new(from, to, shape)).0
    }

    /// Sweeps, and also gives the velocity at which whatever was hit carries a player along.
    ///
    /// The earliest body wins a tie, and the world is the first. That is half of a pixelwalk.
    pub fn sweep_for_footing(&mut self, sweep: &Sweep) -> (Trace, Vec3) {
        let mut first = self.world.sweep(sweep);
        let mut belt = Vec3::ZERO;
        if first.start_solid {
            first.fraction = 0.0;
        }
        for body in &self.nearby.solids {
            let trace = body.sweep(self.world, sweep);
            if trace.fraction < first.fraction {
                (first, belt) = (trace, body.role.belt);
            }
        }
        if first.hit() {
            first.end = (sweep.to - sweep.from) * first.fraction + sweep.from;
        }
        (first, belt)
    }

    /// Whether a box is outside everything solid.
    #[inline]
    pub fn fits(&mut self, origin: Vec3, shape: Bounds) -> bool {
        !self.sweep(origin, origin, shape).start_solid
    }

    /// What the world alone holds at a point.
    #[inline]
    pub fn world_contents(&mut self, point: Vec3) -> Contents {
        self.world.contents(Model::WORLD, point)
    }

    /// What is at a point. Liquid bodies count, and solid ones do not.
    #[inline]
    pub fn contents(&mut self, point: Vec3) -> Contents {
        let own = self.world_contents(point);
        if !own.contains(Contents::SOLID) {
            for body in &self.nearby.liquids {
                let inside = self.world.contents(body.model, point - body.origin);
                if !inside.is_empty() {
                    return body.role;
                }
            }
        }
        own
    }

    /// The first ladder that a box touches.
    #[inline]
    pub fn ladder_at(&mut self, origin: Vec3, shape: Bounds) -> Option<Body<Ladder>> {
        let mut ladders = self.nearby.ladders.iter();
        let touched = ladders.find(|body| body.holds(self.world, origin, shape, Contents::all()));
        touched.copied()
    }
}

impl Surroundings<GoldSrc> for Scene<'_> {
    fn probe(&mut self, player: &Player, from: Vec3, to: Vec3, probe: Probe) -> Trace {
        let sweep = match probe {
            Probe::Player => Sweep::new(from, to, player.shape()),
            Probe::Point => Sweep {
                mask: Contents::SOLID,
                ..Sweep::new(from, to, Bounds::POINT)
            },
        };
        self.sweep_for_footing(&sweep).0
    }
}

impl<Role> Body<Role> {
    /// A sweep through this body alone, in its model's coordinates.
    #[inline]
    fn localise(&self, sweep: &Sweep) -> Sweep {
        Sweep {
            from: sweep.from - self.origin,
            to: sweep.to - self.origin,
            model: self.model,
            ..*sweep
        }
    }

    /// Whether a box overlaps any of this body's contents that are in `mask`.
    #[inline]
    pub fn holds(&self, world: &mut dyn World, at: Vec3, shape: Bounds, mask: Contents) -> bool {
        let sweep = self.localise(&Sweep::new(at, at, shape));
        world.sweep(&Sweep { mask, ..sweep }).start_solid
    }
}

impl Body<Solid> {
    /// How this body alone ends a sweep, but for the end point. The box turns with the body.
    #[inline]
    fn sweep(&self, world: &mut dyn World, sweep: &Sweep) -> Trace {
        let mut own = self.localise(sweep);
        if let Some(axes) = &self.role.axes {
            (own.from, own.to) = (axes.inward(own.from), axes.inward(own.to));
        }
        let mut trace = world.sweep(&own);
        if let Some(axes) = &self.role.axes {
            trace.normal = axes.outward(trace.normal);
        }
        if trace.start_solid {
            trace.fraction = 0.0;
        }
        trace
    }
}

impl Body<Ladder> {
    /// The normal of the face on the way from a point to the ladder's centre. Near the top or a
    /// side, that need not be the front. From inside the ladder there is none.
    pub fn normal_toward(&self, world: &mut dyn World, point: Vec3) -> Option<Vec3> {
        let sweep = Sweep::new(point, self.role.centre, Bounds::POINT);
        let normal = world.sweep(&self.localise(&sweep)).normal;
        (normal != Vec3::ZERO).then_some(normal)
    }
}
