//! Every mistake, by topic.

mod acceleration;
mod collision;
mod ground;
mod knockback;
mod numbers;
mod weapons;

use std::sync::LazyLock;

use crate::Form;

const EVERY_GAME: &[&str] = &["vq3", "cpm", "goldsrc-kz"];
const QUAKE3: &[&str] = &["vq3", "cpm"];
const VQ3: &[&str] = &["vq3"];
const CPM: &[&str] = &["cpm"];
const GOLDSRC: &[&str] = &["goldsrc-kz"];

/// Something that ports get wrong.
#[non_exhaustive]
pub struct Mistake {
    /// Its name in reports, such as `snap-truncates`.
    pub name: &'static str,
    /// How it shows in play.
    pub symptom: &'static str,
    /// What the original does.
    pub rule: &'static str,
    /// The ids of the conformance suite's claims that bear on the rule, if any do.
    pub claims: &'static [&'static str],
    /// The ways of making it.
    pub forms: Vec<Form>,
}

/// The mistakes in one part of the physics.
#[non_exhaustive]
pub struct Topic {
    /// That part's name.
    pub title: &'static str,
    /// Its mistakes.
    pub mistakes: Vec<Mistake>,
}

/// Every topic, from the most basic on.
#[must_use]
pub fn catalogue() -> &'static [Topic] {
    static TOPICS: LazyLock<[Topic; 6]> = LazyLock::new(|| {
        [
            ("Time and numbers", numbers::all()),
            ("Acceleration and friction", acceleration::all()),
            ("The ground", ground::all()),
            ("Collision", collision::all()),
            ("Firing", weapons::all()),
            ("Splash and knockback", knockback::all()),
        ]
        .map(|(title, mistakes)| Topic { title, mistakes })
    });
    &*TOPICS
}

/// Every mistake, in the order of the [`catalogue`].
pub fn mistakes() -> impl Iterator<Item = &'static Mistake> {
    catalogue().iter().flat_map(|topic| &topic.mistakes)
}

/// The mistake of that name.
#[must_use]
pub fn named(name: &str) -> Option<&'static Mistake> {
    mistakes().find(|mistake| mistake.name == name)
}
