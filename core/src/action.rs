//! What a hook can ask the engine to do to its player.

use glam::Vec3;

use crate::{Engine, Error, Weapon};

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
    /// Quake 3: a blast of this player's.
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
}

impl Action {
    /// How many can be asked for one player in one tick. This ends a circle of hooks that ask for
    /// each other's actions.
    pub const LIMIT: usize = 256;

    /// Refuses what that engine cannot do.
    pub(crate) fn check(self, engine: Engine) -> Result<(), Error> {
        use Weapon::{Bfg, Grenade, Plasma, Rocket};
        match self {
            Self::Explode { .. } | Self::Fire { .. } if engine != Engine::Quake3 => {
                let message = "only Quake 3 has blasts and projectiles";
                Err(Error::Unsupported(message.to_owned()))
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
