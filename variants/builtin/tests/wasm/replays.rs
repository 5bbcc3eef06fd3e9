//! Recordings and how to play them, with nothing that wasm lacks: no files and no threads.

use std::sync::Arc;

use strafekit_core::{
    Command, Level, NoHooks, Ruleset, Setup, Start, Typed, Value, Vec3, Weapon, vec3,
};
use strafekit_scripts::{MODS, RULESETS, Script};

macro_rules! recorded {
    ($include:ident, $name:literal) => {
        $include!(concat!("../../../../conformance/recordings/", $name))
    };
}

/// A recording, with the scene that its case file describes.
#[derive(Clone)]
pub struct Replay {
    pub ruleset: &'static str,
    /// A shipped script to lay over the ruleset.
    pub script: Option<&'static str>,
    /// Any at all take the run away from its recording.
    pub cvars: Vec<(String, Value)>,
    pub recording: &'static str,
    map: &'static [u8],
    start: Start,
}

pub fn all() -> Vec<Replay> {
    let vq3 = Replay {
        ruleset: "vq3",
        script: None,
        cvars: Vec::new(),
        recording: recorded!(include_str, "vq3/lab/arch-pipe-rockets.csv"),
        map: recorded!(include_bytes, "maps/q3_lab.bsp"),
        start: with_rockets(vec3(-140.5, 215.75, 24.125)),
    };
    let cpm = Replay {
        ruleset: "cpm",
        recording: recorded!(include_str, "cpm/lab/slick-pipe-pad.csv"),
        start: with_rockets(vec3(-330.25, -640.5, 24.125)),
        ..vq3.clone()
    };
    let goldsrc = Replay {
        ruleset: "goldsrc-kz",
        recording: recorded!(include_str, "goldsrc-kz/random/ruins-01.csv"),
        map: recorded!(include_bytes, "maps/kz_ruins.bsp"),
        start: invulnerable(vec3(3164.0, -2185.0, 1089.0)),
        ..vq3.clone()
    };
    let mut with_module = strafekit_half_life::start_at(goldsrc.start.origin);
    with_module.long_jump = true;
    let half_life = Replay {
        ruleset: "half-life",
        recording: recorded!(include_str, "half-life/random/ruins-01.csv"),
        start: with_module,
        ..goldsrc.clone()
    };
    let scripted_cpm = Replay {
        ruleset: "vq3",
        script: Some("cpm"),
        ..cpm.clone()
    };
    let air_jumps = Replay {
        script: Some("air-jump"),
        cvars: vec![("sv_airjumps".to_owned(), Value::Int(2))],
        ..goldsrc.clone()
    };
    vec![vq3, cpm, goldsrc, half_life, scripted_cpm, air_jumps]
}

fn invulnerable(origin: Vec3) -> Start {
    let mut start = Start::at(origin);
    start.god = true;
    start
}

fn with_rockets(origin: Vec3) -> Start {
    let mut start = invulnerable(origin);
    start.weapon = Weapon::Rocket;
    start.ammo = vec![(Weapon::Rocket, 10)];
    start
}

impl Replay {
    /// The state after each tick and its hash, as CSV with a header. Equal text is equal bits.
    pub fn play(&self) -> String {
        let ruleset = self.ruleset();
        let level = Level::from_bsp(ruleset.description().engine, self.map).unwrap();
        let setup = Setup::new(&self.start)
            .with_entities(level.entities())
            .with_cvars(&self.cvars);
        let mut world = level.world();
        let mut game = ruleset.start(&mut *world, &setup).unwrap();

        let names: Vec<_> = game.columns().iter().map(|it| &*it.name).collect();
        let mut lines = vec![names.join(",") + ",state_hash"];
        for row in rows(self.recording) {
            game.tick(&mut *world, &[command(&row)], &mut NoHooks)
                .unwrap();
            let cells = (0..game.columns().len()).map(|column| match game.read(column) {
                // A `Value` would print -0 as 0.
                Value::Float(number) => number.to_string(),
                other => other.to_string(),
            });
            let hash = format!("{:016x}", game.state_hash().unwrap());
            lines.push(cells.chain([hash]).collect::<Vec<_>>().join(","));
        }
        lines.join("\n")
    }

    fn ruleset(&self) -> Arc<dyn Ruleset> {
        let base = strafekit_builtin::named(self.ruleset).unwrap();
        let Some(name) = self.script else {
            return base;
        };
        let shipped = MODS.iter().chain(RULESETS).find(|it| it.name == name);
        let script = Script::compile(name, shipped.unwrap().text, |_| {}).unwrap();
        script.over(base).unwrap()
    }
}

/// The cells of a line of CSV, each after the name of its column.
pub type Row<'a> = Vec<(&'a str, &'a str)>;

pub fn rows(csv: &str) -> Vec<Row<'_>> {
    let mut lines = csv.lines().map(|line| line.split(','));
    let header = lines.next().unwrap();
    let row = |cells| header.clone().zip(cells).collect();
    lines.map(row).collect()
}

pub fn cell<'a>(row: &Row<'a>, column: &str) -> Option<&'a str> {
    let found = row.iter().find(|&&(name, _)| name == column);
    found.map(|&(_, cell)| cell)
}

fn command(row: &Row) -> Command {
    Command {
        msec: input(row, "msec"),
        forward: input(row, "forward"),
        right: input(row, "right"),
        up: input(row, "up"),
        pitch: input(row, "pitch"),
        yaw: input(row, "yaw"),
        jump: input(row, "jump"),
        duck: input(row, "duck"),
        attack: input(row, "attack"),
        using: input(row, "use"),
        select: input(row, "select"),
    }
}

/// A recording has no column for the other game's buttons.
fn input<T: Typed + Default>(row: &Row, column: &str) -> T {
    let parse = |text| T::KIND.parse(text).and_then(T::from_value).unwrap();
    cell(row, column).map_or_else(T::default, parse)
}
