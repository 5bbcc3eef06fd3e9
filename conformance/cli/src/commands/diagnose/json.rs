//! The findings for programs.

use serde_json::{Value as Json, json};
use strafekit_conformance::Findings;

pub(super) fn report(findings: &Findings) -> String {
    // By way of its text, so that 0.7 stays 0.7 as a double.
    let number = |value: f32| value.to_string().parse::<f64>().ok();
    let constants = findings.constants.iter();
    let report = json!({
        "ruleset": findings.ruleset,
        "unit": findings.unit,
        "declared": findings.declared,
        "setup": findings.slips,
        "constants": Json::from_iter(constants.map(|it| (&it.cvar, number(it.port)))),
        "lower_bounds": Json::from_iter(findings.constants.iter().filter(|it| it.is_lower_bound).map(|it| &*it.cvar)),
    "ignored_cvars": findings.ignored_cvars,
        "mistakes": Json::from_iter(findings.mistakes.iter().map(|it| it.name)),
        "causes": findings.mistakes,
        "misdeclared": findings.misdeclared,
        "declaration": (findings.declaration.iter()).find_map(|it| it.parse::<Json>().ok()),
        "remarks": findings.remarks,
        "needs_tolerance": findings.needs_tolerance,
        "unexplained": findings.unexplained,
        "feel": findings.feel,
        "feel_percent_off": number(findings.mean_percent_off()),
    });
    format!("{report:#}\n")
}
