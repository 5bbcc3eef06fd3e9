//! Takes one player through the stages of a tick, in either game.

use glam::Vec3;

use crate::stage::StageValues;
use crate::tick_log::TickLog;
use crate::{
    Action, Command, Engine, Error, Event, Flow, Hooks, Mechanics, Probe, Record, Rules, Site,
    Trace, Turn, Value,
};

/// The sweeps that a hook can ask for: through the world and its entities, ignoring this player.
pub(crate) trait HookSweeps<M: Mechanics> {
    /// The engine whose world this is.
    fn engine(&self) -> Engine;

    /// Sweeps on behalf of a hook.
    fn probe(&mut self, player: &M::Player, from: Vec3, to: Vec3, probe: Probe) -> Trace;
}

/// One player, with everything that a stage about that player needs.
pub(crate) struct Context<'a, M: Mechanics, R: Rules<M>, H: ?Sized, S> {
    pub index: u8,
    pub player: &'a mut M::Player,
    pub memory: &'a mut R::Memory,
    pub command: Command,
    /// The tick's length, in seconds.
    pub dt: f32,
    pub settings: &'a M::Settings,
    pub rules: &'a R,
    pub hooks: &'a mut H,
    pub scene: S,
    pub log: &'a mut TickLog,
}

impl<M: Mechanics, R: Rules<M>, H: Hooks + ?Sized, S: HookSweeps<M>> Context<'_, M, R, H, S> {
    /// Offers a stage's values to the rules and then to the hooks. `None` means that one of them
    /// skipped the stage.
    #[inline(always)]
    pub fn stage<V: StageValues>(&mut self, mut values: V) -> Option<V> {
        let mut turn = Turn {
            player: &mut *self.player,
            memory: &mut *self.memory,
            command: &self.command,
            settings: self.settings,
            dt: self.dt,
            skipped: false,
        };
        values.apply_rules(self.rules, &mut turn);
        if turn.skipped {
            return None;
        }
        if !self.hooks.stages().contains(V::STAGE) {
            return Some(values);
        }
        let mut site = HookSite::<M> {
            index: self.index,
            player: self.player,
            memory: self.memory,
            command: &self.command,
            dt: self.dt,
            scene: &mut self.scene,
            log: self.log,
        };
        (self.hooks.run(values.as_values(), &mut site) == Flow::Run).then_some(values)
    }

    /// Reports something that happened to this player.
    #[inline]
    pub fn emit(&mut self, event: Event) {
        self.log.events.push(event.with_player(self.index));
    }
}

/// A [`Context`] without its hooks, so that it can be passed to them as their [`Site`].
struct HookSite<'a, M: Mechanics> {
    index: u8,
    player: &'a mut M::Player,
    memory: &'a mut dyn Record,
    command: &'a Command,
    dt: f32,
    scene: &'a mut dyn HookSweeps<M>,
    log: &'a mut TickLog,
}

impl<M: Mechanics> Site for HookSite<'_, M> {
    fn player_index(&self) -> usize {
        self.index.into()
    }

    fn get(&self, field: usize) -> Value {
        match field.checked_sub(self.player.fields().len()) {
            None => self.player.get(field),
            Some(remembered) => self.memory.get(remembered),
        }
    }

    fn set(&mut self, field: usize, value: Value) -> Result<(), Error> {
        match field.checked_sub(self.player.fields().len()) {
            None => self.player.set(field, value),
            Some(remembered) => self.memory.set(remembered, value),
        }
    }

    fn command(&self) -> Command {
        *self.command
    }

    fn dt(&self) -> f32 {
        self.dt
    }

    fn sweep(&mut self, from: Vec3, to: Vec3, probe: Probe) -> Trace {
        self.scene.probe(self.player, from, to, probe)
    }

    fn emit(&mut self, event: Event) {
        self.log.events.push(event.with_player(self.index));
    }

    fn act(&mut self, action: Action) -> Result<(), Error> {
        action.check(self.scene.engine())?;
        self.log.request(self.index, action)
    }

    fn clock_ms(&self) -> Option<i64> {
        Some(self.log.clock_ms)
    }

    fn event(&self) -> Option<Event> {
        self.log.told
    }
}
