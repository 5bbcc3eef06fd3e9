//! The case file of an imported demo.

use askama::Template;
use strafekit_core::Weapon;

use super::Agreement;
use crate::format::demo::{Demo, Frame};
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

    /// The powerups that the demo begins with, and how long each lasts. On a compiled map they are
    /// no columns, so the recording cannot give them.
    fn powerups(&self) -> Vec<String> {
        let lasting = |name: &str, is_held: fn(&Frame) -> bool| {
            let held = self.demo.frames.iter().take_while(|frame| is_held(frame));
            let msec: i32 = held.map(|frame| frame.command.msec).sum();
            (msec > 0).then(|| format!("{name}: {msec}"))
        };
        let quad = lasting("quad", |frame| frame.quake3.quad);
        let haste = lasting("haste", |frame| frame.quake3.haste);
        quad.into_iter().chain(haste).collect()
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
