//! Runs scripts on stacks of their own.
//!
//! Rhai recurses for each level of a syntax tree, so a script within its limits can need many
//! megabytes, and Windows gives the main thread one. A switch of stacks takes a few instructions,
//! and memory is used only for the pages that a script reaches.

use rhai::Position;

use crate::error::Diagnostic;
use crate::limits::CALL_DEPTH;

/// Room to compile a script, to print its deepest array, and for the game's callbacks.
const BASE_BYTES: usize = 16 << 20;
/// Room to evaluate one level of a syntax tree in an unoptimised build, which needs the most.
const BYTES_PER_LEVEL: usize = 32 << 10;

/// A stack for each thread that runs one script.
pub(crate) struct Stacks {
    bytes: usize,
    idle: thread_local::ThreadLocal<std::cell::Cell<Option<Stack>>>,
}

impl Stacks {
    /// Has room for a hook, and each call under it, to descend a syntax tree of that depth.
    pub fn for_depth(depth: usize) -> Self {
        let bytes = BASE_BYTES + (1 + CALL_DEPTH) * depth * BYTES_PER_LEVEL;
        let idle = thread_local::ThreadLocal::new();
        Self { bytes, idle }
    }

    pub fn run<T>(&self, work: impl FnOnce() -> Result<T, Diagnostic>) -> Result<T, Diagnostic> {
        let idle = self.idle.get_or_default();
        let stack = idle.take().map_or_else(|| Stack::new(self.bytes), Ok);
        let failure = |why| Diagnostic::at(Position::NONE, format!("no room for a stack: {why}"));
        let mut stack = stack.map_err(failure)?;
        let result = on_stack(&mut stack, work);
        idle.set(Some(stack));
        result
    }
}

cfg_select! {
    any(
        all(unix, any(target_arch = "x86_64", target_arch = "aarch64")),
        all(windows, any(target_arch = "x86_64", target_arch = "x86")),
    ) => {
        use corosensei::{on_stack, stack::DefaultStack as Stack};
    }
    _ => {
        /// The caller's own stack, on a target that cannot switch.
        struct Stack;

        impl Stack {
            fn new(_bytes: usize) -> std::io::Result<Self> {
                Ok(Self)
            }
        }

        fn on_stack<T>(_: &mut Stack, work: impl FnOnce() -> T) -> T {
            work()
        }
    }
}
