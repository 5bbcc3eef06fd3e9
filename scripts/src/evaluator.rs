//! Calls a script's hooks without Rhai resolving every function and operator afresh.

use std::cell::Cell;

use rhai::{AST, Caches, Dynamic, Engine, EvalContext, GlobalRuntimeState, Module, Scope, Shared};
use thread_local::ThreadLocal;

use crate::limits::CALL_DEPTH;
use crate::value::RhaiResult;

/// The levels of calls that Rhai counts on the way into a hook.
const ENTRY_LEVELS: usize = 2;

/// A compiled script, and for each thread what Rhai has worked out about it.
pub(crate) struct Evaluator {
    engine: Engine,
    functions: Shared<Module>,
    idle: ThreadLocal<Cell<Option<Box<Workspace>>>>,
}

/// Between calls it holds resolved functions and spare capacity, and no value of the script's.
struct Workspace {
    global: GlobalRuntimeState,
    caches: Caches,
    scope: Scope<'static>,
}

impl Evaluator {
    pub fn new(mut engine: Engine, ast: &AST) -> Self {
        engine.set_max_call_levels(CALL_DEPTH + ENTRY_LEVELS);
        Self {
            engine,
            functions: Shared::clone(ast.as_ref()),
            idle: ThreadLocal::new(),
        }
    }

    /// Calls a function with arguments that it may keep.
    pub fn call_with(&self, name: &str, mut arguments: Vec<Dynamic>) -> RhaiResult<Dynamic> {
        self.call(name, &mut Vec::from_iter(&mut arguments))
    }

    /// Calls a function, and gives its result.
    pub fn call(&self, name: &str, arguments: &mut [&mut Dynamic]) -> RhaiResult<Dynamic> {
        let idle = self.idle.get_or_default();
        let mut space = idle.take().unwrap_or_else(|| self.workspace());
        let Workspace {
            global,
            caches,
            scope,
        } = &mut *space;
        let mut context = EvalContext::new(&self.engine, global, caches, scope, None);
        // After an error the workspace is dropped, with whatever the call left in it.
        let result = context.call_fn_raw(name, false, false, arguments)?;
        idle.set(Some(space));
        Ok(result)
    }

    #[cold]
    fn workspace(&self) -> Box<Workspace> {
        let mut global = self.engine.new_global_runtime_state();
        global.lib.push(Shared::clone(&self.functions));
        Box::new(Workspace {
            global,
            caches: Caches::new(),
            scope: Scope::new(),
        })
    }
}
