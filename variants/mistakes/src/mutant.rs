//! A real ruleset with a mistake laid over it.

use std::sync::Arc;

use strafekit_core::save::{self, Identity, Reader, Writer};
use strafekit_core::stage::{StageSet, Values};
use strafekit_core::{
    AnyServer, Bounds, Command, Contents, CvarChange, Description, Error, Event, Field, Flow,
    Hooks, Model, Ruleset, Setup, Simulation, Site, Sweep, Trace, Value, Vec3, Weapon, World,
};

use crate::form::Sweeper;
use crate::player::{Names, Notes, Player};
use crate::{Form, Mistake, mistakes};

pub struct Mutant {
    /// The mistake's, in the catalogue.
    name: &'static str,
    form: &'static Form,
    amount: f32,
    real: Arc<dyn Ruleset>,
    names: Arc<Names>,
}

impl Mutant {
    pub fn new(form: &'static Form, amount: f32, real: Arc<dyn Ruleset>) -> Self {
        let names = Arc::new(Names::of(real.description()));
        let has_form = |it: &&Mistake| it.forms.iter().any(|own| std::ptr::eq(own, form));
        let name = mistakes().find(has_form).map_or(form.cause, |it| it.name);
        Self {
            name,
            form,
            amount,
            real,
            names,
        }
    }

    /// A game's cvars, with the mistake's in place of its own.
    fn cvars(&self, setup: &Setup) -> Result<Vec<(String, Value)>, Error> {
        let mut cvars = setup.cvars.to_vec();
        for &(name, number) in &self.form.cvars {
            let mut declared = self.description().cvars.iter();
            let cvar = declared.find(|cvar| cvar.name == name);
            let cvar = cvar.ok_or_else(|| Error::Value(format!("there is no cvar {name}")))?;
            cvars.retain(|(set, _)| set != name);
            cvars.push((name.to_owned(), cvar.parse(&number.to_string())?));
        }
        Ok(cvars)
    }
}

impl Ruleset for Mutant {
    fn description(&self) -> &Description {
        self.real.description()
    }

    fn custom_events(&self) -> &[String] {
        self.real.custom_events()
    }

    fn script_names(&self) -> &[String] {
        self.real.script_names()
    }

    fn start(&self, world: &mut dyn World, setup: &Setup) -> Result<Box<dyn Simulation>, Error> {
        let cvars = &self.cvars(setup)?;
        let real = self.real.start(world, &setup.with_cvars(cvars))?;
        let plain = || Identity::new(&self.description().name, world, setup);
        let mut identity = real.identity().cloned().unwrap_or_else(plain);
        identity.note_layer([(self.name, save::checksum(self.name.as_bytes()))]);
        Ok(Box::new(Game {
            real,
            identity: Arc::new(identity),
            mistake: MistakeState {
                form: self.form,
                amount: self.amount,
                names: Arc::clone(&self.names),
                first_cvars: cvars.as_slice().into(),
                cvars: cvars.as_slice().into(),
                notes: vec![Notes::default(); 1 + setup.start.targets.len()],
            },
        }))
    }
}

/// The state of a mistake in one game.
#[derive(Clone)]
struct MistakeState {
    form: &'static Form,
    amount: f32,
    names: Arc<Names>,
    first_cvars: Arc<[(String, Value)]>,
    /// Those, and then the changes.
    cvars: Arc<[(String, Value)]>,
    /// One for each player.
    notes: Vec<Notes>,
}

struct Game {
    real: Box<dyn Simulation>,
    identity: Arc<Identity>,
    mistake: MistakeState,
}

impl Game {
    /// Gives the mistake the cvars that the first player has.
    fn follow_cvars(&mut self) {
        let changes = self.real.cvar_changes().iter();
        let own = changes.filter(|it| it.player.unwrap_or(0) == 0);
        let changed = own.map(|it| (it.name.clone(), it.value));
        self.mistake.cvars = self
            .mistake
            .first_cvars
            .iter()
            .cloned()
            .chain(changed)
            .collect();
    }
}

impl Simulation for Game {
    fn tick(
        &mut self,
        world: &mut dyn World,
        commands: &[Command],
        mods: &mut dyn Hooks,
    ) -> Result<(), Error> {
        let form = self.mistake.form;
        let hooks = &mut Stacked {
            stages: form.stages.union(mods.stages()),
            mistake: &mut self.mistake,
            mods,
        };
        match form.sweeper {
            Some(sweeper) => (self.real).tick(&mut WrongWorld { world, sweeper }, commands, hooks),
            None => self.real.tick(world, commands, hooks),
        }
    }

