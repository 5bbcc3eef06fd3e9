//! The slide: a move that is deflected by whatever it hits.

use arrayvec::ArrayVec;
use glam::Vec3;

use crate::Trace;
use crate::math::{piecewise, same_bits, unit};
use crate::quake3::clip;
use crate::stage::{Jam, JamReason, SlideTry};

/// How many sweeps one slide makes at most.
const ATTEMPTS: i32 = 4;
/// How many planes can block a slide before it gives up.
const MAX_PLANES: usize = 5;
/// Normals whose dot product is above this count as one plane.
const SAME_PLANE: f32 = 0.99;
/// A velocity that leaves a plane slower than this counts as going into it.
const LEAVING_SPEED: f32 = 0.1;

/// Where a box is, and how fast it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// Its position.
    pub origin: Vec3,
    /// In units a second.
    pub velocity: Vec3,
}

/// The conditions of one [`slide`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SlideRules {
    /// How long it lasts, in seconds.
    pub dt: f32,
    /// The pull of gravity, if it acts. The move itself feels half of the tick's share.
    pub gravity: Option<f32>,
    /// The normal of the plane underfoot, walkable or not.
    pub ground: Option<Vec3>,
    /// What it hits steers it but costs no speed, as while the movement timer runs.
    pub keeps_velocity: bool,
    /// See [`clip`].
    pub overclip: f32,
}

impl SlideRules {
    /// A slide of `dt` seconds, with no gravity or ground, that loses the speed which it runs into.
    #[must_use]
    pub fn new(dt: f32) -> Self {
        Self {
            dt,
            gravity: None,
            ground: None,
            keeps_velocity: false,
            overclip: crate::quake3::Settings::default().overclip,
        }
    }
}

/// Moves a box for one tick, along whatever `sweep` finds between two points. Returns whether
/// anything was in the way.
///
/// This is the slide of the real tick, without stages, events or stepping.
pub fn slide(
    motion: &mut Motion,
    rules: &SlideRules,
    sweep: impl FnMut(Vec3, Vec3) -> Trace,
) -> bool {
    slide_along(Plain(sweep), motion, rules)
}

/// What a slide needs from its caller: sweeps, and callbacks that can change its course.
pub trait SlideHost {
    fn sweep(&mut self, from: Vec3, to: Vec3) -> Trace;

    /// The time that the next sweep is to cover, if there is to be one.
    #[inline(always)]
    fn begin_try(&mut self, _motion: &mut Motion, next: SlideTry) -> Option<f32> {
        Some(next.time_left)
    }

    /// The normal to be deflected by, if any.
    fn contact(&mut self, _motion: &mut Motion, normal: Vec3) -> Option<Vec3> {
        Some(normal)
    }

    /// The direction to follow, if any.
    fn crease(&mut self, _motion: &mut Motion, direction: Vec3) -> Option<Vec3> {
        Some(direction)
    }

    fn jam(&mut self, motion: &mut Motion, jam: Jam) {
        motion.velocity = jam.remaining;
    }
}

struct Plain<F>(F);

impl<F: FnMut(Vec3, Vec3) -> Trace> SlideHost for Plain<F> {
    fn sweep(&mut self, from: Vec3, to: Vec3) -> Trace {
        self.0(from, to)
    }
}

#[inline(always)]
pub fn slide_along(mut host: impl SlideHost, motion: &mut Motion, rules: &SlideRules) -> bool {
    let mut ending = motion.velocity;
    if let Some(pull) = rules.gravity {
        ending.z -= pull * rules.dt;
        motion.velocity.z = (motion.velocity.z + ending.z) * 0.5;
        if let Some(normal) = rules.ground {
            motion.velocity = clip(motion.velocity, normal, rules.overclip);
        }
    }
    let (before, time_left) = (motion.velocity, rules.dt);
    let time = host.begin_try(
        motion,
        SlideTry {
            attempt: 1,
            time_left,
        },
    );
    if !same_bits(motion.velocity, before) {
        ending += motion.velocity - before;
    }
    let Some(time) = time else {
        motion.velocity = ending;
        return false;
    };
    let trace = host.sweep(motion.origin, motion.origin + motion.velocity * time);
    if !trace.hit() && !trace.all_solid {
        (motion.origin, motion.velocity) = (piecewise(&trace.end), ending);
        return false;
    }
    let start = (*motion, ending);
    let ended = slide_on(host, &start, rules, time, &trace);
    (motion.origin, motion.velocity) = (piecewise(&ended.origin), piecewise(&ended.velocity));
    true
}

/// Goes on from a first sweep that hit something. Most slides never come here.
#[inline(never)]
fn slide_on(
    host: impl SlideHost,
    (motion, ending): &(Motion, Vec3),
    rules: &SlideRules,
    time: f32,
    first: &Trace,
) -> Motion {
    let [origin, velocity, ending] = [&motion.origin, &motion.velocity, ending].map(piecewise);
    let mut planes = ArrayVec::new();
    if let Some(ground) = &rules.ground {
        planes.push(piecewise(ground));
    }
    // Counting the way it came as a plane keeps a slide from turning back.
    planes.push(unit(velocity));
    let mut slide = BlockedSlide {
        host,
        motion: Motion { origin, velocity },
        rules,
        ending,
        preserved: ending,
        planes: &mut planes,
        redirected: None,
    };
    if let Err(jam) = slide.run(first.piecewise(), time) {
        slide.host.jam(&mut slide.motion, jam);
    }
    slide.motion
}

