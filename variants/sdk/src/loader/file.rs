//! From a path to a library's table.

use std::fs::File;
use std::io::Read;
use std::mem::ManuallyDrop;
use std::path::Path;

use strafekit_core::Error;

use super::process::Watchdog;
use super::wrong;
use crate::abi;

const ENTRY: &str = "strafekit_ruleset";

/// Loads a library permanently, and calls its entry.
pub fn open(path: &Path, watchdog: &Watchdog) -> Result<*const abi::Ruleset, Error> {
    // Given a bare name, the system would search its own folders.
    let path = std::path::absolute(path).map_err(wrong)?;
    refuse_if_truncated(&path)?;
    watchdog.call(|| {
        // Unloading is never sound for a library with threads or thread-locals of its own.
        let library = ManuallyDrop::new(link(&path).map_err(|error| {
            let cause = std::error::Error::source(&error).unwrap_or(&error);
            let own_name = format!("{}: ", path.display());
            let cause = cause.to_string().replace(&own_name, "");
            wrong(format!("cannot be loaded: {cause}"))
        })?);
        // SAFETY: the symbol has the type that the header asks, and its code is never unloaded.
        unsafe {
            let entry = library.get::<unsafe extern "C" fn() -> *const abi::Ruleset>(ENTRY);
            let missing = |_| wrong(format!("does not export the symbol `{ENTRY}`"));
            Ok(entry.map_err(missing)?())
        }
    })
}

/// Binds every import now, so that a missing one is an error here, not a crash in some tick.
#[cfg(unix)]
fn link(path: &Path) -> Result<libloading::Library, libloading::Error> {
    use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
    // SAFETY: this runs the library's initialisers, which whoever named the file trusts.
    unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }.map(Into::into)
}

/// Looks for the library's own DLLs beside it. That search leaves out the program's folder, so the
/// ordinary one comes second.
#[cfg(windows)]
fn link(path: &Path) -> Result<libloading::Library, libloading::Error> {
    use libloading::os::windows::{LOAD_WITH_ALTERED_SEARCH_PATH, Library};
    // SAFETY: this runs the library's initialisers, which whoever named the file trusts.
    let load = |flags| unsafe { Library::load_with_flags(path, flags) };
    let library = load(LOAD_WITH_ALTERED_SEARCH_PATH).or_else(|_| load(0));
    library.map(Into::into)
}

/// The system maps an ELF file without checking its length, so a truncated one would crash.
fn refuse_if_truncated(path: &Path) -> Result<(), Error> {
    let about = path.metadata().map_err(wrong)?;
    if !about.is_file() {
        return Err(wrong("is not a file"));
    }
    let mut header = [0; 64];
    let has_header = File::open(path).map_err(wrong)?.read_exact(&mut header);
    match has_header.ok().and_then(|()| elf_length(&header)) {
        Some(whole) if whole > about.len() => Err(wrong(format!(
            "the file is cut off: it has {} of its {whole} bytes",
            about.len()
        ))),
        _ => Ok(()),
    }
}

/// The end of the table of sections, which comes last in a little-endian 64-bit ELF file.
fn elf_length(header: &[u8; 64]) -> Option<u64> {
    const SECTIONS_AT: usize = 0x28;
    const SECTION_SIZE_AT: usize = 0x3A;
    const SECTION_COUNT_AT: usize = 0x3C;
    header.strip_prefix(b"\x7FELF\x02\x01")?;
    let short = |at: usize| u64::from(u16::from_le_bytes([header[at], header[at + 1]]));
    let sections = u64::from_le_bytes(*header[SECTIONS_AT..].first_chunk()?);
    Some(sections.saturating_add(short(SECTION_SIZE_AT) * short(SECTION_COUNT_AT)))
}
