//! Quake 3 with a run speed and a gravity that need not be whole numbers.

use std::sync::LazyLock;

use strafekit_core::stage::{Accelerate, Gravity};

use crate::Form;
use crate::catalogue::QUAKE3;

/// The form that keeps the fractions of `g_speed` and `g_gravity`, where Quake 3 drops them.
///
/// A port's 7 metres a second is no whole number of units, so only this can reproduce it.
#[must_use]
pub fn keeping_fractions() -> &'static Form {
    static FORM: LazyLock<Form> = LazyLock::new(|| {
        Form::new(QUAKE3, "the run speed and gravity keep their fractions")
            .at(|gravity: &mut Gravity, player| gravity.pull += player.cvar("g_gravity").fract())
            .at(|wish: &mut Accelerate, player| {
                let speed = player.cvar("g_speed");
                let is_limited = player.optional_cvar("cpm_strafe_speed") == Some(wish.wish_speed);
                if speed >= 1.0 && !is_limited {
                    wish.wish_speed *= speed / speed.trunc();
                }
            })
    });
    &FORM
}