    fn give(&mut self, player: usize, input: &strafekit_core::ModInput) -> Result<(), Error> {
        self.real.give(player, input)
    }

    fn set_cvar(&mut self, change: &CvarChange) -> Result<(), Error> {
        // The mistake is to have that value, whatever the server sets.
        let mut own = self.mistake.form.cvars.iter();
        if own.any(|&(name, _)| name == change.name) {
            return Ok(());
        }
        self.real.set_cvar(change)?;
        self.follow_cvars();
        Ok(())
    }

    fn cvar_changes(&self) -> &[CvarChange] {
        self.real.cvar_changes()
    }

    fn move_platform(&mut self, platform: usize, goal: Vec3) -> Result<(), Error> {
        self.real.move_platform(platform, goal)
    }

    fn platform_origin(&self, platform: usize) -> Option<Vec3> {
        self.real.platform_origin(platform)
    }

    fn discard_caches(&mut self) -> Result<(), Error> {
        self.real.discard_caches()
    }

    fn events(&self) -> &[Event] {
        self.real.events()
    }

    fn columns(&self) -> &[Field] {
        self.real.columns()
    }

    fn read(&self, column: usize) -> Value {
        self.real.read(column)
    }

    fn write(&mut self, column: usize, value: Value) -> Result<(), Error> {
        self.real.write(column, value)
    }

    fn field(&self, player: usize, field: usize) -> Value {
        self.real.field(player, field)
    }

    fn set_field(&mut self, player: usize, field: usize, value: Value) -> Result<(), Error> {
        self.real.set_field(player, field, value)
    }

    fn server(&self) -> Option<&dyn AnyServer> {
        self.real.server()
    }

    fn server_mut(&mut self) -> Option<&mut dyn AnyServer> {
        self.real.server_mut()
    }

    fn selection(&self) -> Weapon {
        self.real.selection()
    }

    fn fork(&self) -> Box<dyn Simulation> {
        let (real, mistake) = (self.real.fork(), self.mistake.clone());
        let identity = Arc::clone(&self.identity);
        Box::new(Self {
            real,
            identity,
            mistake,
        })
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error> {
        self.identity.check(saved.identity())?;
        let saved = saved.downcast::<Self>()?;
        self.real.restore(&*saved.real)?;
        self.mistake.notes.clone_from(&saved.mistake.notes);
        self.mistake.cvars.clone_from(&saved.mistake.cvars);
        Ok(())
    }

    fn identity(&self) -> Option<&Identity> {
        Some(&self.identity)
    }

    fn write_state(&self, writer: &mut Writer) -> Result<(), Error> {
        self.real.write_state(writer)?;
        (self.mistake.notes.iter()).try_for_each(|notes| writer.put(notes))
    }

    fn read_state(&mut self, reader: &mut Reader) -> Result<(), Error> {
        self.real.read_state(reader)?;
        self.follow_cvars();
        for notes in &mut self.mistake.notes {
            *notes = reader.take()?;
        }
        Ok(())
    }
}

/// Runs the mistake's hooks and then the caller's, which see the mistake as part of the rules.
struct Stacked<'a> {
    stages: StageSet,
    mistake: &'a mut MistakeState,
    mods: &'a mut dyn Hooks,
}

impl Hooks for Stacked<'_> {
    fn stages(&self) -> StageSet {
        self.stages
    }

    fn run(&mut self, mut values: Values<'_>, site: &mut dyn Site) -> Flow {
        let mut player = Player {
            notes: &mut self.mistake.notes[site.player_index()],
            site,
            amount: self.mistake.amount,
            names: &self.mistake.names,
            cvars: &self.mistake.cvars,
            flow: Flow::Run,
        };
        for hook in &self.mistake.form.hooks {
            hook(&mut values, &mut player);
        }
        match player.flow {
            Flow::Run if self.mods.stages().contains(values.stage()) => self.mods.run(values, site),
            flow => flow,
        }
    }
}

/// A world whose sweeps are answered wrongly.
struct WrongWorld<'a> {
    world: &'a mut dyn World,
    sweeper: Sweeper,
}

impl World for WrongWorld<'_> {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        (self.sweeper)(self.world, sweep)
    }

    fn contents(&mut self, model: Model, point: Vec3) -> Contents {
        self.world.contents(model, point)
    }

    fn model_bounds(&self, model: Model) -> Option<Bounds> {
        self.world.model_bounds(model)
    }
}
