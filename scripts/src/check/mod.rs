//! Reads a script before it runs, so that a mistake is found even on a line that seldom runs.
//!
//! The handles (`player`, `stage`, `input`, `cvars`) can only be followed by a dot and a name. So
//! everything that a script needs of a ruleset is known from its text.

mod access;
mod chain;
mod effects;
mod hooks;
mod named;
mod names;
mod plain_reads;
mod tokens;
mod unused;
mod walk;

use rhai::{AST, ASTFlags, ASTNode, Engine, Position, ScriptFuncDef, Stmt};
use strafekit_core::stage::Stage;

pub(crate) use access::Access;
pub(crate) use hooks::{Hook, LAST_STAGES, WHOLE_TICK};
use named::Named;
pub(crate) use named::{Declarer, Emission, Import};
use names::Symbols;
pub(crate) use plain_reads::{PlainRead, plain_reads};
pub(crate) use tokens::{check_tokens, syntax_error};

use crate::error::Diagnostic;
use crate::language::Handle;

/// What one function, or the top level, refers to.
#[derive(Default)]
struct Uses {
    accesses: Vec<Access>,
    /// The script's own functions that it calls.
    calls: Vec<String>,
    events: Vec<(String, Position)>,
    named: Vec<Named>,
    imports: Vec<Import>,
    emissions: Vec<Emission>,
    /// Its calls of `skip`.
    skips: Vec<Position>,
    /// Its `loop`, `while` and `do` loops.
    open_loops: Vec<Position>,
    for_loops: Vec<Position>,
    /// It does something besides working out a value, its calls of other functions aside.
    has_effect: bool,
    /// It calls `set_hull`.
    changes_hull: bool,
    warnings: Vec<Diagnostic>,
}

/// The loops that are most likely to be running when some code has used up its work.
fn suspect_loops(code: &[&Uses]) -> Vec<Position> {
    let open: Vec<_> = code.iter().flat_map(|it| it.open_loops.clone()).collect();
    match open.is_empty() {
        true => code.iter().flat_map(|it| it.for_loops.clone()).collect(),
        false => open,
    }
}

/// A function of the script.
struct Function<'a> {
    definition: &'a ScriptFuncDef,
    body: Vec<Stmt>,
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
    /// The loops to blame if the top level uses up its work.
    pub top_level_loops: Vec<Position>,
    named: Vec<Named>,
    /// Its calls of other mods' functions.
    pub imports: Vec<Import>,
    /// The functions that other mods may call, each with its number of parameters.
    pub provided: Vec<(String, usize)>,
    pub emissions: Vec<Emission>,
}

impl Analysis {
    /// Reads a script, and adds to `warnings` what does nothing but need not stop it.
    pub fn of(
        ast: &AST,
        engine: &Engine,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let symbols = Symbols::of(ast, engine);
        let top_level = read_top_level(ast.statements(), &symbols)?;
        let mut definitions: Vec<_> = ast.iter_fn_def().collect();
        definitions.sort_by_key(|definition| definition.body.start_position());
        let mut functions = Vec::new();
        for definition in definitions {
            functions.push(read_function(definition, ast, &symbols)?);
        }

        let code = functions.iter().map(|it| &it.uses).chain([&top_level]);
        let named: Vec<_> = code.flat_map(|it| it.named.clone()).collect();
        named::check(&named, &functions)?;
        let is_provided = |it: &&Function| {
            named::of(&named, Declarer::Provide).any(|(name, _)| name == it.name())
        };
        let signature = |it: &Function| (it.name().to_owned(), it.definition.params.len());
        let provided = functions
            .iter()
            .filter(is_provided)
            .map(signature)
            .collect();
        let hooks = hooks::find(&functions, &top_level, &named)?;
        for function in &functions {
            check_stage_values(function, &hooks, warnings)?;
        }
        warnings.extend(unused::find(ast.statements(), &functions));
        let top_level_loops = suspect_loops(&[&top_level]);
        warnings.extend(top_level.warnings);
        let (mut accesses, mut events) = (top_level.accesses, top_level.events);
        let (mut imports, mut emissions) = (top_level.imports, top_level.emissions);
        for function in functions {
            imports.extend(function.uses.imports);
            emissions.extend(function.uses.emissions);
            accesses.extend(function.uses.accesses);
            events.extend(function.uses.events);
            warnings.extend(function.uses.warnings);
        }
        let inputs = named::inputs(&named);
        for access in accesses.iter().filter(|one| one.handle == Handle::Input) {
            if let Err(error) = access.find_field("input", &inputs) {
                access.refuse(error, warnings)?;
            }
        }
        Ok(Self {
            hooks,
            accesses,
            events,
            top_level_loops,
            named,
            imports,
            provided,
            emissions,
        })
    }

    /// The names that it gives to calls of one function, and where.
    pub fn named(&self, by: Declarer) -> impl Iterator<Item = (&str, Position)> {
        named::of(&self.named, by)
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
    let mut deepest = 0;
    walk::each_in_script(ast, |path| deepest = path.len().max(deepest));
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
    effects::check(body, effects::Tail::Dropped, symbols)?;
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
        body,
    };
    for parameter in &definition.params {
        names::check_local(parameter, function.position())?;
    }
    let tail = match hooks::has_hook_prefix(function.name()) {
        true => effects::Tail::Dropped,
        false => effects::Tail::Returned,
    };
    effects::check(&function.body, tail, symbols)?;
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
fn check_stage_values(
    function: &Function,
    hooks: &[Hook],
    warnings: &mut Vec<Diagnostic>,
) -> Result<(), Diagnostic> {
    let leading = hooks.iter().filter(|hook| hook.reaches(function.name()));
    let stages: Vec<Stage> = leading.map(|hook| hook.stage).collect();
    let accesses = function.uses.accesses.iter();
    for access in accesses.filter(|one| one.handle == Handle::Stage) {
        let look =
            |stage: &Stage| access.find_field(&format!("{} value", stage.name()), stage.fields());
        if let Some(Err(error)) = stages.iter().map(look).reduce(Result::or) {
            access.refuse(error, warnings)?;
        }
    }
    Ok(())
}
