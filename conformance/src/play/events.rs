//! Looking for events and tricks in a run.

use strafekit_core::{Engine, Event, EventKind, Weapon};

use crate::format::authored::EventPattern;
use crate::format::{Trick, profile};
use crate::play::{Run, Tick};
use crate::source::{Error, Result};

impl EventPattern {
    /// Refuses a pattern that could never come, since `never` would pass on it for ever.
    ///
    /// # Errors
    /// If its name, its player or its detail is unknown to the run.
    pub fn check(&self, run: &Run) -> Result<()> {
        let built_in = EventKind::NAMES.iter().chain(Trick::NAMES).copied();
        let names = built_in.chain(run.custom_events.iter().map(String::as_str));
        let names = names.filter(|&name| name != EventKind::Custom.name());
        if !names.clone().any(|name| name == self.name) {
            return Err(Error::unknown("event", &self.name, names));
        }
        if self.player > 0 && run.column(&format!("t{}_x", self.player)).is_err() {
            return Err(Error::new(format!(
                "the case has no target {}",
                self.player
            )));
        }
        let mut details = details_of(&self.name);
        if let Some(EventKind::Shot | EventKind::GrenadeBounce | EventKind::Explosion) =
            EventKind::from_name(&self.name)
        {
            details.extend(run.projectile_kinds.iter().map(String::as_str));
        }
        match &self.detail {
            Some(detail) if !details.contains(&detail.as_str()) => Err(Error::unknown(
                &format!("kind of {}", self.name),
                detail,
                details,
            )),
            _ => Ok(()),
        }
    }

    /// Its first occurrence in a tick. A trick comes back as an event with nothing more to say.
    #[must_use]
    pub fn find(&self, tick: &Tick) -> Option<Event> {
        self.each(tick).next()
    }

    pub(crate) fn each(&self, tick: &Tick) -> impl Iterator<Item = Event> {
        let tricks = tick.tricks.iter().map(|trick| trick.name());
        let tricks = tricks.map(|name| Event::new(EventKind::Custom).with_label(name));
        let all = tick.events.iter().copied().chain(tricks);
        all.filter(|event| {
            let has =
                |detail: &String| [event.weapon.name(), event.label.as_str()].contains(&&**detail);
            event.player == self.player
                && event.name() == self.name
                && self.detail.as_ref().is_none_or(has)
        })
    }
}

/// The weapons and labels that an event can carry.
fn details_of(name: &str) -> Vec<&'static str> {
    use EventKind::*;
    use strafekit_core::stage::{Cause, Moment};
    let (labels, weapons): (&[&str], &[&str]) = match EventKind::from_name(name) {
        Some(Land | LeaveGround) => (Moment::NAMES, &[]),
        Some(Jam) => (&["solid", "corner", "reversed", "no_progress"], &[]),
        Some(Pickup) => return (profile(Engine::Quake3).classes)(),
        Some(Autoswitch) => (&["pickup", "empty"], Weapon::NAMES),
        Some(Knockback | Damage) => (Cause::NAMES, Weapon::NAMES),
        Some(WeaponDrop | WeaponRaise | WeaponReady | Shot | Empty | Explosion) => {
            (&[], Weapon::NAMES)
        }
        _ => (&[], &[]),
    };
    [labels, weapons].concat()
}
