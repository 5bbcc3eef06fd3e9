//! Checks that every name in a script means something, and notes those that a ruleset must supply.

use rhai::{AST, ASTNode, Engine, Expr, FnCallExpr, Position, Stmt};
use strafekit_core::{Command, EventKind, Field, Label, goldsrc, quake3};

use super::mention::{follows_handle, mention};
use super::{Uses, chain, walk};
use crate::error::{Fault, unknown};
use crate::language::{Handle, LIBRARY};

/// Functions that Rhai's evaluator has built in, and that are harmless.
const BUILT_IN: [(&str, usize); 2] = [("type_of", 1), ("contains", 2)];
/// What Rhai has elsewhere, and scripts here do not.
const WITHHELD: [&str; 7] = ["sleep", "timestamp", "exit", "eval", "Fn", "call", "curry"];
const SANDBOX: &str = "a script cannot reach files, the clock, the network or other code";
/// How Rhai names the function that reads a property.
const GETTER: &str = "get$";

/// The names that a script can use.
pub(super) struct Vocabulary {
    /// Each function of the engine's, and how many arguments it takes.
    provided: Vec<(String, usize)>,
    /// Likewise the script's own.
    own: Vec<(String, usize)>,
    constants: Vec<String>,
    /// Of vectors, traces and the script's maps.
    properties: Vec<String>,
    /// Every local of any function, to offer for a misspelt one.
    locals: Vec<String>,
    /// Each name that is likely to be meant to follow a handle.
    fields: Vec<(Handle, String)>,
}

impl Vocabulary {
    pub fn of(ast: &AST, engine: &Engine) -> Self {
        let signature =
            |f: rhai::FuncInfo| Some((f.metadata.name.to_string(), f.metadata.num_params));
        let mut provided = engine.collect_fn_metadata(None, signature, true);
        provided.extend(BUILT_IN.map(|(name, count)| (name.to_owned(), count)));
        let getters = provided
            .iter()
            .filter_map(|(name, _)| name.strip_prefix(GETTER));
        let mut properties: Vec<_> = getters.map(str::to_owned).collect();
        let parameters = ast.iter_fn_def().flat_map(|function| &function.params);
        let mut locals: Vec<_> = parameters.map(ToString::to_string).collect();
        ast.walk(&mut |path: &[ASTNode]| {
            match path.last() {
                Some(ASTNode::Expr(Expr::Map(map, _))) => {
                    properties.extend(map.0.iter().map(|(key, _)| key.name.to_string()));
                }
                Some(ASTNode::Stmt(statement)) => {
                    locals.extend(bound_by(statement).map(Into::into))
                }
                _ => {}
            }
            true
        });
        let own = ast.iter_functions();
        let constants = ast
            .statements()
            .iter()
            .filter(|one| matches!(one, Stmt::Var(..)));
        Self {
            provided,
            own: own.map(|f| (f.name.to_owned(), f.params.len())).collect(),
            constants: constants.filter_map(bound_by).map(str::to_owned).collect(),
            properties,
            locals,
            fields: likely_fields(ast),
        }
    }

    /// Checks the names in a function's body, or in the top level.
    pub fn read(&self, body: &[Stmt]) -> Result<Uses, Fault> {
        let mut uses = Uses::default();
        walk(body, |path| {
            let [ancestors @ .., node] = path else {
                return Ok(());
            };
            let position = node.position();
            let outcome = match (*node, chain::call(node)) {
                (_, Some(call)) => self.call(call, call.args.len(), &mut uses),
                (ASTNode::Stmt(statement), _) => return self.statement(statement),
                (ASTNode::Expr(expression), _) => self.expression(expression, ancestors, &mut uses),
                _ => Ok(()),
            };
            outcome.map_err(|message| Fault::at(position, message))
        })?;
        Ok(uses)
    }

