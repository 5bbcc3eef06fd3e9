//! All that is wrong with a port, as data.

use serde::Serialize;

/// What a diagnosis has found, in the order in which to mend it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// The built-in ruleset that the port is a port of.
    pub ruleset: String,
    /// The length of one map unit in the port's units.
    pub unit: f64,
    /// What the port has declared to differ on purpose, in words.
    pub declared: Vec<String>,
    /// The `differences` that would declare the constants and mistakes below, as JSON.
    pub declaration: Option<String>,
    /// Slips in how it is connected.
    pub slips: Vec<Slip>,
    /// The constants that are not the original's.
    pub constants: Vec<WrongConstant>,
    /// The cvars that it declares, and does not follow when they change.
    pub ignored_cvars: Vec<String>,
    /// The known mistakes that it makes.
    pub mistakes: Vec<FoundMistake>,
    /// The mistakes that it declares, and does not make in the declared form and size.
    pub misdeclared: Vec<&'static str>,
    /// What has been assumed, and what has not been looked at.
    pub remarks: Vec<String>,
    /// Its last digits differ for a reason that is no mistake, such as its unit.
    pub needs_tolerance: bool,
    /// What none of those accounts for.
    pub unexplained: Unexplained,
    /// The port beside the original, in the figures that a player feels.
    pub feel: Vec<Feel>,
    /// Those figures are of the original with the findings, since the port could not be played.
    pub feel_is_inferred: bool,
}

/// A slip in how a port is connected. The rest of a diagnosis is made with it corrected.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Slip {
    /// Which one it is.
    pub kind: SlipKind,
    /// What the port does.
    pub what: String,
    /// What to do about it.
    pub mend: String,
}

/// The kinds of [`Slip`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SlipKind {
    /// A map unit has another length than is declared.
    Unit,
    /// The axes lie otherwise than is declared.
    Axes,
    /// Angles are read as radians.
    Radians,
    /// The player turns the wrong way.
    YawSign,
    /// The side keys are swapped.
    StrafeSign,
    /// A held key has another move value.
    KeyStrength,
    /// The origin is at another height in the player, such as the feet.
    Origin,
}

/// A constant that is not the original's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WrongConstant {
    /// The cvar that stands for it.
    pub cvar: String,
    /// What it is, as the subject of a sentence.
    pub label: &'static str,
    /// The port's value, in the original's units.
    pub port: f32,
    /// The original's.
    pub original: f32,
    /// Multiplies either into the port's units.
    pub scale: f64,
    /// Any greater value fits as well, as it does for a limit that the port lacks.
    pub is_lower_bound: bool,
}

/// A known mistake that a port makes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FoundMistake {
    /// Its name in the catalogue.
    pub name: &'static str,
    /// What the port does, and what the original does instead.
    pub cause: String,
    /// The original's rule.
    pub rule: &'static str,
}

/// The ticks that differ even with every finding allowed for.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Unexplained {
    /// How many ticks were compared.
    pub of_ticks: usize,
    /// How many of them are not the original's.
    pub differing_ticks: usize,
    /// How many of them remain.
    pub ticks: usize,
    /// What the player does in them, the simplest first, each with the columns that differ.
    pub situations: Vec<String>,
    /// The probes on which the port crashed, hung or answered nonsense, each with the error.
    pub breakdowns: Vec<String>,
    /// The first wrong value of the shortest run that has one, in words.
    pub shortest: Option<String>,
    /// That run as a case, unless it is a part of the user's own log.
    pub case: Option<String>,
}

/// One figure of the port beside the original's.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Feel {
    /// What is measured.
    pub name: &'static str,
    /// Its unit. Lengths are in map units.
    pub unit: &'static str,
    /// The original's figure.
    pub original: f32,
    /// The port's.
    pub port: f32,
    /// How far the port's is above the original's.
    pub percent_off: f32,
}

impl Findings {
    /// Whether the port does what it should in all that was tried.
    #[must_use]
    pub fn is_clean(&self) -> bool {
        self.slips.is_empty()
            && self.constants.is_empty()
            && self.ignored_cvars.is_empty()
            && self.mistakes.is_empty()
            && self.misdeclared.is_empty()
            && self.unexplained.ticks == 0
            && self.unexplained.breakdowns.is_empty()
    }

    /// How far off the figures of the feel table are on average, in percent.
    #[must_use]
    pub fn mean_percent_off(&self) -> f32 {
        let sum: f32 = self.feel.iter().map(|it| it.percent_off.abs()).sum();
        sum / self.feel.len().max(1) as f32
    }
}

impl Slip {
    pub(super) fn new(kind: SlipKind, what: impl Into<String>, mend: impl Into<String>) -> Self {
        let (what, mend) = (what.into(), mend.into());
        Self { kind, what, mend }
    }
}

impl WrongConstant {
    /// As in "friction is 4, and should be 6", in the port's own units.
    #[must_use]
    pub fn sentence(&self) -> String {
        let [port, original] =
            [self.port, self.original].map(|it| short(f64::from(it) * self.scale));
        let or_more = if self.is_lower_bound { " or more" } else { "" };
        format!(
            "{} is {port}{or_more}, and should be {original}",
            self.label
        )
    }
}

impl Feel {
    pub(super) fn new(name: &'static str, unit: &'static str, original: f32, port: f32) -> Self {
        Self {
            name,
            unit,
            original,
            port,
            percent_off: (port - original) / original.abs().max(1.0) * 100.0,
        }
    }
}

/// A number with no more digits than a measurement has.
pub(super) fn short(number: f64) -> f64 {
    format!("{number:.5e}").parse().unwrap_or(number)
}
