//! The ways in which a scenario can be made simpler, the greatest first.

use strafekit_core::{Command, Contents, Description, Start, Surface, Value, Vec3};

use super::reference::Reference;
use super::scenario::{Scenario, is_tick_cvar};
use crate::format::profile;

/// Single commands are simplified once there are no more than this.
const FEW_TICKS: usize = 8;

/// Scenarios that are each one change away from the reference's.
pub(super) fn simpler(reference: &Reference, ruleset: &Description) -> Vec<Scenario> {
    let mut changes = Changes {
        from: &reference.scenario,
        made: Vec::new(),
    };
    changes.shorten(reference);
    changes.clear_cvars(ruleset);
    changes.clear_world();
    changes.clear_start(ruleset);
    changes.clear_commands();
    changes.round_start(ruleset);
    changes.made
}

struct Changes<'a> {
    from: &'a Scenario,
    made: Vec<Scenario>,
}

impl Changes<'_> {
    fn add(&mut self, change: impl FnOnce(&mut Scenario)) {
        let mut scenario = self.from.clone();
        change(&mut scenario);
        self.made.push(scenario);
    }

    fn shorten(&mut self, reference: &Reference) {
        let (run, ticks) = (&reference.run, self.from.commands.len());
        let halves = std::iter::successors(Some(ticks / 2), |it| Some(it / 2));
        let halves = Vec::from_iter(halves.take_while(|&it| it > 0));
        // Starts later, from the original's state. That loses its timers, which may not matter.
        let late = [1, 2, 3]
            .into_iter()
            .filter_map(|kept| ticks.checked_sub(kept));
        for skipped in late.chain(halves.clone()).filter(|&it| it > 0) {
            self.add(|it| {
                it.commands.drain(..skipped);
                it.start.origin = run.origin(skipped);
                it.start.velocity = run.velocity(skipped);
                it.start.ducked = run.value(skipped, "ducked") == Value::Flag(true);
            });
        }
        for length in halves {
            for end in (length..=ticks).rev().step_by(length) {
                self.add(|it| _ = it.commands.drain(end - length..end));
            }
        }
    }

    fn clear_cvars(&mut self, ruleset: &Description) {
        let is_free = |name: &str| !is_tick_cvar(name, ruleset);
        for (name, _) in self.from.cvars.iter().filter(|(name, _)| is_free(name)) {
            self.add(|it| it.cvars.retain(|(other, _)| other != name));
        }
        self.add(|it| {
            it.cvars.retain(|(name, _)| is_free(name));
            for command in &mut it.commands {
                command.msec = profile(ruleset.engine).tick_ms;
            }
        });
    }

    fn clear_world(&mut self) {
        self.add(|it| it.object = None);
        // The first is the floor, which a reader expects even where it plays no part.
        for at in (1..self.from.blocks.len()).rev() {
            self.add(|it| _ = it.blocks.remove(at));
        }
        for at in 0..self.from.blocks.len() {
            self.add(|it| it.blocks[at].surface = Surface::empty());
            if !self.from.blocks[at].is_solid() {
                self.add(|it| it.blocks[at].contents = Contents::WATER);
            }
        }
        let (origin, floor) = (self.from.start.origin, self.from.floor_height());
        self.add(|it| it.shift(-origin.round().with_z(0.0)));
        self.add(|it| it.shift(Vec3::NEG_Z * floor.unwrap_or(0.0)));
    }

    fn clear_start(&mut self, ruleset: &Description) {
        let usual = ruleset.conventions.start_at(Vec3::ZERO);
        let resets: [fn(&mut Start, &Start); 7] = [
            |it, usual| (it.health, it.god) = (usual.health, usual.god),
            |it, usual| it.armor = usual.armor,
            |it, usual| it.haste_ms = usual.haste_ms,
            |it, usual| it.quad_ms = usual.quad_ms,
            |it, usual| it.max_speed = usual.max_speed,
            |it, usual| it.long_jump = usual.long_jump,
            |it, _| it.targets.clear(),
        ];
        for reset in resets {
            self.add(|it| reset(&mut it.start, &usual));
        }
        if !self.from.start.ammo.is_empty() {
            self.add(|it| {
                (it.start.weapon, it.start.ammo) = (usual.weapon, Vec::new());
                for command in &mut it.commands {
                    (command.attack, command.select) = (false, usual.weapon);
                }
            });
        }
        if self.from.start.ducked {
            let engine = profile(ruleset.engine);
            self.add(|it| {
                it.start.ducked = false;
                it.start.origin.z += engine.standing_height - engine.ducked_height;
                for command in &mut it.commands {
                    (command.duck, command.up) = (false, command.up.max(0.0));
                }
            });
        }
    }

    fn clear_commands(&mut self) {
        let resets: [fn(&mut Command); 10] = [
            |it| (it.forward, it.right, it.pitch, it.yaw) = (0.0, 0.0, 0.0, 0.0),
            |it| it.jump = false,
            |it| it.duck = false,
            |it| it.up = 0.0,
            |it| (it.attack, it.using) = (false, false),
            |it| it.right = 0.0,
            |it| it.forward = 0.0,
            |it| it.pitch = 0.0,
            |it| it.yaw = 0.0,
            |it| it.yaw = (it.yaw / 45.0).trunc() * 45.0 + 0.0,
        ];
        let ticks = self.from.commands.len();
        for reset in resets {
            self.add(|it| it.commands.iter_mut().for_each(reset));
        }
        for tick in (0..ticks).filter(|_| (2..=FEW_TICKS).contains(&ticks)) {
            for reset in resets {
                self.add(|it| reset(&mut it.commands[tick]));
            }
        }
    }

    fn round_start(&mut self, ruleset: &Description) {
        let Start {
            origin, velocity, ..
        } = self.from.start;
        let rest = profile(ruleset.engine).rest_height(self.from.start.ducked)
            + self.from.floor_height().unwrap_or(0.0);
        self.add(|it| it.start.velocity = Vec3::ZERO);
        self.add(|it| (it.start.origin.z, it.start.velocity.z) = (rest, 0.0));
        self.add(|it| it.start.origin.z = rest);
        self.add(|it| {
            it.start.velocity = Vec3::X * velocity.truncate().length() + velocity * Vec3::Z
        });
        for axis in 0..3 {
            self.add(|it| it.start.velocity[axis] = 0.0);
        }
        self.add(|it| it.start.velocity = (velocity / 2.0).trunc());
        for axis in 0..3 {
            for unit in [1000.0, 100.0, 10.0, 1.0, 0.125] {
                self.add(|it| it.start.velocity[axis] = (velocity[axis] / unit).trunc() * unit);
            }
        }
        let from_rest = origin - Vec3::Z * rest;
        for axis in 0..3 {
            for unit in [100.0, 1.0, 0.125] {
                let rounded = (from_rest / unit).round() * unit + Vec3::Z * rest;
                self.add(|it| it.start.origin[axis] = rounded[axis]);
            }
        }
    }
}
