//! Taking up a saved file, and going on after a script or a port has failed.

use std::path::Path;
use std::sync::PoisonError;
use std::time::Duration;

use serde_json::json;

use super::Session;
use super::playing::Look;
use crate::questions::playground::attempt::Change;
use crate::questions::playground::loader::{Loader, Rules, start_port, without_case_file};
use crate::questions::playground::messages::Tone;
use crate::source::{Error, Place, Result};

/// An editor may take several steps to save.
const SETTLE: Duration = Duration::from_millis(30);

impl Session {
    /// The error is for a library, which cannot be loaded twice into one process.
    pub(super) fn reload_if_saved(&mut self) -> Result<()> {
        let files = || self.files.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(path) = files().changed().map(Path::to_owned) else {
            return Ok(());
        };
        std::thread::sleep(SETTLE);
        files().note_again();
        let file = Place::on_disk(&path);
        let library = self.opening.library(&self.suite);
        if library.is_some_and(|library| library.identity() == file.identity()) {
            return Err(Error::new(format!(
                "{file} has changed, and is loaded again"
            )));
        }
        match self.reload(&path) {
            Ok(true) => self.notice(Tone::Plain, format!("Reloaded {file}")),
            Ok(false) => {}
            Err(error) => {
                let error = without_case_file(error);
                self.set_fault(Some(format!(
                    "{error}\nThe last good version stays in use."
                )));
            }
        }
        Ok(())
    }

    /// Returns whether the file bears on what is shown.
    fn reload(&mut self, path: &Path) -> Result<bool> {
        let has_extension = |all: &[&str]| {
            path.extension()
                .is_some_and(|it| all.iter().any(|one| it == *one))
        };
        let is_of_a_case = has_extension(&["yaml", "yml", "csv", "snap"]) || path.is_dir();
        if has_extension(&["bsp", "pk3"]) {
            self.scenery = None;
        } else if !is_of_a_case && !has_extension(&["cfg"]) {
            self.port = start_port(&self.suite, &self.opening.options, &self.environment)?;
        }
        if self
            .watching
            .as_ref()
            .is_some_and(|it| it.attempt.is_none())
        {
            self.loader = self.new_loader()?;
            self.game = None;
            self.watch_case(self.opening.row)?;
            self.set_fault(None);
            return Ok(true);
        }
        if is_of_a_case {
            let old = self.venue.world.clone();
            self.venue = self
                .opening
                .open(&self.suite, &self.environment, &self.port)?
                .venue;
            if self.venue.world == old {
                return Ok(false);
            }
        }
        self.begin_afresh(self.rules().clone())?;
        Ok(true)
    }

    fn new_loader(&self) -> Result<Loader> {
        Loader::new(
            &self.suite,
            &self.opening.options,
            &self.environment,
            &self.port,
        )
    }

    /// Begins a game where the player stands, with every file read anew.
    pub(super) fn begin_afresh(&mut self, rules: Rules) -> Result<()> {
        let loader = self.new_loader()?;
        let (head, game) = self.load(&loader, &rules, self.stance().as_ref())?;
        let old = std::mem::replace(&mut self.loader, loader);
        let is_same_choice =
            (&rules.ruleset, &rules.mods) == (&self.rules().ruleset, &self.rules().mods);
        // A port cannot go back to its old code.
        let is_script = self.opening.options.adapter.is_none();
        self.last_good = Some(old).filter(|_| is_same_choice && is_script && self.game.is_some());
        self.set_fault(None);
        self.record(Change::Rules(rules));
        self.install(game, head, Vec::new(), Look::Kept)
    }

    /// A tick has failed. The attempt keeps those before it, and a new game begins where they ended.
    pub(super) fn recover(&mut self, error: Error) -> Result<()> {
        (self.game, self.saved) = (None, None);
        if let Some(loader) = self.last_good.take() {
            self.loader = loader;
            self.set_fault(Some(format!(
                "{error}\nThe last good version stays in use."
            )));
        } else {
            let text = format!("{error}\nYour attempt up to here is kept.");
            self.replies.push(json!({ "is": "halt", "text": text }));
            // Starting it again may wait for its user, who must first see why.
            if self.port.is_some() {
                return Ok(());
            }
        }
        self.begin(self.rules().clone(), self.stance().as_ref(), Look::Kept)
    }
}
