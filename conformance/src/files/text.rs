//! Text as editors and spreadsheets save it.

use std::borrow::Cow;

use crate::{Error, Result};

/// Decodes UTF-8 or UTF-16, drops a byte order mark, and makes every line end `\n`.
pub(super) fn decode(bytes: Cow<'static, [u8]>) -> Result<Cow<'static, str>> {
    // Without a mark, UTF-16 shows by the zero beside its first letter.
    let text = match *bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => from_utf16(&bytes, u16::from_le_bytes)?.into(),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => from_utf16(&bytes, u16::from_be_bytes)?.into(),
        _ => from_utf8(bytes)?,
    };
    if !text.starts_with('\u{FEFF}') && !text.contains('\r') {
        return Ok(text);
    }
    let text = text.trim_start_matches('\u{FEFF}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").into())
}

fn from_utf8(bytes: Cow<'static, [u8]>) -> Result<Cow<'static, str>> {
    let refuse = |bytes: &[u8], valid: usize| {
        let line = bytes[..valid].split(|&byte| byte == b'\n').count();
        Error::new("this is not UTF-8 or UTF-16 text; save it as UTF-8").on_line(line)
    };
    match bytes {
        Cow::Borrowed(bytes) => std::str::from_utf8(bytes)
            .map(Cow::Borrowed)
            .map_err(|error| refuse(bytes, error.valid_up_to())),
        Cow::Owned(bytes) => String::from_utf8(bytes)
            .map(Cow::Owned)
            .map_err(|error| refuse(error.as_bytes(), error.utf8_error().valid_up_to())),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    match (text, odd_byte) {
        (Ok(text), []) => Ok(text),
        _ => Err(Error::new("this is not text, or is damaged UTF-16")),
    }
}
