//! The options that grade a run between wrong and exact.

use clap::Args;
use strafekit_conformance::{Baseline, Comparison, Error, Options, Outcome, Place, Result, Suite};

use crate::Host;
use crate::output::{self, counted};

#[derive(Args)]
pub(super) struct Grades {
    /// Accept these margins on each axis, in units and units a second; one number sets both
    #[arg(long, value_name = "POSITION[,VELOCITY]", value_parser = margins, allow_negative_numbers = true)]
    tolerance: Option<Comparison>,
    /// Start every tick from the recorded state, so that one slip does not spoil the rest
    #[arg(long)]
    resync: bool,
    /// Accept the failures that this file lists; a run that does worse, or passes one of them, fails
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<String>,
    /// Bring the baseline up to date with this run, making it if need be
    #[arg(long, requires = "baseline", conflicts_with = "watch")]
    write_baseline: bool,
}

impl Grades {
    pub fn apply(&self, options: &mut Options) {
        options.comparison = self.tolerance.unwrap_or_default();
        options.comparison.resync = self.resync;
    }

    /// The tolerance and `--resync` as they would be typed, each word after a space.
    pub fn as_typed(&self) -> String {
        let tolerance = self
            .tolerance
            .map(|it| format!(" --tolerance {},{}", it.position, it.velocity));
        let resync = if self.resync { " --resync" } else { "" };
        tolerance.unwrap_or_default() + resync
    }

    /// Comes before the run, so that a bad file costs no waiting.
    pub fn read_baseline(&self, suite: &Suite) -> Result<Option<Baseline>> {
        let place = |file| Place::typed(file).observed_like(suite.root());
        let read = |file| Baseline::read(&place(file), self.write_baseline);
        self.baseline.as_deref().map(read).transpose()
    }

    /// Gives the outcomes their standing, after writing the baseline if that is asked for.
    /// `folders` are those that ran in full, or `None` if the shipped suite did.
    pub fn hold_to(
        &self,
        host: &Host,
        mut baseline: Baseline,
        outcomes: &mut [Outcome],
        folders: Option<&[Place]>,
    ) -> Result<()> {
        let file = self.baseline.as_deref().unwrap_or_default();
        let strays = baseline.strays(outcomes, folders);
        if self.write_baseline {
            let failures = counted(baseline.update(outcomes, &strays)?, "known failure");
            output::remark(format!("wrote {file}, with {failures}"));
        } else if baseline.is_outdated() {
            let outdated = "format 1 does not notice a lost pass or a failure that grows; --write-baseline upgrades it";
            host.warnings.push(Error::new(outdated).in_file(file));
        }
        for warning in baseline.warnings(outcomes, &strays, &host.suite) {
            host.warnings.push(warning);
        }
        baseline.judge(outcomes);
        Ok(())
    }
}

/// Reads `0.5`, `0.1,1` or `position=0.1,velocity=1`.
pub(crate) fn margins(text: &str) -> Result<Comparison, &'static str> {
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
