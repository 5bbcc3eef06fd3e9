//! A case's `start`.

use std::ops::RangeInclusive;

use strafekit_core::{Description, Engine, Entity, Start, Target, Vec3, Weapon};

use crate::format::authored::CvarSetting;
use crate::format::profile;
use crate::source::yaml::{Key, Location, Node, Shape, key};
use crate::source::{Error, Result, limits};

const WEAPON: Shape = Shape::OneOf(Weapon::NAMES);
/// From when a level has set itself up, to a day in. Every frame until then has to be run.
const CLOCK_MS: RangeInclusive<i32> = 1000..=86_400_000;

#[rustfmt::skip]
pub(super) const KEYS: &[Key] = &[
    key("origin", Shape::Vector, "Where the player starts. By default, at rest on a floor at z 0."),
    key("spawn", Shape::Whole, "In place of `origin`: one of the map's spawn points, from 1, as `map` lists them. The view starts at its yaw."),
    key("velocity", Shape::Vector, "In units a second."),
    key("health", Shape::Whole, "100 by default."),
    key("god", Shape::Switch, "Takes knockback but loses no health."),
    key("ducked", Shape::Switch, "Starts fully ducked."),
    key("stuck", Shape::Switch, "Says that the player is meant to start inside a solid, which is otherwise warned of."),
    key("armor", Shape::Whole, "Quake 3: armor points."),
    key("weapon", WEAPON, "Quake 3: the weapon in hand. It never runs out unless `ammo` lists it."),
    key("ammo", Shape::Open(&[], &Shape::Whole), "Quake 3: the weapons owned, with their ammo. -1 never runs out."),
    key("powerups", Shape::Keys(POWERUPS), "Quake 3: the powerups held."),
    key("targets", Shape::List(&Shape::Keys(TARGET)), "Quake 3: further players, who give no input."),
    key("clock", Shape::Whole, "Quake 3: the level has run for so many milliseconds, at least 1000. Without it, the level is ready at clock 0."),
    key("max_speed", Shape::Number, "GoldSrc: the player's own speed cap, or 0 for none. By default 250 in goldsrc-kz, and 0 in half-life."),
    key("long_jump", Shape::Switch, "half-life: has the long jump module."),
    key("cvars", Shape::Open(&[], &Shape::Anything), "The first player's own values of cvars, which outrank everyone's."),
    key("variables", Shape::Open(&[], &Shape::Anything), "The first player's values of the scripts' variables, where they differ from the declared ones."),
];

const POWERUPS: &[Key] = &[
    key("quad", Shape::Whole, "Milliseconds of quad damage."),
    key("haste", Shape::Whole, "Milliseconds of haste."),
];

const TARGET: &[Key] = &[
    key("origin", Shape::Vector, "Where it stands."),
    key(
        "cvars",
        Shape::Open(&[], &Shape::Anything),
        "Its own values of cvars, which outrank everyone's.",
    ),
    key("health", Shape::Whole, "100 by default."),
];

/// The part of a case's start that depends on its ruleset or map. A start that is built in code has none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pending {
    /// The keys and powerups that the case does not give.
    left_out: Vec<&'static str>,
    /// Where it asks for the long jump module.
    long_jump: Location,
    /// The number of the spawn point that it asks for, and where.
    spawn: Option<(usize, Location)>,
    /// The names and values of the scripts' variables.
    pub variables: Vec<(Node, Node)>,
    /// The cvars of which a player has a value of its own.
    pub own_cvars: Vec<CvarSetting>,
}

impl Pending {
    /// Gives a start the defaults of a ruleset.
    ///
    /// # Errors
    /// If the start has something that the ruleset lacks.
    pub fn apply(&self, start: &mut Start, ruleset: &Description) -> Result<()> {
        let (usual, own) = (Start::at(start.origin), ruleset.start_at(start.origin));
        // A caller may have changed the scene since it was read, and that stands too.
        macro_rules! take_defaults {
            ($($key:literal => $field:ident),+) => {$(
                if self.left_out.contains(&$key) && start.$field == usual.$field {
                    start.$field = own.$field;
                }
            )+};
        }
        take_defaults!(
            "health" => health, "god" => god, "armor" => armor, "weapon" => weapon, "ammo" => ammo,
            "quad" => quad_ms, "haste" => haste_ms, "max_speed" => max_speed, "long_jump" => long_jump
        );
        if start.long_jump && !ruleset.conventions.has_long_jump {
            let lack = format!("{} has no long jump module", ruleset.name);
            return Err(self.long_jump.blame(Error::new(lack)));
        }
        Ok(())
    }

