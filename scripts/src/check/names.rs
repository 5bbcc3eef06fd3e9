//! Checks that every name in a script means something, and notes those that a ruleset must supply.

use rhai::{AST, ASTNode, Engine, Expr, FnCallExpr, Position, Stmt};
use strafekit_core::{Command, Label, goldsrc, quake3};

use super::access::{access, follows_handle};
use super::named::{self, Emission, Import, Named};
use super::{Uses, chain, unused, walk};
use crate::error::Diagnostic;
use crate::language::COMPARISONS;
use crate::language::{Entry, Handle, LIBRARY};
use crate::reserved::reserved_event;
use crate::suggest::{in_rhai, misspelt, nearest, unknown};

/// Functions that Rhai's evaluator has built in, and that are harmless.
const BUILT_IN: [(&str, usize); 2] = [("type_of", 1), ("contains", 2)];
/// Functions of plain Rhai that scripts do not get.
const UNAVAILABLE: [&str; 7] = ["sleep", "timestamp", "exit", "eval", "Fn", "call", "curry"];
const SANDBOX: &str = "a script cannot reach files, the clock, the network or other code";
/// The functions that act on anything but their own arguments.
const ACTING: [&str; 17] = [
    "set_hull",
    "jump",
    "explode",
    "fire_projectile",
    "teleport",
    "throw_player",
    "push_player",
    "damage_player",
    "skip",
    "emit",
    "slide",
    "print",
    "debug",
    "cvar",
    "variable",
    "set_default",
    "ruleset",
];
/// The declarations that are not among those.
const DECLARING: [&str; 9] = [
    "entity",
    "projectile",
    "set_start",
    "button",
    "command",
    "list",
    "event",
    "require",
    "provide",
];
/// How Rhai names the function that reads a property.
const GETTER: &str = "get$";

/// The names that a script can use.
pub(super) struct Symbols {
    /// Each function of the engine's, and how many arguments it takes.
    provided: Vec<(String, usize)>,
    /// Likewise the script's own.
    own: Vec<(String, usize)>,
    constants: Vec<String>,
    /// What may stand before `::`.
    namespaces: Vec<String>,
    /// The properties of vectors, traces and the script's maps.
    properties: Vec<String>,
    /// Every local of any function, to offer for a misspelt one.
    locals: Vec<String>,
    /// Known fields and cvars, to suggest `player.health` for a bare `health`.
    fields: Vec<(Handle, String)>,
}

impl Symbols {
    pub fn of(ast: &AST, engine: &Engine) -> Self {
        let signature =
            |f: rhai::FuncInfo| Some((f.metadata.name.to_string(), f.metadata.num_params));
        let mut provided = engine.collect_fn_metadata(None, signature, true);
        provided.extend(BUILT_IN.map(|(name, count)| (name.to_owned(), count)));
        let names = provided.iter().map(|(name, _)| name);
        let getters = names.filter_map(|name| name.strip_prefix(GETTER));
        let mut properties: Vec<_> = getters.map(str::to_owned).collect();
        let parameters = ast.iter_fn_def().flat_map(|function| &function.params);
        let mut locals: Vec<_> = parameters.map(ToString::to_string).collect();
        walk::each_in_script(ast, |path| match path.last() {
            Some(ASTNode::Expr(Expr::Map(map, _))) => {
                properties.extend(map.0.iter().map(|(key, _)| key.name.to_string()));
            }
            Some(ASTNode::Stmt(statement)) => locals.extend(declared_by(statement).map(Into::into)),
            _ => {}
        });
        let own = ast.iter_functions();
        let is_constant = |one: &&Stmt| matches!(one, Stmt::Var(..));
        let constants = ast.statements().iter().filter(is_constant);
        let constants = constants.filter_map(declared_by).map(str::to_owned);
        Self {
            provided,
            own: own.map(|f| (f.name.to_owned(), f.params.len())).collect(),
            constants: constants.collect(),
            namespaces: named::namespaces(ast),
            properties,
            locals,
            fields: likely_fields(ast),
        }
    }

    /// Checks the names in a function's body, or in the top level.
    pub fn read(&self, body: &[Stmt]) -> Result<Uses, Diagnostic> {
        let mut uses = Uses::default();
        walk::try_each(body, |path| {
            let [ancestors @ .., node] = path else {
                return Ok(());
            };
            note_flow(node, &mut uses);
            match self.node(node, ancestors, &mut uses) {
                Err(mistake) if walk::is_in_break(ancestors) => uses.warnings.push(mistake),
                outcome => outcome?,
            }
            Ok(())
        })?;
        Ok(uses)
    }

