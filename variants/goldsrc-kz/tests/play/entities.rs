//! Ladders, liquids, conveyors, triggers and being stuck.

use strafekit_goldsrc_kz::*;

use crate::game::*;

fn around_spawn() -> Brush {
    cuboid([-64.0, -64.0, 0.0], [64.0, 64.0, 128.0])
}

fn on_floor_with(entity: Entity, brush: Brush) -> Game {
    Game::with_objects(&[floor()], &[(entity, brush)], SPAWN)
}

fn pool(contents: Contents, depth: f32) -> Brush {
    filled(
        contents,
        cuboid([-999.0, -999.0, 0.0], [999.0, 999.0, depth]),
    )
}

#[test]
fn a_ladder_is_climbed_and_jumped_off() {
    let wall = cuboid([40.0, -64.0, 0.0], [64.0, 64.0, 512.0]);
    let ladder = (
        Entity::new("func_ladder"),
        cuboid([36.0, -16.0, 0.0], [40.0, 16.0, 512.0]),
    );
    let mut game = Game::with_objects(&[floor(), wall], &[ladder], SPAWN);
    let player = game.play(run(), 60);
    assert!(player.on_ladder);
    assert_eq!(player.velocity, Vec3::Z * 200.0);
    assert_eq!(game.all(EventKind::Ladder).len(), 1);
    let player = game.play(jump(), 1);
    assert_eq!((player.on_ladder, player.velocity.x), (false, -270.0));
}

#[test]
fn from_inside_a_ladder_the_velocity_is_kept() {
    let mut game = on_floor_with(Entity::new("func_ladder"), around_spawn()).moving(Vec3::X * 7.0);
    let player = game.play(jump(), 5);
    assert_eq!((player.on_ladder, player.velocity), (true, Vec3::X * 7.0));
}

#[test]
fn the_water_level_counts_feet_waist_and_eyes() {
    let level = |depth| {
        Game::new(&[floor(), pool(Contents::WATER, depth)], SPAWN)
            .play(idle(), 1)
            .water_level
    };
    assert_eq!(
        [1.0, 2.0, 36.0, 37.0, 53.0, 54.0].map(level),
        [0, 1, 1, 2, 2, 3]
    );
}

#[test]
fn shallow_water_breaks_a_fall_and_slime_does_not() {
    let falls = |contents| {
        let mut game = Game::new(&[floor(), pool(contents, 8.0)], Vec3::Z * 400.0);
        game.play(idle(), 200);
        game.all(EventKind::FallDamage).len()
    };
    assert_eq!([Contents::WATER, Contents::SLIME].map(falls), [0, 1]);
}

#[test]
fn a_liquid_entity_is_what_its_skin_says() {
    let liquid = |entity: Entity| on_floor_with(entity, around_spawn()).play(idle(), 1).liquid;
    assert_eq!(
        liquid(Entity::new("func_water").with("skin", "-3")),
        Liquid::Water
    );
    assert_eq!(
        liquid(Entity::new("func_door").with("skin", "-4")),
        Liquid::Slime
    );
    assert_eq!(
        liquid(Entity::new("func_illusionary").with("skin", "-5")),
        Liquid::Lava
    );
    assert_eq!(
        liquid(Entity::new("func_illusionary").with("skin", "-1")),
        Liquid::None
    );
}

#[test]
fn thicker_liquids_are_slower_to_rise_in() {
    let rise = |contents| {
        let mut game = Game::new(&[pool(contents, 500.0)], Vec3::Z * 200.0);
        game.play(
            Command {
                forward: 1.0,
                ..jump()
            },
            1,
        )
        .velocity
        .z
    };
    assert_eq!(
        [Contents::WATER, Contents::SLIME, Contents::LAVA].map(rise),
        [96.0, 76.8, 48.0]
    );
}

