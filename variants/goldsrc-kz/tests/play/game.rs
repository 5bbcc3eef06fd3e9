//! Small worlds to play in.

use strafekit_goldsrc_kz::*;

/// The origin's height at rest on a floor at 0.
pub const REST: f32 = 36.03125;
/// At rest in the middle of the floor.
pub const SPAWN: Vec3 = vec3(0.0, 0.0, REST);

pub fn cuboid(min: [f32; 3], max: [f32; 3]) -> Brush {
    Brush::cuboid(min.into(), max.into())
}

pub fn floor() -> Brush {
    cuboid([-2048.0, -2048.0, -64.0], [2048.0, 2048.0, 0.0])
}

/// A brush without what is in front of a plane through `point`.
pub fn cut(mut brush: Brush, normal: [f32; 3], point: [f32; 3]) -> Brush {
    let normal = Vec3::from(normal).normalize();
    let distance = normal.dot(point.into());
    brush.planes.push(Plane { normal, distance });
    brush
}

pub fn filled(contents: Contents, brush: Brush) -> Brush {
    Brush { contents, ..brush }
}

pub fn idle() -> Command {
    Command {
        msec: 10,
        ..Command::default()
    }
}

/// Forward, along +x.
pub fn run() -> Command {
    Command {
        forward: 250.0,
        ..idle()
    }
}

pub fn jump() -> Command {
    Command {
        jump: true,
        ..idle()
    }
}

pub fn duck() -> Command {
    Command {
        duck: true,
        ..idle()
    }
}

/// An entity from its class and keys, as in `func_door wait=1 origin=0,0,8`.
pub fn entity(text: &str) -> Entity {
    let (class, keys) = text.split_once(' ').unwrap_or((text, ""));
    let pairs = keys
        .split_whitespace()
        .map(|it| it.split_once('=').unwrap());
    pairs.fold(Entity::new(class), |entity, (key, value)| {
        entity.with(key, &value.replace(',', " "))
    })
}

/// A server with its world, and every event so far.
pub struct Game {
    pub world: Collider,
    pub server: Server,
    pub events: Vec<Event>,
}

impl Game {
    pub fn new(brushes: &[Brush], origin: Vec3) -> Self {
        Self::with_objects(brushes, &[], origin)
    }

    /// Each object is an entity with its one brush.
    pub fn with_objects(brushes: &[Brush], objects: &[(Entity, Brush)], origin: Vec3) -> Self {
        let models = objects.iter().map(|(_, brush)| vec![brush.clone()]);
        let map = Map::from_brushes(brushes, &models.collect::<Vec<_>>()).unwrap();
        let entities = objects.iter().zip(1..);
        let entities =
            entities.map(|((entity, _), n)| entity.clone().with("model", &format!("*{n}")));
        Self::on(map, &entities.collect::<Vec<_>>(), origin).unwrap()
    }

    pub fn on(map: Map, entities: &[Entity], origin: Vec3) -> Result<Self, Error> {
        let mut world = Collider::new(map);
        let (start, cvars) = (&Start::at(origin), &[]);
        let server = Server::new(
            &mut world,
            &Setup::new(start).with_entities(entities).with_cvars(cvars),
        )?;
        let events = Vec::new();
        Ok(Self {
            world,
            server,
            events,
        })
    }

    /// A floor with these entities on it. Model 1 is a box round the spawn point, 2 a slab 16 high
    /// that is 128 wide, 3 a post 8 wide and 100 high, and 4 a door leaf that reaches 64 along +y.
    pub fn among(entities: &[&str]) -> Self {
        Self::try_among(entities).unwrap()
    }

    pub fn try_among(entities: &[&str]) -> Result<Self, Error> {
        let models = [
            cuboid([-64.0, -64.0, 0.0], [64.0, 64.0, 128.0]),
            cuboid([-64.0, -64.0, 0.0], [64.0, 64.0, 16.0]),
            cuboid([-4.0, -4.0, 0.0], [4.0, 4.0, 100.0]),
            cuboid([-2.0, 0.0, 0.0], [2.0, 64.0, 100.0]),
        ];
        let map = Map::from_brushes(&[floor()], &models.map(|it| vec![it])).unwrap();
        let entities: Vec<_> = entities.iter().map(|text| entity(text)).collect();
        Self::on(map, &entities, SPAWN)
    }

    /// The present value of a column of numbers.
    pub fn column(&self, name: &str) -> f32 {
        use strafekit_core::Simulation;
        let position = self.server.columns().iter().position(|it| it.name == name);
        self.server.read(position.unwrap()).number().unwrap() as f32
    }

    pub fn moving(mut self, velocity: Vec3) -> Self {
        self.server.player_mut().velocity = velocity;
        self
    }

    /// Gives one command for some ticks, and returns the player after them.
    pub fn play(&mut self, command: Command, ticks: usize) -> Player {
        for _ in 0..ticks {
            self.server.tick(&mut self.world, &[command]).unwrap();
            self.events.extend(self.server.events());
        }
        *self.server.player()
    }

    pub fn all(&self, kind: EventKind) -> Vec<Event> {
        let events = self.events.iter().copied();
        events.filter(|event| event.kind == kind).collect()
    }
}

#[track_caller]
pub fn assert_near(found: f32, wanted: f32) {
    assert!(
        (found - wanted).abs() < 0.02,
        "{found} is not near {wanted}"
    );
}
