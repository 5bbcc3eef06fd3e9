//! `skg_game`: reading its players, events and the rest.

use std::ffi::c_char;

use super::arguments::{Name, Out, fill, given, name, text, weapon};
use super::error::{Failure, Outcome, guard};
use crate::{Game, Mover, Pose, Value};

#[repr(C)]
struct RawPlayer {
    pose: Pose,
    origin: [f32; 3],
    width: f32,
    height: f32,
    health: i32,
    on_ground: u8,
    ducked: u8,
    water_level: u8,
    weapon: u8,
}

#[repr(C)]
struct RawEvent {
    name: Name,
    label: Name,
    player: u32,
    weapon: u32,
    amount: f32,
    vector: [f32; 3],
}

#[repr(C)]
struct RawProjectile {
    name: Name,
    player: u32,
    position: [f32; 3],
}

#[derive(Default)]
#[repr(u32)]
enum ValueKind {
    #[default]
    Absent,
    Number,
    Vector,
    Name,
}

#[derive(Default)]
#[repr(C)]
struct RawValue {
    number: f64,
    vector: [f32; 3],
    kind: ValueKind,
    name: Name,
}

/// Writes one thing that is read from a game. `what` is the header's name for its place.
pub fn answer<T>(
    game: Option<&Game>,
    what: &str,
    place: Out<T>,
    read: impl FnOnce(&Game) -> Result<T, Failure>,
) -> Outcome {
    guard(|| {
        given(what, place)?.write(read(given("game", game)?)?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_player(game: Option<&Game>, player: u32, state: Out<RawPlayer>) -> Outcome {
    answer(game, "state", state, |game| {
        let player = game.player(player as usize)?;
        Ok(RawPlayer {
            pose: player.pose,
            origin: player.origin,
            width: player.width,
            height: player.height,
            health: player.health,
            on_ground: player.on_ground.into(),
            ducked: player.ducked.into(),
            water_level: player.water_level,
            weapon: player.weapon as u8,
        })
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_between(
    game: Option<&Game>,
    player: u32,
    share: f32,
    pose: Out<Pose>,
) -> Outcome {
    answer(game, "pose", pose, |game| {
        Ok(game.between(player as usize, share)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_events(
    game: Option<&Game>,
    events: *mut RawEvent,
    capacity: usize,
    count: Out<usize>,
) -> Outcome {
    guard(|| {
        let all = given("game", game)?.events().iter().map(|event| RawEvent {
            name: name(event.name()),
            label: name(event.label()),
            player: event.player as u32,
            weapon: event.weapon as u32,
            amount: event.amount,
            vector: event.vector,
        });
        // SAFETY: the header's contract.
        unsafe { fill(all, events, capacity, count) }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_projectiles(
    game: Option<&Game>,
    projectiles: *mut RawProjectile,
    capacity: usize,
    count: Out<usize>,
) -> Outcome {
    guard(|| {
        let all = given("game", game)?
            .projectiles()
            .into_iter()
            .map(|it| RawProjectile {
                name: name(it.name()),
                player: it.player as u32,
                position: it.position,
            });
        // SAFETY: the header's contract.
        unsafe { fill(all, projectiles, capacity, count) }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_movers(
    game: Option<&Game>,
    player: u32,
    movers: *mut Mover,
    capacity: usize,
    count: Out<usize>,
) -> Outcome {
    guard(|| {
        let all = given("game", game)?.movers(player as usize)?;
        // SAFETY: the header's contract.
        unsafe { fill(all.into_iter(), movers, capacity, count) }
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_platform(
    game: Option<&Game>,
    player: u32,
    platform: u32,
    position: Out<[f32; 3]>,
) -> Outcome {
    answer(game, "position", position, |game| {
        Ok(game.platform(player as usize, platform as usize)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_field(
    game: Option<&Game>,
    player: u32,
    field: *const c_char,
    value: Out<RawValue>,
) -> Outcome {
    answer(game, "value", value, |game| {
        let mut raw = RawValue::default();
        // SAFETY: the header's contract.
        match game.field(player as usize, unsafe { text("name", field) }?)? {
            Value::Absent => {}
            Value::Number(number) => (raw.kind, raw.number) = (ValueKind::Number, number),
            Value::Vector(vector) => (raw.kind, raw.vector) = (ValueKind::Vector, vector),
            Value::Name(text) => (raw.kind, raw.name) = (ValueKind::Name, name(text)),
        }
        Ok(raw)
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_ammo(
    game: Option<&Game>,
    player: u32,
    number: u32,
    ammo: Out<i32>,
) -> Outcome {
    answer(game, "ammo", ammo, |game| {
        Ok(game.ammo(player as usize, weapon(number)?)?.unwrap_or(0))
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_time_ms(game: Option<&Game>, time_ms: Out<u64>) -> Outcome {
    answer(game, "time_ms", time_ms, |game| Ok(game.time_ms()))
}
