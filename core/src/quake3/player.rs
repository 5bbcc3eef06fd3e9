//! The state of a player that lasts from tick to tick.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::angles::{Short, degrees, nearest_short, truncated_short, unsigned};
use super::hulls::Hulls;
use crate::{Bounds, Command, Contents, Start, Weapon, named, record};

/// The steepest pitch either way: 87.89 degrees.
const PITCH_LIMIT: Short = 16000;
/// How long a lungful of air lasts.
pub const BREATH_MS: i32 = 12000;
/// Drowning hurts this much more with each second, and counts from this much.
pub const DROWNING_STEP: i32 = 2;
/// The ammo of a weapon that never runs out.
pub const INFINITE_AMMO: i32 = -1;

named! {
    /// What the weapon in hand is doing.
    #[derive(Serialize, Deserialize)]
    pub enum WeaponState {
        /// It can fire.
        Ready = "ready",
        /// It is coming up.
        Raising = "raising",
        /// It is going down.
        Dropping = "dropping",
        /// It has fired, or clicked on empty.
        Firing = "firing",
    }
}

/// Whether a player's death has been dealt with, and what it left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Life {
    #[default]
    Alive,
    Corpse,
    Gibbed,
}

record! {
    /// A Quake 3 player. Times that end something are on the server's clock, in milliseconds.
    #[derive(Default, Serialize, Deserialize)]
    pub struct Player {
        /// The position, 24 above the feet.
        pub origin: Vec3,
        /// In units a second.
        pub velocity: Vec3,
        /// The last ground probe found walkable ground, and no jump has followed.
        pub on_ground: bool,
        /// The player is ducked.
        pub ducked: bool,
        /// Health points. At 0 or less the player is dead.
        pub health: i32,
        /// Armor points.
        pub armor: i32,
        /// Degrees below the horizon.
        pub view_pitch: f32,
        /// Degrees anticlockwise from +x.
        pub view_yaw: f32,
        /// What is left of the one movement timer. While it runs, hitting a wall costs no speed.
        pub timer_ms: i32,
        /// The ground is slick until the timer runs out.
        pub knockback_flag: bool,
        /// A hard landing set the timer.
        pub landing_flag: bool,
        /// The player is jumping out of water.
        pub waterjump_flag: bool,
        /// A jump was made, and the key has not been let go since.
        pub jump_held: bool,
        /// The hook is attached.
        pub grapple_pull: bool,
        /// 0 dry, 1 feet, 2 waist, 3 eyes.
        pub water_level: i32,
        /// The weapon in hand.
        pub weapon: Weapon,
        /// What that weapon is doing.
        pub weapon_state: WeaponState,
        /// The time until it can fire or finish a switch, in milliseconds. It can be negative.
        pub weapon_ms: i32,
        /// Its ammo. -1 never runs out.
        pub ammo: i32,
        /// When quad damage ends. 0 if it is not held.
        pub quad_until: i32,
        /// When haste ends. 0 if it is not held.
        pub haste_until: i32,
        /// When the battle suit ends. 0 if it is not held.
        pub suit_until: i32,
        /// When regeneration ends. 0 if it is not held.
        pub regen_until: i32,
        /// When invisibility ends. 0 if it is not held.
        pub invis_until: i32,
        /// When flight ends. 0 if it is not held.
        pub flight_until: i32,
        /// How far the eye is above the origin. Each tick sets it from the posture.
        pub eye_height: f32,
        /// The normal of what the last ground probe found, walkable or not. Zero in the air.
        pub ground_normal: Vec3,
        /// The last ground probe found a slope too steep to stand on.
        pub on_steep: bool,
        /// The ground is a slick surface.
        pub on_slick: bool,
        /// Where the hook is attached.
        pub grapple_point: Vec3,
        /// Takes knockback but loses no health.
        pub god: bool,
    }
    unlisted {
        /// The mover or player that is the ground, if the world is not.
        pub(super) ground_body: Option<u16>,
        pub(super) jump_was_down: bool,
        /// Neither jumps nor fires until attack is let go.
        pub(super) just_spawned: bool,
        /// The phase of the walk, which times the footsteps.
        pub(super) step_phase: u8,

        /// Added to a command's pitch, yaw and roll. Only the low 16 bits count, but a turning
        /// floor can fill the rest.
        angle_offsets: [i32; 3],
        /// The pitch, yaw and roll that those offsets last gave.
        last_view: [f32; 3],
        /// The yaw of the last spawn or teleport, which the view falls back to on death.
        arrival_yaw: f32,

        /// A bit for each weapon owned.
        owned: u16,
        /// The weapon that `ammo` belongs to. Its entry in `stock` is stale.
        loaded: Weapon,
        stock: [i32; Weapon::ALL.len()],
        /// The client's choice, for commands that name no weapon.
        pub(super) selection: Weapon,
        /// The grapple has fired since attack was pressed.
        pub(super) grapple_latch: bool,
        pub(super) has_holdable: bool,

        pub(super) life: Life,
        pub(super) died_at: i32,
        /// Counts toward the next whole second, at which surplus health and armor wear off.
        pub(super) second_ms: i32,
        /// What the feet are in.
        pub(super) liquid: Contents,
        pub(super) air_until: i32,
        pub(super) drowning_damage: i32,
        /// Lava and slime do not burn before this.
        pub(super) pain_until: i32,
        pub(super) hurt_this_frame: bool,
        pub(super) hulls: Hulls,
    }
}

