//! A world, a start and inputs, in a form that is easy to make up, to simplify and to write.

use strafekit_core::{
    Bounds, Brush, Command, Contents, Description, Plane, Start, Surface, Value, Vec3,
};

use crate::format::{CONTENTS, ObjectKind, SURFACES, extremes, profile};

/// How far a floor reaches from the middle of the world, in units.
pub(super) const FLOOR_REACH: f32 = 8192.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Scenario {
    pub cvars: Vec<(String, Value)>,
    pub blocks: Vec<Block>,
    pub object: Option<Object>,
    pub start: Start,
    pub commands: Vec<Command>,
}

/// A box, or the part of one that is behind a plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Block {
    pub bounds: Bounds,
    pub cut: Option<Plane>,
    pub contents: Contents,
    pub surface: Surface,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Object {
    pub kind: &'static ObjectKind,
    pub bounds: Bounds,
    /// Where it sends the player, if its kind does.
    pub destination: Vec3,
}

impl Block {
    /// A solid box between two opposite corners.
    pub fn between(one: Vec3, other: Vec3) -> Self {
        Self {
            bounds: Bounds::new(one.min(other), one.max(other)),
            cut: None,
            contents: Contents::SOLID,
            surface: Surface::empty(),
        }
    }

    /// A level slab as wide as the world.
    pub fn layer(bottom: f32, top: f32) -> Self {
        let corner = Vec3::splat(FLOOR_REACH);
        Self::between((-corner).with_z(bottom), corner.with_z(top))
    }

    pub fn is_layer(&self) -> bool {
        self.bounds.max.x == FLOOR_REACH && self.bounds.min.x == -FLOOR_REACH
    }

    pub fn is_solid(&self) -> bool {
        self.contents
            .intersects(Contents::SOLID | Contents::PLAYER_CLIP)
    }

    pub fn planes(&self) -> Vec<Plane> {
        let mut planes = Brush::cuboid(self.bounds.min, self.bounds.max).planes;
        planes.extend(self.cut);
        planes
    }

    /// The name of what it is filled with, unless that is the usual solid.
    pub fn filling(&self) -> Option<&'static str> {
        let named = CONTENTS.iter().find(|&&(_, it)| it == self.contents);
        named
            .filter(|_| self.contents != Contents::SOLID)
            .map(|&(name, _)| name)
    }

    pub fn surface_name(&self) -> Option<&'static str> {
        let named = SURFACES.iter().find(|&&(_, it)| it == self.surface);
        named.map(|&(name, _)| name)
    }

    fn as_yaml(&self) -> String {
        let mut keys = vec![format!("box: {}", corners(self.bounds))];
        keys.extend(self.cut.map(|Plane { normal, distance }| {
            let Vec3 { x, y, z } = normal + 0.0;
            format!("cut: [[{x}, {y}, {z}, {distance}]]")
        }));
        keys.extend(self.filling().map(|name| format!("contents: {name}")));
        keys.extend(self.surface_name().map(|name| format!("surface: [{name}]")));
        braced(&keys)
    }
}

impl Object {
    fn as_yaml(&self) -> Vec<String> {
        let own = format!("{}, box: {}", self.kind.keys, corners(self.bounds));
        let Some(class) = self.kind.destination else {
            return vec![braced(&[own])];
        };
        let origin = vector(self.destination);
        vec![
            format!("{{ {own}, target: there }}"),
            format!("{{ class: {class}, targetname: there, origin: {origin} }}"),
        ]
    }
}

impl Scenario {
    /// Moves everything. A layer only rises or sinks.
    pub fn shift(&mut self, by: Vec3) {
        for block in &mut self.blocks {
            let by = if block.is_layer() { Vec3::Z * by.z } else { by };
            block.bounds = block.bounds.shifted(by);
            if let Some(cut) = &mut block.cut {
                cut.distance += cut.normal.dot(by);
            }
        }
        if let Some(object) = &mut self.object {
            object.bounds = object.bounds.shifted(by);
            object.destination += by;
        }
        self.start.origin += by;
        for target in &mut self.start.targets {
            target.origin += by;
        }
    }

    /// The top of the floor, if there is one.
    pub fn floor_height(&self) -> Option<f32> {
        let floor = self
            .blocks
            .first()
            .filter(|it| it.is_layer() && it.is_solid());
        floor.map(|it| it.bounds.max.z)
    }

    /// The keys of a case that say all of this but the commands.
    pub fn as_yaml(&self, ruleset: &Description) -> String {
        let mut lines = vec![format!("ruleset: {}", ruleset.name)];
        if !self.cvars.is_empty() {
            let cvars = self.cvars.iter();
            let cvars = cvars.map(|(name, value)| format!("{name}: {value}"));
            lines.push(format!("cvars: {}", braced(&Vec::from_iter(cvars))));
        }
        let item = |text: String| format!("    - {text}");
        lines.push("world:".to_owned());
        lines.push(match self.blocks.is_empty() {
            true => "  brushes: []".to_owned(),
            false => "  brushes:".to_owned(),
        });
        lines.extend(self.blocks.iter().map(Block::as_yaml).map(item));
        if let Some(object) = &self.object {
            lines.push("  objects:".to_owned());
            lines.extend(object.as_yaml().into_iter().map(item));
        }
        lines.push("start:".to_owned());
        let start = start_keys(&self.start, ruleset).into_iter();
        lines.extend(start.map(|key| format!("  {key}")));
        lines.join("\n") + "\n"
    }
}

/// The cvars that go with the length of the commands, and cannot be changed without those.
pub(super) fn is_tick_cvar(name: &str, ruleset: &Description) -> bool {
    let length = profile(ruleset.engine).tick_cvar;
    [length, extremes(ruleset.engine).fixed_tick_cvar].contains(&Some(name))
}

/// The origin, and each other key that is not as usual.
fn start_keys(start: &Start, ruleset: &Description) -> Vec<String> {
    let values = |start: &Start| {
        let ammo = start.ammo.iter();
        let ammo = ammo.map(|(weapon, count)| format!("{}: {count}", weapon.name()));
        let powerups = format!("{{ quad: {}, haste: {} }}", start.quad_ms, start.haste_ms);
        let targets = start.targets.iter();
        let targets = targets.map(|it| format!("{{ origin: {} }}", vector(it.origin)));
        [
            format!("velocity: {}", vector(start.velocity)),
            format!("ducked: {}", start.ducked),
            format!("health: {}", start.health),
            format!("god: {}", start.god),
            format!("armor: {}", start.armor),
            format!("weapon: {}", start.weapon.name()),
            format!("ammo: {}", braced(&Vec::from_iter(ammo))),
            format!("powerups: {powerups}"),
            format!("targets: [{}]", Vec::from_iter(targets).join(", ")),
            format!("max_speed: {}", start.max_speed),
            format!("long_jump: {}", start.long_jump),
        ]
    };
    let usual = values(&ruleset.conventions.start_at(start.origin));
    let unusual = values(start).into_iter().filter(|it| !usual.contains(it));
    let origin = format!("origin: {}", vector(start.origin));
    [origin].into_iter().chain(unusual).collect()
}

fn braced(keys: &[String]) -> String {
    format!("{{ {} }}", keys.join(", "))
}

fn vector(vector: Vec3) -> String {
    // Adding 0 turns -0 into 0.
    let Vec3 { x, y, z } = vector + 0.0;
    format!("[{x}, {y}, {z}]")
}

fn corners(bounds: Bounds) -> String {
    format!("[{}, {}]", vector(bounds.min), vector(bounds.max))
}
