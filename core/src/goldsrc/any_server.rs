//! The GoldSrc server as a game reaches it between ticks.

use std::any::Any;

use super::{GoldSrc, Player, Server, State};
use crate::any_server::{another_game, no_player};
use crate::{AnyServer, Error, MoverPose, PlayerOutline, Rules, Start};

/// What one server hands to another.
struct EngineState {
    state: State<()>,
    /// The checksum of the entities that it spawned. A mod's classes change those.
    entities: u64,
}

impl<R: Rules<GoldSrc>> AnyServer for Server<R> {
    fn outline(&self, player: usize) -> Option<PlayerOutline> {
        let (player, server_cap) = (self.state.players().nth(player)?, self.settings().max_speed);
        let own_cap = Some(player.max_speed).filter(|&it| it > 0.0);
        let speed_cap = own_cap.map_or(server_cap, |own| own.min(server_cap));
        Some(PlayerOutline {
            origin: player.origin,
            velocity: player.velocity,
            shape: player.shape(),
            eye_height: player.eye_height,
            pitch: player.pitch,
            yaw: player.yaw,
            on_ground: player.on_ground,
            ducked: player.ducked,
            health: player.health,
            water_level: player.water_level,
            held_key: R::CONVENTIONS.held_key.unwrap_or(speed_cap),
            ..PlayerOutline::default()
        })
    }

    fn restart_player(&mut self, player: usize, start: &Start) -> Result<(), Error> {
        start.check()?;
        if player != 0 {
            return Err(no_player(player));
        }
        self.state.player = Player::new(start, R::GOLDSRC.eye_height);
        self.state.memory = R::first_memory(start);
        Ok(())
    }

    fn movers(&self) -> Vec<MoverPose> {
        let roster = &self.fixed.roster;
        let poses = roster.movers.iter().filter_map(|&slot| {
            let status = self.scratch.status(roster, &self.state.entities, slot);
            let (origin, angles) = roster[slot].pose(status);
            Some(MoverPose {
                model: roster[slot].model?,
                origin,
                angles,
            })
        });
        poses.collect()
    }

    fn engine_state(&self) -> Box<dyn Any> {
        let (state, entities) = (self.state.with_memory(()), self.fixed.identity.entities());
        Box::new(EngineState { state, entities })
    }

    fn take_over(&mut self, other: &dyn AnyServer) -> Result<(), Error> {
        let other = other
            .engine_state()
            .downcast::<EngineState>()
            .map_err(|_| another_game())?;
        let mut state = other.state.with_memory(self.state.memory);
        if other.entities != self.fixed.identity.entities() {
            (state.entities, state.player.ground_body) = (self.state.entities, None);
        }
        state.player.take_build_of(self.player());
        self.restore(&state)
    }
}

impl<M> State<M> {
    /// The same state under other rules.
    fn with_memory<N>(&self, memory: N) -> State<N> {
        State {
            player: self.player,
            memory,
            entities: self.entities,
        }
    }
}
