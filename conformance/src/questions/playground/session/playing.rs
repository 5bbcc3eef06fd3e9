//! A session's game: beginning it, playing it, and putting the player elsewhere.

use serde_json::json;

use super::Session;
use crate::format::profile;
use crate::questions::playground::attempt::{Attempt, Change, Input};
use crate::questions::playground::course::Course;
use crate::questions::playground::game::Game;
use crate::questions::playground::head::{CaseHead, Stance, put};
use crate::questions::playground::loader::{Loaded, Loader, Rules};
use crate::questions::playground::messages::{self, Tone};
use crate::source::{Error, Result, limits};

/// Where the page is to look when it is told of a game.
#[derive(Clone, Copy)]
pub(super) enum Look {
    /// Where it looks already.
    Kept,
    /// Where the game's player does.
    Given,
}

impl Session {
    pub(super) fn restart(&mut self) -> Result<()> {
        self.begin(self.rules().clone(), None, Look::Given)
    }

    /// Shows the game as it was left, or else begins one where the last ended.
    pub(super) fn resume(&mut self) -> Result<()> {
        if self.game.is_some() {
            return self.send_game(Look::Given);
        }
        let begun = self.begin(self.rules().clone(), self.stance().as_ref(), Look::Given);
        // The attempts can be saved even if no game can begin.
        begun.inspect_err(|_| self.send_menu())
    }

    pub(super) fn stance(&self) -> Option<Stance> {
        Some(self.journal.attempts.first()?.result.stance.clone())
    }

    /// After an error, the game and the rules are as they were.
    pub(super) fn begin(
        &mut self,
        rules: Rules,
        stance: Option<&Stance>,
        look: Look,
    ) -> Result<()> {
        let (head, game) = self.load(&self.loader, &rules, stance)?;
        self.record(Change::Rules(rules));
        self.install(game, head, Vec::new(), look)
    }

    pub(super) fn load(
        &self,
        loader: &Loader,
        rules: &Rules,
        stance: Option<&Stance>,
    ) -> Result<(CaseHead, Game)> {
        let Loaded {
            head,
            trial,
            left_out,
        } = loader.load(&self.venue, rules, stance)?;
        if !left_out.is_empty() && self.journal.attempts.is_empty() {
            let lack = format!("This cannot play the whole course, so that has {left_out}.");
            self.environment.warnings.push(Error::new(lack));
        }
        let look = stance.map_or([0.0, trial.scene.yaw], |stance| stance.look);
        Ok((head, Game::begin(trial, look, self.gates()?)?))
    }

    fn gates(&self) -> Result<Option<[strafekit_core::Bounds; 2]>> {
        let is_course = self.venue.world.is_none();
        is_course.then(|| Course::read()?.gates()).transpose()
    }

    /// Makes a game the one that is played. It has had these `inputs` already.
    pub(super) fn install(
        &mut self,
        game: Game,
        head: CaseHead,
        inputs: Vec<Input>,
        look: Look,
    ) -> Result<()> {
        let attempt = Attempt {
            head,
            lead_up: 0,
            inputs,
            result: game.reached().clone(),
        };
        self.record(Change::Begin(attempt.into()));
        (self.game, self.saved) = (Some(game), None);
        for warning in self.environment.warnings.take() {
            // The others are about the case that stands for the game, which expects nothing.
            if warning
                .file
                .as_ref()
                .is_none_or(|file| file.ends_with(".rhai"))
            {
                self.notice(Tone::Warning, warning);
            }
        }
        self.send_game(look)
    }

    fn send_game(&mut self, look: Look) -> Result<()> {
        let Some(trial) = self.game.as_ref().map(|game| game.trial.clone()) else {
            return Ok(());
        };
        self.watching = None;
        self.send_scenery(&trial)?;
        let (rules, engine) = (self.rules().clone(), profile(trial.engine()));
        let controls = trial.ruleset.description().controls.iter();
        if let Some(game) = &mut self.game {
            self.replies.push(json!({
                "is": "game",
                "epoch": self.journal.epoch,
                "venue": self.venue.name,
                "ruleset": rules.ruleset,
                "mods": rules.mods,
                "cvars": messages::cvars(game),
                "controls": Vec::from_iter(controls.map(messages::control)),
                "modEvents": trial.ruleset.custom_events(),
                "tickMs": engine.tick_ms,
                "tickCvar": engine.tick_cvar,
                "look": matches!(look, Look::Given).then_some(game.reached().stance.look),
                "sheet": game.sheet(),
                "frame": game.frame(),
            }));
        }
        Ok(())
    }

    pub(super) fn play(&mut self, inputs: Vec<Input>) -> Result<()> {
        let Some(game) = self.game.as_mut().filter(|_| self.watching.is_none()) else {
            return Ok(());
        };
        let (mut played, mut frames, mut failure) = (Vec::new(), Vec::new(), None);
        for input in inputs {
            match game.play(input) {
                Ok(input) => played.push(input),
                Err(error) => {
                    failure = Some(error);
                    break;
                }
            }
            frames.push(game.frame());
        }
        let reached = game.reached().clone();
        self.record(Change::Ticks(played, reached));
        self.replies
            .push(json!({ "is": "frames", "frames": frames }));
        if let Some(error) = failure {
            return self.recover(error);
        }
        if self.attempt(0)?.inputs.len() >= limits::TICKS {
            self.notice(
                Tone::Plain,
                "This attempt is as long as a case can be, so a new one begins.",
            );
            self.begin(self.rules().clone(), self.stance().as_ref(), Look::Kept)?;
        }
        Ok(())
    }

