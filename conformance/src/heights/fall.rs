//! What is tried on the way down.

use strafekit_core::EventKind;

use super::ledge::brink;
use super::pilot::{Dial, Keys, Pilot, Sight, Stop};
use super::{Answer, Finding, Landing, Question, Success};
use crate::{Result, Trick};

/// Quake 3's friction leaves a fall alone below this level speed, in units a second. A little above
/// it, friction takes the whole velocity and there is nothing to bounce with.
const PLUMB: f32 = 1.0;

const ENDLESS: Stop = Stop::GaveUp("the fall is not over in a minute");

/// Plays the fall of a player who has left the ledge, and fills the answer in.
pub(super) fn play(question: Question, pilot: Pilot, answer: &mut Answer) -> Result<(), Stop> {
    match question {
        Question::Fall => answer.finding = fall_standing(pilot, answer)?,
        Question::JumpBug => {
            fall_standing(pilot.fork(), answer)?;
            answer.finding = try_jumpbugs(pilot, answer)?;
        }
        Question::Overbounce => answer.finding = try_overbounce(pilot, answer)?,
    }
    Ok(())
}

fn fall_standing(mut pilot: Pilot, answer: &mut Answer) -> Result<Finding, Stop> {
    descend(&mut pilot, |_| Ok(Keys::NONE))?;
    let tricks = pilot.review(&[])?;
    let mut kinds = [(1, Trick::Type1Landing), (2, Trick::Type2Landing)].into_iter();
    let kind = kinds.find(|(_, trick)| tricks.contains(trick));
    answer.landing = Some(landing(&pilot, kind.map(|(number, _)| number)));
    Ok(match kind {
        Some((_, trick)) => works(trick, pilot.air_ticks, pilot),
        None => Finding::NotFound("the landing is of no known type"),
    })
}

/// Falls ducked, and tries standing up and jumping on every tick.
fn try_jumpbugs(mut pilot: Pilot, answer: &mut Answer) -> Result<Finding, Stop> {
    let mut finding = Finding::Impossible;
    descend(&mut pilot, |pilot| {
        if matches!(finding, Finding::Impossible) && jumps_unhurt(pilot.attempt(Keys::JUMP)?) {
            let mut jumper = pilot.fork();
            jumper.step(Keys::JUMP, "stand up and jump")?;
            if jumper.review(&[])?.contains(&Trick::JumpBug) {
                finding = works(Trick::JumpBug, jumper.air_ticks, jumper);
            }
        }
        Ok(Keys::DUCK)
    })?;
    answer.ducked_damage = Some(damage(pilot.sight()));
    Ok(finding)
}

fn jumps_unhurt(player: Sight) -> bool {
    player.events(EventKind::Jump).next().is_some() && damage(player) == 0
}

/// Falls straight down. No key changes the height of any tick, so there is one fall to try.
fn try_overbounce(mut pilot: Pilot, answer: &mut Answer) -> Result<Finding, Stop> {
    descend(&mut pilot, brake)?;
    answer.landing = Some(landing(&pilot, None));
    if pilot.review(&[Keys::NONE])?.contains(&Trick::Overbounce) {
        let tick = pilot.air_ticks + 1;
        pilot.step(Keys::NONE, "bounce")?;
        return Ok(works(Trick::Overbounce, tick, pilot));
    }
    let player = pilot.sight();
    Ok(match player.read(Dial::Vz) < 0.0 && !is_plumb(player) {
        true => Finding::NotFound("the fall cannot be made straight"),
        false => Finding::Impossible,
    })
}

fn is_plumb(player: Sight) -> bool {
    player.read(Dial::Vx).abs() < PLUMB
}

/// The keys that undo the step over the edge, without going back over it.
fn brake(pilot: &mut Pilot) -> Result<Keys> {
    if pilot.sight().read(Dial::Vx) < PLUMB {
        return Ok(Keys::NONE);
    }
    let brink = brink(pilot.engine());
    for push in (1..=pilot.key() as i32).rev() {
        let keys = Keys::NONE.pushing(-push as f32);
        let player = pilot.attempt(keys)?;
        if player.read(Dial::Vx) > -PLUMB && player.read(Dial::X) > brink {
            return Ok(keys);
        }
    }
    Ok(Keys::NONE)
}

/// Falls to the ground, with the keys that `choose` gives for each tick.
fn descend(
    pilot: &mut Pilot,
    mut choose: impl FnMut(&mut Pilot) -> Result<Keys>,
) -> Result<(), Stop> {
    for _ in 0..pilot.patience() {
        let keys = choose(pilot)?;
        pilot.step(keys, if keys.forward < 0.0 { "brake" } else { "fall" })?;
        if pilot.sight().is(Dial::OnGround) {
            return Ok(());
        }
    }
    Err(ENDLESS)
}

fn landing(pilot: &Pilot, kind: Option<u8>) -> Landing {
    let land = pilot.sight().events(EventKind::Land).last();
    Landing {
        tick: pilot.air_ticks,
        kind,
        speed: land.map_or(0.0, |land| land.amount),
        damage: damage(pilot.sight()),
    }
}

fn damage(player: Sight) -> i32 {
    let falls = player.events(EventKind::FallDamage);
    falls.map(|fall| fall.amount).sum::<f32>() as i32
}

fn works(trick: Trick, tick: u32, pilot: Pilot) -> Finding {
    let steps = pilot.into_steps();
    Finding::Works(Success { trick, tick, steps })
}
