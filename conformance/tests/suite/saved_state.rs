//! States as bytes: they go on to the same bits, and no bytes harm a game.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use fastrand::Rng;
use strafekit_conformance::Trial;
use strafekit_core::quake3::{self, Quake3};
use strafekit_core::save::checksum;
use strafekit_core::stage::Jump;
use strafekit_core::{Brush, Command, CvarChange, Engine, Entity, Level, ModInput, NoHooks, Rules};
use strafekit_core::{Ruleset, Setup, Simulation, Start, Target, Turn, Value, Vec3, World};
use strafekit_core::{cvars, named, record};
use strafekit_scripts::{MODS, RULESETS, Script};

use crate::harness::{assert_says, jobs, trial};

/// Recordings with doors, trains, items, projectiles and hooks, under every built-in ruleset.
const BUSY: [&str; 3] = ["/entities/", "vq3/objects/", "random/weapons-01"];
const CHECKSUM_BYTES: usize = 8;
/// How many changed states are tried for each recording.
const MUTATIONS: usize = 20;

struct Game {
    simulation: Box<dyn Simulation>,
    world: Box<dyn World + Send>,
}

impl Game {
    fn of(trial: &Trial) -> Self {
        let (simulation, world) = trial.start().unwrap();
        Self { simulation, world }
    }

    /// Plays a tick in which every player gives that command, and returns all that can be seen.
    fn play(&mut self, command: Command, players: usize) -> String {
        let (simulation, commands) = (&mut *self.simulation, vec![command; players]);
        let outcome = simulation.tick(&mut *self.world, &commands, &mut NoHooks);
        let mut values =
            Vec::from_iter((0..simulation.columns().len()).map(|it| simulation.read(it)));
        simulation.state_without_columns(&mut values);
        format!("{outcome:?} {values:?} {:?}", simulation.events())
    }
}

fn script(name: &str) -> Script {
    let shipped = MODS
        .iter()
        .chain(RULESETS)
        .find(|it| it.name == name)
        .unwrap();
    Script::compile(shipped.path, shipped.text, |_| ()).unwrap()
}

fn first_trial(name: &str) -> Trial {
    trial(&jobs(name)[0])
}

fn players_of(trial: &Trial) -> usize {
    1 + trial.scene.start.targets.len()
}

/// The trial with mods that have variables, lists, buttons and commands.
fn modded(mut trial: Trial, mods: &[Script]) -> Trial {
    trial.ruleset = Script::all_over(mods, trial.ruleset).unwrap();
    trial.cvars.extend([
        ("sv_airjumps".to_owned(), Value::Int(1)),
        ("sv_dash".to_owned(), Value::Float(100.0)),
        ("sv_checkpoints".to_owned(), Value::Int(3)),
    ]);
    trial
}

fn busy_mods() -> [Script; 3] {
    ["air-jump", "dash", "checkpoints"].map(script)
}

/// Now and then uses a control of the busy mods, or changes a cvar of theirs or of the engine's.
fn meddle(games: &mut [&mut Game], trial: &Trial, random: &mut Rng) {
    let (player, choice, amount) = (
        random.usize(..players_of(trial)),
        random.u8(..120),
        random.i32(0..4),
    );
    let gravity = match trial.engine() {
        Engine::Quake3 => "g_gravity",
        Engine::GoldSrc => "sv_gravity",
    };
    let change = |name, value| CvarChange::new(name, Value::Int(value)).for_player(player);
    for Game { simulation, .. } in games {
        match choice {
            0 => simulation.give(player, &ModInput::new("dash", vec![])),
            1..4 => simulation.give(player, &ModInput::new("saveloc", vec![])),
            4 => simulation.give(player, &ModInput::new("loadloc", vec![Value::Int(1)])),
            5 => simulation.set_cvar(&change("sv_airjumps", amount)),
            6 => simulation.set_cvar(&change(gravity, 790 + amount)),
            _ => Ok(()),
        }
        .unwrap();
    }
}

