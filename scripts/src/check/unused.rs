//! Warns of code that has no effect, in the places that `effects` does not refuse.

use rhai::{ASTFlags, ASTNode, Expr, FnCallExpr, Position, Stmt};

use super::effects::{DROPPED, Tail, is_pure};
use super::{Function, chain, hooks, walk};
use crate::error::Diagnostic;

pub(super) fn find(top_level: &[Stmt], functions: &[Function]) -> Vec<Diagnostic> {
    let mut search = Search {
        functions,
        found: Vec::new(),
    };
    search.block(top_level, Tail::Dropped);
    for function in functions {
        let tail = match hooks::has_hook_prefix(function.name()) {
            true => Tail::Dropped,
            false => Tail::Returned,
        };
        search.block(&function.body, tail);
        search.found.extend(unread_locals(&function.body));
    }
    search.found
}

/// A search for dropped values, and for lines that cannot be reached.
struct Search<'a> {
    functions: &'a [Function<'a>],
    found: Vec<Diagnostic>,
}

impl Search<'_> {
    fn block(&mut self, block: &[Stmt], tail: Tail) {
        for (index, statement) in block.iter().enumerate() {
            let next = block.get(index + 1);
            self.statement(statement, next.map_or(tail, |_| Tail::Dropped));
            if let (Stmt::Return(..) | Stmt::BreakLoop(..), Some(next)) = (statement, next) {
                let message = "this never runs, since the statement before it leaves the block";
                self.found.push(Diagnostic::at(next.position(), message));
            }
        }
    }

    fn statement(&mut self, statement: &Stmt, tail: Tail) {
        match statement {
            Stmt::If(flow, _) | Stmt::TryCatch(flow, _) => {
                self.block(flow.body.statements(), tail);
                self.block(flow.branch.statements(), tail);
            }
            Stmt::Switch(switch, _) => {
                for arm in &switch.1.expressions {
                    self.expression(&arm.rhs, tail);
                }
            }
            Stmt::Block(block) => self.block(block.statements(), tail),
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                self.block(flow.body.statements(), Tail::Dropped);
            }
            Stmt::For(each, _) => self.block(each.2.body.statements(), Tail::Dropped),
            Stmt::Expr(expression) => self.expression(expression, tail),
            Stmt::FnCall(call, position) if tail == Tail::Dropped && self.is_idle(call) => {
                self.found.push(Diagnostic::at(*position, DROPPED));
            }
            _ => {}
        }
    }

    fn expression(&mut self, expression: &Expr, tail: Tail) {
        if let Expr::Stmt(block) = expression {
            self.block(block.statements(), tail);
        } else if tail == Tail::Dropped && self.only_gives_a_value(expression) {
            let position = expression.start_position();
            self.found.push(Diagnostic::at(position, DROPPED));
        }
    }

    fn only_gives_a_value(&self, expression: &Expr) -> bool {
        match chain::links(expression).last().unwrap_or(expression) {
            Expr::FnCall(call, _) | Expr::MethodCall(call, _) => self.is_idle(call),
            Expr::And(parts, _) | Expr::Or(parts, _) => {
                parts.iter().all(|part| self.only_gives_a_value(part))
            }
            Expr::Property(..) | Expr::Variable(..) | Expr::InterpolatedString(..) => true,
            // `()` is how an arm of a `switch` says that it does nothing.
            Expr::Unit(_) => false,
            other => other.is_constant(),
        }
    }

    /// Whether a call changes nothing, be the function the library's or the script's own.
    fn is_idle(&self, call: &FnCallExpr) -> bool {
        if call.is_qualified() || !self.functions.iter().any(|one| one.name() == call.name) {
            return is_pure(call);
        }
        let reached = hooks::reached_from(vec![call.name.to_string()], self.functions);
        let is_reached = |one: &&Function| reached.iter().any(|name| name == one.name());
        let mut called = self.functions.iter().filter(is_reached);
        !called.any(|function| function.uses.has_effect)
    }
}

/// Finds each local that is given a value and never read, such as a copy that a loop changes.
fn unread_locals(body: &[Stmt]) -> Vec<Diagnostic> {
    let (mut written, mut read) = (Vec::<(String, Position)>::new(), Vec::new());
    walk::each(body, |path| match path {
        [.., ASTNode::Stmt(Stmt::Var(binding, ..))] => {
            written.push((binding.0.name.to_string(), binding.0.pos));
        }
        [ancestors @ .., ASTNode::Expr(expression)] => {
            let Some(name) = chain::variable(expression).filter(|name| name.is_local) else {
                return;
            };
            match chain::is_assigned(expression, ancestors) {
                true => written.push((name.text.to_owned(), expression.position())),
                false => read.push(name.text.to_owned()),
            }
        }
        _ => {}
    });
    let mut found = Vec::new();
    // The last write says most: it is the change that was meant to act.
    for (name, position) in written.into_iter().rev() {
        if !name.starts_with('_') && !read.contains(&name) {
            let message = format!("nothing reads `{name}`, so its value changes nothing");
            found.push(Diagnostic::at(position, message));
            read.push(name);
        }
    }
    found
}

/// Whether a statement is a `throw`, which Rhai stores as a kind of `return`.
pub(super) fn is_throw(statement: &Stmt) -> bool {
    matches!(statement, Stmt::Return(_, flags, _) if flags.contains(ASTFlags::BREAK))
}
