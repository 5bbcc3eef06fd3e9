//! Sweeps and point queries through the world together with the bodies in it.

use glam::Vec3;

use super::angles::AxesCache;
use super::bodies::{Bodies, Body, Found};
use super::collision::sweep_box;
use super::entities::Layout;
use super::{Axes, Player, Quake3};
use crate::context::HookSweeps;
use crate::query_key::QueryKey;
use crate::{Bounds, Contents, Engine, Model, Probe, Surface, Sweep, Trace, World};

/// What stops a shot.
const SHOT_OBSTACLES: Contents = (Contents::SOLID.union(Contents::BODY)).union(Contents::CORPSE);

/// How a sweep ended, and on what.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub trace: Trace,
    /// The body that stopped it, unless the world did or nothing.
    pub body: Option<usize>,
}

/// As much of a trace as tells what a player stands on.
#[derive(Clone, Copy, Debug)]
pub struct Ground {
    pub is_hit: bool,
    pub all_solid: bool,
    pub normal: Vec3,
    pub surface: Surface,
}

impl Ground {
    #[inline(always)]
    fn of(trace: &Trace) -> Self {
        Self {
            is_hit: trace.hit(),
            all_solid: trace.all_solid,
            normal: trace.normal,
            surface: trace.surface,
        }
    }
}

/// The world and the bodies in it, for the queries of one of those bodies.
pub struct Space<'a> {
    pub world: &'a mut dyn World,
    pub bodies: &'a Bodies,
    pub layout: &'a Layout,
    pub curves: bool,
    /// The body on whose behalf queries are made. They pass through it.
    pub ignored: Option<usize>,
}

impl Space<'_> {
    /// A copy to hand to a function that is not inlined. Handing over the original would oblige the
    /// compiler to read all of a player's context anew after every store.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Space<'_> {
        Space {
            world: &mut *self.world,
            ..*self
        }
    }

    #[inline]
    pub fn sweep(&mut self, from: Vec3, to: Vec3, shape: Bounds, mask: Contents) -> Hit {
        let sweep = self.through_world(from, to, shape, mask);
        let trace = self.world.sweep(&sweep);
        self.with_bodies(&sweep, trace)
    }

    /// Sweeps a point against whatever stops a shot.
    pub fn shoot(&mut self, from: Vec3, to: Vec3) -> Hit {
        self.sweep(from, to, Bounds::POINT, SHOT_OBSTACLES)
    }

    /// Whether a box, in world coordinates, is in contact with a body's own shape.
    pub fn touches(&mut self, area: Bounds, id: usize) -> bool {
        let sweep = self.through_world(Vec3::ZERO, Vec3::ZERO, area, Contents::all());
        self.sweep_body(&sweep, &self.bodies[id]).start_solid
    }

    /// What fills a point. Any plain box counts as a body, even an item's.
    pub fn contents(&mut self, point: Vec3) -> Contents {
        let mut contents = self.world.contents(Model::WORLD, point) | self.model_contents(point);
        let spot = Bounds::new(point, point);
        for (id, body) in self.bodies.all().iter().enumerate() {
            let is_other_box = body.model.is_none() && Some(id) != self.ignored;
            if is_other_box && body.meets(spot) && body.shape.meets(spot.shifted(-body.origin)) {
                contents |= Contents::BODY;
            }
        }
        contents
    }

    /// What the brushes of map entities hold at a point.
    #[inline(never)]
    fn model_contents(&mut self, point: Vec3) -> Contents {
        let mut contents = Contents::empty();
        for &id in &self.layout.models {
            let body = &self.bodies[usize::from(id)];
            if let (true, Some(model)) = (body.meets(Bounds::new(point, point)), body.model) {
                let offset = point - body.origin;
                let local = body.axes().map_or(offset, |axes| axes.to_local(offset));
                contents |= self.world.contents(model, local);
            }
        }
        contents
    }

    #[inline]
    fn through_world(&self, from: Vec3, to: Vec3, shape: Bounds, mask: Contents) -> Sweep {
        Sweep {
            mask,
            curves: self.curves,
            ..Sweep::new(from, to, shape)
        }
    }

    /// Whether there is no solid body but the ignored one, so that only the world need be swept.
    #[inline]
    fn is_alone(&self) -> bool {
        self.layout.solids.len() == 1 && self.ignored.is_some()
    }

    /// Finishes a sweep, given how it ends in the world alone.
    #[inline(always)]
    fn with_bodies(&mut self, sweep: &Sweep, trace: Trace) -> Hit {
        let mut hit = Hit { trace, body: None };
        if !self.is_alone() && trace.fraction != 0.0 {
            self.reborrow().clip_to_bodies(sweep, &mut hit);
        }
        hit
    }

    #[inline(never)]
    fn clip_to_bodies(&mut self, sweep: &Sweep, hit: &mut Hit) {
        let (from, to, shape) = (sweep.from, sweep.to, sweep.shape);
        let area = Bounds::new(from.min(to) + shape.min, from.max(to) + shape.max).widened(1.0);
        let mut found = Found::new();
        self.bodies.search(&self.layout.solids, area, &mut found);
        for id in found.iter().copied().map(usize::from) {
            let body = &self.bodies[id];
            if hit.trace.all_solid {
                return;
            }
            if Some(id) == self.ignored || !body.contents.intersects(sweep.mask) {
                continue;
            }
            let trace = self.sweep_body(sweep, body);
            let start_solid = hit.trace.start_solid || trace.start_solid;
            // Only a nearer hit takes over, so the world wins a tie.
            if trace.fraction < hit.trace.fraction {
                let end = from + (to - from) * trace.fraction;
                (hit.trace, hit.body) = (Trace { end, ..trace }, Some(id));
            }
            hit.trace.all_solid |= trace.all_solid;
            hit.trace.start_solid = start_solid;
        }
    }

    /// Sweeps in a body's own coordinates. The box is centred first, and those sums round.
    fn sweep_body(&mut self, sweep: &Sweep, body: &Body) -> Trace {
        let centre = sweep.shape.centre();
        let local = Sweep {
            from: (sweep.from + centre) - body.origin,
            to: (sweep.to + centre) - body.origin,
            shape: sweep.shape.shifted(-centre),
            ..*sweep
        };
        match (body.model, body.axes()) {
            (Some(model), Some(axes)) => self.sweep_turned(Sweep { model, ..local }, axes),
            (Some(model), None) => self.world.sweep(&Sweep { model, ..local }),
            (None, _) => sweep_box(body.shape, &local),
        }
    }

    /// Only the path is turned into the model's axes, so in effect the box turns with the model.
    fn sweep_turned(&mut self, sweep: Sweep, axes: Axes) -> Trace {
        let (from, to) = (axes.to_local(sweep.from), axes.to_local(sweep.to));
        let trace = self.world.sweep(&Sweep { from, to, ..sweep });
        let normal = axes.to_world(trace.normal);
        Trace { normal, ..trace }
    }
}

