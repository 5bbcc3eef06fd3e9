//! The suite as plain JSON and CSV, for a test harness that has neither YAML nor strafekit.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::{Value as Json, json};

use super::scorecard::topic;
use crate::format::{Evidence, Job, Recording, SceneWorld, Written, csv_table, file_of};
use crate::play::{Fit, Run, Trial};
use crate::ports::{Needs, PortSpace, plain};
use crate::runner::Runner;
use crate::source::yaml::{Content, Node};
use crate::source::{Error, Existing, Place, Result, limits, printable, write_whole};

/// The version of the layout. Keys may be added without changing it.
const FORMAT: u32 = 1;

const INDEX: &str = "index.csv";
const INDEX_COLUMNS: [&str; 8] = [
    "name", "ruleset", "topic", "kind", "needs", "title", "json", "csv",
];

/// The files of an export. They are all made before any is written.
#[derive(Default)]
pub struct Export {
    /// Each one's path below the export's folder, written with `/`, and its bytes.
    files: Vec<(String, Vec<u8>)>,
    /// The paths given out so far, in lower case and without their extensions.
    taken: HashSet<String>,
    /// Where each compiled map has been put.
    maps: HashMap<PathBuf, String>,
    index: Vec<[String; INDEX_COLUMNS.len()]>,
}

impl Export {
    /// Adds a job: a JSON file and a CSV file, or a pair for each row of its table.
    ///
    /// # Errors
    /// If it cannot be played.
    pub fn add(&mut self, runner: &Runner, job: &Job) -> Result<()> {
        let trials = runner.plan(job, Fit::SameRuleset)?.into_trials();
        let add = |trial| self.add_trial(runner, job, &trial);
        let added = trials.and_then(|trials| trials.into_iter().try_for_each(add));
        added.map_err(|error| error.in_file(&job.case.place))
    }

    fn add_trial(&mut self, runner: &Runner, job: &Job, trial: &Trial) -> Result<()> {
        let run = trial.run()?;
        let map = match &trial.scene.world {
            SceneWorld::Map(map) => Some(self.add_map(&map.locate(runner.suite())?)?),
            SceneWorld::Inline(_) => None,
        };
        let needs = Needs::of(trial, &run, &job.ruleset.text).features;
        let needs: Vec<_> = needs.iter().map(|feature| feature.name()).collect();
        let mut json = describe(job, trial, &needs, map.as_deref());
        for (name, value) in &trial.scene.pending.variables {
            json["variables"][name.to_string()] = as_written(value);
        }
        let (kind, csv) = match &trial.scene.evidence {
            Evidence::Recorded(place, comparison) => {
                json["compare"] = json!(comparison);
                let recording = trial.read_recording(place, &run.columns)?;
                ("recorded", ticks(&run, Some(&recording)))
            }
            Evidence::Authored(authored) => {
                json["input"] = authored.input.items().iter().map(as_written).collect();
                json["expect"] = authored.expect.iter().map(as_written).collect();
                ("authored", ticks(&run, None))
            }
        };
        let stem = self.free_path("cases", &without_extension(&job.name));
        let (json_path, csv_path) = (format!("{stem}.json"), format!("{stem}.csv"));
        json["kind"] = kind.into();
        json["csv"] = csv_path.as_str().into();
        let (ruleset, topic) = (job.ruleset_label(), topic(&job.name));
        let row = [
            &job.name,
            &ruleset,
            topic,
            kind,
            &needs.join(" "),
            &job.case.title,
            &json_path,
            &csv_path,
        ];
        self.index.push(row.map(as_text));
        self.files.push((json_path, format!("{json:#}\n").into()));
        self.files.push((csv_path, csv.into()));
        Ok(())
    }

    fn add_map(&mut self, place: &Place) -> Result<String> {
        if let Some(path) = self.maps.get(&place.identity()) {
            return Ok(path.clone());
        }
        let stem = place.path().file_stem().unwrap_or_default();
        let path = format!("{}.bsp", self.free_path("maps", &stem.to_string_lossy()));
        self.files
            .push((path.clone(), place.bytes(limits::DATA_BYTES)?.into()));
        self.maps.insert(place.identity(), path.clone());
        Ok(path)
    }

    /// A path below `folder` that is like `name`, and that nothing else has in any letter case.
    fn free_path(&mut self, folder: &str, name: &str) -> String {
        let steps = name
            .split(['/', '\\'])
            .filter(|step| !["", ".", ".."].contains(step));
        let wanted = steps.fold(folder.to_owned(), |path, step| {
            format!("{path}/{}", harmless(step))
        });
        let mut path = wanted.clone();
        for number in 2.. {
            if self.taken.insert(path.to_lowercase()) {
                break;
            }
            path = format!("{wanted}-{number}");
        }
        path
    }