#[test]
fn a_current_adds_to_the_base_velocity_at_each_of_a_ticks_two_looks() {
    let drift = |contents| {
        Game::new(&[floor(), pool(contents, 8.0)], SPAWN)
            .play(idle(), 1)
            .base_velocity
    };
    assert_eq!(drift(Contents::CURRENT_NORTH), Vec3::Y * 100.0);
    assert_eq!(drift(Contents::WATER), Vec3::ZERO);
}

fn on_conveyor() -> Game {
    let conveyor = Entity::new("func_conveyor").with("speed", "200");
    let belt = cuboid([-512.0, -64.0, -8.0], [512.0, 64.0, 0.0]);
    let mut game = Game::with_objects(&[], &[(conveyor, belt)], SPAWN);
    game.play(idle(), 1);
    game
}

#[test]
fn a_conveyor_carries_without_giving_velocity_until_it_ends() {
    let mut game = on_conveyor();
    let player = game.play(idle(), 100);
    assert_eq!((player.origin.x, player.velocity.x), (200.0, 0.0));
    assert_near(game.play(idle(), 170).velocity.x, 201.0);
}

#[test]
fn a_jump_from_a_conveyor_takes_its_speed_twice() {
    assert_near(on_conveyor().play(jump(), 2).velocity.x, 401.0);
}

#[test]
fn pushes_add_up_unless_they_start_off() {
    let push = |flags| {
        (
            Entity::new("trigger_push").with("spawnflags", flags),
            around_spawn(),
        )
    };
    let base = |pushes: &[_]| {
        Game::with_objects(&[floor()], pushes, SPAWN)
            .play(idle(), 3)
            .base_velocity
    };
    assert_eq!(base(&[push("0")]).x, 100.0);
    assert_eq!(base(&[push("0"), push("0")]).x, 200.0);
    assert_eq!(base(&[push("0"), push("2")]).x, 100.0);
}

#[test]
fn an_upward_push_works_against_gravity() {
    let push = Entity::new("trigger_push")
        .with("angles", "0 -1 0")
        .with("speed", "800");
    let mut game = Game::with_objects(&[], &[(push, around_spawn())], SPAWN);
    assert_eq!(game.play(idle(), 20).velocity.z, -8.0);
}

#[test]
fn a_push_that_acts_once_comes_back_with_a_restored_state() {
    let push = Entity::new("trigger_push")
        .with("angle", "-1")
        .with("spawnflags", "1");
    let mut game = on_floor_with(push, around_spawn());
    let start = *game.server.state();
    for round in 1..=2 {
        let player = game.play(idle(), 1);
        assert_eq!((player.velocity.z, player.on_ground), (100.0, false));
        game.play(idle(), 100);
        assert_eq!(game.all(EventKind::JumpPad).len(), round);
        game.server.restore(&start).unwrap();
    }
}

#[test]
fn a_teleporter_stops_a_player_just_above_its_target() {
    let arrival = |flags| {
        let teleporter = Entity::new("trigger_teleport")
            .with("model", "*1")
            .with("target", "far");
        let target = Entity::new("info_teleport_destination").with("targetname", "far");
        let target = target.with("origin", "900 8 50").with("angles", "0 90 0");
        let map = Map::from_brushes(&[floor()], &[vec![around_spawn()]]).unwrap();
        let entities = [teleporter.with("spawnflags", flags), target];
        Game::on(map, &entities, SPAWN).unwrap().play(run(), 1)
    };
    let player = arrival("0");
    assert_eq!(
        (player.origin, player.velocity),
        (vec3(900.0, 8.0, 87.0), Vec3::ZERO)
    );
    assert_eq!((player.yaw, player.on_ground), (90.0, false));
    assert!(arrival("2").origin.x < 1.0);
}

#[test]
fn a_change_of_gravity_outlasts_its_trigger() {
    let trigger = Entity::new("trigger_gravity").with("gravity", "0.5");
    let mut game = Game::with_objects(&[], &[(trigger, around_spawn())], SPAWN);
    let player = game.play(idle(), 101);
    assert!(player.origin.z < -100.0);
    assert_eq!(player.velocity.z, -408.0);
}

