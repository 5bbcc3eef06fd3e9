//! Mistakes in meeting walls, creases and steps.

use strafekit_core::math::unit;
use strafekit_core::stage::{Contact, Crease, Slide, Step};

use super::{EVERY_GAME, GOLDSRC, Mistake, QUAKE3};
use crate::{Form, shapes};

pub fn all() -> Vec<Mistake> {
    vec![
        round_hull(),
        no_trace_gap(),
        velocity_not_clipped(),
        overclip_one(),
        unit_crease(),
        step_on_ground_only(),
        no_skim(),
    ]
}

fn round_hull() -> Mistake {
    let cause = "the player is round; the original's is a box";
    Mistake {
        name: "round-hull",
        symptom: "The player slips off corners, and gets no extra reach on a diagonal jump.",
        rule: "The player is a box that never turns: 30 units wide in Quake 3, and 32 in GoldSrc.",
        claims: &["q3.box.standing"],
        forms: vec![Form::new(EVERY_GAME, cause).sweeping(shapes::cylinder)],
    }
}

fn no_trace_gap() -> Mistake {
    let cause = "a move ends on the surface; the original stops short of it";
    Mistake {
        name: "no-trace-gap",
        symptom: "The player stands a little too low, which shifts every trick's height.",
        rule: "A sweep stops 1/8 of a unit from what it hits in Quake 3, and 1/32 in GoldSrc.",
        claims: &[],
        forms: vec![
            Form::new(QUAKE3, cause).sweeping(|world, sweep| shapes::flush(world, sweep, 0.125)),
            Form::new(GOLDSRC, cause).sweeping(|world, sweep| shapes::flush(world, sweep, 0.03125)),
        ],
    }
}

fn velocity_not_clipped() -> Mistake {
    let cause = "a collision moves the player but leaves the velocity; the original clips it";
    let kept = Form::new(EVERY_GAME, cause).at(|slide: &mut Slide, _| slide.keeps_velocity = true);
    Mistake {
        name: "velocity-not-clipped",
        symptom: "Running into a wall costs no speed, and a ramp launches nobody.",
        rule: "Each surface that a move hits takes away the part of the velocity that \
               points into it.",
        claims: &["gs.fly.clip"],
        forms: vec![kept],
    }
}

fn overclip_one() -> Mistake {
    let cause = "a surface takes exactly the speed into it; the original takes 1.001 times that";
    Mistake {
        name: "overclip-one",
        symptom: "An overbounce never goes straight up, and a hard hit on a wall has no \
                  rebound of 1 ups.",
        rule: "A clip leaves a thousandth of the speed into a surface, pointing away from it.",
        claims: &[],
        forms: vec![Form::new(QUAKE3, cause).with("phys_overclip", 1.0)],
    }
}

fn unit_crease() -> Mistake {
    /// A clip zeroes any component that is slower than this, in units a second.
    const MIN_SPEED: f32 = 0.1;
    let cause = "a crease's direction is made unit length; the original leaves it short";
    let normalised = Form::new(GOLDSRC, cause).at(|crease: &mut Crease, _| {
        crease.direction = unit(crease.direction);
    });
    let cause =
        "in the air each plane clips in turn, as in Half-Life; the original follows the crease";
    let half_life = Form::new(GOLDSRC, cause).at(|contact: &mut Contact, player| {
        let bounces = player.get::<f32>("friction_scale") != 1.0;
        if !player.on_ground() && !player.get::<bool>("on_ladder") && !bounces {
            let velocity = player.velocity();
            let clipped = velocity - contact.normal * velocity.dot(contact.normal);
            player.set_velocity(clipped.map(|v| if v.abs() < MIN_SPEED { 0.0 } else { v }));
            player.skip();
        }
    });
    Mistake {
        name: "unit-crease",
        symptom: "Where two slides meet at a sharp angle, the player keeps too much speed.",
        rule: "Between two planes the velocity is projected on the cross product of their normals, \
               whatever its length.",
        claims: &["gs.junction.crease", "gs.junction.braking"],
        forms: vec![normalised, half_life],
    }
}

fn step_on_ground_only() -> Mistake {
    let cause = "only a walker takes steps; the original steps in the air too";
    let never = Form::new(QUAKE3, cause).at(|step: &mut Step, player| {
        step.steps &= player.on_ground();
    });
    let cause = "a rising player steps at any height; the original needs a floor just below";
    let always = Form::new(QUAKE3, cause).at(|step: &mut Step, _| step.steps = true);
    Mistake {
        name: "step-on-ground-only",
        symptom: "Jumps fall short of ledges that they should catch, or climb ramps that \
                  are too steep.",
        rule: "Any blocked move is tried again 18 units higher, unless the player is rising \
               with no walkable floor within 18 below.",
        claims: &[],
        forms: vec![never, always],
    }
}

fn no_skim() -> Mistake {
    let cause = "walls cost speed while the timer runs; the original restores the velocity";
    let clipped = Form::new(QUAKE3, cause).at(|slide: &mut Slide, _| slide.keeps_velocity = false);
    Mistake {
        name: "no-skim",
        symptom: "Corners cannot be skimmed after a landing.",
        rule: "While the movement timer runs, a slide ends with the velocity that it \
               would have had in the open.",
        claims: &["q3.timer.landing"],
        forms: vec![clipped],
    }
}
