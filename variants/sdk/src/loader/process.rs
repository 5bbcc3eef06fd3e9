//! For a child process that runs libraries on its parent's behalf.

use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The calls begun so far in the high half, and those still running in the low half.
static CALLS: AtomicU64 = AtomicU64::new(0);
const BEGUN: u64 = 1 << 32;

/// Makes a call into a library, which cannot unwind.
#[inline(always)]
pub(super) fn call<T>(call: impl FnOnce() -> T) -> T {
    CALLS.fetch_add(BEGUN + 1, Relaxed);
    let result = call();
    CALLS.fetch_sub(1, Relaxed);
    result
}

/// Returns once a call into a library is running, and no call has begun or ended for `patience`.
///
/// This is for a thread of its own. A long run of short calls never makes it return.
pub fn wait_for_a_hang(patience: Duration) {
    // Looks are counted and the clock is not read, so a process that was suspended has not hung.
    const LOOKS: u32 = 20;
    let (mut last, mut unchanged) = (0, 0);
    while unchanged < LOOKS {
        std::thread::sleep(patience / LOOKS);
        let calls = CALLS.load(Relaxed);
        let is_stuck = calls == last && !calls.is_multiple_of(BEGUN);
        (last, unchanged) = (calls, if is_stuck { unchanged + 1 } else { 0 });
    }
}

/// Lets any segmentation fault end the process. Rust's own handler lets one pass that was raised
/// on purpose, as a library's crash handler does.
pub fn stop_catching_segfaults() {
    const SIGSEGV: c_int = 11;
    const DEFAULT_HANDLER: usize = 0;
    unsafe extern "C" {
        fn signal(signal: c_int, handler: usize) -> usize;
    }
    // SAFETY: every C runtime has this function, with these two numbers.
    unsafe { signal(SIGSEGV, DEFAULT_HANDLER) };
}

/// Writes out what libraries have printed through C's buffers.
pub fn flush_c_output() {
    unsafe extern "C" {
        fn fflush(stream: *mut c_void) -> c_int;
    }
    // SAFETY: every C runtime has this function, to which null means every stream.
    call(|| unsafe { fflush(std::ptr::null_mut()) });
}

/// Ends the process and runs no more code, whereas [`std::process::exit`] would run a library's
/// destructors and wait for one that is stuck while loading.
pub fn exit_at_once(status: u8) -> ! {
    // SAFETY: every C runtime has this function, and it asks nothing of its caller.
    unsafe extern "C" {
        safe fn _exit(status: c_int) -> !;
    }
    _exit(status.into())
}
