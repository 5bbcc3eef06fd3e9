//! The bodies round the player, ready to be swept. Keeping them apart is what makes a tick cost by
//! what is near, and changes no result.

use glam::Vec3;

use super::roster::{Role, Roster, Slot};
use crate::aabb::Aabb;
use crate::goldsrc::Axes;
use crate::goldsrc::cache::QueryCache;
use crate::goldsrc::scene::{RANGE, Scene};
use crate::{Model, Sweep, Trace, World};

/// How far the gathered region reaches past what was asked for, in units. The player can move that
/// far before it is gathered again.
const LEEWAY: f32 = 64.0;
/// The same for the solid bodies that are close to a path. It fits a tick's step and edge probes.
const CLOSE_LEEWAY: f32 = 40.0;
/// A box is widened by this share of its summed coordinates, which is more than a sweep's rounding
/// can move a point.
const ROUNDING: f32 = 1.0 / 1024.0;

/// An entity's model, where the entity has it at present.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    /// A player whose [`path_box`](Self::path_box) misses this cannot meet the body, nor a point a
    /// liquid.
    pub extent: Aabb,
    pub reach: Aabb,
    pub slot: Slot,
    pub role: Role,
    pub model: Model,
    pub origin: Vec3,
    /// Its own axes, if it is solid and turned.
    pub axes: Option<Axes>,
}

impl Body {
    /// The box round a path, with room for rounding.
    #[inline]
    pub fn path_box(from: Vec3, to: Vec3) -> Aabb {
        let Aabb { min, max } = Aabb::at(from).union(Aabb::at(to));
        Aabb::new(min, max).widened(min.abs().max(max.abs()).element_sum() * ROUNDING)
    }

    /// Whether it is in range now, and whether a command that starts near a point may disagree.
    #[inline]
    pub fn is_in_range(&self, range: &Aabb, point: Vec3) -> (bool, bool) {
        let is_within = |distance| self.reach.meets(&Aabb::at(point).widened(distance));
        if self.reach.meets(range) {
            (true, !is_within(RANGE - LEEWAY))
        } else {
            (false, is_within(RANGE + LEEWAY))
        }
    }

    /// The trace against this body alone, with its end point left in the model's space. The box
    /// turns with the body.
    #[inline]
    pub fn sweep(&self, world: &mut dyn World, sweep: &Sweep) -> Trace {
        let mut own = Sweep {
            from: sweep.from - self.origin,
            to: sweep.to - self.origin,
            model: self.model,
            ..*sweep
        };
        let Some(axes) = &self.axes else {
            return world.sweep(&own);
        };
        (own.from, own.to) = (axes.world_to_local(own.from), axes.world_to_local(own.to));
        let mut trace = world.sweep(&own);
        trace.normal = axes.local_to_world(trace.normal);
        trace
    }
}

/// The box round a box that is turned, with room for rounding.
fn turned(extent: Aabb, axes: &Axes) -> Aabb {
    let (centre, half) = (
        Vec3::from(extent.centre()),
        Vec3::from(extent.half_extents()),
    );
    if !half.is_finite() {
        return Aabb::EVERYWHERE;
    }
    let middle = axes.local_to_world(centre);
    let span = axes.forward.abs() * half.x + axes.right.abs() * half.y + axes.up.abs() * half.z;
    Body::path_box(middle - span, middle + span)
}

/// The bodies whose reach meets a region, by role and in no order.
#[derive(Debug)]
pub struct Nearby {
    pub solids: Vec<Body>,
    pub liquids: Vec<Body>,
    pub ladders: Vec<Body>,
    pub triggers: Vec<Body>,
    region: Aabb,
    /// The first `close_count` solids include all whose extent meets this.
    close_region: Aabb,
    close_count: usize,
    /// Only bodies whose reach meets this take part in the command.
    pub range: Aabb,
    pub cache: QueryCache,
    /// The body that the last sweep hit.
    pub last_hit: Option<Slot>,
    /// The bodies that the move has met, each with the player's velocity at that moment.
    pub noted: Vec<(Slot, Vec3)>,
}

impl Nearby {
    /// Empty lists with capacity for every body, so that gathering never allocates.
    pub fn with_capacity_for(roster: &Roster) -> Self {
        let [solids, liquids, ladders, triggers] = roster.role_counts;
        Self {
            solids: Vec::with_capacity(solids),
            liquids: Vec::with_capacity(liquids),
            ladders: Vec::with_capacity(ladders),
            triggers: Vec::with_capacity(triggers),
            region: Aabb::NOWHERE,
            close_region: Aabb::NOWHERE,
            close_count: 0,
            range: Aabb::NOWHERE,
            cache: QueryCache::default(),
            last_hit: None,
            noted: Vec::with_capacity(solids),
        }
    }

