//! Tests of the script host, over the real rulesets.

mod actions;
mod controls;
mod harness;
mod language;
mod layers;
mod limits;
mod mistakes;
mod stack;
mod suggestions;
mod warnings;
mod writes;
