//! Reads a script before it runs, so that a slip is found even on a line that seldom does.
//!
//! The handles (`player`, `stage`, `input`, `cvars`) can only be followed by a dot and a name. So
//! everything that a script needs of a ruleset is known from its text.

mod chain;
mod effects;
mod hooks;
mod mention;
mod names;

use rhai::{AST, ASTFlags, ASTNode, Engine, Position, ScriptFuncDef, Stmt};
use strafekit_core::Command;
use strafekit_core::stage::Stage;

pub(crate) use hooks::{Hook, WHOLE_TICK};
pub(crate) use mention::Mention;
use names::Vocabulary;

use crate::error::Fault;
use crate::language::Handle;

/// What one function, or the top level, refers to.
#[derive(Default)]
struct Uses {
    mentions: Vec<Mention>,
    /// The script's own functions that it calls.
    calls: Vec<String>,
    events: Vec<(String, Position)>,
}

/// A function of the script.
struct Function<'a> {
    definition: &'a ScriptFuncDef,
    uses: Uses,
}

impl Function<'_> {
    fn name(&self) -> &str {
        &self.definition.name
    }

    fn position(&self) -> Position {
        self.definition.body.start_position()
    }
}

/// All that a script needs of a ruleset, and gives to it.
pub(crate) struct Survey {
    pub hooks: Vec<Hook>,
    pub mentions: Vec<Mention>,
    /// The names of its own events.
    pub events: Vec<(String, Position)>,
}

impl Survey {
    pub fn of(ast: &AST, engine: &Engine) -> Result<Self, Fault> {
        let vocabulary = Vocabulary::of(ast, engine);
        let top_level = read_top_level(ast.statements(), &vocabulary)?;
        let mut definitions: Vec<_> = ast.iter_fn_def().collect();
        definitions.sort_by_key(|definition| definition.body.start_position());
        let functions = definitions
            .into_iter()
            .map(|f| read_function(f, ast, &vocabulary));
        let functions = functions.collect::<Result<Vec<_>, _>>()?;

        let hooks = hooks::find(&functions, &top_level)?;
        for function in &functions {
            check_stage_values(function, &hooks)?;
        }
        let all = std::iter::once(top_level).chain(functions.into_iter().map(|f| f.uses));
        let (mut mentions, mut events) = (Vec::new(), Vec::new());
        for uses in all {
            mentions.extend(uses.mentions);
            events.extend(uses.events);
        }
        for mention in mentions.iter().filter(|one| one.handle == Handle::Input) {
            mention.find_field("input", Command::FIELDS)?;
        }
        Ok(Self {
            hooks,
            mentions,
            events,
        })
    }

    pub fn mentions_of(&self, handle: Handle) -> impl Iterator<Item = &Mention> {
        self.mentions.iter().filter(move |one| one.handle == handle)
    }

    /// The names that follow a handle, each once, in order.
    pub fn names(&self, handle: Handle) -> Vec<&str> {
        let mut names: Vec<_> = self.mentions_of(handle).map(|one| &*one.name).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}

fn read_top_level(body: &[Stmt], vocabulary: &Vocabulary) -> Result<Uses, Fault> {
    let uses = vocabulary.read(body)?;
    for statement in body {
        if let Stmt::Var(binding, flags, position) = statement
            && !flags.contains(ASTFlags::CONSTANT)
        {
            let name = binding.0.as_str();
            let cure = format!("use `const`, or `variable(\"{name}\", ...)` for what changes");
            let message = format!("hooks cannot see a `let` at the top level; {cure}");
            return Err(Fault::at(*position, message));
        }
    }
    effects::check(body, effects::Tail::Dropped)?;
    Ok(uses)
}

fn read_function<'a>(
    definition: &'a ScriptFuncDef,
    ast: &AST,
    vocabulary: &Vocabulary,
) -> Result<Function<'a>, Fault> {
    let body = body_of(definition, ast);
    let function = Function {
        definition,
        uses: vocabulary.read(&body)?,
    };
    for parameter in &definition.params {
        names::check_local(parameter, function.position())?;
    }
    let tail = match hooks::looks_like_one(function.name()) {
        true => effects::Tail::Dropped,
        false => effects::Tail::Returned,
    };
    effects::check(&body, tail)?;
    Ok(function)
}

/// Rhai shows a function's statements only to a walk of the whole tree.
fn body_of(function: &ScriptFuncDef, ast: &AST) -> Vec<Stmt> {
    let mut alone = ast.clone_functions_only();
    alone.retain_functions(|_, _, name, parameters| {
        function.name == name && function.params.len() == parameters
    });
    let mut body = Vec::new();
    alone.walk(&mut |path: &[ASTNode]| {
        if let [ASTNode::Stmt(statement)] = *path {
            body.push(statement.clone());
        }
        true
    });
    body
}

/// Each stage value that a function names must belong to a hook that leads to it.
fn check_stage_values(function: &Function, hooks: &[Hook]) -> Result<(), Fault> {
    let leading = hooks.iter().filter(|hook| hook.reaches(function.name()));
    let stages: Vec<Stage> = leading.map(|hook| hook.stage).collect();
    let mentions = function.uses.mentions.iter();
    for mention in mentions.filter(|one| one.handle == Handle::Stage) {
        let look =
            |stage: &Stage| mention.find_field(&format!("{} value", stage.name()), stage.fields());
        if let Some(Err(fault)) = stages.iter().map(look).reduce(Result::or) {
            return Err(fault);
        }
    }
    Ok(())
}

/// Visits each node in the order of the text, with the path that leads to it, until one is at fault.
fn walk(
    body: &[Stmt],
    mut visit: impl FnMut(&[ASTNode]) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut outcome = Ok(());
    let mut step = |path: &[ASTNode]| {
        outcome = visit(path);
        outcome.is_ok()
    };
    _ = body.iter().all(|one| one.walk(&mut Vec::new(), &mut step));
    outcome
}
