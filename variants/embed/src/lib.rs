//! Quake 3 and GoldSrc movement for your own game.
//!
//! A [`Game`] moves some players through a [`Level`] under a [`Physics`], which is a ruleset with
//! its mods and cvars. Positions and velocities are arrays, in the units and axes of your own
//! [`Space`]. Every type is `Send` and `Sync`. `include/strafekit_game.h` offers the same to C.
//!
//! ```
//! use strafekit_embed::{Game, Input, Level, Material, Physics, Space, Spawn};
//!
//! let mut level = Level::new("yard", Space::GODOT);
//! level.add_box([-50.0, -1.0, -50.0], [50.0, 0.0, 50.0], Material::Solid)?;
//! let physics = Physics::named("vq3")?.with_mod("air-jump")?;
//! let mut game = Game::new(&physics, &level, &[Spawn::at([0.0; 3])])?;
//!
//! let forward = Input::new([0.0, 1.0], 0.0, 0.0);
//! for _ in 0..125 {
//!     game.step(8, &[Some(forward)])?;
//! }
//! // 320 map units a second, at 32 to the metre.
//! assert_eq!(game.player(0)?.pose.velocity, [0.0, 0.0, -10.0]);
//! # Ok::<(), strafekit_embed::Error>(())
//! ```

mod c;
mod change;
mod event;
mod game;
mod input;
mod level;
mod physics;
mod player;
mod rollback;
mod session;
mod space;

pub use strafekit_core::{Command, Engine, Error, EventKind, Weapon};

pub use event::Event;
pub use game::{Game, Mover, Projectile};
pub use input::Input;
pub use level::{Level, Material};
pub use physics::Physics;
pub use player::{Player, Pose, Spawn, Value};
pub use rollback::Snapshot;
pub use space::{Axis, Space};

/// A result whose error has a message for people.
pub type Result<T> = std::result::Result<T, Error>;
