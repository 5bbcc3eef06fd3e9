//! Refuses lines that look as if they did something, and do not.

use rhai::{ASTNode, Expr, FnCallExpr, Position, Stmt};

use super::{chain, walk};
use crate::error::Fault;
use crate::language::LIBRARY;

/// What becomes of the value of a block's last statement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tail {
    Returned,
    Dropped,
}

pub(super) fn check(body: &[Stmt], tail: Tail) -> Result<(), Fault> {
    dropped_values(body, tail)?;
    if tail == Tail::Dropped {
        walk(body, |path| match path {
            [.., ASTNode::Stmt(Stmt::Return(Some(_), flags, position))]
                if !flags.contains(rhai::ASTFlags::BREAK) =>
            {
                let message = "a hook returns nothing; change `stage`, or call `skip()`";
                Err(Fault::at(*position, message))
            }
            _ => Ok(()),
        })?;
    }
    forgotten_copies(body)
}

/// Finds a value that is worked out and then dropped, like `clip(v, n);` or `a == b;`.
fn dropped_values(block: &[Stmt], tail: Tail) -> Result<(), Fault> {
    for (index, statement) in block.iter().enumerate() {
        let is_last = index + 1 == block.len();
        let tail = if is_last { tail } else { Tail::Dropped };
        match statement {
            Stmt::If(flow, _) => {
                dropped_values(flow.body.statements(), tail)?;
                dropped_values(flow.branch.statements(), tail)?;
            }
            Stmt::Block(block) => dropped_values(block.statements(), tail)?,
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                dropped_values(flow.body.statements(), Tail::Dropped)?;
            }
            Stmt::For(each, _) => dropped_values(each.2.body.statements(), Tail::Dropped)?,
            _ if tail == Tail::Dropped && only_gives_a_value(statement) => {
                let message = "this works out a value and drops it, so it changes nothing";
                return Err(Fault::at(statement.position(), message));
            }
            _ => {}
        }
    }
    Ok(())
}

fn only_gives_a_value(statement: &Stmt) -> bool {
    let is_pure = |call: &FnCallExpr| {
        let mut forms = LIBRARY.entries().filter(|entry| call.name == entry.name());
        call.is_operator_call() || forms.any(|entry| entry.signature.contains("->"))
    };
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

/// Finds a local that is changed and never looked at again. After `let v = player.velocity`,
/// changing `v` leaves the player as it was, and so does changing a parameter.
fn forgotten_copies(body: &[Stmt]) -> Result<(), Fault> {
    /// A change that nothing has looked at yet.
    struct Change {
        name: String,
        position: Position,
    }
    let mut unread: Vec<Change> = Vec::new();
    walk(body, |path| {
        let [ancestors @ .., ASTNode::Expr(expression)] = path else {
            return Ok(());
        };
        let Some(name) = chain::variable(expression).filter(|name| name.is_local) else {
            return Ok(());
        };
        let is_assigned = ancestors.iter().any(|node| match node {
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                let changed = chain::variable(chain::root(&assignment.1.lhs));
                changed.is_some_and(|changed| changed.text == name.text)
            }
            _ => false,
        });
        // In a loop, an earlier line may look at it next time round.
        let is_in_loop = ancestors.iter().any(|node| {
            matches!(
                node,
                ASTNode::Stmt(Stmt::While(..) | Stmt::Do(..) | Stmt::For(..))
            )
        });
        unread.retain(|change| change.name != name.text);
        if is_assigned && !is_in_loop {
            let (name, position) = (name.text.to_owned(), expression.position());
            unread.push(Change { name, position });
        }
        Ok(())
    })?;
    unread.first().map_or(Ok(()), |Change { name, position }| {
        let message = format!("`{name}` is a copy, and nothing reads it after this change");
        Err(Fault::at(
            *position,
            message + "; assign it back, or return it",
        ))
    })
}
