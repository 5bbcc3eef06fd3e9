//! A game in progress.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use strafekit_core::{CvarChange, Label, NoHooks, Simulation, World};

use crate::input::Client;
use crate::physics::position;
use crate::session::Session;
use crate::{
    Command, Error, Event, Input, Level, Physics, Player, Pose, Result, Spawn, Value, Weapon,
};

/// Makes something that is only `Send` also `Sync`. Whoever has it mutably takes no lock.
pub(crate) struct Guarded<T>(Mutex<T>);

impl<T> Guarded<T> {
    pub fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn read(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get_mut(&mut self) -> &mut T {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Some players in a level. They are numbered from 0, and their count is fixed.
///
/// Under Quake 3 they share the level, and block and shoot each other. Under GoldSrc they pass
/// through each other, and each has the map's doors to itself.
pub struct Game {
    pub(crate) physics: Physics,
    pub(crate) level: Level,
    pub(crate) session: Guarded<Session>,
    pub(crate) world: Guarded<Box<dyn World + Send>>,
    pub(crate) events: Vec<Event>,
    /// Shared with its own snapshots, which tells them from those of other games.
    pub(crate) lineage: Arc<()>,
    /// Kept so that a step allocates nothing.
    commands: Vec<Command>,
}

/// A projectile of Quake 3's or of a mod's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Projectile {
    /// Where it is.
    pub position: [f32; 3],
    /// Whose it is.
    pub player: usize,
    kind: Label,
}

impl Projectile {
    /// The name of its weapon, such as `rocket`, or the name that a mod gave it.
    #[must_use]
    pub fn name(&self) -> &str {
        self.kind.as_str()
    }
}

/// A door, button, lift or train of a compiled map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Mover {
    /// The number of its model in the map.
    pub model: u32,
    /// How far that model is shifted.
    pub origin: [f32; 3],
    /// Its pitch, yaw and roll, in degrees as the map has them.
    pub angles: [f32; 3],
}

impl Game {
    /// Begins a game with a player for each spawn.
    ///
    /// # Errors
    /// If there are no players or more than 64, or the level does not fit the physics' engine.
    pub fn new(physics: &Physics, level: &Level, spawns: &[Spawn]) -> Result<Self> {
        let mut world = level.world(physics.engine())?;
        let starts = spawns
            .iter()
            .map(|it| it.start(physics.description(), level.space()));
        let session = Session::start(
            physics,
            level,
            &mut *world,
            &starts.collect::<Result<Vec<_>>>()?,
            0,
        )?;
        Ok(Self {
            physics: physics.clone(),
            level: level.clone(),
            session: Guarded::new(session),
            world: Guarded::new(world),
            events: Vec::new(),
            lineage: Arc::default(),
            commands: Vec::with_capacity(spawns.len()),
        })
    }

    /// Advances one tick of `msec` milliseconds, with an input for each player in order.
    ///
    /// A player whose input is `None`, or past the end of the list, holds no key and goes on looking
    /// the same way. It falls, slides and is pushed as usual.
    ///
    /// # Errors
    /// If `msec` is 0, there are too many inputs or one is not finite: then nothing has happened. If
    /// a script fails or a limit is passed: then the tick has gone on without what failed.
    pub fn step(&mut self, msec: u8, inputs: &[Option<Input>]) -> Result<()> {
        let session = self.session.get_mut();
        let players = session.views.len();
        if msec == 0 {
            return Err(Error::Value("a tick must last at least 1 ms".to_owned()));
        }
        if inputs.len() > players {
            return Err(miscounted("inputs", inputs.len(), players));
        }
        let shares_speed = self.physics.description().conventions.held_key.is_none();
        self.commands.clear();
        for (player, view) in session.views.iter().enumerate() {
            let [pitch, yaw] = view.angles;
            let mut command = Command {
                pitch,
                yaw,
                ..Command::default()
            };
            if let Some(Some(input)) = inputs.get(player) {
                let (engine, held_key) = (session.engine, session.outline(player)?.held_key);
                command = input.command(
                    Client {
                        engine,
                        held_key,
                        shares_speed,
                    },
                    view.turn,
                )?;
            }
            self.commands.push(Command {
                msec: msec.into(),
                ..command
            });
        }
        self.run_commands()
    }

    /// Advances one tick with the engine's own commands, as a recording or a demo has them.
    ///
    /// # Errors
    /// Unless there is one for each player, and otherwise as for [`step`](Self::step).
    pub fn step_commands(&mut self, commands: &[Command]) -> Result<()> {
        let players = self.session.get_mut().views.len();
        if commands.len() != players {
            return Err(miscounted("commands", commands.len(), players));
        }
        commands.clone_into(&mut self.commands);
        self.run_commands()
    }

