//! The diagnosis of a game that can only be logged. It sees what the player happened to do.

use std::sync::Arc;

use strafekit_core::{Field, Sweep, Vec3};

use super::findings::{Findings, Slip, SlipKind};
use super::fitting::{Base, Data, Model, Sample};
use super::observation::Observation;
use super::probing::{Grain, Probe, Rig, feel};
use crate::format::{Comparison, Direction, Evidence, LogFormat, PortSpace, Recording, profile};
use crate::play::{Planner, Trial};
use crate::source::{Error, Place, Result, limits};

/// A model is fitted to so many ticks at most, and then held against all of them.
const FITTED_TICKS: usize = 4000;
/// So many lines of a log are read in each of the usual terms.
const TRIED_LINES: usize = 600;
/// Other terms must leave no more than this share of what the case's own leave wrong.
const CLEARLY_BETTER: f32 = 0.85;

/// Forward, right and up: the original's, Unity's, Godot's and Unreal's.
const USUAL_AXES: [[&str; 3]; 4] = [
    ["+x", "-y", "+z"],
    ["+z", "+x", "+y"],
    ["-z", "+x", "+y"],
    ["+x", "+y", "+z"],
];
/// An inch: in inches, metres and centimetres.
const USUAL_UNITS: [f64; 3] = [1.0, 0.0254, 2.54];

/// Diagnoses the game that wrote a trial's recording.
pub(crate) fn diagnose_log(planner: &Planner, mut trial: Trial) -> Result<Findings> {
    let Evidence::Recorded(place, asked) = trial.scene.evidence.clone() else {
        return Err(Error::new(
            "a log is a case with a `recording`, and this one has `input`",
        ));
    };
    let ruleset = Arc::clone(&trial.ruleset);
    if strafekit_builtin::named(&ruleset.description().name).is_none() {
        return Err(Error::new(
            "only a log of a built-in ruleset can be diagnosed",
        ));
    }
    let columns = trial.begin()?.run.columns;
    let written = trial.scene.log;
    check_columns(&trial.read_recording(&place, &columns)?, &columns)
        .map_err(|it| it.in_file(&place))?;
    trial.scene.log = best_terms(&trial, &place, asked)?;
    let recording = trial.read_recording(&place, &columns)?;
    let data = |ticks| {
        Ok::<_, Error>(Data {
            base: base(&trial),
            samples: vec![sample(&trial, &recording, asked, ticks)?],
            boundaries: Vec::new(),
            unit: trial.scene.log.space.unit,
            gap: None,
            tick_ms: None,
        })
    };
    let (fitted, whole) = (data(FITTED_TICKS)?, data(recording.commands.len())?);
    let fit = whole.fit(fitted.explain(fitted.constants_alone()).model);

    let mut findings = whole.findings(&fit);
    findings.slips = slips(written, trial.scene.log);
    findings.remarks.extend(remarks(&recording));
    let trial_of = |probe: &Probe| {
        let row = planner.row(&ruleset, &*ruleset, probe.scene())?;
        row.map_err(Error::new)
    };
    let [original, logged] = [&Model::default(), &fit.model].map(|it| it.build(&whole.base));
    findings.feel = feel(
        &Rig::usual(ruleset.description()),
        |probe| original.run(&trial_of(probe)?),
        |probe| logged.run(&trial_of(probe)?).map(Some),
    )?;
    findings.feel_is_inferred = true;
    Ok(findings)
}

/// Each tick is tried from the logged state before it, which must be whole.
fn check_columns(recording: &Recording, columns: &[Field]) -> Result<()> {
    let has = |name: &&str| {
        recording
            .columns
            .iter()
            .any(|&at| columns[at].name == **name)
    };
    match ["x", "y", "z", "vx", "vy", "vz"].iter().all(has) {
        true => Ok(()),
        false => Err(Error::new(
            "a diagnosis needs the columns x, y, z, vx, vy and vz",
        )),
    }
}

fn base(trial: &Trial) -> Base {
    Base {
        ruleset: Arc::clone(&trial.ruleset),
        cvars: trial.cvars.clone(),
    }
}

fn sample(trial: &Trial, recording: &Recording, asked: Comparison, ticks: usize) -> Result<Sample> {
    // The state before a tick has been rounded as much as the one after it.
    let mut margins = recording.resolution;
    (margins.position, margins.velocity) = (margins.position * 1.1, margins.velocity * 1.1);
    let run = trial.begin()?.run;
    let seen = Observation::of_log(recording, &run, ticks, margins.or(asked));
    Sample::new("the log", trial.clone(), &seen, Grain::Fine)
}

