//! A Quake 3 game for an embedder to run, under rules that are chosen at compile time.

use crate::cvar_change::GameCvars;
use std::sync::Arc;

use super::columns::Columns;
use super::entities::{self, LastPad, Layout, PlayerTimes, Population, Run, Spawner};
use super::game::{Game, LAST_MS};
use super::math::Random;
use super::space::QueryCache;
use super::state::{Client, Clock};
use super::{MAX_PLAYERS, Player, Quake3, Settings, State};
use crate::rules::{configure, identify};
use crate::save::Identity;
use crate::stage::Spawn;
use crate::tick_log::TickLog;
use crate::{Command, Error, Event, Hooks, NoHooks, Rules, Setup, Start, World};

/// Room for the events of the longest command, which is 125 ticks.
const EVENTS_PER_PLAYER: usize = 2048;

/// What never changes in a game, and is shared by its clones.
pub(super) struct Shared {
    pub layout: Layout,
    pub columns: Columns,
    pub identity: Identity,
}

/// A Quake 3 game in progress, under the rules `R`.
///
/// It reads no clock or global, and a tick without hooks allocates nothing. A clone shares what
/// never changes and goes its own way with the rest.
pub struct Server<R: Rules<Quake3>> {
    pub(super) shared: Arc<Shared>,
    pub(super) cvars: Arc<GameCvars<Quake3, R>>,
    pub(super) state: State<R::Memory>,
    log: TickLog,
    caches: Vec<QueryCache>,
}

impl<R: Rules<Quake3>> Server<R> {
    /// Begins a game with no entities and the default cvars.
    ///
    /// # Errors
    /// If a player's origin or velocity is not finite, or there are more than 64 players.
    pub fn starting(world: &mut dyn World, start: &Start) -> Result<Self, Error> {
        Self::new(world, &Setup::new(start))
    }

    /// Begins a game, which must then be given the same world on every tick.
    ///
    /// Entities that begin with `worldspawn` are a compiled map's: its `gravity` applies unless
    /// `g_gravity` is set, and whatever cannot be spawned is left out. The level then runs without
    /// players until the start's `clock_ms`.
    ///
    /// # Errors
    /// If a cvar is unknown or out of range, a player's origin or velocity is not finite, an entity
    /// of no compiled map cannot be spawned, there are too many players or entities, or the clock
    /// is negative or past 12 days.
    pub fn new(world: &mut dyn World, setup: &Setup) -> Result<Self, Error> {
        let (mut settings, rules) = configure::<Quake3, R>(setup.cvars)?;
        let server_gravity = settings.gravity;
        settings.gravity = level_gravity(&settings, setup);
        let clients = create_clients(setup.start)?;
        let mut random = Random(settings.seed as u32);
        let spawner = Spawner {
            world,
            setup,
            settings: &settings,
            server_gravity,
            random: &mut random,
        };
        let Population {
            layout,
            bodies,
            slots,
        } = spawner.populate(clients.len())?;
        let state = State {
            clock: Clock::default(),
            random,
            launches: 0,
            clients,
            bodies,
            slots,
            times: match settings.defrag {
                true => PlayerTimes::new(&layout),
                false => PlayerTimes::default(),
            },
        };
        let columns = Columns::new::<R::Memory>(&layout, setup, &settings);
        let identity = identify::<Quake3, R>(world, setup);
        let shared = Arc::new(Shared {
            layout,
            columns,
            identity,
        });
        let cvars = Arc::new(GameCvars::new((settings, rules)));
        let mut server = Self::with_empty_scratch(shared, cvars, state);
        (server.game(world, &mut NoHooks, 0)).open_level(setup.start.clock_ms)?;
        (0..server.shared.layout.players).for_each(|who| server.state.link_player(who));
        Ok(server)
    }

    fn with_empty_scratch(
        shared: Arc<Shared>,
        cvars: Arc<GameCvars<Quake3, R>>,
        state: State<R::Memory>,
    ) -> Self {
        let players = shared.layout.players;
        Self {
            shared,
            cvars,
            state,
            log: TickLog::with_capacity(EVENTS_PER_PLAYER * players),
            caches: vec![QueryCache::default(); players],
        }
    }

    /// Advances one server frame. A player without a command gives no input.
    ///
    /// The frame lasts the first `msec` that is above 0, or `pmove_msec` if there is no command. So
    /// a default command can stand in for a missing one. If all have 0 or less, nothing happens.
    ///
    /// # Errors
    /// If the frame has too many projectiles or a loop of targets, and then it has gone on without
    /// the excess; or if the clock would pass 12 days.
    pub fn tick(&mut self, world: &mut dyn World, commands: &[Command]) -> Result<(), Error> {
        self.tick_with(world, commands, &mut NoHooks)
    }

