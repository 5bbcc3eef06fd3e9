//! One case, played over a grid of values.
//!
//! Each [`Axis`] names something in the case and the values that it takes. A [`Sweep`] writes every
//! combination into the case as if by hand, plays it, and reads some [`Figure`]s from the run.

mod axis;
mod chart;
mod edit;
mod figure;

use crate::judge::Played;
use rayon::prelude::*;
use strafekit_core::Value;

pub use axis::Axis;
pub use figure::{Condition, Figure};

use edit::Editor;
use figure::Reading;

use crate::format::{Evidence, Job, SceneWorld};
use crate::judge::{Snapshots, Verdict, unmet};
use crate::play::{Fit, Run, Trial};
use crate::runner::Runner;
use crate::source::{Error, Result, limits};

/// The runs between two looks for an error, so that a wrong value neither wastes the whole grid
/// nor is reported in the order that the threads happen to take.
const BATCH: usize = 512;

/// A case, and what to vary in it.
pub struct Sweep<'a> {
    runner: &'a Runner,
    job: &'a Job,
    axes: &'a [Axis],
    editor: Editor,
    runs: usize,
}

/// One run of a sweep.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Point {
    /// The value of each figure that was asked for.
    pub figures: Vec<Value>,
    /// A step waited for something that never came, so the input ended early.
    pub unfinished: bool,
    /// Its place in the grid, where the last axis changes fastest.
    index: usize,
}

impl<'a> Sweep<'a> {
    /// Prepares a sweep of a job. Of a case with a table it takes one `row`, counted from 0.
    ///
    /// # Errors
    /// If the case has nothing of an axis's name, or the grid is over [`limits::SWEEP_RUNS`].
    pub fn new(runner: &'a Runner, job: &'a Job, row: usize, axes: &'a [Axis]) -> Result<Self> {
        let mut lengths = axes.iter().map(|axis| axis.values().len());
        let runs = lengths.try_fold(1, usize::checked_mul);
        let runs = runs.filter(|&runs| runs <= limits::SWEEP_RUNS);
        Ok(Self {
            runner,
            job,
            axes,
            runs: runs.ok_or_else(too_many_runs)?,
            editor: Editor::new(runner, job, row, axes)?,
        })
    }

    /// How many runs it takes.
    #[must_use]
    pub fn runs(&self) -> usize {
        self.runs
    }

