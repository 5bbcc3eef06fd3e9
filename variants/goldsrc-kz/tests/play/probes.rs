//! Single traces and view axes, as the original engine gave them.

use strafekit_core::stage::{Stage, StageSet, Values};
use strafekit_core::{Flow, Hooks, Probe, Site};
use strafekit_goldsrc_kz::*;

use crate::game::{Game, idle};
use crate::{map_file, workspace_file};

/// Each row's first cell, and the numbers after it.
fn rows(name: &str) -> Vec<(String, Vec<f32>)> {
    let path = format!("conformance/recordings/probes/goldsrc-{name}.csv");
    let text = std::fs::read_to_string(workspace_file(&path)).unwrap();
    let rows = text.lines().skip(1).map(|line| {
        let (first, rest) = line.split_once(',').unwrap();
        let numbers = rest.split(',').map(|cell| cell.parse().unwrap());
        (first.to_owned(), numbers.collect())
    });
    let rows: Vec<_> = rows.collect();
    assert_eq!(rows.len(), 1500);
    rows
}

/// Makes one sweep through the world and the bodies, in place of a tick.
struct Sweeper {
    sweep: (Vec3, Vec3, Probe),
    trace: Option<Trace>,
}

impl Hooks for Sweeper {
    fn stages(&self) -> StageSet {
        StageSet::from_iter([Stage::Command])
    }

    fn run(&mut self, _: Values<'_>, site: &mut dyn Site) -> Flow {
        let (from, to, probe) = self.sweep;
        self.trace = Some(site.sweep(from, to, probe));
        Flow::Skip
    }
}

#[test]
fn every_trace_matches_the_original() {
    for name in ["kz_lab", "kz_blocks", "kz_rocks", "kz_ruins"] {
        let map = Map::from_bsp(&map_file(name)).unwrap();
        let entities = map.entities().to_vec();
        let Game {
            mut world,
            mut server,
            ..
        } = Game::on(map, &entities, Vec3::ZERO).unwrap();
        for (line, (hull, row)) in (2..).zip(rows(name)) {
            let (from, to) = (Vec3::from_slice(&row), Vec3::from_slice(&row[3..]));
            // Only bodies near the player take part.
            server.player_mut().origin = (from + to) * 0.5;
            server.player_mut().ducked = hull == "ducked";
            let probe = if hull == "point" {
                Probe::Point
            } else {
                Probe::Player
            };
            let mut sweeper = Sweeper {
                sweep: (from, to, probe),
                trace: None,
            };
            server
                .tick_with(&mut world, &[idle()], &mut sweeper)
                .unwrap();

            let trace = sweeper.trace.unwrap();
            let flags = [trace.start_solid, trace.all_solid].map(f32::from);
            let found = [
                &[trace.fraction][..],
                trace.end.as_ref(),
                trace.normal.as_ref(),
                &flags,
            ];
            assert_eq!(found.concat(), row[6..], "{name}, line {line}");
        }
    }
}

#[test]
fn every_view_has_the_original_axes() {
    for (pitch, row) in rows("angles") {
        let Axes { forward, right, up } = Axes::new(pitch.parse().unwrap(), row[0]);
        let found = [forward, right, up].map(|axis| axis.to_array()).concat();
        assert_eq!(found, row[1..], "pitch {pitch}, yaw {}", row[0]);
    }
}
