//! The mechanics use what hooks give back, and tools see the server as its ruleset describes it.

use strafekit_core::stage::{Medium, Moment, Stage, StageSet, Values};
use strafekit_core::{Flow, Hooks, NoHooks, Ruleset, Simulation, Site};
use strafekit_goldsrc_kz::*;

use crate::game::*;

/// The places of two of the fields that every ruleset's player begins with.
const VELOCITY: usize = 1;
const ON_GROUND: usize = 2;

struct Everywhere<F>(F);

impl<F: FnMut(Values<'_>, &mut dyn Site) -> Flow> Hooks for Everywhere<F> {
    fn stages(&self) -> StageSet {
        Stage::ALL.iter().copied().collect()
    }

    fn run(&mut self, values: Values<'_>, site: &mut dyn Site) -> Flow {
        self.0(values, site)
    }
}

impl Game {
    fn play_with(
        &mut self,
        command: Command,
        ticks: usize,
        hook: impl FnMut(Values<'_>, &mut dyn Site) -> Flow,
    ) -> Player {
        let mut hooks = Everywhere(hook);
        for _ in 0..ticks {
            self.server
                .tick_with(&mut self.world, &[command], &mut hooks)
                .unwrap();
            self.events.extend(self.server.events());
        }
        *self.server.player()
    }
}

/// Hooks that only change values.
fn changing(
    mut change: impl FnMut(Values<'_>, &mut dyn Site),
) -> impl FnMut(Values<'_>, &mut dyn Site) -> Flow {
    move |values, site| {
        change(values, site);
        Flow::Run
    }
}

#[test]
fn the_declared_stages_all_come_up_and_watching_them_changes_nothing() {
    let course = || {
        let block = || cuboid([300.0, -200.0, -600.0], [900.0, 200.0, -100.0]);
        let [left, right] =
            [2.0, -2.0].map(|side| cut(block(), [0.0, side, 1.0], [0.0, 0.0, -400.0]));
        let ledge = cuboid([-99.0, -99.0, -9.0], [200.0, 99.0, 0.0]);
        let step = cuboid([40.0, -99.0, 0.0], [320.0, 99.0, 8.0]);
        let gate = Entity::new("trigger_teleport")
            .with("target", "home")
            .with("targetname", "home");
        let gate = (gate, cuboid([600.0, -99.0, -999.0], [999.0, 99.0, 0.0]));
        let thorn = cuboid([30.0, -99.0, 0.0], [32.0, 99.0, 9.0]);
        let thorn = (entity("trigger_hurt dmg=2"), thorn);
        Game::with_objects(&[ledge, step, left, right], &[gate, thorn], SPAWN)
    };
    let dead_end = || {
        let button = (
            entity("func_button spawnflags=1"),
            cuboid([40.0, -99.0, 0.0], [48.0, 99.0, 99.0]),
        );
        let push = (
            entity("trigger_push spawnflags=1"),
            cuboid([-9.0, -9.0, 0.0], [9.0, 9.0, 99.0]),
        );
        Game::with_objects(&[floor()], &[button, push], SPAWN)
    };
    let press = Command {
        using: true,
        ..run()
    };
    let runs: [(&dyn Fn() -> Game, &[_]); 2] = [
        (&course, &[(jump(), 80), (duck(), 1), (run(), 2000)]),
        (&dead_end, &[(press, 50)]),
    ];
    let mut seen = Vec::new();
    for (begin, legs) in runs {
        let (mut plain, mut watched) = (begin(), begin());
        for &(command, ticks) in legs {
            let watch = changing(|values, _| seen.push(values.stage()));
            assert_eq!(
                watched.play_with(command, ticks, watch),
                plain.play(command, ticks)
            );
        }
        assert_eq!(watched.events, plain.events);
    }
    let mut declared = ruleset().description().stages.clone();
    // Only a hook makes a blast.
    declared.retain(|stage| ![Stage::Splash, Stage::Knockback].contains(stage));
    assert_eq!(StageSet::from_iter(seen), StageSet::from_iter(declared));
}

#[test]
fn a_hook_can_hop_with_jump_held() {
    let mut game = Game::new(&[floor()], SPAWN);
    game.play(jump(), 200);
    assert_eq!(game.all(EventKind::Jump).len(), 1);
    let hop = changing(|values, site| {
        if let Values::JumpInput(input) = values {
            input.jumps = input.held && site.get(ON_GROUND) == Value::Flag(true);
        }
    });
    game.play_with(jump(), 100, hop);
    assert_eq!(game.all(EventKind::Jump).len(), 3);
}

#[test]
fn a_jump_that_a_hook_allows_in_the_air_is_like_one_from_the_ground() {
    let allow = changing(|values, _| {
        if let Values::JumpInput(input) = values {
            input.jumps = input.fresh;
        }
    });
    let in_air = Game::new(&[], SPAWN).play_with(jump(), 1, allow);
    assert_eq!(
        in_air.velocity,
        Game::new(&[floor()], SPAWN).play(jump(), 1).velocity
    );
}

#[test]
fn a_velocity_that_a_hook_sets_at_a_contact_is_what_goes_on() {
    let wall = cuboid([20.0, -99.0, -99.0], [99.0; 3]);
    let kick_off = changing(|values, site| {
        if let Values::Contact(contact) = values {
            site.set(VELOCITY, Value::Vector(contact.normal * 300.0))
                .unwrap();
        }
    });
    let mut game = Game::new(&[wall], SPAWN).moving(Vec3::X * 200.0);
    assert_eq!(game.play_with(idle(), 5, kick_off).velocity.x, -300.0);
}

#[test]
fn without_the_ground_friction_a_player_glides() {
    let glide = changing(|values, _| match values {
        Values::Friction(friction) if friction.medium == Medium::Ground => friction.rate = 0.0,
        _ => {}
    });
    let mut game = Game::new(&[floor()], SPAWN).moving(Vec3::X * 200.0);
    assert_eq!(game.play_with(idle(), 50, glide).velocity.x, 200.0);
    assert_eq!(game.play(idle(), 1).velocity.x, 192.0);
}

#[test]
fn without_the_probe_on_standing_up_there_is_no_jumpbug() {
    let mut game = Game::new(&[floor()], SPAWN + Vec3::Z * 7.0).moving(Vec3::Z * -600.0);
    game.play(duck(), 1);
    let player = game.play_with(jump(), 1, |values, _| match values {
        Values::GroundProbe(probe) if probe.moment == Moment::StandUp => Flow::Skip,
        _ => Flow::Run,
    });
    assert!(player.health < 100);
}

#[test]
fn each_skipped_stage_leaves_out_its_part() {
    let without = |stage| {
        let mut game = Game::new(&[floor()], SPAWN + Vec3::Z * 5.0).moving(Vec3::Z * -600.0);
        game.play_with(run(), 2, |values, _| {
            if values.stage() == stage {
                Flow::Skip
            } else {
                Flow::Run
            }
        })
    };
    let usual = without(Stage::Steer);
    assert!(usual.health < 100 && usual.origin.x > 0.0 && usual.on_ground);
    assert_eq!(without(Stage::Landing).health, 100);
    assert_eq!(without(Stage::FallDamage).health, 100);
    assert_eq!(without(Stage::Accelerate).origin.x, 0.0);
    assert_eq!(without(Stage::Slide).origin, SPAWN + Vec3::Z * 5.0);
    assert_eq!(without(Stage::Command).velocity.z, -600.0);
    assert!(!without(Stage::GroundProbe).on_ground);
}

fn simulation(
    world: &mut Collider,
    cvars: &[(String, Value)],
) -> Result<Box<dyn Simulation>, Error> {
    let (start, entities) = (&Start::at(SPAWN), &[]);
    ruleset().start(
        world,
        &Setup::new(start).with_entities(entities).with_cvars(cvars),
    )
}

#[test]
fn the_columns_are_those_of_a_recording() {
    let path = crate::workspace_file("conformance/recordings/goldsrc-kz/movement/run.csv");
    let recording = std::fs::read_to_string(path).unwrap();
    let header = recording.lines().next().unwrap().split(',');
    let simulation = simulation(&mut Game::new(&[], SPAWN).world, &[]).unwrap();
    let names = simulation.columns().iter().map(|column| &column.name);
    assert!(names.eq(header.skip_while(|&name| name != "x")));
}

#[test]
fn written_columns_take_effect_even_on_the_eyes() {
    let pool = filled(
        Contents::WATER,
        cuboid([-999.0, -999.0, 0.0], [999.0, 999.0, 32.0]),
    );
    let mut world = Game::new(&[floor(), pool], SPAWN).world;
    let [mut ducker, mut copy] = [(); 2].map(|()| simulation(&mut world, &[]).unwrap());
    for _ in 0..60 {
        ducker
            .tick(
                &mut world,
                &[Command {
                    duck: true,
                    ..run()
                }],
                &mut NoHooks,
            )
            .unwrap();
    }
    let columns = 0..ducker.columns().len();
    for column in columns.clone() {
        copy.write(column, ducker.read(column)).unwrap();
    }
    let [wanted, found] = [&mut ducker, &mut copy].map(|simulation| {
        simulation
            .tick(&mut world, &[duck()], &mut NoHooks)
            .unwrap();
        columns
            .clone()
            .map(|column| simulation.read(column))
            .collect::<Vec<_>>()
    });
    assert_eq!(found, wanted);
    assert!(copy.write(0, Value::Flag(true)).is_err());
    assert!(copy.write(columns.end, Value::Float(0.0)).is_err());
}

#[test]
fn every_declared_cvar_can_be_set_and_no_other() {
    let mut world = Game::new(&[], SPAWN).world;
    for cvar in &ruleset().description().cvars {
        assert_eq!(cvar.parse(&cvar.default.to_string()), Ok(cvar.default));
        assert!(simulation(&mut world, &[(cvar.name.clone(), cvar.default)]).is_ok());
    }
    assert!(simulation(&mut world, &[("g_speed".to_owned(), Value::Float(1.0))]).is_err());
}
