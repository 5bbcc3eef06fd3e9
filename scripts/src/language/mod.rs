//! The scripts' language: Rhai with vectors and the game, less what is inexact or reaches outside.

mod actions;
mod controls;
mod cvars;
mod declarations;
mod event_fields;
mod game;
mod heard;
mod level;
mod numbers;
mod operands;
mod projectiles;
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

pub(crate) use controls::register_buttons;
pub(crate) use game::{Handle, TRACE_FIELDS, accessors};

use crate::call::spend;
use crate::limits;

pub(crate) const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

/// The functions that every script has.
pub(crate) static LIBRARY: LazyLock<Library> = LazyLock::new(Library::new);

/// The parts of Rhai's standard library that scripts get. Its core, with `sleep` and `exit`, is
/// not among them, and nor is its mathematics, which differs between platforms.
fn standard_packages() -> [Arc<Module>; 7] {
    [
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
        MoreStringPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMapPackage::new().as_shared_module(),
    ]
}

/// An engine for one script.
pub(crate) fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    engine.register_global_module(Arc::clone(&LIBRARY.module));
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
        .on_progress(|_| match spend(1) {
            true => None,
            false => Some(Dynamic::UNIT),
        });
    engine
}

/// Every function that a script can call, and what the manual says of our own.
pub(crate) struct Library {
    module: Arc<Module>,
    pub entries: Vec<Entry>,
}

/// One function, for the manual.
pub(crate) struct Entry {
    /// The title of its section.
    pub section: &'static str,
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
        // Rhai searches every module on a call, so one is fastest. Later functions override.
        for package in standard_packages() {
            builder.module.combine(Arc::unwrap_or_clone(package));
        }
        declarations::add(builder.section("Declarations"));
        game::add(builder.section("In a hook"));
        actions::add(builder.section("Actions"));
        cvars::add(builder.section("Changing cvars"));
        level::add(builder.section("The level"));
        controls::add(builder.section("Buttons and commands"));
        event_fields::add(builder.section("Events with fields"));
        heard::add(builder.section("In `on_event`"));
        projectiles::add(builder.section("Projectiles"));
        vectors::add(builder.section("Vectors"));
        numbers::add(builder.section("Numbers"));
        // Rhai's own loops forever if the padding is empty, and no limit stops a native function.
        builder.unlisted(
            "pad",
            |_: &mut ImmutableString, _: INT, _: ImmutableString| {
                Err::<(), Box<EvalAltResult>>("pad with one character, as in `'.'`".into())
            },
        );
        Self {
            module: Arc::new(builder.module),
            entries: builder.entries,
        }
    }

    /// The entries for a function's overloads.
    pub fn overloads(&self, name: &str) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |one| one.name() == name)
    }
}

/// Adds each function to the module and to the manual at once.
#[derive(Default)]
struct Builder {
    module: Module,
    section: &'static str,
    entries: Vec<Entry>,
}

impl Builder {
    fn section(&mut self, title: &'static str) -> &mut Self {
        self.section = title;
        self
    }

    /// Describes a function that is added in another way.
    fn describe(&mut self, signature: &'static str, help: &'static str) -> &'static str {
        let section = self.section;
        let entry = Entry {
            section,
            signature,
            help,
        };
        self.entries.push_mut(entry).name()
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

    /// Adds an operator or an overload, which the manual does not list.
    fn unlisted<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        name: &str,
        body: impl RhaiNativeFunc<A, N, X, R, F> + Send + Sync + 'static,
    ) {
        FuncRegistration::new(name).set_into_module(&mut self.module, body);
    }
}
