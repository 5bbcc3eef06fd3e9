//! Mods that require others, and call the functions that those provide.

use std::any::TypeId;
use std::path::Path;
use std::sync::Arc;

use rhai::{Dynamic, Engine, FuncRegistration, Module, Position, RhaiFunc};

use crate::call::Call;
use crate::check::{Analysis, Declarer, Import};
use crate::script::Compiled;
use crate::suggest::unknown;
use crate::{Result, Script};

/// What stands before `::` in a call of a mod's function: `air_jump` for `mods/air-jump.rhai`.
pub(crate) fn namespace(name_or_path: &str) -> String {
    let file = name_or_path.rsplit(['/', '\\']).next().unwrap_or_default();
    let stem = Path::new(file).file_stem().unwrap_or_default();
    stem.to_string_lossy().to_lowercase().replace('-', "_")
}

fn is_path(required: &str) -> bool {
    required.contains(['.', '/', '\\'])
}

/// Refuses what could not be a mod, or could not stand before `::`.
pub(crate) fn check_required(name: &str) -> Result<(), String> {
    if is_path(name) && !name.ends_with(".rhai") {
        Err(format!("`{name}` is no mod: its path ends in `.rhai`"))
    } else if !rhai::is_valid_function_name(&namespace(name)) {
        let rule = "its name has letters, digits, `-` and `_`, and starts with a letter";
        Err(format!("`{name}` cannot be required: {rule}"))
    } else {
        Ok(())
    }
}

impl Script {
    /// These mods and all that they `require`. `load` is asked for each path, and for each name
    /// that none of them has, with the script that requires it. A mod that is added goes just
    /// before that script, and the given mods keep their order.
    ///
    /// # Errors
    /// With the line of the `require`, if `load` fails or two different mods have one name.
    pub fn with_required(
        mods: &[Self],
        mut load: impl FnMut(&Self, &str) -> Result<Self, String>,
    ) -> Result<Vec<Self>> {
        let (mut all, mut next) = (mods.to_vec(), 0);
        'scripts: while let Some(script) = all.get(next).cloned() {
            for (name, position) in script.0.analysis.named(Declarer::Require) {
                let refusal =
                    |why| (script.0).error_at(position, format!("requires `{name}`: {why}"));
                let present = called(&all, name).first().map(|&at| all[at].clone());
                if present.is_some() && !is_path(name) {
                    continue;
                }
                let loaded = load(&script, name).map_err(refusal)?;
                match present {
                    None if namespace(loaded.file()) == namespace(name) => {
                        all.insert(next, loaded);
                        continue 'scripts;
                    }
                    None => return Err(refusal(format!("{} has another name", loaded.file()))),
                    Some(other) if other.0.text != loaded.0.text => {
                        return Err(refusal(format!("{} has that name too", other.file())));
                    }
                    Some(_) => {}
                }
            }
            next += 1;
        }
        Ok(all)
    }
}

/// The positions of the scripts that go by a name.
fn called(scripts: &[Script], name: &str) -> Vec<usize> {
    let wanted = namespace(name);
    let is_it = |&at: &usize| namespace(scripts[at].file()) == wanted;
    (0..scripts.len()).filter(is_it).collect()
}

/// For each script, the position of the script that provides each of its imports.
pub(crate) fn link(scripts: &[Script]) -> Result<Vec<Vec<usize>>> {
    let required = scripts.iter().map(|it| required_by(&it.0, scripts));
    let required = required.collect::<Result<Vec<_>>>()?;
    let mut is_checked = vec![false; scripts.len()];
    for first in 0..scripts.len() {
        refuse_cycles(scripts, &required, &mut vec![first], &mut is_checked)?;
    }
    let providers = |Script(script): &Script| {
        let imports = script.analysis.imports.iter();
        imports.map(|it| provider(script, it, scripts)).collect()
    };
    scripts.iter().map(providers).collect()
}

/// The position of each script that one requires, with the place where it does.
fn required_by(script: &Compiled, scripts: &[Script]) -> Result<Vec<(usize, Position)>> {
    let find = |(name, position)| {
        let why = match called(scripts, name)[..] {
            [only] => return Ok((only, position)),
            [] => "it is not among the mods that are laid over the ruleset with this one".into(),
            [one, other, ..] => {
                let (one, other) = (scripts[one].file(), scripts[other].file());
                format!("both {one} and {other} have that name")
            }
        };
        Err(script.error_at(position, format!("requires `{name}`: {why}")))
    };
    script.analysis.named(Declarer::Require).map(find).collect()
}

/// Follows the requirements of the last script of `path`, in which each requires the next.
fn refuse_cycles(
    scripts: &[Script],
    required: &[Vec<(usize, Position)>],
    path: &mut Vec<usize>,
    is_checked: &mut [bool],
) -> Result<()> {
    let last = path[path.len() - 1];
    for &(next, position) in &required[last] {
        if let Some(start) = path.iter().position(|&at| at == next) {
            let circle = path[start..].iter().map(|&at| scripts[at].file());
            let circle = Vec::from_iter(circle).join(", which requires ");
            let file = scripts[last].file();
            let message = format!("mods cannot require each other: {file} requires {circle}");
            return Err(scripts[last].0.error_at(position, message));
        }
        if !is_checked[next] {
            path.push(next);
            refuse_cycles(scripts, required, path, is_checked)?;
            path.pop();
        }
    }
    is_checked[last] = true;
    Ok(())
}

fn provider(script: &Compiled, import: &Import, scripts: &[Script]) -> Result<usize> {
    let (name, count) = (&import.function, import.arguments);
    let position = called(scripts, &import.namespace)[0];
    let (file, provided) = (
        scripts[position].file(),
        &scripts[position].0.analysis.provided,
    );
    let message = match provided.iter().find(|(known, _)| known == name) {
        _ if provided.contains(&(name.clone(), count)) => return Ok(position),
        Some((_, wanted)) => format!("`{name}` takes {wanted} arguments in {file}, not {count}"),
        None => {
            let unknown = unknown("function", name, provided.iter().map(|(known, _)| known));
            format!("{file} does not `provide` it: {unknown}")
        }
    };
    Err(script.error_at(import.position, message))
}

/// Gives a script's engine a function for each of its imports, which runs the provider's.
pub(crate) fn register_imports(engine: &mut Engine, analysis: &Analysis) {
    for (required, _) in analysis.named(Declarer::Require) {
        let (name, mut module) = (namespace(required), Module::new());
        let imports = analysis.imports.iter().enumerate();
        for (slot, import) in imports.filter(|(_, import)| import.namespace == name) {
            let function = RhaiFunc::Pure {
                func: Arc::new(move |_, arguments| {
                    let arguments = arguments.iter().map(|it| (**it).clone()).collect();
                    Call::with(|call| call_import(call, slot, arguments))
                }),
                has_context: false,
                is_pure: true,
                is_volatile: true,
            };
            let types = vec![TypeId::of::<Dynamic>(); import.arguments];
            FuncRegistration::new(&import.function).set_into_module_raw(
                &mut module,
                types,
                function,
            );
        }
        engine.register_static_module(name, module.into());
    }
}

/// The function runs in the caller's stage and on the caller's budget, with its own script's names.
fn call_import(call: Call, slot: usize, arguments: Vec<Dynamic>) -> Result<Dynamic, String> {
    let (caller, binding) = (call.binding, &call.scripts[call.binding.providers[slot]]);
    let function = &caller.script.0.analysis.imports[slot].function;
    let result = (binding.script.0).call_provided(function, Call { binding, ..call }, arguments);
    result.map_err(|error| format!("in `{function}`, {error}"))
}
