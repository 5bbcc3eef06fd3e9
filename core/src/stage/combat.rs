//! The values of Quake 3's stages for weapons, damage and items.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::{Weapon, named};

named! {
    /// What a weapon has to wait for.
    pub enum WeaponAction {
        /// Going down.
        Drop = "drop",
        /// Coming up.
        Raise = "raise",
        /// A click on empty.
        Empty = "empty",
        /// A shot.
        Shot = "shot",
    }
}

named! {
    /// What hurt a player.
    #[non_exhaustive]
    pub enum Cause {
        /// A shot or projectile that hit.
        Direct = "direct",
        /// A blast nearby.
        Splash = "splash",
        /// A hard landing.
        Fall = "fall",
        /// Too long under water.
        Drowning = "drowning",
        /// Lava.
        Lava = "lava",
        /// Slime.
        Slime = "slime",
        /// A door that could not close.
        Crush = "crush",
        /// A trigger that hurts or kills.
        Trigger = "trigger",
        /// Another player arriving in the same place.
        Telefrag = "telefrag",
        /// A mod's action.
        Mod = "mod",
    }
}

stage_values! {
    /// An addition to the weapon's timer.
    pub struct WeaponTiming {
        /// What it waits for.
        #[read_only]
        pub action: WeaponAction,
        /// The time added, in milliseconds.
        pub wait_ms: i32,
    }

    /// A shot of the weapon in hand.
    #[derive(Serialize, Deserialize)]
    pub struct Fire {
        /// The damage of a direct hit, quad included.
        pub damage: i32,
        /// The damage at the centre of the blast, quad included.
        pub splash_damage: i32,
        /// How far the blast reaches, in units.
        pub splash_radius: f32,
    }

    /// Where a shot starts.
    pub struct Muzzle {
        /// The starting point, cut to whole units.
        pub position: Vec3,
        /// Where the player looks.
        pub forward: Vec3,
    }

    /// A new projectile.
    pub struct Launch {
        /// Where it flies, at length 1.
        pub direction: Vec3,
        /// Its speed, in units a second.
        pub launch_speed: f32,
        /// How long it counts as having flown already, in milliseconds.
        pub head_start_ms: i32,
        /// The age at which it explodes by itself, or the grapple gives up, in milliseconds.
        pub fuse_ms: i32,
        /// The weapon whose projectile it is.
        #[read_only]
        pub fired_by: Weapon,
    }

    /// One frame of a projectile's flight.
    pub struct ProjectileMove {
        /// The weapon that fired it.
        #[read_only]
        pub fired_by: Weapon,
        /// The time since it was fired, in milliseconds.
        #[read_only]
        pub age_ms: i32,
        /// Where it is.
        pub from: Vec3,
        /// Where it will be unless it hits something.
        pub to: Vec3,
        /// The age at which it explodes by itself, in milliseconds. A change lasts.
        pub fuse_ms: i32,
    }

    /// A grenade's meeting with a surface.
    pub struct Bounce {
        /// The surface's normal.
        #[read_only]
        pub normal: Vec3,
        /// The time since it was fired, in milliseconds.
        #[read_only]
        pub age_ms: i32,
        /// Its velocity afterwards, unless it rests.
        pub launch: Vec3,
        /// It stays where it is, as a slow one on a floor does.
        pub rests: bool,
        /// The age at which it explodes by itself, in milliseconds. A change lasts.
        pub fuse_ms: i32,
    }

    /// The end of a projectile.
    pub struct Impact {
        /// The weapon that fired it.
        #[read_only]
        pub fired_by: Weapon,
        /// Where it stopped.
        pub position: Vec3,
        /// The centre of the blast: that place, in whole units. Left alone, it follows `position`.
        pub centre: Vec3,
    }

    /// A blast's effect on one player.
    pub struct Splash {
        /// The weapon that caused it.
        #[read_only]
        pub fired_by: Weapon,
        /// The player fired it.
        #[read_only]
        pub own: bool,
        /// The centre of the blast.
        pub centre: Vec3,
        /// How far the blast reaches, in units. To reach more players, change it in `on_fire`.
        pub splash_radius: f32,
        /// The damage at its centre.
        pub splash_damage: i32,
        /// The damage at this distance. Left alone, it follows a change of the three above.
        pub amount: i32,
        /// From the centre to 24 above the player's origin, at any length. Left alone, it follows `centre`.
        pub direction: Vec3,
    }

    /// A hit's push. The velocity gains the direction times the strength.
    pub struct Knockback {
        /// The weapon that caused it.
        #[read_only]
        pub fired_by: Weapon,
        /// Whether the hit was direct or splash.
        #[read_only]
        pub cause: Cause,
        /// The player fired it.
        #[read_only]
        pub own: bool,
        /// The hit's damage, before the cap of 200. A change reaches `strength` and `slick_ms`, not health.
        pub amount: i32,
        /// Where it pushes, at length 1.
        pub direction: Vec3,
        /// How hard it pushes, in units a second.
        pub strength: f32,
        /// How long the ground is slick afterwards, in milliseconds, unless a timer runs already.
        #[read_only(GoldSrc)]
        pub slick_ms: i32,
    }

    /// A loss of health and armor.
    pub struct Damage {
        /// The weapon that caused it, if any.
        #[read_only]
        pub fired_by: Weapon,
        /// What caused it.
        #[read_only]
        pub cause: Cause,
        /// The player fired it.
        #[read_only]
        pub own: bool,
        /// The damage, already halved if it is the player's own, before armor takes its share.
        pub amount: i32,
    }

    /// A dead player's return.
    pub struct Respawn {
        /// How long the ground is slick at first, in milliseconds.
        pub slick_ms: i32,
    }

    /// Where the player's origin must be, relative to an item's, to take it.
    pub struct ItemReach {
        /// The least offset on each axis.
        pub low: Vec3,
        /// The greatest offset on each axis.
        pub high: Vec3,
    }
}
