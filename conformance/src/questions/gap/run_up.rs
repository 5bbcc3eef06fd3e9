//! From a standing start to the tick before the take-off, far from any edge.

use strafekit_core::{Command, Vec3};

use super::attempt::{Attempt, LONGEST_MS};
use super::beam::{Beam, Line, STRAIGHT_MS};
use super::player::{Player, useful_speed};
use super::technique::{Hop, Skill, human};
use crate::format::authored::Side;
use crate::play::strafing::angles::{direction, heading, sendable, speed, wrapped};
use crate::play::strafing::{MoveKeys, Pattern, Zigzag};
use crate::source::Result;

/// The longest that a player keeps at a run or a prestrafe that still gains, in milliseconds.
const LONGEST_RUN_MS: u32 = 5000;
/// A run or a prestrafe is over once it has gained next to nothing for so many milliseconds.
const STEADY_MS: u32 = 100;
/// In units a second.
const NEXT_TO_NOTHING: f32 = 0.02;
/// How long the best prestrafes are searched for, after a straight one, in milliseconds.
const SEARCHED_MS: u32 = 600;

/// Commands, and where they lead from the start.
pub(super) struct RunUp {
    pub commands: Vec<Command>,
    pub travel: Vec3,
    pub velocity: Vec3,
}

impl Attempt<'_> {
    /// A run-up that ends heading along about that yaw. `None` if its hop never lands.
    pub fn run_up(&mut self, yaw: f32) -> Result<Option<RunUp>> {
        match self.conditions.skill {
            Skill::NoStrafes => self.run_up_by(yaw, |player| run_straight(player, yaw)),
            Skill::Human => {
                // The curve is the same in any direction, so a first one shows where to set out.
                let Some(first) = self.run_up_by(0.0, |player| curve(player, 0.0))? else {
                    return Ok(None);
                };
                let outset = yaw - heading(first.velocity);
                self.run_up_by(yaw, |player| curve(player, outset))
            }
            Skill::Perfect => {
                let prestrafe = self.searched_prestrafe(yaw)?;
                self.run_up_by(yaw, |player| match prestrafe {
                    Some(commands) => player.play_all(&commands),
                    None => prestrafe_straight(player, yaw),
                })
            }
        }
    }

    /// Plays the part on the ground, and then the technique's hop.
    fn run_up_by(
        &mut self,
        yaw: f32,
        on_ground: impl FnOnce(&mut Player) -> Result<()>,
    ) -> Result<Option<RunUp>> {
        let mut player = self.capped_player()?;
        let start = player.motion().origin;
        on_ground(&mut player)?;
        if let Some(kind) = player.conditions.technique.hop() {
            let first = player.keys(kind != Hop::DoubleDuck, kind == Hop::DoubleDuck);
            let Some(ticks) = hop_length(&mut player, first)? else {
                return Ok(None);
            };
            match (
                player.conditions.skill,
                player.conditions.engine.rounds_velocity,
            ) {
                (Skill::Perfect, true) => searched_hop(&mut player, first, ticks, yaw)?,
                _ => hop(&mut player, first, ticks, yaw)?,
            }
        }
        let end = player.motion();
        Ok(end.on_ground.then_some(RunUp {
            commands: player.commands,
            travel: end.origin - start,
            velocity: end.velocity,
        }))
    }

    fn capped_player(&mut self) -> Result<Player<'_>> {
        let speed_cap = Some(self.speed_cap);
        let mut player = self.player()?;
        player.speed_cap = speed_cap;
        Ok(player)
    }

    /// Where rounding makes some ways of getting there faster than others, the prestrafe that ends
    /// with the most speed along a yaw.
    fn searched_prestrafe(&mut self, yaw: f32) -> Result<Option<Vec<Command>>> {
        if self.conditions.engine.rounds_velocity && self.prestrafes.is_empty() {
            let mut player = self.player()?;
            prestrafe_straight(&mut player, 0.0)?;
            let beam = Beam::on_the_ground(&|_, velocity, _| speed(velocity));
            let ticks = player.conditions.ticks(SEARCHED_MS) as usize;
            let idle = vec![player.conditions.idle(); ticks];
            let mut lines = beam.search(&mut player, &idle)?;
            for line in &mut lines {
                line.commands.splice(..0, player.commands.iter().copied());
            }
            self.prestrafes = lines;
        }
        let along = |line: &Line| line.velocity.dot(direction(yaw));
        let best = self
            .prestrafes
            .iter()
            .max_by(|a, b| along(a).total_cmp(&along(b)));
        Ok(best.map(|line| line.commands.clone()))
    }
}

