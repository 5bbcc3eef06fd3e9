//! `skg_game`: beginning it, stepping it and changing it.

use std::ffi::c_char;

use arrayvec::ArrayVec;

use super::arguments::{Out, Vector, given, hand_over, list, text, weapon};
use super::error::{Code, Failure, Outcome, free, guard};
use crate::session::MAX_PLAYERS;
use crate::{Command, Game, Input, Level, Physics, Spawn};

const EVERY_PLAYER: u32 = u32::MAX;

#[repr(C)]
struct RawSpawn {
    feet: [f32; 3],
    velocity: [f32; 3],
    health: i32,
    god: u8,
    ducked: u8,
    weapon: u8,
}

impl RawSpawn {
    fn read(&self) -> Result<Spawn, Failure> {
        Ok(Spawn {
            feet: self.feet,
            velocity: self.velocity,
            health: Some(self.health).filter(|&it| it != 0),
            god: self.god != 0,
            ducked: self.ducked != 0,
            weapon: weapon(self.weapon)?,
        })
    }
}

#[repr(C)]
struct RawInput {
    stick: [f32; 2],
    yaw: f32,
    pitch: f32,
    /// Jump, duck, attack and use.
    buttons: [u8; 4],
    weapon: u8,
    absent: u8,
}

impl RawInput {
    fn read(&self) -> Result<Option<Input>, Failure> {
        let Self {
            stick, yaw, pitch, ..
        } = *self;
        let [jump, duck, attack, using] = self.buttons.map(|it| it != 0);
        let weapon = weapon(self.weapon)?;
        Ok((self.absent == 0).then_some(Input {
            stick,
            yaw,
            pitch,
            jump,
            duck,
            attack,
            using,
            weapon,
        }))
    }
}

#[repr(C)]
struct RawCommand {
    msec: i32,
    /// Forward, right and up.
    moves: [f32; 3],
    pitch: f32,
    yaw: f32,
    /// Jump, duck, attack and use.
    buttons: [u8; 4],
    weapon: u8,
}

impl RawCommand {
    fn read(&self) -> Result<Command, Failure> {
        let Self {
            msec,
            moves: [forward, right, up],
            pitch,
            yaw,
            ..
        } = *self;
        let [jump, duck, attack, using] = self.buttons.map(|it| it != 0);
        let select = weapon(self.weapon)?;
        Ok(Command {
            msec,
            forward,
            right,
            up,
            pitch,
            yaw,
            jump,
            duck,
            attack,
            using,
            select,
        })
    }
}

/// Converts an item for each player without allocating.
fn for_players<R, T>(
    raw: &[R],
    read: fn(&R) -> Result<T, Failure>,
) -> Result<ArrayVec<T, MAX_PLAYERS>, Failure> {
    if raw.len() > MAX_PLAYERS {
        let message = format!(
            "a game has at most {MAX_PLAYERS} players, and this list has {}",
            raw.len()
        );
        return Err(Failure::new(Code::Argument, &message));
    }
    raw.iter().map(read).collect()
}

fn with(game: Option<&mut Game>, change: impl FnOnce(&mut Game) -> Result<(), Failure>) -> Outcome {
    guard(|| change(given("game", game)?))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_new(
    physics: Option<&Physics>,
    level: Option<&Level>,
    spawns: *const RawSpawn,
    count: usize,
    game: Out<Option<Box<Game>>>,
) -> Outcome {
    let make = || {
        // SAFETY: the header's contract.
        let spawns = for_players(unsafe { list("spawns", spawns, count) }?, RawSpawn::read)?;
        Ok(Game::new(
            given("physics", physics)?,
            given("level", level)?,
            &spawns,
        )?)
    };
    guard(|| hand_over("game", game, make))
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_free(game: Option<Box<Game>>) {
    free(game);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_step(
    game: Option<&mut Game>,
    msec: u32,
    inputs: *const RawInput,
    count: usize,
) -> Outcome {
    with(game, |game| {
        // SAFETY: the header's contract.
        let inputs = for_players(unsafe { list("inputs", inputs, count) }?, RawInput::read)?;
        let too_long = |_| {
            Failure::new(
                Code::Argument,
                &format!("a tick cannot last {msec} ms: the most is 255"),
            )
        };
        Ok(game.step(u8::try_from(msec).map_err(too_long)?, &inputs)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_step_commands(
    game: Option<&mut Game>,
    commands: *const RawCommand,
    count: usize,
) -> Outcome {
    with(game, |game| {
        // SAFETY: the header's contract.
        let commands = unsafe { list("commands", commands, count) }?;
        Ok(game.step_commands(&for_players(commands, RawCommand::read)?)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_give(
    game: Option<&mut Game>,
    player: u32,
    words: *const c_char,
) -> Outcome {
    // SAFETY: the header's contract.
    with(game, |game| {
        Ok(game.give(player as usize, unsafe { text("text", words) }?)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_respawn(
    game: Option<&mut Game>,
    player: u32,
    spawn: Option<&RawSpawn>,
) -> Outcome {
    with(game, |game| {
        Ok(game.respawn(player as usize, &given("spawn", spawn)?.read()?)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_set_feet(game: Option<&mut Game>, player: u32, feet: Vector) -> Outcome {
    with(game, |game| {
        Ok(game.set_feet(player as usize, *given("feet", feet)?)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_set_velocity(
    game: Option<&mut Game>,
    player: u32,
    velocity: Vector,
) -> Outcome {
    with(game, |game| {
        Ok(game.set_velocity(player as usize, *given("velocity", velocity)?)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_set_field(
    game: Option<&mut Game>,
    player: u32,
    name: *const c_char,
    value: *const c_char,
) -> Outcome {
    with(game, |game| {
        // SAFETY: the header's contract.
        let (name, value) = unsafe { (text("name", name)?, text("value", value)?) };
        Ok(game.set_field(player as usize, name, value)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_give_weapon(
    game: Option<&mut Game>,
    player: u32,
    number: u32,
    ammo: i32,
) -> Outcome {
    with(game, |game| {
        Ok(game.give_weapon(player as usize, weapon(number)?, ammo)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_game_set_cvar(
    game: Option<&mut Game>,
    player: u32,
    name: *const c_char,
    value: *const c_char,
) -> Outcome {
    with(game, |game| {
        // SAFETY: the header's contract.
        let (name, value) = unsafe { (text("name", name)?, text("value", value)?) };
        Ok(game.set_cvar(
            (player != EVERY_PLAYER).then_some(player as usize),
            name,
            value,
        )?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_set_physics(game: Option<&mut Game>, physics: Option<&Physics>) -> Outcome {
    with(game, |game| {
        Ok(game.set_physics(given("physics", physics)?)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_move_platform(
    game: Option<&mut Game>,
    platform: u32,
    position: Vector,
) -> Outcome {
    with(game, |game| {
        Ok(game.move_platform(platform as usize, *given("position", position)?)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn skg_game_world_changed(game: Option<&mut Game>) -> Outcome {
    with(game, |game| Ok(game.world_changed()?))
}
