//! All players of a game as one simulation, under either engine.
//!
//! A Quake 3 server holds them all. A GoldSrc server holds one, so there each player has a server
//! of its own.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strafekit_core::save::{Identity, Reader, Writer, require};
use strafekit_core::{AnyServer, CvarChange, Event, Field, Hooks, PlayerOutline, Setup};
use strafekit_core::{Simulation, Start, Target, Value, World};

use crate::player::MapPose;
use crate::{Command, Engine, Error, EventKind, Level, Physics, Result};

/// Quake 3's limit, which holds for both engines so that a game can change between them.
pub(crate) const MAX_PLAYERS: usize = 64;

/// What the original games leave to each player's client.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct View {
    /// The pitch and yaw that a player without input goes on sending.
    pub angles: [f32; 2],
    /// What is added to an input's pitch and yaw. It is how a GoldSrc teleporter turns the view.
    pub turn: [f32; 2],
    /// The player has had no tick in this life, so the engine does not know its view yet.
    pub is_new: bool,
    /// The pose before the last tick.
    pub before: MapPose,
}

pub(crate) struct Session {
    pub engine: Engine,
    pub servers: Vec<Box<dyn Simulation>>,
    pub views: Vec<View>,
    pub time_ms: u64,
    identity: Arc<Identity>,
    events: Vec<Event>,
}

impl Session {
    pub fn start(
        physics: &Physics,
        level: &Level,
        world: &mut dyn World,
        starts: &[Start],
        time_ms: u64,
    ) -> Result<Self> {
        let (engine, [first, others @ ..]) = (physics.engine(), starts) else {
            return Err(Error::Value("a game needs a player".to_owned()));
        };
        if starts.len() > MAX_PLAYERS {
            return Err(Error::Limit {
                what: "players",
                most: MAX_PLAYERS,
            });
        }
        let entities = level.entities();
        let mut begin = |start: &Start| {
            let mut setup = Setup::new(start)
                .with_entities(&entities)
                .with_cvars(physics.cvars());
            setup.map_name = Some(level.name());
            physics.ruleset().start(world, &setup)
        };
        let servers = match engine {
            Engine::Quake3 => {
                let mut start = first.clone();
                start.clock_ms = i32::try_from(time_ms).unwrap_or(i32::MAX);
                start.targets = others
                    .iter()
                    .map(|it| Target::new(it.origin, it.health))
                    .collect();
                vec![begin(&start)?]
            }
            Engine::GoldSrc => starts.iter().map(begin).collect::<Result<_>>()?,
        };
        let mut identity = servers[0]
            .identity()
            .ok_or_else(unreachable_players)?
            .clone();
        identity.note_players(starts.len());
        let mut session = Self {
            engine,
            servers,
            views: vec![View::default(); starts.len()],
            time_ms,
            identity: Arc::new(identity),
            events: Vec::new(),
        };
        // A target has only a place and health, so each further player gets the rest here.
        for (player, start) in starts.iter().enumerate() {
            session.restart(player, start)?;
        }
        Ok(session)
    }

    /// The position of a player's simulation, and the player's number there.
    fn locate(&self, player: usize) -> Result<(usize, usize)> {
        let count = self.views.len();
        match self.engine {
            _ if player >= count => Err(Error::Value(format!(
                "there is no player {player}; the game has {count}, counted from 0"
            ))),
            Engine::Quake3 => Ok((0, player)),
            Engine::GoldSrc => Ok((player, 0)),
        }
    }

    pub fn simulation(&self, player: usize) -> Result<(&dyn Simulation, usize)> {
        let (server, number) = self.locate(player)?;
        Ok((&*self.servers[server], number))
    }

    pub fn simulation_mut(&mut self, player: usize) -> Result<(&mut dyn Simulation, usize)> {
        let (server, number) = self.locate(player)?;
        Ok((&mut *self.servers[server], number))
    }

    pub fn server_of(&self, player: usize) -> Result<(&dyn AnyServer, usize)> {
        let (simulation, number) = self.simulation(player)?;
        Ok((simulation.server().ok_or_else(unreachable_players)?, number))
    }

    pub fn server_of_mut(&mut self, player: usize) -> Result<(&mut dyn AnyServer, usize)> {
        let (simulation, number) = self.simulation_mut(player)?;
        Ok((
            simulation.server_mut().ok_or_else(unreachable_players)?,
            number,
        ))
    }

    pub fn outline(&self, player: usize) -> Result<PlayerOutline> {
        let (server, number) = self.server_of(player)?;
        let mut outline = server.outline(number).ok_or_else(unreachable_players)?;
        if self.views[player].is_new {
            [outline.pitch, outline.yaw] = self.views[player].angles;
        }
        Ok(outline)
    }

