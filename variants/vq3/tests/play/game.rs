//! A small game on a wide floor, to say things about.

use strafekit_core::stage::{Stage, StageSet, Values};
use strafekit_core::{Flow, Hooks, Simulation, Site};
use strafekit_vq3::*;

pub const REST: Vec3 = vec3(0.0, 0.0, 24.125);

pub fn idle() -> Command {
    Command {
        msec: 8,
        ..Command::default()
    }
}

/// An idle command with some changes.
pub fn command(change: impl FnOnce(&mut Command)) -> Command {
    let mut command = idle();
    change(&mut command);
    command
}

pub fn attack() -> Command {
    command(|it| it.attack = true)
}

pub fn entity(class: &str, keys: &[(&str, &str)]) -> Entity {
    let entity = Entity::new(class);
    (keys.iter()).fold(entity, |entity, (key, value)| entity.with(key, value))
}

pub struct Scene {
    pub start: Start,
    pub brushes: Vec<Brush>,
    pub models: Vec<Vec<Brush>>,
    pub entities: Vec<Entity>,
    pub cvars: Vec<(String, Value)>,
}

impl Scene {
    pub fn new() -> Self {
        let floor = Brush::cuboid(vec3(-8192.0, -8192.0, -64.0), vec3(8192.0, 8192.0, 0.0));
        Self {
            start: Start::at(REST),
            brushes: vec![floor],
            models: Vec::new(),
            entities: Vec::new(),
            cvars: Vec::new(),
        }
    }

    pub fn start(mut self, change: impl FnOnce(&mut Start)) -> Self {
        change(&mut self.start);
        self
    }

    pub fn target(self, origin: Vec3, health: i32) -> Self {
        self.start(|start| start.targets.push(Target::new(origin, health)))
    }

    pub fn set(mut self, cvar: &str, value: i32) -> Self {
        self.cvars.push((cvar.to_owned(), Value::Int(value)));
        self
    }

    pub fn brush(mut self, min: Vec3, max: Vec3, contents: Contents) -> Self {
        let solid = Brush::cuboid(min, max);
        self.brushes.push(Brush { contents, ..solid });
        self
    }

    pub fn with(mut self, class: &str, keys: &[(&str, &str)]) -> Self {
        self.entities.push(entity(class, keys));
        self
    }

    /// Adds an entity whose model is a box.
    pub fn with_box(mut self, class: &str, min: Vec3, max: Vec3, keys: &[(&str, &str)]) -> Self {
        self.models.push(vec![Brush::cuboid(min, max)]);
        let model = format!("*{}", self.models.len());
        self.entities
            .push(entity(class, keys).with("model", &model));
        self
    }

    /// Adds a trigger round the start, which fires the name `go` once.
    pub fn with_starter(self) -> Self {
        let keys = [("target", "go"), ("wait", "-1")];
        self.with_box("trigger_multiple", REST - 8.0, REST + 8.0, &keys)
    }

    pub fn world(&self) -> Collider {
        Collider::new(Map::from_brushes(&self.brushes, &self.models).unwrap())
    }

    pub fn try_begin(&self) -> Result<Game, Error> {
        let mut world = self.world();
        let setup = Setup::new(&self.start)
            .with_entities(&self.entities)
            .with_cvars(&self.cvars);
        let server = Server::new(&mut world, &setup)?;
        let log = Vec::new();
        Ok(Game { world, server, log })
    }

    pub fn begin(&self) -> Game {
        self.try_begin().unwrap()
    }

    /// The game after some ticks of one command.
    pub fn after(&self, ticks: usize, command: Command) -> Game {
        let mut game = self.begin();
        game.play(ticks, command);
        game
    }
}

pub struct Game {
    pub world: Collider,
    pub server: Server,
    /// Every event so far.
    pub log: Vec<Event>,
}

impl Game {
    pub fn play(&mut self, ticks: usize, command: Command) -> &Player {
        self.play_with(ticks, command, &mut strafekit_core::NoHooks)
    }

    pub fn play_with(&mut self, ticks: usize, command: Command, hooks: &mut dyn Hooks) -> &Player {
        for _ in 0..ticks {
            (self.server.tick_with(&mut self.world, &[command], hooks)).unwrap();
            self.log.extend(self.server.events());
        }
        self.server.player()
    }

    pub fn player(&self, who: usize) -> Player {
        *self.server.state().players().nth(who).unwrap()
    }

    pub fn count(&self, kind: EventKind) -> usize {
        self.log.iter().filter(|event| event.kind == kind).count()
    }
}

pub fn column(game: &Game, name: &str) -> Option<Value> {
    let mut columns = game.server.columns().iter();
    Some(game.server.read(columns.position(|it| it.name == name)?))
}

/// Hooks that call one closure at some stages.
pub struct Hook<F>(StageSet, F);

pub fn hook<F: FnMut(Values, &mut dyn Site) -> Flow>(stages: &[Stage], run: F) -> Hook<F> {
    Hook(stages.iter().copied().collect(), run)
}

impl<F: FnMut(Values, &mut dyn Site) -> Flow> Hooks for Hook<F> {
    fn stages(&self) -> StageSet {
        self.0
    }

    fn run(&mut self, values: Values, site: &mut dyn Site) -> Flow {
        self.1(values, site)
    }
}