    /// Writes the files and their index into a folder, and returns how many cases that lists.
    ///
    /// # Errors
    /// If a file cannot be written. Nothing is written if one exists and is to be kept, or if a
    /// link inside the folder could lead out of it.
    pub fn write(&self, folder: &Path, existing: Existing) -> Result<usize> {
        let mut index = csv::Writer::from_writer(Vec::new());
        for row in [INDEX_COLUMNS.map(String::from)].iter().chain(&self.index) {
            index.write_record(row).map_err(Error::new)?;
        }
        let index = index.into_inner().map_err(Error::new)?;
        let mut paths = self.files.iter().map(|(path, _)| &**path).chain([INDEX]);
        paths.try_for_each(|path| check_path(folder, path, existing))?;
        let write = |path: &str, bytes: &[u8]| write_whole(&folder.join(path), bytes, existing);
        let files = self.files.par_iter();
        files.try_for_each(|(path, bytes)| write(path, bytes))?;
        // Last, so that an export with an index is a whole one.
        write(INDEX, &index)?;
        Ok(self.index.len())
    }
}

fn check_path(folder: &Path, file: &str, existing: Existing) -> Result<()> {
    let mut path = folder.to_owned();
    for step in file.split('/') {
        path.push(step);
        if path.is_symlink() {
            return Err(Error::new("is a link, so nothing was written").in_file(path.display()));
        }
    }
    if existing == Existing::Keep && path.exists() {
        let refusal = "exists already, so nothing was written; --force replaces it";
        return Err(Error::new(refusal).in_file(path.display()));
    }
    Ok(())
}

/// The world and the start are as the adapter protocol has them.
fn describe(job: &Job, trial: &Trial, needs: &[&str], map: Option<&str>) -> Json {
    let words = |written: &[Written]| written.iter().map(|it| it.text.clone()).collect::<Json>();
    let cvars = trial
        .cvars
        .iter()
        .map(|(name, value)| (name, plain(*value)));
    json!({
        "version": FORMAT,
        "name": job.name,
        "row": trial.scene.row,
        "title": job.case.title,
        "ruleset": job.ruleset_label(),
        "mods": words(&job.case.mods),
        "claims": words(&job.case.claims),
        "needs": needs,
        "cvars": cvars.collect::<Json>(),
        "world": PortSpace::ORIGINAL.world_json(trial, map),
        "start": PortSpace::ORIGINAL.start(trial),
    })
}

/// A run's inputs, each with the recorded state after it. The run's own state is no evidence, and
/// is left out.
fn ticks(run: &Run, recording: Option<&Recording>) -> String {
    let columns = recording.iter().flat_map(|it| &it.columns);
    let ticks = run.ticks.iter().zip(1..).map(|(tick, number)| {
        let state = recording.into_iter().flat_map(move |it| it.state(number));
        (tick.input(), state.map(|(_, value)| value))
    });
    csv_table(
        run.engine,
        &run.controls,
        columns.map(|&at| &*run.columns[at].name),
        ticks,
    )
}

fn as_written(node: &Node) -> Json {
    match &node.content {
        Content::Nothing => Json::Null,
        Content::Text(text) => match serde_json::from_str(text) {
            Ok(scalar @ (Json::Number(_) | Json::Bool(_))) => scalar,
            _ => text.as_str().into(),
        },
        Content::List(items) => items.iter().map(as_written).collect(),
        Content::Map(entries) => entries
            .iter()
            .map(|(key, value)| (key.to_string(), as_written(value)))
            .collect(),
    }
}

fn without_extension(name: &str) -> String {
    let file = file_of(name).and_then(|file| Some((file.rsplit_once('.')?.0, &name[file.len()..])));
    file.map_or(name.to_owned(), |(stem, ruleset)| {
        format!("{stem}{ruleset}")
    })
}

/// A name that is one plain file's on any system.
fn harmless(name: &str) -> String {
    const MOST_LETTERS: usize = 60;
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let is_harmful = |letter: char| !letter.is_alphanumeric() && !"-_@".contains(letter);
    let name = String::from_iter(name.chars().take(MOST_LETTERS)).replace(is_harmful, "_");
    let word = name.trim_end_matches(char::is_numeric).to_lowercase();
    if DEVICES.contains(&&*word) {
        name + "_"
    } else {
        name
    }
}

/// Text that no spreadsheet takes for a formula.
fn as_text(text: &str) -> String {
    let text = printable(text);
    match text.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{text}"),
        false => text,
    }
}
