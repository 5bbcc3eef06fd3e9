//! The mutants show the symptoms that their mistakes are known by.

use std::collections::HashSet;
use std::sync::Arc;

use strafekit_core::stage::{Stage, StageSet, Values};
use strafekit_core::{
    Brush, Command, Flow, Hooks, Level, NoHooks, Ruleset, Setup, Simulation, Site, Start, Value,
    Vec3, Weapon, World, vec3,
};
use strafekit_mistakes::{mistakes, named};

fn real(ruleset: &str) -> Arc<dyn Ruleset> {
    match ruleset {
        "vq3" => Arc::new(strafekit_vq3::ruleset()),
        "cpm" => Arc::new(strafekit_cpm::ruleset()),
        "half-life" => Arc::new(strafekit_half_life::ruleset()),
        _ => Arc::new(strafekit_goldsrc_kz::ruleset()),
    }
}

/// The real ruleset, and the first form of a mistake in it.
fn pair(ruleset: &str, mistake: &str) -> [Arc<dyn Ruleset>; 2] {
    let mut forms = named(mistake).unwrap().forms.iter();
    let mutant = forms.find_map(|form| form.over(real(ruleset)));
    [real(ruleset), mutant.unwrap()]
}

/// A player on a floor that ends at x 512 and y 512.
struct Game {
    simulation: Box<dyn Simulation>,
    world: Box<dyn World + Send>,
    /// A command with no key held, and one key's strength.
    idle: Command,
    key: f32,
}

impl Game {
    fn new(ruleset: &dyn Ruleset, arrange: impl FnOnce(&mut Start)) -> Self {
        let engine = ruleset.description().engine;
        let (height, msec, key) = match engine.name() {
            "quake3" => (24.125, 8, 127.0),
            _ => (36.03125, 10, 250.0),
        };
        let floor = Brush::cuboid(vec3(-512.0, -512.0, -64.0), vec3(512.0, 512.0, 0.0));
        let mut world = Level::from_brushes(engine, &[floor], &[]).unwrap().world();
        let mut start = Start::at(Vec3::Z * height);
        arrange(&mut start);
        let setup = Setup::new(&start);
        Self {
            simulation: ruleset.start(&mut *world, &setup).unwrap(),
            world,
            idle: Command {
                msec,
                ..Command::default()
            },
            key,
        }
    }

    fn play(&mut self, ticks: usize, command: Command) -> &mut Self {
        for _ in 0..ticks {
            (self.simulation)
                .tick(&mut *self.world, &[command], &mut NoHooks)
                .unwrap();
        }
        self
    }

    fn read(&self, column: &str) -> f32 {
        let mut columns = self.simulation.columns().iter();
        let at = columns.position(|it| it.name == column).unwrap();
        match self.simulation.read(at) {
            Value::Flag(flag) => f32::from(flag),
            value => value.number().unwrap() as f32,
        }
    }

    fn speed(&self) -> f32 {
        self.read("vx").hypot(self.read("vy"))
    }

    /// Jumps, lands, and returns the jump's height.
    fn jump(&mut self, duck: bool) -> f32 {
        let (floor, idle) = (self.read("z"), self.idle);
        let mut top = self.play(1, Command { jump: true, ..idle }).read("z");
        while self.read("on_ground") == 0.0 {
            top = top.max(self.play(1, Command { duck, ..idle }).read("z"));
        }
        top - floor
    }
}

/// Checks a figure in the real ruleset and then in the mutant, to within 0.1.
#[track_caller]
fn check(
    (ruleset, mistake): (&str, &str),
    arrange: impl Fn(&mut Start),
    measure: impl Fn(&mut Game) -> f32,
    expected: [f32; 2],
) {
    let found = pair(ruleset, mistake).map(|it| measure(&mut Game::new(&*it, &arrange)));
    let is_near = |at: usize| (found[at] - expected[at]).abs() <= 0.1;
    assert!(is_near(0) && is_near(1), "{found:?}, not {expected:?}");
}

#[test]
fn wrong_rounding_or_gravity_lowers_a_jump() {
    let height = |game: &mut Game| game.jump(false);
    check(("vq3", "no-velocity-snap"), |_| {}, height, [48.5, 45.6]);
    check(("cpm", "snap-truncates"), |_| {}, height, [48.5, 41.8]);
    check(("goldsrc-kz", "gravity-once"), |_| {}, height, [45.0, 43.7]);
}

#[test]
fn without_stamina_a_second_hop_is_as_high_as_the_first() {
    let [real, mutant] = pair("goldsrc-kz", "stamina-per-second").map(|ruleset| {
        let mut game = Game::new(&*ruleset, |_| {});
        [game.jump(false), game.jump(false)]
    });
    assert!(real[1] < 35.0);
    assert_eq!(mutant[1], real[0]);
}

#[test]
fn a_duck_from_the_feet_costs_a_jump_its_18_units() {
    let height = |game: &mut Game| game.jump(true);
    check(
        ("goldsrc-kz", "duck-from-the-feet"),
        |_| {},
        height,
        [45.0, 27.0],
    );
}

