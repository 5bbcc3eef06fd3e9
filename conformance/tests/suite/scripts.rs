//! The shipped mods and rulesets, against the recordings.

use rayon::prelude::*;
use strafekit_conformance::{Fit, Job, Options, Plan, Runner, Snapshots, Suite, Verdict, built_in};
use strafekit_core::{Command, ModInput, NoHooks, Simulation, Value, World};

use crate::harness::{folder, jobs};

const MOVEMENT_MODS: [(&str, &str); 5] = [
    ("wall-jump", "sv_walljump"),
    ("air-jump", "sv_airjumps"),
    ("auto-hop", "sv_autohop"),
    ("crouch-slide", "sv_crouchslide"),
    ("ramp-fix", "sv_rampfix"),
];
const MODS_WITH_INPUTS: [(&str, &str); 3] = [
    ("sticky", "g_sticky_ms"),
    ("dash", "sv_dash"),
    ("checkpoints", "sv_checkpoints"),
];
/// The mods that only Counter-Strike has all the stages and fields for.
const KZ_MODS: [&str; 2] = ["regamedll", "kz-timer"];

fn runner(change: impl FnOnce(&mut Options)) -> Runner {
    let mut options = Options::default();
    change(&mut options);
    Runner::new(Suite::in_folder(folder()), options).unwrap()
}

fn jobs_in(path: impl AsRef<std::path::Path>) -> Vec<Job> {
    jobs(&folder().join(path).display().to_string())
}

#[track_caller]
fn assert_all_pass(runner: &Runner, jobs: &[Job], at_least: usize) {
    assert!(jobs.len() >= at_least, "only {} cases", jobs.len());
    jobs.par_iter().for_each(|job| {
        let verdict = runner.judge(job, Snapshots::Ignore).verdict;
        assert_eq!(verdict, Verdict::Passed, "{}", job.name);
    });
}

#[test]
fn every_recording_matches_with_the_movement_mods_loaded_and_off() {
    let mods = MOVEMENT_MODS.iter().chain(&MODS_WITH_INPUTS);
    let runner = runner(|options| options.mods = mods.map(|&(name, _)| name.into()).collect());
    assert_all_pass(&runner, &jobs_in("recordings"), 500);
}

#[test]
fn the_kz_mods_change_nothing_until_a_cvar_is_set() {
    let runner = runner(|options| options.mods = KZ_MODS.map(Into::into).into());
    assert_all_pass(&runner, &jobs_in("recordings/goldsrc-kz"), 100);
}

#[test]
fn the_weapon_mods_change_nothing_until_a_cvar_is_set() {
    let runner = runner(|options| options.mods = vec!["as-documented".into(), "sticky".into()]);
    assert_all_pass(&runner, &jobs_in("recordings/cpm/weapons"), 20);
}

#[test]
fn the_cpm_script_passes_every_cpm_case() {
    let runner = runner(|options| options.variant = Some("cpm.rhai".into()));
    let mut all = [jobs_in("recordings"), jobs_in("cases")].concat();
    all.retain(|job| job.ruleset.text == "cpm");
    assert_all_pass(&runner, &all, 150);
}

#[test]
#[ignore = "needs the OpenArena maps in ../shared"]
fn the_cpm_script_matches_the_recordings_on_maps_that_do_not_ship() {
    let runner = runner(|options| options.variant = Some("cpm.rhai".into()));
    assert_all_pass(&runner, &jobs_in("../../shared/reference/cpm/maps"), 1);
    assert_all_pass(&runner, &jobs_in("../../shared/reference/cpm/entities"), 24);
}

#[test]
fn the_cpm_script_declares_just_what_the_built_in_ruleset_does() {
    let scripted = runner(|options| options.variant = Some("cpm.rhai".into())).ruleset("cpm");
    assert_eq!(
        scripted.unwrap().description(),
        built_in("cpm").unwrap().description()
    );
}

