//! Sweeps and point queries through the world together with the brush entities near the player.

use glam::Vec3;

use super::cache::{GroundTrace, Immersion, QueryCache, key_of};
use super::contents::{LIQUIDS, flow};
use super::entities::{Body, Entities, Nearby, Role};
use super::{GoldSrc, Liquid, Player};
use crate::aabb::Aabb;
use crate::context::HookSweeps;
use crate::math::piecewise;
use crate::{Bounds, Contents, Engine, Model, Probe, Sweep, Trace, World};

/// How far from the player's origin a body still takes part in a command, in units along each axis.
pub(super) const RANGE: f32 = 256.0;

/// Everything that the player can collide with or touch during a tick.
pub(super) struct Scene<'a> {
    pub world: &'a mut dyn World,
    pub entities: Entities<'a>,
    pub nearby: &'a mut Nearby,
}

impl Scene<'_> {
    /// Selects the bodies in range of an origin. Later queries see only those.
    #[inline]
    pub fn centre_on(&mut self, origin: Vec3) {
        self.nearby.range = Aabb::at(origin).widened(RANGE);
        if self.nearby.cache.depends_on_range {
            self.nearby.cache = QueryCache::default();
        }
        self.gather(self.nearby.range);
    }

    /// Sweeps a box through the world and the solid bodies.
    #[inline(always)]
    pub fn sweep(&mut self, from: Vec3, to: Vec3, shape: Bounds) -> Trace {
        let sweep = Sweep::new(from, to, shape);
        let mut trace = self.world.sweep(&sweep);
        self.add_bodies(&sweep, &mut trace);
        trace.piecewise()
    }

    /// Finishes a sweep, given how it ends in the world alone. Says whether the box starts inside a
    /// body.
    #[inline(always)]
    fn add_bodies(&mut self, sweep: &Sweep, first: &mut Trace) -> bool {
        if first.start_solid {
            (first.fraction, first.end) = (0.0, sweep.from);
        }
        self.nearby.last_hit = None;
        !self.nearby.solids.is_empty() && self.sweep_bodies(sweep, first)
    }

    /// On equal fractions the world wins, and then the first body in the search order. This is one
    /// of the two causes of a pixelwalk; the other is in the hull traversal.
    #[inline(never)]
    fn sweep_bodies(&mut self, sweep: &Sweep, first: &mut Trace) -> bool {
        let is_point = sweep.shape.max.z == 0.0;
        let (nearby, mut in_body) = (&mut *self.nearby, false);
        let (path, close) = if is_point {
            (Aabb::EVERYWHERE, nearby.solids.len())
        } else {
            let path = Body::path_box(piecewise(&sweep.from), piecewise(&sweep.to));
            (path, nearby.sort_close_to(&path))
        };
        for body in nearby.solids[..close]
            .iter()
            .filter(|it| it.extent.meets(&path))
        {
            let (is_in_range, may_change) = body.is_in_range(&nearby.range, sweep.from);
            nearby.cache.depends_on_range |= may_change;
            if !is_in_range {
                continue;
            }
            let mut trace = body.sweep(self.world, sweep);
            if trace.start_solid {
                (trace.fraction, in_body) = (0.0, true);
            }
            let comes_before = |other| self.entities.comes_before(body.slot, other);
            if trace.fraction < first.fraction
                || (trace.fraction == first.fraction && nearby.last_hit.is_some_and(comes_before))
            {
                trace.end = (sweep.to - sweep.from) * trace.fraction + sweep.from;
                (*first, nearby.last_hit) = (trace, Some(body.slot));
            }
        }
        in_body
    }

    /// Whether a box is outside everything solid.
    pub fn fits(&mut self, origin: Vec3, shape: Bounds) -> bool {
        !self.sweep(origin, origin, shape).start_solid
    }

    /// What is within `reach` below a player.
    #[inline(always)]
    pub fn ground(&mut self, player: &Player, reach: f32) -> &GroundTrace {
        if self.nearby.cache.ground.0.replace(key_of(player, reach)) {
            self.trace_ground(player, reach);
        }
        &self.nearby.cache.ground.1
    }

    #[inline(never)]
    fn trace_ground(&mut self, player: &Player, reach: f32) {
        let origin = piecewise(&player.origin);
        let sweep = Sweep::new(origin, origin.with_z(origin.z - reach), player.shape());
        let mut trace = self.world.sweep(&sweep);
        let in_body = self.add_bodies(&sweep, &mut trace);
        self.nearby.cache.ground.1 = GroundTrace {
            normal: piecewise(&trace.normal),
            rest: piecewise(&trace.end),
            body: self.nearby.last_hit,
            fits: !in_body && !trace.start_solid,
        };
    }

    /// How deep a player is in a liquid.
    #[inline(always)]
    pub fn immersion(&mut self, player: &Player) -> &Immersion {
        let key = key_of(player, player.eye_height);
        if self.nearby.cache.immersion.0.replace(key) {
            self.measure_immersion(player);
        }
        &self.nearby.cache.immersion.1
    }

    #[inline]
    fn measure_immersion(&mut self, player: &Player) {
        let waist = piecewise(&player.origin);
        let feet = waist.with_z(waist.z - player.half_height() + 1.0);
        let own = self.world.contents(Model::WORLD, piecewise(&feet));
        let at_feet = self.with_liquids(own, feet);
        if !at_feet.intersects(LIQUIDS) {
            self.nearby.cache.immersion.1 = Immersion::default();
            return;
        }
        let eyes = waist.with_z(waist.z + player.eye_height);
        let is_wet = |point: &Vec3| self.contents(*point).intersects(LIQUIDS);
        self.nearby.cache.immersion.1 = Immersion {
            level: 1 + [waist, eyes].into_iter().take_while(is_wet).count() as i32,
            liquid: Liquid::of(at_feet),
            flow: flow(own).unwrap_or_default(),
        };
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
        if self.nearby.liquids.is_empty() || own.contains(Contents::SOLID) {
            return own;
        }
        let found = self.first_at(
            point,
            |nearby| &nearby.liquids,
            |world, body| !world.contents(body.model, point - body.origin).is_empty(),
        );
        match found.map(|body| body.role) {
            Some(Role::Liquid(contents)) => contents,
            _ => own,
        }
    }

    /// The first ladder that a player touches.
    #[inline]
    pub fn ladder_at(&mut self, player: &Player) -> Option<Body> {
        if self.nearby.ladders.is_empty() {
            return None;
        }
        let origin = piecewise(&player.origin);
        let sweep = Sweep {
            mask: Contents::all(),
            ..Sweep::new(origin, origin, player.shape())
        };
        self.first_at(
            origin,
            |nearby| &nearby.ladders,
            |world, body| body.sweep(world, &sweep).start_solid,
        )
    }

    /// The normal of the face on the way from a point to a ladder's centre. Near the top or a side,
    /// that need not be the front. From inside the ladder there is none.
    pub fn ladder_normal(&mut self, ladder: &Body, point: Vec3) -> Option<Vec3> {
        let centre = self.entities.roster[ladder.slot].bounds.centre();
        let trace = ladder.sweep(self.world, &Sweep::new(point, centre, Bounds::POINT));
        (trace.normal != Vec3::ZERO).then_some(trace.normal)
    }

    /// The first body of a list, in the search order, that is in range and passes a test at a point.
    #[inline(never)]
    fn first_at(
        &mut self,
        point: Vec3,
        list: impl Fn(&Nearby) -> &[Body],
        test: impl Fn(&mut dyn World, &Body) -> bool,
    ) -> Option<Body> {
        let (spot, mut depends_on_range) = (Body::path_box(point, point), false);
        let mut first: Option<Body> = None;
        for body in list(self.nearby).iter().filter(|it| it.extent.meets(&spot)) {
            let (is_in_range, may_change) = body.is_in_range(&self.nearby.range, point);
            depends_on_range |= may_change;

            if is_in_range
                && test(self.world, body)
                && first.is_none_or(|other| self.entities.comes_before(body.slot, other.slot))
            {
                first = Some(*body);
            }
        }
        self.nearby.cache.depends_on_range |= depends_on_range;
        first
    }
}

impl HookSweeps<GoldSrc> for Scene<'_> {
    fn engine(&self) -> Engine {
        Engine::GoldSrc
    }

    fn probe(&mut self, player: &Player, from: Vec3, to: Vec3, probe: Probe) -> Trace {
        let sweep = match probe {
            Probe::Player => Sweep::new(from, to, player.shape()),
            Probe::Point => Sweep {
                mask: Contents::SOLID,
                ..Sweep::new(from, to, Bounds::POINT)
            },
        };
        // A teleporter may have had other bodies gathered since the command began.
        let range = self.nearby.range;
        if probe == Probe::Point {
            // Unlike a move, a shot meets bodies at any distance from the player.
            self.nearby.range = range.union(Body::path_box(from, to));
        }
        self.gather(self.nearby.range);
        let mut trace = self.world.sweep(&sweep);
        self.add_bodies(&sweep, &mut trace);
        self.nearby.range = range;
        trace.piecewise()
    }
}
