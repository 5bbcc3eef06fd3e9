//! Where the entities' bodies are, for tools that draw them.

use super::Spawner;
use super::kind::Kind;
use crate::outline::{Body, Role};
use crate::quake3::Settings;
use crate::quake3::math::Random;
use crate::{Error, Setup, Tuning, World};

/// The setup must hold every cvar of the engine in which the ruleset differs from it.
pub fn bodies(world: &mut dyn World, setup: &Setup) -> Result<Vec<Body>, Error> {
    let mut settings = Settings::default();
    for (name, value) in setup.cvars {
        // The others are the ruleset's own, and spawn nothing.
        settings.set(name, *value);
    }
    let spawner = Spawner {
        world,
        setup,
        settings: &settings,
        server_gravity: settings.gravity,
        random: &mut Random(settings.seed as u32),
    };
    let level = spawner.populate(1)?;
    let (mut bodies, mut movers) = (Vec::new(), 1..);
    for (slot, entity) in level.layout.entities.iter().enumerate() {
        let body = &level.bodies[level.layout.body_of(slot)];
        let (role, mover) = match entity.kind {
            Kind::Mover(_) => (Role::Solid, movers.next()),
            Kind::Wall => (Role::Solid, None),
            Kind::Item(_) => (Role::Item(body.shape), None),
            _ if body.model.is_some() => (Role::Trigger, None),
            _ => continue,
        };
        bodies.extend(usize::try_from(entity.source).map(|entity| Body {
            entity,
            model: body.model,
            role,
            origin: body.origin,
            angles: body.angles,
            mover,
            is_off: false,
        }));
    }
    Ok(bodies)
}
