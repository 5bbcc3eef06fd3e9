//! `skg_physics`.

use std::ffi::c_char;

use super::arguments::{Out, given, hand_over, text};
use super::error::{Failure, Outcome, free, guard};
use crate::Physics;

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_physics_new(
    name: *const c_char,
    physics: Out<Option<Box<Physics>>>,
) -> Outcome {
    // SAFETY: the header's contract.
    let make = || Ok(Physics::named(unsafe { text("name", name) }?)?);
    guard(|| hand_over("physics", physics, make))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_physics_from_script(
    file: *const c_char,
    script: *const c_char,
    physics: Out<Option<Box<Physics>>>,
) -> Outcome {
    // SAFETY: the header's contract.
    let make = || unsafe {
        Ok(Physics::from_script(
            text("file", file)?,
            text("text", script)?,
        )?)
    };
    guard(|| hand_over("physics", physics, make))
}

#[unsafe(no_mangle)]
extern "C" fn skg_physics_free(physics: Option<Box<Physics>>) {
    free(physics);
}

fn change(
    physics: Option<&mut Physics>,
    changed: impl FnOnce(&Physics) -> Result<Physics, Failure>,
) -> Outcome {
    guard(|| {
        let physics = given("physics", physics)?;
        *physics = changed(physics)?;
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_physics_add_mod(
    physics: Option<&mut Physics>,
    name: *const c_char,
) -> Outcome {
    // SAFETY: the header's contract.
    change(physics, |it| {
        Ok(it.with_mod(unsafe { text("name", name) }?)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_physics_add_script(
    physics: Option<&mut Physics>,
    file: *const c_char,
    script: *const c_char,
) -> Outcome {
    // SAFETY: the header's contract.
    change(physics, |it| unsafe {
        Ok(it.with_script(text("file", file)?, text("text", script)?)?)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_physics_set_cvar(
    physics: Option<&mut Physics>,
    name: *const c_char,
    value: *const c_char,
) -> Outcome {
    // SAFETY: the header's contract.
    change(physics, |it| unsafe {
        Ok(it.with_cvar(text("name", name)?, text("value", value)?)?)
    })
}
