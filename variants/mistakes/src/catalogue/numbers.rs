//! Mistakes with time and numbers.

use strafekit_core::Vec3;
use strafekit_core::quake3::Axes;
use strafekit_core::stage::{Accelerate, Medium, Snap, Timers, View};

use super::{EVERY_GAME, QUAKE3};

use crate::{Amount, Form};

pub fn render_step() -> Vec<Form> {
    let at_fps = |(fps, detail): (f32, _)| {
        let cause = "a tick lasts as long as a drawn frame; the original takes the command's time";
        Form::new(EVERY_GAME, cause)
            .detailed(detail)
            .measuring(Amount::time("a tick", 1000.0 / fps))
            .at(|timers: &mut Timers, player| timers.dt = player.amount / 1000.0)
    };
    let rates = [
        (60.0, "at 60 fps"),
        (120.0, "at 120 fps"),
        (144.0, "at 144 fps"),
    ];
    let cause = "a tick and its timers last as long as a drawn frame; the original takes the command's time";
    let with_timers = Form::new(EVERY_GAME, cause)
        .measuring(Amount::time("a tick", 1000.0 / 60.0))
        .at(|timers: &mut Timers, player| {
            // The rules have run Counter-Strike's stamina down already.
            let stamina = player.get::<f32>("stamina");
            if stamina > 0.0 {
                player.set(
                    "stamina",
                    (stamina + timers.msec as f32 - player.amount).max(0.0),
                );
            }
            (timers.dt, timers.msec) = (player.amount / 1000.0, player.amount.round() as i32);
        });
    rates.map(at_fps).into_iter().chain([with_timers]).collect()
}

pub fn no_velocity_snap() -> Vec<Form> {
    let cause = "velocity keeps its fraction; the original rounds";
    vec![Form::new(QUAKE3, cause).at(|_: &mut Snap, player| player.skip())]
}

fn snapping(cause: &'static str, snap: fn(f32) -> f32) -> Form {
    Form::new(QUAKE3, cause).at(move |values: &mut Snap, player| {
        values.rounded = player.velocity().map(snap);
    })
}

pub fn snap_truncates() -> Vec<Form> {
    let cause = "velocity is cut toward zero; the original rounds";
    vec![snapping(cause, f32::trunc)]
}

pub fn snap_floors() -> Vec<Form> {
    let cause = "velocity is rounded down; the original rounds to the nearest whole number";
    vec![snapping(cause, f32::floor)]
}

pub fn snap_ties_away() -> Vec<Form> {
    let cause = "halves of velocity round away from zero; the original rounds them to even";
    let up = "halves of velocity round upward; the original rounds them to even";
    vec![
        snapping(cause, f32::round),
        snapping(up, |speed| (speed + 0.5).floor()),
    ]
}

#[expect(clippy::disallowed_methods, reason = "fusing is the mistake")]
pub fn wrong_precision() -> Vec<Form> {
    let cause = "the view's directions are worked out in doubles; the original has floats";
    let doubles = Form::new(EVERY_GAME, cause).at(|view: &mut View, player| {
        // Each game has some of the names, and the others read as 0.
        let sin_cos = |names: &[&str]| {
            let degrees: f32 = names.iter().map(|name| player.get::<f32>(name)).sum();
            f64::from(degrees).to_radians().sin_cos()
        };
        let (sp, cp) = sin_cos(&["view_pitch", "pitch", "punch_pitch"]);
        let (sy, cy) = sin_cos(&["view_yaw", "yaw"]);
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
    vec![doubles, fused]
}

pub fn raw_angles() -> Vec<Form> {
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
    vec![raw]
}
