//! For a child process that runs libraries on its parent's behalf.

use std::ffi::{c_int, c_void};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use strafekit_core::Error;

use super::{Library, blame, file};

/// Notices a library that hangs. A clone watches the same libraries.
#[derive(Clone, Debug, Default)]
pub struct Watchdog {
    /// The calls begun so far in the high half, and those still running in the low half.
    calls: Arc<AtomicU64>,
}

const BEGUN: u64 = 1 << 32;

/// Joins [`Library::load`] to the deprecated functions of this module.
pub(super) static PROCESS_WIDE: LazyLock<Watchdog> = LazyLock::new(Watchdog::default);

impl Watchdog {
    /// Does what [`Library::load`] does, and watches the loading and every call into the library.
    ///
    /// # Errors
    /// As for [`Library::load`].
    pub fn load(&self, path: &Path) -> Result<Library, Error> {
        let name = path.display().to_string();
        let table = file::open(path, self).map_err(|error| blame(&name, &error))?;
        // SAFETY: the table is from the entry of a library that is never unloaded.
        unsafe { Library::from_table(name, table, self) }
    }

    /// Returns once a watched call is running, and none has begun or ended for `patience`.
    ///
    /// This is for a thread of its own. A long run of short calls never makes it return.
    pub fn wait_for_a_hang(&self, patience: Duration) {
        // Counting polls, and not reading the clock, keeps a suspended process from seeming hung.
        const POLLS: u32 = 20;
        let (mut last, mut unchanged) = (0, 0);
        while unchanged < POLLS {
            std::thread::sleep(patience / POLLS);
            let calls = self.calls.load(Relaxed);
            let is_stuck = calls == last && !calls.is_multiple_of(BEGUN);
            (last, unchanged) = (calls, if is_stuck { unchanged + 1 } else { 0 });
        }
    }

    /// Writes out what libraries have printed through C's buffers. This is a watched call,
    /// because a library may hold a stream's lock.
    pub fn flush_c_output(&self) {
        unsafe extern "C" {
            fn fflush(stream: *mut c_void) -> c_int;
        }
        // SAFETY: every C runtime has this function, to which null means every stream.
        self.call(|| unsafe { fflush(std::ptr::null_mut()) });
    }

    /// Makes a call into a library, which cannot unwind.
    #[inline(always)]
    pub(super) fn call<T>(&self, call: impl FnOnce() -> T) -> T {
        let calls = &*self.calls;
        calls.fetch_add(BEGUN + 1, Relaxed);
        let result = call();
        calls.fetch_sub(1, Relaxed);
        result
    }
}

/// [`Watchdog::wait_for_a_hang`] for all the libraries of [`Library::load`].
#[deprecated(note = "load with a `Watchdog`, and use its `wait_for_a_hang`")]
pub fn wait_for_a_hang(patience: Duration) {
    PROCESS_WIDE.wait_for_a_hang(patience);
}

/// [`Watchdog::flush_c_output`], watched by [`wait_for_a_hang`].
#[deprecated(note = "use `Watchdog::flush_c_output`")]
pub fn flush_c_output() {
    PROCESS_WIDE.flush_c_output();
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

/// Ends the process and runs no more code, whereas [`std::process::exit`] would run a library's
/// destructors and wait for one that is stuck while loading.
pub fn exit_at_once(status: u8) -> ! {
    // SAFETY: every C runtime has this function, and it asks nothing of its caller.
    unsafe extern "C" {
        safe fn _exit(status: c_int) -> !;
    }
    _exit(status.into())
}
