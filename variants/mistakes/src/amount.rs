//! The size of a mistake that comes in any size.

/// A number that belongs to a [`Form`](crate::Form), such as the speed of a cap.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Amount {
    /// What it is, as the subject of a sentence.
    pub name: &'static str,
    /// What it measures.
    pub dimension: Dimension,
    /// Its value unless another is given.
    pub usual: f32,
}

/// What an [`Amount`] measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dimension {
    /// In map units a second.
    Speed,
    /// In milliseconds.
    Time,
    /// In map units.
    Length,
}

impl Amount {
    pub(crate) const fn speed(name: &'static str, usual: f32) -> Self {
        Self {
            name,
            dimension: Dimension::Speed,
            usual,
        }
    }

    pub(crate) const fn length(name: &'static str, usual: f32) -> Self {
        Self {
            name,
            dimension: Dimension::Length,
            usual,
        }
    }

    pub(crate) const fn time(name: &'static str, usual: f32) -> Self {
        Self {
            name,
            dimension: Dimension::Time,
            usual,
        }
    }
}
