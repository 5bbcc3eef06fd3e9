//! Quake 3's arithmetic, spelt out where the bits depend on it.

use glam::{Vec3, Vec3A};
use serde::{Deserialize, Serialize};

use crate::math::unit;

/// A time in seconds. Dividing by 1000 would give other bits.
#[inline]
pub fn seconds(msec: i32) -> f32 {
    msec as f32 * 0.001
}

/// Drops the fraction by way of an integer, as the game does.
#[inline]
pub fn truncate(number: f32) -> f32 {
    number as i32 as f32
}

/// Cuts a position or velocity to whole units, toward zero.
#[inline]
pub fn truncated(vector: Vec3) -> Vec3 {
    const LARGEST: f32 = i32::MAX as f32;
    truncated_within(vector, -LARGEST, LARGEST)
}

/// Three [`truncate`]s at once, each held to a range that includes 0.
#[inline]
pub fn truncated_within(vector: Vec3, least: f32, most: f32) -> Vec3 {
    let vector = Vec3A::from(vector);
    let numbers = Vec3A::select(vector.is_nan_mask(), Vec3A::ZERO, vector);
    // Adding 0 leaves no negative zero, which only some processors would keep.
    (numbers
        .clamp(Vec3A::splat(least), Vec3A::splat(most))
        .trunc()
        + 0.0)
        .into()
}

/// Rounds to whole units a second, halves to even.
///
/// At 8 ms this turns gravity's 6.4 a tick into 6, so jumps are higher at 125 fps.
#[inline]
pub fn rounded(velocity: Vec3) -> Vec3 {
    // No `f32` this large has a fraction, so the sum rounds. `round_ties_even` is a library call
    // on processors without SSE 4.1.
    const WHOLE: f32 = 8_388_608.0;
    let (velocity, whole) = (Vec3A::from(velocity), Vec3A::splat(WHOLE));
    let size = velocity.abs();
    Vec3A::select(size.cmplt(whole), (size + whole) - whole, size)
        .copysign(velocity)
        .into()
}

/// A direction, and the length that normalising yields: ioquake3 multiplies the square by the
/// reciprocal of its root, where DeFRaG takes the root itself.
#[inline]
pub fn unit_and_length(vector: Vec3, defrag: bool) -> (Vec3, f32) {
    let square = vector.length_squared();
    if square == 0.0 {
        return (vector, 0.0);
    }
    let root = square.sqrt();
    let reciprocal = 1.0 / root;
    let length = if defrag { root } else { square * reciprocal };
    (vector * reciprocal, length)
}

/// Moves a point of impact to whole units on the side of `base`, and so out of the wall.
///
/// DeFRaG truncates where it means to floor, which leaves negative coordinates 1 too high.
pub fn snapped_toward(point: Vec3, base: Vec3, defrag: bool) -> Vec3 {
    let (lower, upper) = match defrag {
        true => (truncated(point), truncated(point) + 1.0),
        false => (point.floor(), point.ceil()),
    };
    Vec3::select(base.cmple(point), lower, upper)
}

/// Takes the part along a surface's normal out of a velocity.
///
/// With the game's `overclip` of 1.001, a thousandth of it is left, pointing away from the surface.
#[inline]
#[must_use]
pub fn clip(velocity: Vec3, normal: Vec3, overclip: f32) -> Vec3 {
    let along = velocity.dot(normal);
    let taken = if along < 0.0 {
        along * overclip
    } else {
        along / overclip
    };
    velocity - normal * taken
}

/// The same as [`clip`], for a vector that mostly lies in the plane already, as on level ground.
/// Nothing is taken then, and what follows waits for neither the product nor a division.
#[inline]
pub fn clip_to_ground(vector: Vec3, normal: Vec3, overclip: f32) -> Vec3 {
    match vector.dot(normal).to_bits() == 0 && overclip > 0.0 {
        // This can still change the sign of a zero.
        true => vector - normal * 0.0,
        false => clip(vector, normal, overclip),
    }
}

/// Turns a velocity along a plane and keeps its speed. Done to a fall, this is the overbounce.
#[inline]
pub fn redirect(velocity: Vec3, normal: Vec3, overclip: f32) -> Vec3 {
    unit(clip_to_ground(velocity, normal, overclip)) * velocity.length()
}

/// The velocity after `dt` seconds of acceleration along the unit vector `direction`, at `rate`
/// wish speeds a second.
///
/// Only the speed along the direction is held to the wish speed, which is why strafing gains.
#[inline]
#[must_use]
pub fn accelerate(velocity: Vec3, direction: Vec3, wish_speed: f32, rate: f32, dt: f32) -> Vec3 {
    gain_speed(velocity, direction, (rate * dt) * wish_speed, wish_speed)
}

/// Adds as much of `gain` as keeps the speed along `direction` within `limit`.
#[inline]
pub fn gain_speed(velocity: Vec3, direction: Vec3, gain: f32, limit: f32) -> Vec3 {
    let room = limit - velocity.dot(direction);
    if room <= 0.0 {
        return velocity;
    }
    velocity + direction * if gain > room { room } else { gain }
}

/// The coordinate axis that is most nearly at a right angle to `direction`, made exactly so.
pub fn perpendicular(direction: Vec3) -> Vec3 {
    let axis = Vec3::AXES[direction.abs().min_position()];
    let scale = 1.0 / direction.length_squared();
    unit(axis - (direction * scale) * (direction.dot(axis) * scale))
}

/// The game's generator of random numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(pub u32);

impl Random {
    fn step(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(69069).wrapping_add(1);
        self.0
    }

    /// A whole number from 0 to 32767.
    pub fn draw(&mut self) -> u32 {
        self.step() & 0x7fff
    }

    /// A number from 0 to 1.
    pub fn fraction(&mut self) -> f32 {
        self.draw() as f32 / 32767.0
    }

    /// A number from -1 to 1.
    pub fn spread(&mut self) -> f32 {
        2.0 * (self.fraction() - 0.5)
    }

    /// A number from -1 to 1 as the shotgun draws it, from one more bit.
    pub fn pellet_spread(&mut self) -> f32 {
        2.0 * ((self.step() & 0xffff) as f32 / 65536.0 - 0.5)
    }

    /// One of the choices, if there are any.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.draw() as usize % choices.len()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vector_is_truncated_as_its_numbers_are() {
        let mut random = fastrand::Rng::with_seed(1);
        for number in (0..100_000).map(|_| f32::from_bits(random.u32(..))) {
            assert_eq!(
                truncated(Vec3::splat(number)).z.to_bits(),
                truncate(number).to_bits()
            );
        }
    }

    #[test]
    fn a_clip_to_the_ground_is_a_clip() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut number = || random.choice([0.0, -0.0, 1.0, -1.0, 0.6, 1.001]).unwrap();
        for _ in 0..20_000 {
            let [vector, normal] = [(); 2].map(|()| Vec3::new(number(), number(), number()));
            let overclip = number();
            let [quick, plain] = [clip_to_ground, clip].map(|way| way(vector, normal, overclip));
            assert_eq!(format!("{quick:?}"), format!("{plain:?}"));
        }
    }

    #[test]
    fn rounding_agrees_with_the_standard_library() {
        let mut random = fastrand::Rng::with_seed(1);
        let halves = (-9..9).map(|half| half as f32 / 2.0);
        let any = (0..100_000).map(|_| f32::from_bits(random.u32(..)));
        for speed in halves.chain(any).filter(|speed| !speed.is_nan()) {
            assert_eq!(rounded(Vec3::splat(speed)).x, speed.round_ties_even());
        }
    }
}
