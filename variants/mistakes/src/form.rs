//! One way of making a mistake: what it changes, and in which games.

use std::sync::Arc;

use strafekit_core::stage::{self, Stage, StageSet, Values};
use strafekit_core::{Command, Ruleset, Sweep, Trace, World};

use crate::Amount;
use crate::mutant::making;
use crate::player::Player;

type Hook = Box<dyn Fn(&mut Values, &mut Player) + Send + Sync>;

/// A wrong way to sweep through a world, given the mistake's amount.
pub(crate) type Sweeper = fn(&mut dyn World, &Sweep, f32) -> Trace;

/// One way of making a [`Mistake`](crate::Mistake).
pub struct Form {
    /// What the port does, and what the original does instead.
    pub cause: &'static str,
    /// The names of the rulesets in which it can be made.
    pub rulesets: &'static [&'static str],
    /// Its size, if it comes in any size.
    pub amount: Option<Amount>,
    details: Vec<&'static str>,
    pub(crate) acts_first: bool,
    pub(crate) cvars: Vec<(&'static str, f32)>,
    pub(crate) stages: StageSet,
    pub(crate) hooks: Vec<Hook>,
    pub(crate) sweeper: Option<Sweeper>,
}

impl Form {
    pub(crate) fn new(rulesets: &'static [&'static str], cause: &'static str) -> Self {
        Self {
            cause,
            rulesets,
            amount: None,
            details: Vec::new(),
            acts_first: false,
            cvars: Vec::new(),
            stages: StageSet::NONE,
            hooks: Vec::new(),
            sweeper: None,
        }
    }

    /// Adds a phrase that tells it from other forms with its cause.
    pub(crate) fn detailed(mut self, detail: &'static str) -> Self {
        self.details.push(detail);
        self
    }

    /// Acts before the other mistakes of a ruleset, which then go by what it has decided or overrule it.
    pub(crate) fn acting_first(mut self) -> Self {
        self.acts_first = true;
        self
    }

    /// Keeps `jumps` in the player's notes up to date.
    pub(crate) fn noting_jumps(self) -> Self {
        self.at(|_: &mut stage::Timers, player| player.notes.jumps = false)
            .at(|input: &mut stage::JumpInput, player| player.notes.jumps = input.jumps)
    }

    /// Holds a cvar at a value, whatever a game sets it to.
    pub(crate) fn with(mut self, cvar: &'static str, value: f32) -> Self {
        self.cvars.push((cvar, value));
        self
    }

    /// Comes in any size, which its hooks find in the player's `amount`.
    pub(crate) fn measuring(mut self, amount: Amount) -> Self {
        self.amount = Some(amount);
        self
    }

    /// Acts at the stage whose values the hook takes.
    pub(crate) fn at<V: StageValues>(
        mut self,
        hook: impl Fn(&mut V, &mut Player) + Send + Sync + 'static,
    ) -> Self {
        self.stages = self.stages.union([V::STAGE].into_iter().collect());
        self.hooks.push(Box::new(move |values, player| {
            if let Some(values) = V::downcast(values) {
                hook(values, player);
            }
        }));
        self
    }

    /// Answers every sweep in its own way.
    pub(crate) fn sweeping(mut self, sweeper: Sweeper) -> Self {
        self.sweeper = Some(sweeper);
        self
    }

    /// The phrases that tell it from other forms with its cause.
    #[must_use]
    pub fn details(&self) -> &[&'static str] {
        &self.details
    }

    /// The cvars that it holds at a value.
    #[must_use]
    pub fn cvars(&self) -> &[(&'static str, f32)] {
        &self.cvars
    }

    /// Whether it can change a game in which only these stages come up.
    #[must_use]
    pub fn can_act_in(&self, stages: StageSet) -> bool {
        !self.cvars.is_empty() || self.sweeper.is_some() || self.stages.bits() & stages.bits() != 0
    }

    /// A ruleset with this mistake in it, if it is one of its [`rulesets`](Self::rulesets).
    ///
    /// The result describes itself as the real one does. Only its behaviour gives it away.
    #[must_use]
    pub fn over(&'static self, real: Arc<dyn Ruleset>) -> Option<Arc<dyn Ruleset>> {
        let fits = self.rulesets.contains(&&*real.description().name);
        fits.then(|| making([(self, self.amount.map_or(0.0, |it| it.usual))], real))
    }
}

/// The values of one stage.
pub(crate) trait StageValues: 'static {
    const STAGE: Stage;

    fn downcast<'a>(values: &'a mut Values) -> Option<&'a mut Self>;
}

impl StageValues for Command {
    const STAGE: Stage = Stage::Command;

    fn downcast<'a>(values: &'a mut Values) -> Option<&'a mut Self> {
        match values {
            Values::Command(values) => Some(values),
            _ => None,
        }
    }
}

macro_rules! impl_stage_values {
    ($($name:ident)+) => {$(
        impl StageValues for stage::$name {
            const STAGE: Stage = Stage::$name;

            fn downcast<'a>(values: &'a mut Values) -> Option<&'a mut Self> {
                match values {
                    Values::$name(values) => Some(values),
                    _ => None,
                }
            }
        }
    )+};
}

impl_stage_values! {
    View Duck HullChange GroundProbe Landing Timers JumpInput Jump Accelerate FollowGround Gravity
    Slide Contact Crease Step WeaponTiming Snap Moved Muzzle Launch ProjectileMove Impact Splash
    Knockback Friction StepDown Steer
}
