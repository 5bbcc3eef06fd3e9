//! Mistakes with time and numbers.

use strafekit_core::Vec3;
use strafekit_core::quake3::Axes;
use strafekit_core::stage::{Accelerate, Gravity, GroundProbe, Medium, Moment, Snap, Timers, View};

use super::{EVERY_GAME, GOLDSRC, Mistake, QUAKE3};
use crate::Form;
use crate::player::Player;

pub fn all() -> Vec<Mistake> {
    vec![
        render_step(),
        gravity_once(),
        no_velocity_snap(),
        snap_truncates(),
        snap_ties_away(),
        wrong_precision(),
        raw_angles(),
    ]
}

fn render_step() -> Mistake {
    let at_fps = |fps: f32| {
        let cause = "a tick lasts as long as a drawn frame; the original takes the command's time";
        Form::new(EVERY_GAME, cause).at(move |timers: &mut Timers, _| timers.dt = 1.0 / fps)
    };
    Mistake {
        name: "render-step",
        symptom: "A replay ends somewhere else on another machine, and tricks come and go.",
        rule: "A tick lasts the whole number of milliseconds that its command gives.",
        claims: &["gs.fps.frametime", "q3.frame.rate"],
        forms: [60.0, 120.0, 144.0].map(at_fps).into(),
    }
}

fn gravity_once() -> Mistake {
    const BEFORE: &str = "all of a tick's gravity acts before the move; the original splits it";
    const AFTER: &str = "all of a tick's gravity acts after the move; the original splits it";
    // GoldSrc offers each half by itself, so one of them is doubled and the other dropped.
    let in_goldsrc = |cause, after: bool| {
        Form::new(GOLDSRC, cause)
            .at(|probe: &mut GroundProbe, player| {
                player.notes.flag = probe.moment == Moment::AfterMove;
            })
            .at(move |gravity: &mut Gravity, player| {
                gravity.pull *= if player.notes.flag == after { 2.0 } else { 0.0 };
            })
    };
    let before = Form::new(QUAKE3, BEFORE).at(|gravity: &mut Gravity, player| {
        fall(player, std::mem::take(&mut gravity.pull));
    });
    let after = Form::new(QUAKE3, AFTER)
        .at(|gravity: &mut Gravity, player| {
            // On slick ground the original has no halves either.
            if !player.on_ground() {
                player.notes.number = std::mem::take(&mut gravity.pull);
            }
        })
        .at(|_: &mut GroundProbe, player| {
            let owed = std::mem::take(&mut player.notes.number);
            fall(player, owed);
        });
    Mistake {
        name: "gravity-once",
        symptom: "A Counter-Strike jump misses its 45 units by about 1.3, and jumpbug \
                  heights move.",
        rule: "Half of a tick's gravity acts before the move, and half after it.",
        claims: &["gs.fall.per-tick", "gs.height.jump"],
        forms: vec![
            in_goldsrc(BEFORE, false),
            in_goldsrc(AFTER, true),
            before,
            after,
        ],
    }
}

fn fall(player: &mut Player, pull: f32) {
    player.set_velocity(player.velocity() - Vec3::Z * (pull * player.dt()));
}

const SNAP_RULE: &str =
    "After each tick the velocity is rounded to whole numbers, with halves going to the even one.";

fn no_velocity_snap() -> Mistake {
    let cause = "velocity keeps its fraction; the original rounds";
    Mistake {
        name: "no-velocity-snap",
        symptom: "Jumps are about 3 units too low at 125 fps, and no frame rate is better \
                  than another.",
        rule: SNAP_RULE,
        claims: &[],
        forms: vec![Form::new(QUAKE3, cause).at(|_: &mut Snap, player| player.skip())],
    }
}

fn snapping(cause: &'static str, snap: fn(f32) -> f32) -> Form {
    Form::new(QUAKE3, cause).at(move |values: &mut Snap, player| {
        values.rounded = player.velocity().map(snap);
    })
}

fn snap_truncates() -> Mistake {
    let cause = "velocity is cut toward zero; the original rounds";
    Mistake {
        name: "snap-truncates",
        symptom: "Jumps are nearly 7 units too low at 125 fps.",
        rule: SNAP_RULE,
        claims: &[],
        forms: vec![snapping(cause, f32::trunc)],
    }
}

fn snap_ties_away() -> Mistake {
    let cause = "halves of velocity round away from zero; the original rounds them to even";
    Mistake {
        name: "snap-ties-away",
        symptom: "Nothing that can be felt: now and then a speed is off by 1, as 2.5 turns into 3.",
        rule: SNAP_RULE,
        claims: &[],
        forms: vec![snapping(cause, f32::round)],
    }
}

#[expect(clippy::disallowed_methods, reason = "fusing is the mistake")]
fn wrong_precision() -> Mistake {
    let cause = "the view's directions are worked out in doubles; the original has floats";
    let doubles = Form::new(EVERY_GAME, cause).at(|view: &mut View, player| {
        // Each game has one of the two names, and the other reads as 0.
        let sin_cos = |names: [&str; 2]| {
            let degrees: f32 = names.map(|name| player.get::<f32>(name)).iter().sum();
            f64::from(degrees).to_radians().sin_cos()
        };
        let (sp, cp) = sin_cos(["view_pitch", "pitch"]);
        let (sy, cy) = sin_cos(["view_yaw", "yaw"]);
        view.forward = Vec3::from([cp * cy, cp * sy, -sp].map(|part| part as f32));
        view.right = Vec3::new(sy as f32, -cy as f32, 0.0);
    });
    let cause = "a product and a sum are rounded as one; the original rounds each";
    let fused = Form::new(EVERY_GAME, cause).at(|wish: &mut Accelerate, player| {
        if wish.medium == Medium::Air {
            let velocity = player.velocity();
            let room = wish.wish_speed.min(wish.cap) - velocity.dot(wish.direction);
            let gain = (wish.rate * wish.wish_speed * player.dt()).min(room.max(0.0));
            player.set_velocity(wish.direction.mul_add(Vec3::splat(gain), velocity));
            player.skip();
        }
    });
    Mistake {
        name: "wrong-precision",
        symptom: "Runs part in the last digit, and widely once that tips a test. Wallbugs \
                  move or go.",
        rule: "Each operation is rounded to a 32-bit float, in the original's order. \
               A sine is taken of a float, in doubles, and rounded once.",
        claims: &["gs.wallbug.rounding"],
        forms: vec![doubles, fused],
    }
}

fn raw_angles() -> Mistake {
    const STEP: f64 = 360.0 / 65536.0;
    let cause = "view angles are used as given; the original keeps 16 bits of them";
    let raw = Form::new(QUAKE3, cause).at(|view: &mut View, player| {
        let command = player.command();
        let mut restore = |field, asked: f32| {
            let kept = (f64::from(asked) / STEP).round() * STEP;
            let angle = player.get::<f32>(field) + (asked - kept as f32);
            player.set(field, angle);
            angle
        };
        let pitch = restore("view_pitch", command.pitch);
        let Axes { forward, right, .. } = Axes::new(pitch, restore("view_yaw", command.yaw), 0.0);
        (view.forward, view.right) = (forward, right);
    });
    Mistake {
        name: "raw-angles",
        symptom: "Over a long strafe a speed is sometimes off by 1.",
        rule: "A view angle is a whole number of 65536ths of a turn.",
        claims: &[],
        forms: vec![raw],
    }
}
