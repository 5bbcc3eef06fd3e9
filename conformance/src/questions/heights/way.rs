//! The ways of leaving a ledge, as key presses.

use strafekit_core::named;

use super::Question;
use super::bot::{Bot, Column, Keys, PlayerView, Stop};
use super::climb::rise_over;
use super::site::{Site, clear_x};
use crate::source::Result;

named! {
    /// A way of leaving a ledge. Quake 3 has the first two and the last.
    #[non_exhaustive]
    pub enum Way {
        /// Walk off.
        Walk = "walk",
        /// Jump from rest.
        Jump = "jump",
        /// Duck fully, then jump.
        DuckedJump = "ducked-jump",
        /// Tap duck, which lifts the player.
        DoubleDuck = "double-duck",
        /// Double duck, land and jump.
        CountJump = "count-jump",
        /// Double duck, land ducked and jump ducked.
        DuckedCountJump = "ducked-count-jump",
        /// The first bunny hop after a jump.
        Bhop = "bhop",
        /// The second bunny hop.
        Bhop2 = "bhop-2",
        /// The third bunny hop.
        Bhop3 = "bhop-3",
        /// The first hop that lands ducked and stands up as it jumps.
        StandUpBhop = "standup-bhop",
        /// The second such hop.
        StandUpBhop2 = "standup-bhop-2",
        /// The third such hop.
        StandUpBhop3 = "standup-bhop-3",
        /// The first hop that lands and jumps ducked.
        DuckBhop = "duck-bhop",
        /// The second such hop.
        DuckBhop2 = "duck-bhop-2",
        /// The third such hop.
        DuckBhop3 = "duck-bhop-3",
        /// Look down, and jump and fire a rocket at once.
        RocketJump = "rocket-jump",
    }
}

/// The keys with which a kind of bunny hop comes down, and those with which it goes up again.
type Hop = (Keys, Keys);

const PLAIN: Hop = (Keys::NONE, Keys::JUMP);
const STAND_UP: Hop = (Keys::DUCK, Keys::JUMP);
const DUCKED: Hop = (Keys::DUCK, Keys::DUCK.and_jump());

impl Way {
    /// Takes a player from rest on the ledge into the air over the floor.
    pub(super) fn leave(
        self,
        bot: &mut Bot,
        site: Site,
        question: Question,
        late_ticks: u32,
    ) -> Result<(), Stop> {
        self.take_off(bot, late_ticks)?;
        match (self, site.is_climb()) {
            (Self::Walk, true) => Err(Stop::NoFall),
            (Self::Walk, false) => walk_off(bot, question),
            (_, true) => rise_over(bot),
            (_, false) => drift_off(bot),
        }
    }

    /// Takes a player who runs at the edge into the air beyond it.
    pub(super) fn run_off(self, bot: &mut Bot) -> Result<(), Stop> {
        match self {
            Self::Walk => bot.step(Keys::NONE, "run off")?,
            _ => bot.step(Keys::JUMP, "jump")?,
        }
        match bot.player().is(Column::OnGround) {
            true => Err(Stop::NoFall),
            false => Ok(()),
        }
    }

    /// Does the move on the spot, up to and including the tick that leaves the ground.
    pub(super) fn take_off(self, bot: &mut Bot, late_ticks: u32) -> Result<(), Stop> {
        match self {
            Self::Walk => {}
            Self::RocketJump => bot.step(Keys::JUMP.and_fire(), "jump and fire")?,
            Self::Jump => bot.step(Keys::JUMP, "jump")?,
            Self::DuckedJump => {
                bot.hold(Keys::DUCK, "duck", |player| player.is(Column::Ducked))?;
                bot.step(Keys::DUCK.and_jump(), "jump")?;
            }
            Self::DoubleDuck => double_duck(bot)?,
            Self::CountJump => count_jump(bot, PLAIN)?,
            Self::DuckedCountJump => count_jump(bot, DUCKED)?,
            Self::Bhop => bunny_hop(bot, PLAIN, 1, late_ticks)?,
            Self::Bhop2 => bunny_hop(bot, PLAIN, 2, late_ticks)?,
            Self::Bhop3 => bunny_hop(bot, PLAIN, 3, late_ticks)?,
            Self::StandUpBhop => bunny_hop(bot, STAND_UP, 1, late_ticks)?,
            Self::StandUpBhop2 => bunny_hop(bot, STAND_UP, 2, late_ticks)?,
            Self::StandUpBhop3 => bunny_hop(bot, STAND_UP, 3, late_ticks)?,
            Self::DuckBhop => bunny_hop(bot, DUCKED, 1, late_ticks)?,
            Self::DuckBhop2 => bunny_hop(bot, DUCKED, 2, late_ticks)?,
            Self::DuckBhop3 => bunny_hop(bot, DUCKED, 3, late_ticks)?,
        }
        Ok(())
    }
}

fn double_duck(bot: &mut Bot) -> Result<(), Stop> {
    bot.step(Keys::DUCK, "tap duck")?;
    Ok(bot.step(Keys::NONE, "let go, and be lifted")?)
}

fn count_jump(bot: &mut Bot, (down, up): Hop) -> Result<(), Stop> {
    double_duck(bot)?;
    bot.land(down, "land")?;
    Ok(bot.step(up, "jump")?)
}

fn bunny_hop(bot: &mut Bot, (down, up): Hop, hops: u32, late_ticks: u32) -> Result<(), Stop> {
    bot.step(Keys::JUMP, "jump")?;
    for _ in 0..hops {
        bot.land(down, "land")?;
        (0..late_ticks).try_for_each(|_| bot.step(down, "wait"))?;
        bot.step(up, "hop")?;
    }
    Ok(())
}

fn walk_off(bot: &mut Bot, question: Question) -> Result<(), Stop> {
    let clear_x = clear_x(bot.engine());
    let is_clear = |player: PlayerView| player.read(Column::X) > clear_x;
    let mut push = bot.key();
    // The fall must be made vertical, and a short one leaves no time to undo a full step.
    if question == Question::Overbounce {
        for gentle in (1..push as i32).map(|gentle| gentle as f32) {
            if is_clear(bot.attempt(Keys::NONE.pushing(gentle))?) {
                push = gentle;
                break;
            }
        }
    }
    bot.hold(Keys::NONE.pushing(push), "walk off", is_clear)?;
    match bot.player().is(Column::OnGround) {
        true => Err(Stop::NoFall),
        false => Ok(()),
    }
}

/// Steers a player who has just taken off past the edge.
fn drift_off(bot: &mut Bot) -> Result<(), Stop> {
    let clear_x = clear_x(bot.engine());
    let ducked = bot.player().is(Column::Ducked);
    let posture = if ducked { Keys::DUCK } else { Keys::NONE };
    bot.hold(posture.pushing(bot.key()), "clear the edge", |player| {
        player.read(Column::X) > clear_x || player.is(Column::OnGround)
    })?;
    if bot.air_ticks == 0 || bot.player().is(Column::OnGround) {
        return Err(Stop::GaveUp("this does not get the player off the ledge"));
    }
    // Standing up on the way up could put the feet on a floor that is close below.
    if ducked {
        bot.hold(posture, "rise", |player| player.read(Column::Vz) <= 0.0)?;
    }
    Ok(())
}
