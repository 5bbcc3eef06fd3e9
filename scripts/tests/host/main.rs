//! Tests of the script host, over the real rulesets.

mod actions;
mod controls;
mod entities;
mod events;
mod harness;
mod hull;
mod language;
mod layers;
mod limits;
mod mistakes;
mod projectiles;
mod stack;
mod start;
mod suggestions;
mod warnings;
mod writes;
