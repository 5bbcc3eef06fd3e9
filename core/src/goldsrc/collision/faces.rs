//! A model's hulls as faces, to be drawn.
//!
//! A compiled map has no brushes. Its surface is wherever a plane of the point hull has different
//! contents on its two sides. Clip brushes are in the players' hulls only, so they show as those
//! faces of the standing hull at which a player touches nothing of the point hull.

use glam::Vec3;

use super::hull::{Hull, Node, NodeRef};
use super::map::{HullSize, Map};
use crate::brush::AXIAL_NORMALS;
use crate::outline::{Face, Polygon};
use crate::{Bounds, Contents, Error, Model, Plane, Surface};

/// How far from a player's box the point hull may be and still be what stops the player, in units.
/// Compilers differ in how far they push a slanted plane out.
const CLIP_SLACK: f32 = 6.0;
/// How far beyond a model's bounds its hulls are followed, in units.
const BEYOND_BOUNDS: f32 = 128.0;
/// How far a polygon is taken to be off its own plane, in units.
const NUDGE: f32 = 0.03;
/// The least cosine between the normals of planes that count as parallel.
const PARALLEL: f32 = 0.99999;
/// The most nodes that polygons may visit in one hull: a hundred times what large maps need.
const MOST_VISITS: usize = 100_000_000;

impl Map {
    pub(crate) fn faces(&self, model: Model) -> Result<Vec<Face>, Error> {
        let Some(stored) = self.models.get(model.0 as usize) else {
            return Ok(Vec::new());
        };
        let bounds = stored.bounds.widened(BEYOND_BOUNDS);
        let points = self.hull(model, HullSize::Point);
        let mut faces = Vec::new();
        for (polygon, contents) in Walk::surface(points, bounds)? {
            faces.extend(match contents {
                Contents::OTHER_LIQUID => polygon.into_face(Contents::SOLID, Surface::NO_IMPACT),
                _ => polygon.into_face(contents, Surface::empty()),
            });
        }
        let half_size = HullSize::Standing.shape().max;
        for (polygon, _) in Walk::surface(self.hull(model, HullSize::Standing), bounds)? {
            if !touches(
                points,
                points.root,
                polygon.centre(),
                half_size + CLIP_SLACK,
            ) {
                let inward = polygon.normal * -polygon.normal.abs().dot(half_size);
                let clip = polygon.shifted(inward);
                faces.extend(clip.into_face(Contents::PLAYER_CLIP, Surface::empty()));
            }
        }
        Ok(faces)
    }
}

/// Whether a box may reach a solid or the sky.
fn touches(hull: Hull, subtree: NodeRef, centre: Vec3, half_size: Vec3) -> bool {
    let Some(node) = subtree.node_in(hull.nodes) else {
        return (subtree.contents()).intersects(Contents::SOLID | Contents::OTHER_LIQUID);
    };
    let height = node.plane.distance_to(centre);
    let reach = node.plane.test_normal.abs().dot(half_size);
    (height > -reach && touches(hull, node.front, centre, half_size))
        || (height < reach && touches(hull, node.back, centre, half_size))
}

/// Of two contents that meet, the one of the higher rank is the one whose face it is.
fn rank(contents: Contents) -> u8 {
    match contents {
        Contents::SOLID => 3,
        Contents::OTHER_LIQUID => 2,
        _ => u8::from(contents.intersects(Contents::WATER | Contents::SLIME | Contents::LAVA)),
    }
}

/// A visit to every node of a hull.
struct Walk<'a> {
    nodes: &'a [Node],
    bounds: Bounds,
    /// The present node's cell is behind all of these.
    cell: Vec<Plane>,
    visits: usize,
    /// Each faces away from its contents.
    found: Vec<(Polygon, Contents)>,
}

impl<'a> Walk<'a> {
    fn surface(hull: Hull<'a>, bounds: Bounds) -> Result<Vec<(Polygon, Contents)>, Error> {
        let side = |normal: Vec3| Plane {
            normal,
            distance: normal.dot(bounds.min).max(normal.dot(bounds.max)),
        };
        let mut walk = Self {
            nodes: hull.nodes,
            bounds,
            cell: AXIAL_NORMALS.map(side).into(),
            visits: 0,
            found: Vec::new(),
        };
        walk.visit(hull.root);
        let (what, most) = ("steps to draw a hull", MOST_VISITS);
        let is_whole = walk.visits <= most;
        is_whole
            .then_some(walk.found)
            .ok_or(Error::Limit { what, most })
    }

    fn visit(&mut self, subtree: NodeRef) {
        let Some(node) = self.enter(subtree) else {
            return;
        };
        let plane = plane_of(node);
        let whole = Polygon::across(plane, self.bounds);
        let mut sides = self.cell.iter().rev();
        if let Some(polygon) = sides.try_fold(whole, |polygon, &side| polygon.behind(side)) {
            self.divide(node, polygon);
        }
        let reverse = Plane {
            normal: -plane.normal,
            distance: -plane.distance,
        };
        for (side, child) in [(reverse, node.front), (plane, node.back)] {
            self.cell.push(side);
            self.visit(child);
            self.cell.pop();
        }
    }

    /// Keeps those parts of a node's polygon that have different contents on their two sides.
    fn divide(&mut self, node: &Node, polygon: Polygon) {
        let mut fronts = Vec::new();
        self.pieces(node.front, polygon, &mut fronts);
        for (piece, front) in fronts {
            let mut backs = Vec::new();
            self.pieces(node.back, piece.reversed(), &mut backs);
            for (piece, back) in backs {
                match rank(front).cmp(&rank(back)) {
                    std::cmp::Ordering::Greater => self.found.push((piece, front)),
                    std::cmp::Ordering::Less => self.found.push((piece.reversed(), back)),
                    std::cmp::Ordering::Equal => {}
                }
            }
        }
    }

    /// Cuts a polygon into the leaves that it faces, each with that leaf's contents.
    fn pieces(&mut self, subtree: NodeRef, polygon: Polygon, all: &mut Vec<(Polygon, Contents)>) {
        let Some(node) = self.enter(subtree) else {
            return all.push((polygon, subtree.contents()));
        };
        let plane = plane_of(node);
        // A polygon on the plane itself belongs to the side that it faces.
        let nudge = polygon.normal * NUDGE;
        let nudged = Plane {
            distance: plane.distance - plane.normal.dot(nudge),
            ..plane
        };
        let is_parallel = plane.normal.dot(polygon.normal).abs() > PARALLEL;
        let parts = polygon.split(if is_parallel { nudged } else { plane });
        for (part, child) in parts.into_iter().zip([node.front, node.back]) {
            part.into_iter().for_each(|it| self.pieces(child, it, all));
        }
    }

    /// The node, unless it is a leaf or the walk has taken too long.
    fn enter(&mut self, subtree: NodeRef) -> Option<&'a Node> {
        self.visits += 1;
        (subtree.node_in(self.nodes)).filter(|_| self.visits <= MOST_VISITS)
    }
}

fn plane_of(node: &Node) -> Plane {
    Plane {
        normal: node.plane.test_normal,
        distance: node.plane.distance,
    }
}