    fn node(
        &self,
        node: &ASTNode,
        ancestors: &[ASTNode],
        uses: &mut Uses,
    ) -> Result<(), Diagnostic> {
        let outcome = match (*node, chain::call(node)) {
            (_, Some(call)) if self.namespaces.contains(&call.namespace.to_string()) => {
                uses.has_effect = true;
                uses.imports.push(Import {
                    namespace: call.namespace.to_string(),
                    function: call.name.to_string(),
                    arguments: call.args.len(),
                    position: node.position(),
                });
                Ok(())
            }
            (_, Some(call)) => self.call(call, call.args.len(), uses),
            (ASTNode::Stmt(statement), _) => return self.statement(statement),
            (ASTNode::Expr(expression), _) => self.expression(expression, ancestors, uses),
            _ => Ok(()),
        };
        outcome.map_err(|message| Diagnostic::at(node.position(), message))
    }

    fn statement(&self, statement: &Stmt) -> Result<(), Diagnostic> {
        let position = statement.position();
        if let Some(name) = declared_by(statement) {
            return check_local(name, position);
        }
        let global = chain::assigned(statement).filter(|name| !name.is_local);
        let message = match (statement, global.and_then(|name| Handle::named(name.text))) {
            (Stmt::Import(..) | Stmt::Export(..), _) => &format!("there are no modules: {SANDBOX}"),
            (_, Some(Handle::Cvars)) => {
                "`cvars` is read-only; `set_cvar` changes one from the next tick on"
            }
            (_, Some(Handle::Input)) => "`input` is read-only; change `stage` in `on_command`",
            _ => return Ok(()),
        };
        Err(Diagnostic::at(position, message))
    }

    fn expression(
        &self,
        expression: &Expr,
        ancestors: &[ASTNode],
        uses: &mut Uses,
    ) -> Result<(), String> {
        match expression {
            Expr::ThisPtr(_) => Err("there is no `this`; use `player` or `stage`".to_owned()),
            Expr::MethodCall(call, _) => self.call(call, call.args.len() + 1, uses),
            Expr::Variable(variable, ..) if !variable.2.is_empty() => {
                let name = &variable.1;
                Err(format!("there are no modules; write plain `{name}`"))
            }
            Expr::Property(property, _) if !follows_handle(expression, ancestors) => {
                let known = || self.properties.iter().map(String::as_str);
                match property.2.as_str() {
                    name if known().any(|known| known == name) => Ok(()),
                    name if self.is_function(name) => Err(not_called(name)),
                    name => Err(unknown("field", name, known())),
                }
            }
            _ => match chain::variable(expression) {
                Some(name) if !name.is_local => self.global(name.text, expression, ancestors, uses),
                _ => Ok(()),
            },
        }
    }

    fn functions(&self) -> impl Iterator<Item = &str> {
        (self.provided.iter().chain(&self.own)).map(|(name, _)| &**name)
    }

    /// Whether the script has a function of this name, which then hides the library's.
    pub fn is_own(&self, name: &str) -> bool {
        self.own.iter().any(|(own, _)| own == name)
    }

    fn is_function(&self, name: &str) -> bool {
        self.functions().any(|known| known == name)
    }

    fn global(
        &self,
        name: &str,
        expression: &Expr,
        ancestors: &[ASTNode],
        uses: &mut Uses,
    ) -> Result<(), String> {
        if let Some(handle) = Handle::named(name) {
            let message =
                || format!("`{name}` must be followed by a field; every function can see it");
            uses.accesses
                .push(access(handle, expression, ancestors).ok_or_else(message)?);
            Ok(())
        } else if self.constants.iter().any(|known| known == name) {
            Ok(())
        } else if let Some((handle, _)) = self.fields.iter().find(|(_, known)| known == name) {
            let qualified = format!("{}.{name}", handle.name());
            Err(misspelt("name", name, &qualified))
        } else if self.is_function(name) {
            Err(not_called(name))
        } else {
            let known = self.constants.iter().chain(&self.locals);
            let known = known.map(String::as_str).filter(|&known| known != name);
            let handles = "fields and cvars follow `player.`, `stage.`, `input.` or `cvars.`";
            let message = match nearest(name, known.chain(Handle::ALL.map(Handle::name))) {
                Some(meant) => misspelt("name", name, meant),
                None => format!("unknown name `{name}`"),
            };
            Err(format!("{message} ({handles})"))
        }
    }

    fn call(&self, call: &FnCallExpr, arguments: usize, uses: &mut Uses) -> Result<(), String> {
        let name = call.name.as_str();
        let fits = |(known, count): &(String, usize)| known == name && *count == arguments;
        if call.is_qualified() || call.capture_parent_scope {
            let hint = format!("write plain `{name}(...)`, or `require` the mod that provides it");
            return Err(format!("there are no modules or shared scopes; {hint}"));
        } else if self.own.iter().any(fits) {
            uses.calls.push(name.to_owned());
        } else if !call.is_operator_call() && !self.provided.iter().any(fits) {
            check_available(name)?;
            return Err(self.why_no_function(name, arguments));
        } else if COMPARISONS.contains(&name) {
            let is_own = self.own.iter().any(|(own, _)| own == "event_name");
            uses.named
                .extend(Named::by_comparison(call).filter(|_| !is_own));
        } else if name == "set_hull" {
            uses.changes_hull = true;
        } else if name == "emit" {
            let written = call.args.first().filter(|_| call.args.len() == arguments);
            uses.events.extend(custom_event(written)?);
            uses.emissions.extend(Emission::by_call(call));
        } else {
            uses.has_effect |= DECLARING.contains(&name);
            uses.named.extend(Named::by_call(call, arguments)?);
        }
        Ok(())
    }

