//! What both engines share of the platforms that a game moves itself.

use glam::Vec3;

use crate::{Entity, Error, Model};

/// Their class. Neither original has it, so it is in no list of a game's classes.
pub(crate) const CLASS: &str = "strafekit_platform";
/// How far from the origin a platform may go along an axis, in map units.
const MAX_COORDINATE: f32 = 1e6;

impl Entity {
    /// A solid platform that the game [moves](crate::Simulation::move_platform), with the origin of
    /// its model at `origin`. Platforms count from 0, in the order of a setup's entities.
    #[must_use]
    pub fn platform(model: Model, origin: Vec3) -> Self {
        Self::new(CLASS)
            .with("model", &format!("*{}", model.0))
            .with("origin", &format!("{} {} {}", origin.x, origin.y, origin.z))
    }
}

pub(crate) fn can_go_to(goal: Vec3) -> bool {
    goal.abs().cmple(Vec3::splat(MAX_COORDINATE)).all()
}

/// Refuses a platform that would have no body or no place.
pub(crate) fn check_entity(entity: &Entity) -> Result<(), String> {
    let origin = entity.get("origin").unwrap_or_default();
    let is_near = |word: &str| word.parse().is_ok_and(|it| can_go_to(Vec3::splat(it)));
    if entity.model().is_none_or(|model| model == Model::WORLD) {
        Err("a platform needs a model other than the world".to_owned())
    } else if !origin.split_whitespace().all(is_near) {
        Err(format!(
            "a platform cannot start at `{origin}`: it must be within {MAX_COORDINATE} units of the origin"
        ))
    } else {
        Ok(())
    }
}

/// The entity that is to move, if there is such a platform and it can go there.
pub(crate) fn checked<T: Copy>(all: &[T], platform: usize, goal: Vec3) -> Result<T, Error> {
    let count = all.len();
    let Some(&entity) = all.get(platform) else {
        return Err(Error::Value(format!(
            "there is no platform {platform}: the game started with {count}, which count from 0"
        )));
    };
    if !can_go_to(goal) {
        return Err(Error::Value(format!(
            "platform {platform} cannot go to {goal}: it must stay within {MAX_COORDINATE} units of the origin"
        )));
    }
    Ok(entity)
}
