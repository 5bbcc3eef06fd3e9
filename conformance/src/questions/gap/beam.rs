//! A beam search over strafes, for a game that rounds the velocity.
//!
//! There one tick's best strafe may leave a velocity at which the next ticks all round down. So
//! several lines of play are kept, each heading another way.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use strafekit_core::{Command, Simulation, Vec3};

use super::player::Player;
use crate::play::strafing::Strafer;
use crate::play::strafing::angles::heading;
use crate::source::Result;

/// How long before its end a searched flight ranks its lines by heading alone, in milliseconds.
pub(super) const STRAIGHT_MS: u32 = 60;
/// Ticks shorter than this get fewer lines, so that a search costs the same, in milliseconds.
const FULL_WIDTH_MS: usize = 8;

/// How good an origin and a horizontal velocity are, with so many ticks to go.
pub(super) type Rank<'a> = &'a dyn Fn(Vec3, Vec3, u32) -> f32;

pub(super) struct Beam<'a> {
    /// The most lines that are kept.
    width: usize,
    /// The headings that a line may have, in degrees.
    headings: RangeInclusive<f32>,
    /// Of lines whose headings are in one stretch of so many degrees, only the best is kept.
    spacing: f32,
    rank: Rank<'a>,
}

/// A line of play.
pub(super) struct Line {
    pub commands: Vec<Command>,
    pub velocity: Vec3,
}

/// A line that is being searched.
struct Node {
    state: Box<dyn Simulation>,
    strafer: Strafer,
    velocity: Vec3,
}

/// A command that continues a line of the tick before.
#[derive(Clone, Copy)]
struct Move {
    line: usize,
    command: Command,
    rank: f32,
}

impl<'a> Beam<'a> {
    /// A search for a prestrafe along about +x. The fastest are reached from well to the side.
    pub fn on_the_ground(rank: Rank<'a>) -> Self {
        Self {
            width: 64,
            headings: -40.0..=40.0,
            spacing: 1.5,
            rank,
        }
    }

    /// A search for a flight, in which the heading changes slowly.
    pub fn in_the_air(rank: Rank<'a>) -> Self {
        Self {
            width: 16,
            headings: -180.0..=180.0,
            spacing: 0.4,
            rank,
        }
    }

    /// Gives some commands their strafes, from where a player is. The best line comes first.
    pub fn search(&self, player: &mut Player, commands: &[Command]) -> Result<Vec<Line>> {
        let (dt, msec) = (player.conditions.dt(), player.conditions.msec as usize);
        let width = (self.width * msec.min(FULL_WIDTH_MS)).div_ceil(FULL_WIDTH_MS);
        let mut game = player.game.branch();
        let mut nodes = vec![Node {
            state: game.simulation().fork(),
            strafer: player.strafer.clone(),
            velocity: game.motion().velocity,
        }];
        let mut history: Vec<Vec<Move>> = Vec::new();
        for (&command, ticks_left) in commands.iter().zip((0..commands.len() as u32).rev()) {
            let mut by_heading = BTreeMap::<i32, Move>::new();
            for (line, node) in nodes.iter_mut().enumerate() {
                game.go_to(&*node.state)?;
                let origin = game.motion().origin;
                node.strafer
                    .try_all(&mut game, command, &mut |command, velocity| {
                        let yaw = heading(velocity);
                        if self.headings.contains(&yaw) {
                            let rank = (self.rank)(origin + velocity * dt, velocity, ticks_left);
                            let tried = Move {
                                line,
                                command,
                                rank,
                            };
                            let stretch = (yaw / self.spacing).round() as i32;
                            let kept = by_heading.entry(stretch).or_insert(tried);
                            if rank > kept.rank {
                                *kept = tried;
                            }
                        }
                    })?;
            }
            let mut moves = Vec::from_iter(by_heading.into_values());
            moves.sort_by(|a, b| b.rank.total_cmp(&a.rank));
            moves.truncate(width);
            let play = |chosen: &Move| {
                game.go_to(&*nodes[chosen.line].state)?;
                Ok(Node {
                    velocity: game.play(chosen.command)?.velocity,
                    state: game.simulation().fork(),
                    strafer: nodes[chosen.line].strafer.clone(),
                })
            };
            nodes = moves.iter().map(play).collect::<Result<_>>()?;
            history.push(moves);
        }
        let line = |(last, node): (usize, Node)| Line {
            commands: trace_back(&history, last),
            velocity: node.velocity,
        };
        Ok(nodes.into_iter().enumerate().map(line).collect())
    }
}

/// The commands that lead to one of the last tick's lines.
fn trace_back(history: &[Vec<Move>], mut line: usize) -> Vec<Command> {
    let mut commands = Vec::new();
    for moves in history.iter().rev() {
        commands.push(moves[line].command);
        line = moves[line].line;
    }
    commands.reverse();
    commands
}
