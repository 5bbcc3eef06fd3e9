//! One frame of the scripts' projectiles, with the stages that Quake 3's own go through.

use strafekit_core::math::unit;
use strafekit_core::stage::{Bounce, Impact, Launch, ProjectileMove, Values};
use strafekit_core::{
    Action, Event, EventKind, Flow, Hooks, Probe, Site, Surface, Trace, Value, Vec3,
};

use super::{Phase, Projectile, ProjectileKind};
use crate::catalogue::Listed;
use crate::hook_chain::HookChain;
use crate::value::bounded_vector;

/// A projectile comes to rest below this speed, on a surface whose normal has more than this z.
const RESTING_SPEED: f32 = 40.0;
const RESTING_NORMAL: f32 = 0.2;

impl HookChain<'_> {
    /// Moves a player's projectiles through a frame. One that is fired meanwhile waits for the next.
    #[inline(never)]
    pub(crate) fn fly_projectiles(&mut self, msec: i32, site: &mut dyn Site) {
        let (player, mut index) = (site.player_index(), 0);
        for _ in 0..self.own.projectiles.len() {
            let projectile = self.own.projectiles[index];
            let moved = match projectile.owner == player {
                true => self.fly_one(projectile, msec, site),
                false => Some(projectile),
            };
            match moved {
                Some(moved) => self.own.projectiles[index] = moved,
                None => _ = self.own.projectiles.remove(index),
            }
            index += usize::from(moved.is_some());
        }
        self.update_variables(player);
    }

    fn fly_one(
        &mut self,
        projectile: Projectile,
        msec: i32,
        site: &mut dyn Site,
    ) -> Option<Projectile> {
        let listed = &self.own.bindings.catalogue.projectiles[projectile.kind];
        self.own.flying = Some(projectile.kind);
        let moved = Flight {
            chain: self,
            site,
            listed,
            projectile,
        }
        .run(msec);
        self.own.flying = None;
        moved
    }

    fn update_variables(&mut self, player: usize) {
        let bindings = self.own.bindings;
        let variables = &mut self.variables[player * bindings.variables.len()..];
        for &(kind, count) in &bindings.projectile_variables {
            let all = self.own.projectiles.iter();
            let mut own =
                all.filter(|it| it.kind == kind && it.owner == player && it.phase != Phase::Asked);
            variables[count] = Value::Int(own.clone().count() as i32);
            variables[count + 1] = Value::Vector(own.next().map_or(Vec3::ZERO, |it| it.position));
        }
    }
}

/// One projectile during one frame. A method that gives `None` has ended it.
struct Flight<'a, 'b> {
    chain: &'a mut HookChain<'b>,
    site: &'a mut dyn Site,
    listed: &'a Listed,
    projectile: Projectile,
}

