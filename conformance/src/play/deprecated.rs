//! Released items that have been replaced, and the globals that two of them need.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use strafekit_core::Ruleset;

use crate::source::Result;

/// The names of three of the built-in rulesets.
#[deprecated = "use `strafekit_builtin::names`, which has them all"]
pub const BUILT_IN: [&str; 3] = ["vq3", "cpm", "goldsrc-kz"];

type Loader = fn(&Path) -> Result<Arc<dyn Ruleset>>;

pub(super) static LOADER: OnceLock<Loader> = OnceLock::new();
pub(super) static PRINTER: OnceLock<fn(&str)> = OnceLock::new();

/// Says how this process turns the path of a library into a ruleset. Only the first call counts.
#[deprecated = "`Options::library` and `Job::library` say beforehand whether a library is needed"]
pub fn load_libraries_with(loader: Loader) {
    _ = LOADER.set(loader);
}

/// Says where the lines that scripts print go, in the whole process. Only the first call counts.
#[deprecated = "set `Environment::print`"]
pub fn on_script_print(printer: fn(&str)) {
    _ = PRINTER.set(printer);
}
