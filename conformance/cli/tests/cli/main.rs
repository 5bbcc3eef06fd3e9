//! End-to-end tests: the real binary, in a folder of its own.

mod conform;
mod heights;
mod project;
mod reports;
mod review;
mod sweep;
