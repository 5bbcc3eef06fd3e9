//! How a mover's origin or angles change with time.

use std::f32::consts::PI;

use glam::Vec3;

use crate::math::sin_cos;
use crate::quake3::math::seconds;

/// The longest travel. It keeps sums of times in range.
const MAX_TRAVEL_MS: i32 = 1 << 28;

/// A value as a function of time. It is worked out afresh for each frame, never added up.
#[derive(Clone, Copy, Debug)]
pub enum Path {
    Resting(Vec3),
    /// From zero, by so much a second, without end.
    Steady(Vec3),
    Limited(Segment),
    Sine {
        middle: Vec3,
        amplitude: Vec3,
        period_ms: i32,
    },
}

impl Path {
    /// The value so long after the path's start time.
    #[inline]
    pub fn at(&self, elapsed_ms: i32) -> Vec3 {
        match *self {
            Self::Resting(value) => value,
            Self::Steady(rate) => Vec3::ZERO + rate * seconds(elapsed_ms),
            Self::Limited(segment) => segment.at(elapsed_ms),
            Self::Sine {
                middle,
                amplitude,
                period_ms,
            } => {
                let (sine, _) = sin_cos(((elapsed_ms as f32 / period_ms as f32) * PI) * 2.0);
                middle + amplitude * sine
            }
        }
    }

    pub fn is_sine(&self) -> bool {
        matches!(self, Self::Sine { .. })
    }
}

/// A straight travel that takes a whole number of milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub from: Vec3,
    pub to: Vec3,
    pub length_ms: i32,
}

impl Segment {
    /// The travel at about `speed` units a second. It takes at least 1 ms.
    pub fn new(from: Vec3, to: Vec3, speed: f32) -> Self {
        let length_ms = travel_ms(from, to, speed).clamp(1, MAX_TRAVEL_MS);
        Self {
            from,
            to,
            length_ms,
        }
    }

    pub fn reversed(self) -> Self {
        let (from, to) = (self.to, self.from);
        Self { from, to, ..self }
    }

    fn at(&self, elapsed_ms: i32) -> Vec3 {
        let velocity = (self.to - self.from) * (1000.0 / self.length_ms as f32);
        self.from + velocity * seconds(elapsed_ms.clamp(0, self.length_ms))
    }
}

/// The whole milliseconds that a straight travel takes.
pub fn travel_ms(from: Vec3, to: Vec3, speed: f32) -> i32 {
    (((to - from).length() * 1000.0) / speed) as i32
}
