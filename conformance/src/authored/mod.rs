//! Authored cases: what a player does, and what must then be true.

mod bound;
mod expect;
mod input;
mod measure;
mod moment;
mod signal;

use strafekit_core::Engine;

pub(crate) use bound::{BOUND, shown};
pub(crate) use expect::{EXPECTATION, key_names};
pub(crate) use input::{Hands, STEP_KEYS};
pub use measure::Measure;
pub use moment::{Moment, Span};
pub use signal::Signal;

use crate::files::yaml::Node;
use crate::report::Sample;
use crate::{Comparison, Error, Playback, Result, Run};

/// A case stops looking once so many expectations are unmet. More would help nobody, and finding
/// each one's line reads the file again.
pub(crate) const MOST_UNMET: usize = 20;

/// An authored case's `input` and `expect`.
#[derive(Clone, Debug)]
pub struct Program {
    steps: Vec<input::Step>,
    expectations: Vec<expect::Expectation>,
    /// What widens the positions and velocities that it expects.
    pub(crate) tolerance: Comparison,
    /// The steps as the case writes them.
    pub(crate) input: Node,
    /// The expectations as the case writes them.
    pub(crate) expect: Vec<Node>,
}

/// Something that a case reads of a run, by name.
pub(crate) enum Subject {
    Column(String),
    /// An event or a trick.
    Event(String),
}

impl Program {
    pub(crate) fn read(input: &Node, expect: &[Node], engine: Engine) -> Result<Self> {
        let expectations = expect.iter().map(expect::Expectation::read);
        Ok(Self {
            steps: input::read_steps(input, engine)?,
            expectations: expectations.collect::<Result<_>>()?,
            tolerance: Comparison::default(),
            input: input.clone(),
            expect: expect.to_vec(),
        })
    }

    /// Plays the input. A step that waits in vain ends it, and leaves the run `unfinished`.
    pub(crate) fn play(&self, playback: &mut Playback, mut hands: Hands) -> Result<()> {
        hands.play(&self.steps, playback)?;
        match playback.run.ticks.len() {
            0 => Err(self.input.spot.error("the input has no ticks")),
            _ => Ok(()),
        }
    }

    /// All that its steps wait for and its expectations read, under a case's ruleset of that name.
    pub(crate) fn subjects(&self, ruleset: &str) -> Vec<Subject> {
        let applying = self.expectations.iter().filter(|one| one.is_for(ruleset));
        let awaited = self.steps.iter().flat_map(input::Step::subjects);
        awaited
            .chain(applying.flat_map(expect::Expectation::subjects))
            .collect()
    }

    /// The positions and speeds that it expects of a run, as far as it gives them as numbers.
    pub(crate) fn samples(&self, run: &Run, ruleset: &str) -> Vec<Sample> {
        let expectations = self.expectations.iter();
        let applying = expectations.filter(|expectation| expectation.is_for(ruleset));
        applying
            .flat_map(|expectation| expectation.samples(run))
            .collect()
    }

    /// The expectations that a run does not meet, under a case's ruleset of that name.
    pub(crate) fn unmet(&self, run: &Run, ruleset: &str, all: &[&str]) -> Result<Vec<Error>> {
        let mut unmet = Vec::new();
        let mut checked = false;
        for expectation in &self.expectations {
            expectation.check_only(all)?;
            if expectation.is_for(ruleset) && unmet.len() < MOST_UNMET {
                unmet.extend(expectation.unmet(run, &self.tolerance)?);
                checked = true;
            }
        }
        if !checked {
            let refusal = format!("the case has nothing to check under {ruleset}: add an `expect`");
            return Err(self.input.spot.error(refusal));
        }
        // What follows a step that never ended would fail for that reason alone.
        Ok(run.unfinished.clone().map_or(unmet, |why| vec![why]))
    }
}
