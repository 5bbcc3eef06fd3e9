//! A real ruleset with mistakes laid over it.

use std::sync::Arc;

use strafekit_core::save::{self, Identity, Reader, Writer};
use strafekit_core::stage::{StageSet, Values};
use strafekit_core::{
    AnyServer, Command, CvarChange, Description, Error, Event, Field, Flow, Hooks, Ruleset, Setup,
    Simulation, Site, Value, Vec3, Weapon, World,
};

use crate::player::{Notes, Player};
use crate::wrong_world::in_wrong_world;
use crate::{Form, Mistake, mistakes};

/// A ruleset with several mistakes in it, each with a value for its [`amount`](Form::amount).
///
/// They act in the order given, but for a few that must come first. A form that cannot be made in the ruleset is left out.
#[must_use]
pub fn making(
    forms: impl IntoIterator<Item = (&'static Form, f32)>,
    real: Arc<dyn Ruleset>,
) -> Arc<dyn Ruleset> {
    let name = &*real.description().name;
    let forms = (forms.into_iter()).filter(|(form, _)| form.rulesets.contains(&name));
    let mut made = Vec::from_iter(forms.map(|(form, amount)| Made::new(form, amount)));
    made.sort_by_key(|it| !it.form.acts_first);
    match made.is_empty() {
        true => real,
        false => Arc::new(Mutant {
            made: made.into(),
            real,
        }),
    }
}

struct Mutant {
    made: Arc<[Made]>,
    real: Arc<dyn Ruleset>,
}

pub struct Made {
    /// The mistake's, in the catalogue.
    name: &'static str,
    pub form: &'static Form,
    pub amount: f32,
}

impl Made {
    fn new(form: &'static Form, amount: f32) -> Self {
        let has_form = |it: &&Mistake| it.forms.iter().any(|own| std::ptr::eq(own, form));
        let name = mistakes().find(has_form).map_or(form.cause, |it| it.name);
        Self { name, form, amount }
    }
}

/// The cvars that some mistakes hold at a value.
fn held_cvars(made: &[Made]) -> impl Iterator<Item = (&'static str, f32)> {
    made.iter().flat_map(|it| it.form.cvars.iter().copied())
}

impl Mutant {
    /// A game's cvars, with the mistakes' in place of its own.
    fn cvars(&self, setup: &Setup) -> Result<Arc<[(String, Value)]>, Error> {
        let mut cvars = setup.cvars.to_vec();
        for (name, number) in held_cvars(&self.made) {
            let mut declared = self.description().cvars.iter();
            let cvar = declared.find(|cvar| cvar.name == name);
            let cvar = cvar.ok_or_else(|| Error::Value(format!("there is no cvar {name}")))?;
            cvars.retain(|(set, _)| set != name);
            cvars.push((name.to_owned(), cvar.parse(&number.to_string())?));
        }
        Ok(cvars.into())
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
        let cvars = self.cvars(setup)?;
        let mut real = self.real.start(world, &setup.with_cvars(&cvars))?;
        if self.made.iter().any(|it| it.form.sweeper.is_some()) {
            // The start has swept the true world.
            real.discard_caches()?;
        }
        let plain = || Identity::new(&self.description().name, world, setup);
        let mut identity = real.identity().cloned().unwrap_or_else(plain);
        let names = self.made.iter().map(|it| it.name);
        identity.note_layer(names.map(|name| (name, save::checksum(name.as_bytes()))));
        let players = 1 + setup.start.targets.len();
        Ok(Box::new(Game {
            real,
            identity: Arc::new(identity),
            mistakes: Mistakes {
                made: Arc::clone(&self.made),
                ruleset: Arc::clone(&self.real),
                first_cvars: Arc::clone(&cvars),
                cvars,
                notes: vec![Notes::default(); players * self.made.len()],
            },
        }))
    }
}

/// The state of the mistakes in one game.
#[derive(Clone)]
struct Mistakes {
    made: Arc<[Made]>,
    ruleset: Arc<dyn Ruleset>,
    first_cvars: Arc<[(String, Value)]>,
    /// Those, and then the changes.
    cvars: Arc<[(String, Value)]>,
    /// For each player, one for each mistake.
    notes: Vec<Notes>,
}

struct Game {
    real: Box<dyn Simulation>,
    identity: Arc<Identity>,
    mistakes: Mistakes,
}

impl Game {
    /// Gives the mistakes the cvars that the first player has.
    fn follow_cvars(&mut self) {
        let changes = self.real.cvar_changes().iter();
        let own = changes.filter(|it| it.player.unwrap_or(0) == 0);
        let changed = own.map(|it| (it.name.clone(), it.value));
        self.mistakes.cvars = self
            .mistakes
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
        let made = Arc::clone(&self.mistakes.made);
        let stages = made.iter().map(|it| it.form.stages);
        let hooks = &mut Stacked {
            stages: stages.fold(mods.stages(), StageSet::union),
            mistakes: &mut self.mistakes,
            mods,
        };
        in_wrong_world(&made, world, &mut |world| {
            self.real.tick(world, commands, hooks)
        })
    }

    fn give(&mut self, player: usize, input: &strafekit_core::ModInput) -> Result<(), Error> {
        self.real.give(player, input)
    }

    fn set_cvar(&mut self, change: &CvarChange) -> Result<(), Error> {
        // A mistake is to have that value, whatever the server sets.
        if held_cvars(&self.mistakes.made).any(|(name, _)| name == change.name) {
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
        let (real, mistakes) = (self.real.fork(), self.mistakes.clone());
        let identity = Arc::clone(&self.identity);
        Box::new(Self {
            real,
            identity,
            mistakes,
        })
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error> {
        self.identity.check(saved.identity())?;
        let saved = saved.downcast::<Self>()?;
        self.real.restore(&*saved.real)?;
        self.mistakes.notes.clone_from(&saved.mistakes.notes);
        self.mistakes.cvars.clone_from(&saved.mistakes.cvars);
        Ok(())
    }

    fn identity(&self) -> Option<&Identity> {
        Some(&self.identity)
    }

    fn write_state(&self, writer: &mut Writer) -> Result<(), Error> {
        self.real.write_state(writer)?;
        (self.mistakes.notes.iter()).try_for_each(|notes| writer.put(notes))
    }

    fn read_state(&mut self, reader: &mut Reader) -> Result<(), Error> {
        self.real.read_state(reader)?;
        self.follow_cvars();
        for notes in &mut self.mistakes.notes {
            *notes = reader.take()?;
        }
        Ok(())
    }
}

/// Runs the mistakes' hooks and then the caller's, which see the mistakes as part of the rules.
struct Stacked<'a> {
    stages: StageSet,
    mistakes: &'a mut Mistakes,
    mods: &'a mut dyn Hooks,
}

impl Hooks for Stacked<'_> {
    fn stages(&self) -> StageSet {
        self.stages
    }

    fn run(&mut self, mut values: Values<'_>, site: &mut dyn Site) -> Flow {
        let Mistakes {
            made,
            ruleset,
            cvars,
            notes,
            ..
        } = self.mistakes;
        let (stage, own_notes) = (
            values.stage(),
            &mut notes[site.player_index() * made.len()..],
        );
        let acting = made.iter().zip(own_notes);
        for (made, notes) in acting.filter(|(made, _)| made.form.stages.contains(stage)) {
            let mut player = Player {
                notes,
                site,
                amount: made.amount,
                ruleset: ruleset.description(),
                cvars,
                flow: Flow::Run,
            };
            for hook in &made.form.hooks {
                hook(&mut values, &mut player);
            }
            if player.flow != Flow::Run {
                return player.flow;
            }
        }
        match self.mods.stages().contains(stage) {
            true => self.mods.run(values, site),
            false => Flow::Run,
        }
    }
}
