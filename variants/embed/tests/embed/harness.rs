//! What the tests share.

use std::path::{Path, PathBuf};

use strafekit_embed::{
    Command, Game, Input, Level, Material, Physics, Result, Space, Spawn, Weapon,
};

#[allow(dead_code, reason = "its `main` is for people")]
#[path = "../../examples/rollback.rs"]
pub mod example;

pub const RULESETS: [&str; 4] = ["vq3", "cpm", "goldsrc-kz", "half-life"];

pub fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn recorded(path: &str) -> PathBuf {
    in_crate("../../conformance/recordings").join(path)
}

pub fn map(name: &str) -> Level {
    let bytes = std::fs::read(recorded(&format!("maps/{name}.bsp"))).unwrap();
    Level::from_bsp(name, Space::MAP, &bytes).unwrap()
}

/// A wide floor at height 0.
pub fn floor(space: Space) -> Level {
    let mut level = Level::new("floor", space);
    let [low, high] =
        [[-8192.0, -8192.0, -64.0], [8192.0, 8192.0, 0.0]].map(|it| space.from_map(it));
    level.add_box(low, high, Material::Solid).unwrap();
    level
}

pub fn physics(name: &str) -> Physics {
    Physics::named(name).unwrap()
}

pub fn with_air_jump(name: &str) -> Physics {
    let modded = physics(name).with_mod("air-jump").unwrap();
    modded.with_cvar("sv_airjumps", "1").unwrap()
}

/// So many players on the floor, side by side and 64 map units apart.
pub fn on_floor(physics: &Physics, players: usize) -> Game {
    let spawns = Vec::from_iter((0..players).map(|it| Spawn::at([0.0, 64.0 * it as f32, 0.0])));
    Game::new(physics, &floor(Space::MAP), &spawns).unwrap()
}

pub fn forward() -> Option<Input> {
    Some(Input::new([0.0, 1.0], 0.0, 0.0))
}

pub fn jump() -> Option<Input> {
    let mut input = Input::default();
    input.jump = true;
    Some(input)
}

/// Plays some ticks of the usual length, and returns the names of their events.
pub fn hold(game: &mut Game, ticks: usize, inputs: &[Option<Input>]) -> Vec<String> {
    let mut names = Vec::new();
    for _ in 0..ticks {
        game.step(game.physics().usual_tick_ms(), inputs).unwrap();
        names.extend(game.events().iter().map(|it| it.name().to_owned()));
    }
    names
}

/// One tick of a recording.
pub struct Row {
    pub command: Command,
    pub origin: [f32; 3],
    pub velocity: [f32; 3],
}

pub fn rows(recording: &str) -> Vec<Row> {
    let text = std::fs::read_to_string(recorded(recording)).unwrap();
    let mut lines = text.lines().map(|line| Vec::from_iter(line.split(',')));
    let header = lines.next().unwrap();
    let row = |cells: Vec<&str>| {
        let cell = |name| header.iter().position(|&it| it == name).map(|at| cells[at]);
        let number = |name| cell(name).map_or(0.0, |it| it.parse::<f32>().unwrap());
        let [forward, right, up, pitch, yaw] =
            ["forward", "right", "up", "pitch", "yaw"].map(number);
        let [jump, duck, attack, using] =
            ["jump", "duck", "attack", "use"].map(|it| number(it) != 0.0);
        let (msec, select) = (
            number("msec") as i32,
            cell("select")
                .and_then(Weapon::from_name)
                .unwrap_or_default(),
        );
        Row {
            command: Command {
                msec,
                forward,
                right,
                up,
                pitch,
                yaw,
                jump,
                duck,
                attack,
                using,
                select,
            },
            origin: ["x", "y", "z"].map(number),
            velocity: ["vx", "vy", "vz"].map(number),
        }
    };
    lines.map(row).collect()
}

#[track_caller]
pub fn assert_refused<T>(outcome: Result<T>, wanted: &str) {
    let found = outcome.err().expect("it is accepted").to_string();
    assert!(found.contains(wanted), "no `{wanted}` in: {found}");
}
