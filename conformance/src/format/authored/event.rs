//! Names of events and tricks, as cases write them.

use crate::format::Trick;
use std::fmt;
use strafekit_core::EventKind;

use super::Subject;

/// An event or a trick to look for: `jump`, `jumpbug`, a target's `t1_knockback`, or one with its
/// weapon or label, as in `shot.rocket` and `damage.fall`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EventPattern {
    pub player: u8,
    pub name: String,
    pub detail: Option<String>,
}

impl EventPattern {
    /// Reads a pattern. Whether a run can have it shows when it is looked for.
    #[must_use]
    pub fn parse(text: &str) -> Self {
        let text = text.trim().to_lowercase().replace('-', "_");
        let of_target = text.strip_prefix('t').and_then(|rest| {
            let (number, name) = rest.split_once('_')?;
            Some((number.parse().ok()?, name))
        });
        let (player, rest) = of_target.unwrap_or((0, &text));
        let (name, detail) = match rest.split_once('.') {
            Some((name, detail)) => (name, Some(detail.to_owned())),
            None => (rest, None),
        };
        let name = name.to_owned();
        Self {
            player,
            name,
            detail,
        }
    }

    /// What a ruleset must report for it to be seen. A mod's event needs nothing.
    pub(super) fn subjects(&self) -> Vec<Subject> {
        let Some((events, columns)) = Trick::from_name(&self.name).map(Trick::evidence) else {
            return Vec::from_iter(EventKind::from_name(&self.name).map(Subject::Event));
        };
        let events = events.iter().copied().map(Subject::Event);
        events
            .chain(columns.iter().map(|&name| Subject::Column(name.into())))
            .collect()
    }
}

impl fmt::Display for EventPattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.player > 0 {
            write!(f, "t{}_", self.player)?;
        }
        f.write_str(&self.name)?;
        self.detail
            .iter()
            .try_for_each(|detail| write!(f, ".{detail}"))
    }
}
