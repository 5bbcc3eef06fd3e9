//! `trigger_push_velocity`: a jump pad that can follow a player's motion, and add to it.

use glam::Vec3;

use crate::math::{flat, unit};
use crate::quake3::entities::keys::Keys;

/// The bits of `spawnflags` for one part of the push.
struct Flags {
    follows_player: i32,
    adds: i32,
    is_two_way: i32,
}

const LEVEL: Flags = Flags {
    follows_player: 1,
    adds: 2,
    is_two_way: 16,
};
const VERTICAL: Flags = Flags {
    follows_player: 4,
    adds: 8,
    is_two_way: 32,
};
const NEVER_REVERSES: i32 = 64;

#[derive(Debug)]
pub struct VelocityPad {
    /// The velocity that a plain pad would give.
    pub throw: Vec3,
    level: Part,
    vertical: Part,
    /// An addition that would reverse the motion stops it instead.
    never_reverses: bool,
}

/// The level or the vertical part of the push.
#[derive(Debug)]
struct Part {
    /// Keeps the axes of this part, and zeroes the others.
    project: fn(Vec3) -> Vec3,
    /// It pushes along the player's motion by so much, instead of toward the target.
    along_motion: Option<f32>,
    adds: bool,
    /// It pushes toward the target or away from it, whichever is nearer to the motion.
    is_two_way: bool,
}

impl Part {
    fn new(keys: Keys, flags: Flags, speed: f32, project: fn(Vec3) -> Vec3) -> Self {
        Self {
            project,
            along_motion: keys.has_flag(flags.follows_player).then_some(speed),
            adds: keys.has_flag(flags.adds),
            is_two_way: keys.has_flag(flags.is_two_way),
        }
    }

    fn push(&self, throw: Vec3, velocity: Vec3) -> Vec3 {
        let throw = (self.project)(throw);
        let is_against = (velocity - throw).length() > (velocity + throw).length();
        match self.along_motion {
            Some(speed) => unit((self.project)(velocity)) * speed,
            None if self.is_two_way && is_against => -throw,
            None => throw,
        }
    }
}

impl VelocityPad {
    pub fn new(keys: Keys) -> Self {
        let vertical = |vector: Vec3| Vec3::ZERO.with_z(vector.z);
        Self {
            throw: Vec3::ZERO,
            level: Part::new(keys, LEVEL, keys.number_or("speed", 0.0), flat),
            vertical: Part::new(keys, VERTICAL, keys.whole_or("count", 0) as f32, vertical),
            never_reverses: keys.has_flag(NEVER_REVERSES),
        }
    }

    /// Whether it works with this throw. A target below it gives NaN, which does no harm to a pad
    /// that only follows the player.
    pub fn can_throw(&self, throw: Vec3) -> bool {
        let ignores_throw = self.level.along_motion.and(self.vertical.along_motion);
        throw.is_finite() || (ignores_throw.is_some() && throw.z.is_nan())
    }

    /// The velocity that it makes of a player's. It adds only on a new contact.
    pub fn apply(&self, before: Vec3, is_new_contact: bool) -> Vec3 {
        let changed = |part: &Part, velocity: Vec3| {
            let (own, push) = ((part.project)(velocity), part.push(self.throw, before));
            let reverses = (own + push).dot(own) < 0.0 || velocity == Vec3::ZERO;
            match (part.adds, is_new_contact) {
                (false, _) => push,
                (true, false) => own,
                (true, true) if self.never_reverses && reverses => Vec3::ZERO,
                (true, true) => own + push,
            }
        };
        let velocity = changed(&self.level, before).with_z(before.z);
        velocity.with_z(changed(&self.vertical, velocity).z)
    }
}
