//! Mistakes in finding the ground, standing on it and landing.

use std::f32::consts::FRAC_1_SQRT_2;

use strafekit_core::Vec3;
use strafekit_core::quake3::clip;
use strafekit_core::stage::{
    Contact, Duck, FollowGround, Friction, GroundProbe, HullChange, JumpInput, Landing, Moment,
    Moved,
};

use super::{COUNTER_STRIKE, EVERY_GAME, GOLDSRC, HALF_LIFE, QUAKE3};
use crate::Form;
use crate::player::Player;

pub fn ground_by_contact() -> Vec<Form> {
    const CAUSE: &str = "a fall ends only on touching the floor; the original probes for it";
    /// These reach just past the gap under a GoldSrc player at rest, in units.
    const SHORT_REACHES: [f32; 2] = [0.046_875, 0.0625];
    let has_support =
        |player: &Player| player.notes.flag || player.on_ground() || player.get("on_steep");
    let noting_contact = |rulesets| {
        Form::new(rulesets, CAUSE)
            .at(|_: &mut Contact, player| player.notes.flag = true)
            .at(|_: &mut Moved, player| player.notes.flag = false)
    };
    let by_contact = noting_contact(EVERY_GAME).at(move |_: &mut GroundProbe, player| {
        // A player who was put down at rest has had nothing to hit.
        let is_placed = player.velocity().z == 0.0;
        player.skip_if(!(has_support(player) || is_placed));
    });
    let short_in_the_air =
        noting_contact(GOLDSRC).detailed("in the air, its probe only just reaches");
    let short_in_the_air = short_in_the_air.at(move |probe: &mut GroundProbe, player| {
        if !has_support(player) {
            probe.reach = SHORT_REACHES[0];
        }
    });
    let short = Form::new(GOLDSRC, CAUSE).detailed("its probe only just reaches");
    vec![
        by_contact,
        short_in_the_air,
        short.with("phys_ground_reach", SHORT_REACHES[1]),
    ]
}

pub fn slope_limit_45() -> Vec<Form> {
    let cause = "slopes can be stood on up to 45 degrees; the original allows 45.57";
    vec![
        Form::new(QUAKE3, cause).with("phys_walkable_normal", FRAC_1_SQRT_2),
        Form::new(GOLDSRC, cause).with("phys_walkable", FRAC_1_SQRT_2),
    ]
}

pub fn landing_clears_fall() -> Vec<Form> {
    const FOUND: &str = "finding the ground ends the fall; the original leaves the velocity alone";
    const WALKED: &str =
        "a walk drops what is left of a fall; the original turns it along the ground";
    let once = Form::new(QUAKE3, FOUND).detailed("on landing");
    let once = once.at(|_: &mut Landing, player| player.set_vertical_speed(0.0));
    let always = |left: fn(f32) -> f32| {
        Form::new(QUAKE3, FOUND)
            .at(move |_: &mut Landing, player| on_level_floor(player, left))
            .at(move |_: &mut Friction, player| on_level_floor(player, left))
            .at(move |_: &mut Moved, player| on_level_floor(player, left))
    };
    let by_the_walk = |left: fn(f32) -> f32| {
        Form::new(QUAKE3, WALKED).at(move |_: &mut Friction, player| on_level_floor(player, left))
    };
    let nothing = |_| 0.0;
    let rebound = |upward: f32| upward.max(0.0);
    vec![
        once,
        always(nothing),
        always(rebound).detailed("a rebound stays"),
        by_the_walk(nothing),
        by_the_walk(rebound).detailed("a rebound stays"),
    ]
}

/// Changes the vertical speed of a player on a level floor.
fn on_level_floor(player: &mut Player, change: fn(f32) -> f32) {
    if player.on_ground() && player.get::<Vec3>("ground_normal") == Vec3::Z {
        player.set_vertical_speed(change(player.velocity().z));
    }
}

pub fn slope_slows_walk() -> Vec<Form> {
    let cause = "a walk loses the speed that points into the ground; the original gives it back";
    let clipped = Form::new(QUAKE3, cause).at(|follow: &mut FollowGround, player| {
        let overclip = player.cvar("phys_overclip");
        follow.turned = clip(player.velocity(), follow.normal, overclip);
    });
    vec![clipped]
}

pub fn duck_from_the_feet() -> Vec<Form> {
    /// How far the origin moves between the two hulls if the feet stay put, in units.
    const DROP: f32 = 18.0;
    let cause = "a duck in the air lowers the head; the original also draws up the feet";
    let in_the_air = |ducking: f32, standing_up: f32| {
        Form::new(GOLDSRC, cause).at(move |change: &mut HullChange, player| {
            if !player.on_ground() && change.ducks != player.ducked() {
                change.lift = if change.ducks { ducking } else { standing_up };
            }
        })
    };
    let cause = "letting go of an unfinished duck does nothing; the original lifts the player 18";
    let no_lift = Form::new(GOLDSRC, cause).at(|change: &mut HullChange, player| {
        if !change.ducks && !player.ducked() {
            change.lift = 0.0;
        }
    });
    vec![
        in_the_air(-DROP, DROP),
        no_lift,
        in_the_air(-DROP, 0.0).detailed("standing up does not undo it"),
    ]
}

pub fn jump_before_unduck() -> Vec<Form> {
    let cause = "the jump is decided before standing up; the original stands up first";
    let jump_first = Form::new(GOLDSRC, cause)
        .at(|_: &mut Duck, player| player.notes.flag = player.on_ground())
        .at(|input: &mut JumpInput, player| {
            // In a double duck, the jump is made before the lift.
            input.jumps = player.notes.flag && (input.fresh || input.jumps);
        });
    let cause = "standing up does not look for the ground; the original looks again";
    let no_look = Form::new(GOLDSRC, cause).at(|probe: &mut GroundProbe, player| {
        player.skip_if(probe.moment == Moment::StandUp);
    });
    vec![jump_first, no_look]
}

pub fn damage_on_touch() -> Vec<Form> {
    vec![
        hurts_on_touch(COUNTER_STRIKE, 600.0),
        hurts_on_touch(HALF_LIFE, 444.0),
    ]
}

/// A fall that is `fatal_excess` beyond the safe speed costs 100 health, before the cvar's scale.
fn hurts_on_touch(rulesets: &'static [&'static str], fatal_excess: f32) -> Form {
    let cause = "a fall hurts on touching a floor; the original waits for the end of the tick";
    Form::new(rulesets, cause)
        .at(|contact: &mut Contact, player| {
            player.notes.flag |= contact.normal.z >= player.cvar("phys_walkable");
        })
        .at(move |_: &mut Moved, player| {
            // A player who is still on the ground is about to be hurt by the rules.
            if std::mem::take(&mut player.notes.flag) && !player.on_ground() {
                let excess = player.get::<f32>("fall_speed") - player.cvar("phys_safe_fall_speed");
                let per_speed = 100.0 / fatal_excess;
                let damage = excess * per_speed * player.cvar("phys_fall_damage_scale");
                if damage > 0.0 && !player.get::<bool>("god") {
                    player.set("health", player.get::<i32>("health") - damage as i32);
                }
            }
        })
}