#[test]
fn walls_throw_back_a_player_whose_friction_is_reduced() {
    let rebound = |modifier| {
        let ice = (
            Entity::new("func_friction").with("modifier", modifier),
            around_spawn(),
        );
        let wall = cuboid([40.0, -64.0, -512.0], [64.0, 64.0, 512.0]);
        Game::with_objects(&[wall], &[ice], SPAWN)
            .moving(Vec3::X * 200.0)
            .play(idle(), 20)
            .velocity
            .x
    };
    assert_eq!(["25", "100"].map(rebound), [-150.0, 0.0]);
}

#[test]
fn a_turned_solid_is_met_in_its_own_axes_but_a_wall_is_never_turned() {
    let first_contact = |class| {
        let entity = Entity::new(class)
            .with("origin", "200 0 0")
            .with("angles", "0 30 0");
        let mut game = on_floor_with(entity, cuboid([-8.0, -300.0, 0.0], [8.0, 300.0, 99.0]));
        game.play(run(), 100);
        game.all(EventKind::Contact)[0].vector
    };
    assert_eq!(
        first_contact("func_door_rotating"),
        -Axes::new(0.0, 30.0).forward
    );
    assert_eq!(first_contact("func_wall"), Vec3::NEG_X);
}

#[test]
fn a_body_takes_part_only_from_258_away() {
    let is_stopped = |gap: f32| {
        let wall = cuboid([gap, -64.0, -512.0], [400.0, 64.0, 512.0]);
        let mut world = Collider::new(Map::from_brushes(&[], &[vec![wall]]).unwrap());
        let mut start = Start::at(Vec3::ZERO);
        start.velocity.x = 9000.0;
        let entities = &[Entity::new("func_wall").with("model", "*1")];
        let cvars = &[("sv_maxvelocity".to_owned(), Value::Float(9000.0))];
        let setup = Setup::new(&start).with_entities(entities).with_cvars(cvars);
        let mut server = Server::new(&mut world, &setup).unwrap();
        server
            .tick(&mut world, &[Command { msec: 50, ..idle() }])
            .unwrap();
        server.player().velocity.x == 0.0
    };
    assert_eq!([258.0, 258.5].map(is_stopped), [true, false]);
}

#[test]
fn a_stuck_player_gets_a_try_every_50_ms_and_only_late_tries_move() {
    // Only a nudge along both x and y gets out of this corner. Number 28 is the first that does.
    let walls = [
        cuboid([15.0, -99.0, -99.0], [99.0; 3]),
        cuboid([-99.0; 3], [99.0, -15.0, 99.0]),
    ];
    let mut game = Game::new(&walls, Vec3::ZERO);
    let player = game.play(idle(), 28 * 5);
    assert_eq!((player.origin, player.velocity), (Vec3::ZERO, Vec3::ZERO));
    assert_eq!(game.play(idle(), 1).origin, vec3(-2.0, 2.0, -0.04));

    // Number 2, an eighth upward, finds room. That lets one tick run, from where the player is.
    let mut game = Game::new(&[floor()], Vec3::Z * 35.9);
    game.play(idle(), 10);
    assert!(game.events.is_empty());
    assert_eq!(game.play(idle(), 1).origin.z, 35.9);
    assert_eq!(game.all(EventKind::Jam)[0].label.as_str(), "solid");
}

#[test]
fn only_a_model_that_the_map_lacks_is_refused() {
    let refusal = |entity: Entity| {
        let map = Map::from_brushes(&[], &[vec![floor()]]).unwrap();
        match Game::on(map, &[Entity::new("worldspawn"), entity], SPAWN) {
            Err(Error::Entity { index: 1, reason }) => reason,
            _ => "spawned".to_owned(),
        }
    };
    let wall = Entity::new("func_wall");
    assert_eq!(refusal(wall.clone()), "spawned");
    assert!(refusal(wall.clone().with("model", "*2")).contains("no model *2"));
    assert_eq!(
        refusal(wall.with("model", "*1").with("origin", "0 12,5 x")),
        "spawned"
    );
    assert_eq!(refusal(Entity::new("light")), "spawned");
}
