//! A script's own buttons and commands.

use rhai::{Array, Engine, FuncRegistration, Module, NativeCallContext as Caller};
use strafekit_core::ControlKind::{Button, Command};

use super::Builder;
use super::game::InputHandle;
use crate::call::Call;
use crate::controls::Inputs;
use crate::declare::Declarations;

pub(super) fn add(library: &mut Builder) {
    let declare = |caller: Caller, name: &str, kind, ranges: Array, help: &str| {
        Declarations::add(|all| all.control(name, kind, &ranges, help, caller.call_position()))
    };
    library.function(
        "button(name: String, help: String)",
        "Declares a button, which a case can `hold`. `input.NAME` is true while it is held.",
        move |caller: Caller, name: &str, help: &str| {
            declare(caller, name, Button, Array::new(), help)
        },
    );
    library.function(
        "pressed(name: String) -> bool",
        "Whether one of the script's buttons is held in this tick, and was not in the last. \
         `on_command` sees each press once, even if the engine splits the tick.",
        |name: &str| Call::with(|call| call.button(name, Inputs::is_pressed)),
    );
    library.function(
        "command(name: String, help: String)",
        "Declares a command. The script's function of that name carries it out, just before its \
         `on_command` and with the same `stage`.",
        move |caller: Caller, name: &str, help: &str| {
            declare(caller, name, Command, Array::new(), help)
        },
    );
    library.function(
        "command(name: String, arguments: Array, help: String)",
        "The same with arguments, which the function takes. Each is a range of ints such as \
         `1..=8`, one of floats such as `0.0..=1.0`, or an array of names.",
        move |caller: Caller, name: &str, ranges: Array, help: &str| {
            declare(caller, name, Command, ranges, help)
        },
    );
}

/// Gives `input` a property for each of a script's buttons.
pub(crate) fn register_buttons(engine: &mut Engine, declared: &Declarations) {
    let mut module = Module::new();
    for (button, _) in declared.controls.iter().filter(|(it, _)| it.kind == Button) {
        let name = button.name.clone();
        let get = move |_: &mut InputHandle| Call::with(|call| call.button(&name, Inputs::is_held));
        FuncRegistration::new_getter(&button.name).set_into_module(&mut module, get);
    }
    // Rhai searches every module on a call, even an empty one.
    if !module.is_empty() {
        engine.register_global_module(module.into());
    }
}
