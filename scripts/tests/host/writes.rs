//! A write to any value of any stage changes the game, unless the value is marked read-only.

use std::sync::Arc;

use strafekit_core::stage::Stage;
use strafekit_core::{Brush, Command, Contents, Engine, Entity, Field, Kind, Level, NoHooks};
use strafekit_core::{Plane, Ruleset, Setup, Start, Target, Value, Vec3, Weapon, vec3};
use strafekit_scripts::Script;

use crate::harness::{IDLE, JUMP};

const RUN: Command = Command {
    forward: 127.0,
    right: 20.0,
    ..IDLE
};
const SHOOT_DOWN: Command = Command {
    attack: true,
    pitch: 60.0,
    ..IDLE
};

/// A short game on a floor whose top is at z = 0.
struct Scene {
    brushes: Vec<Brush>,
    /// The first entity's brush, if it has one.
    trigger: Option<Brush>,
    entities: Vec<Entity>,
    /// Its heights are those of the feet.
    start: Start,
    input: Vec<(Command, usize)>,
}

/// Each tick's columns, and its events as text.
type Outcome = Vec<(Vec<Value>, String)>;

impl Scene {
    fn new(input: &[(Command, usize)]) -> Self {
        let mut start = Start::at(vec3(0.0, 0.0, 0.125));
        start.weapon = Weapon::Rocket;
        start.ammo = vec![(Weapon::Rocket, 9), (Weapon::Plasma, 9)];
        Self {
            brushes: vec![cuboid([-999.0, -999.0, -64.0], [999.0, 999.0, 0.0])],
            trigger: None,
            entities: Vec::new(),
            start,
            input: input.to_vec(),
        }
    }

    fn walk() -> Self {
        let duck = Command { duck: true, ..RUN };
        Self::new(&[(RUN, 6), (JUMP, 2), (duck, 2), (RUN, 2)])
    }

    fn fall() -> Self {
        let mut scene = Self::new(&[(RUN, 8)]);
        (scene.start.origin.z, scene.start.velocity.z) = (25.0, -900.0);
        scene
    }

    /// Its commands are so long that Quake 3's steps push a shot out of the queue.
    fn stairs() -> Self {
        let mut scene = Self::new(&[(
            Command {
                msec: 150,
                attack: true,
                ..RUN
            },
            2,
        )]);
        let stair = |n: f32| cuboid([20.0 + 12.0 * n, -99.0, 0.0], [999.0, 99.0, 4.0 + 4.0 * n]);
        scene.brushes.extend((0..9).map(|n| stair(n as f32)));
        scene.start.velocity.x = 250.0;
        scene
    }

    /// A rising flight into two walls that meet at a sharp angle.
    fn corner() -> Self {
        let mut scene = Self::new(&[(IDLE, 6)]);
        let wall = |side| half_space(vec3(-1.0, side, 0.0), vec3(55.0, 0.0, 0.0));
        scene.brushes.extend([2.0, -2.0].map(wall));
        (scene.start.origin.z, scene.start.velocity) = (45.0, vec3(400.0, 0.0, 100.0));
        scene
    }

    /// A run at a ramp, fast enough to leave the ground.
    fn ramp() -> Self {
        let mut scene = Self::new(&[(RUN, 6)]);
        scene
            .brushes
            .push(half_space(vec3(-1.0, 0.0, 2.0), vec3(30.0, 0.0, 0.0)));
        scene.start.velocity.x = 1000.0;
        scene
    }

    fn pool() -> Self {
        let mut scene = Self::new(&[(RUN, 6)]);
        let mut water = cuboid([-99.0, -99.0, 0.0], [99.0, 99.0, 300.0]);
        water.contents = Contents::WATER;
        scene.brushes.push(water);
        scene.start.origin.z = 100.0;
        scene
    }

    fn slime() -> Self {
        let mut scene = Self::pool();
        scene.brushes[1].contents = Contents::SLIME;
        scene
    }

    fn teleporter() -> Self {
        let mut scene = Self::new(&[(RUN, 4)]);
        let gate = Entity::new("trigger_teleport").with("model", "*1");
        let exit = Entity::new("info_notnull").with("origin", "500 0 100");
        scene.entities = vec![gate.with("target", "exit"), exit.with("targetname", "exit")];
        scene.trigger = Some(cuboid([-50.0, -50.0, 0.0], [50.0, 50.0, 99.0]));
        scene
    }

    /// A run along the floor to the end of that corner.
    fn dead_end() -> Self {
        let mut scene = Self::corner();
        (scene.start.origin.z, scene.start.velocity.z) = (0.125, 0.0);
        scene.input = vec![(RUN, 12)];
        scene
    }

    /// A fall that begins inside the floor.
    fn buried() -> Self {
        let mut scene = Self::new(&[(IDLE, 3)]);
        (scene.start.origin.z, scene.start.velocity.z) = (-50.0, -100.0);
        scene
    }