impl Player {
    /// The player whom a simulation starts with.
    pub(super) fn new(start: &Start) -> Self {
        let mut player = Self {
            origin: start.origin,
            velocity: start.velocity,
            ducked: start.ducked,
            health: start.health,
            armor: start.armor,
            weapon: start.weapon,
            quad_until: start.quad_ms,
            haste_until: start.haste_ms,
            god: start.god,
            selection: start.weapon,
            air_until: start.clock_ms + BREATH_MS,
            drowning_damage: DROWNING_STEP,
            ..Self::default()
        };
        player.give(start.weapon, INFINITE_AMMO);
        for &(weapon, ammo) in &start.ammo {
            player.give(weapon, ammo);
        }
        player.load_weapon();
        player.place_eye();
        player
    }

    /// Whether the player's health has run out.
    #[inline]
    #[must_use]
    pub fn is_dead(&self) -> bool {
        if self.health <= 0 {
            std::hint::cold_path();
            return true;
        }
        false
    }

    /// The player's box, about its origin.
    #[inline]
    #[must_use]
    pub fn shape(&self) -> Bounds {
        *match (self.is_dead(), self.ducked) {
            (true, _) => &self.hulls.dead,
            (false, true) => &self.hulls.ducked,
            (false, false) => &self.hulls.standing,
        }
    }

    /// Changes the boxes, and keeps the feet where they are.
    pub(super) fn set_hull(&mut self, standing: Bounds, ducked_top: f32) {
        self.origin.z += self.hulls.standing.min.z - standing.min.z;
        self.hulls = Hulls::new(standing, ducked_top);
        self.place_eye();
    }

    /// Whether the player has a weapon, with or without ammo.
    #[inline]
    #[must_use]
    pub fn owns(&self, weapon: Weapon) -> bool {
        self.owned & (1 << weapon as u8) != 0
    }

    /// The ammo for a weapon, in hand or not. -1 never runs out.
    #[must_use]
    pub fn ammo_for(&self, weapon: Weapon) -> i32 {
        match weapon == self.loaded {
            true => self.ammo,
            false => self.stock[weapon as usize],
        }
    }

    /// Makes the player own a weapon, with just this much ammo.
    pub fn give(&mut self, weapon: Weapon, ammo: i32) {
        if weapon != Weapon::None {
            self.owned |= 1 << weapon as u8;
            self.set_ammo(weapon, ammo);
        }
    }

    pub(super) fn lose_weapons(&mut self) {
        (self.owned, self.ammo, self.stock) = Default::default();
    }

    pub(super) fn set_ammo(&mut self, weapon: Weapon, ammo: i32) {
        match weapon == self.loaded {
            true => self.ammo = ammo,
            false => self.stock[weapon as usize] = ammo,
        }
    }

    /// Makes `ammo` that of the weapon in hand, after a change of `weapon`.
    #[inline]
    pub(super) fn load_weapon(&mut self) {
        if self.loaded != self.weapon {
            self.stock[self.loaded as usize] = self.ammo;
            self.ammo = self.stock[self.weapon as usize];
            self.loaded = self.weapon;
        }
    }

