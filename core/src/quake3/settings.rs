//! Quake 3's cvars. Those of the original keep their names; the rest were constants there.

use crate::{CvarChange, Error, Tuning, cvars};

/// The cvars that decide how a level is set up.
const READ_AT_START: [&str; 4] = ["g_seed", "g_defrag", "df_cpm_entities", "g_weaponrespawn"];
/// The cvars of the server's frame and of its world.
const SAME_FOR_ALL: [&str; 5] = [
    "pmove_msec",
    "pmove_fixed",
    "g_synchronousClients",
    "com_blood",
    "cm_noCurves",
];

cvars! {
    /// The settings of the Quake 3 mechanics. Speeds are in units a second.
    #[non_exhaustive]
    pub struct Settings {
        /// The run speed. Its fraction is dropped.
        pub speed: f32 = 320.0, "g_speed", 0.0..=1e5;
        /// The pull on players, in units a second squared. Grenades always fall by 800.
        pub gravity: f32 = 800.0, "g_gravity", 0.0..=1e5;
        /// The push of a hit of 200 points.
        pub knockback: f32 = 1000.0, "g_knockback", -1e5..=1e5;
        /// What quad multiplies damage by. DeFRaG always takes 3.
        pub quad_factor: f32 = 3.0, "g_quadfactor", 0.0..=1000.0;
        /// The length of a tick under `pmove_fixed`, in milliseconds.
        pub tick_ms: i32 = 8, "pmove_msec", 8.0..=33.0;
        /// Commands are cut into ticks of `pmove_msec`. Otherwise one lasts up to 66 ms.
        pub fixed_ticks: bool = true, "pmove_fixed";
        /// Players move within the server frame, so a projectile moves in the tick that fires it.
        pub synchronous_clients: bool = true, "g_synchronousClients";
        /// Seconds until a weapon that was taken is back. 0 is never.
        pub weapon_respawn_s: i32 = 5, "g_weaponrespawn", 0.0..=1e5;
        /// Seconds until a dead player respawns unasked. 0 is never.
        pub force_respawn_s: i32 = 20, "g_forcerespawn", 0.0..=1e5;
        /// A sum of switches: 8 turns off fall damage and 32 footsteps.
        pub dm_flags: i32 = 0, "dmflags", 0.0..=65535.0;
        /// A body can be gibbed, after which shots pass through it.
        pub blood: bool = true, "com_blood";
        /// Curved patches are not solid.
        pub no_curves: bool = false, "cm_noCurves";
        /// Selects a weapon on pickup: 0 never, 1 always, 2 in DeFRaG only if it is new.
        pub autoswitch: i32 = 1, "cg_autoswitch", 0.0..=2.0;
        /// Seeds the spread of bullets, and the choice among a trigger's targets.
        pub seed: i32 = 0, "g_seed";

        /// Plays as DeFRaG does in either of its physics, where it differs from ioquake3.
        pub defrag: bool = false, "g_defrag";
        /// DeFRaG: drops the map entities marked `notcpm`, and keeps those marked `notvq3`.
        pub cpm_entities: bool = false, "df_cpm_entities";
        /// DeFRaG: a landing ends the fall, so there is no overbounce.
        pub kill_overbounces: bool = false, "df_ob_KillOBs";
        /// DeFRaG: a player stuck in a wall gathers no speed.
        pub kill_wallbug: bool = true, "g_killWallbug";

        /// Acceleration on the ground, in wish speeds a second.
        pub ground_accel: f32 = 10.0, "phys_ground_accel", 0.0..=1e4;
        /// Acceleration on slick ground and under knockback.
        pub slick_accel: f32 = 1.0, "phys_slick_accel", 0.0..=1e4;
        /// Acceleration in the air.
        pub air_accel: f32 = 1.0, "phys_air_accel", 0.0..=1e4;
        /// Acceleration while swimming.
        pub water_accel: f32 = 4.0, "phys_water_accel", 0.0..=1e4;
        /// Acceleration with the flight powerup.
        pub flight_accel: f32 = 8.0, "phys_flight_accel", 0.0..=1e4;
        /// The share of its speed that the ground takes in a second.
        pub friction: f32 = 6.0, "phys_friction", 0.0..=1e3;
        /// The share that a liquid takes in a second, for each level of depth.
        pub water_friction: f32 = 1.0, "phys_water_friction", 0.0..=1e3;
        /// The share that flight takes in a second.
        pub flight_friction: f32 = 3.0, "phys_flight_friction", 0.0..=1e3;
        /// Below this speed the ground brakes as it would at this speed.
        pub stop_speed: f32 = 100.0, "phys_stop_speed", 0.0..=1e5;
        /// The share of the run speed that a ducked player walks at.
        pub duck_factor: f32 = 0.25, "phys_duck_factor", 0.0..=10.0;
        /// The share of the run speed that a player swims at.
        pub swim_factor: f32 = 0.5, "phys_swim_factor", 0.0..=10.0;
        /// The share of the run speed that wading would leave at full depth.
        pub wade_factor: f32 = 0.5, "phys_wade_factor", 0.0..=10.0;
        /// The speed at which a swimmer sinks without input.
        pub sink_speed: f32 = 60.0, "phys_sink_speed", 0.0..=1e5;
        /// The upward speed of a jump.
        pub jump_speed: f32 = 270.0, "phys_jump_speed", 0.0..=1e5;
        /// The upward speed of a jump out of water.
        pub water_jump_speed: f32 = 350.0, "phys_water_jump_speed", 0.0..=1e5;
        /// The speed at which the grapple pulls.
        pub grapple_pull_speed: f32 = 800.0, "phys_grapple_pull_speed", 0.0..=1e5;
        /// The speed at which a player leaves a teleporter.
        pub teleport_speed: f32 = 400.0, "phys_teleport_speed", 0.0..=1e5;
        /// The highest step, in units.
        pub step_height: f32 = 18.0, "phys_step_height", 0.0..=1e3;
        /// The least z of a normal that can be stood on.
        pub walkable: f32 = 0.7, "phys_walkable_normal", 0.0..=1.0;
        /// How much of the speed into a surface is taken away. Above 1, a little bounces back.
        pub overclip: f32 = 1.001, "phys_overclip", 0.5..=2.0;
        /// How long the timer runs after a hard landing, in milliseconds.
        pub landing_ms: i32 = 250, "phys_landing_ms", 0.0..=6e4;
        /// How long the ground is slick after a teleport, in milliseconds.
        pub teleport_ms: i32 = 160, "phys_teleport_ms", 0.0..=6e4;

        /// The time to put a weapon away, in milliseconds.
        pub drop_ms: i32 = 200, "weapon_drop_ms", 0.0..=6e4;
        /// The time to bring a weapon up, in milliseconds.
        pub raise_ms: i32 = 250, "weapon_raise_ms", 0.0..=6e4;
        /// The wait after a click on empty, in milliseconds.
        pub empty_ms: i32 = 500, "weapon_empty_ms", 0.0..=6e4;
        /// How long a new projectile counts as having flown already, in milliseconds.
        pub head_start_ms: i32 = 50, "weapon_head_start_ms", 0.0..=1e3;
        /// The speed of a grenade.
        pub grenade_speed: f32 = 700.0, "weapon_grenade_speed", 0.0..=1e5;
        /// The speed of a rocket.
        pub rocket_speed: f32 = 900.0, "weapon_rocket_speed", 0.0..=1e5;
        /// The speed of plasma.
        pub plasma_speed: f32 = 2000.0, "weapon_plasma_speed", 0.0..=1e5;
        /// The speed of a BFG shot.
        pub bfg_speed: f32 = 2000.0, "weapon_bfg_speed", 0.0..=1e5;
        /// The speed of the hook.
        pub hook_speed: f32 = 800.0, "weapon_grapple_speed", 0.0..=1e5;
    }
}

