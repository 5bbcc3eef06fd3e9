//! The time of a run: by a map's timer, a mod's, or the course's two gates.

use serde::Serialize;
use strafekit_core::{Bounds, Engine, Entity, Event, EventKind, Vec3};

use crate::format::{TimerRole, profile};
use crate::play::Tick;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Stopwatch {
    /// `None` before the first start.
    pub ms: Option<i32>,
    pub is_running: bool,
}

impl Stopwatch {
    /// `gates` are the boxes that start and end a run, where the world has no timer of its own.
    pub fn follow(
        &mut self,
        tick: &Tick,
        origin: Vec3,
        engine: Engine,
        gates: Option<[Bounds; 2]>,
    ) {
        if self.is_running {
            self.ms = self.ms.map(|ms| ms.saturating_add(tick.command.msec));
        }
        let gates = gates.into_iter().flatten();
        let gates = gates.zip([TimerRole::Start, TimerRole::Finish]);
        let passed = gates.filter(|(gate, _)| gate.meets(Bounds::new(origin, origin)));
        let own = tick.events.iter().filter(|event| event.player == 0);
        let roles = own.filter_map(|event| role_of(event, engine));
        for role in roles.chain(passed.map(|(_, role)| role)) {
            match role {
                TimerRole::Start => (self.ms, self.is_running) = (Some(0), true),
                TimerRole::Finish => self.is_running = false,
                TimerRole::Checkpoint => {}
            }
        }
    }
}

fn role_of(event: &Event, engine: Engine) -> Option<TimerRole> {
    match EventKind::from_name(event.name())? {
        EventKind::TimerStart => Some(TimerRole::Start),
        EventKind::TimerFinish => Some(TimerRole::Finish),
        EventKind::Button => {
            let button = Entity::new("func_button").with("target", event.label.as_str());
            (profile(engine).timer_role)(&button)
        }
        _ => None,
    }
}
