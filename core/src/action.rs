//! What a hook can ask the engine to do to its player.

use glam::Vec3;

use crate::{Bounds, Engine, Error, Weapon};

/// Something that the engine does on a hook's request, with the stage and the event that it has when
/// a map does it.
///
/// It waits until the engine is between two parts of the tick: after the `command` stage, after the
/// move, or after the triggers. One that is asked for later is carried out as the tick ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// A trip as through a teleporter.
    Teleport {
        /// The origin on arrival.
        destination: Vec3,
        /// The velocity on arrival.
        launch: Vec3,
        /// The pitch and yaw on arrival, in degrees. `None` keeps the view.
        view: Option<[f32; 2]>,
    },
    /// Sets the velocity. If that leads up, the player leaves the ground.
    Throw(Vec3),
    /// A throw that adds to the velocity.
    Push(Vec3),
    /// A loss of so much health and armor, with no push.
    Damage(i32),
    /// The ruleset's jump, from wherever the player is.
    Jump,
    /// A blast of this player's.
    Explode {
        /// Where it is.
        centre: Vec3,
        /// The damage at the centre.
        damage: i32,
        /// How far it reaches, in units.
        radius: f32,
    },
    /// Quake 3: a projectile of this player's, which costs no ammunition or time.
    Fire {
        /// The grenade launcher, the rocket launcher, the plasma gun or the BFG.
        weapon: Weapon,
        /// Where it starts.
        from: Vec3,
        /// Where it is aimed, at any length but 0.
        direction: Vec3,
    },
    /// Quake 3: gives the player another box until the next respawn. The feet stay where they are.
    Hull {
        /// The standing box, about the origin.
        standing: Bounds,
        /// The top of the ducked box, above the origin.
        ducked_top: f32,
    },
}

impl Action {
    /// How many can be asked for one player in one tick. This ends a circle of hooks that ask for
    /// each other's actions.
    pub const LIMIT: usize = 256;

    /// How far a [hull](Self::Hull) may reach from its origin, in units.
    pub const HULL_REACH: f32 = 1024.0;

    /// Refuses what that engine cannot do.
    ///
    /// # Errors
    /// If the engine lacks the action, or one of its values is out of range.
    pub fn check(self, engine: Engine) -> Result<(), Error> {
        use Weapon::{Bfg, Grenade, Plasma, Rocket};
        match self {
            Self::Fire { .. } if engine != Engine::Quake3 => {
                let message = "GoldSrc has no weapons; there, only scripts fly projectiles";
                Err(Error::Unsupported(message.to_owned()))
            }
            Self::Hull { .. } if engine != Engine::Quake3 => {
                let cause = "a map holds hulls for the standing and the ducked size only";
                Err(Error::Unsupported(format!(
                    "GoldSrc cannot change the player's box: {cause}"
                )))
            }
            Self::Hull {
                standing,
                ducked_top,
            } if !is_hull(standing, ducked_top) => {
                let reach = Self::HULL_REACH;
                Err(Error::Value(format!(
                    "a hull holds its origin and stays within {reach} units of it, \
                     and its ducked top is above its bottom and no higher than its top"
                )))
            }
            Self::Fire { weapon, .. } if ![Grenade, Rocket, Plasma, Bfg].contains(&weapon) => {
                let those = format!("{Grenade}, {Rocket}, {Plasma} or {Bfg}");
                Err(Error::Value(format!("expected {those}, got `{weapon}`")))
            }
            Self::Fire { direction, .. } if direction.length_squared() == 0.0 => {
                Err(Error::Value("a projectile needs a direction".to_owned()))
            }
            _ => Ok(()),
        }
    }
}

/// Whether a player can have these boxes.
pub(crate) fn is_hull(Bounds { min, max }: Bounds, ducked_top: f32) -> bool {
    let is_in_reach =
        |side: Vec3| side.cmpge(Vec3::ZERO).all() && side.max_element() <= Action::HULL_REACH;
    is_in_reach(-min) && is_in_reach(max) && min.z < ducked_top && ducked_top <= max.z
}
