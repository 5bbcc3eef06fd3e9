//! Where a floor must end for a fall onto it to be an EdgeBug.
//!
//! As the floor gets longer, the same fall first misses it, then grazes its edge, and then lands.
//! So two bisections find the window, which is often narrower than a unit.

use super::bot::{Column, Keys, Stop};
use super::site::{Site, clear_x};
use super::{Answer, Finding, Survey, Way, fall};
use crate::format::Trick;
use crate::source::Result;

/// How closely the window's ends are found, in units.
const PRECISION: f32 = 1.0 / 256.0;

/// How near the speed in the air must be to the one asked for, in units a second.
const SPEED_MARGIN: f32 = 0.01;

impl Survey<'_> {
    pub(super) fn try_edgebug(&self, way: Way, height: f32) -> Result<Answer> {
        let mut site = Site::new(height);
        site.speed = self.start_speed(way, site)?;
        let mut landing_x = 0.0;
        let mut answer = self.play(Answer::untried(way, height, site), |mut bot, answer| {
            way.run_off(&mut bot)?;
            if (bot.player().read(Column::Vx) - self.run_speed()).abs() > SPEED_MARGIN {
                return Err(Stop::GaveUp(
                    "this way does not let the player leave at that speed",
                ));
            }
            landing_x = fall::fall_standing(bot, answer)?.1;
            Ok(())
        })?;
        let Some(landing) = answer.landing else {
            return Ok(answer);
        };
        let ending_at = |x| {
            let site = Site {
                floor_end: Some(x),
                ..site
            };
            self.fall_past(Answer::untried(way, height, site), landing.tick)
        };
        // The floor is under the rear of the box until the player is half its width beyond the end.
        let rear = landing_x - clear_x(self.ledge.trial.engine());
        let tick_length = self.run_speed() * self.msec() as f32 / 1000.0;
        let (missing, holding) = (rear - tick_length - 1.0, rear + 1.0);
        let (longest, _) = boundary(missing, holding, |x| Ok(ending_at(x)?.landing.is_some()))?;
        if ending_at(longest)?.works() {
            let (_, shortest) = boundary(missing, longest, |x| Ok(ending_at(x)?.works()))?;
            let landing = answer.landing;
            answer = ending_at(shortest.midpoint(longest))?;
            (answer.landing, answer.edge_window) = (landing, Some(shortest..=longest));
        }
        Ok(answer)
    }

    /// The speed to start with, so that the last tick on the ground leaves the one asked for.
    fn start_speed(&self, way: Way, mut site: Site) -> Result<f32> {
        const TRIES: usize = 8;
        site.speed = self.run_speed();
        for _ in 0..TRIES {
            let mut left = 0.0;
            self.play(Answer::untried(way, site.drop, site), |mut bot, _| {
                way.run_off(&mut bot)?;
                left = bot.player().read(Column::Vx);
                Ok(())
            })?;
            site.speed += self.run_speed() - left;
        }
        Ok(site.speed)
    }

    /// Falls up to the tick that would be the landing on a longer floor.
    fn fall_past(&self, answer: Answer, landing_tick: u32) -> Result<Answer> {
        self.play(answer, |mut bot, answer| {
            answer.way.run_off(&mut bot)?;
            while bot.air_ticks < landing_tick && !bot.player().is(Column::OnGround) {
                bot.step(Keys::NONE, "fall")?;
            }
            if bot.player().is(Column::OnGround) {
                answer.landing = Some(fall::landing(&bot, None));
            } else if bot.tricks_after(&[])?.contains(&Trick::EdgeBug) {
                answer.finding = fall::works(Trick::EdgeBug, bot.air_ticks, bot);
            } else {
                answer.finding = Finding::Impossible;
            }
            Ok::<_, Stop>(())
        })
    }

    /// The player's level speed in an EdgeBug's fall, in units a second.
    #[must_use]
    pub fn run_speed(&self) -> f32 {
        let number = |name| self.ledge.trial.cvar(name).and_then(|it| it.number());
        let server_cap = number("sv_maxspeed").unwrap_or_default() as f32;
        self.pace
            .speed
            .unwrap_or(match self.ledge.trial.scene.start.max_speed {
                0.0 => server_cap,
                own_cap => own_cap.min(server_cap),
            })
    }
}

/// The last number below which something is not so, and the first at which it is.
fn boundary(
    mut low: f32,
    mut high: f32,
    is_so: impl Fn(f32) -> Result<bool>,
) -> Result<(f32, f32)> {
    while high - low > PRECISION {
        let middle = low.midpoint(high);
        *(if is_so(middle)? { &mut high } else { &mut low }) = middle;
    }
    Ok((low, high))
}