    fn run_commands(&mut self) -> Result<()> {
        let (session, space) = (self.session.get_mut(), self.level.space());
        let outcome = session.tick(&mut **self.world.get_mut(), &self.commands, &mut NoHooks);
        self.events.clear();
        (self.events).extend(session.events().iter().map(|it| Event::of(it, space)));
        outcome
    }

    /// Has a player hold a mod's button, or give its command, in the next tick only. The text is as
    /// at a console: `dash`, or `loadloc 2`.
    ///
    /// # Errors
    /// If there is no such player, button or command, or an argument is wrong.
    pub fn give(&mut self, player: usize, text: &str) -> Result<()> {
        let (name, arguments) = text
            .trim()
            .split_once(char::is_whitespace)
            .unwrap_or((text.trim(), ""));
        let controls = &self.physics.description().controls;
        let found = position(
            "button or command",
            name,
            controls.iter().map(|it| &*it.name),
        )?;
        let (simulation, number) = self.session.get_mut().simulation_mut(player)?;
        simulation.give(number, &controls[found].parse(arguments)?)
    }

    /// How many players there are.
    #[must_use]
    pub fn player_count(&self) -> usize {
        self.session.read().views.len()
    }

    /// How long the game has run, in milliseconds.
    #[must_use]
    pub fn time_ms(&self) -> u64 {
        self.session.read().time_ms
    }

    /// A player, as the last tick left it.
    ///
    /// # Errors
    /// If there is no such player.
    pub fn player(&self, player: usize) -> Result<Player> {
        let outline = self.session.read().outline(player)?;
        Ok(Player::of(
            &outline,
            self.physics.engine(),
            self.level.space(),
        ))
    }

    /// A player between the last two ticks, for a frame that falls between them: 0 is before the
    /// last tick, and 1 after it. A player who was teleported is at the far end all along.
    ///
    /// # Errors
    /// If there is no such player, or the share is not from 0 to 1.
    pub fn between(&self, player: usize, share: f32) -> Result<Pose> {
        if !(0.0..=1.0).contains(&share) {
            return Err(Error::Value(format!(
                "the share of a tick must be from 0 to 1, and is {share}"
            )));
        }
        let session = self.session.read();
        let after = session.pose(player)?;
        Ok((session.views[player].before.toward(after, share)).in_space(self.level.space()))
    }

    /// What happened in the last tick.
    #[must_use]
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The projectiles in flight or at rest.
    #[must_use]
    pub fn projectiles(&self) -> Vec<Projectile> {
        let session = self.session.read();
        let of_server = |(first, server): (usize, &dyn Simulation)| {
            server.projectiles().into_iter().map(move |it| Projectile {
                position: self.level.space().vector_out(it.position),
                player: first + it.owner,
                kind: it.kind,
            })
        };
        let servers = session.servers.iter().map(|it| &**it);
        servers.enumerate().flat_map(of_server).collect()
    }

    /// The map's movers, as one player has them.
    ///
    /// # Errors
    /// If there is no such player.
    pub fn movers(&self, player: usize) -> Result<Vec<Mover>> {
        let all = self.session.read().server_of(player)?.0.movers();
        let shown = all.into_iter().map(|it| Mover {
            model: it.model.0,
            origin: self.level.space().vector_out(it.origin),
            angles: it.angles.to_array(),
        });
        Ok(shown.collect())
    }

    /// Sends a [platform](Level::add_platform) to a position, which it reaches in the next tick. It
    /// carries and pushes players. While one has nowhere to go, it waits and emits `blocked`.
    ///
    /// # Errors
    /// If there is no such platform, or the position is not finite or is too far out.
    pub fn move_platform(&mut self, platform: usize, position: [f32; 3]) -> Result<()> {
        let goal = self
            .level
            .space()
            .vector_in("a platform's position", position)?;
        let mut servers = self.session.get_mut().servers.iter_mut();
        servers.try_for_each(|it| it.move_platform(platform, goal))
    }

    /// Where a platform is, as one player has it.
    ///
    /// # Errors
    /// If there is no such player or platform.
    pub fn platform(&self, player: usize, platform: usize) -> Result<[f32; 3]> {
        let origin = self
            .session
            .read()
            .simulation(player)?
            .0
            .platform_origin(platform);
        let missing = || Error::Value(format!("there is no platform {platform}"));
        Ok(self.level.space().vector_out(origin.ok_or_else(missing)?))
    }

    /// Forgets the answers of a [world of the game's own](Level::from_world). Call it after that has
    /// changed shape.
    ///
    /// # Errors
    /// None at present.
    pub fn world_changed(&mut self) -> Result<()> {
        (self.session.get_mut().servers.iter_mut()).try_for_each(|it| it.discard_caches())
    }

