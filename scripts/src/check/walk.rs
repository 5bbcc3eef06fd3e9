//! Visits every node of a syntax tree. Rhai's own walk leaves out the value of a `break`.

use rhai::{AST, ASTNode, Stmt};

use crate::error::Diagnostic;

/// Visits each node of a whole script, with its ancestors.
pub(super) fn each_in_script(ast: &AST, mut visit: impl FnMut(&[ASTNode])) {
    ast.walk(&mut |path| descend(path, &mut visit));
}

/// Visits each node in the order of the text, with its ancestors.
pub(super) fn each(body: &[Stmt], mut visit: impl FnMut(&[ASTNode])) {
    for statement in body {
        statement.walk(&mut Vec::new(), &mut |path| descend(path, &mut visit));
    }
}

/// The same, until the first error.
pub(super) fn try_each(
    body: &[Stmt],
    mut visit: impl FnMut(&[ASTNode]) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let mut outcome = Ok(());
    each(body, |path| {
        if outcome.is_ok() {
            outcome = visit(path);
        }
    });
    outcome
}

fn descend(path: &[ASTNode], visit: &mut dyn FnMut(&[ASTNode])) -> bool {
    visit(path);
    match path.last() {
        Some(ASTNode::Stmt(Stmt::BreakLoop(Some(value), ..))) => {
            value.walk(&mut path.to_vec(), &mut |path| descend(path, visit))
        }
        _ => true,
    }
}

/// Whether a node is in the value of a `break`. A mistake there is only a warning until it runs,
/// since released scripts may have one.
pub(super) fn is_in_break(ancestors: &[ASTNode]) -> bool {
    (ancestors.iter()).any(|node| matches!(node, ASTNode::Stmt(Stmt::BreakLoop(..))))
}
