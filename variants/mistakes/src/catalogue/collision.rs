//! Mistakes in meeting walls, creases and steps.

use strafekit_core::math::unit;
use strafekit_core::stage::{Contact, Crease, GroundProbe, Moved, Slide, Step, StepDown, Timers};

use super::{EVERY_GAME, GOLDSRC, QUAKE3};
use crate::player::Player;
use crate::shapes::{above_floors, cylinder, flush, flush_with_floors};
use crate::{Amount, Form};

/// How far short of a surface a move stops, in units.
const QUAKE3_GAP: f32 = 0.125;
const GOLDSRC_GAP: f32 = 0.03125;

pub fn round_hull() -> Vec<Form> {
    let cause = "the player is round; the original's is a box";
    vec![Form::new(EVERY_GAME, cause).sweeping(|world, sweep, _| cylinder(world, sweep))]
}

pub fn no_trace_gap() -> Vec<Form> {
    const FLUSH: &str = "a move ends on the surface; the original stops short of it";
    const ON_FLOORS: &str = "the feet rest on the floor itself; the original leaves a gap";
    const OTHER: &str = "a move ends at another distance from a surface than the original's does";
    const GAP: Amount = Amount::length("the gap", 0.01);
    const SKIN: &str = "the player rests on a skin, further above the floor than the original's";
    const SKIN_WIDTH: Amount = Amount::length("its width", 1.5);
    /// How far below the feet Quake 3 finds the ground, in units.
    const GROUND_REACH: f32 = 0.25;
    let in_quake3 = |cause| {
        Form::new(QUAKE3, cause)
            .sweeping(|world, sweep, left| flush(world, sweep, QUAKE3_GAP, left))
    };
    let in_goldsrc = |cause| {
        Form::new(GOLDSRC, cause)
            .sweeping(|world, sweep, left| flush(world, sweep, GOLDSRC_GAP, left))
    };
    let on_quake3_floors = || {
        Form::new(QUAKE3, ON_FLOORS)
            .sweeping(|world, sweep, _| flush_with_floors(world, sweep, QUAKE3_GAP))
    };
    let pull_down = |player: &mut Player| {
        if player.on_ground() {
            let on_the_floor = player.dropped(GROUND_REACH);
            player.set("origin", on_the_floor);
        }
    };
    let pulled = |detail| {
        on_quake3_floors()
            .detailed(detail)
            .at(move |_: &mut Moved, player| pull_down(player))
    };
    let when_found = pulled("finding the ground puts them there")
        .at(move |_: &mut Timers, player| pull_down(player));
    vec![
        in_quake3(FLUSH),
        in_goldsrc(FLUSH),
        on_quake3_floors(),
        Form::new(GOLDSRC, ON_FLOORS)
            .sweeping(|world, sweep, _| flush_with_floors(world, sweep, GOLDSRC_GAP)),
        when_found,
        pulled("a tick that ends on the ground puts them there"),
        in_quake3(OTHER).measuring(GAP),
        in_goldsrc(OTHER).measuring(GAP),
        Form::new(QUAKE3, SKIN)
            .sweeping(|world, sweep, width| above_floors(world, sweep, width - QUAKE3_GAP))
            .measuring(SKIN_WIDTH),
        Form::new(GOLDSRC, SKIN)
            .sweeping(|world, sweep, width| above_floors(world, sweep, width - GOLDSRC_GAP))
            .measuring(SKIN_WIDTH),
    ]
}

pub fn velocity_not_clipped() -> Vec<Form> {
    const CAUSE: &str =
        "a collision moves the player but leaves the velocity; the original clips it";
    let kept = |rulesets| {
        Form::new(rulesets, CAUSE).at(|slide: &mut Slide, _| slide.keeps_velocity = true)
    };
    // A Quake 3 landing is also tried as a step, which clips by itself.
    let also_landing = || {
        kept(QUAKE3)
            .detailed("on landing too")
            .at(|_: &mut StepDown, player| player.skip())
    };
    let projected = also_landing()
        .detailed("the move has no overclip")
        .with("phys_overclip", 1.0);
    let at_walls = Form::new(EVERY_GAME, CAUSE)
        .detailed("only its level part")
        .at(|_: &mut Slide, player| {
            player.notes.velocity = player.velocity();
        })
        .at(|_: &mut Contact, player| player.notes.flag = true)
        .at(|_: &mut GroundProbe, player| {
            if std::mem::take(&mut player.notes.flag) {
                player.set_velocity(player.notes.velocity.with_z(player.velocity().z));
            }
        });
    vec![kept(EVERY_GAME), also_landing(), projected, at_walls]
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
    // A port that never clips its velocity does not do so then either.
    let form = || Form::new(QUAKE3, cause).acting_first();
    let clipped = form().at(|slide: &mut Slide, _| slide.keeps_velocity = false);
    let on_land = form().detailed("but not in a jump out of water");
    let on_land = on_land.at(|slide: &mut Slide, player| {
        slide.keeps_velocity &= player.get::<bool>("waterjump_flag")
    });
    vec![clipped, on_land]
}