    pub fn pose(&self, player: usize) -> Result<MapPose> {
        Ok(MapPose::of(&self.outline(player)?, self.engine))
    }

    pub fn restart(&mut self, player: usize, start: &Start) -> Result<()> {
        let (server, number) = self.server_of_mut(player)?;
        server.restart_player(number, start)?;
        let View {
            angles,
            turn,
            is_new,
            ..
        } = &mut self.views[player];
        *angles = [angles[0] - turn[0], angles[1] - turn[1]];
        (*turn, *is_new) = ([0.0; 2], true);
        self.cut(player)
    }

    /// Has a player drawn where it is at once, and not on the way there.
    pub fn cut(&mut self, player: usize) -> Result<()> {
        self.views[player].before = self.pose(player)?;
        Ok(())
    }

    /// Does for a player what its client does on a teleport.
    fn follow_teleport(&mut self, player: usize) -> Result<()> {
        if self.engine == Engine::GoldSrc {
            let PlayerOutline { pitch, yaw, .. } = self.outline(player)?;
            let View { angles, turn, .. } = &mut self.views[player];
            *turn = [turn[0] + (pitch - angles[0]), turn[1] + (yaw - angles[1])];
            *angles = [pitch, yaw];
        }
        self.cut(player)
    }

    pub fn copy(&self) -> Self {
        Self {
            servers: self.servers.iter().map(|it| it.fork()).collect(),
            views: self.views.clone(),
            identity: Arc::clone(&self.identity),
            events: Vec::new(),
            ..*self
        }
    }
}

fn unreachable_players() -> Error {
    Error::Unsupported(
        "a game needs a ruleset that is built on the core's servers, which a library is not"
            .to_owned(),
    )
}

impl Simulation for Session {
    /// There must be a command for each player. An error of one server does not stop the others.
    fn tick(
        &mut self,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut dyn Hooks,
    ) -> Result<()> {
        for (player, command) in commands.iter().enumerate() {
            self.cut(player)?;
            let view = &mut self.views[player];
            (view.angles, view.is_new) = ([command.pitch, command.yaw], false);
        }
        self.events.clear();
        let (mut outcome, each) = (Ok(()), commands.len() / self.servers.len());
        for ((server, commands), first) in
            self.servers.iter_mut().zip(commands.chunks(each)).zip(0..)
        {
            outcome = outcome.and(server.tick(world, commands, hooks));
            let renumbered = server
                .events()
                .iter()
                .map(|it| it.with_player(first + it.player));
            self.events.extend(renumbered);
        }
        let msec = commands.iter().map(|it| it.msec).find(|&msec| msec > 0);
        self.time_ms = self.time_ms.saturating_add(msec.unwrap_or(0) as u64);
        for position in 0..self.events.len() {
            let Event { kind, player, .. } = self.events[position];
            if matches!(kind, EventKind::Teleport | EventKind::Respawn) {
                self.follow_teleport(player.into())?;
            }
        }
        outcome
    }

    fn set_cvar(&mut self, change: &CvarChange) -> Result<()> {
        let Some(player) = change.player else {
            // The servers are alike, so the first refuses whatever any would.
            return self
                .servers
                .iter_mut()
                .try_for_each(|it| it.set_cvar(change));
        };
        let (simulation, number) = self.simulation_mut(player)?;
        simulation.set_cvar(&change.clone().for_player(number))
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn columns(&self) -> &[Field] {
        self.servers[0].columns()
    }

    fn read(&self, column: usize) -> Value {
        self.servers[0].read(column)
    }

    fn write(&mut self, column: usize, value: Value) -> Result<()> {
        self.servers[0].write(column, value)
    }

    fn fork(&self) -> Box<dyn Simulation> {
        Box::new(self.copy())
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<()> {
        self.identity.check(saved.identity())?;
        let saved = saved.downcast::<Self>()?;
        for (server, saved) in self.servers.iter_mut().zip(&saved.servers) {
            server.restore(&**saved)?;
        }
        self.views.clone_from(&saved.views);
        self.time_ms = saved.time_ms;
        self.events.clear();
        Ok(())
    }

    fn identity(&self) -> Option<&Identity> {
        Some(&self.identity)
    }

    fn write_state(&self, writer: &mut Writer) -> Result<()> {
        writer.put(&(self.time_ms, &self.views))?;
        self.servers
            .iter()
            .try_for_each(|it| it.write_state(writer))
    }

    fn read_state(&mut self, reader: &mut Reader) -> Result<()> {
        let players = self.views.len();
        (self.time_ms, self.views) = reader.take()?;
        require(self.views.len() == players, "the count of players")?;
        self.servers
            .iter_mut()
            .try_for_each(|it| it.read_state(reader))
    }
}
