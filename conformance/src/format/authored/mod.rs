//! Authored cases: what a player does, and what must then be true.

mod bound;
mod cvar_setting;
mod event;
mod expect;
mod input;
mod measure;
mod moment;
mod strafe;
mod writing;

use std::sync::Arc;

use strafekit_core::{Command, Engine, EventKind};

pub(crate) use bound::{BOUND, Bound};
pub(crate) use cvar_setting::CvarSetting;
pub(crate) use event::EventPattern;
pub(crate) use expect::{Check, EXPECTATION, Expectation, key_names};
pub(crate) use input::{Button, Hold, STEP_KEYS, Step, read_steps};
pub use measure::Measure;
pub(crate) use measure::MeasureKind;
pub(crate) use moment::Anchor;
pub use moment::{Moment, Span};
pub(crate) use strafe::{Aim, Side, Strafe};
pub(crate) use writing::input_text;

use crate::format::Comparison;
use crate::format::hltas::Script;
use crate::source::Result;
use crate::source::yaml::Node;

/// An authored case's `input` and `expect`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Authored {
    pub steps: Vec<Step>,
    /// What gives the input in place of steps.
    pub script: Option<Arc<Script>>,
    pub expectations: Vec<Expectation>,
    /// What widens the positions and velocities that it expects.
    pub tolerance: Comparison,
    /// The steps as the case writes them.
    pub input: Node,
    /// The expectations as the case writes them.
    pub expect: Vec<Node>,
    /// For a port: the commands that the original was given. Its strafes are to be the same.
    pub original_commands: Arc<[Command]>,
}

/// Something that a case reads of a run.
pub(crate) enum Subject {
    Column(String),
    Event(EventKind),
}

impl Authored {
    pub fn read(input: &Node, expect: &[Node], engine: Engine) -> Result<Self> {
        Ok(Self {
            steps: input::read_steps(input, engine)?,
            ..Self::expecting(input, expect)?
        })
    }

    /// `name` is where the case names the script.
    pub fn of_script(script: Script, name: &Node, expect: &[Node]) -> Result<Self> {
        Ok(Self {
            script: Some(script.into()),
            ..Self::expecting(name, expect)?
        })
    }

    fn expecting(input: &Node, expect: &[Node]) -> Result<Self> {
        let expectations = expect.iter().map(Expectation::read);
        Ok(Self {
            steps: Vec::new(),
            script: None,
            expectations: expectations.collect::<Result<_>>()?,
            tolerance: Comparison::default(),
            input: input.clone(),
            expect: expect.to_vec(),
            original_commands: Arc::default(),
        })
    }

    pub fn of_commands(commands: Vec<Command>) -> Self {
        let steps = commands.into_iter().map(Step::Command).collect();
        Self {
            steps,
            ..Self::default()
        }
    }

    /// Those that apply under a case's ruleset of that name.
    pub fn expectations_for(&self, ruleset: &str) -> impl Iterator<Item = &Expectation> {
        self.expectations
            .iter()
            .filter(move |one| one.is_for(ruleset))
    }

    /// All that its steps wait for and its expectations read, under a case's ruleset of that name.
    pub fn reads(&self, ruleset: &str) -> Vec<Subject> {
        let awaited = self.steps.iter().flat_map(Step::subjects);
        let expected = self
            .expectations_for(ruleset)
            .flat_map(Expectation::subjects);
        awaited.chain(expected).collect()
    }
}
