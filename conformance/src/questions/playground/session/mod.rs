//! One playground, from its opening until the program ends. Pages come and go.

mod playing;
mod reloading;

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Value as Json, json};

use super::attempt::{Attempt, Change, Journal, JournalEntry};
use super::course::Course;
use super::game::{Game, Moment};
use super::loader::{Loader, Port, Rules, start_port, without_case_file};
use super::messages::{self, Request, Tone};
use super::offers::Offers;
use super::opening::{Opening, Venue};
use super::saving;
use super::watching::Watching;
use crate::format::Suite;
use crate::play::view::Scenery;
use crate::play::{Environment, Trial};
use crate::source::{Error, Result, Warnings, Watched};

/// Answers the page's messages. A library is loaded into this process.
pub struct Session {
    opening: Opening,
    /// It notes in `files` whatever is read through it.
    suite: Suite,
    files: Arc<Mutex<Watched>>,
    environment: Environment,
    venue: Venue,
    /// The rules that it was opened with.
    first_rules: Rules,
    port: Port,
    loader: Loader,
    /// The loader before the latest change to a script, in case the new version fails in play.
    last_good: Option<Loader>,
    journal: Journal,
    /// The changes to the journal that the caller has not taken yet.
    entries: Vec<JournalEntry>,
    /// There is none before the first, or after one has broken down.
    game: Option<Game>,
    /// The saved position in that game, and the attempt up to it.
    saved: Option<(Moment, Attempt)>,
    watching: Option<Watching>,
    /// A case or a demo was opened.
    has_showing: bool,
    /// The world that was drawn last, and whether the page has it.
    scenery: Option<(Scenery, bool)>,
    /// What is wrong with a script, a port or a file, until that is mended.
    fault: Option<String>,
    replies: Vec<Json>,
}

impl Session {
    /// Opens a playground. With the journal of one that has died, it goes on where that ended.
    ///
    /// # Errors
    /// If what is to be opened cannot be read, or cannot be played under the options.
    pub fn open(
        opening: Opening,
        suite: &Suite,
        environment: Environment,
        journal: Journal,
    ) -> Result<Self> {
        let files = Arc::new(Mutex::new(Watched::default()));
        let noted = Arc::clone(&files);
        let suite = Suite::at(suite.root().clone().observed(move |path| {
            noted
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .note(path);
        }));
        let port = start_port(&suite, &opening.options, &environment)?;
        let opened = opening.open(&suite, &environment, &port)?;
        // Those about the opening are for the terminal, and all later ones for the page.
        let environment = Environment {
            warnings: Warnings::default(),
            ..environment
        };
        let watch = |showing| {
            let row = opening.row.map_or(0, |row| row - 1);
            Watching::of_case(showing, &opened.venue.name, row, &environment)
        };
        let has_showing = opened.showing.is_some();
        let showing = opened.showing.filter(|_| journal.attempts.is_empty());
        let mut session = Self {
            watching: showing.map(watch).transpose()?,
            loader: Loader::new(&suite, &opening.options, &environment, &port)?,
            port,
            opening,
            suite,
            files,
            environment,
            venue: opened.venue,
            first_rules: opened.rules,
            last_good: None,
            journal,
            entries: Vec::new(),
            game: None,
            saved: None,
            has_showing,
            scenery: None,
            fault: None,
            replies: Vec::new(),
        };
        if session.watching.is_none() && session.journal.attempts.is_empty() {
            session.restart()?;
        }
        Ok(session)
    }

    /// The messages that answer one of the page's, or `{"do": "poll"}`, which looks for saved files.
    ///
    /// # Errors
    /// If a library has been rebuilt. Only another process can load the new one.
    pub fn answer(&mut self, message: &str) -> Result<Vec<String>> {
        let request = serde_json::from_str(message);
        let done = match request.map_err(|why| Error::new(format!("the page's message: {why}"))) {
            Ok(Request::Poll) => Ok(self.reload_if_saved()?),
            Ok(request) => self.carry_out(request),
            Err(error) => Err(error),
        };
        if let Err(error) = done {
            self.notice(Tone::Error, without_case_file(error));
        }
        Ok(self.replies.drain(..).map(|it| it.to_string()).collect())
    }

    /// The changes to its journal since the last call.
    pub fn take_entries(&mut self) -> Vec<JournalEntry> {
        std::mem::take(&mut self.entries)
    }

