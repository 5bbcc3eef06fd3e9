//! The public items of `strafekit_sdk`.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::time::Duration;

use strafekit_core::{Error, Ruleset};
use strafekit_sdk::Library;

const _: u32 = strafekit_sdk::ABI_VERSION;

fn process_exit_at_once(status: u8) -> ! { strafekit_sdk::process::exit_at_once(status) }

fn process_flush_c_output() { strafekit_sdk::process::flush_c_output() }

fn process_stop_catching_segfaults() { strafekit_sdk::process::stop_catching_segfaults() }

fn process_wait_for_a_hang(patience: Duration) { strafekit_sdk::process::wait_for_a_hang(patience) }

fn struct_library() {
    implements! {
        Library:
            Clone + RefUnwindSafe + Ruleset + Send + Sync + Unpin + UnwindSafe
    }
    fn load(path: &Path) -> std::result::Result<Library, Error> { Library::load(path) }
}

use strafekit_sdk::export as _;
