//! The diagnosis of a port that can be played: slips first, then constants, then mistakes.

use strafekit_core::{Engine, Value};

use super::case_text::case_text;
use super::constants::{self, Constant, RUN_SPEED};
use super::declared::{as_declared, declaration, declared};
use super::explanation::rounding_mistake;
use super::findings::Findings;
use super::fitting::{Base, Change, Data, Fit, Model, Rounding, Sample};
use super::gap::Gap;
use super::observation::Observation;
use super::probing::{Grain, Probe, Rig, Subject, boundaries, feel, probes};
use crate::format::{Comparison, profile};
use crate::play::{Planner, Run};
use crate::ports::{Adapter, Feature};
use crate::source::{Error, Result};

/// What a port did in every probe that it plays.
struct Answers {
    data: Data,
    /// The probe of each sample.
    probes: Vec<Probe>,
}

/// Diagnoses the adapter, or else the planner's variant.
pub(crate) fn diagnose_port(planner: &Planner, adapter: Option<&Adapter>) -> Result<Findings> {
    let tolerance = planner.options.comparison;
    let mut subject = Subject::new(planner, adapter)?;
    subject.find_slips()?;
    let mut answers = ask(&subject, tolerance)?;
    let mut fit = answers.data.constants_alone();
    if let Some(ratio) = common_ratio(&subject, &answers.data, &fit) {
        subject.rescale(ratio)?;
        answers = ask(&subject, tolerance)?;
        fit = answers.data.constants_alone();
    }
    let (data, ruleset) = (&answers.data, subject.original.description());
    let differences = adapter.map(Adapter::differences);
    let declared = declared(data, differences.map_or(&[], |it| &it.mistakes));
    let gap = Gap::of(&subject.slips, data);
    let probed = Vec::from_iter(declared.iter().copied().filter(|it| !gap.hides(it)));
    let (fit, mut misdeclared) = as_declared(data, data.explain(fit), &probed);
    misdeclared.extend(gap.misdeclared(&declared));
    let is_kept = |name| declared.iter().any(|it| it.mistake.name == name);

    let mut findings = data.findings(&fit);
    let told = gap.added_to(&fit.model);
    findings.mistakes = data.found_mistakes(&told);
    findings.slips = subject.slips.list(ruleset.engine);
    findings.remarks.extend(adapter.and_then(untried));
    findings.ignored_cvars = ignored_cvars(&subject, &answers, &fit)?;
    if tolerance.margins().is_empty() {
        tell_of_rounding(&mut findings, data.rounding(&fit));
    }
    findings.mistakes.retain(|it| !is_kept(it.name));
    let is_declarable = !findings.constants.is_empty()
        || !misdeclared.is_empty()
        || told.mistakes.iter().any(|it| !is_kept(it.mistake.name));
    if let Some(differences) = differences {
        findings.declared.clone_from(&differences.names);
        findings.declaration = is_declarable.then(|| declaration(data, &told).to_string());
        findings.misdeclared = misdeclared;
    }
    if let Some(shortest) = data.shortest(&fit) {
        let mut pairs = data.samples.iter().zip(&answers.probes);
        let probe = pairs.find(|(sample, _)| std::ptr::eq(*sample, shortest.sample));
        findings.unexplained.case = probe.map(|it| case_text(it.1, &shortest)).transpose()?;
    }
    let meant = probed
        .iter()
        .fold(Model::default(), |model, &made| model.making(made));
    let meant = meant.build(&Base {
        ruleset: subject.original.clone(),
        cvars: Vec::new(),
    });
    findings.feel = feel(
        &Rig::usual(ruleset),
        |probe| meant.run(&subject.original_trial(probe)?),
        |probe| subject.play(probe),
    )?;
    let breakdowns = subject.breakdowns.take().into_iter();
    findings.unexplained.breakdowns = breakdowns
        .map(|(title, why)| format!("{title}: {why}"))
        .collect();
    Ok(findings)
}

/// What there are probes of, and the port does not declare.
fn untried(adapter: &Adapter) -> Option<String> {
    let probed = [
        Feature::Ducking,
        Feature::Walls,
        Feature::Slopes,
        Feature::Water,
    ];
    let lacking = probed.into_iter().filter(|&it| !adapter.has(it));
    let names = Vec::from_iter(lacking.map(|it| it.name())).join(", ");
    (!names.is_empty()).then(|| format!("not declared, and so not tried: {names}"))
}

/// Other last digits are a mistake only if nothing else accounts for them.
fn tell_of_rounding(findings: &mut Findings, rounding: Rounding) {
    let keeps_bits = findings.unit == 1.0 && findings.slips.is_empty();
    let is_only_fault = findings.is_clean() && findings.declared.is_empty();
    let is_mistake = match rounding {
        Rounding::Same => return,
        Rounding::SometimesOther => keeps_bits && is_only_fault,
        Rounding::OftenOther => keeps_bits,
    };
    findings.needs_tolerance = !keeps_bits;
    let is_named = |name| findings.mistakes.iter().any(|it| it.name == name);
    let mistake = rounding_mistake().filter(|it| is_mistake && !is_named(it.name));
    findings.mistakes.extend(mistake);
}