    /// The value of each axis at a point.
    #[must_use]
    pub fn values(&self, point: &Point) -> Vec<&'a str> {
        self.values_at(point.index)
    }

    fn values_at(&self, mut index: usize) -> Vec<&'a str> {
        let mut values = vec![""; self.axes.len()];
        for (value, axis) in values.iter_mut().zip(self.axes).rev() {
            *value = &axis.values()[index % axis.values().len()];
            index /= axis.values().len();
        }
        values
    }

    /// Plays the grid on all cores, calling `progress` after each run. It keeps the points that
    /// meet every condition, in the grid's order.
    ///
    /// # Errors
    /// If a figure is unknown, or the case cannot run with some value.
    pub fn play(
        &self,
        figures: &[Figure],
        conditions: &[Condition],
        progress: impl Fn() + Sync,
    ) -> Result<Vec<Point>> {
        let (_, _, sample) = self.run_at(0, &self.world_at(0)?)?;
        let all = figures
            .iter()
            .chain(conditions.iter().map(Condition::figure));
        let readings = all.map(|figure| figure.resolve(&sample, self.axes));
        let readings = readings.collect::<Result<Vec<_>>>()?;
        let play_in_one_world = |indices: &[usize]| {
            let world = self.world_at(indices[0])?;
            let mut points = Vec::new();
            for batch in indices.chunks(BATCH) {
                let batch = batch
                    .par_iter()
                    .map(|&at| self.point(at, &world, &readings));
                for point in batch.inspect(|_| progress()).collect::<Vec<_>>() {
                    let mut point = point?;
                    let tested = point.figures.split_off(figures.len());
                    let mut tests = conditions.iter().zip(tested);
                    if tests.all(|(condition, value)| condition.admits(value)) {
                        points.push(point);
                    }
                }
            }
            Ok::<_, Error>(points)
        };
        let (order, runs_in_a_world) = self.order_by_world();
        let mut points = Vec::new();
        for batch in order.chunks(BATCH.next_multiple_of(runs_in_a_world)) {
            let worlds = batch.par_chunks(runs_in_a_world).map(play_in_one_world);
            for kept in worlds.collect::<Vec<_>>() {
                points.extend(kept?);
            }
        }
        points.sort_by_key(|point| point.index);
        Ok(points)
    }

    /// Every place in the grid, with those that share a world side by side, and how many share
    /// each. So a world is built once, and kept only while it is played in.
    fn order_by_world(&self) -> (Vec<usize>, usize) {
        // The places at which only the world's axes move from their first values, and only the rest.
        let (mut worlds, mut others, mut stride) = (vec![0], vec![0], self.runs);
        for (axis, &changes_world) in self.axes.iter().zip(&self.editor.changes_world) {
            let length = axis.values().len();
            stride /= length;
            let places = if changes_world {
                &mut worlds
            } else {
                &mut others
            };
            let along = |&from: &usize| (0..length).map(move |step| from + step * stride);
            *places = places.iter().flat_map(along).collect();
        }
        let in_world = |world: usize| others.iter().map(move |other| world + other);
        (
            worlds.into_iter().flat_map(in_world).collect(),
            others.len(),
        )
    }

    fn point(&self, index: usize, world: &SceneWorld, readings: &[Reading]) -> Result<Point> {
        let (job, trial, run) = self.run_at(index, world)?;
        let read = |reading: &Reading| match reading {
            Reading::Axis(axis) => Ok(axis::number(self.values_at(index)[*axis])),
            Reading::Measure(measure, span) => measure.take(&run, span),
            Reading::Verdict => self.passes(&job, &trial, &run).map(Value::Flag),
        };
        Ok(Point {
            figures: readings.iter().map(read).collect::<Result<_>>()?,
            unfinished: run.unfinished.is_some(),
            index,
        })
    }

    fn world_at(&self, index: usize) -> Result<SceneWorld> {
        let values = self.values_at(index);
        let world = self.editor.world_with(self.job, &values);
        world.map_err(|error| self.with_values(error, &values))
    }

    fn run_at(&self, index: usize, world: &SceneWorld) -> Result<(Job, Trial, Run)> {
        let values = self.values_at(index);
        let play = || {
            let job = self.editor.job_with(self.job, &values, world)?;
            let trial = trials(self.runner, &job)?.remove(0);
            let run = trial.run()?;
            Ok((job, trial, run))
        };
        play().map_err(|error| self.with_values(error, &values))
    }

    fn with_values(&self, mut error: Error, values: &[&str]) -> Error {
        error.message = format!("{} (with {})", error.message, self.label(values));
        error
    }

    /// Whether the run meets the case's expectations, or matches its recording.
    fn passes(&self, job: &Job, trial: &Trial, run: &Run) -> Result<bool> {
        if let Evidence::Authored(authored) = &trial.scene.evidence {
            return Ok(unmet(job, authored, run, Played::All)?.is_empty());
        }
        match self.runner.judge(job, Snapshots::Ignore).verdict {
            Verdict::Passed => Ok(true),
            Verdict::Failed(_) => Ok(false),
            Verdict::Skipped(why) => Err(Error::new(format!("the case has no verdict: {why}"))),
            Verdict::Broken(error) => Err(error),
        }
    }

    /// The last axes with those values, as in `pitch=87 wait=3`.
    #[must_use]
    pub fn label(&self, values: &[&str]) -> String {
        let axes = &self.axes[self.axes.len().saturating_sub(values.len())..];
        let pair = |(axis, value): (&Axis, _)| format!("{}={value}", axis.name());
        let pairs: Vec<_> = axes.iter().zip(values).map(pair).collect();
        pairs.join(" ")
    }
}

/// A job's trials: one, or one for each row of its table.
fn trials(runner: &Runner, job: &Job) -> Result<Vec<Trial>> {
    runner.plan(job, Fit::SameGame)?.into_trials()
}

fn too_many_runs() -> Error {
    Error::limit("sweep runs", limits::SWEEP_RUNS)
}
