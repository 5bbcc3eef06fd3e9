//! Getting onto a floor that is above the take-off.

use strafekit_core::EventKind;

use super::bot::{Bot, Column, Keys, PlayerView, Stop};
use super::site::{Site, clear_x};
use super::{Answer, Finding, Survey, Way};
use crate::format::profile;
use crate::source::{Result, limits};

/// What a climber does in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Posture {
    /// Keeps the posture of the take-off.
    Kept,
    /// Ducks, which in GoldSrc draws the feet up.
    Ducking,
}

impl Survey<'_> {
    /// The postures that can make a difference in its game, the plainer first.
    #[must_use]
    pub fn postures(&self) -> &'static [Posture] {
        match profile(self.ledge.trial.engine()).has_duck_jumps {
            true => &[Posture::Kept, Posture::Ducking],
            false => &[Posture::Kept],
        }
    }

    /// The climb onto the highest ledge that a way reaches, to a hundredth of a unit, if it reaches
    /// one. The search takes it that a way which reaches a ledge reaches every lower one.
    ///
    /// # Errors
    /// If the way is not the question's, or the ruleset fails.
    pub fn highest(&self, way: Way, posture: Posture) -> Result<Option<Answer>> {
        const PER_UNIT: u32 = 100;
        self.check_way(way)?;
        let (mut reached, mut best) = (0, None);
        let mut missed = limits::HEIGHT * PER_UNIT + 1;
        while missed - reached > 1 {
            let middle = reached.midpoint(missed);
            let answer = self.climb(way, middle as f32 / PER_UNIT as f32, posture)?;
            match answer.finding {
                Finding::Arrives => (reached, best) = (middle, Some(answer)),
                Finding::NotFound(_) if best.is_none() => return Ok(Some(answer)),
                _ => missed = middle,
            }
        }
        Ok(best)
    }

    /// Tries a ledge that is so much higher than the take-off, in each posture in turn.
    pub(super) fn climb_somehow(&self, way: Way, height: f32) -> Result<Answer> {
        let mut answer = self.climb(way, height, Posture::Kept)?;
        if self.postures().contains(&Posture::Ducking) && !answer.works() {
            answer = self.climb(way, height, Posture::Ducking)?;
        }
        Ok(answer)
    }

    fn climb(&self, way: Way, height: f32, posture: Posture) -> Result<Answer> {
        let mut answer = Answer::untried(way, height, Site::new(-height));
        answer.posture = posture;
        self.play(answer, |mut bot, answer| {
            way.take_off(&mut bot, self.pace.late_ticks)?;
            if bot.player().events(EventKind::Death).next().is_some() {
                return Err(Stop::GaveUp("this kills the player"));
            }
            press_on(&mut bot, way, posture)?;
            answer.arrive(bot);
            Ok(())
        })
    }
}

/// Pushes against the wall until the player stands again, so that a step up in the air counts.
fn press_on(bot: &mut Bot, way: Way, posture: Posture) -> Result<(), Stop> {
    let ducks = posture == Posture::Ducking || bot.player().is(Column::Ducked);
    let keys = if ducks { Keys::DUCK } else { Keys::NONE };
    let purpose = if way == Way::Walk { "walk" } else { "press on" };
    bot.land(keys.pushing(bot.key()), purpose)?;
    let player = bot.player();
    // The floor's top is at z 0, and even a ducked origin is above its feet by that much.
    let least_z = profile(bot.engine())
        .rest_height(player.is(Column::Ducked))
        .floor();
    match player.read(Column::X) > clear_x(bot.engine()) && player.read(Column::Z) >= least_z {
        true => Ok(()),
        false => Err(Stop::OutOfReach),
    }
}

/// Waits until the feet are above the floor, and moves over it without touching it.
pub(super) fn rise_over(bot: &mut Bot) -> Result<(), Stop> {
    let clear_x = clear_x(bot.engine());
    let is_over = |player: PlayerView| {
        let touches = [EventKind::Contact, EventKind::Step].map(|it| player.events(it).count());
        player.read(Column::X) > clear_x && touches == [0, 0]
    };
    let mut keys = if bot.player().is(Column::Ducked) {
        Keys::DUCK
    } else {
        Keys::NONE
    };
    for _ in 0..bot.timeout_ticks() {
        let push = keys.pushing(bot.key());
        if is_over(bot.attempt(push)?) {
            bot.step(push, "move over the floor")?;
            return Ok(());
        }
        bot.step(keys, "rise")?;
        if bot.player().is(Column::OnGround) {
            return Err(Stop::OutOfReach);
        }
        // Ducking draws the feet up, for a floor that is out of reach otherwise.
        if bot.player().read(Column::Vz) <= 0.0 && profile(bot.engine()).has_duck_jumps {
            keys = Keys::DUCK;
        }
    }
    Err(Stop::GaveUp("a move is not over in a minute"))
}
