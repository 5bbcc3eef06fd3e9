//! A run with its events looked up, so that many expectations do not each read all of it.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use strafekit_core::Event;

use super::{JumpStats, Run};
use crate::format::authored::EventPattern;

/// Events in order, each with its tick, from 1.
type Occurrences = Rc<[(usize, Event)]>;

pub(crate) struct Timeline<'a> {
    pub run: &'a Run,
    found: RefCell<HashMap<EventPattern, Occurrences>>,
    jumps: OnceCell<Vec<JumpStats>>,
}

impl<'a> Timeline<'a> {
    pub fn of(run: &'a Run) -> Self {
        let (found, jumps) = Default::default();
        Self { run, found, jumps }
    }

    /// The last jump that has a tick within a range.
    pub fn jump(&self, range: &RangeInclusive<usize>) -> Option<&JumpStats> {
        let all = self.jumps.get_or_init(|| self.run.jumps());
        let begun = &all[..all.partition_point(|jump| jump.tick <= *range.end())];
        (begun.last()).filter(|jump| jump.tick + jump.ticks > *range.start())
    }

    pub fn occurrences(&self, pattern: &EventPattern) -> Occurrences {
        let search = || {
            let ticks = (1..).zip(&self.run.ticks);
            ticks
                .flat_map(|(number, tick)| pattern.each(tick).map(move |event| (number, event)))
                .collect()
        };
        let mut found = self.found.borrow_mut();
        Rc::clone(found.entry(pattern.clone()).or_insert_with(search))
    }

    /// The tick of each occurrence within a range.
    pub fn ticks(&self, pattern: &EventPattern, range: &RangeInclusive<usize>) -> Vec<usize> {
        let all = self.occurrences(pattern);
        let first = all.partition_point(|(tick, _)| tick < range.start());
        let ticks = all[first..].iter().map(|&(tick, _)| tick);
        ticks.take_while(|tick| tick <= range.end()).collect()
    }
}

#[cfg(test)]
mod tests {
    use strafekit_core::{Command, Engine, EventKind};

    use super::*;
    use crate::play::Tick;

    /// Else a case with an expectation for each jump takes time by the square of its length.
    #[test]
    fn a_run_is_searched_once_for_each_pattern() {
        let tick = |number: usize| Tick {
            command: Command::default(),
            state: Vec::new(),
            events: Vec::from_iter(
                number
                    .is_multiple_of(3)
                    .then(|| Event::new(EventKind::Jump)),
            ),
            tricks: Vec::new(),
            other_state: Vec::new(),
            projectiles: Vec::new(),
            changed_hull: None,
            mod_inputs: Vec::new(),
            cvar_changes: Vec::new(),
            event_layouts: [].into(),
        };
        let run = Run {
            engine: Engine::Quake3,
            columns: Vec::new(),
            custom_events: Vec::new(),
            controls: Vec::new(),
            event_layouts: [].into(),

            projectile_kinds: Vec::new(),
            jump_site: crate::play::JumpSite::default(),
            start: Vec::new(),
            ticks: (1..=20).map(tick).collect(),
            unfinished: None,
        };
        let (timeline, jump) = (Timeline::of(&run), || EventPattern::parse("jump"));
        assert!(Rc::ptr_eq(
            &timeline.occurrences(&jump()),
            &timeline.occurrences(&jump())
        ));
        assert_eq!(timeline.ticks(&jump(), &(6..=12)), [6, 9, 12]);
        assert_eq!(timeline.ticks(&jump(), &(7..=8)), [0; 0]);
    }
}
