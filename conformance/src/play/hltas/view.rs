//! Where a script's player looks: its fields, `change`, the overrides and `target_yaw`.

use std::collections::VecDeque;

use hltas::types::VectorialStrafingConstraints as Target;
use hltas::types::{AutoMovement, Change, ChangeTarget, FrameBulk, Line, StrafeDir};

use super::foresight::Player;
use super::{strafing, turn_between, yaw_of};
use crate::format::hltas::{ScriptLine, cut_yaw};

#[derive(Default)]
pub(super) struct View {
    pub pitch: f32,
    yaw: f64,
    /// This frame's yaw, if it is not to be cut.
    exact_yaw: Option<f32>,
    has_signed_yaws: bool,
    /// What holds the yaw under vectorial strafing, and what is added to that.
    target: Option<Target>,
    target_offset: f64,
    /// The heading on the frame before.
    heading: Option<f64>,
    /// The strafing yaw to which `velocity_lock` has locked.
    lock: Option<f64>,
    /// The changes under way, each with the seconds that it has left.
    changes: Vec<Change>,
    coming_yaws: VecDeque<f32>,
    coming_pitches: VecDeque<f32>,
}

impl View {
    pub fn new(yaw: f32, has_signed_yaws: bool) -> Self {
        Self {
            yaw: yaw.into(),
            has_signed_yaws,
            ..Self::default()
        }
    }

    /// The yaw that the client sends.
    pub fn yaw(&self) -> f32 {
        self.exact_yaw.unwrap_or(match cut_yaw(self.yaw) {
            yaw if self.has_signed_yaws && yaw > 180.0 => yaw - 360.0,
            yaw => yaw,
        })
    }

    pub fn set_yaw(&mut self, yaw: f32) {
        self.yaw = yaw.into();
    }

    /// Takes a line that has no frames. Reading has warned of those that mean nothing here.
    pub fn follow(&mut self, line: &Line) {
        match line {
            Line::VectorialStrafingConstraints(target) => self.target = Some(*target),
            Line::Change(change) => {
                self.changes.retain(|other| other.target != change.target);
                self.changes.push(*change);
            }
            Line::TargetYawOverride(yaws) => self.coming_yaws = yaws.clone().into(),
            Line::PitchOverride(pitches) => self.coming_pitches = pitches.clone().into(),
            _ => {}
        }
    }

    /// Goes on to the next frame.
    pub fn turn(&mut self, line: &ScriptLine, bulk: &FrameBulk) {
        self.go_on_changing(line.msec as f32 / 1000.0);
        if let Some(AutoMovement::SetYaw(yaw)) = bulk.auto_actions.movement {
            self.set_yaw(yaw);
        }
        let overridden = self.coming_yaws.pop_front();
        self.exact_yaw = match overridden {
            Some(yaw) => {
                self.set_yaw(yaw);
                Some(cut_yaw(self.yaw))
            }
            None => line.exact_yaw,
        };
        let pitch = self.coming_pitches.pop_front().or(bulk.pitch);
        self.pitch = pitch.unwrap_or(self.pitch);
    }

    fn go_on_changing(&mut self, seconds: f32) {
        for change in &mut self.changes {
            let share = match change.over > seconds {
                true => f64::from(seconds / change.over),
                false => 1.0,
            };
            let end = f64::from(change.final_value);
            let nearer = |angle: f64| angle + turn_between(angle, end) * share;
            match change.target {
                ChangeTarget::Yaw => self.yaw = nearer(self.yaw),
                ChangeTarget::Pitch => self.pitch = nearer(self.pitch.into()) as f32,
                ChangeTarget::VectorialStrafingYawOffset => {
                    self.target_offset = nearer(self.target_offset);
                }
                ChangeTarget::VectorialStrafingYaw => {
                    let from = match self.target {
                        Some(Target::Yaw { yaw, .. }) => yaw.into(),
                        _ => self.yaw,
                    };
                    let (yaw, tolerance) = (nearer(from) as f32, 0.0);
                    self.target = Some(Target::Yaw { yaw, tolerance });
                }
            }
            change.over -= seconds;
        }
        self.changes.retain(|change| change.over > 0.0);
    }

    /// Turns to the `target_yaw`. Its middle is taken, so no tolerance is ever needed.
    pub fn hold_target(&mut self, player: &Player, direction: StrafeDir) {
        let heading = match player.speed() {
            0.0 => self.yaw - self.target_offset,
            _ => yaw_of(player.velocity.x, player.velocity.y),
        };
        let before = self.heading.replace(heading).unwrap_or(heading);
        let middle = match self.target {
            Some(Target::VelocityYaw { .. }) => heading,
            Some(Target::AvgVelocityYaw { .. }) => before + turn_between(before, heading) / 2.0,
            Some(Target::VelocityYawLocking { .. }) => {
                let is_reached = |&goal: &f64| {
                    let [old, new] = [before, heading].map(|it| turn_between(it, goal));
                    self.lock == Some(goal) || old * new <= 0.0 && new.abs() < 90.0
                };
                self.lock = strafing::goal(direction, player).filter(is_reached);
                self.lock.unwrap_or(heading)
            }
            Some(Target::Yaw { yaw, .. }) => yaw.into(),
            Some(Target::YawRange { from, to }) => {
                f64::from(from) + (f64::from(to) - f64::from(from)).rem_euclid(360.0) / 2.0
            }
            Some(Target::LookAt { entity, x, y, .. }) if entity.is_none() => {
                yaw_of(x - player.origin.x, y - player.origin.y)
            }
            _ => return,
        };
        if self.exact_yaw.is_none() {
            self.yaw = middle + self.target_offset;
        }
    }
}
