//! How a variant changes a game's mechanics, at compile time.

use std::fmt::Debug;

use crate::save::Identity;
use crate::stage::*;
use crate::{Command, Conventions, Error, Record, Setup, Start, Tuning, Value, World, goldsrc};

/// An engine's mechanics, as the types that its rules work with.
pub trait Mechanics: Sized + 'static {
    /// Everything that lasts of one player.
    type Player: Record;
    /// The engine's cvars.
    type Settings: Tuning;
}

/// What a method of [`Rules`] can reach during a stage: the player concerned, the command and the
/// cvars.
pub struct Turn<'a, M: Mechanics, R: Rules<M>> {
    /// The player, as the tick has left it so far.
    pub player: &'a mut M::Player,
    /// What the rules remember of this player.
    pub memory: &'a mut R::Memory,
    /// The player's input for this tick.
    pub command: &'a Command,
    /// The engine's cvars.
    pub settings: &'a M::Settings,
    /// The tick's length, in seconds.
    pub dt: f32,
    pub(crate) skipped: bool,
}

impl<M: Mechanics, R: Rules<M>> Turn<'_, M, R> {
    /// Leaves this stage out.
    pub fn skip(&mut self) {
        self.skipped = true;
    }
}

/// A game's settings and rules, with some of their cvars set.
pub(crate) fn configure<M: Mechanics, R: Rules<M>>(
    cvars: &[(String, Value)],
) -> Result<(M::Settings, R), Error> {
    let mut tuned = (R::settings(), R::default());
    for (name, value) in cvars {
        set_cvar::<M, R>(&mut tuned, name, *value)?;
    }
    Ok(tuned)
}

/// Sets a cvar of the engine or of its rules. Returns the value, in that cvar's type.
pub(crate) fn set_cvar<M: Mechanics, R: Rules<M>>(
    (settings, rules): &mut (M::Settings, R),
    name: &str,
    value: Value,
) -> Result<Value, Error> {
    let cvar = settings.cvar(name).or_else(|| rules.cvar(name));
    let unknown = || Error::Value(format!("{} has no cvar `{name}`", R::NAME));
    let value = cvar.ok_or_else(unknown)?.parse(&value.to_string())?;
    if !settings.set(name, value) {
        rules.set(name, value);
    }
    Ok(value)
}

/// The identity of a game under these rules. Its cvars have been [configured](configure).
pub(crate) fn identify<M: Mechanics, R: Rules<M>>(world: &dyn World, setup: &Setup) -> Identity {
    let (settings, rules) = (R::settings(), R::default());
    let mut identity = Identity::new(R::NAME, world, setup);
    for (name, value) in setup.cvars {
        if let Some(cvar) = settings.cvar(name).or_else(|| rules.cvar(name)) {
            identity.note_cvar(&cvar, cvar.parse(&value.to_string()).unwrap_or(*value));
        }
    }
    identity
}

macro_rules! declare_rules {
    ($($(#[doc = $help:literal])+ $method:ident: $values:ident,)+) => {
        /// One game's rules over an engine's mechanics: its own cvars, and a method for each
        /// [stage](crate::stage). A method that is left out keeps the engine's behaviour.
        ///
        /// At a stage, rules have the same values as a mod. They are faster, being compiled in.
        #[allow(unused_variables)]
        pub trait Rules<M: Mechanics>: Tuning {
            /// The ruleset's name in cases and on the command line.
            const NAME: &str;

            /// What the rules remember of each player. Its fields become columns.
            type Memory: Record + Copy + Debug + Default + PartialEq + Send + Sync + 'static;

            /// What its players start with, and what its client sends.
            const CONVENTIONS: Conventions = Conventions::DEFAULT;

            /// GoldSrc: the details of its movement that no stage reaches.
            const GOLDSRC: goldsrc::Details = goldsrc::Details::DEFAULT;

            /// GoldSrc: what the rules remember of a player before the first tick.
            fn first_memory(start: &Start) -> Self::Memory {
                Self::Memory::default()
            }

            /// The engine's cvars as this game sets them.
            fn settings() -> M::Settings {
                M::Settings::default()
            }

            $(
                $(#[doc = $help])+
                #[inline(always)]
                fn $method(&self, values: &mut $values, turn: &mut Turn<'_, M, Self>) {}
            )+
        }
    };
}
with_stages!(declare_rules);
