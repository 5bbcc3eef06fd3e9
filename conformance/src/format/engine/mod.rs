//! Everything in this crate that differs between the engines: one [`Profile`] for each.

mod extremes;
mod goldsrc;
mod object_keys;
mod quake3;

use std::ops::RangeInclusive;

use strafekit_core::{Bounds, Command, Engine, Entity, EventKind, Vec3, named, vec3};

pub(crate) use extremes::{Extremes, ObjectKind, extremes};

use super::Trick;
use crate::source::Result;
use crate::source::yaml::Node;

pub(crate) fn profile(engine: Engine) -> &'static Profile {
    match engine {
        Engine::Quake3 => &quake3::PROFILE,
        Engine::GoldSrc => &goldsrc::PROFILE,
    }
}

named! {
    /// What an entity does to the timer of a run.
    pub(crate) enum TimerRole {
        /// It starts the run.
        Start = "start",
        /// It notes the time so far.
        Checkpoint = "checkpoint",
        /// It ends the run.
        Finish = "finish",
    }
}

pub(crate) struct Profile {
    /// Its name in a sentence.
    pub name: &'static str,
    /// The ruleset that answers a question about it, unless a variant is given.
    pub ruleset: &'static str,
    /// The usual length of a tick, in milliseconds.
    pub tick_ms: i32,
    /// The cvar by which its server cuts commands to a tick length, if it does.
    pub tick_cvar: Option<&'static str>,
    /// The origin's height above a floor on which the player stands, in units.
    pub standing_height: f32,
    /// The same, ducked.
    pub ducked_height: f32,
    /// The top of the player's box above the origin, standing and ducked, in units.
    pub box_top: [f32; 2],
    /// The eyes above the origin, standing and ducked, in units.
    pub eyes: [f32; 2],
    /// Half the width of the player's box, in units.
    pub half_width: f32,
    /// What its players add to the distance of a jump, in units.
    pub jump_allowance: f32,
    /// Its players know jumps by the types and rules of kz servers' plugins.
    pub has_kz_statistics: bool,
    /// Ducking changes a jump's height, and tapping it lifts the player.
    pub has_duck_jumps: bool,
    /// Each tick ends by rounding the velocity to whole units.
    pub rounds_velocity: bool,
    /// Its players strafe in the air with forward and a side key, and not with a side key alone.
    pub air_strafes_hold_forward: bool,
    /// The cvar that says how high a falling player steps up onto a ledge, if one does.
    pub air_step_cvar: Option<&'static str>,
    pub tricks: &'static [Trick],
    /// The events that no other engine has.
    pub own_events: &'static [EventKind],
    /// The cvars that have no effect in some circumstances.
    pub idle_cvars: &'static [(&'static str, Idle)],
    /// The entity classes that its mechanics know.
    pub classes: fn() -> Vec<&'static str>,
    /// The classes that can kill a player in god mode.
    pub lethal_classes: &'static [&'static str],
    /// What its compiled maps begin with.
    pub map_mark: &'static [u8],
    /// Where players start among some entities: each origin, and the yaw in degrees.
    pub spawn_points: fn(&[Entity]) -> Vec<(Vec3, f32)>,
    /// What its mechanics leave out of an entity that bears on movement.
    pub unsupported: fn(&Entity) -> Option<String>,
    pub timer_role: fn(&Entity) -> Option<TimerRole>,
    pub class_list_adds: ClassListAdds,
    pub object_keys: &'static [object_keys::ObjectKeys],
    /// Whether a target means the entity of a name.
    pub is_same_name: fn(&str, &str) -> bool,
    /// The keys and buttons of a case that no other engine has.
    pub own_keys: &'static [&'static str],
    pub console: Console,

    /// The input columns that follow the moves and angles.
    pub buttons: &'static [&'static str],
    /// The inputs that its commands hold as whole numbers, with their ranges.
    pub whole_inputs: &'static [(&'static str, RangeInclusive<f64>)],
    /// A held key's move value, given the speed cap and how many move keys are held.
    pub key_strength: fn(f32, f32) -> f32,
    /// Puts jump and duck into a command, as its client does.
    pub press: fn(&mut Command, bool, bool),
    /// Whether a command holds jump, and whether duck.
    pub pressed: fn(&Command) -> (bool, bool),

    /// How finely its demos hold the state.
    pub demo_resolution: Resolution,
    /// How far a second's flight drifts from a demo's state. `None` if that state is exact.
    pub demo_drift: Option<Resolution>,
    /// A key that is down for a part of a tick is weaker, and a demo does not say by how much.
    pub has_partial_keys: bool,
    /// The state columns that its demos hold, besides motion and weapons.
    pub demo_columns: &'static [super::demo::Column],
}

/// How an engine reads a `.cfg` file.
pub(crate) struct Console {
    pub comments: Comments,
    /// The commands that set the cvar which follows them.
    pub setters: &'static [&'static str],
    /// A cvar's value is all the words after its name, and not only the first.
    pub joins_words: bool,
    /// The file that `exec` runs, given a name and its extension, or why it refuses them.
    pub exec_file: fn(&str, Option<&str>) -> Result<String, &'static str>,
}

/// What is a comment in a `.cfg` file, outside quotes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Comments {
    /// `//` at the start of a word. A `;` ends it, unless the command starts with it.
    AtWordStart,
    /// `//` up to the end of the line, and `/* */`, even inside a word.
    Anywhere,
}

/// What is spawned from a map besides the classes that a case lists, as in the recordings.
#[derive(Clone, Copy)]
pub(crate) enum ClassListAdds {
    /// Whatever they target.
    Targets,
    /// Every entity that has no brush model.
    PointEntities,
}

/// When a cvar has no effect.
#[derive(Clone, Copy)]
pub(crate) enum Idle {
    /// Always, as in the original.
    Always,
    /// While that switch has that value.
    While(&'static str, bool),
    /// Among inline brushes.
    WithoutMap,
}

/// The least differences that count.
#[derive(Clone, Copy)]
pub(crate) struct Resolution {
    /// In units.
    pub position: f32,
    /// In units a second.
    pub velocity: f32,
}

impl Profile {
    /// The other engine to which a key or button of a case belongs, if this one lacks it.
    pub fn foreign_owner(&self, key: &str) -> Option<&'static Self> {
        let mut all = Engine::ALL.iter().map(|&engine| profile(engine));
        all.find(|other| other.own_keys.contains(&key) && !self.own_keys.contains(&key))
    }

    /// Refuses a key or button that belongs to another engine, and blames `node`.
    pub fn check_key(&self, key: &str, node: &Node) -> Result<()> {
        self.foreign_owner(key).map_or(Ok(()), |owner| {
            Err(node.error(format!("`{key}` is for {} rulesets only", owner.name)))
        })
    }

    /// The player's box, about the origin.
    pub fn player_box(&self, ducked: bool) -> Bounds {
        let (side, top) = (self.half_width, self.box_top[usize::from(ducked)]);
        Bounds::new(
            vec3(-side, -side, -self.rest_height(ducked).floor()),
            vec3(side, side, top),
        )
    }

    /// The origin's height above a floor on which the player rests, in units.
    pub fn rest_height(&self, ducked: bool) -> f32 {
        if ducked {
            self.ducked_height
        } else {
            self.standing_height
        }
    }
}
