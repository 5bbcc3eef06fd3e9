//! What can go wrong in the physics.

/// Why a world could not be built, or a simulation could not start or go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A compiled map is damaged or is another game's, or a mesh or a world is not valid.
    #[error("{0}")]
    Map(String),
    /// An inline brush is no valid solid.
    #[error("{reason}")]
    Brush {
        /// Its place in the list, from 0.
        index: usize,
        /// What is wrong with it.
        reason: String,
    },
    /// An entity cannot be spawned.
    #[error("{reason}")]
    Entity {
        /// Its place in the list, from 0.
        index: usize,
        /// What is wrong with it.
        reason: String,
    },
    /// A cvar is unknown, or a value does not fit its cvar or field.
    #[error("{0}")]
    Value(String),
    /// A capacity is used up.
    #[error("more than {most} {what}, which is the limit")]
    Limit {
        /// The limit's name, such as `players`.
        what: &'static str,
        /// How many there may be.
        most: usize,
    },
    /// A script, library or port failed, and says why.
    #[error("{0}")]
    Ruleset(String),
    /// A library or port lacks something that this game needs, and says what.
    #[error("{0}")]
    Unsupported(String),
    /// The bytes of a saved state are damaged, or belong to another game.
    #[error("{0}")]
    State(String),
}

/// The error for a compiled map that breaks its format.
pub(crate) fn damaged(reason: impl std::fmt::Display) -> Error {
    Error::Map(format!("the map is damaged: {reason}"))
}
