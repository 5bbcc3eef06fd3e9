//! From a scene to a run: choosing the ruleset, building the world and playing the ticks.

mod configs;
mod cvar_changes;
mod deprecated;
mod describe;
mod events;
mod hltas;
mod jumps;
mod keyboard;
mod levels;
mod measure;
mod mod_inputs;
mod moment;
mod options;
mod planner;
mod playback;
mod quantity;
mod rulesets;
mod run;
mod start_values;
pub(crate) mod strafing;
mod stretch;
mod timeline;
mod trial;
mod tricks;
mod unused;
pub(crate) mod view;

pub(crate) use self::hltas::MoveKeys;
#[allow(deprecated)]
pub use deprecated::{BUILT_IN, load_libraries_with, on_script_print};
pub(crate) use jumps::HIGH_JUMP_DEPTH;
pub(crate) use jumps::JumpSite;
pub use jumps::{JumpMeter, JumpSample, JumpStats, JumpType, Landing, StrafeStats};
pub(crate) use keyboard::Keyboard;
pub(crate) use moment::Found;
pub use options::{Environment, Options};
pub use planner::{Fit, Plan};
pub(crate) use planner::{Planner, Row};
pub use playback::Playback;
pub(crate) use playback::{Bookmark, MOTION};
pub(crate) use rulesets::{Source, describe_built_in, with_mods};
pub use run::{Run, Tick, to_csv};
pub(crate) use stretch::Stretch;
pub(crate) use timeline::Timeline;
pub use trial::Trial;
