//! A compiled script.

use std::collections::BTreeMap;
use std::sync::Arc;

use rhai::{Dynamic, Engine, Position, Scope};
use strafekit_core::{Description, Ruleset, Value};

use crate::call::{Call, metered, spend};
use crate::catalogue::Catalogue;
use crate::check::{Analysis, Hook, check_tokens, depth_of, plain_reads, syntax_error};
use crate::declare::Declarations;
use crate::error::Diagnostic;
use crate::evaluator::Evaluator;
use crate::layer::Layer;
use crate::scope;
use crate::shortcuts::Shortcuts;
use crate::stack::Stacks;
use crate::value::to_script;
use crate::{Error, Result, Role, language, limits, require, warnings};

/// A mod or a ruleset: one file, compiled and checked. Clones share it, across threads too.
#[derive(Clone)]
pub struct Script(pub(crate) Arc<Compiled>);

pub(crate) struct Compiled {
    pub file: String,
    pub analysis: Analysis,
    pub declared: Declarations,
    pub text: String,
    /// That of the text, by which a saved state knows the script.
    pub checksum: u64,
    warnings: Vec<Error>,
    evaluator: Evaluator,
    stacks: Stacks,
}

impl Script {
    /// Compiles a script and runs its top level. Errors call it `file`, and `print` is given each
    /// line that it prints, now or in a tick.
    ///
    /// # Errors
    /// For any mistake that does not depend on the ruleset under it.
    pub fn compile(
        file: &str,
        text: &str,
        print: impl Fn(&str) + Send + Sync + 'static,
    ) -> Result<Self> {
        let compiled = Compiled::new(file, text, printing_engine(file, print));
        let compiled = compiled.map_err(|error| error.in_file(file, text))?;
        Ok(Self(Arc::new(compiled)))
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

    /// What it does to no effect over any base, in the order of its text: a write to a read-only
    /// value, say. It runs all the same.
    #[must_use]
    pub fn warnings(&self) -> &[Error] {
        &self.0.warnings
    }

    /// The [`warnings`](Self::warnings) of each of `scripts`, and those that arise from laying them
    /// over `base` in this order: a write that its engine ignores, or a hook that never runs.
    #[must_use]
    pub fn warnings_over(scripts: &[Self], base: &Description) -> Vec<Error> {
        let mut names = scope::Scope::of(base);
        let mut found = Vec::new();
        for Self(script) in scripts {
            names.declare(script);
            let mut more = warnings::lost_writes(&script.analysis, &[base.engine]);
            // An error is for `over` to report.
            _ = script.on_stack(|| names.resolve(script, &mut more));
            let more = more.into_iter().map(|warning| script.located(warning));
            found.extend_from_slice(&script.warnings);
            found.extend(more.filter(|warning| !script.warnings.contains(warning)));
        }
        found.extend(warnings::unreachable_hooks(scripts));
        found
    }

    /// Checks that none of its variables and events has a name that the caller reserves.
    ///
    /// # Errors
    /// If it has one of those `variables` or `events`.
    pub fn check_reserved(&self, variables: &[&str], events: &[&str]) -> Result<()> {
        let declared = self.0.declared.variables.iter();
        let declared = declared.map(|(one, at)| (&*one.field.name, *at, variables));
        let emitted = self.0.analysis.events.iter();
        let emitted = emitted.map(|(name, at)| (&**name, *at, events));
        for (name, position, reserved) in declared.chain(emitted) {
            if reserved.iter().any(|word| word.eq_ignore_ascii_case(name)) {
                let message =
                    format!("`{name}` has a meaning in cases already; choose another name");
                return Err(self.0.error_at(position, message));
            }
        }
        Ok(())
    }

    /// Lays it over a ruleset. Its hooks run after those of any script that is there already.
    ///
    /// # Errors
    /// If the base lacks a stage, field or cvar that it uses, or declares a name that is
    /// reserved or another script's. Any other name that both have becomes the script's, and the
    /// base's gets `base.` before it.
    pub fn over(&self, base: Arc<dyn Ruleset>) -> Result<Arc<dyn Ruleset>> {
        Self::all_over(std::slice::from_ref(self), base)
    }

    /// Lays several scripts over a ruleset, in order. It plays as laying each [`over`](Self::over)
    /// the last does, but a script's cost does not grow with the number of scripts under it.
    ///
    /// # Errors
    /// As for [`over`](Self::over).
    pub fn all_over(scripts: &[Self], base: Arc<dyn Ruleset>) -> Result<Arc<dyn Ruleset>> {
        match scripts {
            [] => Ok(base),
            _ => Ok(Arc::new(Layer::new(scripts, base)?)),
        }
    }

    /// Tells a misspelt name from one that belongs to another game. `mods` must declare nothing
    /// twice, and whatever each uses must exist in an earlier one or in one of `rulesets`.
    ///
    /// # Errors
    /// For the first name that is declared twice, or nowhere.
    pub fn check_together(mods: &[Self], rulesets: &[&Description]) -> Result<()> {
        require::link(mods)?;
        Catalogue::new(mods, rulesets)?;
        let mut names = scope::Scope::of_all(rulesets);
        for Self(script) in mods {
            script.on_stack(|| {
                names.refuse_repeats(script)?;
                names.declare(script);
                names.change_defaults(script)?;
                names.resolve(script, &mut Vec::new())
            })?;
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
    fn new(file: &str, text: &str, mut engine: Engine) -> Result<Self, Diagnostic> {
        check_tokens(text, &engine)?;
        let mut warnings = Vec::new();
        let (analysis, stacks, ast) = Stacks::for_depth(0).run(|| {
            let ast = (engine.compile(text)).map_err(|error| syntax_error(error, text, &engine))?;
            let stacks = Stacks::for_depth(depth_of(&ast));
            Ok((Analysis::of(&ast, &engine, &mut warnings)?, stacks, ast))
        })?;
        engine.register_global_module(language::accessors(|handle| analysis.names(handle)).into());

        require::register_imports(&mut engine, &analysis);

        let (mut declared, quick) = stacks.run(|| {
            let (mut scope, mut budget) = (Scope::new(), limits::WORK_SAVED);
            let top_level = || engine.run_ast_with_scope(&mut scope, &ast);
            let declared = Declarations::collect(|| metered(&mut budget, top_level))
                .map_err(|error| Diagnostic::of_run(error, &analysis.top_level_loops))?;
            let (quick, shortcuts) = Shortcuts::write(text, &plain_reads(&ast), &analysis);
            let quick =
                (engine.compile(quick)).map_err(|error| syntax_error(error, text, &engine))?;
            resolve_variables(&mut engine, &scope, shortcuts);
            Ok((declared, quick))
        })?;

        declared.complete(&analysis)?;
        language::register_buttons(&mut engine, &declared);

        let serves_others = !analysis.provided.is_empty()
            || !declared.defaults.is_empty()
            || !declared.classes.is_empty()
            || !declared.projectiles.is_empty();
        if analysis.hooks.is_empty() && !serves_others && declared.role == Role::Mod {
            let message = "it has no hook, such as `fn on_jump() { ... }`, so it does nothing";
            return Err(Diagnostic::at(Position::NONE, message));
        }
        warnings.extend(warnings::of_script(&analysis, &declared));
        warnings.sort_by_key(|warning| warning.position);
        let located = |warning: Diagnostic| warning.in_file(file, text);
        Ok(Self {
            file: file.to_owned(),
            text: text.to_owned(),
            checksum: crate::save::checksum_of_text(text),
            warnings: warnings.into_iter().map(located).collect(),
            analysis,
            declared,
            evaluator: Evaluator::new(engine, &quick),
            stacks,
        })
    }

    pub fn error_at(&self, position: Position, message: impl Into<String>) -> Error {
        self.located(Diagnostic::at(position, message))
    }

    fn located(&self, diagnostic: Diagnostic) -> Error {
        diagnostic.in_file(&self.file, &self.text)
    }

    /// Does work that can recurse as deep as the script's expressions or values nest.
    pub fn on_stack<T>(&self, work: impl FnOnce() -> Result<T, Diagnostic>) -> Result<T> {
        (self.stacks.run(work)).map_err(|error| self.located(error))
    }

    /// Whether it replaces the whole move.
    pub fn replaces_tick(&self) -> bool {
        self.analysis.hooks.iter().any(Hook::replaces_tick)
    }

    /// Calls a hook. Nothing lasts from one call to the next but what is in `call`.
    pub fn run(
        &self,
        hook: &Hook,
        arguments: &[Value],
        call: Call,
        budget: &mut u32,
    ) -> Result<()> {
        let run = || match arguments {
            [] => self.evaluator.call(&hook.name, &mut []),
            _ => (self.evaluator).call_with(
                &hook.name,
                arguments.iter().copied().map(to_script).collect(),
            ),
        };
        self.on_stack(|| match call.enter(|| metered(budget, run)) {
            Ok(_) => Ok(()),
            Err(error) => Err(Diagnostic::of_run(error, &hook.loops).or_at(hook.position)),
        })
    }

    /// Calls a function for another script, which is running.
    pub fn call_provided(
        &self,
        name: &str,
        call: Call,
        arguments: Vec<Dynamic>,
    ) -> Result<Dynamic> {
        let run = || self.evaluator.call_with(name, arguments);
        self.on_stack(|| Ok(call.enter(run)?))
    }
}

/// Lets functions see their shortcuts, and the top level's constants, which in Rhai they do not.
fn resolve_variables(engine: &mut Engine, top_level: &Scope, shortcuts: Shortcuts) {
    let by_name = |(name, _, value): (&str, _, _)| (name.to_owned(), value);
    let constants: BTreeMap<_, _> = top_level.iter().map(by_name).collect();
    #[allow(deprecated, reason = "Rhai marks it so only because it may change")]
    engine.on_var(move |name, local_index, _| {
        if local_index > 0 {
            return Ok(None);
        }
        match shortcuts.read(name) {
            Some(value) => value.map(Some),
            None => Ok(constants.get(name).cloned()),
        }
    });
}
