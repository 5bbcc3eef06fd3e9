//! What is tried on the way down.

use strafekit_core::{Engine, EventKind};

use super::bot::{Bot, Column, Keys, PlayerView, Stop};
use super::site::clear_x;
use super::{Answer, Finding, Landing, Question, Success};
use crate::format::Trick;
use crate::source::Result;

/// Quake 3's friction leaves a fall alone below this level speed, in units a second. A little above
/// it, friction takes the whole velocity and there is nothing to bounce with.
const STRAIGHT_DOWN: f32 = 1.0;

const ENDLESS: Stop = Stop::GaveUp("the fall is not over in a minute");

/// Plays the fall of a player who has left the ledge, and fills the answer in.
pub(super) fn play(question: Question, bot: Bot, answer: &mut Answer) -> Result<(), Stop> {
    match question {
        Question::Fall if bot.engine() == Engine::Quake3 => fall_plainly(bot, answer)?,
        Question::Fall | Question::EdgeBug | Question::Ledge => {
            answer.finding = fall_standing(bot, answer)?.0
        }
        Question::JumpBug => {
            fall_standing(bot.fork(), answer)?;
            answer.finding = try_jumpbugs(bot, answer)?;
        }
        Question::Overbounce => answer.finding = try_overbounce(bot, answer)?,
    }
    Ok(())
}

/// Quake 3's landings have no types.
fn fall_plainly(mut bot: Bot, answer: &mut Answer) -> Result<(), Stop> {
    descend(&mut bot, |_| Ok(Keys::NONE))?;
    answer.landing = Some(landing(&bot, None));
    answer.arrive(bot);
    Ok(())
}

/// Returns the type of landing, and the x at which it ends.
pub(super) fn fall_standing(mut bot: Bot, answer: &mut Answer) -> Result<(Finding, f32), Stop> {
    descend(&mut bot, |_| Ok(Keys::NONE))?;
    let tricks = bot.tricks_after(&[])?;
    let mut kinds = [(1, Trick::Type1Landing), (2, Trick::Type2Landing)].into_iter();
    let kind = kinds.find(|(_, trick)| tricks.contains(trick));
    answer.landing = Some(landing(&bot, kind.map(|(number, _)| number)));
    let x = bot.player().read(Column::X);
    let finding = match kind {
        Some((_, trick)) => works(trick, bot.air_ticks, bot),
        None => Finding::NotFound("the landing is of no known type"),
    };
    Ok((finding, x))
}

/// Falls ducked, and tries standing up and jumping on every tick.
fn try_jumpbugs(mut bot: Bot, answer: &mut Answer) -> Result<Finding, Stop> {
    let mut finding = Finding::Impossible;
    descend(&mut bot, |bot| {
        if matches!(finding, Finding::Impossible) && jumps_unhurt(bot.attempt(Keys::JUMP)?) {
            let mut jumper = bot.fork();
            jumper.step(Keys::JUMP, "stand up and jump")?;
            if jumper.tricks_after(&[])?.contains(&Trick::JumpBug) {
                finding = works(Trick::JumpBug, jumper.air_ticks, jumper);
            }
        }
        Ok(Keys::DUCK)
    })?;
    answer.ducked_damage = Some(damage(bot.player()));
    Ok(finding)
}

fn jumps_unhurt(player: PlayerView) -> bool {
    player.events(EventKind::Jump).next().is_some() && damage(player) == 0
}

/// Falls straight down. No key changes the height of any tick, so there is one fall to try.
fn try_overbounce(mut bot: Bot, answer: &mut Answer) -> Result<Finding, Stop> {
    descend(&mut bot, brake)?;
    answer.landing = Some(landing(&bot, None));
    if bot
        .tricks_after(&[Keys::NONE])?
        .contains(&Trick::Overbounce)
    {
        let tick = bot.air_ticks + 1;
        bot.step(Keys::NONE, "bounce")?;
        return Ok(works(Trick::Overbounce, tick, bot));
    }
    let player = bot.player();
    Ok(
        match player.read(Column::Vz) < 0.0 && !falls_straight(player) {
            true => Finding::NotFound("the fall cannot be made straight"),
            false => Finding::Impossible,
        },
    )
}

fn falls_straight(player: PlayerView) -> bool {
    player.read(Column::Vx).abs() < STRAIGHT_DOWN
}

/// The keys that undo the step over the edge, without going back over it.
fn brake(bot: &mut Bot) -> Result<Keys> {
    if bot.player().read(Column::Vx) < STRAIGHT_DOWN {
        return Ok(Keys::NONE);
    }
    let clear_x = clear_x(bot.engine());
    for push in (1..=bot.key() as i32).rev() {
        let keys = Keys::NONE.pushing(-push as f32);
        let player = bot.attempt(keys)?;
        if player.read(Column::Vx) > -STRAIGHT_DOWN && player.read(Column::X) > clear_x {
            return Ok(keys);
        }
    }
    Ok(Keys::NONE)
}

/// Falls to the ground, with the keys that `choose` gives for each tick.
fn descend(bot: &mut Bot, mut choose: impl FnMut(&mut Bot) -> Result<Keys>) -> Result<(), Stop> {
    for _ in 0..bot.timeout_ticks() {
        // One who has climbed may be down already.
        if bot.player().is(Column::OnGround) {
            return Ok(());
        }
        let keys = choose(bot)?;
        bot.step(keys, if keys.forward < 0.0 { "brake" } else { "fall" })?;
    }
    Err(ENDLESS)
}

pub(super) fn landing(bot: &Bot, kind: Option<u8>) -> Landing {
    let land = bot.player().events(EventKind::Land).last();
    Landing {
        tick: bot.air_ticks,
        kind,
        speed: land.map_or(0.0, |land| land.amount),
        damage: damage(bot.player()),
    }
}

fn damage(player: PlayerView) -> i32 {
    let falls = player.events(EventKind::FallDamage);
    falls.map(|fall| fall.amount).sum::<f32>() as i32
}

pub(super) fn works(trick: Trick, tick: u32, bot: Bot) -> Finding {
    let steps = bot.into_steps();
    Finding::Works(Success { trick, tick, steps })
}
