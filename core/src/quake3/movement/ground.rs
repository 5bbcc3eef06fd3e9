//! Finding the ground, and the effects of a landing.

use glam::{Vec3, vec3};

use super::{Move, PendingEvent};
use crate::quake3::game::PlayerContext;
use crate::quake3::space::Ground;
use crate::quake3::{Player, Quake3, clip};
use crate::stage::{FallDamage, GroundProbe, Landing, Moment};
use crate::{Event, EventKind, Hooks, Rules, Surface};

/// How far below the feet a floor still counts as ground, in map units.
const GROUND_REACH: f32 = 0.25;
/// A player who rises, and leaves a plane faster than this, is not on it.
const LIFT_OFF_SPEED: f32 = 10.0;
/// A landing faster than this starts the timer.
const HARD_LANDING_SPEED: f32 = 200.0;

/// The severities above which a fall costs the lesser and the greater damage.
const MEDIUM_FALL: f32 = 40.0;
const FAR_FALL: f32 = 60.0;
const MEDIUM_FALL_DAMAGE: i32 = 5;
const FAR_FALL_DAMAGE: i32 = 10;

impl<R: Rules<Quake3>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Looks for the ground. It neither moves the player nor ends a fall: speed that is left when
    /// the probe is first to find the floor becomes an overbounce.
    pub(super) fn probe_ground(&mut self, moment: Moment, this_move: &mut Move) {
        let Some(probe) = self.stage(GroundProbe {
            moment,
            reach: GROUND_REACH,
            walkable: self.settings.walkable,
        }) else {
            return;
        };
        let (ground, body) = self.scene.probe_down(self.player, probe.reach);
        let has_plane = self.rests_on(&ground);
        if has_plane && ground.normal.z >= probe.walkable {
            return self.stand_on(&ground, body, moment, this_move);
        }
        if self.player.on_ground {
            self.emit(Event::new(EventKind::LeaveGround).with_label(moment.name()));
        }
        self.player.leave_ground();
        if has_plane {
            (self.player.on_steep, self.player.ground_normal) = (true, ground.normal);
        }
    }

    #[inline]
    fn rests_on(&mut self, ground: &Ground) -> bool {
        let velocity = self.player.velocity;
        let lifts_off = velocity.z > 0.0 && velocity.dot(ground.normal) > LIFT_OFF_SPEED;
        ground.is_hit && !lifts_off && !(ground.all_solid && self.is_deep_in_solid())
    }

    /// Whether the player would be in solid even one unit away, in any direction.
    #[cold]
    fn is_deep_in_solid(&mut self) -> bool {
        (0..27).all(|n| {
            let nudge = vec3((n / 9) as f32, (n / 3 % 3) as f32, (n % 3) as f32) - 1.0;
            let place = self.player.origin + nudge;
            self.scene.sweep(self.player, place, place).trace.all_solid
        })
    }

    #[inline]
    fn stand_on(
        &mut self,
        ground: &Ground,
        body: Option<usize>,
        moment: Moment,
        this_move: &mut Move,
    ) {
        let player = &mut *self.player;
        let was_on_ground = std::mem::replace(&mut player.on_ground, true);
        (player.on_steep, player.ground_normal) = (false, ground.normal);
        player.on_slick = ground.surface.contains(Surface::SLICK);
        player.ground_body = body.map(|body| body as u16);
        if let Some(body) = body {
            this_move.touch(body);
        }
        if player.waterjump_flag {
            // The knockback flag stays, and now lasts until some later timer runs out.
            (player.waterjump_flag, player.landing_flag) = (false, false);
            player.timer_ms = 0;
        }
        if !was_on_ground {
            self.land(ground, moment, this_move);
        }
        if self.forbids_overbounce(ground.surface) && ground.normal.z == 1.0 {
            self.player.velocity.z = 0.0;
        }
    }

    #[inline]
    fn forbids_overbounce(&self, surface: Surface) -> bool {
        let settings = self.settings;
        settings.defrag && (settings.kill_overbounces || surface.contains(Surface::NO_OVERBOUNCE))
    }

    fn land(&mut self, ground: &Ground, moment: Moment, this_move: &mut Move) {
        let (fall_speed, normal) = (-this_move.start.old_velocity.z, ground.normal);
        let event = Event::new(EventKind::Land).with_label(moment.name());
        self.emit(event.with_amount(fall_speed).with_vector(normal));
        let Some(Landing { fall_speed, normal }) = self.stage(Landing { fall_speed, normal })
        else {
            return;
        };
        if let Some(speed) = self.speed_at_impact(fall_speed, this_move.start.from) {
            self.assess_fall(speed, ground.surface, this_move);
        }
        let player = &mut *self.player;
        if fall_speed > HARD_LANDING_SPEED {
            (player.landing_flag, player.timer_ms) = (true, self.settings.landing_ms);
        }
        if self.forbids_overbounce(ground.surface) {
            self.player.velocity = clip(self.player.velocity, normal, self.settings.overclip);
        }
    }

    /// The downward speed that a free fall from the tick's start has at the present height.
    fn speed_at_impact(&self, fall_speed: f32, from: Vec3) -> Option<f32> {
        let pull = -self.settings.whole_gravity();
        let (a, b, c) = (pull / 2.0, -fall_speed, -(self.player.origin.z - from.z));
        let discriminant = b * b - (4.0 * a) * c;
        (discriminant >= 0.0 && pull != 0.0).then(|| {
            let time = (-b - discriminant.sqrt()) / (2.0 * a);
            -(b + time * pull)
        })
    }

    fn assess_fall(&mut self, fall_speed: f32, surface: Surface, this_move: &mut Move) {
        let severity = severity(self.player, fall_speed);
        if severity < 1.0 {
            return;
        }
        self.player.step_phase = 0;
        let amount = damage_of(severity);
        let spares_corpse = amount == MEDIUM_FALL_DAMAGE && self.player.is_dead();
        if !surface.contains(Surface::NO_DAMAGE) && !spares_corpse {
            this_move.queue(PendingEvent::Fall(FallDamage { fall_speed, amount }));
        }
    }

    /// What a landing at that speed would cost the player.
    pub fn fall_damage(&self, fall_speed: f32) -> i32 {
        damage_of(severity(self.player, fall_speed.max(0.0)))
    }
}

/// How hard a landing is. Ducking makes it worse, and water softens it.
fn severity(player: &Player, fall_speed: f32) -> f32 {
    let posture = if player.ducked { 2.0 } else { 1.0 };
    let water_factor = match player.water_level {
        1 => 0.5,
        2 => 0.25,
        3 => return 0.0,
        _ => 1.0,
    };
    (fall_speed * fall_speed) * 0.0001 * posture * water_factor
}

fn damage_of(severity: f32) -> i32 {
    match severity {
        _ if severity > FAR_FALL => FAR_FALL_DAMAGE,
        _ if severity > MEDIUM_FALL => MEDIUM_FALL_DAMAGE,
        _ => 0,
    }
}
