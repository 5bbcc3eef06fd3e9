//! The public items of `strafekit_scripts`.

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use strafekit_core::{Description, Ruleset};
use strafekit_scripts::{Error, Result, Role, Script, Shipped};

const _: &[Shipped] = strafekit_scripts::MODS;

const _: &[Shipped] = strafekit_scripts::RULESETS;

fn result_alias<T, E>(it: strafekit_scripts::Result<T, E>) -> std::result::Result<T, E> { it }

fn result_default<T>(it: strafekit_scripts::Result<T>) -> strafekit_scripts::Result<T, Error> { it }

fn definitions(rulesets: &[&Description]) -> String { strafekit_scripts::definitions(rulesets) }

const _: usize = strafekit_scripts::limits::CALL_DEPTH;

const _: usize = strafekit_scripts::limits::ITEMS;

const _: i32 = strafekit_scripts::limits::MAGNITUDE;

const _: usize = strafekit_scripts::limits::NAMES;

const _: usize = strafekit_scripts::limits::NESTING;

const _: u32 = strafekit_scripts::limits::OUTPUT_WORK;

const _: usize = strafekit_scripts::limits::STRING_BYTES;

const _: u32 = strafekit_scripts::limits::TRACE_WORK;

const _: u32 = strafekit_scripts::limits::WORK_PER_TICK;

const _: u32 = strafekit_scripts::limits::WORK_SAVED;

fn reference_page(rulesets: &[&Description]) -> String {
    strafekit_scripts::reference_page(rulesets)
}

fn struct_error() {
    implements! {
        Error:
            Clone + Debug + Display + Eq + std::error::Error + PartialEq + RefUnwindSafe + Send + Sync
            + Unpin + UnwindSafe
    }
    implements!(strafekit_core::Error: From<Error>);
    fn public_fields(it: Error) {
        let _: String = it.file;
        let _: Option<usize> = it.line;
        let _: String = it.message;
    }
}

fn enum_role() {
    implements! {
        Role:
            Clone + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin
            + UnwindSafe
    }
    fn variants(it: Role) {
        match it {
            Role::Mod => {}
            Role::Ruleset { name, base } => {
                let _: String = name;
                let _: String = base;
            }
            _ => {}
        }
    }
}

fn struct_script() {
    implements! {
        Script:
            Clone + Send + Sync + Unpin
    }
    fn compile(
        file: &str,
        text: &str,
        print: impl Fn(&str) + Send + Sync + 'static,
    ) -> Result<Script> {
        Script::compile(file, text, print)
    }
    fn file(it: &Script) -> &str { Script::file(it) }
    fn role(it: &Script) -> &Role { Script::role(it) }
    fn check_reserved(it: &Script, variables: &[&str], events: &[&str]) -> Result<()> {
        Script::check_reserved(it, variables, events)
    }
    fn over(it: &Script, base: Arc<dyn Ruleset>) -> Result<Arc<dyn Ruleset>> {
        Script::over(it, base)
    }
    fn check_together(mods: &[Script], rulesets: &[&Description]) -> Result<()> {
        Script::check_together(mods, rulesets)
    }
}

fn struct_shipped() {
    implements! {
        Shipped:
            Clone + Copy + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    }
    fn public_fields(it: Shipped) {
        let _: &'static str = it.name;
        let _: &'static str = it.path;
        let _: &'static str = it.text;
    }
}