    fn jump_pad() -> Self {
        let mut scene = Self::teleporter();
        let pad = Entity::new("trigger_push").with("model", "*1");
        scene.entities[0] = pad.with("target", "exit").with("spawnflags", "1");
        scene
    }

    fn button() -> Self {
        let mut scene = Self::new(&[(
            Command {
                using: true,
                ..IDLE
            },
            4,
        )]);
        scene.entities = vec![Entity::new("func_button").with("model", "*1")];
        scene.trigger = Some(cuboid([30.0, -9.0, 40.0], [50.0, 9.0, 60.0]));
        scene
    }

    fn touched_button() -> Self {
        let mut scene = Self {
            input: vec![(RUN, 16)],
            ..Self::button()
        };
        scene.start.velocity.x = 320.0;
        scene
    }

    fn rocket_jump() -> Self {
        Self::new(&[(SHOOT_DOWN, 16)])
    }

    fn grenade() -> Self {
        let mut scene = Self::rocket_jump();
        (scene.start.weapon, scene.start.ammo) = (Weapon::Grenade, vec![(Weapon::Grenade, 9)]);
        scene
    }

    fn direct_hit() -> Self {
        let mut scene = Self::new(&[(
            Command {
                attack: true,
                ..IDLE
            },
            16,
        )]);
        scene.start.targets = vec![Target::new(vec3(90.0, 0.0, 24.125), 500)];
        scene
    }

    fn pickup() -> Self {
        let mut scene = Self::new(&[(IDLE, 50)]);
        scene.entities = vec![Entity::new("item_armor_body").with("origin", "0 0 30")];
        scene
    }

    /// A dead player holds attack for longer than the game keeps it dead.
    fn respawn() -> Self {
        let wait = Command {
            msec: 900,
            ..SHOOT_DOWN
        };
        let mut scene = Self::new(&[(wait, 3), (RUN, 2)]);
        scene.start.health = 0;
        scene
    }

    fn all(engine: Engine) -> Vec<Self> {
        let mut all = vec![Self::walk(), Self::fall(), Self::stairs(), Self::corner()];
        all.extend([Self::ramp(), Self::pool(), Self::teleporter()]);
        all.extend([Self::dead_end(), Self::buried(), Self::jump_pad()]);
        if engine == Engine::Quake3 {
            all.extend([Self::rocket_jump(), Self::direct_hit(), Self::pickup()]);
            all.extend([Self::respawn(), Self::grenade(), Self::touched_button()]);
        } else {
            all.extend([Self::slime(), Self::button()]);
        }
        all
    }

    fn play(&self, ruleset: &dyn Ruleset) -> Outcome {
        let engine = ruleset.description().engine;
        let models: Vec<_> = self.trigger.iter().map(|it| vec![it.clone()]).collect();
        let mut world = Level::from_brushes(engine, &self.brushes, &models)
            .unwrap()
            .world();
        let mut start = self.start.clone();
        start.origin += Vec3::Z * if engine == Engine::Quake3 { 24.0 } else { 36.0 };
        let setup = Setup::new(&start).with_entities(&self.entities);
        let mut game = ruleset.start(&mut *world, &setup).unwrap();
        let commands = self.input.iter().flat_map(|&(one, ticks)| vec![one; ticks]);
        let tick = |command| {
            game.tick(&mut *world, &[command], &mut NoHooks).unwrap();
            let columns = (0..game.columns().len()).map(|column| game.read(column));
            (columns.collect(), format!("{:?}", game.events()))
        };
        commands.map(tick).collect()
    }
}

fn cuboid(min: [f32; 3], max: [f32; 3]) -> Brush {
    Brush::cuboid(min.into(), max.into())
}

/// What lies behind the plane through `point` that faces that way.
fn half_space(facing: Vec3, point: Vec3) -> Brush {
    let mut brush = cuboid([-500.0, -500.0, 0.0], [500.0, 500.0, 500.0]);
    let normal = facing / facing.length();
    let distance = normal.dot(point);
    brush.planes.push(Plane { normal, distance });
    brush
}

fn rulesets() -> [Arc<dyn Ruleset>; 2] {
    [
        Arc::new(strafekit_vq3::ruleset()),
        Arc::new(strafekit_goldsrc_kz::ruleset()),
    ]
}

/// A script whose line 2 is the body of a hook.
fn hook(stage: Stage, body: &str) -> Script {
    let text = format!("fn on_{}() {{\n{body}\n}}", stage.name());
    Script::compile("0.rhai", &text, |_| ()).unwrap()
}