/// Plays a trial twice. At random ticks, one of the two is replaced by a new game that loads it.
fn assert_goes_on(name: &str, trial: &Trial, has_mods: bool, random: &mut Rng) {
    let (mut straight, mut reloaded) = (Game::of(trial), Game::of(trial));
    let commands = trial.commands().unwrap();
    for (tick, &command) in commands.iter().enumerate().take(400) {
        if has_mods {
            meddle(&mut [&mut straight, &mut reloaded], trial, random);
        }
        if random.u8(..40) == 0 {
            let bytes = reloaded.simulation.save().unwrap();
            reloaded = Game::of(trial);
            let outcome = reloaded.simulation.load(&bytes);
            assert_eq!(outcome, Ok(()), "{name}, tick {tick}");
            assert!(
                straight.simulation.save().unwrap() == bytes,
                "{name}, tick {tick}"
            );
        }
        let players = players_of(trial);
        assert_eq!(
            reloaded.play(command, players),
            straight.play(command, players),
            "{name}, tick {tick}"
        );
    }
    let [ours, theirs] = [reloaded, straight].map(|it| it.simulation.state_hash().unwrap());
    assert_eq!(ours, theirs, "{name}");
}

#[test]
fn under_every_ruleset_with_mods_and_movers_a_loaded_state_goes_on_to_the_same_bits() {
    let (mut random, mods, mut rulesets) = (Rng::with_seed(18), busy_mods(), Vec::new());
    let busy = BUSY.map(jobs).concat().into_iter();
    for job in busy.chain(jobs("half-life/").into_iter().take(40)) {
        let plain = trial(&job);
        if plain.commands().is_err() {
            continue;
        }
        let has_mods = random.u8(..3) == 0;
        let trial = if has_mods {
            modded(plain, &mods)
        } else {
            plain
        };
        assert_goes_on(&job.name, &trial, has_mods, &mut random);
        rulesets.push((trial.ruleset.description().name.clone(), has_mods));
    }
    for name in strafekit_builtin::names() {
        assert!(rulesets.contains(&(name.to_owned(), true)), "{name}");
    }
}

#[test]
fn scripts_and_mistakes_go_on_to_the_same_bits() {
    let (mut random, mods) = (Rng::with_seed(19), busy_mods());
    let mut crowded = first_trial("vq3/random/weapons-01");
    let beside = crowded.scene.start.origin + Vec3::new(40.0, 40.0, 0.0);
    crowded.scene.start.targets.push(Target::new(beside, 100));
    let over = |ruleset| {
        let mut trial = crowded.clone();
        trial.ruleset = ruleset;
        trial
    };
    let scripted = |name| over(script(name).over(crowded.ruleset.clone()).unwrap());
    assert_goes_on(
        "cpm.rhai",
        &modded(scripted("cpm"), &mods),
        true,
        &mut random,
    );
    assert_goes_on("hover", &scripted("hover"), false, &mut random);
    for mistake in strafekit_mistakes::mistakes() {
        if let Some(ruleset) = mistake.forms[0].over(crowded.ruleset.clone()) {
            assert_goes_on(mistake.name, &over(ruleset), false, &mut random);
        }
    }
}

/// A game some way into its trial.
fn under_way(trial: &Trial, ticks: usize) -> Game {
    let mut game = Game::of(trial);
    for &command in trial.commands().unwrap().iter().take(ticks) {
        game.play(command, players_of(trial));
    }
    game
}

#[test]
fn the_hash_follows_the_last_bit_of_the_state() {
    for name in ["vq3/random/move-01", "goldsrc-kz/random/ruins-01"] {
        let game = under_way(&first_trial(name), 50).simulation;
        let x = game.read(0).number().unwrap() as f32 + 1.0;
        let [first, again, next] = [x, x, x.next_up()].map(|x| {
            let mut moved = game.fork();
            moved.write(0, Value::Float(x)).unwrap();
            moved.state_hash().unwrap()
        });
        assert_eq!(first, again);
        assert_ne!(first, next);
    }
}