    /// The origin and yaw of the spawn point that the case asks for, if it does.
    ///
    /// # Errors
    /// If the entities have no such point.
    pub fn spawn_point(&self, entities: &[Entity], engine: Engine) -> Result<Option<(Vec3, f32)>> {
        let Some((number, location)) = &self.spawn else {
            return Ok(None);
        };
        let points = (profile(engine).spawn_points)(entities);
        let missing = || {
            location.blame(Error::new(match points.len() {
                0 => "the world has no spawn point; give an `origin`".to_owned(),
                count => format!("there is no spawn point {number}: the world has {count}"),
            }))
        };
        points
            .get(number - 1)
            .copied()
            .map(Some)
            .ok_or_else(missing)
    }
}

pub(super) fn read(node: Option<&Node>, engine: Engine) -> Result<(Start, Pending)> {
    let gives = |node: &Node, key: &str| {
        node.get(key)
            .or_else(|| node.get("powerups")?.get(key))
            .is_some()
    };
    let is_left_out = |key: &&str| node.is_none_or(|node| !gives(node, key));
    let names = KEYS.iter().chain(POWERUPS).map(|key| key.name);
    let mut pending = Pending {
        left_out: names.filter(is_left_out).collect(),
        ..Pending::default()
    };
    let Some(node) = node else {
        let at_rest = Vec3::Z * profile(engine).rest_height(false);
        return Ok((Start::at(at_rest), pending));
    };
    let keys = node.keys(KEYS)?;
    for key in KEYS {
        let value = keys.get(key.name);
        value.map_or(Ok(()), |value| profile(engine).check_key(key.name, value))?;
    }
    let vector = |name| keys.get(name).map(Node::vector).transpose();
    let ducked = keys.value("ducked")?.unwrap_or(false);
    let at_rest = Vec3::Z * profile(engine).rest_height(ducked);

    let mut start = Start::at(vector("origin")?.unwrap_or(at_rest));
    start.ducked = ducked;
    start.velocity = vector("velocity")?.unwrap_or(start.velocity);
    start.health = keys.value("health")?.unwrap_or(start.health);
    start.god = keys.value("god")?.unwrap_or(start.god);
    start.armor = keys.value("armor")?.unwrap_or(start.armor);
    start.weapon = keys.value("weapon")?.unwrap_or(start.weapon);
    start.max_speed = keys.value("max_speed")?.unwrap_or(start.max_speed);
    if let Some(spawn) = keys.get("spawn") {
        if keys.get("origin").is_some() {
            return Err(spawn.error("a start has either `origin` or `spawn`"));
        }
        pending.spawn = Some((spawn.whole(1..=i32::MAX)? as usize, spawn.location.clone()));
    }
    if let Some(long_jump) = keys.get("long_jump") {
        start.long_jump = long_jump.value()?;
        pending.long_jump = long_jump.location.clone();
    }
    pending.variables = keys.entries("variables")?.to_vec();
    if let Some(clock) = keys.get("clock") {
        start.clock_ms = clock.whole(CLOCK_MS)?;
    }
    for (weapon, ammo) in keys.entries("ammo")? {
        let ammo = ammo.whole(-1..=i32::MAX)?;
        start.ammo.push((weapon.value()?, ammo));
    }
    if let Some(powerups) = keys.get("powerups") {
        let powerups = powerups.keys(POWERUPS)?;
        start.quad_ms = powerups.value("quad")?.unwrap_or(0);
        start.haste_ms = powerups.value("haste")?.unwrap_or(0);
    }
    let targets = keys.items("targets");
    if let Some(extra) = targets.get(limits::PLAYERS - 1) {
        return Err(extra
            .location
            .blame(Error::limit("players", limits::PLAYERS)));
    }
    start.targets = targets.iter().map(target).collect::<Result<_>>()?;
    pending.own_cvars = CvarSetting::read_all(keys, "cvars", Some(0))?;
    for (target, player) in targets.iter().zip(1..) {
        let own = CvarSetting::read_all(target.keys(TARGET)?, "cvars", Some(player))?;
        pending.own_cvars.extend(own);
    }
    Ok((start, pending))
}

fn target(node: &Node) -> Result<Target> {
    let keys = node.keys(TARGET)?;
    Ok(Target::new(
        keys.need("origin")?.vector()?,
        keys.value("health")?.unwrap_or(100),
    ))
}