    /// A field of a player, such as `armor`, or a mod's variable, such as `air_jumps_used`.
    ///
    /// # Errors
    /// If there is no such player or field.
    pub fn field(&self, player: usize, name: &str) -> Result<Value> {
        let session = self.session.read();
        let (simulation, number) = session.simulation(player)?;
        Ok(Value::of(
            simulation.field(number, self.physics.field(name)?),
        ))
    }

    /// Overwrites a field or a variable. The value is text, such as `50`, `rocket` or `0 0 270`.
    ///
    /// # Errors
    /// If there is no such player or field, or the value has another type.
    pub fn set_field(&mut self, player: usize, name: &str, value: &str) -> Result<()> {
        let field = self.physics.field(name)?;
        let kind = self.physics.description().fields[field].kind;
        let refusal = || Error::Value(format!("{name}: expected {kind}, got `{value}`"));
        let (simulation, number) = self.session.get_mut().simulation_mut(player)?;
        simulation.set_field(number, field, kind.parse(value).ok_or_else(refusal)?)
    }

    /// Puts a player somewhere else at once. Nothing checks that there is room.
    ///
    /// # Errors
    /// If there is no such player, or the place is not finite.
    pub fn set_feet(&mut self, player: usize, feet: [f32; 3]) -> Result<()> {
        let feet = self.level.space().vector_in("a player's position", feet)?;
        let session = self.session.get_mut();
        let height = session.outline(player)?.origin.z - session.pose(player)?.feet.z;
        self.set_vector(player, "origin", feet.with_z(feet.z + height))?;
        self.session.get_mut().cut(player)
    }

    /// Sets a player's velocity, as for a jump pad of the game's own.
    ///
    /// # Errors
    /// If there is no such player, or the velocity is not finite.
    pub fn set_velocity(&mut self, player: usize, velocity: [f32; 3]) -> Result<()> {
        let velocity = self
            .level
            .space()
            .vector_in("a player's velocity", velocity)?;
        self.set_vector(player, "velocity", velocity)
    }

    fn set_vector(
        &mut self,
        player: usize,
        name: &str,
        vector: strafekit_core::Vec3,
    ) -> Result<()> {
        let (simulation, number) = self.session.get_mut().simulation_mut(player)?;
        simulation.set_field(
            number,
            self.physics.field(name)?,
            strafekit_core::Value::Vector(vector),
        )
    }

    /// Begins a new life for a player.
    ///
    /// # Errors
    /// If there is no such player, or the place or velocity is not finite.
    pub fn respawn(&mut self, player: usize, spawn: &Spawn) -> Result<()> {
        let start = spawn.start(self.physics.description(), self.level.space())?;
        self.session.get_mut().restart(player, &start)
    }

    /// Quake 3: makes a player own a weapon, with just this much ammo. -1 never runs out.
    ///
    /// # Errors
    /// If there is no such player, or the engine has no weapons.
    pub fn give_weapon(&mut self, player: usize, weapon: Weapon, ammo: i32) -> Result<()> {
        let (server, number) = self.session.get_mut().server_of_mut(player)?;
        server.give_weapon(number, weapon, ammo)
    }

    /// Quake 3: a player's ammo for a weapon, or `None` if the player does not own it.
    ///
    /// # Errors
    /// If there is no such player.
    pub fn ammo(&self, player: usize, weapon: Weapon) -> Result<Option<i32>> {
        let session = self.session.read();
        let (server, number) = session.server_of(player)?;
        Ok(server.ammo(number, weapon))
    }

    /// Changes a cvar from the next tick on: for one player, or with `None` for all. A player's own
    /// value outranks everyone's. The change is part of the state, so it rolls back and is saved.
    ///
    /// # Errors
    /// If there is no such cvar or player, the value does not fit, or only a new game can have it.
    pub fn set_cvar(&mut self, player: Option<usize>, name: &str, value: &str) -> Result<()> {
        let cvar = self.physics.cvar(name)?;
        let mut change = CvarChange::new(&cvar.name, cvar.parse(value)?);
        change.player = player;
        self.session.get_mut().set_cvar(&change)
    }

    /// The physics that it has at present.
    #[must_use]
    pub fn physics(&self) -> &Physics {
        &self.physics
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Game")
            .field("physics", &self.physics)
            .field("level", &self.level)
            .field("time_ms", &self.time_ms())
            .finish_non_exhaustive()
    }
}

fn miscounted(what: &str, count: usize, players: usize) -> Error {
    Error::Value(format!("there are {count} {what} for {players} players"))
}
