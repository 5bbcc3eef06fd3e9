//! Mistakes in finding the ground, standing on it and landing.

use std::f32::consts::FRAC_1_SQRT_2;

use strafekit_core::quake3::clip;
use strafekit_core::stage::{
    Contact, Duck, FollowGround, GroundProbe, HullChange, JumpInput, Landing, Moment, Moved,
};

use super::{EVERY_GAME, GOLDSRC, Mistake, QUAKE3};
use crate::Form;

pub fn all() -> Vec<Mistake> {
    vec![
        ground_by_contact(),
        slope_limit_45(),
        landing_clears_fall(),
        slope_slows_walk(),
        duck_from_the_feet(),
        jump_before_unduck(),
        damage_on_touch(),
    ]
}

fn ground_by_contact() -> Mistake {
    let cause = "a fall ends only on touching the floor; the original probes for it";
    let by_contact = Form::new(EVERY_GAME, cause)
        .at(|_: &mut Contact, player| player.notes.flag = true)
        .at(|_: &mut GroundProbe, player| {
            // A player who was put down at rest has had nothing to hit.
            let is_placed = player.velocity().z == 0.0;
            let is_supported = player.on_ground() || player.get("on_steep");
            player.skip_if(!(player.notes.flag || is_supported || is_placed));
        })
        .at(|_: &mut Moved, player| player.notes.flag = false);
    Mistake {
        name: "ground-by-contact",
        symptom: "Some landings are a tick late. In Counter-Strike, no fall onto a slope \
                  stops dead.",
        rule: "The ground is what a probe finds below the feet: within 0.25 units in Quake 3, \
               and within 2 in GoldSrc, which then moves the player down onto it.",
        claims: &["gs.ground.probe", "gs.ground.snap"],
        forms: vec![by_contact],
    }
}

fn slope_limit_45() -> Mistake {
    let cause = "slopes can be stood on up to 45 degrees; the original allows 45.57";
    Mistake {
        name: "slope-limit-45",
        symptom: "The player slides off slopes that are just steeper than 45 degrees.",
        rule: "A surface can be stood on if the z of its normal is at least 0.7.",
        claims: &["gs.ground.threshold"],
        forms: vec![
            Form::new(QUAKE3, cause).with("phys_walkable_normal", FRAC_1_SQRT_2),
            Form::new(GOLDSRC, cause).with("phys_walkable", FRAC_1_SQRT_2),
        ],
    }
}

fn landing_clears_fall() -> Mistake {
    let cause = "finding the ground ends the fall; the original leaves the velocity alone";
    let cleared = Form::new(QUAKE3, cause).at(|_: &mut Landing, player| {
        player.set_velocity(player.velocity().with_z(0.0));
    });
    Mistake {
        name: "landing-clears-fall",
        symptom: "No height gives an overbounce.",
        rule: "The ground probe changes no velocity. What is left of a fall goes into the \
               next walk.",
        claims: &[],
        forms: vec![cleared],
    }
}

fn slope_slows_walk() -> Mistake {
    let cause = "a walk loses the speed that points into the ground; the original gives it back";
    let clipped = Form::new(QUAKE3, cause).at(|follow: &mut FollowGround, player| {
        follow.turned = clip(
            player.velocity(),
            follow.normal,
            player.cvar("phys_overclip"),
        );
    });
    Mistake {
        name: "slope-slows-walk",
        symptom: "Ramps slow a runner, and an overbounce never turns into level speed.",
        rule: "A walker's velocity is clipped to the ground, and then stretched to its old length.",
        claims: &[],
        forms: vec![clipped],
    }
}

fn duck_from_the_feet() -> Mistake {
    /// How far the origin moves between the two hulls if the feet stay put, in units.
    const DROP: f32 = 18.0;
    let cause = "a duck in the air lowers the head; the original also draws up the feet";
    let in_the_air = Form::new(GOLDSRC, cause).at(|change: &mut HullChange, player| {
        if !player.on_ground() && change.ducks != player.ducked() {
            change.lift = if change.ducks { -DROP } else { DROP };
        }
    });
    let cause = "letting go of an unfinished duck does nothing; the original lifts the player 18";
    let no_lift = Form::new(GOLDSRC, cause).at(|change: &mut HullChange, player| {
        if !change.ducks && !player.ducked() {
            change.lift = 0.0;
        }
    });
    Mistake {
        name: "duck-from-the-feet",
        symptom: "Ducking does not help a jump onto a box, or there is no double duck.",
        rule: "In the air the hull changes about its centre. On the ground, standing up raises the \
               origin by 18 even if the duck had not lowered it yet.",
        claims: &["gs.height.ducked-jump", "gs.height.double-duck"],
        forms: vec![in_the_air, no_lift],
    }
}

fn jump_before_unduck() -> Mistake {
    let cause = "the jump is decided before standing up; the original stands up first";
    let jump_first = Form::new(GOLDSRC, cause)
        .at(|_: &mut Duck, player| player.notes.flag = player.on_ground())
        .at(|input: &mut JumpInput, player| input.jumps = input.fresh && player.notes.flag);
    let cause = "standing up does not look for the ground; the original looks again";
    let no_look = Form::new(GOLDSRC, cause).at(|probe: &mut GroundProbe, player| {
        player.skip_if(probe.moment == Moment::StandUp);
    });
    Mistake {
        name: "jump-before-unduck",
        symptom: "Jumpbugs never work, and perhaps duckbugs do not either.",
        rule: "A tick handles duck before jump, and standing up looks for the ground at once.",
        claims: &["gs.jumpbug.order", "gs.ground.after-unduck"],
        forms: vec![jump_first, no_look],
    }
}

fn damage_on_touch() -> Mistake {
    /// The health that each unit a second too many costs, before the cvar's scale.
    const DAMAGE_PER_SPEED: f32 = 100.0 / 600.0;
    let cause = "a fall hurts on touching a floor; the original waits for the end of the tick";
    let on_touch = Form::new(GOLDSRC, cause)
        .at(|contact: &mut Contact, player| {
            player.notes.flag |= contact.normal.z >= player.cvar("phys_walkable");
        })
        .at(|_: &mut Moved, player| {
            // A player who is still on the ground is about to be hurt by the rules.
            if std::mem::take(&mut player.notes.flag) && !player.on_ground() {
                let excess = player.get::<f32>("fall_speed") - player.cvar("phys_safe_fall_speed");
                let damage = excess * DAMAGE_PER_SPEED * player.cvar("phys_fall_damage_scale");
                if damage > 0.0 && !player.get::<bool>("god") {
                    player.set("health", player.get::<i32>("health") - damage as i32);
                }
            }
        });
    Mistake {
        name: "damage-on-touch",
        symptom: "An edgebug or a slidebug costs health.",
        rule: "Only a tick that ends on the ground deals fall damage.",
        claims: &["gs.damage.end-of-tick", "gs.edgebug.works"],
        forms: vec![on_touch],
    }
}
