//! A port as a ruleset, so that it is played and judged like any other.

use std::sync::Arc;

use serde_json::{Value as Json, json};
use strafekit_core::stage::StageSet;
use strafekit_core::{
    Command, Description, Error, Event, EventKind, Field, Hooks, Ruleset, Setup, Simulation, Value,
    Weapon, World,
};

use super::connection::{Connection, History};
use super::reply::{Part, Reply, excerpt};
use super::state::{Layout, weapon};
use crate::format::PortSpace;
use crate::source::{self, Result, Warnings};

/// The keys of a reply to `start` or `tick`.
const REPLY_KEYS: [&str; 6] = ["reply", "state", "events", "select", "skip", "error"];

/// A port that is bound to one trial. It builds its own world, so it is told of the trial's
/// beforehand and has no use for a [`World`].
#[derive(Clone)]
pub(super) struct Port(pub Arc<Binding>);

pub(super) struct Binding {
    pub connection: Arc<Connection>,
    /// How an error names the port.
    pub name: String,
    pub description: Description,
    pub space: PortSpace,
    pub layout: Layout,
    /// The names of the events that it has declared.
    pub events: Vec<String>,
    /// The request that starts the trial.
    pub start: Json,
    /// How many players there are besides the first.
    pub targets: usize,
    pub warnings: Warnings,
}

impl Ruleset for Port {
    fn description(&self) -> &Description {
        &self.0.description
    }

    fn reports(&self, kind: EventKind) -> bool {
        self.0.events.iter().any(|it| it == kind.name())
    }

    fn start(&self, _: &mut dyn World, setup: &Setup) -> Result<Box<dyn Simulation>, Error> {
        let mut game = Game {
            port: Arc::clone(&self.0),
            history: History::default(),
            ticks: 0,
            values: Vec::new(),
            overwritten: Vec::new(),
            events: Vec::new(),
            selection: setup.start.weapon,
        };
        game.ask(self.0.start.clone())?;
        Ok(Box::new(game))
    }
}

/// A game in a port, as far as the port has reported it.
#[derive(Clone)]
struct Game {
    port: Arc<Binding>,
    history: History,
    ticks: usize,
    values: Vec<Value>,
    /// The columns that the port is to be told of with the next tick.
    overwritten: Vec<usize>,
    events: Vec<Event>,
    selection: Weapon,
}

impl Game {
    fn ask(&mut self, request: Json) -> Result<(), Error> {
        let (when, port) = (self.ticks, Arc::clone(&self.port));
        let failed = |error| match when {
            0 => Error::Ruleset(format!("{}: at the start, {error}", port.name)),
            tick => Error::Ruleset(format!("{}: on tick {tick}, {error}", port.name)),
        };
        let reply = self
            .port
            .connection
            .ask(&mut self.history, request)
            .map_err(failed)?;
        if let Some(why) = reply.body().get("skip") {
            let why = excerpt(why.text().map_err(failed)?.as_bytes());
            return Err(Error::Unsupported(format!("the port skips it: {why}")));
        }
        self.take_in(&reply).map_err(failed)
    }

    fn take_in(&mut self, reply: &Reply) -> Result<()> {
        let (layout, reply) = (&self.port.layout, reply.body());
        self.values = layout.read(reply.need("state")?)?;
        self.events = layout.events(reply)?;
        self.selection = weapon(reply, "select")?.unwrap_or(self.selection);
        for wrong in layout.wrong_values(reply.need("state")?, &self.values) {
            self.port.warnings.push(wrong.in_file(&self.port.name));
        }
        self.warn_of_unused(reply);
        Ok(())
    }

    /// A misspelt or misplaced `events` would make every `never` hold.
    fn warn_of_unused(&self, reply: Part) {
        let warn = |what: String| {
            let warning = source::Error::new(what).in_file(&self.port.name);
            self.port.warnings.push(warning);
        };
        for key in reply
            .keys()
            .filter(|key| !REPLY_KEYS.contains(&key.as_str()))
        {
            let unknown = source::Error::unknown("key", &excerpt(key.as_bytes()), REPLY_KEYS);
            warn(format!("a part of its replies is ignored: {unknown}"));
        }
        if reply
            .get("state")
            .is_some_and(|state| state.get("events").is_some())
        {
            warn("`events` inside `state` is ignored; it belongs beside `state`".to_owned());
        }
        for event in self
            .events
            .iter()
            .filter(|it| usize::from(it.player) > self.port.targets)
        {
            warn(format!(
                "an event is for player {}, whom the case lacks; the player is 0",
                event.player
            ));
        }
    }
}

impl Simulation for Game {
    fn tick(
        &mut self,
        _: &mut dyn World,
        commands: &[Command],
        hooks: &mut dyn Hooks,
    ) -> Result<(), Error> {
        if hooks.stages() != StageSet::NONE {
            let lack = "a port is given only frames of whole milliseconds";
            return Err(Error::Unsupported(lack.to_owned()));
        }
        let command = commands.first().copied().unwrap_or_default();
        let mut request = json!({ "do": "tick" });
        if !self.overwritten.is_empty() {
            request["set"] = self.port.layout.write(&self.values, &self.overwritten);
            self.overwritten.clear();
        }
        request["command"] = self
            .port
            .space
            .command(self.port.description.engine, command);
        if command.select != Weapon::None {
            self.selection = command.select;
        }
        self.ticks += 1;
        self.ask(request)
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn columns(&self) -> &[Field] {
        &self.port.layout.columns
    }

    fn read(&self, column: usize) -> Value {
        self.values.get(column).copied().unwrap_or(Value::Absent)
    }

    fn write(&mut self, column: usize, value: Value) -> Result<(), Error> {
        let missing = || Error::Value(format!("there is no column {column}"));
        let field = self.columns().get(column).ok_or_else(missing)?;
        if field.kind.parse(&value.to_string()) != Some(value) {
            return Err(field.refuse(value));
        }
        self.values[column] = value;
        self.overwritten.push(column);
        Ok(())
    }

    fn selection(&self) -> Weapon {
        self.selection
    }

    fn fork(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error> {
        self.clone_from(saved.downcast()?);
        Ok(())
    }
}