/// Some statements that change a field after `handle`.
fn changes(handle: &str, field: &Field) -> Vec<String> {
    let assignments = match field.kind {
        Kind::Float | Kind::Int => ["= 0", "= 3", "= 90"].map(String::from).to_vec(),
        Kind::Flag => ["= true", "= false"].map(String::from).to_vec(),
        Kind::Vector => ["+= vec3(9, 5, -70)", "*= -1"].map(String::from).to_vec(),
        Kind::Name(names) => names.iter().map(|name| format!("= {name:?}")).collect(),
    };
    let statement = |assignment| format!("{handle}.{} {assignment};", field.name);
    assignments.into_iter().map(statement).collect()
}

/// The scenes in which one stage comes up, with what happens in them without hooks.
struct Trials {
    base: Arc<dyn Ruleset>,
    stage: Stage,
    scenes: Vec<(Scene, Outcome)>,
}

impl Trials {
    fn new(base: &Arc<dyn Ruleset>, stage: Stage) -> Self {
        let mark = match stage {
            Stage::Happening => "if stage.kind != \"custom\" { emit(\"here\"); }",
            _ => "emit(\"here\");",
        };
        let marked = hook(stage, mark).over(Arc::clone(base)).unwrap();
        let all = Scene::all(base.description().engine).into_iter();
        let with_outcome = |scene: Scene| {
            let plain = scene.play(&**base);
            (scene, plain)
        };
        let mut scenes: Vec<_> = all.map(with_outcome).collect();
        scenes.retain(|(scene, plain)| scene.play(&*marked) != *plain);
        assert!(!scenes.is_empty(), "no scene comes to {stage:?}");
        let base = Arc::clone(base);
        Self {
            base,
            stage,
            scenes,
        }
    }

    /// Whether a hook with this body makes an outcome that `differs` from the plain one.
    fn any(&self, body: &str, differs: fn(&Outcome, &Outcome) -> bool) -> bool {
        let modded = hook(self.stage, body).over(Arc::clone(&self.base)).unwrap();
        (self.scenes.iter()).any(|(scene, plain)| differs(&scene.play(&*modded), plain))
    }

    /// An event that merely repeats the value does not count.
    fn changes_the_state(&self, body: &str) -> bool {
        self.any(body, |a, b| a.iter().zip(b).any(|(a, b)| a.0 != b.0))
    }

    fn changes_anything(&self, body: &str) -> bool {
        self.any(body, |a, b| a != b)
    }

    fn warns(&self, body: &str) -> bool {
        let warnings = Script::warnings_over(&[hook(self.stage, body)], self.base.description());
        assert!(
            warnings
                .iter()
                .all(|it| it.file == "0.rhai" && it.line == Some(2))
        );
        !warnings.is_empty()
    }
}

