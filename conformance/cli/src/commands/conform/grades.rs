//! The options that grade a run between wrong and exact.

use clap::Args;
use strafekit_conformance::{Comparison, Options};

#[derive(Args)]
pub(super) struct Grades {
    /// Accept these margins on each axis, in units and units a second; one number sets both
    #[arg(long, value_name = "POSITION[,VELOCITY]", value_parser = margins, allow_negative_numbers = true)]
    tolerance: Option<Comparison>,
    /// Start every tick from the recorded state, so that one slip does not spoil the rest
    #[arg(long)]
    resync: bool,
}

impl Grades {
    pub fn apply(&self, options: &mut Options) {
        options.comparison = self.tolerance.unwrap_or_default();
        options.comparison.resync = self.resync;
    }
}

/// Reads `0.5`, `0.1,1` or `position=0.1,velocity=1`.
fn margins(text: &str) -> Result<Comparison, &'static str> {
    const FORMS: &str =
        "expected margins of 0 or more, as in 0.5, 0.1,1 or position=0.1,velocity=1";
    let number = |text: &str| {
        let margin = text.trim().parse().ok();
        margin
            .filter(|margin| (0.0..=f32::MAX).contains(margin))
            .ok_or(FORMS)
    };
    let mut margins = Comparison::default();
    let parts: Vec<_> = text.split(',').collect();
    for (index, part) in parts.iter().enumerate() {
        let (name, value) = part.split_once('=').unwrap_or(("", part));
        match (&*name.trim().to_lowercase(), index, parts.len()) {
            ("", 0, 1) => (margins.position, margins.velocity) = (number(value)?, number(value)?),
            ("position", ..) | ("", 0, 2) => margins.position = number(value)?,
            ("velocity", ..) | ("", 1, 2) => margins.velocity = number(value)?,
            _ => return Err(FORMS),
        }
    }
    Ok(margins)
}