    /// Advances one server frame as [`tick`](Self::tick) does, with hooks at its stages.
    ///
    /// # Errors
    /// The same.
    pub fn tick_with<H: Hooks + ?Sized>(
        &mut self,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut H,
    ) -> Result<(), Error> {
        self.log.events.clear();
        let msec = match commands.iter().find(|it| it.msec > 0) {
            Some(command) => command.msec,
            None if commands.is_empty() => self.settings().tick_ms,
            None => return Ok(()),
        };
        self.game(world, hooks, msec).run_frame(commands)
    }

    /// Everything that a frame of `msec` works with.
    #[inline(always)]
    fn game<'a, H: Hooks + ?Sized>(
        &'a mut self,
        world: &'a mut dyn World,
        hooks: &'a mut H,
        msec: i32,
    ) -> Game<'a, R, H> {
        Game {
            state: &mut self.state,
            settings: &self.cvars.common.0,
            cvars: &self.cvars,
            layout: &self.shared.layout,
            world,
            hooks,
            log: &mut self.log,
            caches: &mut self.caches,
            msec,
            uses: 0,
            unseated: 0,
            touching: None,
            own_activator: None,
            failure: None,
        }
    }

    /// The first player. [`State::players`] has them all.
    #[must_use]
    pub fn player(&self) -> &Player {
        &self.state.clients[0].player
    }

    /// The first player, to change between ticks. Others meet the change after its next turn.
    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.state.clients[0].player
    }

    /// What happened in the last tick, in order.
    #[must_use]
    pub fn events(&self) -> &[Event] {
        &self.log.events
    }

    /// The engine's cvars, as this game has them for a player who has none of its own.
    #[must_use]
    pub fn settings(&self) -> &Settings {
        &self.cvars.common.0
    }

    /// Everything that lasts. Clone it to come back to it.
    #[must_use]
    pub fn state(&self) -> &State<R::Memory> {
        &self.state
    }

    /// Goes back, or forward, to a state of this server or of one of its clones. Cvars are no
    /// part of a [`State`], and stay as they are.
    ///
    /// # Errors
    /// If the state has other numbers of players or entities.
    pub fn restore(&mut self, state: &State<R::Memory>) -> Result<(), Error> {
        let size = |state: &State<_>| (state.clients.len(), state.bodies.all().len());
        if size(state) != size(&self.state) || !state.times.fits(&self.state.times) {
            return Err(Error::Value("the saved state is another game's".to_owned()));
        }
        // The cached ground probe does not know the hull that it was made with.
        let pairs = self.state.clients.iter().zip(&state.clients);
        for ((own, saved), cache) in pairs.zip(&mut self.caches) {
            if own.player.hulls.is_changed || saved.player.hulls.is_changed {
                *cache = QueryCache::default();
            }
        }
        self.state.clone_from(state);
        self.log.events.clear();
        Ok(())
    }

    /// Forgets the answers of the world that are kept from tick to tick. This changes no result,
    /// unless the world has changed shape: then call it before the next tick.
    pub fn discard_scratch(&mut self) {
        self.caches.fill(QueryCache::default());
    }
}

impl<R: Rules<Quake3>> std::fmt::Debug for Server<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut server = f.debug_struct("Server");
        server.field("state", &self.state).finish_non_exhaustive()
    }
}

impl<R: Rules<Quake3>> Clone for Server<R> {
    fn clone(&self) -> Self {
        let (shared, cvars) = (Arc::clone(&self.shared), Arc::clone(&self.cvars));
        let mut clone = Self::with_empty_scratch(shared, cvars, self.state.clone());
        clone.log.events.extend_from_slice(&self.log.events);
        clone
    }
}

/// A map's own gravity applies unless the cvar is set. DeFRaG resets it after the map has loaded.
fn level_gravity(settings: &Settings, setup: &Setup) -> f32 {
    let is_fixed = settings.defrag || setup.cvars.iter().any(|(name, _)| name == "g_gravity");
    let own = entities::map_gravity(setup.entities).filter(|_| !is_fixed);
    own.unwrap_or(settings.gravity)
}

fn create_clients<M: Default>(start: &Start) -> Result<Vec<Client<M>>, Error> {
    start.check()?;
    if !(0..=LAST_MS).contains(&start.clock_ms) {
        return Err(Error::Value(format!(
            "the clock must be from 0 to {LAST_MS}"
        )));
    }
    if start.targets.len() >= MAX_PLAYERS {
        let (what, most) = ("players", MAX_PLAYERS);
        return Err(Error::Limit { what, most });
    }
    let targets = start.targets.iter().map(|target| {
        Player::new(&Start {
            health: target.health,
            clock_ms: start.clock_ms,
            ..Start::at(target.origin)
        })
    });
    let client = |player: Player| Client {
        player,
        memory: M::default(),
        command: Command::default(),
        clock_ms: start.clock_ms,
        hook: None,
        attack_was_down: false,
        spawn: Some(Spawn { first: true }),
        last_pad: LastPad::default(),
        run: Run::default(),
        first_origin: player.origin,
    };
    let players = std::iter::once(Player::new(start)).chain(targets);
    Ok(players.map(client).collect())
}
