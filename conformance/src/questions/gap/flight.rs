//! From the take-off down to the far block's level, with nothing in the way.

use strafekit_core::{Command, Vec3};

use super::attempt::{AirJumps, Attempt, LONGEST_MS};
use super::beam::{Beam, STRAIGHT_MS};
use super::player::{Player, useful_speed};
use super::take_off::TakeOff;
use super::technique::Technique;
use crate::format::authored::Side;
use crate::play::strafing::angles::speed;
use crate::play::strafing::{Motion, MoveKeys, Pattern, Zigzag};
use crate::source::Result;

/// No more of a mod's jumps in the air are used than these.
const MOST_AIR_JUMPS: u32 = 10;
/// A player ducks who would otherwise come this near to the pit's floor, in units.
const FLOOR_CLEARANCE: f32 = 4.0;

/// How a flight is steered.
#[derive(Clone, Copy, Debug)]
pub(super) enum Style {
    /// With no turn, and the key held that points across the gap.
    Straight,
    Counted(Pattern),
    /// With the best command on every tick, by its [`useful_speed`].
    Free {
        straight_ms: u32,
    },
    /// With the best commands that a beam search finds.
    Searched,
}

#[derive(Clone, Debug)]
pub(super) struct Flight {
    pub commands: Vec<Command>,
    /// The x of the front of the player's box, when it gets too low for the far block.
    pub reach: f32,
    pub has_air_jumps: bool,
}

/// Why a flight leads to no block.
#[derive(Clone, Copy, Debug)]
pub(super) enum Miss {
    TooLow,
    Endless,
}

/// How to make a flight.
#[derive(Clone, Copy)]
pub(super) struct FlightPlan<'a> {
    pub take_off: &'a TakeOff,
    pub style: Style,
    /// The commands of a straight flight from there, if there has been one. Any other lasts as
    /// long, and jumps on the same ticks.
    pub straight: Option<&'a [Command]>,
    /// A horizontal speed in place of the take-off's own, in units a second.
    pub speed: Option<f32>,
}

impl Attempt<'_> {
    pub fn fly(&mut self, plan: FlightPlan) -> Result<Result<Flight, Miss>> {
        let conditions = self.conditions;
        let last = plan.take_off.commands.last().copied().unwrap_or_default();
        let mut player = self.resume(&*plan.take_off.state, last)?;
        if let Some(wanted) = plan.speed {
            let Motion {
                origin, velocity, ..
            } = player.motion();
            let scaled = velocity * (wanted / speed(velocity).max(f32::EPSILON));
            player.game.place(origin, scaled.with_z(velocity.z))?;
        }
        let longest = conditions.ticks(LONGEST_MS);
        let ticks = plan.straight.map_or(longest, |it| it.len() as u32);
        let (mut before, mut now) = (player.motion(), player.motion());
        let mut steering = Steering::new(plan, ticks, &mut player)?;

        let lowest = conditions.lowest_arrival();
        let air_jump_level = match conditions.air_jumps {
            AirJumps::Late => lowest.max(lowest.midpoint(now.origin.z)),
            AirJumps::AtApex => f32::MAX,
        };
        let floor_level = conditions.blocks.floor() + conditions.engine.standing_height;
        let (mut air_jumps, mut ducks) = (0, false);
        for tick in 0..longest {
            let falls_below = |z: f32| {
                now.velocity.z < 0.0 && now.origin.z + 2.0 * now.velocity.z * conditions.dt() < z
            };
            let jumps = match tick {
                0 => conditions.technique != Technique::Ladder,
                _ if now.on_ground => false,
                _ => {
                    air_jumps < MOST_AIR_JUMPS
                        && falls_below(air_jump_level)
                        && can_air_jump(&mut player)?
                }
            };
            air_jumps += u32::from(jumps && tick > 0);
            let is_too_low = now.velocity.z < 0.0 && now.origin.z < lowest;
            if tick > 0 && !jumps && (is_too_low || now.on_ground) {
                let (commands, front) = (player.commands, conditions.engine.half_width);
                let x = last_x_above(lowest, before, now).ok_or(Miss::TooLow);
                return Ok(x.map(|x| Flight {
                    commands,
                    reach: x + front,
                    has_air_jumps: air_jumps > 0,
                }));
            }
            // Ducking weakens the keys, so it comes late.
            ducks |= tick + conditions.duck_ticks() >= ticks
                || falls_below(floor_level + FLOOR_CLEARANCE);
            let keys = player.keys(jumps, ducks && conditions.engine.has_duck_jumps);
            (before, now) = (
                now,
                steering.play(&mut player, keys, ticks.saturating_sub(tick))?,
            );
        }
        Ok(Err(Miss::Endless))
    }
}

/// A [`Style`] in the course of a flight.
enum Steering {
    Straight,
    Counted(Zigzag),
    Free { straight_ticks: u32 },
    Given(std::vec::IntoIter<Command>),
}

impl Steering {
    fn new(plan: FlightPlan, ticks: u32, player: &mut Player) -> Result<Self> {
        let conditions = player.conditions;
        Ok(match plan.style {
            Style::Straight => Self::Straight,
            Style::Counted(pattern) => {
                Self::Counted(Zigzag::new(pattern, 0.0, ticks, player.motion().velocity))
            }
            Style::Free { straight_ms } => Self::Free {
                straight_ticks: conditions.ticks(straight_ms),
            },
            Style::Searched => {
                let straight_ticks = conditions.ticks(STRAIGHT_MS);
                let reach = |origin: Vec3, velocity, ticks_left| {
                    let speed = useful_speed(velocity, 0.0, straight_ticks, ticks_left);
                    origin.x + speed * ticks_left as f32 * conditions.dt()
                };
                let lines =
                    Beam::in_the_air(&reach).search(player, plan.straight.unwrap_or_default())?;
                let best = lines.into_iter().next().map(|line| line.commands);
                Self::Given(best.unwrap_or_default().into_iter())
            }
        })
    }

    fn play(&mut self, player: &mut Player, keys: Command, ticks_left: u32) -> Result<Motion> {
        let conditions = player.conditions;
        match self {
            Self::Straight if conditions.technique == Technique::Ladder => {
                player.play(MoveKeys::Side.held(Side::Left, conditions.strength, keys))
            }
            Self::Straight => player.play(player.strafer.run(keys)),
            Self::Counted(zigzag) => player.strafe_in(keys, zigzag),
            Self::Free { straight_ticks } => player.strafe_across(keys, &|it| {
                useful_speed(it, 0.0, *straight_ticks, ticks_left)
            }),
            Self::Given(commands) => player.play(commands.next().unwrap_or(keys)),
        }
    }
}

/// Whether a mod lets the player jump here.
fn can_air_jump(player: &mut Player) -> Result<bool> {
    let after = player.game.motion_after(player.keys(true, false))?;
    Ok(!after.on_ground && after.velocity.z > 0.0)
}

/// The x at which a tick's move passes down through a z, or ends above it.
fn last_x_above(z: f32, from: Motion, to: Motion) -> Option<f32> {
    let (from, to) = (from.origin, to.origin);
    match (from.z >= z, to.z >= z) {
        (_, true) => Some(to.x),
        (true, false) => Some(from.x + (to.x - from.x) * (from.z - z) / (from.z - to.z)),
        (false, false) => None,
    }
}