#[test]
fn unlimited_keys_are_41_percent_faster_on_a_diagonal() {
    let top_speed = |game: &mut Game| {
        let (forward, right) = (game.key, game.key);
        let speed = game
            .play(
                120,
                Command {
                    forward,
                    right,
                    ..game.idle
                },
            )
            .speed();
        (speed / 10.0).round()
    };
    check(("vq3", "diagonal-faster"), |_| {}, top_speed, [32.0, 45.0]);
    check(
        ("goldsrc-kz", "diagonal-faster"),
        |_| {},
        top_speed,
        [25.0, 35.0],
    );
}

#[test]
fn an_air_cap_used_twice_gains_3_in_place_of_25() {
    let gain = |game: &mut Game| {
        game.play(
            1,
            Command {
                right: game.key,
                ..game.idle
            },
        )
        .speed()
    };
    let aloft = |start: &mut Start| start.origin.z += 100.0;
    check(("goldsrc-kz", "air-cap-twice"), aloft, gain, [25.0, 3.0]);
}

#[test]
fn a_hop_keeps_the_wrong_speed() {
    let hop = |game: &mut Game| {
        game.play(
            1,
            Command {
                jump: true,
                ..game.idle
            },
        )
        .speed()
    };
    let at = |speed| move |start: &mut Start| start.velocity.x = speed;
    check(
        ("vq3", "friction-before-jump"),
        at(500.0),
        hop,
        [500.0, 476.0],
    );
    check(
        ("goldsrc-kz", "friction-before-jump"),
        at(250.0),
        hop,
        [250.0, 240.0],
    );
}

#[test]
fn a_round_player_falls_off_a_corner_but_not_off_an_edge() {
    let stands = |game: &mut Game| game.play(5, game.idle).read("on_ground");
    let at = |x, y| move |start: &mut Start| start.origin += vec3(x, y, 0.0);
    for ruleset in ["vq3", "goldsrc-kz"] {
        check(
            (ruleset, "round-hull"),
            at(525.0, 525.0),
            stands,
            [1.0, 0.0],
        );
        check((ruleset, "round-hull"), at(525.0, 0.0), stands, [1.0, 1.0]);
    }
}

#[test]
fn without_the_gap_a_player_rests_on_the_floor_itself() {
    let in_32nds = |game: &mut Game| game.play(100, game.idle).read("z") * 32.0;
    let aloft = |start: &mut Start| start.origin.z += 10.0;
    check(("vq3", "no-trace-gap"), aloft, in_32nds, [772.0, 768.0]);
    check(
        ("goldsrc-kz", "no-trace-gap"),
        aloft,
        in_32nds,
        [1153.0, 1152.0],
    );
}

#[test]
fn a_push_from_the_health_lost_is_half_a_rocket_jump() {
    let [real, mutant] = pair("vq3", "push-from-health-loss").map(|ruleset| {
        let mut game = Game::new(&*ruleset, |start| start.weapon = Weapon::Rocket);
        let (attack, pitch) = (true, 90.0);
        game.play(
            1,
            Command {
                attack,
                pitch,
                ..game.idle
            },
        )
        .read("vz")
    });
    assert!(
        real > 490.0 && (mutant - real / 2.0).abs() < 10.0,
        "{real}, {mutant}"
    );
}

#[test]
fn every_form_starts_in_each_of_its_rulesets_and_looks_like_the_real_one() {
    let names: HashSet<_> = mistakes().map(|mistake| mistake.name).collect();
    assert_eq!((names.len(), mistakes().count()), (44, 44));
    for form in mistakes().flat_map(|mistake| &mistake.forms) {
        for &ruleset in form.rulesets {
            let mutant = form.over(real(ruleset)).unwrap();
            assert_eq!(mutant.description(), real(ruleset).description());
            // Some mistakes need a tick or two to find the ground, and one bounces off it.
            let jumps_after = |ticks| {
                let mut game = Game::new(&*mutant, |_| {});
                let idle = game.idle;
                game.play(ticks, idle).jump(false) > 20.0
            };
            assert!((0..=3).any(jumps_after), "{}", form.cause);
        }
    }
}

#[test]
fn a_mod_comes_after_the_mistake() {
    struct Spy(Vec3);
    impl Hooks for Spy {
        fn stages(&self) -> StageSet {
            StageSet::from_iter([Stage::Snap])
        }

        fn run(&mut self, values: Values<'_>, _: &mut dyn Site) -> Flow {
            if let Values::Snap(snap) = values {
                self.0 = snap.rounded;
            }
            Flow::Run
        }
    }
    let seen = pair("vq3", "snap-truncates").map(|ruleset| {
        let (mut game, mut spy) = (Game::new(&*ruleset, |_| {}), Spy(Vec3::ZERO));
        let jump = Command {
            jump: true,
            ..game.idle
        };
        game.simulation
            .tick(&mut *game.world, &[jump], &mut spy)
            .unwrap();
        spy.0.z
    });
    assert_eq!(seen, [264.0, 263.0]);
}

#[test]
fn a_mutant_can_be_rolled_back() {
    let [_, mutant] = pair("vq3", "snap-truncates");
    let mut game = Game::new(&*mutant, |_| {});
    let saved = game.simulation.fork();
    let first = game.jump(false);
    game.simulation.restore(&*saved).unwrap();
    assert_eq!(game.jump(false), first);
}
