//! Finds the reads, such as `player.health`, that a read-only variable could stand in for.

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt};

use super::{chain, walk};
use crate::language::{Handle, LIBRARY};

/// A handle and the name after it.
pub(crate) struct PlainRead {
    pub handle: Handle,
    pub name: String,
    /// That of the handle.
    pub position: Position,
}

pub(crate) fn plain_reads(ast: &AST) -> Vec<PlainRead> {
    let is_own = |name: &str| ast.iter_fn_def().any(|it| it.name == name);
    let mut found = Vec::new();
    walk::each_in_script(ast, |path| {
        let [ancestors @ .., ASTNode::Expr(read @ Expr::Dot(pair, ..))] = path else {
            return;
        };
        let mut links = chain::links(read);
        let name = links.next().and_then(chain::property);
        let (Some(handle), Some(name)) = (handle_of(&pair.lhs), name) else {
            return;
        };
        // What follows, as in `player.velocity.z`, gives a new value.
        let is_harmless = match links.next() {
            Some(Expr::MethodCall(call, _)) => is_of_vectors(call) && !is_own(&call.name),
            Some(part) => chain::property(part).is_some() && links.next().is_none(),
            None => is_used_up(ancestors, &is_own),
        };
        if is_harmless && !chain::is_assigned(&pair.lhs, ancestors) {
            let (name, position) = (name.to_owned(), pair.lhs.position());
            found.push(PlainRead {
                handle,
                name,
                position,
            });
        }
    });
    found
}

/// Whether a method is one of the library's for vectors. None of them changes its vector.
fn is_of_vectors(method: &FnCallExpr) -> bool {
    LIBRARY.overloads(&method.name).any(|entry| {
        let parameters = Vec::from_iter(entry.signature.split(": ").skip(1));
        parameters.len() == 1 + method.args.len() && parameters[0].starts_with("Vec3")
    })
}

fn handle_of(expression: &Expr) -> Option<Handle> {
    Handle::named(chain::variable(expression).filter(|it| !it.is_local)?.text)
}

/// Whether a value is only tested, worked with, or copied into a place that Rhai makes writable.
/// One that is passed on or put in an array would stay read-only there.
fn is_used_up(ancestors: &[ASTNode], is_own: &dyn Fn(&str) -> bool) -> bool {
    let [earlier @ .., parent] = ancestors else {
        return false;
    };
    if let Some(call) = chain::call(parent) {
        let is_librarys = || LIBRARY.overloads(&call.name).next().is_some();
        return match &*call.name {
            // The sum of two arrays has their items.
            "+" => is_used_up(earlier, is_own),
            name => {
                !call.is_qualified() && (call.is_operator_call() || is_librarys() && !is_own(name))
            }
        };
    }
    match parent {
        ASTNode::Expr(Expr::And(..) | Expr::Or(..)) => true,
        ASTNode::Expr(Expr::MethodCall(call, _)) => is_of_vectors(call) && !is_own(&call.name),
        ASTNode::Stmt(Stmt::If(..) | Stmt::While(..) | Stmt::Do(..) | Stmt::Var(..)) => true,
        ASTNode::Stmt(Stmt::Assignment(assignment)) => {
            let (operator, sides) = &**assignment;
            let may_append = matches!(operator.get_op_assignment_info(), Some((_, _, _, "+=", ..)));
            !may_append || handle_of(chain::root(&sides.lhs)).is_some()
        }
        _ => false,
    }
}