    /// Has everything gathered again before it is next used.
    pub fn forget(&mut self) {
        self.region = Aabb::NOWHERE;
        self.cache = QueryCache::default();
    }

    /// How many of the first solids a path may meet. Few of those in range are that close.
    #[inline]
    pub fn sort_close_to(&mut self, path: &Aabb) -> usize {
        if !self.close_region.contains(path) {
            self.sort_again(path);
        }
        self.close_count
    }

    #[cold]
    fn sort_again(&mut self, path: &Aabb) {
        (self.close_region, self.close_count) = (path.widened(CLOSE_LEEWAY), 0);
        for index in 0..self.solids.len() {
            if self.solids[index].extent.meets(&self.close_region) {
                self.solids.swap(index, self.close_count);
                self.close_count += 1;
            }
        }
    }

    fn lists(&mut self) -> [&mut Vec<Body>; 4] {
        [
            &mut self.solids,
            &mut self.liquids,
            &mut self.ladders,
            &mut self.triggers,
        ]
    }
}

impl Scene<'_> {
    /// Makes sure that every body whose reach meets a box is among those nearby.
    #[inline]
    pub fn gather(&mut self, wanted: Aabb) {
        if !self.nearby.region.contains(&wanted) {
            self.regather(wanted);
        }
    }

    #[inline(never)]
    fn regather(&mut self, wanted: Aabb) {
        let roster = self.entities.roster;
        let region = wanted.widened(LEEWAY);
        (self.nearby.region, self.nearby.close_region) = (region, Aabb::NOWHERE);
        self.nearby.cache = QueryCache::default();
        self.nearby.lists().into_iter().for_each(Vec::clear);
        for (reach, slot) in &roster.bodies {
            if reach.meets(&region) {
                self.add_if_near(*slot);
            }
        }
        let rows = self.entities.state.changes().len();
        for row in 0..rows {
            let (slot, status) = self.entities.state.change(row);
            let spawned = &roster[slot];
            let initial = &spawned.initial;
            let is_home =
                status.position == initial.position && status.was_turned == initial.was_turned;
            if !is_home && spawned.role.is_some() && !spawned.initial_reach().meets(&region) {
                self.add_if_near(slot);
            }
        }
    }

    /// Takes note that an entity's body has moved, come or gone.
    pub(super) fn refresh(&mut self, slot: Slot) {
        let Some(role) = self.entities.roster[slot].role else {
            return;
        };
        let (new, nearby) = (self.body_if_near(slot), &mut *self.nearby);
        let list = &mut *nearby.lists()[role.list()];
        let index = list.iter().position(|body| body.slot == slot);
        let old_extent = index.map(|index| list[index].extent);
        match (index, &new) {
            (Some(index), Some(new)) => list[index] = *new,
            (Some(index), None) => _ = list.swap_remove(index),
            (None, Some(new)) => list.push(*new),
            (None, None) => return,
        }
        let is_sorted = new.as_ref().is_some_and(|new| {
            index.is_some_and(|index| index < nearby.close_count)
                || !new.extent.meets(&nearby.close_region)
        });
        if role == Role::Solid && !is_sorted {
            nearby.close_region = Aabb::NOWHERE;
        }
        let new_extent = new.map(|new| new.extent);
        let extents = old_extent.into_iter().chain(new_extent);
        nearby
            .cache
            .forget_near(&extents.fold(Aabb::NOWHERE, Aabb::union));
    }

    fn add_if_near(&mut self, slot: Slot) {
        if let Some(body) = self.body_if_near(slot) {
            self.nearby.lists()[body.role.list()].push(body);
        }
    }

    #[inline(always)]
    fn body_if_near(&self, slot: Slot) -> Option<Body> {
        let (spawned, status) = (&self.entities.roster[slot], &self.entities[slot]);
        let (origin, angles) = spawned.pose(status);
        let reach = spawned.reach_at(origin, status.was_turned);
        let is_near = status.has_body() && self.nearby.region.meets(&reach);
        let role = spawned.role.filter(|_| is_near)?;
        let axes = spawned
            .is_turned_by(angles)
            .then(|| Axes::of_entity(angles));
        let own = axes.map_or(spawned.extent, |axes| turned(spawned.extent, &axes));
        Some(Body {
            extent: own
                .shifted(origin)
                .widened(origin.abs().element_sum() * ROUNDING),
            reach,
            slot,
            role,
            model: spawned.model.unwrap_or_default(),
            origin,
            axes,
        })
    }
}
