//! Ticks whose state a recording gives instead of expecting it.

use strafekit_core::named;

use super::Recording;

/// The heading of the column that marks them.
pub(crate) const GIVEN: &str = "given";

named! {
    /// Why a tick is not compared. It is played, and then the state is set from its row.
    #[non_exhaustive]
    pub enum Given {
        /// The state before it is not known.
        Start = "start",
        /// Its input is not known.
        NoInput = "no_input",
        /// It touches a part of the world that the case lacks.
        NoWorld = "no_world",
        /// Something other than the case's rules moved the player.
        Outside = "outside",
        /// It was tried, and the ruleset does not reproduce it.
        Mismatch = "mismatch",
    }
}

impl Recording {
    /// Why a tick, from 1, is not compared, if it is not.
    #[must_use]
    pub fn given(&self, tick: usize) -> Option<Given> {
        self.given[tick - 1]
    }

    /// How many ticks are not compared.
    #[must_use]
    pub(crate) fn given_ticks(&self) -> usize {
        self.given.iter().flatten().count()
    }

    /// How many ticks are not compared and why, in words, if there are any.
    pub(crate) fn given_note(&self) -> Option<String> {
        let count = |&why: &Given| {
            let ticks = self.given.iter().filter(|&&it| it == Some(why)).count();
            (ticks > 0).then(|| format!("{ticks} {why}"))
        };
        let reasons: Vec<_> = Given::ALL.iter().filter_map(count).collect();
        let (given, all) = (self.given_ticks(), self.given.len());
        (given > 0).then(|| {
            let reasons = reasons.join(", ");
            format!("{given} of {all} ticks not compared but set from the recording ({reasons})")
        })
    }
}
