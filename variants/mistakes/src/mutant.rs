//! A real ruleset with a mistake laid over it.

use std::sync::Arc;

use strafekit_core::stage::{StageSet, Values};
use strafekit_core::{
    Bounds, Command, Contents, Description, Error, Event, Field, Flow, Hooks, Model, Ruleset,
    Setup, Simulation, Site, Sweep, Trace, Value, Vec3, Weapon, World,
};

use crate::Form;
use crate::form::Sweeper;
use crate::player::{Names, Notes, Player};

pub struct Mutant {
    form: &'static Form,
    real: Arc<dyn Ruleset>,
    names: Arc<Names>,
}

impl Mutant {
    pub fn new(form: &'static Form, real: Arc<dyn Ruleset>) -> Self {
        let names = Arc::new(Names::of(real.description()));
        Self { form, real, names }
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

    fn start(&self, world: &mut dyn World, setup: &Setup) -> Result<Box<dyn Simulation>, Error> {
        let cvars = &self.cvars(setup)?;
        Ok(Box::new(Game {
            real: self.real.start(world, &setup.with_cvars(cvars))?,
            slip: Slip {
                form: self.form,
                names: Arc::clone(&self.names),
                cvars: cvars.as_slice().into(),
                notes: vec![Notes::default(); 1 + setup.start.targets.len()],
            },
        }))
    }
}

/// A mistake as one game makes it.
#[derive(Clone)]
struct Slip {
    form: &'static Form,
    names: Arc<Names>,
    cvars: Arc<[(String, Value)]>,
    /// One for each player.
    notes: Vec<Notes>,
}

struct Game {
    real: Box<dyn Simulation>,
    slip: Slip,
}

impl Simulation for Game {
    fn tick(
        &mut self,
        world: &mut dyn World,
        commands: &[Command],
        mods: &mut dyn Hooks,
    ) -> Result<(), Error> {
        let form = self.slip.form;
        let hooks = &mut Stacked {
            stages: form.stages.union(mods.stages()),
            slip: &mut self.slip,
            mods,
        };
        match form.sweeper {
            Some(sweeper) => (self.real).tick(&mut Warped { world, sweeper }, commands, hooks),
            None => self.real.tick(world, commands, hooks),
        }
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

    fn selection(&self) -> Weapon {
        self.real.selection()
    }

    fn fork(&self) -> Box<dyn Simulation> {
        let (real, slip) = (self.real.fork(), self.slip.clone());
        Box::new(Self { real, slip })
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error> {
        let saved = saved.downcast::<Self>()?;
        self.real.restore(&*saved.real)?;
        self.slip.notes.clone_from(&saved.slip.notes);
        Ok(())
    }
}

/// The mistake's hooks, and then the caller's, to whom it is part of the rules.
struct Stacked<'a> {
    stages: StageSet,
    slip: &'a mut Slip,
    mods: &'a mut dyn Hooks,
}

impl Hooks for Stacked<'_> {
    fn stages(&self) -> StageSet {
        self.stages
    }

    fn run(&mut self, mut values: Values<'_>, site: &mut dyn Site) -> Flow {
        let mut player = Player {
            notes: &mut self.slip.notes[site.player_index()],
            site,
            names: &self.slip.names,
            cvars: &self.slip.cvars,
            flow: Flow::Run,
        };
        for hook in &self.slip.form.hooks {
            hook(&mut values, &mut player);
        }
        match player.flow {
            Flow::Run if self.mods.stages().contains(values.stage()) => self.mods.run(values, site),
            flow => flow,
        }
    }
}

/// A world whose sweeps are answered wrongly.
struct Warped<'a> {
    world: &'a mut dyn World,
    sweeper: Sweeper,
}

impl World for Warped<'_> {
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
