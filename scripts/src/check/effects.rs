//! Refuses lines that look as if they did something, and do not.

use rhai::{ASTNode, Expr, FnCallExpr, Position, Stmt};

use super::{Symbols, chain, walk};
use crate::error::Diagnostic;
use crate::language::LIBRARY;

pub(super) const DROPPED: &str = "this works out a value and drops it, so it changes nothing";

/// What becomes of the value of a block's last statement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tail {
    Returned,
    Dropped,
}

pub(super) fn check(body: &[Stmt], tail: Tail, symbols: &Symbols) -> Result<(), Diagnostic> {
    unused_values(body, tail, symbols)?;
    if tail == Tail::Dropped {
        walk::try_each(body, |path| match path {
            [.., ASTNode::Stmt(Stmt::Return(Some(_), flags, position))]
                if !flags.contains(rhai::ASTFlags::BREAK) && !walk::is_in_break(path) =>
            {
                let message = "a hook returns nothing; change `stage`, or call `skip()`";
                Err(Diagnostic::at(*position, message))
            }
            _ => Ok(()),
        })?;
    }
    unused_assignments(body)
}

/// Finds a value that is worked out and then dropped, like `clip(v, n);` or `a == b;`.
fn unused_values(block: &[Stmt], tail: Tail, symbols: &Symbols) -> Result<(), Diagnostic> {
    for (index, statement) in block.iter().enumerate() {
        let is_last = index + 1 == block.len();
        let tail = if is_last { tail } else { Tail::Dropped };
        match statement {
            Stmt::If(flow, _) => {
                unused_values(flow.body.statements(), tail, symbols)?;
                unused_values(flow.branch.statements(), tail, symbols)?;
            }
            Stmt::Block(block) => unused_values(block.statements(), tail, symbols)?,
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                unused_values(flow.body.statements(), Tail::Dropped, symbols)?;
            }
            Stmt::For(each, _) => unused_values(each.2.body.statements(), Tail::Dropped, symbols)?,
            _ if tail == Tail::Dropped && only_gives_a_value(statement, symbols) => {
                return Err(Diagnostic::at(statement.position(), DROPPED));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Whether it calls an operator, or a function of the library's that only gives a value.
pub(super) fn is_pure(call: &FnCallExpr) -> bool {
    let mut overloads = LIBRARY.overloads(&call.name);
    let gives_a_value = overloads.any(|entry| entry.signature.contains("->"));
    call.is_operator_call() || (gives_a_value && !call.is_qualified())
}

fn only_gives_a_value(statement: &Stmt, symbols: &Symbols) -> bool {
    let is_pure = |call: &FnCallExpr| is_pure(call) && !symbols.is_own(&call.name);
    let expression = match statement {
        Stmt::FnCall(call, _) => return is_pure(call),
        Stmt::Expr(expression) => &**expression,
        _ => return false,
    };
    match chain::links(expression).last().unwrap_or(expression) {
        Expr::FnCall(call, _) | Expr::MethodCall(call, _) => is_pure(call),
        Expr::Property(..) | Expr::Variable(..) => true,
        other => other.is_constant(),
    }
}

/// Finds a local that is changed and never read again. After `let v = player.velocity`,
/// changing `v` leaves the player as it was, and so does changing a parameter.
fn unused_assignments(body: &[Stmt]) -> Result<(), Diagnostic> {
    // The name and position of each change that nothing has read yet.
    let mut unread: Vec<(String, Position)> = Vec::new();
    walk::try_each(body, |path| {
        let [ancestors @ .., ASTNode::Expr(expression)] = path else {
            return Ok(());
        };
        let Some(name) = chain::variable(expression).filter(|name| name.is_local) else {
            return Ok(());
        };
        let is_inside = |wanted: &dyn Fn(&Stmt) -> bool| {
            (ancestors.iter()).any(|node| matches!(node, ASTNode::Stmt(one) if wanted(one)))
        };
        let assigns = |one: &Stmt| chain::assigned(one).is_some_and(|to| to.text == name.text);
        // In a loop, an earlier line may read it in the next iteration.
        let is_loop = |one: &Stmt| matches!(one, Stmt::While(..) | Stmt::Do(..) | Stmt::For(..));
        unread.retain(|(changed, _)| changed != name.text);
        if is_inside(&assigns) && !is_inside(&is_loop) {
            unread.push((name.text.to_owned(), expression.position()));
        }
        Ok(())
    })?;
    unread.first().map_or(Ok(()), |(name, position)| {
        let message = format!("`{name}` is a copy, and nothing reads it after this change");
        let hint = "; assign it back, or return it";
        Err(Diagnostic::at(*position, message + hint))
    })
}
