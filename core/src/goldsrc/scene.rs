//! The world and the bodies near the player, met as one.

use glam::Vec3;

use super::bodies::{Bodies, Body, Ladder, Nearby, Solid, Spent};
use super::contents::{LIQUIDS, flow};
use super::recall::{Depth, Footing, Question};
use super::{GoldSrc, Liquid, Player};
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
        self.sweep_all(&Sweep::new(from, to, shape), |_, _| {})
    }

    /// Sweeps, and shows `watch` how each body alone would end the sweep, and the body itself if
    /// nothing so far ends it sooner.
    ///
    /// The earliest body wins a tie, and the world is the first. That is half of a pixelwalk.
    #[inline(always)]
    fn sweep_all(&mut self, sweep: &Sweep, mut watch: impl FnMut(&Trace, Option<&Solid>)) -> Trace {
        let mut first = self.world.sweep(sweep);
        if first.start_solid {
            (first.fraction, first.end) = (0.0, sweep.from);
        }
        for body in &self.nearby.solids {
            let trace = body.sweep(self.world, sweep);
            let is_first = trace.fraction < first.fraction;
            watch(&trace, is_first.then_some(&body.role));
            if is_first {
                first = trace;
                first.end = (sweep.to - sweep.from) * trace.fraction + sweep.from;
            }
        }
        first
    }

    /// Whether a box is outside everything solid.
    pub fn fits(&mut self, origin: Vec3, shape: Bounds) -> bool {
        !self.sweep(origin, origin, shape).start_solid
    }

    /// What is within `reach` below a player.
    #[inline(always)]
    pub fn footing(&mut self, player: &Player, reach: f32) -> &Footing {
        let question = Question::new(player, reach);
        if self.nearby.recall.footing.0 != question {
            self.nearby.recall.footing = (question, self.find_footing(player, reach));
        }
        &self.nearby.recall.footing.1
    }

    #[inline(never)]
    fn find_footing(&mut self, player: &Player, reach: f32) -> Footing {
        let origin = player.origin;
        let sweep = Sweep::new(origin, origin.with_z(origin.z - reach), player.shape());
        let (mut belt, mut in_body) = (Vec3::ZERO, false);
        let trace = self.sweep_all(&sweep, |trace, first| {
            in_body |= trace.start_solid;
            belt = first.map_or(belt, |solid| solid.belt);
        });
        Footing {
            normal: trace.normal,
            rest: trace.end,
            belt,
            fits: !in_body && !trace.start_solid,
        }
    }

    /// How deep a player is in a liquid.
    #[inline(always)]
    pub fn depth(&mut self, player: &Player) -> &Depth {
        let question = Question::new(player, player.eye_height);
        if self.nearby.recall.depth.0 != question {
            self.nearby.recall.depth = (question, self.find_depth(player));
        }
        &self.nearby.recall.depth.1
    }

    #[inline]
    fn find_depth(&mut self, player: &Player) -> Depth {
        let waist = player.origin;
        let feet = waist.with_z(waist.z - player.half_height() + 1.0);
        let own = self.world.contents(Model::WORLD, feet);
        let at_feet = self.with_liquids(own, feet);
        if !at_feet.intersects(LIQUIDS) {
            return Depth::default();
        }
        let eyes = waist.with_z(waist.z + player.eye_height);
        let is_wet = |point: &Vec3| self.contents(*point).intersects(LIQUIDS);
        Depth {
            level: 1 + [waist, eyes].into_iter().take_while(is_wet).count() as i32,
            liquid: Liquid::of(at_feet),
            flow: flow(own).unwrap_or_default(),
        }
    }

    /// What is at a point. Liquid bodies count, and solid ones do not.
    #[inline]
    pub fn contents(&mut self, point: Vec3) -> Contents {
        let own = self.world.contents(Model::WORLD, point);
        self.with_liquids(own, point)
    }

    /// What is at a point where the world has `own`.
    #[inline]
    fn with_liquids(&mut self, own: Contents, point: Vec3) -> Contents {
        for body in &self.nearby.liquids {
            let inside = self.world.contents(body.model, point - body.origin);
            if !inside.is_empty() && !own.contains(Contents::SOLID) {
                return body.role;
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
        self.sweep_all(&sweep, |_, _| {})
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
