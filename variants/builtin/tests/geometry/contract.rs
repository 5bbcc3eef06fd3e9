//! Our own worlds keep the contract, and one that breaks a rule is told which.

use strafekit_core::{
    Bounds, Brush, Contents, Engine, Level, Model, Plane, Sweep, Trace, Vec3, World, check_world,
    vec3,
};

use crate::game::ENGINES;
use crate::shapes::terrain;

const PLACES: [Vec3; 2] = [vec3(0.0, 0.0, 100.0), vec3(-90.0, 70.0, 60.0)];

/// A floor, a wall and a ramp, and a model far from them.
fn room(engine: Engine) -> Box<dyn World + Send> {
    let floor = Brush::cuboid(vec3(-999.0, -999.0, -64.0), vec3(999.0, 999.0, 0.0));
    let wall = Brush::cuboid(vec3(-400.0, -999.0, 0.0), vec3(-300.0, 999.0, 500.0));
    let mut ramp = Brush::cuboid(vec3(100.0, -999.0, 0.0), vec3(500.0, 999.0, 300.0));
    let (normal, distance) = (vec3(-0.6, 0.0, 0.8), -60.0);
    ramp.planes.push(Plane { normal, distance });
    let model = vec![Brush::cuboid(Vec3::splat(900.0), Vec3::splat(950.0))];
    let level = Level::from_brushes(engine, &[floor, wall, ramp], &[model]);
    level.unwrap().world()
}

#[test]
fn brushes_and_meshes_keep_the_contract() {
    for engine in ENGINES {
        check_world(&mut *room(engine), engine, &PLACES).unwrap();
        let level = terrain(Vec3::ZERO, 10).spoiled().level(engine);
        check_world(&mut *level.world(), engine, &PLACES).unwrap();
    }
}

type Flaw<'a> = &'a dyn Fn(&mut dyn World, Sweep) -> Trace;

struct Flawed<'a>(Box<dyn World + Send>, Flaw<'a>, Contents);

impl World for Flawed<'_> {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        self.1(&mut *self.0, *sweep)
    }

    fn contents(&mut self, _: Model, _: Vec3) -> Contents {
        self.2
    }

    fn model_bounds(&self, model: Model) -> Option<Bounds> {
        self.0.model_bounds(model)
    }
}

#[track_caller]
fn assert_told(engine: Engine, advice: &str, flaw: Flaw) {
    let mut world = Flawed(room(engine), flaw, Contents::empty());
    let message = check_world(&mut world, engine, &PLACES)
        .unwrap_err()
        .to_string();
    assert!(message.contains(advice), "{engine:?}: {message}");
}

/// The trace with its hit moved so much nearer to the surface.
fn nearer(mut trace: Trace, sweep: Sweep, by: f32) -> Trace {
    if trace.hit() && !trace.start_solid {
        let travel = sweep.to - sweep.from;
        trace.fraction = (trace.fraction - by / travel.dot(trace.normal)).clamp(0.0, 1.0);
        trace.end = sweep.from + travel * trace.fraction;
    }
    trace
}

#[test]
fn a_world_with_the_wrong_gap_is_told_the_right_one() {
    for (engine, gap) in ENGINES.into_iter().zip([0.125, 0.03125]) {
        let advice = format!("Stop a gap of {gap} units short");
        assert_told(engine, &advice, &|world, it| {
            nearer(world.sweep(&it), it, gap)
        });
        assert_told(engine, "too far", &|world, it| {
            nearer(world.sweep(&it), it, -gap)
        });
    }
}

#[test]
fn a_world_that_fills_in_a_trace_wrongly_is_told_which_part() {
    type Change = fn(&mut Trace);
    let flaws: [(&str, Change); 9] = [
        ("share of the path", |it| it.fraction *= 1024.0),
        ("share of the path", |it| it.fraction = f32::NAN),
        ("Set `end`", |it| it.end.z -= 24.0),
        ("length 1", |it| it.normal *= 2.0),
        ("Turn it out", |it| it.normal *= -1.0),
        ("Trace::clear", |it| {
            it.normal = if it.hit() { it.normal } else { Vec3::Z }
        }),
        ("must be false", |it| it.all_solid |= it.hit()),
        ("Set `start_solid`", |it| it.start_solid = false),
        ("`all_solid` if it never", |it| it.all_solid = false),
    ];
    for engine in ENGINES {
        for (advice, change) in flaws {
            assert_told(engine, advice, &|world, sweep| {
                let mut trace = world.sweep(&sweep);
                change(&mut trace);
                trace
            });
        }
    }
}

#[test]
fn a_world_that_ignores_part_of_a_sweep_is_told_which() {
    let (mask, shape, model) = (Contents::SOLID, Bounds::POINT, Model::WORLD);
    for engine in ENGINES {
        assert_told(engine, "`mask`", &|world, it| {
            world.sweep(&Sweep { mask, ..it })
        });
        assert_told(engine, "`shape`", &|world, it| {
            world.sweep(&Sweep { shape, ..it })
        });
        assert_told(engine, "model 1", &|world, it| {
            world.sweep(&Sweep { model, ..it })
        });
        assert_told(engine, "no sweep met", &|_, it| Trace::clear(it.to));
    }
}

#[test]
fn a_world_that_mishandles_a_start_near_a_surface_is_told_so() {
    for engine in ENGINES {
        assert_told(engine, "cannot slide away", &|world, it| {
            let to = it.from - Vec3::Z * 0.25;
            let below = world.sweep(&Sweep { to, ..it });
            let sticks = below.hit() && it.from != it.to;
            if sticks { below } else { world.sweep(&it) }
        });
        assert_told(engine, "from within the gap", &|world, it| {
            let trace = world.sweep(&it);
            let passes = trace.fraction < 0.001 && !trace.start_solid;
            if passes { Trace::clear(it.to) } else { trace }
        });
    }
}

#[test]
fn a_world_that_treats_the_gap_as_the_other_engine_does_is_told_so() {
    assert_told(Engine::Quake3, "lets a move end", &|world, it| {
        let is_short = it.from.distance(it.to) < 0.5;
        let passes = is_short && !world.sweep(&Sweep { from: it.to, ..it }).start_solid;
        if passes && it.from != it.to {
            Trace::clear(it.to)
        } else {
            world.sweep(&it)
        }
    });
    assert_told(Engine::GoldSrc, "would cross the surface", &|world, it| {
        let is_short = it.from.distance(it.to) < 0.5;
        let to = if is_short {
            it.to + (it.to - it.from)
        } else {
            it.to
        };
        world.sweep(&Sweep { to, ..it })
    });
}

#[test]
fn a_world_that_changes_its_answers_or_has_solid_air_is_told_so() {
    let (engine, count) = (Engine::Quake3, std::cell::Cell::new(0.0));
    assert_told(engine, "another answer", &|world, it| {
        count.set(count.get() + 1e-4);
        nearer(world.sweep(&it), it, count.get())
    });
    let mut world = Flawed(room(engine), &|world, it| world.sweep(&it), Contents::SOLID);
    let mut message = |place| {
        check_world(&mut world, engine, &[place])
            .unwrap_err()
            .to_string()
    };
    assert!(message(PLACES[0]).contains("`contents`"));
    assert!(message(Vec3::ZERO).contains("is in solid"));
}