#[test]
fn a_state_of_another_game_is_refused_by_name_as_bytes_and_as_a_fork() {
    let own = first_trial("vq3/random/move-01");
    let changed = |change: &dyn Fn(&mut Trial)| {
        let mut trial = own.clone();
        change(&mut trial);
        trial
    };
    let wrong = |it: &Trial| {
        strafekit_mistakes::named("snap-truncates").unwrap().forms[0].over(it.ruleset.clone())
    };
    let floor = Brush::cuboid(Vec3::splat(-64.0), Vec3::ZERO);
    let others = [
        (
            changed(&|it| it.ruleset = strafekit_builtin::named("cpm").unwrap()),
            "another ruleset: it has `cpm`, and this game has `vq3`",
        ),
        (
            first_trial("goldsrc-kz/random/ruins-01"),
            "it has `goldsrc-kz`",
        ),
        (
            changed(&|it| it.ruleset = script("air-jump").over(it.ruleset.clone()).unwrap()),
            "other mods or scripts: it has `air-jump`",
        ),
        (
            changed(&|it| it.ruleset = wrong(it).unwrap()),
            "it has `snap-truncates`",
        ),
        (
            changed(&|it| {
                it.level =
                    Level::from_brushes(Engine::Quake3, std::slice::from_ref(&floor), &[]).unwrap()
            }),
            "another map",
        ),
        (
            changed(&|it| it.entities.push(Entity::new("item_quad"))),
            "other entities",
        ),
        (
            changed(&|it| it.scene.start.targets.push(Target::new(Vec3::ZERO, 1))),
            "players: it has 2, and this game has 1",
        ),
    ];
    let mut game = under_way(&own, 50).simulation;
    let before = game.save().unwrap();
    for (other, wanted) in others {
        let other = Game::of(&other).simulation;
        assert_says(
            &game.load(&other.save().unwrap()).unwrap_err().to_string(),
            wanted,
        );
        assert_says(&game.restore(&*other).unwrap_err().to_string(), wanted);
    }
    let light = changed(&|it| it.cvars.push(("g_gravity".to_owned(), Value::Float(100.0))));
    let refusal = game.load(&Game::of(&light).simulation.save().unwrap());
    assert_says(
        &refusal.unwrap_err().to_string(),
        "began with `g_gravity` at 100",
    );
    assert!(game.save().unwrap() == before);
}

#[test]
fn a_script_is_known_by_its_text_wherever_it_was_read() {
    const TEXT: &str = "variable(\"hops\", 0, \"Jumps.\");\nfn on_jump() { player.hops += 1; }\n";
    let with = |file: &str, text: &str| {
        let mut trial = first_trial("vq3/random/move-01");
        trial.ruleset = Script::compile(file, text, |_| ())
            .unwrap()
            .over(trial.ruleset)
            .unwrap();
        trial
    };
    let saved = under_way(&with("mods/hops.rhai", TEXT), 300).simulation;
    let on_windows = with("C:\\mods\\mine.rhai", &TEXT.replace('\n', "\r\n"));
    let [mut loaded, mut restored] = [(); 2].map(|()| Game::of(&on_windows).simulation);
    loaded.load(&saved.save().unwrap()).unwrap();
    restored.restore(&*saved).unwrap();
    assert_eq!(
        [loaded.state_hash(), restored.state_hash()],
        [saved.state_hash(), saved.state_hash()]
    );

    let mut edited = Game::of(&with("mods/hops.rhai", &TEXT.replace("+= 1", "+= 2"))).simulation;
    assert_says(
        &edited.restore(&*saved).unwrap_err().to_string(),
        "it has `hops`",
    );
}

/// The bytes with a checksum that fits them again.
fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

#[test]
fn damaged_bytes_are_refused() {
    let mut game = under_way(&first_trial("vq3/random/move-01"), 50).simulation;
    let bytes = game.save().unwrap();
    for place in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[place] ^= 1 << (place % 8);
        assert!(game.load(&flipped).is_err() && game.load(&bytes[..place]).is_err());
    }
    let body = &bytes[..bytes.len() - CHECKSUM_BYTES];
    for (wrong, wanted) in [
        (b"name: a case".to_vec(), "no saved state"),
        (sealed([b"SKST\x09\0", &body[6..]].concat()), "has format 9"),
        (sealed([body, &[0]].concat()), "its length"),
    ] {
        assert_says(&game.load(&wrong).unwrap_err().to_string(), wanted);
    }
    assert!(game.save().unwrap() == bytes);
}

/// Changes one number of a state, most often to an extreme.
fn mutate(body: &mut Vec<u8>, random: &mut Rng) {
    /// The greatest and least `i32`, and the greatest `u16` and `u64`, as they are encoded.
    const WHOLE: [&[u8]; 4] = [
        b"\xfe\xff\xff\xff\x0f",
        b"\xff\xff\xff\xff\x0f",
        b"\xff\xff\x03",
        b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01",
    ];
    const FLOATS: [f32; 5] = [f32::NAN, f32::INFINITY, f32::MAX, f32::MIN, 1e12];
    let place = random.usize(..body.len() - 4);
    let length = 1 + body[place..body.len() - 1]
        .iter()
        .take_while(|&&it| it > 127)
        .count();
    match random.u8(..4) {
        0 => body[place] = random.u8(..8),
        1 => body[place] = random.u8(..),
        2 => {
            _ = body.splice(
                place..place + length,
                random.choice(WHOLE).unwrap().iter().copied(),
            )
        }
        _ => body[place..place + 4].copy_from_slice(&random.choice(FLOATS).unwrap().to_le_bytes()),
    }
}

