//! The differences that a port keeps on purpose: leaving them out of its findings, and declaring them.

use serde_json::{Value as Json, json};

use super::findings::short;
use super::fitting::{Change, Data, Fit, Made, Model};
use crate::ports::KeptMistake;

/// The mistakes that a port has declared, as a model has them.
pub(super) fn declared(data: &Data, kept: &[KeptMistake]) -> Vec<Made> {
    let possible = data.base.possible_mistakes();
    let made = kept.iter().filter_map(|kept| {
        let made = possible
            .iter()
            .find(|it| std::ptr::eq(it.form, kept.form))?;
        Some(Made {
            amount: kept.amount,
            ..*made
        })
    });
    made.collect()
}

/// The fit with each declared mistake in the declared forms, wherever those do no worse than the
/// ones that were found. Also the names of the others.
pub(super) fn as_declared(
    data: &Data,
    mut fit: Fit,
    declared: &[Made],
) -> (Fit, Vec<&'static str>) {
    let mut otherwise = Vec::new();
    for forms in declared.chunk_by(|a, b| a.mistake.name == b.mistake.name) {
        let name = forms[0].mistake.name;
        let mut model = fit.model.clone();
        model.mistakes.retain(|it| it.mistake.name != name);
        let trial = data.fit(forms.iter().fold(model, |model, &made| model.making(made)));
        match trial.misses() <= fit.misses() {
            true => fit = trial,
            false => otherwise.push(name),
        }
    }
    (fit, otherwise)
}

/// The `differences` with which a port would keep all that a model has.
pub(super) fn declaration(data: &Data, model: &Model) -> Json {
    let number = |value: f32| value.to_string().parse::<f64>().ok();
    let cvars = model.constants.iter().filter_map(|&(constant, _)| {
        let value = model.get(&data.base, Change::Constant(constant));
        Some((data.base.cvar(constant)?.name.clone(), number(value)))
    });
    let ruleset = &data.base.ruleset.description().name;
    let mistakes = model.mistakes.iter().map(|made| {
        let name = made.mistake.name;
        let mut before = (made.mistake.forms.iter()).take_while(|it| !std::ptr::eq(*it, made.form));
        let form = before.clone().count() + 1;
        let is_first = !before.any(|it| it.rulesets.contains(&&**ruleset));
        match made.form.amount {
            None if is_first => json!(name),
            None => json!({ "name": name, "form": form }),
            Some(_) => json!({ "name": name, "form": form, "amount": short(made.amount.into()) }),
        }
    });
    json!({ "cvars": Json::from_iter(cvars), "mistakes": Json::from_iter(mistakes) })
}
