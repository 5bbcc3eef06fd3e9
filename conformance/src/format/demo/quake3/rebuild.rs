//! From snapshots to frames. Of two snapshots a tick apart, the later has that tick's keys and view.

use strafekit_core::Command;
use strafekit_core::quake3::WeaponState;

use super::snapshot::Snapshot;
use super::{LONGEST_STEP_MS, Norm, hasted};
use crate::format::Given;
use crate::format::demo::Frame;

/// A demo says only that a key is down, and not for how much of the tick.
const FULL_KEY: f32 = 127.0;

/// The bits of DeFRaG's keys.
mod key {
    pub const FORWARD: i32 = 1;
    pub const BACK: i32 = 2;
    pub const LEFT: i32 = 8;
    pub const RIGHT: i32 = 16;
    pub const JUMP: i32 = 32;
    pub const CROUCH: i32 = 64;
    pub const ATTACK: i32 = 256;
}

pub(super) fn frames(snapshots: &[Snapshot], norm: &Norm) -> Vec<Frame> {
    let mut frames: Vec<Frame> = Vec::with_capacity(snapshots.len());
    for (index, now) in snapshots.iter().enumerate() {
        let before = &snapshots[index.saturating_sub(1)];
        let next = snapshots.get(index + 1).unwrap_or(now);
        let mut frame = now.frame;
        press_keys(&mut frame.command, before, now);
        let step = now.ms_since(before);
        let is_whole = (1..=LONGEST_STEP_MS).contains(&step) && step % norm.tick_ms == 0;
        frame.command.msec = if is_whole { step } else { norm.tick_ms };
        frame.jumped = now.has_jumped_since(before);
        frame.is_out_of_play |= now.number != before.number;
        // The run speed that a snapshot shows is the one that its tick began with.
        frame.quake3.haste = is_hasted(next, norm);

        let powerups = |frame: &Frame| (frame.quake3.haste, frame.quake3.quad);
        let keeps_powerups = frames.last().map(powerups) == Some(powerups(&frame));
        if step != norm.tick_ms {
            frame.given = Some(Given::NoInput);
        } else if !keeps_powerups || !is_ordinary(before, now, norm) {
            frame.given = Some(Given::Outside);
        }
        frames.push(frame);
    }
    choose_weapons(&mut frames);
    frames
}

fn press_keys(command: &mut Command, before: &Snapshot, now: &Snapshot) {
    let is_down = |key| now.keys & key != 0;
    let axis = |plus, minus| (f32::from(is_down(plus)) - f32::from(is_down(minus))) * FULL_KEY;
    command.forward = axis(key::FORWARD, key::BACK);
    command.right = axis(key::RIGHT, key::LEFT);
    command.up = axis(key::JUMP, key::CROUCH);
    // The case's ammo never runs out, so a click on empty must not fire.
    let is_loaded = |weapon| before.has_ammo(weapon);
    command.attack = is_down(key::ATTACK) && now.weapon.is_some_and(is_loaded);
}

/// While a weapon goes down, the one asked for is the next that comes up.
fn choose_weapons(frames: &mut [Frame]) {
    let mut coming = None;
    for frame in frames.iter_mut().rev() {
        let held = frame.quake3.weapon;
        if frame.quake3.weapon_state != WeaponState::Dropping {
            coming = Some(held);
        }
        frame.command.select = coming.unwrap_or(held);
    }
}

fn is_hasted(snapshot: &Snapshot, norm: &Norm) -> bool {
    snapshot.run_speed != norm.run_speed && snapshot.run_speed == hasted(norm.run_speed)
}

/// Whether a tick is one living player's, under the case's cvars, with no state that it lacks.
fn is_ordinary(before: &Snapshot, now: &Snapshot, norm: &Norm) -> bool {
    let is_free = |it: &Snapshot| !it.frame.is_out_of_play && !it.is_grappling;
    is_free(before)
        && is_free(now)
        && now.number == before.number
        && *now.physics == norm.physics
        && now.gravity == norm.gravity
        && (now.run_speed == norm.run_speed || is_hasted(now, norm))
}
