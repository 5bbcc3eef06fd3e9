//! Tests of the case format, the runner and the suite itself, through the library.

mod allocation;
mod authored;
mod bad_input;
mod determinism;
mod harness;
mod measured;
mod saved_files;
mod tricks;