    fn carry_out(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Hello => self.greet(),
            Request::Poll => Ok(()),
            Request::Ticks { epoch, inputs } if epoch == self.journal.epoch => self.play(inputs),
            // They were meant for the place that the player has just left.
            Request::Ticks { .. } => Ok(()),
            Request::Advise => {
                self.advise();
                Ok(())
            }
            Request::Restart => self.restart(),
            Request::SavePosition => self.save_position(),
            Request::ReturnToPosition => self.return_to_position(),
            Request::Choose { ruleset, mods } => self.choose(ruleset, mods),
            Request::SetCvar { name, value } => self.set_cvar(&name, &value),
            Request::Pause => {
                self.send_menu();
                Ok(())
            }
            Request::SaveCase { attempt, name } => self.save_case(attempt, &name),
            Request::WatchAttempt { attempt } => {
                self.watching = Some(Watching::of_attempt(self.attempt(attempt)?, &self.loader)?);
                self.send_replay()
            }
            Request::WatchCase { row } => self.watch_case(row.or(self.opening.row)),
            Request::TakeOver { tick } => self.take_over(tick),
            Request::Play => self.resume(),
        }
    }

    fn greet(&mut self) -> Result<()> {
        self.replies.retain(|reply| reply["is"] == "notice");
        if let Some((_, is_sent)) = &mut self.scenery {
            *is_sent = false;
        }
        self.set_fault(self.fault.clone());
        match self.watching {
            Some(_) => self.send_replay(),
            None => self.resume(),
        }
    }

    fn watch_case(&mut self, row: Option<usize>) -> Result<()> {
        let opening = Opening {
            row,
            ..self.opening.clone()
        };
        let opened = opening.open(&self.suite, &self.environment, &self.port)?;
        let showing = opened
            .showing
            .ok_or_else(|| Error::new("no case or demo is open"))?;
        let index = row.map_or(0, |row| row - 1);
        self.watching = Some(Watching::of_case(
            showing,
            &opened.venue.name,
            index,
            &self.environment,
        )?);
        (self.opening, self.venue) = (opening, opened.venue);
        self.send_replay()
    }

    fn save_case(&mut self, number: usize, name: &str) -> Result<()> {
        let is_of_port = self.opening.options.adapter.is_some();
        let attempt = self.attempt(number)?;
        let saved = saving::save(attempt, name, is_of_port, &self.suite, &self.environment);
        self.replies.push(match saved {
            Ok((file, is_faithful)) => {
                json!({ "is": "saved", "file": file, "isFaithful": is_faithful })
            }
            Err(why) => json!({ "is": "notSaved", "text": without_case_file(why).to_string() }),
        });
        Ok(())
    }

    fn attempt(&self, number: usize) -> Result<&Attempt> {
        let attempt = self.journal.attempts.get(number);
        attempt.ok_or_else(|| Error::new("there is no such attempt"))
    }

    fn rules(&self) -> &Rules {
        self.journal.rules.as_ref().unwrap_or(&self.first_rules)
    }

    /// A port is its own ruleset, and takes no mods.
    fn offers(&self) -> Offers {
        match self.opening.options.adapter {
            Some(_) => Offers::default(),
            None => Offers::find(&self.first_rules, self.venue.engine),
        }
    }

    fn record(&mut self, change: Change) {
        let entry = JournalEntry(change);
        self.journal.apply(&entry);
        self.entries.push(entry);
    }

    fn notice(&mut self, tone: Tone, text: impl ToString) {
        let notice = json!({ "is": "notice", "tone": tone, "text": text.to_string() });
        self.replies.push(notice);
    }

    fn set_fault(&mut self, fault: Option<String>) {
        self.replies.push(json!({ "is": "fault", "text": fault }));
        self.fault = fault;
    }

    fn send_menu(&mut self) {
        let attempts = self.journal.attempts.iter().enumerate();
        let attempts = attempts.filter(|(_, attempt)| !attempt.is_idle());
        self.replies.push(json!({
            "is": "menu",
            "offers": self.offers(),
            "ruleset": self.rules().ruleset,
            "mods": self.rules().mods,
            "attempts": Vec::from_iter(attempts.map(messages::attempt)),
            "canWatchCase": self.has_showing,
        }));
    }

    fn send_replay(&mut self) -> Result<()> {
        if let Some(watching) = &self.watching {
            let (trial, message) = (watching.trial.clone(), watching.message.clone());
            self.send_scenery(&trial)?;
            self.replies.push(message);
        }
        Ok(())
    }

    fn send_scenery(&mut self, trial: &Trial) -> Result<()> {
        let name = Scenery::name_of(trial);
        let (scenery, is_sent) = match self.scenery.take() {
            Some((known, is_sent)) if known.name == name => (known, is_sent),
            _ => (Scenery::of(trial)?, false),
        };
        if !is_sent {
            let is_whole_course = self.venue.world.is_none() && !trial.entities.is_empty();
            let signs = is_whole_course
                .then(|| Course::read()?.signs())
                .transpose()?;
            let signs = signs.unwrap_or_default();
            self.replies
                .push(json!({ "is": "scenery", "packed": scenery.packed, "signs": signs }));
        }
        self.scenery = Some((scenery, true));
        Ok(())
    }
}
