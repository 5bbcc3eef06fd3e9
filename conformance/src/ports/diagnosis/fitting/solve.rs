//! From errors and their slopes to the steps that would remove them.
//!
//! Some errors come from faults that no step mends, so nothing here trusts them all.

/// One value's error, and how much of it a step of 1 in each of two unknowns would remove.
#[derive(Clone, Copy)]
pub(super) struct Equation {
    pub error: f32,
    pub slopes: [f32; 2],
}

/// No more equations than this are compared with each other.
const MOST_COMPARED: usize = 96;

/// Steps in the first unknown: the two on which the most equations agree, and their mean.
pub(super) fn steps(equations: &[Equation]) -> Vec<f32> {
    // Each equation's own step, and how far that may be off while its error stays within 1.
    let stride = equations.len().div_ceil(MOST_COMPARED).max(1);
    let vote = |it: &Equation| (it.error / it.slopes[0], 1.0 / it.slopes[0].abs());
    let mut votes: Vec<_> = equations.iter().step_by(stride).map(vote).collect();
    if votes.is_empty() {
        return Vec::new();
    }
    let mut steps = vec![votes.iter().map(|it| it.0).sum::<f32>() / votes.len() as f32];
    let agree = |a: &(f32, f32), b: &(f32, f32)| (a.0 - b.0).abs() <= a.1 + b.1;
    for _ in 0..2 {
        let support = |vote: &&(f32, f32)| votes.iter().filter(|it| agree(vote, it)).count();
        let Some(&leader) = votes.iter().max_by_key(support) else {
            break;
        };
        let (group, rest): (Vec<(f32, f32)>, _) = votes.iter().partition(|it| agree(&leader, it));
        let weight = |vote: &(f32, f32)| 1.0 / f64::from(vote.1).powi(2);
        let sum: f64 = group.iter().map(|it| f64::from(it.0) * weight(it)).sum();
        steps.push((sum / group.iter().map(weight).sum::<f64>()) as f32);
        votes = rest;
    }
    steps
}

/// Steps in both unknowns, by least squares over fewer and fewer of the equations that fit best.
pub(super) fn joint_steps(equations: &[Equation]) -> Vec<[f32; 2]> {
    const ROUNDS: usize = 4;
    let (mut kept, mut steps) = (equations.to_vec(), Vec::new());
    for _ in 0..ROUNDS {
        let Some(step) = least_squares(&kept) else {
            break;
        };
        let left =
            |it: &Equation| (it.error - it.slopes[0] * step[0] - it.slopes[1] * step[1]).abs();
        kept.sort_by(|a, b| left(a).total_cmp(&left(b)));
        kept.truncate(kept.len() * 3 / 4);
        steps.push(step);
    }
    steps
}

fn least_squares(equations: &[Equation]) -> Option<[f32; 2]> {
    let sum = |term: fn([f64; 3]) -> f64| -> f64 {
        let parts = |it: &Equation| [it.slopes[0], it.slopes[1], it.error].map(f64::from);
        equations.iter().map(parts).map(term).sum()
    };
    let (aa, ab, bb) = (
        sum(|[a, ..]| a * a),
        sum(|[a, b, _]| a * b),
        sum(|[_, b, _]| b * b),
    );
    let (ae, be) = (sum(|[a, _, e]| a * e), sum(|[_, b, e]| b * e));
    let determinant = aa * bb - ab * ab;
    let step = [
        (ae * bb - be * ab) / determinant,
        (be * aa - ae * ab) / determinant,
    ];
    (determinant > aa * bb * 1e-9).then(|| step.map(|it| it as f32))
}
