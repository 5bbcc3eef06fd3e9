//! Tests of the case format, the runner and the suite itself, through the library.

mod allocation;
mod authored;
mod bad_input;
mod cvar_changes;
mod damaged;
mod demos;
mod determinism;
mod diagnosis;
mod given;
mod growth;
mod harness;
mod hltas;
mod in_code;
mod jumps;
mod layers;
mod limits;
mod measured;
mod mod_state;
mod planted;
mod ports;
mod saved_files;
mod saved_state;
mod scripts;
mod strafing;
mod tricks;
mod warnings;
