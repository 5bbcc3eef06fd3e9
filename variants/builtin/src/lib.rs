//! The rulesets that come with strafekit, by name. Every command learns of them from here.
//!
//! ```
//! let cpm = strafekit_builtin::named("CPM").unwrap();
//! assert_eq!(cpm.description().name, "cpm");
//! ```

use std::sync::Arc;

use strafekit_core::Ruleset;

type Make = fn() -> Arc<dyn Ruleset>;

/// A line for each ruleset, in the order in which reports list them.
const TABLE: &[(&str, Make)] = &[
    ("vq3", || Arc::new(strafekit_vq3::ruleset())),
    ("cpm", || Arc::new(strafekit_cpm::ruleset())),
    ("goldsrc-kz", || Arc::new(strafekit_goldsrc_kz::ruleset())),
    ("half-life", || Arc::new(strafekit_half_life::ruleset())),
];

/// The name of each ruleset. A later release may have more.
pub fn names() -> impl Iterator<Item = &'static str> + Clone {
    TABLE.iter().map(|&(name, _)| name)
}

/// Each ruleset, in the order of [`names`].
pub fn all() -> impl Iterator<Item = Arc<dyn Ruleset>> {
    TABLE.iter().map(|(_, make)| make())
}

/// The ruleset of that name, in any letter case.
#[must_use]
pub fn named(name: &str) -> Option<Arc<dyn Ruleset>> {
    let is_it = |(known, _): &&(&str, Make)| known.eq_ignore_ascii_case(name);
    TABLE.iter().find(is_it).map(|(_, make)| make())
}
