//! A simulation's state as bytes.
//!
//! [`Simulation::save`] and [`Simulation::load`] are all that a game needs. This module is for
//! whoever implements a [`Simulation`]: it names itself with an [`Identity`], and passes its state
//! through a [`Writer`] and a [`Reader`].
//!
//! | bytes | hold |
//! | --- | --- |
//! | 4 | `SKST` |
//! | 2 | The format's [`VERSION`], little-endian |
//! | any | The identity, and then the state, both in [postcard](https://docs.rs/postcard)'s encoding |
//! | 8 | The [`checksum`] of all before it, little-endian |
//!
//! Anyone can make a checksum, so it only catches accidents. What keeps hostile bytes harmless is
//! that each part of a state is checked against the game that loads it.

mod identity;
mod stream;
#[doc(hidden)]
pub mod unlisted;

use std::fmt::Display;

use twox_hash::XxHash64;

pub use identity::Identity;
pub use stream::{Reader, Writer};

use crate::{Brush, Error, Simulation};

/// The version of the format that this release writes.
pub const VERSION: u16 = 1;

const MAGIC: &[u8] = b"SKST";

/// No game counts this far, and a count up to here has room to go on for ever.
pub(crate) const MAX_COUNT: u64 = 1 << 62;

/// The XXH64 hash of some bytes, with a seed of 0.
#[must_use]
pub fn checksum(bytes: &[u8]) -> u64 {
    XxHash64::oneshot(0, bytes)
}

/// The error for a state that no game could have been in. `part` says where, as in "a projectile".
#[must_use]
pub fn damaged(part: impl Display) -> Error {
    Error::State(format!("the saved state is damaged: {part} is not valid"))
}

/// Refuses a `part` of a loaded state unless it is valid.
///
/// # Errors
/// With [`damaged`], if it is not.
pub fn require(is_valid: bool, part: &str) -> Result<(), Error> {
    is_valid.then_some(()).ok_or_else(|| damaged(part))
}

/// The checksum of a level that is built from brushes.
pub(crate) fn checksum_of_brushes(world: &[Brush], models: &[Vec<Brush>]) -> u64 {
    let mut bytes = Vec::new();
    let mut add = |word: u32| bytes.extend(word.to_le_bytes());
    for brushes in std::iter::once(world).chain(models.iter().map(Vec::as_slice)) {
        add(brushes.len() as u32);
        for brush in brushes {
            add(brush.contents.bits());
            add(brush.surface.bits());
            add(brush.planes.len() as u32);
            for plane in &brush.planes {
                // Adding 0 turns -0 into 0.
                let numbers = plane.normal.extend(plane.distance) + 0.0;
                numbers
                    .to_array()
                    .into_iter()
                    .for_each(|it| add(it.to_bits()));
            }
        }
    }
    checksum(&bytes)
}

pub(crate) fn unsupported() -> Error {
    Error::Unsupported("this ruleset cannot save its state as bytes".to_owned())
}

pub(crate) fn save(simulation: &(impl Simulation + ?Sized)) -> Result<Vec<u8>, Error> {
    let mut writer = Writer::default();
    writer.bytes.extend(MAGIC);
    writer.bytes.extend(VERSION.to_le_bytes());
    writer.put(simulation.identity().ok_or_else(unsupported)?)?;
    simulation.write_state(&mut writer)?;
    let mut bytes = writer.bytes;
    bytes.extend(checksum(&bytes).to_le_bytes());
    Ok(bytes)
}

pub(crate) fn hash(simulation: &(impl Simulation + ?Sized)) -> Result<u64, Error> {
    let mut writer = Writer::default();
    simulation.write_state(&mut writer)?;
    Ok(checksum(&writer.bytes))
}

pub(crate) fn load(simulation: &mut (impl Simulation + ?Sized), bytes: &[u8]) -> Result<(), Error> {
    let identity = simulation.identity().ok_or_else(unsupported)?;
    let mut reader = Reader::new(contents(bytes)?);
    identity.check_loaded(&reader.take()?)?;
    // A refusal half way through leaves only the fork in pieces.
    let mut loaded = simulation.fork();
    loaded.read_state(&mut reader)?;
    reader.finish()?;
    simulation.restore(&*loaded)
}

/// What is between the version and the checksum.
fn contents(bytes: &[u8]) -> Result<&[u8], Error> {
    let refuse = |reason: &str| Error::State(reason.to_owned());
    let cut_off = || refuse("the saved state is damaged: it is cut off");
    let foreign = || refuse("these bytes are no saved state of strafekit's");
    let rest = bytes.strip_prefix(MAGIC).ok_or_else(foreign)?;
    let (&version, rest) = rest.split_first_chunk().ok_or_else(cut_off)?;
    let (contents, &stored) = rest.split_last_chunk().ok_or_else(cut_off)?;
    if checksum(&bytes[..bytes.len() - stored.len()]) != u64::from_le_bytes(stored) {
        return Err(refuse(
            "the saved state is damaged or cut off: its checksum is wrong",
        ));
    }
    match u16::from_le_bytes(version) {
        VERSION => Ok(contents),
        other => Err(Error::State(format!(
            "the saved state has format {other}, and this strafekit reads format {VERSION}"
        ))),
    }
}
