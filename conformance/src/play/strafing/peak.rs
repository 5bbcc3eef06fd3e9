//! Finding the angle between the velocity and the wish that scores best.
//!
//! As that angle grows, a tick's gain is at first nothing, since the player is already too fast
//! along the wish. It then rises steeply to a peak, and falls away.

use crate::source::Result;

/// The widest angle that is tried, in degrees. Beyond a right angle a wish only brakes.
const WIDEST: f32 = 100.0;
/// Where a search starts if it has no guess, in degrees.
const FIRST_GUESS: f32 = 45.0;

/// The spacing of a scan of all angles, in degrees.
const COARSE_STEP: f32 = 2.0;
/// The angles that are tried about a guess, in degrees from it.
#[rustfmt::skip]
const NEAR_GUESS: [f32; 16] = [
    -6.0, -2.0, -1.0, -0.5, -0.25, -0.1, 0.0, 0.1, 0.25, 0.5, 1.0, 1.5, 2.2, 3.0, 6.0, 14.0,
];
/// A scan whose best is this far from its guess is made again about that, in degrees.
const FAR_FROM_GUESS: f32 = 2.0;
const MOST_SCANS: usize = 8;

/// An angle in degrees, and its score.
#[derive(Clone, Copy)]
pub(super) struct Peak {
    pub angle: f32,
    pub score: f32,
}

/// The peak of a smooth score, among the multiples of `step`. A good guess costs three tries.
pub(super) fn climb(
    guess: Option<f32>,
    step: f32,
    mut score: impl FnMut(f32) -> Result<f32>,
) -> Result<Peak> {
    let last = (WIDEST / step) as i32;
    let mut tried: Vec<(i32, f32)> = Vec::with_capacity(16);
    let mut score_at = |index: i32| -> Result<f32> {
        if let Some(&(_, known)) = tried.iter().rfind(|it| it.0 == index) {
            return Ok(known);
        }
        let found = score(index as f32 * step)?;
        tried.push((index, found));
        Ok(found)
    };
    // The peak is the first index after which the score falls. It is above `low` and up to `high`.
    let (mut low, mut high) = (-1, last);
    let (mut index, mut stride) = ((guess.unwrap_or(FIRST_GUESS) / step).round() as i32, 1);
    while high - low > 1 {
        if index <= low || index >= high {
            index = low.midpoint(high);
        }
        if score_at(index + 1)? < score_at(index)? {
            (high, index) = (index, index - stride);
        } else {
            (low, index) = (index, index + stride);
        }
        stride = last.min(stride * 3);
    }
    Ok(Peak {
        angle: high as f32 * step,
        score: score_at(high)?,
    })
}

/// The peak of a score that rounding has made ragged. Of equals it takes the least angle, which
/// keeps the next guess close to the steep rise.
pub(super) fn scan(guess: Option<f32>, mut score: impl FnMut(f32) -> Result<f32>) -> Result<Peak> {
    let mut best_of = |angles: &mut dyn Iterator<Item = f32>| -> Result<(Peak, bool)> {
        let (angle, mut worst) = (0.0, f32::MAX);
        let mut best = Peak {
            angle,
            score: f32::MIN,
        };
        for angle in angles.filter(|angle| (0.0..=WIDEST).contains(angle)) {
            let score = score(angle)?;
            worst = worst.min(score);
            if score > best.score {
                best = Peak { angle, score };
            }
        }
        Ok((best, best.score <= worst))
    };
    let near = |middle: f32| NEAR_GUESS.into_iter().map(move |offset| middle + offset);
    let mut all = (0..=(WIDEST / COARSE_STEP) as i32).map(|index| index as f32 * COARSE_STEP);

    let mut middle = guess.unwrap_or(FIRST_GUESS);
    let (mut best, is_level) = best_of(&mut near(middle))?;
    if is_level || guess.is_none() {
        (best, middle) = (best_of(&mut all)?.0, f32::MAX);
    }
    for _ in 0..MOST_SCANS {
        if (best.angle - middle).abs() < FAR_FROM_GUESS {
            break;
        }
        middle = best.angle;
        best = best_of(&mut near(middle))?.0;
    }
    Ok(best)
}
