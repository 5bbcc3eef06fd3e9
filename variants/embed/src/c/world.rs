//! `skg_world`: collision that C answers.

use std::ffi::{c_char, c_void};

use strafekit_core::{Contents, Model, Surface, Sweep, Trace, Vec3, World};

use super::arguments::{Out, given, hand_over, list, numbered, text};
use super::error::{Outcome, guard};
use super::level::{RawSpace, space};
use crate::{Engine, Level};

#[repr(C)]
struct RawSweep {
    from: [f32; 3],
    to: [f32; 3],
    min: [f32; 3],
    max: [f32; 3],
}

#[derive(Default)]
#[repr(C)]
struct RawTrace {
    fraction: f32,
    normal: [f32; 3],
    start_solid: u8,
    all_solid: u8,
    slick: u8,
}

#[derive(Clone, Copy)]
#[repr(C)]
struct RawWorld {
    context: *mut c_void,
    sweep: Option<unsafe extern "C" fn(*mut c_void, &RawSweep, &mut RawTrace)>,
    contents: Option<unsafe extern "C" fn(*mut c_void, &[f32; 3]) -> u32>,
    checksum: u64,
}

// SAFETY: as the header asks, its functions serve any thread.
unsafe impl Send for RawWorld {}
// SAFETY: as for `Send`.
unsafe impl Sync for RawWorld {}

impl World for RawWorld {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        let Sweep {
            from,
            to,
            shape,
            mask,
            model,
            ..
        } = *sweep;
        // All that C has is the world's own solids.
        if model != Model::WORLD || !mask.contains(Contents::SOLID) {
            return Trace::clear(to);
        }
        let asked = RawSweep {
            from: from.into(),
            to: to.into(),
            min: shape.min.into(),
            max: shape.max.into(),
        };
        let mut answer = RawTrace {
            fraction: 1.0,
            ..RawTrace::default()
        };
        if let Some(sweep) = self.sweep {
            // SAFETY: C gets its own context, which the header asks to keep valid.
            unsafe { sweep(self.context, &asked, &mut answer) };
        }
        let fraction = answer.fraction;
        Trace {
            fraction,
            end: if fraction == 1.0 {
                to
            } else {
                from + (to - from) * fraction
            },
            normal: answer.normal.into(),
            surface: if answer.slick == 0 {
                Surface::empty()
            } else {
                Surface::SLICK
            },
            start_solid: answer.start_solid != 0,
            all_solid: answer.all_solid != 0,
        }
    }

    fn contents(&mut self, _: Model, point: Vec3) -> Contents {
        // SAFETY: C gets its own context, which the header asks to keep valid.
        let bits = self
            .contents
            .map(|ask| unsafe { ask(self.context, &point.into()) });
        Contents::from_bits_retain(bits.unwrap_or(0))
    }

    fn checksum(&self) -> Option<u64> {
        Some(self.checksum)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_level_from_world(
    name: *const c_char,
    raw_space: Option<&RawSpace>,
    engine: u32,
    world: Option<&RawWorld>,
    level: Out<Option<Box<Level>>>,
) -> Outcome {
    let make = || {
        // SAFETY: the header's contract.
        let name = unsafe { text("name", name) }?;
        let (engine, world) = (
            numbered("engine", Engine::ALL, engine)?,
            *given("world", world)?,
        );
        given("world->sweep", world.sweep)?;
        Ok(Level::from_world(
            name,
            space(raw_space)?,
            engine,
            move || world,
        ))
    };
    guard(|| hand_over("level", level, make))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn skg_level_check(
    level: Option<&Level>,
    engine: u32,
    feet: *const [f32; 3],
    count: usize,
) -> Outcome {
    guard(|| {
        // SAFETY: the header's contract.
        let feet = unsafe { list("feet", feet, count) }?;
        Ok(given("level", level)?.check(numbered("engine", Engine::ALL, engine)?, feet)?)
    })
}
