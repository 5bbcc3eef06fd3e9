//! `target_speed`, which sets, scales or adds to a player's speed along some axes.

use glam::Vec3;

use crate::quake3::entities::keys::Keys;

// The bits of `spawnflags`.
const PERCENTAGE: i32 = 1;
const ADDS: i32 = 2;
/// For each axis, the plus and the minus direction.
const DIRECTIONS: [(i32, i32); 3] = [(4, 8), (16, 32), (64, 128)];
const LAUNCHES: i32 = 256;

/// A slower motion along an axis has no direction, in units a second.
const STILL: f32 = 0.00001;

#[derive(Debug)]
pub struct SpeedChange {
    /// In units a second, or in percent.
    amount: f32,
    is_percentage: bool,
    adds: bool,
    /// It throws along its own directions, whatever the player's is.
    launches: bool,
    axes: [Along; 3],
}

/// What it does along one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Along {
    Nothing,
    /// It acts toward +1 or -1.
    OneWay(f32),
    /// It acts the way that the player goes.
    EitherWay,
}

impl SpeedChange {
    pub fn new(keys: Keys) -> Self {
        let (amount, adds) = (keys.number("speed").unwrap_or(100.0), keys.has_flag(ADDS));
        let along = |(plus, minus)| match (keys.has_flag(plus), keys.has_flag(minus)) {
            (false, false) => Along::Nothing,
            (true, false) => Along::OneWay(1.0),
            (false, true) => Along::OneWay(-1.0),
            (true, true) => Along::EitherWay,
        };
        Self {
            amount: if adds { amount } else { amount.max(0.0) },
            is_percentage: keys.has_flag(PERCENTAGE),
            adds,
            launches: keys.has_flag(LAUNCHES),
            axes: DIRECTIONS.map(along),
        }
    }

    /// The velocity that it makes of a player's.
    pub fn apply(&self, velocity: Vec3) -> Vec3 {
        let chosen = self.axes.map(|along| along != Along::Nothing);
        let speed = Vec3::select(chosen.into(), velocity, Vec3::ZERO).length();
        let changed = |axis: usize| match self.axes[axis] {
            Along::OneWay(sign) if self.launches => sign * self.launch_speed(speed),
            _ if self.launches || speed == 0.0 => velocity[axis],
            Along::Nothing => velocity[axis],
            Along::OneWay(sign) => self.steered(velocity[axis], speed, sign),
            Along::EitherWay => self.steered(velocity[axis], speed, heading(velocity[axis])),
        };
        Vec3::from_array(std::array::from_fn(changed))
    }

    /// The new velocity on an axis that has `part` of the player's `speed`.
    fn steered(&self, part: f32, speed: f32, sign: f32) -> f32 {
        let new_speed = self.new_speed(speed, heading(part) * sign);
        let sign = if self.adds { heading(part) } else { sign };
        (part.abs() / speed) * (new_speed * sign)
    }

    /// DeFRaG multiplies where it means to divide, so along two axes it gives twice the speed.
    fn launch_speed(&self, speed: f32) -> f32 {
        let axes = self.axes.iter().filter(|it| matches!(it, Along::OneWay(_)));
        let new_speed = self.new_speed(speed, 1.0);
        ((new_speed * new_speed) * axes.count() as f32).sqrt()
    }

    /// `agreement` is 1 for a player who goes its way, and -1 for one who goes against it.
    fn new_speed(&self, speed: f32, agreement: f32) -> f32 {
        match (self.is_percentage, self.adds) {
            (false, false) => self.amount,
            (true, false) => speed * (0.01 * self.amount),
            (false, true) => speed + agreement * self.amount,
            (true, true) => speed + 0.01 * ((agreement * speed) * self.amount),
        }
    }
}

fn heading(part: f32) -> f32 {
    if part.abs() < STILL {
        0.0
    } else {
        part.signum()
    }
}
