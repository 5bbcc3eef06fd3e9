//! Sweeps through written-out brushes.

use strafekit_core::quake3::{Collider, Map};
use strafekit_core::{
    Bounds, Brush, Contents, Error, Model, Plane, Surface, Sweep, Trace, Vec3, World, vec3,
};

const PLAYER: Bounds = Bounds::new(vec3(-15.0, -15.0, -24.0), vec3(15.0, 15.0, 32.0));

/// A slab whose top is at height 0.
fn floor() -> Brush {
    Brush::cuboid(vec3(-256.0, -256.0, -64.0), vec3(256.0, 256.0, 0.0))
}

fn world(brushes: &[Brush]) -> Collider {
    Collider::new(Map::from_brushes(brushes, &[]).unwrap())
}

fn vertical(from: f32, to: f32) -> Sweep {
    Sweep::new(Vec3::Z * from, Vec3::Z * to, PLAYER)
}

fn fall(brushes: &[Brush], from: f32, to: f32) -> Trace {
    world(brushes).sweep(&vertical(from, to))
}

#[test]
fn a_fall_stops_an_eighth_of_a_unit_above_the_floor() {
    let trace = fall(&[floor()], 56.0, -8.0);
    assert_eq!((trace.end.z, trace.normal), (24.125, Vec3::Z));
    assert_eq!(
        fall(&[floor()], 56.0, 24.125),
        Trace::clear(Vec3::Z * 24.125)
    );
}

#[test]
fn of_two_floors_at_one_height_the_first_listed_counts() {
    let ice = Brush {
        surface: Surface::SLICK,
        ..floor()
    };
    assert_eq!(
        fall(&[ice.clone(), floor()], 30.0, 20.0).surface,
        Surface::SLICK
    );
    assert_eq!(fall(&[floor(), ice], 30.0, 20.0).surface, Surface::empty());
}

#[test]
fn a_box_that_starts_inside_is_stopped_only_if_it_never_gets_out() {
    let escape = fall(&[floor()], 20.0, 25.0);
    assert_eq!(
        (escape.start_solid, escape.all_solid, escape.fraction),
        (true, false, 1.0)
    );
    let stuck = fall(&[floor()], 20.0, 24.0);
    assert_eq!(
        (stuck.start_solid, stuck.all_solid, stuck.fraction),
        (true, true, 0.0)
    );
}

#[test]
fn a_hit_at_the_very_start_hides_a_later_brush_that_holds_the_box() {
    let block = Brush::cuboid(Vec3::splat(-100.0), Vec3::splat(100.0));
    assert!(!fall(&[floor(), block.clone()], 24.125, 24.0).all_solid);
    assert!(fall(&[block, floor()], 24.125, 24.0).all_solid);
}

#[test]
fn a_box_at_rest_is_inside_what_it_touches() {
    assert!(fall(&[floor()], 24.0, 24.0).all_solid);
    assert!(!fall(&[floor()], 24.01, 24.01).all_solid);
}

#[test]
fn a_ramp_gives_its_own_normal() {
    let normal = vec3(0.6, 0.0, 0.8);
    let mut ramp = Brush::cuboid(Vec3::splat(-128.0), Vec3::splat(128.0));
    ramp.planes.push(Plane {
        normal,
        distance: 0.0,
    });
    assert_eq!(fall(&[ramp], 100.0, 0.0).normal, normal);
}

#[test]
fn player_clip_stops_players_and_not_shots() {
    let mut world = world(&[Brush {
        contents: Contents::PLAYER_CLIP,
        ..floor()
    }]);
    let sweep = vertical(30.0, 20.0);
    assert!(world.sweep(&sweep).hit());
    assert!(
        !world
            .sweep(&Sweep {
                mask: Contents::SOLID,
                ..sweep
            })
            .hit()
    );
}

#[test]
fn water_reaches_up_to_its_surface() {
    let mut world = world(&[Brush {
        contents: Contents::WATER,
        ..floor()
    }]);
    assert_eq!(world.contents(Model::WORLD, Vec3::ZERO), Contents::WATER);
    assert_eq!(
        world.contents(Model::WORLD, Vec3::Z * 0.01),
        Contents::empty()
    );
}

#[test]
fn a_model_is_no_part_of_the_world() {
    let mut world = Collider::new(Map::from_brushes(&[], &[vec![floor()]]).unwrap());
    let hits = [0, 1, 2].map(|n| {
        world
            .sweep(&Sweep {
                model: Model(n),
                ..vertical(30.0, 20.0)
            })
            .hit()
    });
    assert_eq!(hits, [false, true, false]);
    assert_eq!(
        world.model_bounds(Model(1)).unwrap().max,
        vec3(257.0, 257.0, 1.0)
    );
    assert_eq!(world.model_bounds(Model::WORLD), None);
}

#[test]
fn bad_brushes_are_numbered_through_the_world_and_then_the_models() {
    let inside_out = Brush::cuboid(Vec3::ONE, Vec3::ZERO);
    let error = Map::from_brushes(&[floor()], &[vec![floor(), inside_out]]).unwrap_err();
    assert!(matches!(error, Error::Brush { index: 2, .. }), "{error:?}");
}

#[test]
fn threads_can_share_a_map_and_be_handed_a_collider() {
    let map = std::sync::Arc::new(Map::from_brushes(&[floor()], &[]).unwrap());
    let mut world = Collider::new(map.clone());
    let thread = std::thread::spawn(move || world.sweep(&vertical(30.0, 20.0)));
    assert_eq!(
        thread.join().unwrap(),
        Collider::new(map).sweep(&vertical(30.0, 20.0))
    );
}
