//! Text as editors and spreadsheets save it.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// Decodes UTF-8 or UTF-16, drops a byte order mark, and makes every line end `\n`. A byte that is
/// neither, such as an umlaut in Excel's plain CSV, becomes U+FFFD.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Without a mark, UTF-16 shows by the zero beside its first letter.
    let unmarked = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, ..) = unmarked.decode(bytes);
    if !text.starts_with('\u{FEFF}') && !text.contains('\r') {
        return text;
    }
    let text = text.trim_start_matches('\u{FEFF}');
    text.replace("\r\n", "\n").replace('\r', "\n").into()
}

/// As [`decode`], without a copy of text that needs no change.
pub(super) fn decode_owned(bytes: Vec<u8>) -> String {
    match decode(&bytes) {
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).unwrap_or_default()
        }
        text => text.into_owned(),
    }
}

/// Text without the control characters that XML cannot hold.
pub(crate) fn printable(text: &str) -> String {
    let is_unfit = |letter: char| {
        (letter.is_control() && letter != '\n') || matches!(letter, '\u{FFFE}' | '\u{FFFF}')
    };
    text.replace(is_unfit, "\u{FFFD}")
}

/// The same, without a line end either, so that it stays in its place in a list.
pub(crate) fn printable_line(text: &str) -> String {
    printable(text).replace('\n', "\u{FFFD}")
}
