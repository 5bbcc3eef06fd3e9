//! A Quake 3 game for an embedder to run, under rules that are chosen at compile time.

use std::sync::Arc;

use super::columns::Columns;
use super::entities::{self, Layout};
use super::game::Game;
use super::math::Random;
use super::space::QueryCache;
use super::state::{Client, Clock};
use super::{MAX_PLAYERS, Player, Quake3, Settings, State};
use crate::rules::configure;
use crate::{Command, Error, Event, Hooks, NoHooks, Rules, Setup, Start, World};

/// Room for the events of the longest command, which is 125 ticks.
const EVENTS_PER_PLAYER: usize = 2048;

/// What never changes in a game, and is shared by its clones.
pub(super) struct Shared<R> {
    settings: Settings,
    rules: R,
    pub layout: Layout,
    pub columns: Columns,
}

/// A Quake 3 game in progress, under the rules `R`.
///
/// It reads no clock or global, and a tick without hooks allocates nothing. A clone shares what
/// never changes and goes its own way with the rest.
pub struct Server<R: Rules<Quake3>> {
    pub(super) shared: Arc<Shared<R>>,
    pub(super) state: State<R::Memory>,
    events: Vec<Event>,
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
    /// `g_gravity` is set, and whatever cannot be spawned is left out.
    ///
    /// # Errors
    /// If a cvar is unknown or out of range, a player's origin or velocity is not finite, an entity
    /// of no compiled map cannot be spawned, or there are too many players or entities.
    pub fn new(world: &mut dyn World, setup: &Setup) -> Result<Self, Error> {
        let (settings, rules) = configure_for_map::<R>(setup)?;
        let clients = create_clients(setup.start)?;
        let mut random = Random(settings.seed as u32);
        let spawn_points = clients.iter().map(|client| client.player.origin).collect();
        let (layout, bodies, slots) =
            entities::populate(world, setup.entities, spawn_points, &settings, &mut random)?;
        let mut state = State {
            clock: Clock::default(),
            random,
            launches: 0,
            clients,
            bodies,
            slots,
        };
        (0..layout.players).for_each(|who| state.link_player(who));
        let columns = Columns::new::<R::Memory>(&layout, entities::is_hand_listed(setup.entities));
        let shared = Shared {
            settings,
            rules,
            layout,
            columns,
        };
        Ok(Self::with_empty_scratch(Arc::new(shared), state))
    }

    fn with_empty_scratch(shared: Arc<Shared<R>>, state: State<R::Memory>) -> Self {
        let players = shared.layout.players;
        Self {
            shared,
            state,
            events: Vec::with_capacity(EVENTS_PER_PLAYER * players),
            caches: vec![QueryCache::default(); players],
        }
    }

    /// Advances one server frame. A player without a command gives no input.
    ///
    /// The frame lasts the first command's `msec`, or `pmove_msec` if there is no command. With
    /// 0 or less, nothing happens.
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
        self.events.clear();
        let shared = &*self.shared;
        let msec = commands
            .first()
            .map_or(shared.settings.tick_ms, |it| it.msec);
        if msec <= 0 {
            return Ok(());
        }
        let game = Game {
            state: &mut self.state,
            settings: &shared.settings,
            rules: &shared.rules,
            layout: &shared.layout,
            world,
            hooks,
            events: &mut self.events,
            caches: &mut self.caches,
            msec,
            uses: 0,
            failure: None,
        };
        game.run_frame(commands)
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
        &self.events
    }

    /// The engine's cvars, as this game has them.
    #[must_use]
    pub fn settings(&self) -> &Settings {
        &self.shared.settings
    }

    /// Everything that lasts. Clone it to come back to it.
    #[must_use]
    pub fn state(&self) -> &State<R::Memory> {
        &self.state
    }

    /// Goes back, or forward, to a state of this server or of one of its clones.
    ///
    /// # Errors
    /// If the state has other numbers of players or entities.
    pub fn restore(&mut self, state: &State<R::Memory>) -> Result<(), Error> {
        let size = |state: &State<_>| (state.clients.len(), state.bodies.all().len());
        if size(state) != size(&self.state) {
            return Err(Error::Value("the saved state is another game's".to_owned()));
        }
        self.state.clone_from(state);
        self.events.clear();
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
        let mut clone = Self::with_empty_scratch(Arc::clone(&self.shared), self.state.clone());
        clone.events.extend_from_slice(&self.events);
        clone
    }
}

fn configure_for_map<R: Rules<Quake3>>(setup: &Setup) -> Result<(Settings, R), Error> {
    let (mut settings, rules) = configure::<Quake3, R>(setup.cvars)?;
    // DeFRaG resets gravity after a map has set it.
    if !settings.defrag && setup.cvars.iter().all(|(name, _)| name != "g_gravity") {
        settings.gravity = entities::map_gravity(setup.entities).unwrap_or(settings.gravity);
    }
    Ok((settings, rules))
}

fn create_clients<M: Default>(start: &Start) -> Result<Vec<Client<M>>, Error> {
    start.check()?;
    if start.targets.len() >= MAX_PLAYERS {
        let (what, most) = ("players", MAX_PLAYERS);
        return Err(Error::Limit { what, most });
    }
    let targets = start.targets.iter().map(|target| {
        Player::new(&Start {
            health: target.health,
            ..Start::at(target.origin)
        })
    });
    let client = |player| Client {
        player,
        memory: M::default(),
        command: Command::default(),
        clock_ms: 0,
        hook: None,
    };
    let players = std::iter::once(Player::new(start)).chain(targets);
    Ok(players.map(client).collect())
}