impl<'a> Flight<'a, '_> {
    fn kind(&self) -> &'a ProjectileKind {
        &self.listed.kind
    }

    fn run(mut self, msec: i32) -> Option<Projectile> {
        let head_start_ms = match self.projectile.phase {
            Phase::Asked => self.launch()?,
            _ => 0,
        };
        self.projectile.age_ms = self.projectile.age_ms.saturating_add(msec);
        self.travel(msec.saturating_add(head_start_ms) as f32 / 1000.0)?;
        let Projectile {
            position,
            velocity,
            age_ms,
            fuse_ms,
            ..
        } = self.projectile;
        // One that has left every world is lost.
        bounded_vector(position)
            .and(bounded_vector(velocity))
            .ok()?;
        if age_ms >= fuse_ms {
            self.explode(position)?;
        }
        Some(self.projectile)
    }

    /// Runs a stage through every hook, and returns whether it is to be carried out.
    fn offer(&mut self, values: Values) -> bool {
        self.chain.run(values, self.site) == Flow::Run
    }

    fn report(&mut self, kind: EventKind) {
        let event = Event::new(kind).with_vector(self.projectile.position);
        self.site.emit(event.with_label(&self.kind().name));
    }

    /// Returns its head start, in milliseconds.
    fn launch(&mut self) -> Option<i32> {
        let (kind, mut launch) = (self.kind(), Launch::default());
        (launch.direction, launch.launch_speed) = (unit(self.projectile.velocity), kind.speed);
        (launch.fuse_ms, launch.fired_by) = (kind.fuse_ms, kind.weapon);
        self.report(EventKind::Shot);
        self.offer(Values::Launch(&mut launch)).then_some(())?;
        self.projectile.velocity = bounded_vector(launch.direction * launch.launch_speed).ok()?;
        (self.projectile.phase, self.projectile.fuse_ms) = (Phase::Flying, launch.fuse_ms);
        Some(launch.head_start_ms)
    }

    fn travel(&mut self, dt: f32) -> Option<()> {
        let Projectile {
            position,
            velocity,
            phase,
            ..
        } = self.projectile;
        let gravity = if phase == Phase::Resting {
            0.0
        } else {
            self.kind().gravity
        };
        let gain = Vec3::NEG_Z * (gravity * dt);
        let mut step = ProjectileMove::default();
        (step.from, step.to) = (
            position,
            bounded_vector(position + (velocity + gain * 0.5) * dt).ok()?,
        );
        (step.age_ms, step.fuse_ms) = (self.projectile.age_ms, self.projectile.fuse_ms);
        step.fired_by = self.kind().weapon;
        if !self.offer(Values::ProjectileMove(&mut step)) {
            return Some(());
        }
        self.projectile.fuse_ms = step.fuse_ms;
        if phase == Phase::Resting && step.to == position {
            return Some(());
        }
        let trace = self.site.sweep(step.from, step.to, Probe::Point);
        self.projectile.position = if trace.start_solid {
            step.from
        } else {
            trace.end
        };
        self.projectile.velocity += gain * trace.fraction;
        match trace.hit() || trace.start_solid {
            true => self.meet(&trace),
            false => Some(()),
        }
    }

    fn meet(&mut self, trace: &Trace) -> Option<()> {
        if trace.surface.contains(Surface::NO_IMPACT) {
            return None;
        }
        // One unit off the surface, a blast is not hidden by it and a bounce does not meet it again.
        let clear = self.projectile.position + trace.normal;
        let Some(kept) = self.kind().bounce.filter(|_| !trace.start_solid) else {
            return self.explode(clear);
        };
        let (incoming, mut bounce) = (self.projectile.velocity, Bounce::default());
        bounce.launch = (incoming - trace.normal * (2.0 * incoming.dot(trace.normal))) * kept;
        bounce.rests = trace.normal.z > RESTING_NORMAL && bounce.launch.length() < RESTING_SPEED;
        (bounce.age_ms, bounce.fuse_ms) = (self.projectile.age_ms, self.projectile.fuse_ms);
        bounce.normal = trace.normal;
        if !self.offer(Values::Bounce(&mut bounce)) {
            return self.explode(clear);
        }
        self.report(EventKind::GrenadeBounce);
        let projectile = &mut self.projectile;
        projectile.fuse_ms = bounce.fuse_ms;
        match bounce.rests {
            true => (projectile.phase, projectile.velocity) = (Phase::Resting, Vec3::ZERO),
            false => (projectile.position, projectile.velocity) = (clear, bounce.launch),
        }
        Some(())
    }

    /// Always ends it.
    fn explode(&mut self, centre: Vec3) -> Option<()> {
        let (kind, position, mut impact) =
            (self.kind(), self.projectile.position, Impact::default());
        (impact.position, impact.centre, impact.fired_by) = (position, centre, kind.weapon);
        self.offer(Values::Impact(&mut impact)).then_some(())?;
        if impact.centre == centre && impact.position != position {
            impact.centre = impact.position;
        }
        let blast = Action::Explode {
            centre: impact.centre,
            damage: kind.damage,
            radius: kind.radius,
        };
        let own = &mut self.chain.own;
        if let (Err(refusal), Ok(_)) = (self.site.act(blast), &own.outcome) {
            let script = &own.bindings.scripts[self.listed.script].script.0;
            own.outcome = Err(script.error_at(self.listed.position, refusal.to_string()));
        }
        None
    }
}
