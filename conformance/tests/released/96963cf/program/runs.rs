//! The main items at work, as a game, a variant's author and a tool would use them.

use std::path::Path;
use std::sync::{Arc, Mutex};

use strafekit_conformance::{
    BUILT_IN, Case, Exam, Failure, Fit, Job, Kinship, Options, Outcome, Place, Plan, Runner,
    Snapshots, Suite, Tally, Verdict, Watched, built_in, clusters, load_libraries_with,
    on_script_print, scorecard,
};
use strafekit_core::quake3::{self, Quake3};
use strafekit_core::stage::{Jump, Stage, StageSet, Values};
use strafekit_core::{
    Brush, Command, Contents, Engine, EventKind, Flow, Hooks, Level, NoHooks, Record, Rules,
    Ruleset, Setup, Site, Start, Surface, Tuning, Turn, Typed, Value, cvars, named, record, vec3,
};
use strafekit_scripts::Script;

use crate::{stored_files, suite_folder};

named! {
    /// How a jump is made.
    pub enum Style {
        /// As in the game.
        Plain = "plain",
        /// With a lift.
        Springy = "springy",
    }
}

record! {
    /// What is remembered of a player.
    #[derive(Default)]
    pub struct Count {
        /// The jumps so far.
        pub score: i32,
    }
    unlisted { spare: u8, }
}

cvars! {
    /// Quake 3 with higher jumps.
    pub struct Springs {
        /// Added to a jump's speed.
        pub lift: f32 = 100.0, "spring_lift", 0.0..=500.0;
        /// Whether the lift applies.
        pub style: Style = Style::Springy, "spring_style";
    }
}

impl Rules<Quake3> for Springs {
    const NAME: &str = "springs";
    type Memory = Count;

    fn jump(&self, jump: &mut Jump, turn: &mut Turn<'_, Quake3, Self>) {
        turn.memory.score += 1;
        if self.style == Style::Springy {
            jump.launch.z += self.lift;
        }
    }
}

strafekit_sdk::export!(quake3::ruleset::<Springs>());

fn floor() -> Brush { Brush::cuboid(vec3(-4096.0, -4096.0, -64.0), vec3(4096.0, 4096.0, 0.0)) }

/// A column after a tick of standing and a tick of jumping, under Quake 3's mechanics.
fn after_a_jump(ruleset: &dyn Ruleset, hooks: &mut dyn Hooks, column: &str) -> Value {
    let mut world = Level::from_brushes(Engine::Quake3, &[floor()], &[]).unwrap().world();
    let start = Start::at(vec3(0.0, 0.0, 24.125));
    let mut game = ruleset.start(&mut *world, &Setup::new(&start)).unwrap();
    for jump in [false, true] {
        let command = Command { msec: 8, jump, ..Command::default() };
        game.tick(&mut *world, &[command], hooks).unwrap();
    }
    assert!(game.events().iter().any(|event| event.kind == EventKind::Jump));
    game.read(game.columns().iter().position(|field| field.name == column).unwrap())
}

/// A jump's 270, less 8 ms of a gravity of 800, rounded.
const JUMP_SPEED: f32 = 264.0;

fn runner(options: Options) -> Runner {
    Runner::new(Suite::in_folder(suite_folder()), options).unwrap()
}

fn jobs(runner: &Runner, path: &Path) -> Vec<Job> {
    let selection = runner.suite().select(&[path.display().to_string()]).unwrap();
    assert!(selection.unreadable.is_empty(), "{:?}", selection.unreadable);
    selection.jobs
}

fn judge(runner: &Runner, path: &Path) -> Vec<Outcome> {
    jobs(runner, path).iter().map(|job| runner.judge(job, Snapshots::Ignore)).collect()
}

fn counts(outcomes: &[Outcome]) -> [usize; 3] {
    let tally: Tally = outcomes.iter().collect();
    [tally.passed, tally.failed, tally.skipped]
}

#[test]
fn each_game_runs_at_its_top_speed_and_rolls_back() {
    macro_rules! run {
        ($game:ident, $height:expr, $msec:expr, $key:expr) => {{
            let mut world =
                $game::Collider::new($game::Map::from_brushes(&[floor()], &[]).unwrap());
            let start = Start::at(vec3(0.0, 0.0, $height));
            let mut server = $game::Server::starting(&mut world, &start).unwrap();
            let saved = server.state().clone();
            for _ in 0..200 {
                let command = Command { msec: $msec, forward: $key, ..Command::default() };
                server.tick(&mut world, &[command]).unwrap();
            }
            let speed = server.player().velocity.x;
            server.restore(&saved).unwrap();
            assert_eq!(server.player().origin, start.origin);
            speed
        }};
    }
    assert_eq!(run!(strafekit_vq3, 24.125, 8, 127.0), 320.0);
    assert_eq!(run!(strafekit_cpm, 24.125, 8, 127.0), 320.0);
    assert_eq!(run!(strafekit_goldsrc_kz, 36.03125, 10, 250.0), 250.0);
}

#[test]
fn the_macros_make_a_variant() {
    let springs = quake3::ruleset::<Springs>();
    assert_eq!(after_a_jump(&springs, &mut NoHooks, "vz"), Value::Float(JUMP_SPEED + 100.0));
    assert_eq!(after_a_jump(&springs, &mut NoHooks, "score"), Value::Int(1));
    assert_eq!(Springs::NAMES, ["spring_lift", "spring_style"]);
    assert_eq!(Style::from_value(Value::Name("plain")), Some(Style::default()));
    assert_eq!(Count { score: 2, spare: 0 }.get(0), Value::Int(2));
    assert!(!strafekit_ruleset().is_null());
}

