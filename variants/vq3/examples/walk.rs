//! Walks across a floor for one second: `cargo run -p strafekit-vq3 --example walk`.

use strafekit_vq3::{Brush, Collider, Command, Error, Map, Server, Start, vec3};

fn main() -> Result<(), Error> {
    let floor = Brush::cuboid(vec3(-1024.0, -1024.0, -64.0), vec3(1024.0, 1024.0, 0.0));
    let mut world = Collider::new(Map::from_brushes(&[floor], &[])?);
    // At rest, the origin is 24.125 above the floor.
    let mut server = Server::starting(&mut world, &Start::at(vec3(0.0, 0.0, 24.125)))?;

    let forward = Command {
        msec: 8,
        forward: 127.0,
        ..Command::default()
    };
    for _ in 0..125 {
        server.tick(&mut world, &[forward])?;
    }

    let player = server.player();
    println!("at {}, moving at {}", player.origin, player.velocity);
    assert!(player.on_ground);
    assert_eq!(player.velocity, vec3(320.0, 0.0, 0.0));
    Ok(())
}
