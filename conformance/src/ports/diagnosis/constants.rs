//! The tuning constants that a diagnosis measures, in the order in which it measures them.

use strafekit_core::{Cvar, Description};

/// A constant of the movement, whatever each ruleset calls it.
#[derive(Debug)]
pub(crate) struct Constant {
    /// What it is, as the subject of a sentence.
    pub label: &'static str,
    /// Its cvar is the first of these that a ruleset has.
    names: &'static [&'static str],
    /// It is a length, a speed or an acceleration, and so depends on a port's unit.
    pub has_length: bool,
    pub effect: Effect,
    /// A smaller value is told as a mistake.
    pub least: f32,
    /// Another gap above the floor, or gravity at another moment, shifts it by up to this. So a
    /// smaller difference says nothing.
    pub blur: f32,
    /// Probes show only the product of the two, until this one is known.
    pub factor: Option<&'static Constant>,
    /// No probe shows one without the other, so they are measured together.
    pub partner: Option<&'static Constant>,
}

/// How a constant shows in a tick, which decides how it is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// The outcome follows it smoothly.
    Gradual,
    /// It is a speed at which gains end.
    Limit,
    /// It decides between two outcomes.
    Threshold,
}

impl Constant {
    const fn new(label: &'static str, names: &'static [&'static str]) -> Self {
        Self {
            label,
            names,
            has_length: false,
            effect: Effect::Gradual,
            least: f32::MIN,
            blur: 0.0,
            factor: None,
            partner: None,
        }
    }

    const fn length(label: &'static str, names: &'static [&'static str]) -> Self {
        Self {
            has_length: true,
            ..Self::new(label, names)
        }
    }

    const fn acting_as(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    const fn at_least(self, least: f32) -> Self {
        Self { least, ..self }
    }

    const fn blurred_by(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    const fn times(self, factor: &'static Self) -> Self {
        Self {
            factor: Some(factor),
            ..self
        }
    }

    const fn with(self, partner: &'static Self) -> Self {
        Self {
            partner: Some(partner),
            ..self
        }
    }

    pub fn is_named(&self, cvar: &str) -> bool {
        self.names.contains(&cvar)
    }

    pub fn cvar<'a>(&self, ruleset: &'a Description) -> Option<&'a Cvar> {
        let mut cvars = ruleset.cvars.iter();
        cvars.find(|cvar| self.is_named(&cvar.name))
    }
}

impl PartialEq for Constant {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

macro_rules! constants {
    ($($name:ident = $constant:expr;)+) => {
        $(pub(super) static $name: Constant = $constant;)+

        /// The probes of each depend on none that comes later, except its factor and its partner.
        pub(super) static ALL: &[&Constant] = &[$(&$name),+];
    };
}

constants! {
    GRAVITY = Constant::length("gravity", &["g_gravity", "sv_gravity"]);
    VELOCITY_LIMIT = Constant::length("the limit on each axis of the velocity", &["sv_maxvelocity"]);
    FRICTION = Constant::new("friction", &["phys_friction", "sv_friction"]);
    STOP_SPEED = Constant::length("the stop speed", &["phys_stop_speed", "sv_stopspeed"]);
    GROUND_ACCELERATION =
        Constant::new("ground acceleration", &["phys_ground_accel", "sv_accelerate"]);
    RUN_SPEED = Constant::length("the run speed", &["g_speed", "sv_maxspeed"])
        .acting_as(Effect::Limit)
        .times(&GROUND_ACCELERATION);
    AIR_ACCELERATION = Constant::new("air acceleration", &["phys_air_accel", "sv_airaccelerate"]);
    AIR_CAP = Constant::length("the air cap", &["phys_air_cap"]).acting_as(Effect::Limit);
    AIR_BRAKING = Constant::new("air acceleration against the motion", &["cpm_air_stop_accel"]);
    STRAFE_ACCELERATION = Constant::new("a side key's air acceleration", &["cpm_strafe_accel"]);
    STRAFE_SPEED = Constant::length("a side key's wish speed in the air", &["cpm_strafe_speed"])
        .acting_as(Effect::Limit)
        .times(&STRAFE_ACCELERATION);
    AIR_CONTROL = Constant::length("air control", &["cpm_air_control"]);
    JUMP_SPEED = Constant::length("the jump speed", &["phys_jump_speed"]);
    DUCK_FACTOR =
        Constant::new("a ducked player's share of speed", &["phys_duck_factor", "phys_duck_scale"]);
    STAMINA_PENALTY = Constant::new("the stamina penalty", &["phys_stamina_penalty"]);
    STAMINA_TIME =
        Constant::new("the time that a jump tires", &["phys_stamina_ms"]).with(&STAMINA_PENALTY);
    HOP_CAP_FACTOR = Constant::new("the share that a capped hop keeps", &["phys_overspeed_factor"]);
    HOP_CAP = Constant::new("the hop cap's threshold", &["phys_overspeed_threshold"])
        .acting_as(Effect::Threshold)
        .times(&HOP_CAP_FACTOR);
    GROUND_REACH = Constant::length("the ground probe's reach", &["phys_ground_reach"])
        .acting_as(Effect::Threshold)
        .at_least(0.25)
        .blurred_by(0.04);
    LIFT_OFF_SPEED = Constant::length("the lift-off speed", &["phys_lift_off_speed"])
        .acting_as(Effect::Threshold)
        .blurred_by(3.0);
    OVERCLIP = Constant::new("the overclip", &["phys_overclip"]);
    FALL_DAMAGE = Constant::new("the scale of fall damage", &["phys_fall_damage_scale"]);
    SAFE_FALL_SPEED =
        Constant::length("the safe fall speed", &["phys_safe_fall_speed"]).with(&FALL_DAMAGE);
    EDGE_FRICTION = Constant::new("edge friction", &["edgefriction"]);
    STEP_HEIGHT = Constant::length("the step height", &["phys_step_height", "sv_stepsize"])
        .acting_as(Effect::Threshold)
        .blurred_by(0.15);
    WALKABLE =
        Constant::new("the least z of a floor's normal", &["phys_walkable_normal", "phys_walkable"])
            .acting_as(Effect::Threshold);
    DOUBLE_JUMP_SPEED = Constant::length("a double jump's extra speed", &["cpm_double_jump_speed"]);
    DOUBLE_JUMP_TIME = Constant::new("the time for a double jump", &["cpm_double_jump_ms"])
        .acting_as(Effect::Threshold);
    RAMP_JUMP = Constant::new("the switch for ramp jumps", &["cpm_ramp_jump"]);
    LANDING_TIME = Constant::new("the timer of a hard landing", &["phys_landing_ms"]);
    USE_FACTOR = Constant::new("the share of speed with use held", &["hl_use_scale"]);
    SLICK_ACCELERATION = Constant::new("acceleration on slick ground", &["phys_slick_accel"]);
    WATER_FRICTION = Constant::new("water friction", &["phys_water_friction"]);
    WATER_ACCELERATION = Constant::new("acceleration in water", &["phys_water_accel"]);
    SWIM_FACTOR = Constant::new("a swimmer's share of speed", &["phys_swim_factor"]);
    SINK_SPEED = Constant::length("the sinking speed", &["phys_sink_speed"]);
    WADE_FACTOR = Constant::new("a wader's share of speed", &["phys_wade_factor"]);
    WATER_JUMP_SPEED =
        Constant::length("the speed of a jump out of water", &["phys_water_jump_speed"]);
    ROCKET_SPEED = Constant::length("a rocket's speed", &["weapon_rocket_speed"]);
    PLASMA_SPEED = Constant::length("plasma's speed", &["weapon_plasma_speed"]);
    GRENADE_SPEED = Constant::length("a grenade's speed", &["weapon_grenade_speed"]);
    KNOCKBACK = Constant::length("knockback", &["g_knockback"]);
    ROCKET_BOOST = Constant::new("a rocket jump's level boost", &["cpm_rocket_boost"]);
}