/// Every column and event of every tick, printed so that equal text is equal bits.
fn play(simulation: &mut dyn Simulation, world: &mut dyn World, commands: &[Command]) -> String {
    let tick = |command: &[Command]| {
        simulation.tick(world, command, &mut NoHooks).unwrap();
        let columns = 0..simulation.columns().len();
        let state: Vec<_> = columns.map(|column| simulation.read(column)).collect();
        format!("{state:?} {:?}\n", simulation.events())
    };
    commands.chunks(1).map(tick).collect()
}

#[test]
fn with_mods_on_alone_or_together_a_restored_state_replays_to_the_same_bits() {
    let runs = [
        "vq3/random/move-01",
        "cpm/random/course-01",
        "goldsrc-kz/random/ruins-01",
    ];
    let all: Vec<_> = runs
        .into_iter()
        .chain(["mods/together", "mods/sticky/wall"])
        .flat_map(jobs)
        .collect();
    let mut random = fastrand::Rng::with_seed(4);
    for mods in MOVEMENT_MODS.chunks(1).chain([&MOVEMENT_MODS[..]]) {
        let runner = runner(|options| {
            options.mods = mods.iter().map(|&(name, _)| name.into()).collect();
            options.sets = mods
                .iter()
                .map(|&(_, cvar)| (cvar.into(), "1".into()))
                .collect();
        });
        assert_rolls_back(&runner, &all, &mut random);
    }
}

#[test]
fn with_every_mod_of_counter_strike_on_a_restored_state_replays_to_the_same_bits() {
    let runner = runner(|options| {
        let mods = KZ_MODS
            .into_iter()
            .chain(MOVEMENT_MODS.map(|(name, _)| name));
        options.mods = mods.map(Into::into).collect();
        let cvars = MOVEMENT_MODS
            .map(|(_, cvar)| cvar)
            .into_iter()
            .chain(["kz_timer"]);
        options.sets = cvars.map(|cvar| (cvar.into(), "1".into())).collect();
    });
    let runs = [
        "regamedll/all-five",
        "mods/kz-timer/run",
        "mods/ramp-fix/surf",
    ];
    let mut all: Vec<_> = runs.into_iter().flat_map(jobs).collect();
    all.retain(|job| job.ruleset.text == "goldsrc-kz");
    assert_rolls_back(&runner, &all, &mut fastrand::Rng::with_seed(5));
}

