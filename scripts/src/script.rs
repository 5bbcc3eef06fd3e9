//! A compiled script.

use std::collections::BTreeMap;
use std::sync::Arc;

use rhai::{AST, CallFnOptions, Dynamic, Engine, Position, Scope};
use strafekit_core::{Description, Ruleset};

use crate::call::{Call, metered, spend};
use crate::check::{Hook, Survey, WHOLE_TICK};
use crate::declare::Declarations;
use crate::error::Fault;
use crate::layer::{self, Layer};
use crate::{Error, Result, Role, language, limits};

/// A mod or a ruleset: one file, compiled and checked. Clones share it, across threads too.
#[derive(Clone)]
pub struct Script(pub(crate) Arc<Compiled>);

pub(crate) struct Compiled {
    pub file: String,
    pub survey: Survey,
    pub declared: Declarations,
    engine: Engine,
    ast: AST,
}

impl Script {
    /// Compiles a script and runs its top level. Errors call it `file`, and `print` is given each
    /// line that it prints, now or in a tick.
    ///
    /// # Errors
    /// For whatever is wrong with it over any ruleset.
    pub fn compile(
        file: &str,
        text: &str,
        print: impl Fn(&str) + Send + Sync + 'static,
    ) -> Result<Self> {
        let compiled = Compiled::new(file, text, printing_engine(file, print));
        Ok(Self(Arc::new(
            compiled.map_err(|fault| fault.in_file(file))?,
        )))
    }

    /// Its file, as it was named.
    #[must_use]
    pub fn file(&self) -> &str {
        &self.0.file
    }

    /// Whether it is a mod or a ruleset.
    #[must_use]
    pub fn role(&self) -> &Role {
        &self.0.declared.role
    }

    /// Keeps its variables and its events off names that the caller has a meaning for.
    ///
    /// # Errors
    /// If it has one of those `variables` or `events`.
    pub fn check_reserved(&self, variables: &[&str], events: &[&str]) -> Result<()> {
        let declared = self.0.declared.variables.iter();
        let declared = declared.map(|(one, at)| (&*one.field.name, *at, variables));
        let emitted = self
            .0
            .survey
            .events
            .iter()
            .map(|(name, at)| (&**name, *at, events));
        for (name, position, reserved) in declared.chain(emitted) {
            if reserved.iter().any(|word| word.eq_ignore_ascii_case(name)) {
                let message =
                    format!("`{name}` has a meaning in cases already; choose another name");
                return Err(self.0.blame(Fault::at(position, message)));
            }
        }
        Ok(())
    }

    /// Lays it over a ruleset. Its hooks run after those of any script that is there already.
    ///
    /// # Errors
    /// If the base lacks a stage, field or cvar that it uses, or has one that it declares.
    pub fn over(&self, base: Arc<dyn Ruleset>) -> Result<Arc<dyn Ruleset>> {
        let layer = Layer::new(self.clone(), base).map_err(|fault| self.0.blame(fault))?;
        Ok(Arc::new(layer))
    }

    /// Tells a slip from a mod that is for another game. `mods` must declare nothing twice, and
    /// whatever each uses must exist in an earlier one or in one of `rulesets`.
    ///
    /// # Errors
    /// For the first name of which that is not so.
    pub fn check_together(mods: &[Self], rulesets: &[&Description]) -> Result<()> {
        for (index, script) in mods.iter().enumerate() {
            let checked = layer::check_among(&script.0, &mods[..index], rulesets);
            checked.map_err(|fault| script.0.blame(fault))?;
        }
        Ok(())
    }
}

fn printing_engine(file: &str, print: impl Fn(&str) + Send + Sync + 'static) -> Engine {
    let file = file.to_owned();
    let print = Arc::new(move |text: &str| {
        spend(limits::OUTPUT_WORK);
        let tick = Call::tick().map(|tick| format!("tick {tick}: "));
        print(&format!("{file}: {}{text}", tick.unwrap_or_default()));
    });
    let debug = Arc::clone(&print);
    let mut engine = language::engine();
    engine.on_print(move |text| print(text));
    engine.on_debug(move |text, _, _| debug(text));
    engine
}

impl Compiled {
    fn new(file: &str, text: &str, mut engine: Engine) -> Result<Self, Fault> {
        let ast = engine.compile(text)?;
        let survey = Survey::of(&ast, &engine)?;
        engine.register_global_module(language::accessors(|handle| survey.names(handle)).into());

        let (mut scope, mut budget) = (Scope::new(), limits::WORK_SAVED);
        let top_level = || engine.run_ast_with_scope(&mut scope, &ast);
        let declared = Declarations::made_by(|| metered(&mut budget, top_level))?;
        share_constants(&mut engine, &scope);

        if survey.hooks.is_empty() && declared.defaults.is_empty() && declared.role == Role::Mod {
            let message = "it has no hook, such as `fn on_jump() { ... }`, so it does nothing";
            return Err(Fault::at(Position::NONE, message));
        }
        Ok(Self {
            file: file.to_owned(),
            survey,
            declared,
            engine,
            ast,
        })
    }

    pub fn blame(&self, fault: Fault) -> Error {
        fault.in_file(&self.file)
    }

    /// Whether it replaces the whole move.
    pub fn owns_tick(&self) -> bool {
        self.survey.hooks.iter().any(|hook| hook.name == WHOLE_TICK)
    }

    /// Calls a hook. Nothing lasts from one call to the next but what is in `call`.
    pub fn run(&self, hook: &Hook, call: Call, budget: &mut u32) -> Result<()> {
        let options = CallFnOptions::new().eval_ast(false);
        let (engine, scope) = (&self.engine, &mut Scope::new());
        let run =
            || engine.call_fn_with_options::<Dynamic>(options, scope, &self.ast, &hook.name, ());
        match call.lend(|| metered(budget, run)) {
            Ok(_) => Ok(()),
            Err(error) => Err(self.blame(Fault::from(error).or_at(hook.position))),
        }
    }
}

/// Lets functions see the top level's constants, which in Rhai they do not.
fn share_constants(engine: &mut Engine, top_level: &Scope) {
    let constants = top_level
        .iter()
        .map(|(name, _, value)| (name.to_owned(), value));
    let constants: BTreeMap<_, _> = constants.collect();
    if constants.is_empty() {
        return;
    }
    #[allow(deprecated, reason = "Rhai marks it so only because it may change")]
    engine.on_var(move |name, local_index, _| {
        Ok((local_index == 0)
            .then(|| constants.get(name).cloned())
            .flatten())
    });
}
