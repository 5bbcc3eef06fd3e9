//! Sweeps and point queries through the world together with the brush entities near the player.

use glam::Vec3;

use super::bodies::{Bodies, Body, Ladder, Nearby, Solid, UsedPushes};
use super::cache::{GroundTrace, Immersion, QueryKey};
use super::contents::{LIQUIDS, flow};
use super::{GoldSrc, Liquid, Player};
use crate::context::HookSweeps;
use crate::{Bounds, Contents, Model, Probe, Sweep, Trace, World};

/// Everything that the player can collide with or touch during a command.
pub(super) struct Scene<'a> {
    pub world: &'a mut dyn World,
    pub bodies: &'a Bodies,
    pub nearby: &'a mut Nearby,
    pub used_pushes: &'a mut UsedPushes,
}

impl Scene<'_> {
    /// Selects the bodies in range of an origin. Later queries see only those.
    #[inline]
    pub fn centre_on(&mut self, origin: Vec3) {
        self.nearby.gather(self.bodies, origin);
    }

    /// Sweeps a box through the world and the solid bodies.
    #[inline]
    pub fn sweep(&mut self, from: Vec3, to: Vec3, shape: Bounds) -> Trace {
        self.sweep_all(&Sweep::new(from, to, shape), |_, _| {})
    }

    /// Sweeps the world and each solid body. `watch` gets each body's own trace, and the body
    /// itself if its hit is the nearest so far.
    ///
    /// On equal fractions the world wins, and then the first body. This is one of the two causes of
    /// a pixelwalk; the other is in the hull traversal.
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
    pub fn ground(&mut self, player: &Player, reach: f32) -> &GroundTrace {
        let key = QueryKey::new(player, reach);
        if self.nearby.cache.ground.0 != key {
            self.nearby.cache.ground = (key, self.trace_ground(player, reach));
        }
        &self.nearby.cache.ground.1
    }

    #[inline(never)]
    fn trace_ground(&mut self, player: &Player, reach: f32) -> GroundTrace {
        let origin = player.origin;
        let sweep = Sweep::new(origin, origin.with_z(origin.z - reach), player.shape());
        let (mut conveyor, mut in_body) = (Vec3::ZERO, false);
        let trace = self.sweep_all(&sweep, |trace, first| {
            in_body |= trace.start_solid;
            conveyor = first.map_or(conveyor, |solid| solid.conveyor);
        });
        GroundTrace {
            normal: trace.normal,
            rest: trace.end,
            conveyor,
            fits: !in_body && !trace.start_solid,
        }
    }

    /// How deep a player is in a liquid.
    #[inline(always)]
    pub fn immersion(&mut self, player: &Player) -> &Immersion {
        let key = QueryKey::new(player, player.eye_height);
        if self.nearby.cache.immersion.0 != key {
            self.nearby.cache.immersion = (key, self.measure_immersion(player));
        }
        &self.nearby.cache.immersion.1
    }

    #[inline]
    fn measure_immersion(&mut self, player: &Player) -> Immersion {
        let waist = player.origin;
        let feet = waist.with_z(waist.z - player.half_height() + 1.0);
        let own = self.world.contents(Model::WORLD, feet);
        let at_feet = self.with_liquids(own, feet);
        if !at_feet.intersects(LIQUIDS) {
            return Immersion::default();
        }
        let eyes = waist.with_z(waist.z + player.eye_height);
        let is_wet = |point: &Vec3| self.contents(*point).intersects(LIQUIDS);
        Immersion {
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

    /// The contents at a point, given that the world alone has `own` there.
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
        let touched =
            ladders.find(|body| body.overlaps(self.world, origin, shape, Contents::all()));
        touched.copied()
    }
}

impl HookSweeps<GoldSrc> for Scene<'_> {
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
    fn local_sweep(&self, sweep: &Sweep) -> Sweep {
        Sweep {
            from: sweep.from - self.origin,
            to: sweep.to - self.origin,
            model: self.model,
            ..*sweep
        }
    }

    /// Whether a box overlaps any of this body's contents that are in `mask`.
    #[inline]
    pub fn overlaps(&self, world: &mut dyn World, at: Vec3, shape: Bounds, mask: Contents) -> bool {
        let sweep = self.local_sweep(&Sweep::new(at, at, shape));
        world.sweep(&Sweep { mask, ..sweep }).start_solid
    }
}

impl Body<Solid> {
    /// The trace against this body alone, with its end point left in model space. The box rotates
    /// with the body.
    #[inline]
    fn sweep(&self, world: &mut dyn World, sweep: &Sweep) -> Trace {
        let mut own = self.local_sweep(sweep);
        if let Some(axes) = &self.role.axes {
            (own.from, own.to) = (axes.world_to_local(own.from), axes.world_to_local(own.to));
        }
        let mut trace = world.sweep(&own);
        if let Some(axes) = &self.role.axes {
            trace.normal = axes.local_to_world(trace.normal);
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
        let normal = world.sweep(&self.local_sweep(&sweep)).normal;
        (normal != Vec3::ZERO).then_some(normal)
    }
}