#[test]
fn a_hook_and_a_script_change_a_jump() {
    struct Boost;
    impl Hooks for Boost {
        fn stages(&self) -> StageSet { [Stage::Jump].into_iter().collect() }

        fn run(&mut self, values: Values<'_>, _: &mut dyn Site) -> Flow {
            if let Values::Jump(jump) = values {
                jump.launch.z += 30.0;
            }
            Flow::Run
        }
    }
    let boosted = Value::Float(JUMP_SPEED + 30.0);
    assert_eq!(after_a_jump(&strafekit_vq3::ruleset(), &mut Boost, "vz"), boosted);
    let script = Script::compile("boost.rhai", "fn on_jump() { stage.launch.z += 30; }", |_| {});
    let modded = script.unwrap().over(Arc::new(strafekit_vq3::ruleset())).unwrap();
    assert_eq!(after_a_jump(&*modded, &mut NoHooks, "vz"), boosted);
}

#[test]
fn flags_can_be_listed() {
    let wet = Contents::LAVA | Contents::WATER;
    assert_eq!(Vec::from_iter(wet.iter()), [Contents::LAVA, Contents::WATER]);
    assert_eq!(wet.iter_names().next(), Some(("LAVA", Contents::LAVA)));
    assert_eq!(Surface::SLICK.iter().chain(Surface::SLICK).count(), 2);
    assert_eq!(Surface::SLICK.iter_names().next(), Some(("SLICK", Surface::SLICK)));
}

#[test]
fn the_built_in_rulesets_have_their_names() {
    assert_eq!(BUILT_IN, ["vq3", "cpm", "goldsrc-kz"]);
    for name in BUILT_IN {
        assert_eq!(built_in(&name.to_uppercase()).unwrap().description().name, name);
    }
}

#[test]
fn a_case_is_parsed_planned_and_played() {
    let text = "ruleset: vq3\ninput: [{ ticks: 5 }]\nexpect: [{ never: jump }]";
    let job =
        Job::all_of("case", Case::parse(&Place::on_disk("case.yaml"), text).unwrap()).remove(0);
    let Ok(Plan::Ready(trials)) = runner(Options::default()).plan(&job, Fit::SameRuleset) else {
        panic!("the case is not ready");
    };
    assert_eq!(trials[0].run().unwrap().origin(5), vec3(0.0, 0.0, 24.125));
}

#[test]
fn an_exam_passes_the_ruleset_and_names_a_mistake() {
    let (files, runner) = (stored_files(), runner(Options::default()));
    let exam = Exam::new(&runner, &jobs(&runner, &files.path().join("recorded"))).unwrap();
    let vq3 = built_in("vq3").unwrap();
    let outcomes = Vec::from_iter(exam.sit(vq3.clone()));
    assert_eq!(counts(&outcomes), [4, 0, 0]);
    assert_eq!(scorecard(&outcomes)[0].tally.passed, 4);

    let mistake = strafekit_mistakes::named("snap-truncates").unwrap();
    let outcomes = Vec::from_iter(exam.sit(mistake.forms[0].over(vq3).unwrap()));
    let cluster = clusters(&outcomes).remove(0);
    assert_eq!(cluster.kinship, Kinship::Cause("snap-truncates"));
    let Verdict::Failed(failures) = &cluster.outcomes[0].verdict else { panic!("no failure") };
    assert!(matches!(failures[0], Failure::Diverged(_)));
}

#[test]
fn a_loader_of_ones_own_is_given_the_librarys_path() {
    load_libraries_with(|path| {
        assert!(path.ends_with("pretend.so"));
        Ok(Arc::new(strafekit_vq3::ruleset()))
    });
    let files = stored_files();
    let library = files.path().join("pretend.so");
    std::fs::write(&library, "not a library").unwrap();
    let mut options = Options::default();
    options.variant = Some(library.display().to_string());
    assert_eq!(
        counts(&judge(&runner(options), &files.path().join("recorded/jump.yaml"))),
        [1, 0, 0]
    );
}

#[test]
fn what_a_script_prints_reaches_the_printer() {
    static LINES: Mutex<Vec<String>> = Mutex::new(Vec::new());
    on_script_print(|line| LINES.lock().unwrap().push(line.to_owned()));
    let files = stored_files();
    let outcomes = judge(&runner(Options::default()), &files.path().join("authored/scoring.yaml"));
    assert_eq!(counts(&outcomes), [3, 0, 0]);
    assert!(LINES.lock().unwrap().iter().any(|line| line.ends_with("score 10")));
}

#[test]
fn a_file_that_was_read_is_watched() {
    let files = stored_files();
    let work = || judge(&runner(Options::default()), &files.path().join("recorded/jump.yaml"));
    let (outcomes, watched) = Watched::during(work);
    assert_eq!(counts(&outcomes), [1, 0, 0]);
    assert_eq!(watched.changed(), None);
    std::fs::write(files.path().join("recorded/jump.csv"), "").unwrap();
    assert!(watched.changed().unwrap().ends_with("jump.csv"));
}

#[test]
#[cfg(unix)]
fn a_c_library_is_loaded_into_the_process() {
    let files = stored_files();
    let library = strafekit_sdk::Library::load(&crate::compile_library(files.path())).unwrap();
    assert_eq!(after_a_jump(&library, &mut NoHooks, "vz"), Value::Float(JUMP_SPEED));
    strafekit_sdk::process::flush_c_output();
}