    fn statement(&self, statement: &Stmt) -> Result<(), Fault> {
        let position = statement.position();
        if let Some(name) = bound_by(statement) {
            return check_local(name, position);
        }
        let refusal = match statement {
            Stmt::Import(..) | Stmt::Export(..) => format!("there are no modules: {SANDBOX}"),
            Stmt::Assignment(assignment) => match chain::variable(chain::root(&assignment.1.lhs)) {
                Some(name) if !name.is_local => match Handle::named(name.text) {
                    Some(Handle::Cvars) => "cvars cannot change during a run".to_owned(),
                    Some(Handle::Input) => {
                        "`input` is read-only; change `stage` in `on_command`".to_owned()
                    }
                    _ => return Ok(()),
                },
                _ => return Ok(()),
            },
            _ => return Ok(()),
        };
        Err(Fault::at(position, refusal))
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
            Expr::Variable(variable, ..) if !variable.2.is_empty() => Err(format!(
                "there are no modules; write plain `{}`",
                variable.1
            )),
            Expr::Property(property, _) if !follows_handle(expression, ancestors) => {
                let known = || self.properties.iter().map(String::as_str);
                match known().any(|known| known == property.2) {
                    true => Ok(()),
                    false if self.is_function(&property.2) => {
                        Err(format!("`{0}` is a function; write `{0}()`", property.2))
                    }
                    false => Err(unknown("field", &property.2, known())),
                }
            }
            _ => match chain::variable(expression) {
                Some(name) if !name.is_local => self.global(name.text, expression, ancestors, uses),
                _ => Ok(()),
            },
        }
    }

    fn is_function(&self, name: &str) -> bool {
        let mut all = self.provided.iter().chain(&self.own);
        all.any(|(known, _)| known == name)
    }

    fn global(
        &self,
        name: &str,
        expression: &Expr,
        ancestors: &[ASTNode],
        uses: &mut Uses,
    ) -> Result<(), String> {
        if let Some(handle) = Handle::named(name) {
            let refusal =
                || format!("`{name}` must be followed by a field; every function can see it");
            uses.mentions
                .push(mention(handle, expression, ancestors).ok_or_else(refusal)?);
            Ok(())
        } else if self.constants.iter().any(|known| known == name) {
            Ok(())
        } else if let Some((handle, _)) = self.fields.iter().find(|(_, known)| known == name) {
            Err(unknown(
                "name",
                name,
                [&*format!("{}.{name}", handle.name())],
            ))
        } else if self.is_function(name) {
            Err(format!("`{name}` is a function; write `{name}()`"))
        } else {
            let known = self
                .constants
                .iter()
                .chain(&self.locals)
                .map(String::as_str);
            let known = known.filter(|&known| known != name);
            let handles = "fields and cvars follow `player.`, `stage.`, `input.` or `cvars.`";
            let refusal = unknown("name", name, known.chain(Handle::ALL.map(Handle::name)));
            Err(format!("{refusal} ({handles})"))
        }
    }

    fn call(&self, call: &FnCallExpr, arguments: usize, uses: &mut Uses) -> Result<(), String> {
        let name = call.name.as_str();
        let fits = |(known, count): &(String, usize)| known == name && *count == arguments;
        if call.is_qualified() || call.capture_parent_scope {
            Err(format!(
                "there are no modules or shared scopes; write plain `{name}(...)`"
            ))
        } else if self.own.iter().any(fits) {
            uses.calls.push(name.to_owned());
            Ok(())
        } else if call.is_operator_call() {
            Ok(())
        } else if !self.provided.iter().any(fits) {
            Err(self.why_no_function(name, arguments))
        } else if name == "emit" {
            let written = call.args.first().filter(|_| call.args.len() == arguments);
            let position = written.map_or(Position::NONE, Expr::position);
            uses.events
                .extend(event(written)?.map(|name| (name, position)));
            Ok(())
        } else {
            Ok(())
        }
    }

    fn why_no_function(&self, name: &str, arguments: usize) -> String {
        let forms = LIBRARY.entries().filter(|entry| entry.name() == name);
        let forms: Vec<_> = forms
            .map(|entry| format!("`{}`", entry.signature))
            .collect();
        let wrong_count = format!("`{name}` does not take {arguments} arguments");
        if WITHHELD.contains(&name) {
            format!("`{name}` is not available: {SANDBOX}")
        } else if !forms.is_empty() {
            format!("{wrong_count}; it is {}", forms.join(" or "))
        } else if self.is_function(name) {
            wrong_count
        } else {
            let all = self
                .provided
                .iter()
                .chain(&self.own)
                .map(|(name, _)| &**name);
            unknown(
                "function",
                name,
                all.filter(|name| rhai::is_valid_identifier(name)),
            )
        }
    }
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
    let named = |handle, fields: &'static [Field]| {
        fields
            .iter()
            .map(move |field| (handle, field.name.to_string()))
    };
    declared
        .chain(named(Handle::Input, Command::FIELDS))
        .chain(named(Handle::Player, quake3::Player::FIELDS))
        .chain(named(Handle::Player, goldsrc::Player::FIELDS))
        .collect()
}

/// Refuses a local that would hide a handle.
pub(super) fn check_local(name: &str, position: Position) -> Result<(), Fault> {
    let refusal = || format!("`{name}` is there in every function already; it cannot be declared");
    Handle::named(name).map_or(Ok(()), |_| Err(Fault::at(position, refusal())))
}

/// The name that a `let`, `const` or `for` introduces.
fn bound_by(statement: &Stmt) -> Option<&str> {
    match statement {
        Stmt::Var(binding, ..) => Some(binding.0.as_str()),
        Stmt::For(binding, ..) => Some(binding.0.as_str()),
        _ => None,
    }
}

/// The name of a custom event, from the first argument of `emit`.
fn event(argument: Option<&Expr>) -> Result<Option<String>, String> {
    let Some(Expr::StringConstant(name, _)) = argument else {
        return Err("an event's name is written out in quotes, as in `emit(\"hop\")`".to_owned());
    };
    let is_plain = rhai::is_valid_identifier(name) && *name == name.to_lowercase();
    if !is_plain || name.len() > Label::CAPACITY {
        let rule = format!("up to {} small letters, digits and `_`", Label::CAPACITY);
        return Err(format!("`{name}` cannot name an event: use {rule}"));
    }
    Ok(EventKind::from_name(name)
        .is_none()
        .then(|| name.to_string()))
}
