//! Reads `a.b.c`, `a[i]` and `a.f()` from Rhai's syntax tree, which nests them to the right.

use rhai::{ASTNode, Expr, FnCallExpr, Stmt};

/// The links after the first operand in a chain: `b` and `c` of `a.b.c`.
pub(super) fn links(chain: &Expr) -> impl Iterator<Item = &Expr> {
    fn rest(chain: &Expr) -> Option<&Expr> {
        match chain {
            Expr::Dot(pair, ..) | Expr::Index(pair, ..) => Some(&pair.rhs),
            _ => None,
        }
    }
    std::iter::successors(rest(chain), |link| rest(link)).map(root)
}

/// The first operand in a chain, or the expression itself if it is none.
pub(super) fn root(chain: &Expr) -> &Expr {
    match chain {
        Expr::Dot(pair, ..) | Expr::Index(pair, ..) => &pair.lhs,
        other => other,
    }
}

pub(super) fn property(link: &Expr) -> Option<&str> {
    match link {
        Expr::Property(property, _) => Some(&property.2),
        _ => None,
    }
}

/// A name in a script, and whether a `let`, a loop or a parameter in scope declared it.
pub(super) struct Name<'a> {
    pub text: &'a str,
    pub is_local: bool,
}

pub(super) fn variable(expression: &Expr) -> Option<Name<'_>> {
    match expression {
        Expr::Variable(variable, short_index, _) => Some(Name {
            text: &variable.1,
            is_local: short_index.is_some() || variable.0.is_some(),
        }),
        _ => None,
    }
}

/// The variable that a statement assigns to, or to a part of.
pub(super) fn assigned(statement: &Stmt) -> Option<Name<'_>> {
    match statement {
        Stmt::Assignment(assignment) => variable(root(&assignment.1.lhs)),
        _ => None,
    }
}

/// Whether a variable is the one that the statement around it assigns to, or to a part of.
pub(super) fn is_assigned(variable: &Expr, ancestors: &[ASTNode]) -> bool {
    ancestors.iter().any(|node| match node {
        ASTNode::Stmt(Stmt::Assignment(it)) => std::ptr::eq(root(&it.1.lhs), variable),
        _ => false,
    })
}

/// The function or operator that a node calls, other than after a dot.
pub(super) fn call<'a>(node: &ASTNode<'a>) -> Option<&'a FnCallExpr> {
    match *node {
        ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _)) => Some(call),
        _ => None,
    }
}
