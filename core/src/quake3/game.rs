//! The server frame: players, then everything else, then what the frame's end does to players.

use super::entities::Layout;
use super::math::{seconds, truncated};
use super::player::Life;
use super::slots::Slot;
use super::space::{QueryCache, Scene, Space};
use super::state::Clock;
use super::{Player, Quake3, Settings, State, autoswitch, input};
use crate::context::Context;
use crate::cvar_change::GameCvars;
use crate::math::piecewise;
use crate::stage::StageSet;
use crate::tick_log::TickLog;
use crate::{Command, Contents, Error, Event, Hooks, Rules, World};

/// The latest time on the clock, about 12 days in. It leaves room to add any wait of the game's.
pub const LAST_MS: i32 = 1 << 30;

/// One player, with everything that its stages need.
pub type PlayerContext<'a, R, H> = Context<'a, Quake3, R, H, Scene<'a>>;

/// Everything that one frame works with.
pub struct Game<'a, R: Rules<Quake3>, H: ?Sized> {
    pub state: &'a mut State<R::Memory>,
    /// Everyone's. What one player can have of its own is read through `settings_of`.
    pub settings: &'a Settings,
    pub cvars: &'a GameCvars<Quake3, R>,
    pub layout: &'a Layout,
    pub world: &'a mut dyn World,
    pub hooks: &'a mut H,
    pub log: &'a mut TickLog,
    pub caches: &'a mut [QueryCache],
    /// The frame's length.
    pub msec: i32,
    /// How many entities have been used in this frame. Targets can form a loop.
    pub uses: usize,
    /// A bit for each player whom a mover has pushed off its support in this frame.
    pub unseated: u64,
    /// The player who is touching triggers. Meanwhile, others see its origin cut to whole units.
    pub touching: Option<usize>,
    /// The timer or `trigger_always` that is firing its targets as their activator.
    pub own_activator: Option<usize>,
    /// The first limit that was passed. The frame goes on without whatever passed it.
    pub failure: Option<Error>,
}

impl<'a, R: Rules<Quake3>, H: Hooks + ?Sized> Game<'a, R, H> {
    #[inline(always)]
    pub fn run_frame(mut self, commands: &[Command]) -> Result<(), Error> {
        let previous = self.now();
        if self.msec > LAST_MS - previous {
            let (what, most) = ("milliseconds of play", LAST_MS as usize);
            return Err(Error::Limit { what, most });
        }
        let now = previous + self.msec;
        let players = 0..self.state.clients.len();

        if self.hooks.stages() != StageSet::NONE {
            self.log.begin_hooks(now.into());
        }
        self.receive(commands);
        // Unsynchronised players move between frames, while the clock still shows the last one.
        if self.settings.synchronous_clients {
            self.state.clock = Clock { now, previous };
        }
        players.clone().for_each(|who| self.run_client(who, now));
        self.state.clock = Clock { now, previous };
        if !self.state.slots.are_idle(now) {
            self.run_slots();
        }
        players.for_each(|who| self.end_frame(who));
        if !self.layout.score_watchers.is_empty() {
            self.watch_scores();
        }
        self.run_actions();
        self.run_last_stages();
        self.failure.map_or(Ok(()), Err)
    }

    #[inline]
    fn receive(&mut self, commands: &[Command]) {
        for (who, client) in self.state.clients.iter_mut().enumerate() {
            let given = commands.get(who).copied().unwrap_or_default();
            client.attack_was_down = client.command.attack;
            client.command = Command {
                msec: self.msec,
                select: autoswitch::resolve(&mut client.player, given.select),
                ..input::normalised(given, self.settings.defrag)
            };
        }
    }