    fn why_no_function(&self, name: &str, arguments: usize) -> String {
        let quoted = |entry: &Entry| format!("`{}`", entry.signature);
        let overloads: Vec<_> = LIBRARY.overloads(name).map(quoted).collect();
        let wrong_count = format!("`{name}` does not take {arguments} arguments");
        if !overloads.is_empty() {
            format!("{wrong_count}; it is {}", overloads.join(" or "))
        } else if self.is_function(name) {
            wrong_count
        } else if let Some(written) = in_rhai(name) {
            format!("unknown function `{name}`; here it is written {written}")
        } else {
            let named = self.functions().filter(|f| rhai::is_valid_identifier(f));
            unknown("function", name, named)
        }
    }
}

/// Notes a loop, a skip or another effect.
fn note_flow(node: &ASTNode, uses: &mut Uses) {
    let position = node.position();
    let call = match node {
        ASTNode::Expr(Expr::MethodCall(call, _)) => Some(&**call),
        _ => chain::call(node),
    };
    if let Some(name) = call.map(|call| call.name.as_str()) {
        uses.has_effect |= ACTING.contains(&name);
        uses.skips.extend((name == "skip").then_some(position));
    }
    match node {
        ASTNode::Stmt(Stmt::While(..) | Stmt::Do(..)) => uses.open_loops.push(position),
        ASTNode::Stmt(Stmt::For(..)) => uses.for_loops.push(position),
        ASTNode::Stmt(statement) => {
            let sets_field = chain::assigned(statement).is_some_and(|name| !name.is_local);
            uses.has_effect |= sets_field || unused::is_throw(statement);
        }
        _ => {}
    }
}

fn not_called(function: &str) -> String {
    format!("`{function}` is a function; write `{function}()`")
}

/// The script's own cvars and variables, and the engines' fields and inputs.
fn likely_fields(ast: &AST) -> Vec<(Handle, String)> {
    let declared = ast.statements().iter().filter_map(|statement| {
        let Stmt::Expr(expression) = statement else {
            return None;
        };
        let call = chain::call(&ASTNode::Expr(expression))?;
        match (call.name.as_str(), call.args.first()?) {
            ("cvar", Expr::StringConstant(name, _)) => Some((Handle::Cvars, name.to_string())),
            ("variable", Expr::StringConstant(name, _)) => Some((Handle::Player, name.to_string())),
            _ => None,
        }
    });
    let built_in = [
        (Handle::Input, Command::FIELDS),
        (Handle::Player, quake3::Player::FIELDS),
        (Handle::Player, goldsrc::Player::FIELDS),
    ];
    let mut all: Vec<_> = declared.collect();
    for (handle, fields) in built_in {
        all.extend(fields.iter().map(|field| (handle, field.name.to_string())));
    }
    all
}

pub(super) fn check_available(function: &str) -> Result<(), String> {
    match UNAVAILABLE.contains(&function) {
        true => Err(format!("`{function}` is not available: {SANDBOX}")),
        false => Ok(()),
    }
}

/// Refuses a local that would hide a handle.
pub(super) fn check_local(name: &str, position: Position) -> Result<(), Diagnostic> {
    let message = || format!("`{name}` is there in every function already; it cannot be declared");
    Handle::named(name).map_or(Ok(()), |_| Err(Diagnostic::at(position, message())))
}

/// The name that a `let`, `const` or `for` introduces.
fn declared_by(statement: &Stmt) -> Option<&str> {
    match statement {
        Stmt::Var(binding, ..) => Some(binding.0.as_str()),
        Stmt::For(binding, ..) => Some(binding.0.as_str()),
        _ => None,
    }
}

/// The event that the first argument of `emit` names, unless it is a built-in one.
fn custom_event(argument: Option<&Expr>) -> Result<Option<(String, Position)>, String> {
    let Some(Expr::StringConstant(name, position)) = argument else {
        return Err("an event's name is written out in quotes, as in `emit(\"hop\")`".to_owned());
    };
    let is_plain = rhai::is_valid_identifier(name) && *name == name.to_lowercase();
    if !is_plain || name.len() > Label::CAPACITY {
        let rule = format!("up to {} small letters, digits and `_`", Label::CAPACITY);
        return Err(format!("`{name}` cannot name an event: use {rule}"));
    }
    let is_custom = reserved_event(name).is_none();
    Ok(is_custom.then(|| (name.to_string(), *position)))
}