/// Runs `check` on each stage of each engine, and fails with everything that it finds.
fn audit(check: impl Fn(&Trials) -> Vec<String>) {
    let mut faults = Vec::new();
    let [quake3, goldsrc] = rulesets();
    // In GoldSrc only a mod makes a blast.
    let blast = "if player.water_level > 0 { explode(player.origin - vec3(30, 0, 0), 20, 99); }";
    let with_blasts = hook(Stage::FrameEnd, blast)
        .over(Arc::clone(&goldsrc))
        .unwrap();
    for base in [quake3, goldsrc] {
        for &stage in &base.description().stages {
            let needs_blasts = base.description().engine == Engine::GoldSrc
                && [Stage::Splash, Stage::Knockback].contains(&stage);
            let base = if needs_blasts { &with_blasts } else { &base };
            let found = check(&Trials::new(base, stage)).into_iter();
            let name = &base.description().name;
            faults.extend(found.map(|fault| format!("{name}, on_{}: {fault}", stage.name())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_value_of_every_stage_acts_or_is_read_only_and_warns() {
    let has = |stage| {
        rulesets()
            .iter()
            .any(|it| it.description().stages.contains(stage))
    };
    assert!(Stage::ALL.iter().all(has));
    audit(|trials| {
        let engine = trials.base.description().engine;
        let is_goldsrc_view = |name: &str| {
            (engine, trials.stage) == (Engine::GoldSrc, Stage::Teleport)
                && matches!(name, "pitch" | "yaw")
        };
        let is_wrong = |value: &&Field| {
            let changes = changes("stage", value);
            let warns = trials.warns(&changes[0]);
            match trials.stage.is_read_only(&value.name, engine) {
                true => !warns || changes.iter().any(|it| trials.changes_anything(it)),
                // GoldSrc's view is no column, so a hook reports it.
                false if is_goldsrc_view(&value.name) => {
                    let report = format!(
                        "}} fn on_command() {{ emit(\"view\", player.{});",
                        value.name
                    );
                    let seen = |change: &str| {
                        let script = hook(trials.stage, &format!("{change} {report}"));
                        Scene::teleporter().play(&*script.over(Arc::clone(&trials.base)).unwrap())
                    };
                    warns || seen(&changes[1]) == seen("")
                }
                false => warns || !changes.iter().any(|it| trials.changes_the_state(it)),
            }
        };
        let wrong = trials.stage.fields().iter().filter(is_wrong);
        wrong.map(|value| value.name.to_string()).collect()
    });
}

#[test]
fn skipping_any_stage_acts_or_warns() {
    audit(
        |trials| match trials.changes_anything("skip();") == trials.warns("skip();") {
            true => vec!["skip".to_owned()],
            false => Vec::new(),
        },
    );
}

/// A field that is a column shows the write itself, so only the motion is compared.
#[test]
fn a_write_to_the_player_that_warns_changes_no_motion() {
    const MOTION_COLUMNS: usize = 6;
    let moves = |a: &Outcome, b: &Outcome| {
        (a.iter().zip(b)).any(|(a, b)| a.0[..MOTION_COLUMNS] != b.0[..MOTION_COLUMNS])
    };
    audit(|trials| {
        let fields = trials.base.description().fields.iter();
        let mut all: Vec<_> = fields.map(|field| changes("player", field)).collect();
        all.push(vec!["player.velocity.z = 99;".to_owned()]);
        all.retain(|changes| trials.warns(&changes[0]));
        let acting = all.into_iter().flatten();
        acting.filter(|change| trials.any(change, moves)).collect()
    });
}

/// The columns after the last tick of a scene, under one hook.
fn last(base: &Arc<dyn Ruleset>, scene: &Scene, stage: Stage, body: &str) -> Vec<Value> {
    let modded = hook(stage, body).over(Arc::clone(base)).unwrap();
    scene.play(&*modded).pop().unwrap().0
}

#[test]
fn half_life_works_fall_damage_out_again_by_its_own_rule() {
    const HEALTH: usize = 8;
    let base: Arc<dyn Ruleset> = Arc::new(strafekit_half_life::ruleset());
    let state = last(
        &base,
        &Scene::fall(),
        Stage::FallDamage,
        "stage.fall_speed = 802;",
    );
    assert_eq!(state[HEALTH], Value::Int(50));
}

#[test]
fn a_result_follows_its_sources_unless_it_is_changed_too() {
    let [vq3, kz] = &rulesets();
    let same = |base, scene: Scene, stage, body, equivalent| {
        let [a, b, plain] = [body, equivalent, ""].map(|it| last(base, &scene, stage, it));
        assert_eq!(a, b, "{body}");
        assert_ne!(a, plain, "{body}");
    };
    for base in [vq3, kz] {
        same(
            base,
            Scene::walk(),
            Stage::JumpInput,
            "stage.held = false;",
            "skip();",
        );
        let soft = "stage.fall_speed = 100;";
        same(
            base,
            Scene::fall(),
            Stage::FallDamage,
            soft,
            "stage.amount = 0;",
        );
        let both = "stage.fall_speed = 100; stage.amount = 7;";
        same(
            base,
            Scene::fall(),
            Stage::FallDamage,
            both,
            "stage.amount = 7;",
        );
    }
    // 700 squared is a severity of 49, between Quake 3's 40 and 60.
    same(
        vq3,
        Scene::fall(),
        Stage::FallDamage,
        "stage.fall_speed = 700;",
        "stage.amount = 5;",
    );
    same(
        vq3,
        Scene::rocket_jump(),
        Stage::Splash,
        "stage.splash_radius = 0;",
        "skip();",
    );
    // With g_knockback at 1000, each point pushes by 5 and is slick for 2 ms.
    let pushed = "stage.strength = 200; stage.slick_ms = 80;";
    same(
        vq3,
        Scene::rocket_jump(),
        Stage::Knockback,
        "stage.amount = 40;",
        pushed,
    );

    let wider = "stage.splash_radius = 400;";
    let [at_splash, at_fire] =
        [Stage::Splash, Stage::Fire].map(|stage| last(vq3, &Scene::rocket_jump(), stage, wider));
    assert_eq!(at_splash, at_fire);
}

#[test]
fn a_touch_and_a_teleport_name_their_entity_by_its_place_in_the_list() {
    let mut scene = Scene::teleporter();
    // Neither engine gives this one a slot.
    let absent = Entity::new("info_notnull").with("notq3a", "1");
    scene.entities.insert(0, absent.with("spawnflags", "2048"));
    let is_gate = "stage.entity == 1 && entity_class(stage.entity) == \"trigger_teleport\"";
    for base in rulesets() {
        let kept_out = last(&base, &scene, Stage::Teleport, "skip();");
        assert_ne!(kept_out, last(&base, &scene, Stage::Teleport, ""));
        for stage in [Stage::Touch, Stage::Teleport] {
            let body = format!("if {is_gate} {{ skip(); }}");
            assert_eq!(last(&base, &scene, stage, &body), kept_out, "{stage:?}");
        }
    }
}