    /// Runs projectiles, movers and timed actions in slot order. One that is added meanwhile runs
    /// too, if its slot is still to come.
    #[inline(never)]
    pub fn run_slots(&mut self) {
        let now = self.now();
        let mut next = 0;
        while let Some(index) = self.state.slots.next_active(next) {
            match self.state.slots[index] {
                Slot::MapEntity(_) => self.run_entity(index),
                Slot::Projectile(projectile) => self.run_projectile(index, projectile),
                Slot::Hook(hook) => self.run_hook(index, hook),
                Slot::Effect { ends_at } if ends_at <= now => self.free_slot(index),
                Slot::DelayedUse(it) if it.due <= now => self.run_delayed_use(index, it),
                Slot::Free { .. } | Slot::Effect { .. } | Slot::DelayedUse(_) => {}
            }
            next = index + 1;
        }
        self.state.slots.finish_frame(now);
    }

    #[inline]
    pub fn now(&self) -> i32 {
        self.state.clock.now
    }

    #[inline]
    pub fn player(&mut self, who: usize) -> &mut Player {
        &mut self.state.clients[who].player
    }

    #[inline]
    pub fn settings_of(&self, who: usize) -> &'a Settings {
        &self.cvars.of(who).0
    }

    #[inline(always)]
    pub fn context(&mut self, who: usize) -> PlayerContext<'_, R, H> {
        let client = &mut self.state.clients[who];
        let space = Space {
            world: &mut *self.world,
            bodies: &self.state.bodies,
            layout: self.layout,
            curves: !self.settings.no_curves,
            ignored: Some(who),
        };
        let cache = &mut self.caches[who];
        let (settings, rules) = self.cvars.of(who);
        Context {
            index: who as u8,
            player: &mut client.player,
            memory: &mut client.memory,
            command: client.command,
            dt: seconds(self.msec),
            settings,
            rules,
            hooks: &mut *self.hooks,
            scene: Scene { space, cache },
            log: &mut *self.log,
        }
    }

    /// The space for a player's queries, which pass through that player's own body.
    pub fn space(&mut self, who: usize) -> Space<'_> {
        self.space_ignoring(Some(who))
    }

    pub fn space_ignoring(&mut self, ignored: Option<usize>) -> Space<'_> {
        Space {
            world: &mut *self.world,
            bodies: &self.state.bodies,
            layout: self.layout,
            curves: !self.settings.no_curves,
            ignored,
        }
    }

    pub fn emit(&mut self, who: usize, event: Event) {
        self.log.events.push(event.with_player(who as u8));
    }

    pub fn fail(&mut self, error: Error) {
        self.failure.get_or_insert(error);
    }

    pub fn occupy_slot(&mut self, slot: Slot) -> Option<usize> {
        let occupied = self.state.slots.occupy(slot, self.state.clock.now);
        occupied.map_err(|error| self.fail(error)).ok()
    }

    pub fn free_slot(&mut self, index: usize) {
        self.state.slots.free(index, self.now());
    }

    /// Takes a slot for something that is only seen or heard. This changes which slots later
    /// projectiles get, and so their order.
    pub fn spawn_effect(&mut self) {
        self.occupy_slot(Slot::effect(self.now()));
    }
}

impl<M> State<M> {
    /// Links a player after its own move: at the origin cut to whole units, which is what blasts
    /// then measure to.
    #[inline]
    pub(super) fn link_player_truncated(&mut self, who: usize) {
        self.shape_player(who);
        let place = truncated(piecewise(&self.clients[who].player.origin));
        self.bodies.link_at(who, place);
    }

    /// Links a player whom something else has moved or changed.
    pub(super) fn link_player(&mut self, who: usize) {
        self.shape_player(who);
        self.bodies.link(who);
    }

    #[inline]
    fn shape_player(&mut self, who: usize) {
        let (player, body) = (&self.clients[who].player, &mut self.bodies[who]);
        (body.origin, body.shape) = (player.origin, player.shape());
        body.contents = match player.life {
            Life::Alive => Contents::BODY,
            Life::Corpse => Contents::CORPSE,
            Life::Gibbed => Contents::empty(),
        };
    }
}
