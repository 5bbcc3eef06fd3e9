//! A ruleset that is exported and loaded again is the same ruleset.

use std::cell::RefCell;
use std::mem::offset_of;

use strafekit_core::quake3::{self, Quake3};
use strafekit_core::stage::{Jump, Stage, StageSet, Values};
use strafekit_core::{
    Bounds, Brush, Command, Contents, CvarChange, Engine, Entity, Error, Event, EventKind, Flow,
    Hooks, Level, Model, NoHooks, Probe, Rules, Ruleset, Setup, Simulation, Site, Start, Sweep,
    Target, Trace, Turn, Value, Vec3, Weapon, World, cvars, vec3,
};

use crate::process::Watchdog;
use crate::{Library, abi};

cvars! {
    /// Quake 3, with a bug to switch on.
    pub struct Buggy {
        /// A jump panics.
        pub panics: bool = false, "jump_panics";
    }
}

impl Rules<Quake3> for Buggy {
    const NAME: &str = "buggy";
    type Memory = ();

    fn jump(&self, _: &mut Jump, _: &mut Turn<'_, Quake3, Self>) {
        assert!(!self.panics, "no jumping");
    }
}

crate::export!(quake3::ruleset::<Buggy>());

fn library() -> Library {
    // SAFETY: the table is the macro's.
    unsafe {
        Library::from_table(
            "buggy.so".to_owned(),
            strafekit_ruleset().cast(),
            &Watchdog::default(),
        )
    }
    .unwrap()
}

type Tick = (Vec<Value>, Vec<Event>);

struct Game(Box<dyn Simulation>, Box<dyn World + Send>);

impl Game {
    /// An armed player, a target and an item, on a floor with a wall.
    fn of(ruleset: &dyn Ruleset, cvars: &[(String, Value)]) -> Result<Self, Error> {
        let floor = Brush::cuboid(vec3(-9e3, -9e3, -64.0), vec3(9e3, 9e3, 0.0));
        let wall = Brush::cuboid(vec3(90.0, -9e3, 0.0), vec3(99.0, 9e3, 900.0));
        let mut world = Level::from_brushes(Engine::Quake3, &[floor, wall], &[])?.world();
        let mut start = Start::at(vec3(0.0, 0.0, 24.125));
        (start.health, start.armor, start.quad_ms) = (9000, 50, 1700);
        start.clock_ms = 1000;
        (start.weapon, start.ammo) = (Weapon::Rocket, vec![(Weapon::Rocket, 4)]);
        let (origin, health) = (vec3(0.0, 90.0, 24.125), 500);
        start.targets.push(Target::new(origin, health));
        let entities = &[Entity::new("weapon_plasmagun").with("origin", "10 0 30")];
        let setup = Setup::new(&start).with_entities(entities).with_cvars(cvars);
        Ok(Self(ruleset.start(&mut *world, &setup)?, world))
    }

    /// Every column and event of some ticks of random play.
    fn play(&mut self, hooks: &mut dyn Hooks) -> Result<Vec<Tick>, Error> {
        let mut dice = fastrand::Rng::with_seed(5);
        let tick = |_| {
            let command = Command {
                msec: 8,
                forward: dice.i8(-20..).into(),
                right: dice.i8(..).into(),
                pitch: dice.f32() * 80.0,
                yaw: dice.f32() * 90.0,
                jump: dice.bool(),
                duck: dice.bool(),
                attack: dice.bool(),
                ..Command::default()
            };
            self.0
                .tick(&mut *self.1, &[command; 2][..dice.usize(1..=2)], hooks)?;
            let state = (0..self.0.columns().len()).map(|column| self.0.read(column));
            Ok((state.collect(), self.0.events().to_vec()))
        };
        (0..600).map(tick).collect()
    }
}

/// Uses all that a hook can, and notes all that it sees.
#[derive(Default)]
struct Meddler(Vec<String>);

impl Hooks for Meddler {
    fn stages(&self) -> StageSet {
        let all = Stage::ALL.iter().copied();
        all.filter(|&stage| stage != Stage::View).collect()
    }

    fn run(&mut self, values: Values<'_>, site: &mut dyn Site) -> Flow {
        let (who, origin) = ((site.player_index(), site.dt()), site.get(0));
        self.0.push(format!(
            "{values:?} {who:?} {origin:?} {:?}",
            site.command()
        ));
        match values {
            Values::Jump(jump) => {
                let from = vec3(0.0, -50.0, 50.0);
                let reach = |probe| site.sweep(from, from.with_x(200.0), probe).end.x;
                let [wide, thin] = [Probe::Player, Probe::Point].map(reach);
                jump.launch.z += thin - wide;
                site.emit(Event::new(EventKind::Custom).with_label("boost"));
                site.set(4, Value::Int(8000)).unwrap();
                assert!(site.set(4, Value::Float(1.0)).is_err());
            }
            Values::Friction(_) => return Flow::Skip,
            _ => {}
        }
        Flow::Run
    }
}

