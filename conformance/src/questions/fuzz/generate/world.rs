//! A floor, and things that are placed where the player is about to be.

use strafekit_core::{Bounds, Contents, Plane, Surface, Vec3, vec3};

use super::Generator;
use super::dice::direction;
use crate::ports::Feature;
use crate::questions::fuzz::scenario::{Block, Object, Scenario};

/// How far a wall or a slope reaches to each side, in units.
const WIDE: f32 = 1024.0;
/// The thickness of a floor, a wall or a ceiling, in units.
const THICK: f32 = 64.0;
/// Both engines' highest step, in units.
const STEP_HEIGHT: f32 = 18.0;
/// The least z of a normal that both engines let a player stand on.
const WALKABLE: f32 = 0.7;

/// Where the player is and is going.
struct Approach {
    /// The player's box.
    body: Bounds,
    /// The yaw of its motion.
    heading: f32,
    /// The level axis nearest to that, and the one across it, each the way that the player moves.
    ahead: Vec3,
    aside: Vec3,
    /// About how far it gets in a few ticks, in units.
    reach: f32,
}

impl Approach {
    /// The same, with the other level axis ahead.
    fn sideways(&self) -> Self {
        Self {
            ahead: self.aside,
            aside: self.ahead,
            ..*self
        }
    }

    /// A box whose near face is `gap` ahead of the player's, from one height to another.
    fn block(&self, gap: f32, depth: f32, [bottom, top]: [f32; 2]) -> Block {
        let near = self.ahead * (self.body.max.x + gap) - self.aside * WIDE;
        let far = near + self.ahead * depth + self.aside * 2.0 * WIDE;
        Block::between(near.with_z(bottom), far.with_z(top))
    }

    fn wall(&self, gap: f32) -> Block {
        self.block(gap, THICK, [-THICK, self.body.max.z.round() + WIDE])
    }

    /// All that lies behind a plane which is `gap` from the player's box.
    fn slope(&self, normal: Vec3, gap: f32) -> Block {
        let nearest = Vec3::select(normal.cmpgt(Vec3::ZERO), self.body.min, self.body.max);
        let distance = ((normal.dot(nearest) - gap) * 1000.0).floor() / 1000.0;
        let middle = self.body.centre().round();
        Block {
            cut: Some(Plane { normal, distance }),
            ..Block::between(middle - WIDE, middle + WIDE)
        }
    }
}

