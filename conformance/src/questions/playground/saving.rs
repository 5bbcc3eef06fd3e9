//! An attempt as a case file with its snapshot.

use std::fmt::Write;
use std::path::Path;

use super::attempt::{Attempt, input_text};
use super::game::Game;
use super::head::{CaseHead, put, vector};
use super::loader::Loader;
use crate::format::{Case, Job, Suite};
use crate::judge::Snapshots;
use crate::play::{Environment, Options, Run, Trial};
use crate::runner::Runner;
use crate::source::{Error, Existing, Place, Result, write_whole};

/// A case holds about so many ticks of mouse movement.
const MOST_TICKS: usize = 30_000;
const LONGEST_NAME: usize = 64;

/// An attempt as a case, without its title and expectations.
pub(super) struct Draft {
    head: CaseHead,
    input: String,
    pub trial: Trial,
    pub run: Run,
    /// How many of the attempt's ticks come before the case's first.
    pub skipped: usize,
    /// It goes where the player went.
    pub is_faithful: bool,
}

impl Draft {
    /// The ticks before a saved position, or long ago, are left out if the rest goes the same way
    /// without them.
    pub fn of(attempt: &Attempt, loader: &Loader) -> Result<Self> {
        let inputs = &attempt.inputs;
        if attempt.own_inputs().is_empty() {
            return Err(Error::new("this attempt has no ticks yet"));
        }
        let mut game = Game::begin(loader.trial(&attempt.head)?, [0.0; 2], None)?;
        let oldest = inputs.len().saturating_sub(MOST_TICKS);
        let (mut cut, mut head, mut path) = (None, attempt.head.clone(), Vec::new());
        for (played, input) in inputs.iter().enumerate() {
            let can_begin =
                played == attempt.lead_up || played > attempt.lead_up && game.is_at_rest();
            if cut.is_none() && played >= oldest && can_begin {
                (game.reached().stance).write_into(&mut head.start, game.trial.engine());
                cut = Some(played);
            }
            for (name, value) in input.set.iter().filter(|_| cut.is_none()) {
                put(&mut head.cvars, name, value);
            }
            game.play(input.clone())?;
            let stance = &game.reached().stance;
            path.push([stance.origin, stance.velocity]);
        }
        let draft = |head: CaseHead, skipped: usize| {
            let input = input_text(&inputs[skipped..]);
            let trial = loader.trial_with(&head, &input)?;
            let run = trial.run()?;
            let motion = |tick| [run.origin(tick).to_array(), run.velocity(tick).to_array()];
            let is_same = (1..=run.ticks.len())
                .map(motion)
                .eq(path[skipped..].iter().copied());
            let is_faithful = is_same && game.reached().path == attempt.result.path;
            Ok(Self {
                head,
                input,
                trial,
                run,
                skipped,
                is_faithful,
            })
        };
        match cut.filter(|&cut| cut > 0).map(|cut| draft(head, cut)) {
            Some(Ok(short)) if short.is_faithful => Ok(short),
            _ => draft(attempt.head.clone(), 0),
        }
    }

    fn text(&self) -> String {
        let (run, end) = (&self.run, self.run.ticks.len());
        let mut text = format!(
            "# Saved by `play`. What it expects is what strafekit did, and no measurement.\n\
             title: An attempt in the playground\n{}{}expect:\n",
            self.head, self.input
        );
        let mut tricks = Vec::from_iter(
            run.ticks
                .iter()
                .flat_map(|it| &it.tricks)
                .map(|it| it.name()),
        );
        tricks.sort_unstable();
        tricks.dedup();
        if !tricks.is_empty() {
            _ = writeln!(text, "  - {{ happens: [{}] }}", tricks.join(", "));
        }
        let [origin, velocity] =
            [run.origin(end), run.velocity(end)].map(|it| vector(it.to_array()));
        _ = writeln!(
            text,
            "  - {{ at: end, origin: {origin}, velocity: {velocity} }}"
        );
        text
    }
}

/// Writes `NAME.yaml` and its snapshot in the working folder, with the scripts as they are on disk.
/// Returns the file's name, and whether the case goes where the player went. Only after a port is
/// it saved if it does not.
pub(super) fn save(
    attempt: &Attempt,
    name: &str,
    is_of_port: bool,
    suite: &Suite,
    environment: &Environment,
) -> Result<(String, bool)> {
    let file = file_name(name)?;
    let draft = Draft::of(
        attempt,
        &Loader::new(suite, &Options::default(), environment, &None)?,
    )?;
    if !draft.is_faithful && !is_of_port {
        return Err(Error::new(
            "a script has changed since this attempt, and it goes another way under the new one",
        ));
    }
    let text = draft.text();
    let job = Job::all_of(&file, Case::parse(&Place::on_disk(&file), &text)?).remove(0);
    let snapshot = job.snapshot();
    if snapshot.folder().path().is_symlink() {
        return Err(Error::new(
            "`snapshots` is a link, and may lead out of the working folder",
        ));
    }
    for taken in [Path::new(&file), snapshot.path()] {
        if taken.symlink_metadata().is_ok() {
            let refusal = Error::new("exists already; choose another name");
            return Err(refusal.in_file(taken.display()));
        }
    }
    let runner = Runner::in_environment(suite.clone(), Options::default(), environment.clone())?;
    runner
        .judge(&job, Snapshots::Ignore)
        .verdict
        .into_result()?;
    write_whole(Path::new(&file), text.as_bytes(), Existing::Keep)?;
    runner
        .judge(&job, Snapshots::Create)
        .verdict
        .into_result()?;
    Ok((file, draft.is_faithful))
}

fn file_name(name: &str) -> Result<String> {
    let stem = name.trim().strip_suffix(".yaml").unwrap_or(name.trim());
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
    let is_word = stem.starts_with(char::is_alphanumeric) && stem.chars().all(is_plain);
    match is_word && stem.len() <= LONGEST_NAME {
        true => Ok(format!("{stem}.yaml")),
        false => Err(Error::new(format!(
            "a name has up to {LONGEST_NAME} letters, digits, `-` and `_`, and begins with a letter or digit"
        ))),
    }
}
