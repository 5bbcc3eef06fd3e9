//! Reads a script before it runs, so that a mistake is found even on a line that seldom runs.
//!
//! The handles (`player`, `stage`, `input`, `cvars`) can only be followed by a dot and a name. So
//! everything that a script needs of a ruleset is known from its text.

mod access;
mod chain;
mod effects;
mod hooks;
mod names;
mod tokens;

use rhai::{AST, ASTFlags, ASTNode, Engine, Position, ScriptFuncDef, Stmt};
use strafekit_core::Command;
use strafekit_core::stage::Stage;

pub(crate) use access::Access;
pub(crate) use hooks::{Hook, WHOLE_TICK};
use names::Symbols;
pub(crate) use tokens::check_tokens;

use crate::error::Diagnostic;
use crate::language::Handle;

/// What one function, or the top level, refers to.
#[derive(Default)]
struct Uses {
    accesses: Vec<Access>,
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

/// What a script's text shows: its hooks, the fields that it accesses, and its events.
pub(crate) struct Analysis {
    pub hooks: Vec<Hook>,
    pub accesses: Vec<Access>,
    /// The names of its own events.
    pub events: Vec<(String, Position)>,
}

impl Analysis {
    pub fn of(ast: &AST, engine: &Engine) -> Result<Self, Diagnostic> {
        let symbols = Symbols::of(ast, engine);
        let top_level = read_top_level(ast.statements(), &symbols)?;
        let mut definitions: Vec<_> = ast.iter_fn_def().collect();
        definitions.sort_by_key(|definition| definition.body.start_position());
        let mut functions = Vec::new();
        for definition in definitions {
            functions.push(read_function(definition, ast, &symbols)?);
        }

        let hooks = hooks::find(&functions, &top_level)?;
        for function in &functions {
            check_stage_values(function, &hooks)?;
        }
        let (mut accesses, mut events) = (top_level.accesses, top_level.events);
        for function in functions {
            accesses.extend(function.uses.accesses);
            events.extend(function.uses.events);
        }
        for access in accesses.iter().filter(|one| one.handle == Handle::Input) {
            access.find_field("input", Command::FIELDS)?;
        }
        Ok(Self {
            hooks,
            accesses,
            events,
        })
    }

    pub fn accesses_of(&self, handle: Handle) -> impl Iterator<Item = &Access> {
        self.accesses.iter().filter(move |one| one.handle == handle)
    }

    /// The names that follow a handle, sorted and without repeats.
    pub fn names(&self, handle: Handle) -> Vec<&str> {
        let mut names: Vec<_> = self.accesses_of(handle).map(|one| &*one.name).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}

/// The depth of a script's syntax tree. The nesting limit does not bound it closely, since Rhai's
/// parser does not count the depth of an operator's left side.
pub(crate) fn depth_of(ast: &AST) -> usize {
    fn visit(path: &[ASTNode], deepest: &mut usize) -> bool {
        *deepest = path.len().max(*deepest);
        // Rhai's walk skips the value of a `break`.
        let Some(ASTNode::Stmt(Stmt::BreakLoop(Some(value), ..))) = path.last() else {
            return true;
        };
        value.walk(&mut path.to_vec(), &mut |path| visit(path, deepest))
    }
    let mut deepest = 0;
    ast.walk(&mut |path| visit(path, &mut deepest));
    deepest
}

fn read_top_level(body: &[Stmt], symbols: &Symbols) -> Result<Uses, Diagnostic> {
    let uses = symbols.read(body)?;
    for statement in body {
        if let Stmt::Var(binding, flags, position) = statement
            && !flags.contains(ASTFlags::CONSTANT)
        {
            let name = binding.0.as_str();
            let hint = format!("use `const`, or `variable(\"{name}\", ...)` for what changes");
            let message = format!("hooks cannot see a `let` at the top level; {hint}");
            return Err(Diagnostic::at(*position, message));
        }
    }
    effects::check(body, effects::Tail::Dropped)?;
    Ok(uses)
}

fn read_function<'a>(
    definition: &'a ScriptFuncDef,
    ast: &AST,
    symbols: &Symbols,
) -> Result<Function<'a>, Diagnostic> {
    let body = body_of(definition, ast);
    let function = Function {
        definition,
        uses: symbols.read(&body)?,
    };
    for parameter in &definition.params {
        names::check_local(parameter, function.position())?;
    }
    let tail = match hooks::has_hook_prefix(function.name()) {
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

/// Each stage value that a function names must belong to a hook that can call it.
fn check_stage_values(function: &Function, hooks: &[Hook]) -> Result<(), Diagnostic> {
    let leading = hooks.iter().filter(|hook| hook.reaches(function.name()));
    let stages: Vec<Stage> = leading.map(|hook| hook.stage).collect();
    let accesses = function.uses.accesses.iter();
    for access in accesses.filter(|one| one.handle == Handle::Stage) {
        let look =
            |stage: &Stage| access.find_field(&format!("{} value", stage.name()), stage.fields());
        if let Some(Err(error)) = stages.iter().map(look).reduce(Result::or) {
            return Err(error);
        }
    }
    Ok(())
}

/// Visits each node in the order of the text, with its ancestors, until the first error.
fn walk(
    body: &[Stmt],
    mut visit: impl FnMut(&[ASTNode]) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let mut outcome = Ok(());
    let mut step = |path: &[ASTNode]| {
        outcome = visit(path);
        outcome.is_ok()
    };
    _ = body.iter().all(|one| one.walk(&mut Vec::new(), &mut step));
    outcome
}
