//! End-to-end tests: the real binary, in a folder of its own.

mod adapter;
mod against;
mod baselines;
mod bases;
mod config;
mod conform;
mod editors;
mod export;
mod fuzz;
mod grades;
mod heights;
mod hltas;
mod import;
mod junit;
mod library;
mod manual;
mod maps;
mod modding;
mod playground;
mod project;
mod reports;
mod review;
mod selection;
mod snapshots;
mod strafing;
mod sweep;
