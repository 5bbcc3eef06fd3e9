//! A gap above the floor that was measured directly, from where the port's player rests.
//!
//! A fit may lack it: a skin is made up for in the probes, and an unknown fault can hide any other gap.

use super::digits::rounded;
use super::fitting::{Data, Made, Model};
use super::probing::{SAME_HEIGHT, Slips};

const MISTAKE: &str = "no-trace-gap";
/// A gap is the difference of two heights, and has lost some of their digits.
const DIGITS: usize = 4;

pub(super) enum Gap {
    /// It is the original's, or was not seen.
    Usual,
    /// The probes have it.
    Other(Made),
    /// The probes were lifted by it, and do not show it.
    Skin(Made),
}

impl Gap {
    pub fn of(slips: &Slips, data: &Data) -> Self {
        let mut sized = data.base.possible_mistakes();
        sized.retain(|it| it.mistake.name == MISTAKE && it.form.amount.is_some());
        let (Some(gap), &[other, skin]) = (slips.gap, &*sized) else {
            return Self::Usual;
        };
        let amount = rounded(gap, DIGITS, data.unit);
        match slips.skin > 0.0 {
            true => Self::Skin(Made { amount, ..skin }),
            false => Self::Other(Made { amount, ..other }),
        }
    }

    /// Whether the probes cannot show a declared mistake.
    pub fn hides(&self, declared: &Made) -> bool {
        matches!(self, Self::Skin(_)) && declared.mistake.name == MISTAKE
    }

    /// The mistake's name, if it is declared with another size than the skin has.
    pub fn misdeclared(&self, declared: &[Made]) -> Option<&'static str> {
        let Self::Skin(skin) = self else {
            return None;
        };
        let mut hidden = declared.iter().filter(|it| self.hides(it));
        (hidden.any(|it| (it.amount - skin.amount).abs() > SAME_HEIGHT)).then_some(MISTAKE)
    }

    pub fn added_to(&self, model: &Model) -> Model {
        match *self {
            Self::Other(made) if !model.makes(made.mistake) => model.making(made),
            Self::Skin(made) => {
                let mut model = model.clone();
                model.mistakes.retain(|it| !self.hides(it));
                model.making(made)
            }
            _ => model.clone(),
        }
    }
}
