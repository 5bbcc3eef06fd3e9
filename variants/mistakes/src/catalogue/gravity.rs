//! Where in a tick gravity acts.

use strafekit_core::Vec3;
use strafekit_core::stage::{Contact, Gravity, GroundProbe, Moment};

use super::{GOLDSRC, QUAKE3};
use crate::Form;
use crate::player::Player;

const BEFORE: &str = "all of a tick's gravity acts before the move; the original splits it";
const AFTER: &str = "all of a tick's gravity acts after the move; the original splits it";

pub fn gravity_once() -> Vec<Form> {
    [placements(Form::new), placements(sparing_jumps)]
        .into_iter()
        .flatten()
        .collect()
}

/// Many controllers pull only a player who began the tick in the air.
fn sparing_jumps(rulesets: &'static [&'static str], cause: &'static str) -> Form {
    let form = Form::new(rulesets, cause).detailed("not in the tick of a jump");
    form.noting_jumps().at(|gravity: &mut Gravity, player| {
        if player.notes.jumps {
            gravity.pull = 0.0;
        }
    })
}

fn placements(new: fn(&'static [&'static str], &'static str) -> Form) -> [Form; 6] {
    // GoldSrc offers each half by itself, so one of them is doubled and the other dropped.
    let in_goldsrc = |cause, after: bool| {
        new(GOLDSRC, cause)
            .at(|probe: &mut GroundProbe, player| {
                player.notes.flag = probe.moment == Moment::AfterMove;
            })
            .at(move |gravity: &mut Gravity, player| {
                gravity.pull *= if player.notes.flag == after { 2.0 } else { 0.0 };
            })
    };
    // Only the hop cap sees the difference.
    let in_the_air = in_goldsrc(BEFORE, false).detailed("only in the air");
    let in_the_air = in_the_air.at(|gravity: &mut Gravity, player| {
        if player.on_ground() {
            gravity.pull = 0.0;
        }
    });
    let before = new(QUAKE3, BEFORE).at(|gravity: &mut Gravity, player| {
        fall(player, std::mem::take(&mut gravity.pull));
    });
    let after = || {
        new(QUAKE3, AFTER)
            .at(|gravity: &mut Gravity, player| {
                // On slick ground the original has no halves either.
                if !player.on_ground() {
                    player.notes.number = std::mem::take(&mut gravity.pull);
                }
            })
            .at(|_: &mut GroundProbe, player| {
                let owed = std::mem::take(&mut player.notes.number);
                fall(player, owed);
            })
    };
    let unless_landed = after().detailed("not after a landing");
    let unless_landed = unless_landed.at(|contact: &mut Contact, player| {
        if contact.normal == Vec3::Z {
            player.notes.number = 0.0;
        }
    });
    [
        in_goldsrc(BEFORE, false),
        in_the_air,
        in_goldsrc(AFTER, true),
        before,
        after(),
        unless_landed,
    ]
}

fn fall(player: &mut Player, pull: f32) {
    player.set_velocity(player.velocity() - Vec3::Z * (pull * player.dt()));
}
