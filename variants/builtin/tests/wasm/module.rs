//! The replays as a wasm module, which `run.mjs` calls.

mod replays;

use std::ffi::{CString, c_char};

/// Plays one of the replays. The text ends with a zero byte, and is never freed.
#[expect(unsafe_code, reason = "an export needs a fixed name")]
#[unsafe(no_mangle)]
pub extern "C" fn play(index: usize) -> *const c_char {
    let text = replays::all()[index].play();
    CString::new(text).unwrap().into_raw()
}
