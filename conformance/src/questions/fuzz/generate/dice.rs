//! Seeded random choices.

use std::ops::RangeInclusive;

use fastrand::Rng;
use strafekit_core::math::sin_cos;
use strafekit_core::{Vec3, vec3};

pub(in crate::questions::fuzz) struct Dice(Rng);

impl Dice {
    /// The dice of one scenario, which do not depend on those before it.
    pub fn new(seed: u64, scenario: u64) -> Self {
        let mixed = Rng::with_seed(seed).u64(..) ^ scenario;
        Self(Rng::with_seed(mixed).fork())
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.0.f32() < share
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.u32(..choices.len() as u32) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.0.shuffle(items);
    }

    pub fn whole(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0.i32(range)
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.f32()
    }

    /// A number between two that are above 0, with each order of magnitude as likely as the next.
    pub fn magnitude(&mut self, least: f32, most: f32) -> f32 {
        least * libm::powf(most / least, self.0.f32())
    }

    pub fn sign(&mut self) -> f32 {
        self.pick(&[-1.0, 1.0])
    }

    /// One of some boundaries, or a number just to one side of it.
    pub fn near(&mut self, boundaries: &[f32]) -> f32 {
        let boundary = self.pick(boundaries);
        let offset = self.magnitude(0.0005, 0.1) * self.sign();
        boundary * (1.0 + self.pick(&[0.0, offset, offset]))
    }

    /// A vector with each part from -1 to 1.
    pub fn scatter(&mut self) -> Vec3 {
        Vec3::from([(); 3].map(|()| self.between(-1.0, 1.0)))
    }

    /// In degrees. Half of them lie along an axis or a diagonal.
    pub fn yaw(&mut self) -> f32 {
        match self.chance(0.5) {
            true => 45.0 * self.whole(-4..=4) as f32,
            false => self.between(-180.0, 180.0),
        }
    }
}

/// The level direction of a yaw. Along an axis it is exact.
pub(super) fn direction(yaw: f32) -> Vec3 {
    let (sine, cosine) = sin_cos(yaw.to_radians());
    let rough = vec3(cosine, sine, 0.0);
    match yaw % 90.0 == 0.0 {
        true => rough.round(),
        false => rough,
    }
}
