//! What a game needs of either engine's server between ticks, whatever its rules and mods.

use std::any::Any;

use glam::Vec3;

use crate::{Bounds, Error, Model, Start, Weapon};

/// The server at the bottom of a [`Simulation`](crate::Simulation). Players count from 0.
pub trait AnyServer {
    /// What both engines know of a player, if there is such a player.
    fn outline(&self, player: usize) -> Option<PlayerOutline>;

    /// Begins a new life for one player, as [`Start`] does for the first. Its `targets` and
    /// `clock_ms` are not read.
    ///
    /// # Errors
    /// If there is no such player, or the origin or velocity is not finite.
    fn restart_player(&mut self, player: usize, start: &Start) -> Result<(), Error>;

    /// A player's ammo for a weapon, if the player owns it. -1 never runs out.
    fn ammo(&self, _player: usize, _weapon: Weapon) -> Option<i32> {
        None
    }

    /// Makes a player own a weapon, with just this much ammo.
    ///
    /// # Errors
    /// If there is no such player, or the engine has no weapons.
    fn give_weapon(&mut self, _player: usize, _weapon: Weapon, _ammo: i32) -> Result<(), Error> {
        Err(Error::Unsupported("only Quake 3 has weapons".to_owned()))
    }

    /// Where the map's doors, buttons and other movers are.
    fn movers(&self) -> Vec<MoverPose>;

    /// All of its state that no rules own, for [`take_over`](Self::take_over).
    fn engine_state(&self) -> Box<dyn Any>;

    /// Goes on from where a server with other rules is. Both must have the same map, entities and
    /// number of players. What the rules remember stays as it is.
    ///
    /// If these rules spawn the map's entities in another way, only the players are taken. Then
    /// this server must have been started at the other's clock.
    ///
    /// # Errors
    /// If the other has another engine, or is plainly of another game.
    fn take_over(&mut self, other: &dyn AnyServer) -> Result<(), Error>;
}

/// A player of either engine, in map units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PlayerOutline {
    /// The position.
    pub origin: Vec3,
    /// In units a second.
    pub velocity: Vec3,
    /// The box, about the origin.
    pub shape: Bounds,
    /// How far the eyes are above the origin.
    pub eye_height: f32,
    /// Degrees below the horizon.
    pub pitch: f32,
    /// Degrees anticlockwise from +x.
    pub yaw: f32,
    /// The player stands on walkable ground.
    pub on_ground: bool,
    /// The ducked hull is in use.
    pub ducked: bool,
    /// At 0 or less the player is dead.
    pub health: i32,
    /// 0 dry, 1 feet, 2 waist, 3 eyes.
    pub water_level: i32,
    /// The weapon in hand.
    pub weapon: Weapon,
    /// The move value that a client sends for one held key.
    pub held_key: f32,
}

/// Where a brush entity that moves is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoverPose {
    /// Its geometry.
    pub model: Model,
    /// How far that is shifted.
    pub origin: Vec3,
    /// Its pitch, yaw and roll, in degrees.
    pub angles: Vec3,
}

pub(crate) fn no_player(player: usize) -> Error {
    Error::Value(format!("there is no player {player}"))
}

pub(crate) fn another_game() -> Error {
    Error::Value("a server can take over only from one of the same engine and level".to_owned())
}
