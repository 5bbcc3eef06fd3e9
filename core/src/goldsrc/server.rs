//! One player in one world, from tick to tick.

use std::sync::{Arc, OnceLock};

use super::columns::Column;
use super::entities::{Entities, EntityState, Nearby, Roster, Scratch, Slot, spawn};
use super::movement::{PlayerContext, max_events};
use super::scene::Scene;
use super::{GoldSrc, Player, Settings};
use crate::cvar_change::GameCvars;
use crate::rules::identify;
use crate::save::Identity;
use crate::tick_log::TickLog;
use crate::{Command, Error, Event, Field, Hooks, NoHooks, Rules, Setup, Start, World};

/// Everything that lasts from one tick to the next. It is plain data: a copy is a saved game.
///
/// Most of its size is room for entities that have changed. [`Server::restore`] copies only the
/// part in use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State<Memory> {
    pub(super) player: Player,
    pub(super) memory: Memory,
    pub(super) entities: EntityState,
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

/// What a game and its clones share, since it never changes.
#[derive(Debug)]
pub(super) struct Fixed {
    pub roster: Roster,
    pub identity: Identity,
    pub columns: Vec<Column>,
    /// The columns' names, made when they are first asked for. A real map has hundreds.
    pub fields: OnceLock<Vec<Field>>,
}

/// A GoldSrc game of one player under the rules `R`.
///
/// It does not own its world. Give it the same one on every tick.
#[derive(Debug)]
pub struct Server<R: Rules<GoldSrc>> {
    pub(super) state: Box<State<R::Memory>>,
    pub(super) fixed: Arc<Fixed>,
    pub(super) cvars: Arc<GameCvars<GoldSrc, R>>,
    pub(super) scratch: Scratch,
    nearby: Nearby,
    log: TickLog,
}

impl<R: Rules<GoldSrc>> Server<R> {
    /// A game with entities and cvars.
    ///
    /// # Errors
    /// If a cvar is unknown or out of range, the origin or velocity is not finite, an entity cannot
    /// be spawned, or the entities pass a limit in the level's opening frames.
    pub fn new(world: &mut dyn World, setup: &Setup) -> Result<Self, Error> {
        setup.start.check()?;
        let cvars = Arc::new(GameCvars::configured(setup.cvars)?);
        let roster = spawn(world, setup.entities)?;
        let fixed = Arc::new(Fixed {
            columns: Column::all::<R>(&roster),
            fields: OnceLock::new(),
            identity: identify::<GoldSrc, R>(world, setup),
            roster,
        });
        let state = Box::new(State {
            player: Player::new(setup.start, R::GOLDSRC.eye_height),
            memory: R::first_memory(setup.start),
            entities: EntityState::new(&fixed.roster),
        });
        let mut server = Self::in_state(state, fixed, cvars);
        server
            .context(world, Command::default(), &mut NoHooks)
            .open_level();
        server.log.events.clear();
        server.scratch.take_fault()?;
        Ok(server)
    }

    /// A game with empty caches, and room for all that a tick needs.
    fn in_state(
        state: Box<State<R::Memory>>,
        fixed: Arc<Fixed>,
        cvars: Arc<GameCvars<GoldSrc, R>>,
    ) -> Self {
        let roster = &fixed.roster;
        let mut server = Self {
            state,
            cvars,
            scratch: Scratch::new(roster),
            nearby: Nearby::with_capacity_for(roster),
            log: TickLog::with_capacity(max_events(roster)),
            fixed,
        };
        server.entities().index_rows();
        server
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
    /// If there is more than one command, or the entities pass a limit, as by firing each other in a
    /// circle.
    pub fn tick(&mut self, world: &mut dyn World, commands: &[Command]) -> Result<(), Error> {
        self.tick_with(world, commands, &mut NoHooks)
    }

    /// Advances one tick, with hooks at its stages.
    ///
    /// # Errors
    /// If there is more than one command, or the entities pass a limit, as by firing each other in a
    /// circle.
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
        self.log.events.clear();
        self.context(world, command, hooks).tick();
        if hooks.stages().contains(crate::stage::Stage::Happening) {
            return self.scratch.take_fault().and(self.log.check_all_told());
        }
        self.scratch.take_fault()
    }

    #[inline(always)]
    fn context<'a, H: Hooks + ?Sized>(
        &'a mut self,
        world: &'a mut dyn World,
        command: Command,
        hooks: &'a mut H,
    ) -> PlayerContext<'a, R, H> {
        let (state, (settings, rules)) = (&mut *self.state, self.cvars.of(0));
        PlayerContext {
            index: 0,
            player: &mut state.player,
            memory: &mut state.memory,
            command,
            dt: 0.0,
            settings,
            rules,
            hooks,
            scene: Scene {
                world,
                entities: Entities {
                    roster: &self.fixed.roster,
                    state: &mut state.entities,
                    scratch: &mut self.scratch,
                },
                nearby: &mut self.nearby,
            },
            log: &mut self.log,
        }
    }

    pub(super) fn entities(&mut self) -> Entities<'_> {
        Entities {
            roster: &self.fixed.roster,
            state: &mut self.state.entities,
            scratch: &mut self.scratch,
        }
    }

    /// Sets one axis of a mover's position between ticks. Its trip goes on from there.
    pub(super) fn displace(&mut self, slot: Slot, axis: usize, value: f32) -> Result<(), Error> {
        let mut entities = self.entities();
        if entities[slot].position[axis] != value {
            entities[slot].position[axis] = value;
            entities.place(slot);
            self.nearby.forget();
        }
        self.scratch.take_fault()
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
        &self.log.events
    }

    /// Everything that lasts. Copy it to come back to this moment.
    #[must_use]
    pub fn state(&self) -> &State<R::Memory> {
        &self.state
    }

    /// The engine's cvars, as this game has them.
    #[must_use]
    pub fn settings(&self) -> &Settings {
        &self.cvars.of(0).0
    }

    /// Goes back, or forward, to a state of this game. The last tick's events are forgotten.
    ///
    /// Of a state from a game with other entities, only the player is taken. Cvars are no part of a
    /// [`State`], and stay as they are.
    ///
    /// # Errors
    /// None at present: every state of these rules fits every server of them.
    pub fn restore(&mut self, state: &State<R::Memory>) -> Result<(), Error> {
        (self.state.player, self.state.memory) = (state.player, state.memory);
        if self.state.entities.has_changes() || state.entities.has_changes() {
            self.nearby.forget();
        }
        if self.state.entities.fits(&state.entities) {
            self.entities().restore(&state.entities);
        } else {
            self.state.player.ground_body = None;
        }
        self.log.events.clear();
        Ok(())
    }

    /// Forgets whatever is kept only for speed, such as the last ground probe. No result changes,
    /// unless a world of your own has changed its shape since the last tick.
    pub fn discard_scratch(&mut self) {
        self.nearby.forget();
    }
}

impl<R: Rules<GoldSrc>> Clone for Server<R> {
    /// The same game, with empty caches. A derived `Clone` would drop the spare capacity that keeps
    /// a tick from allocating.
    fn clone(&self) -> Self {
        let (state, fixed) = (self.state.clone(), Arc::clone(&self.fixed));
        let mut copy = Self::in_state(state, fixed, Arc::clone(&self.cvars));
        copy.log.events.extend_from_slice(&self.log.events);
        copy
    }
}