fn ask(subject: &Subject, tolerance: Comparison) -> Result<Answers> {
    let (rig, ruleset) = (subject.rig()?, subject.original.description());
    let (found, near_boundaries) = boundaries(subject, &rig, ruleset)?;
    let mut data = Data {
        base: base(subject, &rig),
        samples: Vec::new(),
        boundaries: Vec::new(),
        unit: subject.slips.space.unit,
        gap: subject.slips.gap.filter(|_| subject.slips.skin == 0.0),
        tick_ms: subject.own_tick_ms(&rig)?,
    };
    for boundary in found {
        let trial = subject.original_trial(&boundary.probe)?;
        data.boundaries.push((boundary, trial));
    }
    let mut played = Vec::new();
    for probe in probes(&rig, ruleset).into_iter().chain(near_boundaries) {
        // In another unit, a half is a half no longer.
        let is_fair =
            probe.grain != Grain::Exact || data.unit == 1.0 || probe.start.velocity.x == 0.0;
        if is_fair && let Some(run) = subject.play(&probe)? {
            let (trial, seen) = (
                subject.original_trial(&probe)?,
                Observation::of_run(&run, tolerance),
            );
            let mut sample = Sample::new(probe.title, trial, &seen, probe.grain)?;
            sample.measures.clone_from(&probe.measures);
            data.samples.push(sample);
            played.push(probe);
        }
    }
    if played.is_empty() {
        return Err(Error::new(
            "the port skips every probe, so nothing was measured",
        ));
    }
    Ok(Answers {
        data,
        probes: played,
    })
}

/// A GoldSrc port that ignores the player's own speed cap should have the usual one in its place.
fn base(subject: &Subject, rig: &Rig) -> Base {
    let has_own_cap = rig.engine == Engine::GoldSrc && rig.max_speed == 0.0;
    let cvar = RUN_SPEED.cvar(subject.original.description());
    let cap = cvar.filter(|_| has_own_cap);
    Base {
        ruleset: subject.original.clone(),
        cvars: Vec::from_iter(cap.map(|it| (it.name.clone(), Value::Float(rig.run_speed)))),
    }
}

/// The ratio that several of the port's lengths have to the original's, which means another unit.
fn common_ratio(subject: &Subject, data: &Data, fit: &Fit) -> Option<f32> {
    const SAME: f32 = 0.003;
    let lengths = constants::ALL.iter().filter(|it| it.has_length);
    // One that is left as it was may just not have been found.
    let measured = lengths.filter(|it| {
        let is_changed = fit.model.has(Change::Constant(it));
        data.probes_of(it)
            .into_iter()
            .any(|at| is_changed || fit.mostly_explains(at))
    });
    let ratio = |constant: &&'static Constant| {
        let port = fit.model.get(&data.base, Change::Constant(constant));
        Some(port / data.base.value(constant)?)
    };
    let mut ratios: Vec<_> = measured.filter_map(ratio).collect();
    let rest = profile(data.base.ruleset.description().engine).standing_height;
    ratios.extend(subject.slips.rest_height.map(|it| it / rest));
    let support = |ratio: f32| {
        ratios
            .iter()
            .filter(|it| (*it / ratio - 1.0).abs() < SAME)
            .count()
    };
    // Two constants can be off by the same round factor, unless the unit is a guess anyway.
    let least = if subject.slips.has_other_unit() { 2 } else { 3 };
    let others = ratios
        .iter()
        .rev()
        .filter(|it| **it > 0.0 && (**it - 1.0).abs() > SAME);
    let best = others.copied().max_by_key(|&it| support(it))?;
    (subject.adapter.is_some() && support(best) >= least && support(best) > support(1.0))
        .then_some(best)
}

/// The cvars whose change would show in a probe, and leaves the port's run of it as it was.
fn ignored_cvars(subject: &Subject, answers: &Answers, fit: &Fit) -> Result<Vec<String>> {
    const SHARE: f32 = 0.625;
    let (data, mut ignored) = (&answers.data, Vec::new());
    let model = fit.model.build(&data.base);
    for &constant in constants::ALL {
        let (Some(cvar), Some(value)) = (data.base.cvar(constant), data.base.value(constant))
        else {
            continue;
        };
        let lower = value.min(fit.model.get(&data.base, Change::Constant(constant))) * SHARE;
        let changed = fit
            .model
            .with(&data.base, Change::Constant(constant), lower);
        let changed = changed.build(&data.base);
        for at in data.probes_of(constant) {
            let (probe, trial) = (&answers.probes[at], &data.samples[at].trial);
            if !fit.mostly_explains(at) || is_same(&model.run(trial)?, &changed.run(trial)?) {
                continue;
            }
            let mut other = probe.clone();
            let lower = cvar
                .parse(&lower.to_string())
                .or_else(|_| cvar.parse(&lower.round().to_string()));
            other.cvars.push((cvar.name.clone(), lower?));
            if let Some(other) = subject.play(&other)?
                && subject
                    .play(probe)?
                    .is_some_and(|run| is_same(&run, &other))
            {
                ignored.push(cvar.name.clone());
            }
            break;
        }
    }
    Ok(ignored)
}

fn is_same(one: &Run, other: &Run) -> bool {
    let is_same = |tick| {
        one.origin(tick) == other.origin(tick)
            && one.velocity(tick) == other.velocity(tick)
            && ["health", "px"]
                .iter()
                .all(|it| one.value(tick, it) == other.value(tick, it))
    };
    (1..=one.ticks.len()).all(is_same)
}
