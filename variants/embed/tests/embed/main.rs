//! The library as a game uses it, from Rust, C and C#.

#[cfg(unix)]
mod from_c;
mod harness;
mod levels;
mod manual;
mod players;
mod rollback;
mod stored;
