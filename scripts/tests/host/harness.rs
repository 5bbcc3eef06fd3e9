//! A player on a floor, under some scripts.

use std::sync::{Arc, Mutex};

use strafekit_core::{
    Brush, Command, Engine, Entity, Event, Level, NoHooks, Ruleset, Setup, Simulation, Start,
    Target, Value, World, vec3,
};
use strafekit_scripts::Script;

pub const IDLE: Command = Command {
    msec: 8,
    forward: 0.0,
    right: 0.0,
    up: 0.0,
    pitch: 0.0,
    yaw: 0.0,
    jump: false,
    duck: false,
    attack: false,
    using: false,
    select: strafekit_core::Weapon::None,
};
pub const JUMP: Command = Command { jump: true, ..IDLE };

pub struct Game {
    pub ruleset: Arc<dyn Ruleset>,
    pub simulation: Box<dyn Simulation>,
    world: Box<dyn World + Send>,
    printed: Arc<Mutex<Vec<String>>>,
}

impl Game {
    /// VQ3 under scripts that are called `0.rhai`, `1.rhai` and so on.
    pub fn new(texts: &[&str]) -> Result<Self, String> {
        Self::over(Arc::new(strafekit_vq3::ruleset()), texts, &[], &[])
    }

    pub fn over(
        ruleset: Arc<dyn Ruleset>,
        texts: &[&str],
        cvars: &[(String, Value)],
        targets: &[Target],
    ) -> Result<Self, String> {
        Self::build(ruleset, texts, cvars, targets, &[])
    }

    /// A game with entities, each with the corners of its one brush.
    pub fn among(
        ruleset: Arc<dyn Ruleset>,
        texts: &[&str],
        objects: &[(Entity, [[f32; 3]; 2])],
    ) -> Self {
        Self::build(ruleset, texts, &[], &[], objects).unwrap()
    }

    fn build(
        mut ruleset: Arc<dyn Ruleset>,
        texts: &[&str],
        cvars: &[(String, Value)],
        targets: &[Target],
        objects: &[(Entity, [[f32; 3]; 2])],
    ) -> Result<Self, String> {
        let brush =
            |&(_, [low, high]): &(_, [[f32; 3]; 2])| vec![Brush::cuboid(low.into(), high.into())];
        let models: Vec<_> = objects.iter().map(brush).collect();
        let numbered = objects.iter().zip(1..);
        let entities: Vec<_> = numbered
            .map(|((it, _), number)| it.clone().with("model", &format!("*{number}")))
            .collect();
        let printed = Arc::new(Mutex::new(Vec::new()));
        for (index, text) in texts.iter().enumerate() {
            let lines = Arc::clone(&printed);
            let print = move |line: &str| lines.lock().unwrap().push(line.to_owned());
            let script = Script::compile(&format!("{index}.rhai"), text, print);
            let laid = script.and_then(|script| script.over(ruleset));
            ruleset = laid.map_err(|error| error.to_string())?;
        }
        let engine = ruleset.description().engine;
        let floor = Brush::cuboid(vec3(-512.0, -512.0, -64.0), vec3(512.0, 512.0, 0.0));
        let mut world = Level::from_brushes(engine, &[floor], &models)
            .unwrap()
            .world();
        let height = if engine == Engine::Quake3 {
            24.125
        } else {
            36.03125
        };
        let mut start = Start::at(vec3(0.0, 0.0, height));
        start.targets = targets.to_vec();
        let (start, entities) = (&start, &entities);
        let simulation = ruleset.start(
            &mut *world,
            &Setup::new(start).with_entities(entities).with_cvars(cvars),
        );
        let simulation = simulation.map_err(|error| error.to_string())?;
        Ok(Self {
            ruleset,
            simulation,
            world,
            printed,
        })
    }

    pub fn tick(&mut self, command: Command) -> Result<(), String> {
        let ticked = self
            .simulation
            .tick(&mut *self.world, &[command], &mut NoHooks);
        ticked.map_err(|error| error.to_string())
    }

    /// Plays so many ticks, and returns their events.
    pub fn play(&mut self, command: Command, ticks: usize) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.tick(command).unwrap();
            events.extend_from_slice(self.simulation.events());
        }
        events
    }

    pub fn column(&self, name: &str) -> usize {
        let mut columns = self.simulation.columns().iter();
        columns.position(|column| column.name == name).unwrap()
    }

    pub fn number(&self, column: &str) -> f64 {
        self.simulation.read(self.column(column)).number().unwrap()
    }

    pub fn printed(&self) -> Vec<String> {
        self.printed.lock().unwrap().clone()
    }
}

/// What a script prints of an expression, in a hook.
#[track_caller]
pub fn value_of(expression: &str) -> String {
    let mut game = Game::new(&[&format!("fn on_jump() {{ print({expression}); }}")]).unwrap();
    game.tick(JUMP).unwrap();
    game.printed()[0].replace("0.rhai: tick 1: ", "")
}

#[track_caller]
fn assert_says(text: &str, error: Option<String>, wanted: &str) {
    let error = error.unwrap_or_else(|| panic!("no error from: {text}"));
    assert!(
        error.contains(wanted),
        "no `{wanted}` in `{error}`, from: {text}"
    );
}

/// The script is refused before any tick.
#[track_caller]
pub fn refused(text: &str, wanted: &str) {
    assert_says(text, Game::new(&[text]).err(), wanted);
}

/// The line is refused before any tick, as line 2 of a hook.
#[track_caller]
pub fn line_refused(line: &str, wanted: &str) {
    let text = format!("fn on_jump() {{\n{line}\n}}");
    refused(&text, wanted);
    refused(&text, "0.rhai:2: ");
}

/// The script loads, and fails on a jump.
#[track_caller]
pub fn fails(text: &str, wanted: &str) {
    assert_says(text, Game::new(&[text]).unwrap().tick(JUMP).err(), wanted);
}

/// The line loads, and fails when it runs as line 2 of a hook.
#[track_caller]
pub fn line_fails(line: &str, wanted: &str) {
    let text = format!("fn on_jump() {{\n{line}\n}}");
    fails(&text, wanted);
    fails(&text, "0.rhai:2: ");
}

pub fn bases() -> [Arc<dyn Ruleset>; 2] {
    [
        Arc::new(strafekit_vq3::ruleset()),
        Arc::new(strafekit_goldsrc_kz::ruleset()),
    ]
}

/// A game of each engine under some scripts, with the player at rest on the floor.
pub fn both(texts: &[&str]) -> [Game; 2] {
    bases().map(|base| {
        let mut game = Game::over(base, texts, &[], &[]).unwrap();
        game.tick(IDLE).unwrap();
        game
    })
}

/// A script that does something on the second tick. GoldSrc's clock starts at one second.
pub fn once(hook: &str, deed: &str) -> String {
    format!("fn on_{hook}() {{ if clock_ms() % 1000 == 16 {{ {deed} }} }}")
}

pub fn count(game: &Game, event: &str) -> usize {
    let names = game.simulation.events().iter().map(Event::name);
    names.filter(|&name| name == event).count()
}
