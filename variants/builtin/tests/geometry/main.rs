//! A game's own geometry under every ruleset: meshes, worlds and platforms.

mod contract;
mod game;
mod meshes;
mod platforms;
mod shapes;
mod stalls;