    /// A port would have to play the whole game again for each try, so it gets no advice.
    pub(super) fn advise(&mut self) {
        let game = self
            .game
            .as_mut()
            .filter(|_| self.opening.options.adapter.is_none());
        let angle = game.and_then(Game::best_strafe);
        self.replies.push(json!({ "is": "advice", "angle": angle }));
    }

    pub(super) fn save_position(&mut self) -> Result<()> {
        let Some(game) = &self.game else {
            return Ok(());
        };
        let (moment, stance) = (game.moment(), game.reached().stance.clone());
        self.saved = Some((moment, self.attempt(0)?.clone()));
        self.record(Change::SavePosition(stance));
        self.notice(Tone::Plain, "Position saved");
        Ok(())
    }

    /// In the game in which it was saved, everything goes back with the player but the cvars.
    /// After that game, a new one begins there.
    pub(super) fn return_to_position(&mut self) -> Result<()> {
        let (Some(game), Some((moment, attempt))) = (&mut self.game, &self.saved) else {
            let stance = self.journal.saved_position.clone();
            return self.begin(self.rules().clone(), stance.as_ref(), Look::Given);
        };
        let declared = game.trial.ruleset.description().cvars.iter();
        let cvars =
            Vec::from_iter(declared.filter_map(|it| Some((it.name.clone(), game.cvar(&it.name)?))));
        game.go_back(moment)?;
        game.begin_attempt();
        let chosen = self.journal.rules.iter().flat_map(|rules| &rules.cvars);
        for (name, value) in cvars {
            let is_chosen = chosen.clone().any(|(it, _)| it.eq_ignore_ascii_case(&name));
            if is_chosen && game.cvar(&name) != Some(value) {
                game.set_cvar(&name, value)?;
            }
        }
        let attempt = Attempt {
            lead_up: attempt.inputs.len(),
            result: game.reached().clone(),
            ..attempt.clone()
        };
        self.record(Change::Begin(attempt.into()));
        self.send_game(Look::Given)
    }

    pub(super) fn choose(&mut self, ruleset: String, mods: Vec<String>) -> Result<()> {
        let chosen = match self.offers().includes(&ruleset, &mods) {
            true => self.begin_afresh(Rules {
                ruleset,
                mods,
                cvars: self.rules().cvars.clone(),
            }),
            false => Err(Error::new("that ruleset or mod is not on offer")),
        };
        self.send_menu();
        chosen
    }

    pub(super) fn set_cvar(&mut self, name: &str, text: &str) -> Result<()> {
        let changed = self.change_cvar(name, text);
        if let Some(game) = &self.game {
            self.replies
                .push(json!({ "is": "cvars", "cvars": messages::cvars(game) }));
        }
        changed
    }

    /// What a game cannot change while it runs takes a new one, where the player stands.
    fn change_cvar(&mut self, name: &str, text: &str) -> Result<()> {
        let mut rules = self.rules().clone();
        let game = self
            .game
            .as_mut()
            .ok_or_else(|| Error::new("no game is running"))?;
        let declared = &game.trial.ruleset.description().cvars;
        let unknown = || Error::unknown("cvar", name, declared.iter().map(|it| &it.name));
        let cvar = declared
            .iter()
            .find(|it| it.name == name)
            .ok_or_else(unknown)?;
        let value = cvar.parse(text.trim())?;
        put(&mut rules.cvars, name, value);
        if game.set_cvar(name, value).is_err() {
            return self.begin(rules, self.stance().as_ref(), Look::Kept);
        }
        self.record(Change::Rules(rules));
        Ok(())
    }

    /// The game has the watched run's own past if its inputs alone lead there. A demo's do not, and
    /// then a new one begins where the player is.
    pub(super) fn take_over(&mut self, tick: usize) -> Result<()> {
        let watching = self
            .watching
            .as_ref()
            .filter(|it| tick <= it.run.ticks.len());
        let watching = watching.ok_or_else(|| Error::new("there is no such tick to take over"))?;
        let first_look = watching
            .run
            .ticks
            .first()
            .map(|it| [it.command.pitch, it.command.yaw]);
        let stance = Stance::after(&watching.run, tick, first_look.unwrap_or_default());
        let (rules, head) = match &watching.attempt {
            Some((Attempt { head, .. }, _)) => {
                let CaseHead {
                    ruleset,
                    mods,
                    cvars,
                    ..
                } = head.clone();
                (
                    Rules {
                        ruleset,
                        mods,
                        cvars,
                    },
                    head.clone(),
                )
            }
            None => {
                let loaded = self.loader.load(&self.venue, &self.first_rules, None)?;
                (self.first_rules.clone(), loaded.head)
            }
        };
        let mut game = Game::begin(self.loader.trial(&head)?, stance.look, self.gates()?)?;
        let inputs = watching.inputs_up_to(tick).into_iter();
        let inputs: Result<Vec<_>> = inputs.map(|input| game.play(input)).collect();
        match inputs {
            Ok(inputs) if game.reached().stance == stance => {
                self.record(Change::Rules(rules));
                self.install(game, head, inputs, Look::Given)?;
            }
            _ => self.begin(rules, Some(&stance), Look::Given)?,
        }
        self.save_position()
    }
}