impl Settings {
    /// Refuses a change that would have no effect in a game that has these settings.
    pub(super) fn check_change(&self, change: &CvarChange) -> Result<(), Error> {
        let name = &*change.name;
        let is_fixed = READ_AT_START.contains(&name);
        let why = if change.player.is_some() && (is_fixed || SAME_FOR_ALL.contains(&name)) {
            "is the same for every player"
        } else if is_fixed
            && self.cvar(name).and_then(|it| it.default.number()) != change.value.number()
        {
            "is read when the level begins, so it cannot change during a game"
        } else {
            return Ok(());
        };
        Err(Error::Value(format!("`{name}` {why}")))
    }

    /// Gravity as a player feels it: in whole units a second squared.
    #[inline]
    pub(super) fn whole_gravity(&self) -> f32 {
        super::math::truncate(self.gravity)
    }

    pub(super) fn has_fall_damage(&self) -> bool {
        self.dm_flags & 8 == 0
    }

    pub(super) fn has_footsteps(&self) -> bool {
        self.dm_flags & 32 == 0
    }

    /// Whether a level has the same entities under both.
    pub(super) fn spawns_as(&self, other: &Self) -> bool {
        READ_AT_START
            .iter()
            .all(|name| self.cvar(name) == other.cvar(name))
    }
}
