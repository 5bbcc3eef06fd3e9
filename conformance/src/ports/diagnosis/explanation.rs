//! From a fitted model to what a port's author is told.

use strafekit_core::Value;
use strafekit_mistakes::Dimension;

use super::constants;
use super::digits::rounded;
use super::findings::{Findings, FoundMistake, Unexplained, WrongConstant, short};
use super::fitting::{Data, Fit, Made, Miss, Model, Sample};
use super::probing::Grain;

/// The mistake that has too many forms to try them all, and what is said of any other.
pub(super) const ROUNDING_MISTAKE: &str = "wrong-precision";
pub(super) const ROUNDING_CAUSE: &str =
    "only the last digits differ, so some step is rounded in another way";

/// The tick that is soonest wrong in any sample.
pub(super) struct Shortest<'a> {
    pub sample: &'a Sample,
    pub misses: Vec<Miss>,
}

impl Data {
    /// The constants and mistakes of a fit, and how much it leaves.
    pub(super) fn findings(&self, fit: &Fit) -> Findings {
        Findings {
            ruleset: self.base.ruleset.description().name.clone(),
            unit: self.unit,
            constants: self.wrong_constants(fit),
            mistakes: self.found_mistakes(&fit.model),
            remarks: self.doubts(fit),
            unexplained: self.unexplained(fit),
            ..Findings::default()
        }
    }

    /// What else would explain as much as a finding does.
    fn doubts(&self, fit: &Fit) -> Vec<String> {
        let small = fit.model.constants.iter().filter_map(|&(constant, _)| {
            let scale = if constant.has_length { self.unit } else { 1.0 };
            let other = rounded(self.hidden_below(fit, constant)?, 2, scale);
            let other = short(f64::from(other) * scale);
            Some(format!(
                "{} is given as 0, though {other} would look the same",
                constant.label
            ))
        });
        small
            .chain(self.look_alikes(fit).into_iter().map(doubt))
            .collect()
    }

    fn wrong_constants(&self, fit: &Fit) -> Vec<WrongConstant> {
        let wrong = constants::ALL.iter().filter_map(|&constant| {
            let &(_, port) = fit.model.constants.iter().find(|it| it.0 == constant)?;
            Some(WrongConstant {
                cvar: self.base.cvar(constant)?.name.clone(),
                label: constant.label,
                port,
                original: self.base.value(constant)?,
                scale: if constant.has_length { self.unit } else { 1.0 },
                is_lower_bound: self.has_no_upper_end(fit, constant),
            })
        });
        wrong.collect()
    }

    pub(super) fn found_mistakes(&self, model: &Model) -> Vec<FoundMistake> {
        let by_name = (model.mistakes).chunk_by(|a, b| a.mistake.name == b.mistake.name);
        let found = by_name.map(|forms| {
            let causes = forms.iter().map(|made| {
                let (cause, amount) = (made.form.cause, f64::from(made.amount));
                match made.form.amount {
                    None => cause.to_owned(),
                    Some(it) if it.dimension == Dimension::Time => {
                        format!("{cause}. Here {} is {} ms", it.name, short(amount))
                    }
                    Some(it) => {
                        format!("{cause}. Here {} is {}", it.name, short(amount * self.unit))
                    }
                }
            });
            let mut causes = Vec::from_iter(causes);
            causes.dedup();
            FoundMistake {
                name: forms[0].mistake.name,
                cause: causes.join(". Also, "),
                rule: forms[0].mistake.rule,
            }
        });
        found.collect()
    }

    /// Each sample with its wrong ticks, if it has any: the plain ones first, and of those the
    /// soonest wrong.
    fn missed(&self, fit: &Fit) -> Vec<(&Sample, Vec<Vec<Miss>>)> {
        let samples = self.samples.iter().zip(&fit.readings);
        let missed = samples.map(|(sample, readings)| (sample, sample.misses(readings)));
        let mut missed: Vec<_> = missed.filter(|(_, ticks)| !ticks.is_empty()).collect();
        missed.sort_by_key(|(sample, ticks)| (sample.grain != Grain::Fine, ticks[0][0].tick));
        missed
    }

    fn unexplained(&self, fit: &Fit) -> Unexplained {
        let missed = self.missed(fit);
        let count = |missed: &[(_, Vec<_>)]| missed.iter().map(|(_, ticks)| ticks.len()).sum();
        let mut situations: Vec<(&str, Vec<&str>)> = Vec::new();
        for (sample, ticks) in &missed {
            let known = situations.iter().position(|it| it.0 == sample.title);
            let at = known.unwrap_or_else(|| {
                situations.push((sample.title, Vec::new()));
                situations.len() - 1
            });
            for miss in ticks.iter().flatten() {
                if !situations[at].1.contains(&&*miss.column) {
                    situations[at].1.push(&miss.column);
                }
            }
        }
        let in_words = |(title, columns): (_, Vec<_>)| format!("{title} ({})", columns.join(", "));
        Unexplained {
            of_ticks: self.samples.iter().map(|it| it.commands.len()).sum(),
            differing_ticks: count(&self.missed(&self.fit(Model::default()))),
            ticks: count(&missed),
            situations: situations.into_iter().map(in_words).collect(),
            shortest: self.shortest(fit).map(|it| it.sentence()),
            ..Unexplained::default()
        }
    }

    pub(super) fn shortest(&self, fit: &Fit) -> Option<Shortest<'_>> {
        let (sample, ticks) = self.missed(fit).into_iter().next()?;
        let misses = ticks.into_iter().next()?;
        Some(Shortest { sample, misses })
    }
}

impl Shortest<'_> {
    pub fn tick(&self) -> usize {
        self.misses[0].tick
    }

    fn sentence(&self) -> String {
        let value = |miss: &Miss| match miss.port {
            Value::Float(_) | Value::Int(_) => {
                format!("{} is {}, not {}", miss.column, miss.port, miss.predicted)
            }
            port => format!("{} is {port}", miss.column),
        };
        let values = Vec::from_iter(self.misses.iter().map(value)).join("; ");
        format!("{}, tick {}: {values}", self.sample.title, self.tick())
    }
}

/// What is said of a port whose last digits alone differ.
pub(super) fn rounding_mistake() -> Option<FoundMistake> {
    let mistake = strafekit_mistakes::named(ROUNDING_MISTAKE)?;
    Some(FoundMistake {
        name: mistake.name,
        cause: format!("{ROUNDING_CAUSE}, as in doubles. --tolerance 0.01 allows for that"),
        rule: mistake.rule,
    })
}

fn doubt((made, others): (Made, Vec<&str>)) -> String {
    let (name, others) = (made.mistake.name, others.join(" or "));
    format!("{others} would explain as much as {name} does, in what could be tried")
}
