//! Every row of the tables measured on DeFRaG and on players' demos.

use std::collections::HashMap;
use std::path::Path;

use strafekit_core::quake3::{self, Quake3};
use strafekit_core::stage::{Stage, StageSet, Values};
use strafekit_core::{Flow, Hooks, Rules, Site, cvars};
use strafekit_cpm::*;

const ORIGIN: usize = 0;
const VELOCITY: usize = 1;

cvars! {
    /// The control: DeFRaG without CPM.
    pub struct DefragVq3 {}
}

impl Rules<Quake3> for DefragVq3 {
    const NAME: &str = "vq3";
    type Memory = ();

    fn settings() -> Settings {
        let mut settings = Settings::default();
        settings.defrag = true;
        settings
    }
}

#[derive(Debug)]
struct Row(HashMap<String, String>);

impl Row {
    fn number(&self, column: &str) -> f32 {
        self.0[column].parse().unwrap()
    }

    fn flag(&self, column: &str) -> bool {
        self.0[column] == "1"
    }

    /// The columns that `pattern` names with x, y and z for `#`. A missing one counts as 0.
    fn vector(&self, pattern: &str) -> Vec3 {
        let cell = |axis| self.0.get(&pattern.replace('#', axis));
        Vec3::from(["x", "y", "z"].map(|axis| cell(axis).map_or(0.0, |it| it.parse().unwrap())))
    }
}

fn table(name: &str) -> Vec<Row> {
    let folder = "../../conformance/recordings/cpm/measured";
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let text = std::fs::read_to_string(path.join(name)).unwrap();
    let mut lines = text.lines().map(|line| line.split(',').map(str::to_owned));
    let header = lines.next().unwrap();
    let row = |cells| Row(header.clone().zip(cells).collect());
    lines.map(row).collect()
}

/// Gives the player whom a row is about its posture, and stages its blast if it has one.
struct Staging<'a> {
    row: &'a Row,
    who: usize,
}

impl Hooks for Staging<'_> {
    fn stages(&self) -> StageSet {
        StageSet::from_iter([Stage::Duck, Stage::Moved, Stage::Impact])
    }

    fn run(&mut self, values: Values, site: &mut dyn Site) -> Flow {
        let (row, is_subject) = (self.row, site.player_index() == self.who);
        match values {
            Values::Duck(duck) if row.0.contains_key("ducked") => duck.held = row.flag("ducked"),
            Values::Impact(impact) => impact.centre = row.vector("blast_#"),
            Values::Moved(_) if is_subject && row.0.contains_key("blast_x") => {
                site.set(ORIGIN, Value::Vector(row.vector("#"))).unwrap();
                site.set(VELOCITY, Value::Vector(row.vector("v#0")))
                    .unwrap();
            }
            _ => {}
        }
        Flow::Run
    }
}

/// Plays one tick of a demo from `origin`.
fn demo_tick(row: &Row, brushes: &[Brush], origin: Vec3) -> Player {
    let mut world = Collider::new(Map::from_brushes(brushes, &[]).unwrap());
    let mut start = Start::at(origin);
    start.velocity = row.vector("v#0");
    let cvars = &[("g_speed".to_owned(), Value::Float(row.number("speed")))];
    let setup = Setup::new(&start).with_cvars(cvars);
    let mut server = Server::new(&mut world, &setup).unwrap();
    server.player_mut().knockback_flag = row.0.get("knockback_flag").is_some_and(|it| it == "1");
    let command = Command {
        msec: 8,
        forward: row.number("forward"),
        right: row.number("right"),
        up: row.number("up"),
        pitch: row.number("pitch"),
        yaw: row.number("yaw"),
        ..Command::default()
    };
    let staging = &mut Staging { row, who: 0 };
    server.tick_with(&mut world, &[command], staging).unwrap();
    *server.player()
}

#[test]
fn every_tick_of_free_flight_from_the_demos_matches() {
    let rows = table("demo-air.csv");
    assert_eq!(rows.len(), 409);
    for row in rows {
        let player = demo_tick(&row, &[], row.vector("#0"));
        assert_eq!(player.origin, row.vector("#"), "{row:?}");
        assert_eq!(player.velocity, row.vector("v#"), "{row:?}");
    }
}

#[test]
fn every_tick_on_level_ground_from_the_demos_matches() {
    let rows = table("demo-ground.csv");
    assert_eq!(rows.len(), 300);
    let floor = [Brush::cuboid(vec3(-1e5, -1e5, -64.0), vec3(1e5, 1e5, 0.0))];
    for row in rows {
        let player = demo_tick(&row, &floor, row.vector("#0").with_z(24.125));
        assert_eq!(player.origin.with_z(0.0), row.vector("#"), "{row:?}");
        assert_eq!(player.velocity, row.vector("v#"), "{row:?}");
    }
}

/// The velocity that a row's blast leaves the player whom it hits.
fn velocity_after_blast<R: Rules<Quake3>>(row: &Row) -> Vec3 {
    let subject = row.vector("#");
    let mut start = Start::at(subject);
    start.weapon = Weapon::from_name(&row.0["weapon"]).unwrap();
    start.quad_ms = if row.flag("quad") { 30000 } else { 0 };
    let who = usize::from(!row.flag("own_shot"));
    if who == 1 {
        start.origin += 4096.0;
        let (origin, health) = (subject, 100);
        start.targets.push(Target::new(origin, health));
    }
    let mut world = Collider::new(Map::from_brushes(&[], &[]).unwrap());
    let mut server = quake3::Server::<R>::starting(&mut world, &start).unwrap();
    // With nothing to hit, the shot explodes when it expires.
    for (msec, attack) in [(8, true), (15000, false)] {
        let command = Command {
            msec,
            attack,
            ..Command::default()
        };
        let staging = &mut Staging { row, who };
        server.tick_with(&mut world, &[command], staging).unwrap();
    }
    server.state().players().nth(who).unwrap().velocity
}

#[test]
fn every_measured_blast_matches() {
    let rows = table("rocket-knockback.csv");
    assert_eq!(rows.len(), 450);
    for row in rows {
        let velocity = match row.0["ruleset"].as_str() {
            "cpm" => velocity_after_blast::<Cpm>(&row),
            _ => velocity_after_blast::<DefragVq3>(&row),
        };
        assert_eq!(velocity, row.vector("v#"), "{row:?}");
    }
}
