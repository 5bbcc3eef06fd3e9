//! One scene with everything that it needs to be played.

use std::sync::Arc;

use strafekit_core::{
    Command, Description, Engine, Entity, Field, Level, Ruleset, Setup, Simulation, Value, World,
};

use super::keyboard::{Keyboard, SERVER_CAP};
use crate::format::authored::Step;
use crate::format::{
    Evidence, Reader, Recording, Scene, SceneWorld, TickInput, check_length, profile,
};
use crate::play::{Playback, Run, cvar_changes, mod_inputs, start_values};
use crate::source::{Error, Place, Result};

/// A scene under one ruleset, with its world built and its cvars checked.
#[derive(Clone)]
#[non_exhaustive]
pub struct Trial {
    /// What the case says.
    pub scene: Scene,
    /// What simulates it, mods included.
    pub ruleset: Arc<dyn Ruleset>,
    /// Its geometry.
    pub level: Level,
    /// The entities to spawn.
    pub entities: Vec<Entity>,
    /// The cvars that the case and the options set.
    pub cvars: Vec<(String, Value)>,
    /// Its recording, if that has been read ahead for many runs.
    pub(crate) recording: Option<Arc<Recording>>,
    /// What the original does with its steps, if a port has taken it over.
    pub(crate) original: Option<Arc<Run>>,
}

impl Trial {
    /// Its engine.
    #[must_use]
    pub fn engine(&self) -> Engine {
        self.ruleset.description().engine
    }

    /// A cvar's value: the one set, or else its default.
    #[must_use]
    pub fn cvar(&self, name: &str) -> Option<Value> {
        let set = self.cvars.iter().find(|(set, _)| set == name);
        let mut declared = self.ruleset.description().cvars.iter();
        let default = || Some(declared.find(|cvar| cvar.name == name)?.default);
        set.map(|&(_, value)| value).or_else(default)
    }

    /// The fields that its scripts add to the built-in ruleset's.
    #[must_use]
    pub fn variables(&self) -> Vec<&Field> {
        let own = self.ruleset.description();
        let original = strafekit_builtin::named(&own.name)
            .or_else(|| strafekit_builtin::named(profile(own.engine).ruleset));
        let built_in = original.iter().flat_map(|it| &it.description().fields);
        let is_added = |field: &&Field| built_in.clone().all(|it| it.name != field.name);
        own.fields.iter().filter(is_added).collect()
    }

    /// A new simulation at the start state, and its world with empty caches.
    ///
    /// # Errors
    /// If an entity cannot be spawned, or the ruleset cannot start.
    pub fn start(&self) -> Result<(Box<dyn Simulation>, Box<dyn World + Send>)> {
        let mut world = self.level.world();
        let setup = Setup::new(&self.scene.start)
            .with_entities(&self.entities)
            .with_cvars(&self.cvars);
        let simulation = self.ruleset.start(&mut *world, &setup);
        let mut simulation = simulation.map_err(|error| self.locate(error))?;
        let values = start_values::read(&self.scene.pending.variables, &*self.ruleset)?;
        start_values::write(&values, &mut *simulation)?;
        for setting in &self.scene.pending.own_cvars {
            let change = cvar_changes::read(setting, &self.ruleset.description().cvars)?;
            (simulation.set_cvar(&change)).map_err(|why| setting.name.location.blame(why))?;
        }
        Ok((simulation, world))
    }

    /// Reads a recording of this trial's inputs, the mods' included, and of those state `columns`.
    pub(crate) fn read_recording(&self, place: &Place, columns: &[Field]) -> Result<Recording> {
        let Description {
            controls, cvars, ..
        } = self.ruleset.description();
        let reader = Reader {
            engine: self.engine(),
            columns,
            controls,
            cvars,
            log: self.scene.log,
            held_key: self.keyboard().forward().forward,
        };
        reader.read(place)
    }

    fn locate(&self, error: strafekit_core::Error) -> Error {
        match (&error, &self.scene.world) {
            (strafekit_core::Error::Entity { index, .. }, SceneWorld::Inline(inline))
                if *index < inline.object_locations.len() =>
            {
                inline.object_locations[*index].blame(error)
            }
            _ => error.into(),
        }
    }

