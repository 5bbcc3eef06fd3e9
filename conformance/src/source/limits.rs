//! How much input is too much. Each limit is far above real use, and is there so that a damaged
//! file is refused at once instead of eating the machine.

const MEGABYTE: u64 = 1 << 20;

/// The size of a script or a `.cfg` file, in bytes. Compiling a script takes some two hundred times that.
pub const SCRIPT_BYTES: u64 = MEGABYTE;
/// The size of a case, snapshot or baseline, in bytes.
pub const TEXT_BYTES: u64 = 4 * MEGABYTE;
/// The size of a map, in bytes.
pub const DATA_BYTES: u64 = 64 * MEGABYTE;
/// The size of a recording, in bytes: over 500 for each of the most ticks.
pub const RECORDING_BYTES: u64 = 512 * MEGABYTE;
/// The size of a `.hltas` script, in bytes: over 250 for each of the most ticks.
pub(crate) const HLTAS_BYTES: u64 = 256 * MEGABYTE;
/// The size of a demo, in bytes. A GoldSrc demo's own offsets go no further.
pub const DEMO_BYTES: u64 = 2048 * MEGABYTE;
/// The length of a line that a port prints, in bytes.
pub const LINE_BYTES: u64 = MEGABYTE;
/// How deep a case's lists and maps may nest.
pub const NESTING: usize = 32;
/// The values in one case, with its aliases and its table written out.
pub const VALUES: usize = 1_000_000;
/// How many `.cfg` files may run each other in a row, below the first.
pub(crate) const EXEC_NESTING: usize = 16;
/// The `exec` commands of a `.cfg` file, with those of the files that it runs.
pub(crate) const EXECS: usize = 256;
/// Their other commands.
pub(crate) const CONFIG_COMMANDS: usize = 100_000;
/// The scripts of one ruleset, each of which stands on the next.
pub(crate) const RULESET_SCRIPTS: usize = 16;
/// The brushes of an inline world.
pub const BRUSHES: usize = 20_000;
/// The planes of one inline brush.
pub const PLANES: usize = 128;
/// The objects of an inline world.
pub const OBJECTS: usize = 255;
/// The players of one case.
pub const PLAYERS: usize = 64;
/// The ticks of one case: over an hour at 250 a second.
pub const TICKS: usize = 1_000_000;
/// The height of a ledge that is asked about, in units.
pub const HEIGHT: u32 = 16_384;
/// The width of a gap that is asked about, in units.
pub const GAP_WIDTH: u32 = 16_384;
/// The depth of its pit, and how much higher or lower its far block is, in units.
pub const GAP_HEIGHT: u32 = 4096;
/// The runs of one sweep.
pub const SWEEP_RUNS: usize = 1_000_000;
/// The series of one sweep's plot: as many as there are colours to tell them apart.
pub const SERIES: usize = 6;
/// The ticks times the columns of a recording, or of a run that is kept whole. The most ticks can
/// have 64 columns, which is more than one player has in either game.
pub const CELLS: usize = 64 * TICKS;
