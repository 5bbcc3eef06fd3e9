//! Moving along whatever is in the way.

use arrayvec::ArrayVec;
use glam::Vec3;

use super::PlayerContext;
use crate::goldsrc::GoldSrc;
use crate::math::{same_bits, unit};
use crate::stage::{Contact, Crease, Jam, JamReason, Slide, SlideTry};
use crate::{Event, EventKind, Hooks, Rules};

/// How many sweeps a slide may take. Time that is left after them is lost.
const MAX_SWEEPS: usize = 4;
/// A clip zeroes any component that is slower than this, in units a second.
const MIN_CLIPPED_SPEED: f32 = 0.1;

/// What a slide remembers between its sweeps.
struct SlideState {
    /// The velocity that it began with.
    entry: Vec3,
    /// The velocity that is clipped: the one from before the planes were met.
    incoming: Vec3,
    /// The normals met since the player last advanced. The same one can be here twice, which is
    /// how rounding at an oblique wall becomes a wallbug.
    planes: ArrayVec<Vec3, MAX_SWEEPS>,
}

impl SlideState {
    /// Goes on with a velocity that a hook has set.
    fn redirect(&mut self, velocity: Vec3) {
        (self.entry, self.incoming) = (velocity, velocity);
        self.planes.clear();
    }
}

/// Takes `strength` times its part along the normal out of a velocity, even one that leads away.
#[inline]
fn clip(velocity: Vec3, normal: Vec3, strength: f32) -> Vec3 {
    let clipped = velocity - normal * (velocity.dot(normal) * strength);
    let is_slow = clipped.abs().cmplt(Vec3::splat(MIN_CLIPPED_SPEED));
    Vec3::select(is_slow, Vec3::ZERO, clipped)
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Makes the tick's one move, by the given function, unless the `slide` stage is skipped.
    #[inline]
    pub(super) fn travel(&mut self, route: impl FnOnce(&mut Self)) {
        let Some(slide) = self.stage(Slide::default()) else {
            return;
        };
        let velocity = self.player.velocity;
        route(self);
        if slide.keeps_velocity {
            self.player.velocity = velocity;
        }
    }

    /// Spends the tick's time moving, deflected by what is hit.
    pub(super) fn slide(&mut self) {
        let mut state = SlideState {
            entry: self.player.velocity,
            incoming: self.player.velocity,
            planes: ArrayVec::new(),
        };
        let (mut time_left, mut has_advanced) = (self.dt, false);
        for attempt in 1..MAX_SWEEPS as i32 + 1 {
            if self.player.velocity == Vec3::ZERO {
                return;
            }
            let before = self.player.velocity;
            let Some(next) = self.stage(SlideTry { attempt, time_left }) else {
                return;
            };
            time_left = next.time_left;
            let velocity = self.player.velocity;
            if !same_bits(velocity, before) {
                state.redirect(velocity);
            }
            let trace = self.sweep_to(self.player.origin + time_left * velocity);
            if trace.all_solid {
                return self.jam(JamReason::Solid, velocity, trace.normal);
            }
            if trace.fraction > 0.0 {
                self.player.origin = trace.end;
                state.incoming = velocity;
                state.planes.clear();
                has_advanced = true;
            }
            if !trace.hit() {
                return;
            }
            self.scene.note(self.scene.nearby.last_hit, velocity);
            time_left -= time_left * trace.fraction;
            if let Err(jam) = self.hit_plane(trace.normal, &mut state) {
                return self.jam(jam, state.incoming, trace.normal);
            }
        }
        if let (false, Some(&normal)) = (has_advanced, state.planes.last()) {
            self.jam(JamReason::NoProgress, self.player.velocity, normal);
        }
    }

    fn hit_plane(&mut self, normal: Vec3, state: &mut SlideState) -> Result<(), JamReason> {
        let velocity = self.player.velocity;
        let event = Event::new(EventKind::Contact).with_vector(normal);
        self.emit(event.with_amount(-velocity.dot(normal)));
        let contact = self.stage(Contact { normal });
        if self.player.velocity != velocity {
            // A hook has set a new velocity. That is no reversal, and needs no clip if it leads
            // away.
            state.redirect(self.player.velocity);
            if state.entry.dot(normal) > 0.0 {
                return Ok(());
            }
        }
        let Some(Contact { normal }) = contact else {
            return Ok(());
        };
        state.planes.push(normal);
        let player = &*self.player;
        let clips_alone = !player.on_ladder && (!player.on_ground || player.friction_scale != 1.0);
        if clips_alone && state.planes.len() == 1 {
            state.incoming = clip(state.incoming, normal, self.clip_strength(normal));
            self.player.velocity = state.incoming;
            return Ok(());
        }
        self.deflect(state)?;
        if self.player.velocity.dot(state.entry) <= 0.0 {
            return Err(JamReason::Reversed);
        }
        Ok(())
    }

    /// The strength of a lone plane's clip. Walls throw back a player whose friction is reduced.
    fn clip_strength(&self, normal: Vec3) -> f32 {
        if normal.z > self.settings.walkable {
            return 1.0;
        }
        (R::GOLDSRC.wall_clip)(self.settings.bounce, self.player.friction_scale)
    }

    /// Follows the oldest plane that leads into no other, or else the crease between two.
    fn deflect(&mut self, state: &SlideState) -> Result<(), JamReason> {
        for (tried, &normal) in state.planes.iter().enumerate() {
            let velocity = clip(state.incoming, normal, 1.0);
            self.player.velocity = velocity;
            let mut planes = state.planes.iter().enumerate();
            if planes.all(|(index, &other)| index == tried || velocity.dot(other) >= 0.0) {
                return Ok(());
            }
        }
        let [first, second] = state.planes[..] else {
            return Err(JamReason::Corner);
        };
        // Not made unit length, so a narrow junction brakes, and a plane met twice stops.
        let direction = first.cross(second);
        if let Some(Crease { direction }) = self.stage(Crease { direction }) {
            self.player.velocity = direction.dot(self.player.velocity) * direction;
            let event = Event::new(EventKind::Crease).with_vector(unit(direction));
            self.emit(event.with_amount(direction.length_squared()));
        }
        Ok(())
    }

    fn jam(&mut self, reason: JamReason, lost: Vec3, normal: Vec3) {
        if lost == Vec3::ZERO {
            self.player.velocity = Vec3::ZERO;
            return;
        }
        self.player.velocity = lost;
        let offered = Jam {
            reason,
            normal,
            remaining: Vec3::ZERO,
        };
        if let Some(Jam { remaining, .. }) = self.stage(offered) {
            self.player.velocity = remaining;
            self.emit(
                Jam {
                    remaining,
                    ..offered
                }
                .event(lost),
            );
        }
    }
}
