//! A program written against the release. `api` names every public item, and `runs` uses the main
//! ones. The crate that includes this supplies `stored_files`, `suite_folder` and
//! `compile_library`.

#![allow(clippy::all, deprecated)]

mod api;
mod runs;
