//! Packs a header and arrays of numbers into one short text. `unpack.js` reverses this.
//!
//! The bytes are the header's length, the header as JSON, and then each array after its length.
//! An array holds the difference of each number from the one before, all the lowest bytes first,
//! which deflates far better than the numbers do. The text is that, deflated, in Base64.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use crate::source::{Error, Result};

pub(super) fn pack(header: &serde_json::Value, arrays: &[Vec<u32>]) -> Result<String> {
    let header = serde_json::to_vec(header).map_err(Error::new)?;
    let mut bytes = Vec::from((header.len() as u32).to_le_bytes());
    bytes.extend(header);
    for array in arrays {
        bytes.extend((array.len() as u32).to_le_bytes());
        let before = [0].iter().chain(array);
        let steps = array.iter().zip(before);
        let steps = Vec::from_iter(steps.map(|(now, before)| folded(now.wrapping_sub(*before))));
        for shift in [0, 8, 16, 24] {
            bytes.extend(steps.iter().map(|step| (step >> shift) as u8));
        }
    }
    let mut deflater = ZlibEncoder::new(Vec::new(), Compression::default());
    deflater.write_all(&bytes)?;
    Ok(data_encoding::BASE64.encode(&deflater.finish()?))
}

/// Moves the sign to the lowest bit, so that a small step of either sign has high bytes of 0.
fn folded(step: u32) -> u32 {
    (step << 1) ^ (step.cast_signed() >> 31).cast_unsigned()
}

/// A word of letters, digits and a hyphen that tells one content from another.
pub(super) fn name_for(kind: &str, content: impl Hash) -> String {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(content);
    format!("{kind}-{hash:016x}")
}

/// A classic script that hands packed data to the viewer. Neither text can hold a quote.
pub(super) fn script(name: &str, packed: &str) -> String {
    format!("(globalThis.strafekitData ??= {{}})[\"{name}\"] = \"{packed}\";\n")
}
