//! What a player does in one tick.

use serde::{Deserialize, Serialize};

use crate::{named, record};

named! {
    /// A Quake 3 weapon, in the order of the number keys.
    #[derive(Serialize, Deserialize)]
    pub enum Weapon {
        /// No weapon.
        None = "none",
        /// The gauntlet.
        Gauntlet = "gauntlet",
        /// The machine gun.
        Machinegun = "machinegun",
        /// The shotgun.
        Shotgun = "shotgun",
        /// The grenade launcher.
        Grenade = "grenade",
        /// The rocket launcher.
        Rocket = "rocket",
        /// The lightning gun.
        Lightning = "lightning",
        /// The railgun.
        Railgun = "railgun",
        /// The plasma gun.
        Plasma = "plasma",
        /// The BFG.
        Bfg = "bfg",
        /// The grappling hook.
        Grapple = "grapple",
    }
}

record! {
    /// One player's input for one tick, in either game.
    ///
    /// Quake 3 has no jump and duck buttons: there they are another way to say `up`, and count
    /// as 127 and -127 when `up` is 0.
    #[derive(Default, Serialize, Deserialize)]
    pub struct Command {
        /// The tick's length, in milliseconds.
        pub msec: i32,
        /// Forward, or back if negative. A held key is 127 in Quake 3, the speed cap in Counter-Strike
        /// and 400 in Half-Life.
        pub forward: f32,
        /// Right, or left if negative, on the same scale.
        pub right: f32,
        /// Up, or down if negative. In Quake 3, 10 or more jumps and below 0 ducks.
        pub up: f32,
        /// Degrees below the horizon. Quake 3 takes the nearest 65536th of a turn.
        pub pitch: f32,
        /// Degrees anticlockwise from +x. Quake 3 takes the nearest 65536th of a turn.
        pub yaw: f32,
        /// Jump is held.
        pub jump: bool,
        /// Duck is held.
        pub duck: bool,
        /// Quake 3: fire is held.
        pub attack: bool,
        /// GoldSrc: use is held. It slows a walker in Half-Life, but not in Counter-Strike.
        pub using: bool,
        /// Quake 3: the weapon asked for. With none, the last choice or the autoswitch decides.
        pub select: Weapon,
    }
}
