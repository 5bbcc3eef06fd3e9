//! States that a release has stored. They must load, and go on as their recordings do.
//!
//! The files in `states/` never change. If the format must, give it a new version, go on reading
//! the old one, and store new files beside these.

use strafekit_core::save::VERSION;
use strafekit_embed::{Game, Spawn, Value, Weapon};

use crate::harness::*;

/// A mod that only counts. Its text is part of each state's identity, so it never changes either.
const COUNTER: &str = r#"
variable("moves", 0, "The moves so far.");
cvar("count_by", 1, 0..=9, "What a move counts.");
fn on_moved() { player.moves += cvars.count_by; }
"#;

struct Stored {
    ruleset: &'static str,
    map: &'static str,
    recording: &'static str,
    feet: [f32; 3],
    /// How many ticks had been played.
    ticks: usize,
}

const STORED: [Stored; 4] = [
    Stored {
        ruleset: "vq3",
        map: "q3_lab",
        recording: "vq3/lab/arch-pipe-rockets.csv",
        feet: [-140.5, 215.75, 0.0],
        ticks: 327,
    },
    Stored {
        ruleset: "cpm",
        map: "q3_lab",
        recording: "cpm/lab/slick-pipe-pad.csv",
        feet: [-330.25, -640.5, 0.0],
        ticks: 150,
    },
    Stored {
        ruleset: "goldsrc-kz",
        map: "kz_works",
        recording: "goldsrc-kz/entities/random-04.csv",
        feet: [-2882.9307, 2616.033, 113.96875],
        ticks: 150,
    },
    Stored {
        ruleset: "half-life",
        map: "kz_ruins",
        recording: "half-life/random/ruins-01.csv",
        feet: [3164.0, -2185.0, 1089.0 - 36.03125],
        ticks: 150,
    },
];

impl Stored {
    fn begin(&self, spawn: Spawn) -> Game {
        let physics = physics(self.ruleset)
            .with_script("counter.rhai", COUNTER)
            .unwrap();
        Game::new(&physics, &map(self.map), &[spawn]).unwrap()
    }

    fn file(&self, version: u16) -> std::path::PathBuf {
        in_crate(&format!(
            "tests/embed/states/{}-{version}.state",
            self.ruleset
        ))
    }
}

#[test]
fn a_stored_state_goes_on_as_its_recording_does() {
    for stored in &STORED {
        for version in 1..=VERSION {
            let mut game = stored.begin(Spawn::at([0.0; 3]));
            game.load(&std::fs::read(stored.file(version)).unwrap())
                .unwrap();
            let rows = rows(stored.recording);
            assert!(rows.len() > stored.ticks + 50);
            for row in &rows[stored.ticks..] {
                game.step_commands(&[row.command]).unwrap();
                let player = game.player(0).unwrap();
                assert_eq!(
                    (player.origin, player.pose.velocity),
                    (row.origin, row.velocity),
                    "{}",
                    stored.recording
                );
            }
            assert_eq!(
                game.field(0, "moves"),
                Ok(Value::Number(2.0 * rows.len() as f64))
            );
        }
    }
}

#[test]
fn the_same_game_saves_the_same_bytes_as_it_did() {
    let mut differing = Vec::new();
    for stored in &STORED {
        let mut spawn = Spawn::at(stored.feet);
        (spawn.weapon, spawn.god) = (Weapon::Rocket, stored.ruleset != "half-life");
        let mut game = stored.begin(spawn);
        game.set_cvar(None, "count_by", "2").unwrap();
        if stored.ruleset == "half-life" {
            game.set_field(0, "long_jump", "1").unwrap();
        }
        for row in &rows(stored.recording)[..stored.ticks] {
            game.step_commands(&[row.command]).unwrap();
        }
        assert!(stored.ruleset != "vq3" || !game.projectiles().is_empty());
        let (bytes, file) = (game.save().unwrap(), stored.file(VERSION));
        if std::fs::read(&file).ok().as_ref() != Some(&bytes) {
            let new = file.with_extension("state.new");
            std::fs::write(&new, bytes).unwrap();
            differing.push(new);
        }
    }
    assert!(
        differing.is_empty(),
        "the format has changed; it gives {differing:#?}"
    );
}
