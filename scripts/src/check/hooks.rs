//! Finds a script's hooks, and refuses a function that nothing would ever call.

use rhai::{ASTNode, Position, Stmt};
use strafekit_core::stage::Stage;

use super::named::{self, Declarer, Named};
use super::{Access, Function, Uses, chain, suspect_loops, walk};
use crate::error::Diagnostic;
use crate::language::Handle;
use crate::suggest::{nearest, unknown};

const PREFIX: &str = "on_";
/// The hook that takes the place of the whole move.
pub(crate) const WHOLE_TICK: &str = "on_tick";

/// The stages that come whether or not the move is replaced.
pub(crate) const LAST_STAGES: [Stage; 2] = [Stage::FrameEnd, Stage::Happening];

/// A function that a stage calls.
pub(crate) struct Hook {
    pub name: String,
    pub stage: Stage,
    pub position: Position,
    /// It carries out the command of its name, and runs only when that is given.
    pub is_command: bool,
    /// A command's names for its arguments.
    pub parameters: Vec<String>,
    /// The fields and values that it names, itself or in a function that it calls.
    pub accesses: Vec<Access>,
    /// Likewise its calls of `skip`.
    pub skips: Vec<Position>,
    /// It skips its stage every time that it runs.
    pub always_skips: bool,
    /// It can call `set_hull`.
    pub changes_hull: bool,
    /// The loops to blame if it uses up the script's work.
    pub loops: Vec<Position>,
    /// The hook and every function that it calls, however indirectly.
    reached: Vec<String>,
}

impl Hook {
    pub fn replaces_tick(&self) -> bool {
        self.name == WHOLE_TICK
    }

    pub fn accesses_of(&self, handle: Handle) -> impl Iterator<Item = &Access> {
        self.accesses.iter().filter(move |one| one.handle == handle)
    }

    pub(super) fn reaches(&self, function: &str) -> bool {
        self.reached.iter().any(|name| name == function)
    }
}

pub(super) fn has_hook_prefix(function: &str) -> bool {
    function.starts_with(PREFIX)
}

pub(super) fn find(
    functions: &[Function],
    top_level: &Uses,
    all_named: &[Named],
) -> Result<Vec<Hook>, Diagnostic> {
    let named = |&stage: &Stage| (format!("{PREFIX}{}", stage.name()), stage);
    let mut known: Vec<_> = Stage::ALL.iter().map(named).collect();
    known.push((WHOLE_TICK.to_owned(), Stage::Command));
    let known_names = || known.iter().map(|(name, _)| name.as_str());

    let mut hooks = Vec::new();
    // Commands come first, so that they are carried out before the script's `on_command`.
    let command_names = || named::of(all_named, Declarer::Command).map(|(name, _)| name);
    let is_command =
        |f: &&Function| !has_hook_prefix(f.name()) && command_names().any(|it| it == f.name());
    let commands = functions.iter().filter(is_command);
    for function in commands.chain(functions.iter().filter(|f| has_hook_prefix(f.name()))) {
        let (name, position) = (function.name(), function.position());
        let is_command = is_command(&function);
        let hooked = known.iter().find(|(known, _)| known == name).map(|it| it.1);
        let Some(stage) = hooked.or(is_command.then_some(Stage::Command)) else {
            return Err(Diagnostic::at(
                position,
                unknown("hook", name, known_names()),
            ));
        };
        let parameters = &function.definition.params;
        if !(is_command || parameters.is_empty()) || function.definition.this_type.is_some() {
            let message = format!("`{name}` takes no parameters; its values are in `stage`");
            return Err(Diagnostic::at(position, message));
        }
        let reached = reached_from(vec![name.to_owned()], functions);
        let called = functions
            .iter()
            .filter(|one| reached.iter().any(|name| name == one.name()));
        let code: Vec<_> = called.map(|one| &one.uses).collect();
        hooks.push(Hook {
            accesses: code.iter().flat_map(|it| it.accesses.clone()).collect(),
            skips: code.iter().flat_map(|it| it.skips.clone()).collect(),
            changes_hull: code.iter().any(|it| it.changes_hull),
            always_skips: !is_command && always_skips(&function.body),
            is_command,
            parameters: parameters.iter().map(ToString::to_string).collect(),
            loops: suspect_loops(&code),
            name: name.to_owned(),
            stage,
            position,
            reached,
        });
    }

    let provided = named::of(all_named, Declarer::Provide).map(|(name, _)| name.to_owned());
    let from_outside = reached_from(provided.chain(top_level.calls.clone()).collect(), functions);
    for function in functions {
        let name = function.name();
        let is_called = from_outside.iter().any(|called| called == name);
        if !is_called && !hooks.iter().any(|hook| hook.reaches(name)) {
            let prefixed = || nearest(&format!("{PREFIX}{name}"), known_names());
            let hook = prefixed().or_else(|| nearest(name, known_names()));
            let offer = hook.map(|hook| format!("; did you mean `{hook}`?"));
            let offer = offer.unwrap_or_default();
            let message = format!("`{name}` is no hook and nothing calls it{offer}");
            return Err(Diagnostic::at(function.position(), message));
        }
    }

    let other = hooks.iter().find(|hook| {
        !hook.replaces_tick() && !hook.is_command && !LAST_STAGES.contains(&hook.stage)
    });
    if let Some(other) = other.filter(|_| hooks.iter().any(Hook::replaces_tick)) {
        let name = &other.name;
        let message = format!("`{name}` cannot go with `{WHOLE_TICK}`, which replaces the stages");
        return Err(Diagnostic::at(other.position, message));
    }
    Ok(hooks)
}

/// Whether a `skip()` stands outside every condition, with no `return` before it.
fn always_skips(body: &[Stmt]) -> bool {
    let is_skip = |statement: &Stmt| {
        let node = match statement {
            Stmt::Expr(expression) => ASTNode::Expr(expression),
            other => ASTNode::Stmt(other),
        };
        chain::call(&node).is_some_and(|call| call.name == "skip")
    };
    body.iter().position(is_skip).is_some_and(|skip| {
        let mut may_return = false;
        walk::each(&body[..skip], |path| {
            may_return |= matches!(path, [.., ASTNode::Stmt(Stmt::Return(..))]);
        });
        !may_return
    })
}

/// Adds to `reached` every function that those in it call, however indirectly.
pub(super) fn reached_from(mut reached: Vec<String>, functions: &[Function]) -> Vec<String> {
    let mut next = 0;
    while let Some(caller) = reached.get(next).cloned() {
        let overloads = functions.iter().filter(|one| one.name() == caller);
        for called in overloads.flat_map(|function| &function.uses.calls) {
            if !reached.contains(called) {
                reached.push(called.clone());
            }
        }
        next += 1;
    }
    reached
}
