//! The strength of a Quake 3 key on the tick that presses or releases it.
//!
//! The client sends the share of the tick for which the key was down, and a demo keeps only that
//! it was. That one number is searched for, and must then give every column to the bit.

use strafekit_core::{Command, Value};

use crate::format::demo::Frame;
use crate::play::Playback;
use crate::source::Result;

/// A search takes up to 378 ticks' work. Players' demos need about one in a hundred ticks.
const MOST_SEARCHES: usize = 16_000;

const AXES: [fn(&mut Command) -> &mut f32; 3] =
    [|it| &mut it.up, |it| &mut it.right, |it| &mut it.forward];

/// The searches of one pass through a demo.
#[derive(Default)]
pub(super) struct KeySearch {
    searches: usize,
}

impl KeySearch {
    /// The command with one key weaker, if that gives a state that `matches` and it does not
    /// itself. Only a key that is not held alike in the `neighbours` can be weaker.
    pub fn weakened(
        &mut self,
        playback: &mut Playback,
        mut command: Command,
        neighbours: [&Frame; 2],
        matches: impl Fn(&[Value]) -> bool,
    ) -> Result<Option<Command>> {
        let mut neighbours = neighbours.map(|frame| frame.command);
        let at_edge = AXES.into_iter().filter(|axis| {
            let held = *axis(&mut command);
            held != 0.0 && neighbours.iter_mut().any(|other| *axis(other) != held)
        });
        let at_edge: Vec<_> = at_edge.collect();
        let is_spent = self.searches == MOST_SEARCHES;
        if at_edge.is_empty() || is_spent || matches(&playback.foresee(command)?) {
            return Ok(None);
        }
        self.searches += 1;
        for axis in at_edge {
            let mut weaker = command;
            for strength in (1..i8::MAX).rev() {
                *axis(&mut weaker) = f32::from(strength).copysign(*axis(&mut command));
                if matches(&playback.foresee(weaker)?) {
                    return Ok(Some(weaker));
                }
            }
        }
        Ok(None)
    }
}
