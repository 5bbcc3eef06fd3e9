//! Quake 3's original physics, known as VQ3, exact to the bit.
//!
//! ```
//! use strafekit_vq3::{Brush, Collider, Command, Map, Server, Start, vec3};
//!
//! let floor = Brush::cuboid(vec3(-512.0, -512.0, -64.0), vec3(512.0, 512.0, 0.0));
//! let mut world = Collider::new(Map::from_brushes(&[floor], &[])?);
//! let mut server = Server::starting(&mut world, &Start::at(vec3(0.0, 0.0, 24.125)))?;
//!
//! let jump = Command { msec: 8, jump: true, ..Command::default() };
//! server.tick(&mut world, &[jump])?;
//! assert_eq!(server.player().velocity.z, 264.0);
//! # Ok::<(), strafekit_vq3::Error>(())
//! ```
//!
//! The crate's examples walk across a floor, bring a world of their own, and roll back.

use strafekit_core::quake3::{self, Quake3};
use strafekit_core::{Rules, Ruleset, cvars};

pub use strafekit_core::quake3::{Axes, Collider, Map, Player, Projectile, Settings, WeaponState};
pub use strafekit_core::{
    Bounds, Brush, Command, Contents, Engine, Entity, Error, Event, EventKind, Level, Mesh, Model,
    Plane, Setup, Start, Surface, Sweep, Target, Trace, Value, Vec3, Weapon, World, check_world,
    vec3,
};

cvars! {
    /// The rules of ioquake3's base game: the mechanics, with nothing changed.
    #[non_exhaustive]
    pub struct Vq3 {}
}

impl Rules<Quake3> for Vq3 {
    const NAME: &str = "vq3";
    type Memory = ();
}

/// A VQ3 game in progress.
pub type Server = quake3::Server<Vq3>;

/// A VQ3 game at one moment.
pub type State = quake3::State<()>;

/// VQ3, for tools that choose a ruleset at run time.
#[must_use]
pub fn ruleset() -> impl Ruleset {
    quake3::ruleset::<Vq3>()
}
