//! Making up scenarios.
//!
//! Each has only a few unusual things, chosen afresh, so that none of them hides the others.

mod dice;
mod input;
mod start;
mod world;

use strafekit_core::{Cvar, Description, Value};

pub(super) use dice::Dice;

use super::Scope;
use super::scenario::{Scenario, is_tick_cvar};
use crate::format::{Extremes, Profile, extremes, profile};
use crate::ports::Feature;

/// The lengths of scenarios, in ticks. Most faults show at once, and a short one costs a port less.
const LENGTHS: [usize; 5] = [8, 8, 12, 30, 30];

struct Generator<'a> {
    dice: Dice,
    scope: &'a Scope,
    ruleset: &'a Description,
    profile: &'static Profile,
    extremes: &'static Extremes,
}

/// A scenario that the port can probably play. What happens in it may still need more.
pub(super) fn scenario(dice: Dice, scope: &Scope, ruleset: &Description) -> Scenario {
    let mut generator = Generator {
        dice,
        scope,
        ruleset,
        profile: profile(ruleset.engine),
        extremes: extremes(ruleset.engine),
    };
    let mut cvars = generator.cvars();
    let lengths = generator.tick_lengths(&mut cvars);
    let heading = generator.dice.yaw();
    let start = generator.start(heading, lengths[0]);
    let mut scenario = Scenario {
        cvars,
        blocks: Vec::new(),
        object: None,
        commands: generator.commands(&start, heading, &lengths),
        start,
    };
    generator.build_world(&mut scenario, heading);
    scenario
}

impl Generator<'_> {
    /// Whether this scenario is to have a feature. Of those that could, `share` do.
    fn uses(&mut self, feature: Feature, share: f32) -> bool {
        self.scope.has(feature) && self.dice.chance(share)
    }

    fn cvars(&mut self) -> Vec<(String, Value)> {
        let ruleset = self.ruleset;
        let mut free = Vec::from_iter(&ruleset.cvars);
        free.retain(|it| self.scope.obeys(&it.name) && !is_tick_cvar(&it.name, ruleset));
        self.dice.shuffle(&mut free);
        free.truncate(self.dice.pick(&[0, 0, 0, 0, 1, 1, 2, 4]));
        let changed = |cvar: &Cvar| Some((cvar.name.clone(), self.unusual_value(cvar)?));
        free.into_iter().filter_map(changed).collect()
    }

    fn unusual_value(&mut self, cvar: &Cvar) -> Option<Value> {
        let any = self.dice.between(0.3, 3.0);
        let factor = self.dice.pick(&[0.0, 0.1, 0.5, 2.0, 10.0, any, any, any]);
        let value = match cvar.default {
            Value::Flag(on) => Value::Flag(!on),
            Value::Int(0) => Value::Int(self.dice.pick(&[1, 8, 100])),
            Value::Int(usual) => Value::Int((usual as f32 * factor) as i32),
            Value::Float(usual) => Value::Float((usual * factor * 100.0).round() / 100.0),
            _ => return None,
        };
        let allowed = cvar.parse(&value.to_string()).ok();
        allowed.filter(|&value| value != cvar.default)
    }

    /// The length of each command, in milliseconds. It adds the cvars that those need.
    fn tick_lengths(&mut self, cvars: &mut Vec<(String, Value)>) -> Vec<i32> {
        let (usual, ticks) = (self.profile.tick_ms, self.dice.pick(&LENGTHS));
        let switch = self.extremes.fixed_tick_cvar;
        if switch.is_none_or(|it| self.scope.obeys(it)) && self.dice.chance(0.4) {
            cvars.extend(switch.map(|it| (it.to_owned(), Value::Flag(false))));
            let is_uneven = self.dice.chance(0.3);
            let mut length = || match self.dice.chance(0.5) {
                true => self.dice.pick(self.extremes.tick_lengths),
                false => self.dice.whole(1..=60),
            };
            return match is_uneven {
                true => (0..ticks).map(|_| length()).collect(),
                false => vec![length(); ticks],
            };
        }
        let mut all = self.ruleset.cvars.iter();
        let cvar = all.find(|it| Some(&*it.name) == self.profile.tick_cvar);
        if let Some(cvar) = cvar.filter(|it| self.scope.obeys(&it.name))
            && let Some(range) = &cvar.range
            && self.dice.chance(0.4)
        {
            let (least, most) = (*range.start() as i32, *range.end() as i32);
            let any = self.dice.whole(least..=most);
            let length = self.dice.pick(&[any, any, any, most]);
            cvars.push((cvar.name.clone(), Value::Int(length)));
            return vec![length; ticks];
        }
        vec![usual; ticks]
    }
}
