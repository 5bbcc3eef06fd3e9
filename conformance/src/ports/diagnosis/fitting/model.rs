//! The original with some constants changed and some mistakes made.

use std::sync::Arc;

use strafekit_core::{Cvar, Kind, Ruleset, Value};
use strafekit_mistakes::{Dimension, Form, Mistake, keeping_fractions, making, mistakes};

use crate::play::{Run, Trial};
use crate::ports::diagnosis::constants::{Constant, GRAVITY, RUN_SPEED};
use crate::source::Result;

/// A smaller mistake, in units a second or in milliseconds, would be another one or none. A length
/// may be any.
const LEAST_AMOUNT: f32 = 1.0;

/// Values that differ by less than this share differ by their rounding.
const SAME_VALUE: f32 = 2e-5;

/// What a port is meant to be.
#[derive(Clone)]
pub(crate) struct Base {
    pub ruleset: Arc<dyn Ruleset>,
    /// Those that are meant to differ from the ruleset's defaults.
    pub cvars: Vec<(String, Value)>,
}

impl Base {
    pub fn cvar(&self, constant: &Constant) -> Option<&Cvar> {
        constant.cvar(self.ruleset.description())
    }

    /// What a constant should be, if the ruleset has it.
    pub fn value(&self, constant: &Constant) -> Option<f32> {
        let cvar = self.cvar(constant)?;
        let set = self.cvars.iter().find(|(name, _)| *name == cvar.name);
        Some(set.map_or(cvar.default, |&(_, value)| value).number()? as f32)
    }

    /// Every form of every mistake that can be made in it.
    pub fn possible_mistakes(&self) -> Vec<Made> {
        let name = &*self.ruleset.description().name;
        let forms = mistakes().flat_map(|it| it.forms.iter().map(move |form| (it, form)));
        let forms = forms.filter(|(_, form)| form.rulesets.contains(&name));
        let made = forms.enumerate().map(|(place, (mistake, form))| Made {
            mistake,
            form,
            amount: form.amount.map_or(0.0, |it| it.usual),
            place,
        });
        made.collect()
    }

    /// The same, but for forms that differ only in their usual size.
    pub fn distinct_mistakes(&self) -> Vec<Made> {
        let mut all = self.possible_mistakes();
        all.dedup_by(|a, b| a.measures(Dimension::Time) && a.form.cause == b.form.cause);
        all
    }
}

/// A mistake in one of its forms.
#[derive(Clone, Copy)]
pub(crate) struct Made {
    pub mistake: &'static Mistake,
    pub form: &'static Form,
    pub amount: f32,
    /// Its form's place in the catalogue.
    pub place: usize,
}

impl Made {
    pub fn change(&self) -> Change {
        Change::Mistake(self.place)
    }

    /// Whether it has an amount of that kind. A time is the length of a tick.
    pub fn measures(&self, dimension: Dimension) -> bool {
        (self.form.amount).is_some_and(|it| it.dimension == dimension)
    }
}

/// One way in which a model differs from its base.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Change {
    Constant(&'static Constant),
    /// By its place in the catalogue.
    Mistake(usize),
}

#[derive(Clone, Default)]
pub(crate) struct Model {
    pub constants: Vec<(&'static Constant, f32)>,
    /// In the order of the catalogue, which is the order in which they act.
    pub mistakes: Vec<Made>,
}

impl Model {
    pub fn changes(&self) -> Vec<Change> {
        let constants = self.constants.iter().map(|it| Change::Constant(it.0));
        let mistakes = self.mistakes.iter().map(Made::change);
        constants.chain(mistakes).collect()
    }

    pub fn has(&self, change: Change) -> bool {
        self.changes().contains(&change)
    }

    /// Whether it has some form of a mistake.
    pub fn makes(&self, mistake: &Mistake) -> bool {
        self.mistakes
            .iter()
            .any(|it| it.mistake.name == mistake.name)
    }

    pub fn without(&self, change: Change) -> Self {
        let mut model = self.clone();
        match change {
            Change::Constant(constant) => model.constants.retain(|it| it.0 != constant),
            Change::Mistake(place) => model.mistakes.retain(|it| it.place != place),
        }
        model
    }

    pub fn making(&self, made: Made) -> Self {
        let mut model = self.without(made.change());
        let held = made.form.cvars().iter();
        model
            .constants
            .retain(|it| !held.clone().any(|&(cvar, _)| it.0.is_named(cvar)));
        model.mistakes.push(made);
        model.mistakes.sort_by_key(|it| it.place);
        model
    }

    /// The model with a form in place of each other form of its mistake in turn, at that one's size.
    pub fn with_form(&self, made: Made) -> Vec<Self> {
        let is_other = |it: &&Made| it.mistake.name == made.mistake.name && it.place != made.place;
        let replaced = |other: &Made| {
            let has_size = other.form.amount.is_some() && made.form.amount.is_some();
            let amount = if has_size { other.amount } else { made.amount };
            self.without(other.change()).making(Made { amount, ..made })
        };
        self.mistakes
            .iter()
            .filter(is_other)
            .map(replaced)
            .collect()
    }