fn both(cvars: &[(String, Value)]) -> [Game; 2] {
    let rulesets: [&dyn Ruleset; 2] = [&quake3::ruleset::<Buggy>(), &library()];
    rulesets.map(|ruleset| Game::of(ruleset, cvars).unwrap())
}

#[test]
fn a_library_declares_what_its_ruleset_does() {
    assert_eq!(
        library().description(),
        quake3::ruleset::<Buggy>().description()
    );
    let [built_in, loaded] = both(&[]);
    assert_eq!(loaded.0.columns(), built_in.0.columns());
    assert_eq!(loaded.0.selection(), built_in.0.selection());
}

#[test]
fn a_library_plays_as_its_ruleset_does() {
    let play = |cvars| both(cvars).map(|mut game| game.play(&mut NoHooks).unwrap());
    let [built_in, loaded] = play(&[]);
    assert_eq!(loaded, built_in);
    let light = [("g_gravity".to_owned(), Value::Float(300.0))];
    let [light_built_in, light_loaded] = play(&light);
    assert_eq!(light_loaded, light_built_in);
    assert_ne!(light_loaded, loaded);
}

#[test]
fn hooks_see_and_change_the_same_in_a_library() {
    let [built_in, loaded] = both(&[]).map(|mut game| {
        let mut meddler = Meddler::default();
        (game.play(&mut meddler).unwrap(), meddler.0)
    });
    assert!(loaded == built_in);
    let mut events = loaded.0.iter().flat_map(|(_, events)| events);
    assert!(events.any(|event| event.name() == "boost"));
}

/// Asks for one action after each move, and notes the clock and the answer.
#[derive(Default)]
struct Actor(Vec<(Option<i64>, Result<(), String>)>);

impl Hooks for Actor {
    fn stages(&self) -> StageSet {
        StageSet::from_iter([Stage::Moved])
    }

    fn run(&mut self, _: Values<'_>, site: &mut dyn Site) -> Flow {
        use strafekit_core::Action;
        let (place, way) = (vec3(-50.0, 9.0, 70.0), vec3(30.0, -20.0, 110.0));
        let teleport = |view| Action::Teleport {
            destination: place,
            launch: way,
            view,
        };
        let fire = |weapon| Action::Fire {
            weapon,
            from: place,
            direction: way,
        };
        let actions = [
            teleport(None),
            teleport(Some([10.0, 70.0])),
            Action::Throw(way),
            Action::Push(way),
            Action::Damage(3),
            Action::Jump,
            Action::Explode {
                centre: place,
                damage: 9,
                radius: 99.0,
            },
            fire(Weapon::Plasma),
            fire(Weapon::Railgun),
        ];
        if let (0, Some(&action)) = (site.player_index(), actions.get(self.0.len())) {
            let answer = site.act(action).map_err(|error| error.to_string());
            self.0.push((site.clock_ms(), answer));
        }
        Flow::Run
    }
}

#[test]
fn actions_and_the_clock_are_the_same_in_a_library() {
    let [built_in, loaded] = both(&[]).map(|mut game| {
        let mut actor = Actor::default();
        (game.play(&mut actor).unwrap(), actor.0)
    });
    assert!(loaded == built_in);
    assert_eq!(loaded.1[0], (Some(1008), Ok(())));
    assert_eq!(
        loaded.1.iter().filter(|(_, answer)| answer.is_ok()).count(),
        8
    );
    assert!(
        loaded.1[8]
            .1
            .as_ref()
            .is_err_and(|why| why.contains("railgun"))
    );
}

/// Changes the value at one position of every stage a little.
struct Nudger(usize);

impl Hooks for Nudger {
    fn stages(&self) -> StageSet {
        Stage::ALL.iter().copied().collect()
    }

    fn run(&mut self, mut values: Values<'_>, _: &mut dyn Site) -> Flow {
        let nudged = match values.record().get(self.0) {
            Value::Float(number) => Value::Float(number * 0.9),
            Value::Int(number) => Value::Int(number + 1),
            Value::Flag(on) => Value::Flag(!on),
            Value::Vector(vector) => Value::Vector(vector * 0.9),
            _ => return Flow::Run,
        };
        values.record().set(self.0, nudged).unwrap();
        Flow::Run
    }
}

#[test]
fn a_change_to_any_value_does_the_same_in_a_library() {
    let most = Stage::ALL.iter().map(|stage| stage.fields().len()).max();
    for position in 0..most.unwrap() {
        let [built_in, loaded] =
            both(&[]).map(|mut game| game.play(&mut Nudger(position)).unwrap());
        assert!(loaded == built_in, "value {position}");
    }
}

#[test]
fn a_librarys_game_can_be_changed_and_gone_back_on() {
    let [built_in, mut game] = both(&[]);
    game.0.write(2, Value::Float(300.0)).unwrap();
    assert!(game.0.write(2, Value::Int(1)).is_err());
    let saved = game.0.fork();
    let first = game.play(&mut NoHooks).unwrap();
    assert_eq!(saved.read(2), Value::Float(300.0));
    game.0.restore(&*saved).unwrap();
    assert_eq!(game.play(&mut NoHooks).unwrap(), first);
    assert!(game.0.restore(&*built_in.0).is_err());
}

