//! Saved states. An input is a list of changes to a real one, which then gets a valid checksum.

#![no_main]

use std::cell::RefCell;

use strafekit_core::save::checksum;
use strafekit_core::{Brush, Command, Entity, Level, NoHooks, Setup, Simulation, Start, Target};
use strafekit_core::{Weapon, World, vec3};
use strafekit_scripts::{MODS, Script};

const RULESETS: [&str; 4] = ["vq3", "cpm", "goldsrc-kz", "half-life"];
const CHECKSUM_BYTES: usize = 8;

struct Game {
    simulation: Box<dyn Simulation>,
    world: Box<dyn World + Send>,
    /// Its state once it is under way, without the checksum.
    saved: Vec<u8>,
}

impl Game {
    /// A game with mods, a door, a train, an item and grenades in flight.
    fn under_way(ruleset: &str) -> Self {
        let base = strafekit_conformance::built_in(ruleset).expect("a built-in ruleset");
        let mods = MODS
            .iter()
            .filter(|it| ["air-jump", "checkpoints", "dash"].contains(&it.name));
        let mods = mods.map(|it| Script::compile(it.path, it.text, |_| ()).expect("a shipped mod"));
        let ruleset = Script::all_over(&Vec::from_iter(mods), base).expect("mods that fit");

        let floor = Brush::cuboid(vec3(-512.0, -512.0, -16.0), vec3(512.0, 512.0, 0.0));
        let block = |x| {
            vec![Brush::cuboid(
                vec3(x, -32.0, 0.0),
                vec3(x + 16.0, 32.0, 64.0),
            )]
        };
        let engine = ruleset.description().engine;
        let level = Level::from_brushes(engine, &[floor], &[block(48.0), block(-96.0)]);
        let mut world = level.expect("valid brushes").world();
        let corner = |name, next, origin| {
            let corner = Entity::new("path_corner").with("targetname", name);
            corner.with("target", next).with("origin", origin)
        };
        let entities = [
            Entity::new("func_door")
                .with("model", "*1")
                .with("angle", "-1"),
            Entity::new("func_train")
                .with("model", "*2")
                .with("target", "a"),
            corner("a", "b", "0 0 0"),
            corner("b", "a", "64 0 0"),
            Entity::new("item_quad").with("origin", "0 64 32"),
        ];
        let mut start = Start::at(vec3(0.0, 0.0, 40.0));
        start.weapon = Weapon::Grenade;
        start.targets.push(Target::new(vec3(0.0, -64.0, 40.0), 100));
        let simulation = ruleset.start(&mut *world, &Setup::new(&start).with_entities(&entities));
        let (simulation, saved) = (simulation.expect("a valid setup"), Vec::new());
        let mut game = Self {
            simulation,
            world,
            saved,
        };
        game.play();
        game.saved = game.simulation.save().expect("a ruleset that saves");
        game.saved.truncate(game.saved.len() - CHECKSUM_BYTES);
        game
    }

    fn play(&mut self) {
        for msec in [8, 8, 200, 1000, 8] {
            let command = Command {
                msec,
                forward: 127.0,
                attack: true,
                jump: msec > 8,
                ..Command::default()
            };
            _ = self
                .simulation
                .tick(&mut *self.world, &[command], &mut NoHooks);
        }
    }

    /// Each change is a place, a count of bytes to take out there, and a byte to put in.
    fn load_changed(&mut self, changes: &[u8]) {
        let mut bytes = self.saved.clone();
        for &[low, high, removed, added] in changes.as_chunks().0 {
            let place = usize::from(u16::from_le_bytes([low, high])) % bytes.len();
            let end = bytes.len().min(place + usize::from(removed % 3));
            bytes.splice(place..end, [added]);
        }
        bytes.extend(checksum(&bytes).to_le_bytes());
        if self.simulation.load(&bytes).is_ok() {
            self.play();
        }
    }
}

thread_local! {
    static GAMES: RefCell<[Game; RULESETS.len()]> = RefCell::new(RULESETS.map(Game::under_way));
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Some((&choice, changes)) = input.split_first() {
        GAMES.with_borrow_mut(|games| {
            games[usize::from(choice) % RULESETS.len()].load_changed(changes)
        });
    }
});