    #[inline]
    pub(super) fn place_eye(&mut self) {
        self.eye_height = match (self.is_dead(), self.ducked) {
            (true, _) => -16.0,
            (false, true) => self.hulls.ducked_eye,
            (false, false) => self.hulls.standing_eye,
        };
    }

    /// What stops the player.
    #[inline]
    pub(super) fn obstacles(&self) -> Contents {
        let walls = Contents::SOLID | Contents::PLAYER_CLIP;
        match self.is_dead() {
            true => walls,
            false => walls | Contents::BODY,
        }
    }

    /// The normal of the plane underfoot, walkable or not.
    #[inline]
    pub(super) fn ground_plane(&self) -> Option<Vec3> {
        (self.on_ground || self.on_steep).then_some(self.ground_normal)
    }

    #[inline]
    pub(super) fn leave_ground(&mut self) {
        (self.on_ground, self.on_steep, self.on_slick) = (false, false, false);
        self.ground_normal = Vec3::ZERO;
        self.ground_body = None;
    }

    #[inline]
    pub(super) fn end_timer(&mut self) {
        self.timer_ms = 0;
        (self.knockback_flag, self.landing_flag, self.waterjump_flag) = (false, false, false);
    }

    #[inline]
    pub(super) fn powerups(&mut self) -> [&mut i32; 6] {
        [
            &mut self.quad_until,
            &mut self.haste_until,
            &mut self.suit_until,
            &mut self.regen_until,
            &mut self.invis_until,
            &mut self.flight_until,
        ]
    }

    pub(super) fn lose_powerups(&mut self) {
        for until in self.powerups() {
            *until = 0;
        }
    }

    /// Pitch, yaw and roll.
    #[inline]
    pub(super) fn view(&self) -> [f32; 3] {
        [self.view_pitch, self.view_yaw, self.last_view[2]]
    }

    #[inline]
    fn set_view(&mut self, view: [f32; 3]) {
        [self.view_pitch, self.view_yaw, _] = view;
        self.last_view = view;
    }

    /// Turns the view to a command's angles. An overshoot of the pitch limit goes into the
    /// offset, and so shifts every later pitch.
    #[inline]
    pub(super) fn aim(&mut self, command: &Command) {
        if self.view() != self.last_view {
            self.apply_view_change();
        }
        let [pitch, yaw] = [command.pitch, command.yaw].map(nearest_short);
        let [pitch_offset, yaw_offset, roll] = self.angle_offsets.map(|it| it as Short);
        let limited = (pitch.wrapping_add(pitch_offset)).clamp(-PITCH_LIMIT, PITCH_LIMIT);
        self.angle_offsets[0] = limited.wrapping_sub(pitch).into();
        self.set_view([limited, yaw.wrapping_add(yaw_offset), roll].map(degrees));
    }

    /// Makes a change of the view from outside last, as a teleporter's does.
    #[cold]
    fn apply_view_change(&mut self) {
        let changes = self.view().into_iter().zip(self.last_view);
        for (offset, (new, old)) in self.angle_offsets.iter_mut().zip(changes) {
            *offset =
                offset.wrapping_add(nearest_short(new).wrapping_sub(nearest_short(old)).into());
        }
    }

    /// Turns the view to a teleporter's or a spawn point's angles, whatever the command's are.
    pub(super) fn face(&mut self, angles: Vec3, command: &Command) {
        let asked = [command.pitch, command.yaw, 0.0].map(nearest_short);
        let offset = |axis| unsigned(truncated_short(angles[axis])) - unsigned(asked[axis]);
        self.angle_offsets = std::array::from_fn(offset);
        self.set_view(angles.to_array());
        self.arrival_yaw = angles.y;
    }

    /// Turns the view from the next turn on, as a floor does that turns by so many degrees.
    pub(super) fn turn_with_floor(&mut self, degrees: f32) {
        let offset = self.yaw_offset();
        *offset = offset.wrapping_add(unsigned(truncated_short(degrees)));
    }

    pub(super) fn yaw_offset(&mut self) -> &mut i32 {
        &mut self.angle_offsets[1]
    }

    pub(super) fn set_death_view(&mut self) {
        self.set_view([0.0, self.arrival_yaw, 0.0]);
    }
}