/// Results that one player's next tick is likely to need again. They depend only on their keys and
/// the world, so discarding them changes nothing.
#[derive(Clone, Copy, Debug)]
pub struct QueryCache {
    pub axes: AxesCache,
    /// The ground probe against the world alone.
    ground: (QueryKey, Trace),
    /// At the feet, the waist and the eyes.
    liquids: [(QueryKey, Contents); 3],
}

impl Default for QueryCache {
    fn default() -> Self {
        Self {
            axes: AxesCache::default(),
            ground: (QueryKey::NONE, Trace::clear(Vec3::ZERO)),
            liquids: [(QueryKey::NONE, Contents::empty()); 3],
        }
    }
}

/// One player's view of the [`Space`], with that player's cache.
pub struct Scene<'a> {
    pub space: Space<'a>,
    pub cache: &'a mut QueryCache,
}

impl Scene<'_> {
    /// Sweeps the player's present box.
    #[inline]
    pub fn sweep(&mut self, player: &Player, from: Vec3, to: Vec3) -> Hit {
        self.space
            .reborrow()
            .sweep(from, to, player.shape(), player.obstacles())
    }

    /// The same sweep, with the body that stops it handed to `touch`.
    #[inline(always)]
    pub fn sweep_touching(
        &mut self,
        player: &Player,
        from: Vec3,
        to: Vec3,
        touch: impl FnOnce(usize),
    ) -> Trace {
        let space = &mut self.space;
        let sweep = space.through_world(from, to, player.shape(), player.obstacles());
        if space.is_alone() {
            return space.world.sweep(&sweep);
        }
        let trace = space.world.sweep(&sweep);
        let hit = space.with_bodies(&sweep, trace);
        if let (Some(body), false) = (hit.body, hit.trace.all_solid) {
            touch(body);
        }
        hit.trace
    }

    /// Sweeps the player straight down. A tick's first probe is mostly the last tick's second.
    #[inline(always)]
    pub fn probe_down(&mut self, player: &Player, reach: f32) -> (Ground, Option<usize>) {
        let (from, space) = (player.origin, &mut self.space);
        let sweep = |space: &Space| {
            let to = from.with_z(from.z - reach);
            space.through_world(from, to, player.shape(), player.obstacles())
        };
        let posture = u8::from(player.is_dead()) << 1 | u8::from(player.ducked);
        let (key, trace) = &mut self.cache.ground;
        let ground = match key.replace(QueryKey::new(from, reach, posture)) {
            true => {
                *trace = space.world.sweep(&sweep(space)).piecewise();
                Ground::of(trace)
            }
            false => Ground::of(trace),
        };
        if space.is_alone() {
            return (ground, None);
        }
        let hit = space.with_bodies(&sweep(space), *trace);
        (Ground::of(&hit.trace.piecewise()), hit.body)
    }

    /// The liquids at a point, which is the first, second or third `sample` of the water level.
    #[inline(always)]
    pub fn liquid_at(&mut self, sample: usize, point: Vec3) -> Contents {
        let (space, (key, own)) = (&mut self.space, &mut self.cache.liquids[sample]);
        if key.replace(QueryKey::new(point, 0.0, 0)) {
            *own = space.world.contents(Model::WORLD, point);
        }
        let mut contents = *own;
        if !space.layout.models.is_empty() {
            contents |= space.reborrow().model_contents(point);
        }
        contents & (Contents::WATER | Contents::SLIME | Contents::LAVA)
    }
}

impl HookSweeps<Quake3> for Scene<'_> {
    fn engine(&self) -> Engine {
        Engine::Quake3
    }

    fn probe(&mut self, player: &Player, from: Vec3, to: Vec3, probe: Probe) -> Trace {
        match probe {
            Probe::Player => self.sweep(player, from, to).trace,
            Probe::Point => self.space.shoot(from, to).trace,
        }
    }
}