#[test]
fn with_every_mod_on_and_its_inputs_given_a_restored_state_replays_to_the_same_bits() {
    const OF_QUAKE3: &[(&str, &str)] = &[];
    // What no shipped mod uses: a hook on events, and in Quake 3 a hull that comes and goes.
    const LISTENER: &str = r#"
        variable("heard", 0, "");
        fn on_event() { if event_is("stick") { player.heard += 1; } }"#;
    const SHRINKER: &str = r#"
        fn on_event() {
            if event_is("dash") { set_hull(vec3(-8, -8, -12), vec3(8, 8, 12), 4); }
            if event_is("teleport") { set_hull(vec3(-15, -15, -24), vec3(15, 15, 32), 16); }
        }"#;
    let scratch = tempfile::tempdir().unwrap();
    let saved_as = |name: &str, text| {
        let path = scratch.path().join(name);
        std::fs::write(&path, text).unwrap();
        path.display().to_string()
    };
    const OF_COUNTER_STRIKE: &[(&str, &str)] = &[
        ("regamedll", "sv_autobunnyhopping"),
        ("kz-timer", "kz_timer"),
    ];
    let mut random = fastrand::Rng::with_seed(6);
    let runs = [
        ("vq3/random/move-01", OF_QUAKE3),
        ("cpm/random/course-01", OF_QUAKE3),
        ("goldsrc-kz/random/ruins-01", OF_COUNTER_STRIKE),
    ];
    for (case, of_game) in runs {
        let runner = runner(|options| {
            let switched = || of_game.iter().chain(&MOVEMENT_MODS);
            let mods = switched().chain(&MODS_WITH_INPUTS);
            options.mods = mods.map(|&(name, _)| name.into()).collect();
            options.mods.push(saved_as("listener.rhai", LISTENER));
            if of_game == OF_QUAKE3 {
                options.mods.push(saved_as("shrinker.rhai", SHRINKER));
            }
            let more = [
                ("g_sticky_ms", "300"),
                ("sv_dash", "400"),
                ("sv_dash_in_air", "air_jump"),
                ("sv_checkpoints", "3"),
            ];
            let sets = switched().map(|&(_, cvar)| (cvar, "1")).chain(more);
            options.sets = sets
                .map(|(cvar, value)| (cvar.into(), value.into()))
                .collect();
        });
        let job = jobs(case).remove(0);
        let Ok(Plan::Ready(trials)) = runner.plan(&job, Fit::SameRuleset) else {
            panic!("{} cannot run", job.name);
        };
        // Like a client that predicts: every tick is first played with a wrong guess at the input.
        let [mut straight, mut rewound] = [(); 2].map(|()| trials[0].start().unwrap());
        let play_with = |(simulation, world): &mut (Box<dyn Simulation>, Box<dyn World + Send>),
                         command,
                         inputs: &[ModInput]| {
            inputs
                .iter()
                .for_each(|input| simulation.give(0, input).unwrap());
            play(&mut **simulation, &mut **world, &[command])
        };
        let mut all = String::new();
        for command in trials[0].commands().unwrap() {
            let [inputs, guess] = [(); 2].map(|()| random_inputs(&mut random));
            let expected = play_with(&mut straight, command, &inputs);
            let saved = rewound.0.fork();
            play_with(&mut rewound, command, &guess);
            match random.u8(..8) {
                0 => rewound.0.load(&saved.save().unwrap()).unwrap(),
                _ => rewound.0.restore(&*saved).unwrap(),
            }
            let replayed = play_with(&mut rewound, command, &inputs);
            assert!(replayed == expected, "{}", job.name);
            all += &expected;
        }
        for event in [
            "\"dash\"",
            "checkpoint_saved",
            "Teleport",
            "\"stick\"",
            "Explosion",
        ] {
            assert!(all.contains(event), "{} has no {event}", job.name);
        }
    }
}

fn random_inputs(random: &mut fastrand::Rng) -> Vec<ModInput> {
    let checkpoint = Value::Int(random.i32(1..=3));
    let odds = [
        (2, ModInput::new("dash", vec![])),
        (90, ModInput::new("sticky", vec![])),
        (20, ModInput::new("saveloc", vec![])),
        (30, ModInput::new("loadloc", vec![checkpoint])),
    ];
    let given = odds
        .into_iter()
        .filter(|&(one_in, _)| random.u8(..one_in) == 0);
    given.map(|(_, input)| input).collect()
}

fn assert_rolls_back(runner: &Runner, jobs: &[Job], random: &mut fastrand::Rng) {
    for job in jobs {
        let Ok(Plan::Ready(trials)) = runner.plan(job, Fit::SameRuleset) else {
            panic!("{} cannot run", job.name);
        };
        let commands = trials[0].commands().unwrap();
        let (mut straight, mut world) = trials[0].start().unwrap();
        let (mut rewound, mut other_world) = trials[0].start().unwrap();
        let mut rest = &commands[..];
        // Before each stretch, one of the two takes a detour and is restored.
        while let Some(stretch) = rest.split_off(..random.usize(1..40).min(rest.len().max(1))) {
            let expected = play(&mut *straight, &mut *world, stretch);
            let saved = rewound.fork();
            let detour = random.usize(..commands.len() - 30);
            play(&mut *rewound, &mut *other_world, &commands[detour..][..30]);
            rewound.restore(&*saved).unwrap();
            let replayed = play(&mut *rewound, &mut *other_world, stretch);
            assert!(
                replayed == expected,
                "{} with {:?}",
                job.name,
                runner.options().mods
            );
        }
    }
}