#[test]
fn a_panic_is_an_error_that_names_the_library_and_ends_the_game() {
    let cvars = [("jump_panics".to_owned(), Value::Flag(true))];
    let mut game = Game::of(&library(), &cvars).unwrap();
    let error = game.play(&mut NoHooks).unwrap_err();
    assert_eq!(error.to_string(), "library buggy.so: panicked: no jumping");
    assert_eq!(game.0.tick(&mut *game.1, &[], &mut NoHooks), Err(error));
}

#[test]
fn a_cvar_that_the_library_lacks_is_refused() {
    let cvars = [("g_gravty".to_owned(), Value::Float(1.0))];
    let error = Game::of(&library(), &cvars).err().unwrap();
    assert!(error.to_string().contains("g_gravty"), "{error}");
}

#[test]
fn a_host_or_setup_that_is_too_short_starts_no_game() {
    thread_local!(static FAILURE: RefCell<String> = const { RefCell::new(String::new()) });
    unsafe extern "C" fn fail(_: *const abi::Host, why: abi::Text) {
        // SAFETY: the library passes a valid text.
        FAILURE.set(unsafe { crate::memory::text(why) });
    }
    let create = |host_size: usize| {
        // A host's functions cannot be null, and only `fail` may be called here.
        let mut host = [fail as *const (); size_of::<abi::Host>() / size_of::<usize>()];
        let (host, setup) = (host.as_mut_ptr(), offset_of!(abi::Setup, cvars) as u32);
        // SAFETY: the table is the macro's, and of the setup only its size is there to be read.
        unsafe {
            host.cast::<u32>().write(host_size as u32);
            let table = strafekit_ruleset().cast::<abi::Ruleset>();
            let state = (*table).create.unwrap()(table, host.cast(), (&raw const setup).cast());
            assert!(state.is_null());
        }
        FAILURE.take()
    };
    assert!(create(size_of::<abi::Host>()).ends_with("which leaves out `cvars`"));
    assert_eq!(create(offset_of!(abi::Host, fail)), "");
}

#[test]
fn a_flag_is_on_whatever_its_number() {
    struct Curved;
    impl World for Curved {
        fn sweep(&mut self, sweep: &Sweep) -> Trace {
            let fraction = u8::from(sweep.curves).into();
            Trace {
                fraction,
                ..Trace::clear(sweep.to)
            }
        }

        fn contents(&mut self, _: Model, _: Vec3) -> Contents {
            Contents::empty()
        }
    }
    let sweep = *abi::Sweep::of(&Sweep::new(Vec3::ZERO, Vec3::X, Bounds::POINT));
    let seen = [0, 1, 2].map(|curves| abi::Sweep { curves, ..sweep }.through(&mut Curved).fraction);
    assert_eq!(seen, [0.0, 1.0, 1.0]);
}

#[test]
fn a_librarys_cvars_change_in_a_game_and_roll_back() {
    let light = CvarChange::new("g_gravity", Value::Float(300.0)).for_player(1);
    let [built_in, loaded] = both(&[]).map(|mut game| {
        let before = game.0.fork();
        game.0.set_cvar(&light).unwrap();
        assert_eq!(game.0.fork().cvar_changes(), std::slice::from_ref(&light));
        let refusal = game.0.set_cvar(&light.clone().for_player(2)).unwrap_err();
        assert!(refusal.to_string().contains("no player 2"), "{refusal}");
        let changed = game.play(&mut NoHooks).unwrap();
        game.0.restore(&*before).unwrap();
        [changed, game.play(&mut NoHooks).unwrap()]
    });
    assert_eq!(loaded, built_in);
    assert_ne!(loaded[0], loaded[1]);
}

#[test]
fn a_librarys_state_is_saved_and_loaded_with_its_changed_cvars() {
    let light = CvarChange::new("g_gravity", Value::Float(300.0));
    let ([built_in, mut game], [_, mut other]) = (both(&[]), both(&[]));
    game.0.set_cvar(&light).unwrap();
    game.play(&mut NoHooks).unwrap();
    other.0.load(&game.0.save().unwrap()).unwrap();
    assert_eq!(other.0.cvar_changes(), [light]);
    assert_eq!(other.0.state_hash(), game.0.state_hash());
    assert_eq!(other.play(&mut NoHooks), game.play(&mut NoHooks));

    let refusal = other.0.load(&built_in.0.save().unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("(a library)"), "{refusal}");
}

#[test]
fn a_library_says_that_it_cannot_move_a_platform_or_discard_its_caches() {
    let Game(mut game, _) = Game::of(&library(), &[]).unwrap();
    for refusal in [game.move_platform(0, Vec3::ZERO), game.discard_caches()] {
        assert!(matches!(refusal, Err(Error::Unsupported(why)) if why.contains("library")));
    }
}
