//! A player's slides, and the second try one step higher.

use glam::Vec3;

use super::slide::{SlideHost, slide_along};
use super::{Motion, Move, PendingEvent, SlideRules};
use crate::math::piecewise;
use crate::quake3::game::PlayerContext;
use crate::quake3::{Quake3, clip};
use crate::stage::{Contact, Crease, Jam, JamReason, Slide, SlideTry, StageValues, Step, StepDown};
use crate::{Event, EventKind, Hooks, Rules, Trace};

/// A rise of more than this counts as a step.
const MIN_STEP: f32 = 2.0;

impl<R: Rules<Quake3>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    #[inline]
    pub(super) fn plan_slide(
        &mut self,
        gravity: Option<f32>,
        ground: Option<Vec3>,
    ) -> Option<SlideRules> {
        let keeps_velocity = self.player.timer_ms != 0;
        let Slide { keeps_velocity } = self.stage(Slide { keeps_velocity })?;
        Some(SlideRules {
            dt: self.dt,
            gravity,
            ground: ground.as_ref().map(piecewise),
            keeps_velocity,
            overclip: self.settings.overclip,
        })
    }

    /// Returns whether anything was in the way.
    #[inline(always)]
    pub(super) fn slide(&mut self, rules: &SlideRules, this_move: &mut Move) -> bool {
        let mut motion = self.motion();
        let context = &mut *self;
        let obstructed = slide_along(PlayerHost { context, this_move }, &mut motion, rules);
        self.set_motion(motion);
        obstructed
    }

    #[inline]
    pub(super) fn step_slide(
        &mut self,
        gravity: Option<f32>,
        ground: Option<Vec3>,
        this_move: &mut Move,
    ) {
        let Some(rules) = self.plan_slide(gravity, ground) else {
            return;
        };
        let (start, earlier_events) = (self.motion(), self.log.events.len());
        if self.slide(&rules, this_move) {
            self.slide_higher(&start, earlier_events, &rules, this_move);
        }
    }

    /// Tries a blocked slide again from a step above its start, if there is to be a second try.
    #[inline(never)]
    fn slide_higher(
        &mut self,
        start: &Motion,
        earlier_events: usize,
        rules: &SlideRules,
        this_move: &mut Move,
    ) {
        if let Some(raised) = self.step_up(start.origin) {
            // The first slide is thrown away, even if it got further.
            let discarded = |event: &mut Event| event.kind != EventKind::Custom;
            (self.log.events.extract_if(earlier_events.., discarded)).for_each(drop);
            (self.player.origin, self.player.velocity) = (raised, start.velocity);
            self.slide(rules, this_move);
            self.step_down(start.origin, raised.z - start.origin.z, this_move);
        }
    }

    /// Where a second try would start, if there is to be one.
    fn step_up(&mut self, from: Vec3) -> Option<Vec3> {
        let height = self.settings.step_height;
        let steps = self.player.velocity.z <= 0.0 || {
            let below = self.sweep_upward(from, -height);
            below.hit() && below.normal.z >= self.settings.walkable
        };
        let step = self
            .stage(Step { steps, height })
            .filter(|step| step.steps)?;
        let above = self.sweep_upward(from, step.height);
        if above.all_solid && self.settings.defrag && self.settings.kill_wallbug {
            self.jam(Jam {
                reason: JamReason::Solid,
                normal: Vec3::ZERO,
                remaining: Vec3::ZERO,
            });
        }
        (!above.all_solid).then_some(piecewise(&above.end))
    }

    fn jam(&mut self, offered: Jam) {
        let before = self.player.velocity;
        if let Some(Jam { remaining, .. }) = self.stage(offered) {
            self.player.velocity = remaining;
            self.emit(
                Jam {
                    remaining,
                    ..offered
                }
                .event(before),
            );
        }
    }

    fn step_down(&mut self, start: Vec3, rise: f32, this_move: &mut Move) {
        let below = self.sweep_upward(self.player.origin, -rise);
        if !below.all_solid {
            self.player.origin = piecewise(&below.end);
        }
        let (normal, overclip) = (piecewise(&below.normal), self.settings.overclip);
        let values = |clipped| StepDown {
            normal,
            clipped,
            silent: false,
        };
        let clipped = |velocity| clip(velocity, normal, overclip);
        let is_silent = below.hit()
            && (self.stage_velocity(clipped, values, |down| down.clipped))
                .is_some_and(|down| down.silent);
        let height = self.player.origin.z - start.z;
        if height > MIN_STEP {
            self.emit(Event::new(EventKind::Step).with_amount(height));
            if !is_silent {
                this_move.queue(PendingEvent::Cosmetic);
            }
        }
    }

    fn sweep_upward(&mut self, from: Vec3, rise: f32) -> Trace {
        let to = from.with_z(from.z + rise);
        self.scene.sweep_touching(self.player, from, to, |_| ())
    }

    #[inline]
    fn motion(&self) -> Motion {
        let (origin, velocity) = (self.player.origin, self.player.velocity);
        Motion { origin, velocity }
    }

    #[inline]
    fn set_motion(&mut self, motion: Motion) {
        (self.player.origin, self.player.velocity) = (motion.origin, motion.velocity);
    }
}

/// A player's slide: through the world and its bodies, and by way of the stages.
struct PlayerHost<'a, 'b, R: Rules<Quake3>, H: ?Sized> {
    context: &'a mut PlayerContext<'b, R, H>,
    this_move: &'a mut Move,
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> PlayerHost<'_, '_, R, H> {
    /// Runs a stage with the player where the slide has got to.
    #[inline(always)]
    fn stage<V: StageValues>(&mut self, motion: &mut Motion, values: V) -> Option<V> {
        self.context.set_motion(*motion);
        let values = self.context.stage(values);
        *motion = self.context.motion();
        values
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> SlideHost for PlayerHost<'_, '_, R, H> {
    #[inline(always)]
    fn sweep(&mut self, from: Vec3, to: Vec3) -> Trace {
        let touch = |body| self.this_move.touch(body);
        (self.context.scene).sweep_touching(self.context.player, from, to, touch)
    }

    #[inline(always)]
    fn begin_try(&mut self, motion: &mut Motion, next: SlideTry) -> Option<f32> {
        // Putting the player back lets the compiler drop all of this where nothing hooks the stage.
        let outside = self.context.motion();
        let next = self.stage(motion, next);
        self.context.set_motion(outside);
        Some(next?.time_left)
    }

    #[inline(always)]
    fn contact(&mut self, motion: &mut Motion, normal: Vec3) -> Option<Vec3> {
        let event = Event::new(EventKind::Contact).with_vector(normal);
        self.context
            .emit(event.with_amount(-motion.velocity.dot(normal)));
        Some(self.stage(motion, Contact { normal })?.normal)
    }

    #[inline(always)]
    fn crease(&mut self, motion: &mut Motion, direction: Vec3) -> Option<Vec3> {
        let Crease { direction } = self.stage(motion, Crease { direction })?;
        let event = Event::new(EventKind::Crease).with_vector(direction);
        self.context
            .emit(event.with_amount(direction.length_squared()));
        Some(direction)
    }

    #[inline(always)]
    fn jam(&mut self, motion: &mut Motion, jam: Jam) {
        self.context.set_motion(*motion);
        self.context.jam(jam);
        *motion = self.context.motion();
    }
}