/// A slide whose first sweep hit something. All that works on it is inlined, which keeps it in
/// registers.
struct BlockedSlide<'a, C> {
    host: C,
    motion: Motion,
    rules: &'a SlideRules,
    /// The velocity after the whole tick's gravity, deflected alongside the moving one.
    ending: Vec3,
    /// The same, never deflected.
    preserved: Vec3,
    planes: &'a mut ArrayVec<Vec3, MAX_PLANES>,
    /// A direction that the host has set. At the next plane it replaces the way that the slide came.
    redirected: Option<Vec3>,
}

impl<C: SlideHost> BlockedSlide<'_, C> {
    #[inline(always)]
    fn run(&mut self, mut trace: Trace, mut time_left: f32) -> Result<(), Jam> {
        for attempt in 1..ATTEMPTS + 1 {
            if attempt > 1 {
                let Some(time) = self.ask_host(C::begin_try, SlideTry { attempt, time_left })
                else {
                    break;
                };
                time_left = time;
                let Motion { origin, velocity } = self.motion;
                trace = self
                    .host
                    .sweep(origin, origin + velocity * time_left)
                    .piecewise();
            }
            if trace.all_solid {
                // Only the fall is stopped, so a player stuck in a wall can gather speed.
                return Err(Jam {
                    reason: JamReason::Solid,
                    normal: Vec3::ZERO,
                    remaining: self.motion.velocity.with_z(0.0),
                });
            }
            if trace.fraction > 0.0 {
                self.motion.origin = trace.end;
            }
            if !trace.hit() {
                break;
            }
            time_left -= time_left * trace.fraction;
            if let Some(normal) = self.ask_host(C::contact, trace.normal) {
                self.hit_plane(normal)?;
            }
        }
        if self.rules.keeps_velocity {
            self.motion.velocity = self.preserved;
        } else if self.rules.gravity.is_some() {
            self.motion.velocity = self.ending;
        }
        Ok(())
    }

    /// Calls back to the host. If it sets a velocity, that becomes the slide's direction, and the
    /// change is kept after the slide.
    #[inline(always)]
    fn ask_host<Q, A>(
        &mut self,
        callback: impl FnOnce(&mut C, &mut Motion, Q) -> Option<A>,
        question: Q,
    ) -> Option<A> {
        let before = self.motion.velocity;
        let answer = callback(&mut self.host, &mut self.motion, question);
        if !same_bits(self.motion.velocity, before) {
            let change = self.motion.velocity - before;
            self.ending += change;
            self.preserved += change;
            self.redirected = Some(unit(self.motion.velocity));
        }
        answer
    }

    #[inline(always)]
    fn hit_plane(&mut self, normal: Vec3) -> Result<(), Jam> {
        let corner = Jam {
            reason: JamReason::Corner,
            normal,
            remaining: Vec3::ZERO,
        };
        if let Some(direction) = self.redirected.take() {
            self.planes[usize::from(self.rules.ground.is_some())] = direction;
        }
        if self.planes.is_full() {
            return Err(corner);
        }
        if (self.planes.iter()).any(|plane| normal.dot(piecewise(plane)) > SAME_PLANE) {
            // The same plane again: rounding has kept the box too close, so nudge it away.
            self.motion.velocity += normal;
            return Ok(());
        }
        self.planes.push(normal);
        self.deflect().then_some(()).ok_or(corner)
    }

    #[inline(always)]
    fn plane(&self, index: usize) -> Vec3 {
        piecewise(&self.planes[index])
    }

    /// Turns both velocities along the planes. Returns false if three of them leave no way out.
    #[inline(always)]
    fn deflect(&mut self) -> bool {
        let (count, overclip) = (self.planes.len(), self.rules.overclip);
        let enters = |velocity: Vec3, normal: Vec3| velocity.dot(normal) < LEAVING_SPEED;
        let along = |pair: [Vec3; 2], normal: Vec3| pair.map(|v| clip(v, normal, overclip));
        let velocity = self.motion.velocity;
        let Some(first) = (0..count).find(|&plane| enters(velocity, self.plane(plane))) else {
            return true;
        };
        let first_normal = self.plane(first);
        let mut turned = along([velocity, self.ending], first_normal);
        for second in (0..count).filter(|&plane| plane != first) {
            let second_normal = self.plane(second);
            if !enters(turned[0], second_normal) {
                continue;
            }
            turned = along(turned, second_normal);
            if turned[0].dot(first_normal) >= 0.0 {
                continue;
            }
            let crease = unit(first_normal.cross(second_normal));
            if let Some(crease) = self.ask_host(C::crease, crease) {
                turned = [self.motion.velocity, self.ending].map(|v| crease * crease.dot(v));
            }
            let mut others = (0..count).filter(|&it| it != first && it != second);
            if others.any(|third| enters(turned[0], self.plane(third))) {
                return false;
            }
        }
        [self.motion.velocity, self.ending] = turned;
        true
    }
}