impl Generator<'_> {
    pub(super) fn build_world(&mut self, scenario: &mut Scenario, heading: f32) {
        let approach = self.approach(scenario, heading);
        let blocks = &mut scenario.blocks;
        blocks.push(Block::layer(-THICK, 0.0));
        if self.uses(Feature::Walls, 0.7) {
            for _ in 0..self.dice.pick(&[1, 1, 2]) {
                match self.uses(Feature::Slopes, 0.4) {
                    true => self.add_slope(blocks, &approach),
                    false => self.add_boxes(blocks, &approach),
                }
            }
        }
        let has_surfaces = self.profile.own_keys.contains(&"surface");
        if has_surfaces && self.uses(Feature::Surfaces, 0.2) {
            let surfaces = [Surface::SLICK, Surface::SLICK, Surface::NO_DAMAGE];
            let surface = self.dice.pick(&surfaces);
            for block in blocks.iter_mut().filter(|_| self.dice.chance(0.7)) {
                block.surface = surface;
            }
        }
        if self.uses(Feature::Water, 0.2) {
            self.add_liquid(blocks, &approach);
        }
        if self.uses(Feature::Objects, 0.15) {
            scenario.object = Some(self.object(blocks, &approach));
        }
        if self.dice.chance(0.25) {
            let distance = self.dice.magnitude(10.0, 6000.0);
            // A map's corners are mostly whole numbers, but need not be.
            let grid = self.dice.pick(&[1.0, 1.0, 0.125]);
            scenario.shift((self.dice.scatter() * distance / grid).round() * grid);
        }
    }

    fn approach(&mut self, scenario: &Scenario, heading: f32) -> Approach {
        /// What a player who starts at rest has soon gained, in units a second.
        const SOON: f32 = 60.0;
        let (start, way) = (&scenario.start, direction(heading));
        let (x, y) = (Vec3::X * way.x.signum(), Vec3::Y * way.y.signum());
        let (ahead, aside) = match way.x.abs() >= way.y.abs() {
            true => (x, y),
            false => (y, x),
        };
        let seconds = 5.0 * scenario.commands[0].msec as f32 / 1000.0;
        let speed = start.velocity.truncate().length().max(SOON);
        Approach {
            body: self.profile.player_box(start.ducked).shifted(start.origin),
            heading,
            ahead,
            aside,
            reach: (speed * seconds).min(WIDE / 2.0),
        }
    }

    /// How far short of a surface the player rests, in units.
    fn resting_gap(&self) -> f32 {
        self.profile.standing_height.fract()
    }

    /// The room between the player and something in its way.
    fn gap(&mut self, approach: &Approach) -> f32 {
        match self.dice.chance(0.2) {
            true => self.resting_gap(),
            false => self.dice.between(0.0, approach.reach).ceil(),
        }
    }

    fn step_height(&mut self) -> f32 {
        let offset = self.dice.pick(&[-1.0, -0.25, 0.0, 0.0, 0.25, 0.5, 1.0]);
        match self.dice.chance(0.5) {
            true => STEP_HEIGHT + offset,
            false => self.dice.magnitude(1.0, 64.0).round(),
        }
    }

    fn add_boxes(&mut self, blocks: &mut Vec<Block>, approach: &Approach) {
        let (gap, feet) = (self.gap(approach), approach.body.min.z.floor());
        match self.dice.whole(0..=11) {
            0 => blocks.push(approach.wall(gap)),
            1 | 2 => {
                let beside = approach.sideways().wall(self.gap(approach));
                blocks.extend([approach.wall(gap), beside]);
            }
            3 | 4 => {
                let top = self.dice.pick(&[0.0, feet]) + self.step_height();
                blocks.push(approach.block(gap, WIDE, [-THICK, top]));
            }
            5 => {
                let (rise, tread) = (self.step_height(), self.dice.pick(&[4.0, 16.0, 32.0]));
                let stair = |n: f32| approach.block(gap + n * tread, WIDE, [0.0, rise + n * rise]);
                blocks.extend([0.0, 1.0, 2.0].map(stair));
            }
            6 => blocks.push(self.pillar(approach, gap)),
            7 | 8 => blocks.push(self.ceiling(approach, gap)),
            _ => self.add_ledge(blocks, approach),
        }
    }

    /// A wall that ends about where the player passes.
    fn pillar(&mut self, approach: &Approach, gap: f32) -> Block {
        let wall = approach.wall(gap).bounds;
        let edge = approach.body.max.x + self.dice.whole(-6..=2) as f32;
        let side = approach.aside * self.dice.sign();
        let bounds = wall.shifted(side * (WIDE + edge));
        Block::between(bounds.min, bounds.max)
    }

    /// One over the player's head, or one ahead that it may have to duck under.
    fn ceiling(&mut self, approach: &Approach, gap: f32) -> Block {
        let head = approach.body.max.z.ceil();
        if self.dice.chance(0.6) {
            let bottom = head
                + self
                    .dice
                    .pick(&[0.0, 1.0, 8.0, 15.0, 17.0, 19.0, 35.0, 37.0]);
            return Block::layer(bottom, bottom + THICK);
        }
        let bottom = head + self.dice.whole(-36..=18) as f32;
        approach.block(gap, WIDE, [bottom, bottom + THICK])
    }

    /// Lowers the floor, and leaves a part of it that ends near the player.
    fn add_ledge(&mut self, blocks: &mut Vec<Block>, approach: &Approach) {
        let any = self.dice.whole(1..=100) as f32;
        let drop = self
            .dice
            .pick(&[1.0, 2.0, 3.0, STEP_HEIGHT, 500.0, any, any, any, any]);
        blocks[0] = Block::layer(-drop - THICK, -drop);
        // The player's box is 2 half widths long, and stands while any of it is over the ledge.
        let back = -2.0 * approach.body.max.x;
        let end = self.dice.between(back, back + 16.0 + approach.reach).ceil();
        blocks.push(approach.block(end - WIDE, WIDE, [-drop, 0.0]));
    }

    fn add_slope(&mut self, blocks: &mut Vec<Block>, approach: &Approach) {
        let upward = match self.dice.whole(0..=9) {
            0..=2 => self.dice.near(&[WALKABLE]),
            3..=5 => self.dice.between(WALKABLE, 1.0),
            6 | 7 => self.dice.between(0.0, WALKABLE),
            8 => 0.0,
            _ => self.dice.between(-1.0, 0.0),
        };
        let facing = match self.dice.chance(0.6) {
            true => approach.heading + 180.0 + self.dice.between(-80.0, 80.0),
            false => self.dice.yaw(),
        };
        let level = direction(facing) * (1.0 - upward * upward).sqrt();
        let is_underfoot = upward > 0.0 && self.dice.chance(0.5);
        let gap = match is_underfoot {
            true => self.resting_gap(),
            false => self.gap(approach),
        };
        if is_underfoot {
            blocks[0] = Block::layer(-WIDE - THICK, -WIDE);
        }
        blocks.push(approach.slope(level.with_z(upward), gap));
    }

    fn add_liquid(&mut self, blocks: &mut Vec<Block>, approach: &Approach) {
        let any = self.dice.between(0.0, 100.0);
        let boundary = self.dice.near(self.extremes.liquid_depths);
        let depth = self.dice.pick(&[any, boundary, boundary, WIDE]);
        let surface = ((approach.body.min.z + depth) * 8.0).round() / 8.0;
        let liquids = [
            Contents::WATER,
            Contents::WATER,
            Contents::SLIME,
            Contents::LAVA,
        ];
        blocks.push(Block {
            contents: self.dice.pick(&liquids),
            ..Block::layer(-2.0 * WIDE, surface)
        });
        if self.uses(Feature::Walls, 0.3) {
            let bank = surface.round() + self.dice.whole(-8..=24) as f32;
            blocks.push(approach.block(self.gap(approach), WIDE, [-THICK, bank]));
        }
    }

    fn object(&mut self, blocks: &mut Vec<Block>, approach: &Approach) -> Object {
        /// The thickness of what lies on a wall, in units.
        const THIN: f32 = 2.0;
        let kind = self.dice.pick(&Vec::from_iter(self.extremes.objects));
        let gap = self.gap(approach);
        let depth = if kind.is_on_wall { THIN } else { THICK };
        if kind.is_on_wall {
            blocks.push(approach.wall(gap + THIN));
        }
        let heights = [0.0, approach.body.max.z.round() + THICK];
        let bounds = approach.block(gap, depth, heights).bounds;
        let above = vec3(0.0, 0.0, bounds.max.z + 300.0);
        Object {
            kind,
            bounds,
            destination: above + (self.dice.scatter() * 200.0).round(),
        }
    }
}