    /// The model with a form in place of each other form of its mistake, and beside them.
    pub fn ways_to_make(&self, made: Made) -> Vec<Self> {
        // Two sizes or two placings of one mistake would fit what neither is the cause of.
        let clashes = |other: &Made| {
            let has_size = made.form.amount.is_some() || other.form.amount.is_some();
            other.mistake.name == made.mistake.name
                && (has_size || other.form.cause == made.form.cause)
        };
        let mut models = self.with_form(made);
        models.extend((!self.mistakes.iter().any(clashes)).then(|| self.making(made)));
        models
    }

    /// A constant's value, or a mistake's amount.
    pub fn get(&self, base: &Base, change: Change) -> f32 {
        let value = match change {
            Change::Constant(constant) => {
                let own = self.constants.iter().find(|it| it.0 == constant);
                own.map(|it| it.1).or_else(|| base.value(constant))
            }
            Change::Mistake(place) => {
                let made = self.mistakes.iter().find(|it| it.place == place);
                made.map(|it| it.amount)
            }
        };
        value.unwrap_or(0.0)
    }

    /// The model with the nearest value that the constant or the amount can take.
    pub fn with(&self, base: &Base, change: Change, value: f32) -> Self {
        let mut model = self.clone();
        match change {
            Change::Constant(constant) => {
                model = model.without(change);
                let value =
                    (base.cvar(constant)).map(|cvar| allowed(cvar, value.max(constant.least)));
                let original = base.value(constant).unwrap_or(0.0);
                let differs =
                    value.filter(|it| (it - original).abs() > original.abs() * SAME_VALUE);
                model.constants.extend(differs.map(|it| (constant, it)));
            }
            Change::Mistake(place) => {
                for made in model.mistakes.iter_mut().filter(|it| it.place == place) {
                    let is_length = made.measures(Dimension::Length);
                    made.amount = value.max(if is_length { 0.0 } else { LEAST_AMOUNT });
                }
            }
        }
        model
    }

    /// Whether one of its mistakes decides a cvar, whatever it is set to.
    pub fn holds(&self, cvar: &Cvar) -> bool {
        let mut held = self.mistakes.iter().flat_map(|it| it.form.cvars());
        held.any(|&(name, _)| name == cvar.name)
    }

    pub fn build(&self, base: &Base) -> Built {
        let has_fraction = |&(constant, value): &(&Constant, f32)| {
            [&GRAVITY, &RUN_SPEED].contains(&constant) && value.fract() != 0.0
        };
        let fractions =
            (self.constants.iter().any(has_fraction)).then(|| (keeping_fractions(), 0.0));
        let forms = self.mistakes.iter().map(|it| (it.form, it.amount));
        let ruleset = making(
            fractions.into_iter().chain(forms),
            Arc::clone(&base.ruleset),
        );
        let own = self.constants.iter().filter_map(|&(constant, number)| {
            let cvar = base.cvar(constant)?;
            Some((cvar.name.clone(), typed(cvar, number)))
        });
        Built {
            ruleset,
            cvars: overridden(&base.cvars, &Vec::from_iter(own)),
        }
    }
}

fn allowed(cvar: &Cvar, number: f32) -> f32 {
    let range = cvar.range.clone().unwrap_or(f32::MIN..=f32::MAX);
    let number = number.max(*range.start()).min(*range.end());
    match cvar.kind {
        Kind::Int => number.round(),
        Kind::Flag => number.round().clamp(0.0, 1.0),
        _ => number,
    }
}

fn typed(cvar: &Cvar, number: f32) -> Value {
    match cvar.kind {
        Kind::Int => Value::Int(number as i32),
        Kind::Flag => Value::Flag(number != 0.0),
        _ => Value::Float(number),
    }
}

fn overridden(cvars: &[(String, Value)], by: &[(String, Value)]) -> Vec<(String, Value)> {
    let is_kept = |(name, _): &&(String, Value)| by.iter().all(|(other, _)| other != name);
    cvars.iter().filter(is_kept).chain(by).cloned().collect()
}

/// A model that is ready to play.
pub(crate) struct Built {
    pub ruleset: Arc<dyn Ruleset>,
    cvars: Vec<(String, Value)>,
}

impl Built {
    pub fn cvars_in(&self, trial: &Trial) -> Vec<(String, Value)> {
        overridden(&trial.cvars, &self.cvars)
    }

    /// Plays a trial of the original from start to end, with no help from the port.
    pub fn run(&self, trial: &Trial) -> Result<Run> {
        let trial = Trial {
            ruleset: Arc::clone(&self.ruleset),
            cvars: self.cvars_in(trial),
            ..trial.clone()
        };
        trial.run()
    }
}
