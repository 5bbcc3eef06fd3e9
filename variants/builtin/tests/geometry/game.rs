//! One player under any ruleset.

use strafekit_core::{
    Command, Engine, Entity, Level, NoHooks, Ruleset, Setup, Simulation, Start, Vec3, World,
};

pub const ENGINES: [Engine; 2] = [Engine::Quake3, Engine::GoldSrc];

pub fn idle() -> Command {
    Command {
        msec: 8,
        ..Command::default()
    }
}

/// Forward, held fully in either engine.
pub fn run(engine: Engine, yaw: f32) -> Command {
    let forward = match engine {
        Engine::Quake3 => 127.0,
        Engine::GoldSrc => 400.0,
    };
    Command {
        forward,
        yaw,
        ..idle()
    }
}

/// The height of a standing player's origin above the feet.
pub fn legs(engine: Engine) -> f32 {
    match engine {
        Engine::Quake3 => 24.0,
        Engine::GoldSrc => 36.0,
    }
}

pub struct Game {
    pub world: Box<dyn World + Send>,
    pub simulation: Box<dyn Simulation>,
}

impl Game {
    pub fn new(ruleset: &dyn Ruleset, level: &Level, start: &Start, entities: &[Entity]) -> Self {
        let mut world = level.world();
        let setup = Setup::new(start).with_entities(entities);
        let simulation = ruleset.start(&mut *world, &setup).unwrap();
        Self { world, simulation }
    }

    pub fn tick(&mut self, command: Command) {
        let world = &mut *self.world;
        (self.simulation.tick(world, &[command], &mut NoHooks)).unwrap();
    }

    pub fn wait(&mut self, ticks: usize) {
        (0..ticks).for_each(|_| self.tick(idle()));
    }

    pub fn origin(&self) -> Vec3 {
        Vec3::from([0, 1, 2].map(|column| self.simulation.read(column).number().unwrap() as f32))
    }
}