fn prestrafe_straight(player: &mut Player, yaw: f32) -> Result<()> {
    let keys = player.keys(false, false);
    until_steady(player, |it| it.strafe_toward(keys, yaw).map(drop))
}

/// Plays ticks for as long as they add speed.
fn until_steady(player: &mut Player, tick: impl Fn(&mut Player) -> Result<()>) -> Result<()> {
    let (mut top_speed, mut steady_ticks) = (0.0, 0);
    for _ in 0..player.conditions.ticks(LONGEST_RUN_MS) {
        tick(player)?;
        let reached = speed(player.motion().velocity);
        steady_ticks += 1;
        if reached > top_speed + NEXT_TO_NOTHING {
            (top_speed, steady_ticks) = (reached, 0);
        }
        if steady_ticks >= player.conditions.ticks(STEADY_MS) {
            break;
        }
    }
    Ok(())
}

fn run_straight(player: &mut Player, yaw: f32) -> Result<()> {
    let keys = player.keys(false, false);
    let forward = player.strafer.run(Command { yaw, ..keys });
    until_steady(player, |it| it.play(forward).map(drop))
}

/// A human's run and prestrafe. Before a hop it bends right, so that the two make an S and not a
/// loop that would begin over the pit.
fn curve(player: &mut Player, outset: f32) -> Result<()> {
    let conditions = player.conditions;
    let side = conditions
        .technique
        .hop()
        .map_or(Side::Left, |_| Side::Right);
    let mut run = MoveKeys::Diagonal.held(side, conditions.strength, conditions.idle());
    run.yaw = sendable(outset - side.sign() * MoveKeys::Diagonal.angle());
    until_steady(player, |it| it.play(run).map(drop))?;
    for _ in 0..conditions.ticks(human::PRESTRAFE_MS) {
        let velocity = player.prestrafe(side)?.velocity;
        if wrapped(heading(velocity) - outset).abs() >= human::PRESTRAFE_TURN {
            break;
        }
    }
    Ok(())
}

/// Leaves the ground by a command, and lands so many ticks later with the most speed along a yaw.
fn searched_hop(player: &mut Player, first: Command, ticks: u32, yaw: f32) -> Result<()> {
    let mut commands = vec![player.conditions.idle(); ticks as usize];
    commands[0] = first;
    let straight = player.conditions.ticks(STRAIGHT_MS);
    let rank = |_, velocity, ticks_left| useful_speed(velocity, yaw, straight, ticks_left);
    let lines = Beam::in_the_air(&rank).search(player, &commands)?;
    player.play_all(lines.first().map_or(&commands, |best| &best.commands))
}

/// Leaves the ground by a command, and strafes until the landing. Ducking puts that off.
fn hop(player: &mut Player, first: Command, standing_ticks: u32, yaw: f32) -> Result<()> {
    let conditions = player.conditions;
    let lands_ducked = conditions.technique.hop() == Some(Hop::JumpAndDuck);
    let velocity = player.motion().velocity;
    let pattern = Pattern {
        strafes: standing_ticks / conditions.ticks(human::HOP_STRAFE_MS),
        first: Side::Left,
        swing: human::HOP_SWING,
    };
    let aim = heading(velocity) + human::HOP_SWING;
    let mut zigzag = Zigzag::new(pattern, aim, standing_ticks, velocity);
    for tick in 0..conditions.ticks(LONGEST_MS) {
        let ducks = lands_ducked && tick + conditions.duck_ticks() >= standing_ticks;
        let keys = if tick == 0 {
            first
        } else {
            player.keys(false, ducks)
        };
        let motion = match conditions.skill {
            Skill::NoStrafes => player.keep_going(keys)?,
            Skill::Human => player.strafe_in(keys, &mut zigzag)?,
            Skill::Perfect => player.strafe_toward(keys, yaw)?,
        };
        if tick > 0 && motion.on_ground {
            break;
        }
    }
    Ok(())
}

/// How many ticks a hop takes that begins with a command and lands standing, if it ever does.
fn hop_length(player: &mut Player, first: Command) -> Result<Option<u32>> {
    let (idle, most) = (
        player.conditions.idle(),
        player.conditions.ticks(LONGEST_MS),
    );
    let mut game = player.game.branch();
    game.play(first)?;
    for ticks in 2..most {
        if game.play(idle)?.on_ground {
            return Ok(Some(ticks));
        }
    }
    Ok(None)
}
