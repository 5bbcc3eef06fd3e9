//! The language that scripts are written in: Rhai, less whatever is inexact, silent or reaches
//! outside, plus vectors and the game.

mod declarations;
mod game;
mod numbers;
mod vectors;

use std::sync::{Arc, LazyLock};

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage,
    BasicStringPackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{
    Dynamic, Engine, EvalAltResult, FuncRegistration, INT, ImmutableString, Module,
    OptimizationLevel, RhaiNativeFunc, Variant,
};

pub(crate) use game::{Handle, TRACE_FIELDS, accessors};

use crate::call::spend;
use crate::limits;

/// The functions that every script has.
pub(crate) static LIBRARY: LazyLock<Library> = LazyLock::new(Library::new);

/// The parts of Rhai's standard library that scripts get. Its core, with `sleep` and `exit`, is
/// not among them, and nor is its mathematics, which differs between platforms.
static STANDARD: LazyLock<[Arc<Module>; 7]> = LazyLock::new(|| {
    [
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
        MoreStringPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMapPackage::new().as_shared_module(),
    ]
});

/// An engine for one script.
pub(crate) fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    // A module hides those before it.
    for module in STANDARD.iter().chain([&LIBRARY.module]) {
        engine.register_global_module(Arc::clone(module));
    }
    engine
        // The fast operators compare floats within an epsilon, and cannot be replaced.
        .set_fast_operators(false)
        // The checks want to see every line as it was written.
        .set_optimization_level(OptimizationLevel::None)
        // A closure would share its variables between forks.
        .set_allow_anonymous_fn(false)
        .set_fail_on_invalid_map_property(true)
        .set_max_call_levels(limits::CALL_DEPTH)
        .set_max_expr_depths(limits::NESTING, limits::NESTING)
        .set_max_string_size(limits::STRING_BYTES)
        .set_max_array_size(limits::ITEMS)
        .set_max_map_size(limits::ITEMS)
        .set_max_variables(limits::NAMES)
        .set_max_functions(limits::NAMES)
        .set_max_modules(0)
        .on_progress(|_| (!spend(1)).then_some(Dynamic::UNIT));
    engine
}

/// Our own functions, and what the manual says of them.
pub(crate) struct Library {
    module: Arc<Module>,
    pub chapters: Vec<Chapter>,
}

/// The functions of one subject.
pub(crate) struct Chapter {
    pub title: &'static str,
    pub entries: Vec<Entry>,
}

/// One function, for the manual.
pub(crate) struct Entry {
    /// As a definition file has it: `unit(v: Vec3) -> Vec3`.
    pub signature: &'static str,
    pub help: &'static str,
}

impl Entry {
    pub fn name(&self) -> &'static str {
        self.signature.split('(').next().unwrap_or_default()
    }
}

impl Library {
    fn new() -> Self {
        let mut builder = Builder::default();
        declarations::add(builder.chapter("Declarations"));
        game::add(builder.chapter("In a hook"));
        vectors::add(builder.chapter("Vectors"));
        numbers::add(builder.chapter("Numbers"));
        // Rhai's own never ends if the padding is empty, and no limit reaches inside it.
        builder.unlisted(
            "pad",
            |_: &mut ImmutableString, _: INT, _: ImmutableString| {
                Err::<(), Box<EvalAltResult>>("pad with one character, as in `'.'`".into())
            },
        );
        Self {
            module: Arc::new(builder.module),
            chapters: builder.chapters,
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }
}

/// Adds each function to the module and to the manual at once.
#[derive(Default)]
struct Builder {
    module: Module,
    chapters: Vec<Chapter>,
}

impl Builder {
    fn chapter(&mut self, title: &'static str) -> &mut Self {
        let entries = Vec::new();
        self.chapters.push(Chapter { title, entries });
        self
    }

    /// Describes a function that is added in another way.
    fn describe(&mut self, signature: &'static str, help: &'static str) -> &'static str {
        let entry = Entry { signature, help };
        let name = entry.name();
        let chapter = self.chapters.last_mut().expect("a chapter has begun");
        chapter.entries.push(entry);
        name
    }

    fn function<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        signature: &'static str,
        help: &'static str,
        body: impl RhaiNativeFunc<A, N, X, R, F> + Send + Sync + 'static,
    ) {
        let name = self.describe(signature, help);
        self.unlisted(name, body);
    }

    /// Adds an operator, or another form of a function.
    fn unlisted<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        name: &str,
        body: impl RhaiNativeFunc<A, N, X, R, F> + Send + Sync + 'static,
    ) {
        FuncRegistration::new(name).set_into_module(&mut self.module, body);
    }
}
