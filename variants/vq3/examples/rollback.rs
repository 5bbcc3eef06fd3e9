//! Rolls a rocket jump back and replays it: `cargo run -p strafekit-vq3 --example rollback`.

use strafekit_vq3::{Brush, Collider, Command, Error, Map, Server, Start, Weapon, vec3};

fn main() -> Result<(), Error> {
    let floor = Brush::cuboid(vec3(-1024.0, -1024.0, -64.0), vec3(1024.0, 1024.0, 0.0));
    let mut world = Collider::new(Map::from_brushes(&[floor], &[])?);
    let mut start = Start::at(vec3(0.0, 0.0, 24.125));
    start.weapon = Weapon::Rocket;
    let mut server = Server::starting(&mut world, &start)?;

    let saved = server.state().clone();
    let mut fire_from_saved = |pitch: f32| {
        server.restore(&saved)?;
        let command = Command {
            msec: 8,
            pitch,
            jump: true,
            attack: true,
            ..Command::default()
        };
        for _ in 0..60 {
            server.tick(&mut world, &[command])?;
        }
        println!("pitch {pitch}: at {}", server.player().origin);
        Ok::<_, Error>(server.state().clone())
    };

    let first = fire_from_saved(80.0)?;
    assert_ne!(fire_from_saved(45.0)?, first);
    assert_eq!(fire_from_saved(80.0)?, first);
    Ok(())
}
