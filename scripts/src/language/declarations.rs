//! The functions of a script's top level.

use rhai::{Dynamic, INT, NativeCallContext as Caller};

use super::Builder;
use crate::declare::Declarations;
use crate::require::check_required;

pub(super) fn add(library: &mut Builder) {
    library.function(
        "cvar(name: String, value: ?, range: ?, help: String)",
        "Declares a cvar that is a number, with its default and a range such as `0..=10`. \
         A default of `1` makes it an int, and `1.0` a float. With an array of names for its \
         range, such as `[\"view\", \"keys\"]`, it is one of those.",
        |caller: Caller, name: &str, default: Dynamic, range: Dynamic, help: &str| {
            let position = caller.call_position();
            Declarations::add(|all| all.cvar(name, &default, Some(&range), help, position))
        },
    );
    library.function(
        "cvar(name: String, value: bool, help: String)",
        "Declares a cvar that is on or off. Cases and `--set` write it as 1 or 0.",
        |caller: Caller, name: &str, default: Dynamic, help: &str| {
            Declarations::add(|all| all.cvar(name, &default, None, help, caller.call_position()))
        },
    );
    library.function(
        "variable(name: String, value: ?, help: String)",
        "Gives every player a field, which starts as that int, float, bool or Vec3. It is saved \
         and restored with the state, and is a column: a Vec3 is `NAME_x`, `NAME_y` and `NAME_z`.",
        |caller: Caller, name: &str, initial: Dynamic, help: &str| {
            Declarations::add(|all| all.variable(name, &initial, help, caller.call_position()))
        },
    );
    library.function(
        "list(name: String, item: String, most: int, help: String)",
        "Gives every player a list of at most so many items, which starts empty. `item` is \
         `\"int\"`, `\"float\"`, `\"bool\"` or `\"Vec3\"`, and `player.NAME` is an array. The column \
         `NAME` is its length, and `NAME.0` its first item.",
        |caller: Caller, name: &str, item: &str, most: INT, help: &str| {
            Declarations::add(|all| all.list(name, item, most, help, caller.call_position()))
        },
    );
    library.function(
        "require(name: String)",
        "Needs another mod: a shipped one by its name, or any by its path from this file. What \
         `air-jump` provides is then called as in `air_jump::spend()`.",
        |name: &str| Declarations::add(|_| check_required(name)),
    );
    library.function(
        "provide(name: String)",
        "Lets the mods that require this one call its function of that name.",
        |_: &str| Declarations::add(|_| Ok(())),
    );
    library.function(
        "set_default(name: String, value: ?)",
        "Changes the default of a cvar that the base declares. Cases and `--set` still override it.",
        |caller: Caller, name: &str, value: Dynamic| {
            Declarations::add(|all| all.default_of(name, value, caller.call_position()))
        },
    );
    library.function(
        "set_start(name: String, value: ?)",
        "In a ruleset: changes what the first player starts with, unless a case says otherwise. It is \
         `health` or `god`; Quake 3's `armor`, `weapon`, `ammo`, `quad` or `haste`; or GoldSrc's \
         `max_speed` or `long_jump`.",
        |caller: Caller, name: &str, value: Dynamic| {
            Declarations::add(|all| all.start_value(name, value, caller.call_position()))
        },
    );
    library.function(
        "ruleset(name: String, base: String)",
        "Makes the script a ruleset over `base`: a built-in or shipped one, or the path from this \
         script to another or to a library. As a `--variant`, it is judged by the cases for `name`.",
        |name: &str, base: &str| Declarations::add(|all| all.ruleset(name, base)),
    );
}
