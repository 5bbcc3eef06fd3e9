//! The part of a hull that matters near the player.
//!
//! A plane that misses a box sends everything inside that box the same way, and never cuts a path
//! there. A copy of the hull without such planes therefore gives the same bits, and it is a few
//! nodes deep where the hull is twenty or thirty.

use glam::{Vec3, Vec3A};

use super::hull::{Hull, Link, Node};
use crate::goldsrc::zone::Zone;
use crate::{Contents, Sweep, Trace};

/// The most nodes that an excerpt holds.
const CAPACITY: usize = 128;
/// How far an excerpt reaches past the path that it is made for, in units. Whichever of a tick's
/// sweeps that is, the others fit too: from a step above to the look for a drop, ahead and below.
const ROOM: Vec3A = Vec3A::new(20.0, 20.0, 72.0);
/// How much farther it reaches the way that the player has been going, in units.
const LEAD: f32 = 32.0;
/// A path that is longer than this along an axis is not worth an excerpt, in units.
const LONGEST_PATH: f32 = 128.0;
/// No excerpt is made this far from the origin, so that nothing overflows, in units.
const FARTHEST: f32 = 1e9;
/// A plane is kept if it comes this near to the zone, as a share of the largest coordinate.
/// Rounding moves a point less than a quarter as far, even through [`CAPACITY`] cuts.
const ROUNDING: f32 = 1.0 / 4096.0;

/// One hull, without the planes that miss a zone. It follows the paths that it is asked about.
#[derive(Clone, Debug)]
pub(super) struct Excerpt {
    zone: Zone,
    /// `None` if the zone has more planes than there is room for.
    root: Option<Link>,
    nodes: [Node; CAPACITY],
    /// All the contents under each node.
    fillings: [Contents; CAPACITY],
    used: usize,
}

impl Excerpt {
    pub fn new() -> Self {
        Self {
            zone: Zone::NOWHERE,
            root: None,
            nodes: [Node::default(); CAPACITY],
            fillings: [Contents::empty(); CAPACITY],
            used: 0,
        }
    }

    /// The same as `hull().sweep(sweep)`. It must be the same hull every time.
    #[inline]
    pub fn sweep<'a>(&mut self, hull: impl Fn() -> Hull<'a>, sweep: &Sweep) -> Trace {
        let Some(root) = self.root_for(&hull, sweep.from, sweep.to) else {
            return hull().sweep(sweep);
        };
        // Most paths get down in one piece to where nothing can stop them, and then it does not
        // matter how they would be cut.
        let (nodes, mut link) = (&self.nodes, root);
        while self.filling(link).intersects(sweep.mask) {
            match link.node_in(nodes).and_then(|node| node.side_of(sweep)) {
                Some(side) => link = side,
                None => return Hull { nodes, root }.sweep_under(link, sweep),
            }
        }
        Trace::clear(sweep.to)
    }

    /// The same as `hull().contents(point)`. It must be the same hull every time.
    #[inline]
    pub fn contents<'a>(&mut self, hull: impl Fn() -> Hull<'a>, point: Vec3) -> Contents {
        let Some(root) = self.root_for(&hull, point, point) else {
            return hull().contents(point);
        };
        let nodes = &self.nodes;
        Hull { nodes, root }.contents(point)
    }

    /// The root, once the zone holds a path. `None` if the hull itself must be walked.
    #[inline]
    fn root_for<'a>(&mut self, hull: impl Fn() -> Hull<'a>, from: Vec3, to: Vec3) -> Option<Link> {
        if self.zone.holds_both(from, to) {
            self.root
        } else {
            self.move_to(hull(), from, to)
        }
    }

    #[cold]
    fn move_to(&mut self, hull: Hull, from: Vec3, to: Vec3) -> Option<Link> {
        let is_short = Zone::round(from, LONGEST_PATH).holds(to);
        if !is_short || !Zone::round(Vec3::ZERO, FARTHEST).holds(from) {
            return None;
        }
        let (from, to) = (Vec3A::from(from), Vec3A::from(to));
        let drift = (from - self.zone.centre()).with_z(0.0);
        let lead = match drift.abs().max_element() {
            distance @ 1.0..LONGEST_PATH => drift * (LEAD / distance),
            _ => Vec3A::ZERO,
        };
        self.zone = Zone {
            min: from.min(to) - ROOM + lead.min(Vec3A::ZERO),
            max: from.max(to) + ROOM + lead.max(Vec3A::ZERO),
        };
        let (centre, reach) = (self.zone.centre(), self.zone.reach());
        let reach = reach + (centre.abs() + reach).max_element() * ROUNDING;
        self.used = 0;
        self.root = self.copy(hull.nodes, hull.root, &(centre.into(), reach.into()));
        self.root
    }

    /// Copies as much of a subtree as passes through a box, given as its centre and half extents.
    fn copy(&mut self, nodes: &[Node], mut link: Link, extent: &(Vec3, Vec3)) -> Option<Link> {
        let (centre, reach) = *extent;
        while let Some(node) = link.node_in(nodes) {
            let height = node.plane.height(centre);
            if height.abs() > node.plane.gauge.abs().dot(reach) {
                link = if height < 0.0 { node.back } else { node.front };
                continue;
            }
            let index = self.used;
            if index >= CAPACITY {
                return None;
            }
            self.used += 1;
            let front = self.copy(nodes, node.front, extent)?;
            let back = self.copy(nodes, node.back, extent)?;
            self.nodes[index] = Node {
                front,
                back,
                ..*node
            };
            self.fillings[index] = self.filling(front) | self.filling(back);
            return Some(Link::node(index));
        }
        Some(link)
    }

    #[inline]
    fn filling(&self, link: Link) -> Contents {
        let under = link.node_in(&self.fillings);
        under.copied().unwrap_or(link.contents())
    }
}

impl Node {
    /// The side that a whole path is on, or `None` if it crosses the plane.
    #[inline]
    fn side_of(&self, sweep: &Sweep) -> Option<Link> {
        let is_behind = self.plane.height(sweep.from) < 0.0;
        let side = if is_behind { self.back } else { self.front };
        (is_behind == (self.plane.height(sweep.to) < 0.0)).then_some(side)
    }
}