    /// Starts a simulation that records itself.
    ///
    /// # Errors
    /// As for [`start`](Self::start).
    pub fn begin(&self) -> Result<Playback> {
        let (simulation, world) = self.start()?;
        let mut playback = Playback::new(self.engine(), simulation, world);
        playback.run.custom_events = self.ruleset.custom_events().to_vec();
        let description = self.ruleset.description();
        playback.run.controls.clone_from(&description.controls);
        playback
            .run
            .projectile_kinds
            .clone_from(&description.projectile_kinds);
        playback.ruleset = Some(Arc::clone(&self.ruleset));
        playback.run.event_layouts = description.event_layouts.as_slice().into();
        playback.run.jump_site = super::JumpSite::of(self);
        Ok(playback)
    }

    /// Plays the scene's inputs. Of a recording, the state is read only if some of it is given.
    ///
    /// # Errors
    /// If the inputs cannot be read, or the simulation fails.
    pub fn run(&self) -> Result<Run> {
        let mut playback = self.begin()?;
        self.play(&mut playback)?;
        Ok(playback.run)
    }

    /// After an error, `playback` has the ticks before it.
    pub(crate) fn play(&self, playback: &mut Playback) -> Result<()> {
        match &self.scene.evidence {
            Evidence::Authored(authored) => {
                mod_inputs::check(&authored.steps, &playback.run.controls)?;
                let ticks = Step::least_ticks(&authored.steps);
                let length = check_length(ticks, playback.run.columns.len());
                length.map_err(|error| authored.input.location.blame(error))?;
                playback.original_commands = Arc::clone(&authored.original_commands);
                match &authored.script {
                    Some(script) => super::hltas::play(script, self, playback)?,
                    None => self.keyboard().play(&authored.steps, playback)?,
                }
                if playback.run.ticks.is_empty() && authored.script.is_none() {
                    return Err(authored.input.error("the input has no ticks"));
                }
            }
            Evidence::Recorded(place, _) => {
                let mut recording = self.read_recording(place, &[])?;
                // Only its state shows whether a log without a start begins in mid-run.
                if recording.given_ticks() > 0 || !self.scene.log.has_start {
                    recording = self.read_recording(place, &playback.run.columns)?;
                }
                check_length(recording.commands.len(), playback.run.columns.len())?;
                for tick in 1..=recording.commands.len() {
                    playback.replay(recording.input(tick))?;
                    if recording.given(tick).is_some() {
                        playback.impose(recording.state(tick))?;
                    }
                }
            }
        }
        Ok(())
    }

    /// The command of every tick, with a recording's taken as read and an authored case's as played.
    /// The mods' buttons and the changes of cvars are not among them, but in the ticks of a
    /// [`run`](Self::run).
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn commands(&self) -> Result<Vec<Command>> {
        let mut commands = Vec::new();
        self.each_input(|input| commands.push(input.command))?;
        Ok(commands)
    }

    /// Goes through all the input of every tick.
    pub(crate) fn each_input(&self, mut take: impl FnMut(TickInput)) -> Result<()> {
        match &self.scene.evidence {
            Evidence::Recorded(place, _) => {
                let recording = self.read_recording(place, &[])?;
                (1..=recording.commands.len()).for_each(|tick| take(recording.input(tick)));
            }
            Evidence::Authored(_) => self.run()?.ticks.iter().for_each(|tick| take(tick.input())),
        }
        Ok(())
    }

    pub(crate) fn keyboard(&self) -> Keyboard {
        let number = |name| self.cvar(name).and_then(Value::number);
        let engine = profile(self.engine());
        let msec = engine
            .tick_cvar
            .and_then(number)
            .map_or(engine.tick_ms, |msec| msec as i32);
        let server_cap = number(SERVER_CAP).map_or(f32::MAX, |cap| cap as f32);
        let own_cap = match self.scene.start.max_speed {
            0.0 => f32::MAX,
            own_cap => own_cap,
        };
        let held_key = self.ruleset.description().conventions.held_key;
        Keyboard::new(self.engine(), msec, own_cap, held_key)
            .under_cap(server_cap)
            .facing(self.scene.yaw)
    }
}
