//! Keys that are held for a while, and a view that turns.

use strafekit_core::{Command, Start, Weapon};

use super::Generator;
use crate::ports::Feature;

/// The least turn that a client can send, in degrees.
const ANGLE_STEP: f32 = 360.0 / 65_536.0;

/// A button that is held for stretches of ticks.
struct Button {
    is_down: bool,
    /// The share of ticks on which it changes.
    rate: f32,
}

impl Generator<'_> {
    /// A command of each length, for a player who moves toward `heading`.
    pub(super) fn commands(
        &mut self,
        start: &Start,
        heading: f32,
        lengths: &[i32],
    ) -> Vec<Command> {
        let is_armed = !start.ammo.is_empty();
        let has_use = self.profile.buttons.contains(&"use");
        let can_duck = self.scope.has(Feature::Ducking);
        let mut buttons = [
            self.button(true, 0.6),
            self.button(can_duck, if start.ducked { 0.9 } else { 0.35 }),
            self.button(is_armed, 0.9),
            self.button(has_use, 0.1),
        ];
        buttons[1].is_down |= start.ducked && self.dice.chance(0.7);
        let is_analogue = self.dice.chance(0.25);
        let key_rate = self.dice.pick(&[0.0, 0.1, 0.3]);
        let turn = self.dice.pick(&[0.0, 0.0, 1.0, 5.0]) * self.dice.between(-1.0, 1.0);
        let (mut pitch, mut yaw) = self.view(heading, is_armed);
        let mut moves = self.moves(start, is_analogue);
        let mut select = match self.extremes.weapons {
            [] => Weapon::None,
            _ => start.weapon,
        };

        let mut commands = Vec::new();
        for &msec in lengths {
            let [jump, duck, attack, using] = buttons.each_ref().map(|it| it.is_down);
            let mut command = Command {
                msec,
                forward: moves[0],
                right: moves[1],
                pitch: as_sent(pitch),
                yaw: as_sent(yaw),
                attack,
                using,
                select,
                ..Command::default()
            };
            (self.profile.press)(&mut command, jump, duck);
            if moves[2] != 0.0 {
                command.up = if can_duck { moves[2] } else { moves[2].abs() };
            }
            commands.push(command);

            for button in &mut buttons {
                button.is_down ^= self.dice.chance(button.rate);
            }
            if self.dice.chance(key_rate) {
                moves = self.moves(start, is_analogue);
            }
            if self.dice.chance(key_rate / 3.0) {
                (pitch, yaw) = self.view(heading, is_armed);
            }
            if is_armed && self.dice.chance(0.02) {
                select = self.dice.pick(&start.ammo).0;
            }
            yaw += turn;
        }
        commands
    }

    /// A button that is used in `share` of the scenarios, if the port has it.
    fn button(&mut self, is_there: bool, share: f32) -> Button {
        let is_used = is_there && self.dice.chance(share);
        let rate = self.dice.pick(&[0.03, 0.1, 0.4]);
        Button {
            is_down: is_used && self.dice.chance(0.5),
            rate: if is_used { rate } else { 0.0 },
        }
    }

    /// The move values forward, right and up.
    fn moves(&mut self, start: &Start, is_analogue: bool) -> [f32; 3] {
        let forward = self.dice.pick(&[1.0, 1.0, 0.0, 0.0, -1.0]);
        let right = self.dice.pick(&[0.0, 0.0, 1.0, -1.0]);
        let held: f32 = forward * forward + right * right;
        let usual = (self.profile.key_strength)(start.max_speed.max(200.0), held.max(1.0));
        let key = self.ruleset.conventions.held_key.unwrap_or(usual);
        if !is_analogue {
            return [forward * key, right * key, 0.0].map(|it| it + 0.0);
        }
        let up = self.dice.pick(&[0.0, 0.0, 1.0, -1.0]);
        [forward, right, up].map(|sign: f32| {
            let any = self.dice.between(0.0, key).round();
            let notable = self.dice.pick(self.extremes.move_values);
            sign * self.dice.pick(&[any, notable]) + 0.0
        })
    }

    /// A pitch and a yaw.
    fn view(&mut self, heading: f32, is_armed: bool) -> (f32, f32) {
        let steepest = self.extremes.steepest_pitch;
        let pitch = match self.dice.whole(0..=9) {
            0..=3 if is_armed => self.dice.between(60.0, steepest),
            0..=4 => 0.0,
            5 | 6 => self.dice.sign() * self.dice.near(&[steepest]).min(steepest),
            _ => self.dice.between(-steepest, steepest),
        };
        let yaw = match self.dice.whole(0..=9) {
            0..=2 => heading,
            3..=5 => heading + self.dice.between(-100.0, 100.0),
            6 => self.dice.between(180.0, 360.0),
            _ => self.dice.yaw(),
        };
        (pitch, yaw)
    }
}

/// An angle that a client can send: whole steps, from half a turn back to a whole turn on.
fn as_sent(degrees: f32) -> f32 {
    let wrapped = match (-180.0..359.0).contains(&degrees) {
        true => degrees,
        false => (degrees + 180.0).rem_euclid(360.0) - 180.0,
    };
    (wrapped / ANGLE_STEP).round() * ANGLE_STEP + 0.0
}
