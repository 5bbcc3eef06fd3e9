//! The functions of `include/strafekit_game.h`, where each is documented.
//!
//! Each relies on its caller to keep the header's contract: a pointer is null, or leads to what its
//! type says. A pointer to one item arrives as an `Option` of a reference, so only texts and lists
//! need `unsafe`. No struct that C fills has a `bool` or an enum in it, so any bits are a valid value.

#![allow(unsafe_code)]

mod arguments;
mod error;
mod game;
mod level;
mod physics;
mod reading;
mod rollback;
mod world;
