//! A run to be watched, and another as its ghost.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{Happenings, Scenery, Sheet, pack};
use crate::play::{Run, Trial};
use crate::source::Result;

/// One or two runs as the viewer reads them, without their world.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replay {
    /// A word that tells it from any other, and is fit for a file's name.
    pub name: String,
    /// The name of its [`Scenery`].
    pub scenery: String,
    /// Every value and event of every tick.
    pub packed: String,
}

/// The first tick on which a run and its ghost differ.
#[derive(Serialize)]
pub(crate) struct Parting {
    pub tick: usize,
    /// How, in a few words.
    pub text: String,
}

impl Replay {
    /// Runs of a trial, each with what to call it. The first is watched, and a second is its ghost.
    pub(crate) fn new(
        trial: &Trial,
        runs: &[(&str, &Run)],
        parting: Option<Parting>,
    ) -> Result<Self> {
        let mut arrays = Vec::new();
        let mut describe = |&(name, run): &(&str, &Run)| {
            let sheet = Sheet(run);
            arrays.extend(columns(&sheet));
            let ticks = (1..=run.ticks.len()).map(|tick| (tick, sheet.happenings(tick)));
            let eventful = ticks.filter(|(_, it)| *it != Happenings::default());
            json!({
                "name": name,
                "sheet": sheet.describe(trial),
                "happenings": Vec::from_iter(eventful),
            })
        };
        let runs: Vec<Json> = runs.iter().map(&mut describe).collect();
        let packed = pack::pack(&json!({ "runs": runs, "parting": parting }), &arrays)?;
        let scenery = Scenery::name_of(trial);
        Ok(Self {
            name: pack::name_for("run", (&scenery, &packed)),
            scenery,
            packed,
        })
    }

    /// One run of a trial, with no ghost.
    ///
    /// # Errors
    /// If it cannot be packed.
    pub fn of_run(trial: &Trial, run: &Run) -> Result<Self> {
        Self::new(trial, &[("this run", run)], None)
    }

    /// A classic script that gives it to the viewer under its name, with no server.
    #[must_use]
    pub fn script(&self) -> String {
        pack::script(&self.name, &self.packed)
    }
}

fn columns(sheet: &Sheet) -> Vec<Vec<u32>> {
    let mut columns = Vec::from_iter(sheet.row(0).into_iter().map(|bits| vec![bits]));
    for tick in 1..=sheet.0.ticks.len() {
        for (column, bits) in columns.iter_mut().zip(sheet.row(tick)) {
            column.push(bits);
        }
    }
    columns
}
