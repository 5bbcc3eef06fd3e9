//! The letters that press jump and duck by themselves.

use hltas::types::{
    AutoActions, LeaveGroundAction, LeaveGroundActionSpeed, LeaveGroundActionType, StrafeSettings,
    StrafeType, Times,
};
use strafekit_core::Command;

use super::Frame;
use super::foresight::Player;
use crate::source::Result;

/// The `lgagstminspeed` of a script that sets none, in units a second.
const LEAST_SPEED: f32 = 30.0;

pub(super) struct Automation {
    /// Below this speed, `l` keeps the player on the ground.
    pub least_speed: f32,
    jump_bug: Letter<()>,
    /// Whether ceilings count.
    duck_before_collision: Letter<bool>,
    duck_before_ground: Letter<()>,
    leave_ground: Letter<LeaveGroundAction>,
    duck_when_jump: Letter<()>,
}

/// A letter that is on, with its setting and the uses that it has left.
struct Letter<T>(Option<(T, Times)>);

impl<T: Copy> Letter<T> {
    /// A line without the letter turns it off, unless it has a number of uses left.
    fn renew(&mut self, written: Option<(T, Times)>) {
        let carried = self.0.filter(|it| matches!(it.1, Times::Limited(_)));
        self.0 = written.or(carried);
    }

    fn get(&self) -> Option<T> {
        self.0.map(|(setting, _)| setting)
    }

    fn spend(&mut self) {
        if let Some((setting, Times::Limited(uses))) = self.0 {
            self.0 = (uses.get() > 1).then(|| (setting, Times::from(uses.get() - 1)));
        }
    }
}

impl Default for Automation {
    fn default() -> Self {
        Self {
            least_speed: LEAST_SPEED,
            jump_bug: Letter(None),
            duck_before_collision: Letter(None),
            duck_before_ground: Letter(None),
            leave_ground: Letter(None),
            duck_when_jump: Letter(None),
        }
    }
}

impl Automation {
    /// Takes the letters of a new line.
    pub fn begin(&mut self, line: &AutoActions) {
        let collision = line.duck_before_collision;
        (self.jump_bug).renew(line.jump_bug.map(|it| ((), it.times)));
        (self.duck_before_collision).renew(collision.map(|it| (it.including_ceilings, it.times)));
        (self.duck_before_ground).renew(line.duck_before_ground.map(|it| ((), it.times)));
        (self.leave_ground).renew(line.leave_ground_action.map(|it| (it, it.times)));
        (self.duck_when_jump).renew(line.duck_when_jump.map(|it| ((), it.times)));
    }

    pub fn is_idle(&self) -> bool {
        self.jump_bug.get().is_none()
            && self.duck_before_collision.get().is_none()
            && self.duck_before_ground.get().is_none()
            && self.leave_ground.get().is_none()
            && self.duck_when_jump.get().is_none()
    }

    /// The command with the jump and duck that the letters call for.
    pub fn press(
        &mut self,
        mut command: Command,
        strafe: Option<StrafeSettings>,
        frame: &mut Frame,
    ) -> Result<Command> {
        if !frame.player.on_ground {
            return self.press_in_the_air(command, frame);
        }
        if let Some(action) = self.leave_ground.get()
            && self.may_leave(action.speed, command, strafe, frame)?
            && let Some(leaving) = leave_ground(action.type_, command, frame)?
        {
            self.leave_ground.spend();
            command = leaving;
        }
        if self.duck_when_jump.get().is_some() && command.jump && frame.after(command)?.has_jumped {
            self.duck_when_jump.spend();
            command.duck = true;
        }
        Ok(command)
    }

    fn press_in_the_air(&mut self, command: Command, frame: &mut Frame) -> Result<Command> {
        let with = |jump, duck| Command {
            jump,
            duck,
            ..command
        };
        if self.jump_bug.get().is_some() {
            if frame.player.is_low && frame.after(with(true, false))?.has_jumped {
                self.jump_bug.spend();
                return Ok(with(true, false));
            }
            if frame.after(with(false, false))?.on_ground {
                return Ok(with(false, true));
            }
        }
        let ceilings_count = self.duck_before_collision.get();
        let watches_ground = self.duck_before_ground.get().is_some();
        if command.duck || ceilings_count.is_none() && !watches_ground {
            return Ok(command);
        }
        let (standing, ducked) = (frame.after(command)?, with(command.jump, true));
        let collides = |ceilings| standing.has_hit_wall || ceilings && standing.has_hit_ceiling;
        if ceilings_count.is_some_and(collides) {
            // The one that gets further has lost less of its way.
            let free = frame.player.velocity * command.msec as f32;
            let progress = |player: Player| player.origin.as_dvec3().dot(free.as_dvec3());
            if progress(frame.after(ducked)?) > progress(standing) {
                self.duck_before_collision.spend();
                return Ok(ducked);
            }
        }
        if watches_ground && standing.on_ground {
            self.duck_before_ground.spend();
            return Ok(ducked);
        }
        Ok(command)
    }

    /// With `l`, the ground is left only once strafing in the air is the faster.
    fn may_leave(
        &self,
        when: LeaveGroundActionSpeed,
        command: Command,
        strafe: Option<StrafeSettings>,
        frame: &mut Frame,
    ) -> Result<bool> {
        let is_slowed = match when {
            LeaveGroundActionSpeed::Any => return Ok(true),
            LeaveGroundActionSpeed::Optimal => frame.player.is_low || command.duck,
            LeaveGroundActionSpeed::OptimalWithFullMaxspeed => false,
        };
        let speed = frame.player.speed();
        let gains_most = strafe.is_some_and(|it| it.type_ == StrafeType::MaxAccel);
        if !gains_most || speed < f64::from(self.least_speed) {
            return Ok(false);
        }
        let after_friction = frame.coast(command)?.speed();
        let push = |walks| frame.physics.push(walks, is_slowed, command.msec);
        Ok(push(false).best_speed(speed) > push(true).best_speed(after_friction))
    }
}

/// The command with a jump or a tap of duck, if that would leave the ground.
fn leave_ground(
    way: LeaveGroundActionType,
    command: Command,
    frame: &mut Frame,
) -> Result<Option<Command>> {
    let mut pressed = command;
    let leaves = match way {
        LeaveGroundActionType::Jump => {
            pressed.jump = true;
            frame.after(pressed)?.has_jumped
        }
        LeaveGroundActionType::DuckTap { .. } if frame.player.is_low || command.duck => false,
        LeaveGroundActionType::DuckTap { zero_ms } => {
            pressed.duck = true;
            pressed.msec = if zero_ms { 0 } else { command.msec };
            // Without headroom, the player stays low when the key comes up.
            !Player::after(&[pressed, command], frame.playback)?.is_low
        }
    };
    Ok(leaves.then_some(pressed))
}

impl Frame<'_> {
    pub(super) fn after(&mut self, command: Command) -> Result<Player> {
        Player::after(&[command], self.playback)
    }

    /// The player after a command without its moves, which shows the friction alone.
    pub(super) fn coast(&mut self, command: Command) -> Result<Player> {
        self.after(Command {
            forward: 0.0,
            right: 0.0,
            ..command
        })
    }
}
