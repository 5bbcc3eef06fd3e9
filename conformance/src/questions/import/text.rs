//! The case file of an imported demo.

use askama::Template;
use strafekit_core::Weapon;

use super::Agreement;
use crate::format::demo::Demo;
use crate::format::{Comparison, profile};
use crate::source::yaml::scalar;

/// All of the case but its recording. The player is a god, because health is not replayed.
#[derive(Template)]
#[template(
    path = "imported-setting.yaml",
    whitespace = "preserve",
    escape = "none"
)]
pub(super) struct Setting<'a> {
    pub demo: &'a Demo,
    pub world: String,
    pub fires: bool,
}

impl Setting<'_> {
    fn weapons(&self) -> Vec<&Weapon> {
        let frames = &self.demo.frames;
        let is_held = |weapon: &&Weapon| frames.iter().any(|it| it.quake3.weapon == **weapon);
        Weapon::ALL.iter().filter(is_held).collect()
    }
}

#[derive(Template)]
#[template(path = "imported.yaml", whitespace = "preserve", escape = "none")]
pub(super) struct CaseText<'a> {
    pub setting: &'a str,
    pub agreement: &'a Agreement,
    pub comparison: Comparison,
    /// The recording's file name.
    pub recording: &'a str,
}
