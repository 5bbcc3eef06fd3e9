//! A field access such as `player.health`, and what its context says of the field's type.

use rhai::{AST, ASTNode, Dynamic, Engine, Expr, INT, Position, Stmt};
use strafekit_core::{Field, Kind};

use super::{chain, walk};
use crate::error::Diagnostic;
use crate::language::{COMPARISONS, Handle};
use crate::suggest::{misspelt, unknown};
use crate::value::from_script;

/// Columns of cases that are not fields, each with the expression that a script writes instead.
const COLUMNS: [(&str, &str); 7] = [
    ("x", "player.origin.x"),
    ("y", "player.origin.y"),
    ("z", "player.origin.z"),
    ("vx", "player.velocity.x"),
    ("vy", "player.velocity.y"),
    ("vz", "player.velocity.z"),
    ("speed", "flat(player.velocity).length()"),
];

/// A place where a script writes a name after a handle.
#[derive(Clone)]
pub(crate) struct Access {
    pub handle: Handle,
    pub name: String,
    pub position: Position,
    /// It is assigned to there, as a whole or in part.
    pub is_write: bool,
    /// It is in the value of a `break`.
    pub is_in_break: bool,
    /// The literals that it is given or compared with there.
    literals: Vec<Dynamic>,
    /// The property that follows it, such as the `z` of `player.origin.z`.
    pub part: Option<String>,
    /// The cases of a `switch` on it. Rhai keeps only their hashes.
    cases: Vec<u64>,
}

impl Access {
    /// Finds it among the names and kinds of `known`, and checks the way that it is used.
    pub fn find<'a>(
        &self,
        what: &str,
        known: impl Iterator<Item = (&'a str, Kind)> + Clone,
    ) -> Result<usize, Diagnostic> {
        let error = |message| Diagnostic::at(self.position, message);
        let mut numbered = known.clone().enumerate();
        let Some((index, (_, kind))) = numbered.find(|(_, (name, _))| *name == self.name) else {
            let column = COLUMNS.iter().find(|(column, _)| *column == self.name);
            let message = match column.filter(|_| self.handle == Handle::Player) {
                Some((_, hint)) => misspelt(what, &self.name, hint),
                None => unknown(what, &self.name, known.map(|(name, _)| name)),
            };
            return Err(error(message));
        };
        self.check_kind(kind).map(|()| index)
    }

    /// Checks that it is used as a value of that kind can be.
    pub fn check_kind(&self, kind: Kind) -> Result<(), Diagnostic> {
        let error = |message| Diagnostic::at(self.position, message);
        for literal in &self.literals {
            from_script(&self.name, kind, literal).map_err(error)?;
        }
        if let (Kind::Name(names), false) = (kind, self.cases.is_empty()) {
            let known = case_hashes(names);
            if !self.cases.iter().all(|case| known.contains(case)) {
                return Err(error(format!("a case of this `switch` is not {kind}")));
            }
        }
        match (&self.part, kind) {
            (None, _) | (_, Kind::Name(_)) => Ok(()),
            (Some(part), Kind::Vector) if ["x", "y", "z"].contains(&&**part) => Ok(()),
            (Some(part), _) => Err(error(format!("`{}` has no `{part}`", self.name))),
        }
    }

    /// Fails with a mistake in this access, unless it is one that only adds to the `warnings`.
    pub fn refuse(
        &self,
        error: Diagnostic,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        if !self.is_in_break {
            return Err(error);
        }
        warnings.push(error);
        Ok(())
    }

    pub fn find_field(&self, what: &str, fields: &[Field]) -> Result<usize, Diagnostic> {
        self.find(what, fields.iter().map(|field| (&*field.name, field.kind)))
    }
}

/// Whether a property comes straight after a handle.
pub(super) fn follows_handle(property: &Expr, ancestors: &[ASTNode]) -> bool {
    ancestors.iter().rev().take(2).any(|ancestor| {
        let ASTNode::Expr(whole) = ancestor else {
            return false;
        };
        let owner = chain::variable(chain::root(whole));
        let first = chain::links(whole).next();
        owner.is_some_and(|name| Handle::named(name.text).is_some())
            && first.is_some_and(|first| std::ptr::eq(first, property))
    })
}

/// The field access that a handle starts. `None` if it is not followed by a dot and a name.
pub(super) fn access(handle: Handle, variable: &Expr, ancestors: &[ASTNode]) -> Option<Access> {
    let [.., parent, ASTNode::Expr(whole @ Expr::Dot(..))] = ancestors else {
        return None;
    };
    let mut links = chain::links(whole);
    let is_root = std::ptr::eq(chain::root(whole), variable);
    let name = chain::property(links.next().filter(|_| is_root)?)?;
    let next = links.next();
    Some(Access {
        handle,
        name: name.to_owned(),
        position: variable.position(),
        is_write: chain::is_assigned(variable, ancestors),
        is_in_break: walk::is_in_break(ancestors),
        literals: next.map_or_else(|| literals(whole, parent), |_| Vec::new()),
        part: next.and_then(chain::property).map(str::to_owned),
        cases: match parent {
            ASTNode::Stmt(Stmt::Switch(switch, _))
                if next.is_none() && std::ptr::eq(&switch.0, *whole) =>
            {
                switch.1.cases.keys().copied().collect()
            }
            _ => Vec::new(),
        },
    })
}

/// The hashes that a `switch` would keep of these names.
fn case_hashes(names: &[&str]) -> Vec<u64> {
    let cases: Vec<_> = names.iter().map(|name| format!("{name:?} => 0")).collect();
    let mut engine = Engine::new_raw();
    engine.set_optimization_level(rhai::OptimizationLevel::None);
    let compiled = engine.compile(format!("switch 0 {{ {} }}", cases.join(", ")));
    match compiled.as_ref().map(AST::statements) {
        Ok([Stmt::Switch(switch, _)]) => switch.1.cases.keys().copied().collect(),
        _ => Vec::new(),
    }
}

/// The literals that `parent` assigns to a field or compares it with.
fn literals(field: &Expr, parent: &ASTNode) -> Vec<Dynamic> {
    const MAGNITUDE: INT = crate::limits::MAGNITUDE as INT;
    let literal = |expression: &Expr| expression.get_literal_value(None);
    match (parent, chain::call(parent)) {
        (ASTNode::Stmt(Stmt::Assignment(assignment)), _)
            if !assignment.0.is_op_assignment() && std::ptr::eq(&assignment.1.lhs, field) =>
        {
            literal(&assignment.1.rhs).into_iter().collect()
        }
        (_, Some(call)) if COMPARISONS.contains(&call.name.as_str()) => {
            // Any two numbers can be compared, so stand in a small int, which fits both kinds.
            let normalise = |value: Dynamic| match (value.as_int(), value.as_float()) {
                (Ok(whole), _) => whole.clamp(-MAGNITUDE, MAGNITUDE).into(),
                (_, Ok(number)) => (number as INT).clamp(-MAGNITUDE, MAGNITUDE).into(),
                _ => value,
            };
            call.args
                .iter()
                .filter_map(literal)
                .map(normalise)
                .collect()
        }
        _ => Vec::new(),
    }
}
