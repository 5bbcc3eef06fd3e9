//! From snapshots to frames. Of two snapshots a tick apart, the later has that tick's keys and view.

use crate::format::demo::frame::Quake3State;
use strafekit_core::quake3::WeaponState;
use strafekit_core::{Command, Weapon};

use super::delta::{Field, List, Player};
use super::stream::{NO_ENTITY, Snapshot};
use super::{LONGEST_STEP_MS, Norm, step_ms};
use crate::format::Given;
use crate::format::demo::Frame;

/// A demo says only that a key is down, and not for how much of the tick.
const FULL_KEY: f32 = 127.0;
const HASTE_FACTOR: f64 = 1.3;
const JUMP_EVENT: i32 = 14;

/// The movement flags.
mod flag {
    pub const DUCKED: i32 = 1;
    pub const JUMP_HELD: i32 = 2;
    pub const LANDING: i32 = 32;
    pub const KNOCKBACK: i32 = 64;
    pub const WATER_JUMP: i32 = 256;
    pub const GRAPPLE_PULL: i32 = 2048;
}

/// DeFRaG's statistics.
mod statistic {
    pub const JUMP_TIMER: usize = 10;
    pub const DOUBLE_JUMP: usize = 11;
    pub const KEYS: usize = 13;
}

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
        let before = &snapshots[index.saturating_sub(1)].player;
        let next = &snapshots.get(index + 1).unwrap_or(now).player;
        let mut frame = state(&now.player);
        if norm.physics.is_defrag() {
            press_keys(&mut frame.command, before, &now.player);
        }
        let step = step_ms(before, &now.player);
        let is_whole = (1..=LONGEST_STEP_MS).contains(&step) && step % norm.tick_ms == 0;
        frame.command.msec = if is_whole { step } else { norm.tick_ms };
        frame.jumped = has_jumped(before, &now.player);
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

/// A frame as far as one snapshot tells it.
pub(super) fn state(player: &Player) -> Frame {
    const QUAD: usize = 1;
    let has = |flag| player.int(Field::Flags) & flag != 0;
    let statistic = |place| player.entry(List::Statistics, place);
    let phase = WeaponState::ALL.get(player.int(Field::WeaponPhase) as usize);
    Frame {
        command: Command {
            pitch: player.float(Field::Pitch),
            yaw: player.float(Field::Yaw),
            ..Command::default()
        },
        origin: player.vector([Field::X, Field::Y, Field::Z]),
        velocity: player.vector([Field::Vx, Field::Vy, Field::Vz]),
        on_ground: player.int(Field::Ground) != NO_ENTITY,
        ducked: has(flag::DUCKED),
        quake3: Quake3State {
            timer_ms: player.int(Field::Timer),
            knockback: has(flag::KNOCKBACK),
            landing: has(flag::LANDING),
            water_jump: has(flag::WATER_JUMP),
            jump_held: has(flag::JUMP_HELD),
            jump_timer_ms: statistic(statistic::JUMP_TIMER),
            double_jump: statistic(statistic::DOUBLE_JUMP) != 0,
            weapon: weapon(player).unwrap_or(Weapon::Gauntlet),
            weapon_state: phase.copied().unwrap_or_default(),
            weapon_ms: player.int(Field::WeaponWait),
            haste: false,
            quad: player.entry(List::Powerups, QUAD) != 0,
        },
        ..Frame::default()
    }
}

fn weapon(player: &Player) -> Option<Weapon> {
    let weapon = Weapon::ALL.get(player.int(Field::Weapon) as usize);
    weapon.copied().filter(|&weapon| weapon != Weapon::None)
}

fn press_keys(command: &mut Command, before: &Player, now: &Player) {
    let keys = now.entry(List::Statistics, statistic::KEYS);
    let is_down = |key| keys & key != 0;
    let axis = |plus, minus| (f32::from(is_down(plus)) - f32::from(is_down(minus))) * FULL_KEY;
    command.forward = axis(key::FORWARD, key::BACK);
    command.right = axis(key::RIGHT, key::LEFT);
    command.up = axis(key::JUMP, key::CROUCH);
    // The case's ammo never runs out, so a click on empty must not fire.
    let is_loaded = |weapon| before.entry(List::Ammo, weapon as usize) != 0;
    command.attack = is_down(key::ATTACK) && weapon(now).is_some_and(is_loaded);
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

/// A snapshot holds the last two events, and how many there have been.
fn has_jumped(before: &Player, now: &Player) -> bool {
    let count = now.int(Field::EventCount);
    let fresh = (count - before.int(Field::EventCount)).clamp(0, 2);
    let slot = |number: i32| [Field::EvenEvent, Field::OddEvent][(number & 1) as usize];
    (count - fresh..count).any(|number| now.int(slot(number)) == JUMP_EVENT)
}

fn is_hasted(player: &Player, norm: &Norm) -> bool {
    let speed = player.int(Field::RunSpeed);
    speed != norm.run_speed && speed == (f64::from(norm.run_speed) * HASTE_FACTOR) as i32
}

/// Whether a tick is one living player's, under the case's cvars, with no state that it lacks.
fn is_ordinary(before: &Player, now: &Snapshot, norm: &Norm) -> bool {
    let is_free = |player: &Player| {
        player.int(Field::MovementType) == 0 && player.int(Field::Flags) & flag::GRAPPLE_PULL == 0
    };
    let player = &now.player;
    is_free(before)
        && is_free(player)
        && player.int(Field::Number) == before.int(Field::Number)
        && now.physics == norm.physics
        && player.int(Field::Gravity) == norm.gravity
        && (player.int(Field::RunSpeed) == norm.run_speed || is_hasted(player, norm))
}
