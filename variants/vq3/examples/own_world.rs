//! Jumps in a world that is no Quake 3 map: `cargo run -p strafekit-vq3 --example own_world`.

use strafekit_vq3::{
    Command, Contents, Engine, Error, EventKind, Model, Server, Start, Sweep, Trace, Vec3, World,
    check_world, vec3,
};

/// Quake 3 stops this far short of a surface. Trick heights depend on it.
const GAP: f32 = Engine::Quake3.gap();

/// An endless floor at height 0. A game would ask its own collision code here.
struct Floor;

impl World for Floor {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        let [start, end] = [sweep.from, sweep.to].map(|origin| origin.z + sweep.shape.min.z);
        if !sweep.mask.contains(Contents::SOLID) {
            return Trace::clear(sweep.to);
        }
        if start < 0.0 {
            let all_solid = end < 0.0;
            return Trace {
                fraction: if all_solid { 0.0 } else { 1.0 },
                start_solid: true,
                all_solid,
                ..Trace::clear(if all_solid { sweep.from } else { sweep.to })
            };
        }
        if end >= GAP || end >= start {
            return Trace::clear(sweep.to);
        }
        let fraction = ((start - GAP) / (start - end)).max(0.0);
        Trace {
            fraction,
            normal: Vec3::Z,
            ..Trace::clear(sweep.from + (sweep.to - sweep.from) * fraction)
        }
    }

    fn contents(&mut self, _: Model, point: Vec3) -> Contents {
        match point.z < 0.0 {
            true => Contents::SOLID,
            false => Contents::empty(),
        }
    }
}

fn main() -> Result<(), Error> {
    check_world(&mut Floor, Engine::Quake3, &[vec3(0.0, 0.0, 100.0)])?;

    let start = Start::at(vec3(0.0, 0.0, 24.0 + GAP));
    let mut server = Server::starting(&mut Floor, &start)?;
    let jump = Command {
        msec: 8,
        jump: true,
        ..Command::default()
    };

    let mut height: f32 = 0.0;
    for tick in 1..=100 {
        server.tick(&mut Floor, &[jump])?;
        height = height.max(server.player().origin.z - start.origin.z);
        for event in server.events() {
            if matches!(event.kind, EventKind::Jump | EventKind::Land) {
                println!("tick {tick}: {}", event.name());
            }
        }
    }

    println!("the jump was {height} high");
    assert!((48.0..49.0).contains(&height));
    assert!(server.player().on_ground);
    Ok(())
}
