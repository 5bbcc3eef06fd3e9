//! Rollback, caches and threads change no bit of a recorded run.

use strafekit_core::{Command, NoHooks, Setup, Simulation, Value, World, batch};

use crate::harness::{jobs, trial};

fn play(
    simulation: &mut dyn Simulation,
    world: &mut dyn World,
    commands: &[Command],
) -> Vec<Value> {
    for command in commands.chunks(1) {
        simulation.tick(world, command, &mut NoHooks).unwrap();
    }
    (0..simulation.columns().len())
        .map(|column| simulation.read(column))
        .collect()
}

#[test]
fn a_restored_state_replays_to_the_same_bits_with_warm_caches_or_none() {
    let mut random = fastrand::Rng::with_seed(3);
    let topics = ["vq3/objects/", "/entities/", "/lab", "random/weapons-0"];
    for job in topics.map(jobs).concat() {
        let trial = trial(&job);
        let commands = trial.commands().unwrap();
        let (before, after) = commands.split_at(random.usize(..commands.len()));
        let (mut live, mut world) = trial.start().unwrap();
        play(&mut *live, &mut *world, before);
        let mut saved = live.fork();
        let end = play(&mut *live, &mut *world, after);

        live.restore(&*saved).unwrap();
        assert_eq!(play(&mut *live, &mut *world, after), end, "{}", job.name);
        assert_eq!(
            play(&mut *saved, &mut *trial.level.world(), after),
            end,
            "{}",
            job.name
        );
    }
}

#[test]
fn a_batch_gives_the_same_results_on_any_number_of_threads() {
    for name in ["vq3/lab/arch-pipe-rockets", "goldsrc-kz/random/ruins-01"] {
        let trial = trial(&jobs(name)[0]);
        let commands = trial.commands().unwrap();
        let stretches: Vec<_> = commands.windows(200).step_by(23).collect();
        let simulate = |world: &mut dyn World, commands: &&[Command]| {
            let (start, entities, cvars) = (&trial.scene.start, &trial.entities, &trial.cvars);
            let setup = Setup::new(start).with_entities(entities).with_cvars(cvars);
            play(
                &mut *trial.ruleset.start(world, &setup).unwrap(),
                world,
                commands,
            )
        };
        let alone = stretches
            .iter()
            .map(|stretch| simulate(&mut *trial.level.world(), stretch));
        let alone: Vec<_> = alone.collect();
        assert_ne!(alone[0], alone[1]);
        for threads in [1, 2, 5] {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap();
            assert_eq!(
                pool.install(|| batch::run(&trial.level, &stretches, simulate)),
                alone
            );
        }
    }
}
