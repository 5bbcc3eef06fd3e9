//! Counter-Strike 1.6 movement, as played on kz servers, exact to the bit.
//!
//! ```
//! use strafekit_goldsrc_kz::{Brush, Collider, Command, Map, Server, Start, vec3};
//!
//! let floor = Brush::cuboid(vec3(-512.0, -512.0, -64.0), vec3(512.0, 512.0, 0.0));
//! let mut world = Collider::new(Map::from_brushes(&[floor], &[])?);
//! let mut server = Server::starting(&mut world, &Start::at(vec3(0.0, 0.0, 36.03125)))?;
//!
//! let run = Command { msec: 10, forward: 250.0, ..Command::default() };
//! for _ in 0..100 {
//!     server.tick(&mut world, &[run])?;
//! }
//! assert_eq!(server.player().velocity.x, 250.0);
//! # Ok::<(), strafekit_goldsrc_kz::Error>(())
//! ```

use strafekit_core::goldsrc::{self, GoldSrc, overspeed_scale};
use strafekit_core::stage::{Accelerate, Jump, Medium, Timers};
use strafekit_core::{Rules, Ruleset, Turn, cvars, record};

pub use strafekit_core::goldsrc::{Axes, Collider, Liquid, Map, Player, Settings};
pub use strafekit_core::{
    Bounds, Brush, Command, Contents, Engine, Entity, Error, Event, EventKind, Level, Mesh, Model,
    Plane, Setup, Start, Surface, Sweep, Trace, Value, Vec3, World, check_world, vec3,
};

/// A game of one player.
pub type Server = goldsrc::Server<GoldSrcKz>;

/// Everything of a [`Server`] that lasts from one tick to the next.
pub type State = goldsrc::State<Memory>;

/// The `goldsrc-kz` ruleset, for tools.
#[must_use]
pub fn ruleset() -> impl Ruleset {
    goldsrc::ruleset::<GoldSrcKz>()
}

cvars! {
    /// What Counter-Strike adds to GoldSrc's movement: stamina, and a cap on bunny hopping.
    #[non_exhaustive]
    pub struct GoldSrcKz {
        /// How long a jump tires the player, in milliseconds. 0 turns stamina off.
        pub stamina_ms: f32 = 1_315.789_4, "phys_stamina_ms", 0.0..=5000.0;
        /// The percent of a jump, and of every tick's walking speed, that a second of stamina takes.
        pub stamina_penalty: f32 = 19.0, "phys_stamina_penalty", 0.0..=100.0;
        /// A jump at more than this many times the speed cap is slowed. 0 turns that off.
        pub overspeed_threshold: f32 = 1.2, "phys_overspeed_threshold", 0.0..=1e3;
        /// The share of that threshold speed which such a jump keeps.
        pub overspeed_factor: f32 = 0.8, "phys_overspeed_factor", 0.0..=10.0;
    }
}

record! {
    /// What Counter-Strike remembers of a player.
    #[derive(Default)]
    #[non_exhaustive]
    pub struct Memory {
        /// How long the last jump still tires the player, in milliseconds.
        pub stamina: f32,
    }
}

impl Rules<GoldSrc> for GoldSrcKz {
    const NAME: &str = "goldsrc-kz";
    type Memory = Memory;

    #[inline]
    fn timers(&self, timers: &mut Timers, turn: &mut Turn<'_, GoldSrc, Self>) {
        turn.memory.stamina = (turn.memory.stamina - timers.msec as f32).max(0.0);
    }

    #[inline]
    fn jump(&self, jump: &mut Jump, turn: &mut Turn<'_, GoldSrc, Self>) {
        let threshold = self.overspeed_threshold * turn.settings.speed_cap(turn.player);
        let kept = overspeed_scale(turn.player.velocity, threshold, self.overspeed_factor);
        jump.stamina_factor = self.stamina_factor(turn.memory);
        jump.launch *= vec3(kept, kept, jump.stamina_factor);
        turn.memory.stamina = self.stamina_ms;
    }

    /// Stamina slows a walker on every tick, however short, so it costs more at high frame rates.
    #[inline]
    fn accelerate(&self, push: &mut Accelerate, turn: &mut Turn<'_, GoldSrc, Self>) {
        if push.medium == Medium::Ground {
            push.stamina_factor = self.stamina_factor(turn.memory);
            turn.player.velocity *= vec3(push.stamina_factor, push.stamina_factor, 1.0);
        }
    }
}

impl GoldSrcKz {
    /// The share of a jump or of the walking speed that stamina leaves.
    #[inline]
    fn stamina_factor(&self, memory: &Memory) -> f32 {
        if memory.stamina <= 0.0 {
            return 1.0;
        }
        let seconds = f64::from(memory.stamina) * 0.001;
        ((100.0 - seconds * f64::from(self.stamina_penalty)) * 0.01) as f32
    }
}