#[test]
fn hostile_bytes_with_a_valid_checksum_are_refused_or_are_safe_to_play_on() {
    let (mut random, mods) = (Rng::with_seed(20), busy_mods());
    let (mut accepted, mut refused, mut panics) = (0, 0, Vec::new());
    for job in BUSY.map(jobs).concat() {
        let plain = trial(&job);
        let Ok(commands) = plain.commands() else {
            continue;
        };
        let trial = if random.u8(..8) == 0 {
            modded(plain, &mods)
        } else {
            plain
        };
        let ticks = random.usize(..commands.len().min(300));
        let mut game = under_way(&trial, ticks);
        let bytes = game.simulation.save().unwrap();
        for round in 0..MUTATIONS {
            let mut body = bytes[..bytes.len() - CHECKSUM_BYTES].to_vec();
            mutate(&mut body, &mut random);
            if game.simulation.load(&sealed(body)).is_err() {
                assert!(game.simulation.save().unwrap() == bytes, "{}", job.name);
                refused += 1;
                continue;
            }
            // Long commands reach the timers that are seconds away.
            let play_on = AssertUnwindSafe(|| {
                for (&command, msec) in commands[ticks..].iter().cycle().zip([8, 8, 200, 1000, 8]) {
                    game.play(Command { msec, ..command }, players_of(&trial));
                }
            });
            if catch_unwind(play_on).is_err() {
                panics.push(format!("{}, round {round}", job.name));
                game = Game::of(&trial);
            }
            game.simulation.load(&bytes).unwrap();
            accepted += 1;
        }
    }
    assert!(panics.is_empty(), "{panics:#?}");
    assert!(accepted > 500 && refused > 500, "{accepted} and {refused}");
}

/// A ruleset's own records, in a module with the alias that many crates have.
mod own_records {
    use super::*;

    type Result<T> = std::result::Result<T, strafekit_core::Error>;

    named! {
        /// A foot.
        pub enum Foot {
            /// One.
            Left = "left",
            /// The other.
            Right = "right",
        }
    }

    record! {
        /// What a ruleset hides from tools.
        #[derive(Default)]
        pub struct Hidden {
            /// The jumps so far.
            pub jumps: i32,
        }
        unlisted {
            /// Plain data.
            last: Option<[u8; 2]>,
            foot: Foot,
        }
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Opaque;

    record! {
        /// What no bytes can hold.
        #[derive(Default)]
        pub struct Unsaved {
            /// The jumps so far.
            pub jumps: i32,
        }
        unlisted { secret: Opaque }
    }

    cvars! {
        /// Remembers in a [`Hidden`].
        pub struct Hiding {}
    }

    impl Rules<Quake3> for Hiding {
        const NAME: &str = "hiding";
        type Memory = Hidden;

        fn jump(&self, _: &mut Jump, turn: &mut Turn<'_, Quake3, Self>) {
            (turn.memory.last, turn.memory.foot) = (Some([3, 4]), Foot::Right);
        }
    }

    cvars! {
        /// Remembers in an [`Unsaved`].
        pub struct Keeping {}
    }

    impl Rules<Quake3> for Keeping {
        const NAME: &str = "keeping";
        type Memory = Unsaved;
    }

    #[test]
    fn unlisted_fields_are_saved_or_are_refused_by_name() -> Result<()> {
        let floor = Brush::cuboid(Vec3::new(-64.0, -64.0, -8.0), Vec3::new(64.0, 64.0, 0.0));
        let mut world = Level::from_brushes(Engine::Quake3, &[floor], &[])?.world();
        let start = Start::at(Vec3::Z * 24.125);
        let mut jumped = quake3::Server::<Hiding>::starting(&mut *world, &start)?;
        let mut loaded = jumped.clone();
        jumped.tick(
            &mut *world,
            &[Command {
                msec: 8,
                jump: true,
                ..Command::default()
            }],
        )?;
        loaded.load(&jumped.save()?)?;
        let memory = loaded.state().memories().next().unwrap();
        assert_eq!((memory.last, memory.foot), (Some([3, 4]), Foot::Right));

        let keeping: Arc<dyn Ruleset> = Arc::new(quake3::ruleset::<Keeping>());
        let refusal = keeping.start(&mut *world, &Setup::new(&start))?.save();
        assert_says(
            &refusal.unwrap_err().to_string(),
            "field `secret` cannot be saved",
        );
        Ok(())
    }
}
