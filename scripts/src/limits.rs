//! How much a script may do. Work is counted and never timed, so every machine stops a script at
//! the same place.

/// The operations that are added to a script's budget for each player on each tick.
pub const WORK_PER_TICK: u32 = 2_000;
/// The budget of operations that it starts with, and the most that the budget can hold.
pub const WORK_SAVED: u32 = 200_000;
/// The operations that a trace counts as.
pub const TRACE_WORK: u32 = 20;
/// The operations that an event, an action or a printed line counts as.
pub const OUTPUT_WORK: u32 = 200;
/// How deep functions may call each other.
pub const CALL_DEPTH: usize = 16;
/// How deep expressions and blocks may nest.
pub const NESTING: usize = 64;
/// The bytes of a string.
pub const STRING_BYTES: usize = 4096;
/// The items of an array or a map, those of nested ones included.
pub const ITEMS: usize = 256;
/// The functions of a script, and likewise its constants, locals, cvars and variables.
pub const NAMES: usize = 256;
/// The size of a whole number, or of a part of a vector, that is handed to the physics.
pub const MAGNITUDE: i32 = 1_000_000_000;
/// The projectiles that scripts may fly for one player at once.
pub const PROJECTILES: usize = 128;
