//! The player as a mistake's hooks see it.

use serde::{Deserialize, Serialize};
use strafekit_core::math::flat;
use strafekit_core::stage::Accelerate;
use strafekit_core::{Command, Description, Flow, Probe, Site, Typed, Value, Vec3, vec3};

/// What a mistake remembers of a player from one stage to another.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Notes {
    pub flag: bool,
    pub number: f32,
    pub velocity: Vec3,
    /// The player jumps in this tick, if the form is [noting that](crate::Form::noting_jumps).
    pub jumps: bool,
}

/// The player concerned in a stage, with the game's cvars.
pub struct Player<'a> {
    pub notes: &'a mut Notes,
    pub site: &'a mut dyn Site,
    /// The size of the mistake, if it comes in any size.
    pub amount: f32,
    pub ruleset: &'a Description,
    /// The cvars that the game has set. The last setting counts.
    pub cvars: &'a [(String, Value)],
    pub flow: Flow,
}

impl Player<'_> {
    /// Leaves this stage out.
    pub fn skip(&mut self) {
        self.flow = Flow::Skip;
    }

    /// Leaves this stage out on a condition.
    pub fn skip_if(&mut self, condition: bool) {
        if condition {
            self.skip();
        }
    }

    /// A field, or its type's zero if this game has no such field.
    pub fn get<T: Typed + Default>(&self, field: &str) -> T {
        let value = self.position(field).map(|at| self.site.get(at));
        value.and_then(T::from_value).unwrap_or_default()
    }

    /// # Panics
    /// If the field is unknown or has another type, which is a bug in the catalogue.
    pub fn set(&mut self, field: &str, value: impl Typed) {
        let position = self
            .position(field)
            .expect("a mistake sets its own game's fields");
        let done = self.site.set(position, value.to_value());
        done.expect("a mistake sets a field to its own type");
    }

    fn position(&self, field: &str) -> Option<usize> {
        self.ruleset.fields.iter().position(|it| it.name == field)
    }

    /// A cvar, or `None` if this game has no such cvar.
    pub fn optional_cvar(&self, name: &str) -> Option<f32> {
        let set = self.cvars.iter().rfind(|(set, _)| set == name);
        let default = || {
            Some(
                self.ruleset
                    .cvars
                    .iter()
                    .find(|it| it.name == name)?
                    .default,
            )
        };
        Some(set.map(|it| it.1).or_else(default)?.number()? as f32)
    }

    /// # Panics
    /// If the cvar is unknown, which is a bug in the catalogue.
    pub fn cvar(&self, name: &str) -> f32 {
        let value = self.optional_cvar(name);
        value.expect("a mistake reads its own game's cvars")
    }

    pub fn origin(&self) -> Vec3 {
        self.get("origin")
    }

    pub fn velocity(&self) -> Vec3 {
        self.get("velocity")
    }

    pub fn set_velocity(&mut self, velocity: Vec3) {
        self.set("velocity", velocity);
    }

    pub fn set_vertical_speed(&mut self, speed: f32) {
        self.set_velocity(self.velocity().with_z(speed));
    }

    /// Where the player would be after dropping so far, or onto whatever is nearer.
    pub fn dropped(&mut self, distance: f32) -> Vec3 {
        let origin = self.origin();
        self.site
            .sweep(origin, origin - Vec3::Z * distance, Probe::Player)
            .end
    }

    pub fn on_ground(&self) -> bool {
        self.get("on_ground")
    }

    pub fn ducked(&self) -> bool {
        self.get("ducked")
    }

    /// The cvar for it, whatever this game calls that.
    pub fn gravity(&self) -> f32 {
        self.either_cvar("g_gravity", "sv_gravity")
    }

    pub fn friction(&self) -> f32 {
        self.either_cvar("phys_friction", "sv_friction")
    }

    pub fn ground_acceleration(&self) -> f32 {
        self.either_cvar("phys_ground_accel", "sv_accelerate")
    }

    fn either_cvar(&self, in_quake3: &str, in_goldsrc: &str) -> f32 {
        self.optional_cvar(in_quake3)
            .unwrap_or_else(|| self.cvar(in_goldsrc))
    }

    /// Does that stage's work in its place.
    pub fn accelerate(&mut self, wish: &Accelerate) {
        let room = wish.wish_speed - self.velocity().dot(wish.direction);
        let gain = (wish.rate * self.dt() * wish.wish_speed).min(room.max(0.0));
        self.set_velocity(self.velocity() + wish.direction * gain);
        self.skip();
    }

    /// Applies a tick of the ground's friction, at that rate.
    pub fn brake(&mut self, rate: f32) {
        let speed = flat(self.velocity()).length();
        if speed > 0.0 {
            let stop_speed = self.either_cvar("phys_stop_speed", "sv_stopspeed");
            let kept = (speed - speed.max(stop_speed) * rate * self.dt()).max(0.0) / speed;
            // On the ground, what is left of a fall is slowed alike.
            let upward = if self.on_ground() { kept } else { 1.0 };
            self.set_velocity(self.velocity() * vec3(kept, kept, upward));
        }
    }

    pub fn command(&self) -> Command {
        self.site.command()
    }

    /// The tick's length, in seconds.
    pub fn dt(&self) -> f32 {
        self.site.dt()
    }
}
