//! The entities that a simulation began with, as scripts read them and as the engine spawns them.

use strafekit_core::{
    Bounds, Engine, Entity, EntityBody, EntityClass, Vec3, World, goldsrc, quake3,
};

/// By how much a world widens the bounds of a model each way, in units.
const MODEL_MARGIN: f32 = 1.0;
/// The keys that the engine still reads of an entity of a script's class.
const KEPT_KEYS: [&str; 4] = ["model", "origin", "targetname", "target"];

/// The entities that a simulation began with, and the engine that reads their keys.
pub(crate) struct MapEntities {
    /// Each with the defaults of its class, if that is a script's.
    pub list: Vec<Entity>,
    /// The box round each where the map puts it. One without brushes has only its origin.
    pub boxes: Vec<Bounds>,
    pub engine: Engine,
}

impl MapEntities {
    pub fn new(
        entities: &[Entity],
        classes: &[EntityClass],
        engine: Engine,
        world: &dyn World,
    ) -> Self {
        let placed = |entity: &Entity| {
            let bounds = model_bounds(entity, world).map(|it| it.widened(-MODEL_MARGIN));
            bounds
                .unwrap_or(Bounds::POINT)
                .shifted(entity.vector("origin", engine))
        };
        Self {
            list: entities
                .iter()
                .map(|it| with_defaults(it, classes))
                .collect(),
            boxes: entities.iter().map(placed).collect(),
            engine,
        }
    }
}

pub(crate) fn engine_classes(engine: Engine) -> Vec<&'static str> {
    match engine {
        Engine::Quake3 => quake3::entity_classes().collect(),
        Engine::GoldSrc => goldsrc::entity_classes().collect(),
    }
}

fn model_bounds(entity: &Entity, world: &dyn World) -> Option<Bounds> {
    world.model_bounds(entity.model()?)
}

fn with_defaults(entity: &Entity, classes: &[EntityClass]) -> Entity {
    let keys = EntityClass::find(classes, entity.class())
        .into_iter()
        .flat_map(|it| &it.keys);
    let missing = keys.filter(|key| entity.get(&key.name).is_none());
    missing.fold(entity.clone(), |entity, key| {
        entity.with(&key.name, &key.default)
    })
}

/// The entity that the engine is given. If its class is one of `classes`, it is the engine's own
/// that has the same body and does least, so that scripts' classes work over any base.
#[must_use]
pub fn for_engine(
    entity: &Entity,
    classes: &[EntityClass],
    engine: Engine,
    world: &dyn World,
) -> Entity {
    let Some(class) = EntityClass::find(classes, entity.class()) else {
        return entity.clone();
    };
    let size = model_bounds(entity, world).map_or(Vec3::ZERO, |it| it.max - it.min);
    let mut plain = match (class.body, engine) {
        (EntityBody::Trigger, _) => Entity::new("trigger_multiple"),
        (EntityBody::Solid, Engine::Quake3) => Entity::new("func_static"),
        (EntityBody::Solid, Engine::GoldSrc) => Entity::new("func_wall"),
        // A lip of its whole length keeps it from moving, as GoldSrc's flag does.
        (EntityBody::Button, Engine::Quake3) => {
            Entity::new("func_button").with("lip", &size.x.to_string())
        }
        (EntityBody::Button, Engine::GoldSrc) => Entity::new("func_button").with("spawnflags", "1"),
        (_, Engine::Quake3) => Entity::new("info_notnull"),
        (_, Engine::GoldSrc) => Entity::new("info_target"),
    };
    // To a button, angles are the way that it moves.
    let is_facing =
        |key: &str| class.body == EntityBody::Point && ["angle", "angles"].contains(&key);
    for (key, value) in &entity.keys {
        let key = key.to_ascii_lowercase();
        if KEPT_KEYS.contains(&&*key) || is_facing(&key) {
            plain = plain.with(&key, value);
        }
    }
    plain
}
