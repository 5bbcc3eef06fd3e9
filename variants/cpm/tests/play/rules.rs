use strafekit_cpm::*;

/// Whether a player who hovers `height` above some armor takes it. The armor has `key` set.
fn armor_taken(height: f32, key: &str) -> bool {
    let mut world = Collider::new(Map::from_brushes(&[], &[]).unwrap());
    let armor = Entity::new("item_armor_body").with("spawnflags", "1");
    let start = &Start::at(vec3(0.0, 0.0, height));
    let entities = &[armor.with(key, "1")];
    let cvars = &[("g_gravity".to_owned(), Value::Float(0.0))];
    let setup = Setup::new(start).with_entities(entities).with_cvars(cvars);
    let mut server = Server::new(&mut world, &setup).unwrap();
    server.tick(&mut world, &[]).unwrap();
    server.player().armor > 0
}

#[test]
fn an_item_can_be_taken_from_66_above_it_but_only_36_below() {
    let taken = [66.0, 66.5, -36.0, -36.5].map(|height| armor_taken(height, "note"));
    assert_eq!(taken, [true, false, true, false]);
}

#[test]
fn an_entity_marked_notcpm_is_dropped_and_one_marked_notvq3_kept() {
    assert!(!armor_taken(0.0, "notcpm"));
    assert!(armor_taken(0.0, "notvq3"));
}

#[test]
fn the_jump_timer_is_rolled_back_with_the_rest() {
    let floor = Brush::cuboid(vec3(-64.0, -64.0, -64.0), vec3(64.0, 64.0, 0.0));
    let mut world = Collider::new(Map::from_brushes(&[floor], &[]).unwrap());
    let mut server = Server::starting(&mut world, &Start::at(vec3(0.0, 0.0, 24.125))).unwrap();
    let timer = |server: &Server| server.state().memories().next().unwrap().jump_timer_ms;
    let saved = server.state().clone();
    let jump = Command {
        msec: 8,
        jump: true,
        ..Command::default()
    };
    server.tick(&mut world, &[jump]).unwrap();
    assert_eq!(timer(&server), 400);
    server.restore(&saved).unwrap();
    assert_eq!(timer(&server), 0);
}
