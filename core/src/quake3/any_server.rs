//! The Quake 3 server as a game reaches it between ticks.

use std::any::Any;

use super::entities::{LastPad, Run};
use super::input::FULL_KEY;
use super::state::Client;
use super::{Player, Quake3, Server, Settings, State};
use crate::any_server::{another_game, no_player};
use crate::stage::Spawn;
use crate::{AnyServer, Error, MoverPose, PlayerOutline, Rules, Start, Weapon};

/// What one server hands to another.
struct EngineState {
    state: State<()>,
    settings: Settings,
    /// The checksum of the entities that it spawned. A mod's classes change those.
    entities: u64,
}

impl<R: Rules<Quake3>> AnyServer for Server<R> {
    fn outline(&self, player: usize) -> Option<PlayerOutline> {
        let player = &self.state.clients.get(player)?.player;
        Some(PlayerOutline {
            origin: player.origin,
            velocity: player.velocity,
            shape: player.shape(),
            eye_height: player.eye_height,
            pitch: player.view_pitch,
            yaw: player.view_yaw,
            on_ground: player.on_ground,
            ducked: player.ducked,
            health: player.health,
            water_level: player.water_level,
            weapon: player.weapon,
            held_key: R::CONVENTIONS.held_key.unwrap_or(FULL_KEY),
        })
    }

    fn restart_player(&mut self, who: usize, start: &Start) -> Result<(), Error> {
        start.check()?;
        let (clock_ms, state) = (self.state.clock.now, &mut self.state);
        let client = state.clients.get_mut(who).ok_or_else(|| no_player(who))?;
        if let Some(slot) = client.hook.take() {
            state.slots.free(slot, clock_ms);
        }
        client.player = Player::new(&Start {
            clock_ms,
            ..start.clone()
        });
        client.spawn.get_or_insert(Spawn { first: false });
        (client.memory, client.run) = (R::Memory::default(), Run::default());
        (client.last_pad, client.first_origin) = (LastPad::default(), start.origin);
        state.link_player(who);
        // The last life may have had another hull.
        self.discard_scratch();
        Ok(())
    }

    fn ammo(&self, player: usize, weapon: Weapon) -> Option<i32> {
        let player = &self.state.clients.get(player)?.player;
        player.owns(weapon).then(|| player.ammo_for(weapon))
    }

    fn give_weapon(&mut self, who: usize, weapon: Weapon, ammo: i32) -> Result<(), Error> {
        let client = self
            .state
            .clients
            .get_mut(who)
            .ok_or_else(|| no_player(who))?;
        client.player.give(weapon, ammo);
        Ok(())
    }

    fn movers(&self) -> Vec<MoverPose> {
        let layout = &self.shared.layout;
        let poses = layout.movers().filter_map(|mover| {
            let body = &self.state.bodies[layout.body_of(mover.entity)];
            Some(MoverPose {
                model: body.model?,
                origin: body.origin,
                angles: body.angles,
            })
        });
        poses.collect()
    }

    fn engine_state(&self) -> Box<dyn Any> {
        let (state, settings) = (self.state.with_memories(|_| ()), *self.settings());
        let entities = self.shared.identity.entities();
        Box::new(EngineState {
            state,
            settings,
            entities,
        })
    }

    fn take_over(&mut self, other: &dyn AnyServer) -> Result<(), Error> {
        let other = other
            .engine_state()
            .downcast::<EngineState>()
            .map_err(|_| another_game())?;
        let (own, layout) = (&self.state, &self.shared.layout);
        if other.state.clients.len() != layout.players {
            return Err(another_game());
        }
        let mut state = other.state.with_memories(|who| own.clients[who].memory);
        // The game's own platforms are the same under any cvars.
        let has_only_platforms = layout.entity_count() == layout.platforms.len();
        let spawns_alike = self.settings().spawns_as(&other.settings);
        if !spawns_alike {
            state.times.clone_from(&own.times);
        }
        if other.entities != self.shared.identity.entities()
            || !(spawns_alike || has_only_platforms)
        {
            let clients = state
                .clients
                .into_iter()
                .map(Client::without_entities)
                .collect();
            state = State {
                clients,
                ..own.clone()
            };
            (0..layout.players).for_each(|who| state.link_player(who));
        }
        state.check(own, layout).map_err(|_| another_game())?;
        self.restore(&state)
    }
}

impl<M> State<M> {
    /// The same state under other rules.
    fn with_memories<N>(&self, memory_of: impl Fn(usize) -> N) -> State<N> {
        let clients = self.clients.iter().enumerate().map(|(who, client)| Client {
            player: client.player,
            memory: memory_of(who),
            command: client.command,
            clock_ms: client.clock_ms,
            hook: client.hook,
            attack_was_down: client.attack_was_down,
            spawn: client.spawn,
            last_pad: client.last_pad,
            run: client.run,
            first_origin: client.first_origin,
        });
        State {
            clock: self.clock,
            random: self.random,
            launches: self.launches,
            clients: clients.collect(),
            bodies: self.bodies.clone(),
            slots: self.slots.clone(),
            times: self.times.clone(),
        }
    }
}

impl<M> Client<M> {
    /// The client, with no ties to the entities of its level.
    fn without_entities(mut self) -> Self {
        (self.hook, self.last_pad) = (None, LastPad::default());
        (self.player.ground_body, self.player.grapple_pull) = (None, false);
        self
    }
}
