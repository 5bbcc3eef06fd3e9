//! What the recordings do not show: the client, long commands, rarer entities, hooks and bad input.

mod autoswitch;
mod commands;
mod defrag;
mod entities;
mod game;
mod health;
mod hooks;
mod movers;
mod properties;
mod survey;
