//! One player in one world, from tick to tick.

use std::sync::Arc;

use super::bodies::{Bodies, Nearby, UsedPushes};
use super::movement::{PlayerContext, max_events};
use super::scene::Scene;
use super::simulation::columns;
use super::spawn::spawn;
use super::{GoldSrc, Player, Settings};
use crate::rules::configure;
use crate::{Command, Error, Event, Field, Hooks, NoHooks, Rules, Setup, Start, World};

/// Everything that lasts from one tick to the next. It is plain data: a copy is a saved game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State<Memory> {
    pub(super) player: Player,
    pub(super) memory: Memory,
    used_pushes: UsedPushes,
}

impl<Memory> State<Memory> {
    /// The players, in order. There is one.
    pub fn players(&self) -> impl ExactSizeIterator<Item = &Player> {
        std::iter::once(&self.player)
    }

    /// What the rules remember of each player, in order.
    pub fn memories(&self) -> impl ExactSizeIterator<Item = &Memory> {
        std::iter::once(&self.memory)
    }
}

/// A GoldSrc game of one player under the rules `R`.
///
/// It does not own its world. Give it the same one on every tick.
#[derive(Debug)]
pub struct Server<R: Rules<GoldSrc>> {
    pub(super) state: State<R::Memory>,
    pub(super) columns: Arc<[Field]>,
    settings: Settings,
    rules: R,
    bodies: Arc<Bodies>,
    nearby: Nearby,
    events: Vec<Event>,
}

impl<R: Rules<GoldSrc>> Server<R> {
    /// A game with entities and cvars.
    ///
    /// # Errors
    /// If a cvar is unknown or out of range, the origin or velocity is not finite, or an entity
    /// cannot be spawned.
    pub fn new(world: &mut dyn World, setup: &Setup) -> Result<Self, Error> {
        setup.start.check()?;
        let (settings, rules) = configure::<GoldSrc, R>(setup.cvars)?;
        let bodies = spawn(world, setup.entities)?;
        Ok(Self {
            state: State {
                player: Player::new(setup.start, R::GOLDSRC.eye_height),
                memory: R::first_memory(setup.start),
                used_pushes: UsedPushes::default(),
            },
            columns: columns::<R>().into(),
            settings,
            rules,
            nearby: Nearby::with_capacity_for(&bodies),
            events: Vec::with_capacity(max_events(&bodies)),
            bodies: Arc::new(bodies),
        })
    }

    /// A game with the default cvars and no entities.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn starting(world: &mut dyn World, start: &Start) -> Result<Self, Error> {
        Self::new(world, &Setup::new(start))
    }

    /// Advances one tick, without allocating. With no command, no time passes.
    ///
    /// # Errors
    /// If there is more than one command.
    pub fn tick(&mut self, world: &mut dyn World, commands: &[Command]) -> Result<(), Error> {
        self.tick_with(world, commands, &mut NoHooks)
    }

    /// Advances one tick, with hooks at its stages.
    ///
    /// # Errors
    /// If there is more than one command.
    pub fn tick_with<H: Hooks + ?Sized>(
        &mut self,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut H,
    ) -> Result<(), Error> {
        let command = match commands {
            [] => Command::default(),
            [command] => *command,
            _ => {
                let what = "player in a GoldSrc game";
                return Err(Error::Limit { what, most: 1 });
            }
        };
        self.events.clear();
        let mut context = PlayerContext {
            index: 0,
            player: &mut self.state.player,
            memory: &mut self.state.memory,
            command,
            dt: 0.0,
            settings: &self.settings,
            rules: &self.rules,
            hooks,
            scene: Scene {
                world,
                bodies: &self.bodies,
                nearby: &mut self.nearby,
                used_pushes: &mut self.state.used_pushes,
            },
            events: &mut self.events,
        };
        context.tick();
        Ok(())
    }

    /// The player.
    #[must_use]
    pub fn player(&self) -> &Player {
        &self.state.player
    }

    /// The player, to change between ticks: for another weapon's speed cap, say.
    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.state.player
    }

    /// What happened in the last tick, in order.
    #[must_use]
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Everything that lasts. Copy it to come back to this moment.
    #[must_use]
    pub fn state(&self) -> &State<R::Memory> {
        &self.state
    }

    /// The engine's cvars, as this game has them.
    #[must_use]
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Goes back, or forward, to a state of this game. The last tick's events are forgotten.
    ///
    /// # Errors
    /// None at present: every state of these rules fits every server of them.
    pub fn restore(&mut self, state: &State<R::Memory>) -> Result<(), Error> {
        self.state = *state;
        self.events.clear();
        Ok(())
    }

    /// Forgets whatever is kept only for speed, such as the last ground probe. No result changes,
    /// unless a world of your own has changed its shape since the last tick.
    pub fn discard_scratch(&mut self) {
        self.nearby = Nearby::with_capacity_for(&self.bodies);
    }
}

impl<R: Rules<GoldSrc>> Clone for Server<R> {
    /// The same game, with empty caches. A derived `Clone` would drop the spare capacity that keeps
    /// a tick from allocating.
    fn clone(&self) -> Self {
        let mut events = Vec::with_capacity(max_events(&self.bodies));
        events.extend_from_slice(&self.events);
        Self {
            state: self.state,
            columns: Arc::clone(&self.columns),
            settings: self.settings,
            rules: self.rules.clone(),
            bodies: Arc::clone(&self.bodies),
            nearby: Nearby::with_capacity_for(&self.bodies),
            events,
        }
    }
}