/// The case's own terms, unless it gives none and the usual ones of some engine fit clearly better.
fn best_terms(trial: &Trial, place: &Place, asked: Comparison) -> Result<LogFormat> {
    let written = trial.scene.log;
    if written.is_declared {
        return Ok(written);
    }
    let text = place.text(limits::RECORDING_BYTES)?;
    let head = String::from_iter(text.split_inclusive('\n').take(TRIED_LINES));
    let head = Place::in_memory([("log.csv", &*head)]).join("log.csv");
    let (columns, original) = (
        trial.begin()?.run.columns,
        Model::default().build(&base(trial)),
    );
    let loss = |log: LogFormat| {
        let mut trial = trial.clone();
        trial.scene.log = log;
        let recording = trial.read_recording(&head, &columns).ok()?;
        // One who is stuck hardly moves, which is nearer to any log than a faulty move is.
        if log != written && is_mostly_in_solid(&trial, &recording, &columns) {
            return None;
        }
        let sample = sample(&trial, &recording, asked, TRIED_LINES).ok()?;
        Some(sample.distance(&original, log.space.unit as f32))
    };
    let least = loss(written).map_or(0.0, |it| it * CLEARLY_BETTER);
    let others = usual_terms(written)
        .into_iter()
        .filter_map(|log| Some((loss(log)?, log)));
    // Where the log cannot tell two apart, the one that changes less comes first.
    let best = others.fold((least, written), |best, it| {
        if it.0 < best.0 * 0.99 { it } else { best }
    });
    Ok(best.1)
}

fn is_mostly_in_solid(trial: &Trial, recording: &Recording, columns: &[Field]) -> bool {
    // A port may keep no gap above the floor, and a log may be rounded.
    let hull = profile(trial.engine()).player_box(true).widened(-1.0);
    let (mut world, ticks) = (trial.level.world(), recording.commands.len());
    let is_in_solid = |&tick: &usize| {
        let part = |name| {
            let cell = recording
                .state(tick)
                .find(|&(at, _)| columns[at].name == name);
            cell.and_then(|(_, value)| value.number()).unwrap_or(0.0) as f32
        };
        let origin = Vec3::from(["x", "y", "z"].map(part));
        world.sweep(&Sweep::new(origin, origin, hull)).start_solid
    };
    2 * (1..=ticks).filter(is_in_solid).count() > ticks
}

fn usual_terms(written: LogFormat) -> Vec<LogFormat> {
    let mut all = vec![written];
    all = varied(&all, [1.0, -1.0], |log, sign| log.space.yaw_sign = sign);
    all = varied(&all, [None, Some(1.0)], |log, key| log.key = key);
    all = varied(&all, [false, true], |log, feet| log.is_at_feet = feet);
    all = varied(&all, USUAL_UNITS, |log, unit| log.space.unit = unit);
    varied(&all, USUAL_AXES, |log, axes| {
        if let [Some(forward), Some(right), Some(up)] = axes.map(Direction::parse) {
            _ = log.space.orient([forward, right, up]);
        }
    })
}

/// All of some terms with the first of the values, then all with the next, and so on.
fn varied<T: Copy, const N: usize>(
    terms: &[LogFormat],
    values: [T; N],
    set: impl Fn(&mut LogFormat, T),
) -> Vec<LogFormat> {
    let mut all = Vec::new();
    for value in values {
        for mut log in terms.iter().copied() {
            set(&mut log, value);
            all.push(log);
        }
    }
    all
}

fn slips(written: LogFormat, found: LogFormat) -> Vec<Slip> {
    let PortSpace { unit, yaw_sign, .. } = found.space;
    let axes = found.space.axes_as_declared().replace('"', "");
    let all = [
        (
            unit != written.space.unit,
            SlipKind::Unit,
            "the log has another unit",
            format!("unit: {unit}"),
        ),
        (
            found.space.axes_as_declared() != written.space.axes_as_declared(),
            SlipKind::Axes,
            "the log has other axes",
            format!("axes: {axes}"),
        ),
        (
            yaw_sign != written.space.yaw_sign,
            SlipKind::YawSign,
            "its yaw turns right",
            "yaw: right".to_owned(),
        ),
        (
            found.key != written.key,
            SlipKind::KeyStrength,
            "a held key is logged as 1",
            "key: 1".to_owned(),
        ),
        (
            found.is_at_feet != written.is_at_feet,
            SlipKind::Origin,
            "the feet are logged",
            "origin: feet".to_owned(),
        ),
    ];
    let made = all.into_iter().filter(|it| it.0);
    let slip = |(_, kind, what, entry)| {
        Slip::new(
            kind,
            what,
            format!("write `{entry}` under the case's `log`"),
        )
    };
    made.map(slip).collect()
}

fn remarks(recording: &Recording) -> Vec<String> {
    let mut remarks = recording.log_notes();
    if recording.commands.len() > FITTED_TICKS {
        remarks.push(format!(
            "the causes were sought in the first {FITTED_TICKS} ticks"
        ));
    }
    remarks.push("a log shows only what its player did".to_owned());
    remarks
}
