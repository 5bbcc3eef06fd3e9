//! Mistakes in meeting walls, creases and steps.

use strafekit_core::math::unit;
use strafekit_core::stage::{Contact, Crease, Slide, Step, StepDown};

use super::{EVERY_GAME, GOLDSRC, QUAKE3};
use crate::Form;
use crate::shapes::{cylinder, flush, flush_with_floors};

/// How far short of a surface a move stops, in units.
const QUAKE3_GAP: f32 = 0.125;
const GOLDSRC_GAP: f32 = 0.03125;

pub fn round_hull() -> Vec<Form> {
    let cause = "the player is round; the original's is a box";
    vec![Form::new(EVERY_GAME, cause).sweeping(cylinder)]
}

pub fn no_trace_gap() -> Vec<Form> {
    let cause = "a move ends on the surface; the original stops short of it";
    let on_floors = "the feet rest on the floor itself; the original leaves a gap";
    vec![
        Form::new(QUAKE3, cause).sweeping(|world, sweep| flush(world, sweep, QUAKE3_GAP)),
        Form::new(GOLDSRC, cause).sweeping(|world, sweep| flush(world, sweep, GOLDSRC_GAP)),
        Form::new(QUAKE3, on_floors)
            .sweeping(|world, sweep| flush_with_floors(world, sweep, QUAKE3_GAP)),
        Form::new(GOLDSRC, on_floors)
            .sweeping(|world, sweep| flush_with_floors(world, sweep, GOLDSRC_GAP)),
    ]
}

pub fn velocity_not_clipped() -> Vec<Form> {
    let cause = "a collision moves the player but leaves the velocity; the original clips it";
    let kept = Form::new(EVERY_GAME, cause).at(|slide: &mut Slide, _| slide.keeps_velocity = true);
    // A Quake 3 landing is also tried as a step, which clips by itself.
    let also_landing = Form::new(QUAKE3, cause)
        .at(|slide: &mut Slide, _| slide.keeps_velocity = true)
        .at(|_: &mut StepDown, player| player.skip());
    vec![kept, also_landing]
}

pub fn overclip_one() -> Vec<Form> {
    let cause = "a surface takes exactly the speed into it; the original takes 1.001 times that";
    vec![Form::new(QUAKE3, cause).with("phys_overclip", 1.0)]
}

pub fn unit_crease() -> Vec<Form> {
    /// A clip zeroes any component that is slower than this, in units a second.
    const MIN_SPEED: f32 = 0.1;
    let cause = "a crease's direction is made unit length; the original leaves it short";
    let normalised = Form::new(GOLDSRC, cause).at(|crease: &mut Crease, _| {
        crease.direction = unit(crease.direction);
    });
    let cause = "in the air each plane clips in turn; the original follows the crease";
    let in_turn = Form::new(GOLDSRC, cause).at(|contact: &mut Contact, player| {
        let bounces = player.get::<f32>("friction_scale") != 1.0;
        if !player.on_ground() && !player.get::<bool>("on_ladder") && !bounces {
            let velocity = player.velocity();
            let clipped = velocity - contact.normal * velocity.dot(contact.normal);
            player.set_velocity(clipped.map(|v| if v.abs() < MIN_SPEED { 0.0 } else { v }));
            player.skip();
        }
    });
    vec![normalised, in_turn]
}

pub fn step_on_ground_only() -> Vec<Form> {
    let cause = "only a walker takes steps; the original steps in the air too";
    let never = Form::new(QUAKE3, cause).at(|step: &mut Step, player| {
        step.steps &= player.on_ground();
    });
    let cause = "a rising player steps at any height; the original needs a floor just below";
    let always = Form::new(QUAKE3, cause).at(|step: &mut Step, _| step.steps = true);
    vec![never, always]
}

pub fn no_skim() -> Vec<Form> {
    let cause = "walls cost speed while the timer runs; the original restores the velocity";
    let clipped = Form::new(QUAKE3, cause).at(|slide: &mut Slide, _| slide.keeps_velocity = false);
    vec![clipped]
}
